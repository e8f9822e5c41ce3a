use serde::{Deserialize, Serialize};
use sqlx::{SqliteConnection, query, query_as};

use super::{Essay, Id};
use crate::{Error, Library};

/// A place in an essay, told by the sentence around it, so that it can be found in another version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct Anchor {
    /// The sentence, or the sentences. With none, the place is the essay as a whole.
    pub sentence: String,
    /// How often the same sentence has come before.
    pub nth: u32,
    /// Where the place starts in the sentence, in bytes.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
}

/// What a teacher has said of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::Type)]
#[serde(rename = "MarkVerdict", rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Verdict {
    /// It is an error.
    Confirmed,
    /// It is no error.
    Dismissed,
    /// Something else, which is not counted.
    Comment,
}

/// A verdict, with all that it takes to show it when the model no longer suggests anything there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct Decision {
    /// The essay in which it was made.
    pub essay: Id,
    /// Where.
    #[sqlx(flatten)]
    pub anchor: Anchor,
    /// What.
    pub verdict: Verdict,
    /// The id of a rule, or the name of a kind.
    pub topic: String,
    /// Whether it answers no suggestion.
    pub is_own: bool,
    /// What should stand there.
    pub fix: Option<String>,
    /// The teacher's own words.
    pub note: String,
    /// The checker's explanation in Tamil, if the fix is the checker's.
    pub why_ta: String,
    /// The same in English.
    pub why_en: String,
}

impl Library {
    /// The decisions in an assignment's essays, oldest first: everyone's, or one student's.
    pub async fn essay_decisions(
        &self,
        assignment: Id,
        student: Option<Id>,
    ) -> Result<Vec<Decision>, Error> {
        let select = query_as(
            "SELECT made.* FROM essay_decisions AS made JOIN essays ON essays.id = essay
             WHERE assignment = ? AND student = coalesce(?, student) ORDER BY made.rowid",
        );
        select.bind(assignment).bind(student).fetch_all(&self.pool).await.map_err(self.blame())
    }

    /// Undoes the decisions at `cleared`, in any version of `essay`, and then makes `decisions`.
    pub async fn decide(
        &self,
        essay: &Essay,
        cleared: &[Anchor],
        decisions: &[Decision],
    ) -> Result<(), Error> {
        let write = async {
            let mut db = self.pool.begin_with("BEGIN IMMEDIATE").await?;
            for Anchor { sentence, nth, start, end } in cleared {
                let delete = query(
                    "DELETE FROM essay_decisions WHERE (sentence, nth, start, end) = (?, ?, ?, ?)
                     AND essay IN (SELECT id FROM essays WHERE assignment = ? AND student = ?)",
                );
                let delete = delete.bind(sentence).bind(nth).bind(start).bind(end);
                delete.bind(essay.assignment).bind(essay.student).execute(&mut *db).await?;
            }
            for decision in decisions {
                insert(&mut db, essay.id, decision).await?;
            }
            db.commit().await
        };
        write.await.map_err(self.blame())
    }
}

pub(super) async fn insert(
    db: &mut SqliteConnection,
    essay: Id,
    decision: &Decision,
) -> sqlx::Result<()> {
    let Decision { anchor, verdict, topic, is_own, fix, note, why_ta, why_en, .. } = decision;
    let insert = query("INSERT INTO essay_decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    let insert = insert.bind(essay).bind(&anchor.sentence).bind(anchor.nth).bind(anchor.start);
    let insert = insert.bind(anchor.end).bind(verdict).bind(topic).bind(is_own).bind(fix);
    insert.bind(note).bind(why_ta).bind(why_en).execute(db).await.map(drop)
}
