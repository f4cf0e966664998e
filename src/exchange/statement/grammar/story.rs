//! What the story promises of the input, which the restrictions seldom repeat.

use super::constraints::Gatherer;
use super::predicates::{self, About};
use super::sketch::Field;
use super::tokens::{Section, Token, find, has, starts};

/// How a sentence that states what is given begins.
const GIVEN: &str = "se da|dau|citesc|citeste|considera";
/// Where such a sentence turns to what is asked.
const ASKED: &[&str] = &["sa se", "determin*|afis*|calcul*|construi*|ordon*ati|verific*|care"];

impl Gatherer<'_> {
    pub(super) fn read_story(&mut self, story: &Section, input: &Section) {
        let repeated: Vec<&Field> = self
            .subjects
            .fields
            .iter()
            .map(|(field, _)| *field)
            .filter(|field| self.subjects.is_repeated(field))
            .collect();
        for sentence in story.tokens.split(Token::ends_sentence) {
            let given = &sentence[..find(sentence, ASKED).unwrap_or(sentence.len())];
            if let ([list], Some(_)) = (&repeated[..], starts(given, GIVEN)) {
                let is_safe = |template: &str| {
                    [
                        "distinct",
                        "increasing",
                        "sorted",
                        "permutation",
                        "@ >= 0",
                        "@ != 0",
                        "@ in {",
                    ]
                    .iter()
                    .any(|safe| template.starts_with(safe))
                };
                for predicate in predicates::all(given, &self.subjects).iter().filter(|predicate| {
                    is_safe(&predicate.template) && predicate.about != About::Text
                }) {
                    self.apply(predicate, &[list], &str::to_owned, &story.quote(given));
                }
            }
        }
        for section in [story, input] {
            let promises = section.tokens.split(Token::ends_sentence).filter(|sentence| {
                has(sentence, "se garanteaza") && !has(sentence, "raspuns*|rezultat*")
            });
            self.findings.not_understood.extend(promises.map(|sentence| section.quote(sentence)));
        }
        self.read_graph(story, input);
    }

    /// Rows of pairs, in a story about a tree or a graph, are its edges.
    fn read_graph(&mut self, story: &Section, input: &Section) {
        let fields = self.subjects.fields.clone();
        let is_end = |field: &Field| field.is_number() && field.count.is_none();
        let edges = fields.windows(2).find(|pair| {
            pair[0].1.is_some()
                && pair[0].1 == pair[1].1
                && is_end(pair[0].0)
                && is_end(pair[1].0)
                && pair[0].0.topic == pair[1].0.topic
        });
        let Some(&[(from, Some(rows)), (to, _)]) = edges else { return };
        let (ends, announced) =
            (format!("{}, {}", from.name, to.name), input.quote(&input.tokens[from.topic.clone()]));
        let said = |words: &str| {
            [story, input].into_iter().find_map(|section| {
                Some(
                    section.quote(
                        section
                            .tokens
                            .split(Token::ends_sentence)
                            .find(|sentence| has(sentence, words))?,
                    ),
                )
            })
        };
        if let Some(nodes) = rows.strip_suffix(" - 1") {
            // One edge fewer than the nodes, and a tree in every example.
            self.add(&format!("tree({nodes}, {ends})"), &said("arbor*").unwrap_or(announced));
        } else if let (Some(quote), Some((nodes, None))) =
            (said("graf conex").or_else(|| said("neorientat conex")), fields.first())
            && !self.add(&format!("connected({}, {ends})", nodes.name), &quote)
        {
            self.findings.not_understood.push(quote);
        }
    }
}
