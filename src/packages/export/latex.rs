//! The Markdown of a statement as LaTeX: headings, lists, code, bold and `$maths$`. Anything else
//! stays as the text that it is.

pub(super) fn from_markdown(markdown: &str) -> String {
    let (mut latex, mut open) = (String::new(), None::<&str>);
    let mut in_fence = false;
    for line in markdown.lines() {
        let is_fence = line.starts_with("```");
        in_fence ^= is_fence;
        let item = ["- ", "* "].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
        let environment = match item {
            _ if in_fence || line.starts_with('|') => Some("verbatim"),
            Some(_) => Some("itemize"),
            None => open.filter(|&open| open == "itemize" && line.starts_with(' ')),
        };
        if environment != open {
            latex.extend(open.map(|name| format!("\\end{{{name}}}\n")));
            latex.extend(environment.map(|name| format!("\\begin{{{name}}}\n")));
            open = environment;
        }
        let heading =
            line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#'));
        latex += &match (item, heading) {
            _ if is_fence => continue,
            _ if open == Some("verbatim") => line.to_owned(),
            (Some(item), _) => format!("\\item{{}} {}", inline(item)),
            (_, Some(heading)) => format!("\\section*{{{}}}", inline(heading)),
            _ => inline(line),
        };
        latex.push('\n');
    }
    latex.extend(open.map(|name| format!("\\end{{{name}}}\n")));
    latex
}

pub(super) fn inline(mut text: &str) -> String {
    let mut latex = String::new();
    while let Some(letter) = text.chars().next() {
        let enclosed = |mark| text.strip_prefix(mark)?.split_once(mark);
        let after = &text[letter.len_utf8()..];
        let digits = after.find(|next: char| !next.is_ascii_digit()).unwrap_or(after.len());
        let (piece, rest) = if let Some((code, rest)) = enclosed("`") {
            (format!("\\texttt{{{}}}", String::from_iter(code.chars().map(escaped))), rest)
        } else if let Some((bold, rest)) = enclosed("**") {
            (format!("\\textbf{{{}}}", inline(bold)), rest)
        } else if let Some((maths, rest)) = enclosed("$$").or_else(|| enclosed("$")) {
            let spelled =
                |letter| symbol(letter).map_or(letter.to_string(), |name| format!("{name} "));
            (format!("${}$", String::from_iter(maths.chars().map(spelled))), rest)
        } else if letter == '^' && digits > 0 {
            (format!("$^{{{}}}$", &after[..digits]), &after[digits..])
        } else {
            (escaped(letter), after)
        };
        latex += &piece;
        text = rest;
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
            "## In\n50% of `a_i` is **odd**.\n- n ≤ 10^5\n- $x_i ≠ 1$\n\n```\n- a_b\n```";
        let latex = "\\section*{In}\n50\\% of \\texttt{a\\_i} is \\textbf{odd}.\n\\begin{itemize}\n\
            \\item{} n $\\le$ 10$^{5}$\n\\item{} $x_i \\ne  1$\n\\end{itemize}\n\n\
            \\begin{verbatim}\n- a_b\n\\end{verbatim}\n";
        assert_eq!(super::from_markdown(markdown), latex);
    }
}
