//! Cuts the input section where it moves on to another line or group of lines.

use std::ops::Range;

use super::maths::{expression, small_number};
use super::symbols::Symbols;
use super::tokens::{Class, Token, starts, starts_any};

const LINE: &str = "linie|linia|rand|randul";
const ORDINALS: [&str; 6] = [
    "prima|primul",
    "doua|doilea",
    "treia|treilea",
    "patra|patrulea",
    "cincea|cincilea",
    "sasea|saselea",
];
const MOVES_ON: &[&str] = &[
    "apoi",
    "urmeaza",
    "urmat|urmata|urmate|urmati de",
    "vor|va urma",
    "in continuare|final",
    "dupa care|aceea",
];
const TESTS: &str = "teste|testele|seturi|seturile|scenarii|cazuri|jocuri";

/// What the words at the start of a segment say of where it is.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Place {
    /// One line, with its number if that is given.
    Line(Option<usize>),
    /// So many lines; empty if it is not said how many.
    Rows(String),
    /// "Then": it may be on the same line or on another.
    Next,
}

#[derive(Debug, Clone)]
pub(super) struct Segment {
    pub(super) place: Place,
    /// All its tokens, and those after the words that place it.
    pub(super) span: Range<usize>,
    pub(super) content: Range<usize>,
    /// It is there only if this name has this value.
    pub(super) condition: Option<(String, String)>,
    /// It starts the description of one of several tests.
    pub(super) opens_test: bool,
}

fn ordinal(token: Option<&Token>) -> Option<usize> {
    ORDINALS.iter().position(|words| token.is_some_and(|token| token.is(words))).map(|at| at + 1)
}

/// A place at the start of `tokens`, and how many of them name it.
fn place(before: &[Token], tokens: &[Token], symbols: &Symbols) -> Option<(Place, usize)> {
    let names = |token: &Token| symbols.is_name(token).then(|| token.text.clone());
    let is_line = |at: usize| tokens.get(at).is_some_and(|token| token.is(LINE));
    let first = tokens.first()?;
    if let Some(number) =
        ordinal(Some(first)).filter(|_| is_line(1) || starts(&tokens[1..], "sa|ei linie").is_some())
    {
        return Some((Place::Line(Some(number)), 2));
    }
    if let Some(length) = starts_any(
        tokens,
        &["urmatoarea|urmatorul|ultima|ultimul|alta|alt linie|rand", "linia|randul urmato*"],
    ) {
        return Some((Place::Line(None), length));
    }
    if let Some(length) = starts_any(tokens, &[") -? a linie", "# - a linie"])
        .filter(|_| !before.iter().rev().take(4).any(|token| token.is("i")))
    {
        return Some((Place::Line(first.key.parse().ok()), length));
    }
    if first.is("linia|randul") {
        let after_article = 1 + starts(&tokens[1..], "a|al?").unwrap_or(0);
        if let Some(number) = ordinal(tokens.get(after_article)) {
            return Some((Place::Line(Some(number)), after_article + 1));
        }
        if let Some(length) = starts(tokens, "linia a # -? a?") {
            return Some((Place::Line(tokens[2].key.parse().ok()), length));
        }
        // `linia 2` and `linia n + 2` are places; `linia i` and `linia i + 1` are one of many rows.
        let (number, length) =
            expression(&tokens[1..], &names).filter(|_| !tokens[1].is("i|j|k"))?;
        return (length > 1 || tokens[1].class == Class::Number)
            .then(|| (Place::Line(number.parse().ok()), 1 + length));
    }
    if let Some(length) = starts_any(
        tokens,
        &["urmatoarele linii|randuri", "liniile|randurile urmatoare", "fiecare linie|rand"],
    ) {
        return Some((Place::Rows(String::new()), length));
    }
    let in_words = small_number(first)
        .filter(|&count| count > 1 && first.class == Class::Word)
        .map(|count| (count.to_string(), 1));
    // A count has been read before; "cu n linii și m coloane" and "numărul n de linii" are not places.
    let seen = |token: &Token| {
        names(token).filter(|_| before.iter().any(|earlier| earlier.key == token.key))
    };
    let (count, length) = in_words
        .or_else(|| expression(tokens, &seen))
        .filter(|_| !before.last().is_some_and(|last| last.is("cu|+|-|*|mult|numarul")))?;
    let noun = starts(
        &tokens[length..],
        if first.class == Class::Number { "de? linii|randuri" } else { "linii|randuri" },
    )?;
    Some((Place::Rows(count), length + noun))
}

