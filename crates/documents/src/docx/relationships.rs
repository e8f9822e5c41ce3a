//! The lists that say which file of the archive is the document, and which are its notes.

use crate::Refusal;
use crate::package::{Entry, Package, Source};
use crate::xml::Splices;

const NAMESPACE: &str = "http://schemas.openxmlformats.org/package/2006/relationships";

pub struct Relationships {
    /// The folder of the file that they belong to, with its last `/`.
    pub folder: String,
    name: String,
    source: Option<Source>,
}

impl Relationships {
    /// Those of the file called `owner`, or of the whole archive if that is empty.
    pub fn of(package: &mut Package, owner: &str) -> Result<Self, Refusal> {
        let (folder, file) = owner.split_at(owner.rfind('/').map_or(0, |at| at + 1));
        let name = format!("{folder}_rels/{file}.rels");
        let source = package.has(&name).then(|| package.source(&name)).transpose()?;
        Ok(Self { folder: folder.into(), name, source })
    }

    /// The files of one kind, such as `header`, by name.
    pub fn targets(&self, kind: &str) -> Vec<String> {
        let all = self.source.iter().flat_map(|source| source.xml.root().children());
        let mut names: Vec<String> = all
            .filter(|one| {
                one.attribute("Type").is_some_and(|uri| uri.rsplit('/').next() == Some(kind))
            })
            .filter_map(|one| Some(self.resolve(&one.attribute("Target")?)))
            .collect();
        names.sort();
        names
    }

    fn resolve(&self, target: &str) -> String {
        let base = if target.starts_with('/') { "" } else { &self.folder };
        let mut steps = Vec::new();
        for step in base.split('/').chain(target.split('/')) {
            match step {
                "" | "." => {}
                ".." => drop(steps.pop()),
                _ => steps.push(step),
            }
        }
        steps.join("/")
    }

    /// The list with one more in it.
    pub fn with(&self, kind: &str, target: &str) -> Entry {
        let one = relationship(kind, target);
        let Some(source) = &self.source else { return (self.name.clone(), list(&one)) };
        let mut splices = Splices::new(&source.xml);
        splices.append(source.xml.root(), &one);
        source.rewritten(&splices.finish())
    }
}

/// `kind` is a whole address here.
pub fn relationship(kind: &str, target: &str) -> String {
    format!(r#"<Relationship xmlns="{NAMESPACE}" Id="semmai" Type="{kind}" Target="{target}"/>"#)
}

pub fn list(relationships: &str) -> Vec<u8> {
    super::file(&format!(r#"<Relationships xmlns="{NAMESPACE}">{relationships}</Relationships>"#))
}
