//! How one judge builds programs, where judges differ.

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Dialect {
    /// Defined in C, C++ and Pascal.
    pub(crate) macros: &'static [&'static str],
    /// The C++ standard to try first, such as `"14"`. Without one, the newest.
    pub(crate) cpp_standard: Option<&'static str>,
    /// Pascal's `integer` has 32 bits, and not 16.
    pub(crate) is_object_pascal: bool,
    /// The user's own. They come after ciur's, and so overrule them.
    pub(crate) flags: Vec<String>,
}

impl Default for Dialect {
    fn default() -> Self {
        Self {
            macros: &["ONLINE_JUDGE"],
            cpp_standard: None,
            is_object_pascal: false,
            flags: vec![],
        }
    }
}

impl Dialect {
    /// Each macro after `option`, such as `-D`.
    pub(super) fn definitions(&self, option: &str) -> impl Iterator<Item = String> {
        self.macros.iter().map(move |name| format!("{option}{name}"))
    }
}
