//! Constraints written as mathematics: `1 ≤ n, m ≤ 100`, `c ∈ {1, 2}`, `2 ≤ fiecare scor ≤ 1000`.

use super::maths::{Spelled, expression};
use super::subjects::Subjects;
use super::tokens::{COMPARISONS, Class, Token, ends, has, starts, starts_any};

const LONGEST_PHRASE: usize = 14;

/// One side of a comparison.
struct Side {
    spelled: Spelled,
    /// What `a[1] < a[2] < ... < a[n]` says of the elements among themselves.
    order: Option<String>,
}

impl From<Spelled> for Side {
    fn from(spelled: Spelled) -> Self {
        Self { spelled, order: None }
    }
}

fn relation(token: &Token) -> &str {
    if token.is("=") { "==" } else { &token.key }
}

fn is_relation_at(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_some_and(Token::is_relation)
}

fn formula(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let mut formula = expression(tokens, &|token| subjects.spelling(token))?;
    // Bars around a text are its length.
    for text in subjects
        .select(|field| !field.is_number() && !subjects.is_repeated(field))
        .iter()
        .map(|field| field.each())
    {
        formula.text = formula.text.replace(&format!("abs({text})"), &format!("len({text})"));
    }
    Some(formula)
}

/// Expressions with commas between them. In `x ≤ n, 1 ≤ y` a constant starts another chain.
fn listed(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let mut list = formula(tokens, subjects)?;
    while !list.is_constant()
        && starts(&tokens[list.length..], ",").is_some()
        && let Some(next) = formula(&tokens[list.length + 1..], subjects)
        && !next.is_constant()
    {
        list.text += &format!(", {}", next.text);
        list.length += 1 + next.length;
    }
    Some(list)
}

/// A list up to a comparison, without those of its names that stand for no field.
fn listed_with_strangers(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let length = tokens.iter().take(LONGEST_PHRASE).position(Token::is_relation)?;
    let mut known = Vec::new();
    for member in tokens[..length].split(|token| token.is(",")) {
        match (formula(member, subjects), member) {
            (Some(one), _) if one.length == member.len() && !one.is_constant() => {
                known.push(one.text)
            }
            (None, [name]) if name.class == Class::Word => {}
            _ => return None,
        }
    }
    (!known.is_empty())
        .then(|| Spelled { has_stranger: true, ..Spelled::new(known.join(", "), length) })
}

/// `a[1], a[2], ..., a[n]`, or the same with `+` or a comparison between the elements.
fn sequence(tokens: &[Token], subjects: &Subjects) -> Option<Side> {
    let (list, joint) = (subjects.list_of(tokens.first()?)?, tokens.get(1)?);
    let is_element = |token: &Token| subjects.list_of(token) == Some(list);
    let is_inside = |token: &Token| is_element(token) || token.key == joint.key;
    let dots = tokens.iter().position(|token| !is_inside(token))?;
    starts(&tokens[dots..], "...")?;
    let last = dots + 1 + usize::from(tokens.get(dots + 1)?.key == joint.key);
    tokens.get(last).filter(|token| is_element(token))?;
    let (name, each) = (&list.name, Spelled::new(list.each(), last + 1));
    let order = match joint.key.as_str() {
        "," => return Some(each.into()),
        "+" => return Some(Spelled::new(format!("sum({name})"), last + 1).into()),
        "<" => format!("increasing({name})"),
        "<=" => format!("sorted({name})"),
        ">" => format!("decreasing({name})"),
        ">=" => format!("{name}[i] >= {name}[i+1]"),
        _ => return None,
    };
    Some(Side { spelled: each, order: Some(order) })
}

