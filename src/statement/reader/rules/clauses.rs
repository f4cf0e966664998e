//! Whole claims. A sentence is understood only if these rules take every word of it.

use super::predicates::{at_least_one, no_leading_zero, so_many};
use crate::statement::reader::formula::{Formula, Measure, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying, Scope};
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

pub(super) fn claim(says: Saying) -> Option<Vec<Claim>> {
    Some(vec![Claim { says, scope: None }])
}

pub(super) fn said(parts: &Parts, predicate: Predicate) -> Option<Vec<Claim>> {
    claim(Saying::Of(parts.get(), predicate))
}

/// `x[i]` and `y[j]` make every pair of two lists, and those are too many to check.
pub(super) fn are_all_pairs(one: &Term, other: &Term) -> bool {
    let has = |term: &Term, index| matches!(term, Term::Name { subscripts, .. } if *subscripts == [index]);
    has(one, "i") && has(other, "j")
}

fn of_graph(quality: Quality) -> Option<Vec<Claim>> {
    claim(Saying::Of(None, Predicate::Is(quality)))
}

/// Each formula in its own case.
fn in_cases(parts: &Parts, scopes: Vec<Scope>) -> Option<Vec<Claim>> {
    let cases = parts.all::<Vec<Claim>>().into_iter().zip(scopes);
    let scoped = |(claims, scope): (Vec<Claim>, Scope)| {
        claims.into_iter().map(move |claim| Claim { scope: Some(scope.clone()), ..claim })
    };
    Some(cases.flat_map(scoped).collect())
}

/// A map has each of the kept signs exactly once.
fn once_each(parts: &Parts) -> Option<Vec<Claim>> {
    let once = |sign: Token| {
        let amount = Predicate::Compare(Relation::Equal, Term::number(1)).into();
        let kind = match sign.is_number() {
            true => Predicate::Compare(Relation::Equal, Term::number(&sign.text)),
            false => Predicate::Letters(sign.text.clone()),
        };
        (sign.text.len() == 1).then(|| Predicate::Some { amount, kind: kind.into() })
    };
    claim(Saying::Of(
        None,
        Predicate::All(parts.all().into_iter().map(once).collect::<Option<_>>()?),
    ))
}

fn some_are(parts: &Parts) -> Option<Vec<Claim>> {
    said(parts, Predicate::All(parts.all().into_iter().map(at_least_one).collect()))
}

/// Said of the kept word, a trait of the things in the phrase: "lățimea", of "parcelele".
fn said_of_trait(parts: &Parts, predicate: Predicate) -> Option<Vec<Claim>> {
    let Term::Phrase { words, .. } = parts.get()? else { return None };
    let words = parts.get::<Token>().into_iter().chain(words.iter().cloned()).collect();
    claim(Saying::Of(Some(Term::Phrase { words, measure: None }), predicate))
}

/// Said of the things that the kept words name.
fn neighbours_differ(parts: &Parts) -> Option<Vec<Claim>> {
    let things = Term::Phrase { words: parts.all::<Token>().into(), measure: None };
    claim(Saying::Of(Some(things), Predicate::Is(Quality::Neighbours(Relation::Unequal))))
}

/// After "pot fi", only a list or a range of values rules anything out.
fn is_allowed_only(parts: &Parts, predicate: &Predicate) -> bool {
    fn is_limit(predicate: &Predicate) -> bool {
        use Predicate::*;
        match predicate {
            All(all) => all.iter().any(is_limit),
            // "Pot fi negative" rules nothing out.
            Compare(relation, to) => relation.rises() && *to != Term::number(0),
            _ => matches!(
                predicate,
                Between(..) | Among(_) | Of(..) | Not(_) | Letters(_) | Is(Quality::Triangle)
            ),
        }
    }
    parts.has(Tag::May) && !parts.has(Tag::Not) && !is_limit(predicate)
}

