//! The archives that real judges keep problems in: reading them, and writing them.

mod adapter;
pub(crate) mod export;
pub(crate) mod import;
