//! Tells a remark, which says nothing of the input, from a promise that was not understood.

use super::fields::Fields;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Measure;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Predicate, Quality, Scope};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any};

/// Whether `words` are about the output, the method or a definition, and so are not to be read.
pub(super) fn is_remark(passage: &Passage, words: &[Token], fields: &Fields) -> bool {
    // "Pentru c = 1" only picks a case.
    let lead = words.first().filter(|it| it.key == "pentru");
    let scope = lead.and_then(|_| Chart::new(words).longest::<Scope>(Category::Scope, 0));
    let case = scope.map_or(0, |(_, end)| end);
    // Nor is "pentru punctaj maxim, n ≤ 100" about the score.
    let filler = lead.and_then(|_| Chart::new(words).longest::<()>(Category::Filler, 0));
    if filler.is_some_and(|(_, end)| passage.has(&words[..end], &Cue::Remark))
        && any(words, Tag::Comparison)
    {
        return false;
    }
    // The input may hold "numerele afișate pe ecrane", or scores of its own.
    let describes_input = |at: usize| {
        let is_read = |stem| {
            words[at].key.starts_with(stem)
                && fields.input.tokens.iter().any(|it| it.key.starts_with(stem))
        };
        is_read("afisate") || at == 0 && is_read("punctaj")
    };
    let is_cued = passage
        .find(words, &Cue::Remark)
        .is_some_and(|at| !any(&words[case.min(at)..at], Tag::Comparison) && !describes_input(at));
    // "Sunt sortate după x, iar la egalitate după y" breaks ties in the input, not in the answer.
    let is_of_order =
        passage.has(words, &Cue::InOrder) && !any(words, Tag::Output) && !any(words, Tag::If);
    is_cued && !passage.has(words, &Cue::Guarantee) && !is_of_order
}

/// Whether words that gave no formula may still rule out some inputs.
pub(super) fn is_promise(passage: &Passage, words: &[Token], fields: &Fields) -> bool {
    let has = |cue| passage.has(words, &cue);
    if has(Cue::Guarantee) {
        return true;
    }
    if is_remark(passage, words, fields) {
        return limits_the_answer(passage, words);
    }
    let is_feasible = has(Cue::Feasible) && !any(words, Tag::If) && !any(words, Tag::Not);
    if is_feasible || names_a_type(passage, words) || has(Cue::Exclusion) && fields.has_lists() {
        return true;
    }
    let bounds = [Tag::Promise, Tag::Extreme, Tag::Comparison].iter().any(|&tag| any(words, tag));
    if has(Cue::Play) && !has(Cue::Promise) && !bounds {
        return false;
    }
    if passage.find(words, &Cue::BoundInCase) == Some(0)
        && fields.are_named_in(&words[..words.len().min(2)])
    {
        return true;
    }
    let mentions_input = fields.are_named_in(words)
        || words.iter().any(|it| it.is_number() || it.is(Tag::Input) || fields.is_announced(it));
    let is_supposed = any(words, Tag::If);
    let asserts = has(Cue::Assertion)
        || has(Cue::Limit)
        || has(Cue::State) && !is_supposed && !any(words, Tag::Describes);
    (has(Cue::Promise)
        || asserts && mentions_input
        || compares(words, fields)
        || says_how_data_is(passage, words, fields)
        || !is_supposed && !words[0].is_number() && has_predicate(words))
        && !is_definition(passage, words, fields, mentions_input)
        && !only_permits(passage, words)
}

fn names_a_type(passage: &Passage, words: &[Token]) -> bool {
    passage.has(words, &Cue::Fitting) && any(words, Tag::MachineWord)
}

/// "Rezultatul are cel mult 9 cifre" holds only for some inputs.
fn limits_the_answer(passage: &Passage, words: &[Token]) -> bool {
    let is_advice = any(words, Tag::If)
        || any(words, Tag::May) && !passage.has(words, &Cue::Fitting)
        || any(words, Tag::Real)
        || words.iter().any(|it| it.key.starts_with("preciz") || it.key.starts_with("recomand"));
    let is_small = words.iter().any(Token::is_number) && passage.has(words, &Cue::SmallResult);
    let is_always = words.iter().any(|it| ["mereu", "intotdeauna"].contains(&&*it.key));
    any(words, Tag::Output) && (is_small || names_a_type(passage, words) || is_always) && !is_advice
}

/// Whether `words` have the look of a bound.
fn compares(words: &[Token], fields: &Fields) -> bool {
    let has_sign = words.iter().any(|it| it.is(Tag::Comparison) || it.key == "∈");
    let has_operand = fields.are_named_in(words)
        || words.iter().any(Token::is_number) && any(words, Tag::Name)
        || !words[0].is(Tag::Word) && any(words, Tag::Word);
    // Its signs may be unknown, or lost, as in "1 ≤ n, m 1000".
    let is_bare_formula = words.len() > 1 && !any(words, Tag::Word) && fields.are_named_in(words);
    has_sign && has_operand || bounds_a_noun(words) || is_bare_formula
}

/// Whether some values are the subject, and more is said of them than a permission or how they end.
fn says_how_data_is(passage: &Passage, words: &[Token], fields: &Fields) -> bool {
    let opening = &words[..words.len().min(3)];
    let is_of_values = fields.are_named_in(opening)
        || opening.iter().any(|it| it.is(Tag::Generic) || it.key.starts_with("pozit"));
    let is_idle =
        passage.cues_in(words).any(|(cue, _)| matches!(cue, Cue::EndsWith(_) | Cue::Permission));
    is_of_values && any(words, Tag::Verb) && any(words, Tag::Restrictive)
        || words[0].is(Tag::Ordinal) && passage.has(words, &Cue::Narrowing)
        || starts_with_data(words, fields) && !is_idle
}

