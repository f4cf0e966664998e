//! A compiler's refusal: what it means in plain words, above the compiler's own.

mod table;

use super::document::{Block, Document, Tone, code, paragraph};
use super::locale::{Locale, tr};
use super::quoting::clipped;
use crate::run::CompileError;
use table::ROWS;

const SHOWN_LOG_LINES: usize = 4;

/// One of the errors that beginners meet most.
struct Row {
    /// The compiler's first error has one of these.
    says: &'static [&'static str],
    /// If there are any, its line of the source has one of these, blanks aside.
    source_has: &'static [&'static str],
    /// In English and in Romanian. `{name}` is the first name that the compiler quotes.
    words: [&'static str; 2],
    /// A program that has this error.
    #[cfg_attr(not(test), expect(dead_code))]
    example: &'static str,
}

/// The first error leads, since the later ones often follow from it.
pub(super) fn compile_error(error: &CompileError) -> Block {
    let lines =
        error.log.lines().skip_while(|line| !line.contains(error.first_error.trim())).skip(1);
    // The indented lines quote the source and point at the place.
    let quoted = lines.take_while(|line| line.starts_with(' ')).take(SHOWN_LOG_LINES);
    let quoted: String = quoted.map(|line| format!("\n{}", clipped(line, 160))).collect();
    code(Tone::Bad.of(clipped(&error.first_error, 400)) + quoted)
}

pub(super) fn does_not_compile(locale: Locale, file: &str, error: &CompileError) -> Document {
    let name = clipped(file, 100);
    let advice = tr!(
        locale,
        "{name} does not compile, so it gets 0 points. Mend this error first: later ones often follow from it.",
        "{name} nu se compilează, deci ia 0 puncte. Repară mai întâi această eroare: celelalte vin adesea din ea."
    );
    let plain = explained(locale, error).map(|(_, words)| paragraph(Tone::Strong.of(words)));
    [paragraph(advice)].into_iter().chain(plain).chain([compile_error(error)]).collect()
}

/// The line to look at, and what is wrong there.
pub(super) fn explained(locale: Locale, error: &CompileError) -> Option<(Option<u32>, String)> {
    let (line, words) = match (error.clues.stray, error.clues.huge_array) {
        (Some((line, sign)), _) => (Some(line), stray(locale, error, line, sign)),
        (_, Some(line)) if error.line.is_none() || error.first_error.contains("size") => (
            Some(line),
            tr!(
                locale,
                "This array needs far too much memory. Size it by the statement's limits: a million ints take 4 MB.",
                "Acest vector cere mult prea multă memorie. Alege-i mărimea după limitele din enunț: un milion de int ocupă 4 MB."
            ),
        ),
        _ => {
            let [english, romanian] = row_for(error)?.words;
            (
                error.line,
                tr!(locale, "{english}", "{romanian}")
                    .replace("{name}", &clipped(first_name(error), 40))
                    + &meant(locale, error),
            )
        }
    };
    let place = line.map(|line| tr!(locale, "Line {line}: ", "Linia {line}: "));
    Some((line, place.unwrap_or_default() + &words))
}

fn source_line(error: &CompileError, line: Option<u32>) -> &str {
    line.and_then(|line| error.clues.text.lines().nth(line.checked_sub(1)? as usize))
        .unwrap_or_default()
}

fn row_for(error: &CompileError) -> Option<&'static Row> {
    let said = error.first_error.replace(['‘', '’'], "'");
    let source: String = source_line(error, error.line).split_whitespace().collect();
    let fits = |row: &&Row| {
        row.says.iter().any(|it| said.contains(it))
            && (row.source_has.is_empty() || row.source_has.iter().any(|it| source.contains(it)))
    };
    ROWS.iter().find(fits).filter(|_| error.clues.is_c_family)
}

