//! The archives that real judges keep problems in. Each judge has one module, which reads its
//! archive with the help of `reading` and writes it with that of `writing`.

mod adapter;
mod cms;
pub(crate) mod export;
mod folder;
pub(crate) mod import;
mod kattis;
mod kilonova;
mod official;
mod polygon;
mod reading;
mod writing;
