//! A teacher's classes: their students, assignments and essays, and the teacher's decisions.

mod decisions;
mod essays;
mod transfer;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};

pub use decisions::{Anchor, Decision, Verdict};
pub use essays::{Admission, Essay, Work};
pub use transfer::Contents;

use crate::{Error, Library};

/// Names a row, and never another after it.
pub type Id = u32;

/// A class, and how its essays are checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    /// Its row.
    pub id: Id,
    /// What the teacher calls it.
    pub name: String,
    /// Where its sandhi slider stands, unless that is left to the model.
    pub sandhi_threshold: Option<u8>,
    /// Whether a rule is on, by its id, for the rules that the teacher has switched.
    #[sqlx(skip)]
    pub rules: BTreeMap<String, bool>,
    /// The words that are accepted in it.
    #[sqlx(skip)]
    pub words: Vec<String>,
    /// In the order in which they joined.
    #[sqlx(skip)]
    pub students: Vec<Student>,
    /// Oldest first.
    #[sqlx(skip)]
    pub assignments: Vec<Assignment>,
}

/// One of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::FromRow)]
pub struct Student {
    /// Their row.
    pub id: Id,
    /// Which another student may share.
    pub name: String,
    /// The name, numbered if an earlier student has it.
    #[sqlx(skip)]
    pub label: String,
}

/// What a class was asked to write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::FromRow)]
pub struct Assignment {
    /// Its row.
    pub id: Id,
    /// What the teacher calls it.
    pub title: String,
    /// Text that the students were given, and may have copied into their essays.
    pub question: String,
    /// Where its essays arrive.
    pub folder: Option<String>,
}

/// One change to what a teacher keeps.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "described in `Class`, `Student` and `Assignment`")]
pub enum Amendment {
    ClassName { class: Id, name: String },
    SandhiThreshold { class: Id, stop: Option<u8> },
    Rule { class: Id, id: String, on: bool },
    AddWord { class: Id, word: String },
    RemoveWord { class: Id, word: String },
    StudentName { student: Id, name: String },
    Assignment { assignment: Id, title: String, question: String },
}

/// What can be deleted, with all that belongs to it.
#[derive(Clone, Copy, Debug, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "named after their types")]
pub enum Deletion {
    Class(Id),
    Assignment(Id),
    Student(Id),
    Essay(Id),
}

impl Library {
    /// Every class, oldest first.
    pub async fn classes(&self) -> Result<Vec<Class>, Error> {
        let read = async {
            let db = &mut *self.pool.begin().await?;
            let mut classes: Vec<Class> =
                query_as("SELECT * FROM classes ORDER BY id").fetch_all(&mut *db).await?;
            for class in &mut classes {
                let rules = query_as("SELECT id, is_on FROM class_rules WHERE class = ?");
                let words = query_scalar("SELECT word FROM class_words WHERE class = ? ORDER BY 1");
                let students = query_as("SELECT * FROM students WHERE class = ? ORDER BY id");
                let assignments = query_as("SELECT * FROM assignments WHERE class = ? ORDER BY id");
                class.rules = rules.bind(class.id).fetch_all(&mut *db).await?.into_iter().collect();
                class.words = words.bind(class.id).fetch_all(&mut *db).await?;
                class.students = students.bind(class.id).fetch_all(&mut *db).await?;
                let mut used = BTreeSet::new();
                for student in &mut class.students {
                    student.label = numbered(&student.name, &mut used);
                }
                class.assignments = assignments.bind(class.id).fetch_all(&mut *db).await?;
            }
            Ok(classes)
        };
        read.await.map_err(self.blame())
    }

    /// Makes an empty class.
    pub async fn add_class(&self, name: &str) -> Result<Id, Error> {
        let insert = query_scalar("INSERT INTO classes (name) VALUES (?) RETURNING id");
        insert.bind(name).fetch_one(&self.pool).await.map_err(self.blame())
    }

