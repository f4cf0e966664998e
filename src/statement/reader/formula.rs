//! Terms and formulas: as a statement writes them, and as `input.format` spells them.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use super::token::Token;

pub(super) const LAST: &str = "last";

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Term {
    Number(String),
    Quoted(String),
    Name {
        name: String,
        subscripts: Vec<String>,
    },
    Negated(Box<Term>),
    Binary(Box<Term>, char, Box<Term>),
    Bracketed(Box<Term>),
    Call(&'static str, Vec<Term>),
    /// Each of them.
    Each(Vec<Term>),
    /// How many values keep the formula.
    Count(Box<Formula>),
    /// The element with these subscripts, in the input's only list or matrix. [`LAST`] may be one.
    Element(Vec<String>),
    /// Words for a value, which may start with a measure of `of`. Only a statement has these.
    Phrase {
        words: Rc<[Token]>,
        measure: Option<(Measure, Option<Box<Term>>)>,
    },
}

/// A number that is worked out from a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// Of a text, or of a list.
    Length,
    Characters,
    Digits,
    Decimals,
    Elements,
    Words,
    Lines,
    Columns,
    Sum,
    /// How many things there are, in all the rows that count some.
    Total,
    /// How many of the things that the last word names. Only a count of the input will do.
    Count,
    Product,
    Magnitude,
    /// How far an element is from the next.
    Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Formula {
    Chain(Term, Vec<(Relation, Term)>),
    Among(Term, Vec<Term>),
    Letters(Term, String),
    Property(&'static str, Vec<Term>),
    Not(Box<Formula>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    When(Box<Formula>, Box<Formula>),
}

impl Relation {
    pub(super) const ALL: [Self; 6] =
        [Self::Less, Self::AtMost, Self::Equal, Self::Unequal, Self::AtLeast, Self::Greater];

    pub(super) fn symbol(self) -> &'static str {
        ["<", "<=", "==", "!=", ">=", ">"][self as usize]
    }

    pub(super) fn denied(self) -> Self {
        [Self::AtLeast, Self::Greater, Self::Unequal, Self::Equal, Self::Less, Self::AtMost]
            [self as usize]
    }

    /// With its two sides swapped.
    pub(super) fn mirrored(self) -> Self {
        [Self::Greater, Self::AtLeast, Self::Equal, Self::Unequal, Self::AtMost, Self::Less]
            [self as usize]
    }

    pub(super) fn rises(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }
}

impl Term {
    /// The count of what runs to the end of the file, which is spelt as nothing.
    pub(super) const OPEN: Self = Self::Each(Vec::new());

    pub(super) fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    /// A word of an input, which may be a number.
    pub(super) fn word(word: &str) -> Self {
        if word.parse::<u8>().is_ok() { Self::number(word) } else { Self::Quoted(word.to_owned()) }
    }

    pub(super) fn name(name: &str) -> Self {
        Self::Name { name: name.to_owned(), subscripts: vec![] }
    }

    pub(super) fn with(self, operator: char, right: Self) -> Self {
        Self::Binary(self.into(), operator, right.into())
    }

    pub(super) fn negated(self) -> Self {
        let is_sum = matches!(self, Self::Binary(_, '+' | '-', _));
        Self::Negated(if is_sum { Self::Bracketed(self.into()) } else { self }.into())
    }

    /// One term stands for itself.
    pub(super) fn each(all: Vec<Self>) -> Self {
        let mut terms = Vec::new();
        for term in all {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        if terms.len() == 1 { terms.remove(0) } else { Self::Each(terms) }
    }

    pub(super) fn members(&self) -> &[Self] {
        if let Self::Each(terms) = self { terms } else { std::slice::from_ref(self) }
    }

    pub(super) fn is(self, relation: Relation, other: Self) -> Formula {
        Formula::Chain(self, vec![(relation, other)])
    }

    /// That it is `values`, or one of them.
    pub(super) fn among(self, values: Self) -> Formula {
        match values {
            Self::Each(values) => Formula::Among(self, values),
            value => self.is(Relation::Equal, value),
        }
    }

    pub(super) fn leaves_remainder(&self, divisor: Self, left: u8) -> Formula {
        let tight = |term: Self| {
            if matches!(term, Self::Binary(..)) { Self::Bracketed(term.into()) } else { term }
        };
        tight(self.clone()).with('%', tight(divisor)).is(Relation::Equal, Self::number(left))
    }

    pub(super) fn between(self, low: Self, high: Self) -> Formula {
        Formula::Chain(low, vec![(Relation::AtMost, self), (Relation::AtMost, high)])
    }

    /// Its name, if it is nothing more.
    pub(super) fn as_name(&self) -> Option<&str> {
        if let Self::Name { name, .. } = self { Some(name) } else { None }
    }

    /// The numbers, names and phrases in it.
    pub(super) fn leaves(&self) -> Vec<Self> {
        let mut leaves = Vec::new();
        self.mapped(&mut |leaf| {
            leaves.push(leaf.clone());
            Some(leaf.clone())
        });
        leaves
    }

    pub(super) fn mentions(&self, name: &str) -> bool {
        self.leaves().iter().any(|leaf| leaf.as_name() == Some(name))
    }

    pub(super) fn is_constant(&self) -> bool {
        self.leaves().iter().all(|leaf| matches!(leaf, Self::Number(_)))
    }

    /// With each leaf replaced by what `change` makes of it.
    pub(super) fn mapped(&self, change: &mut dyn FnMut(&Self) -> Option<Self>) -> Option<Self> {
        Some(match self {
            Self::Number(_)
            | Self::Quoted(_)
            | Self::Name { .. }
            | Self::Element(_)
            | Self::Phrase { .. } => change(self)?,
            Self::Negated(term) => Self::Negated(term.mapped(change)?.into()),
            Self::Bracketed(term) => Self::Bracketed(term.mapped(change)?.into()),
            Self::Binary(left, sign, right) => {
                left.mapped(change)?.with(*sign, right.mapped(change)?)
            }
            Self::Call(function, terms) => Self::Call(function, all_mapped(terms, change)?),
            Self::Each(terms) => Self::Each(all_mapped(terms, change)?),
            Self::Count(formula) => Self::Count(formula.mapped(change)?.into()),
        })
    }
}

fn all_mapped(terms: &[Term], change: &mut dyn FnMut(&Term) -> Option<Term>) -> Option<Vec<Term>> {
    terms.iter().map(|term| term.mapped(change)).collect()
}

impl Formula {
    /// Two places differ if one of their coordinates does.
    pub(super) fn apart([x, y]: [Term; 2], [to_x, to_y]: [Term; 2]) -> Self {
        Self::Any(vec![x.is(Relation::Unequal, to_x), y.is(Relation::Unequal, to_y)])
    }

    /// Each of the three `sides` is shorter than the other two together.
    pub(super) fn triangle(sides: &[Term]) -> Self {
        let is_short = |at: usize| {
            let others = sides[(at + 1) % 3].clone().with('+', sides[(at + 2) % 3].clone());
            sides[at].clone().is(Relation::Less, others)
        };
        Self::All((0..3).map(is_short).collect())
    }

    pub(super) fn mapped(&self, change: &mut dyn FnMut(&Term) -> Option<Term>) -> Option<Self> {
        let mut each =
            |all: &[Self]| all.iter().map(|one| one.mapped(change)).collect::<Option<_>>();
        Some(match self {
            Self::All(all) => Self::All(each(all)?),
            Self::Any(all) => Self::Any(each(all)?),
            Self::Chain(first, links) => {
                let first = first.mapped(change)?;
                let links = links.iter().map(|(sign, term)| Some((*sign, term.mapped(change)?)));
                Self::Chain(first, links.collect::<Option<_>>()?)
            }
            Self::Among(term, all) => Self::Among(term.mapped(change)?, all_mapped(all, change)?),
            Self::Letters(term, letters) => Self::Letters(term.mapped(change)?, letters.clone()),
            Self::Property(name, terms) => Self::Property(name, all_mapped(terms, change)?),
            Self::Not(inner) => Self::Not(inner.mapped(change)?.into()),
            Self::When(case, then) => {
                Self::When(case.mapped(change)?.into(), then.mapped(change)?.into())
            }
        })
    }

    fn leaves(&self) -> Vec<Term> {
        let mut leaves = Vec::new();
        self.mapped(&mut |leaf| {
            leaves.push(leaf.clone());
            Some(leaf.clone())
        });
        leaves
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.leaves().iter().filter_map(Term::as_name).map(str::to_owned).collect()
    }

    pub(super) fn numbers(&self) -> Vec<Term> {
        self.leaves().into_iter().filter(Term::is_constant).collect()
    }

    /// The formulas that must all hold.
    pub(super) fn parts(self) -> Vec<Self> {
        if let Self::All(all) = self {
            all.into_iter().flat_map(Self::parts).collect()
        } else {
            vec![self]
        }
    }

    /// Without the nesting that says nothing.
    pub(super) fn simplified(self) -> Self {
        let mut parts = self.parts();
        if parts.len() == 1 { parts.remove(0) } else { Self::All(parts) }
    }

    pub(super) fn compares_with_itself(&self) -> bool {
        fn members(term: &Term) -> &[Term] {
            if let Term::Each(all) = term { all } else { std::slice::from_ref(term) }
        }
        self.links().into_iter().any(|(left, _, right)| {
            members(left).iter().any(|it| it.as_name().is_some() && members(right).contains(it))
        })
    }

    /// Each comparison in a chain by itself.
    pub(super) fn links(&self) -> Vec<(&Term, Relation, &Term)> {
        let Self::Chain(first, links) = self else { return vec![] };
        let lefts = [first].into_iter().chain(links.iter().map(|(_, term)| term));
        lefts.zip(links).map(|(left, (relation, right))| (left, *relation, right)).collect()
    }
}

fn listed(items: &[impl Display], between: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

impl Display for Term {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(digits) => match digits.strip_prefix('1') {
                Some(zeros) if zeros.len() >= 4 && zeros.bytes().all(|digit| digit == b'0') => {
                    write!(out, "10^{}", zeros.len())
                }
                _ => out.write_str(digits),
            },
            Self::Name { name, subscripts } => {
                out.write_str(name)?;
                subscripts.iter().try_for_each(|subscript| write!(out, "[{subscript}]"))
            }
            Self::Quoted(word) => write!(out, "\"{word}\""),
            Self::Negated(term) => write!(out, "-{term}"),
            Self::Binary(left, '^', right) => write!(out, "{left}^{right}"),
            Self::Binary(left, operator, right) => write!(out, "{left} {operator} {right}"),
            Self::Bracketed(term) => write!(out, "({term})"),
            Self::Call(function, terms) => write!(out, "{function}({})", listed(terms, ", ")),
            Self::Each(terms) => out.write_str(&listed(terms, ", ")),
            Self::Count(formula) => write!(out, "count({formula})"),
            // No format takes it, so a phrase that was not resolved cannot pass for a constraint.
            Self::Element(_) | Self::Phrase { .. } => out.write_str("…"),
        }
    }
}

impl Display for Formula {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let inner = |one: &Self| match one {
            Self::All(_) | Self::Any(_) => format!("({one})"),
            _ => one.to_string(),
        };
        match self {
            Self::Chain(first, links) => {
                write!(out, "{first}")?;
                links.iter().try_for_each(|(sign, term)| write!(out, " {} {term}", sign.symbol()))
            }
            Self::Among(term, all) => write!(out, "{term} in {{{}}}", listed(all, ", ")),
            Self::Letters(term, letters) => write!(out, "{term} in \"{letters}\""),
            Self::Property(name, terms) => write!(out, "{name}({})", listed(terms, ", ")),
            Self::Not(denied) => write!(out, "not {}", inner(denied)),
            Self::All(all) => {
                out.write_str(&listed(&Vec::from_iter(all.iter().map(inner)), " and "))
            }
            Self::Any(all) => {
                out.write_str(&listed(&Vec::from_iter(all.iter().map(inner)), " or "))
            }
            Self::When(case, then) => write!(out, "if {case} {{ {then} }}"),
        }
    }
}