#[rustfmt::skip]
pub(super) const CLAUSES: &[Rule<Vec<Claim>>] = &[
    rule("filler", "$filler", |_| Some(vec![]), &["pentru toate testele"]),
    rule("formula", "$chain", |it| it.get(), &["n ≤ 100"]).costing(1),
    rule("either-formula", "$chain sau $chain", |it| {
        let formula = |claim: Claim| if let Saying::Formula(formula) = claim.says { Some(formula) } else { None };
        claim(Saying::Formula(Formula::Any(it.all::<Vec<Claim>>().concat().into_iter().map(formula).collect::<Option<_>>()?)))
    }, &["a = c sau b = d"]).costing(4),
    rule("formula-of-a-kind", "$chain ,|sunt|este? numar|numere $predicates",
        |it| Some([it.get()?, claim(Saying::Of(None, it.get()?))?].concat()), &["1 ≤ a, b ≤ 9, numere naturale"]),
    rule("naming", "=@Name [ este|e|reprezinta|fiind|'=|reprezentand|- ] &@Definite $subject",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["n este lungimea șirului"]),
    rule("naming-any", "[ pentru orice|oricare|fiecare / oricare ar fi ] !@Index =@Name &din|dintre|element|termen $phrase / =@Name [ este|e|fiind ] &orice|oricare $phrase",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["pentru orice x din șir", "x este orice număr citit"]),
    rule("naming-a-size", "fie =@Name &[ numarul de cifre|caractere / lungimea ] $subject / notand|notam cu =@Name $subject ,? &[ $chain ]",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["fie q numărul de cifre ale lui n"]),
    // In "numerele pare sunt mici", "pare" only picks out some of the numbers.
    rule("statement", "![ <&, @Name @Comparison / <&# ~ @Name , / numarul de @Plural distinct*|diferit* ] $subjects !si [ [ @Link / <&@Name - !# ]+ / <&@Name|) / ![ $choice @Verb ] ] $predicates", |it| {
        let predicate = it.get()?;
        if matches!(&predicate, Predicate::Compare(_, to) if are_all_pairs(&it.get()?, to)) {
            return None;
        }
        if is_allowed_only(it, &predicate) { Some(vec![]) } else { said(it, predicate) }
    }, &["elementele șirului vor fi numere pare", "n par"]).costing(2),
    rule("in-a-run", "$subjects : &[ # ... ] $set", |it| said(it, it.get()?), &["n: 1..100"]),
    rule("extreme-element", "cel|cea mai =mare|mic|mica &@Elements|@Numbers $phrase [ @Link ]* $relation $amount / =max|min ( &@Name $atom ) $relation $amount", |it| {
        let (relation, is_greatest) = (it.get::<Relation>()?, it.word()?.starts_with("ma"));
        let is_of_all = if is_greatest { relation.rises() } else { relation.mirrored().rises() };
        is_of_all.then(|| said(it, Predicate::Compare(relation, it.nth(1)?)))?
    }, &["cel mai mare element este cel mult 500", "min(a[i]) ≥ 2"]),
    rule("greatest-value", "$subject este|e|va fi? de? $amount $unit?", |it| {
        let has = |stem| it.tokens.iter().any(|word| word.key.starts_with(stem));
        let relation = if has("maxim") { Relation::AtMost } else if has("minim") { Relation::AtLeast } else { Relation::Equal };
        said(it, Predicate::Compare(relation, it.nth::<Term>(1).filter(Term::is_constant)?))
    }, &["lungimea maximă a textului este 255"]).costing(2),
    rule("continued", "[ <&,|si|(|iar|-|: / <&# &numar|numere ] [ $joint ]* $predicates", |it| claim(Saying::Of(None, it.get()?)), &["n ≤ 9, «număr par»"]).costing(5),
    rule("there-are", "[ in|printre|pe $phrase ,? ]? [ va|vor|se ]* exista|afla|gasesc|gaseste|sunt|fi|citi|citesc [ intotdeauna|mereu ]? &[ $relation / nu ] \
        $predicates ![ @Telling distinct*|diferit* ] [ in|printre|intre $phrase ]?", |it| said(it, it.get()?), &["în șir există cel puțin un număr prim", "se vor citi până la 100 de perechi"]).costing(2),
    rule("only-these-signs", "in $phrase ,? [ va|vor|se|pot ]* apar|aparea|afla|gasesc|exista|sunt doar|numai &$alphabet $predicates", |it| said(it, it.get()?),
        &["în text apar doar litere și spații"]),
    rule("some-differ", "[ [ in|printre $phrase ,? ]? va|vor? exista ]? &[ [ cel putin / minim|minimum ] doua|doi|2|trei|3 [ @Numbers / dintre @Numbers sunt ] distinct*|diferit* ] $predicate",
        |it| said(it, it.get()?), &["în șir există cel puțin două valori distincte"]),
    rule("first-digit", "prima cifra [ a lui? $subject ]? [ este|e nenula / este|e diferita de 0|zero / nu este|e 0|zero ]", |it| said(it, no_leading_zero()), &["prima cifră a lui n este nenulă"]),
    rule("all-digits", "toate cifrele lui &@Name $atom sunt [ nenule / diferite de 0|zero ]", |it| said(it, Predicate::Letters("1-9".into())), &["toate cifrele lui n sunt nenule"]),
    rule("one-extreme", "[ valoarea|elementul|numarul? =maxim*|minim* si? ]+ [ din @List ]? apare|apar [ o singura / exact o ] data [ in @List ]? END", |it| {
        let once = |end: Token| Predicate::Is(Quality::OneExtreme(if end.key.starts_with("max") { "max" } else { "min" }));
        claim(Saying::Of(None, Predicate::All(it.all().into_iter().map(once).collect())))
    }, &["valoarea maximă apare o singură dată", "minimul și maximul apar o singură dată"]),
    rule("as-many-even-as-odd", "[ in $phrase ,? ]? numarul de? @Elements|@Generic pare|pari|impare [ din @List ]? este|e egal cu [ numarul de? @Elements|@Generic|celor / cel al? celor|@Generic ] impare|impari|pare END",
        |it| said(it, Predicate::Is(Quality::HalfEven)), &["numărul elementelor pare este egal cu numărul elementelor impare"]),
    rule("mutual", "relatia|relatiile [ de @Plain ]? este|e|sunt reciproc*|simetric* END / prietenia|prieteniile este|e|sunt reciproc* END", |_| of_graph(Quality::Symmetric), &["relația de prietenie este reciprocă"]),
    rule("last-digit", "ultima cifra a lui? $subject [ este|e nenula / este|e diferita de 0|zero / nu este|e 0|zero ]",
        |it| said(it, Predicate::Not(Predicate::MultipleOf(Term::number(10)).into())), &["ultima cifră a lui n este nenulă"]),
    rule("there-is-one-that", "va? exista cel putin un|o @Plain care|cu [ @Plain|@Link|- ]* &par|impar|para|impara|prim $choice [ de @Plain ]?",
        some_are, &["există cel puțin o ladă care are masa un număr par"]),
    rule("there-are-also", "[ in|printre $phrase ,? ]? [ se|vor|exista|afla ]+ si @Numbers $choice", some_are, &["în șir se vor afla și valori pare"]),
    rule("there-are-both", "in|printre? $phrase ,? [ se|va|vor|exista|afla|contine|sunt ]+ atat @Numbers $choice ,? cat si @Numbers? $choice", some_are,
        &["șirul conține atât numere pare, cât și impare"]),
    rule("so-many-are", "$relation [ &un|o|unul|una $amount dintre|din? / $amount [ dintre|din / &@Numbers ] ] $phrase [ este|e|sunt|are|au|va|vor|fi|numar|numere|un ]+ $choice",
        |it| claim(Saying::Of(it.nth(1), so_many(it, it.get()?)?)), &["cel puțin unul dintre numere este prim", "exact n dintre numere sunt pare"]),
    rule("one-with-a-value", "va? exista [ intotdeauna|mereu|un|o|si ]* [ cel putin un|o ]? =@Plain cu|de valoarea|valoare =# END", |it| {
        let things = Term::Phrase { words: it.all::<Token>()[..1].into(), measure: None };
        claim(Saying::Of(Some(things), at_least_one(Predicate::Compare(Relation::Equal, Term::number(it.nth::<Token>(1)?.key)))))
    }, &["există o monedă cu valoarea 1"]),
    rule("occurs", "valoarea|numarul? =@Name [ se|va|apare|aparea|gaseste|gasi|afla|exista ]+ [ cel putin o data ]? in|printre $phrase",
        |it| said(it, at_least_one(Predicate::Compare(Relation::Equal, Term::name(&it.get::<Token>()?.text)))), &["k apare în șir"]),
    rule("is-absent", "in $phrase ,? nu [ se|va|apare|gaseste|afla|exista ]+ valoarea|numarul? =#|@Name END \
        / valoarea|numarul? =#|@Name nu [ se|va|apare|gaseste|afla|exista ]+ in|printre $phrase", |it| {
        let value = it.get::<Token>().map(|it| if it.is_number() { Term::number(it.key) } else { Term::name(&it.text) })?;
        said(it, Predicate::Compare(Relation::Unequal, value))
    }, &["k nu apare în șir", "în șir nu apare valoarea 0"]),
    rule("there-are-none", "[ in|printre $phrase ,? ]? nu [ va|vor|se|exista|apar|aparea|afla|gasesc ]+ [ in|printre $phrase ]? &@Plural @Numbers $choice END",
        |it| said(it, Predicate::Not(it.get::<Predicate>()?.into())), &["în șir nu există numere prime"]),
    rule("not-all-are", "nu toate $phrase [ @Link ]+ $choice END", |it| said(it, at_least_one(Predicate::Not(it.get::<Predicate>()?.into()))),
        &["nu toate elementele sunt pare"]),
    rule("none-twice", "niciun|nicio|un|o $phrase nu apare de [ doua / mai multe ] ori", |it| said(it, Predicate::Is(Quality::Distinct)),
        &["niciun număr nu apare de două ori"]),
    rule("each-number-once", "fiecare numar|valoare natural*? [ de la 1 la / intre 1 si ] $atom [ apare|se|afla|gaseste ]+ [ exact o / o singura ] data [ in|printre $phrase ]?", |it| {
        let once = Predicate::All(vec![Predicate::Between(Term::number(1), Relation::AtMost, Relation::AtMost, it.get()?), Predicate::Is(Quality::Listed("permutation"))]);
        claim(Saying::Of(it.nth(1), once))
    }, &["fiecare număr de la 1 la n apare exact o dată în șir"]),
    rule("one-and-another", "[ in|printre $phrase ,? ]? va? exista [ cel putin / macar ] un|o @Numbers $choice si [ cel putin / macar ]? unul|una $choice", some_are,
        &["există cel puțin un număr par și unul impar"]),
    rule("not-all-equal", "nu toate $phrase [ @Link ]+ egale|identice [ intre ele ]?", |it| said(it, Predicate::Is(Quality::Varied)), &["nu toate numerele sunt egale"]),
    rule("neighbours-differ", "oricare|orice doua|doi =@Plain vecin*|consecutiv*|alaturat* [ din|ale =@List ]? [ @Link ]+ diferit*|distinct* \
        / oricare|orice? doua|doi @Plain vecin*|consecutiv*|alaturat* au =@Plain diferit*|distinct* \
        / nu exista doua|doi =@Plain vecin*|consecutiv*|alaturat* egal*|identic*",
        neighbours_differ, &["oricare două elemente vecine sunt diferite", "două case vecine au culori diferite"]),
    rule("row-neighbours-differ", "[ in $phrase ,? ]? oricare|orice doua =@Numbers vecin*|consecutiv*|alaturat* de? pe aceeasi|o|fiecare =@Line [ @Link ]+ diferit*|distinct*",
        neighbours_differ, &["în matrice oricare două valori vecine de pe aceeași linie sunt diferite"]),
    rule("element-is", "pe|in? &pozit*|celul*|diagonala|elementul|elementele|valorile|toate|primul|ultimul $subject [ @Link ]+ =#|zerouri !sau|si|,|@Plural", |it| {
        let is_element = it.get::<Term>()?.members().iter().all(|term| matches!(term, Term::Element(_)));
        is_element.then(|| said(it, Predicate::Compare(Relation::Equal, Term::number(it.word()?.replace("zerouri", "0")))))?
    }, &["pe poziția (1, 1) se află valoarea 0"]),
    rule("between-words", "intre oricare|orice? doua cuvinte [ consecutive|alaturate|vecine|se|va|vor|exista|afla|este|gaseste ]+ [ =exact? un =singur? spatiu / cel putin un spatiu / unul sau mai multe spatii ]", |it| {
        claim(Saying::Of(None, Predicate::Is(if it.word().is_some() { Quality::Single("spaced") } else { Quality::LooselySpaced })))
    }, &["între două cuvinte există un singur spațiu"]),
    rule("ordered-by", "$phrase [ @Link ]* &[ ordonat*|sortat*|in ] $predicate a|dupa =@Telling lor?",
        |it| said_of_trait(it, it.get().filter(|order| matches!(order, Predicate::Is(Quality::Listed(_) | Quality::Neighbours(_))))?),
        &["lăzile sunt date în ordinea crescătoare a pozițiilor"]),
    rule("ordered-by-name", "$phrase [ @Link ]* [ ordonat*|sortat* dupa / &[ ordonat*|sortat*|in ] $predicate a|dupa ] lui|valoarea|coordonata? =@Name END", |it| {
        let order = it.get().unwrap_or(Predicate::Is(Quality::Listed("sorted")));
        claim(Saying::Of(Some(Term::name(&it.get::<Token>()?.text)), order))
    }, &["punctele sunt sortate după x"]),
    rule("there-are-things", "[ [ in|pe|la / intr - ] $phrase ,? ]? [ va|vor|se|pot ]* exista|afla|gasesc|sunt|fi|participa [ cel putin =#|un|o|una|unul @Plain? si ]? $relation &# $amount de? &@Telling $phrase ![ distinct*|diferit* ]", |it| {
        let [.., most, things] = &it.all::<Term>()[..] else { return None };
        let is_size = it.get::<Relation>()?.rises() && !matches!(most, Term::Number(digits) if digits.len() == 1);
        let Term::Phrase { words, .. } = things else { return None };
        let are_in_all = it.all::<Term>().len() == 2 || it.tokens[1].key == "total";
        let things = Term::Phrase { words: words.clone(), measure: are_in_all.then(|| (Measure::Total, Some(things.clone().into()))) };
        let limit = match it.get::<Token>().and_then(|least| least.count()) {
            Some(least) => Predicate::Between(Term::number(least), Relation::AtMost, it.get()?, most.clone()),
            None => Predicate::Compare(it.get()?, most.clone()),
        };
        is_size.then(|| claim(Saying::Of(Some(things), limit)))?
    }, &["în fiecare coș sunt cel mult 50 de mere"]).costing(4),
    rule("so-many-things", "[ &@Definite @Word [ @Plain ]* va? are|avea|contine / [ va|vor ]? exista|sunt|fi / se vor? @Plain ] \
        [ ,|si? &[ [ intre / $relation / cel putin un|o|una|unul @Plain? si cel mult ] # ] $predicates de? &@Plural =@Word ]+ END", |it| {
        let limit = |(things, said): (Token, Predicate)| {
            let count = Term::Phrase { words: [things].into(), measure: Some((Measure::Count, None)) };
            Claim { says: Saying::Of(Some(count), said), scope: None }
        };
        Some(it.all().into_iter().zip(it.all()).map(limit).collect())
    }, &["orașul are cel mult 100 de piețe și cel mult 500 de străzi", "se fac între 2 și 1000 de mutări"]).costing(9),
    rule("size-of-a-graph", "@Graph|@Tree dat|initial? va? are|avea|contine &[ $relation / intre ] $predicate de? =@Node|@Edge", |it| {
        claim(Saying::Of(Some(Term::Phrase { words: it.all::<Token>().into(), measure: Some((Measure::Count, None)) }), it.get()?))
    }, &["graful are cel mult 100 de noduri"]),
    rule("each-thing-has", "un|o|fiecare !@Node|@Particle|@Generic @Plain @Word &[ [ cel mult / maxim*|intre / cel putin #|un|o @Plain? si cel mult ] # ] $predicates de? @Telling", |it| {
        claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), it.get()?))
    }, &["un copac rodește cel mult 300 de fructe", "fiecare cutie conține între 1 și 9 bile"]).costing(5),
    rule("number-on-each", "pe|in fiecare|orice =@Plain [ a|al unei|unui @Plain ]? [ este|e|se|va|fi|scris|inscris|afla|gaseste ]+ cate? un =numar $predicates / fiecare =@Plain are asociat|scris|atasat un =numar $predicates", |it| {
        claim(Saying::Of(Some(Term::Phrase { words: it.all::<Token>().into_iter().rev().collect(), measure: None }), it.get()?))
    }, &["pe fiecare bilet este scris un număr mai mic decât 100"]).costing(4),
    rule("trait-as-a-verb", "un|o|fiecare|orice|niciun|nicio? $phrase nu? =cantareste|cantaresc|costa|dureaza $predicate", |it| {
        let said: Predicate = it.get()?;
        said_of_trait(it, if it.tokens.iter().any(|word| word.key == "nu") { Predicate::Not(said.into()) } else { said })
    }, &["o ladă cântărește cel mult 100 kg", "niciun film nu durează mai mult de 90 de minute"]),
    rule("each-has-a-trait", "[ &fiecare|orice $phrase va? are|avea &@Definite !lungimea / $phrase vor? au|avea|ocupa &@Plural !@Numbers|@Character|@WordNoun ] \
        =@Telling [ @Link ]* $predicates", |it| said_of_trait(it, it.get()?), &["fiecare ladă are masa cel mult 100", "lăzile au mase distincte"]).costing(3),
    rule("length-of-edges", "fiecare|orice? &@Edge $phrase va|vor? are|au|avea =lungimea|lungimi [ @Link ]* $predicates", |it| said_of_trait(it, it.get()?), &["șoselele au lungimi între 1 și 9"]).costing(1),
    rule("none-is", "niciun|nicio|niciunul|niciuna $phrase &nu $predicate", |it| said(it, it.get()?),
        &["niciun element nu este nul", "niciun număr nu conține cifra 0"]),
    rule("none-has", "niciun|nicio $phrase nu are &@Definite =@Telling $predicate", |it| said_of_trait(it, Predicate::Not(it.get::<Predicate>()?.into())),
        &["nicio ladă nu are masa egală cu k"]),
    rule("one-sign", "[ in|pe $phrase ,? ]? [ va|se ]* exista|afla|gaseste [ un|o singur* / exact un|o ] [ @Plain ]* =@Name|@Sign \
        [ si exact? un|o singur*? [ @Plain ]* =@Name|@Sign ]? END", once_each, &["există o singură celulă marcată cu S", "există exact un R și exact un J"]),
    rule("signs-occur-once", "[ @Character|valoarea|valorile / &[ @Name si ] ] =@Name|@Sign|# [ si =@Name|@Sign|# ]? apare|apar cate? [ o singura / exact o ] data [ in @Plain ]? END", once_each,
        &["literele R și J apar o singură dată", "valoarea 2 apare exact o dată în matrice"]),
    rule("there-are-no-more", "in $phrase ,? &nu nu [ va|vor ]? exista|fi|sunt mai mult de $amount $unit",
        |it| said(it, Predicate::Of(it.get()?, Predicate::Compare(Relation::AtMost, it.nth(1)?).into())),
        &["în text nu există mai mult de 25 de cuvinte"]),
    rule("some-are", "unele dintre? $phrase sunt $choice", some_are, &["unele numere sunt impare"]),
    rule("no-twins", "[ in @List|@Matrix|fisier dat|data? ,? ]? nu va|vor? exista [ doua|doi|2 / mai multe|multi ]? !@NumberWord|@Line|@Column $phrase [ identice|egale / cu|de|avand|in|pe|la acee*|acela*|acele* [ numar de ]? =@Plain / care coincid ] \
        / doua|doi $phrase nu pot|vor? avea|au acee*|acela* =@Plain", |it| {
        // A place may take two values. Any other trait in the singular is one.
        let is_one_value = it.get::<Token>().is_some_and(|word| !word.is(Tag::Place))
            && it.tokens.iter().any(|word| ["aceeasi", "acelasi"].contains(&&*word.key));
        said_of_trait(it, Predicate::Is(if is_one_value { Quality::Unique } else { Quality::Distinct }))
    }, &["nu există două puncte identice", "nu există două lăzi cu aceeași masă", "două lăzi nu pot avea același cod"]),
    rule("no-equal-traits", "nu va|vor? exista doua|doi $phrase cu|de|avand &@Plural !@Point|@Place =@Telling egale|identice \
        / oricare doua|doi $phrase au &@Definite !@Point|@Place =@Telling diferit|diferita", |it| said_of_trait(it, Predicate::Is(Quality::Unique)),
        &["nu există două cuburi cu laturi egale", "oricare două lăzi au masa diferită"]),
    rule("one-to-a-cell", "[ intr - o|un / in|pe fiecare|orice ] celula|casuta|pozitie|parcela|patratel [ se|va|poate|afla|gaseste|exista|fi|este ]+ [ cel mult un|o / un|o singur* ] $phrase END",
        |_| claim(Saying::Of(None, Predicate::Is(Quality::Apart))), &["într-o celulă se află cel mult o piesă"]),
    rule("coprime-to", "$atom este|e? coprim*|prim cu $atom",
        |it| claim(Saying::Of(Some(Term::each(it.all())), Predicate::Is(Quality::Coprime))), &["n este prim cu q"]),
    rule("operations-occur", "[ [ in [ @Plain ]+ ]? va|vor? exista ]? cel putin o|un @Operation de [ fiecare tip / tip* $atom ]", |it| {
        claim(Saying::Of(None, at_least_one(Predicate::Among(it.all()))))
    }, &["există cel puțin o operație de tipul 2"]),
    rule("so-many-operations", "numarul de? @Operation de tip* $atom [ @Link ]+ &$relation $predicate \
        / va|vor? exista|sunt|fi &$relation $predicate de? @Operation de tip* $atom", |it| {
        claim(Saying::Of(None, Predicate::Some { amount: it.get::<Predicate>()?.into(), kind: Predicate::Among(it.all()).into() }))
    }, &["numărul operațiilor de tipul 2 este cel mult 50", "vor fi cel mult 50 de operații de tipul 2"]),
    rule("all-reachable", "[ intre|din / de la|pe ] oricare|orice [ @Plain|@Name ]* [ exista|existand [ cel putin ]? un? drum|lant / se? poate|putem ajunge|circula ] \
        [ @Plain|,|sau|direct|prin|alt* ]* \
        / [ din|de la? @Node #|@Name ]? se poate ajunge [ de la / din / in|la ] oricare|orice|toate [ !care|cu|prin|fara @Plain ]+ END \
        / toate @Node sunt accesibile din @Node #|@Name END", |_| of_graph(Quality::Graph("connected")),
        &["între oricare două orașe există un drum", "din nodul 1 se poate ajunge în orice alt nod"]),
    rule("single-edges", "intre oricare|orice? [ @Plain|2 ]+ [ va|poate ]? exista|este|fi [ cel mult / maxim* ] o|un singur*? @Edge [ @Plain ]* \
        / exista [ cel mult / maxim* ] o|un singur*? @Edge @Directed? intre oricare|orice? [ @Plain|2|distincte ]+ \
        / [ @Graph @Harmless? nu are|au|contine|contin / [ [ in / intr - un ] @Graph @Harmless? ,? ]? nu exista ] [ bucle ,|si|sau nici? ]? muchii|arce multiple / nu exista [ doua / mai multe ] @Edge [ cu aceleasi extremitati|capete / intre [ aceeasi pereche de / aceleasi doua? ] @Plain ] \
        / fiecare|orice @Edge [ apare / este dat|data ] o singura data [ in [ @Plain ]+ ]? END", |_| of_graph(Quality::Graph("simple")), &["între două case există cel mult o stradă", "fiecare șosea apare o singură dată în fișier"]),
    rule("edges-of-a-tree", "@Edge date? formeaza|descriu un arbore END", |_| of_graph(Quality::Graph("tree")), &["muchiile formează un arbore"]),
    rule("no-cycles", "nu va|vor? exista [ cicluri|circuite / dependente circulare|ciclice ] END", |_| of_graph(Quality::Graph("acyclic")), &["nu există cicluri"]),
    rule("no-loops", "nu va|vor? exista [ bucle / [ @Plain ]+ el|ea insusi|insasi ] / [ @Plain|niciun|nicio ]+ nu [ @Plain|@Link ]+ el|ea insusi|insasi", |_| of_graph(Quality::NoLoops),
        &["nu există drum de la un oraș la el însuși"]),
];

