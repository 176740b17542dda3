//! The free space between the walls on either side of a cell.

use crate::{Cell, Edge, Grid, Limit, Moves, Terrain, Widest};

/// A place with a wall on either side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// Its middle.
    pub cell: Cell,
    /// The free space between the two walls, in cells.
    pub width: f64,
}

/// The displacement from one cell to another, which may lie just outside the map.
#[derive(Clone, Copy)]
struct Offset {
    down: isize,
    right: isize,
}

impl Offset {
    const fn dot(self, other: Self) -> isize {
        self.down * other.down + self.right * other.right
    }

    const fn squared_distance(self, other: Self) -> isize {
        (self.down - other.down).pow(2) + (self.right - other.right).pow(2)
    }
}

impl Terrain {
    /// The narrowest gap on the way of `widest`, if there is a wall on either side of it.
    ///
    /// If the bottleneck is at the start or the end, both ends first move away from the walls for
    /// as long as each step takes them further. The gap is then the bottleneck between those two
    /// cells.
    pub fn narrowest_gap(&self, widest: &Widest) -> Option<Gap> {
        let mut place = widest.bottleneck?;
        let floor = self.floor();
        if place.limit != Limit::Gap {
            let start = self.away_from_walls(&floor, widest.route.start());
            let end = self.away_from_walls(&floor, widest.route.end());
            place = self.widest(&[start], &[end])?.bottleneck?;
        }
        Some(Gap { cell: place.cell, width: self.gap_width(&floor, place.cell, place.radius)? })
    }

    /// The free space at `cell`: from its nearest wall, which is `radius` away, to the closest wall
    /// on the opposite side of `cell`. `None` if there is no such wall nearby.
    pub(crate) fn gap_width(&self, floor: &Grid, cell: Cell, radius: f64) -> Option<f64> {
        let (size, reach) = (self.size(), radius as isize + 3);
        let ring = isize::from(self.edge() == Edge::Wall);
        let span = |at: usize, length: usize| {
            (-reach).max(-ring - at as isize)..=reach.min((length - 1 - at) as isize + ring)
        };
        let is_wall = |offset: &Offset| {
            let row = cell.row.wrapping_add_signed(offset.down);
            !floor.contains(Cell::new(row, cell.col.wrapping_add_signed(offset.right)))
        };
        let walls = span(cell.row, size.rows())
            .flat_map(|down| span(cell.col, size.cols()).map(move |right| Offset { down, right }))
            .filter(is_wall);

        let near = walls.clone().min_by_key(|&wall| wall.dot(wall))?;
        let opposite = walls.filter(|&wall| wall.dot(near) < 0);
        let across = opposite.map(|wall| wall.squared_distance(near)).min()?;
        // That distance is between centres, and each wall takes up half a cell of it.
        Some((across as f64).sqrt() - 1.0)
    }

    /// Steps to the neighbour that is furthest from a wall, while that is further than the cell
    /// itself.
    fn away_from_walls(&self, floor: &Grid, mut cell: Cell) -> Cell {
        let mut distance = self.squared_distance_to_wall(floor, cell, usize::MAX);
        loop {
            let here = cell;
            // One step changes the distance by under two.
            let bound = (distance.isqrt() + 3).pow(2);
            for next in here.neighbours(Moves::Eight, self.size()) {
                let further = self.squared_distance_to_wall(floor, next, bound);
                if further > distance {
                    (cell, distance) = (next, further);
                }
            }
            if cell == here {
                return cell;
            }
        }
    }

    /// The squared distance from `cell` to the nearest wall, or `least` if that is less. Rows are
    /// searched outwards, for as long as one could hold a nearer wall.
    fn squared_distance_to_wall(&self, floor: &Grid, cell: Cell, mut least: usize) -> usize {
        let size = self.size();
        if self.edge() == Edge::Wall {
            least = least.min(size.steps_to_outside(cell).pow(2));
        }
        for apart in 0..size.rows() {
            if apart * apart >= least {
                break;
            }
            let reach = (least - apart * apart).isqrt();
            let rows = [cell.row.wrapping_sub(apart), cell.row + apart];
            for row in rows.into_iter().filter(|&row| row < size.rows()) {
                if let Some(along) = nearest_wall_in_row(floor, Cell::new(row, cell.col), reach) {
                    least = least.min(apart * apart + along * along);
                }
            }
        }
        least
    }
}

/// How many columns from `cell` the nearest wall in its row is. It looks `reach` columns each way,
/// or a few more.
fn nearest_wall_in_row(floor: &Grid, cell: Cell, reach: usize) -> Option<usize> {
    let (words, cols) = (floor.row(cell.row), floor.size().cols());
    let first = cell.col.saturating_sub(reach) / 64;
    let last = cell.col.saturating_add(reach).min(cols - 1) / 64;
    let walls = (first..=last)
        .flat_map(|word| crate::grid::ones(!words[word]).map(move |bit| 64 * word + bit));
    walls.filter(|&col| col < cols).map(|col| col.abs_diff(cell.col)).min()
}
