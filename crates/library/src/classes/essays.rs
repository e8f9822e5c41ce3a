use serde::{Deserialize, Serialize};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{DELETE_STUDENTS_WITHOUT_ESSAYS, INSERT_STUDENT, Id};
use crate::{Error, Library};

/// What a student handed in, as it arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct Work {
    /// The file that it came from, or nothing if it was pasted.
    pub source: String,
    /// Whose it seemed to be.
    pub name: String,
    /// What tells its writer from others of that name, such as their folder or their address.
    pub owner: Option<String>,
    /// A hash that changes when it does.
    pub digest: String,
    /// When it was written, in milliseconds since 1970.
    pub received: i64,
    /// Why there are no bytes, if the file could not be taken in.
    pub refusal: Option<String>,
    /// A copy of the file, or its text in UTF-8.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// A [`Work`] in its place. A student who resubmits may have several for one assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct Essay {
    /// Its row.
    pub id: Id,
    /// What it answers.
    pub assignment: Id,
    /// Whose it is.
    pub student: Id,
    /// What it is.
    #[sqlx(flatten)]
    pub work: Work,
}

/// One student's new work.
#[derive(Clone, Debug)]
pub struct Admission {
    /// The student, or nobody for a new one, who is named after the first work.
    pub student: Option<Id>,
    /// Each work, after the essay that it takes the place of.
    pub works: Vec<(Option<Id>, Work)>,
}

impl Library {
    /// The essays for an assignment, oldest first: everyone's, or one student's.
    pub async fn essays(&self, assignment: Id, student: Option<Id>) -> Result<Vec<Essay>, Error> {
        let select = query_as(
            "SELECT * FROM essays WHERE assignment = ? AND student = coalesce(?, student)
             ORDER BY id",
        );
        let essays = select.bind(assignment).bind(student).fetch_all(&self.pool).await;
        let mut essays: Vec<Essay> = essays.map_err(self.blame())?;
        // SQLite would sort the bytes too, in a temporary file.
        essays.sort_by_key(|essay| essay.work.received);
        Ok(essays)
    }

    /// All the essays of a class, without their bytes.
    pub async fn register(&self, class: Id) -> Result<Vec<Essay>, Error> {
        let select = query_as(
            "SELECT id, assignment, student, source, name, owner, digest, received, refusal,
                x'' AS bytes
             FROM essays WHERE student IN (SELECT id FROM students WHERE class = ?) ORDER BY id",
        );
        select.bind(class).fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// The digests of the essays that were deleted from an assignment.
    pub async fn withdrawn(&self, assignment: Id) -> Result<Vec<String>, Error> {
        let select = query_scalar("SELECT digest FROM withdrawn WHERE assignment = ?");
        select.bind(assignment).fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Takes in all of `admissions`, or none.
    pub async fn admit(
        &self,
        class: Id,
        assignment: Id,
        admissions: &[Admission],
    ) -> Result<(), Error> {
        let write = async {
            let mut db = self.pool.begin_with("BEGIN IMMEDIATE").await?;
            for admission in admissions {
                let mut known = admission.student;
                for (replaced, work) in &admission.works {
                    let student = enrol(&mut db, class, known, &work.name).await?;
                    put(&mut db, *replaced, assignment, student, work).await?;
                    known = Some(student);
                }
            }
            db.commit().await
        };
        write.await.map_err(self.blame())
    }

    /// Gives an essay to another student of its class, or to a new one called `name`.
    pub async fn reassign(
        &self,
        class: Id,
        essay: Id,
        student: Option<Id>,
        name: &str,
    ) -> Result<(), Error> {
        let write = async {
            let mut db = self.pool.begin_with("BEGIN IMMEDIATE").await?;
            let student = enrol(&mut db, class, student, name).await?;
            let update = query("UPDATE essays SET student = ? WHERE id = ?");
            update.bind(student).bind(essay).execute(&mut *db).await?;
            query(DELETE_STUDENTS_WITHOUT_ESSAYS).execute(&mut *db).await?;
            db.commit().await
        };
        write.await.map_err(self.blame())
    }
}

/// `student`, or else a new one.
async fn enrol(
    db: &mut SqliteConnection,
    class: Id,
    student: Option<Id>,
    name: &str,
) -> sqlx::Result<Id> {
    match student {
        Some(student) => Ok(student),
        None => query_scalar(INSERT_STUDENT).bind(class).bind(name).fetch_one(db).await,
    }
}

/// Writes `work` over the essay `replaced`, whose decisions stay, or else as a new essay.
pub(super) async fn put(
    db: &mut SqliteConnection,
    replaced: Option<Id>,
    assignment: Id,
    student: Id,
    work: &Work,
) -> sqlx::Result<Id> {
    let upsert = query_scalar(
        "INSERT INTO essays VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
         ON CONFLICT (id) DO UPDATE
         SET (source, name, owner, digest, received, refusal, bytes) = (?4, ?5, ?6, ?7, ?8, ?9, ?10)
         RETURNING id",
    );
    let Work { source, name, owner, digest, received, refusal, bytes } = work;
    let upsert = upsert.bind(replaced).bind(assignment).bind(student).bind(source).bind(name);
    upsert.bind(owner).bind(digest).bind(received).bind(refusal).bind(bytes).fetch_one(db).await
}
