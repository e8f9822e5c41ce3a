//! `check` and `fix` on Markdown, Word and OpenDocument files.

use std::fs;
use std::process::Command;

use semmai_documents::{Comment, Document, Edit, Part};
use semmai_tamil::Span;

use crate::sandbox::{RIGHT, Sandbox, WRONG, repository};

const ESSAYS: [&str; 3] = ["libreoffice.docx", "libreoffice.odt", "python-docx.docx"];

/// A sandbox with copies of these fixtures.
pub fn holding(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in names {
        let fixture = repository().join("tests/fixtures/documents").join(name);
        sandbox.write(name, fs::read(fixture).unwrap());
    }
    sandbox
}

/// Each of these files as LibreOffice sees it: its own flat XML, less the tags.
pub fn in_libreoffice(sandbox: &Sandbox, names: &[&str]) -> Vec<String> {
    let profile = sandbox.path("profile").to_string_lossy().replace('\\', "/");
    let mut soffice = Command::new("soffice");
    soffice.arg(format!("-env:UserInstallation=file:///{}", profile.trim_start_matches('/')));
    soffice.args(["--headless", "--convert-to", "fodt"]).args(names).current_dir(sandbox.path(""));
    assert!(soffice.output().expect("these tests need LibreOffice Writer").status.success());
    let seen = |name: &&str| {
        let flat = fs::read_to_string(sandbox.path(name).with_extension("fodt")).unwrap();
        let marked = flat.replace("<draw:image", "🖼<").replace("<text:insertion", "➕<");
        marked.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect()
    };
    names.iter().map(seen).collect()
}

fn text(sandbox: &Sandbox, name: &str) -> String {
    Document::read(&sandbox.path(name)).unwrap().text().into()
}

#[test]
fn libreoffice_opens_a_fixed_file_and_sees_it_corrected_everywhere() {
    let sandbox = holding(&ESSAYS);
    let fixed = ["a.docx", "b.odt", "c.docx", "tracked.docx"];
    for (essay, out) in ESSAYS.iter().zip(fixed) {
        assert_eq!(sandbox.run(&format!("fix {essay} -o {out}")).text(), "");
    }
    assert_eq!(
        sandbox.run("fix python-docx.docx --track --author Kavya -o tracked.docx").text(),
        ""
    );
    let seen = in_libreoffice(&sandbox, &fixed);
    for (seen, has_box) in seen.iter().zip([true, true, false]) {
        for place in ["குறிப்பு", "கடை", "மேலே"].into_iter().chain(has_box.then_some("பெட்டி"))
        {
            assert!(seen.contains(&format!("{place}: {RIGHT}")), "{place}: {seen}");
        }
        assert!(!seen.contains(WRONG) && seen.contains('🖼'), "{seen}");
    }
    assert!(seen[..2].iter().all(|seen| seen.contains("சரிபார்") && seen.contains("பழைய")));
    assert_eq!([seen[3].matches('➕').count(), seen[3].matches("Kavya").count()], [4, 8]);
}

#[test]
fn libreoffice_shows_a_comment_on_each_part_of_a_document() {
    let (sandbox, names) = (holding(&ESSAYS), ["a.docx", "b.docx", "c.docx"]);
    let mut counts = Vec::new();
    for (essay, name) in ESSAYS.iter().zip(names) {
        let document = Document::read(&sandbox.path(essay)).unwrap();
        let comment = |part: &Part| Comment { span: part.span, text: "நன்று".into() };
        let comments: Vec<Comment> = document.parts().iter().map(comment).collect();
        sandbox.write(name, document.commented(&comments, "Teacher").unwrap());
        counts.push(comments.len());
    }
    let seen = in_libreoffice(&sandbox, &names);
    assert_eq!(seen.iter().map(|seen| seen.matches("நன்று").count()).collect::<Vec<_>>(), counts);
}

