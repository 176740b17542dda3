//! The kinds of maze. To add one, write a function that draws it and list it in [`Shape::ALL`].

mod cave;
mod h_tree;
mod maze;
mod patterns;
mod rooms;

use std::fmt;

use gridreach_core::{Grid, Size};

use crate::{Rng, noise};

/// A named way to draw a maze of any size.
#[derive(Clone, Copy)]
pub struct Shape {
    name: &'static str,
    draw: fn(Size, &mut Rng) -> Grid,
}

impl Shape {
    /// No walls.
    pub const OPEN: Self = Self { name: "open", draw: |size, _| Grid::full(size) };
    /// Each cell is open with probability 0.7.
    pub const NOISE: Self = Self { name: "noise", draw: |size, rng| noise(size, 0.7, rng) };
    /// Each cell is open with probability 0.6. That is just above the percolation threshold, 0.593,
    /// at which a region first spans the map.
    pub const CRITICAL: Self = Self { name: "critical", draw: |size, rng| noise(size, 0.6, rng) };
    /// Noise, smoothed into chambers.
    pub const CAVE: Self = Self { name: "cave", draw: cave::draw };
    /// A perfect maze, with exactly one path between any two cells.
    pub const MAZE: Self = Self { name: "maze", draw: maze::draw };
    /// One corridor that winds by rows.
    pub const SNAKE: Self = Self { name: "snake", draw: patterns::snake };
    /// One corridor that winds by columns.
    pub const SNAKE_DOWN: Self = Self { name: "snake-down", draw: patterns::snake_down };
    /// One corridor that winds inward.
    pub const SPIRAL: Self = Self { name: "spiral", draw: patterns::spiral };
    /// Open cells and walls alternate, which gives the most regions that a map can have.
    pub const CHECKERBOARD: Self = Self { name: "checkerboard", draw: patterns::checkerboard };
    /// Columns that meet only in the last row.
    pub const COMB: Self = Self { name: "comb", draw: patterns::comb };
    /// Square rooms, with a door in most walls.
    pub const ROOMS: Self = Self { name: "rooms", draw: rooms::draw };
    /// A corridor that forks again and again, so that a breadth-first search has a very long queue.
    pub const H_TREE: Self = Self { name: "h-tree", draw: h_tree::draw };

    /// Every shape. Each one listed here can be chosen by name, and is used in the tests and the
    /// stress tests.
    // Add a new shape at the end, since the benchmarks and the judges' test sets take the first
    // few.
    pub const ALL: &[Self] = &[
        Self::OPEN,
        Self::NOISE,
        Self::CRITICAL,
        Self::CAVE,
        Self::MAZE,
        Self::SNAKE,
        Self::SNAKE_DOWN,
        Self::SPIRAL,
        Self::CHECKERBOARD,
        Self::COMB,
        Self::ROOMS,
        Self::H_TREE,
    ];

    /// Its name, which `Display` and `FromStr` use too.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Draws a maze, as its open cells. The same seed gives the same maze, in every release.
    pub fn draw(self, size: Size, seed: u64) -> Grid {
        self.draw_with(size, &mut Rng::new(seed))
    }

    /// Draws a maze, taking its random choices from `rng`.
    pub(crate) fn draw_with(self, size: Size, rng: &mut Rng) -> Grid {
        (self.draw)(size, rng)
    }
}

gridreach_core::known_by_name!(Shape);

/// The eight shapes on which speed is reported.
pub const BENCHMARKED: &[Shape] = Shape::ALL.split_at(8).0;

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridreach_core::{Cell, Moves, Terrain};

    fn draw(name: &str, size: Size) -> Grid {
        name.parse::<Shape>().unwrap().draw(size, 1)
    }

    #[test]
    fn corridor_shapes_are_trees_at_every_size() {
        for name in ["maze", "snake", "snake-down", "spiral", "comb", "h-tree"] {
            for Cell { row, col } in Size::square(14).unwrap().cells() {
                let size = Size::new(row + 1, col + 1).unwrap();
                let maze = draw(name, size);
                let ways = |cell: Cell| {
                    cell.neighbours(Moves::Four, size).filter(|&next| maze.contains(next)).count()
                };
                let degrees: Vec<_> =
                    size.cells().filter(|&c| maze.contains(c)).map(ways).collect();
                assert_eq!(Terrain::new(maze.clone()).regions().list().len(), 1, "{name} {size:?}");
                assert_eq!(degrees.iter().sum::<usize>() / 2, degrees.len() - 1, "{name} {size:?}");
                let forks = degrees.iter().any(|&degree| degree > 2);
                assert!(!forks || matches!(name, "maze" | "comb" | "h-tree"), "{name} {size:?}");
            }
        }
    }

    #[test]
    fn the_tips_of_an_h_tree_are_equally_far_from_its_corner() {
        let terrain = Terrain::new(draw("h-tree", Size::square(255).unwrap()));
        let distances = terrain.distances(&[Cell::new(0, 0)]);
        let most = distances.to(distances.furthest().unwrap());
        assert_eq!(distances.cells().filter(|&cell| distances.to(cell) == most).count(), 4096);
    }

    #[test]
    fn noise_has_its_density() {
        assert!(draw("noise", Size::square(300).unwrap()).count().abs_diff(63_000) < 600);
        assert!(draw("critical", Size::square(300).unwrap()).count().abs_diff(54_000) < 600);
    }
}
