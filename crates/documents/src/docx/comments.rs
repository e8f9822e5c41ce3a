//! Notes in the margin of a Word file.

use semmai_tamil::Span;

use super::relationships::{self, Relationships};
use super::runs::text;
use super::writer::Writer;
use super::{file, namespace};
use crate::package::{Entry, Package, pack};
use crate::rich::Rich;
use crate::rich::content::Kind;
use crate::rich::pieces::Anchor;
use crate::rich::printer::{Dialect, Mode};
use crate::xml::{Splices, WORD, storable};
use crate::{Comment, Place, Refusal};

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STRICT_KINDS: &str = "http://purl.oclc.org/ooxml/officeDocument/relationships";
const TYPES: &str = "http://schemas.openxmlformats.org/package/2006/content-types";
const TYPES_FILE: &str = "[Content_Types].xml";

/// A new Word file with a paragraph for each line of `text`, and `comments`.
pub fn commented_text(text: &str, comments: &[Comment], author: &str) -> Result<Vec<u8>, Refusal> {
    // Each offset moves back by the line ends and control characters that are lost before it.
    let mut losses = vec![(0, 0)];
    for (at, found) in text.match_indices(|c: char| c < ' ' || matches!(c, '\u{FFFE}' | '\u{FFFF}'))
    {
        if storable(found).is_empty() || text[at..].starts_with("\r\n") {
            losses.push((at + 1, losses[losses.len() - 1].1 + found.len()));
        }
    }
    let moved =
        |offset: usize| offset - losses[losses.partition_point(|&(at, _)| at <= offset) - 1].1;
    let moved = |Comment { span, text }: &Comment| Comment {
        span: Span::new(moved(span.start), moved(span.end)),
        text: text.clone(),
    };
    let bytes = from_text(&storable(text))?;
    commented(&Rich::read(&bytes)?, &bytes, &comments.iter().map(moved).collect::<Vec<_>>(), author)
}

fn from_text(lines: &str) -> Result<Vec<u8>, Refusal> {
    let main = "word/document.xml";
    let body = paragraphs(lines);
    let document = format!(r#"<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>"#);
    let types = format!(
        r#"<Types xmlns="{TYPES}"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{}</Types>"#,
        content_type(main, "document.main")
    );
    let list =
        relationships::list(&relationships::relationship(&format!("{KINDS}/officeDocument"), main));
    pack(&[
        (TYPES_FILE.into(), file(&types)),
        ("_rels/.rels".into(), list),
        (main.into(), file(&document)),
    ])
}

/// The file that `rich` was read from, with `comments` after any that it has.
pub fn commented(
    rich: &Rich,
    bytes: &[u8],
    comments: &[Comment],
    author: &str,
) -> Result<Vec<u8>, Refusal> {
    if comments.is_empty() {
        return Ok(bytes.into());
    }
    let mut package = Package::open(bytes)?;
    let related = Relationships::of(&mut package, &rich.sources[0].name)?;
    let old = related.targets("comments").first().map(|name| package.source(name)).transpose()?;
    let mut writer = Writer::new(rich, Mode::Direct, author);
    if let Some(old) = &old {
        writer.reserve_numbers(&old.xml);
    }

    let mut comments: Vec<Comment> = comments.iter().map(|one| placed(rich, one)).collect();
    comments.sort_by_key(|comment| comment.span.start);
    let (mut list, mut marks) = (String::new(), Vec::new());
    for comment in &comments {
        let (id, words) = (writer.number(), paragraphs(&storable(&comment.text)));
        list.extend(["<w:comment", &id, &writer.signature, ">", &words, "</w:comment>"]);
        let end = format!("<w:commentRangeEnd{id}/><w:r><w:commentReference{id}/></w:r>");
        marks.push([format!("<w:commentRangeStart{id}/>"), end]);
    }
    let spans: Vec<_> = comments.iter().map(|comment| comment.span).collect();
    let mut entries = rich.rewrite(&mut writer, Mode::Direct, &spans, |pieces, at| {
        for (Anchor { index, holder }, mark) in pieces.around(spans[at]).into_iter().zip(&marks[at])
        {
            // The marks stand between runs.
            let holder = Some(pieces.xml.node(holder))
                .filter(|run| run.name() == "r")
                .map_or(holder, |run| run.parent().id);
            pieces.insert(Anchor { index, holder }, Kind::Thing, mark);
        }
    })?;

    match old {
        Some(old) => {
            let mut splices = Splices::new(&old.xml);
            splices.append(old.xml.root(), &list);
            writer.finish(&mut splices);
            entries.push(old.rewritten(&splices.finish()));
        }
        None => entries.extend(new_list(rich, &mut package, &related, &list)?),
    }
    package.with(entries)
}

/// `comment` within one part of the body. Any other quotes its words at the start of the body.
///
/// Word allows no comment in a header, and LibreOffice cannot open a file with one in a note.
fn placed(rich: &Rich, Comment { span, text }: &Comment) -> Comment {
    let parts = &rich.content.parts;
    let part = parts[parts.partition_point(|part| part.span.end < span.start)];
    let span = Span::new(span.start, span.end.min(part.span.end));
    match part.place {
        Place::Body | Place::Cell => Comment { span, text: text.clone() },
        Place::TextBox | Place::Footnote | Place::Header | Place::Footer => {
            let quoted = &rich.content.text[span.range()];
            Comment { span: Span::new(0, 0), text: format!("“{quoted}”\n{text}") }
        }
    }
}

/// A file for the first comments, and the two lists that have to name it.
fn new_list(
    rich: &Rich,
    package: &mut Package,
    related: &Relationships,
    list: &str,
) -> Result<[Entry; 3], Refusal> {
    let (word, name) =
        (namespace(rich.sources[0].xml.root()), format!("{}comments.xml", related.folder));
    let kinds = if word == WORD { KINDS } else { STRICT_KINDS };
    let types = package.source(TYPES_FILE)?;
    let mut splices = Splices::new(&types.xml);
    if !types.xml.source.contains(&format!("/{name}")) {
        splices.append(types.xml.root(), &content_type(&name, "comments"));
    }
    Ok([
        types.rewritten(&splices.finish()),
        related.with(&format!("{kinds}/comments"), "comments.xml"),
        (name, file(&format!(r#"<w:comments xmlns:w="{word}">{list}</w:comments>"#))),
    ])
}

fn content_type(name: &str, kind: &str) -> String {
    format!(
        r#"<Override xmlns="{TYPES}" PartName="/{name}" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>"#
    )
}

fn paragraphs(lines: &str) -> String {
    let start = r#"<w:p><w:r><w:rPr><w:lang w:bidi="ta-IN"/></w:rPr>"#;
    lines.split('\n').map(|line| [start, &text("w:t", line), "</w:r></w:p>"].concat()).collect()
}
