//! Gathers the constraints, keeps those that the examples bear out, and notes what is left over.

use super::chains::chain;
use super::items::{self, Repair};
use super::maths::readable;
use super::predicates::{self, About, Predicate};
use super::remarks::{REMARKS, is_promise};
use super::sketch::Field;
use super::subjects::Subjects;
use super::symbols::Symbols;
use super::tokens::{COMPARISONS, Class, Section, Token, find, has, starts, starts_any};
use crate::format::{Format, Kind};

/// What may stand between the constraints of a statement without being one.
const JOINERS: &str =
    ",|si|iar|dar|(|)|:|se|garanteaza|ca|unde|avem|toate|testele|pentru|in|vom|avea|cu";

/// A line of the format's `where`, and the statement's words for it.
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

pub(super) struct Gatherer<'a> {
    pub(super) subjects: Subjects<'a>,
    pub(super) layout: String,
    pub(super) examples: &'a [&'a str],
    pub(super) is_pasted: bool,
    pub(super) findings: Findings,
    /// Signs such as "natural", which count only for fields that get no lower bound.
    pub(super) signs: Vec<(&'a Field, Rule)>,
}

impl<'a> Gatherer<'a> {
    fn holds(&self, text: &str) -> bool {
        let format = Format::parse(&format!("{}where\n{text}", self.layout));
        format.is_ok_and(|format| {
            self.examples.iter().all(|example| format.validate(example.as_bytes(), false).is_ok())
        })
    }

