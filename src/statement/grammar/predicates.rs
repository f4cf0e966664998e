//! Constraints written in words: "mai mici decât 1000", "distincte", "cel mult 9 cifre".

use std::ops::Range;

use super::alphabets;
use super::chains::membership;
use super::maths::{Spelled, expression, small_number};
use super::subjects::Subjects;
use super::tokens::{Class, Token, ends, has, starts, starts_any};

/// What kind of thing a predicate says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Sense {
    Natural,
    Nonzero,
    Bound,
    /// One of a few listed values.
    Choice,
    /// Parity, divisibility or primality.
    Arithmetic,
    Decimals,
    /// How many values there are.
    Count,
    /// How many values of a list are of some kind.
    Occurrence,
    Distinct,
    Order,
    Length,
    Alphabet,
    /// Words that look like a rule and are none: "nu neapărat distincte", "indexate de la 1".
    Nothing,
}

impl Sense {
    pub(super) fn is_sign(self) -> bool {
        matches!(self, Self::Natural | Self::Nonzero)
    }

    pub(super) fn is_of_list(self) -> bool {
        matches!(self, Self::Count | Self::Occurrence | Self::Distinct | Self::Order)
    }

    pub(super) fn is_of_text(self) -> bool {
        matches!(self, Self::Length | Self::Alphabet)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Predicate {
    pub(super) sense: Sense,
    /// The constraint, with `@` where its subject goes.
    pub(super) template: String,
    /// Its place among the words that it was found in.
    pub(super) span: Range<usize>,
}

impl Predicate {
    pub(super) fn new(sense: Sense, template: impl Into<String>, length: usize) -> Self {
        Self { sense, template: template.into(), span: 0..length }
    }

    /// The same, with `lead` more words at its start.
    fn after(self, lead: usize) -> Self {
        Self { span: 0..lead + self.span.end, ..self }
    }

    /// The same said of `measure`, a template such as `len(@)`.
    pub(super) fn of(&self, measure: &str, sense: Sense) -> Self {
        Self { sense, template: self.template.replace('@', measure), span: self.span.clone() }
    }
}

/// The words before a bound, and the comparison that they mean. A longer one comes first.
const BOUNDS: &[(&str, &str)] = &[
    ("strict? mai mic* sau egal* in valoare absoluta cu|decat", "<="),
    ("strict? mai mic* sau egal* cu|decat|ca?", "<="),
    ("strict? mai mar* sau egal* cu|decat|ca?", ">="),
    ("strict? mai mic* strict? decat|ca|de", "<"),
    ("strict? mai mar* strict? decat|ca|de", ">"),
    ("nu va|vor|poate|pot? depas* valoarea|numarul?", "<="),
    ("nu va|vor? fi|este|sunt|avea|are|au? mai mar*|mult* decat|de", "<="),
    ("mai putin de|decat", "<"),
    ("cel mult egal*? cu?", "<="),
    ("cel putin egal*? cu?", ">="),
    ("maxim|maximum|maxima este? de?", "<="),
    ("minim|minimum", ">="),
    ("pana la", "<="),
    ("exact", "=="),
    ("diferit* de", "!="),
    ("<=", "<="),
    ("<", "<"),
    (">=", ">="),
    (">", ">"),
];

const PROPERTIES: &[(&str, Sense, &str)] = &[
    (
        "nu sunt|vor|este? fi? neaparat|obligatoriu in? ordine? distinct*|diferit*|ordonat*|crescato*",
        Sense::Nothing,
        "",
    ),
    ("linii|randuri distincte|diferite", Sense::Nothing, ""),
    ("distinct*|diferite doua? cate? doua?", Sense::Distinct, "distinct(@)"),
    ("nu se repeta", Sense::Distinct, "distinct(@)"),
    ("strict crescato*", Sense::Order, "increasing(@)"),
    ("strict descrescato*", Sense::Order, "decreasing(@)"),
    ("crescato*|nedescrescato*", Sense::Order, "sorted(@)"),
    ("descrescato*|necrescato*", Sense::Order, "@[i] >= @[i+1]"),
    ("permutar*", Sense::Order, "permutation(@)"),
    ("nenul*", Sense::Nonzero, "@ != 0"),
    ("strict pozitiv*", Sense::Bound, "@ > 0"),
    ("natural*|nenegativ*|pozitiv*", Sense::Natural, "@ >= 0"),
    ("binar|binare|binara", Sense::Bound, "@ in {0, 1}"),
    ("par|pare", Sense::Arithmetic, "@ % 2 == 0"),
    ("impar|impare", Sense::Arithmetic, "@ % 2 == 1"),
    ("prim|prime", Sense::Arithmetic, "prime(@)"),
];

/// Every predicate in `words`.
pub(super) fn all(words: &[Token], subjects: &Subjects) -> Vec<Predicate> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let Some(predicate) = at_start(&words[at..], subjects) else {
            at += 1;
            continue;
        };
        let span = at..at + predicate.span.end;
        at = span.end;
        found.push(Predicate { span, ..with_either_sign(predicate, words) });
    }
    found.extend(alphabets::of(words));
    found
}

