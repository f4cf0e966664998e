//! The shapes that an input can have. No shape knows which problem it serves.

use super::random::Random;
use crate::format::MOST_INPUT_BYTES;

/// Declares a shape, with the name that each variant has in a test's name. A variant after the `;`
/// is left out of `ALL`, since one more there would change what every seed gives.
macro_rules! shape {
    ($(#[$doc:meta])* $shape:ident {
        $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)*
        $(; $(#[$later_doc:meta])* $later:ident = $later_name:literal,)?
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum $shape { $($(#[$variant_doc])* $variant,)* $($(#[$later_doc])* $later,)? }

        impl $shape {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* $(Self::$later => $later_name,)? }
            }

            fn every() -> impl Iterator<Item = Self> {
                Self::ALL.iter().copied().chain([$(Self::$later)?])
            }

            fn named(name: &str) -> Option<Self> {
                Self::every().find(|shape| shape.name() == name)
            }
        }
    };
}

shape! {
    /// How counts and lengths are chosen.
    Size {
        Least = "least",
        Tiny = "tiny",
        Middling = "middling",
        /// Each count its own way, as in one row of many columns.
        Mixed = "mixed",
        Greatest = "max",
    }
}

shape! {
    /// How the values of a column are drawn.
    Values {
        /// From a few neighbouring values, so that many are equal.
        Small = "small",
        Logarithmic = "spread",
        Uniform = "uniform",
        Bounds = "bounds",
        /// Every value of every column at its upper bound, which makes sums and products largest.
        Top = "top",
        /// Around the limits of `short`, `int`, `unsigned` and `double`.
        Overflow = "overflow",
        Primes = "primes",
        PrimePowers = "powers",
        PrimeSquares = "squares",
        Smooth = "smooth",
        CommonFactor = "factor",
        CommonResidue = "residue",
        /// Each a multiple or a divisor of the one before.
        Multiples = "multiples",
        Neighbours = "neighbours",
        /// With a pattern in their decimal digits, or the digits of the one before.
        Digits = "digits",
        /// Each value from a shape of its own.
        Assorted = "assorted",
        ;
        /// Mostly one symbol, and each of the others with a small share of its own, as in a maze.
        Rare = "rare",
    }
}

shape! {
    /// How the values of a column are arranged. For trees it picks a path, a star and so on.
    Order {
        Random = "random",
        Equal = "equal",
        Sorted = "sorted",
        Reversed = "reversed",
        Periodic = "periodic",
        /// The second part mirrors the first.
        Nested = "nested",
        /// One shape followed by another.
        Halves = "halves",
        /// Regular but for one element.
        OneOdd = "outlier",
    }
}

impl Order {
    /// Unarranged values find the most, so they come up most often.
    pub(super) fn any(random: &mut Random) -> Self {
        if random.chance(35) { Self::Random } else { random.pick(Self::ALL) }
    }
}

/// Everything that decides an input. It is stored as `max-primes-sorted-17`: its shapes and seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Recipe {
    pub(crate) size: Size,
    pub(crate) values: Values,
    pub(crate) order: Order,
    pub(crate) seed: u64,
    /// Where several cases share a bounded sum, there are as few as can be, and so each is large.
    pub(crate) has_one_case: bool,
    /// Sizes come in equal pairs, and a later part repeats an earlier one. The order is random.
    pub(crate) has_echo: bool,
    /// The most that any count or length may be, unless its minimum is more.
    pub(crate) cap: Option<u64>,
    /// Likewise for the size of any other value.
    pub(crate) magnitude: Option<u64>,
    /// Counts are lowered to keep the input near this many bytes.
    pub(crate) room: u64,
    /// Fail, and do not lower the counts, if the input does not fit its room.
    pub(super) insists_on_size: bool,
    /// How far from its least or greatest a count may be, after attempts that failed there.
    pub(super) slack: u32,
}

/// The last attempt that keeps the size that was asked for.
pub(super) const AT_THE_SIZE: u32 = 12;
/// The name of the greatest size with [`Recipe::has_one_case`].
const SINGLE: &str = "single";
/// The name of the order with [`Recipe::has_echo`].
const ECHO: &str = "echo";
/// Holds the largest input of nearly every olympiad problem.
const USUAL_ROOM: u64 = 24 << 20;

impl Recipe {
    pub(crate) const SPELLING: &str = "size-values-order-seed";

    /// The words that a name may have for the size, the values and the order.
    pub(crate) fn words() -> [Vec<&'static str>; 3] {
        [
            Size::every().map(Size::name).chain([SINGLE]).collect(),
            Values::every().map(Values::name).collect(),
            Order::every().map(Order::name).chain([ECHO]).collect(),
        ]
    }

    pub(crate) fn new(size: Size, values: Values, order: Order, seed: u64) -> Self {
        Self {
            size,
            values,
            order,
            seed,
            has_one_case: false,
            has_echo: false,
            cap: None,
            magnitude: None,
            room: USUAL_ROOM,
            insists_on_size: false,
            slack: 0,
        }
    }

    /// The shapes that `seed` picks.
    pub(crate) fn of_seed(seed: u64) -> Self {
        use Size::*;
        let mut random = Random::new(!seed);
        let size = random.pick(&[Least, Tiny, Tiny, Tiny, Middling, Mixed, Mixed, Greatest]);
        let values = if random.chance(10) { Values::Bounds } else { random.pick(Values::ALL) };
        Self::new(size, values, Order::any(&mut random), seed)
    }

    pub(crate) fn echoing(self) -> Self {
        Self { has_echo: true, order: Order::Random, ..self }
    }

    pub(crate) fn capped(self, cap: u64) -> Self {
        Self { cap: Some(cap), ..self }
    }

    /// The largest input there is, or an error if that is too large to make.
    pub(crate) fn largest(self) -> Self {
        Self { size: Size::Greatest, room: MOST_INPUT_BYTES, insists_on_size: true, ..self }
    }

    /// Later attempts give up the shapes first and the size last.
    pub(super) fn for_attempt(
        &self,
        attempt: u32,
        must_be_cheap: bool,
        random: &mut Random,
    ) -> Self {
        const CHEAP: &[Size] = &[Size::Least, Size::Tiny];
        const NOT_GREATEST: &[Size] = &[Size::Least, Size::Tiny, Size::Middling, Size::Mixed];
        if attempt == 0 {
            return *self;
        }
        let mut next = Self { slack: attempt, ..*self };
        if attempt > 1 {
            next.values = random.pick(Values::ALL);
            next.order = Order::any(random);
        }
        if attempt > AT_THE_SIZE || must_be_cheap {
            next.size = random.pick(if must_be_cheap { CHEAP } else { NOT_GREATEST });
            next.slack = attempt % 4;
            next.room = self.room.min(USUAL_ROOM);
            next.insists_on_size = false;
        }
        next
    }

    /// The shapes alone: `max-primes-sorted`.
    pub(crate) fn case(&self) -> String {
        let size = if self.has_one_case { SINGLE } else { self.size.name() };
        let order = if self.has_echo { ECHO } else { self.order.name() };
        format!("{size}-{}-{order}", self.values.name())
    }
}

impl From<Recipe> for String {
    fn from(recipe: Recipe) -> Self {
        format!("{}-{}", recipe.case(), recipe.seed)
    }
}

impl TryFrom<String> for Recipe {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parsed = || {
            let [size, values, order, seed] = text.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let has_one_case = size == SINGLE;
            let size = if has_one_case { Size::Greatest } else { Size::named(size)? };
            let has_echo = order == ECHO;
            let order = if has_echo { Order::Random } else { Order::named(order)? };
            let recipe = Self::new(size, Values::named(values)?, order, seed.parse().ok()?);
            Some(Self { has_one_case, has_echo, ..recipe })
        };
        parsed().ok_or(Self::SPELLING)
    }
}
