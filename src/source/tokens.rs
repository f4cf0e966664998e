//! A source cut into the pieces that are coloured differently.

use super::syntax::{Syntax, ancestors};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// Together they are the whole text.
pub(crate) fn tokens(text: &str) -> Vec<(Token, &str)> {
    let Some(syntax) = Syntax::of(text) else { return vec![(Token::Plain, text)] };
    let (mut pieces, mut done) = (Vec::new(), 0);
    for node in syntax
        .nodes()
        .into_iter()
        .flat_map(|node| node.children(&mut node.walk()).collect::<Vec<_>>())
    {
        let token = match node.kind() {
            "comment" => Token::Comment,
            "string_literal" | "char_literal" | "number_literal" | "system_lib_string" | "true"
            | "false" => Token::Literal,
            "primitive_type" => Token::Keyword,
            word if !node.is_named()
                && word.starts_with(|it: char| it == '#' || it.is_ascii_lowercase()) =>
            {
                Token::Keyword
            }
            _ => continue,
        };
        if !ancestors(node).take(1).any(|it| it.kind().ends_with("_literal")) {
            pieces.push((node.byte_range(), token));
        }
    }
    pieces.sort_by_key(|(range, _)| range.start);
    let mut all = Vec::new();
    for (range, token) in pieces {
        if let Some((before, own)) = text.get(done..range.start).zip(text.get(range.clone())) {
            all.extend([(Token::Plain, before), (token, own)]);
            done = range.end;
        }
    }
    all.push((Token::Plain, &text[done..]));
    all
}
