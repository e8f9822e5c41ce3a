//! The part of an essay that is the student's own writing.

use std::mem;

use semmai_documents::{Document, Place, Skip, SkipKind, is_skipped, mask};
use semmai_library::classes::Work;
use semmai_tamil::script::normalise;
use semmai_tamil::{Byte, Span, TokenKind, sandhi, sentences, tokens};

use super::Problem;

/// The longest essay, in words. Anything longer is a book.
const MOST_WORDS: usize = 20_000;
/// And in bytes, for what has no spaces.
const MOST_BYTES: usize = 100 * MOST_WORDS;
/// With this many other words to each Tamil one, it is not an essay in Tamil.
const MOSTLY_FOREIGN: usize = 3;
/// This many words in the question's own order are copied from it.
const SHORTEST_QUOTE: usize = 4;
/// A label such as "கேள்வி 1:" has at most this many words.
const LONGEST_LABEL: usize = 2;

pub struct Prose {
    pub document: Document,
    pub sentences: Vec<Span<Byte>>,
    /// What the checker reads: the text, with all that is not counted blanked out.
    pub counted: String,
    /// How many Tamil words that has.
    pub words: usize,
    /// The question, and the headers and footers.
    aside: Vec<Skip>,
}

impl Prose {
    /// Takes the bytes out of `work`.
    pub fn read(work: &mut Work, question: &str) -> Result<Self, Problem> {
        match &work.refusal {
            Some(refusal) => return Err(Problem::of_refusal(refusal)),
            None if work.bytes.is_empty() => return Err(Problem::Empty),
            None => {}
        }
        let document = Document::from_bytes(mem::take(&mut work.bytes), work.source.as_ref())?;
        let document = document.editable();
        let text = document.text();
        if text.len() > MOST_BYTES || text.split_whitespace().count() > MOST_WORDS {
            return Err(Problem::TooLong);
        }
        if document.old_font().is_some() {
            return Err(Problem::OldFont);
        }

        let (sentences, question) = (sentences(text), Question::new(question));
        let margins =
            document.parts().iter().filter(|it| matches!(it.place, Place::Header | Place::Footer));
        let margins: Vec<_> = margins.map(|part| blank(part.span)).collect();
        let is_asked = |span: Span<Byte>| question.has(&text[span]);
        let aside = sentences.iter().filter(|&&span| is_skipped(&margins, span) || is_asked(span));
        let aside: Vec<_> = aside.copied().map(blank).collect();
        let counted = mask(&mask(text, document.skips()), &aside).into_owned();

        let tokens = tokens(&counted);
        let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
        match (count(TokenKind::Word), count(TokenKind::Foreign)) {
            (0, 0) if sentences.iter().copied().any(is_asked) => Err(Problem::OnlyQuestion),
            (0, 0) => Err(Problem::Empty),
            (words, foreign) if foreign > MOSTLY_FOREIGN * words => Err(Problem::NotTamil),
            (words, _) => Ok(Self { document, sentences, counted, words, aside }),
        }
    }

    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// Whether `span` touches text that the student did not write as part of the essay.
    pub fn is_aside(&self, span: Span<Byte>) -> bool {
        is_skipped(&self.aside, span)
    }

    /// The whole of the sentences that `span` touches.
    pub fn around(&self, span: Span<Byte>) -> Option<Span<Byte>> {
        let first = self.sentences.partition_point(|it| it.end <= span.start);
        let last = self.sentences.partition_point(|it| it.end < span.end);
        let whole = Span::new(self.sentences.get(first)?.start, self.sentences.get(last)?.end);
        (whole.start <= span.start && span.start < span.end).then_some(whole)
    }
}

fn blank(span: Span<Byte>) -> Skip {
    Skip { span, kind: SkipKind::Markup }
}

/// The words of each sentence of a question.
struct Question(Vec<Vec<String>>);

impl Question {
    fn new(text: &str) -> Self {
        let sentences = sentences(text).into_iter().map(|span| words(unlabelled(&text[span])));
        Self(sentences.filter(|words| !words.is_empty()).collect())
    }

    /// Whether `sentence` is copied from it, whatever its marks, sandhi and line breaks.
    fn has(&self, sentence: &str) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let words = words(unlabelled(sentence));
        let is_quote = || self.0.concat().windows(words.len()).any(|run| run == words);
        self.0.contains(&words) || (words.len() >= SHORTEST_QUOTE && is_quote())
    }
}

fn unlabelled(sentence: &str) -> &str {
    match sentence.split_once(':') {
        Some((label, rest)) if words(label).len() <= LONGEST_LABEL && !rest.is_empty() => rest,
        _ => sentence,
    }
}

fn words(text: &str) -> Vec<String> {
    let is_word = |kind| matches!(kind, TokenKind::Word | TokenKind::Foreign);
    let bare = |word: &str| sandhi::detach(word).map_or(word, |(word, _)| word).to_lowercase();
    let words = tokens(text).into_iter().filter(|token| is_word(token.kind));
    words.map(|token| bare(&normalise(&text[token.span]))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUESTION: &str = "என் ஊர்\nஉங்கள் ஊரைப் பற்றி 200 சொற்களில் ஒரு கட்டுரை எழுதுக.";

    fn count(text: &str) -> Result<usize, Problem> {
        let mut work = Work { bytes: text.into(), ..Work::default() };
        Prose::read(&mut work, QUESTION).map(|prose| prose.words)
    }

    #[test]
    fn the_question_is_not_counted_however_it_was_copied() {
        let copied = "கேள்வி 1: உங்கள் ஊரை பற்றி 200 சொற்களில் ஒரு கட்டுரை எழுதுக\r\n“என் ஊர்”\r\n";
        assert_eq!(count(copied), Err(Problem::OnlyQuestion));
        assert_eq!(count(&format!("{copied}என் ஊர் அழகானது.")), Ok(3));
    }

    #[test]
    fn one_tamil_word_does_not_make_an_essay_tamil() {
        assert_eq!(count("மீனா\nMy village is very small."), Err(Problem::NotTamil));
        assert_eq!(count("நான் laptop வாங்கினேன்."), Ok(2));
        assert_eq!(count(" \n12."), Err(Problem::Empty));
        assert_eq!(count(&"வா ".repeat(MOST_WORDS + 1)), Err(Problem::TooLong));
    }
}
