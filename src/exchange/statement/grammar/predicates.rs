//! Constraints written in words: "mai mici decât 1000", "distincte", "cel mult 9 cifre".

use super::chains::membership;
use super::maths::{expression, small_number};
use super::subjects::Subjects;
use super::tokens::{Class, Token, has, starts, starts_any};

/// What a predicate can be said of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum About {
    Numbers,
    /// A whole list of numbers.
    List,
    Text,
}

/// A constraint with `@` where its subject goes.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Predicate {
    pub(super) template: String,
    pub(super) about: About,
    pub(super) start: usize,
    pub(super) end: usize,
}

/// The words before a bound, and the comparison that they mean. A longer one comes first.
const BOUNDS: &[(&str, &str)] = &[
    ("strict? mai mic* sau egal* cu|decat|ca?", "<="),
    ("strict? mai mar* sau egal* cu|decat|ca?", ">="),
    ("strict? mai mic* strict? decat|ca|de", "<"),
    ("strict? mai mar* strict? decat|ca|de", ">"),
    ("nu va|vor? depas* valoarea|numarul?", "<="),
    ("cel mult egal*? cu?", "<="),
    ("cel putin egal*? cu?", ">="),
    ("maxim|maximum", "<="),
    ("minim|minimum", ">="),
    ("pana la", "<="),
    ("exact", "=="),
    ("<=", "<="),
    ("<", "<"),
    (">=", ">="),
    (">", ">"),
];

const PROPERTIES: &[(&str, &str, About)] = &[
    ("nu neaparat|obligatoriu distinct*|diferit*|ordonat*", "", About::List),
    ("nu sunt|vor? fi? neaparat distinct*|diferit*", "", About::List),
    ("distinct*|diferite", "distinct(@)", About::List),
    ("nu se repeta", "distinct(@)", About::List),
    ("strict crescato*", "increasing(@)", About::List),
    ("strict descrescato*", "decreasing(@)", About::List),
    ("crescato*|nedescrescato*", "sorted(@)", About::List),
    ("descrescato*|necrescato*", "@[i] >= @[i+1]", About::List),
    ("permutar*", "permutation(@)", About::List),
    ("nenul*|nenule", "@ != 0", About::Numbers),
    ("strict pozitiv*", "@ > 0", About::Numbers),
    ("natural*|nenegativ*|pozitiv*", "@ >= 0", About::Numbers),
    ("binar|binare|binara", "@ in {0, 1}", About::Numbers),
    ("par|pare", "@ % 2 == 0", About::Numbers),
    ("impar|impare", "@ % 2 == 1", About::Numbers),
    ("numar|numere prim|prime", "prime(@)", About::Numbers),
];

fn value(tokens: &[Token], subjects: &Subjects) -> Option<(String, usize)> {
    let in_words = || small_number(tokens.first()?).map(|number| (number.to_string(), 1));
    expression(tokens, &|token| subjects.spelling(token).filter(|_| token.text != "a"))
        .or_else(in_words)
}

/// A bound in `comparison` to the value at the start of `tokens`, by the unit that follows it.
fn bound(
    comparison: &str,
    tokens: &[Token],
    subjects: &Subjects,
) -> Option<(String, About, usize)> {
    let (limit, length) = value(tokens, subjects)?;
    let unit =
        |words: &str| starts(&tokens[length..], &format!("de? {words}")).map(|unit| length + unit);
    let digits = || limit.parse::<u32>().ok().filter(|&digits| digits > 0);
    Some(if let Some(end) = unit("cifre|cifra") {
        let template = match comparison {
            "<=" => format!("@ < 10^{}", digits()?),
            "<" => format!("@ < 10^{}", digits()? - 1),
            ">=" => format!("@ >= 10^{}", digits()? - 1),
            "==" => format!("10^{} <= @ < 10^{}", digits()? - 1, digits()?),
            _ => format!("@ >= 10^{}", digits()?),
        };
        (template.replace("10^0", "0"), About::Numbers, end)
    } else if let Some(end) = unit("caracter*|liter*") {
        (format!("len(@) {comparison} {limit}"), About::Text, end)
    } else if let Some(end) = unit("zecimale") {
        (format!("decimals(@) {} {limit}", comparison.replace("==", "<=")), About::Numbers, end)
    } else if let Some(end) = unit("numere|valori|elemente|perechi|linii") {
        (format!("count(@) {comparison} {limit}"), About::List, end)
    } else {
        let is_a_unit = tokens.get(length).is_some_and(|next| {
            next.class == Class::Word
                && (next.is("de") || next.key.len() > 3)
                && !next.is("pentru|separat*|reprez*|inclusiv|fiecare")
        });
        (!is_a_unit && tokens[0].class != Class::Word
            || length == 1 && !is_a_unit && small_number(&tokens[0]).is_none())
        .then_some(())?;
        (format!("@ {comparison} {limit}"), About::Numbers, length)
    })
}

