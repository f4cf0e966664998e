//! What is presumed so that no input is made that the statement only implies to be wrong.

use super::*;

#[test]
fn a_value_with_cases_is_the_number_of_a_task() {
    let story =
        "Dacă q = 1, se cere suma. Dacă q = 2, se cere produsul. Dacă q = 3, se cere media.";
    let description = told(story, "Se citesc q și n, apoi n numere.", "1 2\n3 8");
    assert_presumes(&description, &["1 <= q <= 3"], &[]);
    let series = told("Termenul este 1 dacă c = 1 sau c = 2.", TWO, "6 9");
    assert_presumes(&series, &[], &["1 <= c <= 6"]);
}

#[test]
fn one_column_is_a_position_in_one_operation_and_a_value_in_another() {
    let story = "Dacă tip este 1, poziția x primește y. Altfel se cere suma din intervalul [x, y].";
    let input =
        "Se citesc n și m, apoi n numere. Pe următoarele m linii se află câte un triplet tip x y.";
    let description = told(story, input, "3 2\n4 5 6\n1 2 0\n2 1 3");
    let wanted = ["1 <= tip <= 2", "if tip == 2 { 1 <= y <= n }", "if tip == 2 { x <= y }"];
    assert_presumes(&description, &wanted, &["if tip == 1 { x <= y }"]);
}

#[test]
fn nobody_starts_inside_a_wall() {
    let input = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m numere. \
                 Pe ultima linie sunt x și y, linia și coloana melcului.";
    let description = told("Melcul ocolește obstacolele.", input, "2 2\n1 0\n1 1\n1 2");
    assert_presumes(&description, &["a[x][y] == 0"], &[]);
    let heights = told("Melcul ocolește obstacolele.", input, "2 2\n7 0\n3 1\n1 2");
    assert_presumes(&heights, &["1 <= x <= n"], &["a[x][y] == 0"]);
}

#[test]
fn a_label_fits_every_kind_of_thing_that_it_may_name() {
    let story = "Sala are rânduri numerotate de la 1 la r, cu scaune numerotate de la 1 la 4.";
    let input = "Se citesc r și n. Pe următoarele n linii sunt câte două numere x y.";
    let description = told(story, input, "9 2\n7 4\n2 1");
    assert_presumes(&description, &["1 <= x <= r", "y <= 4"], &["x <= 4"]);
    let story = "Liniile sunt numerotate de la 1 la n, iar coloanele sunt numerotate de la 1 la m.";
    let input = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m numere.";
    assert_presumes(&told(story, input, "2 2\n1 2\n2 1"), &[], &["1 <= a[i] <= n"]);
}

#[test]
fn only_a_graph_is_simple() {
    let input = "Se citesc n și m. Pe următoarele m linii sunt câte două numere x y.";
    assert_presumes(&told("Se dă un graf.", input, "3 1\n1 2"), &["simple(x, y)"], &[]);
    assert_presumes(&told("Se dă un grafic.", input, "3 1\n1 2"), &[], &["simple(x, y)"]);
    let input = "Se citește numărul n de noduri și numărul m de relații, apoi m perechi x y.";
    assert_presumes(&told("", input, "3 1\n1 2"), &["simple(x, y)"], &[]);
}

#[test]
fn subtasks_give_both_ends() {
    let restrictions = "Pentru 40 de puncte, 3 ≤ n ≤ 50|Pentru alte 60 de puncte, 5 ≤ n ≤ 900";
    assert_presumes(&described(LIST, restrictions, &["3\n4 5 6"]), &["3 <= n", "n <= 900"], &[]);
}

#[test]
fn single_signs_stay_single_and_things_are_at_least_one() {
    let input = "Se citește n. Pe următoarele n linii sunt câte două valori D x.";
    let moves = told("", input, "4\nN 3\nE 1\nN 2\nS 5");
    assert_presumes(&moves, &["len(D) <= 1", "D in \"ENS\""], &[]);
    assert_presumes(&told("Ana are n bile.", "Se citește n.", "4"), &["1 <= n"], &[]);
}

#[test]
fn zero_is_not_factorised_unless_the_statement_allows_it() {
    let (story, example) = ("Aflați cel mai mare factor prim al fiecăruia.", "2\n4 6");
    assert_presumes(&told(story, LIST, example), &["1 <= a[i]"], &[]);
    assert_presumes(&told("Aflați care sunt prime.", LIST, example), &["0 <= a[i]"], &[]);
    let allowed = describe(&prose(story, LIST, "0 ≤ a[i] ≤ 99"), &[example]);
    assert_presumes(&allowed, &[], &["1 <= a[i]"]);
}

#[test]
fn a_promised_way_is_kept_by_joining_all_the_nodes() {
    let promised = |promise, example| {
        describe(&prose("Se dă un graf cu n noduri.", ROADS, promise), &[example])
    };
    let (way, joined) = ("Se garantează că există un drum de la 1 la n", "3 2\n1 2 5\n2 3 5");
    let description = promised(way, joined);
    assert_presumes(&description, &["connected(n, x, y)"], &[]);
    assert!(description.is_complete);
    assert_doubts(&promised(way, "3 1\n1 3 5"), way);
    assert_doubts(
        &promised("Există un drum de la 1 la n care ocolește nodul 2", joined),
        "ocolește",
    );
}

