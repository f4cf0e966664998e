//! What is wrong with `problem.toml`, in words.

use crate::problem::{FIRST_VERSION, ManifestFault, Shape, VERSION};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{did_you_mean, joined, quoted};

/// `found` is the text at fault, and `line` the line that it stands in.
pub(super) fn words(locale: Locale, fault: &ManifestFault, found: &str, line: &str) -> String {
    let word = quoted(locale, found.trim_matches(['"', '\'']));
    match fault {
        ManifestFault::Syntax => syntax(locale, line),
        ManifestFault::DuplicateKey => tr!(
            locale,
            "{word} is given twice. Keep one of them. Each subtask starts with [[subtask]].",
            "{word} apare de două ori. Păstrează-l o singură dată. Fiecare subtask începe cu \
             [[subtask]]."
        ),
        ManifestFault::NewerVersion => tr!(
            locale,
            "this problem was written for a newer ciur; this one reads version {VERSION}. Update \
             ciur.",
            "problema a fost scrisă pentru un ciur mai nou; acesta citește versiunea {VERSION}. \
             Actualizează ciur."
        ),
        ManifestFault::BadVersion => tr!(
            locale,
            "this is not a version. Write version = {FIRST_VERSION}",
            "aceasta nu este o versiune. Scrie version = {FIRST_VERSION}"
        ),
        ManifestFault::MissingKey(key) => {
            let value = match key.as_str() {
                "version" => FIRST_VERSION.to_string(),
                "points" => "20".to_owned(),
                _ => "\"…\"".to_owned(),
            };
            tr!(
                locale,
                "the key {key} is missing. Add a line such as {key} = {value}",
                "lipsește cheia {key}. Adaugă o linie de forma {key} = {value}"
            )
        }
        ManifestFault::UnknownKey { suggestion, known } => {
            let advice = match suggestion {
                Some(_) => did_you_mean(locale, suggestion),
                None => {
                    tr!(
                        locale,
                        " The keys here are {}.",
                        " Cheile de aici sunt {}.",
                        joined(known, ", ")
                    )
                }
            };
            tr!(locale, "there is no key {word}.{advice}", "nu există cheia {word}.{advice}")
        }
        ManifestFault::BelongsAtTop => tr!(
            locale,
            "{word} is about the whole problem. Move its line above the first [[subtask]].",
            "{word} ține de întreaga problemă. Mută linia deasupra primului [[subtask]]."
        ),
        ManifestFault::WrongType(_) if line.trim_start().starts_with("[subtask]") => tr!(
            locale,
            "a subtask starts with double brackets. Write [[subtask]]",
            "un subtask începe cu paranteze duble. Scrie [[subtask]]"
        ),
        ManifestFault::WrongType(shape) => wrong_type(locale, *shape),
        ManifestFault::UnknownChoice(choices) => tr!(
            locale,
            "{word} is not a choice here. Write one of: {}.",
            "{word} nu este o variantă aici. Scrie una dintre: {}.",
            joined(choices, ", ")
        ),
        ManifestFault::BadCase => tr!(
            locale,
            "{word} is not a generated test. Write size-values-order-seed, as in \"max-primes-sorted-17\".",
            "{word} nu este un test generat. Scrie mărime-valori-ordine-sămânță, ca în \"max-primes-sorted-17\"."
        ),
        ManifestFault::NoProtocol => tr!(
            locale,
            "say how this checker is called. Add checker_protocol = \"kilonova\", \"kilonova-legacy\", \"testlib\" or \"kattis\".",
            "spune cum se apelează acest checker. Adaugă checker_protocol = \"kilonova\", \"kilonova-legacy\", \"testlib\" sau \"kattis\"."
        ),
        ManifestFault::NotAFileName => tr!(
            locale,
            "{word} cannot be a file's name. Write a plain name, without a folder or any of \
             \\ / : * ? \" < > |",
            "{word} nu poate fi numele unui fișier. Scrie un nume simplu, fără folder și fără \
             \\ / : * ? \" < > |"
        ),
        ManifestFault::UnknownLanguage(extensions) => tr!(
            locale,
            "flags go under a source's extension: {}. For example: flags.cpp = [\"-std=c++17\"]",
            "opțiunile se scriu sub extensia sursei: {}. De exemplu: flags.cpp = [\"-std=c++17\"]",
            extensions.join(", ")
        ),
        ManifestFault::ToleranceBesideOrder => tr!(
            locale,
            "this compare takes only exact values. Remove it or the tolerance, or write a checker.",
            "acest compare acceptă doar valori exacte. Șterge-l pe el sau toleranța, ori scrie un checker."
        ),
        ManifestFault::SameFile => tr!(
            locale,
            "the output would overwrite the input. Give the two files different names.",
            "ieșirea ar fi scrisă peste intrare. Dă-le celor două fișiere nume diferite."
        ),
        ManifestFault::OutsideFolder => tr!(
            locale,
            "{word} is not a path inside the problem's folder. Put the file there and write its \
             path with /, as in \"solutions/reference.cpp\".",
            "{word} nu este o cale din folderul problemei. Pune fișierul acolo și scrie calea cu /, \
             ca în \"solutions/reference.cpp\"."
        ),
        ManifestFault::BadLimit { most } => tr!(
            locale,
            "this limit must be more than 0 and at most {most}.",
            "această limită trebuie să fie mai mare decât 0 și cel mult {most}."
        ),
        ManifestFault::BadPoints { most } => tr!(
            locale,
            "points must be between 0 and {most}.",
            "punctajul trebuie să fie între 0 și {most}."
        ),
        ManifestFault::PointsBesideSubtasks => tr!(
            locale,
            "the subtasks already give the points. Keep either [points] or the subtasks.",
            "punctele sunt date deja de subtaskuri. Păstrează fie [points], fie subtaskurile."
        ),
        ManifestFault::UnknownTest { suggestion } => tr!(
            locale,
            "there is no such test in tests/. A test's name is its file's, without \".in\".{}",
            "nu există acest test în tests/. Numele unui test este cel al fișierului, fără „.in”.{}",
            did_you_mean(locale, suggestion)
        ),
    }
}

