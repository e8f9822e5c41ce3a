use semmai_assistant::{Assistant, Error, Options};
use semmai_library::Library;

/// An assistant that follows what the user changes in the app, from another process.
pub struct Follower {
    pub library: Library,
    /// The library's choice of model when the assistant was loaded.
    model: Option<String>,
    assistant: Assistant,
}

impl Follower {
    pub async fn open() -> Result<Self, Error> {
        Self::load(Library::open(&semmai_library::home()?).await?).await
    }

    async fn load(library: Library) -> Result<Self, Error> {
        let model = library.settings().await?.model;
        let assistant = Assistant::with_library(&library, Options::default()).await?;
        Ok(Self { library, model, assistant })
    }

    pub async fn current(&mut self) -> Result<Assistant, Error> {
        if self.library.settings().await?.model == self.model {
            self.assistant.refresh(&self.library).await?;
        } else {
            *self = Self::load(self.library.clone()).await?;
        }
        Ok(self.assistant.clone())
    }
}
