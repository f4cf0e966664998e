//! Short names that are made from what they stand for.

use sha2::{Digest, Sha256};

/// Two hexadecimal digits for each of `bytes`.
pub(super) fn hashed<'a>(parts: impl IntoIterator<Item = &'a [u8]>, bytes: usize) -> String {
    let hash = parts
        .into_iter()
        .fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update(b"\n"));
    hash.finalize().iter().take(bytes).map(|byte| format!("{byte:02x}")).collect()
}
