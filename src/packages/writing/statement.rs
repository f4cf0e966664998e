//! A problem's statements, taken apart and worded for a target's files.

use super::{Caveat, Export, Shipment};
use crate::problem::ProblemError;

/// The few words that an export adds to a statement.
pub(crate) struct Wording {
    pub(crate) code: &'static str,
    example: &'static str,
    /// For the input and the output: the words that may lead up to a file's name, and what stands
    /// for them and the name together. A longer lead comes first, and the last is empty.
    console: [&'static [(&'static str, &'static str)]; 2],
}

#[rustfmt::skip]
const WORDINGS: [Wording; 2] = [
    Wording {
        code: "ro",
        example: "Exemplul",
        console: [
            &[
                ("fișierului de intrare ", "intrării standard"), ("fișierului ", "intrării standard"),
                ("fișierul de intrare ", "intrarea standard"), ("fișierul ", "intrarea standard"),
                ("", "intrarea standard"),
            ],
            &[
                ("fișierului de ieșire ", "ieșirii standard"), ("fișierului ", "ieșirii standard"),
                ("fișierul de ieșire ", "ieșirea standard"), ("fișierul ", "ieșirea standard"),
                ("", "ieșirea standard"),
            ],
        ],
    },
    Wording {
        code: "en",
        example: "Example",
        console: [
            &[("input file ", "standard input"), ("file ", "standard input"), ("", "standard input")],
            &[("output file ", "standard output"), ("file ", "standard output"), ("", "standard output")],
        ],
    },
];

pub(crate) struct Translation {
    pub(crate) wording: &'static Wording,
    pub(crate) title: String,
    /// Markdown, without the title.
    pub(crate) body: String,
}

impl Translation {
    /// In each language that the problem has, Romanian first.
    pub(crate) fn all(export: &Export, shipment: &mut Shipment) -> Result<Vec<Self>, ProblemError> {
        let mut all = Vec::new();
        for wording in &WORDINGS {
            let name = format!("statement.{}.md", wording.code);
            let Some(text) = export.problem.text(&name)? else { continue };
            shipment.mark_taken(&name);
            let titled =
                text.trim_start().strip_prefix("# ").and_then(|rest| rest.split_once('\n'));
            let (title, body) = titled.unwrap_or((&export.manifest.name, &text));
            shipment.note_if(body.contains("![") || body.contains("~["), Caveat::ImagesLeftOut);
            all.push(Self {
                wording,
                title: title.trim().to_owned(),
                body: body.trim().to_owned(),
            });
        }
        Ok(all)
    }

    /// The statements that are PDFs: each one's language and file.
    pub(crate) fn pdfs(export: &Export) -> Result<Vec<(&'static str, String)>, ProblemError> {
        let files = export.problem.loose_files()?;
        let named = WORDINGS.iter().map(|it| (it.code, format!("statement.{}.pdf", it.code)));
        Ok(named.filter(|(_, name)| files.contains(name)).collect())
    }

    /// Makes it speak of `files`, the input and the output, in place of the problem's own.
    pub(crate) fn rename_files(&mut self, export: &Export, files: [Option<&str>; 2]) {
        let old = [&export.manifest.input, &export.manifest.output];
        for ((old, new), console) in old.into_iter().zip(files).zip(self.wording.console) {
            let Some(old) = old else { continue };
            if let Some(new) = new {
                self.body = with_word_replaced(&self.body, old, new);
                continue;
            }
            for mark in ["`", "**", "*"] {
                self.body = self.body.replace(&format!("{mark}{old}{mark}"), old);
            }
            for (lead, new) in console {
                self.body = with_word_replaced(&self.body, &format!("{lead}{old}"), new);
                if !lead.is_empty() {
                    let phrase = format!("{}{old}", capitalised(lead));
                    self.body = with_word_replaced(&self.body, &phrase, &capitalised(new));
                }
            }
        }
    }

    /// The body and then the examples, under headings that start with `mark`.
    pub(crate) fn with_examples(
        &self,
        export: &Export,
        mark: &str,
        [input, output]: [Option<&str>; 2],
    ) -> Result<String, ProblemError> {
        let mut text = format!("{}\n", self.body);
        let examples = export.suite.tests.iter().filter(|test| test.is_example);
        for (number, test) in (1..).zip(examples) {
            text += &format!("\n{mark} {} {number}\n", self.wording.example);
            for (file, data) in [
                (input.unwrap_or("stdin"), &test.input),
                (output.unwrap_or("stdout"), &test.answer),
            ] {
                let lines = String::from_utf8_lossy(&data.bytes(export.problem)?).replace('\r', "");
                text += &format!("\n`{file}`\n```\n{}\n```\n", lines.trim_end());
            }
        }
        Ok(text)
    }
}

/// The first statement's title, or else the problem's name.
pub(crate) fn title<'a>(export: &Export<'a>, statements: &'a [Translation]) -> &'a str {
    statements.first().map_or(&export.manifest.name, |first| &first.title)
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn with_word_replaced(text: &str, old: &str, new: &str) -> String {
    let mut replaced = String::new();
    let mut done = 0;
    for (start, _) in text.match_indices(old) {
        let (before, after) = (&text[..start], &text[start + old.len()..]);
        if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric) {
            replaced.extend([&text[done..start], new]);
            done = start + old.len();
        }
    }
    replaced + &text[done..]
}
