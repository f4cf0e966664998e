//! Why a task could not be done, in words.

mod complaint;
mod files;
mod importing;
mod judging;
mod lists;
mod mistakes;
mod problem;
mod replies;
mod trouble;

pub(crate) use complaint::{Complaint, ComplaintJson};
pub(super) use files::hidden_extension_advice;
pub(super) use judging::{complaint as of_judging, in_the_way};
pub(super) use trouble::excuse;

use super::code::Code;
use super::document::{led_by, line};
use super::flaws;
use super::locale::{Locale, tr};
use super::quoting::{clipped, path_text, some_of};
use crate::judge::class::Trouble;
use crate::problem::{FORMAT_FILE, HomeError, MANIFEST_FILE};
use crate::tasks::TaskError;

pub(crate) fn complaint(locale: Locale, error: &TaskError) -> Complaint {
    match error {
        TaskError::Cancelled => Complaint::cancelled(locale),
        TaskError::Reading(path, error) => files::reading(locale, path, error),
        TaskError::Writing(path, error) => files::writing(locale, path, error),
        TaskError::UnknownProblem { name, is_file, meant } => {
            problem::unknown(locale, name, *is_file, meant)
        }
        TaskError::Problem(error) => problem::complaint(locale, error),
        TaskError::Judging(error) => judging::complaint(locale, error),
        TaskError::Reply(error) => replies::complaint(locale, error),
        TaskError::Home(HomeError::Unwritable(path, error)) => files::writing(locale, path, error)
            .and([line(tr!(
                locale,
                "ciur keeps its problems there. Set CIUR_HOME to a folder of your own.",
                "Acolo își ține ciur problemele. Pune în variabila CIUR_HOME un folder al tău."
            ))]),
        TaskError::Home(HomeError::Newer(path)) => Complaint::new(
            Code::NewerHome,
            tr!(
                locale,
                "{} was written by a newer ciur. Update this one, or set CIUR_HOME to another folder.",
                "{} a fost scris de un ciur mai nou. Actualizează-l pe acesta sau pune în CIUR_HOME alt folder.",
                path_text(path)
            ),
        ),
        TaskError::WhichProblem(file) => Complaint::new(
            Code::WhichProblem,
            tr!(
                locale,
                "ciur does not know which problem {} is for. Save the statement's page in the same folder (Ctrl-S in the browser), or copy it into a file enunt.txt there, and try again.",
                "ciur nu știe pentru ce problemă este {}. Salvează pagina cu enunțul în același folder (Ctrl-S în browser) sau copiază enunțul într-un fișier enunt.txt de acolo, apoi încearcă din nou.",
                clipped(file, 100)
            ),
        ),
        TaskError::Untraceable(file) => Complaint::new(
            Code::CannotTrace,
            tr!(
                locale,
                "ciur cannot follow {} step by step. It does that for C, C++ and Python, and for C++ only if it builds as C++11 or later. Use your editor's debugger.",
                "ciur nu poate urmări {} pas cu pas. Face asta pentru C, C++ și Python, iar pentru C++ doar dacă se compilează ca C++11 sau mai nou. Folosește depanatorul editorului tău.",
                clipped(file, 100)
            ),
        ),
        TaskError::Listening(port, error) => Complaint::new(
            Code::CannotListen,
            tr!(
                locale,
                "the page cannot be served on port {port} ({error}). Leave out --port, and ciur takes a free one.",
                "pagina nu poate fi pornită pe portul {port} ({error}). Fără --port, ciur alege singur unul liber."
            ),
        ),
        TaskError::NoSubtask { number, count } => Complaint::new(
            Code::Usage,
            tr!(
                locale,
                "there is no subtask {number}: the problem has {count}.",
                "nu există subtaskul {number}: problema are {count}."
            ),
        ),
        TaskError::NoEditorial(path) => Complaint::new(
            Code::NoEditorial,
            tr!(
                locale,
                "this problem has no editorial. Write one in {}.",
                "problema nu are o descriere a soluției. Scrie una în {}.",
                path_text(path)
            ),
        ),
        TaskError::NoExplanation => Complaint::new(
            Code::NoExplanation,
            tr!(
                locale,
                "only the built-in problems have explanations. `ciur list` names them.",
                "doar problemele incluse au explicații. Le vezi cu `ciur list`."
            ),
        ),
        TaskError::NoReference => Complaint::new(
            Code::NoReference,
            tr!(
                locale,
                "this problem has no solution of its own. Add reference = \"solutions/reference.cpp\" to its {MANIFEST_FILE}.",
                "această problemă nu are o soluție a ei. Adaugă reference = \"solutions/reference.cpp\" în {MANIFEST_FILE}."
            ),
        ),
        TaskError::NoInputs(path) => Complaint::new(
            Code::NoInputs,
            tr!(
                locale,
                "the folder {} has no .in files. Name a file, or the folder that holds the tests.",
                "folderul {} nu are fișiere .in. Dă numele unui fișier sau al folderului cu teste.",
                path_text(path)
            ),
        ),
        TaskError::InvalidInput(file, invalid) => {
            let described = flaws::describe(locale, invalid);
            Complaint::in_input(locale, described, file, invalid.at, &invalid.found)
        }
        TaskError::Unsolvable(file, solver, error) => {
            lists::complaint(locale, file, *solver, error)
        }
        TaskError::NoSolutions(path) => Complaint::new(
            Code::NoSolutions,
            tr!(
                locale,
                "{} holds no solutions. Put in it a source, a folder or a zip for each pupil.",
                "{} nu conține soluții. Pune acolo câte o sursă, un folder sau un zip pentru fiecare elev.",
                path_text(path)
            ),
        ),
        TaskError::HandedIn(_, Trouble::Unusable(error)) => judging::complaint(locale, error),
        TaskError::HandedIn(path, trouble) => {
            let Complaint { code, document, .. } = excuse(locale, trouble).complaint;
            Complaint::of(code, led_by(format!("{}:", path_text(path)).into(), document))
        }
        TaskError::BadMatch { rule, files } => Complaint::new(Code::BadMatch, tr!(locale,
 "--match {} does not name one source and one of the problems. Write FILE=PROBLEM, or FILE=none to leave a file out. The sources are:",
 "--match {} nu numește o singură sursă și una dintre probleme. Scrie FIȘIER=PROBLEMĂ sau FIȘIER=none, ca să lași un fișier deoparte. Sursele sunt:", clipped(rule, 200))).and([some_of(locale, files)]),
TaskError::SameName(name) => Complaint::new(Code::SameName, tr!(locale,
 "two of the problems are called {}. Give each once, or change the name in one's {MANIFEST_FILE}.",
 "două dintre probleme se numesc {}. Dă fiecare problemă o singură dată sau schimbă numele uneia în {MANIFEST_FILE}.", clipped(name, 100))),
TaskError::NothingToPin => Complaint::new(Code::NothingToPin, tr!(locale,
 "there is nothing to choose. ciur pins generated tests for a problem folder with an {FORMAT_FILE}, a reference that is quick on the largest inputs, and no tests/ of its own.",
 "nu este nimic de ales. ciur fixează teste generate pentru un folder de problemă care are {FORMAT_FILE}, o referință rapidă pe cele mai mari date și nu are teste proprii în tests/.")),
TaskError::TooManySources => importing::too_many_sources(locale),
        TaskError::WebAddress => importing::web_address(locale),
        TaskError::Statement(path, why) => importing::statement(locale, path, *why),
        TaskError::Package(path, error) => importing::package(locale, path, error),
    }
}
