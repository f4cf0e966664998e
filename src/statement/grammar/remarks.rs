//! Tells a remark, which says nothing of the input, from a promise that the format cannot keep.

use super::predicates::{self, Predicate, Sense};
use super::subjects::Subjects;
use super::tokens::{
    COMPARISONS, Class, Token, ends, find, has, has_any, starts, starts_any, until,
};

/// Words of a remark about the output, the method or a definition.
const REMARKS: &[&str] = &[
    "afis*|tipari*|rezultat*|raspuns*|recomand*|atentie|definit*|numim|numeste|numesc|spunem|intelegem|notam|exemplu|succes|memorie|precizi*|accept*|acorda*|punctaj|permis",
    "se considera|acorda|va? considera*|scrie",
    "se va|vor? rezolva",
    "fisier*|date* de iesire",
    "mai multe solutii|variante|posibilitati",
    "este|fi considerat*",
    "lexicografic decat",
    "doar unele teste",
    "ia|iau|lua in considerare",
    "nu are|au importanta",
    "solutie|solutii|rezolvarea|determinarea corect*",
];
/// Words that promise something of the input, whatever they are said of.
const PROMISES: &[&str] = &[
    "garant*|asigur*|intotdeauna|mereu|distinct*|conex*|unica|unic|ordonat*|sortat*|maxim|maximum|depas*|cuprins*|nenul*|valid*|nicio|niciun|multiplu|divizibil*|divide|apartin*|coliniare|necoliniare|precede*",
    "din|in interval*",
    "cel mult|putin",
    "# de? biti",
    "datele de test",
    "toate testele",
    "orice|fiecare test",
    "nu va|vor|se? exista*|intersect*|suprapun*|repeta|iese|ies|paras*",
    "exista solutie|o|un",
];
/// Words that promise something only if they are said of the input.
const CLAIMS: &[&str] = &[
    "oricare|doar|numai",
    "mai mic*|mar*",
    "termina|incheie cu caracterul",
    "nu va|vor|se? contin*|apar*|fi|afla|avea|au|are|sunt",
    "vor|va fi|avea|contine",
];
/// Words for the input as a whole, and for the things that it usually describes.
const INPUT: &str = "intrare|test*|citit*|dat|data|date*|fisier*|initial*|numere*|valor*|element*|sir*|text*|cuv*|caracter*|vector*|matric*|tablou*|hart*|graf*|arbor*|nod*|muchi*|punct*|coordonat*|pozit*|celul*";
/// Properties of values. One that no predicate took belongs to a rule that was not read.
pub(super) const PROPERTIES: &str = "prim|prime|par|pare|impar*|patrat|patrate|palindrom*|putere|puteri|divi*|multipl*|consecutiv*|egal*|identic*|diferit*|distinct*|nenul*|cifre*|biti|exceptia|corect|corecta|parantezat*";
const GUARANTEES: &[&str] = &["garant*|garat*", "se asigura ca", "datele de test"];
/// How a result is said to be small enough, which not every input may allow.
const FITS: &[&str] = &[
    "incadr*|incap*|depas*|biti",
    "cel mult # de? cifre",
    "maxim|maximum # de? cifre",
    "mai mic* decat|de|sau",
];

pub(super) fn is_guarantee(words: &[Token]) -> bool {
    has_any(words, GUARANTEES)
}

/// Whether `words` are about the output, the method or a definition. `input` is that section.
pub(super) fn is_remark(words: &[Token], input: &[Token]) -> bool {
    let accepts_any = starts(words, "orice|oricare").is_some() && ends(words, "este corect*");
    let is_of_missing_tests = has(words, "testele|testelor") && has(words, "fost|fi adaugate");
    let Some(at) = find(words, REMARKS) else {
        return accepts_any || is_of_missing_tests || defines_a_measure(words);
    };
    // A word that the input section uses too, as in "numerele afișate pe ecran", is about the input.
    let is_of_input = words[at].is("afisat*") && has(input, &words[at].key);
    !has(&words[..at], COMPARISONS) && !is_of_input
}

/// An alphabet where only numbers are read, or an order where one number is, is the answer's.
pub(super) fn fits_no_field(words: &[Token], subjects: &Subjects) -> bool {
    let has_text = subjects.fields().any(|field| !field.is_number());
    let has_many =
        subjects.placed.len() > 1 || subjects.fields().any(|field| subjects.is_repeated(field));
    let fits_none = |predicate: &Predicate| match predicate.sense {
        Sense::Alphabet => !has_text,
        Sense::Order => !has_text && !has_many && !has(words, "cifr*"),
        _ => false,
    };
    let found = predicates::all(words, subjects);
    !found.is_empty() && found.iter().all(fits_none) && subjects.named_in(words).is_empty()
}

