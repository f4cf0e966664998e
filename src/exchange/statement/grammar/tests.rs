//! Whole descriptions, from prose written for these tests. `|` ends a paragraph or a line.

use super::*;

fn described(input: &str, restrictions: &str, examples: &[&str]) -> Description {
    let split = |text: &str| text.split('|').map(str::to_owned).collect();
    let prose = Prose {
        story: vec![],
        input: split(input),
        output: vec![],
        restrictions: split(restrictions),
        is_pasted: true,
    };
    describe(&prose, examples)
}

/// The format without its comments.
fn bare(description: &Description) -> String {
    let lines = description.source.as_deref().unwrap_or_default().lines();
    let code = lines.map(|line| line.split('#').next().unwrap().trim());
    code.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("|")
}

#[test]
fn the_usual_layouts_are_read_from_the_words() {
    for (input, example, layout) in [
        ("Se citesc numerele a și b.", "3 4", "a b"),
        (
            "Prima linie conține n, iar a doua linie n înălțimi h[1], h[2], ..., h[n].",
            "2\n5 6",
            "n|h[n]",
        ),
        (
            "Pe prima linie sunt n și m. Urmează m linii cu câte două numere x y.",
            "3 1\n1 2",
            "n m|repeat m {|x y|}",
        ),
        (
            "Pe prima linie sunt n și m, iar pe următoarele n linii câte m numere.",
            "1 2\n7 8",
            "n m|repeat n {|a[m]|}",
        ),
        (
            "Pe prima linie sunt n și m, iar pe următoarele n linii câte m caractere.",
            "1 2\n.#",
            "n m|repeat n {|s: word|}",
        ),
        ("Se citesc numere întregi. Șirul se termină cu 0.", "4 5 0", "a[] until 0"),
        (
            "Pe prima linie se află T, numărul de teste. Pe prima linie a fiecărui test se află n, iar pe următoarea linie n numere.",
            "2\n1\n9\n2\n4 4",
            "T|repeat T {|n|a[n]|}",
        ),
    ] {
        let description = described(input, "", &[example]);
        assert_eq!(bare(&description).split("|where").next(), Some(layout), "{input}");
        assert!(description.is_complete, "{input}: {:?}", description.not_understood);
    }
}

const LIST: &str = "Se citește numărul n, apoi n numere.";

#[test]
fn constraints_are_read_from_mathematics_and_from_words() {
    for (restrictions, constraints) in [
        ("1 ≤ n ≤ 20.0000 < a[i] ≤ 2.000", "1 <= n <= 20000|0 < a[i] <= 2000"),
        ("1 ≤ n ≤ 1051 ≤ ai ≤ 109Pentru 40 de puncte, n ≤ 10", "1 <= n <= 10^5|1 <= a[i] <= 10^9"),
        ("cele n numere sunt distincte și au cel mult 4 cifre", "distinct(a)|a[i] < 10^4"),
        ("1 ≤ fiecare element ≤ n + 7", "1 <= a[i] <= n + 7"),
        ("valorile aparțin intervalului [-5, 1 000)", "-5 <= a[i] < 1000"),
    ] {
        let description = described(LIST, restrictions, &["2\n3 8"]);
        assert_eq!(bare(&description), format!("n|a[n]|where|{constraints}"));
        assert!(description.is_complete, "{restrictions}: {:?}", description.not_understood);
    }
}

#[test]
fn nothing_is_guessed_in_silence() {
    let promise = "Se garantează că suma este un pătrat perfect";
    let description = described(LIST, &format!("1 ≤ n ≤ 105|{promise}|4 ≤ a[i]"), &["2\n3 8"]);
    assert_eq!(description.not_understood, [promise, "4 ≤ a[i]"]);
    assert_eq!(description.repairs, [("105".to_owned(), "10^5".to_owned())]);
    assert_eq!(description.missing_bounds, ["0 <= a[i] <= 10^9"]);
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
                 linii dacă pentru cel mult cifre între și reprezentând perechi șirul | ș teste de";
    let (words, mut random) = (words.split(' ').collect::<Vec<_>>(), crate::testing::seeded(8));
    for _ in 0..1500 {
        let mut soup = || {
            (0..random.below(14))
                .map(|_| random.pick(&words).to_owned() + random.pick(&[" ", " ", ""]))
                .collect::<String>()
        };
        let description = described(&format!("{LIST} {}", soup()), &soup(), &["2\n3 8"]);
        assert!(description.source.is_none_or(|source| Format::parse(&source).is_ok()));
    }
}
