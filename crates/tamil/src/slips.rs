//! The ways in which a word gets misspelt.
//!
//! Training makes these slips, the speller undoes them, and explanations name them.

use std::slice;

use crate::letters::{
    CONSONANTS, KURIL_NEDIL, Letter, PULLI, VALLINAM, VOWELS, is_consonant, letters,
};

/// Letters that sound alike, and so are confused in writing.
const MAYANGOLI: [&[char]; 3] = [&['ல', 'ள', 'ழ'], &['ர', 'ற'], &['ந', 'ன', 'ண']];

/// Signs that are confused in speech, or differ by one stroke.
const NEAR_SIGNS: [[char; 2]; 6] =
    [['ி', 'ு'], ['ு', '்'], ['ெ', 'ொ'], ['ே', 'ோ'], ['ெ', 'ை'], ['ி', 'ை']];

/// On these Grantha consonants, the signs for உ and ஊ look like those for இ and ஈ.
const GRANTHA: [char; 4] = ['ஜ', 'ஷ', 'ஸ', 'ஹ'];
const GRANTHA_SIGNS: [[char; 2]; 2] = [['ி', 'ு'], ['ீ', 'ூ']];

/// Consonants side by side: the rows of Tamil99, then keys that phonetic keyboards share.
const KEY_ROWS: [&[char]; 6] = [
    &['ள', 'ற', 'ன', 'ட', 'ண', 'ச', 'ஞ'],
    &['க', 'ப', 'ம', 'த', 'ந', 'ய'],
    &['வ', 'ங', 'ல', 'ர'],
    &['த', 'ட'],
    &['ழ', 'ஜ'],
    &['ள', 'ன'],
];

/// What happened to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    /// மழை → மலை, and வரவில்லை → வரவிள்ளை
    SoundAlike,
    /// காலம் → கலம்
    VowelLength,
    /// கண்கள் → கணகள்
    MissingPulli,
    /// கடல் → கட்ல்
    ExtraPulli,
    /// தூத்துக்குடி → தூத்துகுடி
    Undoubled,
    /// அதற்கு → அதற்க்கு
    Doubled,
    /// ஜூன் → ஜீன்
    LookAlike,
    /// அடுக்கு → அடிக்கு
    NearSign,
    /// அனுமதி → அனுமத
    MissingSign,
    /// உத்தரவு → உத்திரவு
    ExtraSign,
    /// கலைகளை → கலைககளை
    Repeated,
    /// இருந்ததை → இருந்தை
    Unrepeated,
    /// அப்படி → அபப்டி
    Transposed,
    /// கடிதம் → கடிநம்
    NeighbourKey,
    /// கடிதம் → கடேதம்
    WrongSign,
    /// சிகிச்சை → சிசிச்சை
    WrongConsonant,
    /// இந்தியா → இந்தியயா
    ExtraLetter,
    /// முதலமைச்சர் → முதமைச்சர்
    MissingLetter,
}

impl Slip {
    /// Every slip, from the most particular to the most general.
    pub const ALL: [Self; 18] = [
        Self::SoundAlike,
        Self::VowelLength,
        Self::MissingPulli,
        Self::ExtraPulli,
        Self::Undoubled,
        Self::Doubled,
        Self::LookAlike,
        Self::NearSign,
        Self::MissingSign,
        Self::ExtraSign,
        Self::Repeated,
        Self::Unrepeated,
        Self::Transposed,
        Self::NeighbourKey,
        Self::WrongSign,
        Self::WrongConsonant,
        Self::ExtraLetter,
        Self::MissingLetter,
    ];

