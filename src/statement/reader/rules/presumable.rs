//! Promises that count as understood only if something is presumed that keeps them.

use crate::statement::reader::reason::Reason::{self, *};
use crate::statement::reader::rule::{Rule, rule};

#[rustfmt::skip]
pub(super) const PROMISES: &[Rule<Reason>] = &[
    rule("way-between", "[ $filler ,? ]* va? exista intotdeauna|mereu? [ cel putin ]? un? drum|lant [ de la / intre ] [ !care @Plain|@Name|#|si ]+ END \
        / [ $filler ,? ]* se poate ajunge intotdeauna|mereu? [ din / de la ] @Node #|@Name in|la @Node #|@Name END",
        |_| Some(Way), &["se garantează că există cel puțin un lanț de la p la q"]),
    rule("no-lone-nodes", "[ $filler ,? ]* [ @Graph dat? nu are|contine / [ in @Graph ]? nu exista ] @Node izolate END", |_| Some(Way), &["graful nu conține noduri izolate"]),
    rule("free-cells", "[ $filler ,? ]* &@Place|celul* [ @Plain|@Name|#|,|(|) ]+ [ [ @Link ]+ liber* / nu [ @Link ]+ obstacol*|zid*|blocat* ] [ si sunt? distincte|diferite ]? END \
        / [ $filler ,? ]* [ @Plain ]+ nu [ @Link ]+ pe un? obstacol*|zid* END",
        |_| Some(FreeCell), &["pozițiile de start și de sosire sunt libere", "robotul nu se află pe un obstacol"]),
    rule("real-positions", "[ $filler ,? ]* [ @Name este|e o pozitie / pozitia|pozitiile [ @Plain|@Name ]* este|e|sunt ] valid*|corect* [ din|in @List ]? END", |_| Some(Position), &["k este o poziție validă din vector"]),
    rule("one-day", "plecarea|sosirea|ambele|momentele|cele [ @Plain|@Link|, ]+ <&in aceeasi zi END", |_| Some(Interval), &["plecarea și sosirea au loc în aceeași zi"]),
    rule("real-dates", "[ $filler ,? ]* [ data citita|data|calendaristica? / datele calendaristice ] [ @Link ]+ calendaristica? valid*|corect* END", |_| Some(Clock), &["data citită este validă"]),
];
