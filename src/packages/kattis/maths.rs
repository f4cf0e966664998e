//! Which formulas may go to LaTeX as they are: those that only draw.

const COMMANDS: &str = "le leq leqslant ge geq geqslant lt gt ne neq approx equiv sim cdot cdots dots ldots \
    vdots times div pm mid nmid vert lvert rvert in notin subset subseteq cup cap setminus emptyset to \
    rightarrow leftarrow Rightarrow Leftrightarrow leftrightarrow iff land lor neg wedge vee oplus forall \
    exists sum prod min max gcd log ln sin cos tan mod bmod pmod frac dfrac binom sqrt lfloor rfloor lceil \
    rceil langle rangle left right big Big overline underline bar hat vec text textbf textit texttt \
    textrm mathbb mathbf mathcal mathit mathrm mathtt operatorname displaystyle limits infty circ ast \
    prime quad qquad ell alpha beta gamma delta Delta epsilon varepsilon theta lambda mu pi sigma Sigma \
    tau phi varphi omega Omega Theta";
const ENVIRONMENTS: [&str; 5] = ["{cases}", "{matrix}", "{pmatrix}", "{bmatrix}", "{array}"];

pub(super) fn is_plain(formula: &str) -> bool {
    let (mut rest, mut depth) = (formula, 0_u32);
    while let Some(at) = rest.find(['\\', '{', '}', '%', '#', '$']) {
        let (mark, after) = rest[at..].split_at(1);
        let name =
            &after[..after.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(after.len())];
        rest = after;
        match (mark, name) {
            ("{", _) => depth += 1,
            ("}", _) if depth > 0 => depth -= 1,
            ("\\", "") if after.starts_with(|it| " ,;:!{}|%#$&_\\".contains(it)) => {
                rest = &after[1..]
            }
            ("\\", "begin" | "end")
                if ENVIRONMENTS.iter().any(|it| after[name.len()..].starts_with(it)) => {}
            ("\\", _) if COMMANDS.split_whitespace().any(|known| known == name) => {}
            _ => return false,
        }
    }
    // TeX reads `^^5c` as a backslash.
    depth == 0 && !formula.contains("^^")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_draws_is_plain() {
        let plain =
            [r"1 \le a_{i} \leq 10^{9}", r"1\ 000 \{x\} 5\%", r"\begin{cases}a\\b\end{cases}"];
        assert_eq!(plain.map(super::is_plain), [true; 3]);
        let others = [r"\input{x}", r"^^5cinput x", r"a} {", "5%", r"\begin{filecontents}", "a\\"];
        assert_eq!(others.map(super::is_plain), [false; 6]);
    }
}
