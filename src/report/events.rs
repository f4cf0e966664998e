//! What is said while a task works: its progress, and its warnings.

use super::document::{Document, Tone, led_by, paragraph};
use super::errors::in_the_way;
use super::flaws;
use super::locale::{Locale, tr};
use super::quoting::{clipped, path_text, some_of};
use crate::problem::FORMAT_FILE;
use crate::run::Fallback;
use crate::tasks::{Activity, Warning};

pub(crate) fn activity(locale: Locale, activity: Activity) -> String {
    let short = |name| clipped(name, 40);
    match activity {
        Activity::Compiling { file } => tr!(locale, "Compiling {}…", "Compilez {}…", short(file)),
        Activity::CompilingClass { done, all } => {
            tr!(locale, "Compiling {done}/{all}", "Compilez {done}/{all}")
        }
        Activity::PreparingTests => tr!(locale, "Preparing the tests…", "Pregătesc testele…"),
        Activity::PreparingRebuilds => tr!(
            locale,
            "Making the next check quicker…",
            "Pregătesc o verificare mai rapidă pentru data viitoare…"
        ),
        Activity::MatchingFiles => {
            tr!(locale, "Matching files to problems…", "Potrivesc fișierele cu problemele…")
        }
        Activity::CheckingTests => tr!(locale, "Checking the tests…", "Verific testele…"),
        Activity::Testing { done, all } => tr!(locale, "Test {done}/{all}", "Testul {done}/{all}"),
        Activity::Judging { file } => tr!(locale, "Judging {}…", "Evaluez {}…", short(file)),
        Activity::Grading { pupil, done, all } => format!("{done}/{all} {}", short(pupil)),
        Activity::Reviewing { done, all } => tr!(
            locale,
            "Finding out why each one fails: {done}/{all}",
            "Caut de ce greșește fiecare: {done}/{all}"
        ),
        Activity::Searching { done } => {
            tr!(locale, "Inputs tried: {done}", "Seturi de date încercate: {done}")
        }
        Activity::SearchingForTest { file } => {
            tr!(locale, "Hunting for a test against {}…", "Caut un test pentru {}…", short(file))
        }
        Activity::Watching => tr!(
            locale,
            "Watching for indices outside arrays, and numbers that are too large…",
            "Caut indici care ies din vectori și numere prea mari…"
        ),
        Activity::Shrinking => {
            tr!(locale, "Making the failing input smaller…", "Micșorez datele pe care greșește…")
        }
        Activity::ChoosingQuestions => {
            tr!(locale, "Choosing what to ask you…", "Aleg ce să te întreb…")
        }
        Activity::SeekingCause => tr!(locale, "Looking for the cause…", "Caut cauza…"),
    }
}

pub(super) fn warning(locale: Locale, sentence: String) -> Document {
    as_warning(locale, vec![paragraph(sentence)])
}

fn as_warning(locale: Locale, document: Document) -> Document {
    led_by(Tone::Caution.of(tr!(locale, "warning:", "atenție:")), document)
}

