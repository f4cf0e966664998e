//! What the story says of the data in passing, and things that stand in places.

use super::*;

const MATRIX: &str = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m numere.";

#[test]
fn what_the_story_says_is_in_the_data_is_kept_or_listed() {
    let rows = "În matrice oricare două valori vecine de pe aceeași linie sunt diferite.";
    assert_rules(&told(rows, MATRIX, "2 2\n1 2\n1 3"), "a[i][j] != a[i][j+1]");
    let board = "Pe tablă nu există trei fise la fel una lângă alta.";
    assert_doubts(&told(board, MATRIX, "2 2\n1 2\n1 3"), "trei fise");
    let twins = "În șir există cel puțin doi termeni egali alăturați.";
    assert_doubts(&told(twins, LIST, "2\n3 3"), "doi termeni");
}

#[test]
fn things_at_two_numbered_places_stand_apart() {
    let story = "Rafturile sunt numerotate de la 1 la R, iar cutiile sunt numerotate de la 1 la C.";
    let input = |rows| {
        format!("Se citesc R, C și n. Pe următoarele n linii sunt câte două numere r și c, {rows}.")
    };
    let example = "3 4 2\n1 2\n3 4";
    let things = told(story, &input("raftul și cutia unde se află fiecare bilă"), example);
    assert_presumes(&things, &["distinct(r, c)", "1 <= r <= R"], &["r <= C"]);
    let asked = told(story, &input("raftul și cutia dintr-o întrebare"), example);
    assert_presumes(&asked, &["1 <= r <= R"], &["distinct(r, c)"]);
}

#[test]
fn points_that_are_drawn_distinct_are() {
    let input =
        "Se citește n. Pe următoarele n linii sunt câte două numere, coordonatele unui punct.";
    let example = "2\n1 2\n3 4";
    let distinct = told("Ana desenează mai multe puncte distincte.", input, example);
    assert_presumes(&distinct, &["distinct(x, y)"], &[]);
    assert_presumes(&told("Ana desenează puncte.", input, example), &[], &["distinct(x, y)"]);
}

#[test]
fn a_sign_comes_once_only_if_it_is_the_place_of_one_thing() {
    let map = |thing| {
        let input = format!(
            "Se citesc n și m. Pe următoarele n linii sunt câte m caractere, care pot fi:|\
             # pentru zid|L pentru o sală goală|Z pentru sala în care se află {thing}"
        );
        told("", &input, "2 3\n#LZ\nLL#")
    };
    let once = "count(s[i][j] == \"Z\") == 1";
    assert_presumes(&map("zâna"), &[once], &[]);
    assert_presumes(&map("un zmeu"), &[], &[once]);
}

#[test]
fn a_text_has_the_signs_that_the_story_spells_out() {
    let story = "Culorile sunt notate cu caractere din mulțimea {'r', 'g', 'v'}.";
    let input = "Se citește un cuvânt s.";
    assert_presumes(&told(story, input, "rgr"), &["s in \"rgv\""], &[]);
    assert_presumes(&told(story, input, "mere"), &["s in \"a-z\""], &[]);
}

#[test]
fn things_numbered_up_to_their_bound_start_at_one() {
    let bounded =
        |rule| describe(&prose("Culorile sunt numerotate de la 1 la 8.", LIST, rule), &["2\n3 8"]);
    assert_presumes(&bounded("a[i] ≤ 8"), &["1 <= a[i]"], &[]);
    assert_presumes(&bounded("a[i] ≤ 99"), &["0 <= a[i]"], &[]);
}

#[test]
fn a_bound_that_changes_or_is_on_a_distance_is_listed() {
    let shrinking = "După fiecare tăiere lungimea n scade cu 1";
    assert_doubts(&described(LIST, shrinking, &["2\n3 8"]), shrinking);
    let distance = described(LIST, "distanța dintre primul număr și n este sub 9", &["2\n3 8"]);
    assert_doubts(&distance, "distanța");
    assert!(!bare(&distance).contains("n < 9"), "{}", bare(&distance));
}

#[test]
fn a_value_keeps_its_bounds_in_the_task_that_lacks_the_rest_of_their_chain() {
    let input = "Pe prima linie este cerința c. Dacă c = 1, pe a doua linie este k. Dacă c = 2, pe a doua linie sunt k și x.";
    let description = described(input, "1 ≤ x ≤ k ≤ 200", &["1\n4", "2\n4 3"]);
    assert_rules(&description, "1 <= x <= k <= 200|1 <= k|k <= 200");
    assert_rules(&described(TWO, "1 ≤ c ≤ m ≤ 200", &["3 4"]), "1 <= c <= m <= 200");
}

#[test]
fn a_shuffle_may_start_at_zero() {
    let shuffled = told("", LIST, "5\n3 0 4 1 2");
    assert_presumes(&shuffled, &["distinct(a)", "0 <= a[i] < n"], &[]);
    assert_presumes(&told("", LIST, "5\n3 0 7 1 2"), &[], &["distinct(a)"]);
}

#[test]
fn a_type_without_a_sign_does_not_ask_for_a_zero() {
    let story = "Aflați al n-lea număr norocos.";
    let typed = |rule| describe(&prose(story, "Se citește n.", rule), &["5"]);
    assert_presumes(&typed("n încape pe 32 de biți fără semn"), &["1 <= n"], &[]);
    assert_presumes(&typed("0 ≤ n < 2^32"), &[], &["1 <= n"]);
}

#[test]
fn rows_to_the_end_of_the_file_have_a_limit() {
    let input = "Pe prima linie este n. Pe următoarele linii sunt câte două numere x y.";
    let limited = |rule| described(input, rule, &["3\n1 2\n2 3"]);
    assert_rules(&limited("Numărul de muchii din fișier este cel mult 400"), "count(x) <= 400");
    assert_rules(&limited("Se vor citi până la 400 de perechi"), "count(x) <= 400|count(y) <= 400");
}

#[test]
fn a_second_bound_goes_to_the_value_that_has_none() {
    let input = "Se citește n, apoi n numere, prețurile cărților. Se citește k, apoi k valori, reprezentând prețurile x[1], x[2], ..., x[k].";
    let restrictions = "0 ≤ x[i] ≤ 9|1 ≤ prețurile cărților ≤ 50";
    assert_rules(
        &described(input, restrictions, &["1\n20\n2\n3 4"]),
        "0 <= x[i] <= 9|1 <= a[i] <= 50",
    );
}

#[test]
fn things_on_a_line_differ_in_their_position_alone() {
    let read = |values| {
        let input =
            format!("Se citește n. Urmează n linii cu câte două numere {values} unui copac.");
        described(&input, "nu există doi copaci în același loc", &["2\n1 5\n4 6"])
    };
    assert_rules(&read("p și h, poziția și înălțimea"), "distinct(p)");
    assert_rules(&read("x și y, abscisa și ordonata"), "distinct(x, y)");
    assert_rules(&read("x și y, poziția"), "distinct(x, y)");
}
