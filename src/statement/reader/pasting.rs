//! Undoes what pasting does to restrictions: flattened powers, and items that are run together.

use serde::Serialize;

use super::formula::{Formula, Term};
use super::lexicon::Tag;
use super::token::{Class, Token};

/// Words that start an item, and that no other word ends with.
const OPENERS: [&str; 10] = [
    "pentru",
    "numerele",
    "numarul",
    "elementele",
    "valorile",
    "fiecare",
    "rezolvarea",
    "lungimea",
    "toate",
    "daca",
];

/// Something that a number was read as, other than what is written.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Repair {
    pub(crate) written: String,
    pub(crate) read: String,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Certainty {
    /// The digits could also be meant as they are: `102`, `230`.
    Possible,
    Sure,
}

struct Power<'a> {
    base: &'a str,
    exponent: &'a str,
    certainty: Certainty,
}

/// The power that `digits` may be with its superscript flattened.
fn lost_power(digits: &str) -> Option<Power<'_>> {
    let (base, exponent) = digits.split_at_checked(if digits.starts_with("10") { 2 } else { 1 })?;
    let certainty = match (base, exponent.parse().ok().filter(|_| !exponent.starts_with('0'))?) {
        ("10", 3..=18u32) | ("2", 31 | 32 | 63 | 64) => Certainty::Sure,
        ("10", 2) | ("2", 15 | 16 | 20 | 30 | 60..=62) => Certainty::Possible,
        _ => return None,
    };
    Some(Power { base, exponent, certainty })
}

/// `formula` with the powers put back that are flattened in `pasted`, and at least that certain.
pub(super) fn with_powers(
    formula: &Formula,
    pasted: &str,
    least: Certainty,
) -> (Formula, Vec<Repair>) {
    let mut repairs = Vec::new();
    let restored = formula.mapped(&mut |leaf| {
        let Term::Number(digits) = leaf else { return Some(leaf.clone()) };
        let is_flattened = pasted.contains(digits) && !pasted.contains('^');
        let power = lost_power(digits).filter(|power| is_flattened && power.certainty >= least);
        let power = power.map(|it| Term::number(it.base).with('^', Term::number(it.exponent)));
        repairs.extend(
            power.iter().map(|it| Repair { written: digits.clone(), read: it.to_string() }),
        );
        power.or_else(|| Some(leaf.clone()))
    });
    (restored.unwrap_or_else(|| formula.clone()), repairs)
}

/// Where to cut digits that are the end of one bound and the start of the next.
fn cut(digits: &str) -> Option<usize> {
    let weight = |part: &str| match lost_power(part) {
        Some(Power { certainty: Certainty::Sure, .. }) => 1,
        _ => part.trim_end_matches('0').len().max(1),
    };
    let is_number = |part: &str| part == "0" || !part.starts_with('0');
    let cuts = (1..digits.len()).filter(|&at| is_number(&digits[at..]) && at >= digits.len() - at);
    cuts.rev().min_by_key(|&at| weight(&digits[..at]) + weight(&digits[at..]))
}

/// A token, and the tokens on either side of it.
struct Spot<'a> {
    before: &'a [Token],
    token: &'a Token,
    after: &'a [Token],
    is_field: &'a dyn Fn(&str) -> bool,
}

