//! From a source to a program: find its compiler, choose the flags, compile confined, keep the
//! result. A program that was built before is found without starting any process.

mod cache;
mod diagnostics;
mod fault;
mod find;
mod recipe;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;
mod unset;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub(super) use cache::Cache;
use cache::Key;
pub(crate) use diagnostics::CompileError;
pub(crate) use fault::{Fault, FaultKind};
use recipe::Recipe;
pub(crate) use source::SourceError;
use toolchain::Toolchain;
pub(crate) use unset::unset_variables;

use super::{Cancel, Cancelled, Ending, Language, Program, Purpose, Source, scratch_folder};

#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    #[error("{}", .0.first_error)]
    Rejected(CompileError),
    #[error("no compiler for {0:?}")]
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
    cancel: &Cancel,
) -> Result<Program, BuildError> {
    cancel.check().map_err(io::Error::from)?;
    let cache = Cache::shared()?;
    if source.language == Language::Executable {
        return match purpose {
            Purpose::Judging => Ok(adopt(source, cache, cancel)?),
            Purpose::Checking => Err(BuildError::NoCheckingBuild),
        };
    }
    let mut toolchain = Toolchain::of(source.language, &cache, cancel)?;
    // Asking the compiler about each flag can take longer than the build, so that waits for a failure.
    toolchain.trusts_untried_flags = purpose == Purpose::Judging;
    let mut recipe = Recipe::choose(source, purpose, stack_bytes, &toolchain)?;
    let mut built = find_or_compile(source, &recipe, &toolchain, &cache);
    if let Err(BuildError::Rejected(_)) = built {
        toolchain.trusts_untried_flags = false;
        let tried = Recipe::choose(source, purpose, stack_bytes, &toolchain)?;
        if tried != recipe {
            built = find_or_compile(source, &tried, &toolchain, &cache);
            recipe = tried;
        }
    }
    let path = built?;

    let mut program = plain_program(path.clone(), source.language, cache);
    program.is_sanitized = recipe.is_sanitized;
    if source.language == Language::Python {
        program.command = toolchain.command.clone();
        program.arguments = recipe::python_arguments().into_iter().map(Into::into).collect();
        program.arguments.push(path.into());
    }
    if recipe.needs_toolchain {
        program.readable.extend(toolchain.readable.iter().cloned());
        program.environment = toolchain.library_path();
    }
    Ok(program)
}

fn find_or_compile(
    source: &Source,
    recipe: &Recipe,
    toolchain: &Toolchain,
    cache: &Cache,
) -> Result<PathBuf, BuildError> {
    let (files, product) = (source.plain_files()?, recipe::product(source.language));
    let key = Key::of(&(toolchain, recipe, &files), product);
    if let Some(path) = cache.find(&key) {
        return Ok(path);
    }
    let folder = scratch_folder()?;
    for (name, bytes) in &files {
        write_below(folder.path(), name, bytes)?;
    }
    compile(source, recipe, toolchain, folder.path())?;
    Ok(cache.keep(&key, &folder.path().join(product))?)
}

fn plain_program(path: PathBuf, language: Language, cache: Arc<Cache>) -> Program {
    Program {
        command: path.clone(),
        arguments: Vec::new(),
        environment: Vec::new(),
        readable: vec![path],
        is_sanitized: false,
        language,
        _cache: Some(cache),
    }
}

/// Runs a ready executable from a copy, which may be executed whatever the original's mode.
fn adopt(source: &Source, cache: Arc<Cache>, cancel: &Cancel) -> io::Result<Program> {
    let key = Key::of(&source.bytes, recipe::product(source.language));
    let path = cache.find(&key).map_or_else(|| cache.write(&key, &source.bytes), Ok)?;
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

/// Tries each standard from the newest. If none works, the error worth showing is that of the
/// standard that got furthest, since it is the one that the code was written for.
fn compile(
    source: &Source,
    recipe: &Recipe,
    toolchain: &Toolchain,
    folder: &Path,
) -> Result<(), BuildError> {
    if let Some((name, text)) = recipe.runtime {
        write_below(folder, name, text.as_bytes())?;
    }
    let mut errors = Vec::new();
    for steps in &recipe.attempts {
        let Some(error) = attempt(source, steps, toolchain, folder)? else { return Ok(()) };
        let is_final = !error.may_depend_on_standard();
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
    steps: &[Vec<String>],
    toolchain: &Toolchain,
    folder: &Path,
) -> io::Result<Option<CompileError>> {
    for arguments in steps {
        let execution = toolchain.run(arguments, folder)?;
        if execution.ending != Ending::Exited(0) {
            return Ok(Some(CompileError::read(&execution, source)));
        }
    }
    Ok(None)
}
