//! The grades as one HTML page that needs no other file. Pupils' text enters only by [`escaped`].

use sha2::{Digest, Sha256};

use super::book::{Book, HardTest, Row};
use crate::cli::judge::card;
use crate::cli::language::{Language, tr};
use crate::cli::output::{clipped, harmless, joined};
use crate::cli::report::{self, hints, verdicts};
use crate::judge::diagnose::Diagnosis;
use crate::judge::reduce::Reduction;
use crate::run::Ending;

const STYLE: &str = include_str!("page.css");

pub(super) fn html(book: &Book) -> String {
    let title = tr!("Grades for {}", "Punctaje la {}", escaped(&book.problem.manifest.name));
    let origin = card::class_origin(book.suite.origin);
    // A browser drops carriage returns before it checks the hash.
    let style = STYLE.replace('\r', "");
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         style-src 'sha256-{}'; base-uri 'none'; form-action 'none'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>{style}</style>\n</head>\n<body>\n<h1>{title}</h1>\n\
         <p>{} {origin}</p>\n{}{}{}<footer>ciur {}</footer>\n</body>\n</html>\n",
        Language::current().code(),
        base64(&Sha256::digest(&style)),
        book.summary(),
        scores(book),
        hard_tests(book),
        failures(book),
        env!("CARGO_PKG_VERSION"),
    )
}

fn escaped(text: &str) -> String {
    harmless(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*chunk.get(at).unwrap_or(&0)));
        text.extend((0..=chunk.len()).map(|at| char::from(DIGITS[bits >> (18 - 6 * at) & 63])));
        text += &"=".repeat(3 - chunk.len());
    }
    text
}

fn table(id: &str, heading: &str, rows: impl Iterator<Item = String>) -> String {
    let rows = joined(rows.map(|cells| format!("<tr>{cells}</tr>\n")), "");
    format!(
        "<table id=\"{id}\">\n<thead><tr>{heading}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>\n"
    )
}

fn scores(book: &Book) -> String {
    let columns = book.columns();
    let headings = columns.iter().map(|(name, most)| {
        format!("<th class=\"figure\">{name}<small>{}</small></th>", tr!("of {most}", "din {most}"))
    });
    let (pupil, result) = (tr!("Pupil", "Elev"), tr!("Result", "Rezultat"));
    let heading = format!("<th>{pupil}</th>{}<th>{result}</th>", joined(headings, ""));
    let line = |(place, row): (usize, &Row)| {
        let cells = book.figures(row).into_iter().zip(&columns).map(|(figure, &(_, most))| {
            let Some(figure) = figure else { return "<td class=\"figure\">–</td>".to_owned() };
            let share = match figure {
                _ if figure >= most => "full",
                0.0 => "zero",
                _ => "part",
            };
            format!("<td class=\"figure {share}\">{figure}</td>")
        });
        let mut result = row.result();
        if !row.passes() {
            result = format!("<a href=\"#pupil-{place}\">{result}</a>");
        }
        format!("<th>{}</th>{}<td>{result}</td>", escaped(&row.pupil), joined(cells, ""))
    };
    table("scores", &heading, book.rows.iter().enumerate().map(line))
}

fn hard_tests(book: &Book) -> String {
    let (tests, ran) = (book.hard_tests(), book.judged().count());
    if tests.is_empty() {
        return String::new();
    }
    let heading = tr!(
        "<th>Test</th><th>Programs that fail it</th><th>Most often</th>",
        "<th>Test</th><th>Programe care îl pică</th><th>Cel mai des</th>"
    );
    let line = |HardTest { name, subtasks, failed, commonest }: HardTest| {
        let mut name = escaped(name);
        if !subtasks.is_empty() {
            name += &format!(" <small>subtask {}</small>", joined(subtasks, ", "));
        }
        format!(
            "<th>{name}</th><td><progress value=\"{failed}\" max=\"{ran}\"></progress> {}</td><td>{}</td>",
            tr!("{failed} of {ran}", "{failed} din {ran}"),
            verdicts::name(commonest)
        )
    };
    let title = tr!("The tests that most pupils fail", "Testele picate de cei mai mulți elevi");
    format!("<h2>{title}</h2>\n{}", table("hard-tests", &heading, tests.into_iter().map(line)))
}

fn failures(book: &Book) -> String {
    let section = |(place, row): (usize, &Row)| {
        let body = match &row.judged {
            Ok(judged) => failure(book, judged.diagnosis.as_ref()?),
            Err(excuse) => format!("<pre>{}</pre>\n", escaped(&excuse.message)),
        };
        let about = joined(row.path.iter().chain([&row.result()]), " · ");
        Some(format!(
            "<section id=\"pupil-{place}\">\n<h3>{} <small>{}</small></h3>\n{body}</section>\n",
            escaped(&row.pupil),
            escaped(&about)
        ))
    };
    let sections = joined(book.rows.iter().enumerate().filter_map(section), "");
    if sections.is_empty() {
        return sections;
    }
    format!("<h2>{}</h2>\n{sections}", tr!("Where each one goes wrong", "Unde greșește fiecare"))
}

fn failure(book: &Book, found: &Diagnosis) -> String {
    let (failing, outcome) = (&found.failing, &found.failing.outcome);
    let input = match found.reduction {
        Reduction::Smallest => {
            tr!("The smallest failing input", "Cele mai mici date pe care greșește")
        }
        Reduction::Shrunk => tr!("Failing input, made smaller", "Date de intrare, micșorate"),
        Reduction::Unchanged => tr!("Failing input", "Date de intrare"),
        Reduction::NotRepeated => {
            tr!("Input that failed only once", "Date pe care a greșit doar o dată")
        }
    };
    let texts = [
        figure(&input, &failing.input),
        figure(&tr!("Expected", "Răspuns corect"), failing.answer.as_deref().unwrap_or_default()),
        figure(&tr!("Got", "A afișat"), outcome.output.as_deref().unwrap_or_default()),
    ];
    let mut remarks = Vec::new();
    if outcome.execution.ending != Ending::Exited(0) {
        remarks.push(tr!("It {}.", "Programul {}.", verdicts::ending(outcome.execution.ending)));
    }
    if let Some(difference) = outcome.difference.as_ref().filter(|at| (at.line, at.token) > (1, 1))
    {
        remarks.push(tr!(
            "The first difference is on line {}, at value {}.",
            "Prima diferență este pe linia {}, la valoarea {}.",
            difference.line,
            difference.token
        ));
    }
    if !outcome.checker_said.is_empty() {
        let said = clipped(outcome.checker_said.trim(), 300);
        remarks.push(tr!("The checker says: {said}", "Checkerul spune: {said}"));
    }
    let remarks = remarks.iter().map(|remark| format!("<p>{}</p>\n", escaped(remark)));
    let causes = found.hints.iter().map(|hint| {
        let heading = tr!("Likely cause:", "Cauza probabilă:");
        let message = escaped(&hints::message(book.problem, hint));
        format!("<p class=\"hint\"><b>{heading}</b> {message}</p>\n")
    });
    format!(
        "<div class=\"texts\">\n{}</div>\n{}",
        texts.concat(),
        joined(remarks.chain(causes), "")
    )
}

fn figure(caption: &str, bytes: &[u8]) -> String {
    let block = report::block(bytes);
    let text = joined(block.lines().map(|line| line.strip_prefix("    ").unwrap_or(line)), "\n");
    // A browser drops the first line end in a <pre>, which must not be the program's own.
    format!("<figure><figcaption>{caption}</figcaption><pre>\n{}</pre></figure>\n", escaped(&text))
}
