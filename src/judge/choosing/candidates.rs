//! The inputs to choose from, each with its answer and the work that the reference did on it.

use std::collections::HashSet;
use std::time::Duration;

use crate::format::Format;
use crate::format::generate::{Generator, Order, Recipe, Size, Values};
use crate::judge::{Arena, JudgeError, Submission, fingerprint, parallel, tokens};
use crate::run::{Ending, Program};
use crate::source::COUNTS_FILE;

/// For the whole problem, by size. The first of each size have the shapes of [`FIRST_SHAPES`].
const COUNTS: [(Size, usize); 5] = [
    (Size::Least, 12),
    (Size::Tiny, 100),
    (Size::Greatest, 96),
    (Size::Middling, 90),
    (Size::Mixed, 16),
];
/// How many small, middling and large tests. Where each test pays, nearly half are large, as a committee's are.
const WHOLE: [usize; 3] = [5, 6, 9];
/// A subtask pays by its worst test, so it needs few large ones.
const FEW_SUBTASKS: [usize; 3] = [4, 2, 4];
const MANY_SUBTASKS: [usize; 3] = [2, 1, 3];
/// Those that reach the bounds, and the plainest.
const FIRST_SHAPES: [(Values, Order); 3] = [
    (Values::Top, Order::Sorted),
    (Values::Bounds, Order::Random),
    (Values::Uniform, Order::Random),
];
/// What the candidates of one size may cost together, in steps of the reference.
const BUDGET: u64 = 2_500_000_000;
/// Making and reading a byte of input costs about this many steps.
const STEPS_A_BYTE: u64 = 80;
/// An input is large if it is longer than the longest to this power.
pub(super) const MIDDLING_POWER: f64 = 0.8;
/// Made side by side, between two looks at the budget.
const BATCH: usize = 4;
/// Only an input this short is kept, for the neighbours to run on.
const LONGEST_KEPT: usize = 600;
const LEAST_PATIENCE: Duration = Duration::from_secs(4);

pub(super) struct Candidate {
    pub(super) recipe: Recipe,
    pub(super) input: u64,
    pub(super) length: usize,
    /// The length of its longest value.
    pub(super) width: usize,
    /// See [`Generator::parameters`].
    pub(super) parameters: Vec<u64>,
    pub(super) short_input: Option<Vec<u8>>,
    /// `None` if the reference crashes on it.
    pub(super) answer: Option<u64>,
    /// The answer is one word such as `0`, `-1` or `NU`.
    pub(super) is_answer_bare: bool,
    /// The length of the answer's longest value.
    pub(super) answer_width: usize,
    /// The largest whole number in the answer.
    pub(super) answer_size: u64,
    /// How often the reference passed each place in its source.
    pub(super) work: Vec<u64>,
    /// The places of the reference's neighbours that it catches.
    pub(super) caught: Vec<usize>,
}

impl Candidate {
    pub(super) fn steps(&self) -> u64 {
        self.work.iter().sum()
    }

    pub(super) fn reaches(&self, place: usize) -> bool {
        self.work.get(place).is_some_and(|&count| count > 0)
    }
}

/// Those of each subtask, or of the problem. `None` if the reference is too slow for them.
pub(super) fn pools(
    arena: &Arena,
    reference: &Submission,
) -> Result<Option<Vec<Vec<Candidate>>>, JudgeError> {
    let formats = arena.problem.formats_of_tests()?;
    let counted = reference.twins.counted();
    let maker = Maker {
        arena,
        program: counted.as_ref().unwrap_or(&reference.program),
        pools: formats.len(),
    };
    formats.iter().enumerate().map(|(place, format)| maker.pool(place, format)).collect()
}

/// The tests wanted of each size, from each of so many pools.
pub(super) fn shares(pools: usize) -> [usize; 3] {
    match pools {
        1 => WHOLE,
        2 | 3 => FEW_SUBTASKS,
        _ => MANY_SUBTASKS,
    }
}

/// The `nth` shape for a size. It is the same at every size, but for its seed.
pub(super) fn recipe(size: Size, nth: usize, pool: usize) -> Recipe {
    let seed = (pool * 5000 + size as usize * 1000 + nth + 1) as u64;
    let drawn = Recipe::of_seed(seed);
    let (values, order) = match nth {
        _ if size == Size::Least && nth == 0 => (Values::Bounds, Order::Random),
        _ if nth < FIRST_SHAPES.len() => FIRST_SHAPES[nth],
        _ if nth.is_multiple_of(3) => (Values::Rare, Order::Random),
        _ if nth % 6 == 1 => (Values::Uniform, drawn.order),
        _ => (drawn.values, drawn.order),
    };
    Recipe::new(size, values, order, seed)
}

struct Maker<'a> {
    arena: &'a Arena<'a>,
    program: &'a Program,
    pools: usize,
}

