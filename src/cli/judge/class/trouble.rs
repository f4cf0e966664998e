//! Why a pupil's work was not run, in words.

use crate::cli::failure::Failure;
use crate::cli::language::tr;
use crate::cli::output::{clipped, joined, quoted};
use crate::cli::report::verdicts;
use crate::judge::JudgeError;
use crate::judge::class::Trouble;
use crate::problem::Verdict;
use crate::run::BuildError;
use crate::text::archive::ArchiveError;

const LISTED_SOURCES: usize = 5;

pub(super) struct Excuse {
    /// The same in every language.
    pub(super) code: &'static str,
    /// A few words, for a table.
    pub(super) label: String,
    pub(super) message: String,
}

impl From<Trouble> for Excuse {
    fn from(trouble: Trouble) -> Self {
        let (code, label, message) = match trouble {
            Trouble::NoSource => (
                "no-source",
                tr!("no source", "fără sursă"),
                tr!(
                    "there is no .cpp, .c, .rs or .py source in it. ciur does not judge Pascal or Java, and of archives it opens only .zip.",
                    "nu conține nicio sursă .cpp, .c, .rs sau .py. ciur nu evaluează Pascal sau Java, iar dintre arhive deschide doar .zip."
                ),
            ),
            Trouble::Several(paths) => (
                "several-sources",
                tr!("several sources", "mai multe surse"),
                tr!(
                    "any of these could be the solution: {}. Keep one, or name it after the problem.",
                    "oricare dintre acestea poate fi soluția: {}. Păstrează una sau dă-i numele problemei.",
                    joined(paths.iter().take(LISTED_SOURCES).map(|path| quoted(path)), ", ")
                ),
            ),
            Trouble::NotAFile => (
                "not-a-file",
                tr!("not a file", "nu este fișier"),
                tr!(
                    "there is a link or the like in place of a file. Put the file itself there.",
                    "în locul unui fișier este o legătură sau ceva asemănător. Pune acolo chiar fișierul."
                ),
            ),
            Trouble::TooMuch => (
                "too-large",
                tr!("too large", "prea mare"),
                tr!(
                    "it has too many files, or too large ones, to be a solution. Keep only the source.",
                    "are fișiere prea multe sau prea mari pentru o soluție. Păstrează doar sursa."
                ),
            ),
            Trouble::Zip(error) => ("bad-zip", tr!("unusable zip", "zip inutilizabil"), zip(error)),
            Trouble::Rejected(error) => (
                "compile-error",
                verdicts::name(Verdict::CompileError),
                anstream::adapter::strip_str(&verdicts::compile_error(&error)).to_string(),
            ),
            Trouble::Unusable(error) => {
                let (code, label) = match *error {
                    JudgeError::Unbuildable(.., BuildError::NoCompiler(_)) => {
                        ("no-compiler", tr!("no compiler", "lipsește compilatorul"))
                    }
                    JudgeError::Unreadable(..) => {
                        ("cannot-read", tr!("unreadable", "nu poate fi citit"))
                    }
                    _ => ("cannot-run", tr!("does not start", "nu pornește")),
                };
                (code, label, Failure::from(*error).message().to_owned())
            }
        };
        Self { code, label, message }
    }
}

fn zip(error: ArchiveError) -> String {
    match error {
        ArchiveError::Unopenable(error) => tr!(
            "the zip cannot be opened: {}",
            "arhiva zip nu poate fi deschisă: {}",
            clipped(&error.to_string(), 300)
        ),
        ArchiveError::Damaged => tr!(
            "the zip is damaged, or is not a zip. Ask for it again.",
            "arhiva zip este stricată sau nu este zip. Cere-o din nou."
        ),
        ArchiveError::Unsupported => tr!(
            "the zip has a password or an unusual compression. Unpack it yourself first.",
            "arhiva zip are parolă sau o compresie neobișnuită. Dezarhiveaz-o tu mai întâi."
        ),
        ArchiveError::Escapes(name) => tr!(
            "the zip holds {}, which is a link or leads outside it. Ask for the source alone.",
            "arhiva zip conține {}, care este o legătură sau duce în afara ei. Cere doar sursa.",
            quoted(&name)
        ),
        ArchiveError::TooManyFiles => tr!(
            "the zip has too many files. Ask for the source alone.",
            "arhiva zip are prea multe fișiere. Cere doar sursa."
        ),
        ArchiveError::TooLarge(most) => tr!(
            "the zip unpacks to more than {} MB. Ask for the source alone.",
            "arhiva zip ocupă, dezarhivată, peste {} MB. Cere doar sursa.",
            most >> 20
        ),
    }
}

/// For when the trouble is with all that was given, so that there is nothing to go on with.
pub(in crate::cli::judge) fn fatal(name: &str, trouble: Trouble) -> Failure {
    if let Trouble::Unusable(error) = trouble {
        return (*error).into();
    }
    let Excuse { code, message, .. } = trouble.into();
    Failure::new(code, format!("{name}: {message}"))
}
