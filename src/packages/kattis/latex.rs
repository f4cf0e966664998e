//! The Markdown of a statement as LaTeX. No command of the user's gets through, but for plain maths.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::maths;

const CELL_END: &str = " & ";
const OPTIONS: Options = Options::ENABLE_MATH.union(Options::ENABLE_TABLES);

pub(super) fn from_markdown(markdown: &str) -> String {
    let mut latex = String::new();
    let mut is_code = false;
    let markdown = &tightened(markdown);
    let mut events = Parser::new_ext(markdown, OPTIONS);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Table(columns)) => {
                start_line(&mut latex);
                latex +=
                    &format!("\\begin{{tabular}}{{|{}}}\n\\hline\n", "l|".repeat(columns.len()));
            }
            Event::Start(Tag::TableHead | Tag::TableRow | Tag::TableCell) => {}
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                latex.truncate(latex.strip_suffix(CELL_END).unwrap_or(&latex).len());
                latex += " \\\\ \\hline\n";
            }
            Event::Start(Tag::Image { .. }) => {
                events.find(|event| *event == Event::End(TagEnd::Image));
            }
            Event::Start(tag) => {
                is_code = matches!(tag, Tag::CodeBlock(_));
                if !is_inline(tag.to_end()) {
                    start_line(&mut latex);
                }
                latex += around(tag.to_end()).0;
            }
            Event::End(end) => {
                is_code = false;
                if matches!(end, TagEnd::CodeBlock | TagEnd::List(_) | TagEnd::BlockQuote(_)) {
                    start_line(&mut latex);
                }
                latex += around(end).1;
            }
            Event::Text(text) if is_code => {
                latex += &text.replace("\\end{verbatim}", "\\end {verbatim}")
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                latex += &prose(&text)
            }
            Event::Code(code) => latex += &typewritten(&code),
            Event::InlineMath(maths) | Event::DisplayMath(maths) => latex += &formula(&maths),
            Event::SoftBreak | Event::HardBreak => latex.push('\n'),
            _ => {}
        }
    }
    format!("{}\n", latex.trim_end())
}

/// Statements write `$ n $` and `2*n*m`, which CommonMark takes for text and for emphasis.
fn tightened(markdown: &str) -> String {
    let mut tight = String::new();
    let mut done = 0;
    let literal = Parser::new_ext(markdown, OPTIONS).into_offset_iter().filter(|(event, _)| {
        matches!(event, Event::Code(_) | Event::DisplayMath(_) | Event::Start(Tag::CodeBlock(_)))
    });
    let end = markdown.len()..markdown.len();
    for span in literal.map(|(_, span)| span).chain([end]) {
        let Some(text) = markdown.get(done..span.start) else { continue };
        tight.extend(text.split_inclusive('\n').map(tightened_line));
        tight += &markdown[span.clone()];
        done = span.end;
    }
    tight
}

fn tightened_line(line: &str) -> String {
    let pieces: Vec<&str> = line.split('$').collect();
    let has_formulas = pieces.len() % 2 == 1 && !line.contains("\\$");
    let tightened = pieces.into_iter().enumerate().map(|(at, piece)| {
        if has_formulas && at % 2 == 1 {
            return piece.trim().to_owned();
        }
        let is_product = |at: usize| {
            piece[..at].ends_with(|last: char| last.is_alphanumeric() || last == ')')
                && piece[at + 1..].starts_with(|next: char| next.is_alphanumeric() || next == '(')
        };
        let escape = |(at, letter)| {
            (letter == '*' && is_product(at)).then_some('\\').into_iter().chain([letter])
        };
        piece.char_indices().flat_map(escape).collect()
    });
    tightened.collect::<Vec<String>>().join("$")
}

/// One line, such as a title.
pub(super) fn inline(text: &str) -> String {
    // As a heading's text, it cannot be taken for a list.
    let heading = from_markdown(&format!("# {text}"));
    let inside = heading.strip_prefix("\\section*{").and_then(|rest| rest.strip_suffix("}\n"));
    inside.map_or_else(|| prose(text), str::to_owned)
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image)
}

fn start_line(latex: &mut String) {
    if !latex.is_empty() && !latex.ends_with('\n') && !latex.ends_with("\\item{} ") {
        latex.push('\n');
    }
}

