//! Packages for Debian and Ubuntu.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::files::{self, output};
use super::{CUDA_TRAINER, OUT};
use crate::process::{Run, command, root};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SIZE_LIMIT: u64 = 60_000_000;

/// The programs live here with the model and the runtime, and `/usr/bin` has links to them.
const HOME: &str = "usr/lib/semmai";

/// Files of the repository, and where they go under `/usr/share`.
const SHARED: [(&str, &str); 4] = [
    ("packaging/linux/semmai-app.desktop", "applications/semmai-app.desktop"),
    ("assets/icons/icon.png", "icons/hicolor/256x256/apps/semmai-app.png"),
    ("assets/icons/icon.svg", "icons/hicolor/scalable/apps/semmai-app.svg"),
    ("docs", "doc/semmai/manual"),
];
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/semmai"),
    ("fish", "fish/vendor_completions.d/semmai.fish"),
    ("zsh", "zsh/vendor-completions/_semmai"),
];

/// The app and the command, from the folder of `programs`, with what is `shipped` beside them.
pub fn app(programs: &Path, shipped: &Path, notices: &str) -> Result<()> {
    let package = Package::new("semmai", notices)?;
    files::copy(shipped, &package.tree.join(HOME))?;
    let cli = package.add_program(&programs.join("semmai"))?;
    let app = package.add_program(&programs.join("semmai-app"))?;

    let share = package.tree.join("usr/share");
    for (from, to) in SHARED {
        files::copy(&root().join(from), &share.join(to))?;
    }
    for (shell, to) in COMPLETIONS {
        files::write(&share.join(to), output(command(&cli, "completions").arg(shell))?)?;
    }
    package.finish(&dependencies(&[cli, app])?)
}

pub fn cuda_trainer(program: &Path, notices: &str) -> Result<()> {
    let package = Package::new(CUDA_TRAINER, notices)?;
    package.add_program(program)?;
    package.finish(&format!("semmai (= {VERSION})"))
}

/// The packages of the libraries that `programs` link to, at the versions that they need.
fn dependencies(programs: &[PathBuf]) -> Result<String> {
    // dpkg-shlibdeps works only in what looks like a source package.
    let source = files::fresh_folder("source")?;
    files::write(&source.join("debian/control"), "")?;
    let found = output(command("dpkg-shlibdeps", "-O").args(programs).current_dir(source))?;
    Ok(found.trim().trim_start_matches("shlibs:Depends=").to_owned())
}

struct Package {
    name: &'static str,
    tree: PathBuf,
}

impl Package {
    fn new(name: &'static str, notices: &str) -> Result<Self> {
        let tree = files::fresh_folder(name)?;
        fs::create_dir(tree.join("DEBIAN"))?;
        files::write(&tree.join("usr/share/doc").join(name).join("copyright"), notices)?;
        Ok(Self { name, tree })
    }

    /// Returns the path of the package's copy.
    fn add_program(&self, program: &Path) -> Result<PathBuf> {
        let copy = self.tree.join(HOME).join(program.file_name().unwrap_or_default());
        files::copy(program, &copy)?;
        command("strip", "").arg(&copy).run()?;
        let bin = self.tree.join("usr/bin");
        fs::create_dir_all(&bin)?;
        command("ln", "--symbolic --relative").args([&copy, &bin]).run()?;
        Ok(copy)
    }

    fn finish(self, depends: &str) -> Result<()> {
        let size = output(command("du", "--summarize -k --apparent-size").arg(&self.tree))?;
        let control = root().join("packaging/linux").join(self.name).with_extension("control");
        let control = fs::read_to_string(control)?
            .replace("@version@", VERSION)
            .replace("@architecture@", output(&mut command("dpkg", "--print-architecture"))?.trim())
            .replace("@size@", size.split('\t').next().unwrap_or_default())
            .replace("@depends@", depends);
        fs::write(self.tree.join("DEBIAN/control"), control)?;
        // Whatever the builder's umask, every user must be able to read the files.
        command("chmod", "--recursive u=rwX,go=rX").arg(&self.tree).run()?;

        let deb = root().join(OUT).join(self.name).with_extension("deb");
        command("dpkg-deb", "--root-owner-group -Zxz --build").args([&self.tree, &deb]).run()?;
        let bytes = fs::metadata(&deb)?.len();
        eprintln!("{} takes {:.1} MB.", deb.display(), bytes as f64 / 1e6);
        ensure!(bytes < SIZE_LIMIT, "that is over the limit of {} MB", SIZE_LIMIT / 1_000_000);
        Ok(())
    }
}
