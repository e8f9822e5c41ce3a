use crate::{Error, Library};

impl Library {
    /// The words that the user has said are right, in Unicode order.
    pub async fn words(&self) -> Result<Vec<String>, Error> {
        let query = sqlx::query_scalar("SELECT word FROM dictionary ORDER BY word");
        query.fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Adds a word to the dictionary, unless it is there already.
    pub async fn add_word(&self, word: &str) -> Result<(), Error> {
        self.execute(sqlx::query("INSERT OR IGNORE INTO dictionary (word) VALUES (?)").bind(word))
            .await
    }

    /// Takes a word out of the dictionary, if it is there.
    pub async fn remove_word(&self, word: &str) -> Result<(), Error> {
        self.execute(sqlx::query("DELETE FROM dictionary WHERE word = ?").bind(word)).await
    }
}
