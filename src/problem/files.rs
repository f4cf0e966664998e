//! Where a problem's files are kept: in the binary or on disk. Paths inside a folder use `/`.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::format::MOST_INPUT_BYTES;
use crate::text::files::read_at_most;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

#[derive(Debug, Clone)]
pub(super) enum Files {
    /// The folder of this name under `problems/`.
    Embedded(&'static str),
    Disk(PathBuf),
}

impl Files {
    pub(super) fn location(&self, path: &str) -> PathBuf {
        let root = match self {
            Self::Embedded(name) => Path::new(name),
            Self::Disk(root) => root,
        };
        path.split('/').fold(root.to_owned(), |folder, name| folder.join(name))
    }

    pub(super) fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::Embedded(name) => (BUILT_IN.get_file(format!("{name}/{path}")))
                .map(|file| file.contents().into())
                .ok_or(io::ErrorKind::NotFound.into()),
            Self::Disk(_) => {
                let path = self.location(path);
                // Opening a named pipe would wait for ever.
                if !fs::metadata(&path)?.is_file() {
                    return Err(io::ErrorKind::InvalidInput.into());
                }
                read_at_most(fs::File::open(path)?, MOST_INPUT_BYTES).map(Cow::Owned)
            }
        }
    }

    /// The names of the files directly in `folder`; none if there is no such folder.
    pub(super) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let paths: Vec<PathBuf> = match self {
            Self::Embedded(name) => {
                let files = BUILT_IN.get_dir(Path::new(name).join(folder)).map(Dir::files);
                files.into_iter().flatten().map(|file| file.path().to_owned()).collect()
            }
            Self::Disk(_) => match fs::read_dir(self.location(folder)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => vec![],
                entries => {
                    let paths = entries?.map(|entry| Ok(entry?.path()));
                    let paths = paths.collect::<io::Result<Vec<_>>>()?;
                    paths.into_iter().filter(|path| !path.is_dir()).collect()
                }
            },
        };
        let names = paths.iter().filter_map(|path| path.file_name());
        Ok(names.map(|name| name.to_string_lossy().into_owned()).collect())
    }
}
