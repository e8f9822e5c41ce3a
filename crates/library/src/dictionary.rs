use serde::{Deserialize, Serialize};
use sqlx::{query, query_as};

use crate::{Error, Library};

/// A word that is right, or a rule of house style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::FromRow)]
pub struct Entry {
    /// What the user writes.
    pub word: String,
    /// What the house style has it in place of.
    pub avoid: Option<String>,
}

impl Entry {
    /// A word that is right, and replaces no other.
    pub fn word(word: impl Into<String>) -> Self {
        Self { word: word.into(), avoid: None }
    }
}

impl Library {
    /// The user's words and house style, in Unicode order.
    pub async fn entries(&self) -> Result<Vec<Entry>, Error> {
        let all = "SELECT word, NULL AS avoid FROM dictionary
                   UNION ALL SELECT prefer, avoid FROM house_style ORDER BY 1, 2";
        query_as(all).fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Adds all of `entries`, or none. A rule of house style ends any that it contradicts.
    pub async fn add_entries(&self, entries: &[Entry]) -> Result<(), Error> {
        let statements = entries.iter().flat_map(|Entry { word, avoid }| match avoid {
            None => vec![query("INSERT OR IGNORE INTO dictionary (word) VALUES (?)").bind(word)],
            Some(avoid) => [
                "DELETE FROM house_style WHERE avoid = ?1",
                "UPDATE house_style SET prefer = ?1 WHERE prefer = ?2",
                "REPLACE INTO house_style (prefer, avoid) VALUES (?1, ?2)",
            ]
            .map(|statement| query(statement).bind(word).bind(avoid))
            .into(),
        });
        self.execute_all(statements.collect()).await
    }

    /// Takes an entry out, if it is there.
    pub async fn remove_entry(&self, entry: &Entry) -> Result<(), Error> {
        self.execute(match &entry.avoid {
            None => query("DELETE FROM dictionary WHERE word = ?").bind(&entry.word),
            Some(avoid) => query("DELETE FROM house_style WHERE avoid = ?").bind(avoid),
        })
        .await
    }
}
