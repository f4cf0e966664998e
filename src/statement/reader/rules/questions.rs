//! Phrases by which a statement shows that some inputs lack a property.

use crate::statement::reader::formula::{Relation, Term};
use crate::statement::reader::meaning::Question::{self, *};
use crate::statement::reader::reason::Reason::*;
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

/// Two terms with no relation between them are said to be equal.
fn compared(parts: &Parts) -> Option<Question> {
    Some(Case(parts.get::<Term>()?.is(parts.get().unwrap_or(Relation::Equal), parts.nth(1)?)))
}

fn with_zero(parts: &Parts, relation: Relation) -> Option<Question> {
    Some(Case(parts.get::<Term>()?.is(relation, Term::number(0))))
}

/// What the task checks, or has an answer for.
#[rustfmt::skip]
pub(super) const QUESTIONS: &[Rule<Question>] = &[
    rule("comparison", "@If [ in care ]? [ valoarea|numarul|lui ]* &@Name $sum [ $relation / [ este|e|va|fi ]+ $relation? ] $sum !@Comparison",
        compared, &["dacă k > n", "dacă b este 0", "în «cazul în care k este mai mare decât n»"]),
    rule("is-zero", "@If [ in care ]? $subjects este|e|sunt [ egal* cu ]? nul|nula|nule|zero|0", |it| with_zero(it, Relation::Equal), &["dacă b este nul", "dacă numerele sunt 0"]),
    rule("too-few", "@If [ @Word|@Name ]* mai putin|putine de|decat =@Name &@Plural", |it| Some(TooMany(it.get::<Token>()?.text)), &["«dacă n are mai puțin de k» cifre"]),
    rule("none-at-all", "@If nu exista", |_| Some(Whether(&[TwoThings])), &["dacă nu există"]),
    rule("start-is-blocked", "@If @Place [ de start|plecare|pornire / initiala ] [ este|e blocat*|ocupat* / nu este|e liber* ]", |_| Some(Whether(&[FreeCell])),
        &["dacă poziția de start este blocată"]),
    rule("is-valid", "@If [ data|datele|ora|nota|triunghiul|acesta|aceasta|acestea|@TheNumbers|@Name|,|si|citit*|dat|date ]* nu? [ este|e|sunt|formeaza|reprezinta ]+ [ un|o @Plain ]? valid*|invalid*|corect*|incorect*",
        |_| Some(Whether(&[Triangle, Clock, Usual])), &["dacă data este validă", "dacă nu formează o oră corectă"]),
    rule("is-triangle", "@If [ @Plain|@Name|, ]* nu? [ [ se? pot|poate / formeaza|exista ] [ @Plain ]* triunghi !@Telling|@Restrictive / <&acesta|triunghiul|nu exista [ END / &, ] ]",
        |_| Some(Whether(&[Triangle])), &["dacă nu se poate forma un triunghi", "dacă acesta există"]),
    rule("is-inside", "@If [ in care ]? pozitia|pozitiile|indicele|celula [ @Name|(|)|,|data|citita ]* \
        [ nu exista / nu? [ este|e|sunt|se|afla ]+ [ valid*|invalid* / in afara|interior*|@Matrix|@List ] ]",
        |_| Some(Whether(&[Position, Cell])), &["dacă poziția p nu există", "dacă celula (x, y) se află în afara"]),
    rule("is-possible", "verific*|stabil*|decid* daca [ @Graph|acesta|dat|@Verb|admite|un|o ]+ [ conex|aciclic|circuite / arbore partial / sortare topologica ] \
        / @If [ @Graph dat? ]? [ nu [ @Verb|admite|un|o ]+ [ conex|aciclic / arbore partial / sortare topologica ] / are|contine circuite ]",
        |_| Some(Whether(&[Needed])), &["dacă graful nu este conex", "verificați dacă admite o sortare topologică"]),
    rule("is-simple", "@If [ @Word ]* @Edge multiple", |_| Some(Whether(&[SimpleGraph])), &["dacă are muchii multiple"]),
    rule("has-shape", "@If [ @Word|@Name|# ]* permutare|simetric*|diagonala", |_| Some(Whether(&[Shape])), &["dacă formează o permutare"]),
    rule("to-be-sorted", "sorteze|ordoneze|sortati|ordonati|aranjeze|rearanj* / va|vor|sa [ le|ii|se ]? aseza|aseze|aranja|ordona|sorta \
        / verific*|stabil* daca [ @Word|@Name ]* sortat*|ordonat*|crescato* / afis* [ @Plain|@Name ]* sortat*|ordonat*",
        |_| Some(Whether(&[Rising, Shape])), &["să se «sorteze»", "va așeza", "afișați vectorul ordonat"]),
];

