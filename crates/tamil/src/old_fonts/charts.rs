//! The shape that each old font draws for each byte.

use std::sync::LazyLock;

use super::OldFont;

/// A byte, and the shapes from that byte on.
type Row = (u8, &'static str);

const BAMINI: &[Row] = &[
    (b'#', "சூ கூ மூ ரூ"),
    (b'*', "ழூ ூ இ"),
    (b'/', "ஃ"),
    (b';', "் ஈ ஸ்ரீ ,"),
    (b'A', "யு டீ ஊ னு நு கு பு ர் ஐ து மு டு ஆ ே ழு ீ ஞ சு ளு வு ரு ஏ று ஓ லு ணு"),
    (b'[', "ஜ ஷ ஸ டூ ூ ஹ"),
    (b'a', "ய டி உ ன ந க ப ா ை த ம ட அ ெ ழ ி ங ச ள வ ர எ ற ஒ ல ண"),
    (b'{', "ு"),
    (b'}', "ூ"),
];

/// Version 1.7, and the இ that 1.6 had at 0xFE.
const TSCII: &[Row] = &[
    (0x80, "௦ ௧ ஸ்ரீ ஜ ஷ ஸ ஹ க்ஷ ஜ் ஷ் ஸ் ஹ் க்ஷ் ௨ ௩ ௪ ௫ ‘ ’ “ ” ௬ ௭ ௮ ௯ ஙு ஞு ஙூ ஞூ ௰ ௱ ௲"),
    (0xA1, "ா ி ீ ு ூ ெ ே ை © ௗ"),
    (0xAB, "அ ஆ இ ஈ உ ஊ எ ஏ ஐ ஒ ஓ ஔ ஃ"),
    (0xB8, "க ங ச ஞ ட ண த ந ப ம ய ர ல வ ழ ள ற ன டி டீ"),
    (0xCC, "கு சு டு ணு து நு பு மு யு ரு லு வு ழு ளு று னு"),
    (0xDC, "கூ சூ டூ ணூ தூ நூ பூ மூ யூ ரூ லூ வூ ழூ ளூ றூ னூ"),
    (0xEC, "க் ங் ச் ஞ் ட் ண் த் ந் ப் ம் ய் ர் ல் வ் ழ் ள் ற் ன் இ"),
];

const TAB: &[Row] = &[
    (0xA2, "் ா ி"),
    (0xA6, "ீ ு ூ © ெ ே ை"),
    (0xAE, "டி டீ கு ஙு சு ஞு டு ணு து"),
    (0xB8, "நு பு மு யு ரு லு வு ழு ளு று னு கூ ஙூ சூ ஞூ டூ ணூ தூ"),
    (0xCB, "நூ பூ மூ யூ ரூ"),
    (0xD2, "“ ” ‘ ’ லூ வூ ழூ ளூ றூ னூ"),
    (0xDC, "அ ஆ இ ஈ உ ஊ எ ஏ ஐ ஒ ஓ ஃ"),
    (0xE8, "க ங ச ஞ ட ண த ந ப ம ய ர ல வ ழ ள ற ன ஸ ஷ ஜ ஹ க்ஷ ஸ்ரீ"),
];

/// What TAM adds to TAB, mostly in place of the English letters.
const TAM: &[Row] = &[
    (b'A', "கி ஙி சி ஞி ணி தி நி பி மி யி ரி லி வி ழி ளி றி னி ஸி ஷி ஜி ஹி க்ஷி கீ ஙீ சீ ஞீ"),
    (b'a', "ணீ தீ நீ பீ மீ யீ ரீ லீ வீ ழீ ளீ றீ னீ ஸீ ஷீ ஜீ ஹீ க்ஷீ ௳ ௴ ௵ ஸ் ஷ் ஜ் ஹ் க்ஷ்"),
    (0x82, "க் ங் ச் ஞ் ட் ண் த் ந் ப் ம் ய்"),
    (0x96, "௹ ௸ ர் ல் வ் ழ் ள்"),
    (0x9F, "ற்"),
    (0xA1, "ன்"),
    (0xAD, "௺"),
    (0xD0, "௶ ௷"),
];

/// What Windows-1252 shows for the bytes from 0x80, where it differs from Latin-1.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

static CHARTS: LazyLock<[[Option<&str>; 256]; 4]> = LazyLock::new(|| {
    OldFont::ALL.map(|font| {
        let rows = match font {
            OldFont::Bamini => [BAMINI, &[]],
            OldFont::Tscii => [TSCII, &[]],
            OldFont::Tab => [TAB, &[]],
            OldFont::Tam => [TAB, TAM],
        };
        let mut chart = [None; 256];
        for (first, shapes) in rows.concat() {
            for (byte, shape) in (usize::from(first)..).zip(shapes.split(' ')) {
                chart[byte] = Some(shape);
            }
        }
        chart
    })
});

/// The byte that `c` was before Windows read it. Word files a symbol font under U+F000.
fn byte(c: char) -> Option<usize> {
    match c {
        '\0'..='ÿ' | '\u{F020}'..='\u{F0FF}' => Some(c as usize & 0xFF),
        _ => WINDOWS.chars().position(|shown| shown == c).map(|at| 0x80 + at),
    }
}

/// What `font` draws for `c`, if not `c` itself.
pub fn shape(font: OldFont, c: char) -> Option<&'static str> {
    CHARTS[font as usize][byte(c)?]
}
