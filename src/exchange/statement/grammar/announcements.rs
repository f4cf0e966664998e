//! Constraints that the input section gives as it announces a value: "n numere naturale distincte".

use super::chains::chain;
use super::constraints::{Gatherer, Rule, quantifier};
use super::predicates::{self, About, Predicate};
use super::sketch::Field;
use super::tokens::{Class, Section, Token, has};

impl<'a> Gatherer<'a> {
    /// What the input section says of each field as it announces it.
    pub(super) fn read_input(&mut self, section: &Section) {
        let mut topics: Vec<_> =
            self.subjects.fields.iter().map(|(field, _)| field.topic.clone()).collect();
        topics.dedup();
        for topic in topics {
            let fields: Vec<&Field> = self
                .subjects
                .fields
                .iter()
                .map(|(field, _)| *field)
                .filter(|field| field.topic == topic)
                .collect();
            let words = &section.tokens[topic];
            let (mut at, mut plain) = (0, Vec::new());
            while at < words.len() {
                let is_conditional = words[..at]
                    .iter()
                    .rev()
                    .take_while(|token| !token.ends_sentence())
                    .any(|token| token.is("daca|cazul|pentru"));
                let maths = chain(&words[at..], &self.subjects).filter(|_| {
                    words[at].class == Class::Number || self.subjects.field(&words[at]).is_some()
                });
                let length = quantifier(&words[at..], &self.subjects)
                    .or(maths.as_ref().map(|(_, length)| *length));
                if let Some((text, length)) =
                    maths.filter(|(text, _)| !is_conditional && !text.contains("=="))
                {
                    self.add(&text, &section.quote(&words[at..at + length]));
                }
                plain.extend(length.is_none().then(|| words[at].clone()));
                at += length.unwrap_or(1).max(1);
            }
            self.read_announcement(section, &plain, &fields);
        }
    }

    fn read_announcement(&mut self, section: &Section, words: &[Token], fields: &[&'a Field]) {
        let first_sentence =
            words.iter().skip(2).position(Token::ends_sentence).map_or(words.len(), |end| end + 2);
        let described = words
            .iter()
            .position(|token| token.is("reprez*|semnific*|unde"))
            .unwrap_or(words.len())
            .min(first_sentence);
        for predicate in predicates::all(words, &self.subjects) {
            let quote = section.quote(&words[predicate.start.saturating_sub(2)..predicate.end]);
            let is_choice =
                predicate.template.starts_with("@ in {") && !words[predicate.start].is("binar*");
            let is_order = predicate.about == About::List
                && predicate.start < first_sentence
                && (!predicate.template.starts_with("count")
                    || fields[0].count.as_deref() == Some(""));
            let is_announced =
                predicate.start < described && !predicate.template.starts_with("count");
            if !(is_announced || is_choice || is_order || predicate.about == About::Text) {
                continue;
            }
            // Of "c și n", the choice "(1 sau 2)" is about whichever has the task's number.
            let single = fields.iter().find(|field| is_choice && field.is_task);
            let template = match &fields[0].length {
                Some(_) if is_choice => format!(
                    "@ in \"{}\"",
                    predicate.template.replace(|c: char| !c.is_ascii_digit(), "")
                ),
                _ => predicate.template.clone(),
            };
            let about = if template.contains('"') { About::Text } else { predicate.about };
            let is_applied = self.apply(
                &Predicate { template, about, ..predicate.clone() },
                single.map_or(fields, std::slice::from_ref),
                &str::to_owned,
                &quote,
            );
            let is_clear = predicate.start < described
                && predicate.template.contains('<')
                && !words[predicate.start].is("de");
            self.findings.not_understood.extend((!is_applied && is_clear).then_some(quote));
        }
        if has(&words[..described], "cifra|cifre|cifrele")
            && !has(&words[..described], "numar*|numer*")
        {
            let digits = Predicate {
                template: "0 <= @ <= 9".to_owned(),
                about: About::Numbers,
                start: 0,
                end: 0,
            };
            self.apply(&digits, fields, &str::to_owned, &section.quote(&words[..described]));
        }
    }

    /// Turns "natural" and "nenul" into lower bounds, where the constraints allow less.
    pub(super) fn add_signs(&mut self) {
        let mut signs = std::mem::take(&mut self.signs);
        // "Natural" lets a count be 0 only by the letter, so that bound is left to be asked for.
        let counts: Vec<&str> = self
            .subjects
            .fields
            .iter()
            .flat_map(|(field, rows)| field.count.as_deref().into_iter().chain(*rows))
            .collect();
        let is_nonzero = |name: &str| {
            self.subjects.fields.iter().any(|(field, _)| {
                field.name == name && has(&self.subjects.tokens[field.topic.clone()], "nenul*")
            })
        };
        signs
            .retain(|(field, _)| !counts.contains(&field.name.as_str()) || is_nonzero(&field.name));
        for (field, sign) in &signs {
            let has_sign = |text: &str| {
                signs.iter().any(|(other, rule)| other.name == field.name && rule.text == text)
            };
            let (each, is_natural) = (field.each(), has_sign("@ >= 0"));
            let text = match (is_natural, has_sign("@ != 0")) {
                (true, true) => format!("1 <= {each}"),
                (true, false) => format!("0 <= {each}"),
                _ => format!("{each} != 0"),
            };
            let least = i32::from(has_sign("@ != 0"));
            let is_bounded = |rule: &Rule| {
                let mut sides = rule.text.lines().last().unwrap_or_default().split('<');
                let low = sides
                    .next()
                    .and_then(|low| low.trim().parse::<i32>().ok())
                    .map(|low| low + i32::from(!rule.text.contains(&format!("{low} <="))));
                let names_it = |side: &str| {
                    side.trim_start_matches('=').split(',').any(|name| name.trim() == each)
                };
                low.is_some_and(|low| low >= least) && sides.any(names_it)
                    || rule.text.starts_with(&format!("{each} in"))
            };
            if !self.findings.rules.iter().any(is_bounded) {
                self.add(&text, &sign.quote);
            }
        }
    }
}
