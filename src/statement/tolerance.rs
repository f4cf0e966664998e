//! Whether a statement accepts reals that are only close to the answer.

use super::letters::{folded, has_any};

/// How far a real may be from the answer, where a line says so with a number.
pub(super) fn stated(lines: &[&String]) -> Option<f64> {
    lines.iter().find_map(|line| {
        let line = folded(line);
        if let Some(least) = least_decimals(&line) {
            return Some(least);
        }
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

/// "Cu cel puțin trei zecimale" leaves the rest of them free.
fn least_decimals(line: &str) -> Option<f64> {
    const COUNTS: [&str; 8] = ["doua", "trei", "patru", "cinci", "sase", "sapte", "opt", "noua"];
    let (_, rest) = line.split_once("cel putin ").or(line.split_once("minim "))?;
    let (count, _) = rest.split_once(" zecimale").filter(|_| !line.contains("intrare"))?;
    let spelt = COUNTS.iter().position(|it| *it == count).map(|at| (at + 2).to_string());
    small_number(spelt.as_deref().unwrap_or(count), true)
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
    fn a_tolerance_is_read_in_any_spelling() {
        let read = |line: &str| stated(&[&line.to_owned()]);
        for spelling in ["0,001", "10^(-3)", "10-3", "1e-3", "3 zecimale"] {
            assert_eq!(read(&format!("Se acceptă o precizie de {spelling}.")), Some(0.001));
        }
        assert_eq!(read("Se scrie aria, cu cel puțin trei zecimale exacte."), Some(0.001));
        assert_eq!(read("Diferența dintre două note este cel puțin 0.5."), None);
    }
}
