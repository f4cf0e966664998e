//! Words that look like the cue for a presumption, and are not.

use super::*;

#[test]
#[rustfmt::skip]
fn two_values_that_are_combined_come_in_either_order() {
    for task in ["maximul", "diferența", "cel mai mare divizor comun"] {
        assert_presumes(&told(&format!("Aflați {task} dintre c și m."), TWO, "2 8"), &[], &["c <= m"]);
    }
    assert_presumes(&told("Robotul pleacă de la poziția c și m.", TWO, "2 8"), &[], &["c <= m"]);
    let queries = "Se citesc n și q, apoi n numere, apoi q perechi x y.";
    assert_presumes(&told("Aflați maximul dintre x și y.", queries, "3 1\n17 2 8\n1 2"), &["x <= y"], &[]);
}

#[test]
#[rustfmt::skip]
fn an_everyday_range_is_only_for_the_thing_itself() {
    let number = |story| told(story, "Se citește numărul k.", "3");
    assert_presumes(&number("Se dă k, nota unui elev."), &["1 <= k <= 10"], &[]);
    assert_presumes(&number("Se aruncă un zar de k ori."), &[], &["1 <= k <= 6"]);
    assert_presumes(&number("În ce zi a săptămânii vom fi peste k zile?"), &[], &["1 <= k <= 7"]);
    assert_presumes(&told("Aflați procentul de elemente pare.", LIST, "2\n30 8"), &[], &["0 <= a[i] <= 100"]);
    assert_presumes(&told("Ana are n note de plată.", LIST, "2\n7 8"), &[], &["1 <= a[i] <= 10"]);
    let field = told("La un moment dat, un teren are h metri pe m metri.", "Se citesc h și m.", "2 30");
    assert_presumes(&field, &[], &["0 <= h <= 23"]);
}

#[test]
#[rustfmt::skip]
fn only_what_counts_elements_is_at_most_their_number() {
    let list = |story, example| described_with(story, "Se citesc n și k, apoi n numere.", example);
    assert_presumes(&list("Câte numere au k cifre?", "3 2\n17 2 90"), &[], &["1 <= k <= n"]);
    assert_presumes(&list("Se dau n cifre, și se șterg k cifre.", "3 2\n7 2 9"), &["1 <= k <= n"], &[]);
    let cells = "Se citesc n și k, apoi n perechi, linia și coloana unui jeton.";
    let paths = described_with("Pe o tablă de șah, câte drumuri de lungime k sunt?", cells, "3 2\n1 1\n1 3\n2 2");
    assert_presumes(&paths, &[], &["1 <= k <= n"]);
    let halves = told("În prima jumătate a zilei, elevii învață.", LIST, "2\n30 8");
    assert_presumes(&halves, &[], &["n % 2 == 0"]);
}

fn described_with(story: &str, input: &str, example: &str) -> Description {
    describe(&prose(story, input, "1 ≤ n ≤ 500|1 ≤ k ≤ 9"), &[example])
}

#[test]
#[rustfmt::skip]
fn amounts_are_not_negative_though_they_are_called_integers() {
    let list = |meaning| told("", &format!("Se citește n, apoi n numere întregi, reprezentând {meaning}."), "2\n30 8");
    assert_presumes(&list("numărul de pioni din fiecare celulă"), &["0 <= a[i]"], &[]);
    assert_presumes(&list("temperaturile"), &["-10^9 <= a[i]"], &[]);
}

#[test]
#[rustfmt::skip]
fn arrows_that_never_lead_back_make_an_acyclic_graph() {
    let story = "Sunt n camere legate prin săgeți. Din orice cameră ar pleca, un pion nu se poate întoarce.";
    let arrows = told(story, "Se citesc n și m, apoi m perechi x y, o săgeată între x și y.", "3 2\n1 2\n2 3");
    assert_presumes(&arrows, &["acyclic(x, y)"], &["connected(n, x, y)"]);
}

#[test]
fn what_is_said_of_a_list_is_not_said_of_its_count() {
    let primes = "Programul citește de la tastatură numărul n, apoi n numere prime.";
    assert_rules(&described(primes, "", &["3\n2 7 13"]), "prime(a[i])");
    let story = "Generați șirurile de n elemente din [a, b].";
    assert_rules(&told(story, "Se citesc numerele n, a și b.", "3 2 5"), "");
}

