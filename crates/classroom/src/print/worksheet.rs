//! Practice made of a class's own sentences, with nothing to tell whose they were.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use minijinja::context;
use minijinja::value::Serde;
use semmai_documents::{Edit, apply};
use semmai_library::classes::Verdict;
use semmai_tamil::{Byte, Span};
use serde::Serialize;

use super::anonymity::Names;
use crate::marking::Paper;
use crate::messages::say;
use crate::{Error, Mark, Papers, Topic, digest};

const MOST_SECTIONS: usize = 4;
const MOST_QUESTIONS: usize = 5;
const LONGEST_SENTENCE: usize = 25;

#[derive(Serialize)]
struct Section<'a> {
    topic: &'a Topic,
    questions: Vec<Question<'a>>,
}

/// A sentence with one mistake left in it.
#[derive(Serialize)]
struct Question<'a> {
    before: String,
    mark: &'a Mark,
    after: String,
}

impl Papers {
    /// A page of the commonest confirmed mistakes, and a page of answers.
    pub fn worksheet(&self) -> Result<Vec<u8>, Error> {
        let names = Names::of(self.class.students.iter().map(|student| &*student.name));
        let mut groups = self.grouped(|mark| mark.topic.id);
        for group in &mut groups {
            group
                .retain(|(_, mark)| mark.verdict == Some(Verdict::Confirmed) && mark.fix.is_some());
        }
        groups.sort_by_key(|group| Reverse(group.len()));

        let mut used = HashSet::new();
        let sections = groups.iter().filter_map(|group| {
            let mut often = HashMap::<_, usize>::new();
            for (_, mark) in group {
                *often.entry(&mark.original).or_default() += 1;
            }
            let questions =
                group.iter().filter_map(|(paper, mark)| Question::new(paper, mark, &names));
            let mut questions: Vec<_> = questions.collect();
            // Not in the order of the register, which would give their writers away.
            questions
                .sort_by_cached_key(|it| (Reverse(often[&it.mark.original]), digest(it.answer())));
            // Each word has its turn before any has a second.
            let mut words = HashSet::new();
            questions.sort_by_cached_key(|question| !words.insert(&question.mark.original));
            // One question must not show another's answer.
            let fresh = questions.into_iter().filter(|question| used.insert(question.answer()));
            let questions: Vec<_> = fresh.take(MOST_QUESTIONS).collect();
            Some(Section { topic: &questions.first()?.mark.topic, questions })
        });
        let sections: Vec<_> = sections.take(MOST_SECTIONS).collect();
        if sections.is_empty() {
            return Err(Error::NothingToPractise);
        }
        let title = say(self.language, "worksheet");
        Ok(self.render("worksheet.html", context!(title, sections => Serde(sections))))
    }
}

impl<'a> Question<'a> {
    /// Nothing if the sentence is long, names someone, or has another mistake that has no fix.
    fn new(paper: &Paper, mark: &'a Mark, names: &Names) -> Option<Self> {
        let (prose, span) = (paper.prose.as_ref().ok()?, mark.span());
        let sentence = prose.around(span)?;
        let corrected = |part: Span<Byte>| {
            let (mut edits, mut end) = (Vec::new(), part.start);
            for other in paper.errors().filter(|other| other.overlaps(part)) {
                let at = other.span();
                if at.start < end || at.end > part.end {
                    return None;
                }
                end = at.end;
                let span = Span::new(at.start - part.start, at.end - part.start);
                edits.push(Edit { span, text: other.fix.clone()? });
            }
            Some(apply(&prose.text()[part], &edits))
        };
        let before = corrected(Span::new(sentence.start, span.start))?;
        let question = Self { before, mark, after: corrected(Span::new(span.end, sentence.end))? };
        let written = &prose.text()[sentence];
        let is_fit = written.split_whitespace().count() <= LONGEST_SENTENCE
            && !names.are_in(written)
            && !names.are_in(&question.answer());
        is_fit.then_some(question)
    }

    fn answer(&self) -> String {
        [&self.before, self.mark.fix.as_deref().unwrap_or_default(), &self.after].concat()
    }
}