#[test]
fn arithmetic_makes_sense() {
    for (story, wanted) in [
        ("Se cere restul împărțirii lui c la m.", "1 <= m"),
        ("Se cere scrierea lui c în baza m.", "2 <= m"),
        ("Se cer combinările de c luate câte m.", "m <= c"),
    ] {
        assert_presumes(&told(story, TWO, "9 4"), &[wanted], &["2 <= c"]);
    }
    let allowed = describe(&prose("Se cere c modulo m.", TWO, "0 ≤ m ≤ 9"), &["9 4"]);
    assert_presumes(&allowed, &[], &["1 <= m"]);
    let (three, sides) = ("Se citesc a, b și c.", "a < b + c and b < c + a and c < a + b");
    assert_presumes(&told("Se dau laturile unui triunghi.", three, "3 4 5"), &[sides], &[]);
    assert_presumes(&told("Pot fi ele laturile unui triunghi?", three, "3 4 5"), &[], &[sides]);
}

#[test]
fn a_story_may_say_in_passing_that_there_are_no_ties() {
    let read = |story| told(story, "Se citește n, apoi cele n punctaje.", "2\n3 8");
    assert_presumes(&read("Toți au obținut punctaje diferite."), &["distinct(a)"], &[]);
    assert_presumes(&read("Aflați câți elevi au punctaje diferite."), &[], &["distinct(a)"]);
}

#[test]
fn a_map_has_the_signs_of_its_legend_and_one_start() {
    let read = |legend: &str| {
        let input = format!("Se citesc n și m, apoi n linii cu câte m numere: {legend}.");
        described(&input, "", &["3 3\n0 1 0\n2 0 1\n0 0 0"])
    };
    let (signs, start) = ("a[i] in {0, 1, 2}", "count(a[i][j] == 2) == 1");
    assert_presumes(&read("0 este apă, 1 uscat, iar 2 poziția bărcii"), &[signs, start], &[]);
    assert_presumes(&read("0 este apă, 1 uscat, iar 2 stâncă"), &[signs], &[start]);
    assert_presumes(&read("adâncimile apei"), &[], &[signs, start]);
}

#[test]
fn letters_that_the_story_names_are_all_there_is() {
    let input = "Se citește un șir de caractere.";
    let alphabet = |story| told(story, input, "NNE").presumed.remove(0);
    assert_eq!(alphabet("Robotul merge spre N, S, E sau V."), r#"s in "ENSV""#);
    assert_eq!(alphabet("Robotul scrie un cuvânt."), r#"s in "A-Z""#);
}

#[test]
fn an_order_of_numbered_things_is_a_permutation() {
    let input = "Pe prima linie este n. Pe a doua linie sunt n numere, în ordinea sosirii.";
    let presumed =
        |example| told("Aleargă n elevi, numerotați de la 1 la n.", input, example).presumed;
    assert!(presumed("4\n2 3 1 4").contains(&"permutation(a)".to_owned()));
    assert!(!presumed("4\n2 3 1 3").contains(&"permutation(a)".to_owned()));
}

#[test]
#[rustfmt::skip]
fn the_story_may_explain_a_map_and_the_input_section_each_coordinate() {
    let input = "Se citesc n și m. Pe linia următoare sunt x - linia de plecare, y - coloana de plecare. Urmează n linii cu câte m numere.";
    let maze = told("Pe hartă, 0 este un loc liber și 1 un zid.", input, "2 2\n1 1\n0 1\n0 0");
    assert_presumes(&maze, &["a[i] in {0, 1}", "a[x][y] == 0"], &[]);
}

#[test]
fn a_list_of_some_counted_things_names_each_once() {
    let story = "O țară are n orașe.";
    let cities = told(story, "Se citesc n și k, apoi cele k orașe cu spital.", "5 2\n2 4");
    assert_presumes(&cities, &["1 <= a[i] <= n", "distinct(a)"], &[]);
    let costs = told(story, "Se citesc n și k, apoi taxele a k orașe.", "5 2\n2 4");
    assert_presumes(&costs, &[], &["distinct(a)"]);
}

#[test]
fn a_minus_one_that_marks_something_is_the_only_negative() {
    let input = "Se citește n, apoi n numere. Un preț necunoscut este marcat cu -1.";
    assert_presumes(
        &described(input, "numerele sunt cel mult 100", &["3\n4 -1 7"]),
        &["-1 <= a[i]"],
        &[],
    );
}

#[test]
fn a_story_ties_values_together_in_passing() {
    let input = "Se citesc n și k, apoi n numere.";
    let cases = [
        ("Gigel alege k dintre cele n ciocolate.", "1 <= k <= n"),
        ("Ce înălțime are al k-lea elev?", "1 <= k <= n"),
        ("Gigel are n scânduri, fiecare de lungime cel mult k.", "a[i] <= k"),
        ("Pe fiecare cartonaș este scris câte un număr de exact o cifră.", "digits(a[i]) == 1"),
    ];
    for (story, line) in cases {
        assert_presumes(&told(story, input, "4 3\n1 2 3 2"), &[line], &[]);
    }
}

#[test]
fn a_film_ends_no_sooner_than_it_starts() {
    let story = "Filmul începe la ora h1 și m1 minute și se termină la ora h2 și m2 minute.";
    let description = told(story, "Se citesc numerele h1 m1 h2 m2.", "8 30 10 15");
    assert_presumes(&description, &["60 * h1 + m1 <= 60 * h2 + m2"], &[]);
}

#[test]
fn questions_about_a_tree_of_parents_name_its_nodes() {
    let input = "Pe prima linie sunt n și q. A doua linie conține n - 1 numere, al i-lea fiind tatăl nodului i + 1. \
        Următoarele q linii conțin câte două noduri.";
    assert_presumes(&told("", input, "4 1\n1 1 2\n3 4"), &["1 <= x <= n", "1 <= y <= n"], &[]);
}

#[test]
fn some_of_the_things_are_no_more_than_all() {
    let story = "Ana are m mere și îi dă lui Dan c dintre ele.";
    assert_presumes(&told(story, TWO, "2 7"), &["c <= m"], &[]);
}
