//! Takes a word apart, from its last suffix back to its root.

use std::sync::LazyLock;

use super::endings::Endings;
use super::finite::Finite;
use super::junction::unjoin;
use super::suffixes::{Form, Suffix, VERB_ENDINGS, inflect};
use super::verb::{Class, Verb, tails};
use crate::Counts;
use crate::letters::is_consonant;

/// Real words have fewer suffixes than this, and the bound keeps the search short.
const MOST_SUFFIXES: u8 = 6;

static SUFFIXES: LazyLock<Endings<Suffix>> =
    LazyLock::new(|| Endings::new(Suffix::all().map(|suffix| (suffix.text.to_owned(), suffix))));

static NON_FINITE: LazyLock<Endings<(&Class, Form)>> = LazyLock::new(|| {
    Endings::new(VERB_ENDINGS.iter().flat_map(|&(stem, form, endings)| {
        let tails = endings.iter().flat_map(move |ending| tails(stem, ending));
        tails.map(move |(tail, class)| (tail, (class, form)))
    }))
});

/// What is left when suffixes are taken off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Root {
    /// A word that can stand alone, most often a noun.
    Word(String),
    /// A verb.
    Verb(Verb),
}

/// One way of reading a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// What the whole word is.
    pub form: Form,
    /// What it is built on.
    pub root: Root,
    /// How many suffixes lie between the two.
    pub suffixes: u8,
}

impl Analysis {
    /// How well a corpus bears out the root.
    pub fn attestation(&self, counts: &impl Counts) -> u32 {
        match &self.root {
            Root::Word(word) => counts.count(word),
            Root::Verb(verb) => verb.attestation(counts),
        }
    }

    /// The root as a dictionary would list it.
    pub fn headword(&self) -> String {
        match &self.root {
            Root::Word(word) => word.clone(),
            Root::Verb(verb) => verb.root(),
        }
    }
}

/// Every way in which the tables can build `word` from a shorter one.
pub fn analyse(word: &str) -> Vec<Analysis> {
    let mut search = Search { found: Vec::new() };
    search.strip(word, None, None, 1);
    search.found
}

struct Search {
    found: Vec<Analysis>,
}

impl Search {
    /// Takes one suffix off `word`, which has to be one of `wanted` within a word of form `whole`.
    fn strip(&mut self, word: &str, wanted: Option<&[Form]>, whole: Option<Form>, suffixes: u8) {
        if suffixes > MOST_SUFFIXES {
            return;
        }
        let fits = |form| wanted.is_none_or(|wanted| wanted.contains(&form));
        let finite = fits(Form::Finite).then(|| Finite::readings(word)).into_iter().flatten();
        let others = NON_FINITE.of(word, |&(_, form)| fits(form)).into_iter();
        let verbs = (finite.map(|finite| (finite.verb, Form::Finite)))
            .chain(others.map(|(head, &(class, form))| (Verb { head, class }, form)));
        for (verb, form) in verbs {
            let form = whole.unwrap_or(form);
            self.strip_suffix(&verb.root(), |form| form == Form::Verb, Some(form), suffixes + 1);
            self.found.push(Analysis { form, root: Root::Verb(verb), suffixes });
        }
        self.strip_suffix(word, fits, whole, suffixes);
    }

    fn strip_suffix(
        &mut self,
        word: &str,
        fits: impl Fn(Form) -> bool,
        whole: Option<Form>,
        suffixes: u8,
    ) {
        for (stem, suffix) in SUFFIXES.of(word, |suffix| fits(suffix.makes)) {
            let form = whole.unwrap_or(suffix.makes);
            for base in unjoin(&stem, suffix) {
                self.strip(&base, Some(suffix.follows), Some(form), suffixes + 1);
                // Verbs and adjectives end in அ, and nouns do not.
                let noun = suffix.follows.contains(&Form::Noun) && !base.ends_with(is_consonant);
                if noun || suffix.makes == Form::Clitic {
                    self.found.push(Analysis { form, root: Root::Word(base), suffixes });
                }
            }
        }
    }
}

/// Whether `word` takes case endings: மழை does, though it looks like an accusative itself.
pub fn is_bare_noun(word: &str, counts: &impl Counts) -> bool {
    let by_chance = counts.count(word) / 200;
    [Form::Accusative, Form::Locative].into_iter().all(|case| {
        inflect(word, case).is_some_and(|inflected| counts.count(&inflected) > by_chance)
    })
}

/// What `word` most likely is. A word that cannot be taken apart counts as a noun.
pub fn form_of(word: &str, counts: &impl Counts) -> Form {
    if is_bare_noun(word, counts) {
        return Form::Noun;
    }
    // A verb's two principal parts are better evidence than one word that may be anything.
    let weight = |analysis: &Analysis| match analysis.root {
        Root::Verb(_) => u64::from(analysis.attestation(counts)) * 20,
        Root::Word(_) => u64::from(analysis.attestation(counts)),
    };
    let attested = analyse(word).into_iter().filter(|analysis| weight(analysis) > 0);
    attested
        .min_by_key(|analysis| (analysis.suffixes, std::cmp::Reverse(weight(analysis))))
        .map_or(Form::Noun, |analysis| analysis.form)
}

/// Whether `word` is a verb that describes the next noun: வந்த, வரும்.
pub fn is_relative_participle(word: &str, counts: &impl Counts) -> bool {
    const ADJECTIVES: [&str; 8] =
        ["புதிய", "பெரிய", "சிறிய", "அரிய", "இனிய", "எளிய", "உரிய", "பழைய"];
    let is_adjective = ADJECTIVES.contains(&word)
        || ["ான", "ுடைய", "து", "ுள்ள"].iter().any(|ending| word.ends_with(ending));
    // சொன்ன and போன are also finite verbs, after அவை.
    let is_nasal = word.ends_with("ன்ன") || word.ends_with("ோன");
    let form = (!is_adjective).then(|| form_of(word, counts));
    form == Some(Form::Adjective) || (is_nasal && form == Some(Form::Finite))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEEN: [&str; 9] =
        ["கவிதை", "மரம்", "கயல்விழி", "செய்து", "செய்ய", "மழை", "மழையை", "மழையில்", "மழு"];

    fn is_known(word: &str) -> bool {
        analyse(word).iter().any(|analysis| analysis.attestation(&SEEN) > 0)
    }

    #[test]
    fn a_noun_is_found_under_a_chain_of_suffixes() {
        for word in ["கவிதைகளிலிருந்தும்", "மரத்தைப்பற்றி", "கயல்விழிக்கு", "கயல்விழிக்காகத்தான்"]
        {
            assert!(is_known(word), "{word}");
        }
    }

    #[test]
    fn a_verb_is_found_under_its_auxiliaries() {
        for word in ["செய்யப்பட்டுள்ளது", "செய்துகொண்டிருந்தார்கள்", "செய்தவர்களுக்கு", "செய்யவில்லை"]
        {
            assert!(is_known(word), "{word}");
        }
    }

    #[test]
    fn a_wrong_suffix_or_junction_hides_the_root() {
        for word in ["கவிதைகலில்", "மரமை", "மரம்கள்", "செய்யபட்டது", "கயல்விழியுக்கு"]
        {
            assert!(!is_known(word), "{word}");
        }
    }

    #[test]
    fn a_noun_that_ends_like_a_case_is_still_a_noun() {
        assert_eq!(form_of("மழை", &SEEN), Form::Noun);
        assert_eq!(form_of("மரத்தை", &SEEN), Form::Accusative);
        assert_eq!(form_of("செய்ய", &SEEN), Form::Infinitive);
    }
}
