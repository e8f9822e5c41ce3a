//! A whole class, out of one library and into another.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use super::{
    ADD_WORD, Class, Decision, Essay, INSERT_ASSIGNMENT, INSERT_STUDENT, Id, SET_RULE, decisions,
    essays,
};
use crate::{Error, Library};

/// All that is kept of one class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// The class, with its students and assignments.
    pub class: Class,
    /// Their essays.
    pub essays: Vec<Essay>,
    /// The decisions in those.
    pub decisions: Vec<Decision>,
}

impl Contents {
    /// Whether every id in it names something in it, as [`Library::import`] needs.
    pub fn is_whole(&self) -> bool {
        let is_placed = |essay: &Essay| {
            self.class.students.iter().any(|student| student.id == essay.student)
                && self.class.assignments.iter().any(|it| it.id == essay.assignment)
        };
        self.essays.iter().all(is_placed)
            && self.decisions.iter().all(|it| self.essays.iter().any(|essay| essay.id == it.essay))
    }
}

impl Library {
    /// Reads out all that belongs to `class`.
    pub async fn export(&self, class: Class) -> Result<Contents, Error> {
        let (mut essays, mut decisions) = (Vec::new(), Vec::new());
        for assignment in &class.assignments {
            essays.extend(self.essays(assignment.id, None).await?);
            decisions.extend(self.essay_decisions(assignment.id, None).await?);
        }
        Ok(Contents { class, essays, decisions })
    }

    /// Adds `contents` as a new class, which watches no folders.
    pub async fn import(&self, contents: &Contents) -> Result<Id, Error> {
        let Contents { class, essays, decisions } = contents;
        let write = async {
            let mut db = self.pool.begin_with("BEGIN IMMEDIATE").await?;
            let insert = "INSERT INTO classes (name, sandhi_threshold) VALUES (?, ?) RETURNING id";
            let insert = query_scalar(insert).bind(&class.name).bind(class.sandhi_threshold);
            let id: Id = insert.fetch_one(&mut *db).await?;
            for (rule, is_on) in &class.rules {
                query(SET_RULE).bind(id).bind(rule).bind(is_on).execute(&mut *db).await?;
            }
            for word in &class.words {
                query(ADD_WORD).bind(id).bind(word).execute(&mut *db).await?;
            }

            let [mut students, mut assignments, mut copies] = <[HashMap<Id, Id>; 3]>::default();
            for student in &class.students {
                let insert = query_scalar(INSERT_STUDENT).bind(id).bind(&student.name);
                students.insert(student.id, insert.fetch_one(&mut *db).await?);
            }
            for it in &class.assignments {
                let insert = query_scalar(INSERT_ASSIGNMENT).bind(id).bind(&it.title);
                assignments.insert(it.id, insert.bind(&it.question).fetch_one(&mut *db).await?);
            }
            for Essay { id, assignment, student, work } in essays {
                let (assignment, student) = (assignments[assignment], students[student]);
                copies.insert(*id, essays::put(&mut db, None, assignment, student, work).await?);
            }
            for decision in decisions {
                decisions::insert(&mut db, copies[&decision.essay], decision).await?;
            }
            db.commit().await.map(|()| id)
        };
        write.await.map_err(self.blame())
    }
}
