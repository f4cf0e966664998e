//! A clause in words: a subject, a verb, and the predicates that follow it.

use super::chains::chain;
use super::operations;
use super::phrases::{Sort, is_about_length};
use super::predicates::{self, Predicate, Sense};
use super::remarks::{PROPERTIES, is_definition, is_promise};
use super::rules::{Gatherer, Origin};
use super::sketch::Field;
use super::subjects::Subjects;
use super::tokens::{COMPARISONS, Token, ends, find, has, has_any, starts, until};

const VERBS: &str = "sunt|este|e|vor|va|au|are|apartin*|se|pot|poate|contin*|exista|nu|il";

/// How a statement was read. Of several, the greatest stands for all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    /// It says nothing of the input.
    Silent,
    Understood,
    Failed,
}

impl Outcome {
    pub(super) fn of(is_understood: bool) -> Self {
        if is_understood { Self::Understood } else { Self::Failed }
    }

    /// For `words` that gave no constraint.
    pub(super) fn of_unread(words: &[Token], subjects: &Subjects) -> Self {
        if is_promise(words, subjects) { Self::Failed } else { Self::Silent }
    }
}

struct Clause<'t> {
    subject: &'t [Token],
    predicates: Vec<Predicate>,
}

impl<'t> Clause<'t> {
    /// `None` unless `words` assert predicates of the whole of their subject.
    fn of(words: &'t [Token], subjects: &Subjects) -> Option<Self> {
        let mut predicates = predicates::all(words, subjects);
        let lists_letters = has(words, "doar|numai|format*|contin*|alcatuit*|compus*|caractere*");
        predicates.retain(|predicate| lists_letters || predicate.sense != Sense::Alphabet);
        // "Intervalul [x, y]" at the start is the subject.
        predicates.retain(|one| one.span.start > 0 || !words[0].is("intervalul"));
        predicates.extend(stated_value(words));
        let starts = || predicates.iter().map(|predicate| predicate.span.start);
        let verb = find(words, &[VERBS]).filter(|&verb| starts().any(|start| start >= verb));
        let first = starts().filter(|&start| start >= verb.unwrap_or(0)).min()?;
        let subject = &words[..verb.unwrap_or(first)];
        // "Numerele pare sunt mici" is about some of the numbers.
        let narrows = |one: &Predicate| {
            one.span.start < subject.len()
                && matches!(one.sense, Sense::Arithmetic | Sense::Distinct)
        };
        // A chain that could not be read is not a subject with its bounds.
        let is_chain = until(words, &["{"]).iter().filter(|word| word.is_relation()).count() > 1;
        if is_chain || predicates.iter().any(narrows) || !is_asserted(&words[..first], &predicates)
        {
            return None;
        }
        if is_about_length(&words[..first]) && !subjects.of_phrase(subject, Sort::Text).is_empty() {
            let bounds = predicates.iter_mut().filter(|predicate| predicate.sense == Sense::Bound);
            bounds.for_each(|bound| *bound = bound.of("len(@)", Sense::Length));
        }
        Some(Self { subject, predicates })
    }
}

/// "Liniile sunt numerotate de la 1 la n" says how things are referred to, and no more.
fn is_numbering(words: &[Token]) -> bool {
    let Some(at) = find(words, &["sunt|fi|este numerotat*|indexat*"]) else { return false };
    !has(&words[..at], "sunt|mai") && !has(&words[at..], "numere")
}

/// Whether `predicates` are stated to hold, and not denied, merely allowed, or said of one value.
fn is_asserted(before: &[Token], predicates: &[Predicate]) -> bool {
    let is_limit =
        |one: &Predicate| matches!(one.sense, Sense::Bound | Sense::Choice | Sense::Length);
    let is_existential = has(before, "exista*") && predicates[0].sense != Sense::Occurrence;
    let is_allowed = has(before, "pot|poate") && !predicates.iter().any(is_limit);
    let is_of_result = has(before, "se va|vor obtine");
    !has(before, "nu") && !is_of_result && !is_existential && !is_allowed
}