/// A side that is a phrase, such as "lungimea șirului", and runs up to a comparison.
fn phrase(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let length = tokens.iter().take(LONGEST_PHRASE).position(Token::is_relation)?;
    let words = &tokens[..length];
    // The 1 of `inițial 1 ≤ n` is a bound, and that of `operații de tip 1 ≤ n` is not.
    let ends_in_bound = ends(words, "#") && !ends(words, "tip* #");
    let is_noun_phrase = words.iter().any(Token::is_long_word)
        && !ends_in_bound
        && !has(words, "daca|atunci|pentru|unde|,|+|*|/|...|sunt|este")
        && has(words, "(") == has(words, ")");
    let quantities = if is_noun_phrase { subjects.quantities(words) } else { vec![] };
    (!quantities.is_empty()).then(|| Spelled::new(quantities.join(", "), length))
}

/// A side that a comparison follows.
fn inner_side(tokens: &[Token], subjects: &Subjects) -> Option<Side> {
    let list = || listed(tokens, subjects).filter(|list| is_relation_at(tokens, list.length));
    sequence(tokens, subjects).or_else(|| {
        list()
            .or_else(|| phrase(tokens, subjects))
            .or_else(|| listed_with_strangers(tokens, subjects))
            .map(Side::from)
    })
}

/// The side after `link`, which may be the last.
fn later_side(
    previous: &Spelled,
    link: &Token,
    tokens: &[Token],
    subjects: &Subjects,
) -> Option<Side> {
    let goes_on = |next: &Token| next.is("*|/|+|^|!|...|%") || next.is_number();
    let last =
        formula(tokens, subjects).filter(|last| !tokens.get(last.length).is_some_and(goes_on));
    // In `x ≤ n, x ≠ y` the comma ends the chain.
    let keeps_direction = |side: &Side| {
        let next = tokens.get(side.spelled.length).filter(|next| next.is_relation());
        link.is("!=") || next.is_none_or(|next| next.is("<|<=") == link.is("<|<="))
    };
    // In `x ≤ n, T ≤ 9` it does so too, if T is unknown.
    let is_one_list = |side: &Side| !side.spelled.has_stranger || previous.is_constant();
    match last {
        Some(last) if tokens[0].is_number() => Some(last.into()),
        _ => inner_side(tokens, subjects)
            .filter(keeps_direction)
            .filter(is_one_list)
            .or(last.map(Side::from)),
    }
}

/// `{1, 2}`, `[1, 100]` or `(0, 1)`, as what it says of `subject`.
pub(super) fn membership(subject: &str, tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let opening = tokens.first().filter(|token| token.is("{|[|("))?;
    let (mut members, mut at) = (Vec::new(), 1);
    while !tokens.get(at)?.is("}|]|)") {
        if tokens[at].is(",|;|...") {
            at += 1;
        } else {
            let member = formula(&tokens[at..], subjects)?;
            at += member.length;
            members.push(member.text);
        }
    }
    let is_range = !opening.is("{") || has(&tokens[..at], "...");
    let comparison = |bracket: &Token| if bracket.is("(|)") { "<" } else { "<=" };
    let text = match &members[..] {
        [low, .., high] if is_range => {
            format!("{low} {} {subject} {} {high}", comparison(opening), comparison(&tokens[at]))
        }
        [_, ..] if !is_range => format!("{subject} in {{{}}}", members.join(", ")),
        _ => return None,
    };
    Some(Spelled::new(text, at + 1))
}

/// `c = 1, 2` or `c = 1 sau c = 2`.
fn choices(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let name = tokens.first()?;
    let mut at = 1 + starts(&tokens[1..], "= #")?;
    let mut members = vec![tokens[at - 1].key.as_str()];
    let again = format!(",? sau? {} = #", name.key);
    while let Some(length) = starts_any(&tokens[at..], &[",|sau sau? #", &again])
        && !is_relation_at(tokens, at + length)
    {
        at += length;
        members.push(&tokens[at - 1].key);
    }
    let text = format!("{} in {{{}}}", subjects.spelling(name)?, members.join(", "));
    (members.len() > 1).then(|| Spelled::new(text, at))
}

