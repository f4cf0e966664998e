//! Claims that are written as formulas.

use super::clauses::{are_all_pairs, claim, said};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying};
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

fn chain(parts: &Parts) -> Option<Vec<Claim>> {
    let sides: Vec<Term> = parts.all();
    let relations: Vec<Relation> = parts.all();
    // In `1 ≤ x ≤ n, x ≠ y` and in `a ≤ b, c ≤ d`, the comma ends a chain.
    let has_constant_end = sides[0].is_constant() || sides.last()?.is_constant();
    let is_one_chain = (1..relations.len()).all(|at| {
        let keeps_direction = relations[at].rises() == relations[at - 1].rises();
        let earlier: Vec<Term> =
            sides[..at].iter().flat_map(Term::leaves).filter(|it| it.as_name().is_some()).collect();
        let comes_back = sides[at]
            .members()
            .iter()
            .skip(1)
            .flat_map(Term::leaves)
            .any(|it| earlier.contains(&it));
        let is_new = !comes_back
            && !sides[at].members().contains(&sides[at + 1])
            && relations[at] != Relation::Equal;
        sides[at].members().len() == 1 || has_constant_end && keeps_direction && is_new
    });
    if sides.array_windows().any(|[one, other]| are_all_pairs(one, other)) {
        return None;
    }
    let links = relations.into_iter().zip(sides[1..].iter().cloned()).collect();
    // In "k ≤ n și casele sunt în linie", the words start another claim.
    let is_worded = |term: &Term| matches!(term, Term::Phrase { .. });
    let runs_on = matches!(sides.last()?.members(), [first, rest @ ..] if !is_worded(first) && rest.iter().any(is_worded) && sides.len() > 2);
    let is_formula = is_one_chain && !runs_on && !sides.iter().all(Term::is_constant);
    is_formula.then(|| claim(Saying::Formula(Formula::Chain(sides[0].clone(), links))))?
}

/// `1 ≤ a[1] < a[2] < ... < a[n] ≤ 9`, with or without its ends.
fn ordered(parts: &Parts) -> Option<Vec<Claim>> {
    let first: Token = parts.get()?;
    let name = first.text.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let order = match &*parts.nth::<Token>(1)?.key {
        "<" => Quality::Listed("increasing"),
        "<=" => Quality::Listed("sorted"),
        ">" => Quality::Listed("decreasing"),
        _ => Quality::Neighbours(Relation::AtLeast),
    };
    let starts_bare = parts.tokens[0] == first;
    // The first element is no bound on the others.
    let is_element = !starts_bare && parts.tokens[0].text.trim_end_matches(['1', '_']) == name;
    let ends = parts
        .all::<Relation>()
        .into_iter()
        .zip(parts.all())
        .take(2)
        .enumerate()
        .skip(usize::from(is_element));
    let ends = ends.map(|(at, (relation, end))| {
        Predicate::Compare(
            if at == 0 && !starts_bare { relation.mirrored() } else { relation },
            end,
        )
    });
    let ends = match ends.collect::<Vec<_>>()[..] {
        [Predicate::Compare(above, ref low), Predicate::Compare(below, ref high)]
            if below.rises() =>
        {
            vec![Predicate::Between(low.clone(), above.mirrored(), below, high.clone())]
        }
        ref ends => ends.to_vec(),
    };
    let subject = Term::Name { name: name.to_owned(), subscripts: vec!["i".to_owned()] };
    claim(Saying::Of(Some(subject), Predicate::All([vec![Predicate::Is(order)], ends].concat())))
}