    /// Adds `text` if the examples keep it, with any power that pasting flattened put back.
    pub(super) fn add(&mut self, text: &str, quote: &str) -> bool {
        let runs = || {
            text.as_bytes()
                .chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric())
                .filter_map(|run| str::from_utf8(run).ok())
        };
        let has_powers = self.is_pasted && !quote.contains('^');
        let restored = |even_unsure: bool| {
            let mut repairs = Vec::new();
            let mut restore = |run: &str| match items::lost_power(run)
                .filter(|power| has_powers && (power.2 || even_unsure) && quote.contains(run))
            {
                Some((base, exponent, _)) => {
                    repairs.push(Repair {
                        written: run.to_owned(),
                        read: format!("{base}^{exponent}"),
                    });
                    format!("{base}^{exponent}")
                }
                None => run.to_owned(),
            };
            (runs().map(&mut restore).collect::<String>(), repairs)
        };
        let (sure, bold) = (restored(false), restored(true));
        let is_ambiguous = sure.0 != bold.0 && self.holds(&sure.0);
        let Some((text, repairs)) = [sure, bold].into_iter().find(|(text, _)| self.holds(text))
        else {
            return false;
        };
        let text = readable(&text);
        if !self.findings.rules.iter().any(|rule| rule.text == text) {
            self.findings.rules.push(Rule { text, quote: quote.to_owned() });
        }
        self.findings.repairs.extend(repairs);
        !is_ambiguous
    }

    pub(super) fn read_restrictions(&mut self, section: &Section, symbols: &Symbols) {
        let is_field = |name: &str| {
            self.subjects.field(&Token::new(Class::Word, name.to_owned(), 0..0)).is_some()
        };
        let tokens = if self.is_pasted {
            items::unglued(&section.tokens, &is_field)
        } else {
            section.tokens.clone()
        };
        let all = items::general(&tokens);
        let is_maths = |item: &&&[Token]| {
            item.iter().take(12).any(|token| token.is(COMPARISONS) || token.is("∈"))
                && find(item, REMARKS).is_none()
                && !has(item, "daca")
        };
        let compared = || {
            all.iter().filter(is_maths).flat_map(|item| {
                item.iter().take_while(|token| !token.is("pentru|unde|oricare|orice"))
            })
        };
        let unknown: Vec<&Token> = compared()
            .filter(|token| {
                symbols.is_name(token)
                    && !token.is("i|j")
                    && (symbols.is_constrained(&token.text))
                    && self.subjects.field(token).is_none()
            })
            .collect();
        self.subjects.adopt(&unknown);
        let is_stated = |item: &&&[Token]| {
            item.iter().all(|token| {
                token.class != Class::Word
                    || token.key.len() < 4
                    || token.is("pentru|oricare|orice")
                    || self.subjects.field(token).is_some()
            })
        };
        let outright = all
            .iter()
            .filter(is_maths)
            .filter(is_stated)
            .flat_map(|item| item.iter())
            .filter_map(|token| self.subjects.field(token));
        self.subjects.named_outright = outright.map(|(field, _)| field.name.as_str()).collect();
        for item in all {
            let quote = section.quote(item);
            match self.read_item(item, &quote) {
                Some(true) => {}
                None if !is_promise(item, &self.subjects) => self.findings.remarks.push(quote),
                _ => self.findings.not_understood.push(quote),
            }
        }
    }

    /// Whether all of `item` was understood; `None` if none of it is a constraint.
    fn read_item(&mut self, item: &[Token], quote: &str) -> Option<bool> {
        let (guard, body) = self.guard(item);
        // A word that the input section uses too, as in "numerele afișate pe ecran", is about the input.
        let is_of_input = |at: usize| {
            item[at].is("afisat*")
                && self.subjects.tokens.iter().any(|token| token.key == item[at].key)
        };
        let is_remark = find(item, REMARKS)
            .is_some_and(|at| !has(&item[..at], COMPARISONS) && !is_of_input(at));
        if is_remark || guard.is_none() && starts(item, "daca|fie").is_some() {
            return None;
        }
        let wrapped = |text: &str| {
            guard.as_ref().map_or(text.to_owned(), |guard| {
                format!("if {guard} {{ {} }}", text.replace('\n', "; "))
            })
        };
        let (mut at, mut understood) = (0, None);
        while at < body.len() {
            if let Some(length) = quantifier(&body[at..], &self.subjects) {
                at += length;
            } else if let Some((text, length)) = chain(&body[at..], &self.subjects) {
                let is_whole = self.add(&wrapped(&text), quote);
                if !is_whole {
                    links(&text).iter().for_each(|link| _ = self.add(&wrapped(link), quote));
                }
                understood = Some(is_whole && understood != Some(false));
                at += length;
            } else if body[at].is(JOINERS) {
                at += 1;
            } else {
                break;
            }
        }
        let rest = &body[at.min(body.len())..];
        let last_named = body[..at.min(body.len())]
            .iter()
            .filter_map(|token| self.subjects.field(token))
            .map(|(field, _)| field)
            .find(|field| self.subjects.is_repeated(field));
        match (understood, self.read_words(rest, last_named, &wrapped, quote)) {
            (Some(maths), None) => {
                Some(maths && !has(rest, COMPARISONS) && !has(rest, "exceptia|sau|daca|garant*"))
            }
            (maths, words) => words.map(|words| words && maths != Some(false)),
        }
    }

    /// `dacă c = 1, atunci` or `pentru cerința 1,`, and what follows it.
    fn guard<'t>(&self, item: &'t [Token]) -> (Option<String>, &'t [Token]) {
        let task = self.subjects.fields.iter().map(|(field, _)| *field).find(|field| field.is_task);
        let by_task = || {
            starts(item, "pentru|la cerinta #").zip(task).map(|(length, task)| {
                (format!("{} == {}", task.name, item[length - 1].key), length)
            })
        };
        let by_value = || {
            let length =
                2 + starts(item.get(2..).filter(|_| item[0].is("daca|pentru|cand"))?, "=|este #")?;
            Some((
                format!("{} == {}", self.subjects.spelling(&item[1])?, item[length - 1].key),
                length,
            ))
        };
        match by_task().or_else(by_value) {
            Some((guard, length)) => (
                Some(guard),
                &item[length + starts(&item[length..], ",|:? atunci?").unwrap_or(0)..],
            ),
            None => (None, item),
        }
    }

    /// Reads a subject and its predicates; `known` is the subject if none is written.
    fn read_words(
        &mut self,
        words: &[Token],
        known: Option<&'a Field>,
        wrapped: &dyn Fn(&str) -> String,
        quote: &str,
    ) -> Option<bool> {
        let mut found = predicates::all(words, &self.subjects);
        let lists_letters = has(words, "doar|numai|format*|contin*|alcatuit*|compus*|caractere*");
        found.retain(|predicate| lists_letters || !predicate.template.contains('"'));
        let first = found.iter().map(|predicate| predicate.start).min()?;
        let verb = words[..first]
            .iter()
            .position(|token| token.is("sunt|este|vor|va|au|are|apartin*|se|pot|poate|contin*"))
            .filter(|&at| at > 0 && !words[0].is("se"));
        let (subject, mut is_understood) = (&words[..verb.unwrap_or(first)], true);
        if has(words, "cifre* nenul*|distinct*|pare|impare")
            || has(subject, "exista*")
            || has(words, "garanteaza ca exista")
        {
            return Some(false);
        }
        for predicate in &found {
            let mut fields = self.subjects.of_phrase(subject, predicate.about == About::Text);
            if predicate.template.starts_with("count") {
                fields = self
                    .subjects
                    .fields
                    .iter()
                    .filter(|(field, rows)| field.count.as_deref().or(*rows) == Some(""))
                    .map(|(field, _)| *field)
                    .take(1)
                    .collect();
            } else if fields.is_empty() && subject.len() <= 1 {
                fields.extend(known);
            }
            let is_sign =
                predicate.template == "@ >= 0" && (found.len() > 1 || has(words, "natural*"));
            is_understood &= self.apply(predicate, &fields, wrapped, quote)
                || is_sign
                || predicate.template.is_empty();
        }
        // A number that no predicate took belongs to something that was not understood.
        let is_loose = |at: usize| {
            words[at].class == Class::Number
                && at >= first
                && !found.iter().any(|predicate| (predicate.start..predicate.end).contains(&at))
        };
        let has_loose_numbers = (0..words.len()).any(is_loose);
        (is_understood || is_promise(words, &self.subjects))
            .then_some(is_understood && !has_loose_numbers)
    }

    pub(super) fn apply(
        &mut self,
        predicate: &Predicate,
        fields: &[&'a Field],
        wrapped: &dyn Fn(&str) -> String,
        quote: &str,
    ) -> bool {
        let fits = |field: &&&Field| match predicate.about {
            About::Numbers => {
                field.is_number()
                    && (field.kind == Kind::Real || !predicate.template.contains("decimals"))
            }
            About::List => self.subjects.is_repeated(field),
            About::Text => !field.is_number(),
        };
        let fields: Vec<&Field> = fields.iter().filter(fits).copied().collect();
        let template = &predicate.template;
        if ["@ >= 0", "@ != 0"].contains(&template.as_str()) {
            self.signs.extend(
                fields.iter().map(|&field| {
                    (field, Rule { text: template.clone(), quote: quote.to_owned() })
                }),
            );
            return !fields.is_empty();
        }
        let names =
            |name: fn(&Field) -> String| fields.iter().map(|field| name(field)).collect::<Vec<_>>();
        let texts = match predicate.about {
            _ if template.is_empty() => return true,
            About::List if template.starts_with("distinct") => {
                vec![template.replace('@', &names(|field| field.name.clone()).join(", "))]
            }
            // An order over several fields is one of rows, which is not what `sorted` says.
            About::List if fields.len() > 1 && fields.iter().any(|field| field.count.is_none()) => {
                return false;
            }
            About::List => names(|field| field.name.clone())
                .iter()
                .map(|name| template.replace('@', name))
                .collect(),
            _ if template.contains("(@)") || template.contains('%') => {
                names(Field::each).iter().map(|name| template.replace('@', name)).collect()
            }
            _ => vec![template.replace('@', &names(Field::each).join(", "))],
        };
        !fields.is_empty()
            && texts.iter().filter(|text| !self.add(&wrapped(text), quote)).count() == 0
    }
}

