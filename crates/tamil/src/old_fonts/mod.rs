//! Tamil from before Unicode: fonts that draw Tamil shapes in place of other characters.
//!
//! Such text is a row of shapes as the eye meets them, so கொ is stored as ெ, க and ா.

mod charts;
mod evidence;

use crate::letters::{PULLI, is_consonant, is_sign};
use crate::span::{Byte, Span};

/// Fonts with Bamini's layout, by how their names start.
const BAMINI_FAMILY: [&str; 6] =
    ["bamini", "baamini", "geethapria", "kalaham", "nctsunami", "tharmini"];

/// A way of storing Tamil from before Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldFont {
    /// The Tamil typewriter's layout, in place of the English letters.
    Bamini,
    /// The Tamil Script Code for Information Interchange, which leaves English as it is.
    Tscii,
    /// Tamil Nadu's bilingual standard of 1999, which leaves English as it is.
    Tab,
    /// Tamil Nadu's monolingual standard of 1999.
    Tam,
}

impl OldFont {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Bamini, Self::Tscii, Self::Tab, Self::Tam];

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bamini => "Bamini",
            Self::Tscii => "TSCII",
            Self::Tab => "TAB",
            Self::Tam => "TAM",
        }
    }

    /// The layout that a font's name announces: TAB-Anna, TSCu_Paranar, Bamini Plain.
    pub fn of_family(family: &str) -> Option<Self> {
        let lower = family.to_lowercase();
        let starts = |mark: &str| {
            let is_word = lower.split([' ', '-', '_']).next() == Some(&mark.to_lowercase());
            is_word || (family.starts_with(mark) && !lower.starts_with("tamil"))
        };
        match () {
            () if lower.contains("unicode") => None,
            () if BAMINI_FAMILY.iter().any(|name| lower.starts_with(name)) => Some(Self::Bamini),
            () if lower.starts_with("tsc") || family.contains("TSC") => Some(Self::Tscii),
            () if starts("TAB") => Some(Self::Tab),
            () => starts("TAM").then_some(Self::Tam),
        }
    }

    /// `text`, whose bytes were read as Windows-1252, in Unicode.
    ///
    /// ```
    /// assert_eq!(semmai_tamil::OldFont::Bamini.convert("jkpo;"), "தமிழ்");
    /// ```
    pub fn convert(self, text: &str) -> String {
        self.letters(text).map(|(_, letter)| letter).collect()
    }

    /// Each letter or other character of `text`: where it is stored, and its Unicode.
    pub fn letters(self, text: &str) -> impl Iterator<Item = (Span<Byte>, String)> {
        let mut shapes = Shapes { font: self, rest: text };
        std::iter::from_fn(move || {
            let start = text.len() - shapes.rest.len();
            let letter = shapes.letter()?;
            Some((Span::new(start, text.len() - shapes.rest.len()), letter))
        })
    }
}

#[derive(Clone, Copy)]
struct Shapes<'a> {
    font: OldFont,
    rest: &'a str,
}