/// What an input is allowed to be like.
#[rustfmt::skip]
pub(super) const PERMISSIONS: &[Rule<Question>] = &[
    rule("may-be", "$subjects pot|poate [ fi|avea|lua|sa|fie|si|chiar|valoarea ]+ [ &mai|egal*|diferit* $relation $sum / &0 $sum END ]", compared, &["a poate fi mai mare decât b", "n poate fi și 0"]),
    rule("may-happen", "[ <!nu este|e posibil / <!nu se poate intampla? ] ca &@Name $sum [ sa fie ]? $relation $sum", compared, &["este posibil ca x > y"]),
    rule("are-swapped", "@If &@Name $sum este? $relation &@Name $sum [ , / @Word ]* interschimb*|invers*", compared, &["dacă a > b, se interschimbă"]),
    rule("need-not-be", "[ nu [ este|e|se ]+ obligatoriu|neaparat|garant* ca &@Name $sum [ sa fie ]? / &@Name $sum nu este|e obligatoriu|neaparat ] $relation $sum",
        |it| Some(Case(it.get::<Term>()?.is(it.get::<Relation>()?.denied(), it.nth(1)?))), &["nu se garantează că a ≤ b", "x nu este neapărat mai mic decât y"]),
    rule("may-be-zero", "$subjects pot|poate fi si|chiar? nul|nula|nule|zero", |it| with_zero(it, Relation::Equal), &["numerele pot fi nule"]),
    rule("may-be-negative", "$subjects pot|poate fi si|chiar? negativ* / verific*|stabil*|decid* daca $subjects este|e|sunt negativ*|pozitiv*",
        |it| with_zero(it, Relation::Less), &["costurile pot fi negative", "verificați dacă n este pozitiv"]),
    rule("may-be-empty", "sirul|vectorul dat|initial? poate fi si|chiar? vid|gol", |_| Some(Empty), &["șirul poate fi vid"]),
    rule("any-order", "nu [ @Link ]* neaparat|obligatoriu [ in? ordine* / ordonat*|sortat* ]", |_| Some(Whether(&[Rising])), &["nu neapărat în ordine"]),
    rule("either-order", "&@Name $atom si &@Name $atom [ ,|( ]? [ nu sunt? neaparat|obligatoriu in aceasta? ordine / in orice ordine ]",
        |it| Some(Case(it.get::<Term>()?.is(Relation::Greater, it.nth(1)?))), &["a și b, nu neapărat în această ordine"]),
    rule("maybe-apart", "nu [ @Link ]* neaparat|obligatoriu conex / poate [ fi neconex / sa nu fie conex ]", |_| Some(Whether(&[Needed, Connected])), &["nu este neapărat conex"]),
    rule("edges-repeat", "@Edge [ se|pot ]+ repeta / <!nu pot|poate exista|contine|avea [ bucle si|sau ]? [ mai [ multe / mult de o|un ] @Edge / @Edge multiple ]",
        |_| Some(Whether(&[SimpleGraph])), &["muchiile se pot repeta", "poate conține muchii multiple"]),
    rule("loops", "[ <!nu pot|poate exista|contine|avea / verific* daca [ @Word ]+ ] [ @Edge multiple si|sau ]? bucle", |_| Some(Whether(&[NoLoop])), &["pot exista bucle"]),
    rule("shared-cells", "<!@Word|, [ intr - o / in|pe aceeasi ] @Place se? pot|poate [ fi|afla|exista ]+ mai mult* @Plain END \
        / <!@Word|, se? pot [ fi|afla|exista ]+ mai mult* @Plain in|pe aceeasi @Place END / pozitiile|celulele|coordonatele [ se pot repeta / nu sunt neaparat distincte ]",
        |_| Some(Whether(&[DistinctCells])), &["într-o celulă pot fi mai multe piese", "pozițiile se pot repeta"]),
    rule("spaces-anywhere", "<!nu poate [ @Word ]* incepe|termina [ @Word ]* spatii|spatiu / <!nu pot [ @Word ]+ mai multe spatii / spatii* inutile|suplimentare|multiple",
        |_| Some(Whether(&[Spacing])), &["poate începe cu spații", "spațiile inutile"]),
];
