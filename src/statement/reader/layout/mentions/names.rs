//! Gives the announced values the names that follow, and announces those that come by name alone.

use super::{Collector, Standing, is_blank};
use crate::format::Kind;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::token::{Token, any};
use std::ops::Range;

/// The name and the count in "a[1], a[2], ..., a[n]", or in the same as it is pasted: "a1, a2, ..., an".
fn written_out(names: &[Token]) -> Option<(&str, Option<Term>)> {
    names.iter().find(|token| token.key == "...")?;
    let first = &names[0];
    let bare = first.text.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let name = if first.subscripts.is_empty() { bare } else { &first.text };
    let index = |token: &Token| {
        let index =
            token.subscripts.last().map(String::as_str).or(token.text.strip_prefix(name))?;
        Some(index.trim_start_matches('_').to_owned()).filter(|index| !index.is_empty())
    };
    let count =
        index(names.last()?).map(|to| match (index(first).as_deref(), to.strip_suffix("-1")) {
            (Some("0"), Some(count)) => Term::name(count),
            (Some("0"), None) => Term::name(&to).with('+', Term::number(1)),
            _ => Term::name(&to),
        });
    Some((name, count))
}

/// The `x` of `x[1]` or `x1`.
fn of_first_row(name: &Token) -> Option<Token> {
    let text = if name.subscripts == ["1"] { &name.text } else { name.text.strip_suffix('1')? };
    Some(Token { text: text.to_owned(), subscripts: vec![], ..name.clone() })
}

