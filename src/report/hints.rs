//! Hints in words: the likely cause, the evidence for it, and what to do.

use serde::Serialize;

use super::document::{Block, Document, Tone, code, paragraph};
use super::locale::{LETTERS, Locale, VALUES, tr};
use super::quoting::{clipped, harmless, joined, quoted};
use super::{compiling, suspects};
use crate::judge::hints::{Hint, Measure, NumberType, Timing};
use crate::judge::suspects::{Evidence, Suspect};
use crate::problem::Problem;
use crate::run::{CompileError, Fault, FaultKind, Language};
use crate::tasks::counterexample::Counterexample;

#[derive(Serialize)]
pub(super) struct HintJson {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    /// False for what is only worth knowing too.
    cause: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<String>,
}

pub(super) fn json(
    locale: Locale,
    problem: &Problem,
    found: Option<&Counterexample>,
) -> Vec<HintJson> {
    let Some(found) = found else { return Vec::new() };
    let entry = |(place, hint): (usize, &Hint)| HintJson {
        code: hint.code(),
        message: message(locale, problem, found.language, hint) + &values(locale, found, place),
        line: hint.line(),
        cause: hint.is_cause(),
        edit: edit(hint).map(|(_, lines)| lines.clone()),
    };
    found.hints.iter().enumerate().map(entry).collect()
}

pub(super) fn of_compile_error(locale: Locale, error: &CompileError) -> Vec<HintJson> {
    let hint = |(line, message)| HintJson {
        code: "compile-error",
        message,
        line,
        cause: true,
        edit: None,
    };
    Vec::from_iter(compiling::explained(locale, error).map(hint))
}

/// Each hint, over its line of the source.
pub(super) fn document(locale: Locale, problem: &Problem, found: &Counterexample) -> Document {
    let mut document = Vec::new();
    for (place, hint) in found.hints.iter().enumerate() {
        // A second program may be the wrong one, and an edit may only copy its mistake.
        let is_sure =
            found.is_sure() && (found.answerer.is_none() || !matches!(hint, Hint::Suspect(_)));
        let follows_suspect = place > 0
            && matches!(hint, Hint::Suspect(Suspect { evidence: Evidence::Mends { .. }, .. }));
        let lead = Tone::Caution.of(match (hint.is_cause(), is_sure) {
            _ if follows_suspect => tr!(locale, "Or:", "Sau:"),
            _ if place > 0 && matches!(hint, Hint::Suspect(_)) => tr!(locale, "Also:", "În plus:"),
            (false, _) => tr!(
                locale,
                "Also, though it may not be the cause:",
                "În plus, deși poate nu este cauza:"
            ),
            (_, true) => tr!(locale, "Likely cause:", "Cauza probabilă:"),
            (_, false) => tr!(
                locale,
                "If it is a mistake, the likely cause:",
                "Dacă este o greșeală, cauza probabilă:"
            ),
        });
        document.push(paragraph(
            lead + " "
                + message(locale, problem, found.language, hint)
                + values(locale, found, place),
        ));
        let lines =
            hint.line().and_then(|line| found.suspect_lines.get(&line)).filter(|it| !it.is_empty());
        document
            .extend(lines.map(|lines| {
                numbered(lines.iter().map(|(number, line)| (*number, line.as_str())))
            }));
    }
    document
}

fn numbered<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Block {
    let line = |(number, line): (u32, &str)| {
        format!("{number} | {}", clipped(&line.trim().replace('\t', " "), 160))
    };
    code(joined(lines.map(line), "\n"))
}

fn edit(hint: &Hint) -> Option<&(u32, String)> {
    match hint {
        Hint::Suspect(Suspect { evidence: Evidence::Mends { edit, .. }, .. }) => Some(edit),
        _ => None,
    }
}

/// The edits that the hints rest on, which are shown only on request. Empty if there are none.
pub(crate) fn edits(locale: Locale, found: &Counterexample) -> Document {
    let shown = |(first, lines): &(u32, String)| {
        let lead = tr!(
            locale,
            "This change fits the known answers. Work out why before you keep it:",
            "Această schimbare se potrivește cu răspunsurile știute. Înțelege de ce, înainte să o păstrezi:"
        );
        [paragraph(lead), numbered((*first..).zip(lines.lines()))]
    };
    found.hints.iter().filter_map(edit).flat_map(shown).collect()
}

