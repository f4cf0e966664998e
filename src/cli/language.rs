//! Romanian or English: chosen once at start-up, since even `--help` depends on it.

use std::ffi::OsString;
use std::sync::OnceLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Language {
    Ro,
    En,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl Language {
    /// Decides from `--lang`, then `CIUR_LANG`, then the locale.
    pub(super) fn choose(arguments: &[OsString]) {
        let words = || arguments.iter().map(|word| word.to_str().unwrap_or_default());
        let flag = words().zip(words().skip(1).chain([""])).filter_map(|(word, next)| match word {
            "--lang" => Some(next),
            _ => word.strip_prefix("--lang="),
        });
        let language = (flag.last().and_then(Self::of_tag))
            .or_else(|| Self::of_tag(&std::env::var("CIUR_LANG").ok()?))
            .or_else(|| Self::of_tag(&sys_locale::get_locale()?));
        CHOSEN.get_or_init(|| language.unwrap_or(Self::En));
    }

    /// Reads `ro`, `RO`, `ro-MD` or `ro_RO.UTF-8`.
    fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        [Self::Ro, Self::En].into_iter().find(|known| known.code().eq_ignore_ascii_case(code))
    }

    pub(super) fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::En)
    }

    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Ro => "ro",
            Self::En => "en",
        }
    }
}

/// Formats the English or the Romanian text. A message without both does not compile.
macro_rules! tr {
    ($english:literal, $romanian:literal $(, $argument:expr)* $(,)?) => {
        match $crate::cli::language::Language::current() {
            $crate::cli::language::Language::En => format!($english $(, $argument)*),
            $crate::cli::language::Language::Ro => format!($romanian $(, $argument)*),
        }
    };
}
pub(super) use tr;

/// `0.5`, which in Romanian is `0,5`.
pub(super) fn decimal(value: f64) -> String {
    match Language::current() {
        Language::En => value.to_string(),
        Language::Ro => value.to_string().replace('.', ","),
    }
}

/// A noun's singular and plural, in English and then in Romanian.
#[derive(Clone, Copy)]
pub(super) struct Noun(pub(super) [&'static str; 2], pub(super) [&'static str; 2]);

pub(super) const NUMBERS: Noun = Noun(["number", "numbers"], ["număr", "numere"]);
pub(super) const TESTS: Noun = Noun(["test", "tests"], ["test", "teste"]);

impl Noun {
    /// `3 numbers`; in Romanian `1 număr`, `3 numere`, `20 de numere`.
    pub(super) fn count(self, count: impl TryInto<u64>) -> String {
        self.count_in(Language::current(), count.try_into().unwrap_or(u64::MAX))
    }

    fn count_in(self, language: Language, count: u64) -> String {
        let form = usize::from(count != 1);
        match language {
            Language::En => format!("{count} {}", self.0[form]),
            Language::Ro if count == 0 || (1..20).contains(&(count % 100)) => {
                format!("{count} {}", self.1[form])
            }
            Language::Ro => format!("{count} de {}", self.1[form]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn romanian_has_three_plural_forms() {
        let counted = [0, 1, 19, 20, 100, 101].map(|count| NUMBERS.count_in(Language::Ro, count));
        let expected = "0 numere|1 număr|19 numere|20 de numere|100 de numere|101 numere";
        assert_eq!(counted.join("|"), expected);
    }
}
