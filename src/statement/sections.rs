//! The second stage: blocks are shared out among the statement's sections.

use super::examples::{label, starts_example, starts_with_input_label};
use super::headings::{self, Found, Topic};
use super::letters::{folded, has_any};
use super::markup::{Page, Stretch, plain};
use super::subtask_table::{self, SubtaskTable};

#[derive(Debug)]
pub(super) struct Section {
    pub(super) topic: Topic,
    pub(super) blocks: Vec<Stretch>,
    /// Which of the page's blocks it starts in.
    start: usize,
}

/// The sections of the innermost article that has the whole statement, or else of the page.
pub(super) fn of_page(page: &Page) -> Vec<Section> {
    let all = split(&page.blocks);
    let start = |topic| all.iter().find(|one| one.topic == topic).map(|one| one.start);
    let needed = [Topic::Input, Topic::Output, Topic::Restrictions, Topic::Example].map(start);
    let mut articles = page.articles.iter();
    match articles.find(|article| needed.iter().flatten().all(|start| article.contains(start))) {
        Some(article) => split(&page.blocks[article.clone()]),
        None => all,
    }
}

struct Sectioner {
    done: Vec<Section>,
    current: Section,
    has_input: bool,
    has_output: bool,
    place: usize,
}

fn split(blocks: &[Stretch]) -> Vec<Section> {
    let current = Section { topic: Topic::Story, blocks: Vec::new(), start: 0 };
    let mut splitter =
        Sectioner { done: Vec::new(), current, has_input: false, has_output: false, place: 0 };
    for (place, block) in blocks.iter().enumerate() {
        splitter.place = place;
        splitter.take(block, &blocks[place + 1..]);
    }
    splitter.done.push(splitter.current);
    splitter.done
}

impl Sectioner {
    fn open(&mut self, topic: Topic) {
        self.has_input |= topic == Topic::Input;
        self.has_output |= topic == Topic::Output;
        let next = Section { topic, blocks: Vec::new(), start: self.place };
        self.done.push(std::mem::replace(&mut self.current, next));
    }

    fn in_examples(&self) -> bool {
        matches!(self.current.topic, Topic::Example | Topic::Explanation)
    }

    fn take(&mut self, block: &Stretch, later: &[Stretch]) {
        // An example needs no heading.
        let is_first_words = self.current.blocks.is_empty() && !self.in_examples();
        if self.has_output
            && !is_first_words
            && self.current.topic != Topic::Example
            && starts_example(block)
        {
            self.open(Topic::Example);
        }
        let (Stretch::Heading(text) | Stretch::Line(text)) = block else {
            return self.current.blocks.push(block.clone());
        };
        // A pasted table's "Restricții" heads a column, not a section.
        if subtask_table::cells(block).is_some_and(|row| SubtaskTable::headed_by(&row).is_some()) {
            return self.current.blocks.push(block.clone());
        }
        let line = plain(text);
        let is_marked = matches!(block, Stretch::Heading(_));
        if let Some(topic) = self.short_heading(&line) {
            return self.open(topic);
        }
        let mut from = 0;
        let mut all = headings::find(&line);
        if is_marked && all.is_empty() {
            all.extend(headings::leading(&line));
        }
        for found in all {
            let is_alone = found.start == 0 && (is_marked || found.end == line.len());
            if let Some(topic) = self.topic(&found, is_alone, &line[found.end..], later) {
                self.keep(&line[from..found.start]);
                self.open(topic);
                from = found.end;
            }
        }
        if from > 0 {
            return self.keep(&line[from..]);
        }
        if is_marked && self.in_examples() && label(text).is_none() {
            self.open(Topic::Footer);
        }
        self.current.blocks.push(block.clone());
    }

    fn is_second_input(&self, later: &[Stretch]) -> bool {
        let is_of_output = |block: &Stretch| has_any(&folded(&block.plain()), &["iesire", "afis"]);
        self.current.topic == Topic::Input
            && !self.has_output
            && !self.current.blocks.is_empty()
            && later.iter().take(2).any(is_of_output)
    }

