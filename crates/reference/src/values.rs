//! Regions of equal value.

use crate::Table;

/// Numbers the regions of equal value from 1 in reading order, with 0 where the value is 0. With
/// `corners`, cells that touch at a corner are neighbours. `wrap[0]` joins the first row to the
/// last, and `wrap[1]` the first column to the last.
pub fn label_by_value(values: &Table<u64>, corners: bool, wrap: [bool; 2]) -> Table<usize> {
    let (rows, cols) = (values.len(), values[0].len());
    let along = |at: usize, step: isize, length: usize, wraps: bool| {
        let next = at as isize + step;
        (wraps || (0..length as isize).contains(&next))
            .then_some(next.rem_euclid(length as isize) as usize)
    };
    let (mut labels, mut count) = (vec![vec![0; cols]; rows], 0);
    for first in 0..rows * cols {
        let value = values[first / cols][first % cols];
        if value == 0 || labels[first / cols][first % cols] != 0 {
            continue;
        }
        count += 1;
        let mut stack = vec![(first / cols, first % cols)];
        while let Some((row, col)) = stack.pop() {
            if values[row][col] != value || labels[row][col] != 0 {
                continue;
            }
            labels[row][col] = count;
            for down in -1..=1 {
                for right in (-1..=1).filter(|&right| corners || down * right == 0) {
                    stack.extend(
                        along(row, down, rows, wrap[0]).zip(along(col, right, cols, wrap[1])),
                    );
                }
            }
        }
    }
    labels
}
