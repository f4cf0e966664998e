//! Constraints written as mathematics: `1 ≤ n, m ≤ 100`, `c ∈ {1, 2}`, `2 ≤ fiecare scor ≤ 1000`.

use super::maths::expression;
use super::subjects::Subjects;
use super::tokens::{COMPARISONS, Class, Token, has, starts};

const LONGEST_PHRASE: usize = 14;

/// What stands at the start of `tokens` as one side of a comparison: a list of expressions.
fn side(tokens: &[Token], subjects: &Subjects, is_last: bool) -> Option<(String, usize)> {
    let names = |token: &Token| subjects.spelling(token);
    let (mut members, mut at) = (Vec::<String>::new(), 0);
    while let Some((member, length)) = expression(&tokens[at..], &names) {
        let is_constant = !member.contains(char::is_alphabetic);
        // In `x ≤ n, 1 ≤ y ≤ m` the comma ends the chain.
        if !members.is_empty() && (is_constant || is_last) {
            at -= 1;
            break;
        }
        at += length;
        members.push(member);
        let skipped = starts(&tokens[at..], ", ... ,?").or(starts(&tokens[at..], ","));
        match skipped.filter(|&skipped| {
            !is_constant && expression(&tokens[at + skipped..], &names).is_some()
        }) {
            Some(1) => at += 1,
            // `a[1], a[2], ..., a[n]` is every element.
            Some(skipped) => {
                members = vec![subjects.field(&tokens[0])?.0.each()];
                at += skipped + 1;
                break;
            }
            None => break,
        }
    }
    members.dedup();
    (!members.is_empty()).then(|| (members.join(", "), at))
}

/// A side that is a phrase, such as "lungimea șirului", and runs up to a comparison.
fn phrase(tokens: &[Token], subjects: &Subjects) -> Option<(String, usize)> {
    let length = tokens
        .iter()
        .take(LONGEST_PHRASE)
        .position(|token| token.is(COMPARISONS) || token.is("∈"))?;
    let words = &tokens[..length];
    if !words.iter().any(|token| token.class == Class::Word && token.key.len() > 3)
        || has(words, "daca|atunci|pentru|unde|,")
    {
        return None;
    }
    let text =
        if has(words, "lungime*|caractere") { subjects.of_phrase(words, true) } else { vec![] };
    let lengths = text.iter().map(|field| format!("len({})", field.each())).collect::<Vec<_>>();
    let values = || subjects.of_phrase(words, false).iter().map(|field| field.each()).collect();
    let members: Vec<String> = if lengths.is_empty() { values() } else { lengths };
    (!members.is_empty()).then(|| (members.join(", "), length))
}

/// `{1, 2}`, `[1, 100]` or `(0, 1)`, as what it says of `subject`.
pub(super) fn membership(
    subject: &str,
    tokens: &[Token],
    subjects: &Subjects,
) -> Option<(String, usize)> {
    let opening = tokens.first().filter(|token| token.is("{|[|("))?;
    let (mut members, mut at, mut is_range) = (Vec::new(), 1, !opening.is("{"));
    while !tokens.get(at)?.is("}|]|)") {
        let member = expression(&tokens[at..], &|token| subjects.spelling(token));
        is_range |= tokens[at].is("...");
        at += member.as_ref().map_or(usize::from(tokens[at].is(",|;|...")), |(_, length)| *length);
        member.as_ref().map(drop).or(tokens[at - 1].is(",|;|...").then_some(()))?;
        if member.is_none()
            && !tokens.get(at)?.is(",|;|...|}|]|)")
            && expression(&tokens[at..], &|token| subjects.spelling(token)).is_none()
        {
            return None;
        }
        members.extend(member.map(|(member, _)| member));
    }
    let comparison = |bracket: &Token| if bracket.is("(|)") { "<" } else { "<=" };
    let text = match &members[..] {
        [low, .., high] if is_range => {
            format!("{low} {} {subject} {} {high}", comparison(opening), comparison(&tokens[at]))
        }
        [_, ..] if !is_range => format!("{subject} in {{{}}}", members.join(", ")),
        _ => return None,
    };
    Some((text, at + 1))
}

/// The chain of comparisons at the start of `tokens`, and how many of them it takes.
pub(super) fn chain(tokens: &[Token], subjects: &Subjects) -> Option<(String, usize)> {
    let is_link =
        |at: usize| tokens.get(at).is_some_and(|token| token.is(COMPARISONS) || token.is("∈"));
    let operand = |at: usize, may_end: bool| {
        let listed =
            side(&tokens[at..], subjects, false).filter(|(_, length)| is_link(at + length));
        let ends_here = |(_, length): &(String, usize)| {
            may_end
                && !tokens
                    .get(at + length)
                    .is_some_and(|next| next.is("*|/|+|^|!|...|%") || next.class == Class::Number)
        };
        let alone = side(&tokens[at..], subjects, true).filter(ends_here);
        // A constant ends a chain, unless it starts it.
        let is_constant = tokens.get(at).is_some_and(|token| token.class == Class::Number);
        if is_constant && may_end {
            alone.or(listed)
        } else {
            listed.or_else(|| phrase(&tokens[at..], subjects)).or(alone)
        }
    };
    let (mut text, mut at) = operand(0, false)?;
    if tokens[at].is("∈") {
        return membership(&text, &tokens[at + 1..], subjects)
            .map(|(text, length)| (text, at + 1 + length));
    }
    let mut sides = vec![text.clone()];
    while is_link(at) {
        // `a[1] < a[2] < ... < a[n]` orders all the elements.
        if let Some(length) = starts(&tokens[at + 1..], "...").filter(|_| is_link(at + 2)) {
            let field = subjects.field(&tokens[at - 1])?.0;
            let ordered = format!(
                "{0}[i] {1} {0}[i+1]",
                field.name,
                tokens[at].key.replace('=', if tokens[at].is("=") { "==" } else { "=" })
            );
            let low = sides
                .first()
                .filter(|first| !first.contains('[') && tokens[at].is("<|<="))
                .map(|low| format!("{low} {} ", tokens[1].key));
            at += length + 3;
            let high = is_link(at).then(|| side(&tokens[at + 1..], subjects, true)).flatten();
            let bounded = format!(
                "{}{}{}",
                low.clone().unwrap_or_default(),
                field.each(),
                high.as_ref()
                    .map_or(String::new(), |(high, _)| format!(" {} {high}", tokens[at].key))
            );
            let text = if low.is_some() || high.is_some() {
                format!("{ordered}\n{bounded}")
            } else {
                ordered
            };
            return Some((text, (at + high.map_or(0, |(_, length)| length + 1)).min(tokens.len())));
        }
        let (next, length) = operand(at + 1, true)?;
        let link = if tokens[at].is("=") { "==" } else { &tokens[at].key };
        // `1 ≤ u ≠ v ≤ n` bounds both.
        text = if link == "!=" && sides.len() == 2 && is_link(at + 1 + length) {
            format!("{} != {next}\n{text}, {next}", sides[1])
        } else {
            format!("{text} {link} {next}")
        };
        sides.push(next);
        at += 1 + length;
    }
    Some((text, at))
}
