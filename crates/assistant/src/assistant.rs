use std::path::PathBuf;
use std::sync::Arc;

use semmai_checker::engine::{Decoding, Device};
use semmai_checker::{Checker, Filter, Rule};
use semmai_library::{Entry, Library};

use crate::slider::{self, Banded};
use crate::{Error, Model, blocking, bundled_model};

/// What to open an [`Assistant`] with.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A model folder. Without one it is the model chosen in the app, or else the bundled one.
    pub model: Option<PathBuf>,
    /// Where the model runs.
    pub device: Device,
    /// How the model searches for a rewrite.
    pub decoding: Decoding,
}

/// A loaded model, with one user's slider, rules and dictionary. Clones share the model and its cache.
#[derive(Clone)]
pub struct Assistant {
    checker: Arc<Checker>,
    model: Model,
    filter: Arc<Filter>,
}

impl Assistant {
    /// Reads a user's library and loads the model. [`start`](semmai_checker::engine::start) comes first.
    pub async fn with_library(library: &Library, options: Options) -> Result<Self, Error> {
        let Options { model, device, decoding } = options;
        let remembered = library.settings().await?.model.map(PathBuf::from);
        let blame = if model.is_none() && remembered.is_some() {
            Error::RememberedModel
        } else {
            Error::Model
        };
        let folder = model.or(remembered).unwrap_or_else(bundled_model);
        let (checker, folder) = blocking(move || (Checker::load(&folder, device), folder)).await;
        let checker = Arc::new(checker.map_err(blame)?.with_decoding(decoding));
        let filter = read_filter(library, &checker).await?;
        Ok(Self { model: Model::new(&folder, checker.manifest()), checker, filter })
    }

    /// Takes up changes to the slider, the rules and the dictionary.
    pub async fn refresh(&mut self, library: &Library) -> Result<(), Error> {
        self.filter = read_filter(library, &self.checker).await?;
        Ok(())
    }

    /// The model.
    pub fn checker(&self) -> Arc<Checker> {
        Arc::clone(&self.checker)
    }

    /// Which model it is.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The user's slider, rules and dictionary.
    pub fn filter(&self) -> Filter {
        Filter::clone(&self.filter)
    }

    /// Where the slider stands until the user moves it.
    pub fn default_stop(&self) -> u8 {
        slider::stop(self.checker.manifest().sandhi_confidence)
    }

    /// Checks `text` for every position of the slider at once.
    pub fn review(&self, text: &str) -> Result<Vec<Banded>, Error> {
        Ok(slider::sweep(&self.checker.check(text)?, self.filter()))
    }
}

async fn read_filter(library: &Library, checker: &Checker) -> Result<Arc<Filter>, Error> {
    let settings = library.settings().await?;
    let is_on =
        |rule: &Rule| settings.rules.get(rule.id()).copied().unwrap_or(rule.is_on_by_default());
    let calibrated = Some(checker.manifest().sandhi_confidence);
    let entries = library.entries().await?;
    let style = |entry: &Entry| Some((entry.avoid.clone()?, entry.word.clone()));
    Ok(Arc::new(Filter {
        sandhi_confidence: settings.sandhi_threshold.map_or(calibrated, slider::confidence_at),
        house_style: entries.iter().filter_map(style).collect(),
        dictionary: entries.into_iter().map(|entry| entry.word).collect(),
        disabled: Rule::ALL.into_iter().filter(|rule| !is_on(rule)).collect(),
    }))
}
