//! The open documents, and all that keeps work on them from being lost.

mod opened;
mod paper;
mod watch;
mod work;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use semmai_assistant::exemptions;
use semmai_library::{Draft, Drafts, Library};
use tokio::task::block_in_place;

use crate::failure::{FailureKind, Result};
pub use opened::{File, Font, Opened, Skipped};
pub use paper::{Disk, Paper};
use watch::Watch;
pub use work::{Ruler, Splice, Work};

pub type PaperId = u32;

pub struct Desk {
    library: Library,
    drafts: Drafts,
    papers: HashMap<PaperId, Paper>,
    last_id: PaperId,
    watch: Watch,
}

impl Desk {
    /// An empty desk, which calls `touched` with files that may have changed.
    pub fn new(
        library: Library,
        drafts: Drafts,
        touched: impl Fn(Vec<PathBuf>) + Send + 'static,
    ) -> Self {
        Self { library, drafts, papers: HashMap::new(), last_id: 0, watch: Watch::new(touched) }
    }

    pub fn paper(&self, id: PaperId) -> Result<&Paper> {
        self.papers.get(&id).ok_or_else(|| FailureKind::Read.because("the document is closed"))
    }

    pub fn add(&mut self, paper: Paper, work: Work) -> Opened {
        self.last_id += 1;
        let opened = Opened::new(self.last_id, &paper, work);
        self.papers.insert(self.last_id, paper);
        self.follow();
        opened
    }

    /// Opens a file, with what was dismissed in it before. A busy library does not stop that.
    pub async fn open(&mut self, path: &Path) -> Result<Opened> {
        let paper = block_in_place(|| Paper::read(path))?;
        let mut work = Work::default();
        if let Some(path) = &paper.path {
            self.library.add_recent_file(path).await.ok();
            let quotes = self.library.exemptions(path).await.unwrap_or_default();
            let text = paper.original.text();
            work.exempt = Ruler::new(text).exempt(&exemptions::locate(text, &quotes));
        }
        Ok(self.add(paper, work))
    }

    /// Opens the drafts that a window left behind. One that cannot be read stays in the library.
    pub async fn recover(&mut self) -> Result<Vec<Result<Opened>>> {
        let mut recovered = Vec::new();
        for (id, draft) in self.drafts.recover().await? {
            recovered.push(match block_in_place(|| Paper::recover(id, draft)) {
                Ok((paper, work)) => match already_saved(&paper, &work) {
                    Some(path) => {
                        self.drafts.remove(id).await?;
                        self.open(path).await
                    }
                    None => Ok(self.add(paper, work)),
                },
                Err(failure) => Err(failure),
            });
        }
        Ok(recovered)
    }

    /// Keeps unsaved work where the next start will find it.
    pub async fn keep(&mut self, id: PaperId, work: Work) -> Result<()> {
        let Some(paper) = self.papers.get_mut(&id) else { return Ok(()) };
        let work = paper.kept(work);
        if let Some(draft) = paper.draft {
            return Ok(self.drafts.update(draft, &work).await?);
        }
        let path = paper.path.as_ref().map(|path| path.to_string_lossy().into_owned());
        let (name, original) = (paper.name.clone(), paper.original.bytes().to_vec());
        paper.draft = Some(self.drafts.add(&Draft { path, name, original, work }).await?);
        Ok(())
    }

    /// Notes that the file holds all of `work`: its exemptions are the file's, and it needs no draft.
    pub async fn settle(&mut self, id: PaperId, work: &Work) -> Result<()> {
        let Some(paper) = self.papers.get_mut(&id) else { return Ok(()) };
        if let Some(draft) = paper.draft {
            self.drafts.remove(draft).await?;
            paper.draft = None;
        }
        if let Some(path) = &paper.path {
            self.library.set_exemptions(path, &paper.quotes(work)).await?;
        }
        Ok(())
    }

    pub async fn save(&mut self, id: PaperId, path: &Path, work: &Work) -> Result<File> {
        if let Some(paper) = self.papers.get_mut(&id) {
            block_in_place(|| paper.save(path, work))?;
        }
        self.follow();
        // The text is safe now, so trouble with the library must not look like a failed save.
        self.settle(id, work).await.ok();
        let paper = self.paper(id)?;
        self.library.add_recent_file(paper.path.as_deref().unwrap_or(path)).await.ok();
        Ok(paper.into())
    }

    /// Gives up any unsaved edits, but not what was dismissed along the way.
    pub async fn close(&mut self, id: PaperId, unsaved: Option<&Work>) -> Result<()> {
        let Some(paper) = self.papers.remove(&id) else { return Ok(()) };
        self.follow();
        if let Some(draft) = paper.draft {
            self.drafts.remove(draft).await?;
        }
        if let Some((path, work)) = paper.path.as_ref().zip(unsaved) {
            let quotes = [self.library.exemptions(path).await?, paper.quotes(work)].concat();
            self.library.set_exemptions(path, &quotes).await?;
        }
        Ok(())
    }

    fn follow(&mut self) {
        self.watch.follow(self.papers.values().filter_map(|paper| paper.path.as_ref()));
    }
}

/// The file of a draft whose window was killed just after saving it.
fn already_saved<'a>(paper: &'a Paper, work: &Work) -> Option<&'a Path> {
    let path = paper.path.as_deref().filter(|_| paper.disk() == Disk::Changed)?;
    (Paper::read(path).ok()?.original.text() == paper.text(work)).then_some(path)
}