/// A sentence with a space before it, or nothing.
fn values(locale: Locale, found: &Counterexample, place: usize) -> String {
    let line = found.hints[place].line().and_then(|line| found.suspect_lines.get(&line)?.last());
    let is_named = |name: &str| {
        line.is_some_and(|(_, text)| {
            text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
        })
    };
    let named = found.values.iter().filter(|(name, _)| place == 0 && is_named(name));
    match joined(named.map(|(name, value)| format!("{name} = {}", clipped(value, 60))), ", ") {
        values if values.is_empty() => values,
        values => tr!(locale, " Just before it, {values}.", " Chiar înainte, {values}."),
    }
}

pub(super) fn message(
    locale: Locale,
    problem: &Problem,
    language: Language,
    hint: &Hint,
) -> String {
    let wide = language.habits().wide_integer;
    let name = |file: &Option<String>| file.as_deref().map(harmless);
    match hint {
        Hint::ReadsElsewhere { used } => {
            reads_elsewhere(locale, used.as_deref(), name(&problem.manifest.input))
        }
        Hint::WritesElsewhere { used } => {
            writes_elsewhere(locale, used.as_deref(), name(&problem.manifest.output))
        }
        Hint::ExtraText(text) => tr!(
            locale,
            "the right answer is there, but with other text around it: {}. A judge compares everything that is printed, so print the answer alone.",
            "răspunsul corect este acolo, dar cu alt text în jur: {}. Evaluatorul compară tot ce se afișează, așa că afișează doar răspunsul.",
            quoted(locale, text)
        ),
        Hint::LetterCase { got, wanted } => tr!(
            locale,
            "it printed {} for {}. A judge tells capitals from small letters.",
            "a afișat {} în loc de {}. Evaluatorul face diferența între litere mari și mici.",
            quoted(locale, got),
            quoted(locale, wanted)
        ),
        Hint::OtherSign { got, wanted } => tr!(
            locale,
            "it printed {} for {}. Copy the message from the statement, sign for sign.",
            "a afișat {} în loc de {}. Copiază mesajul din enunț, semn cu semn.",
            quoted(locale, got),
            quoted(locale, wanted)
        ),
        Hint::Spacing { got, wanted } => tr!(
            locale,
            "only the spaces or the line ends are wrong: it printed {} for {}. Lay the answer out as the example does.",
            "doar spațiile sau trecerile la rând nou sunt greșite: a afișat {} în loc de {}. Așază răspunsul ca în exemplu.",
            quoted(locale, got),
            quoted(locale, wanted)
        ),
        Hint::NumberForm { got, wanted } => tr!(
            locale,
            "it printed {} for {}: the right number, written another way. See how many digits and decimals the statement asks for.",
            "a afișat {} în loc de {}: numărul este bun, dar scris altfel. Vezi câte cifre și câte zecimale cere enunțul.",
            quoted(locale, got),
            quoted(locale, wanted)
        ),
        Hint::Fault(fault) | Hint::Also(fault) => of_fault(locale, fault, wide),
        Hint::Repaired { repair, .. } => suspects::repair(locale, *repair),
        Hint::Suspect(suspect) => suspects::suspect(locale, suspect),
        Hint::Trap { trap, line } => suspects::trap(locale, *trap, *line),
        Hint::EndlessLoop { line: Some(line) } => tr!(
            locale,
            "the loop on line {line} is still turning after millions of steps, on so small an input. What should make its condition false?",
            "bucla de pe linia {line} încă se repetă după milioane de pași, pe date atât de mici. Ce ar trebui să-i facă falsă condiția?"
        ),
        Hint::ValuePastType { kind, right_at, wrong_at } => tr!(
            locale,
            "it is right with {right_at} and wrong with {wrong_at}, and {} is the most that {} holds exactly. {}",
            "este corect cu {right_at} și greșit cu {wrong_at}, iar {} este cea mai mare valoare pe care {} o ține exact. {}",
            kind.most,
            kind.name,
            wider_than(locale, kind, wide)
        ),
        Hint::AnswerPastType { kind, answer, got } => tr!(
            locale,
            "the answer, {answer}, does not fit in {}, where it wraps round to {got}: just what was printed. {}",
            "răspunsul, {answer}, nu încape în {}, unde devine {got}: exact ce s-a afișat. {}",
            kind.name,
            wider_than(locale, kind, wide)
        ),
        Hint::RightWhenWider => tr!(
            locale,
            "a number does not fit its variable: with every integer type changed to long long, the same program is right on this input. Use long long wherever a value or a count can be large.",
            "un număr nu încape în variabila lui: cu toate tipurile întregi schimbate în long long, același program este corect pe aceste date. Folosește long long oriunde o valoare sau un contor poate fi mare."
        ),
        Hint::CountPastArray { size, count, line } => tr!(
            locale,
            "it takes {} to break it, and the array on line {line} has room for {size}. Size it by the statement's limit.",
            "greșește abia de la {}, iar vectorul de pe linia {line} are loc pentru {size}. Alege-i mărimea după limita din enunț.",
            VALUES.count(locale, *count)
        ),
        Hint::TextPastArray { size, length, line } => tr!(
            locale,
            "it takes a text of {} to break it, and the char[{size}] on line {line} holds one fewer. Make it longer than the longest text in the statement.",
            "greșește abia la un text de {}, iar în char[{size}] de pe linia {line} încape cu unul mai puțin. Fă-l mai lung decât cel mai lung text din enunț.",
            LETTERS.count(locale, *length)
        ),
        Hint::NegativeRemainder { got, modulus } => tr!(
            locale,
            "it printed {got}, which is the answer less {modulus}: the remainder of a negative number is negative. After a subtraction, write (a - b + {modulus}) % {modulus}.",
            "a afișat {got}, adică răspunsul minus {modulus}: restul unui număr negativ este negativ. După o scădere, scrie (a - b + {modulus}) % {modulus}."
        ),
        Hint::TooSlow { measure, timings } => too_slow(locale, *measure, timings),
        Hint::EndlessLoop { line: None } => tr!(
            locale,
            "it does not finish even on so small an input, so a loop probably never ends. Follow your loops by hand on it.",
            "nu se termină nici pe date atât de mici, deci probabil o buclă nu se oprește niciodată. Urmărește buclele pe hârtie, pe aceste date."
        ),
    }
}

