//! What follows from the kind of thing that the input describes: a grid, a text, a choice of task.

use super::rules::Gatherer;
use super::sketch::Field;
use super::tokens::{Class, Token, has, has_any, starts};

impl<'a> Gatherer<'a> {
    pub(super) fn read_structures(&mut self) {
        self.read_cells();
        self.read_text_length();
        self.read_expressions();
        self.read_tasks();
    }

    /// The groups of single integers that make up rows of at least two.
    pub(super) fn records(&self) -> Vec<Vec<&'a Field>> {
        let is_column = |field: &&Field| {
            field.is_single_integer() && field.tags.is_empty() && self.subjects.is_repeated(field)
        };
        let is_record = |group: &Vec<&Field>| {
            group.len() > 1
                && group.iter().all(is_column)
                && !group.iter().any(|field| self.subjects.is_count(field))
        };
        self.subjects.groups().into_iter().filter(is_record).collect()
    }

    /// Rows that give a line and a column are cells of the grid in the story.
    fn read_cells(&mut self) {
        let Some([lines, columns]) = self.grid() else { return };
        for record in self.records() {
            let topic = self.subjects.topic(record[0]);
            let is_cell = has(topic, "linia|liniei|linie") && has(topic, "coloana|coloanei");
            let is_bounded = self.subjects.is_bounded(record[0]);
            if is_cell && !is_bounded && record.len() <= 3 && !has(&self.story.tokens, "de la 0") {
                let rule = format!(
                    "1 <= {} <= {lines}\n1 <= {} <= {columns}",
                    record[0].name, record[1].name
                );
                self.add(&rule, &self.input.quote(topic).into());
            }
        }
    }

    /// The sizes in "cu n linii și m coloane".
    fn grid(&self) -> Option<[String; 2]> {
        let size = |unit: &str| {
            let mut pairs = self.story.tokens.windows(2).filter(|pair| pair[1].is(unit));
            pairs.find_map(|pair| self.subjects.spelling(&pair[0]))
        };
        Some([size("linii")?, size("coloane")?])
    }

    /// An expression has a syntax, which random characters will not keep.
    fn read_expressions(&mut self) {
        for text in self.subjects.select(|field| !field.is_number()) {
            let topic = self.subjects.topic(text);
            if has_any(
                topic,
                &["expresi*|formula|ecuati*|codifica|codificat*|codificare*", "codul de"],
            ) {
                self.doubt(self.input.quote(topic));
            }
        }
    }

    /// The number of the task is that of one in the story's numbered list.
    fn read_tasks(&mut self) {
        let Some(task) = self.subjects.fields().find(|field| field.is_task) else { return };
        let listed = format!("{} in", task.name);
        if self.subjects.is_bounded(task)
            || self.findings.rules.iter().any(|rule| rule.text.starts_with(&listed))
        {
            return;
        }
        let tokens = &self.story.tokens;
        let is_listed = |number: &u32| {
            let opens_item = |run: &[Token]| {
                run[0].class == Class::Break
                    && starts(&run[1..], &format!("{number} .|)")).is_some()
            };
            tokens.windows(3).any(opens_item) || has(tokens, &format!("cerinta este? {number}"))
        };
        let numbers: Vec<String> =
            (1..).take_while(is_listed).map(|number| number.to_string()).collect();
        if numbers.len() > 1 {
            let quote = self.input.quote(self.subjects.topic(task));
            self.add(&format!("{listed} {{{}}}", numbers.join(", ")), &quote.into());
        }
    }

    /// A number just before a text is its length, if the examples agree and it counts nothing else.
    fn read_text_length(&mut self) {
        let fields: Vec<&Field> = self.subjects.fields().collect();
        for (at, text) in fields.iter().enumerate() {
            if text.is_number() || text.count.is_some() || text.length.is_some() {
                continue;
            }
            let may_be_length = |field: &&&Field| {
                let topic = self.subjects.topic(field);
                let is_called_so =
                    field.name.eq_ignore_ascii_case("n") || has(topic, "lungim*|caractere|litere");
                field.is_single_integer()
                    && !field.is_task
                    && !self.subjects.is_count(field)
                    && is_called_so
            };
            let rules = fields[..at]
                .iter()
                .filter(may_be_length)
                .map(|size| format!("len({}) == {}", text.name, size.name));
            if let Some(rule) = rules.rev().find(|rule| self.holds(rule)) {
                self.add(&rule, &self.input.quote(self.subjects.topic(text)).into());
            }
        }
    }
}
