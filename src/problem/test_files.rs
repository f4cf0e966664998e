//! Pairs the inputs in a folder with their answers.

use std::cmp::Ordering;
use std::collections::HashMap;

/// In order of preference.
const ANSWER_EXTENSIONS: [&str; 3] = ["ok", "out", "ans"];

/// An example or a fixed test. Its paths are inside the problem's folder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TestFile {
    /// The input's name without `.in`.
    pub(crate) name: String,
    pub(crate) input: String,
    pub(crate) answer: Option<String>,
}

/// The tests among the files `names` of `folder`, in natural order.
pub(super) fn paired(folder: &str, names: &[String]) -> Vec<TestFile> {
    let parts = names.iter().filter(|name| !name.starts_with('.')).filter_map(|name| {
        // Notepad adds `.txt`, and Windows hides it.
        let (stem, extension) = name.strip_suffix(".txt").unwrap_or(name).rsplit_once('.')?;
        Some(((stem, extension.to_ascii_lowercase()), name))
    });
    let mut files: HashMap<_, &String> = HashMap::new();
    for (key, name) in parts {
        files.entry(key).and_modify(|kept| *kept = name.min(kept)).or_insert(name);
    }
    let path = |name: &&String| format!("{folder}/{name}");
    let inputs = files.iter().filter(|((_, extension), _)| extension == "in");
    let mut tests: Vec<_> = inputs
        .map(|(&(stem, _), input)| {
            let with = |extension: &&str| files.get(&(stem, extension.to_string()));
            let answer = ANSWER_EXTENSIONS.iter().find_map(with).map(path);
            TestFile { name: stem.to_owned(), input: path(input), answer }
        })
        .collect();
    tests.sort_by(|a, b| natural_order(&a.name, &b.name));
    tests
}

/// Compares runs of digits as numbers, so that `2` comes before `10`.
pub(crate) fn natural_order(a: &str, b: &str) -> Ordering {
    fn runs(name: &str) -> impl Iterator<Item = (bool, usize, &[u8])> {
        name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|run| {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            if run[0].is_ascii_digit() { (false, digits.len(), digits) } else { (true, 0, run) }
        })
    }
    runs(a).cmp(runs(b)).then(a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_find_their_answers_in_natural_order() {
        let names = "10.in 10.ans 2.IN 2.out 2.ok 03.in.txt 03.ok.txt a.in ._a.in notes.txt 7.ok";
        let names: Vec<_> = names.split(' ').map(str::to_owned).collect();
        let shown = |test: &TestFile| format!("{} {} {:?}", test.name, test.input, test.answer);
        assert_eq!(
            paired("t", &names).iter().map(shown).collect::<Vec<_>>(),
            [
                r#"2 t/2.IN Some("t/2.ok")"#,
                r#"03 t/03.in.txt Some("t/03.ok.txt")"#,
                r#"10 t/10.in Some("t/10.ans")"#,
                "a t/a.in None"
            ]
        );
    }
}
