//! Asks the problem's checker about an output.

use std::collections::HashMap;
use std::sync::MutexGuard;

use super::{Arena, GENEROUS, failed};
use crate::judge::checker::{self, Ruling};
use crate::judge::{JudgeError, Role, file_names, fingerprint};
use crate::problem::Protocol;
use crate::run::{Program, Request};

/// The number and the points that a committee's checker is given for an input that is no test.
const ANY_TEST: (usize, u32) = (1, 100);

/// The number and the points of each test, by its input's fingerprint.
pub(super) type TestLabels = HashMap<u64, (usize, u32)>;

impl Arena<'_> {
    /// The data files that the checker's source names.
    fn checkers_files(&self) -> &[String] {
        let source = || self.source(self.problem.manifest.checker.as_ref()?).ok();
        self.checkers_files.get_or_init(|| source().map(|it| file_names(&it)).unwrap_or_default())
    }

    /// A legacy checker that opens an answer by name is a committee's: the two reply alike.
    pub(crate) fn checker_protocol(&self) -> Option<Protocol> {
        let protocol = self.problem.manifest.checker_protocol?;
        let opens_answer = || self.checkers_files().iter().any(|name| name.ends_with(".ok"));
        Some(if protocol == Protocol::KilonovaLegacy && opens_answer() {
            Protocol::Oji
        } else {
            protocol
        })
    }

    /// Notes the name and the points of the scored test at `place`, for a committee's checker.
    pub(in crate::judge) fn learn_test(&self, place: usize, name: &str, points: f64, input: &[u8]) {
        let number =
            name.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        let points =
            if points >= 1.0 && points.fract() == 0.0 { points as u32 } else { ANY_TEST.1 };
        self.test_labels().insert(fingerprint(input), (number.unwrap_or(place + 1), points));
    }

    fn test_labels(&self) -> MutexGuard<'_, TestLabels> {
        self.test_labels.lock().expect("nothing panics with the lock")
    }

    pub(in crate::judge) fn ask_checker(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<Ruling>, JudgeError> {
        let (Some(program), Some(protocol)) =
            (self.program(Role::Checker)?, self.checker_protocol())
        else {
            return Ok(None);
        };
        let Some(arguments) = checker::arguments(protocol) else {
            return self.ask_committees(program, input, output, answer).map(Some);
        };
        let files = [
            (checker::INPUT, input),
            (checker::ANSWER, answer),
            (checker::OUTPUT, output),
            (checker::FEEDBACK, &[]),
        ];
        let reply = self.run(
            program,
            &Request { arguments: &arguments, stdin: output, files: &files, limits: GENEROUS },
        )?;
        checker::ruling(protocol, &reply)
            .map(Some)
            .ok_or_else(|| failed(Role::Checker, &reply, input))
    }

    /// Some such checkers ignore the points that they are given, so the answer's own are the full ones.
    fn ask_committees(
        &self,
        program: &Program,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Ruling, JudgeError> {
        let (number, points) = *self.test_labels().get(&fingerprint(input)).unwrap_or(&ANY_TEST);
        let manifest = &self.problem.manifest;
        let own = self.checkers_files().iter().find_map(|name| name.strip_suffix(".ok"));
        let stem =
            own.or_else(|| manifest.input.as_ref()?.strip_suffix(".in")).unwrap_or(&manifest.name);
        let names = ["in", "out", "ok"].map(|end| format!("{stem}.{end}"));
        let ask = |output: &[u8]| {
            let files = [(&names[0][..], input), (&names[1], output), (&names[2], answer)];
            let (number, points) = (number.to_string(), points.to_string());
            let reply = self.run(
                program,
                &Request {
                    arguments: &[&number, &points],
                    stdin: &[],
                    files: &files,
                    limits: GENEROUS,
                },
            )?;
            checker::points(&reply).ok_or_else(|| failed(Role::Checker, &reply, input))
        };
        let ((earned, message), points) = (ask(output)?, f64::from(points));
        let full = if earned == 0.0 || earned == points { points } else { ask(answer)?.0 };
        let fraction = (earned / if full > 0.0 { full } else { points }).min(1.0);
        Ok(Ruling { fraction, message, is_loosely_worded: false })
    }
}
