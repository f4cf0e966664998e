//! LaTeX and Unicode mathematics, written the way one types it: `1 ≤ a[i] ≤ 10^5`.

/// Deeper braces are left as they are, so that no text is copied more often than this.
const MOST_DEPTH: usize = 16;
/// How far the end of a file's name is looked for.
const MOST_NAME_BYTES: usize = 64;
const SUPERSCRIPTS: [&str; 2] = ["⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵏᵐ", "0123456789+-()nikm"];
const SUBSCRIPTS: [&str; 2] = ["₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙᵢⱼₖₘₚₜₓ", "0123456789+-()nijkmptx"];

/// What a pair of braces means.
#[derive(Clone, Copy, PartialEq)]
enum Braces {
    Visible,
    Invisible,
    Dropped,
    Superscript,
    Subscript,
    Numerator,
    Denominator,
    Root,
    Overline,
}

#[derive(Default)]
struct FormulaWalker<'a> {
    rest: &'a str,
    out: String,
    in_formula: bool,
    is_display: bool,
    /// Each with where its text starts in `out`.
    groups: Vec<(Braces, usize)>,
}

pub(super) fn plain(line: &str) -> String {
    let mut reader = FormulaWalker { rest: line, ..FormulaWalker::default() };
    while let Some(letter) = reader.next() {
        reader.take(letter);
    }
    reader.out
}

impl<'a> FormulaWalker<'a> {
    fn next(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len());
        let run;
        (run, self.rest) = self.rest.split_at(end);
        run
    }

    fn take(&mut self, letter: char) {
        match letter {
            '\\' => self.command(),
            '$' if self.in_formula || self.opens_formula() => {
                // `$$a$$` is one formula, and `$a$$b$` is two.
                if !self.in_formula || self.is_display {
                    self.is_display = !self.run(|letter| letter == '$').is_empty();
                }
                self.in_formula = !self.in_formula;
            }
            '{' if self.groups.len() < MOST_DEPTH => {
                let group = if self.in_formula { Braces::Invisible } else { Braces::Visible };
                self.out.extend((group == Braces::Visible).then_some('{'));
                self.groups.push((group, self.out.len()));
            }
            '}' if !self.groups.is_empty() => self.close(),
            '^' if self.in_formula || self.rest.starts_with('{') => {
                self.argument(Braces::Superscript);
            }
            '_' if self.in_formula || self.rest.starts_with('{') || self.is_typed_subscript() => {
                self.argument(Braces::Subscript);
            }
            '~' | '&' if self.in_formula => self.out.push(' '),
            '…' | '⋯' => self.out += "...",
            '·' | '⋅' | '∙' | '×' | '∗' => self.out.push('*'),
            '−' => self.out.push('-'),
            '⩽' | '≦' => self.out.push('≤'),
            '⩾' | '≧' => self.out.push('≥'),
            '∊' => self.out.push('∈'),
            _ if letter.is_ascii() => self.out.push(letter),
            _ if SUPERSCRIPTS[0].contains(letter) => {
                self.script(letter, SUPERSCRIPTS, Braces::Superscript);
            }
            _ if SUBSCRIPTS[0].contains(letter) => {
                self.script(letter, SUBSCRIPTS, Braces::Subscript)
            }
            _ => self.out.push(letter),
        }
    }

    /// A dollar that is alone, or in quotes, is the character itself.
    fn opens_formula(&self) -> bool {
        self.rest.is_empty() && self.out.is_empty()
            || self.rest.contains('$') && !self.rest.starts_with(['\'', '"', '”', '’', ','])
    }

    /// `a_i` and `x_12`, but not `nr_linii` or `a_b_2.in`.
    fn is_typed_subscript(&self) -> bool {
        let near = &self.rest[..self.rest.floor_char_boundary(MOST_NAME_BYTES)];
        let past_name =
            near.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        if past_name.starts_with(".in") || past_name.starts_with(".out") {
            return false;
        }
        let base = self.out.chars().rev().take(2).take_while(|letter| letter.is_alphanumeric());
        let mut after = self.rest.chars();
        let is_short = match (after.next(), after.next(), after.next()) {
            (_, Some('.'), Some('a'..='z')) => false,
            (Some(first), second, _) => {
                first.is_ascii_alphanumeric() && !second.is_some_and(char::is_alphabetic)
            }
            _ => false,
        };
        base.count() == 1 && is_short
    }

    fn script(&mut self, first: char, [small, usual]: [&str; 2], group: Braces) {
        let letters = [first].into_iter().chain(self.run(|letter| small.contains(letter)).chars());
        let lowered = |letter| small.chars().zip(usual.chars()).find(|pair| pair.0 == letter);
        let text: String = letters.filter_map(lowered).map(|pair| pair.1).collect();
        self.write(group, &text);
    }

    /// Reads a command's argument: braces, a number, or one letter.
    fn argument(&mut self, group: Braces) {
        self.rest = self.rest.trim_start();
        if self.groups.len() >= MOST_DEPTH || self.rest.starts_with(['\\', '$', '}']) {
            self.out.extend((group == Braces::Superscript).then_some('^'));
        } else if let Some(rest) = self.rest.strip_prefix('{') {
            self.rest = rest;
            self.groups.push((group, self.out.len()));
        } else {
            let mut text = self.run(|letter| letter.is_ascii_digit()).to_owned();
            if text.is_empty() {
                text.extend(self.next());
            }
            self.write(group, &text);
        }
    }

    fn close(&mut self) {
        let Some((group, start)) = self.groups.pop() else { return };
        let text = self.out.split_off(start);
        self.write(group, &text);
        if group == Braces::Numerator {
            self.argument(Braces::Denominator);
        }
    }

    fn write(&mut self, group: Braces, text: &str) {
        let tight = || text.replace(' ', "");
        let operand = |text: &str| {
            let is_bracketed = text.starts_with('(') && text.find(')') == Some(text.len() - 1);
            let is_simple = text.chars().all(char::is_alphanumeric) || is_bracketed;
            if is_simple { text.to_owned() } else { format!("({text})") }
        };
        // HTML often has the space after a word inside its subscript.
        let space = if text.ends_with(' ') && !self.in_formula { " " } else { "" };
        self.out += &match group {
            Braces::Visible => format!("{text}}}"),
            Braces::Invisible => text.to_owned(),
            Braces::Dropped => String::new(),
            Braces::Superscript | Braces::Subscript if text.trim().is_empty() => space.to_owned(),
            Braces::Superscript => format!("^{}{space}", operand(&tight())),
            Braces::Subscript if text.trim() == "ij" => format!("[i][j]{space}"),
            Braces::Subscript => match tight().strip_suffix(',') {
                Some(index) => format!("[{index}],{space}"),
                None => format!("[{}]{space}", tight().replace(',', "][")),
            },
            Braces::Numerator => operand(text.trim()),
            Braces::Denominator => format!("/{}", operand(text.trim())),
            Braces::Root => format!("sqrt({})", text.trim()),
            // Romanian textbooks write the range from 1 to n as "1,n" under a bar.
            Braces::Overline => tight().replace(',', ".."),
        };
    }

    fn command(&mut self) {
        let name = self.run(|letter| letter.is_ascii_alphabetic());
        match name {
            "" => match self.next() {
                Some('(' | '[') => self.in_formula = true,
                Some(')' | ']') if self.in_formula => self.in_formula = false,
                Some(' ' | ',' | ';' | ':' | '\\') if self.in_formula => self.out.push(' '),
                Some('!') => {}
                Some(mark) if "{}%$#&_*|-<>".contains(mark) => self.out.push(mark),
                other => self.out.extend(['\\'].into_iter().chain(other)),
            },
            "frac" | "dfrac" | "tfrac" => self.argument(Braces::Numerator),
            "sqrt" => self.argument(Braces::Root),
            "overline" => self.argument(Braces::Overline),
            "begin" | "end" | "color" | "textcolor" | "hspace" | "phantom" => {
                self.argument(Braces::Dropped);
            }
            _ => match symbol(name) {
                Some(symbol) => self.out += symbol,
                // Fonts and accents: `\text{…}`, `\mathbf{…}`, `\bar{…}`.
                None if self.rest.starts_with('{') => self.argument(Braces::Invisible),
                None if name.starts_with("math") => self.argument(Braces::Invisible),
                None if self.in_formula => self.out += name,
                None => self.out.extend(["\\", name]),
            },
        }
    }
}

