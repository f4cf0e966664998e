//! Why judging could not be done, in words.

use crate::report::compiling;
use std::path::Path;

use super::complaint::Complaint;
use super::{files, problem};
use crate::format::MOST_INPUT_BYTES;
use crate::format::generate::Obstacle;
use crate::judge::{JudgeError, Role};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE};
use crate::report::code::Code;
use crate::report::document::{Document, Text, led_by, list, paragraph};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, extensions, path_text, quoted, sample};
use crate::report::{flaws, verdicts};
use crate::run::{BuildError, Compiler, Ending, Language, SourceError};

pub(in crate::report) fn complaint(locale: Locale, error: &JudgeError) -> Complaint {
    match error {
        JudgeError::Cancelled => Complaint::cancelled(locale),
        JudgeError::Problem(error) => problem::complaint(locale, error),
        JudgeError::Generating(obstacle) => {
            let code = if *obstacle == Obstacle::TooLarge {
                Code::InputTooLarge
            } else {
                Code::CannotGenerate
            };
            let lead = tr!(locale, "cannot make a valid input.", "nu pot genera date valide.");
            Complaint::of(code, led_by(Text::from(lead), in_the_way(locale, obstacle)))
        }
        JudgeError::Unreadable(path, error) => unreadable(locale, path, error),
        JudgeError::Unbuildable(role, name, BuildError::Rejected(error)) => {
            let role = who(locale, *role);
            let name = clipped(name, 100);
            let message = tr!(
                locale,
                "{role}, {name}, does not compile:",
                "{role}, {name}, nu se compilează:"
            );
            Complaint::new(Code::DoesNotCompile, message).and([compiling::compile_error(error)])
        }
        JudgeError::Unbuildable(.., BuildError::NoCompiler(language)) => {
            Complaint::new(Code::NoCompiler, no_compiler(locale, *language))
        }
        JudgeError::Unbuildable(.., error) => cannot_run(locale, error),
        JudgeError::System(error) => cannot_run(locale, error),
        JudgeError::Failed { role, ending, said, input } => {
            failed(locale, *role, *ending, said, input)
        }
        JudgeError::NoAnswer(test) => Complaint::new(
            Code::NoAnswer,
            tr!(
                locale,
                "the test {} has no answer. Put a .ok file beside it, or add reference = \"…\" to {MANIFEST_FILE}.",
                "testul {} nu are răspuns. Pune lângă el un fișier .ok sau adaugă reference = \"…\" în {MANIFEST_FILE}.",
                quoted(locale, test)
            ),
        ),
        JudgeError::EmptySubtask(at) => Complaint::new(
            Code::EmptySubtask,
            tr!(
                locale,
                "no test keeps the bounds of subtask {}. Add one, or list its tests in {MANIFEST_FILE}.",
                "niciun test nu respectă limitele subtaskului {}. Adaugă unul sau enumeră-i testele în {MANIFEST_FILE}.",
                at + 1
            ),
        ),
        JudgeError::NoTests => Complaint::new(
            Code::NoTests,
            tr!(
                locale,
                "this problem has nothing to judge on. Add examples/1.in and 1.ok, or tests in tests/, or both \
                 {FORMAT_FILE} and reference = \"…\" in {MANIFEST_FILE}.",
                "problema nu are pe ce să fie evaluată. Adaugă examples/1.in și 1.ok, sau teste în tests/, sau \
                 {FORMAT_FILE} împreună cu reference = \"…\" în {MANIFEST_FILE}."
            ),
        ),
    }
}

pub(in crate::report) fn in_the_way(locale: Locale, obstacle: &Obstacle) -> Document {
    let sentence = match obstacle {
        Obstacle::Constraints(constraints) if constraints.is_empty() => tr!(
            locale,
            "The input comes out empty, or a count cannot be worked out. Check the layout in {FORMAT_FILE}.",
            "Datele ies goale sau un număr de elemente nu se poate calcula. Verifică structura din {FORMAT_FILE}."
        ),
        Obstacle::Constraints(constraints) => {
            let lead = tr!(
                locale,
                "Check these constraints, which ciur cannot meet by construction:",
                "Verifică aceste restricții, pe care ciur nu le poate îndeplini prin construcție:"
            );
            let cited = constraints.iter().map(|constraint| flaws::cited(locale, constraint));
            return vec![paragraph(lead), list(cited)];
        }
        Obstacle::Filter => tr!(
            locale,
            "The filter program rejects them. Say more of its rule in {FORMAT_FILE}.",
            "Programul de filtrare le respinge. Scrie mai mult din regula lui în {FORMAT_FILE}."
        ),
        Obstacle::TooLarge => tr!(
            locale,
            "The input would pass ciur's limit of {} MB. Give a smaller --size, or bound the total, as in `sum(n) <= 10^6`.",
            "Datele ar depăși limita de {} MB a lui ciur. Dă un --size mai mic sau limitează totalul, ca în `sum(n) <= 10^6`.",
            MOST_INPUT_BYTES >> 20
        ),
    };
    vec![paragraph(sentence)]
}

