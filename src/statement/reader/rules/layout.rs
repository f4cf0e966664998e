//! The words of the input section: where values are, how many, and what they are called.

use crate::format::Kind;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Announcement::{self, *};
use crate::statement::reader::meaning::Whereabouts::{self, Line, Next, SomeRows};
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

/// More values than this are an array, and not so many fields.
const MOST_LISTED: usize = 8;

fn counted_line(parts: &Parts) -> Option<Whereabouts> {
    Some(Line(parts.get::<Token>().and_then(|number| number.count())))
}

/// Lines that run from one sum to another are counted by the name that only the second has.
fn lines_between(parts: &Parts) -> Option<Whereabouts> {
    let (first, last) = (parts.nth::<Term>(0)?.leaves(), parts.nth::<Term>(1)?.leaves());
    last.into_iter().find(|it| !it.is_constant() && !first.contains(it)).map(Whereabouts::Rows)
}

fn rows(parts: &Parts, width: usize, kind: Kind) -> Option<Announcement> {
    Some(Rows { count: parts.get()?, width, kind })
}

fn is_few(count: &Term) -> bool {
    matches!(count, Term::Number(digits) if digits.parse().is_ok_and(|count: usize| count <= MOST_LISTED))
}

#[rustfmt::skip]
pub(super) const PLACES: &[Rule<Whereabouts>] = &[
    rule("second-and-third", "[ linia|liniile a? doua|2 si a? treia|3 / doua si a treia linie ] se? va|vor? afla|gasesc|gasi|contin cate?",
        |_| Some(Whereabouts::Rows(Term::number(2))), &["liniile 2 și 3 conțin câte"]),
    rule("ordinal-first", "!ultim*|primele =@Ordinal|doua sa|ei? linie|linia|rand|randul / <!i|+|- =# - a linie / <!i ) -? a linie",
        counted_line, &["prima linie", "a «3-a linie»"]),
    rule("ordinal-last", "linia|randul a|al? !ultim* =@Ordinal|doua|doi|trei / linia a =# [ -? a ]? / linia|randul numarul? =# !+|-|'*",
        counted_line, &["linia a doua", "linia 2"]),
    rule("roman-ordinal", "a =ii|iii|iv -? a? linie / linia a =ii|iii|iv [ - a ]?", |it| {
        ["ii", "iii", "iv"].iter().position(|&numeral| it.word() == Some(numeral)).map(|at| Line(Some(at + 2)))
    }, &["a II-a linie"]),
    rule("ordinal-alone", "[ <&pe|iar a|al =doua|treia|patra|cincea|doilea|treilea / <&pe =prima|primul|ultima ] !@Line &[ ,? @Name|@TheNumbers|@Elements|@List|@NumberWord|# / @Plural|cele|cei|se|este|e|sunt|ale|pe / @Definite @Stop|@Generic|@Plural ] \
        / <&@Stop|iar|, a =doua|treia &[ va? contine|descrie|cu ] / <&, a =doua|treia &[ pe? @Name / cele|cei|@List / @Plural celor ] / <&:|,|. [ =prima [ dintre ele|acestea ]? / =ultima ] &contine|descrie|cu / <&iar|pe cea de - a =doua|treia !@Line &[ @Name|@NumberWord|@TheNumbers|@List|cele|se|contine ]",
        counted_line, &["pe «al doilea» un șir"]),
    rule("line-of-each", "[ linia|randul / fiecare linie ] $sum [ ,|(? 1 '<= i '<= $sum )? ]? &,|se|contin*|descri*|sunt|este|va|vor|(",
        |it| it.get::<Term>().filter(|line| line.mentions("i") && line.as_name().is_none()).map(|_| it.nth(1).map_or(SomeRows, Whereabouts::Rows)),
        &["«linia n + i + 1» conține", "«linia i + 1 (1 ≤ i ≤ n)» conține"]),
    rule("computed-line", "linia|randul !i|j|k $sum", |it| it.get::<Term>().filter(|line| line.as_name().is_none()).map(|_| Line(None)),
        &["linia n + 2"]),
    rule("next-line", "![ ultima [ !0|zero @Word ]+ 0|zero [ @Word|@Name|,|- ]* terminat*|sfarsit*|final* ] urmatoarea|urmatorul|ultima|ultimul|penultima|penultimul|alta|alt linie|rand / <&pe cealalta \
        / linia|randul [ imediat? urmato* / care|ce urmeaza / secunda / de dedesubt ] / <&pe o linie noua|separata", |_| Some(Line(None)), &["linia următoare"]),
    rule("a-line", "<&pe o linie &se|numarul|numerele / <&:|cu|si|apoi|urmeaza o linie &[ ce|care|cu|continand / pe care ] / <&;|@Break o linie &cu / mai contine o linie &cu", |_| Some(Line(None)), &["pe «o linie» se află"]),
    rule("each-thing", "<&pentru fiecare @Telling|sir ,? &[ se citeste|citesc|da|dau / <&, !@Ordinal @Definite|numele ] \
        / <&pentru fiecare @Plain ,? [ in ordine , ]? urmeaza cate o linie", |_| Some(SomeRows), &["pentru «fiecare elev» se citește", "pentru «fiecare oraș urmează câte o linie»"]),
    rule("each-of-them", "fiecare dintre ele|acestea &contine|descrie|va|are|incepe", |_| Some(SomeRows), &["«fiecare dintre ele» conține"]),
    rule("things-one-to-a-line", "<&urmeaza|apoi|cele|cei &@Name $sum de? !@Line|@Numbers|@Tests|@WordNoun|@List|@Text|fraze|texte|perechi|triplete @Plural ,|(? [ cate un|una|unul / fiecare ] pe cate? o|fiecare? linie|rand \
        &[ ,|)? fiecare|sub|de|prin ]", |it| it.get().map(Whereabouts::Rows), &["urmează «q întrebări, câte una pe linie», de forma x y"]),
    rule("each-counted-thing", "<&pentru fiecare din|dintre cele|cei $atom de? !@Line|@Tests @Plural ,? [ in ordine , ]? &[ se citeste|citesc|da|dau / !@Ordinal @Definite|numele|ora / cate !@Line ]", |it| it.get().map(Whereabouts::Rows), &["pentru «fiecare din cele n zile» temperatura"]),
    rule("some-lines", "urmatoarele linii|randuri / liniile|randurile urmatoare / fiecare linie|rand ![ din|dintre urmatoarele @Name ] ![ se termina|incheie cu [ @Plain ]* sfarsit|enter|newline ] / fiecare din|dintre celelalte !@Name / <&pe celelalte &cate|@Line|se|sunt", |_| Some(SomeRows), &["fiecare linie"]),
    rule("counted-lines", "<!cu|+|-|'*|mult|numarul|aceste|acestor|ocupa $sum de? linii|randuri", |it| it.get().map(Whereabouts::Rows),
        &["n - 1 linii"]),
    rule("lines-understood", "<&urmatoarele|ultimele &@Name $sum &[ se|va|vor|contin*|descriu|descrie|sunt|cate|cuvintele|numerele|valorile|perechile|muchiile ]",
        |it| it.get().map(Whereabouts::Rows), &["iar următoarele «m» conțin"]),
    rule("one-line-tests", "<&urmatoarele $sum @Tests &[ se|va|vor|contin ]", |it| it.get().map(Whereabouts::Rows), &["următoarele «t teste» conțin"]),
    rule("lines-in-words", "<!cu|mult|aceste|acestor|ocupa|cate|din|a !un|o =@NumberWord linii|randuri",
        |it| Some(Whereabouts::Rows(Term::number(it.get::<Token>()?.count()?))), &["trei linii"]),
    rule("run-of-lines", "[ liniile / fiecare linie ] [ de la ]? # [ , # ]? ,? ...|la ,? $product + #", |it| it.get().map(Whereabouts::Rows), &["liniile 2, 3, ..., n + 1"]),
    rule("later-run-of-lines", "liniile [ de la ]? $sum ,? ...|la ,? $sum", lines_between, &["liniile n + 2 .. n + m + 1"]),
    rule("also", "[ contine|afla|gaseste|citeste ] si &@Introducer|@Name / restul fisierului|liniilor / <&@Stop din fisier &se / si &[ elementele|termenii !@Verb ]", |_| Some(Next),
        &["«conține și» numărul k", "restul fișierului", "«și» elementele ei"]),
    rule("one-line-each", "fiecare @Telling|test [ ocupa / [ este|e|va|fi ]+ descris*|dat|data pe ] cate? o singura? linie", |_| Some(SomeRows), &["fiecare test ocupă o linie"]),
    rule("then", "apoi / <!care|ce|valori|numere urmeaza / urmat|urmata|urmate|urmati de / vor|va urma / in continuare|final / dupa care|aceea", |_| Some(Next), &["urmat de"]),
    rule("list-item", "@Break &[ numarul @Name / @Name numere / @Name - @Definite ]", |_| Some(Next), &["n,«\n»m numere"]),
];

