//! What is said of one value of a row, or of one of several lists, is said of no other.

use super::*;

const PARCELS: &str = "Pe prima linie este n, numărul de colete. Pe următoarele n linii sunt câte \
                       două numere, greutatea și valoarea unui colet.";
const VISITS: &str = "Pe prima linie este n. Pe următoarele n linii sunt câte două numere, \
                      reprezentând momentul sosirii, respectiv momentul plecării.";
const WORDS: &str = "Pe prima linie sunt două cuvinte. Pe a doua linie este numărul k.";

#[test]
fn a_column_is_known_by_its_noun() {
    for (input, restrictions, rules) in [
        (PARCELS, "1 ≤ greutatea unui colet ≤ 50", "1 <= x <= 50"),
        (PARCELS, "1 ≤ valoarea unui colet ≤ 50", "1 <= y <= 50"),
        (PARCELS, "valorile din fișier sunt cel mult 50", "x, y <= 50"),
        (PARCELS, "1 ≤ v[i] ≤ 70|1 ≤ g[i] ≤ 50", "1 <= y <= 70|1 <= x <= 50"),
        (PARCELS, "1 ≤ numărul de colete ≤ 50", "1 <= n <= 50"),
        (PARCELS, "fiecare colet are greutatea cel mult 50", "x <= 50"),
        (PARCELS, "două colete nu pot avea aceeași greutate", "distinct(x)"),
        (VISITS, "momentul sosirii < momentul plecării", "x < y"),
        (VISITS, "momentele sunt cel mult 50", "x, y <= 50"),
    ] {
        assert_rules(&described(input, restrictions, &["2\n3 4\n5 6"]), rules);
    }
}

#[test]
fn a_noun_in_a_formula_is_no_name() {
    let description =
        described("Se citesc ziua, luna și anul.", "1900 ≤ anul ≤ 2100", &["4 5 2006"]);
    assert_rules(&description, "1900 <= z <= 2100");
    assert_eq!(description.presumed[..2], ["1 <= y <= 12", "1 <= x <= 31"]);
}

#[test]
fn what_an_edge_has_is_not_said_of_its_ends() {
    let input = "Pe prima linie sunt n și m. Urmează m linii cu câte trei numere x y z, cu \
                 semnificația că între x și y este o stradă a cărei limită este z.";
    assert_rules(&described(input, "limitele sunt cel mult 9", &["3 1\n1 2 7"]), "z <= 9");
}

#[test]
fn a_limit_on_letters_bounds_no_number() {
    let described = |restriction| described(WORDS, restriction, &["abc bca\n2"]);
    assert_rules(
        &described("fiecare cuvânt conține cel mult 30 de litere mici"),
        r#"len(s) <= 30|len(t) <= 30|s in "a-z"|t in "a-z""#,
    );
    assert_rules(&described("cele două cuvinte au aceeași lungime"), "len(s) == len(t)");
    assert_rules(&described("k ≤ lungimea celui de-al doilea cuvânt"), "k <= len(t)");
    assert_doubts(&described("al doilea cuvânt este o anagramă a primului"), "anagramă");
}

