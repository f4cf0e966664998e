//! Promises that are understood only where a presumption keeps them.

use super::*;

fn accepts(description: &Description, input: &str) -> bool {
    let source = description.source.as_ref().unwrap().replace("\npresume\n", "\n");
    Format::parse(&source).unwrap().accept(input).is_some()
}

#[test]
fn a_valid_date_is_any_day_of_a_common_year() {
    let promise = "1 ≤ z ≤ 31|1 ≤ l ≤ 12|data citită este validă";
    let description = described("Se citesc numerele z l a.", promise, &["3 4 2020"]);
    assert!(description.is_complete);
    for (month, days) in (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
        let accepted = (0..40).filter(|day| accepts(&description, &format!("{day} {month} 2021")));
        assert!(accepted.eq(1..=days), "month {month}");
    }
    assert_doubts(&described(TWO, "data citită este validă", &["3 4"]), "validă");
}

#[test]
fn a_start_is_on_none_of_the_listed_obstacles() {
    let story = "Un robot merge pe o tablă cu n linii și m coloane.";
    let input = "Pe prima linie sunt n m k. Următoarele k linii conțin câte două numere, linia și coloana unui obstacol. \
        Ultima linie conține poziția robotului.";
    let promise = "robotul nu se află pe un obstacol";
    let description = describe(&prose(story, input, promise), &["4 5 2\n2 2\n3 4\n1 1"]);
    assert!(description.is_complete);
    assert!(accepts(&description, "4 5 1\n2 2\n2 3") && !accepts(&description, "4 5 1\n2 2\n2 2"));
    assert_doubts(&described(LIST, promise, &["2\n1 2"]), promise);
}

#[test]
fn a_guarantee_among_the_words_for_the_output_is_listed() {
    let output =
        vec!["Se afișează poziția găsită. Se garantează că există o astfel de poziție.".into()];
    assert_doubts(
        &describe(&Prose { output, ..prose("", LIST, "") }, &["2\n1 2"]),
        "există o astfel",
    );
}
