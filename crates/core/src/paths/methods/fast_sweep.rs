//! A distance field by fast sweeping, on tiles of 16×16 cells. It is for four moves, or for eight
//! where a diagonal costs as much as a straight step.
//!
//! A cell holds its *nearness*: 65,535 less its distance, or zero if it is not reached. A step is
//! then a saturating subtraction, a wall is a cost of 65,535, the better of two values is their
//! maximum, and a row of a tile is one vector:
//!
//! ```text
//!  row above   9 8 7 6
//!  costs       1 # 1 4
//!  this row    0 0 7 0   becomes   8 0 7 2
//! ```
//!
//! A tile is swept down and up, transposed, and swept again, until nothing changes. Where that
//! improves a neighbour's edge, the neighbour is queued. The nearest tile goes first, so few are
//! visited twice.
//!
//! With eight moves, each cell of the row above also offers its nearness one column to either side.

use std::collections::BinaryHeap;

use fearless_simd::{dispatch, mask16x16, prelude::*, u16x16};

use super::{Algorithm, Attempt, Declined, only_if, sample};
use crate::memory::{with_capacity_on_huge_pages, zeroed};
use crate::paths::distance_table::UNREACHED;
use crate::tuning::Tuning;
use crate::{Cell, Moves, Terrain};

const SIDE: usize = 16;
/// The sweeps that are added to the budget when a tile is first visited. Past the budget, a
/// cell-by-cell search is quicker.
const SWEEPS_FOR_A_TILE: usize = 40;

type Line = [u16; SIDE];
type Lines<S> = [u16x16<S>; SIDE];

#[derive(Default)]
pub(super) struct FastSweep;

impl Algorithm for FastSweep {
    /// It does not suit a maze, where routes wind too much. On a map with no costs whose walls have
    /// many corners, breadth-first search is quicker too.
    fn suits(&self, terrain: &Terrain) -> bool {
        let sample = sample(terrain);
        !sample.is_corridors() && (terrain.step_costs().is_some() || sample.is_roomy())
    }

    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
        only_if(terrain.moves() != Moves::Octile && terrain.hazards().is_none())?;
        write_distances(terrain, starts, out)
    }
}

/// Gives up if a distance is too great for 16 bits, or the budget of sweeps runs out.
fn write_distances(terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
    let size = terrain.size();
    // There is a ring of blank tiles round the map.
    let across = size.cols().div_ceil(SIDE) + 2;
    let count = across * (size.rows().div_ceil(SIDE) + 2);
    let mut sweeper = Sweeper {
        terrain,
        too_far: u16::MAX - Tuning::current().limits.sweep_distance,
        across,
        slots: zeroed(count),
        tiles: with_capacity_on_huge_pages((across - 2) * size.rows().div_ceil(SIDE) + 1),
        queued: zeroed(count),
        queue: BinaryHeap::new(),
    };
    sweeper.tiles.push(SweptTile::default());
    for start in terrain.open_among(starts) {
        let index = (start.row / SIDE + 1) * across + start.col / SIDE + 1;
        sweeper.tile_mut(index).rows[start.row % SIDE][start.col % SIDE] = u16::MAX;
        sweeper.enqueue(index, u16::MAX);
    }
    let is_done = dispatch!(Tuning::current().level, simd => {
        let is_settled = match terrain.moves() {
            Moves::Four => sweeper.settle::<_, false>(simd),
            _ => sweeper.settle::<_, true>(simd),
        };
        is_settled && sweeper.write(out)
    });
    if is_done { Ok(()) } else { Err(Declined::GaveUp) }
}

struct Sweeper<'t> {
    terrain: &'t Terrain,
    /// A step from a nearness under this could saturate.
    too_far: u16,
    /// The number of tiles in a row, including the ring round the map.
    across: usize,
    /// The index of each tile in `tiles`. Those that the search has not reached share a blank one,
    /// at 0.
    slots: Vec<u32>,
    tiles: Vec<SweptTile>,
    /// The nearness with which each tile is in the queue, or zero.
    queued: Vec<u16>,
    /// A nearness in the top 16 bits, and a tile's index in the rest.
    queue: BinaryHeap<u64>,
}

/// Where two sides of a tile meet. A diagonal step from there leads to a tile that shares no side.
struct Corner {
    /// The top or the bottom.
    side: usize,
    /// The left or the right.
    other_side: usize,
    col: usize,
}

const CORNERS: [Corner; 4] = [
    Corner { side: 0, other_side: 2, col: 0 },
    Corner { side: 0, other_side: 3, col: SIDE - 1 },
    Corner { side: 1, other_side: 2, col: 0 },
    Corner { side: 1, other_side: 3, col: SIDE - 1 },
];

/// The nearness of 16×16 cells. The sides are numbered top, bottom, left, right, so `side ^ 1` is
/// the opposite one.
#[derive(Default)]
struct SweptTile {
    rows: [Line; SIDE],
    edges: [Line; 4],
    /// The costs of the cells along each side. All zero until the tile is first visited.
    edge_costs: [Line; 4],
}

