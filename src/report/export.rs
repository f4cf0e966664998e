//! An export, and what its package leaves out.

use super::document::{Document, line, paragraph};
use super::events::warning;
use super::locale::{Locale, TESTS, decimal, tr};
use super::quoting::{clipped, joined, path_text};
use crate::packages::export::{Caveat, Target};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Manifest};
use crate::tasks::export::ExportReport;

const MOST_NAMED: usize = 4;

pub(crate) fn document(locale: Locale, report: &ExportReport) -> Document {
    let name = path_text(&report.path);
    let tests = TESTS.count(locale, report.tests);
    let total = report.max_score;
    vec![
        paragraph(tr!(
            locale,
            "Wrote {name}: {tests}, full score {total}.",
            "Am scris {name}: {tests}, punctaj maxim {total}."
        )),
        line(tr!(
            locale,
            "Exporting does not check the problem; `ciur verify` does.",
            "Exportul nu verifică problema; pentru asta există `ciur verify`."
        )),
    ]
}

pub(crate) fn warnings(
    locale: Locale,
    report: &ExportReport,
    manifest: &Manifest,
) -> Vec<Document> {
    let worded = |caveat| warning(locale, words(locale, caveat, report.target, manifest));
    report.caveats.iter().map(worded).collect()
}

fn some_of(locale: Locale, names: &[String]) -> String {
    let named = joined(names.iter().take(MOST_NAMED).map(|name| clipped(name, 60)), ", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => tr!(locale, "{named} and {more} more", "{named} și încă {more}"),
    }
}

pub(super) fn loose_checker(locale: Locale) -> String {
    tr!(
        locale,
        "Kilonova would score this checker's reply as 0. A standard checker prints only a number from 0 to 1, with its message on stderr; a legacy one prints its percentage, a space and a message.",
        "Kilonova ar da 0 puncte pentru răspunsul acestui checker. Un checker standard afișează doar un număr între 0 și 1, iar mesajul pe stderr; unul legacy afișează procentul, un spațiu și un mesaj."
    )
}

