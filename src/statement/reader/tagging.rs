//! Gives each token its tags, once: those that the lexicon lists, and those of its shape.

use super::lexicon::{Tag, Tags};
use super::token::{Class, Token, stem};

/// Short words that can follow the name `a`, and not the article.
const AFTER_NAME: &str = "si sau cu respectiv unde care ce avand iar este sunt are au fiind poate va vor nu la pana din \
    separat separate diferit urmat despartite reprezentand reprezinta";
const SHORT_NAMES: [&str; 6] = ["lin", "col", "val", "poz", "cer", "cif"];

/// The words that are names, since formulas compare them or the input section lists them as values.
#[derive(Default)]
pub(super) struct Compared(Vec<String>);

impl Compared {
    pub(super) fn among(sections: [&[Token]; 2]) -> Self {
        let mut found = Vec::new();
        for tokens in sections {
            for at in (0..tokens.len()).filter(|&at| is_relation(&tokens[at])) {
                let names = left_of(&tokens[..at]).into_iter().chain(right_of(&tokens[at + 1..]));
                found.extend(names.map(|token| token.text.clone()));
            }
        }
        let input = sections[0];
        // In "1 ≤ raza ≤ 9" and "reprezentând raza", it is a noun with its article.
        found.retain(|name| {
            let is_described = |[other, before, word]: &[Token; 3]| {
                let follows_noun = listed(before, Tag::Seam) && other.key.len() > 2;
                word.text == *name && (listed(before, Tag::Describes) || follows_noun)
            };
            let has_article = name.len() > 2 && (name.ends_with('a') || name.ends_with("ul"));
            let is_listed = |[word, and, other]: &[Token; 3]| {
                word.text == *name
                    && [",", "si"].contains(&&*and.key)
                    && other.key.ends_with("ul")
                    && other.key != "numarul"
            };
            !(has_article
                && input.array_windows().any(|words| is_described(words) || is_listed(words)))
        });
        for at in (0..input.len())
            .filter(|&at| listed(&input[at], Tag::Introducer) && input[at].key != "lui")
        {
            found.extend(enumerated(&input[at + 1..]).into_iter().map(|it| it.text.clone()));
        }
        Self(found)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

fn listed(token: &Token, tag: Tag) -> bool {
    Tags::listed(&token.key).has(tag)
}

fn is_relation(token: &Token) -> bool {
    token.class == Class::Symbol && (listed(token, Tag::Comparison) || token.key == "∈")
}

fn could_be_name(token: &Token) -> bool {
    token.class == Class::Word
        && token.key.len() <= 7
        && (!listed(token, Tag::Particle) || ["ai", "o", "nr"].contains(&&*token.key))
}

/// The names that `tokens` end with: one, or a whole list if a comparison opens it.
fn left_of(tokens: &[Token]) -> Vec<&Token> {
    if matches!(tokens, [.., word, _] if word.class == Class::Word) {
        return vec![];
    }
    let list = tokens.iter().rev().take_while(|token| could_be_name(token) || token.key == ",");
    let length = list.clone().count();
    let is_between = tokens.iter().rev().nth(length).is_some_and(is_relation);
    list.filter(|token| could_be_name(token)).take(if is_between { length } else { 1 }).collect()
}

/// The long names in "N, Gmax și total", where nothing but a list of names follows "numerele".
fn enumerated(tokens: &[Token]) -> Vec<&Token> {
    let is_unknown = |word: &Token| {
        let is_plain = word.span.len() == word.text.len()
            && word.text.chars().all(char::is_alphabetic)
            && !word.key.ends_with("ul");
        could_be_name(word) && is_plain && Tags::listed(&word.key) == Tags::default()
    };
    let is_name = |word: &Token| {
        is_unknown(word) || word.key == "nr" || could_be_name(word) && word.key.len() == 1
    };
    let pairs = tokens.chunks_exact(2).take_while(|pair| is_name(&pair[0]));
    let length = pairs.take_while(|pair| [",", "si"].contains(&&*pair[1].key)).count();
    let ends = |next: &Token| {
        next.class != Class::Word || listed(next, Tag::Describes) || next.key.starts_with("separat")
    };
    let is_list = matches!(&tokens[2 * length..], [last, next, ..] if is_name(last) && ends(next));
    let count = if is_list { length + 1 } else { length };
    let is_closed = is_list || length > 1 && tokens[2 * length - 1].key == ",";
    let names = tokens.iter().step_by(2).take(count);
    names.filter(|name| length > 0 && is_closed && name.key.len() > 1).collect()
}

/// The name that `tokens` start with, unless it is the first word of a phrase.
fn right_of(tokens: &[Token]) -> Option<&Token> {
    // In "nr. de cifre" the phrase goes on after a full stop.
    let is_alone = tokens
        .iter()
        .skip(1)
        .find(|next| next.key != ".")
        .is_none_or(|next| next.class != Class::Word);
    tokens.first().filter(|token| could_be_name(token) && token.key.len() <= 4 && is_alone)
}

pub(super) fn tag(tokens: &mut [Token], compared: &Compared) {
    // From the right, since whether `a` is a name depends on what follows it.
    for at in (0..tokens.len()).rev() {
        tokens[at].tags = Tags::listed(&tokens[at].key);
        let token = &tokens[at];
        let is_name = (is_name(token, compared)
            || is_indexed(&tokens[..at], token)
            || opens_names(&tokens[..at], &tokens[at..]))
            && !is_prose(&tokens[..at], token, &tokens[at + 1..], compared);
        let is_word = token.class == Class::Word && !is_name;
        let is_long = is_word && token.key.len() > 3;
        let states =
            [Tag::Restrictive, Tag::Verb, Tag::Not, Tag::If].iter().any(|&it| token.is(it));

        // A name is not the word that it is spelt like: the count `nr` is no "număr".
        if is_name && token.key == "nr" {
            tokens[at].tags = Tags::default();
        }
        let token = &tokens[at];
        let ends = |endings: &[&str]| endings.iter().any(|ending| token.key.ends_with(ending));
        let shapes = [
            (Tag::Name, is_name),
            (Tag::Word, is_word),
            (Tag::Plain, is_word && !states),
            (
                Tag::Telling,
                is_long && !states && !token.is(Tag::Generic) && !token.is(Tag::Particle),
            ),
            (Tag::Plural, is_long && ends(&["e", "i", "lor"]) && !ends(&["lui", "ei"])),
            (Tag::Definite, is_long && ends(&["ul", "a"])),
            (Tag::Break, token.class == Class::Break),
            (Tag::Stop, token.class == Class::Break),
        ];
        shapes.iter().filter(|(_, holds)| *holds).for_each(|&(tag, _)| tokens[at].tags.add(tag));
        let token = &mut tokens[at];
        token.stem = token.is(Tag::Telling).then(|| stem(&token.key)).flatten();
    }
}

fn is_name(token: &Token, compared: &Compared) -> bool {
    let is_mark = |letter: char| letter.is_ascii_digit() || letter.is_ascii_uppercase();
    let is_coded =
        token.key.len() <= 5 && token.text.chars().skip(1).any(is_mark) && token.key != "nu";
    let is_short = match token.key.len() {
        1 => token.text != "o",
        2 => !token.is(Tag::Particle),
        _ => SHORT_NAMES.contains(&&*token.key),
    };
    let is_compared = token.key == "nr" && compared.has("nr")
        || compared.0.contains(&token.text)
            && !token.is(Tag::Numbers)
            && !token.is(Tag::Introducer)
            && !token.is(Tag::Column);
    let is_keyword = ["if", "in", "or", "and", "not", "else"].contains(&&*token.text);
    let can_be_declared = token.class == Class::Word && token.text.is_ascii() && !is_keyword;
    can_be_declared && (is_short || is_coded || is_compared || !token.subscripts.is_empty())
}

/// As `tip` does in "operații tip x y", and `nume` in "de forma nume punctaj".
fn opens_names(before: &[Token], tokens: &[Token]) -> bool {
    let [word, one, other, ..] = tokens else { return false };
    let is_noun = ["nume", "prenume", "cod", "cuvant", "tip"].contains(&&*word.key);
    let is_led = before.last().is_some_and(|it| ["forma", ":"].contains(&&*it.key));
    is_noun
        && (one.is(Tag::Name) && (is_led || other.is(Tag::Name))
            || (is_led || before.last().is_some_and(|it| it.key == "numere"))
                && one.key == ","
                && other.is(Tag::Name))
}

/// `Si` and `Ei` are words only where a sentence starts, and `si` is none after another "și".
fn is_indexed(before: &[Token], token: &Token) -> bool {
    let follows_and = before.last().is_some_and(|last| last.key == "si" && token.span.len() == 2);
    (matches!(token.text.as_bytes(), [b'A'..=b'Z', b'i']) || token.key == "si" && follows_and)
        && before.last().is_some_and(|last| last.class == Class::Word || last.key == ",")
}

/// The article "a", the verb "e", or a part of a word such as "s-a".
fn is_prose(before: &[Token], token: &Token, after: &[Token], compared: &Compared) -> bool {
    let next = after.first();
    let goes_on_in_prose = |next: &Token| {
        next.is(Tag::Word) && !AFTER_NAME.split(' ').any(|word| word == next.key)
            || ["i", "-"].contains(&&*next.key) && (next.key == "i" || token.touches(next))
    };
    let is_ending = matches!(before, [.., dash] if dash.key == "-" && dash.touches(token));
    // As in "pe prima linie e N".
    let is_verb = token.text == "e"
        && !compared.has("e")
        && next.is_some_and(|it| it.is(Tag::Name))
        && before.last().is_some_and(|it| {
            listed(it, Tag::Ordinal)
                || listed(it, Tag::Line)
                || ["doua", "file"].contains(&&*it.key)
        });
    // As in "lungimile a n bare".
    let is_genitive = matches!(after, [count, things, ..] if count.is(Tag::Name) && things.is(Tag::Plural) && things.is(Tag::Telling) && !things.is(Tag::Harmless))
        && before.last().is_some_and(|it| it.key.ends_with("le") && it.key != "numerele");
    let is_counting = before.last().is_some_and(|last| {
        ["cele", "urmatoarele"].contains(&&*last.key)
            || last.key == "numarul" && next.is_some_and(|it| it.key == "de")
    });
    let is_in_formula = is_counting
        || before.iter().rev().take(2).any(is_relation)
        || next.is_some_and(is_relation)
        || matches!(after, [minus, one, next, ..] if minus.key == "-" && one.is_number() && next.key != "-");
    (["a", "e"].contains(&&*token.text)
        || token.text == "A" && next.is_some_and(|it| it.is(Tag::Ordinal) || it.key == "doua")
        || token.key == "s" && next.is_some_and(|dash| dash.key == "-" && token.touches(dash)))
        && token.subscripts.is_empty()
        && !is_in_formula
        && (is_ending
            || is_verb
            || is_genitive && token.text == "a"
            || next.is_some_and(goes_on_in_prose))
}
