//! One rule, in the other words that authors have for it.

use super::*;

#[test]
fn a_value_that_comes_back_starts_a_new_chain() {
    let description = described("Se citesc m, n și k.", "1 ≤ k < m și k < n", &["6 6 3"]);
    assert_rules(
        &described("Se citesc m, n și k.", "1 ≤ k ≤ n ≤ m, n - k ≤ 5", &["9 6 3"]),
        "1 <= k <= n <= m|n - k <= 5",
    );
    assert_rules(&description, "1 <= k < m|k < n");
}

#[test]
fn the_first_element_is_no_bound_on_the_others() {
    let description = described(LIST, "a1 < a2 < ... < an < 900", &["2\n3 8"]);
    assert_rules(&description, "increasing(a)|a[i] < 900");
}

#[test]
fn a_list_is_restricted_in_many_words() {
    for (restriction, rules) in [
        ("Niciun număr nu conține cifra 0", "a[i] in \"1-9\""),
        ("În șir nu există două elemente egale", "distinct(a)"),
        ("Există cel puțin doi termeni diferiți", "min(a) < max(a)"),
        ("Elementele sunt cuprinse strict între 0 și 50", "0 < a[i] < 50"),
        ("Elementele au suma 11", "sum(a) == 11"),
        ("Pe fiecare bilet este scris un număr mai mic decât 50", "a[i] < 50"),
        ("Orice punctaj este strict mai mic decât 50", "a[i] < 50"),
    ] {
        assert_rules(&described(LIST, restriction, &["2\n3 8"]), rules);
    }
}

#[test]
fn a_count_is_found_by_its_genitive() {
    let input = "Prima linie conține Q, numărul scenariilor. Urmează Q perechi N K.";
    let restrictions =
        "Există cel puțin un scenariu și cel mult 10 scenarii|În fiecare scenariu, 2 ≤ N ≤ 90";
    assert_rules(&described(input, restrictions, &["1\n5 2"]), "1 <= Q <= 10|2 <= N <= 90");
}

#[test]
fn a_number_that_is_written_on_a_thing_is_not_their_count() {
    let input = "Se citește n, numărul cărților, apoi cele n numere de pe cărți.";
    assert_rules(&described(input, "numărul scris pe o carte ≤ 50", &["2\n3 8"]), "a[i] <= 50");
}

#[test]
fn a_noun_before_a_name_is_that_of_its_value() {
    for row in [
        "fiecare cu nodul x, nodul y și costul c al unei muchii",
        "fiecare cu un triplet x y c (plecarea, sosirea și costul)",
    ] {
        let input = format!("Pe prima linie sunt n și m. Urmează m linii, {row}.");
        let prose = prose("Se dă un graf cu n noduri.", &input, "costurile sunt cel mult 90");
        let description = describe(&prose, &["3 2\n1 2 5\n3 2 4"]);
        assert_rules(&description, "c <= 90");
        assert_presumes(&description, &["1 <= x <= n", "1 <= y <= n"], &[]);
    }
    let points =
        "Se citește n. Urmează n linii, pe fiecare abscisa x și ordonata y ale unui punct.";
    assert_rules(&described(points, "Punctele sunt distincte", &["2\n1 2\n3 4"]), "distinct(x, y)");
}

#[test]
fn a_word_that_only_tells_which_value_it_is_narrows_nothing() {
    for input in [
        "Se citesc numărul n de piese și numărul minim k de piese alese.",
        "Se citesc numărul n de piese și numărul k de culori distincte.",
    ] {
        assert_sure_layout(input, "5 3", "n k");
    }
}

#[test]
fn rows_with_two_cases_are_operations() {
    let input = "Se citesc n și m. Urmează m linii cu câte trei numere T, A și B. Pentru T = 1 se adună, iar pentru T = 2 se scade.";
    assert_presumes(&described(input, "", &["5 2\n1 2 4\n2 1 3"]), &["1 <= T <= 2"], &[]);
}

#[test]
fn a_map_is_measured_by_its_dimensions() {
    let input = "Se citesc dimensiunile x și y ale hărții și numărul N. Următoarele N linii conțin coordonatele i și j ale unui oraș.";
    assert_presumes(
        &described(input, "", &["7 9 2\n3 2\n4 8"]),
        &["1 <= i <= x", "1 <= j <= y"],
        &[],
    );
}

#[test]
fn a_greatest_length_is_no_exact_one() {
    let restriction = "lungimea maximă a textului este de 7 caractere";
    assert_rules(&described("Se citește un text.", restriction, &["ana are"]), "len(s) <= 7");
}

#[test]
fn a_noun_for_the_nodes_bounds_their_count_and_not_the_edges_ends() {
    let input = "Se citesc n și m, reprezentând numărul de noduri, respectiv numărul de arce, apoi m perechi i j.";
    let restriction = "graful are cel puțin un nod și cel mult 90 de noduri";
    assert_rules(&described(input, restriction, &["3 1\n1 2"]), "1 <= n <= 90");
}

#[test]
fn a_value_in_the_story_s_illustration_is_no_rule() {
    assert_rules(
        &describe(&prose("Se dă n. Iată un set cu n=3:", "Se citește n.", "n ≤ 90"), &["3"]),
        "n <= 90",
    );
}

#[test]
fn a_total_of_characters_is_that_of_all_the_lines() {
    let input = "Fișierul conține un text, scris pe mai multe linii.";
    let restriction = "numărul total de caractere din text nu depășește 900";
    assert_rules(&described(input, restriction, &["ab c\nd"]), "sum(len(s)) <= 900");
}

#[test]
fn a_list_with_no_bound_follows_a_large_list_past_a_small_one() {
    let input = "Se citește n, apoi n numere a[i], apoi n numere b[i], apoi n numere c[i].";
    let description = described(input, "a[i] ≤ 20|b[i] ≤ 9000", &["1\n4\n5\n6"]);
    assert_presumes(&description, &["c[i] <= 9000"], &[]);
}

#[test]
fn a_digit_may_pass_nine_in_a_base_that_is_read() {
    let input = "Se citesc b și n, apoi cele n cifre ale numărului în baza b.";
    let description = described(input, "", &["12 3\n1 9 0"]);
    assert_rules(&description, "0 <= a[i]");
    assert_presumes(&description, &["a[i] < b"], &[]);
}

#[test]
fn a_rule_for_only_some_of_a_list_is_listed() {
    for restriction in [
        "Niciun număr nu are mai mult de 9 divizori",
        "Pentru fiecare poziție pară, a[i] ≤ 10",
        "Există cel puțin o secvență cu suma 11",
        "În șir nu există trei numere egale",
    ] {
        assert_doubts(&described(LIST, restriction, &["2\n3 8"]), restriction);
    }
}

#[test]
fn rows_that_join_two_of_the_story_s_places_are_edges() {
    let input = "Se citesc n și m. Urmează m linii cu câte două numere i j: intersecțiile i și j sunt unite printr-o alee.";
    assert_presumes(
        &told("Un parc are n intersecții.", input, "3 1\n1 2"),
        &["1 <= j <= n", "simple(i, j)"],
        &[],
    );
}
