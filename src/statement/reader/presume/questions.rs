//! What a task asks about, or a statement permits, is never presumed away. If every test were a triangle,
//! none would catch a program that forgets to say "impossible".

use crate::statement::reader::claims::fields::Fields;
use crate::statement::reader::claims::phrases::Wanted;
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Question};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::reason::Reason;
use crate::statement::reader::token::{any, sentences};

#[derive(Default)]
pub(in crate::statement::reader) struct Questions {
    reasons: Vec<Reason>,
    /// Comparisons that hold of some inputs, in the format's names.
    cases: Vec<Formula>,
    /// Values that may be more than what they count.
    excessive: Vec<Term>,
}

impl Questions {
    pub(in crate::statement::reader) fn of(
        fields: &Fields,
        output: &Passage,
        restrictions: &Passage,
    ) -> Self {
        let mut questions = Self::default();
        for passage in [fields.story, fields.input, output, restrictions] {
            for words in sentences(&passage.tokens) {
                let is_of_output = std::ptr::eq(passage, output) || any(words, Tag::Output);
                let chart = Chart::new(words);
                let found = |category| {
                    let chart = &chart;
                    (0..words.len()).flat_map(move |at| chart.all(category, at)).map(|it| it.0)
                };
                // Elsewhere "dacă b = 0" is a step of some method, after b has changed.
                let asked = found(Category::Question)
                    .filter(|it| is_of_output || !matches!(it, Question::Case(_)));
                let permitted =
                    found(Category::Permission).filter(|_| !std::ptr::eq(passage, output));
                asked.chain(permitted).for_each(|question| questions.learn(question, fields));
            }
        }
        questions
    }

    fn learn(&mut self, question: Question, fields: &Fields) {
        match question {
            Question::Whether(reasons) => self.reasons.extend(reasons),
            Question::Case(case) => {
                self.cases.extend(case.mapped(&mut |leaf| in_input(leaf, fields)));
            }
            Question::TooMany(name) => {
                self.excessive.extend(fields.called(&name).map(|field| fields.each(field)));
            }
            Question::Empty => {
                if let [count] = fields.select(|it| fields.is_count(it))[..] {
                    self.cases.push(fields.each(count).is(Relation::Equal, Term::number(0)));
                }
            }
        }
    }

    /// `formula`, or those of its comparisons that shut out nothing that may happen.
    pub(super) fn unquestioned(&self, formula: &Formula, reason: Reason) -> Vec<Formula> {
        if self.reasons.contains(&reason) {
            return vec![];
        }
        let mut links = formula.links();
        let count = links.len();
        links.retain(|(low, _, high)| !self.excessive.contains(low) || high.is_constant());
        let links =
            links.into_iter().map(|(low, relation, high)| low.clone().is(relation, high.clone()));
        let open: Vec<_> =
            links.filter(|link| !self.cases.iter().any(|case| shuts_out(link, case))).collect();
        if open.len() == count { vec![formula.clone()] } else { open }
    }
}

/// `leaf` in the format's names. A wrong guess would let illegal inputs in, so a phrase must be in
/// the input section's own words: "profitul" is not the prices.
fn in_input(leaf: &Term, fields: &Fields) -> Option<Term> {
    let is_unsure = matches!(leaf, Term::Phrase { words, .. } if !fields.are_announced(words));
    fields.resolved(leaf, Wanted::Number).filter(|_| !is_unsure)
}

/// Whether the comparison `link` shuts out the comparison `case`: it has the same two values the
/// other way round, or leaves one of them no room.
fn shuts_out(link: &Formula, case: &Formula) -> bool {
    let is_reversed = rising(link).zip(rising(case)).is_some_and(|((low, high), asked)| {
        !low.is_constant() && !high.is_constant() && asked == (high, low)
    });
    let ranges = Ranges::of([link, case].into_iter());
    let has_no_room = |name: &String| {
        let (least, most) = ranges.of_term(&Term::name(name));
        least > most
    };
    is_reversed || link.names().iter().any(has_no_room)
}

/// The two sides of an inequality, the lesser first.
fn rising(comparison: &Formula) -> Option<(&Term, &Term)> {
    let [(left, relation, right)] = comparison.links()[..] else { return None };
    [(left, relation, right), (right, relation.mirrored(), left)]
        .into_iter()
        .find_map(|(low, relation, high)| relation.rises().then_some((low, high)))
}
