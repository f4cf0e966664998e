//! Arithmetic, and the phrases that stand for values.

use crate::statement::reader::formula::{LAST, Measure, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Meaning;
use crate::statement::reader::numerals::shifted;
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

fn name(token: Token) -> Term {
    Term::Name { name: token.text, subscripts: token.subscripts }
}

/// Terms with the kept operators between them. Where there is none, they are multiplied.
fn folded(parts: &Parts) -> Option<Term> {
    let mut whole: Option<Term> = None;
    let mut operator = '*';
    for meaning in &parts.meanings {
        match meaning {
            Meaning::Token(sign) => {
                operator = match &*sign.key {
                    "x" => '*',
                    "mod" | "modulo" => '%',
                    "div" | ":" => '/',
                    "puterea" => '^',
                    symbol => symbol.chars().next()?,
                }
            }
            Meaning::Term(term) => {
                whole = Some(match (whole, std::mem::replace(&mut operator, '*')) {
                    (None, '-') => Term::Negated(term.clone().into()),
                    (None, _) => term.clone(),
                    (Some(left), operator) => left.with(operator, term.clone()),
                });
            }
            _ => {}
        }
    }
    whole
}

fn phrase(parts: &Parts, measure: Option<Measure>) -> Option<Term> {
    let measure = measure.map(|measure| (measure, parts.get::<Term>().map(Box::new)));
    Some(Term::Phrase { words: parts.tokens.into(), measure })
}

/// In "diferența dintre primul număr și n", what follows "și" is no subject of its own.
fn subjects(parts: &Parts) -> Option<Term> {
    let all: Vec<Term> = parts.all();
    let awaits_second = |subject: &Term| {
        matches!(subject, Term::Phrase { words, .. } if matches!(&words[..], [noun, between, first, ..]
            if between.key == "dintre" && (noun.is(Tag::Relative) || noun.is(Tag::Weight))
                && !first.is(Tag::Plural) && !first.is(Tag::NumberWord) && !first.is(Tag::Particle)))
    };
    (!all.iter().rev().skip(1).any(awaits_second)).then(|| Term::each(all))
}

/// `a[1], a[2], ..., a[n]` as the list that it writes out.
fn written_out(parts: &Parts) -> Option<Term> {
    let first: Token = parts.get()?;
    let bare = first.text.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let name = if first.subscripts.is_empty() { bare } else { &first.text };
    Some(Term::Name { name: name.to_owned(), subscripts: vec!["i".to_owned()] })
}

#[rustfmt::skip]
pub(super) const ATOMS: &[Rule<Term>] = &[
    rule("number", "=#", |it| it.word().map(Term::number), &["1.000.000"]),
    rule("round-number", "=#|@NumberWord [ de? =suta|sute|mie|mii|mil|milio*|mld|miliard* ]+", |it| {
        const ZEROS: [(&str, usize); 5] = [("sut", 2), ("milia", 9), ("mld", 9), ("mil", 6), ("mi", 3)];
        let zeros = |word: &Token| ZEROS.iter().find(|(stem, _)| word.key.starts_with(stem)).map(|it| it.1);
        let zeros = it.all::<Token>()[1..].iter().filter_map(zeros).sum();
        let digits = it.get::<Token>().map(|first| first.count().map_or(first.key, |count| count.to_string()))?;
        Some(Term::number(shifted(&digits, zeros)))
    }, &["1.5 milioane", "un miliard", "20 de milioane", "o sută de mii"]),
    rule("name", "=@Name", |it| it.get().map(name), &["n", "a[i]"]),
    rule("brackets", "( $sum )", |it| Some(Term::Bracketed(it.get::<Term>()?.into())), &["(n + 1)"]),
    rule("whole-part", "'[ $sum ']", |it| it.get().filter(|_| it.tokens.iter().any(|sign| sign.key == "/")).map(|it: Term| Term::Bracketed(it.into())), &["[n / 2]"]),
    rule("largest-int", "int_max|maxint|maxlongint", |_| Some(Term::number(i32::MAX)), &["INT_MAX"]),
    rule("text-length", "strlen|len|length ( &@Name $atom )", |it| Some(Term::Call("len", it.all())), &["strlen(s)"]),
    rule("bars", "abs $sum abs", |it| Some(Term::Call("abs", it.all())), &["|x|"]),
    rule("least", "min|minim (|{ $sum [ ,|; $sum ]+ )|} / [ minimul / cea|cel mai mic* ] dintre @TheNumbers? $sum si $sum",
        |it| Some(Term::Call("min", it.all())), &["min{n, 15}", "minimul dintre n și m"]),
    rule("greatest", "max|maxim (|{ $sum [ ,|; $sum ]+ )|}", |it| Some(Term::Call("max", it.all())), &["max(a, b)"]),
    rule("common-divisor", "cmmdc|gcd ( $sum , $sum )", |it| Some(Term::Call("gcd", it.all())), &["cmmdc(a, b)"]),
];

#[rustfmt::skip]
pub(super) const POWERS: &[Rule<Term>] = &[
    rule("power", "$atom [ =^ $atom / <&# la =puterea $atom ]?", folded, &["10^9", "2 la puterea 20"]),
    rule("coefficient", "&# $atom ~ &@Name|( $atom", folded, &["2n"]),
    rule("product-of-brackets", "&@Name|( $atom [ [ ~ &[ ( @Name|# +|- ] / &[ ( @Name +|- # ) ] / <&) ~ &@Name ] $atom ]+", folded,
        &["n(n - 1)", "(n - 1) (n - 2)", "(n - 1)n"]),
];

#[rustfmt::skip]
pub(super) const PRODUCTS: &[Rule<Term>] = &[
    rule("product", "$power [ ='*|'/|x $power / <&@Name|) [ =%|mod|modulo|div / &[ : # [ END / ) ] ] =: ] $power ]*", folded, &["n * (n - 1) / 2", "n : 2", "n x m", "n mod 2"]),
];

#[rustfmt::skip]
pub(super) const SUMS: &[Rule<Term>] = &[
    rule("sum", "=-|+? $product [ =-|+ ![ # de? puncte|p|pct [ ) / END ] ] $product ]*", folded, &["-2^31 + 1"]),
];

/// What something is compared with.
#[rustfmt::skip]
pub(super) const AMOUNTS: &[Rule<Term>] = &[
    rule("formula", "valoarea|numarul|inclusiv? lui? $sum [ ( [ !exclus* @NumberWord|@Plain ]+ ) ]?", |it| it.get(),
        &["valoarea 500", "2000 (două mii)"]),
    rule("in-words", "=@NumberWord singur|singura?", |it| Some(Term::number(it.get::<Token>()?.count()?)), &["nouă"]),
    rule("double", "dublul lui? &@Name $atom", |it| Some(Term::number(2).with('*', it.get()?)), &["dublul lui n"]),
    rule("zero", "zero", |_| Some(Term::number(0)), &["zero"]),
    rule("described", "<&decat|depas*|cu &@Definite &@Telling $phrase", |it| it.get(), &["nu depășește «capacitatea liftului»"]).costing(3),
    rule("measured", "&lungimea|numarul|suma $subject", |it| it.get(), &["lungimea șirului"]).costing(2),
];

#[rustfmt::skip]
pub(super) const WORDINGS: &[Rule<()>] = &[
    rule("word", "!separat*|despartit*|si|iar|altfel|dar|unde|pentru|ca|intre|doar|numai|fiind|avand|suma|precum|atentie|incep|incepe|incheie|termina !@Describes ![ <!@Word respectiv ] @Plain|@Name|file",
        |_| Some(()), &["înălțimile"]).costing(1),
    rule("counted", "cele|celor|cei $sum de? / linia|tip*|@Task|baza # / intr|dintr - un|o / de - al|a / <&a # - a", |_| Some(()),
        &["cele 2n", "baza 10", "dintr-o"]),
    rule("relative", "care|ce [ se|il|le|ii|vor|va|fi|sunt|este|au|pot ]+ / <&@TheNumbers reprezentand", |_| Some(()), &["care se vor"]).costing(2),
    rule("whose", "<&@Word pentru [ un|o|fiecare|orice @Telling &@Verb|se|@Comparison / @Name &@Verb|se ]", |_| Some(()), &["taxa «pentru un drum» este"]).costing(2),
    rule("gloss", "!~ ( [ @Plain|@Name ]+ )", |_| Some(()), &["numerele «(din cele N)»"]).costing(3),
];

#[rustfmt::skip]
pub(super) const PHRASES: &[Rule<Term>] = &[
    rule("phrase", "[ $wording ]+", |it| it.has(Tag::Word).then(|| phrase(it, None))?, &["cele n numere citite"]).costing(1),
];

#[rustfmt::skip]
pub(super) const SUBJECTS: &[Rule<Term>] = &[
    rule("formula", "$sum", |it| it.get::<Term>().filter(|term| !term.is_constant()), &["n + m"]),
    rule("name-in-the-plural", "tuturor? &@Name $atom - urilor|urile", |it| it.get(), &["tuturor N-urilor"]),
    rule("elements", "=@Name [ ,? @Name ]* ,? ... ,? @Name", written_out, &["a[1], a[2], ..., a[n]"]),
    rule("sum-of-elements", "=@Name [ + @Name ]* + ... + @Name",
        |it| Some(Term::Phrase { words: it.tokens.into(), measure: Some((Measure::Sum, written_out(it).map(Box::new))) }),
        &["a1 + a2 + ... + an"]),
    rule("sigma", "∑ [ '[ [ @Name|#|'=|...|@Comparison ]+ '] [ ^ $atom ]? ]? &@Name $atom", |it| {
        Some(Term::Phrase { words: it.tokens.into(), measure: Some((Measure::Sum, it.all().pop().map(Box::new))) })
    }, &["∑ a[i]", "∑[i=1]^n a[i]"]),
    rule("extreme-value", "valoarea maxima|minima [ a / pentru ] lui? &@Name $atom", |it| it.get(), &["valoarea maximă a lui n"]),
    rule("extreme-trait", "!lungimea|suma &@Definite @Telling maxim|maxima [ &[ al|a unui|unei|fiecar* ] $phrase ]?", |it| phrase(it, None), &["prețul maxim al unui obiect"]),
    rule("rows", "numarul|nr de =linii|coloane|perechi [ ale|din @Matrix ]?",
        |it| phrase(it, Some(if it.word()? == "coloane" { Measure::Columns } else { Measure::Lines })), &["numărul de linii ale matricei"]),
    rule("length", "lungime*|lungimilor|lungimile maxim*|initiala|totala? a? $subject?", |it| phrase(it, Some(Measure::Length)),
        &["lungimea maximă a textului"]),
    rule("characters", "numarul|nr total|maxim? de? caractere*|litere* $subject?",
        |it| phrase(it, Some(Measure::Characters)), &["numărul de caractere din șir"]),
    rule("digits", "numarul|nr total|maxim? de? @Digit $subject?", |it| phrase(it, Some(Measure::Digits)),
        &["numărul de cifre ale lui n"]),
    rule("words", "numarul|nr total|maxim? de? cuvinte* $subject?", |it| phrase(it, Some(Measure::Words)),
        &["numărul de cuvinte"]),
    rule("count", "numarul|nr total|maxim? de? numere*|valori*|@Elements $subject?",
        |it| phrase(it, Some(Measure::Elements)), &["numărul de numere din fișier"]),
    rule("total", "[ suma totala? a? / numarul total de ] !oricaror $subject [ <&@Name|urilor pe|peste|din toate testele ]?", |it| phrase(it, Some(Measure::Sum)),
        &["suma tuturor lungimilor", "numărul total de mere"]),
    rule("product", "produsul &celor|numerelor|valorilor $subject", |it| phrase(it, Some(Measure::Product)), &["produsul celor două numere"]),
    rule("written-out", "diferenta|diferentele|produsul|suma|expresia &[ @Name +|-|'* ] $sum", |it| it.get(), &["diferența b - a"]),
    rule("difference", "diferenta [ pozitiva|absoluta / in modul / in valoare absoluta ]? dintre &@Name $atom si &@Name $atom",
        |it| Some(Term::Call("abs", vec![it.nth::<Term>(0)?.with('-', it.nth(1)?)])), &["diferența dintre a și b", "diferența în modul dintre a și b"]),
    rule("step", "diferenta|distanta [ absoluta / in modul / in valoare absoluta ]? dintre oricare? doua|doi @Plural consecutiv*|vecin*|alaturat*",
        |it| phrase(it, Some(Measure::Step)), &["diferența dintre două altitudini consecutive"]),
    rule("magnitude", "[ valoarea|valorile absolut* / modulul ] $subject", |it| phrase(it, Some(Measure::Magnitude)),
        &["valoarea absolută a numerelor"]),
    rule("ends-of-list", "=primul|prima|ultimul|ultima [ si =ultimul|ultima ]? element|termen|caracter|coeficient|litera [ al|a|din @List|@Text dat|citit|@Name? ]?", |it| {
        let end = |word: &Token| Term::Element(vec![if word.key.starts_with("prim") { "1" } else { LAST }.into()]);
        Some(Term::each(it.all::<Token>().iter().map(end).collect()))
    }, &["ultimul element al șirului", "primul și ultimul termen"]),
    rule("cells", "[ elementul|elementele [ de pe / din ] ]? pozit*|celul* [ de coordonate ]? [ ,|si? ( =#|@Name , =#|@Name ) ]+ \
        / elementul|valoarea aflat*? de? pe linia =#|@Name si|, coloana =#|@Name", |it| {
        let cell = |pair: &[Token]| Term::Element(pair.iter().map(|token| token.text.clone()).collect());
        Some(Term::each(it.all::<Token>().chunks(2).map(cell).collect()))
    }, &["pozițiile (1, 1) și (n, m)", "elementul de pe linia 1 și coloana 1"]),
    rule("diagonal", "[ toate? elementele|valorile de? pe ]? diagonala principala [ a @Matrix ]?",
        |_| Some(Term::Element(vec!["i".into(); 2])), &["elementele de pe diagonala principală"]),
    rule("phrase", "$phrase", |it| it.get(), &["elementele șirului"]),
];

#[rustfmt::skip]
pub(super) const SUBJECT_LISTS: &[Rule<Term>] = &[
    rule("list", "atat? $subject [ [ , / si / ,? precum|cat si / ,? respectiv ] $subject ]*",
        subjects, &["n, m și elementele șirului"]),
];

/// Each keeps the word that shows it. If the input section has that word too, the value is read.
#[rustfmt::skip]
pub(super) const DERIVED: &[Rule<Token>] = &[
    rule("of-values", "<!@Word|@Name =produsul|media|frecvent*|grad*|aria|ariile|perimetr*|majoritatea|cifrele|cifrelor|raportul|volumul|catul|cmmdc*|cmmmc*|diametrul|perioada", |it| it.get(), &["produsul"]),
    rule("of-a-function", "=radical*|sqrt|log|logaritm*|oglinditul|rasturnatul", |it| it.get(), &["radical"]),
    rule("of-each-value", "numarul de =@Telling ai|ale|al|a? fiecarui|unui|oricarui @Elements|numar", |it| it.get(), &["numărul de divizori ai unui element"]),
    rule("of-what-is-done", "numarul de =inversiuni|operatii|pasi|mutari|interschimbari|secvente|subsecvente|subsiruri|modalitati|moduri|posibilitati", |it| it.get(), &["numărul de inversiuni"]),
    rule("of-a-part", "[ <&@Definite|@Generic oricarui|oricarei|unui|unei|fiecarui|fiecarei / <&@Definite ] \
        =lant*|cicl*|circuit*|traseu*|secvent*|subsecvent*|subsir*|submatric*|triunghi* / [ <&@Word oricarui / orice ] =drum / <&pe =margine*|chenar*",
        |it| it.get(), &["costul «oricărui lanț»"]),
    rule("of-an-extreme", "=@Telling maxim|maxima|dominant ![ al|a unui|unei|fiecar* ] / =lungime* oricarui|unui|fiecarui? interval*|segment*", |it| it.get(), &["profitul maxim", "lungimea intervalului"]),
    rule("of-any-two", "=distanta dintre|intre oricare|orice", |it| it.get(), &["distanța dintre oricare"]),
    rule("of-the-answer", "<&@Word =total|totala / =soluti*|cerut*|cautat*|obtinut*|determinat*|calculat*|final|finala|decodificat*|decriptat*", |it| it.get(), &["costul «total»"]),
];

/// One side of a comparison.
#[rustfmt::skip]
pub(super) const SIDES: &[Rule<Term>] = &[
    rule("constant", "$sum !'*|'/|+|^|...|% [ !# / !000 &[ # @Comparison ] ]", |it| it.get::<Term>().filter(Term::is_constant), &["10^9"]),
    rule("constant-in-units", "<&'<|'<= &# $sum de? [ !@Digit|@Character|@WordNoun|@Real|biti|puncte &@Plural @Telling / @Unit ] END",
        |it| it.get::<Term>().filter(Term::is_constant), &["n ≤ «100 de metri»"]),
    rule("subjects", "$subject [ ,|si !cu|unde $subject ]*", subjects, &["n, m"]),
];
