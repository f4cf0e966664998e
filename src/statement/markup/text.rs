//! Pasted text and Markdown, a line at a time.
//!
//! A CommonMark parser would join an example's lines, and read the `*`, `_` and `\` of a formula
//! as its own wherever the author left a space inside the dollars.

use super::{Page, Stretch};

pub(super) fn read(source: &str) -> Page {
    // In pasted text, `#` and `|` at the start of a line are cells of a grid.
    let is_markdown = source.lines().any(|line| fence(line).is_some() || heading(line).is_some());
    let mut lines = source.lines();
    let mut blocks = Vec::new();
    while let Some(line) = lines.next() {
        if !is_markdown {
            blocks.push(Stretch::Line(line.to_owned()));
        } else if let Some(mark) = fence(line) {
            let code = lines.by_ref().take_while(|line| line.trim() != mark);
            blocks.push(Stretch::Code(code.collect::<Vec<_>>().join("\n")));
        } else if let Some(title) = heading(line) {
            blocks.push(Stretch::Heading(title.to_owned()));
        } else if line.trim_start().starts_with('|') {
            if !line.chars().all(|mark| "|-: \t".contains(mark)) {
                blocks.push(Stretch::Row(cells(&without_tags(line))));
            }
        } else {
            blocks.push(Stretch::Line(without_tags(line)));
        }
    }
    // Formulas in dollars keep their superscripts, even in text that was pasted.
    let has_formulas = source.lines().filter(|line| line.matches('$').count() >= 2).count() >= 3;
    let is_pasted = !is_markdown && !has_formulas;
    Page { blocks, articles: Vec::new(), is_plain_text: !is_markdown, is_pasted }
}

fn fence(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark = line.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '+');
    let mark = mark.trim_end();
    (mark == "~~~" || mark.len() >= 3 && mark.bytes().all(|byte| byte == b'`')).then_some(mark)
}

fn heading(line: &str) -> Option<&str> {
    let title = line.trim_start().strip_prefix('#')?.trim_start_matches('#');
    // A table of subtasks, pasted, starts with "#" and a tab.
    let is_title = title.starts_with(' ')
        && !title.contains('\t')
        && title.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() >= 3);
    is_title.then(|| title.trim_matches([' ', '#']))
}

/// A bar inside a formula, as in `$|x|$`, ends no cell.
fn cells(row: &str) -> Vec<String> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    let mut in_formula = false;
    let mut previous = ' ';
    let cells = row.strip_suffix('|').unwrap_or(row).split(|letter| {
        let is_escaped = std::mem::replace(&mut previous, letter) == '\\';
        in_formula ^= letter == '$' && !is_escaped;
        letter == '|' && !in_formula && !is_escaped
    });
    cells.map(|cell| cell.trim().to_owned()).collect()
}

/// The little HTML that authors mix into Markdown.
fn without_tags(line: &str) -> String {
    const SPELLINGS: [(&str, &str); 12] = [
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
        ("<sup>", "^{"),
        ("</sup>", "}"),
        ("<sub>", "_{"),
        ("</sub>", "}"),
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&le;", "≤"),
        ("&ge;", "≥"),
    ];
    if !line.contains(['<', '&']) {
        return line.to_owned();
    }
    SPELLINGS.iter().fold(line.to_owned(), |line, (tag, text)| line.replace(tag, text))
}
