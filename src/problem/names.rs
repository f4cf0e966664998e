//! Names that are made from what they stand for.

use sha2::{Digest, Sha256};

use super::manifest::is_plain_name;

const MOST_NAME_LETTERS: usize = 100;

/// Two hexadecimal digits for each of `bytes`.
pub(super) fn hashed<'a>(parts: impl IntoIterator<Item = &'a [u8]>, bytes: usize) -> String {
    let hash = parts
        .into_iter()
        .fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update(b"\n"));
    hash.finalize().iter().take(bytes).map(|byte| format!("{byte:02x}")).collect()
}

/// `name` as every system allows it for a file.
pub(crate) fn portable(name: &str) -> String {
    let allowed = |letter: char| if is_plain_name(&format!("{letter}x")) { letter } else { '_' };
    let mut kept: String = name.chars().map(allowed).collect();
    kept.truncate(kept.floor_char_boundary(MOST_NAME_LETTERS));
    let kept = kept.trim_matches(['.', ' ']);
    let first = kept.split('.').next().unwrap_or(kept).to_lowercase();
    let is_port =
        first.len() == 4 && ["com", "lpt"].contains(&first.trim_end_matches(char::is_numeric));
    let is_device = is_port || ["", "con", "prn", "aux", "nul"].contains(&first.as_str());
    if is_device { format!("_{kept}") } else { kept.to_owned() }
}