fn wider_than(locale: Locale, kind: &NumberType, wide: &str) -> String {
    match kind.name {
        "long long" => tr!(
            locale,
            "Use unsigned long long, or big numbers.",
            "Folosește unsigned long long sau numere mari."
        ),
        "float" | "double" => tr!(
            locale,
            "Work with whole numbers, in {wide}.",
            "Lucrează cu numere întregi, în {wide}."
        ),
        _ => tr!(locale, "Use {wide}.", "Folosește {wide}."),
    }
}

fn of_fault(locale: Locale, fault: &Fault, wide: &str) -> String {
    let (what, advice) = match fault.kind {
        FaultKind::Unset => (
            tr!(
                locale,
                "{} is declared with no value, and is used before it gets one",
                "variabila {} este declarată fără valoare și este folosită înainte să primească una",
                clipped(&fault.evidence, 40)
            ),
            tr!(
                locale,
                "Give it a first value, as in int s = 0;",
                "Dă-i o valoare de început, ca în int s = 0;"
            ),
        ),
        FaultKind::NarrowType => (
            tr!(
                locale,
                "a number does not fit its variable",
                "un număr nu încape în variabila lui"
            ),
            tr!(
                locale,
                "Use {wide} wherever a value can be large.",
                "Folosește {wide} oriunde o valoare poate fi mare."
            ),
        ),
        FaultKind::ShortArray => (
            tr!(locale, "an array is too small", "un vector este prea mic"),
            tr!(
                locale,
                "Size it by the statement's limit. A text needs one place more than its letters.",
                "Alege-i mărimea după limita din enunț. Un text are nevoie de un loc în plus față de câte litere are."
            ),
        ),
        FaultKind::Overflow => (
            tr!(locale, "a number does not fit its type", "un număr nu încape în tipul lui"),
            if ["'long long", "'long int"].iter().any(|name| fault.evidence.contains(name)) {
                tr!(
                    locale,
                    "Keep the numbers smaller: divide, or take the remainder, before multiplying.",
                    "Păstrează numerele mai mici: împarte sau ia restul înainte să înmulțești."
                )
            } else {
                tr!(
                    locale,
                    "Use {wide}, for the steps in between too.",
                    "Folosește {wide}, inclusiv pentru calculele intermediare."
                )
            },
        ),
        FaultKind::OutOfBounds if fault.evidence.starts_with("index -") => (
            tr!(locale, "an index is negative", "un indice este negativ"),
            tr!(
                locale,
                "Check that there is such an element before using it. What is read there can spoil what follows.",
                "Verifică dacă elementul există înainte să-l folosești. Ce se citește de acolo poate strica tot ce urmează."
            ),
        ),
        FaultKind::OutOfBounds => (
            tr!(locale, "it goes past the end of an array", "trece de capătul unui vector"),
            tr!(
                locale,
                "Check the array's size against the statement's limits, and the least and greatest index used.",
                "Compară mărimea vectorului cu limitele din enunț și verifică cel mai mic și cel mai mare indice folosit."
            ),
        ),
        FaultKind::DivisionByZero => (
            tr!(locale, "it divides by zero", "împarte la zero"),
            tr!(
                locale,
                "Before a / or a %, check that the divisor is not 0.",
                "Înainte de / sau %, verifică dacă împărțitorul nu este 0."
            ),
        ),
        FaultKind::StackOverflow => (
            tr!(locale, "the stack overflows", "stiva se umple"),
            tr!(
                locale,
                "Turn a deep recursion into a loop, and declare large arrays outside any function.",
                "Înlocuiește recursivitatea adâncă cu o buclă și declară vectorii mari în afara funcțiilor."
            ),
        ),
        FaultKind::MissingReturn => (
            tr!(
                locale,
                "a function ends without returning a value",
                "o funcție se încheie fără să întoarcă o valoare"
            ),
            tr!(
                locale,
                "Add the return, or make the function void.",
                "Adaugă return sau declară funcția void."
            ),
        ),
        FaultKind::Other => (
            tr!(locale, "the program stops with an error", "programul se oprește cu o eroare"),
            String::new(),
        ),
    };
    let place = fault
        .line
        .map_or_else(String::new, |line| tr!(locale, "on line {line}, ", "pe linia {line}, "));
    let evidence =
        evidence(locale, fault).map_or_else(String::new, |evidence| format!(" ({evidence})"));
    format!("{place}{what}{evidence}. {advice}").trim_end().to_owned()
}

