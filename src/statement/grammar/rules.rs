//! Collects the format's constraints, keeping only those that the examples bear out.

use super::maths::readable;
use super::pasting::{self, Certainty, Repair};
use super::predicates::{Predicate, Sense};
use super::signs::Sign;
use super::sketch::Field;
use super::subjects::Subjects;
use super::tokens::{Section, has};
use crate::format::{Format, Kind};

/// Lines of the format's `where`, and the statement's words for them.
pub(super) struct Rule {
    pub(super) text: String,
    pub(super) quote: String,
}

#[derive(Default)]
pub(super) struct Findings {
    pub(super) rules: Vec<Rule>,
    pub(super) not_understood: Vec<String>,
    /// Statements taken to say nothing of the input.
    pub(super) remarks: Vec<String>,
    pub(super) repairs: Vec<Repair>,
}

/// Where a rule comes from.
#[derive(Clone)]
pub(super) struct Origin {
    pub(super) quote: String,
    /// The case that the statement limits it to, such as `c == 1`.
    pub(super) guard: Option<String>,
}

impl From<String> for Origin {
    fn from(quote: String) -> Self {
        Self { quote, guard: None }
    }
}

pub(super) struct Gatherer<'a> {
    pub(super) story: &'a Section,
    pub(super) input: &'a Section,
    pub(super) subjects: Subjects<'a>,
    pub(super) layout: String,
    pub(super) examples: &'a [&'a str],
    pub(super) is_pasted: bool,
    pub(super) findings: Findings,
    pub(super) signs: Vec<Sign<'a>>,
}

impl<'a> Gatherer<'a> {
    pub(super) fn holds(&self, text: &str) -> bool {
        let text = self.with_free_indices(text);
        let format = Format::parse(&format!("{}where\n{text}", self.layout));
        format.is_ok_and(|format| {
            self.examples.iter().all(|example| format.validate(example.as_bytes(), false).is_ok())
        })
    }

    /// Where the input has a value called i, `a[i]` is one element, so "each" needs another letter.
    fn with_free_indices(&self, text: &str) -> String {
        let is_taken = |name: &str| self.subjects.fields().any(|field| field.name == name);
        let mut text = text.to_owned();
        for index in ["i", "j"].into_iter().filter(|index| is_taken(index)) {
            let free = index.repeat(2);
            for end in ["]", "+1]"] {
                text = text.replace(&format!("[{index}{end}"), &format!("[{free}{end}"));
            }
        }
        text
    }

    pub(super) fn finish(mut self) -> Findings {
        for at in 0..self.findings.rules.len() {
            self.findings.rules[at].text = self.with_free_indices(&self.findings.rules[at].text);
        }
        self.findings
    }

    pub(super) fn doubt(&mut self, quote: String) {
        self.findings.not_understood.push(quote);
    }

    /// Adds `text` if the examples keep it, with any power that pasting flattened put back.
    /// Returns whether it is now surely in the format.
    pub(super) fn add(&mut self, text: &str, origin: &Origin) -> bool {
        let text = match &origin.guard {
            Some(guard) => format!("if {guard} {{ {} }}", text.replace('\n', "; ")),
            None => text.to_owned(),
        };
        let damaged = if self.is_pasted { &origin.quote[..] } else { "" };
        let [sure, bold] = [Certainty::Sure, Certainty::Possible]
            .map(|certainty| pasting::with_powers(&text, damaged, certainty));
        let is_ambiguous = sure.text != bold.text && self.holds(&sure.text);
        let Some(kept) = [sure, bold].into_iter().find(|restored| self.holds(&restored.text))
        else {
            return false;
        };
        let text = readable(&kept.text);
        if !self.findings.rules.iter().any(|rule| rule.text == text) {
            self.findings.rules.push(Rule { text, quote: origin.quote.clone() });
        }
        self.findings.repairs.extend(kept.repairs);
        !is_ambiguous
    }

    pub(super) fn add_or_doubt(&mut self, text: &str, quote: String) {
        if !self.add(text, &quote.clone().into()) {
            self.doubt(quote);
        }
    }

    /// Says `predicate` of those of `fields` that it can be said of. Returns whether that worked.
    pub(super) fn apply(
        &mut self,
        predicate: &Predicate,
        fields: &[&'a Field],
        origin: &Origin,
    ) -> bool {
        let sense = predicate.sense;
        // "0 sau 1", of values that are written without spaces.
        if let [word] = fields
            && !word.is_number()
            && predicate.template.starts_with("@ in {")
        {
            let digits = predicate.template.replace(|letter: char| !letter.is_ascii_digit(), "");
            return self.add(&format!("{} in \"{digits}\"", word.each()), origin);
        }
        let fields: Vec<&Field> =
            fields.iter().copied().filter(|field| self.can_be_said(sense, field)).collect();
        if sense == Sense::Nothing || fields.is_empty() {
            return sense == Sense::Nothing;
        }
        if sense.is_sign() && origin.guard.is_none() {
            let sign = |field| Sign { field, sense, quote: origin.quote.clone() };
            self.signs.extend(fields.into_iter().map(sign));
            return true;
        }
        let Some(texts) = self.spelled(predicate, &fields) else { return false };
        texts.iter().filter(|text| !self.add(text, origin)).count() == 0
    }

    fn can_be_said(&self, sense: Sense, field: &Field) -> bool {
        match sense {
            Sense::Decimals => field.kind == Kind::Real,
            _ if sense.is_of_list() => self.subjects.is_repeated(field),
            _ => field.is_number() != sense.is_of_text(),
        }
    }

    /// The constraints that say `predicate` of `fields`, if it has one meaning for them.
    fn spelled(&self, predicate: &Predicate, fields: &[&Field]) -> Option<Vec<String>> {
        let said_of = |subject: &str| predicate.template.replace('@', subject);
        let are_columns = fields.len() > 1 && fields.iter().any(|field| field.count.is_none());
        let each: Vec<String> = fields.iter().map(|field| field.each()).collect();
        match (predicate.sense, fields) {
            (Sense::Distinct, [x, y]) if are_columns && x.topic == y.topic => {
                Some(vec![said_of(&each.join(", "))])
            }
            // An order of whole rows is not what `sorted` says of each column.
            (sense, _) if sense.is_of_list() && are_columns => None,
            (Sense::Distinct, [matrix]) if self.is_matrix(matrix) => {
                Some(vec![said_of(&format!("{}[i][j]", matrix.name))])
            }
            (sense, _) if sense.is_of_list() => {
                Some(fields.iter().map(|field| said_of(&field.name)).collect())
            }
            (Sense::Bound | Sense::Choice, _) if !predicate.template.contains("(@)") => {
                Some(vec![said_of(&each.join(", "))])
            }
            _ => Some(each.iter().map(|subject| said_of(subject)).collect()),
        }
    }

    fn is_matrix(&self, field: &Field) -> bool {
        let is_called_one = has(self.subjects.topic(field), "matric*|tablou*");
        is_called_one && field.count.is_some() && self.subjects.rows(field).is_some()
    }
}
