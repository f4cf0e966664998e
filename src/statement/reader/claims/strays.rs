//! Restrictions that stand outside their section: "Se știe că 1 ≤ k ≤ n", in the story.

use super::Gathered;
use super::fields::Fields;
use super::seams::leading_claims;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Cue, Saying};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any, sentences};

/// A sentence of the story or the input section that is nothing but a restriction.
pub(super) struct Stray {
    pub(super) claims: Vec<Claim>,
    quote: String,
    /// Whether it is about the input even if the layout or the examples do not bear it out.
    is_sure: bool,
}

impl Fields<'_> {
    pub(super) fn strays(&self) -> Vec<Stray> {
        let of = |passage| self.strays_in(passage);
        [self.input, self.story].into_iter().flat_map(of).collect()
    }

    fn strays_in(&self, passage: &Passage) -> Vec<Stray> {
        let stray = |sentence: &[Token]| {
            let (claims, _) = leading_claims(sentence).filter(|&(_, end)| end == sentence.len())?;
            // A story has little use of its own for a large number.
            let is_large = sentence.iter().any(|it| it.is_number() && it.count() >= Some(100));
            let has = |cue| passage.has(sentence, &cue);
            let is_sure = match &claims.first()?.says {
                Saying::Formula(chain) => self.is_bounded_by(chain).then_some(true)?,
                Saying::Of(..) if has(Cue::OfTheInput) || has(Cue::Fact) => true,
                Saying::Of(Some(_), _) if is_large && has(Cue::Limit) => true,
                Saying::Of(Some(subject), _) => {
                    let is_read = subject.leaves().iter().all(|it| self.is_read(it));
                    let has_named_limit =
                        sentence.iter().any(Token::is_number) && self.are_named_in(sentence);
                    (is_read || is_large || has_named_limit).then_some(false)?
                }
                Saying::Of(None, _) | Saying::Means(..) => return None,
            };
            Some(Stray { claims, quote: passage.quote(sentence), is_sure })
        };
        sentences(&passage.tokens)
            .filter(|it| stands_alone(passage, it) && !self.announces(it))
            .filter_map(stray)
            .collect()
    }

    /// Whether `sentence` is one that puts a value in the input.
    fn announces(&self, sentence: &[Token]) -> bool {
        let is_in_it = |first: &Token| sentence.as_ptr_range().contains(&std::ptr::from_ref(first));
        self.all()
            .iter()
            .filter_map(|it| self.topic(it).iter().find(|word| word.is(Tag::Word)))
            .any(is_in_it)
    }

    /// A story has formulas for what it works out too. Those seldom end in a constant.
    fn is_bounded_by(&self, chain: &Formula) -> bool {
        let links = chain.links();
        let ends_in_constant =
            links.last().is_some_and(|(_, relation, most)| relation.rises() && most.is_constant());
        let names = chain.names();
        links.iter().all(|link| link.1 != Relation::Equal)
            && !names.is_empty()
            && (ends_in_constant || names.iter().all(|name| self.is_named(name)))
    }

    /// Whether `subject` stands for values of the input.
    fn is_read(&self, subject: &Term) -> bool {
        match subject {
            Term::Name { name, .. } => self.is_named(name),
            Term::Phrase { words, .. } => {
                let is_of_many = self.has_lists() || self.has_text();
                is_of_many && self.are_announced(words) && !any(words, Tag::Ordinal)
            }
            _ => false,
        }
    }

    /// Whether the input section has each of `words` that tells one value from another.
    pub(in crate::statement::reader) fn are_announced(&self, words: &[Token]) -> bool {
        let is_announced = |word: &Token| self.input.tokens.iter().any(|it| it.is_form_of(word));
        words.iter().filter(|word| word.is(Tag::Telling)).all(is_announced)
    }
}

/// Whether `sentence` states something by itself. It does not if it asks or defines, if it is in a
/// list under a colon, as the conditions of a definition are, or if it is the end of `A.x < B.x`.
fn stands_alone(passage: &Passage, sentence: &[Token]) -> bool {
    let has_other_purpose = passage.cues_in(sentence).any(|(cue, _)| {
        matches!(cue, Cue::Asked | Cue::Given | Cue::Guarantee | Cue::Remark | Cue::Worth { .. })
    });
    let before = &passage.text[..sentence[0].span.start];
    let lead = before.trim_end().lines().rev().find(|line| line.ends_with(['.', '?', '!', ':']));
    let is_item =
        !before.trim_end().ends_with(['.', '?', '!']) && lead.is_some_and(|it| it.ends_with(':'));
    !has_other_purpose && !is_item && !before.ends_with('.')
}

impl Gathered<'_> {
    pub(super) fn read_strays(&mut self, strays: Vec<Stray>) {
        for Stray { claims, quote, is_sure } in strays {
            let (known, qualities) = (self.known.len(), self.qualities.len());
            if self.add_claims(&claims, &mut None, &quote) {
                self.settled.push(quote);
            } else if is_sure {
                self.settled.push(quote.clone());
                self.unread.push(quote);
            } else {
                // It was about something else, so the part of it that fitted did so by chance.
                self.known.truncate(known);
                self.qualities.truncate(qualities);
            }
        }
    }

    /// Whether `sentence` was taken for a restriction, and needs no second reading.
    pub(super) fn is_settled(&self, passage: &Passage, sentence: &[Token]) -> bool {
        self.settled.contains(&passage.quote(sentence))
    }
}
