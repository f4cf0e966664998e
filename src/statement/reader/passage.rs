//! Cuts a section's prose into words, numbers and symbols.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::engine::Chart;
use super::lexicon::{self, SHORT_OPENERS, Tag, Tags};
use super::meaning::Cue;
use super::numerals;
use super::tagging::{self, Compared};
use super::token::{Class, Token};

/// No statement's section is this long; the cap keeps a flood of text cheap.
const MOST_TOKENS: usize = 4000;

/// A section's paragraphs, one a line, and their tokens.
pub(super) struct Passage {
    pub(super) text: String,
    pub(super) tokens: Vec<Token>,
    /// Each with the bytes of `text` that it was found in.
    cues: Vec<(Cue, Range<usize>)>,
}

impl Passage {
    pub(super) fn new(paragraphs: &[String]) -> Self {
        let invisible =
            |letter: char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
        let text = paragraphs.join("\n").replace(invisible, "") + "\n";
        let mut tokens = Vec::<Token>::new();
        let mut at = 0;
        while let Some(first) = text[at..].chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
            if first.is_whitespace() && first != '\n' {
                at += first.len_utf8();
                continue;
            }
            let token = next_token(&text, at, first);
            let is_run_on = |last: &Token| last.touches(&token) && is_glued(last, &token);
            if tokens.last().is_some_and(is_run_on) && !is_factor(&token, &text) {
                tokens.push(Token::new(Class::Break, String::new(), at..at));
            }
            at = token.span.end;
            tokens.push(token);
        }
        Self { text, tokens, cues: Vec::new() }
    }

    pub(super) fn tagged(mut self, compared: &Compared) -> Self {
        tagging::tag(&mut self.tokens, compared);
        self
    }

    /// Tags its tokens, and finds its cues.
    pub(super) fn analysed(mut self, compared: &Compared) -> Self {
        self = self.tagged(compared);
        let in_text =
            |at: Range<usize>| self.tokens[at.start].span.start..self.tokens[at.end - 1].span.end;
        self.cues = Chart::new(&self.tokens)
            .cues()
            .into_iter()
            .map(|(cue, at)| (cue, in_text(at)))
            .collect();
        self
    }

    /// The cues within `words`, which are its own, each with the place in `words` where it starts.
    pub(super) fn cues_in(&self, words: &[Token]) -> impl Iterator<Item = (&Cue, usize)> {
        let start = words.first().map_or(0, |first| first.span.start);
        let end = words.last().map_or(0, |last| last.span.end);
        let within =
            self.cues.iter().filter(move |(_, span)| start <= span.start && span.end <= end);
        within.map(|(cue, span)| (cue, words.partition_point(|word| word.span.end <= span.start)))
    }

    /// The places in `words` of the phrases that narrow a value down.
    pub(super) fn narrowings(&self, words: &[Token]) -> impl Iterator<Item = Range<usize>> {
        let start = words.first().map_or(0, |first| first.span.start);
        let own = self
            .cues
            .iter()
            .filter(move |(cue, span)| *cue == Cue::Narrowing && start <= span.start);
        own.filter_map(|(_, span)| {
            let last = words.binary_search_by_key(&span.end, |word| word.span.end).ok()?;
            Some(words.partition_point(|word| word.span.end <= span.start)..last + 1)
        })
    }

    pub(super) fn find(&self, words: &[Token], wanted: &Cue) -> Option<usize> {
        self.cues_in(words).find(|(cue, _)| *cue == wanted).map(|(_, at)| at)
    }

    pub(super) fn has(&self, words: &[Token], wanted: &Cue) -> bool {
        self.find(words, wanted).is_some()
    }

    pub(super) fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.cues.iter().map(|(cue, _)| cue)
    }

    pub(super) fn has_cue(&self, wanted: &Cue) -> bool {
        self.cues().any(|cue| cue == wanted)
    }

    /// The statement's own words for `tokens`, on one line.
    pub(super) fn quote(&self, tokens: &[Token]) -> String {
        let Some((first, last)) = tokens.first().zip(tokens.last()) else { return String::new() };
        let words: Vec<&str> =
            self.text[first.span.start..last.span.end].split_whitespace().collect();
        words.join(" ").trim_matches([',', ';', ' ']).replace(char::is_control, "")
    }
}

