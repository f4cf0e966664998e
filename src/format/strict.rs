//! The exact layout that a judge would publish: what writing the input back would give.

/// How a valid input first differs from its exact layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deviation {
    /// A byte order mark, UTF-16 or a Windows code page.
    Encoding,
    CarriageReturn,
    NoFinalLineEnd,
    ExpectedLineEnd,
    ExpectedSpace,
    SurplusBlank,
    /// A leading zero, a plus sign, `-0`.
    Spelling,
}

/// The first place where `text` departs from `exact`, and how.
pub(super) fn first_deviation(text: &str, exact: &str) -> Option<(Deviation, usize)> {
    let same = text.bytes().zip(exact.bytes()).take_while(|(a, b)| a == b).count();
    let at = text.floor_char_boundary(same);
    let is_blank = crate::text::words::blank_len(&text.as_bytes()[at..]) > 0;
    let at_line_end = text[at..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
    let deviation = match (text[at..].chars().next(), exact[at..].chars().next()) {
        (None, None) => return None,
        (Some('\r'), _) => Deviation::CarriageReturn,
        (None, _) => Deviation::NoFinalLineEnd,
        (_, Some('\n')) if !at_line_end => Deviation::ExpectedLineEnd,
        (_, Some(' ')) => Deviation::ExpectedSpace,
        _ if is_blank => Deviation::SurplusBlank,
        _ => Deviation::Spelling,
    };
    Some((deviation, at))
}
