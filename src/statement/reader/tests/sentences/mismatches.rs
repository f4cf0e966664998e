//! A bound on something that is worked out is listed, and not put on the values that have none.

use super::*;

#[track_caller]
fn assert_all_listed(input: &str, example: &str, restrictions: &[&str]) {
    for restriction in restrictions {
        let description = described(input, restriction, &[example]);
        assert_doubts(&description, restriction);
        assert!(!bare(&description).contains("50"), "{}", bare(&description));
    }
}

#[test]
fn the_ends_of_an_edge_are_no_trait_of_the_graph() {
    let input = "Se citește n. Urmează n-1 linii cu câte două numere x și y, o muchie a arborelui.";
    let restrictions = [
        "Înălțimea arborelui este cel mult 50",
        "Numărul de frunze este cel mult 50",
        "Fiecare elev are cel mult 50 de prieteni",
    ];
    assert_all_listed(input, "3\n1 2\n2 3", &restrictions);
}

#[test]
fn the_ends_of_an_interval_are_not_its_size() {
    let input =
        "Se citesc n și q. Urmează q linii cu câte două numere x y, capetele unei secvențe.";
    let restrictions =
        ["Lungimea unei secvențe este cel mult 50", "O secvență are cel mult 50 de elemente"];
    assert_all_listed(input, "3 1\n1 2", &restrictions);
    assert_rules(&described(input, "Capetele sunt cel mult 50", &["3 1\n1 2"]), "x, y <= 50");
}

#[test]
fn values_that_are_said_to_be_something_are_nothing_else() {
    let input = "Se citește n, apoi n numere, laturile cuburilor.";
    let restrictions = ["Există cel mult 50 de turnuri", "Înălțimea turnului nu depășește 50"];
    assert_all_listed(input, "2\n1 2", &restrictions);
    assert_rules(&described(input, "Mărimea cubului este cel mult 50", &["2\n1 2"]), "a[i] <= 50");
}

#[test]
fn what_is_counted_in_a_list_is_none_of_its_elements() {
    let restrictions =
        ["Numărul de inversiuni este cel mult 50", "Numărul de valori distincte este cel mult 50"];
    assert_all_listed(LIST, "2\n1 2", &restrictions);
}

#[test]
fn a_group_is_not_everyone_and_a_whole_is_not_each_part() {
    let input = "Se citește n, numărul de elevi, apoi n numere, înălțimile elevilor.";
    let restrictions = [
        "O grupă are cel mult 50 de elevi",
        "Înălțimea gardului este cel mult 50",
        "Un elev primește cel mult 50 de bomboane",
        "Numărul elevilor premiați este cel mult 50",
    ];
    for restriction in restrictions {
        let description = described(input, &format!("n ≤ 900|{restriction}"), &["2\n1 2"]);
        assert_doubts(&description, restriction);
    }
}

#[test]
fn a_noun_goes_to_the_value_that_is_called_so() {
    for (input, restriction, example, rules) in [
        (
            "Se citesc n și suma S, apoi n numere.",
            "Suma de bani este cel mult 50",
            "2 9\n1 2",
            "S <= 50",
        ),
        (
            "Se citește m, apoi m linii x y z: un drum de lungime z între x și y.",
            "Drumurile au lungimi de cel mult 50",
            "1\n1 2 7",
            "z <= 50",
        ),
        (
            "Se citește n, apoi n linii cu câte n numere.",
            "latura tablei este cel mult 50",
            "1\n4",
            "n <= 50",
        ),
        (
            "Se citește n, apoi n-1 numere, distanțele dintre case.",
            "distanța dintre două case vecine este cel mult 50",
            "3\n1 2",
            "a[i] <= 50",
        ),
    ] {
        assert_rules(&described(input, restriction, &[example]), rules);
    }
}

#[test]
#[rustfmt::skip]
fn a_trait_of_one_of_the_things_is_their_value() {
    for (input, restriction, example, rules) in [
        ("Se citește n, apoi capacitățile celor n bărci.", "o barcă are cel mult 50 de locuri", "2\n1 2", "a[i] <= 50"),
        ("Se citește n, apoi n numere, distanțele dintre un pom și următorul.", "distanța dintre doi pomi vecini este cel mult 50", "2\n1 2", "a[i] <= 50"),
        ("Se citesc n și suma S, apoi sumele celor n copii.", "suma de bani a unui copil este cel mult 50", "2 9\n1 2", "a[i] <= 50"),
        ("Se citește n, apoi distanțele dintre case și școală.", "distanța dintre două case vecine este cel mult 50", "2\n1 2", "abs(a[i+1] - a[i]) <= 50"),
        ("Se citește n, apoi valorile celor n monede.", "monedele sunt de 1, 5 sau 50 de bani", "2\n1 5", "a[i] in {1, 5, 50}"),
    ] {
        assert_rules(&described(input, restriction, &[example]), rules);
    }
}

#[test]
fn what_is_not_of_the_ends_does_not_go_to_the_rest_of_the_row() {
    let hires = "Se citește n, apoi n linii cu câte trei numere a b p, intervalul închirierii și prețul ei.";
    assert_all_listed(hires, "1\n1 2 5", &["O închiriere durează cel mult 50 de zile"]);
    let roads =
        "Se citește m, apoi m linii a b d, reprezentând o șosea între a și b, de lungime d.";
    assert_all_listed(roads, "1\n1 2 5", &["O șosea are cel mult 50 de kilometri"]);
}

#[test]
fn a_bound_in_another_unit_than_the_values_is_listed() {
    let input = "Se citește n, apoi n numere, lungimile scândurilor, în centimetri.";
    assert_all_listed(input, "2\n3 8", &["Lungimile sunt cel mult 50 de metri"]);
    assert_rules(&described(input, "Lungimile sunt cel mult 50 cm", &["2\n3 8"]), "a[i] <= 50");
}