/// Cuts `sentence` wherever a new subject or a formula starts.
pub(super) fn split<'t>(sentence: &'t [Token], subjects: &Subjects) -> Vec<&'t [Token]> {
    let (mut clauses, mut start) = (Vec::new(), 0);
    for (at, token) in sentence.iter().enumerate() {
        let rest = &sentence[at + 1..];
        // "Liniile sunt numerotate de la 1 la n, iar coloanele de la 1 la m" is one remark.
        let is_elliptic =
            || is_numbering(&sentence[start..at]) && !has_any(rest, &[VERBS, COMPARISONS]);
        let is_cut = token.is("iar") && !is_elliptic()
            || token.is(",|si")
                && has(&sentence[start..at], VERBS)
                && (has_own_subject(rest) || opens_formula(rest, subjects));
        if is_cut {
            clauses.push(&sentence[start..at]);
            start = at + 1;
        }
    }
    clauses.push(&sentence[start..]);
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

fn has_own_subject(words: &[Token]) -> bool {
    let start = until(words, &[",|si|care|ce|iar|daca|unde|(|)"]);
    find(start, &[VERBS]).is_some_and(|verb| verb > 0) && !start[0].is_number()
}

fn opens_formula(words: &[Token], subjects: &Subjects) -> bool {
    words.first().is_some_and(|first| !first.is_long_word()) && chain(words, subjects).is_some()
}

/// Whether the predicate is said of a number's digits, as in "cifre nenule", and not of the number.
pub(super) fn is_of_digits(predicate: &Predicate, words: &[Token]) -> bool {
    let before = &words[..predicate.span.start];
    let is_adjective = predicate.sense != Sense::Choice && !predicate.sense.is_of_text();
    is_adjective
        && (ends(before, "cifre|cifrele|cifra sale|lor? sunt|este?")
            || has(&words[predicate.span.start..], "par|impar de cifre"))
}

/// Whether a number or a property in `words` is outside every one of `predicates`.
fn has_leftovers(words: &[Token], from: usize, predicates: &[Predicate]) -> bool {
    let lists_characters = predicates.iter().any(|one| one.sense == Sense::Alphabet);
    (from..words.len()).any(|at| {
        let is_taken = predicates.iter().any(|one| one.span.contains(&at));
        let is_character = lists_characters && (words[at].is_number() || words[at].is("cifre*"));
        let matters = words[at].is_number() || words[at].is(PROPERTIES) || words[at].is("nu");
        matters && !is_taken && !is_character
    })
}

impl<'a> Gatherer<'a> {
    /// Reads a subject and its predicates. `implied` stands for a subject that is not written, and
    /// is left as this clause's.
    pub(super) fn read_words(
        &mut self,
        words: &[Token],
        implied: &mut Vec<&'a Field>,
        origin: &Origin,
    ) -> Outcome {
        if is_numbering(words) {
            return Outcome::Silent;
        }
        let of_operations = || {
            operations::occurrence(
                words,
                self.subjects.fields().find(|field| !field.tags.is_empty())?,
            )
        };
        if let Some(rule) =
            self.graph_rule(words).or_else(|| self.relation(words)).or_else(of_operations)
        {
            return Outcome::of(self.add(&rule, origin));
        }
        let as_unread = Outcome::of_unread(words, &self.subjects);
        let Some(Clause { subject, predicates: found }) = Clause::of(words, &self.subjects) else {
            return as_unread;
        };
        let (applied, unapplied): (Vec<&Predicate>, Vec<&Predicate>) = found
            .iter()
            .partition(|one| !is_of_digits(one, words) && self.say(one, subject, implied, origin));
        // That some unknown thing is natural rules out no input that its other bounds allow.
        if unapplied.iter().any(|predicate| predicate.sense != Sense::Natural) {
            return if is_definition(words) { as_unread } else { Outcome::Failed };
        }
        if applied.is_empty() {
            return as_unread;
        }
        Outcome::of(!has_leftovers(words, subject.len(), &found) && !starts_with_bound(subject))
    }

