use fluent_bundle::FluentArgs;
use semmai_tamil::letters::{Letter, letters};
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Byte, Span, sandhi};

use crate::messages::{self, Language};
use crate::{Kind, Rule};

/// One underline.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The text to replace.
    pub span: Span<Byte>,
    /// What could stand there, best first. A word that cannot be Tamil may have nothing.
    pub replacements: Vec<String>,
    /// Why.
    pub rule: Rule,
    /// The probability that the first replacement is right.
    pub confidence: f32,
    /// The word as written and as corrected, both normalised and without a sandhi consonant.
    pub(crate) change: [String; 2],
    /// The sandhi consonant that is added or taken away.
    pub(crate) consonant: Option<char>,
}

impl Suggestion {
    /// The kind of mistake.
    pub fn kind(&self) -> Kind {
        self.rule.kind()
    }

    /// One line that teaches the rule.
    pub fn message(&self, language: Language) -> String {
        let [word, fix] = &self.change;
        let (wrong, right) = first_difference(word, fix).unzip();
        let spelt = |letter: Option<Letter>| letter.map(|l| l.to_string()).unwrap_or_default();
        let subject = Finite::contrast(word, fix).map(|(_, verb)| verb.person.pronoun());

        let mut arguments = FluentArgs::new();
        arguments.set("word", word);
        arguments.set("fix", fix);
        arguments.set("wrong", spelt(wrong));
        arguments.set("right", spelt(right));
        arguments.set("subject", subject.unwrap_or_default());
        arguments.set("consonant", sandhi::with("", self.consonant));
        messages::explanation(self.rule, language, &arguments)
    }

    /// The word whose entry in the dictionary would silence this suggestion, if one would.
    pub fn dictionary_word(&self) -> Option<&str> {
        crate::filter::yields_to_dictionary(self.rule).then_some(&self.change[0])
    }
}

fn first_difference(word: &str, fix: &str) -> Option<(Letter, Letter)> {
    letters(word).zip(letters(fix)).find(|(wrong, right)| wrong != right)
}

/// `text` with the first replacement of each of its `suggestions`, and every other byte as it was.
pub fn apply(text: &str, suggestions: &[Suggestion]) -> String {
    let mut fixed = String::with_capacity(text.len());
    let mut copied = 0;
    for suggestion in suggestions {
        if let Some(replacement) = suggestion.replacements.first() {
            fixed.push_str(&text[copied..suggestion.span.start]);
            fixed.push_str(replacement);
            copied = suggestion.span.end;
        }
    }
    fixed + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suggestion(rule: Rule, word: &str, fix: &str) -> Suggestion {
        let change = [word.to_owned(), fix.to_owned()];
        let (span, replacements) = (Span::new(0, word.len()), vec![fix.to_owned()]);
        Suggestion { span, replacements, rule, confidence: 1.0, change, consonant: Some('க') }
    }

    #[test]
    fn every_rule_has_a_name_and_one_whole_line_in_both_languages() {
        for rule in Rule::ALL {
            for language in [Language::Tamil, Language::English] {
                let message = suggestion(rule, "வந்தான்", "வந்தாள்").message(language);
                assert!(!message.contains(['{', '\n']), "{rule}: {message}");
                assert!(!rule.title(language).is_empty());
            }
        }
    }

    #[test]
    fn an_explanation_names_the_letters_that_were_confused() {
        let message = suggestion(Rule::SoundAlike, "வலி", "வழி").message(Language::English);
        assert_eq!(message, "“லி” and “ழி” sound alike, but “வழி” is written with “ழி”.");
    }
}
