use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use semmai_checker::engine::{self, Device};
use semmai_checker::{Checker, Manifest};
use semmai_library::Library;
use semmai_progress::{PLAN, WORK};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Model, Shelf, ShelfError, bundled_model};

type Files = Vec<(String, Vec<u8>)>;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn shelf(&self) -> Shelf {
        Shelf::in_home(self.0.path())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// What importing `bytes` is refused with. The shelf is then still empty.
    fn refusal_of(&self, bytes: &[u8]) -> String {
        fs::write(self.path("gift.semmai"), bytes).unwrap();
        let error = self.shelf().import(&self.path("gift.semmai")).unwrap_err();
        assert_eq!(fs::read_dir(self.shelf().folder()).unwrap().count(), 0);
        assert!(matches!(error, ShelfError::Refused { .. }), "{error}");
        error.to_string()
    }
}

fn bundled_files() -> Files {
    let paths = fs::read_dir(bundled_model()).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    paths.map(|path| (name(&path), fs::read(path).unwrap())).collect()
}

/// The bundled model, with the first `old` in one of its files changed.
fn edited(name: &str, old: &str, new: &str) -> Files {
    let mut files = bundled_files();
    let (_, bytes) = files.iter_mut().find(|(own, _)| own == name).unwrap();
    let at = bytes.windows(old.len()).position(|it| it == old.as_bytes()).unwrap();
    bytes.splice(at..at + old.len(), new.bytes());
    files
}

fn zipped(files: &Files, link: Option<&str>) -> Vec<u8> {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    link.inspect(|name| zip.add_symlink(name, "../notes.txt", stored).unwrap());
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_model_is_exported_imported_renamed_and_deleted() {
    let (home, library) = (Home::new(), Library::in_memory().await.unwrap());
    let (shelf, parcel) = (home.shelf(), home.path("gift.semmai"));
    Shelf::export(&bundled_model(), &parcel).unwrap();
    let folder = PathBuf::from(shelf.import(&parcel).unwrap().folder);
    assert!(fs::read_to_string(folder.join("NOTICE.txt")).unwrap().contains("contains words"));

    assert!(matches!(shelf.rename(&folder, " "), Err(ShelfError::Name)));
    shelf.rename(&folder, "../யாழ் நடை").unwrap();
    assert_eq!(shelf.models()[1].name, "../யாழ் நடை");

    // It quotes the user's sentences.
    fs::write(folder.join("comparison.json"), "{}").unwrap();
    Shelf::export(&folder, &parcel).unwrap();
    let mut zip = ZipArchive::new(File::open(&parcel).unwrap()).unwrap();
    assert!(zip.by_name("comparison.json").is_err());

    library.set_model(folder.to_str()).await.unwrap();
    shelf.delete(&folder, &library).await.unwrap();
    assert_eq!((shelf.models().len(), library.settings().await.unwrap().model), (1, None));
    let bundled = shelf.delete(&bundled_model(), &library).await;
    assert!(matches!(bundled, Err(ShelfError::NotOnShelf(_))));
}

#[test]
fn a_model_that_is_damaged_newer_or_points_outside_is_refused_as_a_file_and_as_a_folder() {
    engine::start(|_, _| {}).unwrap();
    for (files, reason) in [
        (edited("tokenizer.json", "1.0", "1.1"), "tokenizer.json is damaged"),
        (edited("manifest.json", "\"format\": 1", "\"format\": 99"), "newer Semmai"),
        (edited("manifest.json", "lexicon.bin", "../notes.txt"), "outside"),
        (edited("graphs.json", "encoder.int8.onnx", "C:notes.txt"), "outside"),
        (edited("graphs.json", "model.safetensors", "/notes.txt"), "outside"),
        (edited("decoder.f16.onnx", "model.safetensors", "../../../note.txt"), "outside"),
        (edited("speller.onnx", "speller.safetensors", "../../../secret.txt"), "outside"),
    ] {
        let home = Home::new();
        let refusal = home.refusal_of(&zipped(&files, None));
        assert!(refusal.contains(reason), "{refusal}");

        files.iter().try_for_each(|(name, bytes)| fs::write(home.path(name), bytes)).unwrap();
        let error = Checker::load(home.0.path(), Device::Cpu).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_file_that_is_no_sound_parcel_is_refused() {
    let one = |name: &str| vec![(name.to_owned(), b"Some text".to_vec())];
    let whole = zipped(&one("notes.txt"), None);
    let mut flipped = whole.clone();
    flipped[whole.windows(4).position(|it| it == b"Some").unwrap()] ^= 1;
    // The size that the directory of the zip declares.
    let mut huge = whole.clone();
    let size = whole.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&4_200_000_000_u32.to_le_bytes());

    for (bytes, reason) in [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (flipped, "damaged"),
        (huge, "larger than any model"),
        (zipped(&one("../notes.txt"), None), "outside"),
        (zipped(&Files::new(), Some("lexicon.bin")), "outside"),
        (whole, "holds no Semmai model"),
    ] {
        let refusal = Home::new().refusal_of(&bytes);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_with_a_link_among_its_files_is_neither_loaded_nor_exported() {
    let home = Home::new();
    bundled_files().iter().try_for_each(|(name, bytes)| fs::write(home.path(name), bytes)).unwrap();
    fs::remove_file(home.path("lexicon.bin")).unwrap();
    std::os::unix::fs::symlink(bundled_model().join("lexicon.bin"), home.path("lexicon.bin"))
        .unwrap();

    let error = Checker::load(home.0.path(), Device::Cpu).err().unwrap().to_string();
    assert!(error.contains("lexicon.bin") && error.contains("link"), "{error}");
    assert!(Shelf::export(home.0.path(), &home.path("gift.semmai")).is_err());
}

#[test]
fn a_model_is_listed_when_its_manifest_arrives_and_until_it_goes() {
    let home = TempDir::new().unwrap();
    let shelf = Shelf::in_home(home.path());
    let (sender, lists) = mpsc::channel();
    let names =
        |models: &[Model]| models.iter().map(|model| model.name.clone()).collect::<Vec<_>>();
    let _watch = shelf.watch(move |models| sender.send(names(models)).unwrap()).unwrap();
    let next_list = || lists.recv_timeout(Duration::from_mins(1)).unwrap();

    let folder = shelf.folder().join("mine");
    fs::create_dir(&folder).unwrap();
    assert_eq!(names(&shelf.models()), ["mbart-small"]);
    Manifest::read(&bundled_model()).unwrap().write(&folder).unwrap();
    assert_eq!(next_list(), ["mbart-small", "mine"]);
    fs::remove_dir_all(folder).unwrap();
    assert_eq!(next_list(), ["mbart-small"]);
}

#[test]
fn a_model_that_a_run_is_still_making_is_not_listed() {
    let home = Home::new();
    let folder = home.shelf().folder().join("mine");
    fs::create_dir_all(folder.join(WORK)).unwrap();
    fs::write(folder.join(PLAN), "{}").unwrap();
    Manifest::read(&bundled_model()).unwrap().write(&folder).unwrap();
    assert_eq!(home.shelf().models().len(), 1);
    fs::remove_dir(folder.join(WORK)).unwrap();
    assert_eq!(home.shelf().models().len(), 2);
}
