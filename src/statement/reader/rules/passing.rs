//! What a task says of a thing in passing, as it asks for something else.

use crate::statement::reader::meaning::{Cue, Predicate, Quality};
use crate::statement::reader::rule::{Parts, Rule, rule};

fn described_as(parts: &Parts, said: Predicate) -> Option<Cue> {
    Some(Cue::Described { word: parts.get()?, count: parts.tokens[0].count().unwrap_or(1), said })
}

fn described(parts: &Parts) -> Option<Cue> {
    described_as(parts, parts.get()?)
}

#[rustfmt::skip]
pub(super) const DESCRIPTIONS: &[Rule<Cue>] = &[
    rule("one-called-so", "[ <&- un|o / unui|unei / un|o &[ [ @Word ]+ @Name|dat|data ] ] =sir|vector|matrice|matrici|graf|text|cuvant \
        [ @Harmless|@Directed ]* [ cu elemente|valori|numere / de paranteze ]? &@Restrictive|strict|corect $predicate", described,
        &["dintr-«un șir binar»", "unui graf neorientat conex"]),
    rule("text-of-a-length", "un =text are|cu|de|avand &[ cel mult / maxim* ] $predicate", described, &["un text cu cel mult 100 de caractere"]),
    rule("number-called-so", "unui =numar [ @Harmless ]* de|cu &[ @NumberWord|# cifre ] $predicate \
        / un|unui =numar [ @Harmless ]* &@Restrictive|patrat $predicate dat|citit", described,
        &["unui număr de trei cifre", "un număr prim dat"]),
    rule("each-has", "[ cate / reprezentat* de|printr -? / fiecare [ fiind|este|e|scris|inscris|afla|se|are|avand|cate ]+ ] un numar [ @Link ]* $predicates \
        / <&, fiecare de|cu|avand @Size|@Weight &[ cel mult / maxim* / intre ] $predicate", |it| it.get().map(Cue::EachHas),
        &["câte un număr natural nenul", "scânduri, «fiecare de lungime cel mult m»"]),
    rule("two-called-so", "doua|doi =siruri|vectori|cuvinte [ de &aceeasi|lungimi / [ cu elemente ]? &@Restrictive|strict ] $predicate", described,
        &["două șiruri ordonate crescător", "două cuvinte de lungimi egale"]),
    rule("called-by-kind", "unei =permutari|multimi / =permutarii|multimii &date / doua =multimi", |it| {
        let quality = if it.word()?.starts_with("multim") { Quality::Distinct } else { Quality::Listed("permutation") };
        described_as(it, Predicate::Is(quality))
    }, &["unei permutări", "două mulțimi"]),
    rule("name-called-so", "numarul|numarului|ordin|ordinul|latura|lungime [ @Harmless ]* &@Restrictive $predicate =@Name \
        / [ <&, unde / <&(|, ] =@Name [ este|e|fiind|un|numar|natural ]* &@Restrictive $predicate &[ ,|) / END ]", described,
        &["numărul prim p", "linii, «unde n este impar»"]),
];