    /// The slip that turns `right` into `wrong`, if one does.
    pub fn between(right: &str, wrong: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slip| {
            let mut found = false;
            slip.variants(right, |variant| found |= variant == wrong);
            found
        })
    }

    /// The slip that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        const OPPOSITES: [[Slip; 2]; 5] = [
            [Slip::MissingPulli, Slip::ExtraPulli],
            [Slip::Undoubled, Slip::Doubled],
            [Slip::MissingSign, Slip::ExtraSign],
            [Slip::Repeated, Slip::Unrepeated],
            [Slip::MissingLetter, Slip::ExtraLetter],
        ];
        partners(&OPPOSITES, self).next().unwrap_or(self)
    }

    /// Shows `visit` each word that this slip can make of `word`.
    pub fn variants(self, word: &str, visit: impl FnMut(&str)) {
        self.variants_with(word, |_, _| true, visit);
    }

    /// The same, but only for changes that `may_follow`: it is asked about the word's untouched
    /// start and the vowel or consonant that would come next, once for all the signs on that.
    pub fn variants_with(
        self,
        word: &str,
        mut may_follow: impl FnMut(&str, char) -> bool,
        mut visit: impl FnMut(&str),
    ) {
        let letters: Vec<Letter> = letters(word).collect();
        let mut variant = String::with_capacity(word.len() + 6);
        let mut start = 0;
        for at in 0..=letters.len() {
            let mut asked = None;
            self.splices(&letters, at, &mut |removed, inserted| {
                if let Some(&Letter { base, .. }) = inserted.first() {
                    asked.take_if(|&mut (other, _)| other != base);
                    if !asked.get_or_insert_with(|| (base, may_follow(&word[..start], base))).1 {
                        return;
                    }
                }
                let end =
                    start + letters[at..at + removed].iter().map(|l| l.len_utf8()).sum::<usize>();
                variant.truncate(start);
                for letter in inserted {
                    variant.push(letter.base);
                    variant.extend(letter.sign);
                }
                variant.push_str(&word[end..]);
                if !variant.is_empty() && variant != word {
                    visit(&variant);
                }
            });
            variant.truncate(start);
            let passed = start + letters.get(at).map_or(0, |letter| letter.len_utf8());
            variant.push_str(&word[start..passed]);
            start = passed;
        }
    }

    /// Tells `splice` each way of making this slip at letter `at`: how many letters go, and which come.
    fn splices(self, word: &[Letter], at: usize, splice: &mut impl FnMut(usize, &[Letter])) {
        if self == Self::ExtraLetter {
            for base in CONSONANTS {
                signs()
                    .chain([None, Some(PULLI)])
                    .for_each(|sign| splice(0, &[Letter { base, sign }]));
            }
        }
        let Some(&letter) = word.get(at) else { return };
        let (previous, next) = (word[..at].last().copied(), word.get(at + 1).copied());
        let Letter { base, sign } = letter;
        let geminate = next.filter(|next| letter.is_mey() && next.base == base);
        let mut replace = |base, sign| splice(1, &[Letter { base, sign }]);
        match self {
            Self::VowelLength => (letter.vowel().into_iter())
                .flat_map(|vowel| partners(&KURIL_NEDIL, vowel))
                .for_each(|vowel| splice(1, &[letter.with_vowel(vowel)])),
            Self::Transposed => next.into_iter().for_each(|next| splice(2, &[next, letter])),
            Self::MissingLetter => splice(1, &[]),
            _ if !is_consonant(base) => {}
            Self::SoundAlike => {
                for &base in MAYANGOLI.into_iter().filter(|group| group.contains(&base)).flatten() {
                    splice(1, &[Letter { base, sign }]);
                    if let Some(second) = geminate {
                        splice(2, &[Letter::mey(base), Letter { base, ..second }]);
                    }
                }
            }
            Self::Undoubled if geminate.is_some() => splice(1, &[]),
            Self::Doubled
                if previous.is_some_and(|p| p != Letter::mey(base)) && !letter.is_mey() =>
            {
                splice(0, &[Letter::mey(base)]);
            }
            Self::Repeated if !letter.is_mey() => splice(0, &[Letter { base, sign: None }]),
            Self::Unrepeated
                if sign.is_none() && next.is_some_and(|n| n.base == base && !n.is_mey()) =>
            {
                splice(1, &[]);
            }
            Self::MissingPulli if letter.is_mey() => replace(base, None),
            Self::ExtraPulli if sign.is_none() => replace(base, Some(PULLI)),
            Self::MissingSign if sign.is_some() && !letter.is_mey() => replace(base, None),
            Self::ExtraSign if sign.is_none() => signs().for_each(|sign| replace(base, sign)),
            Self::WrongSign if sign.is_some() => {
                signs().chain([Some(PULLI)]).for_each(|sign| replace(base, sign));
            }
            Self::NearSign => paired(&NEAR_SIGNS, sign).for_each(|sign| replace(base, sign)),
            Self::LookAlike if GRANTHA.contains(&base) => {
                paired(&GRANTHA_SIGNS, sign).for_each(|sign| replace(base, sign));
            }
            Self::NeighbourKey => neighbours(base).for_each(|base| replace(base, sign)),
            // Writing ச for ஸ is a choice of style, so Grantha is left out.
            Self::WrongConsonant if CONSONANTS.contains(&base) => {
                for base in CONSONANTS {
                    replace(base, sign);
                }
            }
            _ => {}
        }
    }

    /// Whether the slip that made `wrong` of `right` doubled a hard consonant, or failed to.
    pub fn is_inner_sandhi(self, right: &str, wrong: &str) -> bool {
        let hard = |word| letters(word).filter(|letter| VALLINAM.contains(&letter.base)).count();
        matches!(self, Self::Doubled | Self::Undoubled) && hard(right) != hard(wrong)
    }
}

