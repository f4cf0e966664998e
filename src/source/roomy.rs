//! The same program with more room: wider integers, or longer arrays.

use tree_sitter::Node;

use super::rewriting::Rewriting;
use super::syntax::{Syntax, ancestors, children, line};

/// With any of these, a right program may print something else once its integers are wider.
const WIDTH_WORDS: [&str; 9] =
    ["unsigned", "union", "rand", "__builtin", "0x", "~", "INT_M", "numeric_limits", "bitset"];
/// These take their size in bytes.
const BYTE_FUNCTIONS: [&str; 8] =
    ["memset", "memcpy", "memmove", "memcmp", "malloc", "calloc", "realloc", "qsort"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Room {
    Integers,
    Arrays,
    /// Longer arrays, and wider integers too if that keeps the program's meaning.
    Both,
}

pub(crate) struct Roomier {
    pub(crate) text: String,
    /// It prints something else only if the program runs out of room.
    pub(crate) keeps_meaning: bool,
    /// The line of the only array that was made longer, or else of the only one of `char`.
    pub(crate) array_line: Option<u32>,
}

/// `None` if there is nothing to change.
pub(crate) fn roomier(text: &str, room: Room) -> Option<Roomier> {
    let syntax = Syntax::of(text)?;
    let nodes = syntax.nodes();
    let mut rewriting = Rewriting::default();
    let ignores_width = !nodes.iter().any(|&node| depends_on_width(&syntax, node));
    let widens = room == Room::Integers || room == Room::Both && ignores_width;
    for &node in nodes.iter().filter(|_| widens) {
        widen(&syntax, node, &mut rewriting);
    }
    let arrays = nodes.iter().filter(|_| room != Room::Integers);
    let arrays: Vec<Node> = arrays
        .copied()
        .filter(|&node| lengthen(&syntax, &nodes, node, &mut rewriting).is_some())
        .collect();
    let is_text =
        |array: &&Node| ancestors(**array).take(2).any(|it| syntax.field(it, "type") == "char");
    let array_line = match (&arrays[..], &arrays.iter().filter(is_text).collect::<Vec<_>>()[..]) {
        ([only], _) | (_, &[only]) => Some(line(*only)),
        _ => None,
    };
    (!rewriting.is_empty()).then(|| Roomier {
        text: rewriting.applied(text),
        keeps_meaning: !widens || ignores_width,
        array_line,
    })
}

fn depends_on_width(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.spelt(node);
    let is_in_call = || {
        ancestors(node)
            .filter_map(|outer| syntax.call(outer))
            .any(|(name, _)| BYTE_FUNCTIONS.contains(&name))
    };
    match syntax.call(node) {
        Some(("memset", arguments))
            if arguments
                .get(1)
                .is_some_and(|fill| !["0", "-1", "false"].contains(&syntax.spelt(*fill))) =>
        {
            true
        }
        Some((name, _)) if BYTE_FUNCTIONS.contains(&name) => !text.contains("sizeof"),
        _ if node.kind() == "sizeof_expression" => !is_in_call(),
        // The parser does not look inside a macro.
        _ if node.kind() == "preproc_arg" => {
            text.contains("int") || WIDTH_WORDS.iter().any(|word| text.contains(word))
        }
        _ if node.kind() == "unary_expression"
            || node.kind() == "sized_type_specifier"
            || node.kind() == "union_specifier"
            || node.named_child_count() == 0 =>
        {
            node.kind() != "string_content" && WIDTH_WORDS.iter().any(|word| text.starts_with(word))
        }
        _ => false,
    }
}

fn widen(syntax: &Syntax, node: Node, rewriting: &mut Rewriting) {
    let text = syntax.spelt(node);
    let is_integer = match node.kind() {
        "primitive_type" => {
            text == "int" && node.parent().is_some_and(|it| it.kind() != "sized_type_specifier")
        }
        "sized_type_specifier" => {
            ["", "int"].contains(&syntax.field(node, "type")) && !text.contains('\n')
        }
        _ => false,
    };
    let is_of_main = || {
        let outer = ancestors(node).take_while(|it| it.kind() != "compound_statement");
        outer.into_iter().any(|it| {
            it.kind() == "function_definition" && syntax.field(it, "declarator").starts_with("main")
        })
    };
    if is_integer && !is_of_main() {
        rewriting.replace(
            node,
            if text.contains("unsigned") { "unsigned long long" } else { "long long" },
        );
    }
    match syntax.call(node) {
        Some(("min" | "max", arguments)) => {
            for number in
                arguments.into_iter().filter(|it| syntax.spelt(*it).parse::<i64>().is_ok())
            {
                rewriting.wrap(number, "", "LL");
            }
        }
        Some((name, arguments)) if name.ends_with("printf") || name.ends_with("scanf") => {
            widen_format(syntax, &arguments, name.ends_with("printf"), rewriting);
        }
        _ => {}
    }
}

/// Changes `%d` to `%lld`. What is printed may not have been widened, so it is cast.
fn widen_format(syntax: &Syntax, arguments: &[Node], is_printed: bool, rewriting: &mut Rewriting) {
    let Some(place) = arguments.iter().position(|it| it.kind() == "string_literal") else { return };
    let mut values = arguments[place + 1..].iter();
    let format = syntax.spelt(arguments[place]).replace("%%", "\0");
    let mut pieces = format.split('%');
    let mut wide = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (flags, rest) = piece
            .split_at(piece.find(|it: char| it.is_ascii_alphabetic() || it == '[').unwrap_or(0));
        let conversion = rest.trim_start_matches(['h', 'l']);
        let is_integer = conversion.starts_with(['d', 'i', 'u']);
        let value = if flags.contains('*') && !is_printed {
            None
        } else {
            values.nth(flags.matches('*').count())
        };
        if let Some(&value) = value.filter(|_| is_integer && is_printed) {
            rewriting.wrap(value, "(long long)(", ")");
        }
        wide += &if is_integer { format!("%{flags}ll{conversion}") } else { format!("%{piece}") };
    }
    rewriting.replace(arguments[place], wide.replace('\0', "%%"));
}

