//! Whether more than one answer is right. To miss that is to blame a right program, so a doubtful
//! sign counts, unless the statement says which of the answers it wants.

use super::letters::{folded, has_any, words};
use super::{Example, Prose};

/// The phrases below are folded. One that ends in a space ends a word.
const PRINTING: &[&str] = &[" afis", " scri", " tipar"];
const ACCEPTING: &[&str] = &[" accept", " puncta", " corect", " valid", " admis"];
const TIES: &[&str] =
    &[" mai multe ", " mai multi ", " nu este unic", " nu e unic", " nu sunt unic"];
const NOT_UNIQUE: &[&str] =
    &[" nu este unic", " nu e unic", " nu sunt unic", " obligatoriu unic", " neaparat unic"];
const ALLOWED: &[&str] =
    &[" poate fi afisat", " acceptat", " se accepta ", " considerat", " este corect"];
const TIE_BREAKS: &[&str] = &[
    " cea mai ",
    " cel mai ",
    " lexicografic",
    " alfabetic",
    " prima ",
    " primul ",
    " ultim",
    " cea cu ",
    " cel cu ",
    " cea care ",
    " cel care ",
    " cea pentru ",
    " cel pentru ",
    " aceea ",
    " acela ",
    " cea in ",
    " cel in ",
    " toate ",
];
const JUST_ONE: &[&str] = &[
    " una dintre ",
    " unul dintre ",
    " una din ",
    " unul din ",
    " una singura ",
    " unul singur ",
    " doar una ",
    " doar unul ",
    " numai una ",
    " numai unul ",
    " o singura solutie ",
    " o solutie ",
];
const ANY_ONE: &[&str] =
    &[" oricare ", " orice ", " oarecare ", " la alegere ", " indiferent care "];
const ANY_ORDER: &[&str] = &[
    " orice ordine ",
    " oricare ordine ",
    " ordine oarecare ",
    " ordine arbitrara ",
    " ordine aleato",
];
const NO_MATTER: &[&str] = &[
    " nu conteaza ",
    " nu va conta ",
    " nu este important",
    " nu e important",
    " nu are important",
    " nu este relevant",
    " nu are relevant",
    " irelevant",
    " indiferent",
];
/// Stems of the words for an answer as such.
const ANSWERS: &[&str] = &["soluti", "raspuns", "variant", "posibilitat", "modalitat"];
/// Things of which a task may ask for one, where there are usually many.
const WITNESSES: &[&str] = &[
    "drum",
    "lant",
    "ciclu",
    "circuit",
    "traseu",
    "subsir",
    "submultime",
    "aranjare",
    "asezare",
    "colorare",
    "configuratie",
    "sortare",
    "ordonare",
    "succesiune",
    "impartire",
    "partitie",
    "mod",
    "cuplaj",
    "arbore",
    "amplasare",
    "repartizare",
    "distribuire",
    "planificare",
];
const FINDING: &[&str] = &["determin", "afis", "gasi", "gaseasc", "constru", "contine"];

/// A sentence as its folded words, with a space before and after each.
struct Sentence(String);

/// The line which shows that more than one answer is right.
pub(super) fn evidence<'a>(
    prose: &'a Prose,
    task: &'a [String],
    examples: &'a [Example],
) -> Option<&'a String> {
    let rules = || prose.output.iter().chain(&prose.restrictions).chain(task);
    let explanations = || examples.iter().flat_map(|example| &example.explanation);
    let said = first(&prose.output, Sentence::frees_order)
        .or_else(|| first(rules().chain(explanations()), Sentence::accepts_any))
        .or_else(|| first(&prose.story, |one| one.has(PRINTING) && one.accepts_any()));
    if said.is_some() || first(rules(), Sentence::picks_one).is_some() {
        return said;
    }
    // Many ways may lead to the one best number, and an explanation likes to show them.
    let prints_a_way = examples.iter().any(|one| {
        let signs = one.answer.chars().filter(char::is_ascii_punctuation);
        one.answer.split_whitespace().nth(2).is_some() || signs.count() > 2
    });
    let shows_another =
        |one: &Sentence| one.offers_another() && (prints_a_way || one.has(ACCEPTING));
    first(explanations().chain(rules()), shows_another).or_else(|| {
        first(task.iter().chain(&prose.output), |one| {
            prints_a_way && (one.asks_for_a_witness() || one.asks_for_a_best_order())
        })
    })
}

