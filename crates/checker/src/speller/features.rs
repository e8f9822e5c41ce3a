//! What the speller's network is told about a candidate. Training calls this same code.

use semmai_tamil::letters::{Letter, PULLI, ends_in_vallinam, is_vowel, letters};
use semmai_tamil::morphology::analyse;
use semmai_tamil::sandhi::{self, Class};
use semmai_tamil::{Counts, script};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::candidates::{Candidate, candidates};
use super::lexicon::{Key, Lexicon, codes, tail};
use super::plausibility::Plausibility;
use crate::Sentence;
use crate::calibration::{flag, magnitude};

const OWN: usize = 10;
const IN_CONTEXT: usize = 6;
const AT_SITE: usize = 9;
/// How many numbers describe a candidate.
pub const MEASURES: usize = 2 * (OWN + IN_CONTEXT) + AT_SITE + 10;
/// How many hashed traits it has, and how many values they share.
pub const TRAITS: usize = 6;
/// The rows of the table that traits are looked up in.
pub const TRAIT_VALUES: usize = 4096;

/// A candidate as the network sees it.
#[derive(Clone, Debug)]
pub struct Features {
    /// Counts and scores, of the candidate and of the word as written.
    pub measures: [f32; MEASURES],
    /// The kind of slip, its letters and the words' endings.
    pub traits: [u32; TRAITS],
}

/// A word and what may have been meant by it, with all that does not depend on its sentence.
pub struct Shortlist {
    /// The word as written comes first.
    entries: Vec<Entry>,
}

struct Entry {
    candidate: Candidate,
    own: [f32; OWN],
    at_site: [f32; AT_SITE],
}

impl Shortlist {
    /// The shortlist for `word`, unless it could be nothing else.
    pub fn of(word: &str, lexicon: &Lexicon) -> Option<Self> {
        let others = Some(candidates(word, lexicon)).filter(|others| !others.is_empty())?;
        let all =
            [Candidate { word: word.to_owned(), slips: Vec::new() }].into_iter().chain(others);
        let entry = |candidate: Candidate| Entry {
            own: own_measures(&candidate.word, lexicon),
            at_site: at_inner_site(word, &candidate.word, lexicon),
            candidate,
        };
        Some(Self { entries: all.map(entry).collect() })
    }

    /// The spellings, starting with the one that was written.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.candidate.word)
    }

    /// Each spelling's features, for the word at `at` in `sentence`.
    pub fn features(&self, sentence: &Sentence, at: usize, lexicon: &Lexicon) -> Vec<Features> {
        let text = |at: usize| sentence.items.get(at).map_or("", |item| &item.text);
        let (before, after) = (text(at.wrapping_sub(1)), text(at + 1));
        let Entry { candidate: written, own: written_measures, .. } = &self.entries[0];
        let written_in_context = in_context(before, &written.word, after, lexicon);
        let setting = [
            magnitude(lexicon.count(before)) / 4.0,
            magnitude(lexicon.count(after)) / 4.0,
            flag(sentence.word(at.wrapping_sub(1)).is_some()),
            flag(sentence.word(at + 1).is_some()),
            flag(sentence.items[at].consonant.is_some()),
            magnitude(self.entries.len() as u32),
        ];

        let features = |Entry { candidate, own, at_site }: &Entry| {
            let change = Change::between(&written.word, &candidate.word);
            let shape =
                [candidate == written, change.starts, change.ends, candidate.slips.len() > 1];
            let in_context = in_context(before, &candidate.word, after, lexicon);
            let gains = own.iter().zip(written_measures).map(|(new, old)| new - old);
            let mut all = (gains.chain(in_context).chain(*written_measures))
                .chain(written_in_context)
                .chain(*at_site)
                .chain(setting)
                .chain(shape.map(flag));
            Features {
                measures: std::array::from_fn(|_| all.next().unwrap_or_default()),
                traits: traits(candidate, &written.word, &change),
            }
        };
        self.entries.iter().map(features).collect()
    }
}

/// How good a word is by itself. Two words are as good as the worse.
fn own_measures(spelling: &str, lexicon: &Lexicon) -> [f32; OWN] {
    let measures = |word: &str| {
        let (seen, listed) = (lexicon.get(Key::Word(word)), lexicon.get(Key::Listed(word)));
        let plausibility = Plausibility::of(word, lexicon);
        let (root, suffixes) = best_root(word, lexicon);
        let vowel_inside = word.chars().skip(1).any(is_vowel);
        [
            magnitude(seen) / 2.0,
            magnitude(listed) / 2.0,
            flag(seen + listed > 0),
            plausibility.total() / 8.0,
            plausibility.weakest() / 4.0,
            magnitude(root) / 3.0,
            f32::from(suffixes) / 2.0,
            letters(word).count() as f32 / 4.0,
            flag(script::is_possible(word) && !vowel_inside),
            flag(looks_foreign(word)),
        ]
    };
    let worse = |a: [f32; OWN], b: [f32; OWN]| std::array::from_fn(|at| a[at].min(b[at]));
    spelling.split(' ').map(measures).reduce(worse).unwrap_or_default()
}

