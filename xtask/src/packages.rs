//! The system packages that Linux needs. Windows and macOS come with their web view.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, command};

/// A package by its name in Debian and Ubuntu, and a sign that it is there on any distribution.
#[derive(Clone, Copy)]
pub struct Package(pub &'static str, pub Sign);

#[derive(Clone, Copy)]
pub enum Sign {
    Program(&'static str),
    /// A name that pkg-config knows.
    Library(&'static str),
}

pub const TO_BUILD: &[Package] = &[
    Package("build-essential", Sign::Program("c++")),
    Package("pkg-config", Sign::Program("pkg-config")),
    Package("libwebkit2gtk-4.1-dev", Sign::Library("webkit2gtk-4.1")),
];

/// A screen, a window manager, ways to drive the window, and the programs that Semmai works with.
pub const TO_TEST: &[Package] = &[
    Package("xvfb", Sign::Program("Xvfb")),
    Package("openbox", Sign::Program("openbox")),
    Package("webkit2gtk-driver", Sign::Program("WebKitWebDriver")),
    Package("xdotool", Sign::Program("xdotool")),
    Package("xclip", Sign::Program("xclip")),
    Package("strace", Sign::Program("strace")),
    Package("libreoffice-writer", Sign::Program("lowriter")),
    Package("libreoffice-calc", Sign::Program("localc")),
];

/// Installs those of `packages` that are missing.
pub fn install(packages: &[Package]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let missing: Vec<_> = packages
        .iter()
        .filter(|Package(_, sign)| !sign.is_there())
        .map(|package| package.0)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    ensure!(
        on_path("apt-get"),
        "install your distribution's packages for these, and try again: {names}"
    );
    eprintln!("Installing system packages: {names}");
    // One unreachable repository fails the update, though the packages may come from another.
    apt_get("update")?.finish()?;
    apt_get(&format!("install --yes --no-install-recommends {names}"))?.run()
}

impl Sign {
    fn is_there(self) -> bool {
        match self {
            Self::Program(name) => on_path(name),
            Self::Library(name) => {
                command("pkg-config", name).status().is_ok_and(|status| status.success())
            }
        }
    }
}

fn apt_get(arguments: &str) -> Result<Command> {
    let line = format!(
        "DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 {arguments}"
    );
    let is_root = command("id", "-u").output()?.stdout.trim_ascii() == b"0";
    Ok(if is_root { command("env", &line) } else { command("sudo", &format!("env {line}")) })
}

fn on_path(program: &str) -> bool {
    env::var_os("PATH")
        .is_some_and(|path| env::split_paths(&path).any(|folder| folder.join(program).is_file()))
}
