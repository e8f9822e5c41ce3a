use std::path::{self, Path};

use semmai_assistant::blocking;
use semmai_library::Library;
use semmai_library::classes::{Admission, Amendment, Class, Id};
use tokio::sync::Mutex;

use crate::intake::{self, Delivery};
use crate::{Action, Error, Marker, Papers, Report, Script, Table, archive};

/// A teacher's classes, in a library.
pub struct Classroom {
    library: Library,
    /// Held while essays are matched to students, or one essay could be admitted twice.
    door: Mutex<()>,
}

impl Classroom {
    /// The classes in `library`.
    pub fn new(library: Library) -> Self {
        Self { library, door: Mutex::default() }
    }

    /// Marks the essays at `path` as a class of their own, and keeps nothing.
    pub async fn once(path: &Path, question: &str, marker: Marker) -> Result<Papers, Error> {
        let classroom = Self::new(Library::in_memory().await?);
        let whole = path.canonicalize().map_err(|cause| Error::reading(path, cause))?;
        let class = classroom.library.add_class("").await?;
        let title = intake::base_name(whole);
        let assignment = classroom.library.add_assignment(class, &title, question).await?;
        if classroom.bring_in(assignment, path).await? == 0 {
            return Err(Error::NoEssays(path.into()));
        }
        classroom.papers(assignment, None, marker).await
    }

    /// Takes in a folder, an essay or a form's CSV, and says how many essays it holds.
    /// A folder becomes the assignment's own.
    pub async fn bring_in(&self, assignment: Id, path: &Path) -> Result<usize, Error> {
        let path = path::absolute(path).map_err(|cause| Error::reading(path, cause))?;
        let found = self.receive(assignment, &path, &[]).await?.found;
        if path.is_dir() {
            self.library.set_folder(assignment, Some(&path.to_string_lossy())).await?;
        }
        Ok(found)
    }

    /// Takes in what is new in the assignment's folder, and says whether anything was.
    pub async fn catch_up(&self, assignment: Id, folder: &Path) -> Result<bool, Error> {
        let withdrawn = self.library.withdrawn(assignment).await?;
        Ok(self.receive(assignment, folder, &withdrawn).await?.is_new)
    }

    async fn receive(&self, assignment: Id, path: &Path, not: &[String]) -> Result<Receipt, Error> {
        let _door = self.door.lock().await;
        let path = path.to_owned();
        let delivery = blocking(move || Delivery::read(&path)).await?;
        let found = delivery.works.len();
        let class = self.class_of(assignment).await?;
        let unasked =
            class.assignments.iter().find(|it| it.id == assignment && it.question.is_empty());
        let amendment = unasked.zip(delivery.question.clone()).map(|(it, question)| {
            Amendment::Assignment { assignment, title: it.title.clone(), question }
        });
        let has_question = amendment.is_some();
        if let Some(amendment) = amendment {
            self.library.amend(amendment).await?;
        }
        let register = self.library.register(class.id).await?;
        let admissions = intake::admissions(&class, assignment, &register, delivery, not);
        self.library.admit(class.id, assignment, &admissions).await?;
        Ok(Receipt { found, is_new: has_question || !admissions.is_empty() })
    }

    /// Takes in a pasted essay, by `student` or else by a new one called `name`.
    pub async fn paste(
        &self,
        assignment: Id,
        student: Option<Id>,
        name: &str,
        text: &str,
    ) -> Result<(), Error> {
        let class = self.class_of(assignment).await?;
        let admission = Admission { student, works: vec![(None, intake::pasted(name, text))] };
        Ok(self.library.admit(class.id, assignment, &[admission]).await?)
    }

    /// The marked essays for an assignment: everyone's, or one student's.
    pub async fn papers(
        &self,
        assignment: Id,
        student: Option<Id>,
        marker: Marker,
    ) -> Result<Papers, Error> {
        self.mark(self.class_of(assignment).await?, &[assignment], student, marker).await
    }

    /// The same for every assignment of the class that was set `assignment`.
    pub async fn all_papers(
        &self,
        assignment: Id,
        student: Option<Id>,
        marker: Marker,
    ) -> Result<Papers, Error> {
        let class = self.class_of(assignment).await?;
        let assignments: Vec<_> = class.assignments.iter().map(|it| it.id).collect();
        self.mark(class, &assignments, student, marker).await
    }

    async fn mark(
        &self,
        mut class: Class,
        assignments: &[Id],
        student: Option<Id>,
        marker: Marker,
    ) -> Result<Papers, Error> {
        class.assignments.retain(|it| assignments.contains(&it.id));
        let (mut essays, mut decisions) = (Vec::new(), Vec::new());
        for &assignment in assignments {
            essays.extend(self.library.essays(assignment, student).await?);
            decisions.extend(self.library.essay_decisions(assignment, student).await?);
        }
        blocking(move || marker.mark(class, essays, &decisions)).await
    }

    /// The table and charts of an assignment.
    pub async fn report(&self, assignment: Id, marker: Marker) -> Result<Report, Error> {
        Ok(self.papers(assignment, None, marker).await?.report())
    }

    /// The table of each assignment of the class, oldest first.
    pub async fn history(&self, assignment: Id, marker: Marker) -> Result<Vec<Table>, Error> {
        Ok(self.all_papers(assignment, None, marker).await?.tables())
    }

    /// One student's essay, to be marked.
    pub async fn script(
        &self,
        assignment: Id,
        student: Id,
        marker: Marker,
    ) -> Result<Script, Error> {
        self.papers(assignment, Some(student), marker).await?.script().ok_or(Error::Stale)
    }

    /// Records what the teacher did in the `version` of an essay that a [`Script`] showed.
    pub async fn act(
        &self,
        assignment: Id,
        student: Id,
        version: &str,
        action: Action,
        marker: Marker,
    ) -> Result<Script, Error> {
        let papers = self.papers(assignment, Some(student), marker.clone()).await?;
        let paper = papers.list.first().filter(|paper| paper.essay.work.digest == version);
        let paper = paper.ok_or(Error::Stale)?;
        let (cleared, decisions) = action.on(paper).ok_or(Error::Stale)?;
        self.library.decide(&paper.essay, &cleared, &decisions).await?;
        self.script(assignment, student, marker).await
    }

    /// Writes a class to a file, with its essays and the teacher's decisions.
    pub async fn export(&self, class: Id, path: &Path) -> Result<(), Error> {
        let class = self.class(|it| it.id == class).await?;
        let (path, contents) = (path.to_owned(), self.library.export(class).await?);
        blocking(move || archive::write(&path, contents)).await
    }

    /// Adds an exported class beside those that are here.
    pub async fn import(&self, path: &Path) -> Result<Id, Error> {
        let path = path.to_owned();
        Ok(self.library.import(&blocking(move || archive::read(&path)).await?).await?)
    }

    /// The class that was set an assignment.
    pub async fn class_of(&self, assignment: Id) -> Result<Class, Error> {
        self.class(|class| class.assignments.iter().any(|it| it.id == assignment)).await
    }

    async fn class(&self, is_wanted: impl Fn(&Class) -> bool) -> Result<Class, Error> {
        self.library.classes().await?.into_iter().find(is_wanted).ok_or(Error::Stale)
    }
}

struct Receipt {
    found: usize,
    is_new: bool,
}
