//! What the user has done: the files opened, and the suggestions accepted or dismissed.

use std::path::{Path, PathBuf};

use sqlx::{query, query_as, query_scalar};

use crate::{Error, Library};

const MOST_RECENT_FILES: u32 = 10;
const MOST_DECISIONS: u32 = 20_000;

impl Library {
    /// The files that were last opened or saved, latest first.
    pub async fn recent_files(&self) -> Result<Vec<PathBuf>, Error> {
        let latest = query_scalar("SELECT path FROM recent_files ORDER BY id DESC");
        let paths: Vec<String> = latest.fetch_all(&self.pool).await.map_err(self.blame())?;
        Ok(paths.into_iter().map(PathBuf::from).collect())
    }

    /// Puts `path` first among the recent files.
    pub async fn add_recent_file(&self, path: &Path) -> Result<(), Error> {
        let trim = "DELETE FROM recent_files
                    WHERE id NOT IN (SELECT id FROM recent_files ORDER BY id DESC LIMIT ?)";
        self.execute_all(vec![
            query("REPLACE INTO recent_files (path) VALUES (?)").bind(path.to_string_lossy()),
            query(trim).bind(MOST_RECENT_FILES),
        ])
        .await
    }

    /// Empties the list of recent files.
    pub async fn forget_recent_files(&self) -> Result<(), Error> {
        self.execute(query("DELETE FROM recent_files")).await
    }

    /// Each sentence in which the user decided on a suggestion, as it was and as they left it.
    pub async fn decisions(&self) -> Result<Vec<(String, String)>, Error> {
        let all = query_as("SELECT before, after FROM decisions ORDER BY id");
        all.fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Keeps a decision, in place of any earlier one on the same sentence.
    pub async fn add_decision(&self, before: &str, after: &str) -> Result<(), Error> {
        self.execute_all(vec![
            query("REPLACE INTO decisions (before, after) VALUES (?, ?)").bind(before).bind(after),
            query("DELETE FROM decisions WHERE id <= last_insert_rowid() - ?").bind(MOST_DECISIONS),
        ])
        .await
    }

    /// Deletes every decision.
    pub async fn forget_decisions(&self) -> Result<(), Error> {
        self.execute(query("DELETE FROM decisions")).await
    }
}
