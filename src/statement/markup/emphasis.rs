//! Takes Markdown's marks out of a line: emphasis, backticks, links and pictures.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

/// Whatever a line starts with, after this it is a paragraph, and not a list or a quotation.
const LEAD: &str = "x ";

/// Only the marks go. The rest is kept as written, since its escapes belong to formulas.
pub(super) fn strip(line: &str) -> String {
    if !line.contains(['*', '_', '`', '[']) {
        return line.to_owned();
    }
    let line = format!("{LEAD}{line}");
    let masked = masked(&line);
    let mut is_kept = vec![true; line.len()];
    for (event, span) in Parser::new_ext(&masked, Options::empty()).into_offset_iter() {
        let Event::Start(tag) = event else { continue };
        let (before, after) = marks(&tag, &masked, span.clone()).unwrap_or_default();
        is_kept[span.start..span.start + before].fill(false);
        is_kept[span.end - after..span.end].fill(false);
    }
    let letters = line.char_indices().filter(|&(at, letter)| is_kept[at] && letter != '`');
    without_attachments(&String::from_iter(letters.skip(LEAD.len()).map(|(_, letter)| letter)))
}

/// `line` with the marks inside formulas hidden, every byte in its place. The parser's own maths
/// allows no space beside a dollar, and authors often leave one.
fn masked(line: &str) -> String {
    let mut in_code = false;
    let mut in_formula = false;
    let mut previous = ' ';
    let mask = |letter: char| {
        let before = std::mem::replace(&mut previous, letter);
        in_code ^= letter == '`' && before != '`';
        in_formula ^= letter == '$' && !in_code && !"$\\".contains(before);
        // A `<` could open a tag, which would hide the marks after it.
        if letter == '<' || in_formula && "*_".contains(letter) { 'x' } else { letter }
    };
    line.chars().map(mask).collect()
}

/// How many bytes at the start and at the end of `span` are marks.
fn marks(tag: &Tag, line: &str, span: Range<usize>) -> Option<(usize, usize)> {
    let is_address = |address: &str| address.contains(['/', '.']);
    // Emphasis hugs words from outside. That of `2*n*m` and `'*' or '*'` is none.
    let is_emphasis = || {
        let inside = line[span.clone()].trim_start_matches(['*', '_']);
        line[..span.start].ends_with([' ', '(', '„', '"', '*', '_'])
            && !line[span.end..].starts_with(|next: char| next == '{' || next.is_alphanumeric())
            && (*tag == Tag::Strong
                || inside
                    .starts_with(|first: char| first.is_alphanumeric() || "$`„\"".contains(first)))
    };
    match tag {
        Tag::Emphasis if is_emphasis() => Some((1, 1)),
        Tag::Strong if is_emphasis() => Some((2, 2)),
        Tag::Image { dest_url, .. } if is_address(dest_url) => Some((span.len(), 0)),
        Tag::Link { link_type: LinkType::Inline, dest_url, .. } if is_address(dest_url) => {
            Some((1, span.len() - line[span].rfind("](")?))
        }
        _ => None,
    }
}

/// Kilonova writes `~[picture.png]`, which is not Markdown.
fn without_attachments(line: &str) -> String {
    let mut pieces = line.split("~[");
    let mut out = String::from_iter(pieces.next());
    for piece in pieces {
        match piece.split_once(']') {
            Some((file, rest)) if file.contains('.') => out += rest,
            _ => out.extend(["~[", piece]),
        }
    }
    out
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
        for line in [
            "2*n*m și 2 * n * m",
            "a_i, b_i",
            "'*' sau '*'",
            "a[i](1 ≤ i)",
            "$a *b* c$",
            "$ a *b* c $",
            "* a \\{ &lt;",
        ] {
            assert_eq!(strip(line), line);
        }
    }
}
