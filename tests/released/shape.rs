//! Whether a JSON value still has everything that a pinned one has.

use serde_json::{Value, json};

/// The first place where `actual` lacks something of `pinned`. It may have more keys and elements.
pub(crate) fn mismatch(pinned: &Value, actual: &Value, place: &str) -> Option<String> {
    let fits = match (pinned, actual) {
        (Value::Object(pinned), Value::Object(actual)) => {
            return pinned.iter().find_map(|(key, part)| match actual.get(key) {
                Some(found) => mismatch(part, found, &format!("{place}.{key}")),
                None => Some(format!("{place}.{key} is missing")),
            });
        }
        (Value::Array(pinned), Value::Array(actual)) if pinned.iter().any(Value::is_number) => {
            pinned.len() == actual.len()
                && pinned.iter().zip(actual).all(|(one, other)| mismatch(one, other, "").is_none())
        }
        (Value::Array(pinned), Value::Array(actual)) => {
            let is_absent =
                |part: &&Value| actual.iter().all(|found| mismatch(part, found, place).is_some());
            let absent = pinned.iter().find(is_absent);
            return absent.map(|part| format!("{place} has no element like {part}"));
        }
        _ => match pinned.as_str() {
            Some("<string>") => actual.is_string(),
            Some("<integer>") => actual.is_u64() || actual.is_i64(),
            Some("<number>") => actual.is_number(),
            Some("<boolean>") => actual.is_boolean(),
            Some(choices) if choices.starts_with('<') => {
                let mut choices = choices.trim_matches(['<', '>']).split('|');
                choices.any(|choice| actual.as_str() == Some(choice))
            }
            // Whoever reads 1.0 can read 1, but not always the other way round.
            _ if pinned.is_f64() => pinned.as_f64() == actual.as_f64(),
            _ => pinned == actual,
        },
    };
    (!fits).then(|| format!("{place} is {actual}, not {pinned}"))
}

#[test]
fn additions_fit_and_changes_do_not() {
    let pinned = json!({ "runs": "<integer>", "got": null, "hints": [{ "code": "a" }] });
    let grown = json!({
        "runs": 3, "got": null, "sure": true, "hints": [{ "code": "b" }, { "code": "a", "line": 1 }]
    });
    assert_eq!(mismatch(&pinned, &grown, ""), None);
    for changed in [
        json!({ "runs": 3.5, "got": null, "hints": [{ "code": "a" }] }),
        json!({ "runs": 3, "hints": [{ "code": "a" }] }),
        json!({ "runs": 3, "got": "", "hints": [{ "code": "a" }] }),
        json!({ "runs": 3, "got": null, "hints": [{ "code": "b" }] }),
        json!({ "runs": 3, "got": null, "hints": { "code": "a" } }),
    ] {
        assert!(mismatch(&pinned, &changed, "").is_some(), "{changed}");
    }
}

#[test]
fn choices_and_lists_of_numbers_are_exact() {
    assert!(mismatch(&json!("<a|b>"), &json!("b"), "").is_none());
    assert!(mismatch(&json!("<a|b>"), &json!("c"), "").is_some());
    assert!(mismatch(&json!([1.0, 2.0]), &json!([1, 2]), "").is_none());
    assert!(mismatch(&json!([1, 2]), &json!([2, 1]), "").is_some());
    assert!(mismatch(&json!([1, 2]), &json!([1, 2, 3]), "").is_some());
}
