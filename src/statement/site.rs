//! Which site a statement came from. Only the page around it and the site's own markup tell: a
//! statement often names the site that it was borrowed from.

use super::letters::folded;
use crate::problem::Site;

const NAMES: [(Site, &str); 3] =
    [(Site::Pbinfo, "pbinfo"), (Site::Kilonova, "kilonova"), (Site::Infoarena, "infoarena")];
/// How many lines of a page's menus may stand above its logo.
const LOGO_LINES: usize = 5;

pub(super) fn of(source: &str) -> Option<Site> {
    let source = source.to_ascii_lowercase();
    named_in_head(&source).or_else(|| by_markup(&source)).or_else(|| by_pasted_frame(&source))
}

/// A saved page names its own site before any other.
fn named_in_head(source: &str) -> Option<Site> {
    let (head, _) = source.split_once("<body")?;
    let places = NAMES.iter().filter_map(|&(site, name)| Some((head.find(name)?, site)));
    places.min_by_key(|(place, _)| *place).map(|(_, site)| site)
}

fn by_markup(source: &str) -> Option<Site> {
    let holds_after = |opening: &str, closing: char, mark: &str| {
        let mut insides = source.split(opening).skip(1).filter_map(|rest| rest.split_once(closing));
        insides.any(|(inside, _)| inside.contains(mark) && !inside.contains('\n'))
    };
    if holds_after("<article", '>', "id=\"enunt\"") {
        Some(Site::Pbinfo)
    } else if holds_after("<div", '>', "wiki_text_block") {
        Some(Site::Infoarena)
    } else {
        // An attached picture.
        holds_after("~[", ']', ".").then_some(Site::Kilonova)
    }
}

fn by_pasted_frame(source: &str) -> Option<Site> {
    let mut lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    let by_logo = lines.clone().take(LOGO_LINES).find_map(|line| {
        let logo = line.trim_end_matches("informatica de performanta").trim_end();
        NAMES.iter().find(|(_, name)| logo.trim_end_matches(".ro") == *name)
    });
    let is_pbinfos = |line: &str| {
        line == "du-te sus!"
            || line.starts_with("postat") && folded(line).contains("de clasa intrare")
    };
    by_logo.map(|&(site, _)| site).or_else(|| lines.any(is_pbinfos).then_some(Site::Pbinfo))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_known_by_its_page_and_not_by_a_mention() {
        for (source, site) in [
            ("<title>Mere | Kilonova</title><body>Luată de pe pbinfo.ro", Some(Site::Kilonova)),
            ("<title>Mere</title><body>Luată de pe pbinfo.ro", None),
            ("<article class=\"\" id=\"enunt\">Ca pe infoarena", Some(Site::Pbinfo)),
            ("<div class=\"wiki_text_block\">Mere", Some(Site::Infoarena)),
            ("Ana are mere.\n~[mere.png|align=right]", Some(Site::Kilonova)),
            ("\npbInfo.ro\nProbleme\nMere", Some(Site::Pbinfo)),
            ("Postată de\tClasa\tIntrare/ieșire\nMere", Some(Site::Pbinfo)),
            ("infoarena informatica de performanta\nMere", Some(Site::Infoarena)),
            ("Ana rezolvă probleme pe infoarena.\nCerința", None),
        ] {
            assert_eq!(of(source), site, "{source}");
        }
    }
}
