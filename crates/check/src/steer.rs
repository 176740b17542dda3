//! Turns a fuzzer's bytes into valid maps. A few bytes reach a wide grid, and each further byte
//! changes one small thing, so that coverage can guide the search.

use gridreach::{Cell, Moves};
use gridreach_generate::{self as generate, Dice, Input, Maze, Problem, Shape, Size};

use crate::Scene;

/// Widths around the borders of tiles, words and vectors.
const WIDTHS: [usize; 16] = [1, 2, 3, 7, 8, 9, 31, 33, 63, 64, 65, 66, 127, 128, 129, 193];

/// A supply of choices. When the bytes run out, every choice is the first.
#[derive(Debug)]
pub struct Steering<'a>(std::slice::Iter<'a, u8>);

impl<'a> Steering<'a> {
    /// Choices from `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    /// Dice for the choices that need no steering.
    pub fn dice(&mut self) -> Dice {
        Dice::new((self.below(256) << 8 | self.below(256)) as u64)
    }

    /// An input that the readers must accept. Rats may be on walls, and there may be several golds.
    pub fn input(&mut self, problem: Problem) -> Input {
        let size = match (problem, self.size()) {
            // A wide maze is as tall, and slow to check, so most are small.
            (Problem::Rats, size) => {
                Size::square(if size.rows > 14 { size.cols.min(66) } else { size.rows })
            }
            (_, size) => size,
        };
        let start = self.cell(size);
        let mut targets: Vec<_> = (0..self.below(12)).map(|_| self.cell(size)).collect();
        let mut maze = self.maze(size);
        if problem != Problem::Rats {
            targets.retain(|&target| target != start);
            targets.iter().chain([&start]).for_each(|&cell| maze.open(cell));
        }
        Input { problem, maze, start, targets }
    }

    /// A map with any rules.
    pub fn scene(&mut self) -> Scene {
        let size = self.size();
        let moves = [Moves::Four, Moves::Eight][self.below(2)];
        let clearance =
            if size.area() <= 400 { self.below(32).saturating_sub(20) as f64 / 2.0 } else { 0.0 };
        let counts = [1 + self.below(8) / 6, self.below(12), self.below(16).saturating_sub(10)];
        let [starts, targets, hazards] = counts.map(|count| {
            (0..count).map(|_| self.cell(size)).map(|at| Cell::new(at.row, at.col)).collect()
        });
        Scene { maze: self.maze(size), hazards, moves, clearance, starts, targets }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn size(&mut self) -> Size {
        Size { cols: WIDTHS[self.below(WIDTHS.len())], rows: 1 + self.below(18) }
    }

    fn cell(&mut self, size: Size) -> generate::Cell {
        generate::Cell { row: self.below(size.rows), col: self.below(size.cols) }
    }

    /// A shape, with cells then flipped while bytes last.
    fn maze(&mut self, size: Size) -> Maze {
        let mut maze = Shape::ALL[self.below(Shape::ALL.len())].draw(size, &mut self.dice());
        while self.0.len() > 0 {
            let cell = self.cell(size);
            if maze.is_open(cell) { maze.close(cell) } else { maze.open(cell) }
        }
        maze
    }
}