    /// Says `predicate` of whatever `subject` stands for.
    fn say(
        &mut self,
        predicate: &Predicate,
        subject: &[Token],
        implied: &mut Vec<&'a Field>,
        origin: &Origin,
    ) -> bool {
        if let (Some(list), Sense::Bound) = (self.subjects.summed(subject), predicate.sense) {
            return self
                .add(&predicate.template.replace('@', &format!("sum({})", list.name)), origin);
        }
        let is_unwritten =
            subject.iter().all(|word| word.is("numar|numere|toate|acestea|ele|fiecare"));
        let digit_rows = self.subjects.digit_rows(subject);
        let fields = match predicate.sense {
            Sense::Choice if !digit_rows.is_empty() => digit_rows,
            Sense::Count => self.uncounted_list(),
            _ if is_unwritten && !implied.is_empty() => implied.clone(),
            sense if sense.is_of_text() => self.subjects.of_phrase(subject, Sort::Text),
            Sense::Distinct | Sense::Occurrence => self.lists_meant(subject),
            _ => self.subjects.of_phrase(subject, Sort::Numbers),
        };
        let is_applied = self.apply(predicate, &fields, origin);
        *implied = fields;
        is_applied
    }

    /// The first list that runs to the end of the file.
    pub(super) fn uncounted_list(&self) -> Vec<&'a Field> {
        let uncounted = self.subjects.placed.iter().filter(|placed| placed.extent() == Some(""));
        uncounted.map(|placed| placed.field).take(1).collect()
    }

    /// The lists that `subject` stands for as wholes, whether or not their values have bounds.
    fn lists_meant(&self, subject: &[Token]) -> Vec<&'a Field> {
        let meant = self.subjects.of_phrase(subject, Sort::Numbers);
        let lists = self.subjects.select(|field| self.subjects.is_repeated(field));
        match lists[..] {
            _ if !meant.is_empty() => meant,
            [_] if subject.is_empty() => lists,
            [_, _] if has(subject, "puncte*|perechi*") && !has(subject, "oricare") => lists,
            _ => meant,
        }
    }

    /// What is said of two fields at once: that they are coprime, or that no pair comes twice.
    fn relation(&self, words: &[Token]) -> Option<String> {
        let named = self.subjects.named_in(until(words, &[VERBS]));
        if let [x, y] = named[..] {
            let (x, y) = (x.each(), y.each());
            if ends(words, "sunt|fi numere? naturale? prime intre ele") {
                return Some(format!("gcd({x}, {y}) == 1"));
            }
            if ends(words, "sunt|fi numere? naturale? distincte|diferite") {
                return Some(format!("{x} != {y}"));
            }
        }
        let denies_twins = starts(words, "nu vor|va? exista doua? puncte|perechi").is_some()
            && has_any(words, &["identice", "aceleasi coordonate", "coincid*"]);
        match self.subjects.select(|field| self.subjects.is_repeated(field))[..] {
            [x, y] if denies_twins => Some(format!("distinct({}, {})", x.name, y.name)),
            _ => None,
        }
    }
}

/// The bound in "lungimea maximă a textului este 255", or in "valoarea lui k este 1".
fn stated_value(words: &[Token]) -> Option<Predicate> {
    let is_greatest = words.get(1).is_some_and(|word| word.is("maxima"));
    let verb = find(words, &["este|e de? #"])?;
    let span = verb..verb + starts(&words[verb..], "este|e de? # de? caractere?")?;
    let is_exact = starts(words, "valoarea lui").is_some() && span.end == words.len();
    let value = words[span.clone()].iter().find(|word| word.is_number())?;
    let template = format!("@ {} {}", if is_greatest { "<=" } else { "==" }, value.key);
    (is_greatest || is_exact).then_some(Predicate { sense: Sense::Bound, template, span })
}

/// Whether `subject` starts as `0 < lungimea` does, with a bound that was not read.
fn starts_with_bound(subject: &[Token]) -> bool {
    subject.first().is_some_and(|first| first.is_number() || first.is("-"))
}
