//! Works out which fields a name or a phrase such as "cele n numere citite" stands for.

use super::sketch::{Field, Placed};
use super::tokens::{Class, Token, find, has, starts};

const GENERIC: &str = "numer*|numar|valor*|valoare*|element*|termen*|cifrele|toate|fiecare*|oricar*|orice|cele|celor|citit*|dat|date*|intrare|fisier*|sir*|vector*|matric*|tablou*|natural*|intreg*|list*|absolut*|modul*";
const FILLER: &str = "din|de|pe|ale|al|a|ai|la|in|si|sau|sunt|este|vor|va|fi|se|garanteaza|ca|au|are|avea|un|o|unui|unei|lui|care|ce|cu|pentru|nu|prin|cate|linie|linia|afla|contine|separat*|spati*|reprez*|doua|scris*|aflat*|initial*";
/// How many letters two words must share to be forms of one.
const STEM: usize = 5;

pub(super) struct Subjects<'a> {
    pub(super) fields: Vec<Placed<'a>>,
    /// The input section, which the fields' topics point into.
    pub(super) tokens: &'a [Token],
    /// The names that the restrictions give to fields which the input section leaves without one.
    pub(super) aliases: Vec<(String, &'a Field)>,
    /// The fields that the restrictions name outright.
    pub(super) named_outright: Vec<&'a str>,
}

fn stems(tokens: &[Token]) -> Vec<&str> {
    let telling = tokens.iter().filter(|token| {
        token.class == Class::Word && token.key.len() > 3 && !token.is(GENERIC) && !token.is(FILLER)
    });
    telling.filter_map(|token| token.key.get(..STEM.min(token.key.len() - 1))).collect()
}