impl Collector<'_> {
    pub(super) fn names(&mut self, at: usize) -> Option<usize> {
        let tokens = self.chart.tokens;
        let (names, end) = self.chart.longest::<Vec<Token>>(Category::Names, at)?;
        let before = &tokens[at.saturating_sub(1)..at];
        let after = &tokens[end..tokens.len().min(end + 3)];
        let is_in_formula = any(before, Tag::Comparison)
            || any(&after[..after.len().min(1)], Tag::Comparison)
                && !self.content.mentions.is_empty();
        let is_size_of_file =
            matches!(after, [_, number, lines] if number.is_number() && lines.key == "linii");
        let as_list = Cue::NamedList(names[0].text.clone());
        let names_list = any(before, Tag::List)
            || any(before, Tag::Matrix)
            || self.passage.has(&tokens[at.saturating_sub(4)..=at], &as_list)
            || self.follows(at, &["lui"])
                && self.fields().next_back().is_some_and(|it| it.count.is_some() && !it.is_named)
            || tokens[at.saturating_sub(2)..at].iter().any(|it| it.key.starts_with("notat"))
                && self.fields().all(|it| it.count.is_some());
        let range = self.passage.cues_in(&tokens[end..]).find_map(|(cue, at)| match cue {
            Cue::UpTo(count) if at <= 1 && self.content.mentions.is_empty() => self.known(count),
            _ => None,
        });
        match (written_out(&names), &names[..]) {
            _ if is_in_formula || is_size_of_file => {}
            // In "k d1 d2 ... dk" the list starts after its count.
            (Some(_), [count, list @ ..])
                if let Some((name, Some(length))) = written_out(list)
                    && length.as_name() == Some(&count.text) =>
            {
                self.is_describing = false;
                self.name_each(&names[..1], at..at + 1);
                self.name_elements(name, Some(length), at + 1);
            }
            // "x[1] y[1], x[2] y[2], ..., x[n] y[n]" writes out the rows.
            (Some(_), [first, second, ..])
                if self.rows.is_some()
                    && first.text != second.text
                    && of_first_row(first).is_some()
                    && of_first_row(second).is_some() =>
            {
                let row: Vec<_> = names.iter().map_while(of_first_row).collect();
                self.name_each(&row, at..end);
            }
            (Some((name, count)), _) => self.name_elements(name, count, at),
            (None, [name]) if range.is_some() && name.subscripts == ["i"] => {
                self.name_elements(&name.text, range, at)
            }
            // `c[i]` is pasted as `ci`.
            (None, [name])
                if range.is_some()
                    && self.is_one_line
                    && let Some(list) = name.text.strip_suffix('i') =>
            {
                self.name_elements(list, range, at)
            }
            (None, [name]) if names_list || self.is_any_element(name) => self.name_list(name),
            (None, _) => self.name_each(&names, at..end),
        }
        Some(end)
    }

    /// `v[i]` on one line, or `a[i][j]` on each of several, stands for many values.
    fn is_any_element(&self, name: &Token) -> bool {
        let is_open = name.subscripts == ["i", "j"] && self.rows.is_some()
            || name.subscripts == ["i"] && self.is_one_line;
        is_open && self.content.mentions.is_empty()
    }

    /// "șirul v" names a list or a text, never a single number.
    pub(super) fn name_list(&mut self, name: &Token) {
        let is_list =
            |field: &&mut Field| !field.is_named && (field.count.is_some() || !field.is_number());
        let mut fields = self.content.mentions.iter_mut().map(|mention| &mut mention.field);
        if !self.declared.taken.contains(&name.text)
            && let Some(list) = fields.find(is_list)
        {
            list.call(&name.text);
            self.declared.taken.push(name.text.clone());
        }
    }

    fn name_each(&mut self, names: &[Token], span: Range<usize>) {
        let tokens = self.chart.tokens;
        let introduction = &tokens[span.start.saturating_sub(3)..span.start];
        let is_explained = tokens
            .get(span.end)
            .is_some_and(|next| next.is(Tag::Describes) || ",-(".contains(&next.key));
        let is_introduced =
            any(introduction, Tag::Introducer) || self.follows(span.start, &["si"]) && is_explained;
        let follows_noun = introduction
            .iter()
            .rev()
            .take(2)
            .any(|noun| noun.is(Tag::Numbers) && noun.is(Tag::Plural));
        let is_alone = !self.is_describing && names.len() == 1;
        // In a second "a b c", a name that is taken still holds its place.
        let has_all = self.fields().filter(|it| is_blank(it)).count() == names.len();
        // In "două cuvinte și un număr k", the name is the number's.
        let phrase = self.phrase;
        let latest = self.fields().filter(|it| is_blank(it) && it.topic.start == phrase).count();
        let are_others_texts =
            self.fields().filter(|it| is_blank(it) && it.is_number()).count() == latest;
        let is_adjacent = latest == names.len()
            && (!self.is_describing || are_others_texts)
            && span.start <= phrase + 3;
        let mut held =
            if is_adjacent { self.fields().filter(|it| is_blank(it)).count() - latest } else { 0 };
        for (place, token) in names.iter().enumerate() {
            // `x[1]` alone is `x1`.
            let name = match &token.subscripts[..] {
                [digit] if digit.parse::<u8>().is_ok() => format!("{}{digit}", token.text),
                // Beside a single `L`, `L[i]` is `Li`.
                [index]
                    if index == "i"
                        && self.declared.counts.contains(&token.text)
                        && self.rows.is_some()
                        && self.fields().any(|it| is_blank(it))
                        && !self.is_describing =>
                {
                    format!("{}i", token.text)
                }
                _ => token.text.clone(),
            };
            if self.declared.taken.contains(&name) {
                held += usize::from(has_all);
                continue;
            }
            let takes_name = |field: &&mut Field| {
                let fits_array = !token.subscripts.is_empty()
                    || is_alone && (follows_noun || !field.is_number());
                !field.is_named && (field.count.is_none() || fits_array)
            };
            let is_new_value = !self.is_describing
                || self.content.mentions.is_empty()
                || is_introduced && self.compared.has(&name)
                || matches!(introduction, [and, the, kind] if and.key == "si" && the.is(Tag::TheNumbers) && kind.is(Tag::Harmless));
            if self.fields().find(takes_name).is_none() && is_new_value {
                let is_bare = !is_introduced && !self.compared.has(&name);
                self.announce_by_name(span.start, place == 0, is_bare);
            }
            let Some(field) = self.fields().filter(takes_name).nth(held) else { continue };
            field.call(&name);
            if field.is_single_integer() {
                self.declared.counts.push(name.clone());
            }
            self.declared.taken.push(name);
        }
    }

    /// A value for a name at `at` that nothing announced, of the kind of the noun before it.
    fn announce_by_name(&mut self, at: usize, starts_phrase: bool, is_bare: bool) {
        let noun_at =
            |place: usize| Some((self.chart.longest::<Kind>(Category::Noun, place)?.0, place));
        let (kind, place) = (at.saturating_sub(4).max(self.start)..at)
            .rev()
            .find_map(noun_at)
            .unwrap_or((Kind::Integer, at));
        let own_words = self.chart.tokens[self.start.min(at)..at].iter().rev();
        let own_words =
            own_words.take_while(|it| it.is(Tag::Telling) || it.key == "ordonata").count();
        // "Nodul x, nodul y și costul c" are one row, as "x y c" are.
        let is_same_row = self.rows.is_some()
            && place == at
            && own_words > 0
            && self
                .content
                .mentions
                .last()
                .is_some_and(|it| it.field.is_named && it.field.is_single_integer());
        if starts_phrase && !is_same_row {
            self.phrase = place.min(at - own_words).max(self.phrase + 1);
        }
        self.push_blanks(1, kind);
        let announced = self.content.mentions.last_mut();
        if let Some(last) = announced.filter(|it| is_bare && it.standing == Standing::Announced) {
            last.standing = Standing::Bare;
        }
    }

    fn name_elements(&mut self, name: &str, count: Option<Term>, at: usize) {
        if name.is_empty() || self.declared.taken.iter().any(|taken| taken == name) {
            return;
        }
        let count = count.map(|count| self.known(&count).unwrap_or(count));
        if self.fields().next_back().is_none_or(|last| last.is_named) {
            if count.is_none() {
                return;
            }
            let is_text = any(&self.chart.tokens[self.phrase.min(at)..at], Tag::Character);
            self.phrase = at;
            self.push_blanks(1, if is_text { Kind::Char } else { Kind::Integer });
        }
        if let Some(array) = self.fields().next_back() {
            array.call(name);
            array.count = array.count.take().or(count);
        }
        self.declared.taken.push(name.to_owned());
    }
}
