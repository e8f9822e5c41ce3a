//! Keeps web pages out. Any page can make a browser call a loopback port, and the answers would
//! tell it which words are in the user's dictionary.

use axum::extract::Request;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;

use crate::refusal::Refusal;

/// A page can point its own domain at loopback, but the browser still names that domain as the host.
const HOSTS: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// Browser extensions and desktop editors, which the user installed, and which no page can pass for.
const INSTALLED: [&str; 4] =
    ["app://", "chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub async fn guard(request: Request, next: Next) -> Result<Response, Refusal> {
    let origin = admit(request.headers())?.cloned();
    let mut response = next.run(request).await;
    response.headers_mut().extend(origin.map(|origin| (ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    Ok(response)
}

/// The origin of an admitted request, if it has one.
fn admit(headers: &HeaderMap) -> Result<Option<&HeaderValue>, Refusal> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    if !HOSTS.iter().any(|ours| ours.eq_ignore_ascii_case(name.map_or(host, |(name, _)| name))) {
        return Err(Refusal::ForeignHost);
    }

    let origin = headers.get(ORIGIN);
    let is_page = match origin {
        Some(origin) => !INSTALLED.iter().any(|it| origin.as_bytes().starts_with(it.as_bytes())),
        // A page's images and scripts are fetched without an origin.
        None => headers.get("sec-fetch-site").is_some_and(|site| site != "none"),
    };
    if is_page { Err(Refusal::WebPage) } else { Ok(origin) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(headers: &[(&'static str, &str)]) -> bool {
        let header = |(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
        admit(&headers.iter().map(header).collect()).is_ok()
    }

    #[test]
    fn only_loopback_names_are_hosts() {
        for host in ["127.0.0.1:8081", "LocalHost:8081", "localhost", "[::1]:8081", "[::1]"] {
            assert!(admits(&[("host", host)]), "{host}");
        }
        for host in ["example.org:8081", "localhost.example.org", "localhost:1@example.org", ""] {
            assert!(!admits(&[("host", host)]), "{host}");
        }
        assert!(!admits(&[]));
    }

    #[test]
    fn a_page_is_refused_even_from_this_computer_but_an_extension_is_not() {
        let from = |name, value| admits(&[("host", "localhost"), (name, value)]);
        for origin in ["https://example.org", "http://localhost:3000", "file://", "null"] {
            assert!(!from("origin", origin), "{origin}");
        }
        assert!(!from("sec-fetch-site", "cross-site"));
        assert!(from("sec-fetch-site", "none"));
        assert!(from("origin", "moz-extension://1234"));
    }
}
