//! A solution to be judged: its source, and the programs built from it.

use std::sync::OnceLock;

use super::twins::Twins;
use crate::problem::{Manifest, Problem};
use crate::run::{
    self, BuildError, Cancel, Cancelled, Clues, Dialect, Fallback, Language, Limits, Program,
    Purpose, Source,
};
use crate::source::clues;
use crate::text::decode;

const OUTPUT_BYTES: u64 = 64 << 20;
/// The libraries need some stack before `main` has used any.
const LEAST_STACK_BYTES: u64 = 256 << 10;

pub(crate) struct Submission {
    pub(crate) source: Source,
    pub(crate) limits: Limits,
    pub(super) program: Program,
    /// It spells the input file's name only in another letter case.
    pub(super) misspells_input: bool,
    pub(super) twins: Twins,
    dialect: Dialect,
    /// What a program that does nothing takes, once that has been measured.
    pub(super) idle_bytes: OnceLock<u64>,
    checking: OnceLock<Option<Program>>,
    cancel: Cancel,
}

fn limits(manifest: &Manifest, language: Language) -> Limits {
    let bytes = |megabytes: f64| (megabytes * f64::from(1 << 20)) as u64;
    let habits = language.habits();
    Limits {
        cpu: std::time::Duration::from_secs_f64(manifest.seconds() * habits.time_factor),
        memory_bytes: bytes(manifest.memory_mb().max(habits.least_megabytes)),
        stack_bytes: bytes(manifest.stack_mb()).max(LEAST_STACK_BYTES),
        output_bytes: OUTPUT_BYTES,
    }
}

fn roomy_stack(limits: Limits) -> u64 {
    (limits.stack_bytes * 4).min(1 << 30).max(limits.stack_bytes)
}

fn with_clues(mut error: BuildError, source: &Source) -> BuildError {
    if let BuildError::Rejected(error) = &mut error
        && let Some(text) =
            decode::text(&source.bytes).filter(|_| source.language.habits().is_c_family)
    {
        let (stray, huge_array) = (clues::stray_character(&text), clues::huge_array(&text));
        *error.clues = Clues { is_c_family: true, text: text.into(), stray, huge_array };
    }
    error
}

impl Submission {
    pub(crate) fn build(
        source: Source,
        problem: &Problem,
        cancel: &Cancel,
    ) -> Result<Self, BuildError> {
        let (source, manifest) = (problem.with_grader(source), &problem.manifest);
        let limits = limits(manifest, source.language);
        let dialect = manifest.dialect(source.language);
        let program = run::build(&source, Purpose::Judging, limits.stack_bytes, &dialect, cancel)
            .map_err(|error| with_clues(error, &source))?;
        let names = file_names(&source);
        let misspells_input = manifest.input.as_ref().is_some_and(|input| {
            !names.contains(input) && names.iter().any(|name| name.eq_ignore_ascii_case(input))
        });
        Ok(Self {
            twins: Twins::of(&source, &dialect, roomy_stack(limits), cancel),
            source,
            limits,
            program,
            misspells_input,
            dialect,
            idle_bytes: OnceLock::new(),
            checking: OnceLock::new(),
            cancel: cancel.clone(),
        })
    }

    pub(crate) fn fallback(&self) -> Option<&Fallback> {
        self.program.fallback.as_ref()
    }

    /// The build that stops at the first fault, made when first asked for, if there can be one.
    pub(super) fn checking(&self) -> Result<Option<&Program>, Cancelled> {
        let build = || {
            run::build(
                &self.source,
                Purpose::Checking,
                self.checking_limits().stack_bytes,
                &self.dialect,
                &self.cancel,
            )
            .ok()
        };
        let program = self.checking.get_or_init(build).as_ref();
        self.cancel.check().map(|()| program)
    }

    /// The checks make a program several times slower and larger.
    pub(super) fn checking_limits(&self) -> Limits {
        Limits {
            cpu: (self.limits.cpu * 4).max(std::time::Duration::from_secs(2)),
            memory_bytes: self.limits.memory_bytes * 4 + (1 << 30),
            stack_bytes: roomy_stack(self.limits),
            ..self.limits
        }
    }
}

/// What looks like the name of a data file, in a source's strings or anywhere in an executable.
pub(crate) fn file_names(source: &Source) -> Vec<String> {
    let is_binary = source.language.compiler().is_none();
    let is_delimiter =
        |byte: &u8| if is_binary { !byte.is_ascii_graphic() } else { b"\"'\n".contains(byte) };
    let mut names: Vec<String> = Vec::new();
    for piece in source.bytes.split(is_delimiter).filter_map(|piece| str::from_utf8(piece).ok()) {
        let extension =
            piece.trim_end().rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        let is_data = extension.is_some_and(|extension| {
            ["in", "out", "txt", "dat", "ok"].contains(&extension.as_str())
        });
        if is_data
            && piece.len() < 100
            && !piece.contains("//")
            && !names.iter().any(|name| name == piece)
        {
            names.push(piece.to_owned());
        }
    }
    names
}
