//! When a failing input may be called the smallest.

use std::fs;

use super::*;
use crate::problem::Problem;
use crate::run::{Cancel, Source};

/// Prints the number that it reads, after doing `first`.
fn echo(first: &str) -> Source {
    let text = format!(
        "#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n); {first} printf(\"%d\", n); }}"
    );
    Source::named("echo.c", text.into()).unwrap()
}

/// What becomes of the failing input 9, where the right answer is the input itself.
fn reduced(
    solution: &str,
    reference: &str,
    cancels: bool,
) -> Result<(String, Reduction), JudgeError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("problem.toml"), "version = 1\nname = 'echo'").unwrap();
    let problem = Problem::open(folder.path()).unwrap();
    let format = Format::parse("n\nwhere\n1 <= n <= 9").unwrap();
    let cancel = Cancel::default();
    let arena = Arena::new(&problem, Some(echo(reference)), &cancel);
    let submission = Submission::build(echo(solution), &problem, &cancel).unwrap();
    let outcome = arena.trial(&submission, b"9\n", Some(b"9"))?;
    let failing = Failing {
        input: b"9\n".into(),
        is_vouched: false,
        answer: Some(b"9".into()),
        outcome,
        recipe: None,
        fault: None,
    };
    if cancels {
        cancel.cancel();
    }
    let (failing, reduction) =
        reduce(&arena, &submission, Some(&format), failing, Duration::from_secs(600), |_| ())?;
    Ok((String::from_utf8(failing.input).unwrap(), reduction))
}

#[test]
fn smallest_needs_every_smaller_input_to_pass() {
    let wrong = "if (n >= 5) n++;";
    let crashes = "if (n >= 5) return 1;";
    for (solution, reference, expected) in [
        (wrong, "", Reduction::Smallest),
        (crashes, "", Reduction::Smallest),
        ("if (n == 2) return 1; if (n >= 5) n++;", "", Reduction::Shrunk),
        ("if (n >= 5) return 1; if (n == 2) n++;", "", Reduction::Shrunk),
        (wrong, "for (volatile int m = n; m == 2;);", Reduction::Shrunk),
        ("if (n > 5 && n < 9) return 1; if (n >= 5) n++;", "", Reduction::Smallest),
    ] {
        let found = reduced(solution, reference, false).unwrap();
        assert_eq!(found, ("5\n".to_owned(), expected), "{solution} against {reference}");
    }
}

#[test]
fn a_cancelled_reduction_has_no_result() {
    assert!(matches!(reduced("if (n >= 5) n++;", "", true), Err(JudgeError::Cancelled)));
}
