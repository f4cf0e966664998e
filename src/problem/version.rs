//! The version that a written folder says: the oldest that can hold it, so that a ciur which was
//! not updated refuses only what it could not read.

use super::manifest::{Compare, FIRST_VERSION, Manifest, Protocol};
use crate::format::Format;
use crate::format::generate::Values;
use crate::run::Language;

impl Manifest {
    /// The manifest as it is to be written beside the `input.format` whose source is `format`.
    pub(crate) fn versioned(&self, format: Option<&str>) -> Self {
        let version = match format.map(Format::parse).transpose() {
            _ if self.has_keys_of_version_2() || self.has_pascal() => 2,
            Ok(Some(format)) if self.constrains_as_version_2(&format) => 2,
            Ok(_) => FIRST_VERSION,
            // Nothing can be told of a format with a mistake, so its author's word stands.
            Err(_) => self.version,
        };
        Self { version, ..self.clone() }
    }

    fn has_keys_of_version_2(&self) -> bool {
        use Protocol::{Kattis, Kilonova, KilonovaLegacy, Testlib};
        let has_old_protocol = matches!(
            self.checker_protocol,
            None | Some(Kilonova | KilonovaLegacy | Testlib | Kattis)
        );
        self.site.is_some()
            || self.several_answers
            || self.ignore_case
            || !self.grader.is_empty()
            || self.solutions.iter().any(|solution| solution.verdict.is_none())
            || self.case_lists().into_iter().flatten().any(|case| {
                !Values::ALL.contains(&case.values) || case.has_one_case || case.has_echo
            })
            || !has_old_protocol
            || !self.flags.is_empty()
            || self.compare.is_some_and(Compare::allows_several)
    }

    fn has_pascal(&self) -> bool {
        self.programs().any(|path| Language::of_file(path) == Some(Language::Pascal))
    }

    fn constrains_as_version_2(&self, format: &Format) -> bool {
        let constraints = self.subtasks.iter().flat_map(|subtask| &subtask.constraints);
        let mut narrowed = constraints.filter_map(|line| format.clone().with_constraint(line).ok());
        format.needs_version_2() || narrowed.any(|format| format.needs_version_2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(keys: &str, format: &str) -> u32 {
        let manifest = Manifest::parse(&format!("version = 2\nname = 'p'\n{keys}")).unwrap();
        manifest.versioned(Some(format)).version
    }

    #[test]
    fn only_what_version_1_lacks_makes_version_2() {
        for (keys, version) in [
            ("reference = 'a.cpp'\nseveral_answers = false", 1),
            ("[[subtask]]\npoints = 1\nwhere = ['n < 5']", 1),
            ("site = 'pbinfo'", 2),
            ("several_answers = true", 2),
            ("grader = 'g.cpp'", 2),
            ("ignore_case = true", 2),
            ("cases = ['max-rare-random-1']", 2),
            ("cases = ['single-top-sorted-1']", 2),
            ("cases = ['max-top-echo-1']", 2),
            ("checker = 'v.cpp'\nchecker_protocol = 'oji'", 2),
            ("[[solution]]\nfile = 'a.cpp'", 2),
            ("compare = 'tokens'", 1),
            ("compare = 'any-order'", 2),
            ("flags.cpp = ['-O1']", 2),
            ("generators = ['a.cpp', 'b.pas']", 2),
            ("[[solution]]\nfile = 'a.pp'\nverdict = 'accepted'", 2),
        ] {
            assert_eq!(written(keys, "n"), version, "{keys}");
        }
    }

    #[test]
    fn a_format_may_need_version_2_by_itself_or_in_a_subtask() {
        assert_eq!(written("", "n\npresume\n1 <= n <= 9"), 2);
        assert_eq!(written("[[subtask]]\npoints = 1\nwhere = ['digits(n) == 2']", "n"), 2);
    }

    #[test]
    fn a_format_with_a_mistake_keeps_its_version() {
        assert_eq!(written("", "n ) ("), 2);
    }
}
