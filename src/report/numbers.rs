//! Why a piece of an input is not a number.

use super::code::Code;
use super::locale::{Locale, tr};
use super::quoting::quoted;
use crate::text::number::NumberFault;

pub(super) fn binary_file(locale: Locale) -> String {
    tr!(
        locale,
        "this is a binary file, not text. Write it in Notepad or your code editor, and save it as \
         plain text.",
        "acesta este un fișier binar, nu text. Scrie-l în Notepad sau în editorul de cod și \
         salvează-l ca text simplu."
    )
}

pub(super) fn number_fault(locale: Locale, fault: NumberFault, found: &str) -> (Code, String) {
    let word = quoted(locale, found);
    match fault {
        NumberFault::NotANumber => (
            Code::NotANumber,
            tr!(
                locale,
                "{word} is not a number. Write only digits here, with spaces between the numbers.",
                "{word} nu este un număr. Scrie aici doar cifre, cu spații între numere."
            ),
        ),
        NumberFault::Negative => (
            Code::NegativeNumber,
            tr!(
                locale,
                "{word} is negative, and this problem has only natural numbers. Remove the minus sign.",
                "{word} este negativ, iar problema are doar numere naturale. Șterge semnul minus."
            ),
        ),
        NumberFault::NotWhole => (
            Code::NotWhole,
            tr!(
                locale,
                "{word} is not written as a whole number. Write it out with digits only.",
                "{word} nu este scris ca un număr întreg. Scrie-l în întregime, doar cu cifre."
            ),
        ),
        NumberFault::ThousandsMarks => {
            let marks = ['.', ',', '\''];
            let one = quoted(locale, &found.replace(marks, ""));
            let many = quoted(locale, &found.replace(marks, " "));
            (
                Code::AmbiguousNumber,
                tr!(
                    locale,
                    "is {word} one number or more? Write {one} for one, or {many} for several.",
                    "{word} este un singur număr sau mai multe? Scrie {one} pentru unul sau {many} \
                 pentru mai multe."
                ),
            )
        }
        NumberFault::TooLarge => (
            Code::NumberTooLarge,
            tr!(
                locale,
                "{word} does not fit in 64 bits. Use numbers up to {}, and check for a missing space.",
                "{word} nu încape pe 64 de biți. Folosește numere până la {} și verifică dacă nu \
             lipsește un spațiu.",
                u64::MAX
            ),
        ),
    }
}
