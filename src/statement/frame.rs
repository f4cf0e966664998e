//! What a site puts around a statement, in a page that was copied whole. Markup would set it
//! apart, but a paste has only the words of the menus and buttons to go by.

use std::ops::Range;

use super::headings::{self, Topic};
use super::letters::{folded, single_spaced, standard};
use super::markup::{Page, Stretch};

/// No button says more, and a line of data need not be looked at.
const MOST_BUTTON_BYTES: usize = 100;
/// How the last line above a statement starts, folded.
const ABOVE: &str = "vezi solutii";
/// Lines that only a footer has, folded.
const BELOW: &[&str] = &[
    "du-te sus!",
    "reincarca",
    "tema dark",
    "lipeste codul aici",
    "log in or sign up to be able to send submissions!",
    "problem info",
    "informatii despre problema",
];

/// Leaves only the statement in `page`, and returns the title that stood above it, if any.
pub(super) fn take_off(page: &mut Page) -> Option<String> {
    if !page.is_plain_text {
        return None;
    }
    let Range { start, end } = inside(&page.blocks);
    let title = numbered_title(&page.blocks[..start]);
    page.remove(end..page.blocks.len());
    page.remove(0..start);
    title
}

/// The blocks that are the statement's.
fn inside(blocks: &[Stretch]) -> Range<usize> {
    let is_body = |block: &Stretch| {
        let found = headings::find(&short_text(block));
        found.iter().any(|heading| matches!(heading.topic, Topic::Task | Topic::Input))
    };
    let body = blocks.iter().position(is_body).unwrap_or(0);
    let is_last_above = |block: &Stretch| {
        let text = folded(&short_text(block));
        text.trim_start_matches(['•', '*', ' ']).starts_with(ABOVE)
    };
    let start = blocks[..body].iter().position(is_last_above).map_or(0, |last| last + 1);
    let end = (body..blocks.len()).find(|&at| starts_footer(&blocks[at..]));
    start..end.unwrap_or(blocks.len())
}

/// The title among the blocks above a statement, where it follows the problem's number.
fn numbered_title(above: &[Stretch]) -> Option<String> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    above.iter().map(short_text).find_map(|line| {
        let title = line.strip_prefix('#')?.strip_prefix(is_digit)?.trim_start_matches(is_digit);
        Some(title.trim().to_owned()).filter(|title| !title.is_empty())
    })
}

fn starts_footer(blocks: &[Stretch]) -> bool {
    let is_footers = |text: &str| BELOW.contains(&text) || text.starts_with('©');
    let first = folded(&short_text(&blocks[0]));
    // "Contact" may be an answer, unless the footer goes on below it.
    let mut later = blocks[1..].iter().map(short_text).filter(|text| !text.is_empty());
    is_footers(&first)
        || first.strip_prefix("contact").is_some_and(|rest| {
            rest.starts_with(" reincarca")
                || rest.is_empty() && later.next().is_some_and(|next| folded(&next) == "reincarca")
        })
}

/// Empty for a block that is too long to be a button or a heading.
fn short_text(block: &Stretch) -> String {
    match block {
        Stretch::Line(text) if text.len() <= MOST_BUTTON_BYTES => single_spaced(&standard(text)),
        _ => String::new(),
    }
}