/// Only the first dimension, which a function that takes the array need not know.
fn lengthen(syntax: &Syntax, nodes: &[Node], node: Node, rewriting: &mut Rewriting) -> Option<()> {
    let name = node
        .child_by_field_name("declarator")
        .filter(|it| node.kind() == "array_declarator" && it.kind() == "identifier")?;
    let size = node.child_by_field_name("size")?;
    let name = syntax.spelt(name);
    let takes_whole = |other: &Node| match syntax.call(*other) {
        Some(("size" | "end", arguments)) => arguments.iter().any(|it| syntax.spelt(*it) == name),
        _ if other.kind() == "for_range_loop" => syntax.field(*other, "right") == name,
        _ => {
            let is_cleared = || {
                ancestors(*other)
                    .filter_map(|outer| syntax.call(outer))
                    .any(|(called, _)| called == "memset")
            };
            other.kind() == "sizeof_expression"
                && children(*other)
                    .iter()
                    .any(|it| syntax.spelt(*it).trim_matches(['(', ')', ' ']) == name)
                && !is_cleared()
        }
    };
    if nodes.iter().any(takes_whole) || ancestors(node).any(|it| it.kind() == "parameter_list") {
        return None;
    }
    // A stack has little to spare, so a little more must do.
    rewriting.wrap(size, "(", ") + 64");
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_integer_types_and_their_formats_change() {
        let narrow = r#"int main() { short k; long double p; printf("int %3d%% %s %ld", -1, "", max(k, 0)); scanf("%*d %hd", &k); }"#;
        let wide = r#"int main() { long long k; long double p; printf("int %3lld%% %s %lld", (long long)(-1), "", (long long)(max(k, 0LL))); scanf("%*lld %lld", &k); }"#;
        let made = roomier(narrow, Room::Integers).unwrap();
        assert_eq!((made.text.as_str(), made.keeps_meaning), (wide, true));
    }

    #[test]
    fn a_program_that_may_rely_on_a_width_proves_nothing_by_being_widened() {
        for body in [
            "unsigned h = 1;",
            "memset(a, 63, sizeof a);",
            "memset(a, 0, 40);",
            "n = sizeof a / 4;",
            "n = ~n;",
            "n = INT_MAX;",
        ] {
            let text = format!("int a[10], n; int main() {{ {body} }}");
            assert!(!roomier(&text, Room::Integers).unwrap().keeps_meaning, "{body}");
            assert!(
                roomier(&text, Room::Both).is_none_or(|it| !it.text.contains("long long")),
                "{body}"
            );
        }
    }

    #[test]
    fn an_array_whose_length_is_used_stays() {
        let text = "int a[5], b[5][7];\nchar s[20];\nvoid f(int c[5]) { for (int x : a) memset(b, 0, sizeof(b)); }";
        let made = roomier(text, Room::Arrays).unwrap();
        assert_eq!(made.text, text.replace("b[5]", "b[(5) + 64]").replace("[20]", "[(20) + 64]"));
        assert_eq!(made.array_line, Some(2));
    }
}
