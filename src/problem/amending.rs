//! Changes a problem's folder to keep a question or a reply. Each file changes whole or not at all.
//!
//! A line that a reply adds to `input.format`, or sets aside, carries the question's id, so that
//! taking the reply back gives the file as it was.

use std::io::{self, Write};
use std::path::PathBuf;

use super::keys::{self, KeyPart};
use super::{FORMAT_FILE, MANIFEST_FILE, Problem, Question};
use crate::text::{decode, files};

/// What a reply does to the format.
#[derive(Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Amendment {
    pub(crate) rule: Option<String>,
    pub(crate) is_presumed: bool,
    /// The numbers of the lines that the rule overrules.
    #[serde(skip)]
    pub(crate) overruled: Vec<u64>,
}

/// A file that could not be written.
pub(crate) type Unwritten = (PathBuf, io::Error);

impl Problem {
    /// Does nothing if it has been asked before.
    pub(crate) fn keep_question(&self, question: &Question) -> Result<(), Unwritten> {
        let path = self.location(&question.path());
        match files::create_file(&path, |file| file.write_all(spelt(question).as_bytes())) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err((path, error)),
            _ => Ok(()),
        }
    }

    /// The source of the format without what the reply to `id` did to it.
    pub(crate) fn format_before(&self, id: &str) -> Option<String> {
        Some(unamended(&self.as_saved(FORMAT_FILE)?, id))
    }

    /// Keeps `question` as it is now. `amendment` is to the source that [`Self::format_before`] gives.
    pub(crate) fn keep_reply(
        &self,
        question: &Question,
        amendment: &Amendment,
    ) -> Result<(), Unwritten> {
        let old = self.as_saved(FORMAT_FILE);
        let new = self.format_before(&question.id).map(|it| amended(&it, &question.id, amendment));
        let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) else {
            return self.write(&question.path(), &spelt(question));
        };
        let version = self.manifest.versioned(Some(&new)).version;
        if let Some(mut manifest) =
            self.as_saved(MANIFEST_FILE).filter(|_| version > self.manifest.version)
        {
            let span = keys::span_of(&manifest, &[KeyPart::Name("version")]);
            manifest.replace_range(span, &version.to_string());
            self.write(MANIFEST_FILE, &manifest)?;
        }
        self.write(FORMAT_FILE, &new)?;
        self.write(&question.path(), &spelt(question))
            .inspect_err(|_| _ = self.write(FORMAT_FILE, &old))
    }

    /// Whether it was a reply that added `rule` to the format.
    pub(crate) fn is_learnt(&self, rule: &str) -> bool {
        let source = self.as_saved(FORMAT_FILE).unwrap_or_default();
        source
            .lines()
            .filter_map(|line| line.split_once(&added_mark("")))
            .any(|(added, _)| added.trim() == rule)
    }

    /// With its own line ends.
    pub(super) fn as_saved(&self, path: &str) -> Option<String> {
        Some(decode::text(&self.read(path).ok()?)?.into_owned())
    }

    pub(super) fn write(&self, path: &str, text: &str) -> Result<(), Unwritten> {
        let path = self.location(path);
        files::replace(&path, |file| file.write_all(text.as_bytes())).map_err(|error| (path, error))
    }
}

fn spelt(question: &Question) -> String {
    toml::to_string_pretty(question).expect("a question is plain data")
}

fn added_mark(id: &str) -> String {
    format!("# ciur answer {id}")
}

fn overruled_mark(id: &str) -> String {
    format!("# before ciur answer {id}: ")
}

fn unamended(source: &str, id: &str) -> String {
    let (added, overruled) = (added_mark(id), overruled_mark(id));
    let kept = source.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(&added));
    kept.map(|line| line.strip_prefix(&overruled).unwrap_or(line)).collect()
}

fn amended(source: &str, id: &str, amendment: &Amendment) -> String {
    let Some(rule) = &amendment.rule else { return source.to_owned() };
    let end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    for (number, line) in (1..).zip(&mut lines) {
        if amendment.overruled.contains(&number) {
            line.insert_str(0, &overruled_mark(id));
        }
    }
    let find = |lines: &[String], word| {
        lines.iter().position(|line| line.split('#').next().map(str::trim) == Some(word))
    };
    let heading = if amendment.is_presumed { "presume" } else { "where" };
    let place = find(&lines, heading).unwrap_or_else(|| {
        let place = find(&lines, "presume").unwrap_or(lines.len());
        lines.insert(place, heading.to_owned());
        place
    });
    lines.insert(place + 1, format!("{rule:32} {}", added_mark(id)));
    lines.join(end) + end
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amendment_keeps_every_line_and_can_be_taken_back() {
        let source = "n # mine\r\nwhere\r\n1 <= n\r\npresume # likely\r\nn <= 1000\r\n";
        let bound =
            Amendment { rule: Some("n <= 5000".into()), is_presumed: false, overruled: vec![5] };
        let new = amended(source, "ab12", &bound);
        let words: Vec<_> =
            new.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let expected = "n # mine|where|n <= 5000 # ciur answer ab12|1 <= n|presume # likely|# before ciur answer ab12: n <= 1000";
        assert_eq!(words.join("|"), expected);
        assert_eq!(unamended(&new, "ab12"), source);
        assert_eq!(unamended(&new, "cd34"), new);
    }

    #[test]
    fn a_missing_section_is_added_in_its_place() {
        let rule =
            |is_presumed| Amendment { rule: Some("n < 9".into()), is_presumed, overruled: vec![] };
        assert!(amended("n\npresume\n1 <= n", "a", &rule(false)).starts_with("n\nwhere\nn < 9 "));
        assert!(
            amended("n\nwhere\n1 <= n", "a", &rule(true))
                .starts_with("n\nwhere\n1 <= n\npresume\nn < 9 ")
        );
    }
}
