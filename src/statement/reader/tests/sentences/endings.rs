//! Lists that end in a mark.

use super::*;

const OPEN: &str = "Programul citește un șir de numere.";

#[test]
fn any_section_may_give_the_mark() {
    let statements = [
        prose("Se citesc numere până la apariția lui zero.", OPEN, ""),
        prose("", OPEN, "citirea se oprește la întâlnirea valorii 0"),
        prose("", "Programul citește un șir de numere. Ultimul număr este 0.", ""),
        prose("", "Programul citește un șir de numere, urmat de valoarea 0.", ""),
    ];
    for statement in statements {
        assert!(
            bare(&describe(&statement, &["4 15 6 0"])).starts_with("a[] until 0|"),
            "{:?}",
            statement.input
        );
    }
}

#[test]
fn a_mark_that_the_example_lacks_is_about_something_else() {
    let description = told("Numărați valorile care se termină cu 0.", OPEN, "4 10 6");
    assert!(bare(&description).starts_with("a[]|"));
}

#[test]
fn pairs_with_only_a_limit_go_on_to_the_end_of_the_file() {
    let input = "Fișierul conține cel mult 500 de perechi de numere din intervalul [1, 90], câte o pereche pe fiecare linie.";
    let description = described(input, "", &["3 7\n10 2\n5 5"]);
    assert!(bare(&description).starts_with("repeat {|x y|}"), "{}", bare(&description));
    assert_rules(&description, "count(x) <= 500|1 <= x, y <= 90");
}