/// The documents crate shows that these edits leave every other part byte for byte the same.
#[test]
fn a_fixed_file_is_the_original_with_only_its_corrections_made() {
    let sandbox = holding(&ESSAYS);
    for essay in ESSAYS {
        let original = Document::read(&sandbox.path(essay)).unwrap();
        let edit = |(at, _)| Edit { span: Span::new(at, at + WRONG.len()), text: RIGHT.into() };
        let edits: Vec<Edit> = original.text().match_indices(WRONG).map(edit).collect();
        assert_eq!(sandbox.run(&format!("fix {essay} --in-place")).text(), "");
        assert!(sandbox.read(essay) == original.edited(&edits).unwrap(), "{essay}");
    }
}

#[test]
fn offsets_count_in_the_extracted_text_and_skipped_text_is_not_checked() {
    let sandbox = holding(&["python-docx.docx"]);
    let text: Vec<char> = text(&sandbox, "python-docx.docx").chars().collect();
    let findings = sandbox.run("check python-docx.docx --format json").json();
    let lines: Vec<_> = findings.iter().map(|finding| finding["line"].as_u64().unwrap()).collect();
    assert_eq!(lines, [2, 5, 6, 7]);
    for finding in findings {
        let [start, end] = ["start", "end"].map(|name| finding[name].as_u64().unwrap() as usize);
        assert_eq!(text[start..end].iter().collect::<String>(), "அதை");
    }
}

#[test]
fn a_document_goes_whole_to_a_pipe_and_as_text_to_a_text_file() {
    let sandbox = holding(&["libreoffice.odt"]);
    sandbox.write("piped.odt", sandbox.run("fix libreoffice.odt").stdout);
    assert_eq!(sandbox.run("fix libreoffice.odt -o fixed.txt").text(), "");
    assert_eq!(text(&sandbox, "fixed.txt"), text(&sandbox, "piped.odt") + "\n");
    assert!(text(&sandbox, "fixed.txt").contains(RIGHT));
}

#[test]
fn a_file_is_never_written_under_the_name_of_another_format() {
    let sandbox = holding(&ESSAYS);
    sandbox.run("fix libreoffice.odt -o out.docx").fails_naming(&["out.docx", ".odt"]);
    sandbox.run("fix libreoffice.docx -o out.pdf").fails_naming(&["out.pdf", ".docx"]);
    sandbox.run("fix libreoffice.odt --track -o out.odt").fails_naming(&["--track needs a .docx"]);
    sandbox.run("fix libreoffice.docx --track -o out.txt").fails_naming(&["-o OUT.docx"]);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), ESSAYS.len());
}

#[test]
fn in_markdown_only_the_prose_is_fixed() {
    let markdown = |word: &str| {
        format!(
            "---\r\ntitle: {WRONG}\r\n---\r\n# **{word}** கொண்டு வா.\r\n\r\n\
            [{word}](a.md \"{WRONG}\") கொண்டு வா. `{WRONG}`\r\n\r\n```\r\n{WRONG}\r\n```\r\n\r\n\
            | அதை | கொண்டு வா |\r\n|---|---|\r\n"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("notes.md", markdown("அதை"));
    assert_eq!(sandbox.run("fix notes.md").text(), markdown("அதைக்"));
}

#[test]
fn in_a_folder_each_bad_file_is_named_and_the_rest_are_checked() {
    let sandbox = holding(&["encrypted.docx", "encrypted.odt", "python-docx.docx"]);
    let whole = sandbox.read("python-docx.docx");
    sandbox.write("cut.docx", &whole[..whole.len() / 2]);
    sandbox.write("misnamed.odt", whole);
    sandbox.write("old.doc", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
    sandbox.write("paper.pdf", "%PDF-1.7");
    sandbox.write("~$python-docx.docx", "Word's lock");
    let outcome = sandbox.run("check . --format json");
    outcome.fails_naming(&[
        "cut.docx is cut short",
        "encrypted.docx is encrypted",
        "encrypted.odt is encrypted",
        "misnamed.odt is really a .docx",
        "old.doc is an old Word file",
        "paper.pdf is a PDF",
    ]);
    assert_eq!([outcome.stderr.lines().count(), outcome.json().len()], [6, 4]);
}