fn first<'a>(
    lines: impl IntoIterator<Item = &'a String>,
    holds: impl Fn(&Sentence) -> bool,
) -> Option<&'a String> {
    lines.into_iter().find(|line| {
        let line = folded(line).replace('%', " procente ");
        line.split(". ").any(|text| holds(&Sentence(format!(" {} ", words(text).join(" ")))))
    })
}

fn starts_with_any(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.starts_with(stem))
}

impl Sentence {
    fn has(&self, phrases: &[&str]) -> bool {
        has_any(&self.0, phrases)
    }

    /// Equal things can then come either way round.
    fn asks_for_a_best_order(&self) -> bool {
        self.has(&[" ordinea in care "])
            && self.has(&[" astfel incat "])
            && self.has(&[" minim", " maxim"])
    }

    fn words(&self) -> Vec<&str> {
        self.0.split_whitespace().collect()
    }

    /// What follows the first of `phrases`.
    fn after(&self, phrases: &[&str]) -> Option<Self> {
        let ends =
            phrases.iter().filter_map(|phrase| Some(self.0.find(phrase)? + phrase.len() - 1));
        ends.min().map(|end| Self(self.0[end..].to_owned()))
    }

    fn frees_order(&self) -> bool {
        self.has(ANY_ORDER) || self.has(&[" ordine"]) && self.has(NO_MATTER)
    }

    fn accepts_any(&self) -> bool {
        // A share of the points for any answer leaves one answer that earns them all.
        if self.has(&[" procente din punctaj"]) && !self.has(TIES) {
            return false;
        }
        let is_judged = self.has(PRINTING) || self.has(ACCEPTING);
        let breaks_no_tie = self.after(TIES).is_some_and(|rest| {
            rest.without_quantifiers().has(ANY_ONE)
                || rest.after(JUST_ONE).is_some_and(|choice| !choice.has(TIE_BREAKS))
        });
        let is_left_open = self.after(NOT_UNIQUE).is_some_and(|rest| !rest.breaks_tie());
        let needs_no_best = self.after(&[" nu neaparat "]).is_some_and(|rest| {
            rest.words().iter().take(2).any(|word| starts_with_any(word, &["minim", "optim"]))
        });
        is_left_open
            || needs_no_best
            || self.without_quantifiers().lets_any()
            || is_judged && (breaks_no_tie || self.frees_order())
    }

    /// "Oricare două" and "pentru orice i" speak of the input.
    fn without_quantifiers(&self) -> Self {
        let quantifiers = [" oricare doua ", " oricare doi ", " pentru oricare ", " pentru orice "];
        Self(quantifiers.iter().fold(self.0.clone(), |text, one| text.replace(one, " ")))
    }

    /// "Orice soluție", "se acceptă oricare", "orice drum poate fi afișat".
    fn lets_any(&self) -> bool {
        let is_any = |word: &str| matches!(word, "orice" | "oricare");
        let mut words = self.words();
        words.retain(|word| !matches!(*word, "o" | "l" | "pe"));
        let is_pair = |pair: &[&str]| {
            is_any(pair[0]) && starts_with_any(pair[1], ANSWERS)
                || is_any(pair[1])
                    && starts_with_any(pair[0], &["afis", "accept", "tipar", "puncte"])
        };
        words.windows(2).any(is_pair)
            || words.first().is_some_and(|word| is_any(word)) && self.has(ALLOWED)
    }

    fn breaks_tie(&self) -> bool {
        self.has(TIE_BREAKS) || self.has(&[" minim", " maxim"])
    }

    fn picks_one(&self) -> bool {
        self.after(TIES).is_some_and(|rest| rest.breaks_tie()) && self.has(&[" daca ", " caz"])
            || self.has(&[" lexicografic", " solutia este unica ", " solutie unica "])
    }