impl Spot<'_> {
    fn closes_bound(&self) -> bool {
        let mut earlier = self.before.iter().rev();
        let is_of_bound = |token: &&Token| is_among(token, "* - +") || token.is_number();
        earlier.find(|token| !is_of_bound(token)).is_some_and(|token| token.is(Tag::Comparison))
    }

    fn has_verb_next(&self) -> bool {
        self.after.first().is_some_and(|next| next.is(Tag::Verb) || next.key == "il")
    }

    fn opens_item(&self) -> bool {
        self.after
            .iter()
            .find(|next| next.key != "de")
            .is_some_and(|next| is_among(next, "< <= puncte %"))
    }

    /// Whether an item ends just before the token.
    fn follows_item(&self) -> bool {
        let Some(last) = self.before.last().filter(|last| last.touches(self.token)) else {
            return false;
        };
        // In `100-100 <=` the minus is a sign.
        let is_sign = self.token.key == "-"
            && !last.is(Tag::Comparison)
            && self.closes_bound()
            && self
                .after
                .iter()
                .find(|next| !next.is_number() && next.key != "^")
                .is_some_and(|next| is_among(next, "< <="));
        let starts_sentence = self.token.class == Class::Word
            && (self.is_field)(&self.token.text)
            && self.has_verb_next();
        is_sign || last.is_number() && (self.token.is_number() || starts_sentence)
    }

    /// Where an item ends inside the token.
    fn seam(&self) -> Option<usize> {
        let text = &self.token.text;
        let is_as_written = self.token.span.len() == text.len();
        match self.token.class {
            _ if !text.is_ascii() => None,
            Class::Number if self.closes_bound() && self.opens_item() && is_as_written => cut(text),
            Class::Word if !(self.is_field)(text) => self
                .name_before_bound()
                .or_else(|| self.before_opener())
                .or_else(|| self.name_first()),
            _ => None,
        }
    }

    /// The `n1` of `k ≤ n1 ≤ x`, and the `par1` of `k par1 ≤ x`.
    fn name_before_bound(&self) -> Option<usize> {
        let name = self.token.text.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let ends_item =
            self.closes_bound() && (self.is_field)(name) || ["par", "prim"].contains(&name);
        (ends_item && self.opens_item() && name.len() < self.token.text.len()).then_some(name.len())
    }

    /// `distinctepentru`.
    fn before_opener(&self) -> Option<usize> {
        let first = OPENERS.iter().find_map(|opener| self.token.key.strip_suffix(opener))?;
        // A shorter start is a prefix, unless it is a name.
        (first.len() > 2 || (self.is_field)(first)).then_some(first.len())
    }

    /// A bound that is a name, run into the next item: `k ≤ ncele`, `i = 1..nm poate fi`.
    fn name_first(&self) -> Option<usize> {
        let (name, rest) = self.token.text.split_at_checked(1)?;
        let ends_bound =
            self.before.last().is_some_and(|last| last.is(Tag::Comparison) || last.key == "...");
        let is_long_phrase = self.after.iter().take(8).all(|token| !token.is(Tag::Comparison))
            && self.after.first().is_some_and(|next| next.class == Class::Word)
            && self.before.iter().nth_back(2).is_some_and(|token| token.is(Tag::Comparison));
        let is_next_item = rest == "cele"
            || (self.is_field)(rest) && self.has_verb_next()
            || rest.len() > 3 && is_long_phrase;
        (ends_bound && (self.is_field)(name) && is_next_item).then_some(1)
    }
}

fn is_among(token: &Token, keys: &str) -> bool {
    keys.split(' ').any(|key| key == token.key)
}

fn boundary(at: usize) -> Token {
    Token::new(Class::Break, String::new(), at..at)
}

/// Puts a break wherever one item ends and another starts. `text` is what the tokens are of.
pub(super) fn unglued(tokens: &[Token], text: &str, is_field: &dyn Fn(&str) -> bool) -> Vec<Token> {
    let mut result = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let spot = Spot { before: &tokens[..at], token, after: &tokens[at + 1..], is_field };
        result.extend(spot.follows_item().then(|| boundary(token.span.start)));
        let Some(seam) = spot.seam() else {
            result.push(token.clone());
            continue;
        };
        // A token has lost its diacritics, so its bytes are not the text's.
        let written = text[token.span.clone()].char_indices().nth(seam);
        let middle = written.map_or(token.span.end, |(offset, _)| token.span.start + offset);
        let (left, right) = token.text.split_at(seam);
        let is_number = right.starts_with(|letter: char| letter.is_ascii_digit());
        let class = if is_number { Class::Number } else { Class::Word };
        result.extend([
            Token::new(token.class, left.into(), token.span.start..middle),
            boundary(middle),
            Token::new(class, right.into(), middle..token.span.end),
        ]);
    }
    result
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
