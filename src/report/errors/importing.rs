//! Why nothing could be imported.

use std::path::Path;

use super::complaint::Complaint;
use super::files;
use crate::packages::import::PackageError;
use crate::problem::FORMAT_FILE;
use crate::report::code::Code;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, path_text};
use crate::tasks::NotAStatement;
use crate::text::archive::{ArchiveError, MOST_FILES};

pub(super) fn too_many_sources(locale: Locale) -> Complaint {
    let message = tr!(
        locale,
        "a problem is made from at most one statement and one zip or folder. Import each problem by itself.",
        "o problemă se face din cel mult un enunț și un zip sau folder. Importă fiecare problemă separat."
    );
    Complaint::new(Code::TooManySources, message)
}

pub(super) fn web_address(locale: Locale) -> Complaint {
    let message = tr!(
        locale,
        "that is a web address, and ciur does not use the internet. Open it in a browser, save \
         the page (Ctrl-S) or copy the statement into a text file, and import that file.",
        "aceasta este o adresă web, iar ciur nu folosește internetul. Deschide-o în browser, \
         salvează pagina (Ctrl-S) sau copiază enunțul într-un fișier text, apoi importă fișierul."
    );
    Complaint::new(Code::WebAddress, message)
}

pub(super) fn statement(locale: Locale, source: &Path, why: NotAStatement) -> Complaint {
    let name = path_text(source);
    let copy_it = tr!(
        locale,
        "Open it, copy the statement into a text file, and import that file.",
        "Deschide-l, copiază enunțul într-un fișier text, apoi importă acel fișier."
    );
    let (code, message) = match why {
        NotAStatement::Pdf => (
            Code::Pdf,
            tr!(
                locale,
                "{name} is a PDF, which ciur cannot read. {copy_it}",
                "{name} este un PDF, pe care ciur nu îl poate citi. {copy_it}"
            ),
        ),
        NotAStatement::TooLarge { most_mb } => (
            Code::InputTooLarge,
            tr!(
                locale,
                "{name} has more than {most_mb} MB, too much for a statement. {copy_it}",
                "{name} are peste {most_mb} MB, prea mult pentru un enunț. {copy_it}"
            ),
        ),
        NotAStatement::NotText => (
            Code::NotText,
            tr!(
                locale,
                "{name} is not plain text, Markdown or HTML. {copy_it}",
                "{name} nu este text simplu, Markdown sau HTML. {copy_it}"
            ),
        ),
        NotAStatement::FunctionOnly => (
            Code::FunctionOnly,
            tr!(
                locale,
                "{name} asks for a function or another piece of code, and ciur judges whole \
                 programs. To test yours, add a main that reads the arguments, calls the function \
                 and prints the result. Then make a problem with: ciur new DIR, and describe in \
                 its {FORMAT_FILE} what that main reads. The main may also be a file of its \
                 own, named by the key grader in problem.toml.",
                "{name} cere o funcție sau altă bucată de cod, iar ciur evaluează programe \
                 întregi. Ca s-o testezi, adaugă un main care citește argumentele, apelează \
                 funcția și afișează rezultatul. Apoi creează o problemă cu: ciur new DIR și \
                 descrie în {FORMAT_FILE} ce citește acel main. El poate sta și într-un fișier \
                 separat, dat prin cheia grader din problem.toml."
            ),
        ),
        NotAStatement::Interactive => return interactive(locale, &name),
        NotAStatement::NoHeadings => (
            Code::NotAStatement,
            tr!(
                locale,
                "{name} does not look like a statement: ciur looks for headings such as \"Date de \
             intrare\", \"Date de ieșire\" and \"Exemplu\". Copy the whole statement, in Romanian, \
             or write the problem yourself, starting with: ciur new DIR",
                "{name} nu pare a fi un enunț: ciur caută titluri ca „Date de intrare”, „Date de \
             ieșire” și „Exemplu”. Copiază tot enunțul, în română, sau scrie tu problema, pornind \
             de la: ciur new DIR"
            ),
        ),
    };
    Complaint::new(code, message)
}

