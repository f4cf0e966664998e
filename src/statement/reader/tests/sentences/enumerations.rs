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
    let in_one_sentence = input.replace("k. Pe", "k, iar pe");
    assert_sure_layout(&in_one_sentence, "2 2\n3\n4 5", "c n|if c == 2 {|k|a[n]|}");
}

#[test]
fn a_second_graph_is_as_simple_as_the_first() {
    let input = "Se citesc n și m. Urmează m linii cu muchiile primului graf, apoi p, apoi p linii cu muchiile celuilalt graf.";
    let description = told("Se dau două grafuri cu n noduri.", input, "4 1\n1 2\n2\n1 3\n3 4");
    assert_presumes(&description, &["simple(x, y)", "simple(z, t)"], &[]);
}
