//! Reads a traced program's notes, one a line:
//!
//! - `begin LINE FIRST LAST`: a step begins. `FIRST` and `LAST` bound the loop that it tests, or are 0.
//! - `was NAME VALUE`, `is NAME VALUE`: a variable before and after it. `set` is one that it gave a value.
//! - `read VALUE`
//! - `end LENGTH TRUTH`: so many bytes have been printed. A test gave 0 or 1, and anything else -1.
//! - `cut`: the program was stopped, for taking too many steps.
//!
//! The steps of a call come between the `begin` and the `end` of the step that makes it.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

type Values = Vec<(String, String)>;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Step {
    pub(crate) line: u32,
    #[serde(serialize_with = "as_map")]
    pub(crate) changed: Values,
    pub(crate) read: String,
    pub(crate) printed: String,
    /// What its test gave, if it is one.
    pub(crate) truth: Option<bool>,
    /// The lines of the loop that it is the test of.
    #[serde(skip)]
    pub(crate) looping: Option<RangeInclusive<u32>>,
    /// How many steps were waiting for it.
    #[serde(skip)]
    pub(crate) depth: usize,
    /// The variables that it names, as they were before it.
    #[serde(skip)]
    pub(crate) before: Values,
}

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Trace {
    /// In the order in which they ended. If the program stopped in a step, that is the last.
    pub(crate) steps: Vec<Step>,
    pub(crate) cut: bool,
}

fn as_map<S: Serializer>(values: &Values, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(values.iter().map(|(name, value)| (name, value)))
}

impl Trace {
    pub(crate) fn read(notes: &[u8], output: &[u8]) -> Self {
        let (mut trace, mut open, mut printed) = (Self::default(), Vec::<Step>::new(), 0);
        for note in String::from_utf8_lossy(notes).split('\n').take(super::MOST_STEPS * 200) {
            let (kind, rest) = note.split_once(' ').unwrap_or((note, ""));
            let number = |nth| rest.split(' ').nth(nth).and_then(|it| it.parse::<u32>().ok());
            let (name, value) = rest.split_once(' ').unwrap_or_default();
            let named = (name.to_owned(), value.to_owned());
            match (kind, open.last_mut()) {
                ("cut", _) => trace.cut = true,
                ("begin", _) => {
                    let looping = number(1)
                        .zip(number(2))
                        .filter(|it| it.0 > 0)
                        .map(|(first, last)| first..=last);
                    open.push(Step {
                        line: number(0).unwrap_or(0),
                        looping,
                        depth: open.len(),
                        ..Step::default()
                    });
                }
                // A value of a type that cannot be shown.
                _ if rest
                    .trim_start_matches(|it| it != ' ')
                    .trim_start_matches([' ', '['])
                    .starts_with('?')
                    || rest == "?" => {}
                ("was", Some(step)) => step.before.push(named),
                ("is", Some(step)) if step.before.contains(&named) => {}
                ("is" | "set", Some(step)) => step.changed.push(named),
                ("read", Some(step)) => {
                    step.read = format!("{} {rest}", step.read).trim().to_owned()
                }
                ("end", Some(step)) => {
                    let length = (number(0).unwrap_or(0) as usize).clamp(printed, output.len());
                    step.printed =
                        String::from_utf8_lossy(&output[printed..length]).replace('\r', "");
                    (step.truth, printed) = (number(1).map(|truth| truth == 1), length);
                    trace.steps.extend(open.pop());
                }
                _ => {}
            }
        }
        trace.steps.extend(open.pop().filter(|_| !trace.cut));
        trace
    }

    /// The places of the steps that test a loop, for each time that the loop was entered, and the
    /// place after its last step.
    pub(crate) fn loops(&self) -> Vec<(Vec<usize>, usize)> {
        let (mut ended, mut running) = (Vec::new(), Vec::<Vec<usize>>::new());
        for (place, step) in self.steps.iter().enumerate() {
            let has_left = |tests: &mut Vec<usize>| {
                let test = &self.steps[tests[tests.len() - 1]];
                let is_inside = step.depth > test.depth
                    || test.looping.as_ref().is_some_and(|it| it.contains(&step.line));
                !is_inside || step.depth < test.depth || test.truth == Some(false)
            };
            while let Some(tests) = running.pop_if(has_left) {
                ended.push((tests, place));
            }
            let is_same = |tests: &&mut Vec<usize>| {
                self.steps[tests[0]].looping == step.looping
                    && self.steps[tests[0]].depth == step.depth
            };
            match running.iter_mut().rfind(is_same) {
                Some(tests) => tests.push(place),
                None if step.looping.is_some() => running.push(vec![place]),
                None => {}
            }
        }
        ended.extend(running.into_iter().map(|tests| (tests, self.steps.len())));
        ended
    }
}
