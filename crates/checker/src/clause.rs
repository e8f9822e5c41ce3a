//! The words that a verb has to agree with, found without parsing the sentence.

use semmai_tamil::morphology::{
    Analysis, Finite, Form, Root, Tense, analyse, form_of, is_relative_participle,
};
use semmai_tamil::subjects::is_animate;
use semmai_tamil::{Counts, time};

use crate::Sentence;

/// How many items before a verb its clause is taken to start, at most.
pub(crate) const REACH: usize = 40;

/// How the words begin that report the clause before them.
const REPORTING: [&str; 2] = ["என்ற", "என்ப"];
const CONJUNCTIONS: [&str; 5] = ["ஆனால்", "அதனால்", "ஆகவே", "எனவே", "ஏனெனில்"];

#[rustfmt::skip]
const DETERMINERS: &[&str] = &[
    "என்", "உன்", "தன்", "நம்", "தம்", "எங்கள்", "உங்கள்", "தங்கள்", "அந்த", "இந்த", "எந்த", "ஒரு", "ஓர்",
    "சில", "பல", "இவ்வளவு", "அவ்வளவு", "எவ்வளவு", "எங்கே", "அங்கே", "இங்கே", "ஏன்", "எப்போது", "இப்போது",
];

/// How the verbs end, relative participles aside, that may have a subject of their own.
#[rustfmt::skip]
const SUBORDINATE: &[&str] = &[
    "தால்", "னால்", "ட்டால்", "றால்", "ாலும்", "போது", "பொழுது", "போதே", "போதும்", "தும்", "வுடன்", "படி",
    "தற்கு", "தற்குள்", "வதை", "பதை", "ததை", "தாக", "வது", "ப்பது", "த்தது", "ந்தது", "யது",
];

/// The finite verbs that end a clause. Elsewhere வந்தது and வரும் are as often not finite.
pub fn verbs(sentence: &Sentence, counts: &impl Counts) -> Vec<(usize, Finite)> {
    let ends_clause = |at: usize| {
        sentence.word(at + 1).is_none_or(|next| reports(next) || CONJUNCTIONS.contains(&next))
    };
    let ends_sentence = |at: usize| sentence.items.len() <= at + 2;
    let verb = |(at, word)| {
        let verb = Finite::parse(word, counts)?;
        let ambiguous = verb.person.is_neuter() && verb.tense == Tense::Future;
        (!ambiguous || ends_sentence(at)).then_some((at, verb))
    };
    sentence.words().filter(|&(at, _)| ends_clause(at)).filter_map(verb).collect()
}

fn reports(word: &str) -> bool {
    word == "என" || REPORTING.iter().any(|start| word.starts_with(start))
}

fn is_subordinate(word: &str, counts: &impl Counts) -> bool {
    let is_verb = |it: &Analysis| matches!(it.root, Root::Verb(_)) && it.attestation(counts) > 0;
    SUBORDINATE.iter().any(|ending| word.ends_with(ending)) && analyse(word).iter().any(is_verb)
}

/// A word before a verb, in the same clause.
#[derive(PartialEq)]
pub(crate) struct Member<'a> {
    pub at: usize,
    pub word: &'a str,
    /// Whether another verb stands between the two, to which it may belong instead.
    pub is_claimed: bool,
    /// Whether it could be a subject, having no case ending.
    pub is_bare_noun: bool,
    /// Whether it is the அவர்கள் that follows a name.
    pub is_title: bool,
}

/// The words before the verb at `verb`, nearest first. `ends` says which items are among the
/// sentence's [`verbs`], and `quoted` which are in quotation marks.
pub(crate) fn members<'a>(
    sentence: &'a Sentence,
    verb: usize,
    ends: impl Fn(usize) -> bool,
    quoted: &[bool],
    counts: &impl Counts,
) -> Vec<Member<'a>> {
    // என்றான் ends a quotation, with marks or without.
    let (mut members, mut is_claimed) = (Vec::<Member>::new(), reports(&sentence.items[verb].text));
    for at in (verb.saturating_sub(REACH)..verb).rev() {
        let text = &*sentence.items[at].text;
        let is_end = ends(at) && !sentence.word(at + 1).is_some_and(reports);
        if quoted[at] && !quoted[verb] {
            continue;
        }
        if quoted[at] != quoted[verb] || is_end || [";", ":", "?", "!"].contains(&text) {
            break;
        }
        let Some(word) = sentence.word(at) else { continue };
        // In தலைவர் அவர்கள் the two are one subject, and the title decides the verb.
        if let Some(title) = members.last_mut().filter(|it| it.word == "அவர்கள்" && it.at == at + 1)
            && is_animate(word)
        {
            title.is_title = true;
            continue;
        }
        let is_bare_noun = sentence.items[at].consonant.is_none()
            && !time::is_time(word)
            && !DETERMINERS.contains(&word)
            && form_of(word, counts) == Form::Noun;
        members.push(Member { at, word, is_claimed, is_bare_noun, is_title: false });
        is_claimed = is_claimed
            || reports(word)
            || is_subordinate(word, counts)
            || is_relative_participle(word, counts);
    }
    members
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words that can only belong to the last verb.
    fn unclaimed(text: &str) -> String {
        let (sentence, seen) = (Sentence::read(text), ["வந்து", "வர", "சொல்லி", "சொல்ல"]);
        let ends: Vec<usize> = verbs(&sentence, &seen).into_iter().map(|(at, _)| at).collect();
        let quoted: Vec<bool> = sentence.quoted().collect();
        let members =
            members(&sentence, ends[ends.len() - 1], |at| ends.contains(&at), &quoted, &seen);
        let own = members.iter().rev().filter(|member| !member.is_claimed);
        own.map(|member| member.word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_clause_begins_after_the_last_one() {
        assert_eq!(unclaimed("நான் வந்தேன், அவள் கதை சொன்னாள்."), "அவள் கதை");
    }

    #[test]
    fn quoted_speech_is_passed_over() {
        assert_eq!(unclaimed("அவள் \"நான் வருவேன்\" சொன்னாள்."), "அவள்");
    }

    #[test]
    fn a_subordinate_verb_may_claim_the_words_before_it() {
        assert_eq!(unclaimed("நீ சொன்ன ஆள் வந்தார்."), "சொன்ன ஆள்");
        assert_eq!(unclaimed("நீ வந்தால் நான் சொல்வேன்."), "வந்தால் நான்");
    }
}
