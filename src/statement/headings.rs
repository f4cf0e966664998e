//! Finds the headings in a line, alone or glued to the text around them.

use super::examples::starts_with_input_label;
use super::letters::after;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Story,
    Task,
    Input,
    Output,
    Restrictions,
    /// Remarks, which belong to whatever they follow.
    Notes,
    Subtasks,
    Example,
    Explanation,
    /// What a site puts after a statement.
    Footer,
}

/// Folded, and each before the phrases that it starts with.
const PHRASES: [(Topic, &str); 10] = [
    (Topic::Story, "enuntul|enunt"),
    (Topic::Task, "cerintele|cerinte|cerinta"),
    (
        Topic::Input,
        "date de intrare|datele de intrare|date de intare|data de intrare|date intrare|\
         format de intrare|formatul datelor de intrare",
    ),
    (
        Topic::Output,
        "date de iesire|datele de iesire|date de iesre|data de iesire|date iesire|\
         format de iesire|formatul datelor de iesire",
    ),
    (
        Topic::Restrictions,
        "restrictii si precizari|restrictii si observatii|restrictii si specificatii|\
         restrictii, precizari|precizari si restrictii|restrictii|restrictie|constrangeri",
    ),
    (Topic::Notes, "precizari|precizare|observatii|observatie"),
    (Topic::Subtasks, "subtaskuri|subtask-uri|subtaskul|subtask|punctare"),
    (Topic::Example, "exemplul|exemplele|exemplu|exemple"),
    (
        Topic::Explanation,
        "explicatie exemplul|explicatie exemplu|explicatiile|explicatie|explicatia|explicatii",
    ),
    (
        Topic::Footer,
        "incarcare solutie|trimite o solutie|cum se trimit solutii|indicatii de rezolvare|\
         trebuie sa te autentifici pentru a trimite solutii",
    ),
];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub(super) topic: Topic,
    pub(super) start: usize,
    /// Past the heading's number and punctuation.
    pub(super) end: usize,
    pub(super) is_numbered: bool,
}

/// The headings in a plain `line`, from left to right.
pub(super) fn find(line: &str) -> Vec<Found> {
    let first = line.len() - without_numbering(line).len();
    let mut found: Vec<Found> = Vec::new();
    for (start, letter) in line.char_indices() {
        let free_from = found.last().map_or(first, |last| last.end);
        let may_start = start == first
            || start >= free_from
                && letter.is_uppercase()
                && !line[..start].ends_with(['"', '„', '(']);
        if may_start && let Some(mut heading) = at(line, start) {
            // A capital tells a heading from the last word of a sentence that was wrapped.
            let is_alone = start == first && heading.end == line.len() && !line.ends_with('.');
            let is_cited = heading.end == line.len() && line.ends_with('.')
                || matches!(heading.topic, Topic::Task | Topic::Notes | Topic::Subtasks);
            let is_apart = start == free_from || !is_cited || !ends_in_word(&line[..start]);
            if is_alone || letter.is_uppercase() && is_apart {
                heading.start = if start == first { 0 } else { start };
                found.push(heading);
            }
        }
    }
    found
}

/// The heading that a line marked as one starts with, whatever words follow it.
pub(super) fn leading(line: &str) -> Option<Found> {
    let (topic, _) = phrase(without_numbering(line))?;
    let is_numbered = line.contains(|letter: char| letter.is_ascii_digit());
    Some(Found { topic, start: 0, end: line.len(), is_numbered })
}

/// Skips `2.`, `II)`, `#` and the like. A bare number is the end of an example.
fn without_numbering(line: &str) -> &str {
    let line = line.trim_start_matches(['#', '*', '_', '=', '•', ' ']);
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit() || "IV".contains(mark));
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len()).map_or(line, str::trim_start)
}

/// As "vezi " does, before "Exemplul 1".
fn ends_in_word(before: &str) -> bool {
    let before = before.strip_suffix(' ').unwrap_or_default();
    before.chars().rev().take(2).filter(|letter| letter.is_alphabetic()).count() == 2
}

/// The topic of the phrase that `text` starts with, and what follows it.
fn phrase(text: &str) -> Option<(Topic, &str)> {
    PHRASES.iter().find_map(|(topic, phrases)| {
        Some((*topic, phrases.split('|').find_map(|phrase| after(text, phrase))?))
    })
}

fn at(line: &str, start: usize) -> Option<Found> {
    let (topic, rest) = phrase(&line[start..])?;
    let mut tail = rest.trim_start();
    let takes_number =
        matches!(topic, Topic::Task | Topic::Example | Topic::Explanation | Topic::Subtasks);
    if takes_number {
        tail = tail
            .trim_start_matches(|letter: char| letter.is_ascii_digit() || "# ".contains(letter));
    }
    let is_numbered = tail.len() < rest.trim_start().len();
    let has_colon = tail.starts_with(':');
    tail = tail.trim_start_matches([':', '.', '?', ' ', '*', '_', '=']);
    let is_heading = tail.is_empty()
        || has_colon
        || topic == Topic::Explanation
        || tail.starts_with(|letter: char| letter.is_uppercase() || "(•".contains(letter))
        || tail.starts_with(|letter: char| letter.is_ascii_digit() || "-–".contains(letter))
        || topic == Topic::Example && starts_with_input_label(tail)
        // "Restricțiin ≤ 100": no word goes on like that.
        || topic == Topic::Restrictions && rest.chars().take(4).any(|sign| "≤<".contains(sign));
    is_heading.then_some(Found { topic, start, end: line.len() - tail.len(), is_numbered })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn topics(line: &str) -> Vec<Topic> {
        find(line).iter().map(|found| found.topic).collect()
    }

    #[test]
    fn headings_are_found_however_they_are_set() {
        for line in ["DATE DE IEȘIRE", "3. Date de iesire:", "un număr.Date de ieșireSe scrie"] {
            assert_eq!(topics(line), [Topic::Output], "{line}");
        }
        assert_eq!(topics("Restricții1 ≤ n ≤ 9Exemplu:"), [Topic::Restrictions, Topic::Example]);
    }

    #[test]
    fn an_answer_is_not_a_headings_number() {
        assert_eq!(find("15 9Explicație")[0].start, 4);
    }

    #[test]
    fn sentences_are_not_headings() {
        for line in ["Datele de intrare sunt corecte.", "Cerința este 1", "vezi Exemplul 2."] {
            assert_eq!(topics(line), [], "{line}");
        }
    }
}