/// Whether some of `words` would rule values out, if it were known what they are said of.
fn has_predicate(words: &[Token]) -> bool {
    let said = Chart::new(words).scan::<Predicate>(Category::Predicate);
    said.iter().any(|(said, _)| match said {
        Predicate::Between(low, ..) => low.is_constant(),
        Predicate::Of(Measure::Sum, _) => true,
        Predicate::Is(quality) => {
            matches!(quality, Quality::Nonzero | Quality::Listed(_) | Quality::Even | Quality::Odd)
        }
        _ => false,
    })
}

fn is_definition(
    passage: &Passage,
    words: &[Token],
    fields: &Fields,
    mentions_input: bool,
) -> bool {
    let is_of_tests = words.iter().any(|it| it.is(Tag::Tests) || it.key.starts_with("fisier"));
    // "Un pom are cel mult 300 de mere" and "un film ține cel puțin o oră" start as definitions do.
    let is_plain_promise = passage.has(words, &Cue::Promise)
        && words.get(1).is_some_and(|it| fields.is_announced(it) || it.key == "valoare")
        && !words.iter().any(|it| it.is(Tag::Describes) || ["ce", "care"].contains(&&*it.key));
    let is_of_any_one = ["un", "o"].contains(&&*words[0].key)
        && !any(words, Tag::If)
        && (passage.has(words, &Cue::Limit) && mentions_input || is_plain_promise);
    let start = passage.find(words, &Cue::Definition);
    start.is_some_and(|at| at == 0 || !any(words, Tag::Promise)) && !is_of_tests && !is_of_any_one
}

pub(super) fn only_permits(passage: &Passage, words: &[Token]) -> bool {
    // "Nu se vor afla în afara hărții, dar pot fi pe margine" forbids before it permits.
    let is_denied_first = passage.find(words, &Cue::Assertion).is_some_and(|at| {
        words[at].is(Tag::Not) && words[at..].iter().any(|it| ["dar", "insa"].contains(&&*it.key))
    });
    passage.has(words, &Cue::Permission)
        && !words.iter().any(Token::is_number)
        && !is_denied_first
        && !words.array_windows().any(|[is, least]| is.key == "exista" && least.key == "cel")
        && !words.iter().any(|it| ["doar", "numai", "mereu", "intotdeauna"].contains(&&*it.key))
}

/// As "numărul de relații între elevi este ≤ 400" does, whatever it is about.
fn bounds_a_noun(words: &[Token]) -> bool {
    let is_bound = |[sign, number]: &[Token; 2]| {
        sign.is(Tag::Comparison) && sign.key != "=" && number.is_number()
    };
    words.array_windows().any(is_bound) && words[0].is(Tag::Definite)
}

/// Whether the input is the subject, as in "m este un număr Fibonacci" and "punctele formează un romb".
fn starts_with_data(words: &[Token], fields: &Fields) -> bool {
    use Tag::*;
    const DATA: [Tag; 14] = [
        Elements, List, Matrix, Line, Column, Corner, Text, WordNoun, Character, Point, Graph,
        Tree, Node, Edge,
    ];
    let picks = |word: &&Token| {
        !word.is(Name)
            && (word.is(Ordinal)
                || word.is(NumberWord) && word.key != "un" && word.key != "o"
                || ["al", "a", "cele", "ambele", "fiecare", "toate"].contains(&&*word.key))
    };
    let [first, rest @ ..] = &words[words.iter().take_while(picks).count()..] else { return false };
    if fields.has_one_called(first) {
        if matches!(rest, [values, verb, ..] if values.is(Numbers) && verb.is(Verb)) {
            return !any(rest, Describes) && !any(rest, Line);
        }
        // "N este lungimea șirului" only names it.
        let is_named = matches!(rest, [is, noun, ..] if ["este", "e", "-", ":", "=", "("].contains(&&*is.key) && noun.is(Definite) && !noun.is(Digit))
            || rest.first().is_some_and(|it| it.is(Describes));
        let is_plain = rest.first().is_some_and(|it| it.is(Word) && it.is(Particle) || it.is(Verb));
        // "N mod k este restul…" explains a sign, and "cele n zile" are not n.
        let is_subject = words[0].is(Name)
            && rest.first().is_some_and(|it| !["mod", "div", "^", "%"].contains(&&*it.key));
        return !is_named && (is_plain || is_subject && any(rest, Word) && !any(rest, Describes));
    }
    // "Anul n", "cifrele lui n", "suma cifrelor lui n".
    let noun = words.iter().take(4).take_while(|it| it.is(Plain) && !it.is(Seam)).count();
    let has_article = (first.is(Definite) || first.key.ends_with("le")) && !words[0].is(Particle);
    if let [value, _, ..] = &words[noun..]
        && has_article
        && (noun == 1 || words[..noun].last().is_some_and(|it| it.key == "lui"))
        && fields.has_one_called(value)
        && !any(rest, Describes)
        && !any(rest, Line)
    {
        return true;
    }
    let is_data = first.key == "numerele"
        || first.key == "numere" && ["cele", "ambele"].contains(&&*words[0].key)
        || DATA.iter().any(|&tag| first.is(tag));
    is_data && rest.len() > 1 && !any(rest, Describes) && !any(rest, Line)
}
