//! Streams a file as passages: short documents whole, and long ones in parts.

use std::io::{self, BufRead, Read};
use std::iter;
use std::path::Path;

use indicatif::ProgressBar;
use quick_xml::Reader;
use quick_xml::events::Event;
use semmai_documents::{Document, Format, is_unsupported, mask};

use super::{Error, files, wikitext};

/// About 3,000 words: a Tamil word and its space average 25 bytes.
const PASSAGE_BYTES: usize = 75_000;

/// Paragraphs as they were written, one a line.
pub(super) struct RawPassage {
    /// The number of the document that they come from, within its file.
    pub parent: usize,
    pub text: String,
}

type Stream<'a, T> = Box<dyn Iterator<Item = Result<T, Error>> + Send + 'a>;

/// The passages of a document, a text file or a Wikipedia dump. They end at the first error.
pub(super) fn read<'a>(
    path: &'a Path,
    progress: &ProgressBar,
) -> Result<Stream<'a, RawPassage>, Error> {
    let mut lines = lines(path, progress)?;
    let (mut parent, mut failed) = (0, false);
    Ok(Box::new(iter::from_fn(move || {
        let mut passage = RawPassage { parent, text: String::new() };
        while !failed && passage.text.len() < PASSAGE_BYTES {
            match lines.next() {
                Some(Ok(line)) if line.trim().is_empty() => {
                    parent += 1;
                    return Some(Ok(passage));
                }
                Some(Ok(line)) => passage.text.extend([&line, "\n"]),
                Some(Err(error)) => {
                    failed = true;
                    return Some(Err(error));
                }
                None => break,
            }
        }
        (!passage.text.is_empty()).then_some(Ok(passage))
    })))
}

fn lines<'a>(path: &'a Path, progress: &ProgressBar) -> Result<Stream<'a, String>, Error> {
    // Plain text is streamed, since a corpus may be far larger than any document.
    if is_unsupported(path) || Format::of(path).is_some_and(|format| format != Format::Text) {
        let document = Document::read(path)?;
        progress.inc(document.bytes().len() as u64);
        let prose = mask(document.text(), document.skips()).into_owned();
        return Ok(text_lines(path, io::Cursor::new(prose)));
    }
    let unreadable = |cause| Error::reading(path, cause);
    let mut file = files::open_watched(path, progress).map_err(unreadable)?;
    let mut head = Vec::new();
    file.by_ref().take(200).read_to_end(&mut head).map_err(unreadable)?;
    let is_dump = head.starts_with(b"<") && String::from_utf8_lossy(&head).contains("<mediawiki");
    let file = io::Cursor::new(head).chain(file);
    Ok(if is_dump { dump_lines(path, file) } else { text_lines(path, file) })
}

fn text_lines<'a>(path: &'a Path, file: impl BufRead + Send + 'a) -> Stream<'a, String> {
    Box::new(file.split(b'\n').zip(1..).map(|(bytes, line)| {
        let bytes = bytes.map_err(|cause| Error::reading(path, cause))?;
        String::from_utf8(bytes).map_err(|_| Error::Encoding { path: path.to_owned(), line })
    }))
}

/// A dump laid out as a text file is: each article's paragraphs, and then a blank line.
fn dump_lines<'a>(path: &'a Path, file: impl BufRead + Send + 'a) -> Stream<'a, String> {
    let mut dump = Dump { reader: Reader::from_reader(file), buffer: Vec::new(), pages: 0 };
    let articles = iter::from_fn(move || {
        let article = dump.next_article().map_err(|cause| Error::Dump {
            path: path.to_owned(),
            pages: dump.pages,
            cause: cause.to_string(),
        });
        article.transpose()
    });
    Box::new(articles.fuse().flat_map(|article| match article {
        Ok(markup) => {
            wikitext::paragraphs(&markup).into_iter().chain([String::new()]).map(Ok).collect()
        }
        Err(error) => vec![Err(error)],
    }))
}

struct Dump<R> {
    reader: Reader<R>,
    buffer: Vec<u8>,
    pages: usize,
}

impl<R: BufRead> Dump<R> {
    /// The markup of the next page that is an article, and not a talk page, template or redirect.
    fn next_article(&mut self) -> quick_xml::Result<Option<String>> {
        let (mut is_article, mut markup) = (true, String::new());
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer)? {
                Event::Start(tag) if tag.name().as_ref() == "ns" => {
                    is_article &= self.content()? == "0";
                }
                Event::Start(tag) if tag.name().as_ref() == "text" => markup = self.content()?,
                Event::Empty(tag) if tag.name().as_ref() == "redirect" => is_article = false,
                Event::End(tag) if tag.name().as_ref() == "page" => {
                    self.pages += 1;
                    if is_article {
                        return Ok(Some(markup));
                    }
                    (is_article, markup) = (true, String::new());
                }
                Event::End(tag) if tag.name().as_ref() == "mediawiki" => return Ok(None),
                Event::Eof => return Err(cut_short()),
                _ => {}
            }
        }
    }

    /// The text of the element that has just been opened.
    fn content(&mut self) -> quick_xml::Result<String> {
        let mut escaped = String::new();
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer)? {
                Event::Text(text) => escaped.push_str(&text),
                Event::GeneralRef(name) => escaped.extend(["&", &name, ";"]),
                Event::End(_) => return Ok(quick_xml::escape::unescape(&escaped)?.into_owned()),
                Event::Eof => return Err(cut_short()),
                _ => {}
            }
        }
    }
}

fn cut_short() -> quick_xml::Error {
    io::Error::other("it ends before </mediawiki>").into()
}
