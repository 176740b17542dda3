//! How the steps of a route add up, in whole numbers, so that distances compare exactly.

use crate::tuning::Tuning;
use crate::{Cell, Moves, Route, Terrain};

/// The lengths of a straight and a diagonal octile step. Their ratio is √2 to within 10⁻¹⁴, and the
/// costliest route on the largest map still fits in 64 bits.
pub(super) const STRAIGHT: u64 = 6_625_109;
pub(super) const DIAGONAL: u64 = 9_369_319;

/// A step adds its length times the cost of the cell that it enters. A diagonal adds the tie-break
/// too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metric {
    pub moves: Moves,
    straight: u64,
    diagonal: u64,
    /// What each diagonal adds besides its length. With eight moves it is one, far less than a
    /// step, so that of equally cheap routes the one with the fewest diagonals wins.
    tie_break: u64,
}

impl Metric {
    /// Each step counts its cost, and nothing else.
    pub(super) const fn plain(moves: Moves) -> Self {
        // Four moves have no diagonal, but `least_between` gives the Manhattan distance if one
        // counts as two steps.
        let diagonal = if matches!(moves, Moves::Four) { 2 } else { 1 };
        Self { moves, straight: 1, diagonal, tie_break: 0 }
    }

    /// Small whole numbers, which never overstate a distance: 7/5 is a little under √2.
    pub(super) const fn coarse(moves: Moves) -> Self {
        match moves {
            Moves::Octile => Self { moves, straight: 5, diagonal: 7, tie_break: 0 },
            Moves::Four | Moves::Eight => Self::plain(moves),
        }
    }

    pub(super) fn of(terrain: &Terrain) -> Self {
        /// Up to this area, a step can outweigh the tie-breaks of any route, and costs still fit.
        const AREA_WITH_COSTS: u64 = 1 << 28;
        let moves = terrain.moves();
        let with_tie_break = |step| Self { moves, straight: step, diagonal: step, tie_break: 1 };
        match moves {
            Moves::Octile => Self { moves, straight: STRAIGHT, diagonal: DIAGONAL, tie_break: 0 },
            Moves::Eight if terrain.step_costs().is_none() => with_tie_break(1 << 31),
            Moves::Eight if terrain.size().area() <= AREA_WITH_COSTS => with_tie_break(1 << 27),
            Moves::Four | Moves::Eight => Self::plain(moves),
        }
    }

    /// What a step into a cell of this `cost` adds.
    #[inline(always)]
    pub(super) const fn step(self, cost: u8, is_diagonal: bool) -> u64 {
        if is_diagonal {
            cost as u64 * self.diagonal + self.tie_break
        } else {
            cost as u64 * self.straight
        }
    }

    /// The distance from `a` to `b` on open ground that costs one. No route has less.
    #[inline(always)]
    pub(super) fn least_between(self, a: Cell, b: Cell) -> u64 {
        let (down, across) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
        down.max(across) * self.straight + down.min(across) * (self.step(1, true) - self.straight)
    }

    /// An upper bound on every distance on `terrain`: more than a walk through all its cells would
    /// add up to.
    pub(super) fn beyond_any_walk(self, terrain: &Terrain) -> u64 {
        terrain.longest_walk().saturating_mul(self.step(1, true))
    }

    /// The distance along `route`.
    pub(super) fn along(self, route: &Route, terrain: &Terrain) -> u64 {
        let steps = route.cells().skip(1).zip(route.steps());
        steps.map(|(cell, step)| self.step(terrain.cost(cell), step.is_diagonal())).sum()
    }

    /// How many low bits of a distance stand for less than a step.
    pub(super) const fn fraction_bits(self) -> u32 {
        self.straight.ilog2()
    }

    /// The greatest distance whose value is at most `limit`.
    pub(super) const fn at_most(self, limit: u32) -> u64 {
        match self.moves {
            Moves::Octile => limit as u64 * STRAIGHT,
            _ => (limit as u64 + 1) * self.straight - 1,
        }
    }

    /// Converts `distance` from this metric's units to a cost, in which a straight step is one.
    #[inline]
    pub(super) fn value(self, distance: u64) -> f64 {
        match self.moves {
            Moves::Octile => distance as f64 / STRAIGHT as f64,
            _ => (distance >> self.fraction_bits()) as f64,
        }
    }
}

impl Terrain {
    /// Whether a distance is simply a number of steps.
    pub(crate) fn counts_steps(&self) -> bool {
        self.costs().is_none() && self.moves() != Moves::Octile
    }

    /// Whether every distance is a whole number that fits in 32 bits.
    pub(super) fn has_whole_distances(&self) -> bool {
        let limit = Tuning::current().limits.max_u32_distance;
        self.moves() != Moves::Octile && self.longest_walk() <= limit.into()
    }

    /// More than the costs of a walk that enters every cell.
    pub(super) fn longest_walk(&self) -> u64 {
        (self.size().area() + 1) * u64::from(self.highest_cost())
    }
}
