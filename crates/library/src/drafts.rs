//! Unsaved work. Several windows can share a library, so each draft belongs to one of them.

use std::fs::{File, TryLockError};
use std::io;

use sqlx::{query, query_as, query_scalar};

use crate::{Error, Library};

/// A file as it was opened, and what has been done to it since.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Draft {
    /// Where it is saved, if it ever was.
    pub path: Option<String>,
    /// A name that tells the original's format.
    pub name: String,
    /// The file's bytes.
    pub original: Vec<u8>,
    /// The edits, in the app's own JSON.
    pub work: String,
}

/// Names a [`Draft`] in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct DraftId(i64);

/// The drafts of one window. The system releases its lock however the process ends.
#[derive(Debug)]
pub struct Drafts {
    library: Library,
    window: u32,
    _lock: Option<File>,
}

impl Library {
    /// Starts keeping the drafts of a new window.
    pub fn drafts(&self) -> Result<Drafts, Error> {
        let library = self.clone();
        if self.is_in_memory() {
            return Ok(Drafts { library, window: 0, _lock: None });
        }
        let mut window = 0;
        loop {
            if let Some(lock) = self.lock(window)? {
                return Ok(Drafts { library, window, _lock: Some(lock) });
            }
            window += 1;
        }
    }

    /// The lock of `window`, unless that window is open.
    fn lock(&self, window: u32) -> Result<Option<File>, Error> {
        let path = self.path.with_file_name(format!("window-{window}.lock"));
        let failed = |cause: io::Error| Error::at(&path, cause.into());
        let file = File::options().create(true).truncate(false).write(true).open(&path);
        let file = file.map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(failed(cause)),
        }
    }
}

impl Drafts {
    /// Takes over the drafts of windows that are gone, and gives all of this window's.
    pub async fn recover(&self) -> Result<Vec<(DraftId, Draft)>, Error> {
        #[derive(sqlx::FromRow)]
        struct Row {
            id: DraftId,
            #[sqlx(flatten)]
            draft: Draft,
        }

        let Self { library, window, .. } = self;
        let others = query_scalar("SELECT DISTINCT window FROM drafts WHERE window != ?");
        for other in others.bind(window).fetch_all(&library.pool).await.map_err(library.blame())? {
            if let Some(_gone) = library.lock(other)? {
                let adopt = query("UPDATE drafts SET window = ? WHERE window = ?");
                library.execute(adopt.bind(window).bind(other)).await?;
            }
        }
        let own = "SELECT * FROM drafts JOIN draft_work ON draft = id WHERE window = ? ORDER BY id";
        let rows: Vec<Row> =
            query_as(own).bind(window).fetch_all(&library.pool).await.map_err(library.blame())?;
        Ok(rows.into_iter().map(|Row { id, draft }| (id, draft)).collect())
    }

    /// Keeps a new draft.
    pub async fn add(&self, draft: &Draft) -> Result<DraftId, Error> {
        let add = async {
            let mut transaction = self.library.pool.begin().await?;
            let file = "INSERT INTO drafts (window, path, name, original) VALUES (?, ?, ?, ?)";
            let file = query(file).bind(self.window).bind(&draft.path).bind(&draft.name);
            let id = file.bind(&draft.original).execute(&mut *transaction).await?;
            let id = DraftId(id.last_insert_rowid());
            let work = query("INSERT INTO draft_work VALUES (?, ?)").bind(id).bind(&draft.work);
            work.execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| id)
        };
        add.await.map_err(self.library.blame())
    }

    /// Brings a draft's work up to date.
    pub async fn update(&self, id: DraftId, work: &str) -> Result<(), Error> {
        let update = query("UPDATE draft_work SET work = ? WHERE draft = ?").bind(work).bind(id);
        self.library.execute(update).await
    }

    /// Deletes a draft that has been saved or given up.
    pub async fn remove(&self, id: DraftId) -> Result<(), Error> {
        self.library.execute(query("DELETE FROM drafts WHERE id = ?").bind(id)).await
    }
}
