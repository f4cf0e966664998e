//! The tests of a task go no further than its subtasks do.

use std::collections::BTreeMap;

use super::{Presumer, Reason};
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;

impl Presumer<'_> {
    /// Where task 3 has only tests with n ≤ 2000, a right program need not solve it for a larger n.
    pub(super) fn bounds_by_task(&mut self) {
        let fields = &self.gathered.fields;
        let Some(task) = fields.task() else { return };
        let Some(tasks) = self.subtasks_by(task) else { return };
        for (number, subtasks) in tasks {
            let case = Term::name(&task.name).among(Term::number(number));
            for size in fields.sizes().into_iter().filter(|it| !it.mentions(&task.name)) {
                let most = subtasks.iter().map(|it| it.of_term(&size).1).fold(0.0, f64::max);
                if most < self.ends(&size).1 {
                    let bound = size.is(Relation::AtMost, Term::number(most));
                    self.presume(
                        Formula::When(case.clone().into(), bound.into()),
                        Reason::Subtasks,
                    );
                }
            }
        }
    }

    /// The subtasks' ranges for each value of `task`, if every one of them fixes it.
    fn subtasks_by(&self, task: &Field) -> Option<BTreeMap<i64, Vec<Ranges>>> {
        let mut tasks = BTreeMap::<_, Vec<_>>::new();
        for portion in &self.gathered.portions {
            let ranges = Ranges::of(portion.formulas.iter());
            let (least, most) = ranges.of_term(&Term::name(&task.name));
            tasks.entry((least == most).then_some(least as i64)?).or_default().push(ranges);
        }
        Some(tasks)
    }
}
