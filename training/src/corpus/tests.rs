use std::fs;
use std::io::Write;

use tempfile::TempDir;

use super::*;

const RAIN: &str = "இன்று மழை பெய்தது.";
const RIVER: &str = "வைகை ஆறு மதுரையில் ஓடுகிறது.";

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn read(files: &[(&str, &[u8])]) -> Result<Corpus, Error> {
    Corpus::read(&[folder(files).path().to_owned()], Cleaning::Default, &ProgressBar::hidden())
}

fn texts(corpus: &Corpus) -> Vec<Vec<&str>> {
    let documents = corpus.documents.iter();
    documents.map(|document| document.sentences.iter().map(|s| &*s.text).collect()).collect()
}

/// One compressed stream for each of `parts`, as Wikipedia's multi-stream dumps are made.
fn compressed(extension: &str, parts: &[&str]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for part in parts {
        let mut encoder: Box<dyn Write> = match extension {
            "bz2" => Box::new(bzip2::write::BzEncoder::new(&mut bytes, bzip2::Compression::fast())),
            "gz" => {
                Box::new(flate2::write::GzEncoder::new(&mut bytes, flate2::Compression::fast()))
            }
            _ => Box::new(liblzma::write::XzEncoder::new(&mut bytes, 0).auto_finish()),
        };
        encoder.write_all(part.as_bytes()).unwrap();
    }
    bytes
}

fn dump() -> String {
    let page = |head: &str, text: &str| {
        format!(
            "<page><title>தலைப்பு</title>{head}<revision><text>{text}</text></revision></page>\n"
        )
    };
    let pages = [
        page("<ns>0</ns>", "'''வைகை''' ஆறு [[மதுரை]]யில் ஓடுகிறது.&lt;ref&gt;நூல்&lt;/ref&gt;"),
        page("<ns>1</ns>", "இது ஒரு பேச்சுப் பக்கம்."),
        page("<ns>0</ns><redirect title=\"வைகை\"/>", "#வழிமாற்று வேறு ஒரு பக்கம்"),
        page("<ns>0</ns>", &format!("{RAIN}\n\n== பின்னர் ==\nபிறகு வெயில் வந்தது.")),
    ];
    format!("<mediawiki xml:lang=\"ta\">\n{}</mediawiki>\n", pages.concat())
}

/// Different sentences, about 3,000 words to every 750 of them.
fn numbered(count: usize) -> String {
    let lines = (0..count).map(|n| format!("மாணவர்களுக்கு {n} புத்தகங்களை வழங்கினார்கள் ஆசிரியர்.\n"));
    lines.collect::<Vec<_>>().concat()
}

#[test]
fn a_blank_line_separates_documents_and_a_sentence_is_kept_once() {
    let text = format!("{RAIN} {RAIN}\r\n \r\n{RIVER}\r\n{RAIN}\n\n\n{RIVER}");
    let corpus = read(&[("a.txt", text.as_bytes())]).unwrap();
    assert_eq!(texts(&corpus), [[RAIN], [RIVER]]);
    assert_eq!(corpus.sources, [Source { name: "a.txt".into(), words: 7 }]);
}

#[test]
fn every_stream_of_a_compressed_file_is_read() {
    for extension in ["bz2", "gz", "xz"] {
        let bytes = compressed(extension, &[RAIN, "\n", RIVER]);
        let corpus = read(&[(&format!("a.txt.{extension}"), &bytes)]).unwrap();
        assert_eq!(texts(&corpus), [[RAIN, RIVER]], "{extension}");
    }
}

#[test]
fn utf16_is_read_as_notepad_saves_it() {
    let bytes: Vec<u8> =
        format!("\u{FEFF}{RAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(texts(&read(&[("a.TXT", &bytes)]).unwrap()), [[RAIN]]);
}

#[test]
fn tables_and_hidden_files_in_a_folder_are_not_text_to_learn_from() {
    let river = RIVER.as_bytes();
    let corpus = read(&[("a.txt", RAIN.as_bytes()), ("b.tsv", river), (".c.txt", river)]).unwrap();
    assert_eq!(texts(&corpus), [[RAIN]]);
}

#[test]
fn a_dump_gives_each_articles_prose_as_a_document() {
    let corpus = read(&[("tawiki.xml.bz2", &compressed("bz2", &[&dump()]))]).unwrap();
    assert_eq!(texts(&corpus), [vec![RIVER], vec![RAIN, "பிறகு வெயில் வந்தது."]]);
}

#[test]
fn a_dump_that_is_cut_anywhere_is_refused_by_name() {
    let plain = dump().into_bytes();
    let packed = compressed("bz2", &[&dump()]);
    for (name, whole) in [("tawiki.xml", plain), ("tawiki.xml.bz2", packed)] {
        for cut in (20..whole.len() - 2).step_by(17) {
            let message = read(&[(name, &whole[..cut])]).unwrap_err().to_string();
            assert!(message.contains(name) && message.contains("truncated"), "{message}");
        }
    }
}

#[test]
fn bad_input_is_named() {
    let message = |files: &[(&str, &[u8])]| read(files).unwrap_err().to_string();
    assert!(
        message(&[("old.txt", b"ok\n\xAB\xFF")])
            .contains("old.txt is not UTF-8 or UTF-16 text (line 2)")
    );
    assert!(message(&[("a.txt", b"Only English is here.")]).contains("no Tamil sentences"));
    let missing = Corpus::read(&["nowhere".into()], Cleaning::Default, &ProgressBar::hidden());
    assert!(missing.unwrap_err().to_string().starts_with("cannot read nowhere"));
}

#[test]
fn a_long_text_is_several_documents_in_order_split_70_20_10() {
    let text = numbered(3000);
    let corpus = read(&[("book.txt", text.as_bytes())]).unwrap();
    assert!(corpus.documents.len() >= 4);
    assert_eq!(texts(&corpus).concat(), text.lines().collect::<Vec<_>>());
    for (split, expected) in [(Split::Train, 2100), (Split::Validation, 600), (Split::Test, 300)] {
        assert!(corpus.sentences(split).count().abs_diff(expected) < 75, "{split:?}");
    }
}

#[test]
fn documents_are_marked_by_their_sandhi_habit() {
    let careless = numbered(50);
    let text = format!("{}\n{careless}", careless.replace("க்கு ", "க்குப் பல "));
    let text = text.replace("க்கு ", "க்கு பல ");
    let corpus = read(&[("a.txt", text.as_bytes())]).unwrap();
    let habits: Vec<bool> =
        corpus.documents.iter().map(|document| document.writes_sandhi).collect();
    assert_eq!(habits, [true, false]);
}