#[rustfmt::skip]
pub(super) const NOUNS: &[Rule<Kind>] = &[
    rule("reals", "@Numbers|@TheNumbers &[ @Real / @Word|@Name|, @Real ] ![ zecimale ]", |_| Some(Kind::Real), &["«numere» reale"]),
    rule("numbers", "@Numbers|@TheNumbers", |_| Some(Kind::Integer), &["valori"]),
    rule("characters", "caracter|caractere|caracterul|litera|litere|majuscule|simboluri|paranteze|semn|operator !spatiu / <&si|,|tastatura|citesc caracterele &[ @Name si|,? @Name ]", |_| Some(Kind::Char), &["litere"]),
    rule("words", "cuvant|cuvinte|cuvantul|cuvintele|nume|prenume", |_| Some(Kind::Word), &["cuvinte"]),
    rule("text", "text|textul|string|stringul|mesaj|propozitie|propozitia|fraza|expresie|expresia / <!, mesajul \
        / linie de text / sir|sirul|siruri|sirurile|succesiune|secventa &[ @Name? format*|alcatuit*? numai|doar? de|din caractere*|litere*|paranteze|cuvinte / binar @Stop ]",
        |_| Some(Kind::Line), &["text", "«șir» de caractere"]),
];

#[rustfmt::skip]
pub(super) const NAMES: &[Rule<Vec<Token>>] = &[
    rule("line-and-column", "<&afla|gasesc|contine|contin|sunt linia =@Name si|, coloana =@Name", |it| Some(it.all()), &["se află «linia i și coloana j»"]),
    rule("names", "<&@List =@Name &[ , @Name de? @Numbers ] / <!- ![ <&@List @Name , @Name de? @Numbers ] ![ <&@Quote @Name @Quote ] ![ a? @Index - a|lea / <&lui i ] [ !i|j =@Name / =@Name &[ ,|si? @Name ] / <&@Introducer =@Name &, ] [ ,|si|respectiv|;? ,|si|respectiv? =@Name|... ]*", |it| {
        // In "m și m numere" the second counts.
        let names: Vec<Token> = it.all();
        let last = names.last()?;
        names.iter().filter(|name| name.text == last.text && name.subscripts == last.subscripts).nth(1).is_none().then_some(names)
    }, &["n, m și k", "a[1], a[2], ..., a[n]"]),
];

