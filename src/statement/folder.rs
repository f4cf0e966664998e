//! The last stage: the files of a problem folder, and what there is to say about them.

use serde::Serialize;

use super::reader::{self, Evidence, Reason, Repair};
use super::{Example, MOST_EXAMPLES, Statement};
use crate::format::Format;
use crate::problem::Draft;
use crate::problem::{Compare, FIRST_VERSION, FORMAT_FILE, Manifest};

/// Many times what a real statement has. The reader weighs readings against each other, so it is
/// not given more.
const MOST_PROSE_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Coverage {
    Complete,
    Partial,
    None,
}

/// What the user must be told about an imported statement.
#[derive(Debug, Serialize)]
pub(crate) struct Findings {
    pub(crate) format: Coverage,
    pub(crate) not_understood: Vec<String>,
    /// The format's lines that the statement leaves open.
    pub(crate) presumed: Vec<String>,
    /// The lines to add to the format.
    pub(crate) missing_bounds: Vec<String>,
    pub(crate) repairs: Vec<Repair>,
    pub(crate) examples: usize,
    pub(crate) unread_examples: usize,
    /// The numbers of the examples that got their line breaks back.
    pub(crate) relaid_examples: Vec<usize>,
    pub(crate) several_answers: Option<String>,
}

impl Statement {
    /// `spare_name` is for a statement that gives none, and `tests` are official inputs.
    pub(crate) fn into_draft(
        mut self,
        spare_name: &str,
        tests: &[&str],
        reasons: &dyn Fn(Reason) -> String,
    ) -> (Draft, Findings) {
        self.unread_examples += self.examples.len().saturating_sub(MOST_EXAMPLES);
        self.examples.truncate(MOST_EXAMPLES);
        let mut draft = Draft::new(self.manifest(spare_name));
        draft.add("statement.ro.md", self.markdown(&draft.manifest.name));

        let prose = &self.prose;
        let sections = [&prose.story, &prose.input, &prose.output, &prose.restrictions];
        let bytes: usize = sections.into_iter().flatten().map(String::len).sum();
        let inputs: Vec<&str> = self.examples.iter().map(|example| &example.input[..]).collect();
        let description = (bytes <= MOST_PROSE_BYTES)
            .then(|| reader::describe(prose, Evidence { examples: &inputs, tests, reasons }));
        let mut findings = Findings {
            format: Coverage::None,
            not_understood: Vec::new(),
            presumed: Vec::new(),
            missing_bounds: Vec::new(),
            repairs: Vec::new(),
            examples: self.examples.len(),
            unread_examples: self.unread_examples,
            relaid_examples: Vec::new(),
            several_answers: self.several_answers.clone(),
        };
        let mut format = None;
        if let Some(description) = description {
            findings.repairs = description.repairs;
            findings.not_understood = description.not_understood;
            findings.presumed = description.presumed;
            findings.missing_bounds = description.missing_bounds;
            draft.manifest.subtasks = description.subtasks;
            draft.manifest.free_points = description.free_points;
            if let Some(source) = description.source {
                findings.format =
                    if description.is_complete { Coverage::Complete } else { Coverage::Partial };
                format = Format::parse(&source).ok().filter(|_| self.may_have_lost_lines());
                draft.add(FORMAT_FILE, source);
            }
        }
        for (number, Example { input, answer, .. }) in (1..).zip(self.examples) {
            let relaid = format.as_ref().and_then(|format| relaid(format, &input));
            findings.relaid_examples.extend(relaid.is_some().then_some(number));
            draft.add(format!("examples/{number}.in"), relaid.unwrap_or(input));
            draft.add(format!("examples/{number}.ok"), answer);
        }
        (draft, findings)
    }

    /// One line break left in any example shows that pasting kept them.
    fn may_have_lost_lines(&self) -> bool {
        let mut texts = self.examples.iter().flat_map(|example| [&example.input, &example.answer]);
        !self.has_own_lines && texts.all(|text| text.lines().count() <= 1)
    }

    fn manifest(&self, spare_name: &str) -> Manifest {
        // Nothing tells where an answer's lines ended, so they must not count.
        let has_long_answer = self.examples.iter().any(|example| example.answer.contains(' '));
        Manifest {
            version: FIRST_VERSION,
            site: self.site,
            several_answers: self.several_answers.is_some(),
            name: self.name().unwrap_or_else(|| spare_name.to_owned()),
            input: self.files.as_ref().map(|files| files.input.clone()),
            output: self.files.as_ref().map(|files| files.output.clone()),
            seconds: self.limits.seconds,
            memory_mb: self.limits.memory_mb,
            stack_mb: self.limits.stack_mb,
            compare: (has_long_answer && self.may_have_lost_lines()).then_some(Compare::Tokens),
            tolerance: self.tolerance,
            ..Manifest::default()
        }
    }

    /// The statement without its examples, which `ciur show` adds.
    fn markdown(&self, name: &str) -> String {
        let mut text = format!("# {}\n", self.title.as_deref().unwrap_or(name));
        let mut add = |heading: &str, lines: &[String], lead: &str| {
            if !lines.is_empty() {
                text += heading;
                text.extend(lines.iter().flat_map(|line| [lead, line, "\n"]));
            }
        };
        add("", &self.prose.story, "\n");
        add("\n## Date de intrare\n", &self.prose.input, "\n");
        add("\n## Date de ieșire\n", &self.prose.output, "\n");
        add("\n## Restricții și precizări\n\n", &self.prose.restrictions, "- ");
        for (number, example) in (1..).zip(&self.examples) {
            add(&format!("\n## Explicația exemplului {number}\n"), &example.explanation, "\n");
        }
        text
    }
}

/// `input` in the format's lines, if that changes nothing but where they end.
fn relaid(format: &Format, input: &str) -> Option<String> {
    let written = format.write(&format.accept(input)?);
    let is_same = written.split_whitespace().eq(input.split_whitespace());
    (is_same && written.trim_end().contains('\n')).then_some(written)
}
