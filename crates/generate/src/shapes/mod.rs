//! The kinds of maze. A new one is a function, and a line in [`Shape::ALL`].

mod cave;
mod labyrinth;
mod patterns;
mod rooms;

use std::fmt;

use crate::{Dice, Maze, Size};

/// A named way to draw a maze of any size.
#[derive(Clone, Copy)]
pub struct Shape {
    name: &'static str,
    draw: fn(Size, &mut Dice) -> Maze,
}

impl Shape {
    /// Every shape. What is listed here is offered, tested and used in stress tests.
    pub const ALL: &[Self] = &[
        Self { name: "open", draw: |size, _| Maze::from_fn(size, |_| true) },
        Self { name: "noise", draw: |size, dice| Maze::noise(size, 0.7, dice) },
        // Just above the density at which regions first span the map, about 0.593.
        Self { name: "critical", draw: |size, dice| Maze::noise(size, 0.6, dice) },
        Self { name: "cave", draw: cave::draw },
        Self { name: "maze", draw: labyrinth::draw },
        Self { name: "snake", draw: patterns::snake },
        Self { name: "snake-down", draw: patterns::snake_down },
        Self { name: "spiral", draw: patterns::spiral },
        Self { name: "checkerboard", draw: patterns::checkerboard },
        Self { name: "comb", draw: patterns::comb },
        Self { name: "rooms", draw: rooms::draw },
    ];

    /// The eight shapes on which speed is reported.
    pub const BENCHMARKED: &[Self] = Self::ALL.split_at(8).0;

    /// The shape called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.name == name)
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Draws a maze.
    pub fn draw(self, size: Size, dice: &mut Dice) -> Maze {
        (self.draw)(size, dice)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;

    fn draw(name: &str, size: Size) -> Maze {
        Shape::named(name).unwrap().draw(size, &mut Dice::new(1))
    }

    #[test]
    fn corridor_shapes_are_trees_at_every_size() {
        for name in ["maze", "snake", "snake-down", "spiral", "comb"] {
            for Cell { row, col } in Size::square(14).cells() {
                let size = Size { rows: row + 1, cols: col + 1 };
                let maze = draw(name, size);
                let ways = |cell| size.around(cell).filter(|&next| maze.is_open(next)).count();
                let degrees: Vec<_> = size.cells().filter(|&c| maze.is_open(c)).map(ways).collect();
                assert_eq!(maze.region_of(Cell { row: 0, col: 0 }), maze, "{name} {size:?}");
                assert_eq!(degrees.iter().sum::<usize>() / 2, maze.count() - 1, "{name} {size:?}");
                let forks = degrees.iter().any(|&degree| degree > 2);
                assert!(!forks || matches!(name, "maze" | "comb"), "{name} {size:?}");
            }
        }
    }

    #[test]
    fn noise_has_its_density() {
        assert!(draw("noise", Size::square(300)).count().abs_diff(63_000) < 600);
        assert!(draw("critical", Size::square(300)).count().abs_diff(54_000) < 600);
    }
}
