//! A compiler that was found: where it really is, what it may read, and which flags it takes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

use super::{BuildError, find};
use crate::run::cache::{Cache, CacheKey};
use crate::run::languages::Compiler;
use crate::run::runner::run_tool;
use crate::run::{Cancel, Ending, Execution, Language, Limits, scratch_folder};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory_bytes: 2 << 30,
    stack_bytes: 64 << 20,
    output_bytes: 256 << 20,
};
/// A missing library may get installed, so a refusal is believed for this long only.
const REFUSAL_SECONDS: u64 = 24 * 60 * 60;

pub(super) struct Toolchain {
    pub(super) compiler: &'static Compiler,
    pub(super) command: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    /// Flags that have not been refused before count as accepted.
    pub(super) trusts_untried_flags: bool,
    language: Language,
    cache: Arc<Cache>,
    cancel: Cancel,
}

/// A compiler's identity is its file's place, size and time.
impl std::hash::Hash for Toolchain {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (&self.command, stamp(&self.command)).hash(hasher);
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl Toolchain {
    pub(super) fn of(
        language: Language,
        cache: &Arc<Cache>,
        cancel: &Cancel,
    ) -> Result<Self, BuildError> {
        let compiler = language.compiler().ok_or(BuildError::NoCompiler(language))?;
        let command = find::candidates(compiler)
            .find_map(|found| behind_shim(found, compiler, cache))
            .ok_or(BuildError::NoCompiler(language))?;
        let mut readable = installation(&command);
        readable.extend(compiler.settings.iter().map(PathBuf::from));
        Ok(Self {
            compiler,
            readable,
            command,
            trusts_untried_flags: false,
            language,
            cache: cache.clone(),
            cancel: cancel.clone(),
        })
    }

    /// It may also read `kept`, a file in the cache.
    pub(super) fn run(
        &self,
        arguments: &[String],
        folder: &Path,
        kept: Option<&PathBuf>,
    ) -> io::Result<Execution> {
        let arguments: Vec<OsString> = arguments.iter().map(Into::into).collect();
        // Windows has no isolation to keep, and its linkers find their parts by the environment.
        let mut environment: Vec<_> = env::vars_os().filter(|_| cfg!(windows)).collect();
        // The messages are read, so they must be in English.
        environment.extend([("PATH".into(), self.path()), ("LC_ALL".into(), "C".into())]);
        run_tool(
            &self.command,
            &arguments,
            &environment,
            folder,
            &Vec::from_iter(self.readable.iter().chain(kept).cloned()),
            LIMITS,
            &self.cancel,
        )
    }

    /// The compiler's own folder comes first, for its assembler, linker and DLLs.
    fn path(&self) -> OsString {
        let rest = if cfg!(windows) { env::var_os("PATH") } else { Some("/usr/bin:/bin".into()) };
        let own = self.command.parent().map(Path::to_owned);
        let folders = own.into_iter().chain(rest.iter().flat_map(env::split_paths));
        env::join_paths(folders).unwrap_or_default()
    }

    /// The environment in which a program finds this toolchain's shared libraries.
    pub(super) fn library_path(&self) -> Vec<(OsString, OsString)> {
        if cfg!(windows) {
            return vec![("PATH".into(), self.path())];
        }
        let is_own = |folder: &&PathBuf| {
            (folder.ends_with("lib") || folder.ends_with("lib64"))
                && folder.parent() != Some(Path::new("/usr"))
        };
        let folders = env::join_paths(self.readable.iter().filter(is_own)).unwrap_or_default();
        if folders.is_empty() { Vec::new() } else { vec![("LD_LIBRARY_PATH".into(), folders)] }
    }

    /// Whether an empty program builds with `flags`. The answer is cached.
    pub(super) fn accepts(&self, flags: &[&str]) -> io::Result<bool> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let accepted = CacheKey::of(&(self, flags), ".yes");
        let refused = CacheKey::of(&(self, flags, now / REFUSAL_SECONDS), ".no");
        if self.cache.find(&accepted).is_some() {
            return Ok(true);
        }
        if self.cache.find(&refused).is_some() {
            return Ok(false);
        }
        if self.trusts_untried_flags {
            return Ok(true);
        }
        let folder = scratch_folder()?;
        let name = self.language.plain_name();
        fs::write(folder.path().join(name), self.compiler.empty_program)?;
        let arguments: Vec<_> = flags.iter().chain([&name]).map(|&flag| flag.to_owned()).collect();
        let is_accepted = match self.run(&arguments, folder.path(), None)?.ending {
            Ending::Exited(code) => code == 0,
            _ => return Ok(false),
        };
        self.cache.write(if is_accepted { &accepted } else { &refused }, b"\n")?;
        Ok(is_accepted)
    }
}

/// The real program behind rustup's, pyenv's or the `py` launcher's stand-in, which would need the
/// home folder to work. It is asked once, unconfined, and is shown nothing of the source.
fn behind_shim(found: PathBuf, compiler: &Compiler, cache: &Cache) -> Option<PathBuf> {
    let Some(shim) = &compiler.shim else { return Some(found) };
    let real = |answer: &[u8]| {
        let path = (shim.real_program)(Path::new(str::from_utf8(answer).ok()?.trim()));
        path.is_file().then_some(path)
    };
    let home = env::home_dir().unwrap_or_default();
    let choices = (
        ["RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "PYENV_VERSION", "PY_PYTHON"].map(env::var_os),
        [".rustup/settings.toml", ".pyenv/version"].map(|file| stamp(&home.join(file))),
    );
    let key = CacheKey::of(&(&found, stamp(&found), choices), ".path");
    cache.read(&key).and_then(|answer| real(&answer)).or_else(|| {
        // Not from the current folder, where a `rust-toolchain.toml` could name any program.
        let mut command = Command::new(&found);
        command.args(shim.question).current_dir(found.parent()?).stdin(Stdio::null());
        // Python's install manager would otherwise start a download.
        command.env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
        let answer = command.output().ok()?.stdout;
        let path = real(&answer)?;
        cache.forget(&key);
        _ = cache.write(&key, &answer);
        Some(path)
    })
}

/// `command`, and the code installed with it, unless that is straight in the home folder.
fn installation(command: &Path) -> Vec<PathBuf> {
    let real = fs::canonicalize(command).unwrap_or_else(|_| command.to_owned());
    let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let prefix = prefix.filter(|&prefix| env::home_dir().is_none_or(|home| home != prefix));
    let mut readable = prefix.map(parts_of).unwrap_or_default();
    readable.push(real);
    readable
}

fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    let is_part = |name: &str| {
        matches!(name, "bin" | "include" | "lib" | "lib64" | "libexec") || name.contains("-linux-")
    };
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_part))
        .map(|entry| entry.path())
        .collect()
}