fn symbol(command: &str) -> Option<&'static str> {
    Some(match command {
        "le" | "leq" | "leqslant" | "leqq" => " ≤ ",
        "ge" | "geq" | "geqslant" | "geqq" => " ≥ ",
        "ne" | "neq" => " ≠ ",
        "lt" => " < ",
        "gt" => " > ",
        "in" => " ∈ ",
        "notin" => " ∉ ",
        "cdot" | "times" | "ast" => " * ",
        "div" | "over" => " / ",
        "mod" | "bmod" => " mod ",
        "dots" | "ldots" | "cdots" | "dotsc" | "vdots" => "...",
        "to" | "rightarrow" | "Rightarrow" => " → ",
        "pm" => "±",
        "sum" => "∑",
        "cap" => " ∩ ",
        "infty" => "∞",
        "forall" => "∀",
        "lbrace" => "{",
        "rbrace" => "}",
        "lfloor" | "lbrack" => "[",
        "rfloor" | "rbrack" => "]",
        "vert" | "lvert" | "rvert" | "mid" => "|",
        "quad" | "qquad" | "space" | "thinspace" => " ",
        "left" | "right" | "big" | "Big" | "displaystyle" | "limits" | "bf" | "rm" => "",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::plain;

    #[test]
    fn formulas_become_plain() {
        for (written, read) in [
            (r"$1\le a_i \leq 10^{18}$", "1 ≤ a[i] ≤ 10^18"),
            (r"\( {a}_{i, j} \lt 2^{n - 1} \cdot 10 \ 000 \)", "a[i][j] < 2^(n-1) * 10 000"),
            (r"$c \in \{1, 2\}$, $\frac{n+1}{2}$, $\text{DA}$", "c ∈ {1, 2}, (n+1)/2, DA"),
            (r"$p_{a_i}, \ldots$ cu $i = \overline{1, n}$", "p[a[i]], ... cu i = 1..n"),
            ("aᵢ₊₁ ≤ 2·10⁵ și x_1 în {1, 2}", "a[i+1] ≤ 2*10^5 și x[1] în {1, 2}"),
            ("nr_linii din a_b.in, '$' sau '$'", "nr_linii din a_b.in, '$' sau '$'"),
            ("baza_b_2.in și baza_b_2.out", "baza_b_2.in și baza_b_2.out"),
            (r"$a_{ij}$$\%k$ și $$2^n$$ e_1", "a[i][j]%k și 2^n e[1]"),
            ("acolada { rămâne", "acolada { rămâne"),
        ] {
            assert_eq!(plain(written), read);
        }
    }
}
