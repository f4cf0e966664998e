//! What the input section says of a value as it announces it: "n numere naturale distincte".

use super::Gathered;
use super::tails::{formula_at, goes_on};
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Claim, Cue, Predicate, Quality, Saying, Scope};
use crate::statement::reader::token::{Token, any, sentences, until};

/// Where the words turn from what the values are to what they mean.
fn naming_length(words: &[Token]) -> usize {
    let explains = |at: usize| {
        let follows_name = at > 1
            && ",-(".contains(&words[at - 1].key)
            && (words[at - 2].is(Tag::Name) || words[at - 1].key == ",");
        let counts =
            words[at].key == "numarul" && words.get(at + 1).is_some_and(|next| next.key == "de");
        let restricts = matches!(&words[at..], [_, are, what, ..]
            if are.key == "sunt" && (what.is(Tag::Restrictive) || what.key == "mai"));
        words[at].is(Tag::Describes)
            || words[at].is(Tag::If)
            || ["care", "ce"].contains(&&*words[at].key) && !restricts
            || counts
            || follows_name && words[at].is(Tag::Definite) && !words[at].is(Tag::Particle)
    };
    (0..words.len()).find(|&at| explains(at)).unwrap_or(words.len())
}

impl<'a> Gathered<'a> {
    /// "Fișierul conține numere din intervalul [1, 9]: pe prima linie…" is said of them all.
    pub(super) fn read_headings(&mut self) {
        let numbers = self.subject(&self.fields.select(|it| it.is_number() && !it.is_task));
        for passage in [self.fields.story, self.fields.input] {
            for (said, span) in Chart::new(&passage.tokens).scan(Category::Heading) {
                let quote = passage.quote(&passage.tokens[span]);
                let claim = Claim { says: Saying::Of(Some(numbers.clone()), said), scope: None };
                if !self.add_claims(&[claim], &mut None, &quote) {
                    self.unread.push(quote);
                }
            }
        }
    }

    pub(super) fn read_announcements(&mut self) {
        let input = self.fields.input;
        for group in self.fields.groups() {
            let topic = self.fields.topic(group[0]);
            // The topic may start with the end of the sentence before.
            let end = topic
                .iter()
                .skip(2)
                .position(|word| word.is(Tag::Stop))
                .map_or(topic.len(), |end| end + 2);
            let (announcement, later) = topic.split_at(end);
            // After a colon, operations are spelt out one by one.
            let colon = announcement.iter().position(|it| it.key == ":");
            let common = colon.filter(|_| !group[0].tags.is_empty()).unwrap_or(end);
            let naming = naming_length(&announcement[..common]);
            self.read_announcement(announcement, naming, &group);
            self.read_digits(&announcement[..naming], &group);
            self.read_closing_words(announcement, &group);
            for sentence in sentences(later).filter(|it| !input.has(it, &Cue::Guarantee)) {
                if self.is_settled(input, sentence) {
                    continue;
                }
                let is_of_values =
                    [Tag::TheNumbers, Tag::Elements, Tag::List, Tag::Text, Tag::WordNoun]
                        .iter()
                        .any(|&tag| sentence[0].is(tag))
                        || ["toate", "acestea", "acesta", "suma", "atat", "cel", "oricare"]
                            .contains(&&*sentence[0].key)
                        || sentence[0].is(Tag::Ordinal)
                            && (any(sentence, Tag::Restrictive)
                                || sentence.iter().any(|it| it.key == "pozitiv"));
                let is_of_layout = any(sentence, Tag::Describes)
                    || any(sentence, Tag::If)
                    || group[0].end.is_some()
                        && input.cues_in(sentence).any(|(cue, _)| matches!(cue, Cue::EndsWith(_)))
                    || any(sentence, Tag::Line) && sentence[0].key != "suma"
                    || sentence.iter().any(|it| it.key.starts_with("spati"));
                let quote = input.quote(sentence);
                if !is_of_values || is_of_layout {
                    let known = self.learnt();
                    self.read_announcement(sentence, 0, &group);
                    // With a value's name in it, a sentence explains that value. The last may be cut short.
                    let is_open = !is_of_layout
                        && !any(sentence, Tag::Name)
                        && sentence[0].text.starts_with(char::is_uppercase)
                        && sentence.last() != later.last();
                    if is_open
                        && known == self.learnt()
                        && !self.read_sentence(input, sentence, &mut None, &quote)
                    {
                        self.unread.push(quote);
                    }
                } else if !self.read_sentence(
                    input,
                    sentence,
                    &mut Some(self.subject(&group)),
                    &quote,
                ) {
                    self.unread.push(quote);
                }
            }
        }
    }

