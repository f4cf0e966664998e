//! Asks the compiler which variables may be read before they are given a value.

use super::toolchain::Toolchain;
use super::{BuildError, write_below};
use crate::run::cache::Cache;
use crate::run::languages::line_in;
use crate::run::{Cancel, Dialect, Source, scratch_folder};

/// Only the optimiser follows a value through branches and loops.
const FLAGS: [&str; 4] = ["-O2", "-S", "-I.", "-Wuninitialized"];

/// Each one's name and the line that declares it, in the source's order. For C and C++.
pub(crate) fn unset_variables(
    source: &Source,
    dialect: &Dialect,
    cancel: &Cancel,
) -> Result<Vec<(u32, String)>, BuildError> {
    let toolchain = Toolchain::of(source.language, &Cache::shared()?, cancel)?;
    let folder = scratch_folder()?;
    for (name, bytes) in &source.plain_files()? {
        write_below(folder.path(), name, bytes)?;
    }
    let file = source.language.plain_name();
    let arguments: Vec<String> = FLAGS
        .into_iter()
        .chain([file])
        .map(str::to_owned)
        .chain(dialect.definitions("-D"))
        .collect();
    let log = toolchain.run(&arguments, folder.path())?.stderr;
    Ok(named_in(&String::from_utf8_lossy(&log), file))
}

fn named_in(log: &str, file: &str) -> Vec<(u32, String)> {
    let mut found: Vec<(u32, String)> = Vec::new();
    // A note on the declaration follows the warning, where the compiler gives one.
    for text in log.lines().rev().filter(|text| !text.starts_with(' ')) {
        let is_about = text.contains("used uninitialized") || text.contains("' was declared here");
        let name = text.split('\'').nth(1).filter(|_| is_about);
        let is_new = |name: &&str| found.iter().all(|(_, known)| known != name);
        let is_plain = |name: &&str| name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let name = name.filter(is_new).filter(is_plain);
        found.extend(line_in(text, file).zip(name.map(str::to_owned)));
    }
    found.sort();
    found
}
