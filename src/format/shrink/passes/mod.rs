//! The moves. Each is named after what it does, and documented by an input that needs it.

mod arithmetic;
mod digits;
mod pairs;
mod structure;
mod values;

use super::search::Search;

type Pass = fn(&mut Search);

/// These take turns until none helps. The first few do most of the work in the fewest calls.
pub(super) const QUICK: &[Pass] = &[
    structure::keep_an_end,
    digits::delete_runs_of_digits,
    values::simplify_families,
    structure::keep_fewer_but_greatest,
    structure::thin_all_but_greatest,
    structure::delete_chunks,
    values::drop_decimals,
    values::compress_ranks,
    values::level_families,
    values::subtract_offset,
    values::simplify_chunks,
    values::lower_equal_values,
    values::lower_each,
    structure::sort_rows,
];

/// For when the quick ones are stuck; after any success those go again.
pub(super) const SLOW: &[Pass] = &[
    arithmetic::divide_families,
    arithmetic::lower_top_exponents,
    arithmetic::lower_factors,
    digits::delete_digits,
    digits::lower_equal_digits,
    arithmetic::lower_by_stride,
    pairs::swap_values,
    pairs::swap_names,
    structure::delete_two,
    structure::delete_and_make_up,
    structure::keep_fewer_but_level,
    pairs::lower_together,
    pairs::transfer,
    arithmetic::lower_largest_and_reset_others,
    digits::count_up,
];

/// Passes that try every pair leave alone anything longer than this.
const FEW: usize = 24;
