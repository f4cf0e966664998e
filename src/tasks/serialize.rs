//! How the reports' values are written where serde's own way would not do.

use std::path::Path;
use std::time::Duration;

use serde::{Serialize, Serializer};

/// Written as `100`, not `100.0`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Points(pub(crate) f64);

impl Points {
    pub(super) fn sum(all: impl Iterator<Item = Self>) -> Self {
        Self(crate::judge::suite::rounded(all.map(|points| points.0).sum()))
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            out.serialize_u64(self.0 as u64)
        } else {
            out.serialize_f64(self.0)
        }
    }
}

/// serde refuses a path that is not Unicode.
pub(super) fn path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&path.to_string_lossy())
}

pub(super) fn milliseconds<S: Serializer>(time: &Duration, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_u64(time.as_millis() as u64)
}