    fn keep(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.current.blocks.push(Stretch::Line(text.to_owned()));
        }
    }

    /// "Intrare" heads a section the first time, and labels an example after that.
    fn short_heading(&self, line: &str) -> Option<Topic> {
        let line = folded(line);
        let words: Vec<&str> = line.trim_end_matches(':').split(' ').collect();
        match words[..] {
            _ if self.in_examples() => None,
            ["restrictii" | "constrangeri" | "limite" | "limitari", ref rest @ ..]
                if self.has_output =>
            {
                matches!(rest, [] | ["si" | "&", _]).then_some(Topic::Restrictions)
            }
            _ if self.has_output => None,
            ["intrare" | "input"] | ["formatul", "intrarii"] | ["fisierul", "de", "intrare"]
                if !self.has_input =>
            {
                Some(Topic::Input)
            }
            ["iesire" | "output"] | ["formatul", "iesirii"] | ["fisierul", "de", "iesire"]
                if self.has_input =>
            {
                Some(Topic::Output)
            }
            _ => None,
        }
    }

    /// The section that `found` opens, unless it is a part of the current one: "Cerința 2:" in
    /// the output, or "Exemplu: 121" in the story.
    fn topic(&self, found: &Found, is_alone: bool, rest: &str, later: &[Stretch]) -> Option<Topic> {
        let opens = match found.topic {
            Topic::Story => is_alone && !self.has_input,
            Topic::Task => {
                !found.is_numbered && !self.in_examples() && (is_alone || !self.has_input)
            }
            // The heading was copied for the next section, and left unchanged.
            Topic::Input if is_alone && self.is_second_input(later) => return Some(Topic::Output),
            Topic::Input => !self.has_input,
            Topic::Output => !self.has_output,
            Topic::Restrictions => is_alone || self.has_input && !self.in_examples(),
            Topic::Notes if self.in_examples() => return Some(Topic::Explanation),
            Topic::Notes => return (is_alone && self.has_output).then_some(Topic::Restrictions),
            Topic::Subtasks => {
                let is_title = is_alone || rest.starts_with('(') && rest.ends_with(')');
                is_title && self.has_output
            }
            Topic::Example => {
                let is_blank =
                    |block: &&Stretch| matches!(block, Stretch::Line(text) if text.is_empty());
                let next = later.iter().take(4).find(|block| !is_blank(block));
                let is_labelled = starts_with_input_label(rest)
                    || rest.is_empty() && next.is_some_and(starts_example);
                is_labelled || self.in_examples() && found.start == 0 || is_alone && self.has_output
            }
            Topic::Explanation => {
                self.current.topic == Topic::Example || is_alone && self.in_examples()
            }
            Topic::Footer => self.has_output && found.start == 0 || self.in_examples(),
        };
        opens.then_some(found.topic)
    }
}

impl Section {
    /// One plain string for each paragraph, line, item or row.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut table = None;
        let is_of_rules = matches!(self.topic, Topic::Restrictions | Topic::Subtasks);
        for block in &self.blocks {
            let is_item = matches!(block, Stretch::Line(text) if bullet(text).is_some());
            if let Some(cells) = subtask_table::cells(block).filter(|_| !is_item) {
                let headed = SubtaskTable::headed_by(&cells)
                    .filter(|headed| table.is_none() && (is_of_rules || headed.is_unmistakable()));
                if headed.is_some() {
                    table = headed;
                    continue;
                } else if let Some(table) = &table {
                    lines.push(table.line(&cells));
                    continue;
                }
            }
            match block {
                Stretch::Row(_) => lines.push(block.plain()),
                Stretch::Heading(text) | Stretch::Line(text) | Stretch::Code(text) => {
                    table = table.filter(|_| text.trim().is_empty());
                    let items = text.split('\n').flat_map(|line| line.split(" • "));
                    lines.extend(items.map(|line| plain(bullet(line).unwrap_or(line))));
                }
            }
        }
        lines.retain(|line| line.chars().any(char::is_alphanumeric));
        if self.topic == Topic::Subtasks {
            let unmarked = lines.iter_mut().filter(|line| !line.starts_with(subtask_table::MARK));
            unmarked.for_each(|line| line.insert_str(0, subtask_table::MARK));
        }
        lines
    }
}

/// What follows the bullet or the "b)", if `line` has one.
pub(super) fn bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let spaced =
        |marks: &[char]| line.strip_prefix(marks).filter(|rest| rest.starts_with([' ', '\t']));
    line.strip_prefix(['•', '◦', '▪', '●', '·', '\u{f0b7}'])
        .or_else(|| spaced(&['*', '+', '-', '–', '—', '>']))
        .or_else(|| {
            line.strip_prefix(|letter: char| letter.is_ascii_lowercase())?.strip_prefix(") ")
        })
}

#[cfg(test)]
mod tests {
    use crate::statement::read;

    #[test]
    fn restrictions_are_found_under_any_heading() {
        for heading in ["Limite", "Restricții & precizări", "Ce se știe"] {
            let text = format!(
                "Cerința\nAdunați.\nFișierul de intrare\nSe citește n.\nFormatul ieșirii\nSuma.\n{heading}\n1 ≤ n ≤ 100’000\nb) $\\mathrm n$ este par\n"
            );
            let prose = read(&text).ok().unwrap().prose;
            assert_eq!(prose.input, ["Se citește n."]);
            assert_eq!(prose.restrictions, ["1 ≤ n ≤ 100'000", "n este par"], "{heading}");
        }
    }
}