#[rustfmt::skip]
pub(super) const ANNOUNCEMENTS: &[Rule<Announcement>] = &[
    rule("describing", "@Describes / care|ce &reprez*|descri*|indica|semnifica|trebuie|poate|pot|se|va|vor|au|are|codifica|corespund* \
        / <&@Name fiind &#|@Definite / cu|avand &semnif*|proprietat* / al &[ i|j|k - lea ]", |_| Some(Describing), &["reprezentând"]),
    rule("between-values", "printr|intr -? un|o / <&formate dintr - o", |_| Some(Nothing), &["printr-un"]),
    rule("any-two-values", "oricare|intre doua|2 @Numbers &@Relative", |_| Some(Nothing), &["«oricare două numere» vecine"]),
    rule("numbered-line", "<&linia|liniei @Index + #", |_| Some(Nothing), &["linia «k + 1»"]),
    rule("range-of-values", "&cuprins*|mai|apartin* $predicate / { [ !} @Name|@Sign|@Quote|#|... ]+ }", |_| Some(Nothing),
        &["cuprinse între 1 și n", "{U, D}"]),
    rule("choice-of-signs", "<&@Character|directie|directii ,|( @Name [ , @Name ]* [ sau @Name / ) ] / <&din|doar|numai caracterele|literele @Name [ ,|si|sau @Name ]+",
        |_| Some(Nothing), &["o literă«, S sau D»", "direcții «(N, S, E, V)»", "format din «literele A, C și G»"]),
    rule("width-of-values", "[ <!@Line avand|au|are|cu / <&@Numbers|natural* de ] exact? cate? #|@NumberWord cifre", |_| Some(Nothing),
        &["având exact 8 cifre", "numere «de trei cifre»"]),
    rule("size-of-matrix", "<&@Matrix [ patratica|de|cu|dimensiun* ]* $atom x|'* $atom !@Numbers|@Character|de", |_| Some(Nothing), &["matrice «n x n»"]),
    rule("pairs", "$sum de? perechi|cupluri", |it| rows(it, 2, Kind::Integer), &["m perechi"]),
    rule("pairs-to-the-end", "<&contine [ cel mult / maxim* ] &# $sum de? perechi", |_| Some(Rows { count: Term::OPEN, width: 2, kind: Kind::Integer }),
        &["conține «cel mult 1000 de perechi»"]),
    rule("named-rows", "$sum de? [ muchii|arce|intervale|puncte|segmente &[ (? @Name ,? @Name ] / !@Line|@Numbers @Plural &[ ,? [ de|sub forma / ca perechi ] :? (? @Name ,? @Name ![ [ ,|@Name ]* ... ] ] ]",
        |it| rows(it, 0, Kind::Integer), &["«m arce» x y", "«q întrebări» de forma x y"]),
    rule("triples", "$sum de? triplete", |it| rows(it, 3, Kind::Integer), &["m triplete"]),
    rule("quadruples", "$sum de? cvadruple*", |it| rows(it, 4, Kind::Integer), &["m cvadruple"]),
    rule("pairs-in-words", "=trei|patru|doua =perechi|triplete", |it| {
        let width = if it.nth::<Token>(1)?.key == "perechi" { 2 } else { 3 };
        Some(Rows { count: Term::number(it.get::<Token>()?.count()?), width, kind: Kind::Integer })
    }, &["trei perechi"]),
    rule("texts", "$sum de? [ siruri &[ de caractere ] / propozitii|fraze|texte|mesaje &@Stop|,|cate|formate ]", |it| rows(it, 1, Kind::Line), &["«n șiruri» de caractere"]),
    rule("list-of-a-length", "un|o sir|vector|secventa binar*? @Name? de lungime $sum", |it| Some(Array { count: it.get()?, kind: Some(Kind::Integer) }), &["un șir binar de lungime n"]),
    rule("rows-of", "$sum de? siruri|linii|randuri|grupe|grupuri|seturi|ori &[ ,? cu|de? cate ![ @NumberWord|# @Line ] ] \
        / &@Name $sum de? !@Line|@Numbers|@Tests|@Particle|@List @Plural &[ ,? cu|de cate $amount de? !@Digit @Numbers ]",
        |it| rows(it, 0, Kind::Integer), &["«n linii» cu câte m numere", "«n bilete» cu câte șase numere"]),
    rule("things-by-their-values", "$sum de? !@Line|@Numbers|@Tests @Plural &[ [ : / ,? fiecare [ fiind|este|e|format*|dat|data|descris*|din|prin ]+ / ,|.|; fiecare @Plain [ fiind|este|e|dat|data|descris* ]+ prin ] @NumberWord [ $noun / @Position|@Node ] ]",
        |it| rows(it, 0, Kind::Integer).filter(|_| !it.tokens[0].is_number()), &["«m mesaje»: o literă și un număr", "«n piese», fiecare dată prin două numere"]),
    rule("rows-in-words", "=doua|doi|trei siruri|vectori|tablouri|linii|randuri [ ,? @Name si @Name ]? &[ ,? fiecare? cu|de cate ]",
        |it| Some(Rows { count: Term::number(it.get::<Token>()?.count()?), width: 0, kind: Kind::Integer }), &["«două șiruri» de câte n numere"]),
    rule("array", "$sum de? $noun", |it| {
        let is_row_of_signs = |count: &Term| it.get() == Some(Kind::Char) && !["1", "2"].contains(&&*count.to_string());
        Some(Array { count: it.get::<Term>().filter(|count| !is_few(count) || is_row_of_signs(count))?, kind: it.get() })
    }, &["2n numere", "8 caractere"]),
    rule("first-of-two-arrays", "<&de|cu|cele &@Name $atom &[ ,? respectiv de|cu? @Name $noun ]", |it| Some(Array { count: it.get()?, kind: Some(Kind::Integer) }),
        &["de «n», respectiv de m numere"]),
    rule("array-of-letters", "$sum de? caractere|litere [ =@Name ,|si|sau ]+ =@Name !,|...", |it| {
        let are_letters = it.all::<Token>().iter().all(|name| name.text.len() == 1);
        Some(Array { count: it.get::<Term>().filter(|count| are_letters && !is_few(count))?, kind: Some(Kind::Char) })
    }, &["n caractere A și B"]),
    rule("lost-product", "<&cele $atom @Break? $atom $noun",
        |it| Some(Array { count: it.nth::<Term>(0)?.with('*', it.nth(1)?), kind: it.get() }), &["cele «n m elemente»"]),
    rule("array-of-things", "<&cele|cei|apoi|afla|contine|gasesc|cate|urmeaza|si|linie|@Ordinal $sum de? !@Line|@Column|@Tests|@Particle|@Verb|catre|pozitii|trebuie|blocuri !$block @Plural",
        |it| Some(Array { count: it.get::<Term>().filter(|count| !count.is_constant())?, kind: None }), &["cele «n înălțimi»"]),
    rule("pair", "![ <&de perechi !de ] o? pereche|perechi|perechile|perechea de? numere|valori?", |_| Some(Several { count: 2, kind: Kind::Integer }), &["o pereche de numere"]),
    rule("triple", "un? triplet|triplete de? numere|valori?", |_| Some(Several { count: 3, kind: Kind::Integer }), &["un triplet"]),
    rule("several", "=@NumberWord|# singur|singura? $noun", |it| {
        let count = it.get::<Token>()?.count().filter(|&count| count > 0 && (count <= MOST_LISTED || it.has(Tag::NumberWord)))?;
        Some(Several { count, kind: it.get()? })
    }, &["trei numere"]),
    rule("several-things", "<&cele|cei|si|contine|contin|afla|gasesc|cate !un|o|una|unul =@NumberWord|2|3|4|5|6 !@Line|@Point|@List|@Matrix|@Interval|@Numbers|@Tests|@Node &@Plural @Telling \
        / <&cate|prin =doua|doi &@Plural @Node|@Position",
        |it| Some(Several { count: it.get::<Token>()?.count()?, kind: Kind::Integer }), &["cele «trei laturi»"]),
    rule("dimensions", "<&tastatura|citesc|citeste|linie|afla|gasesc|sunt|contine|dau dimensiunile &@Matrix|labirint*|teren*|grilei", |_| Some(Several { count: 2, kind: Kind::Integer }), &["se citesc «dimensiunile» matricei"]),
    rule("and-its-trait", "<&si &@Definite @Telling lui|ei|sa|sau|acestuia|acesteia", |_| Some(Trait), &["un cuvânt și «frecvența lui»"]),
    rule("another-count", "<&,|si numarul &[ de @Plural ] / <&si de &@Plural", |_| Some(AnotherCount), &["și «numărul» de muchii"]),
    rule("the-text", "&@Definite $noun", |it| it.get().filter(|&kind| kind != Kind::Integer).map(TheOne), &["textul"]),
    rule("the-name", "numele|prenumele &unui|unei|, / denumirea", |_| Some(TheOne(Kind::Word)), &["«numele» unui elev"]),
    rule("thing-before-a-value", "<&prin|contine|afla|sunt &@Telling @Definite [ @Plain ]? &[ si @NumberWord $noun ]", |_| Some(TheOne(Kind::Integer)), &["prin «poziția ei» și o literă"]),
    rule("the-number", "cerinta|numarul|valoarea / lungimea|dimensiunea|ordinul !maxim*|minim*", |_| Some(TheOne(Kind::Integer)), &["cerința"]),
];

