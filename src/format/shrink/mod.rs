//! Makes a failing input smaller while it keeps failing.
//!
//! There is one total order (`order`) and one current best (`search`). A pass (`passes`) edits the
//! best; `repair` mends what the edit broke, by what `guide` and `shape` read from the format; and
//! only a valid, smaller, untried candidate reaches the caller. When no pass helps, `enumerate`
//! tries small inputs that owe nothing to the best, which `odometer` builds.

mod cut;
mod enumerate;
mod guide;
mod nodes;
mod odometer;
mod order;
mod passes;
mod places;
mod repair;
mod search;
mod shape;
mod slots;
#[cfg(test)]
mod tests;
mod texts;
mod thin;
mod walk;

use std::time::Instant;

pub(crate) use search::Reply;
pub(crate) use thin::{longest, thinned};

use super::{Format, Table};
use enumerate::Enumeration;
use guide::Guide;
use search::Search;

/// Looks for smaller failing inputs, starting from `input`, which is taken to be valid and to fail.
///
/// `fails` sees no text twice. Each is strictly valid and smaller than all that failed before, so
/// the best is the last that failed, or else `input`. True if that is proved the smallest: every
/// smaller valid input was tried, and passed.
pub(crate) fn shrink(
    format: &Format,
    input: Table,
    deadline: Option<Instant>,
    fails: &mut dyn FnMut(&str) -> Reply,
) -> bool {
    let guide = Guide::new(format);
    let mut search = Search::new(&guide, input, deadline, fails);
    let mut enumeration = Enumeration::new();
    while !search.is_stopped() {
        let quick_helped = passes::QUICK.iter().filter(|pass| search.improves(pass)).count() > 0;
        if quick_helped || passes::SLOW.iter().any(|pass| search.improves(pass)) {
            continue;
        }
        if enumeration.settles(&mut search) {
            return true;
        }
        if !search.improves(|search| enumeration.explore(search)) {
            break;
        }
    }
    false
}