/// Every vowel sign.
fn signs() -> impl Iterator<Item = Option<char>> {
    VOWELS.iter().filter_map(|&(_, sign)| sign).map(Some)
}

/// The signs that `pairs` sets beside `sign`.
fn paired(pairs: &[[char; 2]], sign: Option<char>) -> impl Iterator<Item = Option<char>> {
    sign.into_iter().flat_map(|sign| partners(pairs, sign)).map(Some)
}

/// The consonants whose keys are beside that of `base`.
fn neighbours(base: char) -> impl Iterator<Item = char> {
    let pairs = KEY_ROWS.iter().flat_map(|row| row.array_windows());
    pairs.flat_map(move |pair| partners(slice::from_ref(pair), base))
}

/// Whatever `pairs` sets beside `item`.
fn partners<T: Copy + PartialEq>(pairs: &[[T; 2]], item: T) -> impl Iterator<Item = T> {
    pairs
        .iter()
        .filter(move |pair| pair.contains(&item))
        .map(move |&[a, b]| if a == item { b } else { a })
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLES: [(Slip, &str, &str); 19] = [
        (Slip::SoundAlike, "மழை", "மலை"),
        (Slip::SoundAlike, "நல்ல", "நள்ள"),
        (Slip::VowelLength, "ஓடு", "ஒடு"),
        (Slip::MissingPulli, "கண்கள்", "கணகள்"),
        (Slip::ExtraPulli, "கடல்", "கட்ல்"),
        (Slip::Undoubled, "கடைத்தெரு", "கடைதெரு"),
        (Slip::Doubled, "இதற்கு", "இதற்க்கு"),
        (Slip::LookAlike, "ஜூலை", "ஜீலை"),
        (Slip::NearSign, "அடுப்பு", "அடிப்பு"),
        (Slip::MissingSign, "கடிதம்", "கடதம்"),
        (Slip::ExtraSign, "மரம்", "மரிம்"),
        (Slip::Repeated, "இலைகள்", "இலைககள்"),
        (Slip::Unrepeated, "வந்ததை", "வந்தை"),
        (Slip::Transposed, "இப்படி", "இபப்டி"),
        (Slip::NeighbourKey, "கடிதம்", "கடிநம்"),
        (Slip::WrongSign, "கடிதம்", "கடேதம்"),
        (Slip::WrongConsonant, "கடிதம்", "கவிதம்"),
        (Slip::ExtraLetter, "கடிதம்", "கடிதவம்"),
        (Slip::MissingLetter, "தலைவர்கள்", "தலைர்கள்"),
    ];

    #[test]
    fn a_misspelling_is_named_by_its_most_particular_slip() {
        for (slip, right, wrong) in EXAMPLES {
            assert_eq!(Slip::between(right, wrong), Some(slip), "{right} → {wrong}");
        }
    }

    #[test]
    fn every_slip_is_undone_by_its_inverse() {
        for (slip, right, wrong) in EXAMPLES {
            let mut undone = false;
            slip.inverse().variants(wrong, |variant| undone |= variant == right);
            assert!(undone, "{wrong} → {right}");
        }
    }

    #[test]
    fn another_word_is_no_slip() {
        assert_eq!(Slip::between("மரம்", "செடி"), None);
    }
}