#[rustfmt::skip]
pub(super) const ROWS: &[Rule<Vec<Token>>] = &[
    rule("tuple", "perech*|triplet*|forma [ de|numere|naturale|forma|: ]* (? =@Name [ ,? =@Name ]+", |it| Some(it.all()), &["«perechi (t, c»)"]),
];

/// An operation's tag, and the names of its values.
#[rustfmt::skip]
pub(super) const OPERATIONS: &[Rule<Vec<Token>>] = &[
    rule("with-values", "[ <&@Stop|:|;|forma|formele|prin|fie|@Quote|@Operation|tip|tipul / <&sau &#|@Name / <&,|si &[ # [ @Name ]+ (|-|:|;|@Stop ] ] !sau|si|de|cu|pentru =#|@Name|@Word|+|- [ <&# )|: ]? [ =@Name ]+ \
        &[ :|-|(|)|,|;|cu|pentru|sau|si|'=|@Quote|@Describes|@Stop / END ]",
        |it| Some(it.all()), &["forma «1 x y» – adună", "; «2) x y»: scade"]),
    rule("in-brackets", "( =# [ , =@Name ]+ )", |it| Some(it.all()), &["(1, p, v)"]),
    rule("in-words", "[ cod|codul|tip|tipul|cifra|litera|caracterul|valoarea|numarul / incepe cu / <&daca|pentru @Name '=|este ] @Quote? =#|@Name @Quote? [ ,|:|atunci|el|ea|acesta|este|mai|va|fi|vor ]* \
        [ urm* / se citesc|citeste ] [ (|,? pe aceeasi linie )|,? ]? [ [ de|,|si|inca|alte|singur*|2|3|4|@NumberWord|@Numbers|@Harmless|@TheNumbers|@Node|@Position|@Size|@Weight ]* =@Name ]+ !@Numbers|@Comparison",
        |it| Some(it.all()), &["litera Q, urmată de numerele x și y", "dacă «t = 2 urmează poziția p»"]),
    rule("alone", "[ <&@Stop|:|;|fie =#|@Name|@Word|@Sign &:|-|( / <&,|sau =@Word &,|sau|@Stop / <&tip|tipul =# &[ :|-|( !@Name ] / <&@Quote =#|@Word|@Name &@Quote / <&valoarea|tip|tipul =# ,? el|ea? nu [ @Link|mai ]* urm* ]", |it| Some(it.all()),
        &["; «3» – afișează", "; «pop» – scoate", "de tipul «2» (pleacă"]),
];