pub(crate) fn warned(locale: Locale, of: &Warning) -> Document {
    as_warning(
        locale,
        match *of {
            Warning::PartialFormat { rules } => vec![
                paragraph(tr!(
                    locale,
                    "the format is partial, so a generated input may break a rule that ciur does not know. {FORMAT_FILE} still marks these with #?",
                    "formatul este parțial, deci datele generate pot încălca o regulă pe care ciur nu o știe. În {FORMAT_FILE} sunt încă marcate cu #?"
                )),
                some_of(locale, rules),
            ],
            Warning::AssumedBounds { bounds } => vec![
                paragraph(tr!(
                    locale,
                    "the format leaves some bounds out, so ciur assumed these. Add them to {FORMAT_FILE}, with the right numbers:",
                    "formatul nu dă toate limitele, așa că ciur le-a presupus pe acestea. Adaugă-le în {FORMAT_FILE}, cu valorile corecte:"
                )),
                some_of(locale, bounds),
            ],
            Warning::NoAnswers => vec![paragraph(tr!(
                locale,
                "nothing can give the right answers here, so only crashes and time-outs can be found. Add --against with a brute force to find wrong answers too.",
                "nimic nu poate da aici răspunsurile corecte, deci se pot găsi doar erori la rulare și depășiri de timp. Adaugă --against cu o soluție brută ca să găsești și răspunsuri greșite."
            ))],
            Warning::SecondFailsExample { file, example } => vec![paragraph(tr!(
                locale,
                "{} does not pass {} itself, so ciur does not trust its answers. Mend it first.",
                "{} nu trece nici el {}, așa că ciur nu are încredere în răspunsurile lui. Repară-l mai întâi.",
                clipped(file, 100),
                clipped(example, 100)
            ))],
            Warning::Refused { count, all } => {
                let advice = match 2 * count > all {
                    true => tr!(
                        locale,
                        " That is most of them: either {FORMAT_FILE} lacks a rule of the statement, or the reference has a mistake.",
                        " Sunt cele mai multe: ori din {FORMAT_FILE} lipsește o regulă a enunțului, ori referința are o greșeală."
                    ),
                    false => String::new(),
                };
                vec![paragraph(tr!(
                    locale,
                    "the reference crashed on {count} of the {all} generated inputs, which were left out.{advice}",
                    "referința s-a oprit cu eroare pe {count} din {all} dintre datele generate, care au fost lăsate deoparte.{advice}"
                ))]
            }
            Warning::OtherStandard { file, fallback: Fallback { wanted, used } } => {
                vec![paragraph(tr!(
                    locale,
                    "{} does not compile as {wanted}, so ciur built it as {used}. A judge that uses {wanted} will refuse it.",
                    "{} nu se compilează ca {wanted}, așa că ciur l-a compilat ca {used}. Un evaluator care folosește {wanted} îl va respinge.",
                    clipped(file, 100)
                ))]
            }
            Warning::SpareBlanks => vec![paragraph(tr!(
                locale,
                "the output has extra spaces or empty lines. pbinfo's help allows only one space at the end of a line, and one empty line at the end.",
                "programul afișează spații sau rânduri goale în plus. După paginile de ajutor de pe pbinfo, sunt permise doar un spațiu la sfârșitul unui rând și un rând gol la final."
            ))],
            Warning::Forgetful => vec![paragraph(tr!(
                locale,
                "ciur could not keep this version for the next check. See whether the disk is full.",
                "ciur nu a putut păstra această versiune pentru data viitoare. Vezi dacă nu s-a umplut discul."
            ))],
            Warning::Unasked { file } => vec![paragraph(tr!(
                locale,
                "ciur has a question, but cannot write {} to keep it. Copy the problem to a folder of your own.",
                "ciur are o întrebare, dar nu poate scrie {} ca să o păstreze. Copiază problema într-un folder al tău.",
                path_text(file)
            ))],
            Warning::SmallStack { allowed_mb, possible_mb } => vec![paragraph(tr!(
                locale,
                "the problem allows {allowed_mb} MB of stack, but this system gives only {possible_mb} MB. A deep recursion may crash here and still pass on the judge.",
                "problema permite {allowed_mb} MB de stivă, dar acest sistem dă doar {possible_mb} MB. O recursivitate adâncă se poate opri aici cu eroare, deși pe evaluator ar trece."
            ))],
            Warning::MostlyRejected { attempts, obstacle } => {
                let lead = tr!(
                    locale,
                    "nearly all inputs are rejected ({attempts} before this one), so those that pass are few and small.",
                    "aproape toate datele sunt respinse ({attempts} înaintea acestora), așa că cele acceptate sunt puține și mici."
                );
                led_by(lead.into(), in_the_way(locale, obstacle))
            }
            Warning::BrokenConstraint { file, invalid } => {
                vec![paragraph(flaws::words(locale, file, invalid))]
            }
        },
    )
}
