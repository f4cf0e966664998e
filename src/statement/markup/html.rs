//! HTML, from a fragment to a whole saved page. Superscripts and formulas come out as LaTeX.

use std::mem::take;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{Page, Stretch};
use crate::statement::letters::{has_any, single_spaced};

/// Deeper elements are read as if they had no tags, which bounds the search for an end tag's start.
const MOST_DEPTH: usize = 256;

pub(super) fn is_html(source: &str) -> bool {
    let source = source.to_ascii_lowercase();
    let ends = ["</p>", "</h1>", "</h2>", "</h3>", "</div>", "</pre>", "</li>", "</body>"];
    let start = source.trim_start();
    // Markdown may hold a few tags, and a statement may be about HTML.
    let is_markdown = source.lines().any(|line| line.starts_with("```"));
    start.starts_with("<!doctype")
        || start.starts_with("<html")
        || has_any(&source, &ends)
            && !is_markdown
            && source.matches("</").count() >= 4
            && (start.starts_with('<') || !source.contains("\ndate de intrare"))
}

#[derive(Clone, Copy, PartialEq)]
enum TagMeaning {
    Inline,
    Hidden,
    Paragraph,
    Item,
    Article,
    Heading,
    Code,
    Row,
    Cell,
    /// `^` or `_`.
    Script(char),
    /// MathML, and its elements whose second child is a script.
    Formula,
    Scripted(char),
    /// A formula's source, which KaTeX and MathJax keep beside what they draw.
    Latex,
}

struct OpenTag {
    name: Vec<u8>,
    meaning: TagMeaning,
    children: usize,
    /// How many blocks came before it, and how much of the unfinished one.
    blocks: usize,
    offset: usize,
}

#[derive(Default)]
struct PageWalker {
    page: Page,
    open: Vec<OpenTag>,
    text: String,
    row: Vec<String>,
}

pub(super) fn read(source: &str) -> Page {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = PageWalker::default();
    for Ok(token) in Tokenizer::new_with_emitter(source, emitter) {
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&tag.name),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.close_from(0);
    reader.end_line();
    reader.page
}