#[test]
fn what_is_said_of_the_gates_is_not_said_of_the_trees() {
    let input = "Pe prima linie sunt n și m. Pe următoarele m linii sunt câte două numere x y, poziția unui copac. \
        Ultima linie conține a b c d, pozițiile porților.";
    let description =
        described(input, "pozițiile porților sunt distincte", &["4 2\n2 2\n3 1\n1 1 4 4"]);
    assert_rules(&description, "a != c or b != d");
}

#[test]
fn two_values_are_not_both_zero_in_any_row() {
    let input = "Pe prima linie este t. Pe următoarele t linii sunt câte două numere a și b.";
    assert_rules(
        &described(input, "a și b nu sunt simultan nule", &["2\n0 3\n1 0"]),
        "a != 0 or b != 0",
    );
}

#[test]
fn both_lists_are_meant_though_the_words_follow_the_second() {
    let input =
        "Se citesc m și n, apoi m numere, apoi n numere. Ambele șiruri sunt ordonate crescător.";
    assert_rules(&described(input, "", &["2 3\n4 9\n1 5 7"]), "sorted(a)|sorted(b)");
}

#[test]
fn a_limit_on_so_many_values_is_none_on_the_values() {
    let cases = [
        ("un șir de cel mult 500 de cifre, separate prin spații", "len(a) <= 500|0 <= a[i] <= 9"),
        ("cel mult 500 de cifre, separate prin spații", "len(a) <= 500|0 <= a[i] <= 9"),
        ("un șir cu un număr par de termeni, cel mult 500", "len(a) % 2 == 0|len(a) <= 500"),
        ("un șir de numere, dintre care cel puțin două sunt impare", "count(a[i] % 2 == 1) >= 2"),
    ];
    for (list, rules) in cases {
        assert_rules(&described(&format!("Fișierul conține {list}."), "", &["4 1 6 9"]), rules);
    }
}

#[test]
fn a_comma_ends_a_chain_that_would_bound_a_name_by_itself() {
    let description = described("Se citesc n p q.", "1 ≤ p, q ≤ n, p + q - 1 ≤ n", &["4 3 2"]);
    assert_rules(&description, "1 <= p, q <= n|p + q - 1 <= n");
}

#[test]
fn a_phrase_that_only_looks_like_a_known_one_is_listed() {
    let heights = "Se citește n, apoi n numere v[i], înălțimile stâlpilor.";
    for promise in [
        "distanța dintre doi stâlpi consecutivi este cel mult 10",
        "doi stâlpi vecini au culori diferite",
        "v[i] ≠ v[j] pentru orice i, j cu j = i + 1",
        "n are cel mult 10 cifre binare",
    ] {
        let description = described(heights, promise, &["3\n1 3 5"]);
        assert_doubts(&description, promise);
    }
    let output = vec!["Se garantează că valorile sunt mai mici decât 500.".into()];
    let description = describe(&Prose { output, ..prose("", LIST, "") }, &["2\n1 2"]);
    assert!(bare(&description).ends_with("where") && !description.is_complete);
}

#[test]
fn two_different_words_may_repeat_their_letters() {
    assert_rules(&described("Se citesc două cuvinte distincte.", "", &["mare\nsare"]), "s != t");
}

#[test]
fn a_count_keeps_its_least_in_the_task_that_skips_the_chain() {
    let input = "Pe prima linie sunt C și N. Pe a doua linie sunt N numere. Dacă C = 2, pe a treia linie este K.";
    let description = described(input, "1 ≤ K ≤ N ≤ 900|1 ≤ a[i] ≤ N", &["2 2\n1 2\n2"]);
    assert_rules(&description, "1 <= K <= N <= 900|1 <= a[i] <= N|1 <= N|N <= 900");
}

#[test]
fn the_order_of_a_visit_is_not_that_of_the_input() {
    assert_rules(
        &described(LIST, "vecinii se vor parcurge în ordine crescătoare", &["2\n5 1"]),
        "",
    );
}
