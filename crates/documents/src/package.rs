//! The zip archive that a .docx or .odt file is.

use std::io::{Cursor, Read, Write};

use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::plain::Coding;
use crate::rich::printer::is_paragraph;
use crate::xml::{Id, Splices, Xml};
use crate::{Format, Refusal, UNPACKED_LIMIT};

/// A file in the archive: its name and its bytes.
pub type Entry = (String, Vec<u8>);

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How much more may be unpacked. Images are never unpacked.
    allowance: u64,
}

/// An XML file of the archive.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub xml: Xml,
    coding: Coding,
}

impl Source {
    /// The same file with `paragraph` in `body` if that has none, so that there is somewhere to type.
    pub fn with_paragraph(mut self, body: Id, paragraph: &str) -> Result<Self, Refusal> {
        let body = self.xml.node(body);
        if !body.descendants().any(is_paragraph) {
            let mut splices = Splices::new(&self.xml);
            match body.child("sectPr").map(|last| last.outer().start) {
                Some(at) => splices.replace(at..at, paragraph),
                None => splices.append(body, paragraph),
            }
            self.xml = Xml::parse(splices.finish())?;
        }
        Ok(self)
    }

    /// The entry that puts `source` in this file's place.
    pub fn rewritten(&self, source: &str) -> Entry {
        (self.name.clone(), self.coding.encode(source))
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::Encrypted,
            ZipError::InvalidArchive(_) => Self::damaged("its zip archive is incomplete"),
            _ => Self::damaged(error),
        }
    }
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        // Entries that share their bytes would each be copied in full.
        if archive.has_overlapping_entries()? {
            return Err(Refusal::Swollen);
        }
        Ok(Self { archive, allowance: UNPACKED_LIMIT })
    }

    /// The format that the contents are laid out for. It may still hold a spreadsheet.
    pub fn format(&self) -> Option<Format> {
        [("_rels/.rels", Format::Docx), ("META-INF/manifest.xml", Format::Odt)]
            .into_iter()
            .find_map(|(name, format)| self.has(name).then_some(format))
    }

    pub fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    pub fn source(&mut self, name: &str) -> Result<Source, Refusal> {
        if !self.has(name) {
            return Err(Refusal::damaged(format!("{} is missing", name.escape_debug())));
        }
        let file = self.archive.by_name(name)?;
        let size = file.size();
        self.allowance = self.allowance.checked_sub(size).ok_or(Refusal::Swollen)?;
        // An entry that is longer than it claims fails its checksum or its XML.
        let mut bytes = Vec::new();
        file.take(size + 1).read_to_end(&mut bytes).map_err(Refusal::damaged)?;
        let (text, coding) =
            Coding::decode(&bytes).ok_or_else(|| Refusal::damaged("its XML is not Unicode"))?;
        Ok(Source { name: name.into(), xml: Xml::parse(text)?, coding })
    }

    /// The archive with `entries` replaced or added. The others are copied without unpacking.
    pub fn with(mut self, mut entries: Vec<Entry>) -> Result<Vec<u8>, Refusal> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        writer.set_raw_comment(self.archive.comment().into())?;
        for index in 0..self.archive.len() {
            let is_this = |(name, _): &Entry| self.archive.index_for_name(name) == Some(index);
            match entries.iter().position(is_this) {
                Some(at) => add(&mut writer, &entries.remove(at))?,
                None => writer.raw_copy_file(self.archive.by_index_raw(index)?)?,
            }
        }
        finish(writer, &entries)
    }
}

/// A new archive.
pub fn pack(entries: &[Entry]) -> Result<Vec<u8>, Refusal> {
    finish(ZipWriter::new(Cursor::new(Vec::new())), entries)
}

fn finish(mut writer: ZipWriter<Cursor<Vec<u8>>>, entries: &[Entry]) -> Result<Vec<u8>, Refusal> {
    entries.iter().try_for_each(|entry| add(&mut writer, entry))?;
    Ok(writer.finish()?.into_inner())
}

fn add(writer: &mut ZipWriter<Cursor<Vec<u8>>>, (name, bytes): &Entry) -> ZipResult<()> {
    writer.start_file(name, SimpleFileOptions::default())?;
    Ok(writer.write_all(bytes)?)
}
