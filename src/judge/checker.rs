//! How each kind of checker program is called, and what its reply means.

use super::excerpt;
use crate::problem::Protocol;
use crate::run::{Ending, Execution};

pub(super) const INPUT: &str = "input";
pub(super) const ANSWER: &str = "answer";
pub(super) const OUTPUT: &str = "output";
pub(super) const FEEDBACK: &str = "feedback/";

/// The share of a test's points that an output earns, and what the checker said of it.
#[derive(Debug, PartialEq)]
pub(super) struct Ruling {
    pub(super) fraction: f64,
    pub(super) message: String,
    /// ciur can read the reply, but Kilonova would score it 0.
    pub(super) is_loosely_worded: bool,
}

/// `None` for a committee's checker, which finds its files by their names.
pub(super) fn arguments(protocol: Protocol) -> Option<[&'static str; 3]> {
    match protocol {
        Protocol::Kilonova => Some([INPUT, ANSWER, OUTPUT]),
        Protocol::KilonovaLegacy => Some([OUTPUT, ANSWER, INPUT]),
        Protocol::Testlib => Some([INPUT, OUTPUT, ANSWER]),
        Protocol::Kattis => Some([INPUT, ANSWER, FEEDBACK]),
        Protocol::Oji => None,
    }
}

/// The points that a committee's checker prints, and the message after them or on stderr.
pub(super) fn points(reply: &Execution) -> Option<(f64, String)> {
    let said = excerpt(&reply.stdout) + " " + &excerpt(&reply.stderr);
    let (points, message) = said.trim_start().split_once(char::is_whitespace)?;
    let points = points.parse().ok().filter(|it: &f64| {
        it.is_finite() && *it >= 0.0 && matches!(reply.ending, Ending::Exited(_))
    })?;
    Some((points, message.trim().to_owned()))
}

/// `None` if the checker broke its protocol, which is the problem's fault.
pub(super) fn ruling(protocol: Protocol, reply: &Execution) -> Option<Ruling> {
    let Ending::Exited(code) = reply.ending else { return None };
    let (stdout, stderr) = (excerpt(&reply.stdout), excerpt(&reply.stderr));
    let feedback = |name: &str| {
        let file = reply.created.iter().find(|(path, _)| path.strip_prefix(FEEDBACK) == Some(name));
        file.map(|(_, bytes)| excerpt(bytes))
    };
    let first_number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
    // Points come as a fraction from some checkers and out of 100 from others.
    let share = |points: f64| if points > 1.0 { points / 100.0 } else { points };
    let (fraction, message) = match (protocol, code) {
        (Protocol::Kilonova, 0) => (first_number(&stdout)?, stderr),
        (Protocol::KilonovaLegacy, 0) => {
            let message =
                stdout.trim().split_once(char::is_whitespace).map_or("", |(_, rest)| rest);
            (first_number(&stdout)? / 100.0, message.to_owned())
        }
        (Protocol::Testlib, _) if stderr.starts_with("partially correct") => {
            (f64::from(code) / 200.0, stderr)
        }
        (Protocol::Testlib, 0) => (1.0, stderr),
        (Protocol::Testlib, 1 | 2 | 4 | 8) => (0.0, stderr),
        (Protocol::Testlib, 7) => {
            (share(first_number(stderr.trim_start_matches("points"))?), stderr)
        }
        (Protocol::Kattis, 42 | 43) => {
            let score = feedback("score_multiplier.txt").or_else(|| feedback("score.txt"));
            let fraction = if code == 42 {
                score.map_or(Some(1.0), |score| first_number(&score).map(share))?
            } else {
                0.0
            };
            (
                fraction,
                feedback("teammessage.txt")
                    .or_else(|| feedback("judgemessage.txt"))
                    .unwrap_or_default(),
            )
        }
        _ => return None,
    };
    // These only ask the judge's site for its own wording.
    let message = if message.starts_with("translate:") { "" } else { message.trim() };
    let has_words = stdout.split_whitespace().nth(1).is_some();
    let is_loosely_worded =
        protocol == if has_words { Protocol::Kilonova } else { Protocol::KilonovaLegacy };
    (0.0..=1.0).contains(&fraction).then(|| Ruling {
        fraction,
        message: message.to_owned(),
        is_loosely_worded,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_protocol_gives_its_points_or_is_at_fault() {
        use Protocol::*;
        for (protocol, code, stdout, stderr, expected) in [
            (Kilonova, 0, "0.25\n", "translate:partial", Some(0.25)),
            (Kilonova, 0, "100", "", None),
            (Kilonova, 0, "OK", "", None),
            (KilonovaLegacy, 0, "40 Half of it", "", Some(0.4)),
            (Testlib, 2, "", "wrong output format", Some(0.0)),
            (Testlib, 3, "", "FAIL bad answer file", None),
            (Testlib, 7, "", "points 0.5 first line only", Some(0.5)),
            (Testlib, 50, "", "partially correct (50) so-so", Some(0.25)),
            (Kattis, 42, "", "", Some(1.0)),
            (Kattis, 43, "", "", Some(0.0)),
            (Kattis, 0, "", "", None),
        ] {
            let ending = Ending::Exited(code);
            let stdout = stdout.into();
            let stderr = stderr.into();
            let reply = Execution {
                ending,
                cpu: Default::default(),
                memory_kib: 0,
                stdout,
                stderr,
                created: vec![],
            };
            assert_eq!(
                ruling(protocol, &reply).map(|ruling| ruling.fraction),
                expected,
                "{protocol:?} {code}"
            );
        }
    }
}
