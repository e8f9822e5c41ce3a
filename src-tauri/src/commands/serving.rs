//! The switch that lets other programs on this computer use the app's model.

use semmai_library::Setting;
use semmai_server::Server;
use tauri::{AppHandle, Manager, State};
use tokio::sync::Mutex;

use crate::failure::{FailureKind, Result};
use crate::session::Session;

#[derive(Default)]
pub struct Serving(Mutex<Option<Server>>);

/// Listens on `port`, or with none stops, and remembers that if it works. Gives the address.
#[tauri::command]
#[specta::specta]
pub async fn serve(
    port: Option<u16>,
    app: AppHandle,
    serving: State<'_, Serving>,
    session: State<'_, Session>,
) -> Result<Option<String>> {
    let assistant = move || {
        let app = app.clone();
        async move { app.state::<Session>().assistant().await.map_err(|failure| failure.detail) }
    };
    let mut server = serving.0.lock().await;
    *server = None;
    if let Some(port) = port {
        let started = Server::start(port, session.library.clone(), assistant).await;
        *server = Some(started.map_err(|cause| FailureKind::Server.because(cause))?);
    }
    session.library.set(Setting::ServerPort(port)).await?;
    Ok(server.as_ref().map(Server::url))
}
