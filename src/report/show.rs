//! The built-in problems, and a problem's statement or editorial.

use pulldown_cmark::{Event, Parser, Tag};
use serde::Serialize;

use super::document::{Block, Document, cells, code, heading, line, paragraph, table};
use super::locale::{Locale, tr};
use crate::solvers::Solver;
use crate::tasks::show::{ShowReport, Writing};

#[derive(Serialize)]
pub(crate) struct Catalogue {
    problems: [Synopsis; 3],
}

#[derive(Serialize)]
struct Synopsis {
    name: &'static str,
    summary: String,
    source: &'static str,
}

impl Catalogue {
    pub(crate) fn new(locale: Locale) -> Self {
        let listed = |solver: Solver| {
            let (summary, source) = summary_and_source(locale, solver);
            Synopsis { name: solver.name(), summary, source }
        };
        Self { problems: Solver::ALL.map(listed) }
    }

    pub(crate) fn document(&self, locale: Locale) -> Document {
        let rows = self
            .problems
            .iter()
            .flat_map(|one| [cells([one.name, &one.summary]), cells(["", one.source])]);
        let next = tr!(locale, "Read one with: ciur show posta", "Citește una cu: ciur show posta");
        vec![table(None, rows), paragraph(next)]
    }
}

fn summary_and_source(locale: Locale, solver: Solver) -> (String, &'static str) {
    match solver {
        Solver::Personality => (
            tr!(
                locale,
                "Find the strongest score, by its prime factors.",
                "Găsește cel mai puternic scor, după factorii lui primi."
            ),
            "Kilonova 2406",
        ),
        Solver::Posta => (
            tr!(
                locale,
                "Find the postman's longest step that misses no parcel.",
                "Găsește cel mai mare pas cu care poștașul lasă toate pachetele."
            ),
            "OJI 2026, IX, Alexandru Ioniță",
        ),
        Solver::Codsecret => (
            tr!(
                locale,
                "Delete triples of divisors and multiples from a card.",
                "Șterge de pe un cartonaș triplete de divizori și multipli."
            ),
            "pbinfo 1936, Moisil++ 2016, Cătălin Puricoi",
        ),
    }
}

pub(crate) fn document(locale: Locale, report: &ShowReport) -> Document {
    let mut document = match &report.reading {
        Writing::Editorial(text) => return of_markdown(text),
        Writing::Statement(Some(text)) => of_markdown(text),
        Writing::Statement(None) => {
            [heading(&*report.name)].into_iter().chain(report.format.as_deref().map(code)).collect()
        }
    };
    let ShowReport { seconds, memory_mb, .. } = report;
    document.push(heading(tr!(locale, "Limits", "Limite")));
    document.push(line(tr!(
        locale,
        "Time: {seconds} s. Memory: {memory_mb} MB.",
        "Timp: {seconds} s. Memorie: {memory_mb} MB."
    )));
    let file = |name: &Option<String>, console: String, text: &str| {
        [Block::Inset(vec![line(name.clone().unwrap_or(console))]), code(text)]
    };
    for (number, example) in (1..).zip(&report.examples) {
        document.push(heading(tr!(locale, "Example {number}", "Exemplul {number}")));
        document.extend(file(&report.input, tr!(locale, "input", "intrare"), &example.input));
        if let Some(answer) = &example.answer {
            document.extend(file(&report.output, tr!(locale, "output", "ieșire"), answer));
        }
    }
    document
}

/// Headings and code get their own blocks. The rest reads well as it was written.
fn of_markdown(markdown: &str) -> Document {
    let mut document = Vec::new();
    let mut read = 0;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        // Anything that starts earlier is inside a block that is already there.
        if span.start < read {
            continue;
        }
        read = span.end;
        let source = markdown[span].trim_end();
        let words = || {
            let texts = Parser::new(source).filter_map(|event| match event {
                Event::Text(text) | Event::Code(text) => Some(text.into_string()),
                _ => None,
            });
            texts.collect::<String>()
        };
        document.push(match event {
            Event::Start(Tag::Heading { .. }) => heading(words()),
            Event::Start(Tag::CodeBlock(_)) if source.starts_with(['`', '~']) => code(words()),
            _ => paragraph(source),
        });
    }
    document
}
