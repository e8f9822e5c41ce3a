//! The four stages, as tables.

use clap::ValueEnum;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::material::Material;
use crate::noise::spelling::{DOUBLING, HUMAN, PHONETIC, SURFACE};
use crate::noise::{Grammar, Noise, Pair, Sandhi, Spelling, generator};

/// A stage's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Version {
    /// Surface noise
    V2,
    /// Agreement and tense
    V3,
    /// Sandhi at one site
    V4,
    /// Sandhi at several sites
    V5,
}

impl Version {
    /// As the paper writes it.
    pub fn name(self) -> &'static str {
        ["v2", "v3", "v4", "v5"][self as usize]
    }

    /// As a run reports it.
    pub fn stage(self) -> semmai_progress::Stage {
        use semmai_progress::Stage::{V2, V3, V4, V5};
        [V2, V3, V4, V5][self as usize]
    }

    /// The stage that this one resumes from.
    pub fn parent(self) -> Option<Self> {
        [None, Some(Self::V2), Some(Self::V3), Some(Self::V3)][self as usize]
    }
}

/// Which recipe to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// The paper's, with its own next steps, and punctuation kept
    #[default]
    Default,
    /// The paper's, exactly
    Paper,
}

/// Where some of a stage's pairs come from.
#[derive(Clone, Copy)]
enum Block {
    New(Noise),
    /// Pairs of an earlier stage, against forgetting.
    Replay(Version),
}

use Block::{New, Replay};

/// What one stage teaches.
pub struct Stage {
    /// How often each pair is seen.
    pub epochs: usize,
    /// Its learning rate, as a share of the first stage's.
    pub pace: f64,
    /// Pairs by kind, over all three splits.
    mix: &'static [(usize, Block)],
}

const IDENTITY: Noise = Noise::NONE;
const SURFACE_NOISE: Noise =
    IDENTITY.spelling(Spelling::Scattered { slips: SURFACE, single: 0.335, double: 0.04 });
const MINED: Noise = IDENTITY.grammar(Grammar::Mined);
const TEMPLATE: Noise = IDENTITY.grammar(Grammar::Template);
const TENSE: Noise = IDENTITY.grammar(Grammar::Tense);
const RECAST: Noise = IDENTITY.grammar(Grammar::Recast);
const ONE_SLIP: Noise = IDENTITY.spelling(Spelling::One(HUMAN));
const CARELESS: Noise = IDENTITY.sandhi(Sandhi::Careless).spelling(Spelling::human(0.1));
const DATIVE: Noise = IDENTITY.sandhi(Sandhi::Dative);
const EXTRA_SANDHI: Noise = IDENTITY.sandhi(Sandhi::Extra);

const fn dropping(sites: usize) -> Block {
    New(IDENTITY.sandhi(Sandhi::Drop(sites)))
}

const PAPER_V2: Stage = Stage { epochs: 3, pace: 1.0, mix: &[(500_000, New(SURFACE_NOISE))] };

#[rustfmt::skip]
const PAPER_V3: Stage = Stage { epochs: 2, pace: 0.5, mix: &[
    (500_000, Replay(Version::V2)),
    // The 75,000 contextual pairs, 45% of them mined.
    (33_750, New(MINED)),
    (26_250, New(TEMPLATE)),
    (15_000, New(TENSE)),
    // The augmentation block.
    (2_720, New(TEMPLATE)),
    (30_000, New(IDENTITY.spelling(Spelling::One(PHONETIC)))),
    (20_000, New(IDENTITY.spelling(Spelling::One(DOUBLING)))),
    (30_000, New(IDENTITY)),
] };

#[rustfmt::skip]
static PAPER: [Stage; 4] = [
    PAPER_V2,
    PAPER_V3,
    Stage { epochs: 1, pace: 0.3, mix: &[(30_000, dropping(1)), (30_000, Replay(Version::V3))] },
    Stage { epochs: 2, pace: 0.3, mix: &[
        (32_425, dropping(1)), (6_608, dropping(2)), (967, dropping(3)),
        (20_000, Replay(Version::V3)),
    ] },
];

/// The paper's own next steps: replay weighted toward agreement, which its sandhi stages wore
/// down, and more datives. Extra consonants are shown too, or the model could never remove one.
#[rustfmt::skip]
static PRETRAINED: [Stage; 4] = [
    PAPER_V2,
    PAPER_V3,
    Stage { epochs: 1, pace: 0.3, mix: &[
        (30_000, dropping(1)), (5_000, New(DATIVE)), (3_000, New(EXTRA_SANDHI)),
        (18_000, Replay(Version::V3)), (6_000, New(MINED)), (4_000, New(TEMPLATE)), (2_000, New(TENSE)),
        (3_000, New(RECAST)),
    ] },
    Stage { epochs: 2, pace: 0.3, mix: &[
        (32_425, dropping(1)), (6_608, dropping(2)), (967, dropping(3)),
        (8_000, New(DATIVE)), (4_000, New(EXTRA_SANDHI)),
        (12_000, Replay(Version::V3)), (6_000, New(MINED)), (4_000, New(TEMPLATE)), (2_000, New(TENSE)),
        (3_000, New(RECAST)),
    ] },
];

