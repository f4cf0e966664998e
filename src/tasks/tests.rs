use std::sync::Mutex;

use super::hunt::{HuntRequest, hunt};
use super::{Activity, Event, Job, TaskError};
use crate::problem::Problem;
use crate::report::{self, Locale, terminal};
use crate::run::{Cancel, Source};
use crate::solvers::Solver;

/// Prints 1, whatever the houses are.
const WRONG: &str = "#include <stdio.h>\nint main() { fputs(\"1\", fopen(\"posta.out\", \"w\")); }";

fn request(problem: &Problem) -> HuntRequest<'_> {
    let solution = Source::named("main.c", WRONG.into()).unwrap();
    HuntRequest { problem, solution, against: None, seed: Some(1), runs: Some(50), max_size: None }
}

#[test]
fn a_job_after_a_cancelled_one_is_whole_and_is_worded_in_either_language() {
    let problem = Problem::built_in(Solver::Posta);
    let cancel = Cancel::default();
    let stop_at_the_first_run = |event: Event| match event {
        Event::Progress(Activity::Searching { .. }) => cancel.cancel(),
        Event::Failing(_) => panic!("a cancelled job blamed the solution"),
        _ => {}
    };
    let stopped = hunt(request(&problem), Job::new(&cancel, &stop_at_the_first_run));
    assert!(matches!(stopped, Err(TaskError::Cancelled)));

    let events = Mutex::new(Vec::new());
    let keep = |event: Event| events.lock().unwrap().push(serde_json::to_value(event).unwrap());
    let found = hunt(request(&problem), Job::new(&Cancel::default(), &keep)).unwrap();
    let events = events.into_inner().unwrap();
    let shown = events.iter().rfind(|event| event["event"] == "failing").unwrap();
    assert_eq!(shown["of"]["input"], serde_json::to_value(&found).unwrap()["input"]);
    let words = |locale| terminal::plain(&report::hunt::conclusion(locale, &problem, &found));
    assert!(words(Locale::En).contains("Repeat") && words(Locale::Ro).contains("Repetă"));
}
