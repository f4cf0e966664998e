//! Plans the columns that a property ties together: the ends of edges, or distinct tuples.

use std::cell::Cell;

use dashu_int::IBig;
use smallvec::smallvec;

use super::build::Attempt;
use super::edges::GraphNeeds;
use super::graphs::{self, Tuple};
use super::pools::Planned;
use super::random::Random;
use super::ranges::LookAhead;
use super::recipe::Order;
use super::state::{ColumnPlan, WhichRow};
use crate::format::analysis::domain::Domain;
use crate::format::analysis::facts::Structure;
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::{Comparison, Expr, Property, VarId};

/// What the tuples of some columns must be like.
struct TupleNeeds {
    /// No loops, and no edge twice in either direction.
    is_simple: bool,
    allows_repeats: bool,
    /// How the first place must compare with the second.
    relation: Option<Comparison>,
}

impl TupleNeeds {
    fn is_oriented(&self, tuple: &[usize]) -> bool {
        self.relation.is_none_or(|relation| relation.holds(tuple[0].cmp(&tuple[1])))
    }

    /// `edges`, and as many more tuples as make `rows`. Place k of a tuple is below `sizes[k]`.
    fn tuples(
        &self,
        edges: Vec<graphs::Edge>,
        rows: usize,
        sizes: &[usize],
        random: &mut Random,
    ) -> Option<Vec<Tuple>> {
        let mut tuples: Vec<Tuple> = edges.into_iter().map(Tuple::from).collect();
        let serial = Cell::new(0);
        let key = |tuple: &[usize]| {
            if !self.is_oriented(tuple) {
                None
            } else if self.is_simple {
                (tuple[0] != tuple[1])
                    .then(|| smallvec![tuple[0].min(tuple[1]), tuple[0].max(tuple[1])])
            } else if self.allows_repeats {
                Some(smallvec![serial.replace(serial.get() + 1)])
            } else {
                Some(tuple.into())
            }
        };
        while tuples.len() < rows {
            let before = tuples.len();
            graphs::fill_distinct(&mut tuples, rows, sizes, key, random);
            // Where tuples may repeat, one round through all of them may not be enough.
            let may_go_on = self.allows_repeats && tuples.len() > before;
            if tuples.len() < rows && !may_go_on {
                return None;
            }
        }
        random.shuffle(&mut tuples);
        Some(tuples)
    }
}

