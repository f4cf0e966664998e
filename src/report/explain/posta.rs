//! posta's steps in words: the distances, the running gcd, and the street.

use crate::report::document::{Block, Document, Text, Tone, cells, code, paragraph, table};
use crate::report::locale::{Locale, Noun, tr};
use crate::solvers::posta::steps::{House, Steps};

const HOUSES: Noun = Noun(["house", "houses"], ["casă", "case"]);
const SUMMARY_ROWS: usize = 12;
/// A longer stretch of stops without a parcel is drawn as dots.
const DRAWN_STOPS: u64 = 3;
const STREET_WIDTH: usize = 72;

pub(super) fn document(locale: Locale, steps: &Steps) -> Document {
    let step = steps.answer;
    let mut opening = tr!(
        locale,
        "The postman starts at house 1, so his step x must divide each house's distance from 1.\n\
         The largest such x is the greatest common divisor (gcd) of the distances.",
        "Poștașul pleacă de la casa 1, deci pasul x trebuie să dividă distanța de la 1 la fiecare \
         casă.\nCel mai mare astfel de x este cel mai mare divizor comun (cmmdc) al distanțelor."
    );
    if steps.summarised {
        opening += &tr!(
            locale,
            "\nThere are {}, so only those that change the gcd are shown.",
            "\nSunt {}, așa că le arătăm doar pe cele care schimbă cmmdc-ul.",
            HOUSES.count(locale, steps.count)
        );
    }
    let mut document = vec![paragraph(opening), distances(locale, &steps.houses)];
    if !steps.summarised {
        document.push(paragraph(tr!(
            locale,
            "With x = {step} he stops here; the houses in [ ] get a parcel:",
            "Cu x = {step} se oprește aici; casele dintre [ ] primesc un pachet:"
        )));
        document.push(code(street(steps)));
    }
    document.push(super::answer_line(locale, step));
    document
}

fn distances(locale: Locale, houses: &[House]) -> Block {
    let head = cells([
        tr!(locale, "house", "casa"),
        tr!(locale, "distance from 1", "distanța de la 1"),
        tr!(locale, "gcd so far", "cmmdc până aici"),
    ]);
    let mut rows = Vec::new();
    let mut before = 0;
    for &House { house, distance, gcd, .. } in houses {
        let working = match (before, distance) {
            (_, 0) => {
                tr!(locale, "(he starts here: any x works)", "(de aici pleacă: orice x merge)")
            }
            (0, _) => gcd.to_string(),
            _ => tr!(
                locale,
                "gcd({before}, {distance}) = {gcd}",
                "cmmdc({before}, {distance}) = {gcd}"
            ),
        };
        rows.push(cells([house.to_string(), distance.to_string(), working]));
        before = gcd;
    }
    if houses.len() > SUMMARY_ROWS {
        rows.splice(SUMMARY_ROWS - 2..houses.len() - 1, [cells(["…"])]);
    }
    table(Some(head), rows)
}

fn street(steps: &Steps) -> Text {
    let step = steps.answer;
    let mut parcels: Vec<u64> = steps.houses.iter().map(|house| house.distance / step).collect();
    parcels.sort_unstable();
    parcels.dedup();
    let house = |stop: u64| (1 + stop * step).to_string();
    let mut labels = Vec::new();
    let mut next = 0;
    for parcel in parcels {
        if parcel - next > DRAWN_STOPS {
            labels.extend([house(next), "…".to_owned(), house(parcel - 1)]);
        } else {
            labels.extend((next..parcel).map(house));
        }
        labels.push(format!("[{}]", house(parcel)));
        next = parcel + 1;
    }
    let mut drawn = Text::default();
    let mut width = 0;
    for (index, label) in labels.iter().enumerate() {
        let length = label.chars().count() + " ─ ".chars().count();
        if index > 0 && width + length > STREET_WIDTH {
            drawn = drawn + " ─\n";
            width = 0;
        } else if index > 0 {
            drawn = drawn + " ─ ";
        }
        drawn = drawn + if label.starts_with('[') { Tone::Good } else { Tone::Plain }.of(label);
        width += length;
    }
    drawn
}
