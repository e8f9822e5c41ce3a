//! A port that is free the moment its owner drops it, so that a switch can go off and on again.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::sync::Weak;
use std::task::Poll;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};

/// What the serving task has of the port. That task ends a little later.
pub struct Borrowed(pub Weak<TcpListener>);

impl axum::serve::Listener for Borrowed {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            let next =
                poll_fn(|cx| self.0.upgrade().map_or(Poll::Pending, |it| it.poll_accept(cx)));
            match next.await {
                Ok(connection) => return connection,
                // The process may be out of file handles until another connection closes.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.upgrade().ok_or(io::ErrorKind::NotConnected)?.local_addr()
    }
}
