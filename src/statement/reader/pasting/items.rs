//! The items of a list, where they were run together: `1 ≤ n ≤ 1001 ≤ m`.

use super::powers::is_surely_power;
use crate::statement::reader::lexicon::{SHORT_OPENERS, Tag, Tags};
use crate::statement::reader::token::{Class, Token};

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

/// Where to cut digits that are the end of one bound and the start of the next.
fn cut(digits: &str) -> Option<usize> {
    let weight = |part: &str| {
        if is_surely_power(part) { 1 } else { part.trim_end_matches('0').len().max(1) }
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
    /// Whether the token is in what something is compared with.
    fn closes_bound(&self) -> bool {
        let is_of_bound = |token: &&Token| {
            is_among(token, "* - + ^") || token.is_number() || (self.is_field)(&token.text)
        };
        let last = self.before.iter().rev().find(|token| !is_of_bound(token));
        last.is_some_and(|token| {
            token.is(Tag::Comparison) || is_among(token, "decat ca cu lui ...")
        })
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

    /// Whether the token is all of the points in `n ≤ 100 - 35 de puncte`, or of the share in `k ≤ 50% din n`.
    fn is_a_share(&self) -> bool {
        let follows_dash =
            self.before.last().is_some_and(|it| it.key == "-" && !it.touches(self.token));
        let unit = self.after.iter().find(|next| next.key != "de");
        unit.is_some_and(|it| is_among(it, "puncte %"))
            && self.token.count().is_some_and(|it| it <= 100 && (follows_dash || it % 10 == 0))
    }

    /// Whether an item ends just before the token.
    fn follows_item(&self) -> bool {
        let Some(last) = self.before.last() else { return false };
        let starts_sentence = self.token.class == Class::Word
            && (self.is_field)(&self.token.text)
            && self.has_verb_next();
        self.is_sign_of_next_item(last)
            || last.touches(self.token)
                && last.is_number()
                && (self.token.is_number() || starts_sentence)
    }

    /// As in `100-100 <= x`, and in `k <= n-8 <= x <= 8`, which has the same number at its end.
    fn is_sign_of_next_item(&self, last: &Token) -> bool {
        let digits = self.after.iter().take_while(|it| it.is_number() || it.key == "^").count();
        let (number, rest) = self.after.split_at(digits);
        let is_mirrored = || {
            let mut item = rest.iter().take_while(|it| it.class != Class::Break);
            let end = item.find(|it| it.is_number());
            end.zip(number.first()).is_some_and(|(end, own)| end.key.starts_with(&own.key))
        };
        self.token.key == "-"
            && self.closes_bound()
            && number.first().is_some_and(|number| self.token.touches(number))
            && rest.first().is_some_and(|next| is_among(next, "< <="))
            && (last.is_number() || last.class == Class::Word && is_mirrored())
    }

    /// Where an item ends inside the token.
    fn seam(&self) -> Option<usize> {
        let text = &self.token.text;
        let is_as_written = self.token.span.len() == text.len();
        match self.token.class {
            _ if !text.is_ascii() => None,
            Class::Number if self.is_a_share() => None,
            Class::Number if self.closes_bound() && self.opens_item() && is_as_written => {
                text.find('.').or_else(|| cut(text))
            }
            // In "cel mult 26.30% din teste" the dot ends an item.
            Class::Number if matches!(self.after, [sign, of, ..] if sign.key == "%" && of.key == "din") => {
                text.find('.').filter(|_| self.before.last().is_some_and(|it| it.key == "mult"))
            }
            Class::Word if !(self.is_field)(text) => self
                .name_before_bound()
                .or_else(|| self.before_opener())
                .or_else(|| self.name_first())
                .or_else(|| self.name_last()),
            _ => None,
        }
    }

    /// The `n1` of `k ≤ n1 ≤ x`, and the `par1` of `k par1 ≤ x`.
    fn name_before_bound(&self) -> Option<usize> {
        let name = self.token.text.trim_end_matches(|letter: char| letter.is_ascii_digit());
        // In `a1 < a2 < …` it is the next element.
        let is_next = matches!(self.after, [_, next, ..] if next.key == "..." || next.text.strip_prefix(name).is_some_and(|it| it.parse::<u8>().is_ok()));
        let ends_item = self.closes_bound() && (self.is_field)(name) && !is_next
            || ["par", "prim"].contains(&name);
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
        let text = &self.token.text;
        let is_listed = |word: &str| Tags::listed(&word.to_lowercase()) != Tags::default();
        let is_long_phrase = self.after.iter().take(8).all(|token| !token.is(Tag::Comparison))
            && self.after.first().is_some_and(|next| next.class == Class::Word)
            && self.before.iter().nth_back(2).is_some_and(|token| token.is(Tag::Comparison));
        // `nm` alone may be a product.
        let goes_on = self.has_verb_next()
            || self.after.first().is_some_and(|it| it.is(Tag::Comparison) || it.key == "si");
        let is_next_item = |rest: &str| {
            if (self.is_field)(rest) {
                return goes_on;
            }
            rest.eq_ignore_ascii_case("o")
                || SHORT_OPENERS.contains(&&*rest.to_lowercase())
                || rest.len() > 2 && is_listed(rest)
                || rest.len() > 3 && is_long_phrase
        };
        // `hn` ends the list `h1 + … + hn`.
        let is_last_of = |list: &str| {
            self.before.iter().rev().take(2).any(|it| it.key == "...")
                && self.before.iter().any(|it| it.text.strip_prefix(list) == Some("1"))
        };
        let is_seam = |&at: &usize| {
            (self.is_field)(&text[..at]) && is_next_item(&text[at..]) && !is_last_of(&text[..at])
        };
        // "Lui Dale" is a person, and `min` a function.
        let is_whole = is_listed(text)
            || text == "min" && self.token.span.len() == text.len()
            || self.before.last().is_some_and(|last| last.key == "lui") && !text.ends_with("cele");
        (1..text.len().min(4)).find(is_seam).filter(|_| self.closes_bound() && !is_whole)
    }

    /// A capital name after a word: `cifreK ≤ 9`.
    fn name_last(&self) -> Option<usize> {
        let at = self.token.text.find(char::is_uppercase).filter(|&at| at > 3)?;
        (self.is_field)(&self.token.text[at..]).then_some(at)
    }
}

fn is_among(token: &Token, keys: &str) -> bool {
    keys.split(' ').any(|key| key == token.key)
}

fn boundary(at: usize) -> Token {
    Token::new(Class::Break, String::new(), at..at)
}

/// Puts a break wherever one item ends and another starts. `text` is what the tokens are of.
pub(in crate::statement::reader) fn unglued(
    tokens: &[Token],
    text: &str,
    is_field: &dyn Fn(&str) -> bool,
) -> Vec<Token> {
    let mut result = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let spot = Spot { before: &result, token, after: &tokens[at + 1..], is_field };
        let follows_item = spot.follows_item();
        let seam = spot.seam().filter(|_| !follows_item);
        result.extend(follows_item.then(|| boundary(token.span.start)));
        let Some(seam) = seam else {
            result.push(token.clone());
            continue;
        };
        // A token has lost its diacritics, so its bytes are not the text's.
        let written = text[token.span.clone()].char_indices().nth(seam);
        let middle = written.map_or(token.span.end, |(offset, _)| token.span.start + offset);
        let (left, right) = token.text.split_at(seam);
        // In `n ≤ 8.1 ≤ m` the dot ends an item.
        let right = right.trim_start_matches('.');
        let start = middle + token.text.len() - seam - right.len();
        let is_number = right.starts_with(|letter: char| letter.is_ascii_digit());
        let class = if is_number { Class::Number } else { Class::Word };
        result.extend([
            Token::new(token.class, left.into(), token.span.start..middle),
            boundary(middle),
            Token {
                subscripts: token.subscripts.clone(),
                ..Token::new(class, right.into(), start..token.span.end)
            },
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
