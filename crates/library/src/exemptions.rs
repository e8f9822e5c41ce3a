use std::path::Path;

use sqlx::{query, query_as};

use crate::{Error, Library};

/// A stretch of one line that is to be left alone, quoted so that it is found again after edits.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Quote {
    /// The id of the rule that was dismissed here. Without one, nothing here is checked.
    pub rule: Option<String>,
    /// The words before it.
    pub before: String,
    /// The stretch itself.
    pub quote: String,
    /// The words after it.
    pub after: String,
}

impl Library {
    /// What is to be left alone in the document at `path`.
    pub async fn exemptions(&self, path: &Path) -> Result<Vec<Quote>, Error> {
        let all = query_as("SELECT * FROM exemptions WHERE path = ?").bind(path.to_string_lossy());
        all.fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Makes `quotes` all that is to be left alone in the document at `path`.
    pub async fn set_exemptions(&self, path: &Path, quotes: &[Quote]) -> Result<(), Error> {
        let path = path.to_string_lossy();
        let clear = query("DELETE FROM exemptions WHERE path = ?").bind(&*path);
        let add = quotes.iter().map(|Quote { rule, before, quote, after }| {
            let row = query("INSERT OR IGNORE INTO exemptions VALUES (?, ?, ?, ?, ?)");
            row.bind(&*path).bind(rule).bind(before).bind(quote).bind(after)
        });
        self.execute_all([clear].into_iter().chain(add).collect()).await
    }
}
