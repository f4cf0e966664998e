//! A statement's Markdown as HTML. Its own HTML, links and images are shown as text.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::report::quoting::harmless;

/// Quotations and lists inside more than this many others lose their marks.
const DEEPEST: usize = 40;

pub(super) fn markdown(text: &str) -> Markup {
    nested(&mut Parser::new_ext(text, Options::ENABLE_MATH | Options::ENABLE_TABLES), 0)
}

/// Up to the end of the element that has just started.
fn nested(events: &mut Parser, depth: usize) -> Markup {
    let mut all = String::new();
    while let Some(event) = events.next() {
        let piece = match event {
            Event::Start(tag) if depth < DEEPEST => element(&tag, nested(events, depth + 1)),
            Event::End(_) if depth > 0 => break,
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => with_powers(&text),
            Event::Code(text) => html! { code { (with_powers(&text)) } },
            Event::InlineMath(tex) | Event::DisplayMath(tex) => formula(&tex),
            Event::SoftBreak | Event::HardBreak => html! { br; },
            _ => continue,
        };
        all += &piece.0;
    }
    PreEscaped(all)
}

fn element(tag: &Tag, inner: Markup) -> Markup {
    html! {
        @match tag {
            // The first heading is the problem's name, which the page has already.
            Tag::Heading { level: pulldown_cmark::HeadingLevel::H1, .. } => {},
            Tag::Heading { .. } => h3 { (inner) },
            Tag::Paragraph | Tag::HtmlBlock | Tag::BlockQuote(_) => p { (inner) },
            Tag::CodeBlock(_) => pre { "\n" (inner) },
            Tag::List(None) => ul { (inner) },
            Tag::List(Some(first)) => ol start=(first) { (inner) },
            Tag::Item => li { (inner) },
            Tag::Table(_) => table { (inner) },
            Tag::TableHead | Tag::TableRow => tr { (inner) },
            Tag::TableCell => td { (inner) },
            Tag::Emphasis => i { (inner) },
            Tag::Strong => b { (inner) },
            _ => (inner),
        }
    }
}

/// With the 9 of `10^9` raised.
pub(super) fn with_powers(text: &str) -> Markup {
    let text = harmless(text);
    let mut pieces = text.split('^');
    html! {
        (pieces.next().unwrap_or_default())
        @for piece in pieces {
            @let (power, rest) = piece.split_at(piece.find(|it: char| !it.is_ascii_digit()).unwrap_or(piece.len()));
            @if power.is_empty() { "^" } @else { sup { (power) } }
            (rest)
        }
    }
}

fn formula(tex: &str) -> Markup {
    // The renderer copies some of its input as it is, so that must hold no markup. Nor may it define macros, which can loop.
    let plain = tex.replace('<', "\\lt ").replace('>', "\\gt ").replace('"', "''");
    let storage = pulldown_latex::Storage::new();
    let is_safe =
        !["\\def", "\\let", "\\futurelet", "command"].iter().any(|word| plain.contains(word))
            && plain.len() < 1000;
    let mut mathml = String::new();
    let parsed = is_safe
        .then(|| pulldown_latex::Parser::new(&plain, &storage).collect::<Result<Vec<_>, _>>().ok())
        .flatten();
    let events = parsed.map(|events| events.into_iter().map(Ok::<_, pulldown_latex::ParserError>));
    match events.map(|events| {
        pulldown_latex::push_mathml(&mut mathml, events, pulldown_latex::RenderConfig::default())
    }) {
        Some(Ok(())) => PreEscaped(mathml),
        _ => html! { code { (harmless(tex)) } },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_rendered_and_nothing_else_becomes_markup() {
        let page = markdown("$a_i \\le 10^9$ 10^5 <img src=x> [a](javascript:1) ![b](//c) $\\text{<img src=y>}$ $\\def\\a{\\a}\\a$\n\n<script>1</script>").0;
        assert!(page.contains("<msub>") && page.contains("10<sup>5</sup>"), "{page}");
        assert!(
            ["<img", "<a ", "<script", "javascript:"].iter().all(|it| !page.contains(it)),
            "{page}"
        );
    }
}
