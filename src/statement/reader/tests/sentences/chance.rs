//! Examples that fit a wrong layout by chance: a count is 1, or two counts are equal.

use super::*;

#[track_caller]
fn assert_told(story: &str, input: &str, example: &str, layout: &str) {
    let description = told(story, input, example);
    assert_eq!(bare(&description).split_once("|where").unwrap().0, layout);
    assert!(description.is_complete, "{:?}", description.not_understood);
}

#[test]
#[rustfmt::skip]
fn a_single_test_is_still_one_of_many() {
    let lists = "t|repeat t {|n|a[n]|}";
    assert_sure_layout("Pe prima linie se află t. Urmează t teste, fiecare pe două linii: pe prima n, iar pe a doua n numere.", "1\n3\n1 2 5", lists);
    assert_sure_layout("Se citește t, apoi t seturi de date. Un set conține numărul n și apoi n numere.", "1\n3\n1 2 5", lists);
    let beside = "Se citesc t și k, apoi t teste. Un test conține n, apoi n numere.";
    assert_sure_layout(beside, "1 7\n2\n5 6", "t k|repeat t {|n|a[n]|}");
    let graphs = "Se citește t, apoi t teste. Fiecare test conține n și m, apoi m perechi i j.";
    assert_sure_layout(graphs, "1\n3 2\n1 2\n2 3", "t|repeat t {|n m|repeat m {|i j|}|}");
}

#[test]
fn a_count_that_came_to_nothing_is_doubted() {
    let input = "Se citește n, apoi n numere, apoi t. Urmează t teste, cu câte un număr x.";
    assert_doubts(&described(input, "", &["2\n5 6\n1\n4"]), "t teste");
}

#[test]
#[rustfmt::skip]
fn a_single_thing_is_still_one_of_many() {
    assert_told("Se dau n puncte.", "Se citește n, apoi coordonatele x y ale punctelor.", "1\n1 2", "n|repeat n {|x y|}");
    assert_told("Sunt n elevi.", "Se citește n, apoi numele și media fiecărui elev.", "1\nAna 9", "n|repeat n {|x: word y|}");
}

#[test]
#[rustfmt::skip]
fn the_story_says_which_of_two_equal_numbers_counts() {
    let matrix = |story, layout| assert_told(story, "Se citesc n și k, apoi matricea.", "2 2\n1 2\n3 4", layout);
    matrix("Se dă o matrice cu k linii și n coloane.", "n k|repeat k {|a[n]|}");
    matrix("Se dă o matrice pătratică de ordin n.", "n k|repeat n {|a[n]|}");
    let ages = "Pe prima linie sunt n și k. Pe a doua linie sunt vârstele copiilor.";
    assert_told("Sunt n copii și k bomboane.", ages, "3 3\n1 2 7", "n k|a[n]");
    assert_told("Sunt k copii și n bomboane.", ages, "3 3\n1 2 7", "n k|a[k]");
}

#[test]
#[rustfmt::skip]
fn a_list_is_not_counted_by_a_number_that_means_something_else() {
    let edges = "Pe prima linie este n. Pe următoarele linii sunt perechi i j, muchiile.";
    assert_told("Se dă un graf cu n vârfuri.", edges, "3\n1 2\n2 3\n1 3", "n|repeat {|i j|}");
    assert_sure_layout("Pe prima linie este x, iar pe a doua linie un șir de cel mult 100 de numere.", "3\n5 6 7", "x|a[]");
}

#[test]
#[rustfmt::skip]
fn lines_for_every_task_stay_outside_the_branch_of_the_only_example() {
    let input = "Pe prima linie este c. Dacă c = 1, pe a doua linie este n. Dacă c = 2, pe a doua linie sunt n și k. În ambele cazuri, pe următoarea linie sunt n numere.";
    assert!(bare(&described(input, "", &["2\n3 1\n5 6 7"])).contains("|n k|}|a[n]|"));
}

#[test]
fn the_examples_lines_tell_where_each_test_starts() {
    let input = "Se citește numărul T de teste. Fiecare test este descris pe două linii: pe prima se află n, iar pe a doua n numere.";
    assert_sure_layout(input, "2\n3\n1 4 3\n2\n5 5", "T|repeat T {|n|a[n]|}");
}

#[test]
fn an_example_with_one_test_or_two_rows_does_not_hide_the_loop() {
    let tests = "Pe prima linie este T. Următoarele 2T linii descriu testele: pe prima linie a unui test este N, iar pe a doua N numere.";
    assert_sure_layout(tests, "1\n3\n1 2 3", "T|repeat T {|N|a[N]|}");
    let table = "Pe prima linie este N. Pe următoarele N linii sunt câte N numere, d[i][j] fiind distanța dintre orașele i și j.";
    assert_sure_layout(table, "2\n0 3\n3 0", "N|repeat N {|d[N]|}");
}

#[test]
fn each_list_goes_by_the_count_that_its_words_name() {
    let input = "Pe prima linie sunt n și m. Pe a doua linie sunt vârstele celor n fete, iar pe a treia vârstele celor m băieți.";
    assert_sure_layout(input, "2 2\n10 11\n12 13", "n m|a[n]|b[m]");
}

#[test]
fn a_lines_number_does_not_count_its_list() {
    let input = "Pe prima linie este N. Pe următoarele N linii este câte un număr. Pe linia N + 2 se află M, iar pe linia N + 3 șirul A.";
    assert_sure_layout(input, "2\n7\n8\n2\n2 1", "N|repeat N {|x|}|M|A[M]");
}
