use semmai_checker::speller::{Key, Lexicon};
use semmai_tamil::Slip;
use semmai_tamil::morphology::{Finite, Person};

use super::*;
use crate::corpus::Document;
use crate::material::clauses::Subjects;

const SENTENCE: &str = "அவன் அந்தப் பழத்தைக் கடைக்குக் கொண்டு வந்தான்.";

/// Fifty pairs of one kind, from one sentence.
fn pairs(noise: Noise, text: &str) -> Vec<Pair> {
    let lexicon = Lexicon::new(["வந்து", "வர"].map(|word| (Key::Word(word).hash(), 9)).to_vec());
    let knowledge = Knowledge { lexicon, habits: None, subjects: Subjects::default() };
    let document = Document { source: 0, writes_sandhi: true, sentences: Vec::new() };
    let specimen = Specimen::new(text, &document, &knowledge);
    (0..50).map(|at| noise.apply(&specimen, &knowledge, &mut generator(1, "test", at))).collect()
}

/// Each word that differs, as written and as it should be.
fn mistakes(pair: &Pair) -> Vec<(String, String)> {
    let items = pair.noisy.items.iter().zip(&pair.clean.items);
    items.filter(|(a, b)| a != b).map(|(a, b)| (a.spelt(), b.spelt())).collect()
}

#[test]
fn the_same_seed_and_index_make_the_same_mistakes() {
    let sources = || -> Vec<_> {
        pairs(Noise::NONE.spelling(Spelling::human(0.3)), SENTENCE)
            .iter()
            .map(Pair::source)
            .collect()
    };
    assert_eq!(sources(), sources());
    assert_ne!(sources()[..25], sources()[25..]);
}

#[test]
fn a_phonetic_pair_has_one_sound_alike_letter_wrong() {
    for pair in pairs(Noise::NONE.spelling(Spelling::One(spelling::PHONETIC)), SENTENCE) {
        let [(wrong, right)] = &mistakes(&pair)[..] else { panic!("{}", pair.source()) };
        assert_eq!(Slip::between(right, wrong), Some(Slip::SoundAlike));
        assert_eq!(pair.target(), SENTENCE);
    }
}

#[test]
fn sandhi_is_dropped_at_as_many_sites_as_asked() {
    for sites in 1..=3 {
        let pairs = pairs(Noise::NONE.sandhi(Sandhi::Drop(sites)), SENTENCE);
        assert!(pairs.iter().all(|pair| mistakes(pair).len() == sites));
    }
    let dative = &pairs(Noise::NONE.sandhi(Sandhi::Dative), SENTENCE)[0];
    assert_eq!(dative.source(), "அவன் அந்தப் பழத்தைக் கடைக்கு கொண்டு வந்தான்.");
}

#[test]
fn extra_sandhi_goes_only_where_it_is_wrong() {
    for pair in pairs(Noise::NONE.sandhi(Sandhi::Extra), "அது பெரியது என கூறு.")
    {
        assert_eq!(pair.source(), "அதுப் பெரியது என கூறு.");
    }
}

#[test]
fn a_mined_pair_changes_the_verbs_person_and_not_its_tense() {
    for pair in pairs(Noise::NONE.grammar(Grammar::Mined), SENTENCE) {
        let [(wrong, right)] = &mistakes(&pair)[..] else { panic!("{}", pair.source()) };
        let (wrong, right) = Finite::contrast(wrong, right).unwrap();
        assert_eq!((wrong.tense, right.person), (right.tense, Person::He));
    }
}

#[test]
fn a_template_corrects_the_verb_to_suit_its_new_subject() {
    let pairs = pairs(Noise::NONE.grammar(Grammar::Template), SENTENCE);
    let plural: Vec<_> = pairs.iter().filter(|pair| pair.target().contains("ர்கள் அந்தப்")).collect();
    assert!(!plural.is_empty());
    for pair in plural {
        assert_eq!(mistakes(pair)[0].1, "வந்தார்கள்");
    }
}

#[test]
fn yesterday_takes_the_past_and_tomorrow_the_future() {
    let pairs = pairs(Noise::NONE.grammar(Grammar::Tense), SENTENCE);
    for (time, verb) in [("நேற்று", "வந்தான்"), ("நாளை", "வருவான்")]
    {
        let pair = pairs.iter().find(|pair| pair.target().contains(time)).unwrap();
        assert_eq!(mistakes(pair)[0].1, verb);
    }
}

#[test]
fn a_sentence_with_no_place_for_a_time_is_left_as_it_is() {
    for pair in pairs(Noise::NONE.grammar(Grammar::Tense), ", அவன் கடைக்கு வந்தான்")
    {
        assert_eq!(mistakes(&pair), []);
    }
}

#[test]
fn a_mistake_is_found_by_its_offset_in_the_noisy_text() {
    let mut pair = pairs(Noise::NONE.sandhi(Sandhi::Drop(3)), SENTENCE).remove(0);
    pair.run_together(&mut generator(1, "test", 0));
    let source = pair.source();
    assert_eq!(pair.at(0).unwrap().1.spelt(), "அவன் அந்தப்");
    assert_eq!(pair.at(source.find("கடை").unwrap()).unwrap().1.spelt(), "கடைக்குக்");
}
