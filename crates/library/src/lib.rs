//! What a user keeps: settings, the dictionary, drafts and classes.
//!
//! They live in one SQLite file, which the app and any number of commands can have open at once.

pub mod classes;
mod dictionary;
mod drafts;
mod error;
mod exemptions;
mod history;
mod settings;

use std::path::{Path, PathBuf};
use std::{env, fs};

use sqlx::query::Query;
use sqlx::sqlite::{Sqlite, SqliteArguments, SqliteConnectOptions, SqlitePool, SqlitePoolOptions};

pub use dictionary::Entry;
pub use drafts::{Draft, DraftId, Drafts};
pub use error::Error;
pub use exemptions::Quote;
pub use settings::{Keyboard, Language, Setting, Settings, Theme};

const FILE: &str = "library.sqlite";
const MEMORY: &str = ":memory:";

/// The folder of this user's data: `SEMMAI_HOME`, or the system's place for such things.
pub fn home() -> Result<PathBuf, Error> {
    match env::var_os("SEMMAI_HOME") {
        Some(home) if !home.is_empty() => Ok(home.into()),
        _ => dirs::data_dir().map(|data| data.join("semmai")).ok_or(Error::NoHome),
    }
}

/// An open library. Clones share one connection.
#[derive(Clone, Debug)]
pub struct Library {
    pool: SqlitePool,
    path: PathBuf,
}

impl Library {
    /// Opens the library in `home`, making both if need be.
    pub async fn open(home: &Path) -> Result<Self, Error> {
        let path = home.join(FILE);
        fs::create_dir_all(home).map_err(|cause| Error::at(&path, cause.into()))?;
        Self::connect(SqliteConnectOptions::new().filename(&path).create_if_missing(true), path)
            .await
    }

    /// Opens the library in `home` for one who only reads: where there is none, none is made.
    pub async fn open_or_empty(home: &Path) -> Result<Self, Error> {
        if home.join(FILE).exists() { Self::open(home).await } else { Self::in_memory().await }
    }

    /// An empty library that lasts until it is dropped.
    pub async fn in_memory() -> Result<Self, Error> {
        Self::connect(SqliteConnectOptions::new(), MEMORY.into()).await
    }

    fn is_in_memory(&self) -> bool {
        self.path == Path::new(MEMORY)
    }

    async fn connect(options: SqliteConnectOptions, path: PathBuf) -> Result<Self, Error> {
        // The connection is never retired, because a library in memory would go with it.
        let pool =
            SqlitePoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None);
        // What a user deletes is overwritten, and does not linger in the file.
        let options = options.pragma("secure_delete", "ON");
        let library = Self { pool: pool.connect_lazy_with(options), path };
        library.migrate().await.map_err(library.blame())?;
        Ok(library)
    }

    /// SQLite has no migration lock, so a write transaction keeps out a process that starts at the same moment.
    async fn migrate(&self) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin_with("BEGIN IMMEDIATE").await?;
        // `run` would make a future that cannot be proved `Send`.
        sqlx::migrate!().run_direct(None, &mut *transaction, false).await?;
        transaction.commit().await
    }

    async fn execute(&self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<(), Error> {
        query.execute(&self.pool).await.map(drop).map_err(self.blame())
    }

    /// Runs all of `queries`, or none.
    async fn execute_all(
        &self,
        queries: Vec<Query<'_, Sqlite, SqliteArguments>>,
    ) -> Result<(), Error> {
        let run = async {
            let mut transaction = self.pool.begin().await?;
            for query in queries {
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        };
        run.await.map_err(self.blame())
    }

    fn blame(&self) -> impl Fn(sqlx::Error) -> Error {
        |cause| Error::at(&self.path, cause)
    }
}
