//! Letters that may be an index, and lists that are not counted from 1.

use super::*;

#[test]
fn a_task_called_p_is_no_index() {
    let restrictions = "P ∈ {1, 2}|pentru P = 1, 1 ≤ N ≤ 5000|pentru P = 2, 1 ≤ N ≤ 50";
    let description = described("Se citesc P și N, apoi N numere.", restrictions, &["1 2\n5 6"]);
    assert_rules(
        &description,
        "P in {1, 2}|if P == 1 { 1 <= N <= 5000 }|if P == 2 { 1 <= N <= 50 }",
    );
    assert_presumes(&description, &["N <= 5000"], &[]);
}

#[test]
fn one_sentence_may_go_through_the_tasks() {
    let description = described(TWO, "pentru c = 1, m ≤ 900, pentru c = 2, m ≤ 50", &["1 7"]);
    assert_rules(&description, "if c == 1 { m <= 900 }|if c == 2 { m <= 50 }");
    for joint in [", ", ", iar ", " și "] {
        let description = described(TWO, &format!("m ≤ 900{joint}pentru c = 2, m ≤ 50"), &["1 7"]);
        assert_rules(&description, "m <= 900|if c == 2 { m <= 50 }");
    }
}

#[test]
fn a_list_that_is_written_from_zero_is_shifted() {
    let input = "Se citește n, apoi numerele a[0], a[1], ..., a[n].";
    let cases = [
        ("a[0] ≤ 5", "a[1] <= 5"),
        ("a[n] ≠ 0", "a[n+1] != 0"),
        ("a[n-1] ≤ 5", "a[n] <= 5"),
        ("a[4294967295] ≤ 5", "a[4294967296] <= 5"),
        ("a[i] ≤ i", "a[i] <= (i - 1)"),
    ];
    for (restriction, rule) in cases {
        assert_rules(&described(input, restriction, &["2\n0 0 2"]), rule);
    }
}

#[test]
fn every_pair_of_two_lists_is_not_taken_for_the_pairs_side_by_side() {
    let input = "Se citesc n, apoi numerele x[1], ..., x[n], apoi numerele y[1], ..., y[n].";
    for promise in ["x[i] ≠ y[j]", "1 ≤ x[i] < y[j] ≤ 9"] {
        assert_doubts(&described(input, promise, &["2\n1 2\n5 6"]), promise);
    }
    assert_rules(
        &described(input, "x[i] ≠ x[j], 1 ≤ i, j ≤ n, i ≠ j", &["2\n1 2\n5 6"]),
        "distinct(x)",
    );
}

#[test]
fn a_value_in_terms_of_an_unknown_is_not_dropped() {
    assert_doubts(&described(LIST, "n = 2k + 1, 1 ≤ k ≤ 100", &["3\n1 2 3"]), "2k + 1");
    assert_rules(&described(TWO, "m = 2^c", &["3 8"]), "m == 2^c");
    assert_rules(&described(LIST, "n = 2^k", &["2\n1 2"]), "(2^62) % n == 0");
}

#[test]
fn things_numbered_from_zero_end_where_the_story_says() {
    let input = "Se citesc n și m. Urmează m linii cu câte două numere a și b, stația de urcare și stația de coborâre.";
    let read = |story| told(story, input, "3 2\n0 1\n1 2");
    let (to_n, below_n) = (["0 <= a <= n", "0 <= b <= n"], ["0 <= a < n", "0 <= b < n"]);
    assert_presumes(&read("Sunt n + 1 stații, numerotate de la 0 la n."), &to_n, &below_n);
    assert_presumes(&read("Sunt n stații, numerotate de la 0 la n - 1."), &below_n, &to_n);
}
