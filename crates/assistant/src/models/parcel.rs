//! A model as one file: a zip of what the checker needs, and of none of the user's sentences.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use semmai_checker::engine::{self, Device};
use semmai_checker::{Checker, Error, Manifest};
use tempfile::{NamedTempFile, TempDir};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Model, NAME, Shelf, ShelfError, keeping};

/// A whole mBART-50 takes 2.5 GB, in a dozen files.
const MOST_BYTES: u64 = 4_000_000_000;
const MOST_FILES: usize = 64;

const NOTICE: (&str, &str) = (
    "NOTICE.txt",
    "This is a model for Semmai, the Tamil writing assistant. Import it in the app, or unzip it \
     and name its folder with --model.\n\n\
     It contains words from the text that it learnt from, such as names, though none of that \
     text's sentences. Share it only with people who may know them.\n",
);

impl Shelf {
    /// How the name of an exported model ends.
    pub const EXTENSION: &str = "semmai";

    /// Writes the model in `folder` as the one file `to`.
    pub fn export(folder: &Path, to: &Path) -> Result<(), ShelfError> {
        let manifest = Manifest::read(folder)?;
        let names = manifest.contents(folder)?;
        let name = Model::new(folder, &manifest).name;

        let pack = || {
            let mut file = NamedTempFile::new_in(to.parent().unwrap_or(to))?;
            let mut zip = ZipWriter::new(&mut file);
            // Weights and hashes hardly compress.
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            for (name, text) in [NOTICE, (NAME, &name)] {
                zip.start_file(name, stored)?;
                zip.write_all(text.as_bytes())?;
            }
            for name in &names {
                zip.start_file(name, stored)?;
                io::copy(&mut File::open(folder.join(name))?, &mut zip)?;
            }
            zip.finish()?.as_file().sync_all()?;
            io::Result::Ok(file.persist(to).map(drop)?)
        };
        pack().map_err(ShelfError::at(to))
    }

    /// Puts an exported model on the shelf, once it has loaded and checked a sentence.
    pub fn import(&self, from: &Path) -> Result<Model, ShelfError> {
        fs::create_dir_all(&self.0).map_err(ShelfError::at(&self.0))?;
        // Its name begins with a dot, so the shelf does not show it.
        let staging = TempDir::new_in(&self.0).map_err(ShelfError::at(&self.0))?;
        let folder = staging.path().join("model");
        fs::create_dir(&folder).map_err(ShelfError::at(&folder))?;
        unpack(from, &folder)?;

        engine::start(|_, _| {}).map_err(Error::from)?;
        let tried = Checker::load(&folder, Device::Cpu).and_then(|it| it.check("அதை கொண்டு வா."));
        tried.map_err(|error| match error {
            Error::NotAModel(_) => refused(from, "it holds no Semmai model"),
            Error::Newer { .. } => refused(from, "a newer Semmai made it; update Semmai to use it"),
            other => {
                let staged = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
                refused(from, other.to_string().replace(&staged, ""))
            }
        })?;
        self.take_in(&folder, &keeping::name_in(&folder).unwrap_or_else(|| "Imported".to_owned()))
    }
}

fn refused(path: &Path, reason: impl Into<String>) -> ShelfError {
    ShelfError::Refused { path: path.to_owned(), reason: reason.into() }
}

fn unpack(from: &Path, folder: &Path) -> Result<(), ShelfError> {
    let damaged = || refused(from, "it is damaged, or is not a model; copy or export it again");
    let file = File::open(from).map_err(ShelfError::at(from))?;
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| damaged())?;
    if zip.len() > MOST_FILES || zip.decompressed_size().is_none_or(|it| it > MOST_BYTES.into()) {
        let limit = format!("{} GB in {MOST_FILES} files", MOST_BYTES / 1_000_000_000);
        return Err(refused(
            from,
            format!("it is larger than any model, which is at most {limit}"),
        ));
    }
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| damaged())?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if !Manifest::is_plain_name(&name) || entry.is_symlink() {
            return Err(refused(
                from,
                format!("its entry {name} points outside the model's folder"),
            ));
        }
        // A byte more than was declared, so that the checksum at the end is reached.
        let (path, size) = (folder.join(name), entry.size());
        let mut file = File::create(&path).map_err(ShelfError::at(&path))?;
        match io::copy(&mut entry.take(size + 1), &mut file) {
            Ok(copied) if copied == size => {}
            Err(cause) if cause.raw_os_error().is_some() => {
                return Err(ShelfError::at(&path)(cause));
            }
            _ => return Err(damaged()),
        }
    }
    Ok(())
}
