//! Puts models on the shelf, names them, and takes them off.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use semmai_checker::Manifest;
use semmai_library::Library;
use semmai_progress::Comparison;

use super::{Model, NAME, Shelf};

/// In characters.
const LONGEST_NAME: usize = 80;

/// Why the shelf could not be changed. It is then as it was.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields are named by the messages")]
pub enum ShelfError {
    /// The name is empty, too long, or more than a line.
    #[error("a model's name is one line of 1 to {LONGEST_NAME} characters")]
    Name,
    /// The model is the bundled one, or one that the user keeps elsewhere.
    #[error("{} is not in Semmai's folder of models, so Semmai does not change it", .0.display())]
    NotOnShelf(PathBuf),
    /// A file could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    /// A file to import is not a sound model.
    #[error("{} cannot be imported: {reason}", path.display())]
    Refused { path: PathBuf, reason: String },
    /// The model is damaged.
    #[error(transparent)]
    Model(#[from] semmai_checker::Error),
    /// The settings could not be read or saved.
    #[error(transparent)]
    Library(#[from] semmai_library::Error),
}

impl ShelfError {
    pub(crate) fn at<Cause: Into<io::Error>>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::File { path: path.to_owned(), cause: cause.into() }
    }
}

impl Shelf {
    /// Gives the model in `folder` another name.
    pub fn rename(&self, folder: &Path, name: &str) -> Result<Model, ShelfError> {
        let manifest = self.own(folder)?;
        write_name(folder, name)?;
        Ok(Model::new(folder, &manifest))
    }

    /// Deletes the model in `folder`. If it was the chosen one, the bundled one now is.
    pub async fn delete(&self, folder: &Path, library: &Library) -> Result<(), ShelfError> {
        self.own(folder)?;
        if library.settings().await?.model.is_some_and(|chosen| Path::new(&chosen) == folder) {
            library.set_model(None).await?;
        }
        fs::remove_dir_all(folder).map_err(ShelfError::at(folder))
    }

    /// How the model in `folder` compared with the one that it learnt from, if it was made here.
    pub fn comparison(folder: &Path) -> Result<Comparison, ShelfError> {
        let path = folder.join(Comparison::FILE);
        let json = fs::read(&path).map_err(ShelfError::at(&path))?;
        serde_json::from_slice(&json).map_err(ShelfError::at(&path))
    }

    /// `name` as a model would be called, unless it will not do.
    pub fn checked_name(name: &str) -> Result<&str, ShelfError> {
        let name = name.trim();
        let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
        (fits && !name.contains(char::is_control)).then_some(name).ok_or(ShelfError::Name)
    }

    /// Moves a whole model onto the shelf, in one step.
    pub(crate) fn take_in(&self, made: &Path, name: &str) -> Result<Model, ShelfError> {
        let manifest = Manifest::read(made)?;
        write_name(made, name)?;
        fs::create_dir_all(&self.0).map_err(ShelfError::at(&self.0))?;
        let mut folders = (1..=u32::MAX).map(|number| self.0.join(format!("model-{number}")));
        let folder = folders.find(|it| it.symlink_metadata().is_err()).expect("one is free");
        fs::rename(made, &folder).map_err(ShelfError::at(&folder))?;
        Ok(Model::new(&folder, &manifest))
    }

    /// The manifest in `folder`, if that is on this shelf.
    fn own(&self, folder: &Path) -> Result<Manifest, ShelfError> {
        if folder.parent() != Some(&self.0) || folder.file_name().is_none() {
            return Err(ShelfError::NotOnShelf(folder.to_owned()));
        }
        Ok(Manifest::read(folder)?)
    }
}

pub(super) fn name_in(folder: &Path) -> Option<String> {
    let path =
        Some(folder.join(NAME)).filter(|it| it.symlink_metadata().is_ok_and(|it| it.is_file()))?;
    let mut name = String::new();
    File::open(path).ok()?.take(8 * LONGEST_NAME as u64).read_to_string(&mut name).ok()?;
    Shelf::checked_name(&name).ok().map(str::to_owned)
}

fn write_name(folder: &Path, name: &str) -> Result<(), ShelfError> {
    let (path, name) = (folder.join(NAME), Shelf::checked_name(name)?);
    let written = semmai_documents::write(&path, name.as_bytes());
    written.map_err(io::Error::other).map_err(ShelfError::at(folder))
}