impl<'a> Attempt<'a, '_> {
    /// How the first of two columns must compare with the second in every row.
    fn relation(&self, columns: &[VarId]) -> Option<Comparison> {
        self.rules.atoms.iter().find_map(|atom| {
            let Expr::Compare(comparison, pair) = &atom.test else { return None };
            let (left, right) = (pair[0].as_ref()?.var, pair[1].as_ref()?.var);
            (columns == [left, right])
                .then_some(*comparison)
                .or((columns == [right, left]).then(|| comparison.mirrored()))
        })
    }

    /// What all the properties of the two columns of `structure` ask together.
    fn graph_needs(&mut self, structure: &Structure) -> Option<GraphNeeds> {
        let [from, to] = structure.columns[..] else { return None };
        let all = self.structures(from, 1).into_iter();
        let on_both =
            all.filter(|other| other.columns == [from, to] || other.columns == [to, from]);
        let properties = on_both.map(|other| other.property).collect();
        GraphNeeds::of(properties, self.relation(&structure.columns), self.blueprint.is_careful)
    }

    /// The range that each of a structure's columns has; for a graph, that of both together.
    fn tuple_domains(
        &mut self,
        structure: &Structure,
        search: &mut LookAhead,
    ) -> Option<Vec<Domain>> {
        let mut domains = Vec::new();
        for &var in &structure.columns {
            let range = self.possible(Quantity::Value(var), search);
            let (low, high) = range.scaled_ends(self.vars[var.0].decimals)?;
            domains.push(self.thinned(var, Domain::new(low, high), WhichRow::Anywhere));
        }
        if let [first, second] = &domains[..]
            && (structure.property != Property::Distinct
                || self.graph_needs(structure).is_some()
                || self.relation(&structure.columns).is_some())
        {
            let both = Domain::new(
                first.low.clone().min(second.low.clone()),
                first.high.clone().max(second.high.clone()),
            );
            domains = vec![both; 2];
        }
        Some(domains)
    }

    /// How many rows `structure` can have; `None` if there is no telling.
    pub(super) fn capacity(
        &mut self,
        structure: &Structure,
        search: &mut LookAhead,
    ) -> Option<IBig> {
        if let [var] = structure.columns[..]
            && self.format[var].kind.is_text()
        {
            return self.different_words(var, search);
        }
        let domains =
            self.tuple_domains(structure, search).filter(|_| self.are_numbers(structure))?;
        let size = domains[0].size();
        if let Some(needs) = self.graph_needs(structure) {
            return needs.capacity(&size);
        }
        let others = &size - IBig::ONE;
        let two = IBig::from(2);
        Some(match (structure.property, self.relation(&structure.columns)) {
            (Property::Simple, _) | (_, Some(Comparison::Less | Comparison::Greater)) => {
                size * others / two
            }
            (_, Some(Comparison::AtMost | Comparison::AtLeast)) => {
                &size * (&size + IBig::ONE) / two
            }
            (_, Some(Comparison::Unequal)) => size * others,
            _ => domains.iter().map(Domain::size).product(),
        })
    }

    fn are_numbers(&self, structure: &Structure) -> bool {
        structure.columns.iter().all(|&var| !self.format[var].kind.is_text())
    }

    /// Plans all the columns of a graph, or of a `distinct(x, y)`.
    pub(super) fn plan_tuples(&mut self, structures: &[&'a Structure], rows: usize) -> Option<()> {
        let first = structures[0];
        if !self.are_numbers(first) {
            return Some(());
        }
        let has = |property| structures.iter().any(|structure| structure.property == property);
        let is_simple = has(Property::Simple) || has(Property::Tree);
        let demands = TupleNeeds {
            is_simple,
            allows_repeats: !is_simple && !has(Property::Distinct),
            relation: self.relation(&first.columns),
        };
        let domains = self.tuple_domains(first, &mut LookAhead::new(WhichRow::Anywhere))?;
        let mut sizes: Vec<usize> = domains
            .iter()
            .map(|domain| usize::try_from(domain.size()).unwrap_or(usize::MAX))
            .collect();
        let order = self.vars[first.columns[0].0].shape.order;
        let spanned = match structures.iter().find_map(|structure| structure.nodes.as_ref()) {
            Some(nodes) => {
                let nodes = self.evaluator().number(nodes).ok()?.floor();
                Some(usize::try_from(nodes).ok().filter(|&nodes| nodes <= rows + 1)?)
            }
            None => None,
        };
        if let Some(needs) = self.graph_needs(first) {
            let edges = needs.edges(spanned.unwrap_or(sizes[0]), rows, order, self.random)?;
            return self.plan_places(first, &domains, &edges);
        }
        let is_band = order == Order::Sorted;
        let mut edges = Vec::new();
        if let Some(nodes) = spanned {
            edges = match is_band && rows >= nodes {
                true => graphs::band(nodes, rows),
                false => graphs::tree(nodes, order, self.random),
            };
            sizes = vec![nodes; 2];
        } else if is_simple && is_band {
            edges = graphs::band(sizes[0], rows);
        } else if is_simple && sizes[0] <= 2 * rows && self.random.chance(40) {
            edges = graphs::tree(sizes[0].min(rows + 1), order, self.random);
        }
        edges.iter_mut().filter(|edge| !demands.is_oriented(*edge)).for_each(|edge| edge.reverse());
        if edges.len() >= rows {
            return self.plan_places(first, &domains, &edges);
        }
        let tuples = demands.tuples(edges, rows, &sizes, self.random)?;
        self.plan_places(first, &domains, &tuples)
    }

    /// Gives each column of `structure` the members of its domain that `tuples` have the places of.
    fn plan_places(
        &mut self,
        structure: &Structure,
        domains: &[Domain],
        tuples: &[impl AsRef<[usize]>],
    ) -> Option<()> {
        for (place, (&var, domain)) in structure.columns.iter().zip(domains).enumerate() {
            let places = tuples.iter().map(|tuple| tuple.as_ref()[place]);
            let values = match self.span(domain) {
                Some(span) => Planned::Short(places.map(|at| span.nth(at)).collect::<Option<_>>()?),
                None => Planned::Any(places.map(|at| domain.nth(at)).collect::<Option<_>>()?),
            };
            self.vars[var.0].plan = ColumnPlan {
                values,
                is_structured: true,
                is_early: var != *structure.columns.iter().min()?,
                ..ColumnPlan::default()
            };
        }
        Some(())
    }
}