#[test]
fn a_text_is_not_the_character_beside_it() {
    let input = "Se citește un text, apoi un caracter c.";
    for (restriction, rules) in [
        ("caracterele textului sunt litere mici, spații sau '.'", r#"s in "a-z .""#),
        ("textul nu conține cifre", r#"count(s[i] in "0-9") == 0"#),
        ("textul se termină cu punct", r#"s[len(s)] in ".""#),
    ] {
        assert_rules(&described(input, restriction, &["a bc.\nb"]), rules);
    }
}

#[test]
fn a_map_has_each_named_sign_once() {
    let input = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m caractere.";
    assert_rules(
        &described(input, "există exact un R și exact un J", &["2 3\n.#R\nJ.."]),
        r#"len(s) == m|count(s[i][j] in "R") == 1|count(s[i][j] in "J") == 1"#,
    );
}

#[test]
fn an_order_that_one_operation_breaks_holds_for_the_others() {
    let input = "Pe prima linie sunt n și m. Pe următoarele m linii sunt câte trei numere t a b, unde t este tipul operației.";
    let description = described(input, "1 ≤ a ≤ b ≤ n", &["5 2\n1 2 4\n2 4 2"]);
    assert_rules(&description, "1 <= a|if t == 1 { a <= b }|b <= n");
}

#[test]
fn three_points_are_off_one_line() {
    let input = "Se citesc numerele a b c d e f, coordonatele a trei puncte.";
    let description = described(input, "punctele nu sunt coliniare", &["0 1 1 0 2 1"]);
    assert_rules(&description, "(c - a) * (f - b) != (d - b) * (e - a)");
}

#[test]
fn a_connected_graph_of_two_nodes_or_more_has_no_lone_node() {
    let description =
        describe(&prose("Se dă un graf.", ROADS, "graful nu are noduri izolate"), &["2 1\n1 2 7"]);
    assert!(description.is_complete, "{:?}", description.not_understood);
    for line in ["connected(n, x, y)", "2 <= n"] {
        assert!(description.presumed.contains(&line.to_owned()), "{:?}", description.presumed);
    }
}

#[test]
fn a_cost_is_an_edges_unless_it_is_a_ways() {
    let input = "Pe prima linie sunt n și m. Urmează m linii cu câte trei numere x y z.";
    let described =
        |restriction| describe(&prose("Se dă un graf.", input, restriction), &["3 1\n1 2 7"]);
    assert_rules(&described("costurile muchiilor sunt cel mult 9"), "z <= 9");
    assert_doubts(&described("costul unui drum este cel mult 9"), "drum");
}

#[test]
fn a_bound_that_is_worded_as_a_demand_is_still_read() {
    let restriction = "greutatea unui colet trebuie să fie cel mult 50";
    assert_rules(&described(PARCELS, restriction, &["1\n3 4"]), "x <= 50");
}

#[test]
fn each_task_keeps_its_own_bound() {
    for restriction in [
        "m ≤ 10 la cerința 1, respectiv m ≤ 99 la cerința 2",
        "dacă c = 1, atunci m ≤ 10, altfel m ≤ 99",
        "cerința 1: m ≤ 10|m ≤ 99 (cerința 2)",
    ] {
        let description = described("Se citesc cerința c și numărul m.", restriction, &["1 4"]);
        assert_rules(&description, "if c == 1 { m <= 10 }|if c == 2 { m <= 99 }");
    }
}

#[test]
fn scores_in_the_input_are_not_the_contestants() {
    let input = "Se citește n, apoi n numere, punctajele elevilor.";
    let description = described(input, "punctajele sunt numere între 0 și 90", &["2\n3 8"]);
    assert_rules(&description, "0 <= a[i] <= 90");
}

#[test]
fn promises_of_order_and_of_difference_are_listed() {
    assert_doubts(
        &described(VISITS, "oaspeții sunt dați în ordinea sosirii", &["1\n3 4"]),
        "ordinea",
    );
    let lists = "Se citește n, apoi n numere. Se citește apoi m, apoi m numere.";
    assert_doubts(&described(lists, "toate elementele sunt distincte", &["2\n3 4\n1\n5"]), "toate");
}

#[test]
fn a_name_that_is_used_again_holds_its_place() {
    let input = "Pe prima linie sunt două numere a și b. Pe a doua linie sunt trei numere a b c.";
    assert_sure_layout(input, "1 2\n3 4 5", "a b|x y c");
}

#[test]
fn a_count_of_every_test_comes_down_to_the_examples() {
    assert_rules(&described(LIST, "toate testele vor avea n = 20", &["2\n3 8"]), "n <= 20|2 <= n");
}
