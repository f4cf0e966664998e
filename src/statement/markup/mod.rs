//! The first stage: pasted text, Markdown or HTML becomes one kind of list of blocks.

mod emphasis;
mod html;
mod maths;
mod text;

use std::ops::Range;

use super::letters;

/// Text is kept as it was written, since only a later stage knows whether a line is prose, for
/// [`plain`], or an example's data.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Stretch {
    /// What the markup calls a heading. Many headings are mere lines.
    Heading(String),
    /// Blank lines too.
    Line(String),
    Code(String),
    Row(Vec<String>),
}

#[derive(Debug, Default)]
pub(super) struct Page {
    pub(super) blocks: Vec<Stretch>,
    /// The runs of blocks that a site marks as its content, inner ones first.
    pub(super) articles: Vec<Range<usize>>,
    /// Neither HTML nor Markdown.
    pub(super) is_plain_text: bool,
    /// Plain text whose formulas, too, have lost their markup.
    pub(super) is_pasted: bool,
}

pub(super) fn read(source: &str) -> Page {
    let source = source.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let source = source.trim_start_matches('\u{feff}');
    if html::is_html(source) { html::read(source) } else { text::read(source) }
}

/// A line of prose without its markup.
pub(super) fn plain(line: &str) -> String {
    letters::single_spaced(&maths::plain(&emphasis::strip(&letters::standard(line))))
}

impl Page {
    pub(super) fn remove(&mut self, blocks: Range<usize>) {
        let moved = |place: usize| place - (place.clamp(blocks.start, blocks.end) - blocks.start);
        for article in &mut self.articles {
            *article = moved(article.start)..moved(article.end);
        }
        self.blocks.drain(blocks);
    }
}

impl Stretch {
    /// All of the block's words, on one line.
    pub(super) fn plain(&self) -> String {
        match self {
            Self::Heading(text) | Self::Line(text) | Self::Code(text) => plain(text),
            Self::Row(cells) => {
                cells.iter().map(|cell| plain(cell)).collect::<Vec<_>>().join(" | ")
            }
        }
    }
}
