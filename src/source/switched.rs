//! One program that holds all of a source's neighbours and fillings, and picks one when it starts.

use super::neighbours::{self, Neighbour};
use super::rewriting::{Rewriting, with_declaration};
use super::syntax::Syntax;
use super::unset::{self, Variable};

/// `switch.c` reads this file, in the program's folder.
pub(crate) const CHOICE_FILE: &str = "ciur-choice";

pub(crate) struct Switched {
    pub(crate) text: String,
    /// A source to link with it.
    pub(crate) switch: &'static str,
    pub(crate) neighbours: Vec<Neighbour>,
    /// Those that have no first value.
    pub(crate) variables: Vec<Variable>,
}

/// The default is the program as it was written, with zeros in its unset variables.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Choice {
    /// Its place among the neighbours.
    pub(crate) neighbour: Option<usize>,
    pub(crate) filling: Filling,
}

/// Which of the unset variables hold a large pattern, and not zeros.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) enum Filling {
    #[default]
    None,
    All,
    /// The one at this place.
    One(usize),
}

impl Choice {
    /// The contents of [`CHOICE_FILE`].
    pub(crate) fn spelt(self) -> String {
        let filled = match self.filling {
            Filling::None => 0,
            Filling::All => -1,
            Filling::One(place) => place as i64 + 1,
        };
        format!("{} {filled}\n", self.neighbour.map_or(0, |place| place + 1))
    }
}

/// The lines in `closed` are left as they are.
pub(crate) fn switched(text: &str, is_cpp: bool, closed: &[u32]) -> Option<Switched> {
    let syntax = Syntax::of(text)?;
    let mut rewriting = Rewriting::default();
    let is_open = |line| !closed.contains(&line);
    let variables = unset::add(&syntax, &mut rewriting, &is_open);
    let neighbours = neighbours::add(&syntax, &mut rewriting, is_cpp, &is_open);
    let text =
        with_declaration(&rewriting.applied(text), "extern int ciur_neighbour, ciur_filled;");
    Some(Switched { text, switch: include_str!("switch.c"), neighbours, variables })
}
