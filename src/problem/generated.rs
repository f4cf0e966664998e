//! The scored tests of a problem that has no fixed ones: the same every time.

use super::Manifest;
use crate::format::generate::{Order, Recipe, Size, Values};

/// About this many tests, shared among the subtasks.
const TESTS: usize = 32;

/// For where there is no reference to choose by. The most telling come first: a subtask takes only the start.
#[rustfmt::skip]
const CASES: [(Size, Values, Order); TESTS] = {
    use {Order::*, Size::*, Values::*};
    [
        (Greatest, Uniform, Random), (Tiny, Small, Random), (Greatest, Top, Sorted),
        (Least, Bounds, Random), (Greatest, Small, Random), (Middling, Logarithmic, Random),
        (Greatest, CommonResidue, Sorted), (Mixed, Overflow, Random), (Greatest, Bounds, Random),
        (Tiny, Smooth, Random), (Middling, Digits, Random), (Greatest, Primes, Halves),
        (Middling, CommonFactor, OneOdd), (Greatest, Uniform, Reversed), (Tiny, Assorted, Random),
        (Middling, Multiples, Nested), (Mixed, PrimeSquares, Random), (Greatest, Small, Periodic),
        (Tiny, PrimePowers, Random), (Middling, Neighbours, Random), (Least, Small, Random),
        (Mixed, Uniform, OneOdd), (Tiny, Small, Equal), (Greatest, Bounds, Equal),
        (Greatest, Smooth, Nested), (Tiny, CommonResidue, Random), (Mixed, Primes, Sorted),
        (Tiny, Bounds, Reversed), (Middling, Assorted, Halves), (Tiny, Multiples, Random),
        (Mixed, Top, Random), (Tiny, Digits, Random),
    ]
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GeneratedTest {
    /// Its number and the case that it attacks: `07-max-primes-halves`.
    pub(crate) name: String,
    /// The subtask whose bounds it keeps, from 0.
    pub(crate) subtask: Option<usize>,
    pub(crate) recipe: Recipe,
}

impl Manifest {
    /// The pinned `cases` of each subtask, or else of the problem.
    pub(crate) fn case_lists(&self) -> Vec<&Vec<Recipe>> {
        match self.subtasks.len() {
            0 => vec![&self.cases],
            _ => self.subtasks.iter().map(|subtask| &subtask.cases).collect(),
        }
    }

    /// The list at `place` in [`Self::case_lists`].
    pub(crate) fn cases_mut(&mut self, place: usize) -> &mut Vec<Recipe> {
        self.subtasks.get_mut(place).map_or(&mut self.cases, |subtask| &mut subtask.cases)
    }

    /// The pinned cases, and where there are none, the usual ones.
    pub(crate) fn generated_tests(&self) -> Vec<GeneratedTest> {
        let groups = self.case_lists();
        let each = (TESTS / groups.len()).max(1);
        let mut tests = Vec::new();
        for (place, pinned) in groups.into_iter().enumerate() {
            let subtask = (!self.subtasks.is_empty()).then_some(place);
            let first_seed = tests.len() as u64 + 1;
            let usual = (first_seed..)
                .zip(&CASES[..each])
                .map(|(seed, &(size, values, order))| Recipe::new(size, values, order, seed));
            let mut recipes: Vec<Recipe> =
                if pinned.is_empty() { usual.collect() } else { pinned.to_vec() };
            recipes.sort_by_key(|recipe| recipe.size);
            for recipe in recipes {
                tests.push(GeneratedTest {
                    name: format!("{:02}-{}", tests.len() + 1, recipe.case()),
                    subtask,
                    recipe,
                });
            }
        }
        tests
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Problem, manifest::Subtask};
    use super::*;
    use crate::format::generate::Generator;
    use crate::solvers::Solver;

    #[test]
    fn any_number_of_subtasks_gets_20_to_40_tests() {
        for subtasks in 0..=16 {
            let manifest =
                Manifest { subtasks: vec![Subtask::default(); subtasks], ..Manifest::default() };
            assert!((20..=40).contains(&manifest.generated_tests().len()), "{subtasks}");
        }
    }

    #[test]
    fn built_in_tests_keep_their_subtasks_bounds_and_their_bytes() {
        let mut hash = 0;
        for problem in Solver::ALL.map(Problem::built_in) {
            let tests = problem.manifest.generated_tests();
            assert!((20..=40).contains(&tests.len()));
            for test in tests {
                let format = test
                    .subtask
                    .map_or_else(|| problem.format(), |at| problem.subtask_format(at))
                    .unwrap();
                let made = Generator::new(&format).generate(&test.recipe, &|_| true).unwrap();
                assert!(format.validate(made.text.as_bytes(), true).is_ok(), "{}", test.name);
                hash = crate::testing::hashed(hash, &made.text);
            }
        }
        // They were chosen by what these very bytes catch.
        assert_eq!(hash, 13_594_647_568_619_036_764);
    }
}
