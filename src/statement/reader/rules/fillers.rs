//! The words around a claim: those that say nothing, and those that limit it to a case.

use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Scope;
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;
use std::collections::HashSet;

fn numbers(parts: &Parts) -> Term {
    Term::each(parts.all::<Token>().iter().map(|number| Term::number(&number.key)).collect())
}

#[rustfmt::skip]
pub(super) const FILLERS: &[Rule<()>] = &[
    rule("guarantee", "se|este|va? garant*|garat*|asigur*|stie [ faptul? ca ]? / puteti presupune ca", |_| Some(()), &["se garantează că"]),
    rule("in-all-tests", "pentru|in|la toate|fiecare|orice? [ test|testele|datele|seturile|cerintele ] \
        [ de date|test|intrare|evaluare / date|utilizate|folosite ]* [ se respecta / vom? avem|avea ]? / intotdeauna|mereu|initial / pentru 100 de? puncte \
        / pentru [ 100 % din|dintre teste|punctaj / punctaj* maxim ] ,|:? &[ $chain ]",
        |_| Some(()), &["pentru toate testele de intrare"]),
    // In "pentru p = 1, n ≤ 100", p is the task.
    rule("for-each-index", "![ $scope ,|:? $clause ] [ pentru? orice|oricare|fiecare|toti|∀ [ ar fi ]? / pentru / unde ] [ valoare a lui / @Telling ]? @Index [ ,|si @Index ]* \
        [ numar natural ]? [ ,? cu proprietatea? / [ '=|∈|din ]? [ $predicate / $sum [ , $sum ]* ,? ...|, ,? $sum ] ]? [ ,|si @Index !@Comparison $predicate ]?",
        |_| Some(()), &["pentru orice i = 1..n", "oricare ar fi i de la 1 la n și j de la 1 la m"]),
    rule("for-a-range", "[ pentru? orice|oricare|fiecare|toate|∀ [ ar fi ]? / pentru ] &[ $sum @Comparison @Name ]", |_| Some(()), &["«pentru» 1 ≤ i ≤ n"]),
    rule("it-holds", "se respecta / [ [ toate testele [ @Plain ]* ]? vom|vor avea / avem ] &[ $chain ] / [ $subjects ]? respecta relatia|conditia",
        |_| Some(()), &["se respectă"]),
    rule("index-range", "@Index '= $sum [ , $sum ]* [ ,? ... ,? / , ] $sum", |_| Some(()), &["i = 1, 2, ..., n"]),
    rule("for-each-thing", "[ pentru / <!@Word la ] orice|oricare|fiecare|toate !testele [ dintre|din? cele|cei @Name de? ]? [ @Telling|@Generic|@Node ]+ [ in|din fisier* [ de intrare ]? ]? [ ( @Name [ ,? @Name ]* ) ]? / [ pentru / <!@Word in ] fiecare|orice !test|@Position @Telling [ de|a|al @Telling ]? ,|:? &[ vom? avem|avea? $sum @Comparison ] / in functie de [ @Plain ]+ / fiecare|inclusiv",
        |_| Some(()), &["pentru fiecare elev", "pentru fiecare dintre cei n elevi"]).costing(1),
    rule("final-line-end", "@Text|@List @Telling? se termina|incheie cu caracterul? [ de? sfarsit de linie / newline|enter ]", |_| Some(()), &["textul se termină cu sfârșit de linie"]),
    rule("divisor-notation", "( @Name , @Name ) '= cmmdc|gcd ( @Name , @Name )", |_| Some(()), &["(a, b) = cmmdc(a, b)"]),
    rule("bars-notation", "abs @Name abs [ este|e|reprezinta|fiind|'= ] lungimea [ @Plain|@Name ]*", |_| Some(()), &["|s| este lungimea șirului"]),
    rule("label", "<!@Word|@Name|#|,|) &@Definite|limite|restrictii [ @Plain ]+ : &$chain", |_| Some(()), &["«Numărul de elevi:» 1 ≤ n ≤ 9"]),
    rule("first-index", "primul|prima @Elements|caracter|litera|cifra [ @Plain ]* [ are indicele / [ se afla / este ] pe pozitia ] 0|1 END", |_| Some(()), &["primul element are indicele 1"]),
    rule("line-ends", "[ @Plain ]+ [ se termina|incheie cu [ enter|newline / caracterul? de? sfarsit de linie ] / nu contine linii goale|vide ] END", |_| Some(()), &["fișierul nu conține linii goale"]),
    rule("permission", "[ in|intre [ @Plain ]+ ]? $permission [ @Plain ]* END", |_| Some(()), &["muchiile se pot repeta în fișier"]).costing(9),
    rule("nothing-more", "[ fara / nu exista|sunt ] alte? restrictii suplimentare|aditionale?", |_| Some(()), &["fără alte restricții"]),
    rule("valid-input", "datele de intrare [ [ sunt / se considera ] corecte|valide / nu necesita validare ] END / corectitudinea datelor [ de intrare ]? END", |_| Some(()), &["datele de intrare sunt corecte"]),
    rule("crossings", "@Edge nu se intersecteaza decat in|la [ @Plain ]+ END", |_| Some(()), &["șoselele nu se intersectează decât în orașe"]),
    rule("of-no-account", "$phrase este|e|sunt neglijabil* END / @Operation|@Tests sunt independente [ intre ele ]? &[ , / END ] / intervalele sunt inchise [ la ambele? capete ]? END / relatia [ de @Plain ]? nu este|e neaparat? reciproca|simetrica END \
        / [ laturile dreptunghi* sunt / dreptunghiurile au laturile ] paralele cu axele [ de coordonate ]? END", |_| Some(()), &["grosimea gardului este neglijabilă", "intervalele sunt închise"]),
    rule("ways-of-edges", "toate? @Edge|zborurile [ sunt|vor|fi|se|considera ]+ bidirectionale|neorientate|unidirectionale END", |_| Some(()), &["străzile sunt bidirecționale"]),
    rule("no-outer-space", "primul|ultimul [ si ultimul ]? caracter [ @Plain ]* nu [ @Link ]+ spatiu|spatii END", |_| Some(()), &["ultimul caracter nu este spațiu"]),
    rule("no-spaces", "in [ @Plain ]+ nu exista|sunt|apar spatii END / @Character|@Digit [ @Plain ]* nu sunt separate|despartite prin spatii END", |_| Some(()), &["în expresie nu există spații"]),
    rule("no-leading-zero", "prima sa|lui? cifra nu este|e 0|zero", |_| Some(()), &["prima sa cifră nu este 0"]),
    rule("root", "[ @Tree dat? are ca? ]? radacina [ @Plain|@Link ]* # / [ nodul|varful ] # [ @Link ]* radacina [ @Plain ]* / [ tatal radacinii [ @Link ]+ / radacina are tatal ] 0 / @Tree este|e inradacinat in @Node? #", |_| Some(()),
        &["rădăcina arborelui este nodul 1"]),
    rule("numbering", "$subjects [ sunt|este|vor|va|fi|se|considera ]+ numerotat*|indexat*|etichetat*|identificat*|numeroteaza [ @Plain|@Name|#|,|...|+|- ]* \
        / numerotarea [ @Plain|@Name|#|,|si|este|se ]*", |_| Some(()), &["liniile sunt numerotate de la 1 la n"]),
];

#[rustfmt::skip]
pub(super) const SCOPES: &[Rule<Scope>] = &[
    rule("tasks", "doar|numai? [ pentru|la|daca|cand / in cazul [ in care ]? ] [ numarul|valoarea ]? @Task [ '=|este|e [ egal* cu ]? ]? =# [ ,|si|sau|respectiv =# !@Comparison|@Plural ]*",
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
    rule("value", "doar|numai? [ daca|pentru|cand / in|pentru cazul|testele [ in care / cu|unde ]? avem? ] valoarea? lui? $atom '=|este|e|are egal*? cu? valoarea? =#",
        |it| Some(Scope::Value(it.get::<Term>().filter(|name| name.as_name().is_some())?, Term::number(it.word()?))),
        &["dacă valoarea lui c este 2"]),
];
