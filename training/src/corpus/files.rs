//! Finds a corpus's files, and opens them whatever their compression.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;
use semmai_documents::is_supported;
use walkdir::{DirEntry, WalkDir};

use super::Error;

const COMPRESSED: [&str; 3] = ["bz2", "gz", "xz"];

/// What is read from a folder besides documents. It may also hold tables, pictures and programs.
const TEXT: [&str; 2] = ["", "xml"];

pub(super) struct File {
    pub path: PathBuf,
    pub bytes: u64,
}

/// The files named in `paths` and the text files under the folders named there, in a fixed order.
pub(super) fn find(paths: &[PathBuf]) -> Result<Vec<File>, Error> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for root in paths {
        let unreadable = |error: walkdir::Error| Error::Read {
            path: error.path().unwrap_or(root).to_owned(),
            cause: (error.into_io_error())
                .unwrap_or_else(|| io::Error::other("it links to a folder above it")),
        };
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(unreadable)?;
            if !entry.file_type().is_dir() && (entry.depth() == 0 || is_text(entry.path())) {
                let bytes = entry.metadata().map_err(unreadable)?.len();
                files.push(File { path: entry.into_path(), bytes });
            }
        }
    }
    Ok(files)
}

fn extension(path: &Path) -> String {
    path.extension().and_then(OsStr::to_str).unwrap_or_default().to_ascii_lowercase()
}

fn is_text(path: &Path) -> bool {
    match extension(path).as_str() {
        outer if COMPRESSED.contains(&outer) => is_text(&path.with_extension("")),
        // A dump that comes in parts has names like tawiki.xml-p1p9999.bz2.
        only => TEXT.contains(&only) || only.starts_with("xml-") || is_supported(path),
    }
}

/// Opens a file as UTF-8, decompressing `.gz`, `.bz2` and `.xz` and heeding a byte-order mark.
pub fn open(path: &Path) -> io::Result<impl BufRead + Send + use<>> {
    open_watched(path, &ProgressBar::hidden())
}

pub(super) fn open_watched(
    path: &Path,
    progress: &ProgressBar,
) -> io::Result<impl BufRead + Send + use<>> {
    let file = BufReader::with_capacity(1 << 16, progress.wrap_read(fs::File::open(path)?));
    let bytes: Box<dyn Read + Send> = match extension(path).as_str() {
        "bz2" => Box::new(bzip2::bufread::MultiBzDecoder::new(file)),
        "gz" => Box::new(flate2::bufread::MultiGzDecoder::new(file)),
        "xz" => Box::new(liblzma::bufread::XzDecoder::new_multi_decoder(file)),
        _ => Box::new(file),
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    Ok(BufReader::with_capacity(1 << 16, text))
}