pub(super) fn package(locale: Locale, source: &Path, error: &PackageError) -> Complaint {
    let name = path_text(source);
    match error {
        PackageError::Cancelled => Complaint::cancelled(locale),
        PackageError::Archive(error) => refused(locale, source, error),
        PackageError::Unreadable(path, error) => files::reading(locale, path, error),
        PackageError::Malformed(file) => Complaint::new(
            Code::MalformedPackage,
            tr!(
                locale,
                "ciur cannot read the settings in {}, inside {name}. Correct that file, or remove it to import only the tests.",
                "ciur nu poate citi setările din {}, aflat în {name}. Corectează fișierul sau șterge-l, ca să imporți doar testele.",
                clipped(file, 200)
            ),
        ),
        PackageError::Interactive => interactive(locale, &name),
        PackageError::Ungenerated => Complaint::new(
            Code::NoTests,
            tr!(
                locale,
                "{name} lists tests that are not in it. In Polygon, create a full package and download its Linux or Windows version.",
                "{name} numește teste care nu se află în el. În Polygon, creează un pachet complet (full) și descarcă varianta Linux sau Windows."
            ),
        ),
        PackageError::NoTests => Complaint::new(
            Code::NoTests,
            tr!(
                locale,
                "{name} has no tests: ciur looks for inputs with their answers, such as 1.in and 1.ok. If it holds other archives, unpack them first.",
                "{name} nu conține teste: ciur caută intrări cu răspunsurile lor, ca 1.in și 1.ok. Dacă în el sunt alte arhive, dezarhivează-le mai întâi."
            ),
        ),
    }
}

fn interactive(locale: Locale, name: &str) -> Complaint {
    Complaint::new(
        Code::Interactive,
        tr!(
            locale,
            "{name} is an interactive task: the program talks with another while it runs. ciur cannot judge those, so nothing was imported. Try your solution on the task's own judge.",
            "{name} este o problemă interactivă: programul comunică în timpul rulării cu un alt program. ciur nu poate evalua astfel de probleme, deci nu a importat nimic. Încearcă soluția pe evaluatorul problemei."
        ),
    )
}

fn refused(locale: Locale, source: &Path, error: &ArchiveError) -> Complaint {
    let name = path_text(source);
    let (code, message) = match error {
        ArchiveError::Unopenable(error) => return files::reading(locale, source, error),
        ArchiveError::Damaged | ArchiveError::Unsupported => (
            Code::BadArchive,
            tr!(
                locale,
                "{name} is damaged, has a password, or is not a plain zip. Unpack it yourself, and import the folder.",
                "{name} este stricată, are parolă sau nu este o arhivă zip obișnuită. Dezarhiveaz-o tu și importă folderul."
            ),
        ),
        ArchiveError::Escapes(entry) => (
            Code::UnsafeArchive,
            tr!(
                locale,
                "{name} holds {}, which is a link or leads outside it. Remove that, or put a copy of the file in its place.",
                "{name} conține {}, care este o legătură sau duce în afară. Șterge-l sau pune în locul lui o copie a fișierului.",
                clipped(entry, 200)
            ),
        ),
        ArchiveError::TooManyFiles => (
            Code::ArchiveTooLarge,
            tr!(
                locale,
                "{name} has more than {MOST_FILES} files. Import only one problem's tests.",
                "{name} are peste {MOST_FILES} de fișiere. Importă doar testele unei probleme."
            ),
        ),
        ArchiveError::TooLarge(most) => (
            Code::ArchiveTooLarge,
            tr!(
                locale,
                "{name} unpacks to more than {} MB, too much for ciur. Import fewer or smaller tests.",
                "{name} ocupă peste {} MB după dezarhivare, prea mult pentru ciur. Importă teste mai puține sau mai mici.",
                most >> 20
            ),
        ),
    };
    Complaint::new(code, message)
}
