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
//! | `~`, `END` | Nothing, between tokens that touch, or at the end of a sentence or a list's item |

use super::lexicon::{Tag, Tags};
use super::meaning::Category;
use super::token::{Class, Token};

pub(super) type Pattern = Vec<Piece>;

#[derive(Debug)]
pub(super) enum Piece {
    Token { test: TokenTest, is_kept: bool },
    Category(Category),
    Either(Vec<(Opening, Pattern)>),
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
    opening: Opening,
}

/// A quick test that lets through every token that a pattern can start with, and few others.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Opening {
    tags: Tags,
    takes_numbers: bool,
    /// A bit for each two bytes that a word may start with.
    initials: u128,
}

fn initials(word: &str) -> u128 {
    1 << (word.bytes().take(2).fold(0, |hash, byte| hash * 29 + u32::from(byte)) % u128::BITS)
}

impl Opening {
    const ANY: Self = Self { tags: Tags::NONE, takes_numbers: true, initials: u128::MAX };

    pub(super) fn of(pattern: &[Piece]) -> Self {
        let Some((first, rest)) = pattern.split_first() else { return Self::ANY };
        match first {
            Piece::Token { test, .. } => test.opening,
            Piece::Either(choices) => choices.iter().fold(Self::default(), |all, it| all.or(it.0)),
            Piece::Repeat { piece, least, .. } => {
                let own = Self::of(std::slice::from_ref(piece));
                if *least == 0 { own.or(Self::of(rest)) } else { own }
            }
            Piece::Category(_) => Self::ANY,
            _ => Self::of(rest),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            tags: self.tags.with(other.tags),
            takes_numbers: self.takes_numbers || other.takes_numbers,
            initials: self.initials | other.initials,
        }
    }

    pub(super) fn admits(&self, token: &Token) -> bool {
        self.takes_its_kind(token) || self.initials & initials(&token.key) != 0
    }

    fn takes_its_kind(&self, token: &Token) -> bool {
        token.tags.meets(self.tags) || self.takes_numbers && token.class == Class::Number
    }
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
                test.opening.tags.add(Tag::named(tag).unwrap_or_else(|| panic!("no tag {tag}")));
            } else if let Some(stem) = choice.strip_suffix('*') {
                test.stems.push(stem);
            } else if choice == "#" {
                test.opening.takes_numbers = true;
            } else {
                test.words.push(choice);
            }
        }
        assert!(test.stems.iter().all(|stem| stem.len() > 1), "a stem of one letter in {spelling}");
        let words = test.words.iter().chain(&test.stems);
        test.opening.initials = words.fold(0, |all, it| all | initials(it));
        test
    }

    pub(super) fn accepts(&self, token: &Token) -> bool {
        self.opening.takes_its_kind(token)
            || self.opening.admits(token)
                && (self.words.contains(&token.key.as_str())
                    || self.stems.iter().any(|stem| token.key.starts_with(stem)))
    }
}

/// Patterns are part of the program, and a test compiles them all, so a mistake in one panics.
pub(super) fn compile(source: &'static str) -> Pattern {
    let (mut choices, closing) = sequences(&mut source.split_whitespace());
    assert!(closing.is_empty(), "a stray ] in {source}");
    if choices.len() == 1 { choices.remove(0) } else { vec![either(choices)] }
}

fn either(choices: Vec<Pattern>) -> Piece {
    Piece::Either(choices.into_iter().map(|choice| (Opening::of(&choice), choice)).collect())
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
            (choices, "]") => either(choices),
            (choices, "]?") => repeated(either(choices), 0, 1),
            (choices, "]*") => repeated(either(choices), 0, MOST_REPEATS),
            (choices, "]+") => repeated(either(choices), 1, MOST_REPEATS),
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
