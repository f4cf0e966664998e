//! The small language that rules are written in. Its pieces are separated by spaces.
//!
//! | Piece | Matches |
//! |---|---|
//! | `mai`, `mic*`, `#`, `@Link` | A word, a stem with any ending, a number, a tag of the lexicon |
//! | `cu\|decat`, `'(` | One of several; a symbol that would otherwise mean something here |
//! | `$sum` | What a rule of that category matches. The rule is given its meaning |
//! | `=@Name` | The same as without `=`, and the rule is given the token |
//! | `[ a b / c ]` | One of the sequences. `]*` repeats it, and `]+` at least once |
//! | `x?` | `x` or nothing |
//! | `&x`, `!x` | Nothing, where `x` follows or does not |
//! | `<&x`, `<!x` | Nothing, where the token before is `x` or is not |
//! | `~`, `END` | Nothing, between tokens that touch, or at the end of the words |

use super::lexicon::{Tag, Tags};
use super::meaning::Category;
use super::token::{Class, Token};

pub(super) type Pattern = Vec<Piece>;

#[derive(Debug)]
pub(super) enum Piece {
    Token { test: TokenTest, is_kept: bool },
    Category(Category),
    Either(Vec<Pattern>),
    Repeat { piece: Box<Piece>, least: usize, most: usize },
    Ahead { piece: Box<Piece>, is_wanted: bool },
    Behind { test: TokenTest, is_wanted: bool },
    Touch,
    End,
}

#[derive(Debug, Default)]
pub(super) struct TokenTest {
    words: Vec<&'static str>,
    stems: Vec<&'static str>,
    tags: Tags,
    takes_numbers: bool,
    /// A bit for each byte that its words and stems start with. It spares most comparisons.
    initials: u64,
}

fn initial(word: &str) -> u64 {
    1 << (word.bytes().next().unwrap_or(0) % 64)
}

/// No phrase repeats a piece more often, and the cap keeps a flood of text cheap.
const MOST_REPEATS: usize = 24;

impl TokenTest {
    fn new(spelling: &'static str) -> Self {
        let mut test = Self::default();
        for choice in spelling.split('|') {
            if let Some(symbol) = choice.strip_prefix('\'') {
                test.words.push(symbol);
            } else if let Some(tag) = choice.strip_prefix('@') {
                test.tags.add(Tag::named(tag).unwrap_or_else(|| panic!("no tag {tag}")));
            } else if let Some(stem) = choice.strip_suffix('*') {
                test.stems.push(stem);
            } else if choice == "#" {
                test.takes_numbers = true;
            } else {
                test.words.push(choice);
            }
        }
        test.initials = test.words.iter().chain(&test.stems).fold(0, |all, it| all | initial(it));
        test
    }

    pub(super) fn accepts(&self, token: &Token) -> bool {
        token.tags.meets(self.tags)
            || self.takes_numbers && token.class == Class::Number
            || self.initials & initial(&token.key) != 0
                && (self.words.contains(&token.key.as_str())
                    || self.stems.iter().any(|stem| token.key.starts_with(stem)))
    }
}

/// False only if `pattern` cannot match from `token` on. It spares most rules most places.
pub(super) fn can_start(pattern: &[Piece], token: &Token) -> bool {
    let Some((first, rest)) = pattern.split_first() else { return true };
    let starts = |piece: &Piece| can_start(std::slice::from_ref(piece), token);
    match first {
        Piece::Token { test, .. } => test.accepts(token),
        Piece::Either(choices) => choices.iter().any(|choice| can_start(choice, token)),
        Piece::Repeat { piece, least, .. } => {
            starts(piece) || *least == 0 && can_start(rest, token)
        }
        Piece::Category(_) => true,
        _ => can_start(rest, token),
    }
}

/// Patterns are part of the program, and a test compiles them all, so a mistake in one panics.
pub(super) fn compile(source: &'static str) -> Pattern {
    let (mut choices, closing) = sequences(&mut source.split_whitespace());
    assert!(closing.is_empty(), "a stray ] in {source}");
    if choices.len() == 1 { choices.remove(0) } else { vec![Piece::Either(choices)] }
}

/// The sequences up to a closing bracket, and that bracket.
fn sequences(words: &mut impl Iterator<Item = &'static str>) -> (Vec<Pattern>, &'static str) {
    let mut choices = vec![Pattern::new()];
    while let Some(word) = words.next() {
        match word {
            "/" => choices.push(Pattern::new()),
            _ if word.starts_with(']') => return (choices, word),
            _ => {
                let piece = piece(word, words);
                choices.last_mut().expect("there is always one").push(piece);
            }
        }
    }
    (choices, "")
}

fn piece(word: &'static str, rest: &mut impl Iterator<Item = &'static str>) -> Piece {
    let repeated = |piece, least, most| Piece::Repeat { piece: Box::new(piece), least, most };
    if let Some(inner) = word.strip_suffix('?') {
        return repeated(piece(inner, rest), 0, 1);
    }
    let (mark, inner) = word.split_at(word.ceil_char_boundary(1));
    match mark {
        "[" => match sequences(rest) {
            (choices, "]") => Piece::Either(choices),
            (choices, "]?") => repeated(Piece::Either(choices), 0, 1),
            (choices, "]*") => repeated(Piece::Either(choices), 0, MOST_REPEATS),
            (choices, "]+") => repeated(Piece::Either(choices), 1, MOST_REPEATS),
            _ => panic!("a [ is never closed"),
        },
        "$" => Piece::Category(Category::named(inner).unwrap_or_else(|| panic!("no {word}"))),
        "=" => Piece::Token { test: TokenTest::new(inner), is_kept: true },
        "&" | "!" => Piece::Ahead { piece: Box::new(piece(inner, rest)), is_wanted: mark == "&" },
        "<" => {
            Piece::Behind { test: TokenTest::new(&inner[1..]), is_wanted: inner.starts_with('&') }
        }
        "~" => Piece::Touch,
        _ if word == "END" => Piece::End,
        _ => Piece::Token { test: TokenTest::new(word), is_kept: false },
    }
}
