//! The many ways to write one formula.

use super::*;

#[test]
fn a_bound_on_each_element_is_read_in_any_spelling() {
    for restriction in [
        "1 =< a[i] =< 2e3",
        "1 < = a(i) < = 2'000",
        "1 ≤ a[i] ≤ 2000 de metri",
        "1 ≤ a[i] ≤ 2000 pt. orice i",
        "a[i] ∈ 1..2000",
        "a[i] ∈ [1, 2000] ∩ N",
        "1 ≤ x ≤ 2000, pentru orice x din șir",
        "Prețul unei cărți: 1 ≤ a[i] ≤ 2000",
    ] {
        assert_rules(&described(LIST, restriction, &["2\n3 8"]), "1 <= a[i] <= 2000");
    }
    assert_rules(&described(LIST, "∑[i=1]^n a[i] ≤ 99", &["2\n3 8"]), "sum(a) <= 99");
}

#[test]
fn formulas_over_single_values_keep_their_sense() {
    for (restriction, rules) in [
        ("1 ≤ c,m ≤ 99 și sunt numere naturale", "1 <= c, m <= 99"),
        ("(c, m) = 1", "gcd(c, m) == 1"),
        ("(c, m) ≠ (0, 0)", "c != 0 or m != 0"),
        ("m mod 2 = 0", "m % 2 == 0"),
        ("c ≤ [m * m / 2]", "c <= (m * m / 2)"),
        ("cxm ≤ 99", "c * m <= 99"),
        ("c ∈ N*", "0 < c"),
        ("X = max(c, m)", ""),
        ("valoarea maximă a lui m este 99", "m <= 99"),
        ("valoarea minimă a lui m este 2", "m >= 2"),
    ] {
        assert_rules(&described(TWO, restriction, &["3 4"]), rules);
    }
}

#[test]
fn two_limits_on_the_digits_count_no_elements() {
    let restriction = "numerele au cel puțin două cifre și cel mult cinci cifre";
    assert_rules(&described(LIST, restriction, &["2\n13 18"]), "2 <= digits(a[i]) <= 5");
}

#[test]
fn a_matrix_is_not_its_count_in_the_other_case() {
    let input = "Se citesc n și m, apoi n linii cu câte m numere.";
    assert_rules(&described(input, "1 ≤ M[i][j] ≤ 9", &["1 2\n3 4"]), "1 <= a[i][j] <= 9");
}

#[test]
fn counting_different_things_does_not_make_the_counts_differ() {
    let input = "Se citesc c și m, reprezentând numărul de bile și numărul de culori distincte.";
    assert_rules(&described(input, "", &["3 4"]), "");
}

#[test]
fn what_cannot_be_said_is_listed() {
    for (restriction, words) in [
        ("a[i] ∈ {sus, jos}", "sus"),
        ("problema admite soluție, numărul de soluții fiind mai mic de 500", "soluții"),
        ("punctele nu se vor afla în afara hărții, dar se pot afla pe marginea ei", "afara"),
        ("într-o căsuță se poate afla un singur melc", "melc"),
    ] {
        assert_doubts(&described(LIST, restriction, &["2\n3 8"]), words);
    }
    let counted = prose("Pe tablă sunt k jetoane.", LIST, "1 ≤ k ≤ n");
    assert_doubts(&describe(&counted, &["2\n1 1"]), "k");
}

#[test]
fn facts_and_rules_of_play_say_nothing_of_the_input() {
    for remark in [
        "0 și 1 nu sunt numere prime",
        "O secvență are cel puțin două elemente",
        "Secvența aleasă trebuie să conțină cel puțin un element",
        "Timp maxim de execuție: 1 secundă",
        "Suma poate depăși 2^31",
        "Primul element are indicele 1",
        "Se vor construi cel puțin 2 turnuri",
        "În fiecare grupă numerele trebuie scrise în ordine crescătoare",
    ] {
        assert_rules(&described(LIST, remark, &["2\n3 8"]), "");
    }
}

#[test]
#[rustfmt::skip]
fn a_formula_may_be_said_again_in_words() {
    let two = |said| described(TWO, said, &["2 8"]);
    assert_rules(&two("c < m, deci există întotdeauna soluție"), "c < m");
    assert_doubts(&two("c < m, iar o soluție există întotdeauna"), "soluție");
}