fn first_name(error: &CompileError) -> &str {
    let said = error.first_error.split_once("error: ").map_or("", |(_, said)| said);
    let quoted = said.split(['\'', '‘', '’', '`']).nth(1);
    quoted.unwrap_or_else(|| said.split(':').next().unwrap_or_default())
}

/// The compiler's own guess at a misspelt name, if the source has that name.
fn meant(locale: Locale, error: &CompileError) -> String {
    let guess = error
        .first_error
        .split_once("did you mean ")
        .and_then(|(_, rest)| rest.split(['\'', '‘', '’']).nth(1));
    let is_written = |name: &&str| {
        error
            .clues
            .text
            .split(|it: char| !it.is_alphanumeric() && it != '_')
            .any(|word| word == *name)
    };
    guess
        .filter(is_written)
        .map(|name| tr!(locale, " Did you mean {name}?", " Ai vrut să scrii {name}?"))
        .unwrap_or_default()
}

fn stray(locale: Locale, error: &CompileError, line: u32, sign: char) -> String {
    let number = format!("U+{:04X}", u32::from(sign));
    let is_unseen = sign.is_whitespace()
        || matches!(sign, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}');
    let marked =
        clipped(source_line(error, Some(line)).replace(sign, &format!("[{number}]")).trim(), 120);
    match is_unseen {
        true => tr!(
            locale,
            "It has a character that cannot be seen, probably from a web page. Delete the line and type it again. The character is here: {marked}",
            "Are un caracter care nu se vede, venit probabil de pe o pagină web. Șterge linia și scrie-o din nou. Caracterul este aici: {marked}"
        ),
        false => tr!(
            locale,
            "The sign {sign} ({number}) is from a web page or from Word, and only looks like a keyboard's. Type it again.",
            "Semnul {sign} ({number}) vine de pe o pagină web sau din Word și doar seamănă cu cel de pe tastatură. Scrie-l din nou."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Submission, parallel};
    use crate::problem::Problem;
    use crate::run::{BuildError, Cancel, Source};
    use crate::solvers::Solver;

    fn refusal(program: &str) -> CompileError {
        let mut problem = Problem::built_in(Solver::Posta);
        // With one standard there is one compilation.
        problem.manifest.flags.insert("cpp".into(), vec!["-std=gnu++14".into()]);
        match Submission::build(
            Source::named("a.cpp", program.into()).unwrap(),
            &problem,
            &Cancel::default(),
        ) {
            Err(BuildError::Rejected(error)) => error,
            _ => panic!("{program} compiles"),
        }
    }

    #[test]
    #[cfg_attr(windows, ignore = "Windows has conio.h, and compiling is slow under Wine")]
    fn each_row_is_the_one_that_explains_its_example() {
        let wrong = parallel::map(ROWS, 2, |row| {
            let error = refusal(row.example);
            let is_own = row_for(&error).is_some_and(|found| found.words == row.words);
            Ok::<_, ()>((!is_own).then(|| format!("{}\n{}\n", row.example, error.first_error)))
        });
        assert_eq!(wrong.unwrap().into_iter().flatten().collect::<String>(), "");
    }

    #[test]
    fn what_the_compiler_does_not_name_is_found_in_the_source() {
        for (program, line, said) in [
            ("// „ș”\nint main() { int s\u{200b} = 0;\nreturn s; }", 2, "s[U+200B] = 0"),
            ("int main() {\n\u{a0} return 0; }", 2, "[U+00A0] return"),
            ("int main() { const char *s = “a”; }", 1, "The sign “"),
            (
                "const int N = 1e5;\nint n, a[N][N], m;\nint main(int k, char **) { return a[k][k] + n++ + m++; }",
                2,
                "too much memory",
            ),
            ("int main() { int total = 0; return totl; }", 1, "totl"),
        ] {
            let (found, words) = explained(Locale::En, &refusal(program)).unwrap();
            assert!(found == Some(line) && words.contains(said), "{words}");
        }
    }
}