#[rustfmt::skip]
pub(super) const CHAINS: &[Rule<Vec<Claim>>] = &[
    rule("choices", "$atom '= &# $atom [ ,|sau|,? sau? [ @Name '= ]? &# $atom !@Comparison ]+", |it| {
        let mut terms: Vec<Term> = it.all();
        let are_of_one = it.tokens.iter().filter(|token| token.is(Tag::Name)).all(|name| name.key == it.tokens[0].key);
        are_of_one.then(|| claim(Saying::Of(Some(terms.remove(0)), Predicate::Among(terms))))?
    }, &["c = 1 sau c = 2"]),
    rule("order", "[ $sum &@Comparison $relation ]? =@Name =@Comparison [ @Name @Comparison ]* ... @Comparison @Name [ &@Comparison $relation $sum ]? !@Comparison",
        ordered, &["1 ≤ a[1] < a[2] < ... < a[n] ≤ 100"]),
    rule("order-under-a-bound", "$sum $relation =@Name =@Comparison [ @Name @Comparison ]* ... @Comparison @Name $relation $sum $relation $sum", |it| {
        let bound = it.nth::<Term>(1)?.is(it.nth(2)?, it.nth(2)?);
        Some([ordered(it)?, claim(Saying::Formula(bound))?].concat())
    }, &["0 < d1 < d2 < ... < dn < D ≤ 100"]),
    rule("next-is-greater", "=@Name ='<|'<= =@Name !@Comparison", |it| {
        let [one, sign, next] = &it.all::<Token>()[..] else { return None };
        let steps = [&one.subscripts[..], &next.subscripts].concat();
        let are_neighbours = one.text == next.text && (steps == ["i", "i+1"] || steps == ["i-1", "i"]);
        let list = Term::Name { name: one.text.clone(), subscripts: vec!["i".to_owned()] };
        let order = Quality::Listed(if sign.key == "<" { "increasing" } else { "sorted" });
        are_neighbours.then(|| claim(Saying::Of(Some(list), Predicate::Is(order))))?
    }, &["t[i] < t[i+1]"]),
    rule("pairwise", "=@Name '!= =@Name [ ,|pentru|oricare|orice|daca|ar|fi|∀|si|cu|1|@Name|'<=|'<|'!= ]* END", |it| {
        let [one, other] = &it.all::<Token>()[..] else { return None };
        let list = Term::Name { name: one.text.clone(), subscripts: one.subscripts.clone() };
        (one.text == other.text && one.subscripts == ["i"] && other.subscripts == ["j"]).then(|| claim(Saying::Of(Some(list), Predicate::Is(Quality::Distinct))))?
    }, &["a[i] ≠ a[j] pentru i ≠ j"]),
    rule("divides", "&@Name $atom abs &@Name $atom END", |it| said(it, Predicate::DivisorOf(it.nth(1)?)), &["k | n"]),
    rule("congruence", "&@Name $sum ≡|'= =# (? mod|modulo &#|@Name $atom )?", |it| {
        let is_congruence = it.tokens.iter().any(|sign| ["≡", "("].contains(&&*sign.key));
        let remainder = it.word()?.parse().ok().filter(|_| is_congruence)?;
        claim(Saying::Formula(it.get::<Term>()?.leaves_remainder(it.nth(1)?, remainder)))
    }, &["k ≡ 1 (mod 4)"]),
    rule("points-differ", "( =@Name , =@Name ) '!= ( @Name , @Name ) ,? [ pentru|oricare|orice|daca|ar|fi|∀ ]+ [ 1 '<= ]? i '!=|< j [ '<= @Name ]? END", |it| {
        let columns = it.all::<Token>().iter().map(|name| Term::name(&name.text)).collect();
        claim(Saying::Of(Some(Term::each(columns)), Predicate::Is(Quality::Distinct)))
    }, &["(x[i], y[i]) ≠ (x[j], y[j]) pentru i ≠ j"]),
    rule("another-point", "(? $atom , $atom ) '!= ( $atom , $atom )", |it| {
        claim(Saying::Formula(Formula::apart([it.nth(0)?, it.nth(1)?], [it.nth(2)?, it.nth(3)?])))
    }, &["(x, y) ≠ (0, 0)"]),
    rule("comparisons", "$side [ &@Comparison $relation [ $side !@Verb / [ $sum / $subject ] &@Verb ] ]+ !@Comparison", chain, &["1 ≤ k < n, m ≤ 100"]),
    rule("coprime-pair", "(? &@Name $atom , &@Name $atom ) &'=|'!= $relation &1 $atom", |it| {
        let divisor = Term::Call("gcd", vec![it.nth(0)?, it.nth(1)?]);
        claim(Saying::Formula(divisor.is(it.get()?, it.nth(2)?)))
    }, &["(a, b) = 1"]),
    rule("parities", "&@Name $atom si|, &@Name $atom au|sunt de? [ =aceeasi paritate / paritati =diferite ]", |it| {
        let sum = Term::Bracketed(it.nth::<Term>(0)?.with('+', it.nth(1)?).into());
        let relation = if it.word()? == "aceeasi" { Relation::Equal } else { Relation::Unequal };
        claim(Saying::Formula(sum.with('%', Term::number(2)).is(relation, Term::number(0))))
    }, &["a și b au aceeași paritate"]),
    rule("fraction", "fractia &@Name $atom '/ &@Name $atom este|e =ireductibila|subunitara|supraunitara", |it| {
        let (top, bottom) = (it.nth::<Term>(0)?, it.nth::<Term>(1)?);
        claim(Saying::Formula(match it.word()? {
            "ireductibila" => Term::Call("gcd", vec![top, bottom]).is(Relation::Equal, Term::number(1)),
            "subunitara" => top.is(Relation::Less, bottom),
            _ => top.is(Relation::Greater, bottom),
        }))
    }, &["fracția a/b este ireductibilă"]),
    rule("width-of-an-interval", "intervalul '[ &@Name $atom ,|; &@Name $atom '] [ va? contine|are|avea ] $relation $amount de? @Numbers", |it| {
        let width = it.nth::<Term>(1)?.with('-', it.get()?).with('+', Term::number(1));
        claim(Saying::Formula(width.is(it.get()?, it.nth(2)?)))
    }, &["intervalul [a, b] conține cel mult 1000 de numere"]),
    rule("membership", "$subjects &∈|∉|⋮ $predicate", |it| said(it, it.get()?), &["c ∈ {1, 2}"]),
];
