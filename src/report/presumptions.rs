//! Why a line of a format is presumed, for the comment beside it.

use super::locale::{Locale, tr};
use crate::statement::Reason;

pub(crate) fn reason(locale: Locale, reason: Reason) -> String {
    match reason {
        Reason::Task => tr!(
            locale,
            "it is the number of a task or an operation",
            "este numărul unei cerințe sau al unei operații"
        ),
        Reason::Node => tr!(locale, "it names a node", "este un nod"),
        Reason::Position => tr!(
            locale,
            "it is a position in the list, or counts some of its elements",
            "este o poziție din șir sau numără elemente din el"
        ),
        Reason::Cell => tr!(
            locale,
            "it is a row or a column of the grid",
            "este o linie sau o coloană a matricei"
        ),
        Reason::DistinctCells => {
            tr!(locale, "no cell is given twice", "nicio celulă nu apare de două ori")
        }
        Reason::SimpleGraph => tr!(
            locale,
            "a school graph has no loops and no repeated edges",
            "un graf de la școală nu are bucle și nici muchii repetate"
        ),
        Reason::NoLoop => {
            tr!(locale, "an edge joins two different nodes", "o muchie leagă două noduri diferite")
        }
        Reason::Edges => tr!(
            locale,
            "there are no more edges than pairs of nodes",
            "nu sunt mai multe muchii decât perechi de noduri"
        ),
        Reason::Way => tr!(
            locale,
            "the statement promises that certain nodes are joined, and this way they all are",
            "enunțul promite că anumite noduri sunt legate, iar așa sunt toate"
        ),
        Reason::Connected => tr!(
            locale,
            "the story speaks of a way between any two nodes",
            "enunțul vorbește despre un drum între oricare două noduri"
        ),
        Reason::Interval => tr!(
            locale,
            "an interval starts no later than it ends",
            "un interval nu începe după ce se termină"
        ),
        Reason::Mark => tr!(
            locale,
            "every example has this sign just once",
            "fiecare exemplu are acest semn o singură dată"
        ),
        Reason::DividedBy => {
            tr!(locale, "the statement divides by it", "în enunț se împarte la această valoare")
        }
        Reason::Base => tr!(locale, "a base is at least 2", "o bază este cel puțin 2"),
        Reason::Usual => tr!(
            locale,
            "that is its range in everyday life",
            "așa sunt valorile sale în viața de zi cu zi"
        ),
        Reason::Digits => tr!(locale, "they are the digits of a number", "sunt cifrele unui număr"),
        Reason::TwoThings => {
            tr!(locale, "the task needs at least two", "cerința are nevoie de cel puțin două")
        }
        Reason::Needed => {
            tr!(locale, "the task has no answer otherwise", "altfel cerința nu are răspuns")
        }
        Reason::Described => {
            tr!(locale, "the story says so in passing", "enunțul o spune în treacăt")
        }
        Reason::Rising => {
            tr!(locale, "the story has them in this order", "în enunț sunt în această ordine")
        }
        Reason::Shape => tr!(
            locale,
            "every example is so, hardly by chance",
            "toate exemplele sunt așa, iar asta nu pare o întâmplare"
        ),
        Reason::FullStop => {
            tr!(
                locale,
                "every example has one full stop, at its end",
                "fiecare exemplu are un singur punct, la sfârșit"
            )
        }
        Reason::UpToSingle => tr!(
            locale,
            "no bound is given, and the examples never pass this one",
            "nu se dă o limită, iar exemplele nu o depășesc pe aceasta"
        ),
        Reason::Clock => {
            tr!(locale, "it is part of a time or a date", "face parte dintr-o oră sau dintr-o dată")
        }
        Reason::TwoNodes => {
            tr!(locale, "a way needs two nodes", "un drum are nevoie de două noduri")
        }
        Reason::Order => tr!(
            locale,
            "it is an order, so each number comes once",
            "este o ordine, deci fiecare număr apare o dată"
        ),
        Reason::Triangle => {
            tr!(locale, "they are the sides of a triangle", "sunt laturile unui triunghi")
        }
        Reason::Different => {
            tr!(locale, "the story says that they differ", "enunțul spune că sunt diferite")
        }
        Reason::EachOnce => {
            tr!(locale, "the list names each of them once", "lista îl numește pe fiecare o dată")
        }
        Reason::Divisors => tr!(
            locale,
            "the statement speaks of divisors, and every number divides 0",
            "enunțul vorbește de divizori, iar 0 se împarte la orice număr"
        ),
        Reason::FreeCell => tr!(
            locale,
            "the examples have this kind of cell there",
            "în exemple, acolo este o celulă de acest fel"
        ),
        Reason::Count => tr!(
            locale,
            "a count or a size is at least 1",
            "un număr de elemente sau o mărime este cel puțin 1"
        ),
        Reason::Size => tr!(
            locale,
            "no size is given, and this one fits the time limit",
            "nu este dată o mărime, iar aceasta se încadrează în timp"
        ),
        Reason::NotNegative => {
            tr!(locale, "no example has a negative one", "în exemple nu apar valori negative")
        }
        Reason::Symmetric => tr!(
            locale,
            "it can be negative, so it goes as far below 0 as above",
            "poate fi negativ, deci coboară sub 0 cât urcă peste"
        ),
        Reason::LikeOthers => {
            tr!(locale, "it is as large as the list's elements", "este cât elementele șirului")
        }
        Reason::Subtasks => {
            tr!(locale, "no subtask goes further", "niciun subtask nu trece de atât")
        }
        Reason::Alphabet => {
            tr!(locale, "the characters in the examples", "caracterele din exemple")
        }
        Reason::Spacing => tr!(
            locale,
            "the examples have one space between words",
            "în exemple, între cuvinte este un singur spațiu"
        ),
        Reason::Examples => tr!(locale, "as in the examples", "ca în exemple"),
        Reason::Tests => tr!(locale, "as in the official tests", "ca în testele oficiale"),
    }
}
