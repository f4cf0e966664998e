//! The help of the command line.

use super::locale::{Locale, tr};
use super::quoting::extensions;

/// What a command is for, and examples of it.
pub(crate) fn command(locale: Locale, name: &str) -> Option<(String, &'static [&'static str])> {
    Some(match name {
        "ciur" => (
            tr!(
                locale,
                "Solves, explains and judges informatics-olympiad problems, and finds the input that breaks a solution.",
                "Rezolvă, explică și evaluează probleme de olimpiadă și găsește datele pe care o soluție greșește."
            ),
            &[
                "ciur check main.cpp",
                "ciur ui",
                "ciur list",
                "ciur show posta",
                "ciur solve posta",
                "ciur judge posta main.cpp",
                "ciur hunt posta main.cpp",
            ],
        ),
        "check" => (
            tr!(
                locale,
                "Find the mistake in your program, from its statement alone",
                "Caută greșeala din programul tău, doar pe baza enunțului"
            ),
            &[
                "ciur check main.cpp",
                "ciur check main.cpp --problem enunt.txt",
                "ciur check --watch",
            ],
        ),
        "ui" => (
            tr!(
                locale,
                "Open ciur as a page in your browser",
                "Deschide ciur ca pagină în browser"
            ),
            &["ciur ui", "ciur ui --port 8123 --no-open"],
        ),
        "judge" => (
            tr!(
                locale,
                "Score a solution, and show why it loses points",
                "Punctează o soluție și arată de ce pierde puncte"
            ),
            &["ciur judge posta main.cpp", "ciur judge posta 9A.zip"],
        ),
        "grade" => (
            tr!(
                locale,
                "Grade a class on a test of several problems",
                "Notează o clasă la o lucrare cu mai multe probleme"
            ),
            &[
                "ciur grade 9A.zip cifre drum pereche",
                "ciur grade 9A.zip cifre drum --pages pupils",
                "ciur grade 9A.zip cifre drum --match \"Ana/main.cpp=drum\"",
            ],
        ),
        "hunt" => (
            tr!(
                locale,
                "Find the smallest input that breaks a solution",
                "Caută cele mai mici date pe care o soluție greșește"
            ),
            &["ciur hunt posta main.cpp", "ciur hunt my-problem main.cpp --against brute.cpp"],
        ),
        "trace" => (
            tr!(
                locale,
                "Show a program's steps and variables on one small input",
                "Arată pașii și variabilele unui program pe niște date mici"
            ),
            &[
                "ciur trace posta main.cpp posta-failing.in",
                "echo 2 7 16 | ciur trace posta main.cpp -",
            ],
        ),
        "answer" => (
            tr!(
                locale,
                "Reply to one of ciur's questions, or list them",
                "Răspunde la o întrebare a lui ciur sau arată-le pe toate"
            ),
            &["ciur answer sum 3fa9c1 yes", "ciur answer sum 3fa9c1 --undo", "ciur answer sum"],
        ),
        "solve" => (
            tr!(
                locale,
                "Print the answer for an input",
                "Afișează răspunsul pentru niște date de intrare"
            ),
            &["ciur solve posta", "ciur solve posta test.in", "echo 2 7 16 | ciur solve posta -"],
        ),
        "explain" => (
            tr!(locale, "Show how the answer is reached", "Arată cum se ajunge la răspuns"),
            &["ciur explain posta test.in", "echo 3 1 2 4 | ciur explain codsecret -"],
        ),
        "list" => (
            tr!(locale, "List the built-in problems", "Enumeră problemele incluse"),
            &["ciur list"],
        ),
        "show" => (
            tr!(
                locale,
                "Show a problem's statement, limits and examples",
                "Arată enunțul, limitele și exemplele unei probleme"
            ),
            &["ciur show posta", "ciur show posta --editorial"],
        ),
        "gen" => (
            tr!(locale, "Print one valid input", "Afișează un set de date de intrare valide"),
            &["ciur gen posta --size 10", "ciur gen posta --seed 7 --size max > big.in"],
        ),
        "validate" => (
            tr!(
                locale,
                "Check inputs against the problem's format",
                "Verifică dacă datele de intrare respectă formatul"
            ),
            &["ciur validate posta posta.in", "ciur validate sum sum/tests --strict"],
        ),
        "new" => (
            tr!(
                locale,
                "Make a small working problem to edit",
                "Creează o problemă mică, gata de modificat"
            ),
            &["ciur new sum"],
        ),
        "verify" => (
            tr!(
                locale,
                "Check a problem before a contest",
                "Verifică o problemă înainte de concurs"
            ),
            &["ciur verify sum"],
        ),
        "pin" => (
            tr!(
                locale,
                "Choose a problem's generated tests, and keep the choice",
                "Alege testele generate ale unei probleme și păstrează alegerea"
            ),
            &["ciur pin sum", "ciur pin sum --again"],
        ),
        "import" => (
            tr!(
                locale,
                "Make a problem from its statement, its tests or a judge's package",
                "Creează o problemă din enunț, din teste sau din pachetul unui evaluator"
            ),
            &[
                "ciur import statement.txt --out sum",
                "ciur import page.html tests.zip --out sum",
                "ciur import - --out sum",
            ],
        ),
        "export" => (
            tr!(
                locale,
                "Pack a problem for Kilonova, CMS or Kattis",
                "Împachetează o problemă pentru Kilonova, CMS sau Kattis"
            ),
            &[
                "ciur export posta --to kilonova --out posta.zip",
                "ciur export sum --to kattis --out kattis/sum",
            ],
        ),
        "completions" => (
            tr!(
                locale,
                "Print a shell's completion script",
                "Afișează scriptul de completare pentru un shell"
            ),
            &["ciur completions powershell >> $PROFILE", "source <(ciur completions bash)"],
        ),
        _ => return None,
    })
}

