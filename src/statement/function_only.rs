//! Tasks that ask for a function, a class or a few instructions, which the site puts in a program
//! of its own, and tasks whose program talks with the site's.

use super::letters::{folded, has_any, words};

const WRITING: &[&str] = &["scrie", "defini", "implement", "completa", "termina"];
const PIECES: &[&str] = &["functi", "subprogram", "metodel", "clasei", "instructiuni"];
/// How many words may stand between the verb and what is to be written.
const NEAR: usize = 5;

pub(super) fn is_asked(lines: &[String]) -> bool {
    let lines: Vec<String> = lines.iter().map(|line| folded(line)).collect();
    let any_says = |phrases| lines.iter().any(|line| has_any(line, phrases));
    let asks_program = any_says(&["scrie un program", "scrieti un program", "scrieti programul"]);
    any_says(&["solutia propusa va contine"])
        || !asks_program
            && (any_says(&["numele functiei", "numele subprogramului"])
                || lines.iter().any(|line| asks_for_piece(line)))
}

pub(super) fn is_interactive(lines: &[String]) -> bool {
    let says = [
        "problema interactiva",
        "problema este interactiva",
        "problema este una interactiva",
        "protocol de interactiune",
    ];
    lines
        .iter()
        .map(|line| folded(line))
        .any(|line| has_any(&line, &says) && !line.contains("nu este"))
}

fn asks_for_piece(line: &str) -> bool {
    let words = words(line);
    let has_parameters = line.contains("parametr");
    let is_among = |word: &str, stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    (0..words.len()).any(|at| {
        let before = &words[at.saturating_sub(NEAR)..at];
        // "În funcție de" means "depending on".
        is_among(words[at], PIECES)
            && before.last() != Some(&"in")
            && (before.iter().any(|word| is_among(word, WRITING))
                || words[at] == "subprogramul" && has_parameters)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_told_from_a_program_that_mentions_one() {
        for (line, is_function) in [
            ("Scrieți o funcție C++ care întoarce triplul unui număr.", true),
            ("Subprogramul triplu primește un număr prin parametrul x.", true),
            ("Implementați metodele clasei Stiva.", true),
            ("Scrieți un program care definește o funcție pentru triplu.", false),
            ("Se scrie DA sau NU, în funcție de paritate.", false),
            ("Se dă funcția f(x) = 3x. Aflați f(7).", false),
        ] {
            assert_eq!(is_asked(&[line.to_owned()]), is_function, "{line}");
        }
    }
}
