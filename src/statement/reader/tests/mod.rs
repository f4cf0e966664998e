mod sentences;

use super::engine::Chart;
use super::meaning::Category;
use super::passage::Passage;
use super::rules::of_category;
use super::tagging::Compared;

/// Whether `rule` matches the whole of `example`, or the part in «».
fn matches(rule: &super::rule::Compiled, example: &str) -> bool {
    let start = example.find('«').unwrap_or(0);
    let bare = example.replace(['«', '»'], "");
    let end = example.find('»').map_or(bare.len(), |end| end - '«'.len_utf8());
    let passage = Passage::new(&[bare]);
    let compared = Compared::among([&passage.tokens, &[]]);
    let passage = passage.analysed(&compared);
    let tokens = &passage.tokens[..passage.tokens.len() - 1];
    let place = |byte| tokens.partition_point(|token| token.span.start < byte);
    Chart::new(tokens).applied(rule, place(start)).iter().any(|found| found.end == place(end))
}

#[test]
fn every_rule_matches_its_own_examples() {
    let mut missed = Vec::new();
    for &category in Category::ALL {
        for rule in of_category(category) {
            assert!(!rule.examples.is_empty(), "{} has no example", rule.name);
            let failing = rule.examples.iter().filter(|example| !matches(rule, example));
            missed.extend(failing.map(|example| format!("{category:?} {}: {example}", rule.name)));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