/// What the argument with this `id` is for.
pub(crate) fn argument(locale: Locale, command: &str, id: &str) -> Option<String> {
    Some(match (command, id) {
        (_, "help") => tr!(locale, "Print this help", "Afișează acest ajutor"),
        (_, "version") => tr!(locale, "Print the version", "Afișează versiunea"),
        ("check", "problem") => tr!(
            locale,
            "A problem, a statement's file, or - to paste one; by default ciur works it out",
            "O problemă, un fișier cu enunțul sau - ca să îl lipești; implicit, ciur o găsește singur"
        ),
        ("check", "watch") => tr!(
            locale,
            "Check again each time the program is saved",
            "Verifică din nou la fiecare salvare a programului"
        ),
        (_, "show_edit") => tr!(
            locale,
            "Also show the change that would mend the suspect line",
            "Arată și schimbarea care ar repara linia bănuită"
        ),
        ("trace", "input") => tr!(
            locale,
            "A file, or - for standard input",
            "Un fișier sau - pentru intrarea standard"
        ),
        ("ui", "port") => tr!(
            locale,
            "The port to listen on; by default a free one",
            "Portul folosit; implicit, unul liber"
        ),
        ("ui", "no_open") => tr!(locale, "Only print the address", "Doar afișează adresa"),
        ("check", "seed") => {
            tr!(locale, "Another number tries other inputs", "Cu alt număr se încearcă alte date")
        }
        ("check", "runs") => tr!(locale, "Try this many inputs", "Încearcă atâtea seturi de date"),
        ("answer", "input") => tr!(
            locale,
            "With the id new: the file that holds a test of your own",
            "Când codul este new: fișierul cu un test al tău"
        ),
        (_, "problem") => tr!(
            locale,
            "personality, posta, codsecret, or a problem's folder",
            "personality, posta, codsecret sau folderul unei probleme"
        ),
        (_, "solution") => solution(locale),
        (_, "lang") => tr!(
            locale,
            "The language of messages; by default CIUR_LANG, or else the system's",
            "Limba mesajelor; implicit CIUR_LANG, altfel cea a sistemului"
        ),
        (_, "json") => tr!(
            locale,
            "Print one JSON object, for programs",
            "Afișează un singur obiect JSON, pentru programe"
        ),
        ("answer", "id") => tr!(
            locale,
            "The question's id; without it, all are listed",
            "Codul întrebării; fără el, sunt arătate toate"
        ),
        ("answer", "reply") => tr!(
            locale,
            "yes, no, an output or a bound; - reads it from standard input",
            "da, nu, un rezultat sau o limită; cu - se citește de la intrarea standard"
        ),
        ("answer", "skip") => tr!(locale, "Do not ask this again", "Nu mai întreba asta"),
        ("answer", "not_allowed") => {
            tr!(locale, "The statement does not allow the input", "Enunțul nu permite aceste date")
        }
        ("answer", "undo") => tr!(locale, "Take back an earlier reply", "Retrage un răspuns dat"),
        ("completions", "shell") => tr!(
            locale,
            "bash, elvish, fish, powershell or zsh",
            "bash, elvish, fish, powershell sau zsh"
        ),
        ("export", "to") => tr!(
            locale,
            "The judge, or folder for a ciur problem with its tests written out",
            "Evaluatorul, sau folder pentru o problemă ciur cu testele scrise în fișiere"
        ),
        ("export", "out") => tr!(
            locale,
            "A new zip for kilonova, a new folder for the others",
            "O arhivă zip nouă pentru kilonova, un folder nou pentru celelalte"
        ),
        ("gen", "seed") => tr!(
            locale,
            "The same seed gives the same input; by default a new one",
            "Aceeași sămânță dă aceleași date; implicit, una nouă"
        ),
        ("gen", "size") => tr!(
            locale,
            "The most that any count may be, or max for the largest input",
            "Cât de mare poate fi orice număr de elemente, sau max pentru cele mai mari date"
        ),
        ("gen", "case") => tr!(
            locale,
            "Choose the shapes and the seed, as in max-primes-sorted-17",
            "Alege formele și sămânța, ca în max-primes-sorted-17"
        ),
        ("gen", "subtask") => tr!(
            locale,
            "Keep the bounds of this subtask too",
            "Respectă și limitele acestui subtask"
        ),
        ("hunt" | "check", "against") => tr!(
            locale,
            "A solution that you trust, such as a brute force, to give the right answers",
            "O soluție în care ai încredere, de exemplu una brută, care să dea răspunsurile corecte"
        ),
        ("hunt", "seed") => tr!(
            locale,
            "Repeat the hunt that printed this seed",
            "Repetă căutarea care a afișat această sămânță"
        ),
        ("hunt", "runs") => tr!(
            locale,
            "Try this many inputs, in place of about ten seconds' worth",
            "Încearcă atâtea seturi de date, în loc să caute cam zece secunde"
        ),
        ("hunt", "max_size") => tr!(
            locale,
            "The most that any count may be",
            "Cât de mare poate fi orice număr de elemente"
        ),
        ("import", "sources") => tr!(
            locale,
            "A statement in Romanian (text, Markdown, a saved page, or - to paste it), a zip or folder of tests or a judge's package, or one of each",
            "Un enunț în română (text, Markdown, o pagină salvată sau - ca să îl lipești), un zip sau folder cu teste ori cu pachetul unui evaluator, sau amândouă"
        ),
        ("import", "tests") => tr!(
            locale,
            "The zip or folder of tests that goes with the statement",
            "Zipul sau folderul cu testele care însoțesc enunțul"
        ),
        ("import", "out") => tr!(
            locale,
            "The folder to make; it must be new or empty",
            "Folderul de creat; trebuie să fie nou sau gol"
        ),
        ("judge", "solutions") => tr!(
            locale,
            "{}. For a class: several, or a folder or a zip of them",
            "{}. Pentru o clasă: mai multe, ori un folder sau un zip cu ele",
            solution(locale)
        ),
        ("judge" | "grade", "csv") => tr!(
            locale,
            "Where to save a class's scores, for Excel",
            "Unde se salvează punctajele clasei, pentru Excel"
        ),
        ("judge" | "grade", "html") => tr!(
            locale,
            "Where to save a class's report, for a browser",
            "Unde se salvează raportul clasei, pentru browser"
        ),
        ("judge" | "grade", "pages") => tr!(
            locale,
            "A new folder for one page a pupil, with only their own work",
            "Un folder nou cu câte o pagină pentru fiecare elev, doar cu lucrarea lui"
        ),
        ("judge" | "grade", "overrules") => tr!(
            locale,
            "Grade this file for this problem, or for none; may be repeated",
            "Notează acest fișier la această problemă sau, cu none, la niciuna; se poate repeta"
        ),
        ("grade", "handed_in") => tr!(
            locale,
            "A folder or a zip, such as a download from Moodle or Google Classroom",
            "Un folder sau un zip, de exemplu descărcat din Moodle sau Google Classroom"
        ),
        ("grade", "problems") => tr!(
            locale,
            "The test's problems, in their order",
            "Problemele lucrării, în ordinea lor"
        ),
        ("pin", "again") => tr!(
            locale,
            "Replace the cases that are already pinned",
            "Înlocuiește cazurile deja fixate"
        ),
        ("new", "folder") => tr!(
            locale,
            "The folder to make; it must be new or empty",
            "Folderul de creat; trebuie să fie nou sau gol"
        ),
        ("show", "editorial") => tr!(
            locale,
            "Show how to solve it, from the slow idea to the fast one",
            "Arată cum se rezolvă, de la ideea lentă la cea rapidă"
        ),
        ("solve" | "explain", "input") => tr!(
            locale,
            "A file, or - for standard input; by default the problem's own file if it is here",
            "Un fișier sau - pentru intrarea standard; implicit, fișierul problemei, dacă există aici"
        ),
        ("validate", "inputs") => tr!(
            locale,
            "A file, a folder of .in files, or - for standard input",
            "Un fișier, un folder cu fișiere .in sau - pentru intrarea standard"
        ),
        ("validate", "presumed") => tr!(
            locale,
            "Also demand the constraints under presume, which generated inputs keep",
            "Cere și restricțiile de sub presume, pe care le respectă testele generate"
        ),
        ("validate", "strict") => tr!(
            locale,
            "Also demand the exact spaces and line ends that a judge would publish",
            "Cere și spațiile și liniile exacte, ca în testele unui concurs"
        ),
        _ => return None,
    })
}

fn solution(locale: Locale) -> String {
    tr!(
        locale,
        "A {} source, an executable, or a Code::Blocks project; by default the one in this folder",
        "O sursă {}, un executabil sau un proiect Code::Blocks; implicit, cel din acest folder",
        extensions(locale)
    )
}

/// The words that the argument parser would otherwise supply in English.
pub(crate) struct Headings {
    pub(crate) usage: String,
    pub(crate) commands: String,
    pub(crate) command: String,
    pub(crate) arguments: String,
    pub(crate) options: String,
    pub(crate) examples: String,
}

pub(crate) fn headings(locale: Locale) -> Headings {
    Headings {
        usage: tr!(locale, "Usage", "Folosire"),
        commands: tr!(locale, "Commands", "Comenzi"),
        command: tr!(locale, "COMMAND", "COMANDĂ"),
        arguments: tr!(locale, "Arguments", "Argumente"),
        options: tr!(locale, "Options", "Opțiuni"),
        examples: tr!(locale, "Examples", "Exemple"),
    }
}