fn who(locale: Locale, role: Role) -> String {
    match role {
        Role::Solution => tr!(locale, "the solution", "soluția"),
        Role::Reference => tr!(locale, "the reference solution", "soluția de referință"),
        Role::Checker => tr!(locale, "the problem's checker", "checkerul problemei"),
        Role::Filter => tr!(locale, "the problem's filter", "filtrul problemei"),
        Role::Generator => tr!(locale, "the problem's generator", "generatorul problemei"),
    }
}

fn failed(locale: Locale, role: Role, ending: Ending, said: &str, input: &str) -> Complaint {
    let message = tr!(
        locale,
        "{} {}. That is not the fault of the solution being judged: mend that program first.",
        "{} {}. Nu este vina soluției evaluate: repară mai întâi acel program.",
        who(locale, role),
        verdicts::ending(locale, ending)
    );
    let texts = [
        (tr!(locale, "The input was:", "Datele de intrare au fost:"), input),
        (tr!(locale, "It said:", "A afișat:"), said),
    ];
    let texts = texts.into_iter().filter(|(_, text)| !text.trim().is_empty());
    let code = if role == Role::Checker { Code::CheckerFailed } else { Code::ProgramFailed };
    Complaint::new(code, message).and(texts.map(|(label, text)| sample(label, text.as_bytes())))
}

fn unreadable(locale: Locale, path: &Path, error: &SourceError) -> Complaint {
    let name = path_text(path);
    let message = match error {
        SourceError::Io(error) => return files::reading(locale, path, error),
        SourceError::UnknownLanguage => tr!(
            locale,
            "{name} is not a program that ciur can run. Give a source that ends in {}, or an executable.",
            "{name} nu este un program pe care ciur să îl poată rula. Dă o sursă terminată în {}, ori un executabil.",
            extensions(locale)
        ),
        SourceError::TooLarge => tr!(
            locale,
            "{name} is too large to be a solution. Check that it is the right file.",
            "{name} este prea mare pentru o soluție. Verifică dacă este fișierul potrivit."
        ),
    };
    Complaint::new(Code::NotAProgram, message)
}

fn cannot_run(locale: Locale, error: &dyn std::error::Error) -> Complaint {
    Complaint::new(
        Code::CannotRun,
        tr!(
            locale,
            "cannot start a program: {}. Check that the temporary folder has room, and that no antivirus blocks it.",
            "nu pot porni un program: {}. Verifică dacă mai este loc în folderul temporar și dacă nu îl blochează un antivirus.",
            clipped(&error.to_string(), 300)
        ),
    )
}

fn no_compiler(locale: Locale, language: Language) -> String {
    let Some(&Compiler { command: tool, variable, website, debian_package, .. }) =
        language.compiler()
    else {
        return String::new();
    };
    let how = match debian_package.filter(|_| !cfg!(windows)) {
        Some(package) => tr!(
            locale,
            "On Ubuntu or Debian, install it with: sudo apt install {package}",
            "Pe Ubuntu sau Debian îl instalezi cu: sudo apt install {package}"
        ),
        None if language.habits().is_c_family => tr!(
            locale,
            "Install Code::Blocks with its compiler: the \"mingw-setup\" download at {website}",
            "Instalează Code::Blocks cu tot cu compilator: varianta „mingw-setup” de la {website}"
        ),
        None => tr!(locale, "Install it from {website}", "Instalează-l de la {website}"),
    };
    tr!(
        locale,
        "cannot find {tool}, which this program needs. {how}\nIf you have it already, set {variable} to its full path.",
        "nu găsesc {tool}, de care are nevoie acest program. {how}\nDacă îl ai deja, pune drumul complet până la el în variabila {variable}."
    )
}
