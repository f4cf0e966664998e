//! The languages that ciur runs. Each has a file with its [`Definition`], and a line here.

mod c;
mod c_family;
mod complaints;
mod cpp;
mod definition;
mod executable;
mod fault;
mod pascal;
mod python;
mod rust;

pub(super) use complaints::line_in;
use definition::Definition;
pub(super) use definition::{BuildOrder, BuildSteps, EXECUTABLE};
pub(crate) use definition::{Compiler, Habits, Purpose};
pub(super) use fault::LastWords;
pub(crate) use fault::{Fault, FaultKind};

use super::execution::{Crash, Ending};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Cpp,
    C,
    Pascal,
    Rust,
    Python,
    /// Built already.
    Executable,
}

impl Language {
    /// Those that a source can be written in.
    pub(crate) const WRITTEN: [Self; 5] =
        [Self::Cpp, Self::C, Self::Pascal, Self::Rust, Self::Python];

    pub(super) fn definition(self) -> &'static Definition {
        match self {
            Self::Cpp => &cpp::DEFINITION,
            Self::C => &c::DEFINITION,
            Self::Pascal => &pascal::DEFINITION,
            Self::Rust => &rust::DEFINITION,
            Self::Python => &python::DEFINITION,
            Self::Executable => &executable::DEFINITION,
        }
    }

    /// The language that a source file's extension announces.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::WRITTEN.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    pub(crate) fn name(self) -> &'static str {
        self.definition().name
    }

    /// Without the dot, the usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        self.definition().extensions
    }

    /// The usual one. `None` for a built program.
    pub(crate) fn extension(self) -> Option<&'static str> {
        self.extensions().first().copied()
    }

    /// Or its interpreter. `None` for a built program.
    pub(crate) fn compiler(self) -> Option<&'static Compiler> {
        self.definition().compiler.as_ref()
    }

    pub(crate) fn habits(self) -> &'static Habits {
        &self.definition().habits
    }

    pub(super) fn plain_name(self) -> &'static str {
        self.definition().plain_name
    }

    /// A language's runtime turns some failures into an abort or an exit code, and names them last.
    pub(super) fn real_cause(self, ending: Ending, stderr: &[u8]) -> Ending {
        if !matches!(ending, Ending::Crashed(Crash::Abort) | Ending::Exited(1..)) {
            return ending;
        }
        let stderr = String::from_utf8_lossy(stderr);
        // A built program may have been written in any of them.
        let suspects = if self == Self::Executable { &Self::WRITTEN[..] } else { &[self] };
        let named = |language: &Self| (language.definition().named_cause)(&stderr);
        let is_loader = |line: &str| line.contains("error while loading shared libraries");
        let unloaded = fault::ends_with(&stderr, is_loader).then_some(Crash::MissingLibrary);
        suspects.iter().find_map(named).or(unloaded.map(Ending::Crashed)).unwrap_or(ending)
    }
}
