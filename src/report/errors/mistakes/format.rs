//! What is wrong with `input.format` or a subtask's `where`, in words.

use crate::format::syntax::{Expected, MistakeKind, Type};
use crate::format::{MOST_DIGITS, MOST_FORMAT_BYTES, MOST_NESTING};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, did_you_mean, quoted};

/// `found` is the text at fault.
pub(super) fn words(locale: Locale, kind: &MistakeKind, found: &str) -> String {
    let word = quoted(locale, found);
    match kind {
        MistakeKind::TooLong => tr!(
            locale,
            "a format may have at most {} KB. Is this an input, saved under the wrong name?",
            "un format poate avea cel mult {} KB. Nu cumva este un test salvat sub alt nume?",
            MOST_FORMAT_BYTES >> 10
        ),
        MistakeKind::TooDeep => tr!(
            locale,
            "this is nested more than {MOST_NESTING} deep. Write it with fewer brackets.",
            "aici sunt peste {MOST_NESTING} de niveluri unul în altul. Folosește mai puține paranteze."
        ),
        MistakeKind::NumberTooLarge => tr!(
            locale,
            "this number has more than {MOST_DIGITS} digits. Use a smaller one.",
            "acest număr are peste {MOST_DIGITS} de cifre. Folosește unul mai mic."
        ),
        MistakeKind::TooIntricate => tr!(
            locale,
            "this says too much at once. Split it into shorter constraints.",
            "aici sunt prea multe deodată. Împarte-le în restricții mai scurte."
        ),
        MistakeKind::NoLayout => tr!(
            locale,
            "the format names no values. Start with a line for each line of the input, such as n \
             and then a[n].",
            "formatul nu numește nicio valoare. Începe cu câte o linie pentru fiecare linie din \
             datele de intrare, de exemplu n și apoi a[n]."
        ),
        MistakeKind::StrayCharacter if found == "." || found == "…" => tr!(
            locale,
            "dots have no meaning here. Write a[n] for an array, 1 <= a[i] <= 9 for its bounds and \
             increasing(a) for its order.",
            "punctele nu au niciun înțeles aici. Scrie a[n] pentru un șir, 1 <= a[i] <= 9 pentru \
             limitele lui și increasing(a) pentru ordine."
        ),
        MistakeKind::StrayCharacter if found == "|" => tr!(
            locale,
            "{word} has several meanings. Write abs(x), len(s) or x divides y.",
            "{word} are mai multe înțelesuri. Scrie abs(x), len(s) sau x divides y."
        ),
        MistakeKind::StrayCharacter => tr!(
            locale,
            "{word} has no meaning in a format. Delete it, or start a comment with #.",
            "{word} nu are niciun înțeles într-un format. Șterge-l sau începe un comentariu cu #."
        ),
        MistakeKind::UnclosedText => tr!(
            locale,
            "these quotes are never closed. Close them on the same line.",
            "aceste ghilimele nu se închid. Închide-le pe aceeași linie."
        ),
        MistakeKind::Expected(what) => expected(locale, *what, found),
        MistakeKind::ThousandsMarks { plain } => tr!(
            locale,
            "{word} can be read in two ways. Write a whole number without marks: {}",
            "{word} se poate citi în două feluri. Scrie un număr întreg fără separatori: {}",
            clipped(plain, 40)
        ),
        MistakeKind::CommaForAnd => tr!(
            locale,
            "a comma means \"each of\", as in 1 <= a, b <= 9. Split this into two lines, one \
             constraint on each.",
            "virgula înseamnă „fiecare dintre”, ca în 1 <= a, b <= 9. Scrie cele două restricții \
             pe linii separate."
        ),
        MistakeKind::LeadingDash => tr!(
            locale,
            "is this a list's dash or a minus sign? Delete a dash; write a minus with no space \
             after it.",
            "aceasta este liniuța unei liste sau un minus? Șterge liniuța; minusul se scrie fără \
             spațiu după el."
        ),
        MistakeKind::MissingWhere => tr!(
            locale,
            "this looks like a constraint. Put a line with the word where before the constraints.",
            "aceasta pare o restricție. Pune înaintea restricțiilor o linie cu cuvântul where."
        ),
        MistakeKind::UnknownName { suggestion: None } => tr!(
            locale,
            "no value called {word} has been read here. Name it in the layout, before it is used.",
            "până aici nu s-a citit nicio valoare numită {word}. Trece-o în structura datelor \
             înainte s-o folosești."
        ),
        MistakeKind::UnknownName { suggestion } => tr!(
            locale,
            "no value called {word} has been read here.{}",
            "până aici nu s-a citit nicio valoare numită {word}.{}",
            did_you_mean(locale, suggestion)
        ),
        MistakeKind::UnknownFunction { suggestion: None } => tr!(
            locale,
            "there is no function or property {word}. These exist: {}.",
            "nu există funcția sau proprietatea {word}. Există: {}.",
            crate::format::syntax::function_names().join(", ")
        ),
        MistakeKind::UnknownFunction { suggestion } => tr!(
            locale,
            "there is no function or property {word}.{}",
            "nu există funcția sau proprietatea {word}.{}",
            did_you_mean(locale, suggestion)
        ),
        MistakeKind::UnknownType { suggestion } => tr!(
            locale,
            "there is no type {word}.{} The types are int, real, word, char and line.",
            "nu există tipul {word}.{} Tipurile sunt int, real, word, char și line.",
            did_you_mean(locale, suggestion)
        ),
        MistakeKind::DeclaredTwice => tr!(
            locale,
            "{word} is already the name of a value. Choose another, or put the two in branches of \
             one if … else.",
            "{word} este deja numele unei valori. Alege alt nume sau pune-le pe cele două în \
             ramurile aceluiași if … else."
        ),
        MistakeKind::WrongArguments { usage } => tr!(
            locale,
            "these arguments do not fit. Write it as {usage}.",
            "aceste argumente nu se potrivesc. Scrie după modelul {usage}."
        ),
        MistakeKind::WrongType { expected, found } => tr!(
            locale,
            "{word} is {}, but {} belongs here.",
            "{word} este {}, dar aici trebuie {}.",
            type_name(locale, *found),
            type_name(locale, *expected)
        ),
        MistakeKind::TooManySubscripts { most: 0 } => tr!(
            locale,
            "{word} has a subscript, but names a single value. Remove it, or declare an array.",
            "{word} are indice, dar este o singură valoare. Șterge indicele sau declară un șir."
        ),
        MistakeKind::TooManySubscripts { most } => tr!(
            locale,
            "{word} has too many subscripts. Write at most {most}.",
            "{word} are prea mulți indici. Scrie cel mult {most}."
        ),
        MistakeKind::NotRepeated => tr!(
            locale,
            "{word} needs many values. Give it an array, or a value from inside a repeat.",
            "{word} are nevoie de mai multe valori. Dă-i un șir sau o valoare dintr-un repeat."
        ),
        MistakeKind::NotOneValue => tr!(
            locale,
            "{word} has many values here, and one is needed. Pick one, as in a[1], or number the \
             repetitions with repeat n as i and write a[i].",
            "{word} are aici mai multe valori, dar trebuie una singură. Alege una, ca în a[1], sau \
             numerotează repetările cu repeat n as i și scrie a[i]."
        ),
        MistakeKind::AfterEndOfFile => tr!(
            locale,
            "a[] and a repeat without a count run to the end of the file, so nothing can follow \
             or repeat them. Give a count, or an end such as until 0.",
            "a[] și repeat fără număr țin până la sfârșitul fișierului, deci nu pot fi urmate de \
             altceva și nici repetate. Dă-le un număr de elemente sau un final, ca until 0."
        ),
        MistakeKind::EmptyRepeat => tr!(
            locale,
            "this repeat reads nothing. Name its values between the braces.",
            "acest repeat nu citește nimic. Scrie valorile lui între acolade."
        ),
        MistakeKind::Undefined => tr!(
            locale,
            "{word} cannot be worked out: it divides by 0, or its exponent is not whole.",
            "{word} nu se poate calcula: împarte la 0 sau are un exponent care nu este întreg."
        ),
        MistakeKind::EmptyCharacterRange => tr!(
            locale,
            "this is not a set of characters. Write a range from low to high, as in \"a-z\", and a \
             plain - first or last.",
            "aceasta nu este o mulțime de caractere. Scrie intervalele crescător, ca în \"a-z\", \
             iar semnul - la început sau la sfârșit."
        ),
    }
}

