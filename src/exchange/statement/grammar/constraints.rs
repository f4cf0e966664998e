//! Gathers the constraints, keeps those that the examples bear out, and notes what is left over.

use super::chains::chain;
use super::items::{self, Repair};
use super::maths::readable;
use super::mentions::Symbols;
use super::predicates::{self, About, Predicate};
use super::sketch::Field;
use super::subjects::Subjects;
use super::tokens::{COMPARISONS, Class, Section, Token, find, has, starts, starts_any};
use crate::format::{Format, Kind};

/// Words of a remark about the output, the method or a definition.
const REMARKS: &[&str] = &[
    "afis*|tipari*|iesire|rezultat*|raspuns*|recomand*|atentie|definit*|numim|numeste|spunem|intelegem|notam|exemplu|succes|memorie|precizi*|accept*|corecta|acorda*|punctaj|permis",
    "se considera|acorda|va? considera*|scrie",
    "mai multe solutii|variante|posibilitati",
    "este considerat*",
];
/// Words that promise something of the input.
const PROMISES: &[&str] = &[
    "garant*|asigur*|intotdeauna|mereu|distinct*|conex*|unica|unic|ordonat*|sortat*|maxim|maximum|depas*|interval*|cuprins*|nenul*|valid*|oricare|nicio|niciun|multiplu|divizibil*|apartin*",
    "cel mult|putin",
    "mai mic*|mar*",
    "datele de test",
    "toate testele",
    "orice|fiecare test",
    "nu va|vor|se? exista*|contin*|apar*|fi|afla|avea|sunt|intersect*|suprapun*|repeta",
    "exista solutie|o|un",
    "vor|va fi|avea|contine",
    "doar|numai",
];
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
        let is_remark = find(item, REMARKS)
            .is_some_and(|at| !item[..at].iter().any(|token| token.is(COMPARISONS)));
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
        let found = predicates::all(words, &self.subjects);
        let first = found.iter().map(|predicate| predicate.start).min()?;
        let verb = words[..first]
            .iter()
            .position(|token| token.is("sunt|este|vor|va|au|are|apartin*|se|pot|poate|contin*"))
            .filter(|&at| at > 0 && !words[0].is("se"));
        let (subject, mut is_understood) = (&words[..verb.unwrap_or(first)], true);
        if has(subject, "exista*") || has(words, "garanteaza ca exista") {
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
            let is_sign = predicate.template == "@ >= 0";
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
            if predicate.start >= described
                && !is_choice
                && !is_order
                && predicate.about != About::Text
            {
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
            let least = i32::from(text.starts_with('1'));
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
fn quantifier(tokens: &[Token], subjects: &Subjects) -> Option<usize> {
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

/// Whether a statement that gave no constraint may still restrict the input.
fn is_promise(item: &[Token], subjects: &Subjects) -> bool {
    let is_remark = find(item, REMARKS).is_some()
        || starts(item, "daca|atunci|fie|prin|o|un|doua|in").is_some()
            && !has(item, "garant*|testele|fisier*");
    let permits = has(item, "pot|poate|posibil")
        && !has(item, "nu pot|poate")
        && !item.iter().any(|token| token.class == Class::Number);
    let is_about_output = has(item, "rezultat*|raspuns*|iesire");
    let compares_a_field = has(item, COMPARISONS)
        && (item.iter().any(|token| subjects.field(token).is_some() && token.text != "a")
            || item[0].class != Class::Word
            || item.len() < 12);
    has(item, "garant*") && !is_about_output
        || !is_remark && !permits && (find(item, PROMISES).is_some() || compares_a_field)
}