/// Whether a remark still rules out some inputs: "rezultatul are cel mult 9 cifre".
pub(super) fn limits_input(remark: &[Token]) -> bool {
    let is_advice = has(remark, "daca|recomand*|precizi*|eroare*|diferent*|poate|pot|zecimal*");
    let is_of_result =
        has(remark, "rezultat*|raspuns*|iesire") && remark.iter().any(Token::is_number);
    is_guarantee(remark) || is_of_result && has_any(remark, FITS) && !is_advice
}

/// Whether `words` start as a definition does: "un șir este…", "prin drum…".
pub(super) fn is_definition(words: &[Token]) -> bool {
    let is_of_tests = has(words, "testele|fisier*|dat|date|citit*");
    starts(words, "fie|prin|o|un|doua").is_some() && !has(words, "testele|fisier*")
        || starts(words, "daca|atunci|in").is_some() && !is_of_tests
}

/// "Distanța dintre două case este egală cu numărul de străzi…", of any two and with no limit.
fn defines_a_measure(words: &[Token]) -> bool {
    let Some(verb) = find(words, &["este egal*? cu? numarul|suma|lungimea"]) else { return false };
    has_any(&words[..verb], &["dintre doua|doi", "unui|unei"])
        && !words.iter().any(Token::is_number)
}

/// Whether `words` name a field, the input, or anything that the input section speaks of.
fn mentions_input(words: &[Token], subjects: &Subjects) -> bool {
    let is_of_input =
        |word: &Token| word.is(INPUT) || word.is_number() || subjects.is_spoken_of(word);
    !subjects.named_in(words).is_empty() || words.iter().any(is_of_input)
}

/// Whether a statement that gave no constraint may still restrict the input.
pub(super) fn is_promise(words: &[Token], subjects: &Subjects) -> bool {
    let permits = has(words, "pot|poate|posibil")
        && !has(words, "nu pot|poate")
        && !has(words, "doar|numai")
        && !words.iter().any(Token::is_number);
    // What the story's hero must do is a rule for the solution.
    let obliges = has(words, "trebuie sa")
        && subjects.named_in(until(words, &["trebuie"])).is_empty()
        && !has(words, "fie|existe|exista|aiba");
    // "Există zile în care nu plouă" warns of what may happen, and rules nothing out.
    let warns =
        starts(words, "exista").is_some() && has(words, "care nu") && !has_any(words, PROMISES);
    let claims = has_any(words, PROMISES)
        || has_any(words, CLAIMS) && mentions_input(words, subjects) && !warns
        || compares_a_field(words, subjects)
        || is_said_of_a_field(words, subjects);
    is_guarantee(words)
        || claims && !is_definition(words) && !permits && !obliges && !has_any(words, REMARKS)
}

fn compares_a_field(words: &[Token], subjects: &Subjects) -> bool {
    let names_field = words.iter().any(|word| subjects.field(word).is_some() && word.text != "a");
    let is_arithmetic = words.iter().all(|word| word.class != Class::Word);
    let explains_a_word =
        !names_field && !has(words, "<|<=|>|>=|!=") && !words.iter().any(Token::is_number);
    has(words, COMPARISONS)
        && !is_arithmetic
        && !explains_a_word
        && (names_field || words[0].class != Class::Word || words.len() < 12)
}

/// "x este un termen al șirului", "numerele citite sunt pătrate perfecte".
fn is_said_of_a_field(words: &[Token], subjects: &Subjects) -> bool {
    let lead = starts_any(words, &["valoarea lui", "numarul|numerele|sirul?"]).unwrap_or(0);
    let is_name = |word: &&Token| subjects.field(word).is_some();
    let names = words[lead..].iter().take_while(|word| is_name(word) || word.is(",|si")).count();
    let said = &words[lead + names..];
    // "n este numărul de elevi" only says what n is.
    let is_claim = starts(said, "este|e|sunt|are|au|nu").is_some()
        && starts(said, "este|e|sunt numarul|lungimea|numere|numar|etichete|indexat*").is_none();
    let has_property = has(words, "sunt|este|au|are") && has(words, PROPERTIES);
    let is_of_input = names > 0 || has(words, "dat|date|citit*|intrare");
    names > 0 && is_claim || has_property && is_of_input
}
