use std::{
    io::{self, Read, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

use tempfile::NamedTempFile;
use ureq::tls::{RootCerts, TlsConfig};

use crate::Error;

/// Downloads `url` into a temporary file in `folder`, which the caller may keep or drop.
///
/// `progress` is told the bytes downloaded and their total, or 0 if the server gives none.
pub fn download(
    url: &str,
    folder: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<NamedTempFile, Error> {
    let broken = |cause: io::Error| Error::Download { url: url.to_owned(), cause };
    let unwritable = Error::writing(folder);

    let mut response = agent().get(url).call().map_err(|error| match error {
        ureq::Error::StatusCode(status) => Error::Unavailable { url: url.to_owned(), status },
        other => broken(other.into_io()),
    })?;
    let total = response.body().content_length().unwrap_or(0);
    let mut body = response.body_mut().as_reader();

    std::fs::create_dir_all(folder).map_err(unwritable)?;
    let mut file = NamedTempFile::new_in(folder).map_err(unwritable)?;
    let mut buffer = vec![0; 1 << 18];
    let mut done = 0;
    loop {
        let count = body.read(&mut buffer).map_err(broken)?;
        if count == 0 {
            return Ok(file);
        }
        file.write_all(&buffer[..count]).map_err(unwritable)?;
        done += count as u64;
        progress(done, total);
    }
}

/// Trusts the certificates that the operating system trusts, as a school's network may require.
#[expect(deprecated, reason = "ring has no post-quantum secrecy, but what we download is public")]
fn agent() -> ureq::Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .build();
    ureq::Agent::config_builder()
        .tls_config(tls)
        .timeout_connect(Some(Duration::from_secs(30)))
        .build()
        .new_agent()
}