    /// Sets a class an assignment.
    pub async fn add_assignment(
        &self,
        class: Id,
        title: &str,
        question: &str,
    ) -> Result<Id, Error> {
        let insert = query_scalar(INSERT_ASSIGNMENT).bind(class).bind(title).bind(question);
        insert.fetch_one(&self.pool).await.map_err(self.blame())
    }

    /// Remembers where an assignment's essays arrive, or forgets it.
    pub async fn set_folder(&self, assignment: Id, folder: Option<&str>) -> Result<(), Error> {
        let update = query("UPDATE assignments SET folder = ? WHERE id = ?");
        self.execute(update.bind(folder).bind(assignment)).await
    }

    /// Makes one change.
    pub async fn amend(&self, amendment: Amendment) -> Result<(), Error> {
        self.execute(match amendment {
            Amendment::ClassName { class, name } => {
                query("UPDATE classes SET name = ? WHERE id = ?").bind(name).bind(class)
            }
            Amendment::SandhiThreshold { class, stop } => {
                query("UPDATE classes SET sandhi_threshold = ? WHERE id = ?").bind(stop).bind(class)
            }
            Amendment::Rule { class, id, on } => query(SET_RULE).bind(class).bind(id).bind(on),
            Amendment::AddWord { class, word } => query(ADD_WORD).bind(class).bind(word),
            Amendment::RemoveWord { class, word } => {
                query("DELETE FROM class_words WHERE class = ? AND word = ?").bind(class).bind(word)
            }
            Amendment::StudentName { student, name } => {
                query("UPDATE students SET name = ? WHERE id = ?").bind(name).bind(student)
            }
            Amendment::Assignment { assignment, title, question } => {
                let update = query("UPDATE assignments SET title = ?, question = ? WHERE id = ?");
                update.bind(title).bind(question).bind(assignment)
            }
        })
        .await
    }

    /// Deletes something, and leaves none of its text in the file.
    pub async fn delete(&self, deletion: Deletion) -> Result<(), Error> {
        let (delete, id) = match deletion {
            Deletion::Class(id) => ("DELETE FROM classes WHERE id = ?", id),
            Deletion::Assignment(id) => ("DELETE FROM assignments WHERE id = ?", id),
            Deletion::Student(id) => (
                "REPLACE INTO withdrawn SELECT assignment, digest FROM essays WHERE student = ?1;
                 DELETE FROM students WHERE id = ?1",
                id,
            ),
            Deletion::Essay(id) => (
                "REPLACE INTO withdrawn SELECT assignment, digest FROM essays WHERE id = ?1;
                 DELETE FROM essays WHERE id = ?1",
                id,
            ),
        };
        self.execute(query(delete).bind(id)).await?;
        self.execute(query(DELETE_STUDENTS_WITHOUT_ESSAYS)).await?;
        self.execute(query("VACUUM")).await
    }
}

/// `name`, with a number after it if it has been `used` in any case.
pub fn numbered(name: &str, used: &mut BTreeSet<String>) -> String {
    let (mut label, mut nth) = (name.to_owned(), 1);
    while !used.insert(label.to_lowercase()) {
        nth += 1;
        label = format!("{name} ({nth})");
    }
    label
}

const INSERT_ASSIGNMENT: &str =
    "INSERT INTO assignments (class, title, question) VALUES (?, ?, ?) RETURNING id";
const INSERT_STUDENT: &str = "INSERT INTO students (class, name) VALUES (?, ?) RETURNING id";
const SET_RULE: &str = "REPLACE INTO class_rules (class, id, is_on) VALUES (?, ?, ?)";
const ADD_WORD: &str = "REPLACE INTO class_words (class, word) VALUES (?, ?)";
/// Students join with their first essay, and leave with their last.
const DELETE_STUDENTS_WITHOUT_ESSAYS: &str =
    "DELETE FROM students WHERE id NOT IN (SELECT student FROM essays)";