fn expected(locale: Locale, what: Expected, found: &str) -> String {
    match what {
        Expected::Symbol("}") if found == "{" => tr!(
            locale,
            "this brace is never closed. Add a }} after what it holds.",
            "această acoladă nu se închide. Adaugă }} după conținutul ei."
        ),
        Expected::Name | Expected::Value if found == "}" => tr!(
            locale,
            "this brace closes nothing, or comes too early. Delete it, or complete what is before it.",
            "această acoladă nu închide nimic sau vine prea devreme. Șterge-o sau completează ce \
             este înaintea ei."
        ),
        Expected::Symbol(symbol) => {
            tr!(locale, "{} is missing here.", "aici lipsește {}.", quoted(locale, symbol))
        }
        Expected::Name => {
            tr!(
                locale,
                "a name belongs here, such as n or a[n].",
                "aici trebuie un nume, ca n sau a[n]."
            )
        }
        Expected::Value => {
            tr!(locale, "a number or a name belongs here.", "aici trebuie un număr sau un nume.")
        }
        Expected::LineEnd => tr!(
            locale,
            "the constraint should end here. Write one on each line, * for a product, and # before \
             a comment.",
            "restricția trebuia să se termine aici. Scrie câte una pe linie, * pentru înmulțire și \
             # înaintea unui comentariu."
        ),
        Expected::Set => tr!(
            locale,
            "after in comes a set, such as {{1, 2}} or \"a-z\". For a range write 1 <= x <= 9.",
            "după in urmează o mulțime, ca {{1, 2}} sau \"a-z\". Pentru un interval scrie \
             1 <= x <= 9."
        ),
    }
}

fn type_name(locale: Locale, kind: Type) -> String {
    match kind {
        Type::Number => tr!(locale, "a number", "un număr"),
        Type::Text => tr!(locale, "text", "un text"),
        Type::Truth => tr!(locale, "a condition (such as n <= 9)", "o condiție (ca n <= 9)"),
    }
}
