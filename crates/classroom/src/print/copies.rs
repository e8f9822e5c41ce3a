//! One student's essay, marked. It is made from their paper alone.

use minijinja::value::Serde;
use minijinja::{Value, context};
use semmai_documents::Comment;
use semmai_library::classes::Verdict;

use crate::marking::{Paper, Prose};
use crate::messages::say;
use crate::{Error, Mark, Papers};

pub struct Copy<'a> {
    pub name: &'a str,
    papers: &'a Papers,
    paper: &'a Paper,
    prose: &'a Prose,
    /// As the student may see them.
    marks: Vec<Mark>,
}

impl<'a> Copy<'a> {
    pub fn new(
        papers: &'a Papers,
        paper: &'a Paper,
        prose: &'a Prose,
        is_hints_only: bool,
    ) -> Self {
        let kept = paper.marks.iter().filter(|mark| mark.verdict != Some(Verdict::Dismissed));
        let shown = |mark: &Mark| match mark.clone() {
            mark if is_hints_only => Mark { fix: None, why: mark.topic.hint.clone(), ..mark },
            mark => mark,
        };
        Self { name: &paper.label, papers, paper, prose, marks: kept.map(shown).collect() }
    }

    /// A comment for each mark, and the remark on the last sentence of the text.
    pub fn docx(&self) -> Result<Vec<u8>, Error> {
        let comment = |mark: &Mark| {
            let mut lines = Vec::new();
            if mark.is_error() {
                lines.push(match &mark.fix {
                    Some(fix) => format!("{}: {} → {fix}", mark.topic.title, mark.original),
                    None => mark.topic.title.clone(),
                });
                lines.push(mark.why.clone());
            }
            lines.extend(Some(mark.note.clone()).filter(|note| !note.is_empty()));
            Comment { span: mark.span(), text: lines.join("\n") }
        };
        let mut comments: Vec<_> = self.marks.iter().map(comment).collect();
        let last = self.prose.sentences.iter().rfind(|&&span| !self.prose.is_aside(span));
        if let Some(&span) = last.filter(|_| !self.paper.remark.is_empty()) {
            comments.push(Comment { span, text: self.paper.remark.clone() });
        }
        comments.sort_by_key(|comment| comment.span.start);
        Ok(self.prose.document.commented(&comments, &say(self.papers.language, "author"))?)
    }

    /// What `copies.html` shows: each paragraph in runs, and after it the notes on its marks.
    pub fn page(&self) -> Value {
        let mut paragraphs = vec![Paragraph::default()];
        for piece in self.prose.pieces(&self.marks) {
            let ending = (1..).zip(&self.marks).filter(|(_, mark)| mark.end == piece.end);
            let ending: Vec<_> = ending.collect();
            let mark = piece.mark.map(|at| &self.marks[at as usize]);
            let style = match mark {
                Some(mark) if mark.is_error() => mark.topic.kind,
                Some(_) => "comment",
                None if piece.is_aside => "aside",
                None => "",
            };
            for (at, line) in piece.text.split('\n').enumerate() {
                if at > 0 {
                    paragraphs.push(Paragraph::default());
                }
                paragraphs.last_mut().expect("there is always one").push(line, style);
            }
            paragraphs.last_mut().expect("there is always one").end(ending);
        }
        paragraphs.retain(|it| it.runs.iter().any(|run| !run.text.trim().is_empty()));
        context!(
            name => self.name,
            assignment => self.papers.title(),
            tally => Serde(self.papers.row(self.paper).tally),
            paragraphs => Serde(paragraphs),
            remark => self.paper.remark.as_str(),
        )
    }
}

#[derive(Default, serde::Serialize)]
struct Paragraph<'a> {
    runs: Vec<Run>,
    notes: Vec<Note<'a>>,
}

#[derive(serde::Serialize)]
struct Run {
    text: String,
    style: &'static str,
    /// Of the marks that end with it.
    numbers: Vec<u32>,
}

/// A mark, after its number.
type Note<'a> = (u32, &'a Mark);

impl<'a> Paragraph<'a> {
    fn push(&mut self, text: &str, style: &'static str) {
        match self.runs.last_mut() {
            Some(run) if run.style == style && run.numbers.is_empty() => run.text += text,
            _ => self.runs.push(Run { text: text.into(), style, numbers: Vec::new() }),
        }
    }

    fn end(&mut self, notes: Vec<Note<'a>>) {
        if let Some(run) = self.runs.last_mut() {
            run.numbers.extend(notes.iter().map(|(number, _)| number));
        }
        self.notes.extend(notes);
        self.notes.sort_by_key(|&(number, _)| number);
    }
}
