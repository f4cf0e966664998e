//! What can be said of a value: "mai mici decât 1000", "distincte", "cel mult 9 cifre".

use crate::statement::reader::formula::Relation::{self, *};
use crate::statement::reader::formula::{LAST, Measure, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Predicate::{self, *};
use crate::statement::reader::meaning::Quality::*;
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;
use std::option::Option::Some;

/// Said of the unit that was matched, if one was.
fn in_unit(parts: &Parts, predicate: Predicate) -> Option<Predicate> {
    Some(parts.get::<Measure>().into_iter().fold(predicate, |inner, unit| Of(unit, inner.into())))
}

pub(super) fn at_least_one(kind: Predicate) -> Predicate {
    Predicate::Some { amount: Compare(AtLeast, Term::number(1)).into(), kind: kind.into() }
}

pub(super) fn so_many(parts: &Parts, kind: Predicate) -> Option<Predicate> {
    let amount = Compare(parts.get()?, parts.get()?);
    // Elsewhere "pozitiv" is as often meant to take in 0.
    let is_positive = kind == Is(Natural) && parts.tokens.last()?.key.starts_with("pozitiv");
    let kind = if is_positive { Compare(Greater, Term::number(0)) } else { kind };
    Some(Predicate::Some { amount: amount.into(), kind: kind.into() })
}

/// `said` of a size, and the limit that may follow it.
fn with_limit(parts: &Parts, said: Predicate) -> Option<Predicate> {
    let Some((relation, to)) = parts.get().zip(parts.get()) else { return Some(said) };
    Some(All(vec![said, Of(parts.get().unwrap_or(Measure::Length), Compare(relation, to).into())]))
}

pub(super) fn no_leading_zero() -> Predicate {
    At("1", Letters("1-9".into()).into())
}

fn closed(parts: &Parts) -> Option<Predicate> {
    in_unit(parts, Between(parts.nth(0)?, AtMost, AtMost, parts.all().pop()?))
}

fn both_limits(parts: &Parts) -> Option<Predicate> {
    let limit = |place| Some((parts.nth::<Relation>(place)?, parts.nth::<Term>(place)?));
    let [(above, low), (below, high)] = match [limit(0)?, limit(1)?] {
        [upper, lower] if upper.0.rises() => [lower, upper],
        limits => limits,
    };
    (below.rises() && above.mirrored().rises()).then(|| Between(low, above.mirrored(), below, high))
}

fn bits(count: usize, is_signed: bool) -> Predicate {
    let end = Term::number(2).with('^', Term::number(count - usize::from(is_signed)));
    if is_signed {
        Between(end.clone().negated(), AtMost, Less, end)
    } else {
        // That a type has no sign does not mean that a test has a 0.
        All(vec![Is(Natural), Compare(Less, end)])
    }
}

fn joined(parts: &Parts, join: fn(Vec<Predicate>) -> Predicate) -> Option<Predicate> {
    let mut all: Vec<Predicate> = parts.all();
    if all.len() == 1 { all.pop() } else { Some(join(all)) }
}

#[rustfmt::skip]
pub(super) const RELATIONS: &[Rule<Relation>] = &[
    rule("symbol", "=@Comparison", |it| {
        let symbol = it.word().map(|symbol| if symbol == "=" { "==" } else { symbol })?;
        Relation::ALL.into_iter().find(|relation| relation.symbol() == symbol)
    }, &["≤"]),
    rule("less", "strict? mai mic* strict? [ decat|ca|de / fata de ]? / mai putin de|decat / strict? sub / strict? inferio*", |_| Some(Less), &["strict mai mici decât"]),
    rule("greater", "strict? mai mar* strict? decat|ca|de? / mai mult de|decat / depas* / <&nu [ trec|trece de / intrec* ] / peste / strict? superio* &lui|#", |_| Some(Greater), &["depășește"]),
    rule("at-most", "mai mic* sau|ori [ cel mult ]? egal* cu|decat|ca? / egal* sau mai mic* decat|ca / marginit* superior de \
        / cel mult egal*? cu? / maxim|maximum|max [ egal* cu ]? / <&valoarea|valoare maxima de? / limitat* la / pana la|in ![ valoarea|numarul? 0|zero ]",
        |_| Some(AtMost), &["mai mici sau egale cu", "cel mult"]),
    rule("at-least", "mai mar* sau|ori egal* cu|decat|ca? / egal* sau mai mar* decat|ca / cel putin egal*? cu? / minim|minimum / macar",
        |_| Some(AtLeast), &["cel puțin egal cu"]),
    rule("equal", "exact / egal* cu", |_| Some(Equal), &["exact"]),
    rule("unequal", "diferit* de", |_| Some(Unequal), &["diferite de"]),
];

#[rustfmt::skip]
pub(super) const UNITS: &[Rule<Measure>] = &[
    rule("decimals", "de? [ zecimale exacte? / cifre dupa virgula ]", |_| Some(Measure::Decimals), &["zecimale"]),
    rule("digits", "de? @Digit [ zecimale / la|in partea intreaga / inainte de virgula ]?", |_| Some(Measure::Digits), &["de cifre"]),
    rule("characters", "de? @Character|paranteze", |_| Some(Measure::Characters), &["de caractere"]),
    rule("words", "de? cuvinte|cuvant", |_| Some(Measure::Words), &["cuvinte"]),
    rule("elements", "de? numere|numar|valori|valoare|@Elements / de intregi", |_| Some(Measure::Elements), &["de numere"]),
    rule("lines", "de? linii|perechi|triplete", |_| Some(Measure::Lines), &["de linii"]),
    rule("columns", "de? coloane", |_| Some(Measure::Columns), &["coloane"]),
];

#[rustfmt::skip]
pub(super) const SETS: &[Rule<Predicate>] = &[
    rule("interval", "='[|( $sum ,|;|... [ ... ,? ]? $sum =']|)", |it| {
        let end = |place| it.nth::<Token>(place).map(|it| if "()".contains(&it.key) { Less } else { AtMost });
        // `(1, 1)` is a cell.
        (it.nth::<Term>(0) != it.nth(1)).then_some(Between(it.nth(0)?, end(0)?, end(1)?, it.nth(1)?))
    }, &["[0; 100)"]),
    rule("bare-interval", "<&interval*|domeniul|∈|: [ $sum ... $sum / de la $amount pana? la $amount ]", closed, &["intervalul «1..100»"]),
    rule("run", "{ $sum [ ,|; $sum ]* ,|;? ... ,|;? $sum }", |it| {
        let number = |place| it.nth::<Term>(place)?.to_string().parse::<i64>().ok().filter(|_| it.all::<Term>().len() > 2);
        match number(0).zip(number(1)).map(|(first, second)| (first, second.saturating_sub(first))) {
            Some((first, step @ 2..)) => (first % step == 0).then(|| Some(All(vec![closed(it)?, MultipleOf(Term::number(step))])))?,
            _ => closed(it),
        }
    }, &["{1, 2, ..., n}", "{2, 4, ..., 100}"]),
    rule("listed", "{ $sum [ ,|; $sum ]* }", |it| Some(Among(it.all())), &["{0, 1}"]),
];

#[rustfmt::skip]
pub(super) const PREDICATES: &[Rule<Predicate>] = &[
    rule("so-many-digits", "[ <&@List de / <&contine ] &[ $relation $amount de? cifre ,? separate|despartite ] $relation $amount de? cifre", |it| Some(Of(Measure::Elements, Compare(it.get()?, it.get()?).into())),
        &["un șir «de cel mult 100 de cifre», separate"]),
    rule("limit", "![ cel putin o litera|cifra ] $relation $amount [ $unit / ![ de? @Character|@Digit / de @Numbers ] ![ <&@NumberWord sunt|este ] ] inclusiv? !litere", |it| in_unit(it, Compare(it.get()?, it.get()?)),
        &["cel mult 9 cifre", "mai mici decât 100"]),
    rule("limit-after", "&# $amount $unit &[ cel mult / maxim* ] $relation END", |it| in_unit(it, Compare(it.get()?, it.get()?)), &["9 cifre cel mult"]),
    rule("limit-in-units", "$relation $amount de? @Unit",
        |it| Some(Compare(it.get()?, it.get()?)), &["cel mult 100 de metri"]),
    rule("limit-of-letters", "![ cel putin o ] $relation $amount de? &[ @Character|majuscule|minuscule ] [ caractere ,|(? ]? $alphabet",
        |it| Some(All(vec![Of(Measure::Characters, Compare(it.get()?, it.get()?).into()), it.get()?])),
        &["cel mult 20 de litere mici"]).costing(1),
    rule("two-limits", "$relation $amount [ $unit? ,|si $relation $amount $unit / $unit si $relation $amount END / [ de? !@Digit @Plain ]? si $relation $amount [ de? @Unit / &[ de? !@Digit|@Character|@WordNoun|@Numbers @Plural ] ] ]",
        |it| in_unit(it, both_limits(it).filter(|_| it.all::<Measure>().array_windows().all(|[one, other]| one == other))?),
        &["cel puțin două și cel mult cinci cifre", "cel puțin o cifră și cel mult 9", "cel puțin un minut și cel mult 90 de minute"]),
    rule("two-sizes", "$relation $amount &[ de? linii ] $unit si $amount $unit", |it| {
        let size = |place| Some(Of(it.nth(place)?, Compare(it.get()?, it.nth(place)?).into()));
        Some(All(vec![size(0)?, size(1)?]))
    }, &["cel mult 50 de linii și 20 de coloane"]),
    rule("two-limits-of-letters", "$relation $amount ,|si $relation $amount de? &liter* $alphabet",
        |it| Some(All(vec![Of(Measure::Characters, both_limits(it)?.into()), it.get()?])),
        &["cel puțin una și cel mult 10 litere mari"]),
    rule("letters-between", "intre $amount si $amount de? &liter* $alphabet", |it| Some(All(vec![Of(Measure::Characters, closed(it)?.into()), it.get()?])),
        &["între 1 și 20 de litere mici"]),
    rule("size", "<&cu|de|din|are|au|avea|avand|contin*|cate &#|@Name|@NumberWord ![ un singur? cuvant ] $amount $unit !mic*|mar*",
        |it| (!matches!(it.get(), Some(Measure::Elements | Measure::Lines | Measure::Columns))).then(|| in_unit(it, Compare(Equal, it.get()?)))?, &["cu «3 cifre»"]).costing(1),
    rule("length", "lungime* [ @Link ]* [ $relation / maxim* [ @Link ]* ] $amount $unit?",
        |it| Some(Of(Measure::Length, Compare(it.get().unwrap_or(AtMost), it.get()?).into())), &["lungimea cel mult 50"]),
    rule("length-between", "lungime*|lungimi &cuprins*|intre $predicate $unit?", |it| Some(Of(Measure::Length, it.get::<Predicate>()?.into())), &["lungimea între 1 și 20"]),
    rule("exact-length", "de lungime $amount", |it| Some(Of(Measure::Length, Compare(Equal, it.get()?).into())), &["de lungime n"]),
    rule("magnitude", "$relation in valoare|modul absoluta? cu|decat? $amount / $relation $amount in valoare|modul absoluta? \
        / [ in valoare|modul absoluta? ,? / valoarea|valorile absolut* / <&au|are|avea|cu modulul ] $relation $amount",
        |it| Some(Of(Measure::Magnitude, Compare(it.get()?, it.get()?).into())), &["mai mici decât 9 în modul"]),
    rule("between", "cuprins*? intre valorile? $amount si $amount [ $unit / de? @Unit ]? / <!numerotat*|indexat*|incepand de? la $amount pana? la $amount",
        closed, &["între 1 și n"]),
    rule("strictly-between", "[ cuprins*? strict / strict cuprins* ] intre $amount si $amount", |it| Some(Between(it.nth(0)?, Less, Less, it.nth(1)?)), &["cuprinse strict între 0 și n"]),
    rule("with-a-sum", "[ <&au|avea suma [ egala cu ]? / insumeaza exact? ] &#|@Name $sum", |it| Some(Of(Measure::Sum, Compare(Equal, it.get()?).into())), &["au «suma 100»"]),
    rule("in-set", "[ apartin* / ∈ / cuprins* in / nu ies|iese din ]? [ interval*|domeniul|multim*|intre inchis|deschis? ]? $set [ ∩ n|z ]?", |it| it.get(), &["aparțin intervalului [1, 9]"]),
    rule("outside-a-set", "∉ $set", |it| Some(Not(it.get::<Predicate>()?.into())), &["∉ {3, 4}"]),
    rule("but-for", "[ fara|exceptand / in afara de / cu exceptia lui? ] valoarea? =# END", |it| Some(Compare(Unequal, Term::number(it.word()?))), &["în afară de 7"]),
    rule("number-set", "∈ =n|z ='*? !^", |it| {
        let sort = Is(if it.word()? == "n" { Natural } else { Integer });
        Some(All([sort].into_iter().chain(it.nth::<Token>(1).map(|_| Is(Nonzero))).collect()))
    }, &["∈ N*"]),
    rule("starred-set", "∈ n ^ '* / ∈ n ^ ( '* )", |_| Some(All(vec![Is(Natural), Is(Nonzero)])), &["∈ N^*"]),
    rule("set-of-signs", "∈ $alphabet", |it| it.get(), &["∈ {'A', 'B'}"]),
    rule("alternatives", "[ egal* cu ]? &#|- $amount [ , valoarea? &#|-|@Name $amount ]* ,? sau|ori|respectiv|si fie|cu? valoarea? &#|- $amount [ de? @Unit / ![ de? @Plural ] ]",
        |it| Some(Among(it.all())), &["1, 2 sau valoarea 3", "5, 10 sau 50 de lei", "0 (stins) sau 1 (aprins)"]),
    rule("one-of", "cifrele|valorile|numerele :? &# $sum [ ,|si|sau &# $sum ]+ !...|,", |it| Some(Among(it.all())), &["cifrele 2, 3, 4"]),
    rule("machine-word", "[ presupune ca se ]? [ reprez*|incadr*|incap*|stoch* ]? [ intr - o variabila memorata? ]? [ pe|in|de ] [ tip*|de|date|intregi ]* =# de? biti ,? [ cu|fara semn ]?",
        |it| Some(bits(it.get::<Token>()?.count().filter(|count| (2..=128).contains(count))?, !it.has(Tag::Not))),
        &["reprezentate pe 32 de biți cu semn"]),
    rule("type", "[ [ reprezent*|incadr*|incap* pe|in / variabile de ]? tip* [ de date ]? / incap*|intra pe|in ] =unsigned? [ int|longint / =long long ] [ ( pe? 32|64 de? biti [ cu semn ]? ) ]?", |it| {
        let has = |key: &str| it.all::<Token>().iter().any(|word| word.key == key);
        Some(bits(if has("long") { 64 } else { 32 }, !has("unsigned")))
    }, &["tip int", "tipul unsigned long long"]),
    rule("multiple", "[ multipl* de|al|ai lui? / divizibil*|divid|divide cu|prin / impart* exact la / ⋮ ] $amount", |it| it.get().map(MultipleOf),
        &["divizibil cu k", "împarte exact la 3"]),
    rule("power-of-two", "putere|puteri a|ale|de lui? 2|doi / forma 2 ^ @Name END", |_| Some(Predicate::power_of_two()), &["putere a lui 2"]),
    rule("divisor", "[ <!de divizor* al|ai lui? / il? divide pe? ] $amount", |it| it.get().map(DivisorOf), &["divizor al lui n"]),
    rule("natural", "natural*|nenegativ*|pozitiv*", |_| Some(Is(Natural)), &["naturale"]),
    rule("positive", "strict pozitiv*", |_| Some(Compare(Greater, Term::number(0))), &["strict pozitive"]),
    rule("signed", "![ <&@List|@Text intreg ] @Integer|real|reale", |_| Some(Is(Integer)), &["întregi"]),
    rule("nonzero", "<!@Digit nenul*", |_| Some(Is(Nonzero)), &["nenule"]),
    rule("zero", "nul|nula|nule", |_| Some(Compare(Equal, Term::number(0))), &["nul"]),
    rule("other-than", "nu [ !ambele|toate @Link ]* =# END", |it| Some(Compare(Unequal, Term::number(it.word()?))), &["nu poate fi 0"]),
    rule("no-final-zero", "nu se termina cu|in cifra? 0|zero", |_| Some(Not(MultipleOf(Term::number(10)).into())), &["nu se termină cu 0"]),
    rule("same-size", "[ aceeasi lungime / lungimi egale / acelasi numar $unit ] [ ,? de? $relation $amount END ]?",
        |it| with_limit(it, Is(Same(it.get().unwrap_or(Measure::Length)))), &["aceeași lungime", "același număr de cifre, cel mult 9"]),
    rule("in-a-base", "scris*|reprezentat*|dat|date in baza =2|3|4|5|6|7|8|9|16 !@Verb / <&numar|@Name in baza =16 !@Verb", |it| {
        let base: u8 = it.word()?.parse().ok()?;
        Some(Letters(if base == 16 { "0-9A-F".into() } else { format!("0-{}", base - 1) }))
    }, &["scris în baza 2"]),
    rule("not-all-equal", "nu [ @Link ]* [ toate egale|identice [ intre ele ]? / constant ] / [ cel putin / minim|minimum ] doua|doi|2 [ @Numbers / dintre @Numbers sunt ] distincte|diferite|distincti|diferiti", |_| Some(Is(Varied)), &["nu sunt toate egale"]),
    rule("three-differ", "[ cel putin / minim|minimum ] trei|3 @Numbers distincte|diferite", |_| Some(Is(ThreeValues)), &["cel puțin trei valori distincte"]),
    rule("no-zero-digit", "nu [ @Link ]* [ cifra|cifre de? 0|zero / cifre nule / zerouri END ] / <&@Digit ,? toate? [ nenule / diferite de 0|zero ]",
        |_| Some(Letters("1-9".into())), &["nu conțin cifra 0", "4 cifre«, toate nenule»"]),
    rule("written-plainly", "nu [ @Link ]* diacritice|spatii END \
        / nu incep|incepe [ si|sau nu|nici? nu? se termina|incheie ]? cu un? spatiu|spatii / nu se termina cu spatiu|spatii", |_| Some(All(vec![])), &["nu conține diacritice"]),
    rule("no-leading-zero", "nu incep|incepe cu cifra? 0|zero / nu [ @Link ]+ zerouri nesemnificative / incep|incepe intotdeauna|mereu? cu o cifra [ nenula / diferita de 0|zero ]", |_| Some(no_leading_zero()), &["nu încep cu 0"]),
    rule("half-even", "jumatate pare|impare ,|si jumatate impare|pare", |_| Some(Is(HalfEven)), &["jumătate pare și jumătate impare"]),
    rule("upright", "orizontal* sau|ori vertical* / vertical* sau|ori orizontal*", |_| Some(Is(Upright)), &["orizontal sau vertical"]),
    rule("first-letter", "incepe intotdeauna|mereu? cu o &@Character $alphabet", |it| Some(At("1", it.get::<Predicate>()?.into())), &["începe cu o literă"]),
    rule("final-stop", "termina|incheie intotdeauna|mereu? cu un? caracterul? punct &[ END / si|, ]", |_| Some(At(LAST, Letters(".".into()).into())), &["se «termină cu punct»"]),
    rule("not-empty", "nevid* / nu [ @Link ]* vid|vida END", |_| Some(Of(Measure::Length, Compare(AtLeast, Term::number(1)).into())), &["nu este vid"]),
    rule("not-all-zero", "nu [ @Link ]* [ <&ambele|toate / simultan / amandoua ] [ nule / [ egale cu ]? 0|zero ]",
        |_| Some(at_least_one(Is(Nonzero))), &["nu pot fi ambele 0"]),
    rule("not-equal", "<&si nu sunt egale END", |_| Some(Is(Distinct)), &["și «nu sunt egale»"]),
    rule("digit", "<&o|sunt|este|fi cifra|cifre zecimala? / <&format* dintr - o singura? cifra", |_| Some(Is(Digit)), &["sunt «cifre»"]),
    rule("nonzero-digit", "<&o|este cifra nenula", |_| Some(Between(Term::number(1), AtMost, AtMost, Term::number(9))), &["o «cifră nenulă»"]),
    rule("digit-of-a-parity", "<&o|este cifra =para|impara", |it| Some(All(vec![Is(Digit), Is(if it.word()? == "para" { Even } else { Odd })])), &["este o «cifră pară»"]),
    rule("proper-fraction", "subunitar*", |_| Some(Is(FirstIsLess)), &["subunitare"]),
    rule("binary", "<!@Tree binar*", |_| Some(Among(vec![Term::number(0), Term::number(1)])), &["binare"]),
    rule("even", "<!@Digit par|para|pare|pari ![ de !centimetri|metri|kg|lei @Word ]", |_| Some(Is(Even)), &["pare"]),
    rule("odd", "<!@Digit impar|impara|impare|impari ![ de !centimetri|metri|kg|lei @Word ]", |_| Some(Is(Odd)), &["impar"]),
    rule("parity-of-size", "[ numar =par|impar $unit / lungime|lungimea =para|impara ] [ ,|( $relation $amount &[ ,|) / END ] ]?",
        |it| with_limit(it, Of(it.get().unwrap_or(Measure::Length), Is(if it.word()?.starts_with('p') { Even } else { Odd }).into())), &["număr par de litere", "lungimea pară"]),
    rule("parity-of-side", "de ordin|dimensiune =par|para|impar|impara",
        |it| Some(Of(Measure::Lines, Is(if it.word()?.starts_with('p') { Even } else { Odd }).into())), &["de ordin impar"]),
    rule("coprime", "prime intre ele / ireductibila", |_| Some(Is(Coprime)), &["prime între ele", "ireductibilă"]),
    rule("triangle", "[ reprez*? lungimile? laturile|laturilor unui / forma|formeaza un ] triunghi END", |_| Some(Is(Triangle)), &["pot fi «laturile unui triunghi»"]),
    rule("not-collinear", "necoliniare / nu [ @Link ]* coliniare", |_| Some(Is(OffLine)), &["nu sunt coliniare"]),
    rule("prime", "prim|prime", |_| Some(Is(Single("prime"))), &["prime"]),
    rule("composite", "<&@Numbers|natural*|sunt|este compus|compuse !din*|doar|numai|exclusiv",
        |_| Some(All(vec![Not(Is(Single("prime")).into()), Compare(Greater, Term::number(1))])), &["numere «compuse»"]),
    rule("not-prime", "neprim|neprime", |_| Some(Not(Is(Single("prime")).into())), &["neprime"]),
    rule("square", "patrat* perfect*", |_| Some(Is(Single("square"))), &["pătrate perfecte"]),
    rule("palindrome", "palindrom*", |_| Some(Is(Single("palindrome"))), &["palindrom"]),
    rule("balanced", "corect parantezat* / parantezare|parantezat* corect* / paranteze rotunde? corect inchise|imbricate / care? se inchid corect", |_| Some(Is(Single("balanced"))), &["corect parantezat"]),
    rule("distinct", "<!@Digit|@Line [ doua cate doua ]? distinct*|diferite [ doua cate doua / intre ele / oricare doua ]* ![ de !la ] / nu se repeta / nu coincid END \
        / nu pot fi egale END / nu [ @Link ]* [ duplicate / doua? @Numbers egale END ] / fara repetitii|duplicate / <&sunt|fi unice \
        / apare|apar [ o singura / cel mult o ] data [ in @Plain ]?",
        |_| Some(Is(Distinct)), &["distincte două câte două"]),
    rule("distinct-digits", "<&@Name cifre distincte", |_| Some(Is(Distinct)), &["k «cifre distincte»"]),
    rule("different-digits", "<&sunt cifre distincte|diferite", |_| Some(All(vec![Is(Digit), Is(Distinct)])), &["sunt «cifre distincte»"]),
    rule("increasing", "[ ordonat*|sortat*|ordine ]? strict crescato*", |_| Some(Is(Listed("increasing"))), &["ordonat strict crescător"]),
    rule("decreasing", "[ ordonat*|sortat*|ordine ]? strict descrescato*", |_| Some(Is(Listed("decreasing"))), &["strict descrescător"]),
    rule("sorted", "ordonat*|sortat*? [ in? ordine* ]? crescato*|nedescrescato* / [ ordonat*|sortat* / in? ordine* ] alfabetic*|lexicografic* crescato*? END \
        / in? ordine* cronologica / de la cea|cel mai mic* la cea|cel mai mare",
        |_| Some(Is(Listed("sorted"))), &["ordine crescătoare", "ordonate alfabetic"]),
    rule("in-some-order", "<&@List ordonat|ordonate|sortat|sortate ![ @Word ] / <&sunt sortati END", |_| Some(Is(Listed("sorted"))), &["două șiruri «ordonate»"]),
    rule("never-rising", "ordonat*|sortat*? [ in? ordine* ]? descrescato*|necrescato*", |_| Some(Is(Neighbours(AtLeast))), &["descrescător"]),
    rule("the-set", "[ <!@Word / <&contine|afla|citeste ] multimea &[ @Name? ,? cu|formata ]", |_| Some(Is(Distinct)), &["se citește «mulțimea» A cu n elemente"]),
    rule("permutation", "[ permutare / <&contine|afla|elementele|citeste permutarea|permutarii / <!@Word permutarea ] [ a [ multimii $set / numerelor naturale? $predicate ] ]?", |_| Some(Is(Listed("permutation"))),
        &["permutare a mulțimii {1, 2, ..., n}"]),
    rule("connected", "<!tare|componenta conex / <&este conexa", |_| Some(Is(Graph("connected"))), &["conex"]),
    rule("acyclic", "aciclic / [ fara / nu are|contine ] circuite|cicluri !de|cu|@Telling|@Restrictive", |_| Some(Is(Graph("acyclic"))), &["fără circuite"]),
    rule("bipartite", "bipartit / [ fara / nu are|contine ] cicluri de lungime impara", |_| Some(Is(Graph("bipartite"))), &["bipartit"]),
    rule("alphabet", "[ nu contine alte caractere [ in afara de / decat ] ]? $alphabet", |it| it.get(), &["litere mici", "nu conține alte caractere decât cifre"]),
    rule("single-spaces", "separat*|despartit* [ doua cate doua / intre ele ]? prin|printr|de -? [ cate|exact? un singur? ]? spatiu",
        |_| Some(Is(Single("spaced"))), &["separate prin câte un spațiu"]),
    rule("loose-spaces", "separat*|despartit* prin|printr|de -? [ [ unul sau mai multe ]? spatii / cel putin un spatiu ]",
        |_| Some(Is(LooselySpaced)), &["separate prin unul sau mai multe spații"]),
    rule("words-and-each", "$relation $amount de? cuvinte ,|si? fiecare cuvant? [ @Link ]* $predicates",
        |it| Some(All(vec![Of(Measure::Words, Compare(it.get()?, it.get()?).into()), EachWord(it.get::<Predicate>()?.into())])),
        &["cel mult 20 de cuvinte, fiecare cu cel mult 9 litere"]),
    rule("longer", "mai =lung*|scurt* de|decat $amount $unit?", |it| {
        let relation = if it.word()?.starts_with("lung") { Greater } else { Less };
        Some(Of(Measure::Length, Compare(relation, it.get()?).into()))
    }, &["mai lung de 200 de caractere"]),
    rule("also-negative", "<&fi|sunt si negativ* / <&fi|sunt pozitiv* sau|si negativ*", |_| Some(Is(Integer)), &["pot fi «și negative»"]),
    rule("of-words", "![ <&doua cuvinte @Verb ] cuvinte|cuvintele [ @Link ]* $choice [ [ ![ si|, nu? are|este|e|contine|va|incepe ] $joint ]* $choice ]* )?",
        |it| Some(EachWord(joined(it, All)?.into())),
        &["cuvinte formate din litere mici"]).costing(1),
    rule("some", "$relation [ $amount !@Digit @Numbers|@Elements / <&putin|exact &unul $amount / &un $amount &patrat|palindrom|multiplu / $amount &sunt ] [ !si|, @Link ]* !@Integer|natural*|nenegativ*|distinct*|diferite|separat*|despartit* $choice", |it| {
        let is_few = matches!(it.get()?, Term::Number(digits) if digits.len() == 1);
        (is_few || it.get::<Term>()?.as_name().is_some() && it.get() == Some(AtLeast)).then(|| so_many(it, it.get()?))?
    }, &["cel puțin un număr prim"]),
    rule("some-of-a-value", "&[ cel putin / exact ] $relation [ &un|o $amount [ valoare|element|numar de? ]? / $amount valori|elemente de? ] =# ![ de? @Plural ]",
        |it| so_many(it, Compare(Equal, Term::number(it.word()?))), &["cel puțin o valoare 0", "exact k valori de 1"]),
    rule("some-digits", "$relation $amount cifra|cifre =par*|impar*|nenul*", |it| {
        so_many(it, Letters(match &it.word()?[..2] { "pa" => "02468", "im" => "13579", _ => "123456789" }.into()))
    }, &["cel puțin o cifră impară"]),
    rule("some-letters", "$relation [ un|o / una este|e ] &litera|cifra|vocala|consoana|majuscula|spatiu [ =litera|cifra|vocala|consoana|majuscula|spatiu =mica|mare? ] !mica|mare|nenul*|par*|impar*", |it| {
        let letters = match it.all::<Token>().pop()?.key.as_str() {
            "litera" => "a-zA-Z",
            "mica" => "a-z",
            "mare" | "majuscula" => "A-Z",
            "cifra" => "0-9",
            "vocala" => "aeiou",
            "consoana" => "b-df-hj-np-tv-z",
            _ => " ",
        };
        (it.get() == Some(AtLeast)).then(|| at_least_one(Letters(letters.into())))
    }, &["cel puțin o literă mică", "cel puțin o vocală"]),
    rule("symmetric", "simetric|simetrica [ fata de diagonala principala ]?", |_| Some(Is(Symmetric)), &["simetrică"]),
    rule("not-promised", "[ nu [ @Link ]* neaparat|obligatoriu / <&poate|pot sa nu ] [ @Link ]* [ $predicate / ordonat*|sortat* ]", |_| Some(All(vec![])), &["nu sunt neapărat distincte"]),
    rule("so-many-to-a-line", "cate $relation # de? @Numbers? pe o|un|fiecare? @Line", |_| Some(All(vec![])), &["câte cel mult 10 pe o linie"]),
    rule("no-limit", "in total &$relation / <&un cuvant &format*|alcatuit* / <&un an &cuprins*|intre / <&sunt siruri [ de caractere ]? &[ de|cu|formate din? $relation ] / codificat*|reprezentat*|identificat* prin|cu &@Numbers / in @Unit|centimetri|kilograme / in baza 10 / <&numar|numere|natural* foarte? mare|mari !de|decat|ca|si|sau", |_| Some(All(vec![])), &["în metri", "număr «foarte mare»"]),
    rule("numbered", "indexat*|numerotat* [ cu numere* natural*? distinct*? ]? incepand? [ de? la|cu $sum [ pana? la $sum ]? ]?", |_| Some(All(vec![])), &["indexate de la 1"]),
    rule("negative", "negativ*", |_| Some(Compare(Less, Term::number(0))), &["negative"]),
    rule("neither", "nici [ @Link ]* $predicate", |it| Some(Not(it.get::<Predicate>()?.into())), &["nici mai mari ca 9"]),
    rule("beyond-neither", "nu [ @Link ]* $relation nici $amount ,|si? nici $amount",
        |it| Some(All(it.all().into_iter().map(|end| Some(Not(Compare(it.get()?, end).into()))).collect::<Option<_>>()?)), &["nu depășește nici n, nici m"]),
    rule("denied", "nu [ !ambele|toate @Link ]* $predicate [ sau $predicate ]* ![ ,? sau ]", |it| {
        let mut denials: Vec<_> = it.all::<Predicate>().into_iter().map(|one| Not(one.into())).collect();
        if denials.len() == 1 { denials.pop() } else { Some(All(denials)) }
    }, &["nu va depăși 100", "nu este sub 10 sau peste 90"]),
];

#[rustfmt::skip]
pub(super) const CHOICES: &[Rule<Predicate>] = &[
    rule("lines-and-columns", "$predicate <&linii ,? respectiv|si de? coloane", |it| {
        let Of(_, limit) = it.get()? else { return None };
        Some(All([Measure::Lines, Measure::Columns].map(|side| Of(side, limit.clone())).into()))
    }, &["cel mult 20 de linii, respectiv coloane"]),
    rule("either", "$predicate [ ,? sau [ @Link ]* $predicate ]*", |it| joined(it, Any), &["prime sau impare"]),
];

/// After "iar", a word for the values starts a claim of its own.
#[rustfmt::skip]
pub(super) const JOINTS: &[Rule<()>] = &[
    rule("link", "![ respectiv [ $set / in|din interval* ] ] ![ <&iar|si|, toate? [ valorile / fiecare dintre? @Numbers / @Numbers @Verb ] ] @Link", |_| Some(()), &["n este par «și» mic"]),
];

#[rustfmt::skip]
pub(super) const PREDICATE_LISTS: &[Rule<Predicate>] = &[
    rule("all-of", "$choice [ [ ![ si un|o @Numbers ] $joint ]* $choice ]* )?", |it| joined(it, All), &["naturale, nenule și mai mici decât 100"]),
];
