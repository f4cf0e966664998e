//! ciur runs the programs that it is sent, so only its own page may send any.

use std::io;

use hyper::header::{HOST, ORIGIN};
use hyper::http::request::Parts;
use sha2::{Digest, Sha256};

const KEY_BYTES: usize = 16;

/// Sent with every response.
pub(super) const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) struct Guard {
    port: u16,
    key: String,
}

impl Guard {
    pub(super) fn new(port: u16) -> io::Result<Self> {
        let mut bytes = [0; KEY_BYTES];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { port, key: bytes.iter().map(|byte| format!("{byte:02x}")).collect() })
    }

    /// With the key in its path, every relative address carries it.
    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.key)
    }

    /// The rest of the path after the key, if the request is let in.
    pub(super) fn admit<'a>(&self, request: &'a Parts) -> Option<&'a str> {
        // Another name that leads here is another site's.
        let host = request.headers.get(HOST)?.to_str().ok()?;
        let is_own_host =
            ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port));
        let is_own_origin =
            request.headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
        let (key, rest) = request.uri.path().strip_prefix('/')?.split_once('/')?;
        // Comparing digests takes no longer for a key that is nearly right.
        (is_own_host && is_own_origin && Sha256::digest(key) == Sha256::digest(&self.key))
            .then_some(rest)
    }
}
