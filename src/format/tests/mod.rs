//! The meaning of the language, tested from text to verdict.

mod bulk;
mod mistakes;
mod presume;
mod robustness;
mod rules;
mod storage;
mod twins;

use super::{Flaw, Format, Invalid};

/// A format under test.
struct Probe(Format);

#[track_caller]
fn format(source: &str) -> Probe {
    Probe(Format::parse(source).unwrap_or_else(|mistake| panic!("{source}: {mistake:?}")))
}

impl Probe {
    /// `input` is valid, and laid out as it would be written.
    #[track_caller]
    fn exactly(self, input: &str) -> Self {
        assert_eq!(self.0.validate(input.as_bytes(), true).err(), None, "{input:?}");
        self
    }

    #[track_caller]
    fn accepts(self, input: &str) -> Self {
        assert_eq!(self.0.validate(input.as_bytes(), false).err(), None, "{input:?}");
        self
    }

    /// `marked` is an invalid input with `@` before the place that is reported.
    #[track_caller]
    fn refuses(self, marked: &str) -> Self {
        self.invalid(marked, false);
        self
    }

    #[track_caller]
    fn flaw(&self, marked: &str) -> Flaw {
        self.invalid(marked, false).flaw
    }

    #[track_caller]
    fn invalid(&self, marked: &str, strict: bool) -> Invalid {
        let (before, after) = marked.split_once('@').expect("the place is marked");
        let outcome = self.0.validate(format!("{before}{after}").as_bytes(), strict);
        let Err(invalid) = outcome else { panic!("{marked:?} was accepted") };
        let line = before.split('\n').count() as u64;
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() as u64 + 1;
        assert_eq!((invalid.at.line, invalid.at.column), (line, column), "{:?}", invalid.flaw);
        invalid
    }
}
