//! Cuts the restrictions into single statements, undoing what pasting did to them.

use super::tokens::{COMPARISONS, Class, Token, find, has, starts, starts_any};

/// Words that make a statement one about points, which holds for some tests only.
const SCORING: &[&str] = &[
    "# de? puncte|p|pct",
    "# %",
    "subtask*|punctaj|punctajul|oficiu",
    "pentru alte|unele|restul|celelalte|jumatate|primele",
    "pentru teste",
];

/// Something that a number was read as, other than what is written.
pub(super) struct Repair {
    pub(super) written: String,
    pub(super) read: String,
}

fn boundary(at: usize) -> Token {
    Token::new(Class::Break, String::new(), at..at)
}

/// The base and the exponent that `digits` may be with its superscript flattened, and whether
/// nobody would write those digits for their own sake.
pub(super) fn lost_power(digits: &str) -> Option<(&str, &str, bool)> {
    let (base, exponent) = digits.split_at(if digits.starts_with("10") { 2 } else { 1 });
    match (base, exponent.parse::<u32>().ok().filter(|_| !exponent.starts_with('0'))?) {
        ("10", 3..=18) | ("2", 31 | 32 | 63 | 64) => Some((base, exponent, true)),
        ("10", 2) | ("2", 15 | 16 | 20 | 30 | 60..=62) => Some((base, exponent, false)),
        _ => None,
    }
}

/// Where to cut digits that are the end of one bound and the start of the next.
fn cut(digits: &str) -> Option<usize> {
    let weight = |part: &str| {
        if lost_power(part).is_some_and(|power| power.2) {
            1
        } else {
            part.trim_end_matches('0').len().max(1)
        }
    };
    let is_number = |part: &str| part == "0" || !part.starts_with('0');
    let cuts = (1..digits.len()).filter(|&at| is_number(&digits[at..]) && at >= digits.len() - at);
    cuts.rev().min_by_key(|&at| weight(&digits[..at]) + weight(&digits[at..]))
}

/// Puts a break inside each token that holds the end of one constraint and the start of another.
pub(super) fn unglued(tokens: &[Token], is_field: &dyn Fn(&str) -> bool) -> Vec<Token> {
    let mut result: Vec<Token> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let closes_bound = before
            .iter()
            .rev()
            .find(|token| !token.is("*|-|+") && token.class != Class::Number)
            .is_some_and(|token| token.is(COMPARISONS));
        let opens_bound =
            starts(after, "<|<=").is_some() || starts(after, "de? puncte|%").is_some();
        let letters = token.text.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let split = match token.class {
            _ if !closes_bound || !token.text.is_ascii() => None,
            Class::Number if opens_bound && token.span.len() == token.text.len() => {
                cut(&token.text)
            }
            Class::Word if is_field(&token.text) => None,
            Class::Word if opens_bound && letters < token.text.len() => {
                Some(letters).filter(|&at| is_field(&token.text[..at]))
            }
            Class::Word
                if token.text.len() > 4
                    && token.text[1..].starts_with(char::is_lowercase)
                    && before[at - 1].is(COMPARISONS) =>
            {
                let goes_on_as_a_bound = after
                    .iter()
                    .take(8)
                    .take_while(|token| !token.ends_sentence())
                    .any(|token| token.is(COMPARISONS));
                Some(1).filter(|_| {
                    is_field(&token.text[..1])
                        && !goes_on_as_a_bound
                        && starts(
                            &[Token::new(Class::Word, token.text[1..].into(), 0..0)],
                            "cele|numer*|element*|valori*|pentru|daca|toate|fiecare",
                        )
                        .is_some()
                })
            }
            _ => None,
        };
        let follows_number = before
            .last()
            .is_some_and(|last| last.class == Class::Number && last.span.end == token.span.start);
        // `100.0000 <` has come apart already; in `100-100 <=` the minus is a sign.
        let is_sign = token.is("-")
            && closes_bound
            && starts_any(after, &["# <|<=", "# ^ # <|<="]).is_some()
            && before
                .last()
                .is_some_and(|last| last.span.end == token.span.start && !last.is(COMPARISONS));
        if follows_number && token.class == Class::Number || is_sign {
            result.push(boundary(token.span.start));
        }
        let Some(split) = split else {
            result.push(token.clone());
            continue;
        };
        let (middle, (left, right)) = (token.span.start + split, token.text.split_at(split));
        let class = if right.starts_with(|c: char| c.is_ascii_digit()) {
            Class::Number
        } else {
            Class::Word
        };
        result.extend([
            Token::new(token.class, left.into(), token.span.start..middle),
            boundary(middle),
            Token::new(class, right.into(), middle..token.span.end),
        ]);
    }
    result
}

/// The statements that hold for every test.
pub(super) fn general(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut items, mut under_subtask) = (Vec::new(), false);
    let mut brackets = 0i32;
    let ends_item = |token: &Token| {
        brackets = if token.class == Class::Break {
            0
        } else {
            brackets + i32::from(token.is("[|(|{")) - i32::from(token.is("]|)|}"))
        };
        token.ends_sentence() || token.is(";") && brackets <= 0
    };
    let mut start = 0;
    let mut in_scoring_line = false;
    for item in tokens.split_inclusive(ends_item) {
        let starts_line =
            start == 0 || tokens[start - 1].class == Class::Break || tokens[start - 1].is(".");
        start += item.len();
        in_scoring_line &= !starts_line;
        let item = item
            .split_last()
            .filter(|(last, _)| last.ends_sentence() || last.is(";"))
            .map_or(item, |(_, rest)| rest);
        let is_for_all = has(item, "toate testele") || has(item, "100 de? puncte|%");
        let Some(scoring) = find(item, SCORING).filter(|_| {
            !is_for_all
                && (has(item, "pentru|acorda*|subtask*|teste*|obtin*|oficiu|valor*|prim*")
                    || item[0].class == Class::Number
                        && !has(&item[..2.min(item.len())], COMPARISONS)
                    || item.len() < 4)
        }) else {
            let is_bound = has(item, COMPARISONS);
            under_subtask &= is_bound || item.is_empty() || has(item, "restrict*");
            let goes_on_scoring = in_scoring_line && is_bound && item[0].class != Class::Number;
            items.extend((!(item.is_empty() || under_subtask || goes_on_scoring)).then_some(item));
            continue;
        };
        // A heading such as "Subtask 1 (20 de puncte)" has its bounds below it.
        under_subtask = !has(item, COMPARISONS)
            && (has(item, "subtask*") && !has(item, "subtask :")
                || item.last().is_some_and(|last| last.is(":")));
        in_scoring_line = true;
        // In "n ≤ 1000, dar pentru 50% din teste n ≤ 10", the first part is for all.
        let general = item[..scoring]
            .iter()
            .position(|token| token.is("dar|iar|(|pentru"))
            .filter(|_| has(&item[scoring..], COMPARISONS) || has(&item[..scoring], "("));
        items.extend(general.map(|end| &item[..end]).filter(|general| has(general, COMPARISONS)));
    }
    items
}

#[cfg(test)]
mod tests {
    use super::cut;

    #[test]
    fn run_together_bounds_are_cut_where_both_come_out_round() {
        for (digits, left) in [
            ("10001", "1000"),
            ("10000", "1000"),
            ("10010", "100"),
            ("1091", "109"),
            ("2552", "255"),
        ] {
            assert_eq!(&digits[..cut(digits).unwrap()], left);
        }
    }
}