#[test]
#[rustfmt::skip]
fn a_column_and_unspaced_digits_have_subscripts_too() {
    let points = |said| described("Se citește n, apoi n perechi x y.", said, &["2\n1 9\n3 8"]);
    assert_rules(&points("x[i] < x[i+1], pentru orice i, 1 ≤ i < n"), "increasing(x)");
    assert_rules(&points("abscisele punctelor sunt distincte"), "distinct(x)");
    let marks = "Se citește n, apoi cele n mărci b[1], b[2], ..., b[n] fără spații.";
    assert_rules(&described(marks, "0 ≤ b[i] ≤ 1", &["4\n0110"]), "len(b) == n|b in \"0-1\"");
}

#[test]
#[rustfmt::skip]
fn any_printable_character_rules_out_nothing() {
    let text = |said| described("Se citește un text, care nu conține spații.", said, &["ana"]);
    assert_rules(&text("textul conține doar caractere cu codul ASCII între 32 și 126"), "");
    assert_doubts(&text("textul conține doar caractere cu codul ASCII între 90 și 99"), "ASCII");
}

#[test]
fn steps_bars_and_alternatives_are_kept() {
    let cases = [
        ("m ∈ {2, 4, 6, ..., 100}", "2 <= m <= 100|m % 2 == 0"),
        ("c = 4 sau m = 4", "c == 4 or m == 4"),
        ("m >= 1 && m <= 90", "m >= 1|m <= 90"),
    ];
    for (restriction, rules) in cases {
        assert_rules(&described(TWO, restriction, &["4 12"]), rules);
    }
    let divides = Prose { restrictions: vec!["c | m".into()], ..prose("", TWO, "") };
    assert_rules(&describe(&divides, &["4 12"]), "m % c == 0");
    assert_doubts(&described(TWO, "m ∈ {3, 5, ..., 99}", &["4 13"]), "99");
}

#[test]
fn two_ranges_in_turn_are_not_both_put_on_both() {
    assert_doubts(
        &described(TWO, "c și m sunt din [2, 20], respectiv [1, 15]", &["4 12"]),
        "respectiv",
    );
}

#[test]
fn a_name_that_ends_a_bound_multiplies_it() {
    let read = |restrictions| described("Se citesc n și k.", restrictions, &["3 5"]);
    assert_rules(&read("1 ≤ n ≤ 100|1 ≤ k ≤ 10n"), "1 <= n <= 100|1 <= k <= 10 * n");
    assert_rules(&read("1 ≤ n ≤ 100|1 ≤ k ≤ 10m"), "1 <= n <= 100|1 <= k <= 10");
    assert_rules(&read("1 ≤ k ≤ 100n ≤ 50"), "1 <= k <= 100|n <= 50");
}

#[test]
fn a_number_keeps_its_size_in_any_spelling() {
    for (written, read) in [
        ("32,767", "32767"),
        ("2,147,483,647", "2147483647"),
        ("2.5e5", "250000"),
        ("1E+4", "10^4"),
        ("250k", "250000"),
        ("1.5 milioane", "1500000"),
        ("2.10^5", "2 * 10^5"),
        ("2x10^5", "2 * 10^5"),
    ] {
        let description = described(TWO, &format!("c ≤ {written}"), &["3 4"]);
        assert_rules(&description, &format!("c <= {read}"));
    }
}

#[test]
fn the_signs_of_a_mathematics_lesson_are_read() {
    for (restriction, rules) in [
        ("c ≤ (m-1)(m-2)", "c <= (m - 1) * (m - 2)"),
        ("c ≤ (m-1)m", "c <= (m - 1) * m"),
        ("c ≤ m:2", "c <= m / 2"),
        ("c ∉ {3, 4}", "not c in {3, 4}"),
        ("c ≡ 1 (mod 4)", "c % 4 == 1"),
        ("m ⋮ c", "m % c == 0"),
        ("1 ≤ c ≤ 9, în afară de 7", "1 <= c <= 9|c != 7"),
        ("1 £ c £ 9", "1 <= c <= 9"),
    ] {
        assert_rules(&described(TWO, restriction, &["5 20"]), rules);
    }
}

#[test]
fn a_unit_or_a_decimal_comma_makes_no_bound_larger() {
    let weight = described("Se citesc numerele g și n.", "1 ≤ g ≤ 500g", &["20 5"]);
    assert_rules(&weight, "1 <= g <= 500");
    assert_rules(&described("Se citește un număr real x.", "x ≤ 99,999", &["0.5"]), "x <= 99.999");
}

#[test]
fn a_length_is_not_said_of_rows_whose_length_is_given() {
    let input = "Pe primele 2 linii sunt câte 3 litere. Pe următoarea linie este un mesaj.";
    let description = described(input, "lungimea șirului ≤ 900", &["abc\ndef\nanaaremere"]);
    assert_rules(&description, "len(s) == 3|len(t) <= 900");
}
