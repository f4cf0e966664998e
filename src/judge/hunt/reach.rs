//! How far a hunt's inputs may go before the reference is too slow for them.

use crate::judge::tokens;

/// `None` is no limit.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct ReferenceReach {
    pub(super) cap: Option<u64>,
    pub(super) magnitude: Option<u64>,
}

impl ReferenceReach {
    /// Lowers whichever of the count and the values could have made `input` slow.
    pub(super) fn pull_back(&mut self, input: &[u8]) {
        let count = tokens(input).count() as u64;
        let values =
            tokens(input).filter_map(|token| str::from_utf8(token).ok()?.parse::<f64>().ok());
        let largest = values.fold(0.0, |most, value| value.abs().max(most));
        if count < 100 && largest > 1000.0 {
            let magnitude = (largest / 100.0).min(largest.sqrt() * 100.0).min(1e6);
            return lower(&mut self.magnitude, magnitude as u64);
        }
        let longest_word = tokens(input).map(<[u8]>::len).max().unwrap_or(0) as u64;
        // In an input of a few numbers, those are its size.
        let size = count.max(longest_word).max(if count < 4 { largest as u64 } else { 0 });
        lower(&mut self.cap, if size > 200 { (size / 10).min(2000) } else { size / 2 });
    }
}

fn lower(limit: &mut Option<u64>, to: u64) {
    *limit = Some(limit.unwrap_or(u64::MAX).min(to.max(2)));
}
