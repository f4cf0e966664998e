//! Romanian or English. Whatever words something takes the language as an argument.

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Locale {
    Ro,
    En,
}

impl Locale {
    /// Reads `ro`, `RO`, `ro-MD` or `ro_RO.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        [Self::Ro, Self::En].into_iter().find(|known| known.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Ro => "ro",
            Self::En => "en",
        }
    }
}

/// Formats the English or the Romanian text. A message without both does not compile.
macro_rules! tr {
    ($locale:expr, $english:literal, $romanian:literal $(, $argument:expr)* $(,)?) => {
        match $locale {
            $crate::report::Locale::En => format!($english $(, $argument)*),
            $crate::report::Locale::Ro => format!($romanian $(, $argument)*),
        }
    };
}
pub(super) use tr;

/// `0.5`, which in Romanian is `0,5`.
pub(super) fn decimal(locale: Locale, value: f64) -> String {
    match locale {
        Locale::En => value.to_string(),
        Locale::Ro => value.to_string().replace('.', ","),
    }
}

/// A noun's singular and plural, in English and then in Romanian.
#[derive(Clone, Copy)]
pub(super) struct Noun(pub(super) [&'static str; 2], pub(super) [&'static str; 2]);

pub(super) const LETTERS: Noun = Noun(["character", "characters"], ["caracter", "caractere"]);
pub(super) const NUMBERS: Noun = Noun(["number", "numbers"], ["număr", "numere"]);
pub(super) const TESTS: Noun = Noun(["test", "tests"], ["test", "teste"]);
pub(super) const VALUES: Noun = Noun(["value", "values"], ["valoare", "valori"]);

impl Noun {
    /// `3 numbers`; in Romanian `1 număr`, `3 numere`, `20 de numere`.
    pub(super) fn count(self, locale: Locale, count: impl TryInto<u64>) -> String {
        let count = count.try_into().unwrap_or(u64::MAX);
        let form = usize::from(count != 1);
        match locale {
            Locale::En => format!("{count} {}", self.0[form]),
            Locale::Ro if count == 0 || (1..20).contains(&(count % 100)) => {
                format!("{count} {}", self.1[form])
            }
            Locale::Ro => format!("{count} de {}", self.1[form]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn romanian_has_three_plural_forms() {
        let counted = [0, 1, 19, 20, 100, 101].map(|count| NUMBERS.count(Locale::Ro, count));
        let expected = "0 numere|1 număr|19 numere|20 de numere|100 de numere|101 numere";
        assert_eq!(counted.join("|"), expected);
    }
}
