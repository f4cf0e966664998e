//! The third stage: the examples, from labelled blocks or from tables.

use super::facts::{Stream, file_name};
use super::letters::folded;
use super::markup::{Page, Stretch, plain};
use super::{Example, MOST_EXAMPLES};

/// No label is longer, and a line of data need not be looked at.
const MOST_LABEL_BYTES: usize = 80;

/// The side that `text` announces, if it is only a label: `sum.in`, `stdout`, `Intrare:`.
pub(super) fn label(text: &str) -> Option<Stream> {
    if text.len() > MOST_LABEL_BYTES || !text.contains(char::is_alphabetic) {
        return None;
    }
    // Taking the markup out is slow, and a bare word has none.
    let is_bare = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".:".contains(&byte));
    let text = if is_bare { text.to_ascii_lowercase() } else { folded(&plain(text)) };
    let text = text.trim_matches([':', ' ']);
    let text =
        ["fisierul ", "date de "].iter().find_map(|lead| text.strip_prefix(lead)).unwrap_or(text);
    match text.trim_end_matches(|letter: char| letter.is_ascii_digit() || " #".contains(letter)) {
        "intrare" | "intra" | "stdin" | "input" | "tastatura" | "standard input" => {
            Some(Stream::Input)
        }
        "iesire" | "stdout" | "output" | "ecran" | "standard output" => Some(Stream::Answer),
        word => file_name(word).filter(|(name, _)| *name == word).map(|(_, side)| side),
    }
}

pub(super) fn starts_with_input_label(line: &str) -> bool {
    let start = &line[..line.floor_char_boundary(MOST_LABEL_BYTES)];
    start.split(' ').next().and_then(label) == Some(Stream::Input)
}

pub(super) fn starts_example(block: &Stretch) -> bool {
    let side = match block {
        Stretch::Heading(text) | Stretch::Line(text) => {
            label(text.split('\t').next().unwrap_or(text))
        }
        Stretch::Row(cells) => cells.first().and_then(|cell| label(cell)),
        Stretch::Code(_) => None,
    };
    side == Some(Stream::Input)
}

/// `Intrare: 2 3` or `sum.in 2 3`.
fn has_label_before_data(line: &str) -> bool {
    line.split_once(' ')
        .is_some_and(|(first, _)| first.contains(['.', ':']) && label(first) == Some(Stream::Input))
}

/// Takes out the examples that are too many to keep, before any later stage spends time on them,
/// and returns their number. The last one stays, since sections may follow it.
pub(super) fn drop_surplus(page: &mut Page) -> usize {
    let is_start = |block: &Stretch| match block {
        Stretch::Line(text) if has_label_before_data(text) => true,
        _ => starts_example(block),
    };
    let starts: Vec<usize> =
        (0..page.blocks.len()).filter(|&at| is_start(&page.blocks[at])).collect();
    // "Intrare" may also head the input section.
    let Some(surplus @ [first, .., last]) = starts.get(MOST_EXAMPLES + 1..) else { return 0 };
    page.remove(*first..*last);
    surplus.len() - 1
}

/// The examples in the blocks of one section.
pub(super) fn read(blocks: &[Stretch]) -> Vec<Example> {
    let blocks: Vec<Stretch> = blocks.iter().flat_map(unglued).collect();
    let mut examples = Vec::new();
    let mut input = None;
    // Each part is a label or a table's header, and what it stands over.
    for part in blocks.chunk_by(|_, next| !is_label(next)) {
        let (head, body) = (&part[0], &part[1..]);
        match (side_of(head), columns(head)) {
            (Some(Stream::Input), _) => input = Some(data(body, Stream::Input)),
            (Some(Stream::Answer), _) => {
                let answer = data(body, Stream::Answer);
                examples.extend(input.take().map(|input| example(&input, &answer)));
            }
            (None, Some(count)) if matches!(head, Stretch::Line(_)) && !has_code(body) => {
                examples.extend(pasted_table(body, count));
            }
            (None, Some(_)) => examples.extend(rows(body).chain(code_pairs(body))),
            (None, None) if part.len() == blocks.len() => examples.extend(code_pairs(part)),
            (None, None) => {}
        }
    }
    examples.retain(|example| !example.input.is_empty() || !example.answer.is_empty());
    examples
}

pub(super) fn has_labels(blocks: &[Stretch]) -> bool {
    blocks.iter().any(is_label)
}

fn is_label(block: &Stretch) -> bool {
    side_of(block).is_some() || columns(block).is_some()
}

fn side_of(block: &Stretch) -> Option<Stream> {
    match block {
        Stretch::Heading(text) | Stretch::Line(text) => label(text),
        Stretch::Row(cells) if cells.len() == 1 => label(&cells[0]),
        _ => None,
    }
}

