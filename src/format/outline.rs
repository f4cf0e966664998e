//! A layout and an input in a form that can be worded or drawn.

use super::expression::{AggregateKind, Expr, Property};
use super::layout::{Format, Kind, LayoutItem, Repetition};
use super::values::Table;

/// Nothing larger can be read in a small picture.
const MOST_NODES: u32 = 24;
const MOST_EDGES: usize = 60;
const LONGEST_SIDE: usize = 20;

#[derive(Debug, PartialEq)]
pub(crate) enum Piece {
    /// On one line.
    Values(Vec<String>),
    /// With the length of each dimension.
    Array(String, Vec<String>),
    /// So many times, or with `None` until the input ends.
    Repeat(Option<String>, Vec<Piece>),
    /// One or the other, by what was read before.
    Either([Vec<Piece>; 2]),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Figure {
    Graph { nodes: Vec<u32>, edges: Vec<[u32; 2]>, is_directed: bool },
    Grid(Vec<Vec<String>>),
}

impl Format {
    pub(crate) fn outline(&self) -> Vec<Piece> {
        self.pieces(&self.items)
    }

    fn pieces(&self, items: &[LayoutItem]) -> Vec<Piece> {
        let (mut pieces, mut is_on_line) = (Vec::new(), false);
        for item in items {
            match (item, pieces.last_mut()) {
                (LayoutItem::Value(var), Some(Piece::Values(names))) if is_on_line => {
                    names.push(self[*var].name.clone())
                }
                (LayoutItem::Value(var), _) => {
                    pieces.push(Piece::Values(vec![self[*var].name.clone()]))
                }
                (LayoutItem::Loop(id), _) => {
                    let repeat = &self[*id];
                    let mut parts = repeat
                        .text
                        .split(['[', ']'])
                        .filter(|it| !it.is_empty())
                        .map(str::to_owned);
                    pieces.push(match repeat.text.strip_prefix("repeat") {
                        None => Piece::Array(parts.next().unwrap_or_default(), parts.collect()),
                        Some(count) => {
                            let count = matches!(repeat.extent, Repetition::Count(_))
                                .then(|| count.trim().to_owned());
                            Piece::Repeat(count, self.pieces(&repeat.body))
                        }
                    });
                }
                (LayoutItem::If { then, otherwise, .. }, _) => {
                    pieces.push(Piece::Either([self.pieces(then), self.pieces(otherwise)]))
                }
                (LayoutItem::EndLine, _) => {}
            }
            is_on_line = matches!(item, LayoutItem::Value(_));
        }
        pieces
    }

    /// `None` unless `input` holds one small graph or grid.
    pub(crate) fn figure(&self, input: &[u8]) -> Option<Figure> {
        let values = self.layout().validate(input, false).ok()?;
        self.graph(&values).or_else(|| self.grid(&values))
    }

    fn graph(&self, input: &Table) -> Option<Figure> {
        use Property::*;
        let parts = self.clauses.iter().flat_map(|clause| clause.test.descendants());
        let properties: Vec<_> = parts
            .filter_map(|part| match part {
                Expr::Aggregate(over) if let AggregateKind::Property(property) = over.kind => {
                    Some((property, over))
                }
                _ => None,
            })
            .collect();
        let column = |expr: &Expr| match expr {
            Expr::Ref(value) if self[value.var].scope.len() <= 1 => self
                .values_of(input, &self[value.var].name)
                .iter()
                .map(|it| it.parse().ok())
                .collect(),
            _ => None::<Vec<u32>>,
        };
        let (edges, count): (Vec<[u32; 2]>, _) =
            properties.iter().find_map(|(property, over)| {
                let edges = match (property, &over.arguments[..]) {
                    (
                        Tree | Simple | Connected | Directed | Acyclic | Forest | Bipartite,
                        [from, to],
                    ) => column(from)?.into_iter().zip(column(to)?).map(Into::into).collect(),
                    (Parents | ParentsFromSecond, [parents, ..]) => {
                        let children = 1 + u32::from(*property == ParentsFromSecond)..;
                        column(parents)?
                            .into_iter()
                            .zip(children)
                            .filter(|(parent, _)| *parent > 0)
                            .map(Into::into)
                            .collect()
                    }
                    (Children, [left, right]) => {
                        let links = (1..).zip(column(left)?).chain((1..).zip(column(right)?));
                        links.filter(|(_, child)| *child > 0).map(Into::into).collect()
                    }
                    _ => return None,
                };
                Some((
                    edges,
                    over.nodes.as_ref().and_then(column).and_then(|it| it.first().copied()),
                ))
            })?;
        let first = edges.iter().flatten().fold(1, |least, &node| node.min(least));
        let last = edges
            .iter()
            .flatten()
            .copied()
            .chain(count.map(|it| (it + first).saturating_sub(1)))
            .max()?;
        let is_directed =
            properties.iter().any(|(property, _)| matches!(property, Directed | Acyclic));
        (last <= MOST_NODES && edges.len() <= MOST_EDGES).then(|| Figure::Graph {
            nodes: (first..=last).collect(),
            edges,
            is_directed,
        })
    }

    fn grid(&self, input: &Table) -> Option<Figure> {
        self.vars.iter().find_map(|var| {
            let values = self.values_of(input, &var.name);
            let height = input.inner(0, self[*var.scope.first()?].slot)?.rows();
            let rows: Vec<Vec<String>> = match (var.scope.len(), var.kind) {
                (1, Kind::Word) => {
                    values.iter().map(|word| word.chars().map(String::from).collect()).collect()
                }
                (2, _) if height > 0 && values.len() >= height => {
                    values.chunks(values.len() / height).map(<[_]>::to_vec).collect()
                }
                _ => return None,
            };
            let width = rows.first()?.len();
            let is_grid = rows.len() == height
                && height * width > 1
                && height.max(width) <= LONGEST_SIDE
                && rows.iter().all(|row| row.len() == width);
            is_grid.then_some(Figure::Grid(rows))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_is_outlined_and_a_tree_or_a_grid_is_recognised() {
        let tree = Format::parse("n k\na[n]\nrepeat n - 1 { x y }\nwhere\ntree(n, x, y)").unwrap();
        let names = |names: &[&str]| names.iter().map(|it| it.to_string()).collect::<Vec<_>>();
        let edges = Piece::Repeat(Some("n - 1".into()), vec![Piece::Values(names(&["x", "y"]))]);
        assert_eq!(
            tree.outline(),
            [Piece::Values(names(&["n", "k"])), Piece::Array("a".into(), names(&["n"])), edges]
        );
        let drawn =
            Figure::Graph { nodes: vec![1, 2, 3], edges: vec![[1, 3], [2, 3]], is_directed: false };
        assert_eq!(tree.figure(b"3 0\n7 7 7\n1 3\n2 3"), Some(drawn));
        let grid = Format::parse("n m\nrepeat n { a[m] }").unwrap();
        assert_eq!(
            grid.figure(b"2 1\n5\n6"),
            Some(Figure::Grid(vec![names(&["5"]), names(&["6"])]))
        );
        assert_eq!([grid.figure(b"0 0"), grid.figure(b"2 1 5")], [None, None]);
    }
}
