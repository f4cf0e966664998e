//! The parts of a layout, and their text as `input.format`.

use std::ops::Range;

use crate::format::Kind;
use crate::statement::reader::formula::{Formula, Relation, Term};

/// A value, or an array of them.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::statement::reader) struct Field {
    pub(in crate::statement::reader) name: String,
    /// The statement gave it that name.
    pub(in crate::statement::reader) is_named: bool,
    pub(in crate::statement::reader) kind: Kind,
    /// For an array, its count.
    pub(in crate::statement::reader) count: Option<Term>,
    /// For an array or rows without a count, the value that ends them.
    pub(in crate::statement::reader) end: Option<String>,
    /// It says which task to solve, so it counts nothing.
    pub(in crate::statement::reader) is_task: bool,
    /// For a word, its exact length.
    pub(in crate::statement::reader) length: Option<Term>,
    /// For the value that says which operation its line is, all that it may be.
    pub(in crate::statement::reader) tags: Vec<Term>,
    /// The tokens of the input section that speak of it.
    pub(in crate::statement::reader) topic: Range<usize>,
    /// The line that the statement puts it on, from 1.
    pub(in crate::statement::reader) line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::statement::reader) enum Part {
    Line(Vec<Field>),
    /// With `is_numbered`, the repetitions are counted by `i`.
    Repeat {
        head: Term,
        is_numbered: bool,
        body: Vec<Part>,
    },
    /// The first part of a chain, or with `is_else` a later one.
    If {
        condition: Formula,
        is_else: bool,
        body: Vec<Part>,
    },
    /// A line that starts with a tag, and the fields that follow each value of it.
    Tagged(Field, Vec<Case>),
    /// The statement's words for the next part.
    Quote(String),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::statement::reader) struct Case {
    pub(in crate::statement::reader) value: Term,
    pub(in crate::statement::reader) fields: Vec<Field>,
}

impl Part {
    /// Its fields, if it is a plain line.
    pub(in crate::statement::reader) fn own_fields(&self) -> &[Field] {
        if let Self::Line(fields) = self { fields } else { &[] }
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::statement::reader) struct Placed<'a> {
    pub(in crate::statement::reader) field: &'a Field,
    /// The count of the innermost loop that repeats it.
    pub(in crate::statement::reader) rows: Option<&'a Term>,
}

impl Placed<'_> {
    /// Whether the value `name` says how many values or letters it has.
    pub(in crate::statement::reader) fn is_counted_by(&self, name: &str) -> bool {
        let counts = [self.field.count.as_ref(), self.field.length.as_ref(), self.rows];
        counts.into_iter().flatten().any(|count| count.mentions(name))
    }

    /// Whether no count says how many values it has.
    pub(in crate::statement::reader) fn is_open(&self) -> bool {
        [self.field.count.as_ref(), self.rows].contains(&Some(&Term::OPEN))
    }
}

impl Field {
    pub(in crate::statement::reader) fn unnamed(kind: Kind, topic: Range<usize>) -> Self {
        Self {
            name: String::new(),
            is_named: false,
            kind,
            count: None,
            end: None,
            is_task: false,
            length: None,
            tags: vec![],
            topic,
            line: None,
        }
    }

    /// Gives it the statement's name for it.
    pub(in crate::statement::reader) fn call(&mut self, name: &str) {
        (self.name, self.is_named) = (name.to_owned(), true);
    }

    pub(in crate::statement::reader) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Real)
    }

    pub(in crate::statement::reader) fn is_single_integer(&self) -> bool {
        self.kind == Kind::Integer && self.count.is_none()
    }

    /// What the layout itself says of its length or its values.
    pub(in crate::statement::reader) fn own_rule(&self) -> Option<Formula> {
        let name = Term::name(&self.name);
        if !self.tags.is_empty() {
            return Some(Formula::Among(name, self.tags.clone()));
        }
        Some(Term::Call("len", vec![name]).is(Relation::Equal, self.length.clone()?))
    }

    fn declaration(&self) -> String {
        let kind = match self.kind {
            Kind::Integer => "",
            Kind::Real => ": real",
            Kind::Word => ": word",
            Kind::Char => ": char",
            Kind::Line => ": line",
        };
        let count = self.count.as_ref().map(|count| format!("[{count}]")).unwrap_or_default();
        let end =
            self.count.as_ref().map(|_| ending(std::slice::from_ref(self))).unwrap_or_default();
        format!("{}{count}{kind}{end}", self.name)
    }
}

