//! A class as one file: a zip of `class.json` and each essay.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use semmai_documents::SIZE_LIMIT;
use semmai_library::classes::{Contents, Essay};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::Error;
use crate::intake::base_name;

/// The extension of an exported class.
pub const ARCHIVE_EXTENSION: &str = "semmai-class";

const FORMAT: u64 = 1;
const INDEX: &str = "class.json";
/// The most that one class may unpack to.
const MOST_BYTES: u64 = 32 * SIZE_LIMIT;

pub fn write(path: &Path, mut contents: Contents) -> Result<(), Error> {
    // This computer's paths mean nothing on another, and may name its user.
    for assignment in &mut contents.class.assignments {
        assignment.folder = None;
    }
    for Essay { work, .. } in &mut contents.essays {
        work.source = base_name(&work.source);
    }
    let pack = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(INDEX, SimpleFileOptions::default())?;
        zip.write_all(json!({ "format": FORMAT, "contents": contents }).to_string().as_bytes())?;
        for essay in &contents.essays {
            zip.start_file(entry(essay), SimpleFileOptions::default())?;
            zip.write_all(&essay.work.bytes)?;
        }
        io::Result::Ok(zip.finish()?.into_inner())
    };
    Ok(semmai_documents::write(path, &pack().map_err(|cause| Error::writing(path, cause))?)?)
}

pub fn read(path: &Path) -> Result<Contents, Error> {
    let file = File::open(path).map_err(|cause| Error::reading(path, cause))?;
    let damaged = || Error::NotAClass(path.into());
    let mut zip = ZipArchive::new(file).map_err(|_| damaged())?;
    let mut left = MOST_BYTES;
    let mut unpack = |name: &str| {
        let (mut bytes, most) = (Vec::new(), left.min(SIZE_LIMIT));
        let size = zip.by_name(name).ok()?.take(most + 1).read_to_end(&mut bytes).ok()? as u64;
        left = left.saturating_sub(size);
        (size <= most).then_some(bytes)
    };

    let index = unpack(INDEX).and_then(|json| serde_json::from_slice::<Value>(&json).ok());
    let index = index.ok_or_else(damaged)?;
    if index["format"].as_u64() > Some(FORMAT) {
        return Err(Error::Newer(path.into()));
    }
    let contents = serde::Deserialize::deserialize(&index["contents"]).ok();
    let mut contents = contents.filter(Contents::is_whole).ok_or_else(damaged)?;
    for essay in &mut contents.essays {
        essay.work.bytes = unpack(&entry(essay)).ok_or_else(damaged)?;
    }
    Ok(contents)
}

fn entry(essay: &Essay) -> String {
    format!("essays/{}", essay.id)
}