/// How many columns a table of examples has, if `block` is its header.
fn columns(block: &Stretch) -> Option<usize> {
    let cells: Vec<&str> = match block {
        Stretch::Row(cells) => cells.iter().map(String::as_str).collect(),
        Stretch::Line(text) if text.len() <= MOST_LABEL_BYTES => text.split_whitespace().collect(),
        _ => return None,
    };
    let sides = [label(cells.first()?), label(cells.get(1)?)];
    (sides == [Some(Stream::Input), Some(Stream::Answer)]).then_some(cells.len())
}

/// Splits a line that holds labels and data alike: `sum.in 2 3 sum.out 5`, `Intrare: 2 3`.
fn unglued(block: &Stretch) -> Vec<Stretch> {
    if let Stretch::Line(text) = block
        && text.split_whitespace().next().and_then(label).is_some()
        && label(text).is_none()
        && columns(block).is_none()
    {
        let words: Vec<_> = text.split_whitespace().map(|word| (word, label(word))).collect();
        let parts = words.chunk_by(|a, b| a.1.is_none() && b.1.is_none());
        let line =
            |part: &[(&str, _)]| part.iter().map(|word| word.0).collect::<Vec<_>>().join(" ");
        // "Intrare" may just as well be the first word of a line of data.
        if words[0].0.contains(['.', ':']) || words[1..].iter().any(|word| word.1.is_some()) {
            return parts.map(|part| Stretch::Line(line(part))).collect();
        }
    }
    vec![block.clone()]
}

fn has_code(blocks: &[Stretch]) -> bool {
    blocks.iter().any(|block| matches!(block, Stretch::Code(_)))
}

/// What stands under a label: a block of code, or else lines.
fn data(body: &[Stretch], side: Stream) -> String {
    let mut lines: Vec<&str> = Vec::new();
    let mut has_data = false;
    let mut has_words = false;
    for block in body {
        let line = match block {
            Stretch::Code(code) if !has_data => return code.clone(),
            Stretch::Row(cells) if !has_data => return cells.join(" "),
            Stretch::Line(line) => line,
            _ => break,
        };
        // Nothing marks the end of a pasted answer but that prose follows numbers.
        let words = line.split(' ').filter(|word| is_word(word)).count();
        let is_apart = lines.last().is_some_and(|last| last.trim().is_empty());
        let is_prose = words >= if is_apart { 2 } else { 6 };
        if side == Stream::Answer && has_data && is_prose && (!has_words || is_apart && words >= 6)
        {
            break;
        }
        has_data |= !line.trim().is_empty();
        has_words |= words > 0;
        lines.push(line);
    }
    lines.join("\n")
}

fn is_word(word: &str) -> bool {
    word.chars().filter(|letter| letter.is_alphabetic()).count() >= 2
}

fn rows(body: &[Stretch]) -> impl Iterator<Item = Example> {
    body.iter().map_while(|block| match block {
        Stretch::Row(cells) => {
            Some(example(cells.first()?.trim_matches('`'), cells.get(1)?.trim_matches('`')))
        }
        _ => None,
    })
}

/// Two blocks of code that nothing labels are an input and its answer.
fn code_pairs(body: &[Stretch]) -> Option<Example> {
    let codes = body.iter().filter_map(|block| match block {
        Stretch::Code(code) => Some(code),
        _ => None,
    });
    match codes.collect::<Vec<_>>()[..] {
        [input, answer] => Some(example(input, answer)),
        _ => None,
    }
}

/// A browser copies a table with a tab between cells, but with the same line end between rows as
/// inside a cell. So several rows can be told apart only if every answer is one line.
fn pasted_table(body: &[Stretch], columns: usize) -> Vec<Example> {
    let text = data(body, Stream::Input);
    let cells: Vec<&str> = text.split('\t').collect();
    let answer_in = |cell: &str| {
        let lines: Vec<_> = cell.lines().map(|line| Stretch::Line(line.to_owned())).collect();
        data(&lines, Stream::Answer)
    };
    match cells[..] {
        [input, answer] => vec![example(input, &answer_in(answer))],
        [input, answer, ..] if columns > 2 => vec![example(input, answer)],
        [first, ref middle @ .., last] if answer_in(last).trim().lines().count() == 1 => {
            let mut input = first;
            let mut examples = Vec::new();
            for cell in middle {
                let Some((answer, next)) = cell.trim_start().split_once('\n') else {
                    return Vec::new();
                };
                examples.push(example(std::mem::replace(&mut input, next), answer));
            }
            examples.push(example(input, &answer_in(last)));
            examples
        }
        _ => Vec::new(),
    }
}

fn example(input: &str, answer: &str) -> Example {
    Example { input: as_file(input), answer: as_file(answer), explanation: Vec::new() }
}

/// Without the blanks that a page adds around lines. Those before a line may draw a figure.
fn as_file(text: &str) -> String {
    let text = text.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}
