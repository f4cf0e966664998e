//! Whole claims. A sentence is understood only if these rules take every word of it.

use std::collections::HashSet;

use super::predicates::at_least_one;
use crate::statement::reader::formula::{Formula, LAST, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying, Scope};
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

fn claim(says: Saying) -> Option<Vec<Claim>> {
    Some(vec![Claim { says, scope: None }])
}

fn said(parts: &Parts, predicate: Predicate) -> Option<Vec<Claim>> {
    claim(Saying::Of(parts.get(), predicate))
}

fn of_graph(quality: Quality) -> Option<Vec<Claim>> {
    claim(Saying::Of(None, Predicate::Is(quality)))
}

fn numbers(parts: &Parts) -> Term {
    Term::each(parts.all::<Token>().iter().map(|number| Term::number(&number.key)).collect())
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
        (sign.text.len() == 1)
            .then(|| Predicate::Some { amount, kind: Predicate::Letters(sign.text).into() })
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

/// After "pot fi", only a list or a range of values rules anything out.
fn is_allowed_only(parts: &Parts, predicate: &Predicate) -> bool {
    fn is_limit(predicate: &Predicate) -> bool {
        use Predicate::*;
        match predicate {
            All(all) => all.iter().any(is_limit),
            Compare(relation, _) => relation.rises(),
            _ => matches!(predicate, Between(..) | Among(_) | Of(..) | Not(_) | Letters(_)),
        }
    }
    parts.has(Tag::May) && !parts.has(Tag::Not) && !is_limit(predicate)
}

fn chain(parts: &Parts) -> Option<Vec<Claim>> {
    let sides: Vec<Term> = parts.all();
    let relations: Vec<Relation> = parts.all();
    // In `1 ≤ x ≤ n, x ≠ y` and in `a ≤ b, c ≤ d`, the comma ends a chain.
    let has_constant_end = sides[0].is_constant() || sides.last()?.is_constant();
    let is_one_chain = (1..relations.len()).all(|at| {
        let keeps_direction = relations[at].rises() == relations[at - 1].rises();
        sides[at].members().len() == 1 || has_constant_end && keeps_direction
    });
    let links = relations.into_iter().zip(sides[1..].iter().cloned()).collect();
    let is_formula = is_one_chain && !sides.iter().all(Term::is_constant);
    is_formula.then(|| claim(Saying::Formula(Formula::Chain(sides[0].clone(), links))))?
}

/// `1 ≤ a[1] < a[2] < ... < a[n] ≤ 9`, with or without its ends.
fn ordered(parts: &Parts) -> Option<Vec<Claim>> {
    let first: Token = parts.get()?;
    let name = first.text.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let order = match &*parts.nth::<Token>(1)?.key {
        "<" => Quality::Listed("increasing"),
        "<=" => Quality::Listed("sorted"),
        ">" => Quality::Listed("decreasing"),
        _ => Quality::Neighbours(Relation::AtLeast),
    };
    let starts_bare = parts.tokens[0] == first;
    let ends = parts.all::<Relation>().into_iter().zip(parts.all()).enumerate();
    let ends = ends.map(|(at, (relation, end))| {
        Predicate::Compare(
            if at == 0 && !starts_bare { relation.mirrored() } else { relation },
            end,
        )
    });
    let ends = match ends.collect::<Vec<_>>()[..] {
        [Predicate::Compare(above, ref low), Predicate::Compare(below, ref high)]
            if below.rises() =>
        {
            vec![Predicate::Between(low.clone(), above.mirrored(), below, high.clone())]
        }
        ref ends => ends.to_vec(),
    };
    let subject = Term::Name { name: name.to_owned(), subscripts: vec!["i".to_owned()] };
    claim(Saying::Of(Some(subject), Predicate::All([vec![Predicate::Is(order)], ends].concat())))
}

#[rustfmt::skip]
pub(super) const FILLERS: &[Rule<()>] = &[
    rule("guarantee", "se|este|va? garant*|garat*|asigur*|stie [ faptul? ca ]? / puteti presupune ca", |_| Some(()), &["se garantează că"]),
    rule("in-all-tests", "pentru|in|la toate|fiecare|orice? [ test|testele|datele|seturile|cerintele ] \
        [ de date|test|intrare|evaluare / date|utilizate|folosite ]* [ se respecta / vom? avem|avea ]? / intotdeauna|mereu|initial / pentru 100 de? puncte",
        |_| Some(()), &["pentru toate testele de intrare"]),
    rule("for-each-index", "[ pentru? orice|oricare|fiecare|toti|∀ [ ar fi ]? / pentru / unde ] [ valoare a lui / @Telling ]? @Index [ ,|si @Index ]* \
        [ numar natural ]? [ ,? cu proprietatea? / [ '=|∈|din ]? [ $predicate / $sum [ , $sum ]* ,? ...|, ,? $sum ] ]? [ ,|si @Index !@Comparison $predicate ]?",
        |_| Some(()), &["pentru orice i = 1..n", "oricare ar fi i de la 1 la n și j de la 1 la m"]),
    rule("for-a-range", "[ pentru? orice|oricare|fiecare|toate|∀ / pentru ] &[ $sum @Comparison @Name ]", |_| Some(()), &["«pentru» 1 ≤ i ≤ n"]),
    rule("it-holds", "se respecta / [ toate testele [ @Plain ]* ]? vom|vor avea &[ $chain ] / [ $subjects ]? respecta relatia|conditia",
        |_| Some(()), &["se respectă"]),
    rule("index-range", "@Index '= $sum [ , $sum ]* [ ,? ... ,? / , ] $sum", |_| Some(()), &["i = 1, 2, ..., n"]),
    rule("for-each-thing", "pentru orice|oricare|fiecare|toate [ dintre|din? cele|cei @Name de? ]? [ @Telling|@Generic ]+ [ in|din fisier* [ de intrare ]? ]? [ ( @Name [ ,? @Name ]* ) ]? / in functie de [ @Plain ]+ / fiecare|inclusiv",
        |_| Some(()), &["pentru fiecare elev", "pentru fiecare dintre cei n elevi"]).costing(1),
    rule("final-line-end", "@Text|@List @Telling? se termina|incheie cu caracterul? de? sfarsit de linie", |_| Some(()), &["textul se termină cu sfârșit de linie"]),
    rule("divisor-notation", "( @Name , @Name ) '= cmmdc|gcd ( @Name , @Name )", |_| Some(()), &["(a, b) = cmmdc(a, b)"]),
    rule("bars-notation", "abs @Name abs [ este|e|reprezinta|fiind|'= ] lungimea [ @Plain|@Name ]*", |_| Some(()), &["|s| este lungimea șirului"]),
    rule("label", "<!@Word|@Name|#|,|) &@Definite [ @Plain ]+ : &$chain", |_| Some(()), &["«Numărul de elevi:» 1 ≤ n ≤ 9"]),
    rule("first-index", "primul|prima @Elements|caracter|litera|cifra [ @Plain ]* [ are indicele / [ se afla / este ] pe pozitia ] 0|1 END", |_| Some(()), &["primul element are indicele 1"]),
    rule("line-ends", "[ @Plain ]+ [ se termina|incheie cu enter / nu contine linii goale|vide ] END", |_| Some(()), &["fișierul nu conține linii goale"]),
    rule("valid-input", "datele de intrare sunt corecte|valide END", |_| Some(()), &["datele de intrare sunt corecte"]),
    rule("two-way-edges", "toate? @Edge [ sunt|vor|fi|se|considera ]+ bidirectionale|neorientate END", |_| Some(()), &["străzile sunt bidirecționale"]),
    rule("no-outer-space", "primul|ultimul [ si ultimul ]? caracter [ @Plain ]* nu [ @Link ]+ spatiu|spatii END", |_| Some(()), &["ultimul caracter nu este spațiu"]),
    rule("no-spaces", "in [ @Plain ]+ nu exista|sunt|apar spatii END / @Character|@Digit [ @Plain ]* nu sunt separate prin spatii END", |_| Some(()), &["în expresie nu există spații"]),
    rule("no-leading-zero", "prima sa|lui? cifra nu este|e 0|zero", |_| Some(()), &["prima sa cifră nu este 0"]),
    rule("root", "radacina [ @Plain|@Link ]* # / [ nodul|varful ] # [ @Link ]* radacina [ @Plain ]*", |_| Some(()),
        &["rădăcina arborelui este nodul 1"]),
    rule("numbering", "$subjects [ sunt|este|vor|va|fi|se|considera ]+ numerotat*|indexat*|etichetat*|numeroteaza [ @Plain|@Name|#|,|...|+|- ]* \
        / numerotarea [ @Plain|@Name|#|,|si|este|se ]*", |_| Some(()), &["liniile sunt numerotate de la 1 la n"]),
];

#[rustfmt::skip]
pub(super) const SCOPES: &[Rule<Scope>] = &[
    rule("tasks", "doar|numai? [ pentru|la|daca / in cazul ] @Task [ '=|este|e ]? =# [ ,|si|sau|respectiv =# !@Comparison|@Plural ]*",
        |it| Some(Scope::Task(numbers(it))), &["pentru cerința 2", "doar pentru cerințele 2 și 3"]),
    rule("task-as-heading", "@Task =# &: / <&( @Task =# &)", |it| Some(Scope::Task(numbers(it))), &["«cerința 2»: n ≤ 9"]),
    rule("task-in-words", "pentru|la a|cea? [ de - a ]? =prima|doua|treia @Task",
        |it| Some(Scope::Task(Term::number(it.get::<Token>()?.count()?))), &["la a doua cerință"]),
    rule("values", "daca|pentru|cand valoarea? lui? $atom [ '=|este|e|are egal*? cu? valoarea? =# [ ,|si|sau [ @Name '= ]? =# ]+ !@Comparison|@Plural / ∈ { =# [ , =# ]+ } ]", |it| {
        let are_of_one = it.tokens.iter().filter(|token| token.is(Tag::Name)).map(|name| &name.key).collect::<HashSet<_>>().len() == 1;
        Some(Scope::Value(it.get().filter(|_| are_of_one)?, numbers(it)))
    }, &["dacă c = 2 sau c = 3", "pentru c ∈ {1, 2}"]),
    rule("operation", "pentru|la|in o|orice|fiecare|toate? @Operation de? [ tip* =# / al? =primul|doilea|treilea tip ]",
        |it| it.get::<Token>()?.count().map(Term::number).map(Scope::Operation), &["pentru operațiile de tipul 1", "la operațiile de al doilea tip"]),
    rule("value", "[ daca|pentru|cand / in|pentru cazul|testele [ in care ]? avem? ] valoarea? lui? $atom '=|este|e|are egal*? cu? valoarea? =#",
        |it| Some(Scope::Value(it.get::<Term>().filter(|name| name.as_name().is_some())?, Term::number(it.word()?))),
        &["dacă valoarea lui c este 2"]),
];

#[rustfmt::skip]
pub(super) const CHAINS: &[Rule<Vec<Claim>>] = &[
    rule("choices", "$atom '= &# $atom [ ,|sau|,? sau? [ @Name '= ]? &# $atom !@Comparison ]+", |it| {
        let mut terms: Vec<Term> = it.all();
        let are_of_one = it.tokens.iter().filter(|token| token.is(Tag::Name)).all(|name| name.key == it.tokens[0].key);
        are_of_one.then(|| claim(Saying::Of(Some(terms.remove(0)), Predicate::Among(terms))))?
    }, &["c = 1 sau c = 2"]),
    rule("order", "[ $sum &@Comparison $relation ]? =@Name =@Comparison [ @Name @Comparison ]* ... @Comparison @Name [ &@Comparison $relation $sum ]?",
        ordered, &["1 ≤ a[1] < a[2] < ... < a[n] ≤ 100"]),
    rule("pairwise", "=@Name '!= =@Name ,? [ pentru|oricare|orice|daca|ar|fi|∀ ]+ [ [ 1 '<= ]? i '!=|< j [ '<= @Name ]? ] END", |it| {
        let [one, other] = &it.all::<Token>()[..] else { return None };
        let list = Term::Name { name: one.text.clone(), subscripts: one.subscripts.clone() };
        (one.text == other.text && one.subscripts == ["i"] && other.subscripts == ["j"]).then(|| claim(Saying::Of(Some(list), Predicate::Is(Quality::Distinct))))?
    }, &["a[i] ≠ a[j] pentru i ≠ j"]),
    rule("points-differ", "( =@Name , =@Name ) '!= ( @Name , @Name ) ,? [ pentru|oricare|orice|daca|ar|fi|∀ ]+ [ 1 '<= ]? i '!=|< j [ '<= @Name ]? END", |it| {
        let columns = it.all::<Token>().iter().map(|name| Term::name(&name.text)).collect();
        claim(Saying::Of(Some(Term::each(columns)), Predicate::Is(Quality::Distinct)))
    }, &["(x[i], y[i]) ≠ (x[j], y[j]) pentru i ≠ j"]),
    rule("another-point", "(? $atom , $atom ) '!= ( $atom , $atom )", |it| {
        let differ = |axis| Some(it.nth::<Term>(axis)?.is(Relation::Unequal, it.nth(axis + 2)?));
        claim(Saying::Formula(Formula::Any(vec![differ(0)?, differ(1)?])))
    }, &["(x, y) ≠ (0, 0)"]),
    rule("comparisons", "$side [ &@Comparison $relation $side ]+ !@Comparison", chain, &["1 ≤ k < n, m ≤ 100"]),
    rule("coprime-pair", "(? &@Name $atom , &@Name $atom ) &'=|'!= $relation &1 $atom", |it| {
        let divisor = Term::Call("gcd", vec![it.nth(0)?, it.nth(1)?]);
        claim(Saying::Formula(divisor.is(it.get()?, it.nth(2)?)))
    }, &["(a, b) = 1"]),
    rule("membership", "$subjects &∈ $predicate", |it| said(it, it.get()?), &["c ∈ {1, 2}"]),
];

#[rustfmt::skip]
pub(super) const CLAUSES: &[Rule<Vec<Claim>>] = &[
    rule("filler", "$filler", |_| Some(vec![]), &["pentru toate testele"]),
    rule("formula", "$chain", |it| it.get(), &["n ≤ 100"]).costing(1),
    rule("formula-of-a-kind", "$chain ,? numar|numere $predicates",
        |it| Some([it.get()?, claim(Saying::Of(None, it.get()?))?].concat()), &["1 ≤ a, b ≤ 9, numere naturale"]),
    rule("naming", "=@Name [ este|e|reprezinta|fiind|'=|reprezentand|- ] &@Definite $subject",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["n este lungimea șirului"]),
    rule("naming-any", "[ pentru orice|oricare|fiecare / oricare ar fi ] !@Index =@Name &din|element|termen $phrase / =@Name [ este|e|fiind ] &orice|oricare $phrase",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["pentru orice x din șir", "x este orice număr citit"]),
    rule("naming-a-size", "fie =@Name &[ numarul de cifre|caractere / lungimea ] $subject",
        |it| claim(Saying::Means(it.get::<Token>()?.text, it.get()?)), &["fie q numărul de cifre ale lui n"]),
    // In "numerele pare sunt mici", "pare" only picks out some of the numbers.
    rule("statement", "![ <&, @Name @Comparison ] $subjects !si [ [ @Link / <&@Name - !# ]+ / <&@Name|) / ![ $choice @Verb ] ] $predicates", |it| {
        let predicate = it.get()?;
        if is_allowed_only(it, &predicate) { Some(vec![]) } else { said(it, predicate) }
    }, &["elementele șirului vor fi numere pare", "n par"]).costing(2),
    rule("greatest-value", "$subject este|e|va fi? de? $amount $unit?", |it| {
        let has = |stem| it.tokens.iter().any(|word| word.key.starts_with(stem));
        let relation = if has("maxim") { Relation::AtMost } else if has("minim") { Relation::AtLeast } else { Relation::Equal };
        said(it, Predicate::Compare(relation, it.nth::<Term>(1).filter(Term::is_constant)?))
    }, &["lungimea maximă a textului este 255"]).costing(3),
    rule("continued", "[ <&,|si|(|iar|-|: / <&# &numar|numere ] [ @Link ]* $predicates", |it| claim(Saying::Of(None, it.get()?)), &["n ≤ 9, «număr par»"]).costing(5),
    rule("there-are", "[ in|printre|pe $phrase ,? ]? [ va|vor|se ]? exista|afla|gasesc|gaseste|sunt|fi [ intotdeauna|mereu ]? &[ $relation / nu ] \
        $predicates [ in|printre|intre $phrase ]?", |it| said(it, it.get()?), &["în șir există cel puțin un număr prim"]).costing(2),
    rule("two-differ", "[ in|printre $phrase ,? ]? va|vor? exista cel putin doua|2 @Numbers distincte|diferite",
        |it| said(it, Predicate::Is(Quality::Varied)), &["în șir există cel puțin două valori distincte"]),
    rule("there-is-one-that", "va? exista cel putin un|o @Plain care|cu [ @Plain|@Link|- ]* &par|impar|para|impara|prim $choice [ de @Plain ]?",
        some_are, &["există cel puțin o ladă care are masa un număr par"]),
    rule("there-are-also", "[ in|printre $phrase ,? ]? [ se|vor|exista|afla ]+ si @Numbers $choice", some_are, &["în șir se vor afla și valori pare"]),
    rule("there-are-both", "in|printre? $phrase ,? [ se|va|vor|exista|afla|contine|sunt ]+ atat @Numbers $choice ,? cat si @Numbers? $choice", some_are,
        &["șirul conține atât numere pare, cât și impare"]),
    rule("one-of-them-is", "cel putin un|o|unul|una dintre|din? $phrase [ este|e|va|fi|numar|un ]+ $choice", some_are, &["cel puțin unul dintre numere este prim"]),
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
    rule("none-twice", "niciun|nicio $phrase nu apare de [ doua / mai multe ] ori", |it| said(it, Predicate::Is(Quality::Distinct)),
        &["niciun număr nu apare de două ori"]),
    rule("each-number-once", "fiecare numar|valoare natural*? [ de la 1 la / intre 1 si ] $atom [ apare|se|afla|gaseste ]+ [ exact o / o singura ] data [ in|printre $phrase ]?", |it| {
        let once = Predicate::All(vec![Predicate::Between(Term::number(1), Relation::AtMost, Relation::AtMost, it.get()?), Predicate::Is(Quality::Listed("permutation"))]);
        claim(Saying::Of(it.nth(1), once))
    }, &["fiecare număr de la 1 la n apare exact o dată în șir"]),
    rule("one-and-another", "[ in|printre $phrase ,? ]? va? exista cel putin un|o @Numbers $choice si [ cel putin ]? unul|una $choice", some_are,
        &["există cel puțin un număr par și unul impar"]),
    rule("not-all-equal", "nu toate $phrase [ @Link ]+ egale|identice [ intre ele ]?", |it| said(it, Predicate::Is(Quality::Varied)), &["nu toate numerele sunt egale"]),
    rule("neighbours-differ", "oricare|orice doua|doi =@Plain vecin*|consecutiv*|alaturat* [ din|ale =@List ]? [ @Link ]+ diferit*|distinct* \
        / nu exista doua|doi =@Plain vecin*|consecutiv*|alaturat* egal*|identic*",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.all::<Token>().into(), measure: None }), Predicate::Is(Quality::Neighbours(Relation::Unequal)))),
        &["oricare două elemente vecine sunt diferite"]),
    rule("element-is", "pe|in? &pozit*|celul*|diagonala|elementul|elementele|valorile|toate|primul|ultimul $subject [ @Link ]+ =# !sau|si|,|@Plural", |it| {
        let is_element = it.get::<Term>()?.members().iter().all(|term| matches!(term, Term::Element(_)));
        is_element.then(|| said(it, Predicate::Compare(Relation::Equal, Term::number(it.word()?))))?
    }, &["pe poziția (1, 1) se află valoarea 0"]),
    rule("first-letter", "@Text|@List incepe intotdeauna|mereu? cu o $alphabet",
        |it| claim(Saying::Of(Some(Term::Element(vec!["1".into()])), it.get()?)), &["textul începe cu o literă"]),
    rule("final-stop", "@Text|@List se termina|incheie intotdeauna|mereu? cu un? caracterul? punct END",
        |_| claim(Saying::Of(Some(Term::Element(vec![LAST.into()])), Predicate::Letters(".".into()))), &["textul se termină cu punct"]),
    rule("between-words", "intre oricare|orice? doua cuvinte [ consecutive|alaturate|vecine|se|va|vor|exista|afla|este|gaseste ]+ [ =exact? un =singur? spatiu / cel putin un spatiu / unul sau mai multe spatii ]", |it| {
        claim(Saying::Of(None, Predicate::Is(if it.word().is_some() { Quality::Single("spaced") } else { Quality::LooselySpaced })))
    }, &["între două cuvinte există un singur spațiu"]),
    rule("ordered-by", "$phrase [ @Link ]* &[ ordonat*|sortat*|in ] $predicate a|dupa =@Telling lor?",
        |it| said_of_trait(it, it.get().filter(|order| matches!(order, Predicate::Is(Quality::Listed(_) | Quality::Neighbours(_))))?),
        &["lăzile sunt date în ordinea crescătoare a pozițiilor"]),
    rule("there-are-things", "[ [ in|pe / intr - ] $phrase ,? ]? [ va|vor|se|pot ]* exista|afla|gasesc|sunt|fi $relation &# $amount de? &@Telling $phrase", |it| {
        let [.., most, things] = &it.all::<Term>()[..] else { return None };
        let is_size = it.get::<Relation>()?.rises() && !matches!(most, Term::Number(digits) if digits.len() == 1);
        is_size.then(|| claim(Saying::Of(Some(things.clone()), Predicate::Compare(it.get()?, most.clone()))))?
    }, &["în fiecare coș sunt cel mult 50 de mere"]).costing(4),
    rule("each-thing-has", "un|o|fiecare @Telling @Word &[ [ cel mult / maxim*|intre ] # ] $predicate de? @Telling", |it| {
        claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), it.get()?))
    }, &["un copac rodește cel mult 300 de fructe", "fiecare cutie conține între 1 și 9 bile"]).costing(5),
    rule("each-has-a-trait", "[ &fiecare|orice $phrase va? are|avea &@Definite !lungimea / $phrase vor? au|avea &@Plural !@Numbers|@Character|@WordNoun ] \
        =@Telling [ @Link ]* $predicates", |it| said_of_trait(it, it.get()?), &["fiecare ladă are masa cel mult 100", "lăzile au mase distincte"]).costing(3),
    rule("none-is", "niciun|nicio|niciunul|niciuna $phrase nu [ @Link ]* $predicate", |it| said(it, Predicate::Not(it.get::<Predicate>()?.into())),
        &["niciun element nu este nul"]),
    rule("none-has", "niciun|nicio $phrase nu are &@Definite =@Telling $predicate", |it| said_of_trait(it, Predicate::Not(it.get::<Predicate>()?.into())),
        &["nicio ladă nu are masa egală cu k"]),
    rule("one-sign", "[ in|pe $phrase ,? ]? [ va|se ]* exista|afla|gaseste [ un|o singur* / exact un|o ] [ @Plain ]* =@Name|@Sign \
        [ si exact? un|o singur*? [ @Plain ]* =@Name|@Sign ]? END", once_each, &["există o singură celulă marcată cu S", "există exact un R și exact un J"]),
    rule("signs-occur-once", "@Character =@Name|@Sign [ si =@Name|@Sign ]? apare|apar [ o singura / exact o ] data END", once_each, &["literele R și J apar o singură dată"]),
    rule("there-are-no-more", "in $phrase ,? &nu nu [ va|vor ]? exista|fi|sunt mai mult de $amount $unit",
        |it| said(it, Predicate::Of(it.get()?, Predicate::Compare(Relation::AtMost, it.nth(1)?).into())),
        &["în text nu există mai mult de 25 de cuvinte"]),
    rule("some-are", "unele dintre? $phrase sunt $choice", some_are, &["unele numere sunt impare"]),
    rule("no-twins", "nu va|vor? exista [ doua|doi|2 / mai multe ]? $phrase [ identice|egale / cu|de|avand|in|pe|la acee*|acela*|acele* [ numar de ]? =@Plain / care coincid ] \
        / doua|doi $phrase nu pot|vor? avea|au acee*|acela* =@Plain", |it| {
        // A place may take two values. Any other trait in the singular is one.
        let is_one_value = it.get::<Token>().is_some_and(|word| !word.is(Tag::Place))
            && it.tokens.iter().any(|word| ["aceeasi", "acelasi"].contains(&&*word.key));
        said_of_trait(it, Predicate::Is(if is_one_value { Quality::Unique } else { Quality::Distinct }))
    }, &["nu există două puncte identice", "nu există două lăzi cu aceeași masă", "două lăzi nu pot avea același cod"]),
    rule("coprime-to", "$atom este|e? coprim*|prim cu $atom",
        |it| claim(Saying::Of(Some(Term::each(it.all())), Predicate::Is(Quality::Coprime))), &["n este prim cu q"]),
    rule("operations-occur", "[ [ in [ @Plain ]+ ]? va|vor? exista ]? cel putin o|un @Operation de [ fiecare tip / tip* $atom ]", |it| {
        claim(Saying::Of(None, at_least_one(Predicate::Among(it.all()))))
    }, &["există cel puțin o operație de tipul 2"]),
    rule("so-many-operations", "numarul de? @Operation de tip* $atom [ @Link ]+ &$relation $predicate", |it| {
        claim(Saying::Of(None, Predicate::Some { amount: it.get::<Predicate>()?.into(), kind: Predicate::Among(it.all()).into() }))
    }, &["numărul operațiilor de tipul 2 este cel mult 50"]),
    rule("all-reachable", "[ intre|din / de la|pe ] oricare|orice [ @Plain|@Name ]* [ exista|existand [ cel putin ]? un? drum|lant / se? poate|putem ajunge|circula ] \
        [ @Plain|,|sau|direct|prin|alt* ]* \
        / [ din|de la? @Node #|@Name ]? se poate ajunge [ de la / din / in|la ] oricare|orice|toate [ !care|cu|prin|fara @Plain ]+ END \
        / toate @Node sunt accesibile din @Node #|@Name END", |_| of_graph(Quality::Graph("connected")),
        &["între oricare două orașe există un drum", "din nodul 1 se poate ajunge în orice alt nod"]),
    rule("single-edges", "intre oricare|orice? [ @Plain|2 ]+ [ va|poate ]? exista|este|fi [ cel mult / maxim* ] o|un singur*? @Edge [ @Plain ]* \
        / exista [ cel mult / maxim* ] o|un singur*? @Edge @Directed? intre oricare|orice? [ @Plain|2|distincte ]+ \
        / [ graful nu are|contine / nu exista ] [ bucle ,|si|sau nici? ]? muchii|arce multiple / nu exista doua @Edge cu aceleasi extremitati|capete", |_| of_graph(Quality::Graph("simple")), &["între două case există cel mult o stradă"]),
    rule("no-loops", "nu va|vor? exista [ bucle / [ @Plain ]+ el|ea insusi|insasi ]", |_| of_graph(Quality::NoLoops),
        &["nu există drum de la un oraș la el însuși"]),
    rule("edges-repeat", "[ in [ @Plain ]+ ]? @Edge [ se|pot ]+ repeta [ @Plain ]* / [ intre [ @Plain ]+ ]? pot|poate exista [ mai [ multe / mult de o|un ] @Edge / @Edge multiple / bucle ] [ @Plain ]*",
        |_| of_graph(Quality::Multigraph), &["muchiile se pot repeta în fișier"]),
];