/// A bound "în modul", or on the digits of integers, holds below zero as well.
fn with_either_sign(predicate: Predicate, words: &[Token]) -> Predicate {
    let counts_digits =
        has(words, "intregi|intreg") && has(words, "cifre") && !has(words, "pozitiv*");
    let is_unsigned = has(words, "absolut*|modul|modulul") || counts_digits;
    if predicate.sense == Sense::Bound && is_unsigned {
        predicate.of("abs(@)", Sense::Bound)
    } else {
        predicate
    }
}

fn at_start(words: &[Token], subjects: &Subjects) -> Option<Predicate> {
    let bounded = || {
        BOUNDS.iter().find_map(|(lead, comparison)| {
            let at = starts(words, lead)?;
            Some(bound(comparison, &words[at..], subjects)?.after(at))
        })
    };
    numbering(words)
        .or_else(|| range(words, subjects))
        .or_else(|| machine_word(words))
        .or_else(|| occurrence(words))
        .or_else(bounded)
        .or_else(|| divisibility(words, subjects))
        .or_else(|| exact_size(words, subjects))
        .or_else(|| property(words))
        .or_else(|| alternatives(words))
}

fn value(words: &[Token], subjects: &Subjects) -> Option<Spelled> {
    let in_words = || Some(Spelled::new(small_number(words.first()?)?.to_string(), 1));
    expression(words, &|token| subjects.spelling(token).filter(|_| token.text != "a"))
        .or_else(in_words)
}

/// How things are numbered says nothing of the values.
fn numbering(words: &[Token]) -> Option<Predicate> {
    let lead = starts(words, "indexat*|numerotat* incepand? de la")?;
    Some(Predicate::new(Sense::Nothing, "", words.len().min(lead + 3)))
}

/// A bound in `comparison` to the value at the start of `words`, by the unit that follows it.
fn bound(comparison: &str, words: &[Token], subjects: &Subjects) -> Option<Predicate> {
    let Spelled { text: limit, length, .. } = value(words, subjects)?;
    let unit = |unit: &str| Some(length + starts(&words[length..], &format!("de? {unit}"))?);
    if let Some(end) = unit("cifre|cifra") {
        return Some(Predicate::new(Sense::Bound, digits(comparison, limit.parse().ok()?)?, end));
    }
    if let Some(end) = unit("caracter*|liter*") {
        return Some(Predicate::new(Sense::Length, format!("len(@) {comparison} {limit}"), end));
    }
    if let Some(end) = unit("zecimale") {
        let template = format!("decimals(@) {} {limit}", comparison.replace("==", "<="));
        return Some(Predicate::new(Sense::Decimals, template, end));
    }
    if let Some(end) = unit("numere|valori|elemente|perechi|linii") {
        return Some(Predicate::new(Sense::Count, format!("count(@) {comparison} {limit}"), end));
    }
    let has_other_unit = words.get(length).is_some_and(|next| {
        (next.is("de") || next.is_long_word())
            && !next.is("pentru|separat*|reprez*|inclusiv|fiecare")
    });
    let is_article = words[0].class == Class::Word && small_number(&words[0]).is_some();
    (!has_other_unit && !is_article)
        .then(|| Predicate::new(Sense::Bound, format!("@ {comparison} {limit}"), length))
}

/// The template for a number whose count of digits is in `comparison` to `count`.
fn digits(comparison: &str, count: u32) -> Option<String> {
    let least = match count.checked_sub(1)? {
        0 => "0".to_owned(),
        zeros => format!("10^{zeros}"),
    };
    match comparison {
        "<=" => Some(format!("@ < 10^{count}")),
        "<" => Some(format!("@ < {least}")),
        ">=" => Some(format!("@ >= {least}")),
        ">" => Some(format!("@ >= 10^{count}")),
        "==" => Some(format!("{least} <= @ < 10^{count}")),
        _ => None,
    }
}