impl<'a> Subjects<'a> {
    fn exactly(&self, name: &str) -> Option<&'a Field> {
        let named = || self.fields.iter().map(|(field, _)| *field).filter(|field| field.is_named);
        let alias =
            || self.aliases.iter().find(|(alias, _)| alias == name).map(|(_, field)| *field);
        named()
            .find(|field| field.name == name)
            .or_else(alias)
            .or_else(|| named().find(|field| field.name.eq_ignore_ascii_case(name)))
    }

    pub(super) fn is_repeated(&self, field: &Field) -> bool {
        field.count.is_some()
            || self.fields.iter().any(|(other, rows)| other.name == field.name && rows.is_some())
    }

    /// The field that `token` names, and its subscripts, also where pasting has flattened them.
    pub(super) fn field(&self, token: &Token) -> Option<(&'a Field, Vec<String>)> {
        let joined = format!("{}{}", token.text, token.subscripts.concat());
        if let Some(field) = self.exactly(&joined) {
            return Some((field, vec![]));
        }
        if let Some(field) = self.exactly(&token.text) {
            return Some((field, token.subscripts.clone()));
        }
        let name = token.text.trim_end_matches(['i', 'j', 'k', '_']);
        let subscripts: Vec<String> =
            token.text[name.len()..].chars().filter(|&c| c != '_').map(String::from).collect();
        self.exactly(name)
            .filter(|field| {
                self.is_repeated(field) && token.subscripts.is_empty() && token.text != "si"
            })
            .map(|field| (field, subscripts))
    }

    /// How the format spells what `token` names.
    pub(super) fn spelling(&self, token: &Token) -> Option<String> {
        let (field, subscripts) = self.field(token)?;
        let is_any = |subscript: &String| {
            subscript.len() == 1
                && subscript.chars().all(|c| c.is_ascii_lowercase())
                && self.exactly(subscript).is_none_or(|other| other.name != *subscript)
        };
        match &subscripts[..] {
            [_, ..] if !self.is_repeated(field) => None,
            _ if subscripts.iter().all(is_any) => Some(field.each()),
            [subscript] if self.is_repeated(field) => {
                let own = self.exactly(subscript).map_or(subscript, |count| &count.name);
                Some(format!("{}[{own}]", field.name))
            }
            _ => None,
        }
    }

    /// Lets the names in `tokens` that stand for nothing yet stand for fields without a name.
    pub(super) fn adopt(&mut self, unknown: &[&Token]) {
        let is_element = |token: &Token| {
            !token.subscripts.is_empty() || token.text.len() > 1 && token.text.ends_with(['i', 'j'])
        };
        let mut names: Vec<(String, bool)> = Vec::new();
        for token in unknown {
            let name = if token.subscripts.is_empty() && is_element(token) {
                token.text.trim_end_matches(['i', 'j', '_'])
            } else {
                &token.text
            };
            if !name.is_empty() && !names.iter().any(|(known, _)| known == name) {
                names.push((name.to_owned(), is_element(token)));
            }
        }
        for (wants_element, wants_repeated) in [(true, true), (false, false), (false, true)] {
            let free: Vec<&Field> = self
                .fields
                .iter()
                .map(|(field, _)| *field)
                .filter(|field| {
                    !field.is_named
                        && field.is_number()
                        && self.is_repeated(field) == wants_repeated
                        && !self.aliases.iter().any(|(_, taken)| taken.name == field.name)
                })
                .collect();
            let waiting: Vec<_> = names
                .iter()
                .filter(|(name, is_element)| {
                    *is_element == wants_element && self.exactly(name).is_none()
                })
                .collect();
            if waiting.len() == free.len() {
                self.aliases.extend(waiting.iter().map(|(name, _)| name.clone()).zip(free));
            }
        }
    }

    /// The fields that `phrase` speaks of; none if there is no telling.
    pub(super) fn of_phrase(&self, phrase: &[Token], wants_text: bool) -> Vec<&'a Field> {
        let all = || self.fields.iter().filter(move |(field, _)| field.is_number() != wants_text);
        let pick = |test: &dyn Fn(&Placed) -> bool| {
            all().filter(|placed| test(placed)).map(|(field, _)| *field).collect::<Vec<_>>()
        };
        let is_counting = |at: usize| {
            at > 0 && phrase[at - 1].is("cele|celor|cei")
                || phrase.get(at + 1).is_some_and(|next| next.is("numere|valori|elemente|linii"))
        };
        let is_article = |at: usize| {
            phrase[at].text == "a"
                && phrase[at].subscripts.is_empty()
                && phrase.get(at + 1).is_some_and(|next| {
                    next.class == Class::Word
                        && !next.is("si|este|are|va|sunt|poate")
                        && self.field(next).is_none()
                })
        };
        let named = (0..phrase.len())
            .filter(|&at| !is_counting(at) && !is_article(at))
            .filter_map(|at| self.field(&phrase[at]));
        let named: Vec<&Field> =
            named.map(|(field, _)| field).filter(|field| field.is_number() != wants_text).collect();
        let own = stems(phrase);
        if !named.is_empty()
            && (own.len() <= 1 || named.iter().all(|field| self.is_repeated(field) || wants_text))
        {
            return named;
        }
        let line = ["prima", "doua", "treia", "patra"].iter().position(|word| {
            find(phrase, &[&format!("{word} linie"), &format!("linia a {word}")]).is_some()
        });
        if let Some(line) = line {
            let on_line = pick(&|(field, _)| field.line == Some(line + 1));
            return if on_line.is_empty() && line == 1 {
                self.only_repeated(wants_text)
            } else {
                on_line
            };
        }
        if let Some((count, _)) =
            (0..phrase.len()).filter(|&at| is_counting(at)).find_map(|at| self.field(&phrase[at]))
        {
            let counted = pick(&|(field, rows)| {
                field.count.as_deref().or(*rows) == Some(&count.name) && self.is_unclaimed(field)
            });
            if !counted.is_empty() {
                return counted;
            }
        }
        let is_single =
            starts(phrase, "numarul|lungimea de?").is_some() && !has(phrase, "fiecar*|oricar*");
        let shared = |field: &Field| {
            stems(&self.tokens[field.topic.clone()])
                .iter()
                .filter(|stem| {
                    own.first()
                        .is_some_and(|head| head.starts_with(**stem) || stem.starts_with(head))
                })
                .count()
        };
        let about = pick(&|(field, _)| {
            shared(field) > 0
                && self.is_unclaimed(field)
                && (is_single
                    || wants_text
                    || self.is_repeated(field)
                    || self.only_repeated(false).is_empty())
        });
        let speaks_of_input = (has(phrase, "intrare|citit*|fisier*")
            || starts(phrase, "toate").is_some())
            && !has(phrase, "sir*|vector*|matric*");
        match () {
            () if !about.is_empty() && !own.is_empty() && !has(phrase, "suma|total*|produs*") => {
                about
            }
            () if own.is_empty() && speaks_of_input || wants_text && all().count() == 1 => {
                pick(&|(field, _)| self.is_unclaimed(field) || wants_text)
            }
            () if own.is_empty() && has(phrase, GENERIC) && !is_single => {
                let repeated =
                    pick(&|(field, _)| self.is_repeated(field) && self.is_unclaimed(field));
                if repeated.is_empty() {
                    pick(&|(field, _)| self.is_unclaimed(field))
                } else {
                    repeated
                }
            }
            () if is_single || has(phrase, "suma|total*|produs*|maxim*|minim*") => vec![],
            () if has(phrase, "fiecar*|oricar*|unui|unei")
                || phrase
                    .iter()
                    .find(|word| !word.is(FILLER))
                    .is_some_and(|word| word.key.ends_with("le") || word.key.ends_with("ii")) =>
            {
                self.only_repeated(wants_text)
            }
            () => vec![],
        }
    }

    fn is_unclaimed(&self, field: &Field) -> bool {
        !field.is_task && !self.named_outright.contains(&field.name.as_str())
    }

    /// The one list of values that nothing has bounded, if there is just one.
    fn only_repeated(&self, wants_text: bool) -> Vec<&'a Field> {
        let open = self.fields.iter().map(|(field, _)| *field).filter(|field| {
            field.is_number() != wants_text && self.is_repeated(field) && self.is_unclaimed(field)
        });
        let open: Vec<_> = open.collect();
        if open.iter().all(|field| field.topic == open[0].topic) && open.len() <= 2 {
            open
        } else {
            vec![]
        }
    }
}