/// Whether two tokens with no space between them belong to different list items.
fn is_glued(left: &Token, right: &Token) -> bool {
    match (left.class, right.class) {
        // "95p" is so many points.
        (Class::Number, Class::Word) => {
            right.key.len() > 2
                || left.key.len() > 1 && right.text != "p"
                || SHORT_OPENERS.contains(&&*right.key)
        }
        (Class::Word, Class::Word) => true,
        (Class::Word, Class::Number) => true,
        (Class::Symbol, Class::Word | Class::Number) => ["}", "]", ")"].contains(&&*left.key),
        _ => false,
    }
}

/// Whether `token` is a factor of a bound, as in `k ≤ 10n - 1`, and starts no item.
/// The letter of "100m" is a unit.
fn is_factor(token: &Token, text: &str) -> bool {
    let is_unit = "ghlms".contains(&token.key) && !text[..token.span.start].ends_with(')');
    if token.class != Class::Word || token.key.len() != 1 || is_unit {
        return false;
    }
    let item = text[token.span.end..].split(['\n', ';']).next().unwrap_or_default();
    let states_nothing = !item.contains(['≤', '<', '>', '≥', '=', '≠', '∈'])
        && item.split(|it: char| !it.is_alphabetic()).all(|word| word.chars().count() < 2);
    states_nothing && numerals::has_name(text, &token.key)
}

/// Whether a `!` after `text` is part of a bound, as in `k ≤ (n - 1)!`. After `n ≤ 1000` it ends a sentence.
fn takes_a_factorial(text: &str) -> bool {
    let Some((_, bound)) = text.rsplit_once(['≤', '<', '=']) else { return false };
    let bound = bound.trim_start_matches(' ');
    let is_short =
        |operand: &str| operand.len() < 2 || operand.parse().is_ok_and(|it: u8| it <= 20);
    !bound.contains('\n')
        && bound.ends_with(|last: char| last.is_alphanumeric() || last == ')')
        && bound.split(['(', ')', ' ', '+', '-', '*']).all(is_short)
}

/// Without its diacritic, and plain if it is one of Unicode's mathematical letters.
fn folded(letter: char) -> char {
    letter.nfkd().next().unwrap_or(letter)
}

#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="), ("=<", "<="), ("< =", "<="), ("> =", ">="), ("**", "^"), ("(∀)", "∀"), ("≤", "<="), ("⩽", "<="), ("≦", "<="), (">=", ">="), ("≥", ">="), ("⩾", ">="), ("!=", "!="),
    ("<>", "!="), ("&&", "si"), ("≠", "!="), ("==", "="), ("...", "..."), ("..", "..."), ("…", "..."), ("⋯", "..."), ("−", "-"),
    ("–", "-"), ("‐", "-"), ("‑", "-"), ("·", "*"), ("•", "*"), ("×", "*"), ("⋅", "*"), ("∙", "*"), ("∗", "*"), ("|", "abs"), ("Σ", "∑"),
    ("⌊", "["), ("⌋", "]"), ("—", "-"), ("＜", "<"), ("＞", ">"), ("＝", "="),
    // Word's Symbol font, as it is pasted.
    ("\u{f0a3}", "<="), ("\u{f0b3}", ">="), ("\u{f0b9}", "!="), ("\u{f0ce}", "∈"),
];

