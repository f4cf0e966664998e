//! Seeded inputs: for each problem a random one, and one that defeats its shortcuts.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const MAX_SCORE: u64 = 100_000;
const MAX_HOUSE: u64 = 10_u64.pow(18);
const MAX_CARD_NUMBER: u64 = 10_000_000;

/// Gives an input's values one at a time, so that no input is ever held in memory.
type Values = Box<dyn FnMut(&mut Random) -> u64>;

/// One kind of input for one problem.
pub(crate) struct Case {
    pub(crate) problem: &'static str,
    pub(crate) shape: &'static str,
    /// The largest count that the statement allows.
    pub(crate) largest_count: u64,
    values: fn(count: u64) -> Values,
}

pub(crate) const CASES: [Case; 6] = [
    Case {
        problem: "personality",
        shape: "random",
        largest_count: 10_000,
        values: |_| uniform(2, MAX_SCORE),
    },
    Case { problem: "personality", shape: "primes", largest_count: 10_000, values: |_| primes() },
    Case {
        problem: "posta",
        shape: "random",
        largest_count: 100_000,
        values: |count| houses(count, 1, 1),
    },
    // The gcd never reaches 1, so every house has 18 digits and costs a division.
    Case {
        problem: "posta",
        shape: "common step",
        largest_count: 100_000,
        values: |count| houses(count, MAX_HOUSE / 10, 999_999_937),
    },
    // Nearly every number is left, so the stack and the output are as large as they get.
    Case {
        problem: "codsecret",
        shape: "random",
        largest_count: 100_000,
        values: |_| uniform(1, MAX_CARD_NUMBER),
    },
    // Deletions are frequent, and the processor cannot predict them.
    Case {
        problem: "codsecret",
        shape: "small values",
        largest_count: 100_000,
        values: |_| uniform(1, 8),
    },
];

impl Case {
    /// Writes `count` values, the same ones on every run and platform.
    pub(crate) fn write(&self, count: u64, path: &Path) -> io::Result<()> {
        let mut random = Random(count);
        let mut next = (self.values)(count);
        let mut file = BufWriter::with_capacity(1 << 16, File::create(path)?);
        write!(file, "{count}\n{}", next(&mut random))?;
        for _ in 1..count {
            write!(file, " {}", next(&mut random))?;
        }
        writeln!(file)?;
        // Otherwise the kernel writes the file out while the programs are being timed.
        file.into_inner()?.sync_all()
    }
}

fn uniform(least: u64, most: u64) -> Values {
    Box::new(move |random| random.between(least, most))
}

/// Trial division runs to the end on a prime, and no high exponent lets later scores be skipped.
fn primes() -> Values {
    let is_prime = |&n: &u64| (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
    let primes: Vec<u64> = (2..=MAX_SCORE).filter(is_prime).collect();
    Box::new(move |random| primes[random.between(0, primes.len() as u64 - 1) as usize])
}

/// Increasing houses above `start`, each a multiple of `step` away from house 1.
fn houses(count: u64, start: u64, step: u64) -> Values {
    let mut house = start.next_multiple_of(step) + 1;
    // Even `count` of the longest gaps stay within the limit.
    let longest_gap = (MAX_HOUSE - house) / step / count;
    Box::new(move |random| {
        house += step * random.between(1, longest_gap);
        house
    })
}

/// The SplitMix64 generator.
struct Random(u64);

impl Random {
    fn between(&mut self, least: u64, most: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (bits ^ (bits >> 31)) % (most - least + 1)
    }
}
