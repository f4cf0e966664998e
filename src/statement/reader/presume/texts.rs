//! A text's alphabet, spacing and length, as its examples have them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::bounds::rounded_up;
use super::{Presumer, Reason};
use crate::format::Kind;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Quality};

/// What school problems allow a line and a word, where they say nothing.
const LONGEST_LINE: usize = 255;
const LONGEST_WORD: usize = 100;
/// An alphabet of so few signs, each seen this often, is all there is.
const FEW_SIGNS: usize = 5;
const TIMES_SEEN: usize = 3;

/// The set of characters for `texts`, as a format spells it.
fn alphabet(texts: &[String], are_codes: bool) -> String {
    let signs: BTreeSet<char> = texts.iter().flat_map(|text| text.chars()).collect();
    let length: usize = texts.iter().map(String::len).sum();
    let are_letters = signs.iter().all(char::is_ascii_lowercase);
    let is_closed = signs.len() <= FEW_SIGNS && length >= TIMES_SEEN * signs.len() && !are_letters
        || are_codes && !are_letters;
    let classes = [('a'..='z'), ('A'..='Z'), ('0'..='9')];
    let ranges =
        classes.iter().filter(|class| !is_closed && signs.iter().any(|sign| class.contains(sign)));
    let ranges: String = ranges.map(|class| format!("{}-{}", class.start(), class.end())).collect();
    let others =
        signs.iter().filter(|sign| (is_closed || !sign.is_ascii_alphanumeric()) && **sign != '-');
    ranges + &others.collect::<String>() + if signs.contains(&'-') { "-" } else { "" }
}

impl Presumer<'_> {
    pub(super) fn texts(&mut self) {
        for text in self.gathered.fields.select(|field| !field.is_number() && field.tags.is_empty())
        {
            self.text(text);
        }
    }

    /// Whether the statement has each character of `texts` as a capital by itself: "N, S, E sau V".
    fn are_named(&self, texts: &[String]) -> bool {
        let fields = &self.gathered.fields;
        let is_named = |sign: char| {
            let mut words = fields.story.tokens.iter().chain(&fields.input.tokens);
            sign.is_ascii_uppercase() && words.any(|word| word.text.chars().eq([sign]))
        };
        texts.iter().flat_map(|text| text.chars()).all(is_named)
    }

    /// The statement's lists of characters, the longest first. Capitals count only for codes, and
    /// not where one that `texts` lack is a value's name.
    fn listed_signs(&self, texts: &[String], are_codes: bool) -> Vec<String> {
        let is_a_sign = |sign: char| {
            texts.iter().any(|text| text.contains(sign))
                || self.gathered.fields.of_term(&Term::name(&sign.to_string())).is_none()
        };
        let lists = self.cues().filter_map(|cue| match cue {
            Cue::Signs(signs) => Some(signs.clone()),
            Cue::Capitals(signs) if are_codes && signs.chars().all(is_a_sign) => {
                let others = texts.concat().replace(char::is_alphanumeric, "");
                Some(alphabet(&[others + signs], true))
            }
            _ => None,
        });
        let mut lists: Vec<String> = lists.collect();
        lists.sort_by_key(|signs| Reverse(signs.len()));
        lists
    }

    fn text(&mut self, field: &Field) {
        let fields = &self.gathered.fields;
        let each = fields.each(field);
        let seen = self.values(field);
        let is_called_a_sign =
            fields.topic(field).iter().any(|it| it.is(Tag::Character) && !it.is(Tag::Plural));
        let are_signs = (seen.len() > TIMES_SEEN || is_called_a_sign && field.kind == Kind::Word)
            && seen.iter().all(|it| it.len() == 1);
        let is_stated = self.formulas().any(
            |it| matches!(it, Formula::Letters(text, _) | Formula::Among(text, _) if *text == each),
        );
        if !is_stated && !seen.is_empty() {
            let is_map = field.length.is_some() && fields.is_repeated(field)
                || (field.kind == Kind::Char || are_signs) && fields.is_repeated(field);
            let are_codes = is_map || self.are_named(&seen);
            let cases = (!are_codes && self.has_cue(&Cue::BothCases)).then(|| "aA".to_owned());
            let own = alphabet(&[&seen, cases.as_slice()].concat(), are_codes);
            let listed = self.listed_signs(&seen, are_codes).into_iter();
            let mut choices =
                listed.map(|it| (it, Reason::Described)).chain([(own, Reason::Alphabet)]);
            choices
                .any(|(signs, reason)| self.presume(Formula::Letters(each.clone(), signs), reason));
        }
        let has_spaces = seen.iter().any(|text| text.contains(' '));
        if has_spaces && !self.gathered.is_said(&field.name, Quality::LooselySpaced) {
            self.presume(Formula::Property("spaced", vec![each.clone()]), Reason::Spacing);
        }
        let is_sentence = |text: &String| {
            text.find('.') == Some(text.len().wrapping_sub(1)) && text.contains(' ')
        };
        if !fields.is_repeated(field) && !seen.is_empty() && seen.iter().all(is_sentence) {
            let last =
                Term::Name { name: field.name.clone(), subscripts: vec![format!("len({each})")] };
            let is_stop = |letter: Term| letter.is(Relation::Equal, Term::Quoted(".".into()));
            let stops = Term::Count(is_stop(fields.subscripted(field, &["i"])).into());
            for formula in [is_stop(last), stops.is(Relation::Equal, Term::number(1))] {
                self.presume(formula, Reason::FullStop);
            }
        }
        let length = Term::Call("len", vec![each.clone()]);
        let is_tied =
            field.kind == Kind::Char || field.length.is_some() || self.ends(&length).1.is_finite();
        let longest = seen.iter().map(String::len).max().unwrap_or(0);
        if !is_tied {
            let usual = if field.kind == Kind::Line { LONGEST_LINE } else { LONGEST_WORD };
            let most = if self.has_tests || longest > usual || are_signs {
                rounded_up(longest as f64)
            } else {
                Term::number(usual)
            };
            self.presume(
                length.clone().is(Relation::AtMost, most),
                if self.has_tests {
                    Reason::Tests
                } else if are_signs {
                    Reason::Examples
                } else {
                    Reason::Size
                },
            );
        }
        if field.kind != Kind::Char && field.length.is_none() && self.ends(&length).0.is_infinite()
        {
            self.presume(Term::number(1).is(Relation::AtMost, length), Reason::Count);
        }
    }
}
