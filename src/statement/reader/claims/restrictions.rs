//! Reads the restrictions an item at a time.

use super::ranges::Ranges;
use super::seams::{claims_before, leading_claims};
use super::tails::Lead;
use super::{Gathered, asides, headings, items};
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Measure, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Claim, Cue, Saying};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::pasting;
use crate::statement::reader::tagging::Compared;
use crate::statement::reader::token::{Token, any, sentences};

/// As in "fie q numărul de cifre ale lui n". A story's other names are for what is worked out.
fn names_a_size(claim: &Claim) -> bool {
    let Saying::Means(_, Term::Phrase { measure: Some((measure, _)), .. }) = &claim.says else {
        return false;
    };
    matches!(measure, Measure::Digits | Measure::Characters)
}

impl Gathered<'_> {
    pub(super) fn read_restrictions(&mut self, mut passage: Passage, compared: &Compared) {
        if self.is_pasted {
            let is_field = |name: &str| self.fields.called(name).is_some();
            passage.tokens = pasting::unglued(&passage.tokens, &passage.text, &is_field);
            passage = passage.analysed(compared);
        }
        let (items, scored) = items::sorted_items(&passage);
        let claims = |item: &&[Token]| {
            claims_before(item, |words| asides::is_remark(&passage, words, &self.fields))
                .map(|(claims, _)| claims)
        };
        let told = sentences(&self.fields.story.tokens).filter_map(leading_claims);
        let namings = told.flat_map(|(claims, _)| claims).filter(names_a_size).collect();
        let strays = self.fields.strays();
        let elsewhere = strays.iter().map(|stray| stray.claims.clone()).chain([namings]);
        let all: Vec<_> = items.iter().filter_map(claims).chain(elsewhere).collect();
        self.fields.learn_names(&all);
        for headings::Item { whole, words: item, case } in headings::with_cases(&items) {
            self.heading = case;
            let quote = passage.quote(whole);
            let known = self.learnt();
            if !self.read_sentence(&passage, item, &mut None, &quote) {
                if let Some((reason, _)) = Chart::new(item).longest(Category::Presumable, 0) {
                    self.presumable.push((reason, quote.clone()));
                }
                self.unread.push(quote);
            } else if known == self.learnt() && !any(item, Tag::Comparison) {
                self.remarks.push(quote);
            }
        }
        self.heading = None;
        self.read_strays(strays);
        self.read_subtasks(&passage, &scored);
    }

    fn are_all_bounded(&self) -> bool {
        let ranges = Ranges::of(self.formulas());
        let numbers = self.fields.select(|field| field.is_number());
        numbers.iter().all(|field| ranges.of_term(&self.fields.each(field)).1.is_finite())
    }

    /// Whether `claim` only puts in order two values that are not read, as `1 ≤ a ≤ b ≤ n` does
    /// where intervals are counted. One such value alone may be promised to exist.
    fn is_of_other_values(&self, claim: &Claim) -> bool {
        let Saying::Formula(chain) = &claim.says else { return false };
        let is_other =
            |term: &Term| term.as_name().is_some_and(|it| self.fields.called(it).is_none());
        let links = chain.links();
        self.layout.doubts.is_empty()
            && self.fields.all().iter().all(|it| it.is_named && self.fields.rows(it).is_none())
            && links.iter().any(|(low, _, high)| is_other(low) && is_other(high))
            && links.iter().all(|(low, relation, high)| {
                relation.rises() && (low.is_constant() || is_other(low)) && !high.is_constant()
            })
    }

    /// Whether `claim` only gives a name to something worked out, as `X = max(n, m)` does.
    fn is_naming(&self, claim: &Claim) -> bool {
        let Saying::Formula(chain) = &claim.says else { return false };
        matches!(chain.links()[..], [(Term::Name { name, subscripts }, Relation::Equal, value)]
            if subscripts.is_empty() && self.fields.called(name).is_none() && matches!(value, Term::Call(..) | Term::Binary(..)) && !value.is_constant())
    }

    /// Returns whether all that `words` say of the input is now in the format.
    pub(super) fn read_sentence(
        &mut self,
        passage: &Passage,
        words: &[Token],
        subject: &mut Option<Term>,
        quote: &str,
    ) -> bool {
        self.read_after(Lead::Nothing, passage, words, subject, quote)
    }

    pub(super) fn read_after(
        &mut self,
        lead: Lead,
        passage: &Passage,
        tail: &[Token],
        subject: &mut Option<Term>,
        quote: &str,
    ) -> bool {
        let words = &tail[tail
            .iter()
            .take_while(|word| {
                !word.is(Tag::Word) && word.is(Tag::Seam) && word.key != "-"
                    || word.key == "iar"
                    || word.key == "si" && tail.get(1).is_some_and(|it| it.key == "pentru")
            })
            .count()..];
        if words.is_empty() {
            return true;
        }
        // "Se consideră că" leads to a convention as often as to a promise.
        if passage.find(words, &Cue::LeadIn) == Some(0)
            && !any(words, Tag::If)
            && let Some(end) = words.iter().position(|it| ["ca", ",", ":"].contains(&&*it.key))
        {
            return self.read_sentence(passage, &words[end + 1..], subject, quote);
        }
        let is_harmless =
            |words: &[Token], this: &Self| !asides::is_promise(passage, words, &this.fields);
        let is_supposed = passage.find(words, &Cue::Definition) == Some(0)
            && !words[0].is(Tag::If)
            && !passage.has(words, &Cue::Limit)
            && !passage.has(words, &Cue::Exclusion)
            && !any(words, Tag::Input);
        // "După fiecare mutare rămân…" is not about what is read.
        let is_later = passage.find(words, &Cue::Play) == Some(0) && words[0].key == "dupa";
        let is_aside = |words: &[Token]| {
            is_supposed || is_later || asides::is_remark(passage, words, &self.fields)
        };
        let Some((claims, end)) = claims_before(words, is_aside) else {
            // What follows a permission is no part of it.
            let turn = words.iter().position(|it| it.key == "iar").filter(|&at| {
                passage.has(&words[..at], &Cue::Permission)
                    && !is_aside(&words[..at])
                    && !any(&words[..at], Tag::If)
            });
            let (own, rest) = words.split_at(turn.unwrap_or(words.len()));
            let is_harmless =
                is_harmless(own, self) && !lead.leads_to_a_rule(passage, tail, &self.fields);
            return is_harmless & self.read_sentence(passage, rest, subject, quote);
        };
        // Where every value has its bound, "valorile încap în int" is about those worked out.
        if any(&words[..end], Tag::MachineWord)
            && self.are_all_bounded()
            && !self.fields.are_named_in(&words[..end])
        {
            return false;
        }
        if self.fields.is_in_another_unit(&words[..end]) {
            self.read_sentence(passage, &words[end..], subject, quote);
            return false;
        }
        if claims.iter().all(|claim| self.is_of_other_values(claim) || self.is_naming(claim))
            && !claims.is_empty()
        {
            return self.read_sentence(passage, &words[end..], subject, quote);
        }
        let is_worded = claims.iter().all(|claim| !matches!(claim.says, Saying::Formula(_)));
        let is_read = self.add_claims(&claims, subject, quote)
            || is_worded
                && !any(&words[..end], Tag::Restrictive)
                && !words[..end].iter().any(Token::is_number)
                && is_harmless(&words[..end], self);
        // What follows a guarantee with no claim of its own is the thing guaranteed.
        if claims.is_empty() && end < words.len() && passage.has(&words[..end], &Cue::Guarantee) {
            return false;
        }
        // By itself, `k = 1..50` is no range of subscripts.
        if claims.is_empty()
            && matches!(words, [name, equals, ..] if equals.key == "=" && self.fields.is_single(&name.text))
            && words[..end].iter().any(|it| it.key == "...")
        {
            return false;
        }
        let lead = match claims.is_empty() {
            false => Lead::Claim,
            true if passage.has(&words[..end], &Cue::Promise) => Lead::Promise,
            true => lead,
        };
        self.read_after(lead, passage, &words[end..], subject, quote) && is_read
    }
}
