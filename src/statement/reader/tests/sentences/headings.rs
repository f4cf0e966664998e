//! Restrictions that are limited to a task by where they stand.

use super::*;

const TASKS: &str = "Pe prima linie este cerința C. Pe a doua linie sunt N și K.";

fn of_tasks(restrictions: &str) -> Description {
    described(TASKS, restrictions, &["1\n30 4"])
}

#[test]
fn a_heading_limits_the_bounds_that_another_heading_has_too() {
    let rules = "if C == 1 { N <= 9000 }|K <= 9|if C == 2 { N <= 50 }";
    for restrictions in [
        "Pentru cerința 1:|N ≤ 9000|K ≤ 9|Pentru cerința 2:|N ≤ 50",
        "Pentru C = 1: N ≤ 9000; K ≤ 9|Pentru C = 2: N ≤ 50",
    ] {
        assert_rules(&of_tasks(restrictions), rules);
    }
}

#[test]
fn a_bound_on_other_values_after_the_last_heading_holds_for_every_task() {
    let description = of_tasks("Pentru C = 1: K ≤ 10|Pentru C = 2: K ≤ 90|K ≤ N");
    assert_rules(&description, "if C == 1 { K <= 10 }|if C == 2 { K <= 90 }|K <= N");
}

#[test]
fn the_tests_of_one_task_are_a_case() {
    assert_rules(&of_tasks("în testele cu C = 2, N este par"), "if C == 2 { N % 2 == 0 }");
}

#[test]
fn a_subtask_in_passing_leaves_the_next_bound_to_all_the_tests() {
    let description = of_tasks("N ≤ 9000, iar pentru 50% din teste N ≤ 50; K ≤ 20");
    assert_rules(&description, "N <= 9000|K <= 20");
    for all in ["pentru toate testele, N ≤ 9000", "N nu depășește 9000"] {
        assert_rules(&of_tasks(&format!("{all}, iar pentru 50% din teste N ≤ 50")), "N <= 9000");
    }
}

#[test]
fn the_tasks_numbers_are_not_the_values_before_them() {
    let input = "Pe prima linie este C. Pe a doua linie este N. Pentru cerințele 2 și 3, pe a treia linie sunt N numere.";
    assert_rules(&described(input, "", &["2\n3\n1 2 3"]), "");
}

#[test]
fn a_bound_that_rests_on_another_values_size_is_listed() {
    assert_doubts(&of_tasks("dacă N > 1000, atunci K ≤ 10"), "atunci K");
}
