//! The characters that a text may have: "litere mici și spații", "{'r', 'g'}".

use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Predicate::{self, All, Letters};
use crate::statement::reader::rule::{Rule, rule};
use crate::statement::reader::token::Token;

#[rustfmt::skip]
pub(super) const LETTERS: &[Rule<String>] = &[
    rule("both-cases", "liter*|caractere [ mici|mari [ si|sau|,|'/ ]+ litere? mici|mari / alfabetice ] / liter* ![ mic*|mar* ]",
        |_| Some("a-zA-Z".into()), &["litere mari și mici", "litere"]),
    rule("lower-case", "liter*|caractere mic* / minuscule", |_| Some("a-z".into()), &["litere mici"]),
    rule("from-a-to-z", "liter*|caractere de la @Quote? a @Quote? la @Quote? =z @Quote?", |it| Some(if it.get::<Token>()?.text == "Z" { "A-Z" } else { "a-z" }.into()), &["litere de la a la z", "caractere de la 'A' la 'Z'"]),
    rule("upper-case", "liter*|caractere mar* / majuscule", |_| Some("A-Z".into()), &["majuscule"]),
    rule("digits", "cifre zecimale? !nenule|distincte", |_| Some("0-9".into()), &["cifre"]),
    rule("nonzero-digits", "cifre*|cifra sunt? [ nenul* / diferite de 0|zero ]", |_| Some("1-9".into()), &["cifre nenule"]),
    rule("first-letters", "primele =#|@NumberWord de? litere =mici|mari?", |it| {
        let first = if it.nth::<Token>(1).is_some_and(|case| case.key == "mari") { 'A' } else { 'a' };
        let last = (first..).take(26).nth(it.get::<Token>()?.count()?.checked_sub(1)?)?;
        Some(format!("{first}-{last}"))
    }, &["primele 3 litere", "primele șase litere mari"]),
    rule("space", "caracter*? spatii|spatiu", |_| Some(" ".into()), &["spații"]),
    rule("round-brackets", "paranteze rotunde", |_| Some("()".into()), &["paranteze rotunde"]),
    rule("range", "@Quote =@Name|#|a @Quote ...|- @Quote =@Name|# @Quote / <&,|{|caracterele =@Name|a ... =@Name",
        |it| Some(format!("{}-{}", it.nth::<Token>(0)?.text, it.nth::<Token>(1)?.text)), &["'a'..'z'"]),
    rule("quoted", "@Quote ~ =@Name|@Word|#|@Sign|@Comparison ~ @Quote / <&caracter*|litere*|:|{ =@Name|#|@Sign / <&,|si|sau =@Name|#|@Sign !@Verb|@Comparison / <&{|, ='<|'> &,|}",
        |it| Some(it.get::<Token>()?.text).filter(|text| text.len() == 1), &["'L'", "caracterele «#»"]).costing(1),
];

#[rustfmt::skip]
pub(super) const ALPHABETS: &[Rule<Predicate>] = &[
    rule("alphabet",
        "[ cele 26 de ]? [ [ caracter*|litere* ] [ din|apartinand multim* ]? :? ]? {? $letters \
         [ [ ,|si|sau|'/|eventual|respectiv ]+ caracter*? $letters / ale|a|al|din alfabet* limbii? englez*|latin*? / ( mici|mari si|sau mici|mari ) ]* }?",
        |it| {
            let has_noun = [Tag::Character, Tag::Digit, Tag::Telling, Tag::Quote].iter().any(|&tag| it.has(tag));
            let mut letters: Vec<String> = it.all();
            // A dash is a character only at the end of a set.
            letters.sort_by_key(|letters| letters == "-");
            Some(Letters(letters.concat())).filter(|_| has_noun && letters != [" "])
        }, &["litere mici ale alfabetului englez și spații", "caracterele 'A' și 'B'"]),
    rule("open-alphabet", "$letters [ [ ,|si|sau ]+ $letters / ale|a|al|din alfabet* limbii? englez*|latin*? ]* [ ,|si|sau ]+ [ alte caractere|simboluri|semne / semne|semnele de punctuatie :? END ]",
        |_| Some(All(vec![])), &["litere mici, cifre și alte simboluri"]),
    rule("any-printable", "caractere [ imprimabile|tiparibile|afisabile !( / cu codul|coduri|codurile ascii [ cuprins*? intre 32 si 126|127 / mai mare decat 31 ] ]", |_| Some(All(vec![])),
        &["caractere cu codul ASCII între 32 și 126"]),
    rule("either-letter", "[ <&este|e|fi|sunt|fie|doar|numai =@Name|@Sign [ , =@Name|@Sign ]* ,? sau|ori fie? / unul|una dintre :? =@Name|@Sign [ , =@Name|@Sign ]* ,|sau|si ] =@Name|@Sign END", |it| {
        let mut signs: Vec<String> = it.all::<Token>().into_iter().map(|sign| sign.text).collect();
        signs.sort_by_key(|sign| sign == "-");
        signs.iter().all(|sign| sign.len() == 1).then(|| Letters(signs.concat()))
    }, &["este «S sau D»", "unul dintre +, -, *"]),
    rule("one-of-letters", "litera|caracter mare? @Name? ,|( =@Name [ , =@Name ]* sau =@Name", |it| {
        let signs: Vec<String> = it.all::<Token>().into_iter().map(|sign| sign.text).collect();
        signs.iter().all(|sign| sign.len() == 1).then(|| Letters(signs.concat()))
    }, &["literă, S sau D"]),
    rule("legend", "$letters pentru [ @Plain ]+ [ ,|;|si|sau $letters pentru [ @Plain ]+ ]+",
        |it| Some(it.all::<String>().concat()).filter(|signs| signs.parse::<u64>().is_err() && !signs.contains('-')).map(Letters),
        &["pot fi: «* pentru zid sau + pentru drum»"]),
];
