//! `semmai convert`

use crate::documents::{holding, in_libreoffice};
use crate::sandbox::{Sandbox, utf16};

const BAMINI: &str = "ehd; gs;spf;Fr; nrd;Nwd;.\r\n";

#[test]
fn old_text_converts_from_its_bytes_or_from_those_saved_as_unicode() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.pipe("jkpo;", "convert - --from bamini").text(), "தமிழ்");
    assert_eq!(sandbox.pipe(b"\xEEI\x9B\r\n", "convert - --from tam").text(), "தமிழ்\r\n");
    assert_eq!(sandbox.pipe("îI›", "convert - --from TAM").text(), "தமிழ்");
    assert_eq!(sandbox.pipe(utf16("Hi îñ¤ö¢"), "convert - --from tab").stdout, utf16("Hi தமிழ்"));
}

/// The GNU C library has a converter of its own.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn every_letter_that_iconv_writes_in_tscii_is_read_back() {
    use semmai_tamil::letters::{CONSONANTS, PULLI, VOWELS};

    let consonants = CONSONANTS.map(String::from).into_iter();
    let consonants = consonants.chain(["ஜ", "ஷ", "ஸ", "ஹ", "க்ஷ"].map(String::from));
    let signs = VOWELS.map(|(_, sign)| sign).into_iter().chain([Some(PULLI)]);
    let mut letters: Vec<String> = consonants
        .flat_map(|base| signs.clone().map(move |sign| base.chars().chain(sign).collect()))
        .collect();
    letters.extend(VOWELS.map(|(vowel, _)| vowel.to_string()));
    letters.push("ஃ ஸ்ரீ ௦௧௨௩௪௫௬௭௮௯௰௱௲ ‘’“”© Abc, 123.".into());

    let (sandbox, text) = (Sandbox::new(), letters.join(" "));
    sandbox.write("unicode.txt", &text);
    let mut iconv = std::process::Command::new("iconv");
    let written = iconv.args(["-f", "UTF-8", "-t", "TSCII"]).arg(sandbox.path("unicode.txt"));
    sandbox.write("tscii.txt", written.output().unwrap().stdout);
    assert_eq!(sandbox.run("convert tscii.txt --from tscii").text(), text);
}

#[test]
fn libreoffice_opens_a_converted_document_and_its_english_is_still_english() {
    let sandbox = holding(&["bamini.docx", "bamini.odt"]);
    assert_eq!(sandbox.run("convert bamini.docx --from bamini -o a.docx").text(), "");
    assert_eq!(sandbox.run("convert bamini.odt --from bamini -o b.odt").text(), "");
    for seen in in_libreoffice(&sandbox, &["a.docx", "b.odt"]) {
        assert!(seen.contains("அதை கொண்டு வா, Bring it; அவர் வந்தார்."), "{seen}");
    }
}

#[test]
fn the_wrong_font_is_told_the_right_one() {
    let sandbox = holding(&["bamini.docx", "libreoffice.odt"]);
    sandbox.run("convert bamini.docx --from tab").fails_naming(&["--from bamini"]);
    sandbox.run("convert libreoffice.odt --from tab").fails_naming(&["no text in a TAB font"]);
    assert!(sandbox.pipe(BAMINI, "convert - --from tam").stderr.contains("try --from bamini"));
}

#[test]
fn text_in_an_old_font_is_not_passed_as_correct() {
    let sandbox = holding(&["bamini.odt"]);
    sandbox.write("old.txt", BAMINI);
    for command in ["check bamini.odt", "check old.txt", "fix old.txt --in-place"] {
        sandbox.run(command).fails_naming(&["semmai convert --from bamini"]);
    }
    let mixed = sandbox.pipe(format!("நீ வா.\n{BAMINI}"), "check -");
    assert!(mixed.code == 1 && mixed.stderr.contains("was not checked"), "{mixed:?}");
}
