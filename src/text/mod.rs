//! Users' files: decoding them, reading and writing numbers fast, replacing them safely.

pub(crate) mod archive;
mod blocks;
pub(crate) mod decode;
pub(crate) mod files;
pub(crate) mod list;
pub(crate) mod number;
mod pipeline;
mod position;
mod scan;
pub(crate) mod system;
pub(crate) mod words;
pub(crate) mod write;

pub(crate) use position::Position;