/// "între 1 și 100", "între 2 și 9 cifre", "din intervalul [1, n]".
fn range(words: &[Token], subjects: &Subjects) -> Option<Predicate> {
    let at = starts_any(words, &["intre", "de la", "interval*|multim*|∈ inchis?"])?;
    if let Some(set) = membership("@", &words[at..], subjects) {
        let is_listed = words[at].is("{") && !has(&words[at..at + set.length], "...");
        let sense = if is_listed { Sense::Choice } else { Sense::Bound };
        return Some(Predicate::new(sense, set.text, at + set.length));
    }
    let low = value(&words[at..], subjects).filter(|_| words[0].is("intre|de"))?;
    let to = at + low.length + starts(&words[at + low.length..], "si|la|...")?;
    let high = bound("<=", &words[to..], subjects)?.after(to);
    let template = match low.text.parse::<u32>() {
        _ if !words[high.span.end - 1].is("cifr*") => format!("{} <= {}", low.text, high.template),
        Ok(1) => high.template,
        count => format!("10^{} <= {}", count.ok()?.checked_sub(1)?, high.template),
    };
    Some(Predicate { template, ..high })
}

/// "32 de biți cu semn".
fn machine_word(words: &[Token]) -> Option<Predicate> {
    let length = starts(words, "# de? biti ,? cu|fara semn")?;
    let bits = words[0].key.parse::<u8>().ok()?;
    let template = if words[length - 2].is("cu") {
        format!("-2^{0} <= @ < 2^{0}", bits.checked_sub(1)?)
    } else {
        format!("0 <= @ < 2^{bits}")
    };
    Some(Predicate::new(Sense::Bound, template, length))
}

/// "cel puțin un număr par", "cel puțin două valori distincte".
fn occurrence(words: &[Token]) -> Option<Predicate> {
    if let Some(length) = starts(words, "cel putin doua valori|numere|elemente distincte|diferite")
    {
        return Some(Predicate::new(Sense::Occurrence, "min(@) < max(@)", length));
    }
    let lead = starts(words, "cel putin un|o numar|element|valoare")?;
    let kind = property(&words[lead..])?.after(lead);
    let template = format!("count({}) >= 1", kind.template.replace('@', "@[i]"));
    matches!(kind.sense, Sense::Arithmetic | Sense::Nonzero).then_some(Predicate::new(
        Sense::Occurrence,
        template,
        kind.span.end,
    ))
}

/// "divizibil cu 8", "îl divide pe n".
fn divisibility(words: &[Token], subjects: &Subjects) -> Option<Predicate> {
    let multiple =
        starts_any(words, &["divizibil*|multiplu|multipli cu|de|prin|al lui?", "divide cu|la"]);
    let at = multiple.or_else(|| starts_any(words, &["divide pe?", "divizor al lui"]))?;
    let other = value(&words[at..], subjects)?;
    let template = match multiple {
        Some(_) if other.is_constant() => format!("@ % {} == 0", other.text),
        Some(_) => format!("{} divides @", other.text),
        None => format!("@ divides {}", other.text),
    };
    Some(Predicate::new(Sense::Arithmetic, template, at + other.length))
}

/// "cu 3 zecimale", "de patru cifre".
fn exact_size(words: &[Token], subjects: &Subjects) -> Option<Predicate> {
    let lead = starts(words, "cu|de|are|au|avand cate?")?;
    small_number(words.get(lead)?)?;
    starts(&words[lead + 1..], "zecimale|cifre")?;
    Some(bound("==", &words[lead..], subjects)?.after(lead))
}

fn property(words: &[Token]) -> Option<Predicate> {
    // Coprime is not prime.
    if starts(words, "prime intre").is_some() {
        return None;
    }
    PROPERTIES.iter().find_map(|&(pattern, sense, template)| {
        Some(Predicate::new(sense, template, starts(words, pattern)?))
    })
}

/// "0 sau 1", "1, 2 sau 3", "fie valoarea 1, fie valoarea 2", "una din cifrele 2, 3, 4".
fn alternatives(words: &[Token]) -> Option<Predicate> {
    let lead = starts(words, "una|unul din|dintre cifrele|valorile|numerele");
    let (mut members, mut at) = (Vec::<String>::new(), lead.unwrap_or(0));
    let mut is_closed = lead.is_some();
    let mut end = at;
    while let Some(length) = starts(&words[at..], "-? #") {
        members.push(words[at..at + length].iter().map(|word| word.key.as_str()).collect());
        let joint = &words[end..at];
        is_closed |= has(joint, "sau|fie") || ends(joint, "si") && members == ["0", "1"];
        end = at + length;
        match starts(&words[end..], ",? sau|si|fie? valoarea?") {
            Some(joint @ 1..) => at = end + joint,
            _ => break,
        }
    }
    (is_closed && members.len() > 1)
        .then(|| Predicate::new(Sense::Choice, format!("@ in {{{}}}", members.join(", ")), end))
}
