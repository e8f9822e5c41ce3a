use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;

// SQLite's primary result codes.
const BUSY: u8 = 5;
const CORRUPT: u8 = 11;
const NOT_A_DATABASE: u8 = 26;

/// Why the library cannot be used. In every case the file is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system names no folder for a user's data.
    #[error("found no folder for your settings and dictionary; set SEMMAI_HOME to one")]
    NoHome,
    /// The file is not a sound SQLite database.
    #[error("{} is damaged; restore it from a backup, or move it away to start afresh", .0.display())]
    Damaged(PathBuf),
    /// The file has had migrations that this version does not know.
    #[error("{} was written by a newer Semmai; update Semmai, or set SEMMAI_HOME to another folder", .0.display())]
    Newer(PathBuf),
    /// Another process held the file for several seconds.
    #[error("{} is locked by another program; close that program and try again", .0.display())]
    Locked(PathBuf),
    /// Anything else, such as a full disk.
    #[error("cannot use {}: {cause}", path.display())]
    Unusable {
        /// The library's file.
        path: PathBuf,
        /// What SQLite or the system said.
        cause: sqlx::Error,
    },
}

impl Error {
    pub(crate) fn at(path: &Path, cause: sqlx::Error) -> Self {
        let path = path.to_owned();
        let cause = match cause {
            sqlx::Error::Migrate(migration) => match *migration {
                MigrateError::VersionMissing(_) => return Self::Newer(path),
                MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause,
                other => other.into(),
            },
            other => other,
        };
        match primary_code(&cause) {
            Some(BUSY) => Self::Locked(path),
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(path),
            _ => Self::Unusable { path, cause },
        }
    }
}

/// The low byte of SQLite's extended result code.
fn primary_code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended as u8)
}
