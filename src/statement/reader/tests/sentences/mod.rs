//! Whole descriptions, from prose written for these tests. `|` ends a paragraph or a line.

mod blocks;
mod chance;
mod columns;
mod conjunctions;
mod contests;
mod counts;
mod derived;
mod endings;
mod enumerations;
mod everyday;
mod headings;
mod implied;
mod indices;
mod layouts;
mod misfires;
mod mismatches;
mod notation;
mod nouns;
mod operations;
mod pastes;
mod places;
mod presumable;
mod presumptions;
mod promises;
mod questions;
mod restrictions;
mod rewordings;
mod rows;
mod story;
mod strays;
mod subtasks;
mod tails;
mod whereabouts;
mod wordings;

use crate::format::Format;
use crate::statement::Prose;
use crate::statement::reader::{self, Description, Evidence, Repair};

fn describe(prose: &Prose, examples: &[&str]) -> Description {
    reader::describe(
        prose,
        Evidence { examples, tests: &[], reasons: &|reason| format!("{reason:?}") },
    )
}

fn prose(story: &str, input: &str, restrictions: &str) -> Prose {
    let split = |text: &str| text.split('|').map(str::to_owned).collect();
    Prose {
        story: split(story),
        input: split(input),
        output: vec![],
        restrictions: split(restrictions),
        is_pasted: true,
    }
}

fn described(input: &str, restrictions: &str, examples: &[&str]) -> Description {
    describe(&prose("", input, restrictions), examples)
}

fn told(story: &str, input: &str, example: &str) -> Description {
    describe(&prose(story, input, ""), &[example])
}

/// The format without its comments, and without what it presumes.
fn bare(description: &Description) -> String {
    let lines = description.source.as_deref().unwrap_or_default().lines();
    let code = lines.map(|line| line.split('#').next().unwrap().trim());
    code.take_while(|&line| line != "presume")
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("|")
}

const LIST: &str = "Se citește numărul n, apoi n numere.";

#[test]
fn nothing_is_guessed_in_silence() {
    let promise = "Se garantează că suma este un pătrat perfect";
    let description = described(LIST, &format!("1 ≤ n ≤ 105|{promise}|4 ≤ a[i]"), &["2\n3 8"]);
    assert_eq!(description.not_understood, [promise, "4 ≤ a[i]"]);
    assert_eq!(description.repairs, [Repair { written: "105".into(), read: "10^5".into() }]);
    assert_eq!(description.presumed, ["0 <= a[i]"]);
    assert!(
        !description.is_complete && description.source.unwrap().contains(&format!("#? {promise}"))
    );

    let guessed = described("Datele sunt ca în exemplu.", "", &["2\n1 2 3\n4 5 6"]);
    assert!(
        !guessed.is_complete && bare(&guessed).starts_with("x|repeat x {|y z t|}"),
        "{guessed:?}"
    );
}

#[test]
fn no_prose_makes_it_panic() {
    let words = "pe prima linie linia a n N m x[i] a1 ... ( ) [ { } , . ; ≤ < = ∈ 1 100 105 ^ - numere două cele următoarele \
                 linii dacă pentru cel mult cifre între și reprezentând perechi șirul | ș teste de \
                 se dau sunt este nu prim distincte suma lungimea muchie tatăl caractere sau ≠ + iar cu";
    let (words, mut random) = (words.split(' ').collect::<Vec<_>>(), crate::testing::seeded(8));
    for _ in 0..400 {
        let mut soup = || {
            (0..random.below(14))
                .map(|_| random.pick(&words).to_owned() + random.pick(&[" ", " ", ""]))
                .collect::<String>()
        };
        let description =
            describe(&prose(&soup(), &format!("{LIST} {}", soup()), &soup()), &["2\n3 8"]);
        assert!(description.source.is_none_or(|source| Format::parse(&source).is_ok()));
    }
}

#[track_caller]
fn assert_rules(description: &Description, rules: &str) {
    let bare = bare(description);
    assert_eq!(bare.split_once("where|").map_or("", |(_, rules)| rules), rules);
    assert!(description.is_complete, "{:?}", description.not_understood);
}

#[track_caller]
fn assert_doubts(description: &Description, words: &str) {
    let doubts = &description.not_understood;
    assert!(doubts.iter().any(|doubt| doubt.contains(words)), "{doubts:?}");
    assert!(!description.is_complete);
}

#[track_caller]
fn assert_sure_layout(input: &str, example: &str, layout: &str) {
    let description = described(input, "", &[example]);
    assert_eq!(bare(&description).split_once("|where").unwrap().0, layout);
    assert!(description.is_complete, "{:?}", description.not_understood);
}

#[track_caller]
fn assert_presumes(description: &Description, wanted: &[&str], unwanted: &[&str]) {
    let has = |line: &&str| description.presumed.iter().any(|own| own == line);
    assert!(wanted.iter().all(has) && !unwanted.iter().any(has), "{:?}", description.source);
}

const TWO: &str = "Se citesc numerele c și m.";
const ROADS: &str = "Pe prima linie sunt n și m. Urmează m linii cu câte trei numere x y z, reprezentând capetele și taxa unui drum.";
