//! One class with one assignment, and sentences whose mistakes are known.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use semmai_checker::engine::{self, Device};
use semmai_checker::{Checker, Language};
use semmai_classroom::{Action, Classroom, Id, Marker, Papers, Row, Ruling, Script};
use semmai_library::Library;
use semmai_library::classes::Verdict;
use tempfile::TempDir;

pub const RIGHT: &str = "நான் பள்ளிக்குச் சென்றேன்.";
pub const SPELLING: &str = "மானவர்கள் வகுப்பில் படிக்கிறார்கள்.";
pub const GRAMMAR: &str = "அவள் பள்ளிக்கு வந்தான்.";
pub const SANDHI: &str = "அதை கொண்டு வா.";
pub const SPOKEN: &str = "அவர்கள் நேற்று போனாங்க.";

static CHECKER: LazyLock<Arc<Checker>> = LazyLock::new(|| {
    engine::start(|_, _| ()).unwrap();
    Checker::load(&semmai_assistant::bundled_model(), Device::Cpu).unwrap().into()
});

pub fn marker() -> Marker {
    let (checker, progress) = (Arc::clone(&CHECKER), Arc::new(|_, _| true));
    Marker { checker, filter: None, language: Language::English, progress }
}

pub struct School {
    home: TempDir,
    pub library: Library,
    pub classroom: Classroom,
    pub class: Id,
    pub assignment: Id,
}

impl School {
    /// A class that has handed in `essays`, each a file's name and its sentences.
    pub async fn with(essays: &[(&str, &[&str])]) -> Self {
        let home = TempDir::new().unwrap();
        let library = Library::open(&home.path().join("home")).await.unwrap();
        let class = library.add_class("7A").await.unwrap();
        let classroom = Classroom::new(library.clone());
        let mut school = Self { home, library, classroom, class, assignment: 0 };
        school.assign(essays).await;
        school
    }

    /// Sets another assignment, with a folder of its own.
    pub async fn assign(&mut self, essays: &[(&str, &[&str])]) {
        self.assignment = self.library.add_assignment(self.class, "என் ஊர்", "").await.unwrap();
        fs::create_dir(self.folder()).unwrap();
        for (name, sentences) in essays {
            self.write(name, sentences.join(" "));
        }
        self.classroom.bring_in(self.assignment, &self.folder()).await.unwrap();
    }

    pub async fn restart(&mut self) {
        self.library = Library::open(&self.path("home")).await.unwrap();
        self.classroom = Classroom::new(self.library.clone());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn folder(&self) -> PathBuf {
        self.path(&format!("essays-{}", self.assignment))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub async fn catch_up(&self) -> bool {
        self.classroom.catch_up(self.assignment, &self.folder()).await.unwrap()
    }

    pub async fn papers(&self) -> Papers {
        self.classroom.papers(self.assignment, None, marker()).await.unwrap()
    }

    pub async fn rows(&self) -> Vec<Row> {
        self.papers().await.report().table.rows
    }

    /// Each student's label and errors by kind, or their label and why there are none.
    pub async fn table(&self) -> Vec<String> {
        let line = |row: Row| match row.tally {
            Some(tally) => format!("{} {:?}", row.label, tally.kinds.map(|kind| kind.count)),
            None => format!("{}: {}", row.label, row.problem.unwrap()),
        };
        self.rows().await.into_iter().map(line).collect()
    }

    pub async fn script(&self, label: &str) -> Script {
        let student = self.rows().await.iter().find(|row| row.label == label).unwrap().student;
        self.classroom.script(self.assignment, student, marker()).await.unwrap()
    }

    pub async fn act(&self, label: &str, action: Action) -> Script {
        let Script { row, version, .. } = self.script(label).await;
        self.classroom.act(self.assignment, row.student, &version, action, marker()).await.unwrap()
    }

    /// Gives a verdict on one of a student's marks.
    pub async fn rule(&self, label: &str, mark: usize, verdict: Verdict) -> Script {
        let ruling = Ruling::on(&self.script(label).await.marks[mark], verdict);
        self.act(label, Action::Rule(ruling)).await
    }

    /// Adds a mark or a comment on the first `word` in a student's essay.
    pub async fn add(
        &self,
        label: &str,
        word: &str,
        verdict: Verdict,
        fix: Option<&str>,
        note: &str,
    ) {
        let script = self.script(label).await;
        let piece = script.pieces.iter().find(|piece| piece.text == word).unwrap();
        let (topic, fix, note) = ("grammar".into(), fix.map(Into::into), note.into());
        let ruling = Ruling { start: piece.start, end: piece.end, verdict, topic, fix, note };
        self.act(label, Action::Rule(ruling)).await;
    }
}
