//! The cells of one set that are nearest to another, in a straight line.
//!
//! This is the lower-envelope step of a Euclidean distance transform. Take one row, and let `g` be
//! the number of rows from it to the nearest cell of the set in column `c`. From column `x` of the
//! row, that cell's squared distance is `g² + (c - x)²`, or `g² + c² - 2cx + x²`. The column with
//! the least is on the lower convex hull of the points `(c, g² + c²)`, and moves right as `x` does.

use crate::analysis::distance_transform::{NO_WALL, each_row_of_gaps};
use crate::{Cell, Grid};

#[derive(Clone, Copy)]
struct Point {
    col: i64,
    height: i64,
}

impl Point {
    const fn squared_distance(self, col: i64) -> i64 {
        self.height - 2 * self.col * col + col * col
    }

    /// Whether it lies below the line between the other two.
    fn is_below(self, left: Self, right: Self) -> bool {
        i128::from(self.height - left.height) * i128::from(right.col - left.col)
            < i128::from(right.height - left.height) * i128::from(self.col - left.col)
    }
}

/// Those of `cells` that are nearest to any of `targets`. Neither set may be empty. Linear time.
pub(super) fn nearest(cells: &Grid, targets: &Grid) -> Grid {
    let (mut least, mut closest) = (i64::MAX, Vec::new());
    let (mut row, mut targets, mut hull) = (0, targets.cells().peekable(), Vec::new());
    each_row_of_gaps(&cells.clone().complement(), |gaps| {
        if targets.peek().is_some_and(|target| target.row == row) {
            lower_hull(gaps, &mut hull);
        }
        let mut best = 0;
        while let Some(target) = targets.next_if(|target| target.row == row) {
            let squared = |index: usize| hull[index].squared_distance(target.col as i64);
            while best + 1 < hull.len() && squared(best + 1) <= squared(best) {
                best += 1;
            }
            if squared(best) < least {
                least = squared(best);
                closest.clear();
            }
            if squared(best) == least {
                closest.push(target);
            }
        }
        row += 1;
    });

    // `closest` holds the targets at the least squared distance. Try every offset of exactly that
    // length from each, to find the cells.
    let mut found = Grid::empty(cells.size());
    let (least, radius) = (least as isize, least.isqrt() as isize);
    for down in -radius..=radius {
        let across = (least - down * down).isqrt();
        if down * down + across * across != least {
            continue;
        }
        for target in &closest {
            for right in [-across, across] {
                let cell = Cell::new(
                    target.row.wrapping_add_signed(down),
                    target.col.wrapping_add_signed(right),
                );
                if cells.contains(cell) {
                    found.insert(cell);
                }
            }
        }
    }
    found
}

fn lower_hull(gaps: &[u32], hull: &mut Vec<Point>) {
    hull.clear();
    for (col, &gap) in (0..).zip(gaps).filter(|&(_, &gap)| gap < NO_WALL) {
        let point = Point { col, height: i64::from(gap).pow(2) + col * col };
        while let [.., left, last] = hull[..]
            && !last.is_below(left, point)
        {
            hull.pop();
        }
        hull.push(point);
    }
}
