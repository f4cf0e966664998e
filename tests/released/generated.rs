//! The bytes that `gen` gives. Each line of `generated.txt` is their SHA-256 and the arguments.

use sha2::{Digest, Sha256};

use crate::scratch::Scratch;

#[test]
fn seeds_and_cases_give_the_same_bytes() {
    let scratch = Scratch::new();
    let mut changed = Vec::new();
    for row in include_str!("generated.txt").lines() {
        let (pinned, arguments) = row.split_once(' ').unwrap();
        let input = scratch.run(&format!("gen {arguments}"), 0);
        let digest = Sha256::digest(input.as_bytes());
        let hash: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        if hash != pinned {
            changed.push(arguments);
        }
    }
    assert!(changed.is_empty(), "these give other bytes now: {changed:#?}");
}