impl<'a> Shapes<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let c = self.rest.chars().next()?;
        let (stored, rest) = self.rest.split_at(c.len_utf8());
        self.rest = rest;
        let shape = charts::shape(self.font, c).unwrap_or(stored);
        // Under a sign, ர is drawn as the kaal, and typists use that.
        let above = || charts::shape(self.font, rest.chars().next()?);
        Some(if shape == "ா" && matches!(above(), Some("்" | "ி" | "ீ")) {
            "ர"
        } else {
            shape
        })
    }

    fn next_if(&mut self, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
        let mut ahead = *self;
        let shape = ahead.next().filter(|shape| fits(shape))?;
        *self = ahead;
        Some(shape)
    }

    /// Takes the second half of ஔ or ௌ. Only TSCII can tell it from a ள that has no sign.
    fn takes_au(&mut self) -> bool {
        let mut ahead = *self;
        let is_au = match ahead.next() {
            Some("ள") if self.font != OldFont::Tscii => {
                !matches!(ahead.next(), Some("ா" | "ி" | "ீ" | "்"))
            }
            shape => shape == Some("ௗ"),
        };
        is_au && self.next().is_some()
    }

    fn letter(&mut self) -> Option<String> {
        let first = self.next()?;
        let is_bare = |shape: &str| shape.ends_with(is_consonant);
        if matches!(first, "ெ" | "ே" | "ை") {
            // glibc writes these signs after a Grantha letter, and ௌ with ே.
            let consonant = self.next_if(is_bare).unwrap_or_default();
            let sign = match first {
                "ெ" if self.next_if(|shape| shape == "ா").is_some() => "ொ",
                "ே" if self.next_if(|shape| shape == "ா").is_some() => "ோ",
                "ே" if self.next_if(|shape| shape == "ௗ").is_some() => "ௌ",
                "ெ" if self.takes_au() => "ௌ",
                _ => first,
            };
            return Some([consonant, sign].concat());
        }
        if first == "ஒ" && self.takes_au() {
            return Some("ஔ".into());
        }
        let mut letter = first.to_owned();
        if is_bare(first) {
            letter.extend(self.next_if(|shape| matches!(shape, "ா" | "ி" | "ீ" | "ு" | "ூ" | "்")));
        }
        // A tail makes ு long, and TSCII hangs both on a Grantha letter that has its pulli.
        let tail = match letter.chars().last().filter(|&last| is_sign(last)) {
            Some('ு') => self.next_if(|shape| matches!(shape, "ா" | "ூ")).map(|_| "ூ"),
            Some(PULLI) => self.next_if(|shape| matches!(shape, "ு" | "ூ")),
            _ => None,
        };
        if let Some(sign) = tail {
            letter.pop();
            letter += sign;
        }
        Some(letter)
    }
}

#[cfg(test)]
mod tests {
    use super::OldFont::{Bamini, Tab, Tam, Tscii};
    use super::*;

    #[test]
    fn one_sentence_reads_the_same_in_every_font() {
        for (font, stored) in [
            (Bamini, "jkpo; nkhop Nfhapiyg; G+f;fs; 12."),
            (Tscii, "¾Á¢ú ¦Á¡Æ¢ §¸¡Â¢¨Äô âì¸û 12."),
            (Tab, "îñ¤ö¢ ªñ£ö¤ «è£ò¤¬ôð¢ Ìè¢è÷¢ 12."),
            (Tam, "îI› ªñ£N «è£J¬ôŠ Ì‚èœ 12."),
        ] {
            assert_eq!(font.convert(stored), "தமிழ் மொழி கோயிலைப் பூக்கள் 12.");
        }
    }

    #[test]
    fn the_bilingual_fonts_leave_english_alone() {
        assert_eq!(Tscii.convert("Tamil, ¾Á¢ú"), "Tamil, தமிழ்");
        assert_eq!(Tab.convert("Tamil, îñ¤ö¢"), "Tamil, தமிழ்");
    }

    #[test]
    fn a_kaal_under_a_sign_is_ra() {
        assert_eq!(Bamini.convert("mth; nghpa Njh;T te;jhH"), "அவர் பெரிய தேர்வு வந்தார்");
    }

    #[test]
    fn a_la_with_no_sign_completes_au() {
        assert_eq!(Bamini.convert("nfsuk; xsit ntsp xsp nts;sk;"), "கௌரம் ஔவை வெளி ஒளி வெள்ளம்");
    }

    #[test]
    fn a_tail_makes_u_long() {
        assert_eq!(Bamini.convert("E}y; J}z; MSh; [_d;>"), "நூல் தூண் ஆளுர் ஜூன்,");
        assert_eq!(Bamini.convert("jpUts;Shh;"), "திருவள்ளூர்");
    }

    #[test]
    fn a_font_is_known_by_its_name() {
        let old = ["Bamini Plain", "TSCu_Paranar", "InaiMathiTSC", "TAB-Anna", "TAMu_Kalyani"];
        assert_eq!(old.map(OldFont::of_family), [Bamini, Tscii, Tscii, Tab, Tam].map(Some));
        let others = ["Tamil Sangam MN", "TAMIL", "Tabitha", "Deutsch Gothic", "Latha"];
        assert_eq!(others.map(OldFont::of_family), [None; 5]);
    }
}
