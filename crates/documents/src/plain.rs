//! The bytes of a text file.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A text, and how it was stored.
pub type Decoded = (String, Coding);

/// How a text file's characters are stored.
#[derive(Clone, Copy, Debug)]
pub enum Coding {
    /// UTF-8 with nothing before it.
    Unmarked,
    /// What the byte-order mark names.
    Marked(&'static Encoding),
    /// A byte a character, as old Tamil fonts have it. Windows-1252 gives every byte a character.
    EightBit,
}

impl Coding {
    /// The text of a file of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn decode(bytes: &[u8]) -> Option<Decoded> {
        let (mark, start) = Encoding::for_bom(bytes).unzip();
        let text = mark
            .unwrap_or(UTF_8)
            .decode_without_bom_handling_and_without_replacement(&bytes[start.unwrap_or(0)..])?;
        Some((text.into_owned(), mark.map_or(Self::Unmarked, Self::Marked)))
    }

    /// The text of a file that has a byte a character.
    pub fn decode_eight_bit(bytes: &[u8]) -> Option<Decoded> {
        let is_text = Encoding::for_bom(bytes).is_none() && !bytes.contains(&0);
        is_text.then(|| (WINDOWS_1252.decode_without_bom_handling(bytes).0.into(), Self::EightBit))
    }

    /// The text of a file in an old font, which has its bytes or those saved as Unicode.
    pub fn decode_old(bytes: &[u8]) -> Option<Decoded> {
        // A word or two of old bytes can pass for UTF-8, of these characters: TSCII's வா is "š".
        let is_chance = |c: char| matches!(c, '¡'..='£' | 'á'..='ã' | '\u{100}'..='\u{7FF}');
        let is_meant =
            |text: &str| text.is_ascii() || text.contains(|c: char| !c.is_ascii() && !is_chance(c));
        let unicode = Self::decode(bytes)
            .filter(|(text, coding)| matches!(coding, Self::Marked(_)) || is_meant(text));
        unicode.or_else(|| Self::decode_eight_bit(bytes))
    }

    /// The file for `text`. What eight bits cannot hold becomes UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Unmarked => text.into(),
            Self::Marked(mark) if mark == UTF_16LE => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Marked(mark) if mark == UTF_16BE => marked().flat_map(u16::to_be_bytes).collect(),
            Self::Marked(_) => format!("\u{feff}{text}").into(),
            Self::EightBit => match WINDOWS_1252.encode(text) {
                (bytes, _, false) => bytes.into(),
                _ => text.into(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_as_the_same_text_and_is_written_back_unchanged() {
        let files: [&[u8]; 4] = [
            b"\xe0\xae\x85\r\n",
            b"\xef\xbb\xbf\xe0\xae\x85\r\n",
            b"\xff\xfe\x85\x0b\r\0\n\0",
            b"\xfe\xff\x0b\x85\0\r\0\n",
        ];
        for bytes in files {
            let (text, coding) = Coding::decode(bytes).unwrap();
            assert_eq!(text, "அ\r\n");
            assert_eq!(coding.encode(&text), bytes);
        }
    }

    #[test]
    fn old_bytes_that_pass_for_utf8_are_read_as_bytes() {
        assert_eq!(Coding::decode_old(b"\xC5\xA1\xC3\xA2").unwrap().0, "Å¡Ã¢");
        assert_eq!(Coding::decode_old("Å¡Ã¢".as_bytes()).unwrap().0, "Å¡Ã¢");
    }

    #[test]
    fn every_byte_of_an_eight_bit_file_comes_back() {
        let bytes: Vec<u8> = (1..=255).collect();
        let (text, coding) = Coding::decode_eight_bit(&bytes).unwrap();
        assert_eq!(coding.encode(&text), bytes);
    }
}