    /// The plural in "viteza v și timpul t, numere nenule" is also for the values before `last`.
    fn read_closing_words(&mut self, words: &[Token], last: &[&'a Field]) -> Option<()> {
        let [last] = last else { return None };
        let start = words.array_windows().position(|[name, comma, plural]| {
            name.text == last.name
                && comma.key == ","
                && ["toate", "ambele", "numere"].contains(&&*plural.key)
        })?;
        let earlier = &self.fields.input.tokens[..last.topic.start];
        let clause =
            earlier.iter().rposition(|it| it.is(Tag::Stop) || it.is(Tag::Line) || it.key == "apoi");
        let mut others = self.fields.select(|it| {
            (clause.unwrap_or(0) + 1..=last.topic.start).contains(&it.topic.end)
                && it.kind == Kind::Integer
                && !it.is_task
                && !self.fields.is_count(it)
        });
        if words[start + 2].key == "ambele" {
            others = Vec::from_iter(others.pop());
        }
        let closing = &words[start + 1..];
        // After "numărul întreg x", it is not for all of them.
        let is_for_all = !any(&earlier[clause.unwrap_or(0)..], Tag::Integer);
        (is_for_all && last.count.is_none() && !others.is_empty())
            .then(|| self.read_announcement(closing, naming_length(closing), &others))
    }

    pub(super) fn subject(&self, fields: &[&Field]) -> Term {
        Term::each(fields.iter().map(|field| self.fields.each(field)).collect())
    }

    /// The first `naming` of the `words` say what the values of `group` are.
    fn read_announcement(&mut self, words: &[Token], naming: usize, group: &[&'a Field]) {
        let input = self.fields.input;
        let chart = Chart::new(words);
        let supposed = until(words, Tag::If).len();
        // The layout has taken "terminat cu 0".
        let said = until(words, Tag::Describes);
        let ending = input.cues_in(said).find(|(cue, _)| matches!(cue, Cue::EndsWith(_)));
        let said = ending.filter(|_| group[0].end.is_some()).map_or(said, |(_, at)| &said[..at]);
        let narrowings: Vec<_> = input.narrowings(said).collect();
        let mut at = 0;
        while at < supposed {
            if let Some((Scope::Task(_), end)) = chart.longest(Category::Scope, at) {
                at = end;
            } else if let Some((claims, end)) = chart
                .longest::<Vec<Claim>>(Category::Chain, at)
                .filter(|_| !words[at].is(Tag::Word))
            {
                let quote = input.quote(&words[at..end]);
                let defines = words[at..end].iter().any(|word| word.key == "=")
                    && matches!(claims[0].says, Saying::Formula(_));
                if defines {
                    self.add_equation(&claims[0], &quote);
                } else if !self.add_claims(&claims, &mut None, &quote) | goes_on(&words[end..]) {
                    self.unread.push(input.quote(formula_at(words, at)));
                }
                at = end;
            } else if input.find(&words[at..], &Cue::NameOfValue) == Some(0) {
                at += 1;
            } else if let Some((predicate, end)) = chart.longest::<Predicate>(Category::Choice, at)
            {
                let quote = input.quote(&words[at.saturating_sub(2)..end]);
                if !self.say_announced(&predicate, &words[..at], at < naming, group, &quote) {
                    self.unread.push(quote);
                }
                at = end;
            } else {
                if at < naming
                    && words[at].is(Tag::Restrictive)
                    && !["sau", "maxim", "minim", "exact", "mult", "putin", "diferite"]
                        .contains(&&*words[at].key)
                {
                    self.unread.push(input.quote(&words[..naming]));
                } else if narrowings.iter().any(|phrase| phrase.end == at + 1) {
                    self.unread.push(input.quote(&words[..=at]));
                } else if self.fields.is_compared_at(words, at) {
                    self.unread.push(input.quote(formula_at(words, at)));
                }
                at += 1;
            }
        }
    }

    /// `n + k = 9` is a rule, where `c = 1` is a case, and `n = k` may be only allowed.
    fn add_equation(&mut self, claim: &Claim, quote: &str) {
        let Saying::Formula(equation) = &claim.says else { return };
        let names = equation.names();
        let has_operator = equation
            .links()
            .iter()
            .any(|(left, _, right)| [left, right].iter().any(|it| matches!(it, Term::Binary(..))));
        if has_operator && names.len() > 1 && names.iter().all(|name| self.fields.is_single(name)) {
            self.add_claims(std::slice::from_ref(claim), &mut None, quote);
        }
    }

    /// "Cifra k" and "cele n cifre ale unui număr" are digits. "Un număr de n cifre" and "numărul de
    /// cifre n" are not.
    fn read_digits(&mut self, naming: &[Token], group: &[&'a Field]) {
        let input = self.fields.input;
        let is_their_count = matches!(&input.tokens[..group[0].topic.start], [.., number, of] if number.key == "numarul" && of.key == "de");
        let is_a_number = |at: usize| {
            let is_owner = naming[at].key == "numarului"
                || naming[..at].last().is_some_and(|it| it.key.ends_with("ui"))
                    && naming[at].key == "numar"
                    && group[0].count.is_some();
            naming[at].key.starts_with("num") && !is_owner
        };
        // Nor is "codul c, de cel mult 4 cifre".
        let is_a_limit = group[0].count.is_none() && any(until(naming, Tag::Digit), Tag::Extreme);
        if any(naming, Tag::Digit)
            && !is_a_limit
            && !is_their_count
            && !(0..naming.len()).any(is_a_number)
            && group.iter().all(|it| it.is_number())
        {
            let claim = Claim {
                says: Saying::Of(Some(self.subject(group)), Predicate::Is(Quality::Digit)),
                scope: None,
            };
            self.add_claims(&[claim], &mut None, &input.quote(naming));
        }
    }
}
