//! An 8×8 tile of cells in one word: row `r`, column `c` is bit `8r + c`.
//!
//! One step of a flood moves all 64 cells at once, with four shifts:
//!
//! ```text
//!  . . # .      . o # .      o o # .     `<< 8` is down, `>> 8` is up,
//!  # o . .  ->  # o o .  ->  # o o o     `<< 1` is right, `>> 1` is left;
//!  . . # .      . o # .      o o # .     a mask stops a row's end from wrapping
//! ```

mod map;

use fearless_simd::Simd;

pub(crate) use map::TileMap;

use crate::solve::backend::Open;
use crate::{Cell, Connectivity, Direction, Grid, Size};

pub(crate) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// The position of a tile, counted in tiles. The map starts at tile (1, 1) and is surrounded by a
/// ring of tiles that are all wall, so every tile of the map has eight neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tile {
    pub row: u32,
    pub col: u32,
}

/// A tile to flood, with its `seeds`: the cells at which a search enters it.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub tile: Tile,
    pub seeds: u64,
}

impl Visit {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { tile: Tile::of(cell), seeds: bit(cell) }
    }
}

impl Tile {
    /// The bottom right tile of the ring of walls.
    pub(crate) fn last(size: Size) -> Self {
        Self::of(Cell::new(size.rows() + 7, size.cols() + 7))
    }

    pub(crate) fn of(cell: Cell) -> Self {
        Self { row: (cell.row / 8 + 1) as u32, col: (cell.col / 8 + 1) as u32 }
    }

    #[inline(always)]
    pub(crate) fn next(self, direction: Direction) -> Self {
        Self {
            row: self.row.wrapping_add_signed(direction.down() as i32),
            col: self.col.wrapping_add_signed(direction.right() as i32),
        }
    }

    /// The open cells of this tile, from a map in either form.
    #[inline(always)]
    pub(crate) fn gather(self, simd: impl Simd, open: Open) -> u64 {
        match open {
            Open::Bits(grid) => self.cells_of(grid),
            Open::Bytes(grid) => match self.first_cell(grid.size()) {
                Some(first) => grid.tile(simd, first),
                None => 0,
            },
        }
    }

    /// This tile's cells of `grid`.
    #[inline(always)]
    pub(crate) fn cells_of(self, grid: &Grid) -> u64 {
        let Some(first) = self.first_cell(grid.size()) else { return 0 };
        let stride = grid.size().stride();
        let words = &grid.words()[first.row * stride + first.col / 64..];
        (0..8).fold(0, |tile, line| {
            let word = words.get(line * stride).copied().unwrap_or(0);
            tile | (word >> (first.col % 64) & 0xff) << (line * 8)
        })
    }

    /// The top left cell, unless the tile is in the ring of walls.
    #[inline(always)]
    fn first_cell(self, size: Size) -> Option<Cell> {
        let first_of = |index: u32| index.wrapping_sub(1).wrapping_mul(8) as usize;
        Some(Cell::new(first_of(self.row), first_of(self.col))).filter(|&cell| size.contains(cell))
    }
}

/// The bit of `cell` within its tile.
pub(crate) fn bit(cell: Cell) -> u64 {
    1 << (cell.row % 8 * 8 + cell.col % 8)
}

/// The cells of `open` that are joined to `seeds` within the tile.
#[inline(always)]
pub(crate) fn fill(open: u64, seeds: u64, connectivity: Connectivity) -> u64 {
    if open == !0 {
        return open;
    }
    fixed_point(seeds, |reached| open & spread(reached, connectivity))
}

/// Applies `step` to `reached` again and again, until the result stops changing.
#[inline(always)]
pub(crate) fn fixed_point(mut reached: u64, step: impl Fn(u64) -> u64) -> u64 {
    loop {
        // Four steps for each test: a mispredicted branch costs more than a wasted step.
        let nearly = step(step(step(reached)));
        reached = step(nearly);
        if reached == nearly {
            return reached;
        }
    }
}

/// `cells`, and those one step from them within the tile.
#[inline(always)]
pub(crate) fn spread(cells: u64, connectivity: Connectivity) -> u64 {
    let wide = sideways(cells);
    match connectivity {
        Connectivity::Four => wide | upright(cells),
        Connectivity::Eight => upright(wide),
    }
}

/// `cells`, dilated by one column to the left and right.
#[inline(always)]
fn sideways(cells: u64) -> u64 {
    cells | (cells << 1 & !LEFT_EDGE) | (cells >> 1 & !RIGHT_EDGE)
}

/// `cells`, dilated by one row up and down.
#[inline(always)]
fn upright(cells: u64) -> u64 {
    cells | cells << 8 | cells >> 8
}

/// The cells of the next tile in `direction` that are one step from `reached`.
#[inline(always)]
pub(crate) fn spill(reached: u64, direction: Direction, connectivity: Connectivity) -> u64 {
    let (wide, tall) = match connectivity {
        Connectivity::Four => (reached, reached),
        Connectivity::Eight => (sideways(reached), upright(reached)),
    };
    match direction {
        Direction::Up => wide << 56,
        Direction::Down => wide >> 56,
        Direction::Left => (tall & LEFT_EDGE) << 7,
        Direction::Right => (tall & RIGHT_EDGE) >> 7,
        Direction::UpLeft => reached << 63,
        Direction::UpRight => (reached >> 7 & 1) << 56,
        Direction::DownLeft => (reached >> 56 & 1) << 7,
        Direction::DownRight => reached >> 63,
    }
}
