//! What a job hands back, and a digest by which to compare it with a rival's.

use gridreach_core::{Cell, Region};

use crate::common::Case;

pub(crate) enum Answer {
    /// A label or a distance for each cell.
    Numbers(Vec<u32>),
    Mask(Vec<u8>),
    Regions(Vec<Region>),
    Joined(bool),
    Route(Vec<Cell>),
    Cells(Vec<Cell>),
    /// The square of the widest radius, or zero.
    Radius(u64),
}

impl Answer {
    /// The same number as `rivals.py` makes of the same answer.
    pub(crate) fn digest(&self, case: &Case) -> u64 {
        match self {
            Self::Numbers(numbers) => weighted_sum(numbers.iter().map(|&number| number.into())),
            Self::Mask(bytes) => weighted_sum(bytes.iter().map(|&byte| byte.into())),
            Self::Regions(regions) => regions
                .iter()
                .map(|region| {
                    let (first, last) = (region.top_left(), region.bottom_right());
                    let fields = [region.area() as usize, first.row, first.col, last.row, last.col];
                    weighted_sum(fields.into_iter().map(|field| field as u64)).wrapping_pow(2)
                })
                .fold(0, u64::wrapping_add),
            Self::Cells(cells) => weighted_sum(cells.iter().map(|&cell| case.index(cell) as u64)),
            Self::Radius(squared) => *squared,
            Self::Joined(joined) => u64::from(*joined),
            Self::Route(cells) => {
                let is_step =
                    |[a, b]: &[Cell; 2]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
                assert_eq!([cells[0], cells[cells.len() - 1]], [case.from, case.to]);
                assert!(cells.array_windows().all(is_step), "the route jumps");
                assert!(
                    cells.iter().all(|&cell| case.bytes[case.index(cell)] != 0),
                    "the route enters a wall"
                );
                cells.len() as u64
            }
        }
    }
}

fn weighted_sum(values: impl Iterator<Item = u64>) -> u64 {
    values.zip(1..).fold(0, |sum, (value, place)| sum.wrapping_add(value.wrapping_mul(place)))
}
