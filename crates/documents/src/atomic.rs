//! Replaces a file in one step, so that a crash or a full disk never leaves half of it.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let path = match &existing {
        // A device or a pipe is written to, not replaced.
        Some(file) if !file.is_file() => return fs::write(path, bytes),
        // Renaming needs only the folder's permission, and would get round the file's.
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A link goes on pointing at the document.
        Some(_) => fs::canonicalize(path)?,
        None => path::absolute(path)?,
    };

    // `create_new` gives the permissions of any new file, where a temporary one would be private.
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new()
        .prefix(".semmai")
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::PathBuf;

    use tempfile::TempDir;

    use super::*;

    fn essay_with_mode(mode: u32) -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("essay.txt");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        (folder, path)
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_nothing_is_left_beside_it() {
        let (folder, path) = essay_with_mode(0o640);
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let (_folder, path) = essay_with_mode(0o444);
        assert_eq!(write(&path, b"new").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn writing_through_a_link_changes_its_target() {
        let (folder, path) = essay_with_mode(0o644);
        let link = folder.path().join("link.txt");
        symlink(&path, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