/// The checks' own report in plain words; `None` where it only repeats the kind of fault.
fn evidence(locale: Locale, fault: &Fault) -> Option<String> {
    let said = clipped(&fault.evidence, 200);
    let printed = quoted(locale, fault.evidence.trim());
    match fault.kind {
        FaultKind::Unset => return None,
        FaultKind::NarrowType => {
            return Some(tr!(
                locale,
                "with long long everywhere, it prints {printed}",
                "cu long long peste tot, afișează {printed}"
            ));
        }
        FaultKind::ShortArray => {
            return Some(tr!(
                locale,
                "with longer arrays, it prints {printed}",
                "cu vectori mai mari, afișează {printed}"
            ));
        }
        _ => {}
    }
    let between = |before: &str, after: &str| {
        Some(said.split_once(before)?.1.split_once(after)?.0.to_owned())
    };
    if let (Some(sum), Some(name)) = (between("overflow: ", " cannot"), between("type '", "'")) {
        return Some(tr!(locale, "{sum} does not fit in {name}", "{sum} nu încape în {name}"));
    }
    let size = between("[", "]").and_then(|size| size.parse::<u64>().ok()?.checked_sub(1));
    if let (Some(index), Some(last)) = (between("index ", " out of bounds"), size) {
        return Some(tr!(
            locale,
            "the index is {index}, and the array goes from 0 to {last}",
            "indicele este {index}, iar vectorul merge de la 0 la {last}"
        ));
    }
    match fault.kind {
        FaultKind::Overflow | FaultKind::Other => Some(said).filter(|said| !said.is_empty()),
        _ if fault.line.is_some() => Some(tr!(
            locale,
            "ciur watched it run, and saw it happen",
            "ciur a urmărit rularea și a văzut asta"
        )),
        _ => None,
    }
}