impl Sweeper<'_> {
    #[inline(always)]
    fn tile(&self, index: usize) -> &SweptTile {
        &self.tiles[self.slots[index] as usize]
    }

    #[inline(always)]
    fn tile_mut(&mut self, index: usize) -> &mut SweptTile {
        if self.slots[index] == 0 {
            self.slots[index] = self.tiles.len() as u32;
            self.tiles.push(SweptTile::default());
        }
        &mut self.tiles[self.slots[index] as usize]
    }

    #[inline(always)]
    fn enqueue(&mut self, index: usize, nearness: u16) {
        if nearness > self.queued[index] {
            self.queued[index] = nearness;
            self.queue.push(u64::from(nearness) << 48 | index as u64);
        }
    }

    /// Visits tiles until none can improve. Returns false if it gives up.
    #[inline(always)]
    fn settle<S: Simd, const DIAGONALS: bool>(&mut self, simd: S) -> bool {
        // The budget has a head start, so that a few slow tiles do not end the search.
        let (mut budget, mut sweeps) = (8 * SWEEPS_FOR_A_TILE, 0);
        while let Some(entry) = self.queue.pop() {
            let (nearness, index) = ((entry >> 48) as u16, (entry % (1 << 48)) as usize);
            if self.queued[index] != nearness {
                continue;
            }
            self.queued[index] = 0;
            let is_first_visit = self.tile(index).edge_costs[0][0] == 0;
            budget += if is_first_visit { SWEEPS_FOR_A_TILE } else { 0 };
            sweeps += self.visit::<S, DIAGONALS>(simd, index);
            if nearness < self.too_far || sweeps > budget {
                return false;
            }
        }
        true
    }

    /// Settles one tile, and says about how many sweeps that took.
    #[inline(always)]
    fn visit<S: Simd, const DIAGONALS: bool>(&mut self, simd: S, index: usize) -> usize {
        let (tile_row, tile_col) = (index / self.across - 1, index % self.across - 1);
        let costs = self.costs(simd, Cell::new(tile_row * SIDE, tile_col * SIDE));
        let column_costs = transposed(costs);
        let neighbours = [index - self.across, index + self.across, index - 1, index + 1];
        let mut facing = [u16x16::splat(simd, 0); 4];
        for side in 0..4 {
            facing[side] = u16x16::load_array(simd, self.tile(neighbours[side]).edges[side ^ 1]);
        }
        let mut offers = facing;
        for side in 0..4 {
            offers[side] = offer::<S, DIAGONALS>(facing[side]);
        }
        if DIAGONALS {
            for Corner { side, other_side, col } in CORNERS {
                let diagonal = self.tile(neighbours[side] + neighbours[other_side] - index);
                offers[side][col] = offers[side][col].max(diagonal.edges[side ^ 1][SIDE - 1 - col]);
            }
        }
        let mut rows = costs;
        for (row, line) in rows.iter_mut().zip(&self.tile(index).rows) {
            *row = u16x16::load_array_ref(simd, line);
        }

        sweep::<S, DIAGONALS>(&mut rows, &costs, offers[0], offers[1]);
        let mut sweeps = 1;
        let mut columns;
        loop {
            columns = transposed(rows);
            sweeps += 2;
            if !sweep::<S, DIAGONALS>(&mut columns, &column_costs, offers[2], offers[3]) {
                break;
            }
            rows = transposed(columns);
            if !sweep::<S, DIAGONALS>(&mut rows, &costs, offers[0], offers[1]) {
                break;
            }
        }

        let edges = [rows[0], rows[SIDE - 1], columns[0], columns[SIDE - 1]];
        let edge_costs = [costs[0], costs[SIDE - 1], column_costs[0], column_costs[SIDE - 1]];
        let tile = self.tile_mut(index);
        for (line, row) in tile.rows.iter_mut().zip(rows) {
            *line = row.to_array();
        }
        for side in 0..4 {
            tile.edges[side] = edges[side].to_array();
            tile.edge_costs[side] = edge_costs[side].to_array();
        }
        let is_on_the_map = [
            tile_row > 0,
            index + 2 * self.across < self.slots.len(),
            tile_col > 0,
            tile_col + 3 < self.across,
        ];
        for side in 0..4 {
            let offered = offer::<S, DIAGONALS>(edges[side]).saturating_sub(u16x16::load_array(
                simd,
                self.tile(neighbours[side]).edge_costs[side ^ 1],
            ));
            let is_better = offered.simd_gt(facing[side]);
            if is_on_the_map[side] && is_better.any_true() {
                let better = is_better.select(offered, u16x16::splat(simd, 0)).to_array();
                self.enqueue(neighbours[side], better.into_iter().fold(0, u16::max));
            }
        }
        if DIAGONALS {
            for Corner { side, other_side, col } in CORNERS {
                let diagonal = neighbours[side] + neighbours[other_side] - index;
                let (tile, far_col) = (self.tile(diagonal), SIDE - 1 - col);
                let offered = edges[side][col].saturating_sub(tile.edge_costs[side ^ 1][far_col]);
                let is_better = offered > tile.edges[side ^ 1][far_col];
                if is_better && is_on_the_map[side] && is_on_the_map[other_side] {
                    self.enqueue(diagonal, offered);
                }
            }
        }
        sweeps
    }

    /// The costs of the tile whose top left cell is `corner`, with 65,535 for a wall or off the
    /// map.
    #[inline(always)]
    fn costs<S: Simd>(&self, simd: S, corner: Cell) -> Lines<S> {
        let (size, wall) = (self.terrain.size(), u16x16::splat(simd, u16::MAX));
        let mut block = [wall; SIDE];
        for (row, line) in (corner.row..size.rows()).zip(&mut block) {
            let mut costs = [1; SIDE];
            if let Some(all) = self.terrain.step_costs() {
                let bytes = &all[row * size.cols() + corner.col..];
                match bytes.first_chunk::<SIDE>() {
                    Some(bytes) => (0..SIDE).for_each(|col| costs[col] = bytes[col].max(1).into()),
                    None => (0..bytes.len()).for_each(|col| costs[col] = bytes[col].max(1).into()),
                }
            }
            let open = self.terrain.open().row(row)[corner.col / 64] >> (corner.col % 64);
            *line =
                mask16x16::from_bitmask(simd, open).select(u16x16::load_array(simd, costs), wall);
        }
        block
    }

    /// Writes the distances to `out`. Returns false if one is so great that a step may have
    /// saturated.
    #[inline(always)]
    fn write(&self, out: &mut [u32]) -> bool {
        let distance =
            |nearness: u16| if nearness == 0 { UNREACHED } else { (u16::MAX - nearness).into() };
        // One less than the least nearness of a reached cell, in each lane.
        let mut least = [u16::MAX; SIDE];
        for tile in &self.tiles {
            for line in &tile.rows {
                least = std::array::from_fn(|col| least[col].min(line[col].wrapping_sub(1)));
            }
        }
        let (cols, mut tiles) = (self.terrain.size().cols(), Vec::<&[Line; SIDE]>::new());
        for (band, out) in out.chunks_mut(SIDE * cols).enumerate() {
            tiles.clear();
            // The blank tile on the right is included, so that `whole` is never all of them.
            tiles.extend(
                (1..self.across).map(|col| &self.tile((band + 1) * self.across + col).rows),
            );
            for (row, out) in (0..SIDE).zip(out.chunks_exact_mut(cols)) {
                let (whole, rest) = out.as_chunks_mut::<SIDE>();
                for (out, tile) in whole.iter_mut().zip(&tiles) {
                    let line = tile[row];
                    *out = std::array::from_fn(|col| distance(line[col]));
                }
                for (out, &nearness) in rest.iter_mut().zip(&tiles[whole.len()][row]) {
                    *out = distance(nearness);
                }
            }
        }
        least.into_iter().all(|nearness| nearness >= self.too_far)
    }
}

