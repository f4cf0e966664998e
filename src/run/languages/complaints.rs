//! Errors in the form that GCC, Clang and rustc give them.

use super::definition::FirstError;

/// The number after `file:` in `text`, where `file` is a whole name.
pub(in crate::run) fn line_in(text: &str, file: &str) -> Option<u32> {
    text.match_indices(file).find_map(|(at, _)| {
        let is_whole = at == 0 || text[..at].ends_with([' ', '/', '\\']);
        let rest = text[at + file.len()..].strip_prefix(':').filter(|_| is_whole)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
    })
}

pub(super) fn first_complaint(log: &str, file: &str) -> Option<FirstError> {
    const LINKERS: [&str; 5] = [
        "undefined reference to",
        "multiple definition of",
        "relocation truncated",
        "cannot find -l",
        "undefined symbol",
    ];
    let lines: Vec<_> = log.lines().collect();
    for (index, text) in lines.iter().enumerate() {
        // Quoted source is indented, and may say anything.
        if text.starts_with(' ') {
            continue;
        }
        if let Some(at) = LINKERS.iter().find_map(|phrase| text.find(phrase)) {
            let what = text[at..].split(';').next()?;
            return Some((format!("{file}: error: {what}"), None));
        }
        if text.starts_with("error") {
            // Rust gives the place on the next line.
            let line = lines.get(index + 1).and_then(|next| line_in(next, file));
            let place = line.map_or(file.to_owned(), |line| format!("{file}:{line}"));
            return Some((format!("{place}: {text}"), line));
        }
        if text.contains(" error: ") && !text.starts_with("collect2") {
            // An error in a header follows the line of the source that led to it.
            let line = lines[..=index].iter().rev().find_map(|text| line_in(text, file));
            return Some((text.to_string(), line));
        }
    }
    lines.iter().find(|text| !text.trim().is_empty()).map(|text| (text.to_string(), None))
}
