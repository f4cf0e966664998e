//! The generator and the shrinker agree on what a format allows.

use dashu_int::IBig;

use crate::format::analysis::interval::Interval;
use crate::format::expression::VarId;
use crate::format::generate::tests::random_formats::random_source;
use crate::format::generate::tests::{FORMATS, parsed};
use crate::format::generate::{Generator, Recipe};
use crate::format::shrink::guide::{Allowance, Guide};
use crate::format::shrink::order::Bulk;
use crate::format::shrink::repair::repair;
use crate::format::shrink::walk::{DeadEnd, Filler, walk};
use crate::format::values::Cell;
use crate::testing::seeded;

/// Changes nothing, and notes each value that is outside its allowance.
#[derive(Default)]
struct Inspector {
    seen: usize,
    strays: Vec<Cell>,
}

impl Filler for Inspector {
    fn fill(&mut self, _: VarId, cell: &mut Cell, allowance: &Allowance) -> Result<(), DeadEnd> {
        let has = |interval: &Interval, digits: IBig, decimals| {
            interval.clamp(digits.clone(), decimals) == digits
        };
        let is_inside = match &*cell {
            Cell::Integer(value) => {
                has(&allowance.value, value.clone(), 0)
                    && allowance.domain.as_ref().is_none_or(|domain| domain.contains(value))
            }
            Cell::Real(real) => {
                has(&allowance.value, real.digits.clone(), real.decimals)
                    && has(&allowance.decimals, real.decimals.into(), 0)
            }
            Cell::Text(text) => {
                has(&allowance.length, text.len().into(), 0)
                    && allowance.letters.is_none_or(|all| text.iter().all(|it| all.contains(it)))
            }
            Cell::Absent | Cell::Table(_) => false,
        };
        if !is_inside || allowance.members.is_some_and(|members| !members.contains(cell)) {
            self.strays.push(cell.clone());
        }
        self.seen += 1;
        Ok(())
    }

    fn rows(&mut self, present: usize) -> Result<usize, DeadEnd> {
        Ok(present)
    }
}

#[test]
fn what_is_generated_is_allowed_and_needs_no_repair() {
    let mut random = seeded(4);
    let written = FORMATS.iter().map(|&source| source.to_owned());
    for source in written.chain((0..300).map(|_| random_source(&mut random))) {
        let format = parsed(&source);
        let guide = Guide::new(&format);
        let generator = Generator::new(&format);
        for seed in 0..4 {
            let made = generator.generate(&Recipe::of_seed(seed), &|_| true).unwrap();
            let size = Bulk::of(&guide.shape, &made.input);
            let mut input = made.input.clone();
            let mut inspector = Inspector::default();
            walk(&guide, &mut input, size.tokens, &mut inspector).unwrap();
            assert_eq!((inspector.seen, inspector.strays), (size.tokens, vec![]), "{source}");
            repair(&guide, &mut input, &size).unwrap();
            assert_eq!(format.write(&input), made.text, "{source}");
        }
    }
}
