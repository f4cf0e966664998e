//! Layouts whose words name the things in the rows, and not their values.

use super::*;

#[test]
fn a_noun_tells_how_wide_a_row_is() {
    for (input, example, layout) in [
        ("Se citește n, apoi cele n intervale.", "3\n1 2\n2 3\n4 5", "n|repeat n {|x y|}"),
        ("Se citește n, apoi de n ori câte două numere.", "1\n4 5", "n|repeat n {|x y|}"),
        (
            "Pe prima linie sunt n și m. Pe cele m linii care urmează sunt muchiile și costurile lor.",
            "5 2\n1 2 7\n2 3 9",
            "n m|repeat m {|x y z|}",
        ),
        (
            "Pe prima linie sunt numărul de noduri și numărul de muchii, iar pe următoarele linii muchiile.",
            "3 2\n1 2\n2 3",
            "x y|repeat y {|z t|}",
        ),
        ("Se citesc cele trei note.", "7 8 9", "x y z"),
        ("Se citește raza cercului.", "7", "x"),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn no_value_is_lost_from_a_layout() {
    for (input, example, layout) in [
        ("Se citesc numerele start, Gmax și total.", "1 2 3", "start Gmax total"),
        ("Pe primele două linii se află N, respectiv M.", "3\n5", "N|M"),
        ("Se citește q, apoi q întrebări de forma st dr.", "1\n2 3", "q|repeat q {|st dr|}"),
        (
            "Prima linie conține C. A doua linie conține N, iar dacă C = 2, conține și numărul K.",
            "2\n3 4",
            "C|N|if C == 2 {|K|}",
        ),
        (
            "Prima linie conține q. Următoarele q linii conțin operații de forma 1 p v sau 2 l r.",
            "2\n1 2 5\n2 1 3",
            "q|repeat q {|x if x == 1 { p v } else if x == 2 { l r }|}",
        ),
        (
            "Prima linie conține n, iar următoarele n linii câte două numere x1 y1, x2 y2, ..., xn yn.",
            "1\n2 3",
            "n|repeat n {|x y|}",
        ),
        (
            "Prima linie conține n și m, iar următoarele două linii câte un șir de n, respectiv de m numere.",
            "2 3\n1 2\n3 4 5",
            "n m|a[n]|b[m]",
        ),
        (
            "Se citesc perechi de numere până la două zerouri.",
            "1 2\n0 0",
            "repeat {|x y|} until 0 0",
        ),
        ("Fișierul conține un text scris pe mai multe linii.", "ab cd\nef", "repeat {|s: line|}"),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn several_things_are_no_list_to_the_end_of_the_file() {
    for input in ["Se citesc coordonatele centrului și raza.", "Se citesc numerele din enunț."] {
        assert!(!bare(&described(input, "", &["4 5 6"])).contains("[]"), "{input}");
    }
}

#[test]
fn the_number_of_tests_counts_no_nodes() {
    let input = "Prima linie conține T. Pentru fiecare test, prima linie conține N și M, \
                 iar următoarele M linii muchiile.";
    let presumed = described(input, "", &["2\n3 1\n1 2\n3 1\n2 1"]).presumed;
    assert!(presumed.contains(&"1 <= x <= N".to_owned()), "{presumed:?}");
}

#[test]
fn a_denominator_is_not_zero() {
    let presumed =
        described("Se citește n, apoi cele n fracții.", "", &["3\n0 2\n2 3\n4 5"]).presumed;
    assert!(presumed.contains(&"1 <= y".to_owned()), "{presumed:?}");
}

#[test]
fn a_text_of_many_lines_is_bounded_as_a_whole() {
    let input = "Fișierul conține un text scris pe mai multe linii.";
    let description = described(input, "Textul are cel mult 900 de caractere", &["ab cd\nef"]);
    assert_rules(&description, "sum(len(s)) <= 900");
}
