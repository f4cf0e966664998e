//! The same program, writing down each step that it takes. `steps` has the form of its notes.

mod placing;
mod steps;

pub(crate) use steps::{Step, Trace};

/// The traced program reads this file in its folder, and writes the other.
pub(crate) const ORDER_FILE: &str = "ciur-order";
pub(crate) const NOTES_FILE: &str = "ciur-notes";
pub(crate) const MOST_STEPS: usize = 2000;

/// The contents of [`ORDER_FILE`]. No note is made of the first `skipped` steps.
pub(crate) fn order(skipped: u64, output_file: Option<&str>) -> String {
    format!("{skipped} {MOST_STEPS} {}\n", output_file.unwrap_or_default())
}

/// The new text, and a source to link with it. The lines in `closed` make no steps.
pub(crate) fn traced_c(text: &str, is_cpp: bool, closed: &[u32]) -> Option<(String, &'static str)> {
    let placed = placing::placed(text, is_cpp, closed)?;
    Some((format!("{}#line 1\n{placed}", include_str!("notes.h")), include_str!("notes.c")))
}

pub(crate) fn traced_python(source: &[u8]) -> String {
    let digits: String = source.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}\nfollow(bytes.fromhex(\"{digits}\"))\n", include_str!("notes.py"))
}
