//! A bound on something that is worked out from the input is no bound on its values.

use super::*;

const MATRIX: &str =
    "Se citesc n și m, apoi pe următoarele n linii câte m numere, elementele matricei.";

fn of_list(restriction: &str) -> Description {
    described(LIST, restriction, &["2\n3 4"])
}

fn of_matrix(restriction: &str) -> Description {
    described(MATRIX, restriction, &["2 3\n1 2 3\n4 5 6"])
}

fn of_graph(restriction: &str) -> Description {
    describe(&prose("Se dă un graf cu n noduri.", ROADS, restriction), &["3 2\n1 2 5\n2 3 7"])
}

fn of_two(restriction: &str) -> Description {
    described(TWO, restriction, &["3 4"])
}

#[test]
fn it_is_listed_and_bounds_nothing() {
    let cases = [
        (of_list as fn(&str) -> Description, "produsul elementelor nu depășește 900"),
        (of_list, "media elementelor este cel mult 900"),
        (of_list, "suma cifrelor fiecărui număr este cel mult 900"),
        (of_list, "numărul de divizori ai fiecărui element este cel mult 900"),
        (of_list, "lungimea secvenței cerute este cel mult 900"),
        (of_list, "numerele obținute sunt mai mici decât 900"),
        (of_list, "șirul poate fi împărțit în părți de sumă egală"),
        (of_matrix, "suma elementelor de pe o coloană este cel mult 900"),
        (of_matrix, "coloanele sunt ordonate crescător"),
        (of_graph, "gradul fiecărui nod este cel mult 900"),
        (of_graph, "taxa totală nu depășește 900"),
        (of_graph, "taxa oricărui lanț este mai mică decât 900"),
        (of_two, "exact unul dintre numere este par"),
    ];
    for (read, sentence) in cases {
        let description = read(sentence);
        assert_doubts(&description, sentence);
        assert!(bare(&description).ends_with("where"), "{}", bare(&description));
    }
}

#[test]
fn the_half_that_is_read_keeps_its_bound() {
    let description = of_list("numerele citite, precum și numerele obținute, nu depășesc 900");
    assert_doubts(&description, "obținute");
    assert!(bare(&description).ends_with("a[i] <= 900"), "{}", bare(&description));
}

#[test]
fn two_numbers_are_spoken_of_together() {
    for (sentence, rules) in [
        ("produsul celor două numere nu depășește 900", "c * m <= 900"),
        ("diferența dintre m și c este cel mult 900", "abs(m - c) <= 900"),
        ("c și m nu pot fi ambele 0", "c != 0 or m != 0"),
        ("c < 9|cele două numere sunt prime între ele", "c < 9|gcd(c, m) == 1"),
    ] {
        assert_rules(&of_two(sentence), rules);
    }
}

#[test]
fn a_matrix_is_told_from_its_rows() {
    for (sentence, rules) in [
        ("matricea are cel puțin două linii", "n >= 2"),
        ("matricea are cel mult 900 de elemente", "n * m <= 900"),
        ("fiecare linie are cel mult 900 de elemente", "m <= 900"),
        ("suma elementelor matricei este cel mult 900", "sum(a[i][j]) <= 900"),
        ("suma elementelor de pe fiecare linie este cel mult 900", "sum(a) <= 900"),
        ("elementele de pe fiecare linie sunt distincte", "distinct(a[i])"),
    ] {
        assert_rules(&of_matrix(sentence), rules);
    }
}

#[test]
fn what_can_be_reached_is_a_promise() {
    assert_rules(&of_graph("din nodul 1 se poate ajunge în orice alt nod"), "connected(n, x, y)");
    assert_rules(&of_graph("graful nu are cicluri de lungime impară"), "bipartite(x, y)");
}

#[test]
fn what_can_be_done_with_the_input_is_a_promise() {
    for sentence in [
        "răspunsul se poate reprezenta în tipul long long",
        "suma cerută se încadrează în tipul int",
        "problema are soluție",
        "stocul ajunge pentru toate comenzile",
    ] {
        assert_doubts(&of_list(sentence), sentence);
    }
}
