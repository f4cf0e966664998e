//! Arithmetic as statements write it, put into the spelling of `input.format`.

use super::tokens::{Class, Token, starts};

const MOST_DEPTH: usize = 8;
const LONGEST_EXPRESSION: usize = 40;

/// Says what a name is called in the format, if it is a name at all.
pub(super) type Names<'a> = &'a dyn Fn(&Token) -> Option<String>;

/// A piece of a format, and how many tokens of the statement it was read from.
#[derive(Debug, Clone)]
pub(super) struct Spelled {
    pub(super) text: String,
    pub(super) length: usize,
    /// It leaves out a name that is no field's, as the T of `1 ≤ n, T ≤ 9`.
    pub(super) has_stranger: bool,
}

impl Spelled {
    pub(super) fn new(text: impl Into<String>, length: usize) -> Self {
        Self { text: text.into(), length, has_stranger: false }
    }

    pub(super) fn is_constant(&self) -> bool {
        !self.text.contains(char::is_alphabetic)
    }
}

/// The expression at the start of `tokens`.
pub(super) fn expression(tokens: &[Token], names: Names) -> Option<Spelled> {
    terms(tokens, names, 0)
}

fn terms(tokens: &[Token], names: Names, depth: usize) -> Option<Spelled> {
    let mut whole = operand(tokens, names, depth)?;
    while whole.length < LONGEST_EXPRESSION
        && let Some(joint) = operator(&tokens[whole.length - 1], &tokens[whole.length..], names)
        && let Some(right) = operand(&tokens[whole.length + joint.length..], names, depth)
    {
        whole.text += &(joint.text + &right.text);
        whole.length += joint.length + right.length;
    }
    Some(whole)
}

/// The operator after `previous`. That of `2n` or `n(n+1)` takes no tokens.
fn operator(previous: &Token, tokens: &[Token], names: Names) -> Option<Spelled> {
    let next = tokens.first()?;
    let is_factor = previous.class == Class::Number && next.class == Class::Word
        || next.is("(") && tokens.get(2).is_some_and(|sign| sign.is("+|-"));
    match next.key.as_str() {
        "+" | "-" | "*" | "/" => Some(Spelled::new(format!(" {} ", next.key), 1)),
        "^" => Some(Spelled::new("^", 1)),
        "x" if names(next).is_none() => Some(Spelled::new(" * ", 1)),
        _ => (is_factor && previous.touches(next)).then(|| Spelled::new(" * ", 0)),
    }
}

fn operand(tokens: &[Token], names: Names, depth: usize) -> Option<Spelled> {
    let (first, rest) = tokens.split_first().filter(|_| depth < MOST_DEPTH)?;
    let signed = |sign: &str| {
        let inner = operand(rest, names, depth + 1)?;
        Some(Spelled::new(format!("{sign}{}", inner.text), inner.length + 1))
    };
    let enclosed = |function: &str, closing: &str| {
        let inner = terms(rest, names, depth + 1)?;
        starts(&rest[inner.length..], closing)?;
        Some(Spelled::new(format!("{function}({})", inner.text), inner.length + 2))
    };
    match first.key.as_str() {
        _ if first.class == Class::Number => Some(Spelled::new(&first.key, 1)),
        "-" => signed("-"),
        "+" => signed(""),
        "(" => enclosed("", ")"),
        "abs" if first.class == Class::Symbol => enclosed("abs", "abs"),
        "min" | "minim" | "max" | "maxim" | "abs" if starts(rest, "(").is_some() => {
            call(&first.key[..3], tokens, names, depth)
        }
        "cmmdc" | "gcd" if starts(rest, "(").is_some() => call("gcd", tokens, names, depth),
        _ if first.class == Class::Word => names(first).map(|name| Spelled::new(name, 1)),
        _ => None,
    }
}

fn call(function: &str, tokens: &[Token], names: Names, depth: usize) -> Option<Spelled> {
    let (mut arguments, mut at) = (Vec::new(), 2);
    while !tokens[at - 1].is(")") {
        let argument = terms(&tokens[at..], names, depth + 1)?;
        at += argument.length + starts(&tokens[at + argument.length..], ",|)")?;
        arguments.push(argument.text);
    }
    Some(Spelled::new(format!("{function}({})", arguments.join(", ")), at))
}

/// A small number, in digits or in words.
pub(super) fn small_number(token: &Token) -> Option<usize> {
    const WORDS: [&str; 10] = [
        "un|o|una|unu",
        "doi|doua",
        "trei",
        "patru",
        "cinci",
        "sase",
        "sapte",
        "opt",
        "noua",
        "zece",
    ];
    WORDS
        .iter()
        .position(|words| token.is(words))
        .map(|at| at + 1)
        .or_else(|| token.key.parse().ok())
}

/// `1000000` as `10^6`, for the format's reader.
pub(super) fn readable(text: &str) -> String {
    let shortened = |run: &[u8]| {
        let (run, zeros) = (
            String::from_utf8_lossy(run),
            run.iter().rev().take_while(|&&digit| digit == b'0').count(),
        );
        match &run[..run.len() - zeros] {
            "1" if zeros >= 4 => format!("10^{zeros}"),
            _ => run.into_owned(),
        }
    };
    let is_inner =
        |byte: &u8| byte.is_ascii_alphanumeric() || b".^".contains(byte) || !byte.is_ascii();
    text.as_bytes().chunk_by(|a, b| is_inner(a) == is_inner(b)).map(shortened).collect()
}
