//! A map at one byte a cell, with a question about it.

use gridreach::{ByteGrid, Cell, Grid, Moves, Size, Solver, Terrain};
use gridreach_generate::{self as generate, Dice, Maze, Shape};

/// Are the first and last cells of the largest region joined?
#[derive(Clone, Debug)]
pub struct Case {
    /// The size of the map.
    pub size: Size,
    /// One for an open cell, zero for a wall.
    pub bytes: Vec<u8>,
    /// The first cell of the largest region.
    pub from: Cell,
    /// Its last cell.
    pub to: Cell,
    /// An open cell of another region, or else a wall, if there is either.
    pub apart: Option<Cell>,
}

impl Case {
    /// One case for each of `count` seeds, so that no branch predictor can learn the map.
    pub fn series(shape: Shape, side: usize, count: u64) -> Vec<Self> {
        (1..=count)
            .map(|seed| Self::of(&shape.draw(generate::Size::square(side), &mut Dice::new(seed))))
            .collect()
    }

    /// The case for `maze`, which has an open cell.
    pub fn of(maze: &Maze) -> Self {
        let size = Size::new(maze.size().rows, maze.size().cols).expect("a size within the limits");
        let mut bytes = Vec::with_capacity(maze.size().area());
        (0..size.rows()).for_each(|row| bytes.extend(maze.row(row).map(u8::from)));
        let terrain = Terrain::new(Grid::from_bytes(size, &bytes));
        let regions = terrain.regions();
        let from =
            regions.list().iter().max_by_key(|region| region.area()).expect("an open cell").first();
        let largest = regions.cells_joined_to(from);
        let apart = terrain
            .open()
            .first_outside(&largest)
            .or_else(|| largest.clone().complement().cells().next());
        Self { size, bytes, from, to: largest.cells().last().unwrap_or(from), apart }
    }

    /// Packs the bytes.
    pub fn terrain(&self) -> Terrain {
        Terrain::new(Grid::from_bytes(self.size, &self.bytes))
    }

    /// Our answer, from the bytes.
    pub fn joined(&self, solver: Solver) -> bool {
        self.reaches(self.to, solver)
    }

    /// The same, for another target.
    pub fn reaches(&self, to: Cell, solver: Solver) -> bool {
        ByteGrid::new(self.size, &self.bytes).reaches(self.from, to, Moves::Four, solver)
    }

    /// One plain pass over the bytes: the floor for any answer that looks at them all.
    pub fn one_pass(bytes: &[u8]) -> u8 {
        bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte))
    }

    /// A good plain solution: a fill with a stack, on a copy with a border, that stops at the target.
    pub fn flat_fill(&self, to: Cell) -> bool {
        let width = self.size.cols() + 1;
        let mut dry = vec![0; (self.size.rows() + 2) * width + 1];
        for (row, cells) in self.bytes.chunks_exact(self.size.cols()).enumerate() {
            dry[(row + 1) * width..][..cells.len()].copy_from_slice(cells);
        }
        let [from, to] = [self.from, to].map(|cell| (cell.row + 1) * width + cell.col);
        let mut stack = vec![from];
        while let Some(here) = stack.pop() {
            if here == to {
                return true;
            }
            for next in [here - width, here - 1, here + width, here + 1] {
                if dry[next] != 0 {
                    dry[next] = 0;
                    stack.push(next);
                }
            }
        }
        false
    }
}