fn words(locale: Locale, caveat: &Caveat, target: Target, manifest: &Manifest) -> String {
    let judge = match target {
        Target::Kilonova => "Kilonova",
        Target::Cms => "CMS",
        Target::Kattis => "Kattis",
        Target::Folder => "ciur",
    };
    let stack = decimal(locale, manifest.stack_mb());
    let seconds = decimal(locale, manifest.seconds());
    match caveat {
        Caveat::StackLimit => tr!(
            locale,
            "{judge} has no separate stack limit, so the {stack} MB one is left out.",
            "{judge} nu are o limită separată pentru stivă, așa că cea de {stack} MB lipsește."
        ),
        Caveat::MemoryRounded { megabytes } => tr!(
            locale,
            "{judge} counts whole megabytes, so the memory limit became {megabytes} MB.",
            "{judge} acceptă doar un număr întreg de MB, așa că limita de memorie a devenit {megabytes} MB."
        ),
        Caveat::MemoryAboveCap { megabytes } => tr!(
            locale,
            "{judge} usually refuses a memory limit above {megabytes} MB. Lower it in {MANIFEST_FILE}.",
            "{judge} refuză de obicei o limită de memorie peste {megabytes} MB. Micșoreaz-o în {MANIFEST_FILE}."
        ),
        Caveat::TimeLimitDerived => tr!(
            locale,
            "{judge} works out its own time limit from the accepted solutions. The {seconds} s are only in .timelimit, which it may ignore.",
            "{judge} își calculează limita de timp din soluțiile corecte. Limita de {seconds} s este doar în .timelimit, pe care îl poate ignora."
        ),
        Caveat::FilesRenamed { stem } => tr!(
            locale,
            "on {judge}, solutions must use {0}.in and {0}.out. Change the names in yours.",
            "pe {judge}, soluțiile trebuie să folosească {0}.in și {0}.out. Schimbă numele în soluțiile tale.",
            clipped(stem, 60)
        ),
        Caveat::ConsoleOnly => tr!(
            locale,
            "{judge} has no named files, so the statement and the solutions now use the console. Read the statement over.",
            "{judge} nu lucrează cu fișiere, așa că enunțul și soluțiile folosesc acum consola. Recitește enunțul."
        ),
        Caveat::PointsRounded => tr!(
            locale,
            "the points were rounded to two decimals, keeping their total.",
            "punctajele au fost rotunjite la două zecimale, cu același total."
        ),
        Caveat::FreePointsLeftOut { points } => tr!(
            locale,
            "{judge} has no free points, so those {points} are left out. Add them to the final scores.",
            "{judge} nu are puncte din oficiu, așa că cele {points} lipsesc. Adaugă-le la punctajele finale."
        ),
        Caveat::NeedsRecentCms => tr!(
            locale,
            "an older {judge} ignores these points and makes all tests equal. Check the score type after importing.",
            "un {judge} mai vechi ignoră aceste punctaje și dă tuturor testelor aceeași valoare. Verifică tipul de punctare după import."
        ),
        Caveat::FilesLeftOut { files } => tr!(
            locale,
            "the package has no place for these files: {}.",
            "în pachet nu au loc aceste fișiere: {}.",
            some_of(locale, files)
        ),
        Caveat::Comparison if target == Target::Kattis => tr!(
            locale,
            "{judge} ignores where an output's lines break, which ciur checks.",
            "{judge} nu verifică împărțirea răspunsului pe rânduri, pe când ciur o verifică."
        ),
        Caveat::Comparison => tr!(
            locale,
            "unlike ciur, {judge} refuses a blank line inside an output, and allows a space at a line's start.",
            "spre deosebire de ciur, {judge} respinge un rând gol în mijlocul răspunsului și acceptă un spațiu la început de rând."
        ),
        Caveat::CheckerLeftOut => tr!(
            locale,
            "the checker is left out, since {judge} cannot run it: right outputs may be refused. Rewrite it as one C++ file with checker_protocol = \"kilonova\".",
            "checkerul lipsește, fiindcă {judge} nu îl poate rula: răspunsuri corecte pot fi respinse. Rescrie-l într-un singur fișier C++, cu checker_protocol = \"kilonova\"."
        ),
        Caveat::LooseChecker => loose_checker(locale),
        Caveat::CheckerNeedsBuilding => tr!(
            locale,
            "{judge} ignores the checker until you build it as check/checker, on Linux. For C++: g++ -O2 -static -o check/checker check/checker.cpp",
            "{judge} ignoră checkerul până îl compilezi ca check/checker, pe Linux. Pentru C++: g++ -O2 -static -o check/checker check/checker.cpp"
        ),
        Caveat::CheckerAllOrNothing => tr!(
            locale,
            "in this package the checker cannot give part of a test's points.",
            "în acest pachet, checkerul nu poate da punctaj parțial pe un test."
        ),
        Caveat::NoStatement => tr!(
            locale,
            "the problem has no statement that {judge} can use. Write statement.en.md or statement.ro.md.",
            "problema nu are un enunț pe care {judge} să-l poată folosi. Scrie statement.ro.md sau statement.en.md."
        ),
        Caveat::StatementNeedsPdf => tr!(
            locale,
            "{judge} needs the statement as a PDF. Save it as statement/statement.pdf before importing.",
            "{judge} cere enunțul ca PDF. Salvează-l ca statement/statement.pdf înainte de import."
        ),
        Caveat::ImagesLeftOut => tr!(
            locale,
            "the statement's images are left out. Add them by hand.",
            "imaginile din enunț lipsesc. Adaugă-le manual."
        ),
        Caveat::NoValidator => tr!(
            locale,
            "{judge} needs an input validator, which ciur makes from {FORMAT_FILE}. Add that file.",
            "{judge} cere un validator, pe care ciur îl face din {FORMAT_FILE}. Adaugă acest fișier."
        ),
        Caveat::PartialValidator => tr!(
            locale,
            "the validator checks only the constraints in {FORMAT_FILE}, not the filter or the lines marked #?.",
            "validatorul verifică doar restricțiile din {FORMAT_FILE}, nu și filtrul sau liniile marcate cu #?."
        ),
        Caveat::TestsRefused { tests } => tr!(
            locale,
            "the validator refuses these tests, for their layout or their subtask's bounds: {}. Try `ciur validate --strict` on them.",
            "validatorul respinge aceste teste, pentru așezarea pe linii sau pentru limitele subtaskului: {}. Verifică-le cu `ciur validate --strict`.",
            some_of(locale, tests)
        ),
        Caveat::NoAcceptedSolution => tr!(
            locale,
            "{judge} needs a right solution. Add one to submissions/accepted.",
            "{judge} cere o soluție corectă. Adaugă una în submissions/accepted."
        ),
        Caveat::SolutionsLeftOut { files } => tr!(
            locale,
            "these solutions are left out: {}.",
            "aceste soluții nu au fost incluse: {}.",
            some_of(locale, files)
        ),
        Caveat::SolutionsWithoutScore { files } => tr!(
            locale,
            "{judge} sorts wrong solutions by their score, so these are left out until {MANIFEST_FILE} gives them a `score`: {}.",
            "{judge} grupează soluțiile greșite după punctaj, așa că acestea lipsesc până le dai un `score` în {MANIFEST_FILE}: {}.",
            some_of(locale, files)
        ),
        Caveat::SolutionsNotConverted { files } => tr!(
            locale,
            "these solutions are left out, since ciur did not find the files' names in their source: {}.",
            "aceste soluții lipsesc, fiindcă ciur nu a găsit numele fișierelor în sursa lor: {}.",
            some_of(locale, files)
        ),
        Caveat::FolderName => tr!(
            locale,
            "{judge} allows only a-z and 0-9 in the folder's name. Rename it.",
            "{judge} acceptă doar a-z și 0-9 în numele folderului. Redenumește-l."
        ),
    }
}
