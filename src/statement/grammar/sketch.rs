//! The parts of a layout, and their text as `input.format`.

use std::ops::Range;

use crate::format::Kind;

/// A value, or an array of them.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Field {
    pub(super) name: String,
    /// The statement gave it that name.
    pub(super) is_named: bool,
    pub(super) kind: Kind,
    /// For an array, its count; empty if it runs to the end of the file.
    pub(super) count: Option<String>,
    /// For an array without a count, the value that ends it.
    pub(super) end: Option<String>,
    /// It says which task to solve, so it counts nothing.
    pub(super) is_task: bool,
    /// For a word, its exact length.
    pub(super) length: Option<String>,
    /// For the value that says which operation its line is, all that it may be.
    pub(super) tags: Vec<String>,
    /// The tokens of the input section that speak of it.
    pub(super) topic: Range<usize>,
    /// The line that the statement puts it on, from 1.
    pub(super) line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Part {
    Line(Vec<Field>),
    /// `head` is what follows `repeat`.
    Repeat {
        head: String,
        body: Vec<Part>,
    },
    /// The first part of a chain, or with `is_else` a later one.
    If {
        condition: String,
        is_else: bool,
        body: Vec<Part>,
    },
    /// A line that starts with a tag, and the fields that follow each value of it.
    Tagged(Field, Vec<Case>),
    /// The statement's words for the next part.
    Quote(String),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Case {
    pub(super) value: String,
    pub(super) fields: Vec<Field>,
}

impl Part {
    /// Its fields, if it is a plain line.
    pub(super) fn own_fields(&self) -> &[Field] {
        if let Self::Line(fields) = self { fields } else { &[] }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) field: &'a Field,
    /// The count of the innermost loop that repeats it.
    pub(super) rows: Option<&'a str>,
}

impl<'a> Placed<'a> {
    /// How many values it has; empty if they run to the end of the file.
    pub(super) fn extent(&self) -> Option<&'a str> {
        self.field.count.as_deref().or(self.rows)
    }
}

impl Field {
    pub(super) fn unnamed(kind: Kind, topic: Range<usize>) -> Self {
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
    pub(super) fn call(&mut self, name: &str) {
        (self.name, self.is_named) = (name.to_owned(), true);
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Real)
    }

    pub(super) fn is_single_integer(&self) -> bool {
        self.kind == Kind::Integer && self.count.is_none()
    }

    /// How a constraint speaks of each of its values.
    pub(super) fn each(&self) -> String {
        if self.count.is_some() { format!("{}[i]", self.name) } else { self.name.clone() }
    }

    /// What the layout itself says of its length or its values, as a constraint.
    pub(super) fn own_rule(&self) -> Option<String> {
        if !self.tags.is_empty() {
            return Some(format!("{} in {{{}}}", self.name, self.tags.join(", ")));
        }
        self.length.as_ref().map(|length| format!("len({}) == {length}", self.name))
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
        let end = self.end.as_ref().map(|end| format!(" until {end}")).unwrap_or_default();
        format!("{}{count}{kind}{end}", self.name)
    }
}

pub(super) fn fields(parts: &[Part]) -> Vec<Placed<'_>> {
    fn collect<'a>(parts: &'a [Part], rows: Option<&'a str>, found: &mut Vec<Placed<'a>>) {
        for part in parts {
            match part {
                Part::Line(fields) => {
                    found.extend(fields.iter().map(|field| Placed { field, rows }))
                }
                Part::Repeat { head, body } => collect(body, Some(head), found),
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

/// Whether two layouts count and repeat their fields alike, whatever those are called.
pub(super) fn have_same_shape(one: &[Part], other: &[Part]) -> bool {
    let (one, other) = (fields(one), fields(other));
    let is_alike = |(a, b): (&Placed, &Placed)| a.field.count == b.field.count && a.rows == b.rows;
    one.len() == other.len() && one.iter().zip(&other).all(is_alike)
}

pub(super) fn for_each_field(parts: &mut [Part], change: &mut dyn FnMut(&mut Field)) {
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
pub(super) fn text(parts: &[Part], with_quotes: bool) -> String {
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
        Part::Repeat { head, body } => block(format!("repeat {head}"), body),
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
