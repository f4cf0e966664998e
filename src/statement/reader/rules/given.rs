//! How a story introduces its values.

use super::clauses::{claim, said};
use super::predicates::at_least_one;
use crate::statement::reader::formula::{Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying};
use crate::statement::reader::rule::{Rule, rule};
use crate::statement::reader::token::Token;

#[rustfmt::skip]
pub(super) const INTRODUCTIONS: &[Rule<Term>] = &[
    rule("a-value", "[ un|o|doua|doi|trei @Numbers|@List|@Matrix|@Text|@WordNoun|@Graph|@Tree / doua noduri|varfuri &[ distincte @Name ] / @TheNumbers|sirul|vectorul|matricea|cuvantul / elementele unui|unei @List|@Matrix / $sum @Numbers ] \
        [ @Name|...|,|'=|de|cu|din|format*|patratic*|bidimensional|neorientat|orientat|ponderat|caractere|elemente \
        / <&@Name si @Name &, / $sum , respectiv / $sum de? @Line|@Column|@Numbers|@Node|@Edge [ , respectiv / si ]? ]*",
        |it| Some(Term::Phrase { words: it.tokens.into(), measure: None }), &["o matrice cu n linii și m coloane"]),
];

/// What holds of every number in the input, said before they are listed.
#[rustfmt::skip]
pub(super) const HEADINGS: &[Rule<Predicate>] = &[
    rule("all-numbers", "<&contine|tastatura|citesc|citeste|dau|standard numere|valori [ @Link ]* $predicates [ ,? si anume / ,? in aceasta ordine &: / &[ : @Break? pe ] ]", |it| it.get(),
        &["se citesc «numere naturale din intervalul [2, 9], și anume»", "conține «numere pare»: pe prima linie"]),
];

/// The story's words for a value, and what it says of that value in passing.
#[rustfmt::skip]
pub(super) const GIVEN: &[Rule<Vec<Claim>>] = &[
    rule("in-brackets", "( $sentence", |it| it.get().filter(|_| it.has(Tag::Comparison)), &["(2 ≤ b ≤ 10)"]),
    rule("with-the-property", "[ cu [ proprietatea ca? :? ]? / <&@Name ,|( unde? / <&, unde? ] ![ @Name '= # !+|-|'*|^|sau|, ] $chain", |it| it.get(), &["cu proprietatea că k ≤ n", "n «(n ∈ [2, 9]»)"]),
    rule("weights", "=@Weight ,|( numar|numere $predicates",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens[..1].into(), measure: None }), it.get()?)), &["cost, număr natural nenul"]),
    rule("introduced", "$introduction [ @Link ]* !'= $predicates [ [ =@Name !@Comparison|fiind ,|si? [ ... ,? ]? ]+ [ ![ <&si un|o / si un|o ] [ @Link ]* $predicates ]? ]?", |it| {
        let names: Vec<Term> = it.all::<Token>().iter().map(|name| Term::name(&name.text)).collect();
        let is_written_out = it.tokens.iter().any(|it| it.key == "...") && names.iter().any(|it| it.to_string().ends_with('2'));
        let subject = if names.is_empty() || is_written_out { it.get()? } else { Term::each(names) };
        let of_set = it.tokens[1].key.starts_with("multim").then_some(Predicate::Is(Quality::Distinct));
        claim(Saying::Of(Some(subject), Predicate::All(it.all().into_iter().chain(of_set).collect())))
    }, &["un șir cu n elemente, numere naturale distincte", "un număr natural par n"]),
    rule("named-first", "<&:|si|,|dau|da|citeste &@Name $atom [ ,? un / , ] numar $predicates", |it| said(it, it.get()?), &["se dau: «n un număr întreg» și b"]),
    rule("a-digit", "&[ o cifra ] o $predicate =@Name", |it| claim(Saying::Of(Some(Term::name(&it.get::<Token>()?.text)), it.get()?)),
        &["o cifră nenulă k"]),
    rule("a-permutation", "<&da|considera|citeste o &permutare $predicate", |it| claim(Saying::Of(None, it.get()?)), &["se dă «o permutare a numerelor de la 1 la n»"]),
    rule("a-set", "o|unei|doua multime|multimi &[ cu|de|avand|format* [ $atom / @Numbers ] ]",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), Predicate::Is(Quality::Distinct))), &["«o mulțime» cu n elemente"]),
    rule("in-passing", "&@Name $atom fiind [ @Link ]* $predicates", |it| said(it, it.get()?), &["n fiind un număr par"]),
    rule("said-of-a-name", "[ <&, unde|iar / stiind|stie|stim ca ] &[ @Name este|e ] $atom [ @Link ]* $predicates &[ ,|)|si / END ]", |it| said(it, it.get()?),
        &["mere, «unde n este un număr par»", "știind că n este prim"]),
    rule("all-differ", "<!@Word|, $phrase sunt &distinct*|diferite $predicate", |it| said(it, it.get()?), &["înălțimile lor sunt diferite"]),
    rule("all-in-range", "<!@Word|,|@Name|) &@Plural &@Telling $phrase [ @Link ]+ &[ intre|cuprins* ] $predicate [ de? @Plain ]? END", |it| said(it, it.get()?),
        &["temperaturile au fost între -30 și 40 de grade"]),
    rule("one-of-the-list", "un numar|element|@Numbers =@Name ,? aflat? din|in sir|vector", |it| {
        claim(Saying::Of(None, at_least_one(Predicate::Compare(Relation::Equal, Term::name(&it.get::<Token>()?.text)))))
    }, &["un număr x din șir"]),
    rule("counted-things", "$atom [ @Plural de|cu|avand|in|aflat* @Telling / puncte ] ,? &distinct*|diferit* $predicate",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), it.get()?)), &["n elevi cu înălțimi distincte"]),
    rule("all-values", "$heading", |_| Some(vec![]), &["se citesc «numere pare, și anume»"]),
    rule("numbered", "[ $phrase sunt ]? numerotat*|etichetat*|indexat*|notat*|identificat* [ @Plain|distinct*|nenul*|cuprins* ]* [ <&intre # si @Name ]?", |_| Some(vec![]), &["numerotate cu numere distincte"]),
    rule("connected-somehow", "&[ intre|din / de la|pe ] $clause", |it| it.get::<Vec<Claim>>().filter(|claims| matches!(claims[..], [Claim { says: Saying::Of(None, _), .. }])),
        &["din oricare se poate ajunge în oricare altul"]),
    rule("words-of-text", "cuvintele [ @Link ]* $predicates",
        |it| claim(Saying::Of(None, Predicate::EachWord(it.get::<Predicate>()?.into()))), &["cuvintele sunt formate din litere mari"]),
];
