//! `semmai serve`

use std::future;

use anyhow::Result;
use semmai_server::{DEFAULT_PORT, Server};

use crate::runtime;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

pub fn run(args: &Args) -> Result<()> {
    runtime::start()?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let server = Server::standalone(args.port).await?;
        anstream::eprintln!("Listening at {} until you press Ctrl+C.", server.url());
        future::pending().await
    })
}
