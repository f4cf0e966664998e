//! What is said, apart from how it is shown. Its texts are plain: each renderer escapes them.

use std::ops::Add;

pub(crate) type Document = Vec<Block>;

#[derive(Debug, Clone)]
pub(crate) enum Block {
    Heading(Text),
    /// Stands apart from what is above it.
    Paragraph(Text),
    /// Goes on from what is above it.
    Line(Text),
    List(Vec<String>),
    /// Its spaces and lines are kept.
    Code(Text),
    /// An input or an output under its label.
    Sample {
        label: String,
        text: String,
    },
    /// A numbered line of a file, in three parts of which the middle one is marked.
    Excerpt {
        line: u64,
        parts: [String; 3],
    },
    Table {
        head: Option<Vec<Text>>,
        rows: Vec<Vec<Text>>,
    },
    /// Belongs to what is above it.
    Inset(Document),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Good,
    Bad,
    Caution,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Text(pub(super) Vec<(Tone, String)>);

impl Tone {
    pub(super) fn of(self, text: impl ToString) -> Text {
        Text(vec![(self, text.to_string())])
    }

    pub(super) fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

/// A tick or a cross. The fonts of Windows 10's console draw the usual two as the same empty box.
pub(super) fn sign(is_good: bool) -> Text {
    let [tick, cross] = if cfg!(windows) { ["√", "×"] } else { ["✓", "✗"] };
    Tone::good_if(is_good).of(if is_good { tick } else { cross })
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(vec![(Tone::Plain, text)])
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Tone::Plain.of(text)
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

pub(super) fn heading(text: impl Into<Text>) -> Block {
    Block::Heading(text.into())
}

pub(super) fn paragraph(text: impl Into<Text>) -> Block {
    Block::Paragraph(text.into())
}

pub(super) fn line(text: impl Into<Text>) -> Block {
    Block::Line(text.into())
}

pub(super) fn code(text: impl Into<Text>) -> Block {
    Block::Code(text.into())
}

pub(super) fn list(items: impl IntoIterator<Item = impl Into<String>>) -> Block {
    Block::List(items.into_iter().map(Into::into).collect())
}

pub(super) fn cells(row: impl IntoIterator<Item = impl Into<Text>>) -> Vec<Text> {
    row.into_iter().map(Into::into).collect()
}

pub(super) fn table(head: Option<Vec<Text>>, rows: impl IntoIterator<Item = Vec<Text>>) -> Block {
    Block::Table { head, rows: rows.into_iter().collect() }
}

/// `document` with `lead` at the start of its first sentence.
pub(super) fn led_by(lead: Text, mut document: Document) -> Document {
    match document.first_mut() {
        Some(Block::Paragraph(text)) => *text = lead + " " + std::mem::take(text),
        _ => document.insert(0, Block::Paragraph(lead)),
    }
    document
}
