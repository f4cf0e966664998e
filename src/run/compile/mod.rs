//! From a source to a program: find its compiler, choose the flags, compile confined, keep the
//! result. A program that was built before is found without starting any process.

mod diagnostics;
mod find;
mod precompiled;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub(crate) use diagnostics::{Clues, CompileError};
use precompiled::Precompiled;
pub(crate) use source::SourceError;
use toolchain::Toolchain;

use super::cache::{Cache, CacheKey};
use super::languages::{BuildOrder, BuildSteps, EXECUTABLE};
use super::{
    Cancel, Cancelled, Dialect, Ending, Fallback, Language, Program, Purpose, Source,
    largest_stack, scratch_folder,
};
use crate::text::files::patiently;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    #[error(transparent)]
    Rejected(CompileError),
    #[error("no compiler for {}", .0.name())]
    NoCompiler(Language),
    #[error("no checking build")]
    NoCheckingBuild,
    #[error(transparent)]
    Io(io::Error),
    #[error("cancelled")]
    Cancelled,
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        if Cancelled::caused(&error) { Self::Cancelled } else { Self::Io(error) }
    }
}

/// Builds `source`, or finds it built. `stack_bytes` matters where the linker fixes the stack.
pub(crate) fn build(
    source: &Source,
    purpose: Purpose,
    stack_bytes: u64,
    dialect: &Dialect,
    cancel: &Cancel,
) -> Result<Program, BuildError> {
    cancel.check().map_err(io::Error::from)?;
    let cache = Cache::shared()?;
    if source.language.compiler().is_none() {
        return match purpose {
            Purpose::Judging => Ok(adopt(source, cache, cancel)?),
            Purpose::Checking => Err(BuildError::NoCheckingBuild),
        };
    }
    let mut toolchain = Toolchain::of(source.language, &cache, cancel)?;
    // Asking the compiler about each flag can take longer than the build, so that waits for a failure.
    toolchain.trusts_untried_flags = purpose == Purpose::Judging;
    let files = source.plain_files()?;
    let text = files.last().map_or(&[][..], |(_, text)| text);
    let choose =
        |toolchain: &Toolchain| steps_for(source, text, purpose, stack_bytes, dialect, toolchain);
    let mut steps = choose(&toolchain)?;
    let mut built = find_or_compile(source, &files, &steps, &toolchain, &cache);
    if let Err(BuildError::Rejected(_)) = built {
        toolchain.trusts_untried_flags = false;
        let tried = choose(&toolchain)?;
        if tried != steps {
            built = find_or_compile(source, &files, &tried, &toolchain, &cache);
            steps = tried;
        }
    }
    let (path, attempt) = built?;

    let mut program = plain_program(path.clone(), source.language, cache);
    program.is_sanitized = steps.is_sanitized;
    program.text = text.into();
    program.fallback = steps
        .standards
        .get(attempt)
        .filter(|_| attempt > 0)
        .map(|used| Fallback { wanted: steps.standards[0].clone(), used: used.clone() });
    if let Some(arguments) = steps.interpreted_with {
        program.command = toolchain.command.clone();
        program.arguments = arguments.into_iter().map(Into::into).chain([path.into()]).collect();
    }
    if steps.needs_toolchain {
        program.readable.extend(toolchain.readable.iter().cloned());
        program.environment = toolchain.library_path();
    }
    Ok(program)
}

/// Spends some seconds, once, to make the judging builds of later versions of `source` quick.
pub(crate) fn prepare_rebuilds(
    source: &Source,
    dialect: &Dialect,
    cancel: &Cancel,
) -> Result<(), BuildError> {
    let cache = Cache::shared()?;
    let mut toolchain = Toolchain::of(source.language, &cache, cancel)?;
    toolchain.trusts_untried_flags = true;
    let (_, text) = source.plain_files()?.pop().unwrap_or_default();
    let steps = steps_for(source, &text, Purpose::Judging, 0, dialect, &toolchain)?;
    Precompiled::serving(source, &text, steps.first_run(), &toolchain, &cache)
        .and_then(|it| it.make());
    Ok(())
}

fn steps_for(
    source: &Source,
    text: &[u8],
    purpose: Purpose,
    stack_bytes: u64,
    dialect: &Dialect,
    toolchain: &Toolchain,
) -> io::Result<BuildSteps> {
    (toolchain.compiler.steps)(&BuildOrder {
        purpose,
        stack_bytes: stack_bytes.min(largest_stack()),
        dialect,
        text,
        linked: source.linked(),
        command: &toolchain.command,
        accepts: &|flags| toolchain.accepts(flags),
    })
}

