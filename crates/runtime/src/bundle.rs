//! A folder of native libraries, unpacked from wheels.

use std::{
    env::consts::DLL_EXTENSION,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::{Error, download};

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

    /// Unpacks beside the final folder and renames, so that no process sees half a bundle.
    pub fn install(
        &self,
        server: &str,
        cache: &Path,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<PathBuf, Error> {
        if self.wheels.is_empty() {
            return Err(Error::Unsupported { what: self.name });
        }
        let unwritable = |cause| Error::Write { folder: cache.to_owned(), cause };

        // Several processes may start at once. One downloads while the others wait.
        fs::create_dir_all(cache).map_err(unwritable)?;
        let lock = File::create(cache.join(format!("{}.lock", self.name))).map_err(unwritable)?;
        lock.lock().map_err(unwritable)?;
        if let Some(library) = self.installed(cache) {
            return Ok(library);
        }

        let staging = cache.join(format!("{}.partial", self.name));
        remove(&staging).map_err(unwritable)?;
        let mut before = 0;
        for wheel in self.wheels {
            let url = format!("{}/{}", server.trim_end_matches('/'), wheel.path);
            let file = download(&url, &staging, |done, _| progress(before + done, self.bytes()))?;
            if sha256(file.path()).map_err(unwritable)? != wheel.sha256 {
                return Err(Error::Mismatch { url });
            }
            unpack_libraries(file.as_file(), &staging).map_err(unwritable)?;
            before += wheel.bytes;
        }

        let folder = cache.join(self.name);
        remove(&folder).and_then(|()| fs::rename(&staging, &folder)).map_err(unwritable)?;
        Ok(folder.join(self.library))
    }
}

/// Clears what an interrupted installation left.
fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

fn unpack_libraries(wheel: &File, folder: &Path) -> io::Result<()> {
    let mut archive = zip::ZipArchive::new(wheel)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let path = entry.enclosed_name().unwrap_or_default();
        if let Some(name) = path.file_name().filter(|name| is_library(&name.to_string_lossy())) {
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