impl Maker<'_> {
    fn pool(&self, place: usize, format: &Format) -> Result<Option<Vec<Candidate>>, JudgeError> {
        let generator = Generator::new(format);
        // Where there are no symbols, a rare one is no shape, and would only cost the folder its version.
        let plain = |mut recipe: Recipe| {
            if recipe.values == Values::Rare && !generator.has_symbols() {
                recipe.values = Recipe::of_seed(recipe.seed).values;
            }
            recipe
        };
        // Many small cases are no test of speed, so most of the largest inputs are one case.
        let (has_cases, has_echoes) = (generator.has_cases(), generator.has_echoes());
        let nth_recipe = |size, nth: usize| {
            let mut recipe = plain(recipe(size, nth, place));
            recipe.has_one_case = has_cases && size == Size::Greatest && nth % 4 != 2;
            let is_echo = has_echoes && nth >= FIRST_SHAPES.len() && matches!(nth % 5, 1 | 3);
            if is_echo { recipe.echoing() } else { recipe }
        };
        let mut pool: Vec<Candidate> = Vec::new();
        for (size, count) in COUNTS {
            let count = count.div_ceil(self.pools.min(3));
            let mut recipes: Vec<_> = (0..count).map(|nth| nth_recipe(size, nth)).collect();
            // Where the largest input is the only one of its size, the other large tests are a little shorter.
            let largest =
                pool.iter().filter(|it| it.recipe.size == Size::Greatest).map(|it| it.input);
            let lacks_large = size == Size::Middling
                && largest.collect::<HashSet<_>>().len() < shares(self.pools)[2];
            if size == Size::Middling && !lacks_large {
                let longest = pool.iter().map(|it| it.length).max().unwrap_or(0);
                recipes = well_below(longest, &recipes, self.arena, &generator)?;
            }
            let needed = if size == Size::Greatest { shares(self.pools)[2] } else { BATCH };
            let (mut made, mut cost) = (0, 0);
            for batch in recipes.chunks(BATCH) {
                let share = if size == Size::Greatest || lacks_large { 1 } else { 4 };
                if made >= needed && cost > BUDGET / (share * self.pools.min(2) as u64) {
                    break;
                }
                for candidate in
                    parallel::map(batch, parallel::cores(), |&it| self.candidate(&generator, it))?
                {
                    let Some(candidate) = candidate else { return Ok(None) };
                    cost += candidate.length as u64 * STEPS_A_BYTE + candidate.steps();
                    made += 1;
                    pool.push(candidate);
                }
            }
        }
        Ok(Some(pool))
    }

    fn candidate(
        &self,
        generator: &Generator,
        recipe: Recipe,
    ) -> Result<Option<Candidate>, JudgeError> {
        let made = self.arena.generate(generator, &recipe)?;
        let (parameters, input) = (generator.parameters(&made.input), made.text.into_bytes());
        drop(made.input);
        let patience = Duration::from_secs_f64(4.0 * self.arena.problem.manifest.seconds())
            .max(LEAST_PATIENCE);
        let mut run = self.arena.run_either_way(self.program, &input, patience)?;
        if !matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_)) {
            return Ok(None);
        }
        let counts = run.take_file(COUNTS_FILE).unwrap_or_default();
        let work = numbers(&counts).collect();
        let is_answered = run.ending == Ending::Exited(0);
        let answer = self.arena.take_output(&mut run).unwrap_or(run.stdout);
        let word = answer.trim_ascii();
        Ok(Some(Candidate {
            recipe,
            input: fingerprint(&input),
            length: input.len(),
            width: width(&input),
            parameters,
            short_input: (input.len() <= LONGEST_KEPT && recipe.size <= Size::Tiny)
                .then_some(input),
            answer: is_answered.then(|| fingerprint(&answer)),
            is_answer_bare: [&b"0"[..], b"-1", b"1"].contains(&word)
                || word.len() < 12 && !word.iter().any(u8::is_ascii_digit),
            answer_width: width(&answer),
            answer_size: numbers(&answer).max().unwrap_or(0),
            work,
            caught: Vec::new(),
        }))
    }
}

fn numbers(text: &[u8]) -> impl Iterator<Item = u64> {
    tokens(text).filter_map(|token| str::from_utf8(token).ok()?.parse().ok())
}

fn width(text: &[u8]) -> usize {
    tokens(text).map(<[u8]>::len).max().unwrap_or(0)
}

/// A middling input may come out nearly as long as the `longest`, and a few of those would use up the budget.
fn well_below(
    longest: usize,
    recipes: &[Recipe],
    arena: &Arena,
    generator: &Generator,
) -> Result<Vec<Recipe>, JudgeError> {
    let most = ((longest as f64).powf(MIDDLING_POWER) as usize).max(LONGEST_KEPT);
    let fitting = parallel::map(recipes, parallel::cores(), |&recipe| {
        // With little room, finding out that it is too large costs little.
        let mut cramped = recipe;
        cramped.room = 4 * most as u64;
        match arena.generate(generator, &cramped) {
            Err(JudgeError::Generating(_)) => Ok(None),
            made => made.map(|it| (it.text.len() <= most).then_some(recipe)),
        }
    })?;
    Ok(fitting.into_iter().flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;
    use crate::run::Cancel;
    use crate::solvers::Solver;

    #[test]
    fn middling_candidates_stay_far_shorter_than_the_largest() {
        let format = Format::parse("n\na[n]\nwhere\n1 <= n <= 10^5\n100 <= a[i] <= 999").unwrap();
        let (problem, generator) = (Problem::built_in(Solver::Posta), Generator::new(&format));
        let arena = Arena::new(&problem, None, &Cancel::default());
        let recipes: Vec<_> = (0..40).map(|nth| recipe(Size::Middling, nth, 0)).collect();
        let is_short = |it: &Recipe| arena.generate(&generator, it).unwrap().text.len() <= 10_000;
        let short: Vec<_> = recipes.iter().copied().filter(is_short).collect();
        assert!((10..40).contains(&short.len()));
        assert_eq!(well_below(100_000, &recipes, &arena, &generator).unwrap(), short);
    }
}
