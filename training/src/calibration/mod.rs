//! Fits the checker's confidence to how often it is right, on text with a realistic share of errors.

mod regression;

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;
use semmai_checker::calibration::{Calibration, Evidence, Source};
use semmai_checker::speller::Lexicon;
use semmai_checker::{Checker, Error, Finding};
use semmai_tamil::Slip;
use semmai_tamil::morphology::{Finite, Person};

use regression::regress;

use crate::material::Material;
use crate::noise::spelling::LEARNERS;
use crate::noise::{Grammar, Noise, Pair, Sandhi, Spelling, generator};
use crate::speller::is_evident_slip;

/// With the learners' sentences, about 2% of words are misspelt. Half the sandhi is missing,
/// and one verb in six is wrong.
const EVERYDAY: Noise = Noise::NONE.spelling(Spelling::human(0.01));
const KINDS: [(u32, Noise); 9] = [
    // Few sentences have room for this slip, but it is made very often in those that do.
    (10, Noise::NONE.spelling(Spelling::One(&[(Slip::LookAlike, 1.0)]))),
    (14, Noise::NONE.spelling(Spelling::One(LEARNERS))),
    (42, EVERYDAY.sandhi(Sandhi::Careless)),
    (4, EVERYDAY),
    (4, EVERYDAY.sandhi(Sandhi::Extra)),
    (9, EVERYDAY.grammar(Grammar::Mined)),
    (6, EVERYDAY.grammar(Grammar::Template)),
    (2, EVERYDAY.grammar(Grammar::Tense)),
    (9, EVERYDAY.grammar(Grammar::Recast)),
];

/// A proposed edit, and whether it was right.
pub type Trial = (Evidence, bool);

/// So many sentences of `material` as people might write them, beside what they meant.
pub fn everyday_pairs(material: &Material, sentences: usize, seed: u64) -> Vec<Pair> {
    let pair = |index| {
        let rng = &mut generator(seed, "calibration", index);
        let (_, noise) = KINDS.choose_weighted(rng, |(weight, _)| *weight).ok()?;
        let mut pair =
            noise.apply(material.draw(noise.need(), true, rng)?, material.knowledge, rng);
        match rng.random_range(0..100) {
            0 => pair.run_together(rng),
            1 => pair.split_word(rng),
            2 => pair.repeat_word(rng),
            _ => {}
        }
        Some(pair)
    };
    (0..sentences).filter_map(pair).collect()
}

/// Every edit that `checker` considers for `pairs`.
pub fn trials(checker: &Checker, pairs: &[Pair], lexicon: &Lexicon) -> Result<Vec<Trial>, Error> {
    let mut text = String::new();
    let mut starts = Vec::new();
    for pair in pairs {
        starts.push(text.len());
        text += &(pair.source() + "\n");
    }
    let judge = |(offset, finding): (usize, &Finding)| {
        let offset = offset + finding.span.start;
        let line = starts.partition_point(|&start| start <= offset) - 1;
        let Some((noisy, clean)) = pairs[line].at(offset - starts[line]) else { return Vec::new() };
        let words = finding.edits.iter().map(|edit| {
            // A join that was too unsure to make has no replacement.
            let right = edit.replacement.as_ref().map_or(noisy.text.contains(' '), |word| {
                *word == clean.text
                    || (noisy.text != clean.text && is_as_good(word, &clean.text))
                    || is_evident_slip(&clean.text, word, lexicon)
            });
            (edit.evidence, right)
        });
        let sandhi =
            finding.sandhi.iter().map(|edit| (edit.evidence, edit.consonant == clean.consonant));
        words.chain(sandhi).filter_map(|(evidence, right)| Some((evidence?, right))).collect()
    };
    Ok(checker.check(&text)?.iter().flat_map(judge).collect())
}

/// Whether `verb` differs from the author's only in style (வந்தனர், வந்தார்கள்) or in respect.
fn is_as_good(verb: &str, authors: &str) -> bool {
    let respectful = |finite: Finite| match finite.person {
        Person::He | Person::She | Person::They => Finite { person: Person::Honorific, ..finite },
        _ => finite,
    };
    Finite::readings(verb).any(|ours| {
        Finite::readings(authors).any(|theirs| {
            ours == theirs || respectful(ours.clone()) == theirs || ours == respectful(theirs)
        })
    })
}

/// A logistic regression for each source of evidence.
pub fn fit(trials: &[Trial]) -> Calibration {
    let mut by_source = BTreeMap::<Source, Vec<Trial>>::new();
    for trial in trials {
        by_source.entry(trial.0.source).or_default().push(*trial);
    }
    Calibration(by_source.into_iter().map(|(source, trials)| (source, regress(&trials))).collect())
}

/// The slider's position, in twentieths, that leaves the fewest sandhi sites wrong.
pub fn best_slider(trials: &[Trial], calibration: &Calibration) -> f32 {
    let sites = trials.iter().filter(|(evidence, _)| evidence.source == Source::MissingSandhi);
    let sites: Vec<_> =
        sites.map(|(evidence, right)| (calibration.confidence(evidence), *right)).collect();
    let position = |stop: u8| f32::from(stop) / 20.0;
    let wrong = |stop| sites.iter().filter(|&&(p, right)| (p >= position(stop)) != right).count();
    position((1..20).min_by_key(|&stop| (wrong(stop), stop.abs_diff(10))).unwrap_or(10))
}

#[cfg(test)]
mod tests {
    use semmai_checker::calibration::SIGNALS;

    use super::*;

    /// Trials that are right with the probability of `log_odds`, though their source says `claim`.
    fn trials_at(claim: f32, log_odds: f32) -> impl Iterator<Item = Trial> {
        let mut signals = [0.0; SIGNALS];
        signals[..2].copy_from_slice(&[claim, 1.0]);
        let evidence = Evidence { source: Source::MissingSandhi, signals };
        (0..1000_u16).map(move |at| (evidence, f32::from(at) < 1000.0 / (1.0 + (-log_odds).exp())))
    }

    #[test]
    fn a_source_that_is_too_sure_is_brought_down_to_its_record() {
        let claims = [0.0, 4.0, 8.0];
        let trials: Vec<_> =
            claims.iter().flat_map(|&claim| trials_at(claim, claim / 2.0 - 2.0)).collect();
        let calibration = fit(&trials);
        assert!((calibration.confidence(&trials[1000].0) - 0.5).abs() < 0.02);
        assert!((calibration.confidence(&trials[2000].0) - 0.88).abs() < 0.02);
    }
}