fn next_token(text: &str, start: usize, first: char) -> Token {
    let rest = &text[start..];
    let token = |class, text: String, length: usize| Token::new(class, text, start..start + length);
    if first == '\n' {
        return token(Class::Break, String::new(), 1);
    }
    if let Some(length) = file_name_length(rest) {
        return token(Class::Symbol, "file".to_owned(), length);
    }
    if first.is_ascii_digit() {
        let (digits, length) = numerals::read(text, start);
        return token(Class::Number, digits, length);
    }
    // `2.10^5` and `2x10^5` are products.
    let scales = rest.strip_prefix(['.', 'x']).is_some_and(|rest| rest.starts_with("10^"));
    if scales && text[..start].ends_with(|last: char| last.is_ascii_digit()) {
        return token(Class::Symbol, "*".to_owned(), 1);
    }
    // Word's `≤` is pasted as `£`. After a price, nothing follows it.
    if rest
        .strip_prefix('£')
        .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(char::is_alphanumeric))
    {
        return token(Class::Symbol, "<=".to_owned(), first.len_utf8());
    }
    if first == '!' && !rest.starts_with("!=") && takes_a_factorial(&text[..start]) {
        return token(Class::Symbol, "factorial".to_owned(), 1);
    }
    if !first.is_alphabetic() || first == 'Σ' {
        let known = SYMBOLS.iter().find(|(spelling, _)| rest.starts_with(spelling));
        return known.map_or_else(
            || token(Class::Symbol, first.into(), first.len_utf8()),
            |(spelling, symbol)| token(Class::Symbol, (*symbol).into(), spelling.len()),
        );
    }
    let mut length = word_length(rest);
    // A borrowed word takes its ending after a hyphen: "query-uri". A name, as in "N-urile", stays apart.
    if length > 3 && ["-uri", "-ul"].iter().any(|ending| rest[length..].starts_with(ending)) {
        length += 1 + word_length(&rest[length + 1..]);
    }
    let mut word = token(
        Class::Word,
        rest[..length].chars().filter(|&it| it != '-').map(folded).collect(),
        length,
    );
    while let Some((subscript, _)) = rest[length..]
        .strip_prefix('[')
        .and_then(|inside| inside[..inside.floor_char_boundary(24)].split_once(']'))
    {
        length += subscript.len() + 2;
        word.subscripts.extend(
            subscript
                .split(',')
                .map(|part| part.chars().filter(|c| *c != ' ').map(folded).collect::<String>()),
        );
    }
    let in_brackets =
        ["(i)", "(i,j)", "(i, j)"].into_iter().find(|it| rest[length..].starts_with(it));
    if let Some(indices) = in_brackets.filter(|_| length == 1) {
        length += indices.len();
        word.subscripts.extend(indices.matches(char::is_alphabetic).map(str::to_owned));
    }
    // Its dot ends no sentence.
    length += usize::from(
        ["nr", "pt", "max"].contains(&&*word.key)
            && rest[length..].starts_with(". ")
            && rest[length + 2..].starts_with(|next: char| {
                next.is_lowercase() || word.key == "max" && next.is_numeric()
            }),
    );
    word.span.end = start + length;
    if let Some(meant) = lexicon::meant(&word.key) {
        meant.clone_into(&mut word.key);
    }
    word
}

/// A name such as `cifre2.in` says nothing of digits, and its dot ends no sentence.
fn file_name_length(text: &str) -> Option<usize> {
    let stem = text
        .bytes()
        .take(40)
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte))
        .count();
    let rest = text[stem..].strip_prefix('.').filter(|_| stem > 0)?;
    let extension = rest.bytes().take(4).take_while(u8::is_ascii_alphabetic).count();
    (["in", "out", "txt"].contains(&&rest[..extension])
        && !rest[extension..].starts_with(char::is_alphabetic))
    .then_some(stem + 1 + extension)
}

/// A word ends where another is run into it, as in `NPentru`, and a long one at a digit.
fn word_length(text: &str) -> usize {
    let letters: Vec<(usize, char)> = text
        .char_indices()
        .take_while(|(_, c)| c.is_alphanumeric() || *c == '_')
        .take(60)
        .collect();
    let starts_word = |at: usize| {
        let lower = letters[at + 1..].iter().take_while(|(_, c)| c.is_lowercase()).count();
        let is_particle = || {
            let rest: String = letters[at..].iter().map(|&(_, c)| folded(c)).collect();
            // `Ai` and `Nr` end names such as `sumNr`.
            Tags::listed(&rest.to_lowercase()).has(Tag::Particle) && !["Ai", "Nr"].contains(&&*rest)
        };
        letters[at].1.is_uppercase() && (lower >= 3 || lower > 0 && (at > 3 || is_particle()))
    };
    let bare: String = letters.iter().map(|&(_, letter)| folded(letter)).collect();
    let cut = (1..letters.len())
        .find(|&at| starts_word(at) || at > 3 && letters[at].1.is_ascii_digit())
        .or_else(|| lexicon::closer_in(&bare));
    cut.map_or_else(
        || letters.last().map_or(0, |(at, last)| at + last.len_utf8()),
        |at| letters[at].0,
    )
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(in crate::statement::reader) fn keys(text: &str) -> String {
        let tokens = Passage::new(&[text.to_owned()]).tokens;
        tokens.iter().map(|token| token.key.clone()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn items_that_were_run_together_come_apart() {
        assert_eq!(keys("x ≤ 500numerele k ≤ NȘirul"), "x|<=|500||numerele|k|<=|n||sirul|");
        assert_eq!(keys("k ≤ nÎn sumNr"), "k|<=|n||in|sumnr|");
    }
}
