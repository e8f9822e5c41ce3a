//! The Semmai desktop app: a window, and thin commands over the crates that do the work.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod desk;
mod dialog;
mod drops;
mod failure;
mod session;

use std::path::PathBuf;

use clap::Parser;
use tauri::plugin::TauriPlugin;
use tauri::{Manager, Url, Wry};

use crate::commands::{Clipboard, Serving, Teaching};
use crate::drops::Drops;
use crate::session::Session;

/// A private Tamil writing assistant.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// Documents to open
    files: Vec<PathBuf>,
    /// Open a sample essay
    #[arg(long, conflicts_with = "files")]
    sample: bool,
}

fn main() -> tauri::Result<()> {
    semmai_checker::engine::forbid_telemetry();
    #[cfg(target_os = "linux")]
    draw_without_the_gpu();
    let args = Args::parse();
    let commands = commands::all();
    tauri::Builder::default()
        .manage(args)
        .manage(Clipboard::default())
        .manage(Drops::default())
        .manage(Serving::default())
        .plugin(stay_on_the_page())
        .on_window_event(drops::notice)
        .invoke_handler(commands.invoke_handler())
        .setup(move |app| {
            commands.mount_events(app);
            app.manage(tauri::async_runtime::block_on(Session::start(app.handle().clone()))?);
            app.manage(Teaching::new(app.state::<Session>().library.clone()));
            #[cfg(target_os = "linux")]
            app.webview_windows().values().try_for_each(show_unfinished_letters)?;
            Ok(())
        })
        .build(tauri::generate_context!())?
        .run(drops::notice_opened);
    Ok(())
}

/// A content security policy cannot stop the page from going to another address.
fn stay_on_the_page() -> TauriPlugin<Wry> {
    let is_own = |url: &Url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost");
    tauri::plugin::Builder::new("stay").on_navigation(move |_, url| is_own(url)).build()
}

/// Tauri hides what an input method is still composing, and phonetic Tamil keyboards compose nearly every letter.
#[cfg(target_os = "linux")]
fn show_unfinished_letters(window: &tauri::WebviewWindow) -> tauri::Result<()> {
    use webkit2gtk::{InputMethodContextExt, WebViewExt};

    window.with_webview(|webview| {
        if let Some(context) = webview.inner().input_method_context() {
            context.set_enable_preedit(true);
        }
    })
}

/// For a page of text, WebKit's GPU renderer only costs memory: 100 MB where OpenGL is emulated.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit reads this setting before there is a web view to ask")]
fn draw_without_the_gpu() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
