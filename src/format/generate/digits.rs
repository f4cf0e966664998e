//! Draws numbers by their decimal digits, which many problems for younger pupils are about.

use super::random::Random;

/// From 0 to `high`; `None` if the draw came out larger.
pub(super) fn patterned(high: i128, previous: Option<i128>, random: &mut Random) -> Option<i128> {
    let digits = match previous.filter(|_| random.chance(50)) {
        Some(previous) => related(previous.unsigned_abs().to_string().into_bytes(), random),
        None => fresh(high.checked_ilog10()? as usize + 1, random),
    };
    str::from_utf8(&digits).ok()?.parse().ok().filter(|&value| value <= high)
}

/// `707`, `1000`, `999` or `12321`.
fn fresh(longest: usize, random: &mut Random) -> Vec<u8> {
    let length = 1 + random.below(longest);
    let mut digit = || b'0' + random.below(10) as u8;
    let first = digit().max(b'1');
    let other = digit();
    match random.below(4) {
        0 => vec![random.pick(&[first, b'9']); length],
        1 => (0..length).map(|at| if at == 0 { first } else { b'0' }).collect(),
        2 => (0..length).map(|_| random.pick(&[first, other, b'0'])).collect(),
        _ => {
            let half: Vec<u8> = (0..length).map(|_| b'0' + random.below(10) as u8).collect();
            let mirrored = |at: usize| at.min(length - 1 - at);
            (0..length)
                .map(|at| if mirrored(at) == 0 { first } else { half[mirrored(at)] })
                .collect()
        }
    }
}

/// The same digits reversed or shuffled, or with one more or one fewer.
fn related(mut digits: Vec<u8>, random: &mut Random) -> Vec<u8> {
    match random.below(4) {
        0 => digits.reverse(),
        1 => random.shuffle(&mut digits),
        2 => digits.push(b'0'),
        _ => _ = digits.pop(),
    }
    digits
}