    fn offers_another(&self) -> bool {
        let words = self.words();
        let shows_one = self.has(&[" o ", " un "]) && !self.has(&[" puncte ", " punctaj"]);
        let is_one_of_many = |pair: &[&str]| {
            let [first, second] = [pair[0], pair[1]];
            matches!(first, "alt" | "alta" | "alte" | "posibila" | "posibil" | "multe" | "dintre")
                && starts_with_any(second, ANSWERS)
                || matches!(first, "solutie" | "raspuns" | "varianta")
                    && starts_with_any(second, &["posibil", "corect"])
                    && shows_one
        };
        words.windows(2).any(is_one_of_many)
    }

    fn asks_for_a_witness(&self) -> bool {
        let words = self.words();
        let names_one = |at: usize| {
            matches!(words[at - 1], "un" | "o")
                && (WITNESSES.contains(&words[at]) || starts_with_any(words[at], ANSWERS))
                && words[at.saturating_sub(4)..at].iter().any(|word| starts_with_any(word, FINDING))
                && !words[at.saturating_sub(3)..at]
                    .iter()
                    .any(|word| ["daca", "cate"].contains(word))
                && words[at] != "raspuns"
        };
        (1..words.len()).any(names_one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_several(task: &str, output: &str, answer: &str, explanation: &str) -> bool {
        let prose = Prose { output: vec![output.into()], ..Prose::default() };
        let explanation = vec![explanation.into()];
        let example = Example { input: "1".into(), answer: answer.into(), explanation };
        evidence(&prose, &[task.into()], &[example]).is_some()
    }

    #[test]
    fn a_rule_that_picks_one_answer_leaves_one() {
        for (output, expected) in [
            ("Dacă sunt mai multe drumuri, afișați oricare.", true),
            ("Pot fi mai multe drumuri. Afișați-l pe oricare.", true),
            ("Când sunt mai mulți câștigători, se scrie unul dintre ei.", true),
            ("Orice drum de cost minim poate fi afișat.", true),
            ("Descompunerea nu este unică.", true),
            ("Se scriu mutările (nu neapărat numărul minim).", true),
            ("Se scrie suma a două valori, nu neapărat distincte.", false),
            ("Dacă drumul nu este unic, se scrie cel cu mai puține poduri.", false),
            ("Perechile pot veni în orice ordine.", true),
            ("Ordinea cuburilor nu are importanță.", true),
            ("Primește punctele orice variantă validă.", true),
            ("Dacă sunt mai multe drumuri, afișați-l pe cel mai scurt.", false),
            ("Dintre mai multe sume se scrie una singură, cea mai mică.", false),
            ("Între oricare două orașe pot fi mai multe drumuri scrise.", false),
            ("Orice soluție neminimă ia 30% din punctaj.", false),
        ] {
            assert_eq!(is_several("", output, "1", ""), expected, "{output}");
        }
    }

    #[test]
    fn another_way_counts_only_where_the_way_is_printed() {
        let another = "O altă soluție ia cuburile 2, 3 și 5.";
        assert!(is_several("", "", "1 4 5", another));
        assert!(!is_several("", "", "10", another));
        assert!(is_several("", "", "10", "Un alt răspuns corect este 12."));
        assert!(!is_several("", "Se scrie șirul minim lexicografic.", "1 4 5", another));
    }

    #[test]
    fn a_task_may_ask_for_one_of_many() {
        assert!(is_several("Găsiți un traseu de la moară la pod.", "", "1 4 5", ""));
        assert!(!is_several("Aflați dacă există un traseu până la pod.", "", "DA DA NU", ""));
        assert!(is_several("Afișați divizorii, în orice ordine.", "", "1", ""));
        assert!(is_several("Afișați o succesiune de semne potrivită.", "", "-+-+", ""));
        assert!(is_several(
            "Aflați ordinea în care intră, astfel încât așteptarea să fie minimă.",
            "",
            "2 1 3",
            ""
        ));
        assert!(!is_several("Ana culege merele în orice ordine.", "", "1", ""));
    }
}
