//! Paths that MinGW can use. It reads them in the old code page, where `C:\Users\Ștefan` becomes
//! `C:\Users\?tefan`, and some versions cannot link if their own folder has a space in its name.

use std::env;
use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

use crate::run::scratch::ScratchFolder;

/// `tool`, through its folder's short name if the long one would trouble it.
pub(super) fn plain_command(tool: &Path) -> PathBuf {
    let is_plain =
        |folder: &Path| folder.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic);
    match (tool.parent(), tool.file_name()) {
        (Some(folder), Some(name)) if !is_plain(folder) => short_name(folder).join(name),
        _ => tool.to_owned(),
    }
}

/// A folder for a compiler's temporary files.
pub(super) struct PlainTemporary {
    pub(super) path: PathBuf,
    _elsewhere: Option<ScratchFolder>,
}

impl PlainTemporary {
    /// `folder` under a name in ASCII if it has one, or else a new folder in a place for all users.
    pub(super) fn near(folder: &Path) -> Self {
        let is_plain = |path: &PathBuf| path.as_os_str().is_ascii();
        if let Some(path) = [folder.to_owned(), short_name(folder)].into_iter().find(is_plain) {
            return Self { path, _elsewhere: None };
        }
        let shared = ["PUBLIC", "ProgramData"].into_iter().filter_map(env::var_os);
        let mut parents = shared.map(PathBuf::from).filter(is_plain);
        let elsewhere = parents.find_map(|parent| ScratchFolder::inside(&parent).ok());
        let path = elsewhere.as_ref().map_or(folder, ScratchFolder::path).to_owned();
        Self { path, _elsewhere: elsewhere }
    }
}

/// The 8.3 name, on a drive that keeps them, and otherwise `path`.
fn short_name(path: &Path) -> PathBuf {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; 1024];
    // SAFETY: `long` ends in a zero, and the length is that of `short`.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    match short.get(..length as usize) {
        Some(name @ [_, ..]) => OsString::from_wide(name).into(),
        _ => path.to_owned(),
    }
}
