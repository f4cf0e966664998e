//! A layout in the making, and its text as `input.format`.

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
    Tagged(Field, Vec<(String, Vec<Field>)>),
    /// The statement's words for the next part.
    Quote(String),
}

/// A field, and the count of the loop that repeats it.
pub(super) type Placed<'a> = (&'a Field, Option<&'a str>);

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
            topic,
            line: None,
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Real)
    }

    /// How a constraint speaks of each of its values.
    pub(super) fn each(&self) -> String {
        if self.count.is_some() { format!("{}[i]", self.name) } else { self.name.clone() }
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
                Part::Line(fields) => found.extend(fields.iter().map(|field| (field, rows))),
                Part::Repeat { head, body } => collect(body, Some(head), found),
                Part::If { body, .. } => collect(body, rows, found),
                Part::Tagged(tag, cases) => {
                    found.extend(
                        [tag]
                            .into_iter()
                            .chain(cases.iter().flat_map(|(_, fields)| fields))
                            .map(|field| (field, rows)),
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

pub(super) fn for_each_field(parts: &mut [Part], change: &mut dyn FnMut(&mut Field)) {
    for part in parts {
        match part {
            Part::Line(fields) => fields.iter_mut().for_each(&mut *change),
            Part::Repeat { body, .. } | Part::If { body, .. } => for_each_field(body, change),
            Part::Tagged(tag, cases) => [tag]
                .into_iter()
                .chain(cases.iter_mut().flat_map(|(_, fields)| fields))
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
        Part::Line(fields) => line(fields) + "\n",
        Part::Repeat { head, body } => block(format!("repeat {head}"), body),
        Part::If { condition, is_else, body } => {
            block(format!("{}if {condition}", if *is_else { "else " } else { "" }), body)
        }
        Part::Tagged(tag, cases) => {
            let cases = cases.iter().map(|(value, fields)| {
                format!("if {} == {value} {{ {} }}", tag.name, line(fields))
            });
            format!("{} {}\n", tag.declaration(), cases.collect::<Vec<_>>().join(" else "))
        }
        Part::Quote(words) if with_quotes && !words.is_empty() => format!("# {words}\n"),
        Part::Quote(_) => String::new(),
    };
    parts.iter().map(written).collect()
}

/// What the layout itself says of lengths, as constraints.
pub(super) fn lengths(parts: &[Part]) -> Vec<String> {
    let exact = |(field, _): Placed| {
        field.length.as_ref().map(|length| format!("len({}) == {length}", field.name))
    };
    fields(parts).into_iter().filter_map(exact).collect()
}
