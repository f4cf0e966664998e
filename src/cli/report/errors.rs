//! Why judging could not be done, in words.

use std::path::Path;

use super::{block, verdicts};
use crate::cli::failure::Failure;
use crate::cli::language::tr;
use crate::cli::output::{clipped, path_text, quoted};
use crate::judge::{JudgeError, Role};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE};
use crate::run::{BuildError, Ending, Language, SourceError};

impl From<JudgeError> for Failure {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::Cancelled => Self::new("cancelled", tr!("cancelled.", "anulat.")),
            JudgeError::Problem(error) => error.into(),
            JudgeError::Generating(obstacle) => obstacle.into(),
            JudgeError::Unreadable(path, error) => unreadable(&path, error),
            JudgeError::Unbuildable(role, name, BuildError::Rejected(error)) => {
                let (role, name, log) =
                    (who(role), clipped(&name, 100), verdicts::compile_error(&error));
                Self::new(
                    "does-not-compile",
                    tr!(
                        "{role}, {name}, does not compile:\n{log}",
                        "{role}, {name}, nu se compilează:\n{log}"
                    ),
                )
            }
            JudgeError::Unbuildable(.., BuildError::NoCompiler(language)) => {
                Self::new("no-compiler", no_compiler(language))
            }
            JudgeError::Unbuildable(.., error) => cannot_run(&error),
            JudgeError::System(error) => cannot_run(&error),
            JudgeError::Failed { role, ending, said, input } => failed(role, ending, &said, &input),
            JudgeError::NoAnswer(test) => Self::new(
                "no-answer",
                tr!(
                    "the test {} has no answer. Put a .ok file beside it, or add reference = \"…\" to {MANIFEST_FILE}.",
                    "testul {} nu are răspuns. Pune lângă el un fișier .ok sau adaugă reference = \"…\" în {MANIFEST_FILE}.",
                    quoted(&test)
                ),
            ),
            JudgeError::EmptySubtask(at) => Self::new(
                "empty-subtask",
                tr!(
                    "no test keeps the bounds of subtask {}. Add one, or list its tests in {MANIFEST_FILE}.",
                    "niciun test nu respectă limitele subtaskului {}. Adaugă unul sau enumeră-i testele în {MANIFEST_FILE}.",
                    at + 1
                ),
            ),
            JudgeError::NoTests => Self::new(
                "no-tests",
                tr!(
                    "this problem has nothing to judge on. Add examples/1.in and 1.ok, or tests in tests/, or both \
                 {FORMAT_FILE} and reference = \"…\" in {MANIFEST_FILE}.",
                    "problema nu are pe ce să fie evaluată. Adaugă examples/1.in și 1.ok, sau teste în tests/, sau \
                 {FORMAT_FILE} împreună cu reference = \"…\" în {MANIFEST_FILE}."
                ),
            ),
        }
    }
}

fn who(role: Role) -> String {
    match role {
        Role::Solution => tr!("the solution", "soluția"),
        Role::Reference => tr!("the reference solution", "soluția de referință"),
        Role::Checker => tr!("the problem's checker", "checkerul problemei"),
        Role::Filter => tr!("the problem's filter", "filtrul problemei"),
        Role::Generator => tr!("the problem's generator", "generatorul problemei"),
    }
}

fn failed(role: Role, ending: Ending, said: &str, input: &str) -> Failure {
    let mut message = tr!(
        "{} {}. That is not the fault of the solution being judged: mend that program first.",
        "{} {}. Nu este vina soluției evaluate: repară mai întâi acel program.",
        who(role),
        verdicts::ending(ending)
    );
    for (heading, text) in [
        (tr!("The input was:", "Datele de intrare au fost:"), input),
        (tr!("It said:", "A afișat:"), said),
    ] {
        if !text.trim().is_empty() {
            message += &format!("\n  {heading}\n{}", block(text.as_bytes()));
        }
    }
    Failure::new(if role == Role::Checker { "checker-failed" } else { "program-failed" }, message)
}

fn unreadable(path: &Path, error: SourceError) -> Failure {
    let name = path_text(path);
    let message = match error {
        SourceError::Io(error) => return Failure::reading(path, &error),
        SourceError::UnknownLanguage => tr!(
            "{name} is not a program that ciur can run. Give a source that ends in .cpp, .c, .rs or .py, or an executable.",
            "{name} nu este un program pe care ciur să îl poată rula. Dă o sursă terminată în .cpp, .c, .rs sau .py, ori un executabil."
        ),
        SourceError::TooLarge => tr!(
            "{name} is too large to be a solution. Check that it is the right file.",
            "{name} este prea mare pentru o soluție. Verifică dacă este fișierul potrivit."
        ),
    };
    Failure::new("not-a-program", message)
}

fn cannot_run(error: &dyn std::error::Error) -> Failure {
    Failure::new(
        "cannot-run",
        tr!(
            "cannot start a program: {}. Check that the temporary folder has room, and that no antivirus blocks it.",
            "nu pot porni un program: {}. Verifică dacă mai este loc în folderul temporar și dacă nu îl blochează un antivirus.",
            clipped(&error.to_string(), 300)
        ),
    )
}

fn no_compiler(language: Language) -> String {
    let Some(compiler) = language.compiler() else { return String::new() };
    let (tool, variable, website) = (compiler.command, compiler.variable, compiler.website);
    let how = match compiler.debian_package.filter(|_| !cfg!(windows)) {
        Some(package) => tr!(
            "On Ubuntu or Debian, install it with: sudo apt install {package}",
            "Pe Ubuntu sau Debian îl instalezi cu: sudo apt install {package}"
        ),
        None if language.habits().is_c_family => tr!(
            "Install Code::Blocks with its compiler: the \"mingw-setup\" download at {website}",
            "Instalează Code::Blocks cu tot cu compilator: varianta „mingw-setup” de la {website}"
        ),
        None => tr!("Install it from {website}", "Instalează-l de la {website}"),
    };
    tr!(
        "cannot find {tool}, which this program needs. {how}\nIf you have it already, set {variable} to its full path.",
        "nu găsesc {tool}, de care are nevoie acest program. {how}\nDacă îl ai deja, pune drumul complet până la el în variabila {variable}."
    )
}
