//! Reads a Romanian statement, in stages: `markup` makes blocks of text, `sections` sorts them
//! under their `headings`, and `examples`, `facts`, `several` and the like each take what they know.
//! `reader` then turns the prose into an `input.format`, and `folder` puts it all in files.

mod examples;
mod facts;
mod folder;
mod frame;
mod function_only;
mod headings;
mod letters;
mod markup;
mod reader;
mod sections;
mod several;
mod site;
mod subtask_table;
mod tolerance;
mod wrapping;

use facts::{StatedFiles, StatedLimits};
pub(crate) use folder::{Coverage, Findings};
use headings::Topic;
use markup::Stretch;
pub(crate) use reader::Reason;
use sections::Section;

use crate::problem::Site;

/// Each is two files, and a line for the reader to check every reading against.
const MOST_EXAMPLES: usize = 100;

#[derive(Debug)]
pub(crate) struct Statement {
    title: Option<String>,
    site: Option<Site>,
    /// `None` for the console.
    files: Option<StatedFiles>,
    limits: StatedLimits,
    prose: Prose,
    examples: Vec<Example>,
    /// The examples' line breaks are known to be the author's.
    has_own_lines: bool,
    /// How many examples are announced, but have no input and answer that can be told apart.
    unread_examples: usize,
    /// The line which says that more than one answer is right.
    several_answers: Option<String>,
    tolerance: Option<f64>,
}

/// One string for each paragraph, line or item, with its mathematics made plain. A subtask's
/// line starts with `subtask: `, and a table's row reads `subtask: 40 puncte: n ≤ 100`.
#[derive(Debug, Default)]
pub(super) struct Prose {
    /// Everything before the input section, the task too.
    pub story: Vec<String>,
    pub input: Vec<String>,
    pub output: Vec<String>,
    pub restrictions: Vec<String>,
    /// Superscripts and the breaks between items may have been lost.
    pub is_pasted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Example {
    input: String,
    answer: String,
    explanation: Vec<String>,
}

/// Why a text gives no problem.
#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("none of the usual headings")]
    NoHeadings,
    #[error("asks for a function, not a program")]
    FunctionOnly,
    #[error("an interactive task")]
    Interactive,
}

pub(crate) fn read(text: &str) -> Result<Statement, Refusal> {
    let mut page = markup::read(text);
    let dropped = examples::drop_surplus(&mut page);
    let on_page: Vec<String> = page.blocks.iter().map(Stretch::plain).collect();
    let title_above = frame::take_off(&mut page);
    // A page copied from its very top comes straight from a browser, which keeps the lines.
    let has_own_lines = !page.is_pasted || title_above.is_some();
    let mut sections = sections::of_page(&page);
    if page.is_plain_text {
        wrapping::rejoin(&mut sections);
    }
    check_parts(&sections)?;
    let title = title_above
        .or_else(|| take_title(&mut sections[0], page.is_pasted))
        .or_else(|| page_title(&page.blocks));
    let lines = |topics: &[Topic]| -> Vec<String> {
        let chosen = sections.iter().filter(|section| topics.contains(&section.topic));
        chosen.flat_map(Section::lines).collect()
    };
    let is_subtask = |line: &String| line.starts_with(subtask_table::MARK);
    let mut prose = Prose {
        story: lines(&[Topic::Story, Topic::Task]),
        input: lines(&[Topic::Input]),
        output: lines(&[Topic::Output]),
        restrictions: lines(&[Topic::Restrictions, Topic::Subtasks]),
        is_pasted: page.is_pasted,
    };
    // Under a heading that is not known, the restrictions have gone on from the output.
    if prose.restrictions.is_empty()
        && let Some(first) = prose.output.iter().position(|line| starts_with_bound(line))
    {
        prose.restrictions = prose.output.split_off(first);
    }
    let (mut examples, unread_examples) = all_examples(&sections);
    // A table of subtasks belongs with the restrictions, wherever it stands.
    let explanations = examples.iter_mut().map(|example| &mut example.explanation);
    for lines in [&mut prose.story, &mut prose.output].into_iter().chain(explanations) {
        prose.restrictions.extend(lines.extract_if(.., |line| is_subtask(line)));
    }
    let several_answers = several::evidence(&prose, &lines(&[Topic::Task]), &examples).cloned();
    let rules: Vec<&String> = prose.output.iter().chain(&prose.restrictions).collect();
    let labels = lines(&[Topic::Example]);
    let uses_console = labels
        .first()
        .is_some_and(|label| examples::label(label).is_some() && facts::file_name(label).is_none());
    let elsewhere = if uses_console { &[][..] } else { &on_page };
    Ok(Statement {
        title,
        site: site::of(text),
        files: facts::files(&[&labels, &prose.input, &prose.output, elsewhere]),
        limits: facts::limits(&on_page),
        examples,
        has_own_lines,
        unread_examples: unread_examples + dropped,
        several_answers,
        tolerance: tolerance::stated(&rules),
        prose,
    })
}

