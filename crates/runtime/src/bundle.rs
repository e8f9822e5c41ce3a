//! A folder of native libraries, unpacked from wheels.

use std::{
    env::consts::DLL_EXTENSION,
    fs::File,
    io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::{Error, download, fill_once};

/// ONNX Runtime's terms, which stay with its library.
const NOTICES: [&str; 2] = ["LICENSE", "ThirdPartyNotices.txt"];

/// A Python package's archive, of which only the native libraries are used.
#[derive(Clone, Copy)]
pub(crate) struct Wheel<'a> {
    /// Its place on PyPI's file server, and on any mirror of that.
    pub path: &'a str,
    pub sha256: &'a str,
    pub bytes: u64,
}

/// Libraries that are installed together, or not at all.
pub(crate) struct Bundle<'a> {
    /// Names the folder, so it changes whenever a pin does.
    pub name: &'static str,
    /// The file to load.
    pub library: &'a str,
    /// Empty on a platform that has no build.
    pub wheels: &'a [Wheel<'a>],
}

impl Bundle<'_> {
    pub fn installed(&self, cache: &Path) -> Option<PathBuf> {
        Some(cache.join(self.name).join(self.library)).filter(|library| library.is_file())
    }

    pub fn bytes(&self) -> u64 {
        self.wheels.iter().map(|wheel| wheel.bytes).sum()
    }

    pub fn install(
        &self,
        server: &str,
        cache: &Path,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<PathBuf, Error> {
        if self.wheels.is_empty() {
            return Err(Error::Unsupported { what: self.name });
        }
        let unwritable = Error::writing(cache);
        let fetch = |staging: &Path| {
            let mut before = 0;
            for wheel in self.wheels {
                let url = format!("{}/{}", server.trim_end_matches('/'), wheel.path);
                let file =
                    download(&url, staging, |done, _| progress(before + done, self.bytes()))?;
                if sha256(file.path()).map_err(unwritable)? != wheel.sha256 {
                    return Err(Error::Mismatch { url });
                }
                unpack(file.as_file(), staging).map_err(unwritable)?;
                before += wheel.bytes;
            }
            Ok(())
        };
        let is_whole = |folder: &Path| folder.join(self.library).is_file();
        Ok(fill_once(cache, self.name, is_whole, fetch)?.join(self.library))
    }
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

fn unpack(wheel: &File, folder: &Path) -> io::Result<()> {
    let is_kept = |name: &str| is_library(name) || NOTICES.contains(&name);
    let mut archive = zip::ZipArchive::new(wheel)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let path = entry.enclosed_name().unwrap_or_default();
        if let Some(name) = path.file_name().filter(|name| is_kept(&name.to_string_lossy())) {
            io::copy(&mut entry, &mut File::create(folder.join(name))?)?;
        }
    }
    Ok(())
}

/// On Linux a version follows the extension: `libcublas.so.13`.
fn is_library(name: &str) -> bool {
    name.split('.').any(|part| part == DLL_EXTENSION) && !name.contains("pybind")
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        io::{BufRead, BufReader, Cursor, Write},
        net::TcpListener,
        thread,
    };

    use super::*;

    fn library() -> String {
        format!("engine.{DLL_EXTENSION}")
    }

    fn wheel() -> Vec<u8> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in [format!("package/lib/{}", library()), "package/__init__.py".to_owned()] {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(b"contents").unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    /// Installs from a server that promises the wheel and sends `body`.
    fn install(
        body: Vec<u8>,
        cache: &Path,
        progress: impl FnMut(u64, u64),
    ) -> Result<PathBuf, Error> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = format!("http://{}", listener.local_addr().unwrap());
        let bytes = wheel().len() as u64;
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {bytes}\r\n\r\n").unwrap();
            stream.write_all(&body).unwrap();
        });
        let wheel =
            Wheel { path: "engine.whl", sha256: &format!("{:x}", Sha256::digest(wheel())), bytes };
        Bundle { name: "engine", library: &library(), wheels: &[wheel] }
            .install(&server, cache, progress)
    }

    #[test]
    fn installs_only_the_libraries_and_reports_progress() {
        let cache = tempfile::tempdir().unwrap();
        let mut last = (0, 0);
        let library = install(wheel(), cache.path(), |done, total| last = (done, total)).unwrap();

        assert_eq!(fs::read(&library).unwrap(), b"contents");
        assert_eq!(fs::read_dir(library.parent().unwrap()).unwrap().count(), 1);
        assert_eq!(last, (wheel().len() as u64, wheel().len() as u64));
    }

    #[test]
    fn refuses_a_wheel_that_is_not_the_pinned_one() {
        let cache = tempfile::tempdir().unwrap();
        let mut altered = wheel();
        altered[60] ^= 1;

        assert!(matches!(install(altered, cache.path(), |_, _| ()), Err(Error::Mismatch { .. })));
        assert!(!cache.path().join("engine").exists());
    }

    #[test]
    fn a_download_that_broke_off_can_be_tried_again() {
        let cache = tempfile::tempdir().unwrap();
        let broken = install(wheel()[..100].to_vec(), cache.path(), |_, _| ());

        assert!(matches!(broken, Err(Error::Download { .. })));
        assert!(install(wheel(), cache.path(), |_, _| ()).unwrap().is_file());
    }
}