fn meaning_of(tag: &StartTag<()>) -> TagMeaning {
    let attribute = |name: &str| {
        let value = tag.attributes.get(name.as_bytes());
        value.map(|value| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
    };
    let labels = attribute("class") + " " + &attribute("id");
    let is_drawing = has_any(&labels, &["katex-html", "MathJax_Preview", "MathJax-Element"]);
    match &tag.name[..] {
        b"script" if attribute("type").starts_with("math/tex") => TagMeaning::Latex,
        b"annotation" if attribute("encoding").contains("tex") => TagMeaning::Latex,
        _ if is_drawing => TagMeaning::Hidden,
        b"script" | b"style" | b"title" | b"nav" | b"footer" | b"button" | b"select" | b"svg"
        | b"textarea" | b"noscript" | b"template" | b"iframe" | b"mjx-math" | b"annotation" => {
            TagMeaning::Hidden
        }
        b"article" | b"main" => TagMeaning::Article,
        b"div" | b"section" if has_any(&labels, &["enunt", "statement", "wiki_text_block"]) => {
            TagMeaning::Article
        }
        b"p" | b"div" | b"section" | b"ul" | b"ol" | b"table" | b"blockquote" | b"dt" | b"dd"
        | b"header" | b"aside" | b"form" | b"center" | b"summary" | b"caption" => {
            TagMeaning::Paragraph
        }
        b"li" => TagMeaning::Item,
        [b'h', b'1'..=b'6'] => TagMeaning::Heading,
        b"pre" => TagMeaning::Code,
        b"tr" => TagMeaning::Row,
        b"td" | b"th" => TagMeaning::Cell,
        b"sup" => TagMeaning::Script('^'),
        b"sub" => TagMeaning::Script('_'),
        b"math" => TagMeaning::Formula,
        b"msup" => TagMeaning::Scripted('^'),
        b"msub" => TagMeaning::Scripted('_'),
        _ => TagMeaning::Inline,
    }
}

impl PageWalker {
    fn inside(&self, meaning: TagMeaning) -> Option<usize> {
        self.open.iter().rposition(|element| element.meaning == meaning)
    }

    fn write(&mut self, text: &str) {
        if self.inside(TagMeaning::Hidden).is_some() {
            return;
        }
        if self.inside(TagMeaning::Code).is_some() {
            self.text += text;
        } else {
            // A browser shows no spaces at a line's start, so they are no part of an example.
            let starts_line = self.text.ends_with('\n');
            let text = if starts_line { text.trim_ascii_start() } else { text };
            self.text += &text.replace(['\n', '\t'], " ");
        }
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let is_hidden = self.inside(TagMeaning::Hidden).is_some();
        match &tag.name[..] {
            b"br" | b"hr" if !is_hidden => return self.break_line(),
            b"br" | b"hr" | b"img" | b"input" | b"meta" | b"link" | b"col" | b"wbr" => return,
            _ if tag.self_closing || self.open.len() >= MOST_DEPTH => return,
            _ => {}
        }
        let mut meaning = if is_hidden { TagMeaning::Inline } else { meaning_of(tag) };
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
            if let (TagMeaning::Scripted(mark), 2) = (parent.meaning, parent.children) {
                meaning = TagMeaning::Script(mark);
            }
        }
        self.close_implied(&tag.name, meaning);
        self.begin(meaning);
        let blocks = self.page.blocks.len();
        let offset = self.text.len();
        self.open.push(OpenTag { name: tag.name.to_vec(), meaning, children: 0, blocks, offset });
    }

    /// HTML lets a paragraph, an item, a cell or a row end where the next one starts.
    fn close_implied(&mut self, name: &[u8], meaning: TagMeaning) {
        if !matches!(meaning, TagMeaning::Item | TagMeaning::Cell | TagMeaning::Row) && name != b"p"
        {
            return;
        }
        let is_fence = |element: &OpenTag| matches!(&element.name[..], b"table" | b"ul" | b"ol");
        let is_twin = |element: &OpenTag| match meaning {
            TagMeaning::Paragraph => element.name == name,
            _ => element.meaning == meaning,
        };
        let last = self.open.iter().rposition(|element| is_twin(element) || is_fence(element));
        if let Some(place) = last.filter(|&place| is_twin(&self.open[place])) {
            self.close_from(place);
        }
    }

    fn begin(&mut self, meaning: TagMeaning) {
        match meaning {
            TagMeaning::Heading | TagMeaning::Row => {
                self.leave_layout_table();
                self.end_line();
            }
            TagMeaning::Paragraph | TagMeaning::Article | TagMeaning::Code => self.end_line(),
            TagMeaning::Item => {
                self.end_line();
                self.text += "• ";
            }
            TagMeaning::Cell => self.text.clear(),
            TagMeaning::Script(mark) => self.text.extend([mark, '{']),
            TagMeaning::Latex => {
                if let Some(formula) = self.inside(TagMeaning::Formula) {
                    let offset = self.text.floor_char_boundary(self.open[formula].offset);
                    self.text.truncate(offset);
                }
                self.text += "\\(";
            }
            _ => {}
        }
    }

    /// A table with a heading or another table in it only lays the page out.
    fn leave_layout_table(&mut self) {
        for element in &mut self.open {
            if matches!(element.meaning, TagMeaning::Cell | TagMeaning::Row) {
                element.meaning = TagMeaning::Paragraph;
            }
        }
        self.page.blocks.extend(self.row.drain(..).map(Stretch::Line));
    }

    fn end(&mut self, name: &[u8]) {
        if let Some(place) = self.open.iter().rposition(|element| element.name == name) {
            self.close_from(place);
        }
    }

    fn close_from(&mut self, place: usize) {
        while self.open.len() > place
            && let Some(element) = self.open.pop()
        {
            match element.meaning {
                TagMeaning::Paragraph | TagMeaning::Item => self.end_line(),
                TagMeaning::Article => {
                    self.end_line();
                    self.page.articles.push(element.blocks..self.page.blocks.len());
                }
                TagMeaning::Heading => {
                    self.page.blocks.push(Stretch::Heading(take(&mut self.text)))
                }
                TagMeaning::Code if self.inside(TagMeaning::Cell).is_none() => {
                    self.page.blocks.push(Stretch::Code(take(&mut self.text)));
                }
                TagMeaning::Cell => self.row.push(take(&mut self.text)),
                TagMeaning::Row => self.page.blocks.push(Stretch::Row(take(&mut self.row))),
                TagMeaning::Script(_) => self.text.push('}'),
                TagMeaning::Latex => self.text += "\\)",
                _ => {}
            }
        }
    }

    /// Cells and code hold their own lines.
    fn keeps_lines(&self) -> bool {
        self.open
            .iter()
            .any(|element| matches!(element.meaning, TagMeaning::Cell | TagMeaning::Code))
    }

    fn break_line(&mut self) {
        if self.keeps_lines() { self.text.push('\n') } else { self.end_line() }
    }

    fn end_line(&mut self) {
        if self.keeps_lines() {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            return;
        }
        let line = single_spaced(&take(&mut self.text));
        match &line[..] {
            "" => {}
            // The item's words are in a paragraph of their own.
            "•" => self.text += "• ",
            _ => self.page.blocks.push(Stretch::Line(line)),
        }
    }
}
