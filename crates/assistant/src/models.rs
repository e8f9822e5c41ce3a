//! The models on this computer.

mod keeping;
mod parcel;

use std::fs;
use std::path::{Path, PathBuf};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use semmai_checker::Manifest;
use semmai_progress::{Comparison, is_unfinished};

use crate::{Error, bundled_model};
pub use keeping::ShelfError;

/// In a model's folder: what the user calls it. The folder itself is never renamed, since the
/// settings and a running checker know the model by it.
const NAME: &str = "name.txt";

/// A model folder, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Model {
    /// Where it is.
    pub folder: String,
    /// What the user called it, or else the folder's own name.
    pub name: String,
    /// The network that it was trained from.
    pub backbone: String,
    /// How far through the curriculum it went.
    pub stage: String,
    /// Whether it comes with Semmai.
    pub is_bundled: bool,
    /// Whether it has learnt from someone's writing, and so holds their words.
    pub is_personal: bool,
    /// Whether [`Shelf::comparison`] has anything to show.
    pub has_comparison: bool,
}

impl Model {
    pub(crate) fn new(folder: &Path, manifest: &Manifest) -> Self {
        let of_folder = || folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            folder: folder.to_string_lossy().into_owned(),
            name: keeping::name_in(folder).unwrap_or_else(of_folder),
            backbone: manifest.backbone.clone(),
            stage: manifest.stage.clone(),
            is_bundled: folder == bundled_model(),
            is_personal: manifest.has_style(),
            has_comparison: folder.join(Comparison::FILE).is_file(),
        }
    }
}

/// The folder in which a user keeps models, each in a folder of its own.
#[derive(Clone, Debug)]
pub struct Shelf(PathBuf);

/// Goes on watching a [`Shelf`] until it is dropped.
pub struct Watch {
    _watcher: RecommendedWatcher,
}

impl Shelf {
    /// The shelf in a user's [`home`](semmai_library::home).
    pub fn in_home(home: &Path) -> Self {
        Self(home.join("models"))
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The bundled model, then the user's by name. One that is still being made is left out.
    pub fn models(&self) -> Vec<Model> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let shown = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let folders = shown.map(|it| it.path()).filter(|folder| !is_unfinished(folder));
        let read = |folder: PathBuf| Some(Model::new(&folder, &Manifest::read(&folder).ok()?));
        let mut models: Vec<_> = folders.chain([bundled_model()]).filter_map(read).collect();
        models.sort_by_key(|model| (!model.is_bundled, model.name.clone(), model.folder.clone()));
        models
    }

    /// Makes the folder, and calls `changed`, on another thread, whenever the list of models is no longer what it was.
    pub fn watch(&self, changed: impl Fn(&[Model]) + Send + 'static) -> Result<Watch, Error> {
        let copy = self.clone();
        let mut listed = self.models();
        let compare = move |event: notify::Result<Event>| {
            // Listing the models reads their manifests, which is itself an event.
            if event.is_ok_and(|event| event.kind.is_access()) {
                return;
            }
            let models = copy.models();
            if models != listed {
                changed(&models);
                listed = models;
            }
        };
        let start = || {
            fs::create_dir_all(&self.0)?;
            let mut watcher = notify::recommended_watcher(compare)?;
            watcher.watch(&self.0, RecursiveMode::Recursive)?;
            Ok(Watch { _watcher: watcher })
        };
        start().map_err(|cause| Error::Watch { folder: self.0.clone(), cause })
    }
}

#[cfg(test)]
mod tests;
