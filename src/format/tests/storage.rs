//! Tables hold what plain rows of cells would, in few bytes.

use dashu_int::IBig;

use super::format;
use crate::format::memory::OutOfMemory;
use crate::format::values::{Cell, Table};
use crate::testing::seeded;

#[test]
fn an_integer_takes_four_bytes_or_eight() {
    const COUNT: usize = 100_000;
    for (source, head, value, most) in [
        ("n\na[n]", "100000", "1000000000", 4.01),
        ("n\na[n]", "100000", "-1000000000000000000", 8.01),
        ("n\nrepeat n { x y }", "50000", "7", 4.01),
        ("n m\na[n][m]", "100 1000", "7", 4.1),
        ("a[]", "", "7", 4.51),
    ] {
        let text = head.to_owned() + &format!(" {value}").repeat(COUNT);
        let input = format(source).0.validate(text.as_bytes(), false).unwrap();
        let each = input.bytes() as f64 / COUNT as f64;
        assert!(each < most, "{source}: {each}");
    }
}

#[test]
fn a_column_holds_what_a_list_of_cells_would() {
    let ends = [0, 7, i32::MIN.into(), i32::MAX.into(), i64::MIN.into(), i64::MAX.into()];
    for seed in 0..100 {
        let mut random = seeded(seed);
        let mut plain = vec![Cell::Absent; 8];
        let mut table = Table::with_rows(1, plain.len());
        // Narrow values come first, so that each form is filled before it widens.
        for step in 0..24 {
            let row = random.below(plain.len() as u64) as usize;
            let near: i128 = random.pick(&ends[..=step / 4]);
            plain[row] = match random.below(4) {
                0 => Cell::Absent,
                offset => Cell::Integer(IBig::from(near) + offset - 2),
            };
            table.set(row, 0, plain[row].clone());
            if random.below(8) == 0 {
                let rows: Vec<_> = (0..plain.len()).rev().collect();
                table.select_rows(&rows);
                plain.reverse();
            }
            let held: Vec<_> =
                (0..table.rows()).map(|row| table.get(row, 0).into_owned()).collect();
            assert_eq!(held, plain);
        }
    }
}

#[test]
fn tables_are_equal_by_their_values() {
    let holding = |values: &[i64]| {
        let mut table = Table::with_rows(1, 2);
        values.iter().for_each(|&value| table.set(0, 0, Cell::Integer(value.into())));
        table
    };
    assert_eq!(holding(&[5]), holding(&[i64::MIN, 5]));
    assert_ne!(holding(&[5]), holding(&[1 << 40, 6]));
}

#[test]
fn memory_that_cannot_be_had_is_refused() {
    let stored = Table::with_rows(1, 1).try_set(0, 0, Cell::Integer(IBig::ONE), usize::MAX / 16);
    assert_eq!(stored, Err(OutOfMemory));
}

#[test]
fn packed_tuples_stay_apart() {
    format("repeat { x y }\nwhere\ndistinct(x, y)")
        .accepts("0 -1\n-1 -1\n-1 0\n0 4294967295\n1 0\n0 4294967296\n0 1")
        .refuses("0 4294967296\n-1 -1\n-1 @-1");
}