/// `t[i] < t[i+1]` as it is pasted: `ti < ti+1`.
fn neighbours(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let [one, link, next, after @ ..] = tokens else { return None };
    let length = 3 + starts(after, "+ 1")?;
    let name = &subjects.field(one).filter(|field| subjects.is_repeated(field))?.name;
    let is_pair = one.text == next.text && link.is(COMPARISONS) && !is_relation_at(tokens, length);
    is_pair.then(|| Spelled::new(format!("{name}[i] {} {name}[i+1]", relation(link)), length))
}

/// The chain of comparisons at the start of `tokens`. It may need several lines of the format.
pub(super) fn chain(tokens: &[Token], subjects: &Subjects) -> Option<Spelled> {
    if let Some(whole) = choices(tokens, subjects).or_else(|| neighbours(tokens, subjects)) {
        return Some(whole);
    }
    let Side { spelled: first, order } = inner_side(tokens, subjects)?;
    let mut at = first.length;
    if starts(&tokens[at..], "∈").is_some() {
        let set = membership(&first.text, &tokens[at + 1..], subjects)?;
        return Some(Spelled { text: set.text, length: at + 1 + set.length, ..first });
    }
    let (mut lines, mut text) = (Vec::from_iter(order), first.text.clone());
    let (mut previous, mut has_stranger) = (first.clone(), first.has_stranger);
    while let Some(link) = tokens.get(at).filter(|token| token.is(COMPARISONS)) {
        let Side { spelled: next, order } =
            later_side(&previous, link, &tokens[at + 1..], subjects)?;
        at += 1 + next.length;
        lines.extend(order);
        has_stranger |= next.has_stranger;
        // `1 ≤ u ≠ v ≤ n` bounds both.
        if link.is("!=") && text != first.text && is_relation_at(tokens, at) {
            lines.push(format!("{} != {}", previous.text, next.text));
            text += &format!(", {}", next.text);
        } else {
            text += &format!(" {} {}", relation(link), next.text);
        }
        previous = next;
    }
    lines.extend((at > first.length).then_some(text));
    Some(Spelled { text: lines.join("\n"), length: at, has_stranger })
        .filter(|chain| !chain.is_constant())
}

/// The single comparisons of a chain, of which the examples may keep some.
pub(super) fn links(chain: &str) -> Vec<String> {
    let words: Vec<&str> = chain.lines().last().unwrap_or_default().split(' ').collect();
    let signs: Vec<usize> =
        (0..words.len()).filter(|&at| ["<", "<=", ">", ">="].contains(&words[at])).collect();
    let side_start = |link: usize| link.checked_sub(1).map_or(0, |before| signs[before] + 1);
    (0..signs.len())
        .map(|link| words[side_start(link)..*signs.get(link + 1).unwrap_or(&words.len())].join(" "))
        .collect()
}

/// How many tokens say "for every i": `pentru orice i`, or `1 ≤ i ≤ n` where i is no field.
pub(super) fn quantifier(tokens: &[Token], subjects: &Subjects) -> Option<usize> {
    let lead = starts_any(tokens, &["pentru? orice|oricare|fiecare|∀ ar? fi?", "pentru?"])?;
    let rest = &tokens[lead..];
    let is_index_at = |at: usize| {
        rest.get(at).is_some_and(|token| {
            // Without "pentru", a capital is more likely a value that the layout lacks.
            let is_usual = token.is("i|j|k|p") && (lead > 0 || token.text == token.key);
            is_usual && token.subscripts.is_empty() && !subjects.has_field_called(&token.text)
        })
    };
    let is_range = starts(rest, "# <|<=").is_some() && is_index_at(2);
    let is_named = is_index_at(0) && (lead > 0 || starts(&rest[1..], "=|∈").is_some());
    let is_part = |token: &&Token| match token.class {
        Class::Word if token.key.len() <= 2 => token.subscripts.is_empty() && !token.is("si"),
        Class::Word => token.is("intre|pana|din|numar|natural|proprietatea"),
        _ => !token.ends_sentence() && !token.is(")"),
    };
    (is_range || is_named).then(|| lead + rest.iter().take_while(is_part).count())
}
