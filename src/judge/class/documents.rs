//! Takes programs out of what is not a source: a text, a Word file, or Moodle's online text.

use std::io::Cursor;

use html5gum::{Token, Tokenizer};

use super::upload::split;
use crate::run::Language;
use crate::text::archive::Archive;
use crate::text::decode;

const MOST_BYTES: u64 = 8 << 20;

/// Whether a file with this name is worth looking into.
pub(super) fn may_hold_code(name: &str) -> bool {
    let extension = split(name).1;
    // In `Pop I. Ana - suma`, what follows the dot is no extension.
    ["", "txt", "docx", "odt"].contains(&extension.as_str())
        || extension.contains(' ')
        || is_online_text(name)
}

fn is_online_text(name: &str) -> bool {
    name.contains("onlinetext") && split(name).1 == "html"
}

/// Each program in the file, with its language.
pub(super) fn programs(name: &str, bytes: &[u8]) -> Vec<(Language, String)> {
    let part = |part: &str| {
        let xml = Archive::new(Cursor::new(bytes)).ok()?.read(part, MOST_BYTES).ok()?;
        Some(as_typed(&without_markup(&decode::text(&xml)?)))
    };
    let text = match split(name).1.as_str() {
        "docx" => part("word/document.xml"),
        "odt" => part("content.xml"),
        _ if is_online_text(name) => {
            decode::text(bytes).map(|page| as_typed(&without_markup(&page)))
        }
        _ => decode::text(bytes).map(String::from),
    };
    in_text(&text.unwrap_or_default())
}

fn without_markup(markup: &str) -> String {
    let mut text = String::new();
    // Word lists a paragraph's tab stops with the tag that it uses for a tab.
    let mut is_in_settings = false;
    for token in Tokenizer::new(markup).flatten() {
        match token {
            Token::String(piece) if !is_in_settings => text += &String::from_utf8_lossy(&piece),
            Token::StartTag(tag) => match &tag.name[..] {
                b"w:ppr" | b"style" | b"title" | b"w:instrtext" => {
                    is_in_settings = !tag.self_closing
                }
                b"br" | b"w:br" | b"text:line-break" => text.push('\n'),
                b"w:tab" | b"text:tab" if !is_in_settings => text.push('\t'),
                b"text:s" => {
                    let count = tag
                        .attributes
                        .get(&b"text:c"[..])
                        .and_then(|it| str::from_utf8(it).ok()?.parse::<u8>().ok());
                    text += &" ".repeat(count.unwrap_or(1).into());
                }
                _ => {}
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"w:ppr" | b"style" | b"title" | b"w:instrtext" => is_in_settings = false,
                b"p" | b"div" | b"pre" | b"li" | b"w:p" | b"text:p" if !text.ends_with('\n') => {
                    text.push('\n')
                }
                _ => {}
            },
            _ => {}
        }
    }
    text
}

/// Undoes what a word processor does to quotes, dashes and spaces.
fn as_typed(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"")
        .replace(['‘', '’', '‚'], "'")
        .replace('–', "-")
        .replace('\u{a0}', " ")
}

fn in_text(text: &str) -> Vec<(Language, String)> {
    let lower = text.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    if has(&["#include", "# include"]) {
        c_programs(text).into_iter().map(|program| (Language::Cpp, program)).collect()
    } else if has(&["begin"]) && has(&["end."]) {
        vec![(Language::Pascal, text.to_owned())]
    } else if has(&["input(", "open(", "sys.stdin"]) && has(&["print(", ".write("]) {
        vec![(Language::Python, text.to_owned())]
    } else {
        Vec::new()
    }
}

/// Each runs from an `#include` to the last brace before the next program, which leaves out the
/// titles and remarks between them.
fn c_programs(text: &str) -> Vec<String> {
    let mut programs: Vec<String> = Vec::new();
    for line in text.lines() {
        let is_include = line.replace(' ', "").trim_start().starts_with("#include");
        if is_include && programs.last().is_none_or(|last| last.contains('}') && has_main(last)) {
            programs.push(String::new());
        }
        programs.iter_mut().next_back().into_iter().for_each(|last| last.extend([line, "\n"]));
    }
    let trimmed = |program: String| {
        format!("{}\n", &program[..program.rfind('}').map_or(program.len(), |at| at + 1)])
    };
    programs.into_iter().map(trimmed).collect()
}

pub(super) fn has_main(text: &str) -> bool {
    text.lines().any(|line| {
        let code = line.split("//").next().unwrap_or(line);
        code.match_indices("main").any(|(at, word)| {
            !code[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_')
                && code[at + word.len()..].trim_start().starts_with('(')
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_cut_from_the_prose_around_them() {
        let page = "<p>Problema 1</p><p>#include &lt;cstdio&gt;<br>int main() {&nbsp;puts(„a”); }</p><p>A doua:</p>\
                    <pre>#include &lt;a&gt;\n#include &lt;b&gt;\nint main()\n{}</pre><p>Mulțumesc</p>";
        let texts: Vec<_> =
            programs("onlinetext.html", page.as_bytes()).into_iter().map(|it| it.1).collect();
        assert_eq!(
            texts,
            [
                "#include <cstdio>\nint main() { puts(\"a\"); }\n",
                "#include <a>\n#include <b>\nint main()\n{}\n"
            ]
        );
    }

    #[test]
    fn the_language_is_told_from_the_words() {
        for (text, language) in [
            ("var n: longint;\nBEGIN readln(n) END.", Some(Language::Pascal)),
            ("n = int(input())\nprint(n)", Some(Language::Python)),
            ("Nu am terminat problema 2.", None),
        ] {
            assert_eq!(programs("a.txt", text.as_bytes()).pop().map(|it| it.0), language);
        }
    }
}
