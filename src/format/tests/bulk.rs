//! What is done for many rows at once, against the twin that takes one at a time.

use crate::format::Format;
use crate::format::generate::tests::{FORMATS, parsed};
use crate::format::generate::{Generator, Recipe, Size};
use crate::testing::seeded;

const MORE: [&str; 9] = [
    "n|a[n]|where|n == 2100|-10^9 <= a[i] <= 10^10|a[i] != a[i+1]",
    "n|a[n]|where|1 <= n <= 200|-10^18 <= a[i] <= 10^18|distinct(a)",
    "n|a[n]|where|1 <= n <= 200|0 <= a[i] <= 10^10|a[i] * a[i] >= a[i]|sorted(a)",
    "n|repeat n { x y z }|where|1 <= n <= 99|1 <= x < z <= y <= 9",
    "n|repeat n { x y z }|where|1 <= n <= 99|9 >= x > y >= -5|0 <= z <= n",
    "n|repeat n { x y }|where|1 <= n <= 99|0 <= x <= y <= 10^30",
    "n|repeat n { x y }|where|1 <= n <= 99|x == y|y <= 7",
    "n|repeat n - 1 { x y }|s: line|where|1 <= n <= 99|tree(n, x, y)|x < y|0 <= len(s) <= 99",
    "repeat { x y }|where|abs(x - y) <= 5|0 <= x, y <= 50|if x > 9 { not (y % 7 == 0) }|count(x) <= 99",
];

#[test]
fn bulk_changes_no_input_and_no_verdict() {
    let mut random = seeded(18);
    let mut verdicts = [0; 2];
    for source in FORMATS.iter().chain(&MORE) {
        let format = parsed(source);
        let twin = Format { is_stepwise: true, ..format.clone() };
        let generators = [&format, &twin].map(Generator::new);
        for seed in 0..8 {
            let mut recipe = Recipe::of_seed(random.below(1 << 30));
            recipe.size = Size::Greatest;
            let [made, plain] = generators
                .each_ref()
                .map(|it| it.generate(&recipe, &|_| true).map(|it| (it.text, it.assumed)));
            assert!(made == plain, "{source}\n{recipe:?}");
            let mut text = made.unwrap().0;
            let at = random.below(text.len() as u64) as usize;
            let damage = ["", "9", "-", " 0 ", ", ", "x", "\r\n", "99999999999999999999"][seed];
            text.insert_str(at, damage);
            let [read, plain] = [&format, &twin].map(|it| it.validate(text.as_bytes(), false));
            assert!(read == plain, "{source}\n{text}");
            verdicts[usize::from(read.is_ok())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}
