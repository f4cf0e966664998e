//! Reads the restrictions an item at a time. Each ends as constraints, a remark or a doubt.

use super::chains::{self, chain, quantifier};
use super::clauses::Outcome;
use super::remarks;
use super::rules::{Gatherer, Origin};
use super::sketch::Field;
use super::symbols::Symbols;
use super::tokens::{Class, Section, Token, has, starts, until};
use super::{clauses, items, pasting};

/// What may stand between the constraints of a statement without being one.
const JOINERS: &str = ",|si|iar|dar|(|)|:|se|garanteaza|faptul|ca|unde|avem|toate|testele|pentru|in|vom|avea|cu|initial|respecta|datele|de|test";
/// How far into an item its first comparison may be, for it to count as mathematics.
const LONGEST_SUBJECT: usize = 12;

/// The comparisons that a clause starts with.
struct Formulas {
    outcome: Outcome,
    length: usize,
}

impl<'a> Gatherer<'a> {
    pub(super) fn read_restrictions(&mut self, section: &Section, symbols: &Symbols) {
        let is_field = |name: &str| {
            self.subjects.field(&Token::new(Class::Word, name.to_owned(), 0..0)).is_some()
        };
        let tokens = match self.is_pasted {
            true => pasting::unglued(&section.tokens, &section.text, &is_field),
            false => section.tokens.clone(),
        };
        let items = items::general(&tokens);
        self.learn_names(&items, section, symbols);
        for item in items {
            let quote = section.quote(item);
            match self.read_item(item, &[], &quote) {
                Outcome::Understood => {}
                Outcome::Silent => self.findings.remarks.push(quote),
                Outcome::Failed => self.doubt(quote),
            }
        }
    }

    /// Finds which fields the formulas among `items` name, before any phrase is read.
    fn learn_names(&mut self, items: &[&[Token]], section: &Section, symbols: &Symbols) {
        let is_formula = |item: &&[Token]| {
            item.iter().take(LONGEST_SUBJECT).any(Token::is_relation)
                && !remarks::is_remark(item, &[])
                && !has(item, "daca")
        };
        let formulas = items.iter().copied().filter(is_formula);
        let formulas: Vec<_> =
            formulas.map(|item| until(item, &["pentru|unde|oricare|orice"])).collect();
        let is_unknown = |token: &&Token| {
            let is_name = symbols.is_name(token) && symbols.is_constrained(&token.text);
            is_name && !token.is("i|j") && self.subjects.field(token).is_none()
        };
        let unknown: Vec<Vec<&Token>> =
            formulas.iter().map(|formula| formula.iter().filter(is_unknown).collect()).collect();
        unknown.iter().for_each(|names| self.subjects.adopt_row(names));
        self.subjects.adopt(&unknown.concat(), [&section.tokens, &self.story.tokens]);

        let is_prose = |word: &Token| word.is_long_word() && self.subjects.field(word).is_none();
        let is_bound = |formula: &&[Token]| {
            formula.iter().any(Token::is_number) && !formula.iter().any(is_prose)
        };
        let named = formulas
            .into_iter()
            .filter(is_bound)
            .flatten()
            .filter_map(|token| self.subjects.field(token));
        self.subjects.bounded_by_name = named.map(|field| field.name.as_str()).collect();
    }

    /// Reads one statement. `implied` is what it is about if it has no subject.
    pub(super) fn read_item(
        &mut self,
        item: &[Token],
        implied: &[&'a Field],
        quote: &str,
    ) -> Outcome {
        let (guard, body) = self.guard(item);
        let is_supposition = guard.is_none() && starts(item, "daca|fie|considerand").is_some();
        let origin = Origin { quote: quote.to_owned(), guard };
        let (mut outcome, mut implied) = (Outcome::Silent, implied.to_vec());
        let mut is_remark = is_supposition;
        for clause in clauses::split(body, &self.subjects) {
            // A definition runs to the end of its sentence.
            is_remark |= remarks::is_remark(clause, &self.input.tokens)
                || remarks::fits_no_field(clause, &self.subjects);
            outcome = outcome.max(match is_remark {
                true if remarks::limits_input(clause) => Outcome::Failed,
                true => Outcome::Silent,
                false => self.read_clause(clause, &mut implied, &origin),
            });
        }
        outcome
    }

    /// `dacă c = 1, atunci` or `pentru cerința 1,` as a condition, and what follows it.
    fn guard<'t>(&self, item: &'t [Token]) -> (Option<String>, &'t [Token]) {
        let by_task = || {
            let task = self.subjects.fields().find(|field| field.is_task)?;
            Some((task.name.clone(), starts(item, "pentru|la cerinta #")?))
        };
        let by_value = || {
            starts(item, "daca|pentru|cand")?;
            Some((self.subjects.spelling(item.get(1)?)?, 2 + starts(&item[2..], "=|este #")?))
        };
        let by_operation = || {
            let tag = self.subjects.fields().find(|field| !field.tags.is_empty())?;
            Some((tag.name.clone(), starts(item, "pentru|la|in o? operati* de? tip* #")?))
        };
        let Some((name, length)) = by_task().or_else(by_operation).or_else(by_value) else {
            return (None, item);
        };
        let body = length + starts(&item[length..], ",|:? atunci?").unwrap_or(0);
        (Some(format!("{name} == {}", item[length - 1].key)), &item[body..])
    }

    fn read_clause(
        &mut self,
        clause: &[Token],
        implied: &mut Vec<&'a Field>,
        origin: &Origin,
    ) -> Outcome {
        let formulas = self.read_formulas(clause, origin);
        let (maths, words) = clause.split_at(formulas.length);
        if formulas.outcome == Outcome::Silent {
            return match self.read_words(words, implied, origin) {
                Outcome::Silent => Outcome::of_unread(clause, &self.subjects),
                outcome => outcome,
            };
        }
        let named = self.subjects.named_in(maths);
        let list = named.iter().find(|field| self.subjects.is_repeated(field));
        *implied = list.or(named.first()).into_iter().copied().collect();
        let qualifies = words.iter().any(Token::is_relation)
            || has(words, "sau|daca|garant*")
            || has(words, remarks::PROPERTIES);
        formulas.outcome.max(match self.read_words(words, implied, origin) {
            Outcome::Silent if qualifies => Outcome::Failed,
            outcome => outcome,
        })
    }

    fn read_formulas(&mut self, clause: &[Token], origin: &Origin) -> Formulas {
        let (mut at, mut outcome) = (0, Outcome::Silent);
        while at < clause.len() {
            if let Some(length) = quantifier(&clause[at..], &self.subjects) {
                at += length;
            } else if let Some(chain) = chain(&clause[at..], &self.subjects) {
                at += chain.length;
                // One of two alternatives is no rule.
                let is_alternative = starts(&clause[at..], ",? sau").is_some();
                let is_added = !is_alternative && self.add_chain(&chain.text, origin);
                outcome = outcome.max(Outcome::of(is_added && !chain.has_stranger));
            } else if clause[at].is(JOINERS) {
                at += 1;
            } else {
                break;
            }
        }
        Formulas { outcome, length: at }
    }

    /// Adds `chain`, or else those of its links that the examples keep.
    fn add_chain(&mut self, chain: &str, origin: &Origin) -> bool {
        let is_whole = self.add(chain, origin);
        if !is_whole {
            for link in chains::links(chain) {
                self.add(&link, origin);
            }
        }
        is_whole
    }
}
