//! Takes Markdown's marks out of a line: emphasis, backticks, links and pictures.

pub(super) fn strip(line: &str) -> String {
    without_emphasis(&without_links(line))
}

/// Keeps a link's words, and nothing of `![a](picture)` or of Kilonova's `~[picture]`.
fn without_links(line: &str) -> String {
    let mut out = String::new();
    let mut pieces = line.split('[');
    out.extend(pieces.next());
    for piece in pieces {
        let link = piece.split_once("](").and_then(|(words, rest)| {
            let (address, rest) = rest.split_once(')')?;
            (address.contains(['/', '.']) && !address.contains(' ')).then_some((words, rest))
        });
        match (link, piece.split_once(']')) {
            (Some((_, rest)), _) if out.ends_with('!') => {
                out.pop();
                out += rest;
            }
            (Some((words, rest)), _) => out.extend([words, rest]),
            (None, Some((file, rest))) if out.ends_with('~') && file.contains('.') => {
                out.pop();
                out += rest;
            }
            _ => out.extend(["[", piece]),
        }
    }
    out
}

/// Only marks that hug words from outside are emphasis: those of `2*n*m` and `a_i` are not.
fn without_emphasis(line: &str) -> String {
    let letters: Vec<char> = line.chars().collect();
    let mut is_kept = vec![true; letters.len()];
    let (mut in_code, mut in_formula, mut open) = (false, false, Vec::new());
    let mut end = 0;
    for run in letters.chunk_by(|a, b| a == b) {
        let start = end;
        end += run.len();
        let before = start.checked_sub(1).map_or(' ', |place| letters[place]);
        let next = letters.get(end).copied().unwrap_or(' ');
        match run[0] {
            '`' => {
                in_code = !in_code;
                is_kept[start..end].fill(false);
            }
            '$' if !in_code && before != '\\' => in_formula = !in_formula,
            '*' | '_' if !in_code && !in_formula && run.len() <= 3 => {
                let closes = before != ' ' && next != '{' && !next.is_alphanumeric();
                let is_twin =
                    |other: &mut std::ops::Range<usize>| closes && letters[other.start] == run[0];
                if let Some(opening) = open.pop_if(is_twin) {
                    is_kept[opening].fill(false);
                    is_kept[start..end].fill(false);
                } else if " („\"".contains(before)
                    && (next.is_alphanumeric()
                        || "$`„\"".contains(next)
                        || run.len() > 1 && next != ' ')
                {
                    open.push(start..end);
                }
            }
            _ => {}
        }
    }
    letters.into_iter().zip(is_kept).filter_map(|(letter, kept)| kept.then_some(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_arithmetic_stays() {
        assert_eq!(
            strip("**Atenție:** `a.in` are *un* [șir](/wiki)~[a.png]"),
            "Atenție: a.in are un șir"
        );
        for line in ["2*n*m și 2 * n * m", "a_i, b_i", "'*' sau '*'", "a[i](1 ≤ i)", "$a *b* c$"]
        {
            assert_eq!(strip(line), line);
        }
    }
}
