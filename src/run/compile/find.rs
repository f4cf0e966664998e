//! Where compilers are: named by the user, on `PATH`, or where pupils' installers put them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::run::languages::Compiler;

/// The programs that may be `compiler`, the likeliest first. One that the user names is the
/// only one: falling back would hide a mistake in the name.
pub(super) fn candidates(compiler: &'static Compiler) -> Box<dyn Iterator<Item = PathBuf>> {
    if let Some(named) = env::var_os(compiler.variable).filter(|named| !named.is_empty()) {
        let named = PathBuf::from(named);
        let is_bare = named.components().count() == 1;
        let folders = if is_bare { on_path() } else { vec![PathBuf::new()] };
        return Box::new(folders.into_iter().filter_map(move |at| program(&at.join(&named))));
    }
    let names = [&compiler.command].into_iter().chain(compiler.other_commands);
    Box::new(names.flat_map(move |name| {
        let cargo = env::home_dir().map(|home| home.join(".cargo").join("bin"));
        let installed = compiler
            .windows_folders
            .iter()
            .flat_map(|pattern| windows_roots().into_iter().flat_map(|root| expand(root, pattern)));
        let folders = on_path().into_iter().chain(installed).chain(cargo);
        folders.filter_map(move |folder| program(&folder.join(name)))
    }))
}

/// Relative entries are left out: a pupil's folder could hold a `g++` of its own.
fn on_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

fn windows_roots() -> Vec<PathBuf> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let roots = [
        ("ProgramFiles", ""),
        ("ProgramFiles(x86)", ""),
        ("LOCALAPPDATA", r"\Programs"),
        ("LOCALAPPDATA", ""),
        ("SystemDrive", r"\"),
    ];
    let root = |(variable, rest)| {
        let mut root = env::var_os(variable)?;
        root.push(rest);
        Some(PathBuf::from(root))
    };
    roots.into_iter().filter_map(root).collect()
}

fn expand(root: PathBuf, pattern: &str) -> Vec<PathBuf> {
    pattern.split('/').fold(vec![root], |folders, part| match part.strip_suffix('*') {
        None => folders.iter().map(|folder| folder.join(part)).collect(),
        Some(start) => folders.iter().flat_map(|folder| starting_with(folder, start)).collect(),
    })
}

/// The highest version first: `Python312` before `Python39`.
fn starting_with(folder: &Path, start: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name.to_lowercase().starts_with(&start.to_lowercase()))
        .collect();
    names.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
    names.iter().map(|name| folder.join(name)).collect()
}

fn program(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    if cfg!(windows) && !path.is_file() {
        path.as_mut_os_string().push(".exe");
    }
    // An app from the Microsoft Store is started through an empty file. Where Python is not
    // installed, that file gives no answer when it is asked where the real one is.
    fs::metadata(&path)
        .ok()
        .filter(|metadata| metadata.is_file() && (cfg!(windows) || metadata.len() > 0))?;
    // These stand in for the compiler further along `PATH`, and cannot work confined.
    let real = fs::canonicalize(&path).unwrap_or_default();
    (!["ccache", "sccache", "distcc"].iter().any(|name| real.ends_with(name))).then_some(path)
}