/// The program, and which of the attempts made it.
fn find_or_compile(
    source: &Source,
    files: &[(String, Vec<u8>)],
    steps: &BuildSteps,
    toolchain: &Toolchain,
    cache: &Cache,
) -> Result<(PathBuf, usize), BuildError> {
    let is_script = steps.interpreted_with.is_some();
    let product = if is_script { source.language.plain_name() } else { EXECUTABLE };
    let key = CacheKey::of(&(toolchain, steps, files), ".built");
    if let Some(found) = cache.find_built(&key) {
        return Ok(found);
    }
    let folder = scratch_folder()?;
    for (name, bytes) in files {
        write_below(folder.path(), name, bytes)?;
    }
    let text = files.last().map_or(&[][..], |(_, text)| text);
    let laid = Precompiled::serving(source, text, steps.first_run(), toolchain, cache)
        .and_then(|it| Some((it.lay(folder.path())?, it)));
    let mut compiled =
        compile(source, steps, toolchain, folder.path(), laid.as_ref().map(|(kept, _)| kept));
    // An error that is on none of the source's lines may be the precompiled header's.
    if let (Some((_, header)), Err(BuildError::Rejected(CompileError { line: None, .. }))) =
        (&laid, &compiled)
    {
        header.take_out(folder.path())?;
        compiled =
            compile(source, steps, toolchain, folder.path(), None).inspect(|_| header.give_up());
    }
    let attempt = compiled?;
    let bytes = patiently(|| fs::read(folder.path().join(product)))?;
    Ok((cache.keep_built(&key, &bytes, product, attempt)?, attempt))
}

fn plain_program(path: PathBuf, language: Language, cache: Arc<Cache>) -> Program {
    Program {
        command: path.clone(),
        arguments: Vec::new(),
        environment: Vec::new(),
        readable: vec![path],
        is_sanitized: false,
        may_fork: false,
        language,
        fallback: None,
        text: Arc::default(),
        _cache: Some(cache),
    }
}

/// Runs a ready executable from a copy, which may be executed whatever the original's mode.
fn adopt(source: &Source, cache: Arc<Cache>, cancel: &Cancel) -> io::Result<Program> {
    let (_, path) = cache.store(&source.bytes, EXECUTABLE)?;
    // What Code::Blocks builds needs the DLLs that lie beside its compiler.
    let compiler =
        cfg!(windows).then(|| Toolchain::of(Language::Cpp, &cache, cancel).ok()).flatten();
    let environment = compiler.map(|compiler| compiler.library_path()).unwrap_or_default();
    Ok(Program { environment, ..plain_program(path, source.language, cache) })
}

fn write_below(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, bytes)
}

/// Tries each standard, and returns the place of the one that works. If none does, the error worth showing is that of the
/// standard that got furthest, since it is the one that the code was written for.
fn compile(
    source: &Source,
    steps: &BuildSteps,
    toolchain: &Toolchain,
    folder: &Path,
    kept: Option<&PathBuf>,
) -> Result<usize, BuildError> {
    if let Some((name, text)) = &steps.own_source {
        write_below(folder, name, text)?;
    }
    let mut errors = Vec::new();
    for (place, runs) in steps.attempts.iter().enumerate() {
        let Some(error) = attempt(source, runs, toolchain, folder, kept)? else { return Ok(place) };
        let is_final = !error.may_depend_on_standard(steps.starts_older && place == 0);
        errors.push(error);
        if is_final {
            break;
        }
    }
    let furthest = errors.into_iter().rev().max_by_key(|error| error.line.unwrap_or(u32::MAX));
    Err(furthest.map_or(BuildError::NoCompiler(source.language), BuildError::Rejected))
}

fn attempt(
    source: &Source,
    runs: &[Vec<String>],
    toolchain: &Toolchain,
    folder: &Path,
    kept: Option<&PathBuf>,
) -> io::Result<Option<CompileError>> {
    for arguments in runs {
        let execution = toolchain.run(arguments, folder, kept)?;
        if execution.ending != Ending::Exited(0) {
            return Ok(Some(CompileError::read(&execution, source)));
        }
    }
    Ok(None)
}