/// What `line` *offers* each cell of the next line: the best nearness among the cells one step from
/// it, before the cost of that step is taken off.
#[inline(always)]
fn offer<S: Simd, const DIAGONALS: bool>(line: u16x16<S>) -> u16x16<S> {
    if DIAGONALS {
        let nothing = u16x16::splat(line.simd, 0);
        line.max(line.slide::<1>(nothing)).max(nothing.slide::<{ SIDE - 1 }>(line))
    } else {
        line
    }
}

/// Carries the offer `before` down through the lines, and then the offer `after` back up.
/// Says whether any line changed.
#[inline(always)]
fn sweep<S: Simd, const DIAGONALS: bool>(
    lines: &mut Lines<S>,
    costs: &Lines<S>,
    before: u16x16<S>,
    after: u16x16<S>,
) -> bool {
    let (old, mut changes) = (*lines, u16x16::splat(before.simd, 0));
    let mut offered = before;
    for at in 0..SIDE {
        lines[at] = lines[at].max(offered.saturating_sub(costs[at]));
        offered = offer::<S, DIAGONALS>(lines[at]);
    }
    offered = after;
    for at in (0..SIDE).rev() {
        lines[at] = lines[at].max(offered.saturating_sub(costs[at]));
        offered = offer::<S, DIAGONALS>(lines[at]);
        changes |= lines[at] ^ old[at];
    }
    !changes.simd_eq(0).all_true()
}

/// Transposes 16×16 cells. Interleaving the two halves rotates the eight bits of a cell's (row,
/// column) by one, so doing it four times swaps the row and the column.
#[inline(always)]
fn transposed<S: Simd>(mut lines: Lines<S>) -> Lines<S> {
    for _ in 0..4 {
        let old = lines;
        for at in 0..SIDE / 2 {
            (lines[2 * at], lines[2 * at + 1]) = old[at].interleave(old[at + SIDE / 2]);
        }
    }
    lines
}
