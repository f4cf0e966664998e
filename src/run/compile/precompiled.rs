//! Precompiled headers, which save most of the time that GCC spends on a pupil's C++.
//!
//! Nothing is forced into a program. The precompiled header lies in the build's folder, where GCC
//! takes it for the program's own first `#include` only if the flags and the macros agree.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use super::toolchain::Toolchain;
use crate::run::cache::{Cache, CacheKey};
use crate::run::{Ending, Language, Source, scratch_folder};

const HEADERS: [&str; 3] = ["bits/stdc++.h", "iostream", "fstream"];
/// Making one takes about as long as this many builds save.
const MISSES_BEFORE_MAKING: usize = 4;

pub(super) struct Precompiled<'a> {
    header: &'static str,
    flags: Vec<String>,
    toolchain: &'a Toolchain,
    cache: &'a Cache,
}

impl<'a> Precompiled<'a> {
    /// The one that would serve a compiler run with `arguments` on `source`, whose main file holds `text`.
    pub(super) fn serving(
        source: &Source,
        text: &[u8],
        arguments: &[String],
        toolchain: &'a Toolchain,
        cache: &'a Cache,
    ) -> Option<Self> {
        let command = toolchain.command.file_name()?.to_str()?;
        let is_gcc = source.language == Language::Cpp
            && command.contains("g++")
            && !command.contains("clang");
        // A header of the user's could stand in for one that the library includes.
        let has_own_headers = source.linked().len() < source.companions.len();
        let has_own_paths = arguments
            .iter()
            .any(|it| it != "-I." && ["-I", "-i", "-U"].iter().any(|start| it.starts_with(start)));
        let header = first_include(&String::from_utf8_lossy(text))
            .filter(|_| is_gcc && !has_own_headers && !has_own_paths)?;
        let shapes_code = |flag: &&String| {
            ["-std=", "-D", "-O", "-f", "-g", "-m"].iter().any(|start| flag.starts_with(start))
        };
        Some(Self {
            header,
            flags: arguments.iter().filter(shapes_code).cloned().collect(),
            toolchain,
            cache,
        })
    }

    fn key(&self, kind: &str) -> CacheKey {
        CacheKey::of(&(self.toolchain, self.header, &self.flags), kind)
    }

    /// Lays it in a build's `folder`, and gives the file that the compiler must then be able to read.
    pub(super) fn lay(&self, folder: &Path) -> Option<PathBuf> {
        let kept =
            self.cache.find(&self.key(".gch")).or_else(|| self.is_due().then(|| self.make())?)?;
        let header = folder.join(self.header);
        fs::create_dir_all(header.parent()?).ok()?;
        // Where GCC finds the precompiled header, it wants the plain one for any later inclusion.
        fs::write(header, format!("#include_next <{}>\n", self.header)).ok()?;
        link(&kept, &folder.join(format!("{}.gch", self.header))).ok().map(|()| kept)
    }

    /// Counts one more build that had to do without it.
    fn is_due(&self) -> bool {
        let key = self.key(".misses");
        let misses = self.cache.read(&key).map_or(0, |marks| marks.len()) + 1;
        self.cache.forget(&key);
        _ = self.cache.write(&key, &vec![b'.'; misses % MISSES_BEFORE_MAKING]);
        misses == MISSES_BEFORE_MAKING
    }

    /// `None` if it cannot be made, or another thread is making one.
    pub(super) fn make(&self) -> Option<PathBuf> {
        static MAKING: Mutex<()> = Mutex::new(());
        let _alone = MAKING
            .try_lock()
            .ok()
            .filter(|_| self.cache.is_lasting() && self.cache.find(&self.key(".bad")).is_none())?;
        self.cache.find(&self.key(".gch")).or_else(|| self.made().ok()?)
    }

    fn made(&self) -> io::Result<Option<PathBuf>> {
        let folder = scratch_folder()?;
        fs::write(folder.path().join("first.h"), format!("#include <{}>\n", self.header))?;
        let rest = ["-w", "-x", "c++-header", "first.h", "-o", "first.gch"].map(str::to_owned);
        if self.toolchain.run(&[&self.flags[..], &rest].concat(), folder.path(), None)?.ending
            != Ending::Exited(0)
        {
            self.give_up();
            return Ok(None);
        }
        self.cache.write(&self.key(".gch"), &fs::read(folder.path().join("first.gch"))?).map(Some)
    }

    /// Some versions of MinGW cannot load what they have precompiled.
    pub(super) fn give_up(&self) {
        self.cache.forget(&self.key(".gch"));
        _ = self.cache.write(&self.key(".bad"), b"\n");
    }

    pub(super) fn take_out(&self, folder: &Path) -> io::Result<()> {
        fs::remove_file(folder.join(format!("{}.gch", self.header)))?;
        fs::remove_file(folder.join(self.header))
    }
}

fn link(file: &Path, place: &Path) -> io::Result<()> {
    cfg_select! {
        unix => std::os::unix::fs::symlink(file, place),
        _ => fs::hard_link(file, place),
    }
}

/// One of [`HEADERS`], if only comments stand before it.
fn first_include(mut text: &str) -> Option<&'static str> {
    loop {
        text = text.trim_start();
        text = match (text.strip_prefix("//"), text.strip_prefix("/*")) {
            (Some(comment), _) => comment.split_once('\n')?.1,
            (_, Some(comment)) => comment.split_once("*/")?.1,
            _ => break,
        };
    }
    let name = text
        .strip_prefix('#')?
        .trim_start()
        .strip_prefix("include")?
        .trim_start()
        .strip_prefix('<')?
        .split_once('>')?
        .0;
    HEADERS.into_iter().find(|header| *header == name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_header_that_comes_first_is_precompiled() {
        let texts = [
            "// a\r\n/* b */ #include<iostream>",
            "#define int long\n#include <iostream>",
            "#include <vector>",
            "/*",
        ];
        assert_eq!(texts.map(super::first_include), [Some("iostream"), None, None, None]);
    }
}
