//! Whether comparing with one answer is enough: a statement may accept several, or close reals.

use super::letters::{folded, has_any};

/// The line that accepts more than one answer.
pub(super) fn several<'a>(lines: &[&'a String]) -> Option<&'a String> {
    lines.iter().copied().find(|line| {
        let line = folded(line);
        let is_open = has_any(&line, &["mai multe", "nu este unic", "nu e unic"]);
        let takes_any = has_any(
            &line,
            &["oricare", "una dintre", "unul dintre", "una singura", "doar una", "una din ele"],
        );
        let verbs = ["afis", "accept", "scrie", "tipar", "puncta", "corect", "considera", "alege"];
        let any_answer = ["orice solutie", "oricare solutie", "orice varianta", "orice raspuns"];
        let any_order = ["in orice ordine", "nu conteaza ordinea", "ordine oarecare"];
        let is_about_order = has_any(&line, &any_order)
            || line.contains("ordinea") && has_any(&line, &["nu conteaza", "nu este importanta"]);
        // "Oricare două" compares things in the input.
        is_open && takes_any && has_any(&line, &verbs) && !line.contains("oricare doua")
            || has_any(&line, &any_answer) && !line.contains("% din")
            || is_about_order && has_any(&line, &["afis", "scri", "tipar"])
    })
}

/// How far a real may be from the answer, where a line says so with a number.
pub(super) fn tolerance(lines: &[&String]) -> Option<f64> {
    lines.iter().find_map(|line| {
        let line = folded(line);
        let start = ["eroare", "diferenta", "difera", "precizi", "toleran"]
            .iter()
            .filter_map(|word| line.find(word))
            .min()?;
        let judges = ["corect", "accept", "afis", "raspuns", "rezultat", "admis"];
        if !has_any(&line, &judges) || line.contains("recomand") {
            return None;
        }
        let words: Vec<&str> = line[start..].split(' ').collect();
        (0..words.len()).find_map(|at| {
            let counts_decimals =
                words.get(at + 1).is_some_and(|next| next.starts_with("zecimale"));
            small_number(words[at].trim_end_matches(['.', ',', ';']), counts_decimals)
        })
    })
}

/// `0.001`, `0,001`, `1e-3`, `10^(-3)`, the `10-3` of pasted text, or a count of decimals.
fn small_number(word: &str, counts_decimals: bool) -> Option<f64> {
    let word = word.replace(['^', '(', ')'], "").replace(',', ".").replace('–', "-");
    let decimals = if counts_decimals { Some(&word[..]) } else { word.strip_prefix("10-") };
    let value = decimals.map_or(word.clone(), |count| format!("1e-{count}")).parse().ok()?;
    (value > 0.0 && value < 1.0).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_that_picks_one_answer_needs_no_checker() {
        for (line, needs) in [
            ("Dacă sunt mai multe drumuri, afișați oricare.", true),
            ("Perechile pot fi scrise în orice ordine.", true),
            ("Dacă sunt mai multe drumuri, afișați-l pe cel mai scurt.", false),
            ("Între oricare două orașe pot fi mai multe drumuri scrise.", false),
        ] {
            assert_eq!(several(&[&line.to_owned()]).is_some(), needs, "{line}");
        }
    }

    #[test]
    fn a_tolerance_is_read_in_any_spelling() {
        let read = |line: &str| tolerance(&[&line.to_owned()]);
        for spelling in ["0,001", "10^(-3)", "10-3", "1e-3", "3 zecimale"] {
            assert_eq!(read(&format!("Se acceptă o precizie de {spelling}.")), Some(0.001));
        }
        assert_eq!(read("Diferența dintre două note este cel puțin 0.5."), None);
    }
}