/// What goes before and after an element's contents.
fn around(tag: TagEnd) -> (&'static str, &'static str) {
    match tag {
        TagEnd::Paragraph | TagEnd::HtmlBlock => ("", "\n\n"),
        TagEnd::Heading(_) => ("\\section*{", "}\n"),
        TagEnd::CodeBlock => ("\\begin{verbatim}\n", "\\end{verbatim}\n\n"),
        TagEnd::BlockQuote(_) => ("\\begin{quote}\n", "\\end{quote}\n\n"),
        TagEnd::List(true) => ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
        TagEnd::List(false) => ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
        TagEnd::Table => ("", "\\end{tabular}\n\n"),
        TagEnd::TableCell => ("", CELL_END),
        TagEnd::Item => ("\\item{} ", ""),
        TagEnd::Emphasis => ("\\emph{", "}"),
        TagEnd::Strong => ("\\textbf{", "}"),
        _ => ("", ""),
    }
}

fn typewritten(text: &str) -> String {
    format!("\\texttt{{{}}}", String::from_iter(text.chars().map(escaped)))
}

fn formula(maths: &str) -> String {
    if !maths::is_plain(maths) {
        return typewritten(maths);
    }
    let spelled = |letter| symbol(letter).map_or(letter.to_string(), |name| format!("{name} "));
    format!("${}$", String::from_iter(maths.chars().map(spelled)))
}

/// Plain text, in which `10^5` is a power.
fn prose(mut text: &str) -> String {
    let mut latex = String::new();
    while let Some(letter) = text.chars().next() {
        text = &text[letter.len_utf8()..];
        let digits = text.find(|next: char| !next.is_ascii_digit()).unwrap_or(text.len());
        if letter == '^' && digits > 0 {
            latex += &format!("$^{{{}}}$", &text[..digits]);
            text = &text[digits..];
        } else {
            latex += &escaped(letter);
        }
    }
    latex
}

fn escaped(letter: char) -> String {
    match (letter, symbol(letter)) {
        (_, Some(symbol)) => format!("${symbol}$"),
        ('#' | '$' | '%' | '&' | '_' | '{' | '}', _) => format!("\\{letter}"),
        ('\\', _) => "\\textbackslash{}".to_owned(),
        ('^', _) => "\\textasciicircum{}".to_owned(),
        ('~', _) => "\\textasciitilde{}".to_owned(),
        _ => letter.to_string(),
    }
}

/// What pdfLaTeX knows only as maths.
fn symbol(letter: char) -> Option<&'static str> {
    Some(match letter {
        '≤' => "\\le",
        '≥' => "\\ge",
        '≠' => "\\ne",
        '∈' => "\\in",
        '·' => "\\cdot",
        '×' => "\\times",
        '→' => "\\to",
        '−' => "-",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn markdown_becomes_latex() {
        let markdown =
            "## In\n50% of `a_i` is **odd**.\n\n- n ≤ 10^5\n- $x_i ≠ 1$\n\n```\n- a_b\n```";
        let latex = "\\section*{In}\n50\\% of \\texttt{a\\_i} is \\textbf{odd}.\n\n\\begin{itemize}\n\
            \\item{} n $\\le$ 10$^{5}$\n\\item{} $x_i \\ne  1$\n\\end{itemize}\n\n\
            \\begin{verbatim}\n- a_b\n\\end{verbatim}\n";
        assert_eq!(super::from_markdown(markdown), latex);
    }

    #[test]
    fn arithmetic_and_tables_are_kept() {
        for (markdown, latex) in [
            (
                "2*n*m *and* $ a_i * b_i $ `$ x $`",
                "2*n*m \\emph{and} $a_i * b_i$ \\texttt{\\$ x \\$}\n",
            ),
            ("1. [a](b.html)![*c*](d.png)", "\\begin{enumerate}\n\\item{} a\n\\end{enumerate}\n"),
            (
                "|**a**|%|\n|-|-|\n|$ b $||",
                "\\begin{tabular}{|l|l|}\n\\hline\n\\textbf{a} & \\% \\\\ \\hline\n$b$ &  \\\\ \\hline\n\\end{tabular}\n",
            ),
            ("$\\input{x}$", "\\texttt{\\textbackslash{}input\\{x\\}}\n"),
            (
                "```\n\\end{verbatim}\\input{x}\n```",
                "\\begin{verbatim}\n\\end {verbatim}\\input{x}\n\\end{verbatim}\n",
            ),
        ] {
            assert_eq!(super::from_markdown(markdown), latex);
        }
        assert_eq!(super::inline("1. A & B"), "1. A \\& B");
    }
}
