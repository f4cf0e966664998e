//! Tells a remark, which says nothing of the input, from a promise that the format cannot keep.

use super::subjects::Subjects;
use super::tokens::{COMPARISONS, Class, Token, find, has, starts};

/// Words of a remark about the output, the method or a definition.
pub(super) const REMARKS: &[&str] = &[
    "afis*|tipari*|iesire|rezultat*|raspuns*|recomand*|atentie|definit*|numim|numeste|spunem|intelegem|notam|exemplu|succes|memorie|precizi*|accept*|corecta|acorda*|punctaj|permis",
    "se considera|acorda|va? considera*|scrie",
    "mai multe solutii|variante|posibilitati",
    "este considerat*",
];
/// Words that promise something of the input.
const PROMISES: &[&str] = &[
    "garant*|asigur*|intotdeauna|mereu|distinct*|conex*|unica|unic|ordonat*|sortat*|maxim|maximum|depas*|interval*|cuprins*|nenul*|valid*|oricare|nicio|niciun|multiplu|divizibil*|apartin*",
    "cel mult|putin",
    "mai mic*|mar*",
    "datele de test",
    "toate testele",
    "orice|fiecare test",
    "nu va|vor|se? exista*|contin*|apar*|fi|afla|avea|sunt|intersect*|suprapun*|repeta",
    "exista solutie|o|un",
    "vor|va fi|avea|contine",
    "doar|numai",
];

/// Whether a statement that gave no constraint may still restrict the input.
pub(super) fn is_promise(item: &[Token], subjects: &Subjects) -> bool {
    let is_remark = find(item, REMARKS).is_some()
        || starts(item, "daca|atunci|fie|prin|o|un|doua|in").is_some()
            && !has(item, "garant*|testele|fisier*");
    let permits = has(item, "pot|poate|posibil")
        && !has(item, "nu pot|poate")
        && !item.iter().any(|token| token.class == Class::Number);
    let is_about_output = has(item, "rezultat*|raspuns*|iesire");
    let compares_a_field = has(item, COMPARISONS)
        && (item.iter().any(|token| subjects.field(token).is_some() && token.text != "a")
            || item[0].class != Class::Word
            || item.len() < 12);
    (has(item, "garant*") || has(item, "datele de test")) && !is_about_output
        || !is_remark && !permits && (find(item, PROMISES).is_some() || compares_a_field)
}
