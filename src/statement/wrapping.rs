//! Puts together the sentences that a page's margin cut, as it does in text copied from a PDF.

use super::headings::Topic;
use super::markup::Stretch;
use super::sections::{Section, bullet};

/// In characters. A longer line is a whole paragraph, and a page is never so narrow.
const WIDTHS: std::ops::RangeInclusive<usize> = 50..=160;
/// Letters differ in width, so a full line may have only this share of the longest one's.
const FULL: f64 = 0.8;

fn line(block: &Stretch) -> Option<&str> {
    if let Stretch::Line(text) = block { Some(text.trim()) } else { None }
}

/// Whether `next` goes on with the sentence of `full`, since its first word had no room there.
fn goes_on(full: &str, next: &str, width: usize) -> bool {
    let Some(word) = next.split_whitespace().next() else { return false };
    let is_cut = (full.chars().count() + 1 + word.chars().count()) as f64 > FULL * width as f64;
    let is_table = full.contains('\t') || next.contains('\t');
    let is_numbered = word.len() == 2 && word.ends_with(['.', ')']) && word != next;
    is_cut
        && !is_numbered
        && !full.ends_with(['.', ';', ':', '!', '?'])
        && bullet(next).is_none()
        && !is_table
}

pub(super) fn rejoin(sections: &mut [Section]) {
    let is_prose = |section: &&mut Section| {
        !matches!(section.topic, Topic::Example | Topic::Explanation | Topic::Footer)
    };
    let mut prose: Vec<_> = sections.iter_mut().filter(is_prose).collect();
    let lines = prose.iter().flat_map(|section| &section.blocks).filter_map(line);
    let width = lines.map(|line| line.chars().count()).max().unwrap_or(0);
    // Restrictions often have no full stops, so only a sentence elsewhere shows that there is a margin.
    let is_cut = |section: &&mut Section| {
        let mut pairs =
            section.blocks.array_windows().filter_map(|[one, next]| line(one).zip(line(next)));
        matches!(section.topic, Topic::Story | Topic::Task | Topic::Input | Topic::Output)
            && pairs.any(|(full, next)| {
                goes_on(full, next, width) && !next.starts_with(char::is_uppercase)
            })
    };
    if !WIDTHS.contains(&width) || !prose.iter().any(is_cut) {
        return;
    }
    for section in &mut prose {
        let mut last = String::new();
        section.blocks.dedup_by(|block, kept| {
            let (Some(next), Stretch::Line(kept)) = (line(block), kept) else {
                last.clear();
                return false;
            };
            let is_joined = goes_on(if last.is_empty() { kept.trim() } else { &last }, next, width);
            last = if is_joined { next.to_owned() } else { String::new() };
            if is_joined {
                *kept = format!("{} {next}", kept.trim_end());
            }
            is_joined
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::statement::read;

    fn restrictions(story: &str, restrictions: &str) -> Vec<String> {
        let text = format!(
            "Cerința\n{story}\nDate de intrare\nSe citește n.\nRestricții și precizări\n{restrictions}\n"
        );
        read(&text).ok().unwrap().prose.restrictions
    }

    const FULL: &str = "toate numerele din fișierul de intrare sunt naturale și mai mici";

    #[test]
    fn a_sentence_that_the_margin_cut_is_one_again() {
        let story = "Ana are mai multe mere decât poate duce, așa că le împarte în\ncoșuri.";
        let read =
            restrictions(story, &format!("{FULL}\ndecât 100\n1 ≤ n ≤ 9\n{FULL}\n• n este par"));
        assert_eq!(read, [&format!("{FULL} decât 100"), "1 ≤ n ≤ 9", FULL, "n este par"]);
    }

    #[test]
    fn items_stay_apart_where_no_sentence_shows_a_margin() {
        let read = restrictions("Ana are mere.", &format!("{FULL}\nn este par"));
        assert_eq!(read, [FULL, "n este par"]);
    }
}
