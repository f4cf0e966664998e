//! Makes a C++ checker speak another judge's protocol, by code put in front of it.

use crate::problem::Protocol;

const NAMES: [(Protocol, &str); 4] = [
    (Protocol::Kilonova, "cms"),
    (Protocol::KilonovaLegacy, "legacy"),
    (Protocol::Testlib, "testlib"),
    (Protocol::Kattis, "kattis"),
];
const LAST_LINE: &str = "}  // namespace ciur_adapter\n";

/// The adapter goes first, where the checker's macros cannot reach it.
pub(super) fn added(source: &[u8], own: Protocol, judge: Protocol) -> Vec<u8> {
    let name = |protocol| NAMES.iter().find(|(known, _)| *known == protocol).map_or("", |it| it.1);
    let adapter = include_str!("adapter.cpp")
        .replace("CHECKER_PROTOCOL", name(own))
        .replace("JUDGE_PROTOCOL", name(judge));
    [adapter.as_bytes(), source].concat()
}

/// The checker behind an adapter, and its own protocol. The adapter could not run confined.
pub(super) fn removed(source: &str) -> Option<(&str, Protocol)> {
    let (adapter, checker) = source.split_once(LAST_LINE)?;
    let checker = checker.trim_start_matches('\n');
    let is_named = |name: &str| adapter.contains(&format!("const Protocol checker = {name},"));
    NAMES.into_iter().find(|(_, name)| is_named(name)).map(|(protocol, _)| (checker, protocol))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapter_comes_off_as_it_went_on() {
        for (own, _) in NAMES {
            let adapted =
                String::from_utf8(added(b"int main() {}", own, Protocol::Kattis)).unwrap();
            assert_eq!(removed(&adapted), Some(("int main() {}", own)));
        }
        assert_eq!(removed("int main() {}"), None);
    }
}
