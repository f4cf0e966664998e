//! Arithmetic as statements write it, put into the spelling of `input.format`.

use super::tokens::{Class, Token, starts};

const MOST_DEPTH: usize = 8;

/// Says what a name is called in the format, if it is a name at all.
pub(super) type Names<'a> = &'a dyn Fn(&Token) -> Option<String>;

/// The expression at the start of `tokens`, and how many of them it takes.
pub(super) fn expression(tokens: &[Token], names: Names) -> Option<(String, usize)> {
    sum(tokens, names, 0)
}

fn sum(tokens: &[Token], names: Names, depth: usize) -> Option<(String, usize)> {
    let (mut text, mut at) = operand(tokens, names, depth)?;
    while let Some(next) = tokens.get(at).filter(|_| at < 40) {
        let touches_number =
            tokens[at - 1].class == Class::Number && tokens[at - 1].span.end == next.span.start;
        let (operator, skipped) = match next.key.as_str() {
            "+" | "-" | "*" | "/" => (format!(" {} ", next.key), 1),
            "^" => ("^".to_owned(), 1),
            "x" if names(next).is_none() => (" * ".to_owned(), 1),
            _ if touches_number && next.class == Class::Word => (" * ".to_owned(), 0),
            "(" if tokens[at - 1].span.end == next.span.start
                && tokens.get(at + 2).is_some_and(|sign| sign.is("+|-")) =>
            {
                (" * ".to_owned(), 0)
            }
            _ => break,
        };
        let Some((right, length)) = operand(&tokens[at + skipped..], names, depth) else { break };
        (text, at) = (text + &operator + &right, at + skipped + length);
    }
    Some((text, at))
}

fn operand(tokens: &[Token], names: Names, depth: usize) -> Option<(String, usize)> {
    let (first, rest) = tokens.split_first().filter(|_| depth < MOST_DEPTH)?;
    let closed_by = |closing: &str, from: usize| {
        let (inner, length) = sum(&tokens[from..], names, depth + 1)?;
        starts(&tokens[from + length..], closing).map(|_| (inner, from + length + 1))
    };
    match first.key.as_str() {
        _ if first.class == Class::Number => Some((first.key.clone(), 1)),
        "-" => {
            operand(rest, names, depth + 1).map(|(text, length)| (format!("-{text}"), length + 1))
        }
        "+" => operand(rest, names, depth + 1).map(|(text, length)| (text, length + 1)),
        "(" => closed_by(")", 1).map(|(inner, length)| (format!("({inner})"), length)),
        "abs" if first.class == Class::Symbol => {
            closed_by("abs", 1).map(|(inner, length)| (format!("abs({inner})"), length))
        }
        "min" | "minim" | "max" | "maxim" | "abs" if starts(rest, "(").is_some() => {
            let (mut arguments, mut at) = (Vec::new(), 2);
            loop {
                let (argument, length) = sum(&tokens[at..], names, depth + 1)?;
                arguments.push(argument);
                at += length + starts(&tokens[at + length..], ",|)")?;
                if tokens[at - 1].is(")") {
                    return Some((format!("{}({})", &first.key[..3], arguments.join(", ")), at));
                }
            }
        }
        _ if first.class == Class::Word => names(first).map(|name| (name, 1)),
        _ => None,
    }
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
