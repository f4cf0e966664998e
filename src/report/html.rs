//! A document as HTML. The templates escape every text.

use maud::{Markup, html};

use super::document::{Block, Text, Tone};
use super::quoting::harmless;

pub(super) fn render(document: &[Block]) -> Markup {
    let is_sample = |block: &Block| matches!(block, Block::Sample { .. });
    html! {
        @for run in document.chunk_by(|a, b| is_sample(a) && is_sample(b)) {
            @if is_sample(&run[0]) {
                div.texts { @for sample in run { (block(sample)) } }
            } @else {
                (block(&run[0]))
            }
        }
    }
}

fn block(block: &Block) -> Markup {
    // A browser drops the first line end in a <pre>, which must not be the text's own.
    html! {
        @match block {
            Block::Heading(words) => h4 { (text(words)) },
            Block::Paragraph(words) | Block::Line(words) => p { (text(words)) },
            Block::List(items) => ul { @for item in items { li { (harmless(item)) } } },
            Block::Code(words) => pre { "\n" (text(words)) },
            Block::Sample { label, text } => figure {
                figcaption { (harmless(label.trim_end_matches(':'))) }
                pre { "\n" (harmless(text)) }
            },
            Block::Excerpt { line, parts: [before, marked, after] } => pre {
                (line) " | " (harmless(before)) mark { (harmless(marked)) } (harmless(after))
            },
            Block::Table { head, rows } => table {
                @if let Some(head) = head { thead { tr { @for cell in head { th { (text(cell)) } } } } }
                tbody { @for row in rows { tr { @for cell in row { td { (text(cell)) } } } } }
            },
            Block::Inset(document) => div.inset { (render(document)) },
        }
    }
}

fn text(text: &Text) -> Markup {
    html! {
        @for (tone, piece) in &text.0 {
            @match tone {
                Tone::Plain => (harmless(piece)),
                Tone::Strong => b { (harmless(piece)) },
                Tone::Good => b.good { (harmless(piece)) },
                Tone::Bad => b.bad { (harmless(piece)) },
                Tone::Caution => b.caution { (harmless(piece)) },
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::document::{cells, code, heading, list, paragraph, table};

    #[test]
    fn text_stays_text_in_every_kind_of_block() {
        let odd = || "<i x=\"y\">&".to_owned();
        let page = render(&[
            heading(odd()),
            paragraph(Tone::Bad.of(odd())),
            list([odd()]),
            Block::Sample { label: odd(), text: odd() },
            Block::Excerpt { line: 1, parts: [odd(), odd(), odd()] },
            table(Some(cells([odd()])), [cells([odd()])]),
            Block::Inset(vec![code(odd())]),
        ]);
        assert_eq!(page.0.matches("&lt;i x=&quot;y&quot;&gt;&amp;").count(), 11);
    }
}