#[rustfmt::skip]
pub(super) const SENTENCES: &[Rule<Vec<Claim>>] = &[
    rule("claims", "[ $filler ,|:? ]* [ $scope ,|:? atunci? ]? $clause [ [ ,|;|si|iar|dar|unde|adica|cu|(|)|:|-|'( ]* $clause ]* [ )|,|;|( ]* [ $scope )? ]?", |it| {
        let scoped = |claim: Claim| Claim { scope: it.get(), ..claim };
        Some(it.all::<Vec<Claim>>().into_iter().flatten().map(scoped).collect())
    }, &["pentru cerința 1, n ≤ 100 și elementele sunt distincte"]),
    rule("one-for-each-case", "$chain ,? $scope [ ,|si|iar|respectiv ]+ $chain ,? $scope", |it| in_cases(it, it.all()),
        &["n ≤ 100 pentru cerința 1 și n ≤ 1000 pentru cerința 2"]),
    rule("otherwise", "$scope ,|:? atunci? $chain [ ,|iar ]* altfel ,? $chain", |it| in_cases(it, vec![it.get()?, it.get::<Scope>()?.other()?]),
        &["dacă c = 1, atunci n ≤ 100, altfel n ≤ 1000"]),
];

#[rustfmt::skip]
pub(super) const WAYS: &[Rule<()>] = &[
    rule("way-between", "[ $filler ,? ]* va? exista intotdeauna|mereu? [ cel putin ]? un? drum|lant [ de la / intre ] [ !care @Plain|@Name|#|si ]+ END \
        / [ $filler ,? ]* se poate ajunge intotdeauna|mereu? [ din / de la ] @Node #|@Name in|la @Node #|@Name END",
        |_| Some(()), &["se garantează că există cel puțin un lanț de la p la q"]),
    rule("no-lone-nodes", "[ $filler ,? ]* [ @Graph dat? nu are|contine / [ in @Graph ]? nu exista ] @Node izolate END", |_| Some(()), &["graful nu conține noduri izolate"]),
];

