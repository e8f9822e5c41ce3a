//! LanguageTool's HTTP API, on loopback.
//!
//! It brings Semmai to LibreOffice and to editors with a LanguageTool plug-in. Nothing that a
//! client sends is logged or written to disk.

mod answer;
mod follower;
mod guard;
mod port;
mod refusal;
mod request;
mod routes;
mod switches;
mod text;

use std::fmt::Display;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use semmai_assistant::Assistant;
use semmai_library::Library;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, oneshot};

use crate::follower::Follower;

/// Where LanguageTool's own server listens, and so where plug-ins look first.
pub const DEFAULT_PORT: u16 = 8081;

/// The largest request that is read, in bytes: about 100,000 Tamil words, once they are escaped.
pub const SIZE_LIMIT: usize = 8 << 20;

/// Why the server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something else listens on the port.
    #[error(
        "port {0} is in use, perhaps by another Semmai or by LanguageTool; \
         close that, or choose another port"
    )]
    Taken(u16),
    /// The system does not let this user have the port.
    #[error("cannot listen on port {0}: {1}; choose another port")]
    Forbidden(u16, io::Error),
    /// The user's library or model could not be opened.
    #[error(transparent)]
    Assistant(#[from] semmai_assistant::Error),
}

/// A running server. It stops when it is dropped.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    _listener: Arc<TcpListener>,
    /// Closes the connections that are open.
    _alive: oneshot::Sender<()>,
}

impl Server {
    /// Listens on `port`, or on any free one if that is 0.
    ///
    /// `assistant` is asked anew for each text, so a change of model, slider or dictionary applies
    /// at once. Explanations are in the language that `library` has for the interface.
    pub async fn start<Asked, Why>(
        port: u16,
        library: Library,
        assistant: impl Fn() -> Asked + Send + Sync + 'static,
    ) -> Result<Self, Error>
    where
        Asked: Future<Output = Result<Assistant, Why>> + Send + 'static,
        Why: Display + 'static,
    {
        let failed = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => Error::Taken(port),
            _ => Error::Forbidden(port, cause),
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;

        let listener = Arc::new(listener);
        let (alive, dropped) = oneshot::channel();
        let serving =
            axum::serve(port::Borrowed(Arc::downgrade(&listener)), routes::all(library, assistant))
                .with_graceful_shutdown(async { dropped.await.unwrap_or_default() });
        tokio::spawn(serving.into_future());
        Ok(Self { address, _listener: listener, _alive: alive })
    }

    /// Like [`start`](Self::start), with a model of its own: whichever the user has chosen in the
    /// app. [`engine::start`](semmai_checker::engine::start) comes first.
    pub async fn standalone(port: u16) -> Result<Self, Error> {
        let follower = Follower::open().await?;
        let library = follower.library.clone();
        let follower = Arc::new(Mutex::new(follower));
        let current = move || {
            let follower = Arc::clone(&follower);
            async move { follower.lock().await.current().await }
        };
        Self::start(port, library, current).await
    }

    /// The address to give LibreOffice.
    pub fn url(&self) -> String {
        format!("http://{}/v2", self.address)
    }
}

/// The same few hundred cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn start(port: u16) -> Result<Server, Error> {
        let library = Library::in_memory().await.unwrap();
        Server::start(port, library, || async { Err("no model is loaded") }).await
    }

    #[tokio::test]
    async fn a_server_holds_its_loopback_port_until_it_is_dropped() {
        let server = start(0).await.unwrap();
        let port = server.address.port();
        assert_eq!(server.url(), format!("http://127.0.0.1:{port}/v2"));
        assert!(matches!(start(port).await, Err(Error::Taken(_))));

        drop(server);
        std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
    }
}
