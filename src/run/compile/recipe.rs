//! The flags for each language and purpose, out of those that the compiler takes.

use std::io;

use super::BuildError;
use super::toolchain::Toolchain;
use crate::run::{Language, Purpose, Source, largest_stack};

/// Isolated from the user's settings and packages, and leaving no `__pycache__`.
const PYTHON_FLAGS: [&str; 4] = ["-I", "-S", "-B", "-Xutf8"];
const EXECUTABLE: &str = Language::Executable.plain_name();
/// The undefined behaviour that changes answers. The rest costs compile time, and would accuse
/// programs that work on every judge.
const CHECKS: &str = "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,return";

#[derive(Default, PartialEq, Hash)]
pub(super) struct Recipe {
    /// Alternatives, the preferred one first. Each is the arguments of one or more compiler runs.
    pub(super) attempts: Vec<Vec<Vec<String>>>,
    /// The name and text of a source of ours to link in.
    pub(super) runtime: Option<(&'static str, &'static str)>,
    pub(super) is_sanitized: bool,
    /// The program loads the toolchain's libraries when it runs.
    pub(super) needs_toolchain: bool,
}

/// The file that a build leaves in its folder.
pub(super) fn product(language: Language) -> &'static str {
    if language == Language::Python { language.plain_name() } else { EXECUTABLE }
}

/// What comes before the path of a Python solution.
pub(super) fn python_arguments() -> Vec<String> {
    owned(&[&PYTHON_FLAGS, &["-c", include_str!("start.py")]])
}

fn owned(parts: &[&[&str]]) -> Vec<String> {
    parts.concat().into_iter().map(str::to_owned).collect()
}

/// `flags` if the compiler takes them, and otherwise nothing.
fn optional<'a>(toolchain: &Toolchain, flags: &'a [&'a str]) -> io::Result<&'a [&'a str]> {
    Ok(if toolchain.accepts(flags)? { flags } else { &[] })
}

impl Recipe {
    pub(super) fn choose(
        source: &Source,
        purpose: Purpose,
        stack_bytes: u64,
        toolchain: &Toolchain,
    ) -> Result<Self, BuildError> {
        let stack = stack_bytes.min(largest_stack());
        match source.language {
            Language::Python => Ok(Self::python()),
            Language::Rust => Ok(Self::rust(purpose, stack, toolchain)?),
            _ => Self::c_family(source, purpose, stack, toolchain),
        }
    }

    fn python() -> Self {
        let script = ["-c", include_str!("check_syntax.py"), Language::Python.plain_name()];
        let attempts = vec![vec![owned(&[&PYTHON_FLAGS, &script])]];
        Self { attempts, needs_toolchain: true, ..Self::default() }
    }

    fn rust(purpose: Purpose, stack: u64, toolchain: &Toolchain) -> io::Result<Self> {
        let common =
            [Language::Rust.plain_name(), "-o", EXECUTABLE, "--edition=2021", "-Awarnings"];
        let checks = if purpose == Purpose::Checking { "-Coverflow-checks" } else { "-O" };
        let linking = optional(toolchain, &["-Ctarget-feature=+crt-static"])?;
        let mut arguments = owned(&[&common, &[checks, "-Cstrip=symbols"], linking]);
        if cfg!(windows) {
            let is_gnu = toolchain.accepts(&["-Clink-arg=-Wl,--stack,1048576"])?
                && !toolchain.command.to_string_lossy().contains("msvc");
            let flag = if is_gnu { "-Wl,--stack," } else { "/STACK:" };
            arguments.push(format!("-Clink-arg={flag}{stack}"));
        }
        Ok(Self { attempts: vec![vec![arguments]], ..Self::default() })
    }

    fn c_family(
        source: &Source,
        purpose: Purpose,
        stack: u64,
        toolchain: &Toolchain,
    ) -> Result<Self, BuildError> {
        let is_linked = |name: &&str| {
            matches!(Language::of_file(name), Some(Language::Cpp | Language::C))
                && !name.starts_with(['-', '@'])
        };
        let mut sources = vec![source.language.plain_name()];
        sources.extend(source.companions.iter().map(|(name, _)| name.as_str()).filter(is_linked));
        let common = ["-DONLINE_JUDGE", "-I.", "-w", "-pipe", "-fmax-errors=10"];
        let stack = format!("-Wl,--stack,{stack}");
        let mut output = vec!["-o", EXECUTABLE, "-lm"];
        output.extend(cfg!(windows).then_some(stack.as_str()));

        let mut recipe = Self::default();
        let sanitizers =
            ["-fsanitize=address,float-cast-overflow", CHECKS, "-fno-sanitize-recover=all"];
        let steps = if purpose == Purpose::Judging {
            let linking = optional(toolchain, &["-static"])?;
            recipe.needs_toolchain = linking.is_empty();
            vec![owned(&[&common, &["-O2", "-s"], linking, &sources, &output])]
        } else if !cfg!(windows) && toolchain.accepts(&sanitizers)? {
            let options = ("ciur-options.c", include_str!("sanitizer_options.c"));
            recipe = Self { is_sanitized: true, needs_toolchain: true, ..recipe };
            recipe.runtime = Some(options);
            // Line tables are all that a report needs. Older sanitizers crash at random when a
            // position-independent program meets a newer kernel's address randomisation.
            let flags = ["-O0", "-g1", "-no-pie", "-D_GLIBCXX_ASSERTIONS", options.0];
            let quick = optional(toolchain, &["-fuse-ld=gold", "-fsanitize=address"])?;
            vec![owned(&[&common, &sanitizers, quick, &flags, &sources, &output])]
        } else {
            // The checks are compiled in, and then linked with our handlers in place of the
            // sanitizer's library, which the compiler would ask for if one command did both.
            let handlers = ("ciur-handlers.c", include_str!("check_handlers.c"));
            recipe.runtime = Some(handlers);
            let checks = optional(toolchain, &["-c", CHECKS])?;
            let linking = optional(toolchain, &["-static"])?;
            recipe.needs_toolchain = linking.is_empty();
            let objects: Vec<_> = (0..sources.len()).map(|index| format!("{index}.o")).collect();
            let objects: Vec<_> = objects.iter().map(String::as_str).collect();
            let flags = ["-c", "-O0", "-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS", "-o"];
            let compile = |(name, object)| owned(&[&common, checks, &flags, &[object, name]]);
            let link = owned(&[&common, linking, &[handlers.0], &objects, &output]);
            sources.into_iter().zip(objects.iter().copied()).map(compile).chain([link]).collect()
        };

        for standard in standards(source.language, toolchain)? {
            let with_standard = |step: &Vec<String>| [&[standard.to_string()], &step[..]].concat();
            recipe.attempts.push(steps.iter().map(with_standard).collect());
        }
        Ok(recipe)
    }
}

/// The newest standard that the compiler has and those before it: `cin >> s + 1` is an error
/// from C++20, a global named `data` or `size` from C++17, and `gets` from C++14.
fn standards(language: Language, toolchain: &Toolchain) -> io::Result<&'static [&'static str]> {
    let mut standards: &[&str] = match language {
        Language::C => &["-std=gnu17", "-std=gnu11", "-std=gnu99"],
        _ => &["-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
    };
    while let [newest, older @ ..] = standards
        && !older.is_empty()
        && !toolchain.accepts(&[newest, "-fsyntax-only"])?
    {
        standards = older;
    }
    Ok(standards)
}
