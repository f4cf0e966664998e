//! The formulas for what a value is: its size, its letters, its order and its other qualities.

use super::Gathered;
use super::phrases::Wanted;
use super::spelling::{NOTHING, conjuncts};
use crate::format::Kind;
use crate::statement::reader::formula::Relation::*;
use crate::statement::reader::formula::{Formula, LAST, Measure, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Predicate, Quality};
use crate::statement::reader::token::any;

fn power_of_ten(exponent: &Term, less: usize) -> Option<Term> {
    let Term::Number(digits) = exponent else { return None };
    let zeros = digits.parse::<usize>().ok()?.checked_sub(less).filter(|&zeros| zeros <= 18)?;
    Some(Term::number(format!("1{}", "0".repeat(zeros))))
}

impl Gathered<'_> {
    pub(super) fn of_measure(
        &self,
        measure: Measure,
        predicate: &Predicate,
        of: &Term,
    ) -> Option<Formula> {
        let field = self.fields.of_term(of);
        if let Predicate::All(parts) = predicate {
            return Some(Formula::All(
                parts.iter().map(|one| self.of_measure(measure, one, of)).collect::<Option<_>>()?,
            ));
        }
        match (measure, predicate) {
            // "Lungimea este de cel mult 9 caractere" names the measure twice.
            (Measure::Characters, _) if matches!(of, Term::Call("len" | "longest", _)) => {
                return self.spelled(predicate, of);
            }
            // "Un șir de n cifre" has so many elements.
            (_, Predicate::Compare(Equal, size))
                if field.is_some_and(|it| {
                    it.count.is_some() && it.count == self.fields.resolved(size, Wanted::Number)
                }) =>
            {
                return Some(NOTHING);
            }
            (Measure::Digits, Predicate::Compare(relation @ (AtMost | Less), most))
                if field.is_some_and(Field::is_number) =>
            {
                if let Some(end) = power_of_ten(most, usize::from(*relation == Less)) {
                    return Some(of.clone().is(Less, end));
                }
            }
            _ => {}
        }
        self.spelled(predicate, &self.fields.measured(of, measure)?)
    }

    pub(super) fn of_letters(&self, letters: &str, of: &Term) -> Option<Formula> {
        let field = self.fields.of_term(of)?;
        if field.is_number() {
            return match letters {
                "0-9" => Some(NOTHING),
                _ => letters
                    .bytes()
                    .all(|it| it.is_ascii_digit() || it == b'-')
                    .then(|| Formula::Letters(of.clone(), letters.to_owned())),
            };
        }
        // A text of words has its spaces, whether or not they are listed.
        let bare = Formula::Letters(of.clone(), letters.to_owned());
        let needs_space = field.kind == Kind::Line
            && !letters.contains(' ')
            && !self.is_kept_by(&bare, self.examples);
        Some(if needs_space { Formula::Letters(of.clone(), format!(" {letters}")) } else { bare })
    }

    /// So many of a list's digits are among `digits`, or at least one of a number's is.
    pub(super) fn of_some_digits(
        &self,
        amount: &Predicate,
        digits: &str,
        of: &Term,
    ) -> Option<Formula> {
        if digits == "0-9" {
            return Some(NOTHING);
        }
        let field = self.fields.of_term(of).filter(|_| digits.parse::<u64>().is_ok())?;
        if self.is_of_digits(field) {
            return self
                .spelled(amount, &Term::Count(Formula::Letters(of.clone(), digits.into()).into()));
        }
        let others = ('0'..='9').filter(|digit| !digits.contains(*digit)).collect();
        (*amount == Predicate::Compare(AtLeast, Term::number(1)))
            .then(|| Formula::Not(Formula::Letters(of.clone(), others).into()))
    }

    /// `predicate` said of a text's first or last character, or of the first in a list of digits.
    pub(super) fn of_character(
        &self,
        place: &str,
        predicate: &Predicate,
        of: &Term,
    ) -> Option<Formula> {
        let field = self.fields.of_term(of)?;
        let is_nonzero = *predicate == Predicate::Letters("1-9".into());
        if field.is_number() && !self.is_of_digits(field) {
            // No integer is written with a leading zero.
            return is_nonzero.then_some(NOTHING);
        }
        // A text of words may have many numbers in it.
        if is_nonzero && self.values(field, self.examples).iter().any(|it| it.contains(' ')) {
            return None;
        }
        let mut subscripts = vec![place.replace(LAST, &format!("len({of})"))];
        if self.fields.is_repeated(field) && !field.is_number() && field.kind != Kind::Char {
            subscripts.insert(0, self.fields.index("i"));
        }
        self.spelled(predicate, &Term::Name { name: field.name.clone(), subscripts })
    }

    /// The input section speaks of digits, and the examples have no longer values.
    fn is_of_digits(&self, list: &Field) -> bool {
        list.count.is_some()
            && any(self.fields.topic(list), Tag::Digit)
            && self.values(list, self.examples).iter().all(|it| it.len() == 1)
    }

    fn is_in_a_base(&self, field: &Field) -> bool {
        let mut cues = self.fields.input.cues_in(self.fields.topic(field));
        cues.any(|(cue, _)| matches!(cue, Cue::Base(base) if self.fields.called(base).is_some()))
    }

    pub(super) fn of_words(&self, predicate: &Predicate, of: &Term) -> Option<Formula> {
        if self.fields.of_term(of)?.kind != Kind::Line {
            return self.spelled(predicate, of);
        }
        let spelt = conjuncts(predicate).into_iter().map(|one| match one {
            Predicate::Of(Measure::Characters | Measure::Length, limit) => {
                let ends: &[_] = match **limit {
                    Predicate::Compare(AtLeast | Greater, _) => &["shortest"],
                    Predicate::Compare(Equal, _) | Predicate::Between(..) => {
                        &["shortest", "longest"]
                    }
                    _ => &["longest"],
                };
                let lengths = ends.iter().map(|end| Term::Call(end, vec![of.clone()]));
                self.spelled(limit, &Term::each(lengths.collect()))
            }
            Predicate::Letters(letters) => {
                Some(Formula::Letters(of.clone(), format!(" {}", letters.replace(' ', ""))))
            }
            Predicate::Is(Quality::Single("spaced") | Quality::LooselySpaced) => {
                self.spelled(one, of)
            }
            _ => None,
        });
        Some(Formula::All(spelt.collect::<Option<_>>()?))
    }

    pub(super) fn of_quality(&self, quality: Quality, subject: &Term) -> Option<Formula> {
        let members = subject.members();
        let fields: Vec<&Field> = members.iter().filter_map(|it| self.fields.of_term(it)).collect();
        let each = |spell: &dyn Fn(&Term) -> Formula| {
            Some(Formula::All(members.iter().map(spell).collect()))
        };
        let are_lists =
            fields.len() == members.len() && fields.iter().all(|it| self.fields.is_repeated(it));
        let are_plain_lists = are_lists && !fields.iter().any(|it| self.fields.is_matrix(it));
        // An order of whole rows is not what `sorted` says of each column.
        let are_columns = fields.len() > 1 && fields.iter().any(|field| field.count.is_none());
        let whole = |one: &Term| Term::name(one.as_name().unwrap_or_default());
        let are_numbers = fields.iter().all(|field| field.is_number());
        match (quality, members) {
            (Quality::Single("spaced"), _)
                if fields.iter().any(|field| field.kind != Kind::Line) =>
            {
                Some(NOTHING)
            }
            (Quality::LooselySpaced, _) => Some(NOTHING),
            (Quality::Same(measure), _) => {
                let lists = fields.iter().filter(|it| self.fields.is_repeated(it));
                let [one, other] = match (&lists.collect::<Vec<_>>()[..], members) {
                    ([], [one, other]) => [one.clone(), other.clone()],
                    // "Apoi un alt șir, de aceeași lungime."
                    ([], [one])
                        if let [first, second] = self.fields.select(|it| !it.is_number())[..]
                            && fields == [second] =>
                    {
                        [one.clone(), self.fields.each(first)]
                    }
                    ([list], _) if !self.fields.is_matrix(list) => {
                        ["i", "1"].map(|at| self.fields.subscripted(list, &[at]))
                    }
                    _ => return None,
                };
                Some(
                    self.fields
                        .measured(&one, measure)?
                        .is(Equal, self.fields.measured(&other, measure)?),
                )
            }
            (Quality::Unique, [_]) => self.of_quality(Quality::Distinct, subject),
            (Quality::Single(name), _) => each(&|one| Formula::Property(name, vec![one.clone()])),
            (Quality::Distinct, [_, _, ..])
                if fields.iter().all(|it| !self.fields.is_repeated(it))
                    || members.iter().all(|it| self.fields.is_element(it)) =>
            {
                let pairs = members.iter().enumerate().flat_map(|(at, a)| {
                    members[at + 1..].iter().map(|b| a.clone().is(Unequal, b.clone()))
                });
                Some(Formula::All(pairs.collect()))
            }
            (Quality::Distinct, [one]) if !are_lists && !are_numbers => Some(Formula::Property(
                "distinct",
                vec![self.fields.subscripted(self.fields.of_term(one)?, &["i"])],
            )),
            (Quality::Distinct | Quality::Listed(_) | Quality::Neighbours(_), _) if !are_lists => {
                None
            }
            (Quality::Distinct, [_, _]) if are_columns => {
                Some(Formula::Property("distinct", members.to_vec()))
            }
            (Quality::Distinct | Quality::Listed(_) | Quality::Neighbours(_), _) if are_columns => {
                None
            }
            (Quality::Distinct, [_]) if self.fields.is_matrix(fields[0]) => {
                Some(Formula::Property(
                    "distinct",
                    vec![self.fields.subscripted(fields[0], &["i", "j"])],
                ))
            }
            (Quality::Distinct, _) => each(&|one| Formula::Property("distinct", vec![whole(one)])),
            (Quality::Listed(name), _) => each(&|one| Formula::Property(name, vec![whole(one)])),
            // In a matrix they would be neighbours in a column too.
            (Quality::Neighbours(Unequal), _)
                if fields.iter().any(|it| self.fields.is_matrix(it)) =>
            {
                None
            }
            (Quality::Neighbours(relation), _) => each(&|one| {
                let at = |step: &str| Term::Name {
                    name: whole(one).to_string(),
                    subscripts: vec![self.fields.index("i") + step],
                };
                at("").is(relation, at("+1"))
            }),
            _ if !are_numbers => None,
            (Quality::Symmetric, [_]) if are_lists && self.fields.is_matrix(fields[0]) => {
                let at = |place| self.fields.subscripted(fields[0], place);
                Some(at(&["i", "j"]).is(Equal, at(&["j", "i"])))
            }
            (Quality::Varied | Quality::ThreeValues, [one]) if are_plain_lists => {
                let [least, most] = ["min", "max"].map(|end| Term::Call(end, vec![whole(one)]));
                Some(if quality == Quality::Varied {
                    least.is(Less, most)
                } else {
                    let between = Formula::Chain(least, vec![(Less, one.clone()), (Less, most)]);
                    Term::Count(between.into()).is(AtLeast, Term::number(1))
                })
            }
            (Quality::OneExtreme(end), [one]) if are_plain_lists => {
                let extreme = one.clone().is(Equal, Term::Call(end, vec![whole(one)]));
                Some(Term::Count(extreme.into()).is(Equal, Term::number(1)))
            }
            (Quality::HalfEven, [one]) if are_plain_lists => {
                let even = Term::Count(one.leaves_remainder(Term::number(2), 0).into());
                Some(
                    Term::number(2)
                        .with('*', even)
                        .is(Equal, self.fields.measured(one, Measure::Elements)?),
                )
            }
            // Not where the values come as `x1 x2 y1 y2`.
            (Quality::Upright, [x, y, to_x, to_y])
                if y.to_string() != x.to_string().replace('1', "2") =>
            {
                Some(Formula::Any(vec![
                    x.clone().is(Equal, to_x.clone()),
                    y.clone().is(Equal, to_y.clone()),
                ]))
            }
            (Quality::FirstIsLess, [top, bottom]) => Some(top.clone().is(Less, bottom.clone())),
            (Quality::Triangle, [_, _, _]) => Some(Formula::triangle(members)),
            // That of a whole field waits until its bounds are known.
            (Quality::Nonzero, _)
                if fields.len() == members.len()
                    && !members.iter().any(|it| self.fields.is_element(it)) =>
            {
                Some(NOTHING)
            }
            (Quality::Natural, [one]) if self.fields.is_element(one) => {
                Some(one.clone().is(AtLeast, Term::number(0)))
            }
            (Quality::Natural | Quality::Integer, _) => Some(NOTHING),
            (Quality::Nonzero, _) => Some(subject.clone().is(Unequal, Term::number(0))),
            // In a base that the input gives, a digit may be over 9.
            (Quality::Digit, _)
                if fields.iter().any(|it| it.count.is_some() && self.is_in_a_base(it)) =>
            {
                Some(Term::number(0).is(AtMost, subject.clone()))
            }
            (Quality::Digit, _) => Some(subject.clone().between(Term::number(0), Term::number(9))),
            (Quality::Even | Quality::Odd, _) => each(&|one| {
                one.leaves_remainder(Term::number(2), u8::from(quality == Quality::Odd))
            }),
            (Quality::OffLine, [ax, ay, bx, by, cx, cy]) if !self.fields.has_lists() => {
                let step = |to: &Term, from: &Term| {
                    Term::Bracketed(to.clone().with('-', from.clone()).into())
                };
                Some(
                    step(bx, ax)
                        .with('*', step(cy, ay))
                        .is(Unequal, step(by, ay).with('*', step(cx, ax))),
                )
            }
            (Quality::Coprime, [_, _]) => {
                Some(Term::Call("gcd", members.to_vec()).is(Equal, Term::number(1)))
            }
            _ => None,
        }
    }
}
