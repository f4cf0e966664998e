//! Why a pupil's work was not run, in words.

use super::complaint::Complaint;
use super::judging;
use crate::judge::JudgeError;
use crate::judge::class::Trouble;
use crate::problem::Verdict;
use crate::report::code::Code;
use crate::report::compiling;
use crate::report::document::{Document, paragraph};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, extensions, joined, quoted};
use crate::report::verdicts;
use crate::run::BuildError;
use crate::text::archive::ArchiveError;

const LISTED_SOURCES: usize = 5;

pub(in crate::report) struct Excuse {
    /// A few words, for a table.
    pub(in crate::report) label: String,
    pub(in crate::report) complaint: Complaint,
}

pub(in crate::report) fn excuse(locale: Locale, trouble: &Trouble) -> Excuse {
    let excuse = |code, label, document: Document| Excuse {
        label,
        complaint: Complaint::of(code, document),
    };
    let (code, label, message) = match trouble {
        Trouble::NoSource => (
            Code::NoSource,
            tr!(locale, "no source", "fără sursă"),
            tr!(
                locale,
                "there is no {} source in it. Of archives, ciur opens only .zip.",
                "nu conține nicio sursă {}. Dintre arhive, ciur deschide doar .zip.",
                extensions(locale)
            ),
        ),
        Trouble::NotHandedIn => (
            Code::NotHandedIn,
            tr!(locale, "not handed in", "nepredată"),
            tr!(
                locale,
                "none of the sources is for this problem, as far as its files, its name and its answers show.",
                "niciuna dintre surse nu este pentru această problemă, judecând după fișierele deschise, după nume și după răspunsuri."
            ),
        ),
        Trouble::Several(paths) => (
            Code::SeveralSources,
            tr!(locale, "several sources", "mai multe surse"),
            tr!(
                locale,
                "any of these could be the solution: {}. Keep one, or name it after the problem.",
                "oricare dintre acestea poate fi soluția: {}. Păstrează una sau dă-i numele problemei.",
                joined(paths.iter().take(LISTED_SOURCES).map(|path| quoted(locale, path)), ", ")
            ),
        ),
        Trouble::NotAFile => (
            Code::NotAFile,
            tr!(locale, "not a file", "nu este fișier"),
            tr!(
                locale,
                "there is a link or the like in place of a file. Put the file itself there.",
                "în locul unui fișier este o legătură sau ceva asemănător. Pune acolo chiar fișierul."
            ),
        ),
        Trouble::TooMuch => (
            Code::TooLarge,
            tr!(locale, "too large", "prea mare"),
            tr!(
                locale,
                "it has too many files, or too large ones, to be a solution. Keep only the source.",
                "are fișiere prea multe sau prea mari pentru o soluție. Păstrează doar sursa."
            ),
        ),
        Trouble::Zip(error) => {
            (Code::BadZip, tr!(locale, "unusable zip", "zip inutilizabil"), zip(locale, error))
        }
        Trouble::Rejected(error) => {
            let label = verdicts::name(locale, Verdict::CompileError);
            return excuse(Code::CompileError, label, vec![compiling::compile_error(error)]);
        }
        Trouble::Unusable(error) => {
            let (code, label) = match **error {
                JudgeError::Unbuildable(.., BuildError::NoCompiler(_)) => {
                    (Code::NoCompiler, tr!(locale, "no compiler", "lipsește compilatorul"))
                }
                JudgeError::Unreadable(..) => {
                    (Code::CannotRead, tr!(locale, "unreadable", "nu poate fi citit"))
                }
                _ => (Code::CannotRun, tr!(locale, "does not start", "nu pornește")),
            };
            return excuse(code, label, judging::complaint(locale, error).document);
        }
    };
    excuse(code, label, vec![paragraph(message)])
}

fn zip(locale: Locale, error: &ArchiveError) -> String {
    match error {
        ArchiveError::Unopenable(error) => tr!(
            locale,
            "the zip cannot be opened: {}",
            "arhiva zip nu poate fi deschisă: {}",
            clipped(&error.to_string(), 300)
        ),
        ArchiveError::Damaged => tr!(
            locale,
            "the zip is damaged, or is not a zip. Ask for it again.",
            "arhiva zip este stricată sau nu este zip. Cere-o din nou."
        ),
        ArchiveError::Unsupported => tr!(
            locale,
            "the zip has a password or an unusual compression. Unpack it yourself first.",
            "arhiva zip are parolă sau o compresie neobișnuită. Dezarhiveaz-o tu mai întâi."
        ),
        ArchiveError::Escapes(name) => tr!(
            locale,
            "the zip holds {}, which is a link or leads outside it. Ask for the source alone.",
            "arhiva zip conține {}, care este o legătură sau duce în afara ei. Cere doar sursa.",
            quoted(locale, name)
        ),
        ArchiveError::TooManyFiles => tr!(
            locale,
            "the zip has too many files. Ask for the source alone.",
            "arhiva zip are prea multe fișiere. Cere doar sursa."
        ),
        ArchiveError::TooLarge(most) => tr!(
            locale,
            "the zip unpacks to more than {} MB. Ask for the source alone.",
            "arhiva zip ocupă, dezarhivată, peste {} MB. Cere doar sursa.",
            most >> 20
        ),
    }
}
