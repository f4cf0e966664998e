//! Bounds in words that name how many things there are, or one trait of each.

use super::*;

#[track_caller]
fn assert_each(input: &str, example: &str, cases: &[(&str, &str)]) {
    for (said, rules) in cases {
        assert_rules(&described(input, said, &[example]), rules);
    }
}

#[test]
fn a_number_of_things_is_their_count_and_none_of_their_values() {
    let towers = "Pe prima linie este n. Pe a doua linie sunt n numere, înălțimile turnurilor. Pe a treia linie este numărul m de mutări.";
    assert_each(
        towers,
        "3\n5 6 7\n2",
        &[
            ("Numărul turnurilor este mai mic decât 100", "n < 100"),
            ("Numărul de turnuri este cel mult 100", "n <= 100"),
            ("Orașul are cel mult 100 de turnuri", "n <= 100"),
            ("1 ≤ N[i] ≤ 9, unde N[i] este înălțimea turnului i", "1 <= a[i] <= 9"),
        ],
    );
    assert_doubts(
        &described(towers, "Turnurile au cel mult 100 de etaje", &["3\n5 6 7\n2"]),
        "etaje",
    );
    let streets = "Prima linie conține N și M, numărul de piețe, respectiv numărul de străzi. Următoarele M linii conțin câte două numere.";
    assert_each(
        streets,
        "3 1\n1 2",
        &[
            ("Orașul are cel mult 100 de piețe și cel mult 500 de străzi", "N <= 100|M <= 500"),
            ("Numărul străzilor nu depășește 500", "M <= 500"),
        ],
    );
    let edges = "Pe prima linie este numărul n de noduri. Pe fiecare linie următoare este o muchie, dată prin nodurile i și j.";
    let description = described(edges, "1 ≤ numărul de noduri ale grafului ≤ 20", &["3\n1 2\n2 3"]);
    assert!(bare(&description).contains("where|1 <= n <= 20"), "{:?}", description.source);
    let grid = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m numere, altitudinile zonelor.";
    assert_each(grid, "1 2\n5 6", &[("Dimensiunile terenului nu depășesc 500", "n, m <= 500")]);
}

#[test]
fn a_total_is_over_all_the_rows() {
    let tests = "Pe prima linie este T, numărul de teste. Pentru fiecare test, pe prima linie este N, iar pe a doua N numere.";
    for said in [
        "ΣN ≤ 500",
        "Suma tuturor N-urilor este cel mult 500",
        "Numărul total de elemente nu depășește 500",
    ] {
        assert_each(tests, "2\n1\n5\n2\n5 6", &[(said, "sum(N) <= 500")]);
    }
    let words = "Prima linie conține n. Pe următoarele n linii este câte un cuvânt. Pe ultima linie se află textul.";
    assert_each(
        words,
        "1\nana\nana are",
        &[
            ("Lungimea totală a cuvintelor este cel mult 500", "sum(len(s)) <= 500"),
            ("Cuvintele au lungimea între 1 și 20", "1 <= len(s) <= 20"),
        ],
    );
    let operations =
        "Pe prima linie este Q. Următoarele Q linii conțin operații de forma 1 p v sau 2 l r.";
    assert_each(
        operations,
        "2\n1 2 9\n2 1 3",
        &[
            ("Numărul total de operații este cel mult 500", "x in {1, 2}|Q <= 500"),
            ("Vor fi cel mult 50 de operații de tipul 2", "x in {1, 2}|count(x == 2) <= 50"),
        ],
    );
}

#[test]
fn a_trait_finds_its_column() {
    let things = "Pe prima linie este N. Pe următoarele N linii sunt câte două numere, reprezentând greutatea și prețul unui obiect.";
    assert_each(
        things,
        "1\n2 3",
        &[
            ("Un obiect cântărește cel mult 100 kg", "x <= 100"),
            ("Un obiect costă între 1 și 500 de lei", "1 <= y <= 500"),
            ("Prețul maxim al unui obiect este 900", "y <= 900"),
            ("1 ≤ g[i] ≤ 8, 0 ≤ p[i] ≤ 9", "1 <= x <= 8|0 <= y <= 9"),
        ],
    );
    assert_doubts(&described(things, "Profitul maxim este cel mult 900", &["1\n2 3"]), "Profitul");
    let scores = "Pe prima linie este n. Pe următoarele n linii se află numele unui concurent și punctajul său.";
    assert_each(
        scores,
        "1\nAna 10",
        &[
            ("Punctajul maxim este 100", "x <= 100"),
            ("La concurs participă cel mult 500 de concurenți", "n <= 500"),
        ],
    );
}

#[test]
fn a_factorial_is_not_its_number() {
    let description = described(TWO, "1 ≤ m ≤ c!", &["3 2"]);
    assert_doubts(&description, "c!");
    assert!(!bare(&description).contains("m <= c"), "{:?}", description.source);
}

#[test]
fn words_before_a_formula_do_not_hide_it() {
    for lead in ["Avem", "Limite:", "Pentru 100% din teste,", "Pentru punctaj maxim,"] {
        assert_each(LIST, "1\n5", &[(&format!("{lead} 1 ≤ n ≤ 500"), "1 <= n <= 500")]);
    }
}