/// The words for the values that end a list of `fields`, if they have any.
fn ending(fields: &[Field]) -> String {
    let ends: Vec<&str> = fields.iter().filter_map(|field| field.end.as_deref()).collect();
    if ends.is_empty() { String::new() } else { format!(" until {}", ends.join(" ")) }
}

pub(in crate::statement::reader) fn fields(parts: &[Part]) -> Vec<Placed<'_>> {
    fn collect<'a>(parts: &'a [Part], rows: Option<&'a Term>, found: &mut Vec<Placed<'a>>) {
        for part in parts {
            match part {
                Part::Line(fields) => {
                    found.extend(fields.iter().map(|field| Placed { field, rows }))
                }
                Part::Repeat { head, body, .. } => collect(body, Some(head), found),
                Part::If { body, .. } => collect(body, rows, found),
                Part::Tagged(tag, cases) => {
                    found.extend(
                        [tag]
                            .into_iter()
                            .chain(cases.iter().flat_map(|case| &case.fields))
                            .map(|field| Placed { field, rows }),
                    );
                }
                Part::Quote(_) => {}
            }
        }
    }
    let mut found = Vec::new();
    collect(parts, None, &mut found);
    found
}

/// The cases of each line of operations.
pub(in crate::statement::reader) fn cases(parts: &[Part]) -> Vec<&[Case]> {
    let own = parts.iter().flat_map(|part| match part {
        Part::Tagged(_, own) => vec![&own[..]],
        Part::Repeat { body, .. } | Part::If { body, .. } => cases(body),
        Part::Line(_) | Part::Quote(_) => vec![],
    });
    own.collect()
}

/// Whether two layouts count and repeat their fields alike, whatever those are called.
pub(in crate::statement::reader) fn have_same_shape(one: &[Part], other: &[Part]) -> bool {
    let shape = |parts| {
        let all = fields(parts);
        let by_place = |size: &Term| {
            size.mapped(&mut |leaf| {
                let place = all.iter().position(|it| leaf.as_name() == Some(&it.field.name));
                Some(place.map_or(leaf.clone(), |place| Term::name(&place.to_string())))
            })
        };
        all.iter()
            .map(|it| [it.field.count.as_ref(), it.rows].map(|size| size.map(by_place)))
            .collect::<Vec<_>>()
    };
    shape(one) == shape(other)
}

pub(in crate::statement::reader) fn for_each_field(
    parts: &mut [Part],
    change: &mut dyn FnMut(&mut Field),
) {
    for part in parts {
        match part {
            Part::Line(fields) => fields.iter_mut().for_each(&mut *change),
            Part::Repeat { body, .. } | Part::If { body, .. } => for_each_field(body, change),
            Part::Tagged(tag, cases) => [tag]
                .into_iter()
                .chain(cases.iter_mut().flat_map(|case| &mut case.fields))
                .for_each(&mut *change),
            Part::Quote(_) => {}
        }
    }
}

/// The layout's lines, with the quotes as comments if they are wanted.
pub(in crate::statement::reader) fn text(parts: &[Part], with_quotes: bool) -> String {
    let line =
        |fields: &[Field]| fields.iter().map(Field::declaration).collect::<Vec<_>>().join(" ");
    let block = |head: String, body: &[Part]| {
        let inner: String =
            text(body, with_quotes).lines().map(|line| format!("  {line}\n")).collect();
        format!("{} {{\n{inner}}}\n", head.trim_end())
    };
    let written = |part: &Part| match part {
        // A text takes the rest of its line.
        Part::Line(fields) => fields
            .split_inclusive(|field| field.kind == Kind::Line)
            .map(|run| line(run) + "\n")
            .collect(),
        Part::Repeat { head, is_numbered, body } => {
            let rows =
                block(format!("repeat {head}{}", if *is_numbered { " as i" } else { "" }), body);
            let end =
                body.last().filter(|_| *head == Term::OPEN).map(|row| ending(row.own_fields()));
            format!("{}{}\n", rows.trim_end(), end.unwrap_or_default())
        }
        Part::If { condition, is_else, body } => {
            block(format!("{}if {condition}", if *is_else { "else " } else { "" }), body)
        }
        Part::Tagged(tag, cases) => {
            let cases = cases.iter().map(|Case { value, fields }| {
                format!("if {} == {value} {{ {} }}", tag.name, line(fields))
            });
            format!("{} {}\n", tag.declaration(), cases.collect::<Vec<_>>().join(" else "))
        }
        Part::Quote(words) if with_quotes && !words.is_empty() => format!("# {words}\n"),
        Part::Quote(_) => String::new(),
    };
    parts.iter().map(written).collect()
}