#[rustfmt::skip]
pub(super) const SENTENCES: &[Rule<Vec<Claim>>] = &[
    rule("claims", "[ $filler ,|:? ]* [ $scope ,|:? atunci? ]? $clause [ [ ,|;|si|iar|dar|unde|adica|cu|(|)|:|-|'( ]* $clause ]* [ )|,|;|( ]* [ ![ <&, $scope ,|:? atunci? $clause ] $scope )? ]?", |it| {
        let scoped = |claim: Claim| Claim { scope: it.get(), ..claim };
        Some(it.all::<Vec<Claim>>().into_iter().flatten().map(scoped).collect())
    }, &["pentru cerința 1, n ≤ 100 și elementele sunt distincte"]),
    rule("formula-and-gloss", "$chain ,|(|- [ deci|asadar / cu alte cuvinte / altfel spus ] [ @Word|@Name|#|,|(|) ]+ END",
        |it| it.get(), &["1 ≤ k < n, deci rămâne cel puțin un element"]),
    rule("one-for-each-case", "$chain ,? $scope [ ,|si|iar|respectiv ]+ $chain ,? $scope", |it| in_cases(it, it.all()),
        &["n ≤ 100 pentru cerința 1 și n ≤ 1000 pentru cerința 2"]),
    rule("otherwise", "$scope ,|:? atunci? $chain [ ,|iar ]* altfel ,? $chain", |it| in_cases(it, vec![it.get()?, it.get::<Scope>()?.other()?]),
        &["dacă c = 1, atunci n ≤ 100, altfel n ≤ 1000"]),
];
