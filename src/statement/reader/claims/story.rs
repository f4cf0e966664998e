//! What the story and the task say of the input, which the restrictions seldom repeat.

use super::Gathered;
use super::phrases::Wanted;
use super::ranges::Ranges;
use super::spelling::{conjuncts, is_mild, wanted_by};
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Claim, Cue, Predicate, Quality, Saying};
use crate::statement::reader::token::{Token, any, sentences};

/// As "valorile au…" and "numerele din șir pot avea doar…" do.
fn starts_with_values(words: &[Token]) -> bool {
    let [values, rest @ ..] = words else { return false };
    let is_only = rest.iter().any(|it| ["doar", "numai"].contains(&&*it.key));
    let is_each = matches!(words, [each, value, verb, ..] if each.key == "fiecare" && value.is(Tag::Numbers) && verb.key == "apare");
    is_each
        || (values.key.ends_with("le") && values.is(Tag::Generic) || values.key == "sirul")
            && rest.iter().take(if is_only { 3 } else { 1 }).any(|it| it.is(Tag::Verb))
}

impl Gathered<'_> {
    pub(super) fn read_story(&mut self) {
        let story = self.fields.story;
        for sentence in sentences(&story.tokens).filter(|it| !story.has(it, &Cue::Guarantee)) {
            if self.is_settled(story, sentence) {
                continue;
            }
            let given =
                story.find(sentence, &Cue::Given).filter(|&at| !any(&sentence[..at], Tag::If));
            let rest = &sentence[given.unwrap_or(0)..];
            let stated = &rest[..story.find(rest, &Cue::Asked).unwrap_or(rest.len())];
            if !self.read_stated(stated, given.is_some()) || self.is_fact(stated) {
                self.unread.push(story.quote(stated));
            }
            self.read_asked(&rest[stated.len()..]);
        }
    }

    /// Only a list can break such a fact, and a row for each node's two children cannot.
    fn is_fact(&self, words: &[Token]) -> bool {
        let story = self.fields.story;
        story.has(words, &Cue::Fact)
            && !story.has(words, &Cue::Remark)
            && self.fields.has_lists()
            && !self.fields.input.has_cue(&Cue::Children)
    }

    /// Among words that define or ask, only a formula set after a value's name is about the
    /// input, as in "întrebări de forma i j (i < j ≤ n)".
    fn read_asked(&mut self, words: &[Token]) {
        for (claims, span) in Chart::new(words).scan::<Vec<Claim>>(Category::Given) {
            let Some(name) = words[..span.start].last().filter(|it| it.is(Tag::Name)) else {
                continue;
            };
            let formulas = claims.into_iter().filter(|it| matches!(it.says, Saying::Formula(_)));
            let news: Vec<Claim> = formulas.filter_map(|claim| self.news_in(claim)).collect();
            if self.fields.called(&name.text).is_some() {
                self.add_claims(&news, &mut None, &self.fields.story.quote(&words[span]));
            }
        }
    }

    /// Returns false if `words` speak of an input value, and say more of it than was read.
    fn read_stated(&mut self, words: &[Token], is_given: bool) -> bool {
        let quote = self.fields.story.quote(words);
        let is_defining = !is_given && self.fields.story.has(words, &Cue::Remark);
        let lists = self.fields.select(|field| self.fields.is_repeated(field));
        let is_listed = |word| {
            lists.iter().any(|list| self.fields.topic(list).iter().any(|it| it.is_form_of(word)))
        };
        // "Înălțimile lor sunt…", where the input lists heights.
        let is_given = is_given
            || !is_defining
                && words.first().is_some_and(|it| it.key.ends_with("le") && is_listed(it))
                && (words.iter().take(4).any(|it| it.key == "sunt")
                    && any(words, Tag::Restrictive)
                    || words
                        .array_windows()
                        .any(|[link, range, _]| link.is(Tag::Link) && range.key == "intre")
                        && words.iter().any(Token::is_number));
        // "Valorile au doar divizori primi", where the input has a list.
        let is_given = is_given || !is_defining && !lists.is_empty() && starts_with_values(words);
        let may_connect = self.edges().is_some() && words.iter().any(|it| it.key == "oricare");
        let speaks_of_input =
            is_given || may_connect || self.fields.are_named_in(words) && !is_defining;
        let of_words = any(words, Tag::WordNoun) && self.fields.has_text();
        if !(speaks_of_input || of_words && words[0].key == "cuvintele") {
            self.read_asked(words);
            return true;
        }
        let mut is_read = vec![false; words.len()];
        let mut is_understood = true;
        for (claims, span) in Chart::new(words).scan::<Vec<Claim>>(Category::Given) {
            let is_named = |subject: &Term| match subject {
                Term::Phrase { words, .. } => {
                    self.fields.are_named_in(words)
                        || any(words, Tag::Graph) && self.edges().is_some()
                }
                _ => true,
            };
            let is_of_input = is_given || claims.iter().all(|claim| !matches!(&claim.says, Saying::Of(Some(subject), _) if !is_named(subject)));
            let is_local = any(&words[..span.start], Tag::Not)
                || !is_given
                    && words[..span.start].iter().any(|it| {
                        it.is(Tag::May)
                            || ["orice", "oricare", "fiecare", "trebuie"].contains(&&*it.key)
                    });
            if is_of_input && !is_local {
                for claim in
                    claims.into_iter().filter_map(|claim| self.news_in(claim)).collect::<Vec<_>>()
                {
                    let is_rule = matches!(&claim.says, Saying::Of(_, said) if conjuncts(said).iter().any(|it| !is_mild(it) && **it != Predicate::Is(Quality::Nonzero)));
                    // A story may speak of a list that only its size stands for in the input.
                    let is_of_no_field = matches!(&claim.says, Saying::Of(_, said) if wanted_by(said) == Wanted::List)
                        && !self.fields.has_lists();
                    is_understood &= self.add_claims(&[claim], &mut None, &quote)
                        || !is_given
                        || !is_rule
                        || is_of_no_field;
                }
            }
            is_read[span].fill(true);
        }
        let chart = Chart::new(words);
        for at in 0..words.len() {
            let Some((said, end)) = chart.longest(Category::Choice, at).filter(|_| !is_read[at])
            else {
                continue;
            };
            if self.is_known(&said) {
                is_read[at..end].fill(true);
            } else if is_given && wanted_by(&said) == Wanted::List && self.fields.has_lists() {
                is_understood = false;
            }
        }
        is_understood
            && !self.has_unread_property(words, &is_read, is_given)
            && (is_defining || !self.has_unread_narrowing(words, &is_read, is_given))
    }

    fn has_unread_property(&self, words: &[Token], is_read: &[bool], is_given: bool) -> bool {
        // Outside what is given, only a word right beside a value's name is surely about it.
        let is_beside_value = |at: usize| {
            is_given
                || words[at.saturating_sub(3)..at]
                    .iter()
                    .any(|it| it.is(Tag::Name) && self.fields.is_named(&it.text))
        };
        let has_children = self.fields.input.has_cue(&Cue::Children);
        let is_property = |word: &Token| {
            word.is(Tag::Restrictive)
                && !(has_children && word.key == "binar")
                && !word.is(Tag::Extreme)
                && (is_given || !word.is(Tag::Arithmetic))
        };
        let limit = self.fields.story.find(words, &Cue::Limit);
        limit.is_some_and(|at| !is_read[at] && is_given)
            || (0..words.len()).filter(|&at| !is_read[at]).any(|at| {
                is_property(&words[at]) && is_beside_value(at)
                    || is_given && self.fields.is_compared_at(words, at)
            })
    }

    /// A story narrows down many things. Outside what is given, it must be right after a value.
    fn has_unread_narrowing(&self, words: &[Token], is_read: &[bool], is_given: bool) -> bool {
        let is_aside =
            |word: &Token| word.is(Tag::Harmless) || word.is(Tag::Ordinal) || word.key == ",";
        let follows_value = |at: usize| {
            Chart::new(words).scan::<Term>(Category::Introduction).into_iter().any(|(_, value)| {
                value.start <= at
                    && words[value.end.min(at)..at].iter().all(is_aside)
                    && self.fields.are_named_in(&words[value.start..value.end.max(at + 1)])
            })
        };
        let mut phrases = self.fields.story.narrowings(words);
        phrases.any(|it| !is_read[it.end - 1] && (is_given || follows_value(it.start)))
    }

    /// Whether the format says as much already, of one of its lists.
    fn is_known(&self, said: &Predicate) -> bool {
        let ranges = Ranges::of(self.formulas());
        let lists = self.fields.select(|field| self.fields.is_repeated(field));
        let mut values = lists.iter().map(|list| (list, self.fields.each(list)));
        match said {
            Predicate::Is(Quality::Nonzero) => {
                values.all(|(list, each)| {
                    ranges.of_term(&each).0 > 0.0 || self.is_said(&list.name, Quality::Nonzero)
                }) && !lists.is_empty()
            }
            Predicate::Between(low, _, _, high) if !high.is_constant() => {
                values.any(|(_, each)| {
                    let is_below = |link: (&Term, Relation, &Term)| {
                        link.0.members().contains(&each) && link.1.rises() && link.2 == high
                    };
                    ranges.of_term(&each).0 >= ranges.of_term(low).1
                        && self.formulas().flat_map(super::Formula::links).any(is_below)
                })
            }
            _ => values.filter_map(|(_, each)| self.spelled(said, &each)).any(|formula| {
                formula.parts().iter().all(|part| self.formulas().any(|known| known == part))
            }),
        }
    }

    /// The restrictions have the last word on bounds and on an alphabet.
    fn news_in(&self, claim: Claim) -> Option<Claim> {
        let ranges = Ranges::of(self.formulas());
        let is_bounded = |term: &Term| {
            let ends = self.fields.resolved(term, Wanted::Number).map(|term| ranges.of_term(&term));
            ends.is_some_and(|(least, most)| least.is_finite() && most.is_finite())
        };
        let says = match claim.says {
            Saying::Formula(formula) => {
                let names = formula.names();
                let formula = Some(formula).filter(|_| !names.is_empty())?;
                let is_of_fields =
                    names.iter().all(|name| self.fields.called(name).is_some_and(|it| it.is_named));
                let is_known = names.len() == 1 && is_bounded(&Term::name(&names[0]));
                (is_of_fields && !is_known).then_some(Saying::Formula(formula))?
            }
            Saying::Of(subject, predicate) => {
                let has_alphabet =
                    self.formulas().any(|it| matches!(it, super::Formula::Letters(..)));
                let is_news = |one: &&Predicate| match one {
                    Predicate::Compare(_, to) | Predicate::Between(.., to) => {
                        !to.is_constant() || !subject.as_ref().is_some_and(is_bounded)
                    }
                    Predicate::Is(Quality::Digit) => !subject.as_ref().is_some_and(is_bounded),
                    Predicate::Letters(_) => !has_alphabet,
                    Predicate::Is(Quality::Nonzero) => true,
                    _ => !is_mild(one) || subject.is_some(),
                };
                let news = conjuncts(&predicate).into_iter().filter(is_news).cloned().collect();
                Saying::Of(subject, Predicate::All(news))
            }
            Saying::Means(..) => return None,
        };
        Some(Claim { says, ..claim })
    }
}
