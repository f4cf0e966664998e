//! One sentence that lists values of several shapes, with no word on their lines.

use super::*;

#[test]
#[rustfmt::skip]
fn each_thing_of_a_sentence_is_read_in_its_turn() {
    for (input, example, layout) in [
        ("Se citesc n și înălțimile celor n brazi.", "2\n7 9", "n|a[n]"),
        ("Se citesc n, masele celor n lăzi și capacitatea G a liftului.", "3\n1 2 3\n10", "n|a[n]|G"),
        ("Se citesc n, cele n numere și k.", "3\n1 2 3\n5", "n|a[n]|k"),
        ("Se citesc n, elementele primului șir, m și elementele celui de-al doilea.", "3\n1 2 3\n2\n4 5", "n|a[n]|m|b[m]"),
        ("Se citesc n și coordonatele a n puncte.", "2\n1 2\n3 4", "n|repeat n {|x y|}"),
        ("Se citesc șirul s, numărul k și caracterul c.", "ana are\n2\na", "s: line|k|c: char"),
        ("Pe prima linie sunt raza r și coordonatele centrului.", "2 7 8", "r x y"),
        ("Se citesc n și k. Pe următoarele n linii sunt codul c și notele celor k probe.", "1 2\n7 9 8", "n k|repeat n {|c a[k]|}"),
    ] {
        let description = described(input, "", &[example]);
        assert_eq!(bare(&description).split("|where").next().unwrap(), layout);
        assert!(description.is_complete, "{input}");
    }
}

#[test]
fn two_plurals_are_two_lists_only_if_the_lines_show_it() {
    let input = "Se citesc n, lungimile și lățimile celor n dreptunghiuri.";
    assert_sure_layout(input, "3\n9 8 7\n1 2 3", "n|a[n]|b[n]");
    for example in ["3\n9 1\n8 2\n7 3", "2\n9 1\n8 2", "3 9 1 8 2 7 3"] {
        assert_doubts(&described(input, "", &[example]), "lungimile");
    }
}

#[test]
fn the_parts_of_one_thing_are_counted_by_nothing() {
    let input = "Se citesc n, laturile triunghiului și numărul k.";
    assert_doubts(&described(input, "", &["3\n3 4 5\n1"]), "laturile");
}

#[test]
fn both_are_only_the_last_two() {
    let input = "Se citesc suma S, prețul a și prețul b, ambele cu cel mult 2 cifre.";
    assert_rules(&described(input, "", &["1 2 4"]), "b < 100|a < 100");
}

#[test]
fn a_limit_on_digits_makes_no_digit() {
    assert_rules(&described("Se citește codul c, de cel mult 4 cifre.", "", &["7"]), "c < 10^4");
}

#[test]
fn a_closing_plural_is_said_of_all_the_things() {
    let input = "Se citesc n, masele celor n lăzi și capacitatea G, toate mai mici decât 50.";
    assert_rules(&described(input, "", &["2\n3 4\n9"]), "G < 50|a[i] < 50");
    let input = "Se citesc viteza v și timpul t, numere pare.";
    assert_rules(&described(input, "", &["2 4"]), "t % 2 == 0|v % 2 == 0");
}

#[test]
fn each_thing_keeps_its_own_words() {
    let lists = "Se citesc n, șirul a cu n elemente și șirul b cu n elemente.";
    assert_sure_layout(lists, "1\n2\n3", "n|a[n]|b[n]");
    let speeds = "Se citesc n, vitezele celor n mașini și limita de viteză V.";
    let description = described(speeds, "V ≤ 90|vitezele sunt cel mult 300", &["2\n3 4\n9"]);
    assert_rules(&description, "V <= 90|a[i] <= 300");
    let digits = "Se citesc numărul de cifre n și cele n cifre ale unui număr.";
    assert_rules(&described(digits, "", &["2\n3 4"]), "0 <= a[i] <= 9");
}

#[test]
fn a_gloss_is_no_other_thing() {
    assert_sure_layout("Se citește n, lungimea șirului, apoi n numere.", "2\n7 9", "n|a[n]");
}

#[test]
fn things_with_so_many_numbers_each_are_rows() {
    let tickets = "Se citește n, apoi n bilete cu câte trei numere.";
    assert_sure_layout(tickets, "1\n4 5 6", "n|repeat n {|x y z|}");
    let lists = "Se citesc n și m, apoi n liste de câte m numere.";
    assert_sure_layout(lists, "2 1\n4\n5", "n m|repeat n {|a[m]|}");
}

#[test]
fn lines_after_a_lone_case_are_placed_by_the_examples_or_doubted() {
    let input = "Pe prima linie sunt c și n. Dacă c = 2, pe a doua linie este k. Pe următoarea linie sunt n numere.";
    assert_sure_layout(input, "1 2\n4 5", "c n|if c == 2 {|k|}|a[n]");
    assert_doubts(&described(input, "", &["2 2\n3\n4 5"]), "Dacă c = 2");
    let by_its_count = input.replace("sunt n numere", "sunt k numere");
    assert_sure_layout(&by_its_count, "2 9\n1\n4", "c n|if c == 2 {|k|a[k]|}");
    let in_one_sentence = input.replace("k. Pe", "k, iar pe");
    assert_sure_layout(&in_one_sentence, "2 2\n3\n4 5", "c n|if c == 2 {|k|a[n]|}");
}

#[test]
fn a_second_graph_is_as_simple_as_the_first() {
    let input = "Se citesc n și m. Urmează m linii cu muchiile primului graf, apoi p, apoi p linii cu muchiile celuilalt graf.";
    let description = told("Se dau două grafuri cu n noduri.", input, "4 1\n1 2\n2\n1 3\n3 4");
    assert_presumes(&description, &["simple(x, y)", "simple(z, t)"], &[]);
}
