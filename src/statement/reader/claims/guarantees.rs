//! Promises outside the restrictions: "se garantează că…", "pentru toate testele…".

use super::Gathered;
use super::tails::Lead;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any, sentences};

/// `words` up to where the sentence turns to what is asked, or to the next thing that is read.
fn promised<'w>(passage: &Passage, words: &'w [Token]) -> &'w [Token] {
    let ends = |at: usize| {
        words[at].is(Tag::Seam)
            && (words[at].key == ";"
                || passage.find(&words[at + 1..], &Cue::Asked) == Some(0)
                || words[at..].iter().take(5).any(|it| it.is(Tag::Line) || it.key == "apoi"))
    };
    &words[..(0..words.len()).find(|&at| ends(at)).unwrap_or(words.len())]
}

impl Gathered<'_> {
    pub(super) fn read_guarantees(&mut self, output: &Passage) {
        for passage in [self.fields.story, self.fields.input, output] {
            for sentence in sentences(&passage.tokens) {
                let Some(at) = passage.find(sentence, &Cue::Guarantee) else { continue };
                let promise = &sentence[at.saturating_sub(1)..];
                let quote = passage.quote(sentence);
                // There "valorile" are those printed, and only a name is surely the input's.
                let is_of_answer =
                    std::ptr::eq(passage, output) && !self.fields.are_named_in(promise);
                if is_of_answer || !self.read_sentence(passage, promise, &mut None, &quote) {
                    self.unread.push(quote);
                }
            }
        }
    }

    /// Reads what is promised without the word "garantează".
    pub(super) fn read_conditions(&mut self) {
        for passage in [self.fields.story, self.fields.input] {
            for sentence in sentences(&passage.tokens) {
                let leads = Chart::new(sentence).scan::<()>(Category::Condition);
                if leads.is_empty()
                    || passage.has(sentence, &Cue::Guarantee)
                    || self.is_settled(passage, sentence)
                {
                    continue;
                }
                let quote = passage.quote(sentence);
                if !self.unread.iter().any(|it| quote.contains(it))
                    && leads
                        .iter()
                        .any(|(_, lead)| !self.read_condition(passage, sentence, lead.end))
                {
                    self.unread.push(quote);
                }
            }
        }
    }

    /// Returns false if the words from `start` on are a promise that is not in the format.
    fn read_condition(&mut self, passage: &Passage, sentence: &[Token], start: usize) -> bool {
        let words = promised(passage, &sentence[start..]);
        // A name may be the story's own, or stand in a definition.
        let is_of_other =
            words.first().is_some_and(|it| it.is(Tag::Name) && !self.fields.is_single(&it.text));
        let is_defining = passage.has(&sentence[..start], &Cue::Remark);
        // "Știind că n este…" as often only says what n means.
        let lead = if words.first().is_some_and(|it| self.fields.has_one_called(it)) {
            Lead::Nothing
        } else {
            Lead::Promise
        };
        any(sentence, Tag::If)
            || is_defining
            || is_of_other
            || self.read_after(lead, passage, words, &mut None, &passage.quote(words))
    }
}
