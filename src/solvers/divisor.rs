//! Tests many numbers for one divisor with a multiplication each, in place of a division.

/// Multiplying by the inverse of an odd `d` modulo 2^64 sends `k·d` to `k`, so the multiples of
/// `d` land on `0..=u64::MAX / d` and every other number lands above. A rotation does the same
/// for the factors of 2: any low bit that should have been 0 becomes a high one.
#[derive(Debug, Clone, Copy)]
pub(super) struct Divisor {
    odd_inverse: u64,
    twos: u32,
    largest_quotient: u64,
}

impl Divisor {
    /// A `divisor` of 0 divides only 0.
    pub(super) fn new(divisor: u64) -> Self {
        if divisor == 0 {
            return Self { odd_inverse: 1, twos: 0, largest_quotient: 0 };
        }
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // An odd number is its own inverse in the last 3 bits; each Newton step doubles those.
        let newton = |guess: u64, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess)));
        Self { odd_inverse: (0..5).fold(odd, newton), twos, largest_quotient: u64::MAX / divisor }
    }

    pub(super) fn divides(self, number: u64) -> bool {
        number.wrapping_mul(self.odd_inverse).rotate_right(self.twos) <= self.largest_quotient
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_remainder() {
        let numbers = || (0..200).chain(u64::MAX - 200..=u64::MAX).chain([1 << 63, 3 << 62]);
        for divisor in numbers() {
            for number in numbers() {
                assert_eq!(Divisor::new(divisor).divides(number), number.is_multiple_of(divisor));
            }
        }
    }
}
