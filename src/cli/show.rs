//! `ciur list` and `ciur show`.

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::language::{Language, tr};
use super::output::{BOLD, Output, harmless, indented, joined, paint, path_text, table};
use crate::problem::{FORMAT_FILE, Problem, ProblemError};
use crate::solvers::Solver;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = super::problem::help())]
    problem: String,

    #[arg(long, help = tr!(
        "Show how to solve it, from the slow idea to the fast one",
        "Arată cum se rezolvă, de la ideea lentă la cea rapidă"
    ))]
    editorial: bool,
}

pub(super) fn list(output: Output) -> Ending {
    let entries = Solver::ALL.map(|solver| {
        let (summary, source) = summary_and_source(solver);
        (solver.name(), summary, source)
    });
    let data = entries.each_ref().map(
        |(name, summary, source)| json!({ "name": name, "summary": summary, "source": source }),
    );
    output.result(&json!({ "problems": data }), || {
        let rows = entries.map(|(name, summary, source)| {
            [vec![name.to_owned(), summary], vec![String::new(), source.to_owned()]]
        });
        let next = tr!("Read one with: ciur show posta", "Citește una cu: ciur show posta");
        format!("{}\n\n{next}", table(rows.as_flattened()))
    })?;
    Ok(Finding::Fine)
}

fn summary_and_source(solver: Solver) -> (String, &'static str) {
    match solver {
        Solver::Personality => (
            tr!(
                "Find the strongest score, by its prime factors.",
                "Găsește cel mai puternic scor, după factorii lui primi."
            ),
            "Kilonova 2406",
        ),
        Solver::Posta => (
            tr!(
                "Find the postman's longest step that misses no parcel.",
                "Găsește cel mai mare pas cu care poștașul lasă toate pachetele."
            ),
            "OJI 2026, IX, Alexandru Ioniță",
        ),
        Solver::Codsecret => (
            tr!(
                "Delete triples of divisors and multiples from a card.",
                "Șterge de pe un cartonaș triplete de divizori și multipli."
            ),
            "pbinfo 1936, Moisil++ 2016, Cătălin Puricoi",
        ),
    }
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let problem = super::problem::open(&arguments.problem)?;
    let kind = if arguments.editorial { "editorial" } else { "statement" };
    let text = document(&problem, kind)?;
    if arguments.editorial && text.is_none() {
        let path = path_text(&problem.location(&document_name(kind, Language::current())));
        let message = tr!(
            "this problem has no editorial. Write one in {path}.",
            "problema nu are o descriere a soluției. Scrie una în {path}."
        );
        return Err(Failure::new("no-editorial", message));
    }
    let (manifest, format) = (&problem.manifest, problem.text(FORMAT_FILE)?);
    let examples = examples(&problem)?;
    let data = json!({
        "name": manifest.name,
        "input": manifest.input,
        "output": manifest.output,
        "seconds": manifest.seconds(),
        "memory_mb": manifest.memory_mb(),
        kind: text,
        "format": format,
        "examples": examples,
    });
    output.result(&data, || {
        let text = text.unwrap_or_else(|| {
            let format = format.map(|format| format!("\n\n```\n{}\n```", format.trim_end()));
            format!("# {}{}", manifest.name, format.unwrap_or_default())
        });
        let mut parts = vec![for_terminal(&text)];
        if !arguments.editorial {
            parts.push(limits(&problem));
            parts.extend((1..).zip(&examples).map(|(number, one)| shown(&problem, number, one)));
        }
        parts.join("\n\n")
    })?;
    Ok(Finding::Fine)
}

fn document_name(kind: &str, language: Language) -> String {
    format!("{kind}.{}.md", language.code())
}

/// The statement or the editorial: in the user's language, or else in the other.
fn document(problem: &Problem, kind: &str) -> Result<Option<String>, ProblemError> {
    let text = |language| problem.text(&document_name(kind, language)).transpose();
    [Language::current(), Language::Ro, Language::En].into_iter().find_map(text).transpose()
}

#[derive(serde::Serialize)]
struct Example {
    input: String,
    answer: Option<String>,
}

fn examples(problem: &Problem) -> Result<Vec<Example>, ProblemError> {
    let files = problem.examples()?.into_iter();
    let examples = files.map(|file| {
        let answer = file.answer.map_or(Ok(None), |answer| problem.text(&answer))?;
        Ok(Example { input: problem.text(&file.input)?.unwrap_or_default(), answer })
    });
    examples.collect()
}

/// Markdown with its headings in bold and its code indented.
fn for_terminal(markdown: &str) -> String {
    let (markdown, mut in_code) = (harmless(markdown), false);
    let lines = markdown.trim_end().lines().filter_map(|line| {
        if line.starts_with("```") {
            in_code = !in_code;
            return None;
        }
        Some(match line.trim_start_matches('#').strip_prefix(' ') {
            _ if in_code => indented(line, 4),
            Some(heading) if line.starts_with('#') => paint(BOLD, heading),
            _ => line.to_owned(),
        })
    });
    joined(lines, "\n")
}

fn limits(problem: &Problem) -> String {
    let (seconds, memory) = (problem.manifest.seconds(), problem.manifest.memory_mb());
    let line =
        tr!("Time: {seconds} s. Memory: {memory} MB.", "Timp: {seconds} s. Memorie: {memory} MB.");
    format!("{}\n\n{line}", paint(BOLD, tr!("Limits", "Limite")))
}

fn shown(problem: &Problem, number: u32, example: &Example) -> String {
    let file = |name: &Option<String>, console: &str, text: &str| {
        format!(
            "  {}\n{}",
            harmless(name.as_deref().unwrap_or(console)),
            indented(&harmless(text), 4)
        )
    };
    let input = file(&problem.manifest.input, &tr!("input", "intrare"), &example.input);
    let answer = (example.answer.as_ref())
        .map(|answer| file(&problem.manifest.output, &tr!("output", "ieșire"), answer));
    let heading = paint(BOLD, tr!("Example {number}", "Exemplul {number}"));
    format!("{heading}\n\n{}", joined([input].into_iter().chain(answer), "\n"))
}
