//! The terms of all that a package holds, in one text.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use super::PROGRAMS;
use super::files::output;
use crate::process::{cargo, npm, root};

/// How the names of files with a package's terms begin.
const TERMS: [&str; 6] = ["copying", "copyright", "licence", "license", "notice", "unlicense"];

pub fn of_app(runtime: &Path) -> Result<String> {
    let model = fs::read_to_string(root().join("models/mbart-small/README.md"))?;
    let (_, credits) =
        model.split_once("## Data and credits").context("the model's card has no credits")?;

    let mut notices = Notices::default();
    notices.add_crates(root(), PROGRAMS)?;
    notices.add_npm_packages()?;
    notices.add("ONNX Runtime", runtime)?;
    let inside = fs::read_to_string(runtime.join("ThirdPartyNotices.txt"))?;
    Ok(own()?
        + &section("The model, mbart-small", credits)
        + &notices.render()
        + &section("Within ONNX Runtime", &inside))
}

pub fn of_cuda_trainer(workspace: &Path) -> Result<String> {
    let mut notices = Notices::default();
    notices.add_crates(workspace, "")?;
    Ok(own()? + &notices.render())
}

fn own() -> Result<String> {
    let read = |name| fs::read_to_string(root().join(name));
    let licences = [read("LICENSE-MIT")?, read("LICENSE-APACHE")?].join("\n\n");
    Ok(section("Semmai, under either of these licences", &licences))
}

fn section(title: &str, text: &str) -> String {
    let rule = "=".repeat(80);
    format!("{rule}\n{title}\n{rule}\n\n{}\n\n", text.trim_matches(['\r', '\n']))
}

/// Each text once, with the packages that it covers.
#[derive(Default)]
struct Notices(BTreeMap<String, BTreeSet<String>>);

impl Notices {
    /// Adds the published crates that are compiled into `packages`.
    fn add_crates(&mut self, workspace: &Path, packages: &str) -> Result<()> {
        let mut tree = cargo("tree --locked --edges normal,no-proc-macro --prefix none");
        tree.args(packages.split_whitespace()).args(["--format", "{p}|{l}|"]);
        let listed = output(tree.current_dir(workspace))?;
        let home = env::var_os("CARGO_HOME").context("run this through Cargo")?;
        let registries: Vec<PathBuf> = fs::read_dir(Path::new(&home).join("registry/src"))?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<_>>()?;

        let crates = listed.lines().filter_map(|line| line.rsplit_once('|')?.0.split_once('|'));
        // A crate of this repository is listed with its path.
        for (name, licence) in crates.filter(|(name, _)| !name.contains('(')) {
            let mut folders = registries.iter().map(|it| it.join(name.replace(" v", "-")));
            let folder = folders.find(|it| it.is_dir());
            let folder = folder.with_context(|| format!("cannot find the source of {name}"))?;
            self.add(&format!("{name} ({licence})"), &folder)?;
        }
        Ok(())
    }

    /// Adds what the interface is built from, its fonts and icons included.
    fn add_npm_packages(&mut self) -> Result<()> {
        let listed = output(&mut npm("ls --workspace ui --omit dev --all --parseable"))?;
        for folder in listed.lines() {
            let name = folder.rsplit_once("node_modules").map(|(_, name)| &name[1..]);
            if let Some(name) = name.filter(|name| *name != "semmai-ui") {
                self.add(name, folder.as_ref())?;
            }
        }
        Ok(())
    }

    fn add(&mut self, package: &str, folder: &Path) -> Result<()> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if path.is_file() && TERMS.iter().any(|start| name.starts_with(start)) {
                texts.push(String::from_utf8_lossy(&fs::read(path)?).replace('\r', ""));
            }
        }
        if texts.is_empty() {
            texts.push("These name their licences, and come with no text of them.".to_owned());
        }
        for text in texts {
            self.0.entry(text.trim_end().to_owned()).or_default().insert(package.to_owned());
        }
        Ok(())
    }

    fn render(self) -> String {
        let titled = |(text, packages)| (Vec::from_iter(packages).join("\n"), text);
        let sections: BTreeSet<(String, String)> = self.0.into_iter().map(titled).collect();
        sections.iter().map(|(title, text)| section(title, text)).collect()
    }
}
