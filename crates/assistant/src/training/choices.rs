use std::path::PathBuf;

use semmai_library::Library;

use crate::Error;

/// What a user has chosen in the app that bears on learning.
#[derive(Clone, Debug)]
pub struct Choices {
    /// The folder of their model, unless it is the bundled one.
    pub chosen: Option<PathBuf>,
    /// Sentences as they were before a suggestion, and as the user left them.
    pub decisions: Vec<(String, String)>,
}

impl Choices {
    /// Reads this user's library, and makes none where there is none.
    pub async fn read() -> Result<Self, Error> {
        let library = Library::open_or_empty(&semmai_library::home()?).await?;
        let chosen = library.settings().await?.model.map(PathBuf::from);
        Ok(Self { chosen, decisions: library.decisions().await? })
    }
}