fn syntax(locale: Locale, line: &str) -> String {
    if line.contains(['„', '“', '”', '‘', '’']) {
        tr!(
            locale,
            "these quotation marks are curly. Type straight ones: \"…\"",
            "aceste ghilimele sunt tipografice. Scrie-le drepte: \"…\""
        )
    } else if line.contains('\u{a0}') {
        tr!(
            locale,
            "this line has a no-break space, as text from a web page often does. Type its spaces \
             again.",
            "linia are un spațiu special, cum se întâmplă la textul copiat de pe web. Șterge \
             spațiile și scrie-le din nou."
        )
    } else if line.contains('\\') {
        tr!(
            locale,
            "\\ has a special meaning here. Write paths with /.",
            "\\ are aici un înțeles special. Scrie căile cu /."
        )
    } else {
        tr!(
            locale,
            "this line cannot be read. Write key = value, with text in quotes (name = \"sum\") and \
             numbers with a point and no unit (seconds = 0.5).",
            "nu înțeleg această linie. Scrie cheie = valoare, cu textul între ghilimele \
             (name = \"suma\") și numerele cu punct, fără unitate de măsură (seconds = 0.5)."
        )
    }
}

fn wrong_type(locale: Locale, shape: Shape) -> String {
    match shape {
        Shape::Number => tr!(
            locale,
            "a number belongs here, without quotes or a unit, such as 64 or 0.5.",
            "aici trebuie un număr, fără ghilimele și fără unitate de măsură, ca 64 sau 0.5."
        ),
        Shape::Text => {
            tr!(
                locale,
                "text belongs here. Put it in quotes.",
                "aici trebuie un text. Pune-l între ghilimele."
            )
        }
        Shape::Boolean => tr!(
            locale,
            "true or false belongs here, without quotes.",
            "aici trebuie true sau false, fără ghilimele."
        ),
        Shape::List => tr!(
            locale,
            "a list belongs here. Put it in square brackets: [\"…\", \"…\"]",
            "aici trebuie o listă. Pune-o între paranteze drepte: [\"…\", \"…\"]"
        ),
        Shape::Table => tr!(
            locale,
            "this is a section: its name goes in brackets on a line of its own, as [[subtask]] or \
             [points] does, and its keys below.",
            "aceasta este o secțiune: numele ei stă între paranteze pe o linie separată, ca \
             [[subtask]] sau [points], iar cheile ei dedesubt."
        ),
    }
}
