//! The constraints of `input.format` as lines of text, and settling one that is only presumed.

use super::amending::Unwritten;
use super::{FORMAT_FILE, Problem};

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) text: String,
    /// Its comment: the statement's words, or why it is presumed.
    pub(crate) reason: String,
    pub(crate) is_presumed: bool,
    place: usize,
}

/// What is before and after its comment's mark, which is not one between quotation marks.
fn parts(line: &str) -> [&str; 2] {
    let is_mark = |&(at, _): &(usize, &str)| line[..at].matches('"').count().is_multiple_of(2);
    let at = line.match_indices('#').find(is_mark).map_or(line.len(), |(at, _)| at);
    [line[..at].trim(), line[at..].trim_start_matches('#').trim()]
}

impl Problem {
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let (mut rules, mut section) = (Vec::new(), None);
        for (place, line) in self.as_saved(FORMAT_FILE).unwrap_or_default().lines().enumerate() {
            match (parts(line), section) {
                ([heading @ ("where" | "presume"), _], _) => section = Some(heading == "presume"),
                ([text, reason], Some(is_presumed)) if !text.is_empty() => rules.push(Rule {
                    text: text.into(),
                    reason: reason.into(),
                    is_presumed,
                    place,
                }),
                _ => {}
            }
        }
        rules
    }

    /// Moves a presumed rule under `where`, or else turns it into a comment.
    pub(crate) fn settle(&self, rule: &str, is_confirmed: bool) -> Result<(), Unwritten> {
        let found = self.rules().into_iter().find(|it| it.is_presumed && it.text == rule);
        let Some((found, source)) = found.zip(self.as_saved(FORMAT_FILE)) else { return Ok(()) };
        let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
        if is_confirmed {
            lines.remove(found.place);
            let heading =
                |lines: &[String], word| lines.iter().position(|line| parts(line)[0] == word);
            let place = heading(&lines, "where").unwrap_or_else(|| {
                let place = heading(&lines, "presume").unwrap_or(0);
                lines.insert(place, "where".to_owned());
                place
            });
            lines.insert(place + 1, found.text);
        } else {
            lines[found.place].insert_str(0, "# ");
        }
        let end = if source.contains("\r\n") { "\r\n" } else { "\n" };
        self.write(FORMAT_FILE, &(lines.join(end) + end))
    }
}
