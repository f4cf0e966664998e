//! Cuts the restrictions into single statements, and leaves out those about some tests only.

use super::tokens::{COMPARISONS, Class, Token, ends, find, has, has_any};

/// Words that make a statement one about points, which holds for some tests only.
const SCORING: &[&str] = &[
    "# de? puncte|p|pct",
    "# %",
    "subtask*|punctaj|punctajul|oficiu",
    "pentru alte|unele|restul|celelalte|primele de? test*|puncte*",
    "pentru alte|restul|celelalte|primele de? #",
    "pentru jumatate",
    "pentru teste",
];
/// Words which show that "puncte" are the contestant's, and not the plane's.
const AWARDING: &str = "pentru|acorda*|subtask*|teste*|obtin*|oficiu|valor*|prim*|rezolv*";

struct Item<'a> {
    words: &'a [Token],
    starts_line: bool,
}

/// The statements that hold for every test.
pub(super) fn general(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut kept, mut under_subtask, mut in_scoring_line) = (Vec::new(), false, false);
    for Item { words, starts_line } in items(tokens) {
        in_scoring_line &= !starts_line;
        let is_bound = has(words, COMPARISONS);
        if let Some(scoring) = scoring_words(words) {
            under_subtask = !is_bound && heads_subtask(words);
            in_scoring_line = true;
            kept.extend(general_start(words, scoring));
        } else if !words.is_empty() {
            under_subtask &= is_bound || has(words, "restrict*");
            let goes_on_scoring = in_scoring_line && is_bound && !words[0].is_number();
            kept.extend((!under_subtask && !goes_on_scoring).then_some(words));
        }
    }
    kept
}

fn items(tokens: &[Token]) -> Vec<Item<'_>> {
    let (mut items, mut start, mut brackets) = (Vec::new(), 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        brackets = match token.class {
            Class::Break => 0,
            _ => brackets + i32::from(token.is("[|(|{")) - i32::from(token.is("]|)|}")),
        };
        let is_end = token.ends_sentence() || token.is(";") && brackets <= 0;
        if is_end || at + 1 == tokens.len() {
            let starts_line = start == 0 || !tokens[start - 1].is(";|!");
            items.push(Item { words: &tokens[start..at + usize::from(!is_end)], starts_line });
            start = at + 1;
        }
    }
    items
}

/// Where `item` speaks of points or of a share of the tests.
fn scoring_words(item: &[Token]) -> Option<usize> {
    let at = find(item, SCORING)?;
    let is_for_all = has_any(item, &["toate testele", "100 de? puncte|%"]);
    let starts_with_points = item[0].is_number() && !has(&item[..2.min(item.len())], COMPARISONS);
    (!is_for_all && (has(item, AWARDING) || starts_with_points || item.len() < 4)).then_some(at)
}

/// A heading such as "Subtask 1 (20 de puncte)" has its bounds below it.
fn heads_subtask(item: &[Token]) -> bool {
    has(item, "subtask*") && !has(item, "subtask :") || ends(item, ":")
}

/// In "n ≤ 1000, dar pentru 50% din teste n ≤ 10", the first part is for all.
fn general_start(item: &[Token], scoring: usize) -> Option<&[Token]> {
    let (before, after) = item.split_at(scoring);
    let start = &item[..find(before, &["dar|iar|(|pentru"])?];
    let has_own_bound = has(after, COMPARISONS) || has(before, "(");
    (has_own_bound && has(start, COMPARISONS)).then_some(start)
}