/// A network that starts from nothing has all of Tamil to learn. It sees no pair twice, and spends
/// most of its time in the last stage, where every kind of mistake comes together.
#[rustfmt::skip]
static FROM_SCRATCH: [Stage; 4] = [
    Stage { epochs: 1, pace: 1.0, mix: &[
        (160_000, New(IDENTITY.spelling(Spelling::human(0.3)))), (10_000, New(IDENTITY)),
    ] },
    Stage { epochs: 1, pace: 0.9, mix: &[
        (80_000, New(MINED)), (50_000, New(TEMPLATE)), (25_000, New(TENSE)), (35_000, New(RECAST)),
        (70_000, New(IDENTITY.spelling(Spelling::human(0.2)))), (20_000, New(IDENTITY)),
    ] },
    Stage { epochs: 1, pace: 0.4, mix: &[(25_000, dropping(1)), (25_000, Replay(Version::V3))] },
    Stage { epochs: 1, pace: 0.8, mix: &[
        (45_000, dropping(1)), (20_000, dropping(2)), (5_000, dropping(3)),
        (5_000, New(DATIVE)), (25_000, New(EXTRA_SANDHI)),
        (140_000, New(CARELESS)), (30_000, New(ONE_SLIP)), (15_000, New(IDENTITY)),
        (55_000, New(MINED)), (60_000, New(TEMPLATE)), (40_000, New(TENSE)), (55_000, New(RECAST)),
        (100_000, New(CARELESS.grammar(Grammar::Mined))),
        (60_000, New(CARELESS.grammar(Grammar::Template))),
        (25_000, New(IDENTITY.spelling(Spelling::human(0.2)))),
    ] },
];

/// The share of pairs that are cut to a few words, and of those that lose their full stop.
const FRAGMENTS: f64 = 0.08;
const UNFINISHED: f64 = 0.15;
/// A prime that no stage's size is a multiple of, so that replay strides over all its pairs.
const STRIDE: usize = 1_000_003;

/// The stages for one run.
pub struct Curriculum {
    stages: &'static [Stage; 4],
    preset: Preset,
    scale: f64,
    seed: u64,
}

impl Curriculum {
    /// The curriculum for a backbone that is `pretrained` or not, with every size times `scale`.
    pub fn new(preset: Preset, pretrained: bool, scale: f64, seed: u64) -> Self {
        let stages = match preset {
            Preset::Paper => &PAPER,
            Preset::Default if pretrained => &PRETRAINED,
            Preset::Default => &FROM_SCRATCH,
        };
        Self { stages, preset, scale, seed }
    }

    /// One stage's table.
    pub fn stage(&self, version: Version) -> &Stage {
        &self.stages[version as usize]
    }

    /// How many pairs a stage has in a split that holds this `share` of the corpus.
    pub fn size(&self, version: Version, share: f64) -> usize {
        let pairs: usize = self.stage(version).mix.iter().map(|(pairs, _)| pairs).sum();
        (pairs as f64 * self.scale * share).ceil() as usize
    }

    /// The pair at `index` of the `size` that a stage makes from `material`, unless that is empty.
    pub fn pair(
        &self,
        version: Version,
        index: usize,
        size: usize,
        material: &Material,
    ) -> Option<Pair> {
        // Once sandhi is taught, a target that lacks it would teach the opposite.
        let settled_only = version >= Version::V4;
        let (origin, noise, index) = self.locate(version, index, size);
        let mut rng = generator(self.seed, origin.name(), index);
        let specimen = material.draw(noise.need(), settled_only, &mut rng)?;
        let mut pair = noise.apply(specimen, material.knowledge, &mut rng);
        if self.preset == Preset::Default {
            if noise.grammar == Grammar::Right && rng.random_bool(FRAGMENTS) {
                pair.cut_to_fragment(&mut rng);
            } else if rng.random_bool(UNFINISHED) {
                pair.drop_stop();
            }
        }
        Some(pair)
    }

    /// The stage that first has a pair, with the pair's kind and its index there.
    fn locate(&self, version: Version, index: usize, size: usize) -> (Version, Noise, usize) {
        let total = |version| self.stage(version).mix.iter().map(|(pairs, _)| pairs).sum::<usize>();
        let mut place = index * total(version) / size;
        for &(pairs, block) in self.stage(version).mix {
            match block {
                _ if place >= pairs => place -= pairs,
                New(noise) => return (version, noise, index),
                Replay(earlier) => {
                    let size = (size * total(earlier)).div_ceil(total(version));
                    return self.locate(earlier, index * STRIDE % size, size);
                }
            }
        }
        unreachable!("a pair's index is less than its stage's size")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(curriculum: &Curriculum, version: Version, wanted: impl Fn(Noise) -> bool) -> usize {
        let size = curriculum.size(version, 1.0);
        (0..size).filter(|&at| wanted(curriculum.locate(version, at, size).1)).count()
    }

    #[test]
    fn the_papers_preset_has_the_papers_sizes() {
        let paper = Curriculum::new(Preset::Paper, true, 1.0, 0);
        let sizes = Version::value_variants().iter().map(|&version| paper.size(version, 1.0));
        assert!(sizes.eq([500_000, 657_720, 60_000, 60_000]));
        let dropped =
            |sites| count(&paper, Version::V5, |noise| noise.sandhi == Sandhi::Drop(sites));
        assert_eq!([1, 2, 3].map(dropped), [32_425, 6_608, 967]);
    }

    #[test]
    fn scale_shrinks_every_kind_of_pair_alike() {
        let small = Curriculum::new(Preset::Paper, true, 0.01, 0);
        assert_eq!(small.size(Version::V4, 1.0), 600);
        assert_eq!(count(&small, Version::V4, |noise| noise.sandhi == Sandhi::Drop(1)), 300);
    }

    #[test]
    fn the_default_replays_more_agreement_than_the_paper() {
        let [paper, default] = [Preset::Paper, Preset::Default].map(|preset| {
            let curriculum = Curriculum::new(preset, true, 0.1, 0);
            count(&curriculum, Version::V5, |noise| noise == MINED || noise == TEMPLATE)
        });
        assert!(default > 4 * paper, "{default} against {paper}");
    }
}
