//! How the points are shared out.

use super::*;

const TASKS: &str = "Pe prima linie este cerința c. Pe a doua linie este n, apoi n numere.";

fn scored(scoring: &str) -> Description {
    described(TASKS, &format!("1 ≤ n ≤ 5000|1 ≤ a[i] ≤ 999|{scoring}"), &["1\n2\n3 8"])
}

fn spelt(description: &Description) -> String {
    let subtasks = description.subtasks.iter();
    let lines = subtasks.map(|it| format!("{} {}", it.points, it.constraints.join(", ")));
    lines.map(|line| line.trim().to_owned()).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_all_give(wordings: &[&str], subtasks: &str) {
    let results = wordings.iter().map(|wording| (wording, spelt(&scored(wording))));
    let wrong: Vec<_> = results.filter(|(_, result)| result != subtasks).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_task_is_named_in_many_ways() {
    let wordings = [
        "Pentru cerința 1 se acordă 30 de puncte, iar pentru cerința 2 se acordă 70 de puncte",
        "Pentru rezolvarea cerinței 1 primiți 30 de puncte|Pentru rezolvarea cerinței 2 primiți 70 de puncte",
        "Pentru rezolvarea primei cerințe se obțin 30 de puncte, pentru rezolvarea celei de-a doua cerințe 70 de puncte",
        "Pentru prima cerință se dau 30% din punctaj și pentru cerința a doua 70% din punctaj",
        "Pentru cerința a) se dau 30 de puncte; pentru cerința b) se dau 70 de puncte",
        "Se acordă 30 de puncte pentru prima cerință și 70 de puncte pentru a doua cerință",
        "Se acordă 30 de puncte pentru prima cerință și 70 pentru a doua",
        "Cerința 1 valorează 30 de puncte, iar cerința 2 valorează 70 de puncte",
        "Prima cerință valorează 30 de puncte, iar a doua 70 de puncte",
        "Cerința 1: 30 de puncte|Cerința 2: 70 de puncte",
        "30% din teste au c = 1, iar 70% din teste au c = 2",
        "Pentru c = 1 se acordă 30 de puncte, iar pentru c = 2 se acordă 70 de puncte",
        "Pentru teste în valoare de 30 de puncte cerința va fi 1|Pentru teste în valoare de 70 de puncte cerința va fi 2",
    ];
    let results = wordings.map(|it| (it, spelt(&scored(it)).replace("not c == 1", "c == 2")));
    let wrong: Vec<_> = results.iter().filter(|it| it.1 != "30 c == 1|70 c == 2").collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn tasks_may_be_worth_the_same_and_leave_ten_points() {
    assert_all_give(&["Pentru fiecare cerință se acordă 50 de puncte"], "50 c == 1|50 c == 2");
    let ninety =
        scored("Pentru cerința 1 se dau 20 de puncte, iar pentru cerința 2 se dau 70 de puncte");
    assert_eq!((&*spelt(&ninety), ninety.free_points), ("20 c == 1|70 c == 2", Some(10.0)));
}

#[test]
fn tasks_that_every_test_asks_for_make_no_subtasks() {
    let scoring = "Pentru prima cerință se dau 30% din punctaj, iar pentru a doua cerință 70%";
    assert_eq!(spelt(&described(LIST, scoring, &["2\n3 8"])), "");
}

#[test]
fn a_share_is_read_with_or_without_a_comma() {
    let wordings = [
        "Pentru 40% din teste, n ≤ 50",
        "Pentru 40% din teste n ≤ 50",
        "Pentru 40% din punctaj, n ≤ 50",
        "40% dintre teste au n ≤ 50",
        "În 40% din teste, n este cel mult 50",
        "Pentru 40p, n ≤ 50",
        "Pentru 40 la sută din teste, n ≤ 50",
        "n ≤ 50 pentru 40% din teste",
        "Pentru teste de 40 de puncte se garantează că n ≤ 50",
        "Se acordă 40 de puncte pentru n ≤ 50",
        "Subtask 1 (40 de puncte): n ≤ 50",
        "Subtask 1 (40 de puncte)|n ≤ 50",
        "Pentru 40% din teste, n ≤ 50, din care 10% au n ≤ 5",
    ];
    assert_all_give(&wordings, "40 n <= 50|60");
    assert_all_give(&["Pentru jumătate din teste, n ≤ 50"], "50 n <= 50|50");
    assert_all_give(&["Pentru 40% din teste, 1 ≤ n, a[i] ≤ 50"], "40 1 <= n, a[i] <= 50|60");
}

#[test]
fn points_that_include_the_earlier_ones_are_counted_once() {
    let wordings = [
        "Pentru 20% din teste, n ≤ 9, iar pentru 50% din teste, n ≤ 99",
        "Pentru 20 de puncte, n ≤ 9|Pentru 50 de puncte, n ≤ 99",
        "Pentru 20 de puncte, n ≤ 9|Pentru alte 30 de puncte, n ≤ 99",
        "Pentru 20 de puncte, n ≤ 9|Pentru 30 de puncte, n ≤ 99|Pentru 50 de puncte, fără restricții suplimentare",
        "Pentru 10% din teste șirul este frumos|Pentru 20% din teste n ≤ 9|Pentru 50% din teste n ≤ 99",
    ];
    assert_all_give(&wordings, "20 n <= 9|30 n <= 99|50");
}

#[test]
fn a_condition_on_what_is_worked_out_bounds_no_value() {
    let wordings = [
        "Pentru 30% din teste diferența dintre primul număr și n este sub 100",
        "Pentru 30 de puncte răspunsul pentru fiecare număr este cel mult 2",
        "Dacă la cerința 2 se afișează corect doar suma, se acordă 50% din punctaj",
    ];
    assert_all_give(&wordings, "");
}

#[test]
fn a_condition_that_no_input_can_keep_does_not_cost_the_other_subtasks() {
    let scoring = "Pentru 30 de puncte, n ≤ 9 și a[i] = 0|Pentru alte 20 de puncte, n ≤ 99";
    assert_all_give(&[scoring], "30 n <= 9|20 n <= 99|50");
}

#[test]
fn whatever_is_said_of_points_the_subtasks_add_up_to_a_hundred() {
    let words = "pentru alte 20% 30 puncte 70 de din teste jumătate care ( ) , iar și ; | cerința primei fiecare \
                 1 2 c = n ≤ 50 oficiu 10 100% fără restricții";
    let (words, mut random) = (words.split(' ').collect::<Vec<_>>(), crate::testing::seeded(3));
    let starts = ["Pentru 20% din teste, n ≤ 50", "Pentru cerința 1 se dau 30 de puncte", ""];
    let mut with_subtasks = 0;
    for _ in 0..300 {
        let soup: Vec<&str> = (0..random.below(16)).map(|_| random.pick(&words)).collect();
        let scoring = format!("{} {}", random.pick(&starts), soup.join(" "));
        let description = scored(&scoring);
        if !description.subtasks.is_empty() {
            let points = description.subtasks.iter().map(|it| it.points);
            let total: f64 = points.chain(description.free_points).sum();
            assert!((total - 100.0).abs() < 0.1, "{scoring}: {}", spelt(&description));
            with_subtasks += 1;
        }
    }
    assert!(with_subtasks > 50, "{with_subtasks}");
}

#[test]
fn a_task_goes_no_further_than_its_subtasks() {
    let first = "Pentru 40 de puncte, c = 1 și n ≤ 5000|Pentru 20 de puncte, c = 2 și n ≤ 30";
    let whole = scored(&format!("{first}|Pentru 40 de puncte, c = 2 și n ≤ 200"));
    assert_presumes(&whole, &["if c == 2 { n <= 200 }"], &["if c == 1 { n <= 5000 }"]);
    for rest in ["", "|Pentru 40 de puncte, c = 2, fără alte restricții"] {
        let open = scored(&format!("{first}{rest}"));
        assert!(open.presumed.iter().all(|it| !it.starts_with("if")), "{:?}", open.presumed);
    }
}

#[test]
fn points_in_brackets_make_a_subtask() {
    let description = described(LIST, "1 ≤ n ≤ 9000|n ≤ 100 (40 de puncte)", &["2\n5 7"]);
    assert_rules(&description, "1 <= n <= 9000");
    assert_eq!(description.subtasks[0].constraints, ["n <= 100"]);
}

#[test]
fn points_for_each_of_two_tasks_make_two_subtasks() {
    assert_all_give(
        &[
            "Pentru cerințele 1 și 2 se acordă câte 30 de puncte, iar pentru cerința 3 se acordă 40 de puncte",
        ],
        "30 c == 1|30 c == 2|40 c == 3",
    );
}

#[test]
fn the_points_that_are_left_need_a_task_that_is_left() {
    let points = "Pentru cerința 1 se acordă 20 de puncte|Pentru cerința 2 se acordă 50 de puncte";
    assert_eq!(scored(&format!("1 ≤ c ≤ 2|{points}")).subtasks.len(), 0);
    assert_eq!(scored(&format!("1 ≤ c ≤ 3|{points}")).subtasks.len(), 3);
}

#[test]
fn points_after_a_dash_are_not_subtracted() {
    let wordings = [
        "n ≤ 100 - 35 de puncte|n ≤ 5000 - 65 de puncte",
        "n ≤ 100 — 35 puncte|n ≤ 5000 — 65 puncte",
    ];
    assert_all_give(&wordings, "35 n <= 100|65 n <= 5000");
    assert_rules(&scored(wordings[0]), "1 <= n <= 5000|1 <= a[i] <= 999");
}