#[rustfmt::skip]
pub(super) const INTRODUCTIONS: &[Rule<Term>] = &[
    rule("a-value", "[ un|o|doua|doi|trei @Numbers|@List|@Matrix|@Text|@WordNoun|@Graph|@Tree / @TheNumbers|sirul|vectorul|matricea / elementele unui|unei @List|@Matrix / $sum @Numbers ] \
        [ @Name|...|,|'=|de|cu|din|format*|patratic*|bidimensional|neorientat|orientat|ponderat|caractere|elemente \
        / <&@Name si @Name &, / $sum , respectiv / $sum de? @Line|@Column|@Numbers|@Node|@Edge [ , respectiv / si ]? ]*",
        |it| Some(Term::Phrase { words: it.tokens.into(), measure: None }), &["o matrice cu n linii și m coloane"]),
];

/// The story's words for a value, and what it says of that value in passing.
#[rustfmt::skip]
pub(super) const GIVEN: &[Rule<Vec<Claim>>] = &[
    rule("in-brackets", "( $sentence", |it| it.get().filter(|_| it.has(Tag::Comparison)), &["(2 ≤ b ≤ 10)"]),
    rule("with-the-property", "[ cu [ proprietatea ca? :? ]? / <&@Name ,|( / <&, ] $chain", |it| it.get(), &["cu proprietatea că k ≤ n", "n «(n ∈ [2, 9]»)"]),
    rule("weights", "=@Weight ,|( numar|numere $predicates",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens[..1].into(), measure: None }), it.get()?)), &["cost, număr natural nenul"]),
    rule("introduced", "$introduction [ @Link ]* !'= $predicates [ [ =@Name !@Comparison|fiind ,|si? [ ... ,? ]? ]+ [ ![ <&si un|o / si un|o ] [ @Link ]* $predicates ]? ]?", |it| {
        let names: Vec<Term> = it.all::<Token>().iter().map(|name| Term::name(&name.text)).collect();
        let subject = if names.is_empty() { it.get()? } else { Term::each(names) };
        let of_set = it.tokens[1].key.starts_with("multim").then_some(Predicate::Is(Quality::Distinct));
        claim(Saying::Of(Some(subject), Predicate::All(it.all().into_iter().chain(of_set).collect())))
    }, &["un șir cu n elemente, numere naturale distincte", "un număr natural par n"]),
    rule("a-digit", "&[ o cifra ] o $predicate =@Name", |it| claim(Saying::Of(Some(Term::name(&it.get::<Token>()?.text)), it.get()?)),
        &["o cifră nenulă k"]),
    rule("a-permutation", "<&da|considera|citeste o &permutare $predicate", |it| claim(Saying::Of(None, it.get()?)), &["se dă «o permutare a numerelor de la 1 la n»"]),
    rule("a-set", "o|unei|doua multime|multimi &[ cu|de|avand|format* [ $atom / @Numbers ] ]",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), Predicate::Is(Quality::Distinct))), &["«o mulțime» cu n elemente"]),
    rule("in-passing", "&@Name $atom fiind [ @Link ]* $predicates", |it| said(it, it.get()?), &["n fiind un număr par"]),
    rule("all-differ", "<!@Word|, $phrase sunt &distinct*|diferite $predicate", |it| said(it, it.get()?), &["înălțimile lor sunt diferite"]),
    rule("counted-things", "$atom @Plural de|cu|avand|in|aflat* @Telling ,? &distinct*|diferit* $predicate",
        |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens.into(), measure: None }), it.get()?)), &["n elevi cu înălțimi distincte"]),
    rule("all-values", "@Numbers $predicates ,? si anume", |it| claim(Saying::Of(Some(Term::Phrase { words: it.tokens[..1].into(), measure: None }), it.get()?)),
        &["numere naturale din intervalul [2, 9], și anume"]),
    rule("numbered", "[ $phrase sunt ]? numerotat*|etichetat*|indexat*|notat*|identificat* [ @Plain|distinct*|nenul*|cuprins* ]* [ <&intre # si @Name ]?", |_| Some(vec![]), &["numerotate cu numere distincte"]),
    rule("connected-somehow", "&[ intre|din / de la|pe ] $clause", |it| it.get::<Vec<Claim>>().filter(|claims| matches!(claims[..], [Claim { says: Saying::Of(None, _), .. }])),
        &["din oricare se poate ajunge în oricare altul"]),
    rule("words-of-text", "cuvintele [ @Link ]* $predicates",
        |it| claim(Saying::Of(None, Predicate::EachWord(it.get::<Predicate>()?.into()))), &["cuvintele sunt formate din litere mari"]),
];