/// As `1 ≤ n` and `n < 100` do.
fn starts_with_bound(line: &str) -> bool {
    line.split_once(['≤', '<']).is_some_and(|(before, _)| before.split_whitespace().count() == 1)
}

fn check_parts(sections: &[Section]) -> Result<(), Refusal> {
    let has = |topic| sections.iter().any(|section| section.topic == topic);
    let parts = [Topic::Task, Topic::Input, Topic::Output, Topic::Restrictions, Topic::Example];
    let count = parts.into_iter().filter(|&topic| has(topic)).count();
    let lines: Vec<String> = sections.iter().flat_map(Section::lines).collect();
    if count > 0 && function_only::is_interactive(&lines) {
        return Err(Refusal::Interactive);
    }
    // With an input described there is a program to judge, whatever functions it must have.
    if count > 0 && !has(Topic::Input) && function_only::is_asked(&lines) {
        return Err(Refusal::FunctionOnly);
    }
    let is_statement = count >= 2 && (has(Topic::Input) || has(Topic::Example));
    if is_statement { Ok(()) } else { Err(Refusal::NoHeadings) }
}

/// Takes the title out of the first section, with whatever a site put above it.
fn take_title(first: &mut Section, is_pasted: bool) -> Option<String> {
    let is_heading = |block: &Stretch| matches!(block, Stretch::Heading(_));
    let is_short = |block: &Stretch| matches!(block, Stretch::Row(_)) || block.plain().len() < 60;
    let mut above_story = first.blocks.iter().take_while(|block| is_short(block));
    let place = match above_story.position(is_heading) {
        Some(place) if !is_pasted => place,
        _ => first.blocks.iter().position(|block| !block.plain().is_empty())?,
    };
    let title = facts::title(&first.blocks[place].plain())?;
    first.blocks.drain(..=place);
    Some(title)
}

/// The last heading before the statement's own, on a page that keeps it outside the article.
fn page_title(blocks: &[Stretch]) -> Option<String> {
    let headings = blocks.iter().filter(|block| matches!(block, Stretch::Heading(_)));
    let above = headings.map(Stretch::plain).take_while(|line| headings::find(line).is_empty());
    above.filter_map(|line| facts::title(&line)).last()
}

/// The examples with their explanations, and how many could not be read.
fn all_examples(sections: &[Section]) -> (Vec<Example>, usize) {
    let mut all = Vec::<Example>::new();
    let mut unread = 0;
    for section in sections {
        if section.topic == Topic::Example {
            let found = examples::read(&section.blocks);
            unread += usize::from(found.is_empty() && examples::has_labels(&section.blocks));
            all.extend(found);
        } else if let (Topic::Explanation, Some(last)) = (section.topic, all.last_mut()) {
            last.explanation.extend(section.lines());
        }
    }
    (all, unread)
}

impl Statement {
    /// The problem's name, if the statement gives one.
    fn name(&self) -> Option<String> {
        let of_files = self.files.as_ref().map(|files| facts::stem(&files.input).to_owned());
        of_files.or_else(|| facts::name(self.title.as_ref()?))
    }
}