/// Whether `word` has letters, or a beginning or an end, that no native word has.
pub fn looks_foreign(word: &str) -> bool {
    let opens_with_mey = letters(word).next().is_some_and(Letter::is_mey);
    let closing_meys = word.chars().rev().step_by(2).take_while(|&c| c == PULLI).count();
    opens_with_mey
        || closing_meys > 1
        || ends_in_vallinam(word)
        || word.starts_with(['ட', 'ர', 'ல', 'ற'])
        || word.contains(['ஜ', 'ஷ', 'ஸ', 'ஹ', 'ஃ'])
}

/// How well the lexicon bears out some root of `word`, and under how many suffixes.
pub fn best_root(word: &str, lexicon: &Lexicon) -> (u32, u8) {
    // A short root turns up inside any word by chance.
    let found = analyse(word).into_iter().filter(|found| found.headword().chars().count() > 2);
    let attested = found.map(|found| (found.attestation(lexicon), found.suffixes));
    attested.filter(|&(count, _)| count > 0).max().unwrap_or_default()
}

/// How well attested `word` is as the first part of a compound, where மரம் is மர.
pub fn as_first_part(word: &str, counts: &impl Counts) -> u32 {
    let count = counts.count(word).max(counts.count(&format!("{word}ம்")));
    if word.chars().count() > 1 { count } else { 0 }
}

/// Where two spellings differ by a sandhi consonant: how good the parts are as words, and how far
/// writers' habits and the grammar are on the side of the `meant` one.
fn at_inner_site(written: &str, meant: &str, lexicon: &Lexicon) -> [f32; AT_SITE] {
    let Some((first, second)) = sandhi::inner_site(written, meant) else { return [0.0; AT_SITE] };
    let side = if meant.len() > written.len() { 1.0 } else { -1.0 };
    let [word, ending, next, both] = lexicon.habits(first, second).map(|odds| side * odds / 3.0);
    let class = Class::of(first, lexicon);
    let grammar = [class.always_doubles(), matches!(class, Class::Unwanted | Class::Never)];
    let [doubles, stays] = grammar.map(|holds| side * flag(holds));
    let [first, second] =
        [as_first_part(first, lexicon), lexicon.count(second)].map(|count| magnitude(count) / 3.0);
    [first, second, first.min(second), word, ending, next, both, doubles, stays]
}

fn in_context(before: &str, spelling: &str, after: &str, lexicon: &Lexicon) -> [f32; IN_CONTEXT] {
    let (first, last) = spelling.split_once(' ').unwrap_or((spelling, spelling));
    let right = if first == spelling { (last, after) } else { (first, last) };
    let keys = [(before, first), right]
        .map(|(a, b)| [Key::Pair(a, b), Key::Stems(a, b), Key::Junction(a, b)]);
    std::array::from_fn(|at| magnitude(lexicon.get(keys.as_flattened()[at])) / 2.0)
}

/// Where two spellings first differ.
struct Change {
    /// The last shared character, then the next two of each spelling.
    codes: [u8; 5],
    starts: bool,
    ends: bool,
}

impl Change {
    fn between(written: &str, meant: &str) -> Self {
        let (old, new): (Vec<u8>, Vec<u8>) = (codes(written).collect(), codes(meant).collect());
        let shared = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let at = |codes: &[u8], at: usize| codes.get(at).copied().unwrap_or_default();
        let [old_1, old_2, new_1, new_2] =
            [at(&old, shared), at(&old, shared + 1), at(&new, shared), at(&new, shared + 1)];
        Self {
            codes: [old[shared - 1], old_1, new_1, old_2, new_2],
            starts: shared <= 2,
            ends: tail(written, 2) != tail(meant, 2),
        }
    }
}

fn traits(candidate: &Candidate, written: &str, change: &Change) -> [u32; TRAITS] {
    let slips: Vec<u8> = candidate.slips.iter().map(|&slip| slip as u8).collect();
    let values: [&[u8]; TRAITS] = [
        &slips,
        &change.codes[1..3],
        &change.codes[..3],
        &change.codes[1..],
        tail(written, 3).as_bytes(),
        tail(&candidate.word, 3).as_bytes(),
    ];
    std::array::from_fn(|at| {
        (xxh3_64_with_seed(values[at], at as u64) % TRAIT_VALUES as u64) as u32
    })
}