/// `dacă c = 1` or `pentru cerința 1` at the start of a sentence; an empty name means the task's.
fn condition(tokens: &[Token], symbols: &Symbols) -> Option<(String, String)> {
    let at = starts_any(tokens, &["iar? daca|pentru valoarea? lui?", "in cazul in? care?"])?;
    let subject = tokens.get(at)?;
    let verb = starts(&tokens[at + 1..], "=|este|e|are? egal*? cu? valoarea? #")?;
    let name = if subject.is("cerint*") {
        String::new()
    } else {
        symbols.is_name(subject).then(|| subject.text.clone())?
    };
    Some((name, tokens[at + verb].key.clone()))
}

pub(super) fn split(tokens: &[Token], symbols: &Symbols) -> Vec<Segment> {
    let opening = Segment {
        place: Place::Next,
        span: 0..0,
        content: 0..0,
        condition: None,
        opens_test: false,
    };
    let (mut segments, mut at, mut clause, mut brackets) = (vec![opening], 0, 0, 0usize);
    let (mut when, mut last_line, mut lines_before_branch, mut awaits_test) = (None, 0, 0, false);
    while at < tokens.len() {
        let rest = &tokens[at..];
        if at == 0 || tokens[at - 1].ends_sentence() || tokens[at - 1].is(";") || rest[0].is("iar")
        {
            (clause, brackets) = (at, 0);
            match condition(rest, symbols) {
                found @ Some(_) => {
                    (when, last_line) = (found, lines_before_branch);
                }
                None if at > 0
                    && tokens[at - 1].class == Class::Break
                    && !tokens[at - 2.min(at)].is(":|,|;") =>
                {
                    when = None
                }
                None => {}
            }
        }
        brackets = if rest[0].is("(") {
            brackets + 1
        } else {
            brackets.saturating_sub(usize::from(rest[0].is(")")))
        };
        awaits_test |= starts_any(
            rest,
            &[
                "fiecar* test*|set*|caz*",
                "un|unui test|set",
                &format!("cele|urmeaza {} {TESTS}", rest.get(1).map_or("", |name| &name.key)),
            ],
        )
        .is_some();
        let found = place(&tokens[..at], rest, symbols)
            .or_else(|| starts_any(rest, MOVES_ON).map(|length| (Place::Next, length)));
        let Some((place, length)) = found.filter(|_| brackets == 0) else {
            at += 1;
            continue;
        };
        let last = segments.last_mut().expect("there is an opening");
        let is_backward = at > clause + 2
            && !tokens[at - 3].is("iar|si|,")
            && starts(&tokens[at - 2..], "de pe").is_some()
            && !tokens[clause..at].iter().any(|token| token.is("cites*|citi*"))
            || at >= 3
                && starts(&tokens[at - 3..], "de pe a|cea").is_some()
                && at - clause > 4
                && !tokens[clause..at].iter().any(|token| token.is("cites*|citi*|iar"));
        let of_a_test =
            rest[length..].iter().take(5).any(|token| token.is("test*|set|setului|caz*"));
        let opens_test = last_line > 0 && when.is_none() && (awaits_test || of_a_test);
        let is_repeated = match &place {
            Place::Line(Some(number)) => *number <= last_line && !opens_test,
            Place::Rows(count) => {
                matches!(&last.place, Place::Rows(known) if count.is_empty() && (!known.is_empty() || rest[0].is("fiecare")))
                    || count.is_empty()
                        && rest[0].is("fiecare")
                        && last.place != Place::Next
                        && last_line > 0
                        && !tokens[clause..at].iter().any(|token| token.is("iar|pe"))
            }
            _ => false,
        };
        if is_backward || is_repeated {
            at += length;
            continue;
        }
        if let Place::Line(number) = place {
            last_line = number.unwrap_or(last_line + 1);
        }
        last_line = last_line.max(1);
        lines_before_branch = if when.is_none() { last_line } else { lines_before_branch };
        // The quote starts with the clause, or with the "pe a" just before the place.
        let lead = tokens[..at]
            .iter()
            .rev()
            .take_while(|token| {
                token.is("pe|a|al|cea|cel|de|-|din|dintre|fiecare|cele|urmatoarele|iar|si")
            })
            .count();
        let start = (at - lead).max(last.content.start);
        (last.span.end, last.content.end) = (start, start);
        segments.push(Segment {
            place,
            span: start..at,
            content: at + length..at + length,
            condition: when.clone(),
            opens_test,
        });
        awaits_test &= !opens_test;
        at += length;
    }
    let last = segments.last_mut().expect("there is an opening");
    (last.span.end, last.content.end) = (tokens.len(), tokens.len());
    segments
}