/// The single comparisons of a chain, of which the examples may keep some.
fn links(chain: &str) -> Vec<String> {
    let words: Vec<&str> = chain.lines().last().unwrap_or_default().split(' ').collect();
    let signs: Vec<usize> =
        (0..words.len()).filter(|&at| ["<", "<=", ">", ">="].contains(&words[at])).collect();
    let side_start = |link: usize| link.checked_sub(1).map_or(0, |before| signs[before] + 1);
    (0..signs.len())
        .map(|link| words[side_start(link)..*signs.get(link + 1).unwrap_or(&words.len())].join(" "))
        .collect()
}

/// How many tokens say "for every i": `pentru orice i`, or `1 ≤ i ≤ n` where i is no field.
pub(super) fn quantifier(tokens: &[Token], subjects: &Subjects) -> Option<usize> {
    let is_index = |token: &Token| {
        token.subscripts.is_empty()
            && ["i", "j", "k", "p"].contains(&token.text.as_str())
            && subjects.field(token).is_none_or(|(field, _)| field.name != token.text)
    };
    let lead = starts_any(tokens, &["pentru? orice|oricare|fiecare|∀ ar? fi?", "pentru?"])?;
    let is_range =
        starts(&tokens[lead..], "# <|<=").is_some() && tokens.get(lead + 2).is_some_and(is_index);
    let is_lead = tokens.get(lead).is_some_and(is_index)
        && (lead > 0 || starts(&tokens[1..], "=|∈").is_some());
    let is_part = |token: &&Token| {
        token.class != Class::Word
            || token.key.len() <= 2 && token.subscripts.is_empty() && !token.is("si")
            || token.is("intre|pana")
    };
    (is_range || is_lead).then(|| {
        tokens[lead..]
            .iter()
            .take_while(is_part)
            .take_while(|token| !token.ends_sentence() && !token.is(")"))
            .count()
            + lead
    })
}
