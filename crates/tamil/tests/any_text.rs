//! What holds for any text at all. `PROPTEST_CASES=1000000` turns these into a fuzzer.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use semmai_tamil::morphology::{Analysis, analyse, substitute};
use semmai_tamil::script::{normalise, repair};
use semmai_tamil::{Token, sentences, tokens};

/// Tamil in any order, with what is found beside it.
const TEXT: &str = "([ஃ-்ௗ]{1,6}|[ .?!\"”)\n\r@a1\u{200C}\u{200D}\u{2028}😀]|\\PC){0,20}";
const WORD: &str = "([க-ஹ][ா-்]?|[ஃ-ஔா-்ௗ\u{200C}]){1,8}";

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sentences_lie_in_order_within_a_line_and_hold_every_token(text in TEXT) {
        let sentences = sentences(&text);
        prop_assert!(sentences.is_sorted_by(|one, next| one.end <= next.start));
        prop_assert!(sentences.iter().all(|span| !text[span.range()].contains('\n')));
        for Token { span, .. } in tokens(&text) {
            prop_assert!(sentences.iter().any(|it| it.start <= span.start && span.end <= it.end));
        }
    }

    #[test]
    fn a_word_is_normalised_once_and_for_all(word in WORD) {
        let normal = normalise(&word);
        prop_assert_eq!(normalise(&normal), normal);
    }

    #[test]
    fn a_repair_changes_the_word(word in WORD) {
        let word = normalise(&word);
        prop_assert!(repair(&word).is_none_or(|(repaired, _)| repaired != word));
    }

    #[test]
    fn a_root_put_in_its_own_place_changes_nothing(word in WORD) {
        let word = normalise(&word);
        for root in analyse(&word).iter().map(Analysis::headword) {
            prop_assert!(substitute(&word, &root, &root).is_none_or(|same| same == word));
        }
    }
}
