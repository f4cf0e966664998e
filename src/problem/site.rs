//! The judges that problems come from, and how each builds a solution.

use serde::{Deserialize, Serialize};

use crate::run::Dialect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Site {
    Pbinfo,
    Kilonova,
    Infoarena,
    Cms,
}

impl Site {
    pub(super) fn dialect(self) -> Dialect {
        let (macros, cpp_standard): (&[&str], _) = match self {
            Self::Pbinfo => (&[], Some("11")),
            // The contestant chooses the standard.
            Self::Kilonova => (&["ONLINE_JUDGE", "KNOVA"], None),
            Self::Infoarena => (&["INFOARENA"], Some("14")),
            Self::Cms => (&["EVAL"], Some("20")),
        };
        Dialect { macros, cpp_standard, is_object_pascal: self == Self::Kilonova, flags: vec![] }
    }
}