/// Long runs of zeros are hard to tell apart.
fn readable(size: u128) -> String {
    match size.checked_ilog10() {
        Some(power @ 5..) if size == 10u128.pow(power) => format!("10^{power}"),
        _ => size.to_string(),
    }
}

fn too_slow(locale: Locale, measure: Measure, timings: &[Timing]) -> String {
    let timing = |&(size, time): &Timing| match (time, readable(size)) {
        (Some(time), size) => {
            tr!(locale, "{} ms for {size}", "{} ms pentru {size}", time.as_millis())
        }
        (None, size) => tr!(locale, "past the limit for {size}", "peste limită pentru {size}"),
    };
    let timings = joined(timings.iter().map(timing), ", ");
    match measure {
        Measure::Count => tr!(
            locale,
            "its time grows too fast with the length of the longest list, row or text: {timings}. It needs a method with fewer steps.",
            "timpul crește prea repede odată cu lungimea celui mai lung șir sau rând: {timings}. Este nevoie de o metodă cu mai puțini pași."
        ),
        Measure::Value => tr!(
            locale,
            "its time grows too fast with the largest value: {timings}. It needs a method whose steps are far fewer than that value.",
            "timpul crește prea repede odată cu cea mai mare valoare: {timings}. Este nevoie de o metodă care să facă mult mai puțini pași decât această valoare."
        ),
    }
}

fn reads_elsewhere(locale: Locale, used: Option<&str>, expected: Option<String>) -> String {
    match (used, expected) {
        (Some(used), Some(file)) => {
            tr!(
                locale,
                "it opens {}, but the input is in {file}.{}",
                "deschide {}, dar datele sunt în {file}.{}",
                quoted(locale, used),
                exact_name(locale, used, &file)
            )
        }
        (None, Some(file)) => tr!(
            locale,
            "it reads from the keyboard, but the input is in {file}. In C++, read it with: ifstream fin(\"{file}\");",
            "citește de la tastatură, dar datele sunt în {file}. În C++, citește-le cu: ifstream fin(\"{file}\");"
        ),
        (used, None) => tr!(
            locale,
            "it opens {}, but this problem has no files. Read from the keyboard (in C++, with cin).",
            "deschide {}, dar această problemă nu are fișiere. Citește de la tastatură (în C++, cu cin).",
            quoted(locale, used.unwrap_or_default())
        ),
    }
}

fn writes_elsewhere(locale: Locale, used: Option<&str>, expected: Option<String>) -> String {
    match (used, expected) {
        (Some(used), Some(file)) => {
            tr!(
                locale,
                "it writes to {}, but the answer belongs in {file}.{}",
                "scrie în {}, dar răspunsul trebuie să fie în {file}.{}",
                quoted(locale, used),
                exact_name(locale, used, &file)
            )
        }
        (None, Some(file)) => tr!(
            locale,
            "it prints to the screen, but the answer belongs in {file}. In C++, write it with: ofstream fout(\"{file}\");",
            "afișează pe ecran, dar răspunsul trebuie să fie în {file}. În C++, scrie-l cu: ofstream fout(\"{file}\");"
        ),
        (used, None) => tr!(
            locale,
            "it writes to {}, but this problem has no files. Print to the screen (in C++, with cout).",
            "scrie în {}, dar această problemă nu are fișiere. Afișează pe ecran (în C++, cu cout).",
            quoted(locale, used.unwrap_or_default())
        ),
    }
}

fn exact_name(locale: Locale, used: &str, file: &str) -> String {
    if used.eq_ignore_ascii_case(file) {
        tr!(
            locale,
            " Windows ignores capital letters in a name, but the judge does not.",
            " Windows nu ține cont de literele mari dintr-un nume, dar evaluatorul ține."
        )
    } else {
        tr!(locale, " Use exactly that name.", " Folosește exact acest nume.")
    }
}