/// "0 sau 1", "1, 2 sau 3".
fn alternatives(tokens: &[Token]) -> Option<(String, usize)> {
    let (mut members, mut at) = (Vec::new(), 0);
    loop {
        let is_negative = starts(&tokens[at..], "- #").is_some();
        at += usize::from(is_negative);
        members.push(format!(
            "{}{}",
            if is_negative { "-" } else { "" },
            tokens.get(at).filter(|token| token.class == Class::Number)?.key
        ));
        if let Some(length) = starts(&tokens[at + 1..], ",? sau|si valoarea? #")
            .filter(|_| tokens[at + 1].is("sau|,") || members == ["0"])
        {
            members.push(tokens[at + length].key.clone());
            return Some((format!("@ in {{{}}}", members.join(", ")), at + length + 1));
        }
        at += 1 + starts(&tokens[at + 1..], ",")?;
    }
}

fn at_start(tokens: &[Token], subjects: &Subjects) -> Option<(String, About, usize)> {
    // How things are numbered says nothing of the values.
    if let Some(at) = starts(tokens, "indexat*|numerotat* incepand? de la") {
        return Some((String::new(), About::Numbers, tokens.len().min(at + 3)));
    }
    if let Some(at) = starts_any(tokens, &["intre", "de la"]) {
        if let Some((template, length)) = membership("@", &tokens[at..], subjects) {
            return Some((template, About::Numbers, at + length));
        }
        let (low, length) = value(&tokens[at..], subjects)?;
        let to = at + length + starts(&tokens[at + length..], "si|la|...")?;
        let (high, about, length) = bound("<=", &tokens[to..], subjects)?;
        let template = match high.strip_prefix("@ < 10^") {
            Some(_) if low == "1" => high,
            Some(_) => format!("10^{} <= {high}", low.parse::<u32>().ok()?.checked_sub(1)?),
            None => format!("{low} <= {high}"),
        };
        return Some((template, about, to + length));
    }
    if let Some(at) = starts(tokens, "interval*|multim*|∈ inchis?") {
        return membership("@", &tokens[at..], subjects)
            .map(|(template, length)| (template, About::Numbers, at + length));
    }
    if let Some(at) =
        starts(tokens, "pe|tipul? # de? biti cu? semn?").filter(|_| tokens[0].is("pe"))
    {
        let (bits, is_signed) =
            (tokens[1].key.parse::<u32>().ok()?.checked_sub(1)?, has(&tokens[..at], "cu semn"));
        return is_signed.then(|| (format!("-2^{bits} <= @ < 2^{bits}"), About::Numbers, at));
    }
    let bounded = BOUNDS.iter().find_map(|(words, comparison)| {
        let at = starts(tokens, words)?;
        bound(comparison, &tokens[at..], subjects)
            .map(|(template, about, length)| (template, about, at + length))
    });
    let multiple = || {
        starts(tokens, "divizibil*|multiplu cu|de #")
            .map(|length| (format!("@ % {} == 0", tokens[2].key), About::Numbers, length))
    };
    let with_decimals = || {
        starts(tokens, "cu # zecimale")
            .map(|length| (format!("decimals(@) <= {}", tokens[1].key), About::Numbers, length))
    };
    let property = || {
        PROPERTIES.iter().find_map(|(words, template, about)| {
            Some(((*template).to_owned(), *about, starts(tokens, words)?))
        })
    };
    let listed =
        || alternatives(tokens).map(|(template, length)| (template, About::Numbers, length));
    bounded.or_else(multiple).or_else(with_decimals).or_else(property).or_else(listed)
}

/// Every predicate in `tokens`.
pub(super) fn all(tokens: &[Token], subjects: &Subjects) -> Vec<Predicate> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start < tokens.len() {
        let Some((mut template, mut about, length)) = at_start(&tokens[start..], subjects) else {
            start += 1;
            continue;
        };
        let is_bound = template.starts_with("@ <") || template.contains("<= @ <");
        if is_bound && (has(tokens, "absolut*|modul*")) {
            template = template.replace('@', "abs(@)");
        } else if let Some(limit) = template
            .strip_prefix("@ < 10^")
            .filter(|_| has(tokens, "intreg*") && has(tokens, "cifre"))
        {
            template = format!("-10^{limit} < @ < 10^{limit}");
        } else if is_bound
            && starts(tokens, "lungim*").is_some()
            && subjects.fields.iter().any(|(field, _)| !field.is_number())
        {
            (template, about) = (template.replace('@', "len(@)"), About::Text);
        }
        found.push(Predicate { template, about, start, end: start + length });
        start += length;
    }
    found.extend(alphabet(tokens));
    found
}

/// "litere mici și spații".
fn alphabet(tokens: &[Token]) -> Option<Predicate> {
    let start = tokens.iter().position(|token| token.is("liter*|majuscul*|minuscul*"))?;
    let rest = &tokens[start..];
    let (small, large) = (has(rest, "mici|mica|minuscul*"), has(rest, "mari|mare|majuscul*"));
    if has(tokens, "semn*|special*|ascii|punctuatie|simbol*|caracterul|caracterele|cratima|virgul*")
        || !small && !large && !has(rest, "alfabet*")
    {
        return None;
    }
    let spaces = has(rest, "si|sau|, spati*");
    let classes = [
        (small || !large, "a-z"),
        (large || !small, "A-Z"),
        (has(tokens, "cifre*"), "0-9"),
        (spaces, " "),
    ];
    let class: String =
        classes.iter().filter(|(is_in, _)| *is_in).map(|(_, class)| *class).collect();
    Some(Predicate {
        template: format!("@ in \"{class}\""),
        about: About::Text,
        start,
        end: start + 1,
    })
}
