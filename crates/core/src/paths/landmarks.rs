//! Landmarks: a better heuristic for A*, from distances that are worked out beforehand. This is the
//! ALT method of Goldberg and Harrelson.
//!
//! Suppose that a cell is 90 from some landmark, and the goal is 20 from it. Then the cell is at
//! least 70 from the goal, or there would be a shorter way from it to the landmark, through the
//! goal:
//!
//! ```text
//!  cell ---- at least 70 ---- goal -- 20 -- landmark
//! ```
//!
//! Costs make a walk and its reverse differ, so distances from a landmark give a second bound.
//! Closing a cell or raising a cost makes no route shorter, so the bounds survive such an edit.

use super::methods::best_first::whole_table;
use super::metric::Metric;
use super::neighbours::Orientation;
use crate::memory::{filled, zeroed};
use crate::{Cell, Terrain};

const LANDMARKS: usize = 8;

/// A cell's *potentials*, two for each landmark. No step lowers a potential by more than the step
/// costs, so a cell's potential less the goal's is a lower bound on the distance between them.
///
/// First come the distances to the landmarks, and then 65,535 less each distance from them. A
/// distance is capped at 65,535, which also stands for a cell in another region. The cap can weaken
/// a bound, but never makes it wrong.
type Potentials = [u16; 2 * LANDMARKS];

pub(super) struct Landmarks {
    /// In reading order. One cell's numbers lie side by side, so they take one read of memory.
    potentials: Vec<Potentials>,
    cols: usize,
    metric: Metric,
}

impl Landmarks {
    /// Spreads landmarks over the largest region, each as far as can be from the earlier ones.
    /// None, if no cell is safe.
    pub(super) fn new(terrain: &Terrain) -> Option<Self> {
        let (size, metric) = (terrain.size(), Metric::coarse(terrain.moves()));
        let mut landmark = terrain.regions().largest(1).first()?.region.first();
        let mut potentials: Vec<Potentials> = zeroed(size.area() as usize);
        // The distance from each cell to the nearest landmark so far.
        let mut gaps = filled(u64::MAX, potentials.len());
        for index in 0..LANDMARKS {
            let to = whole_table(terrain, metric, &[landmark], Orientation::Reverse);
            let from = whole_table(terrain, metric, &[landmark], Orientation::Forward);
            let mut widest_gap = 0;
            for ((cell, potentials), gap) in size.cells().zip(&mut potentials).zip(&mut gaps) {
                potentials[index] = capped(to.get(cell));
                potentials[LANDMARKS + index] = u16::MAX - capped(from.get(cell));
                *gap = to.get(cell).unwrap_or(0).min(*gap);
                if *gap > widest_gap {
                    (widest_gap, landmark) = (*gap, cell);
                }
            }
        }
        Some(Self { potentials, cols: size.cols(), metric })
    }

    /// The bounds for routes to `goal`, in the units of `metric`. None, if most landmarks are too
    /// far from the goal for 16 bits, as in a large maze. To read them would then only slow a
    /// search down.
    pub(super) fn towards(&self, goal: Cell, metric: Metric) -> Option<Bounds<'_>> {
        let goal = self.potentials[goal.row * self.cols + goal.col];
        let in_range = goal[..LANDMARKS].iter().filter(|&&potential| potential < u16::MAX).count();
        let unit = metric.step(1, false) / self.metric.step(1, false);
        (2 * in_range >= LANDMARKS).then_some(Bounds {
            potentials: &self.potentials,
            cols: self.cols,
            goal,
            unit,
        })
    }
}

fn capped(distance: Option<u64>) -> u16 {
    distance.and_then(|distance| distance.try_into().ok()).unwrap_or(u16::MAX)
}

/// The heuristic for one goal.
pub(super) struct Bounds<'a> {
    potentials: &'a [Potentials],
    cols: usize,
    goal: Potentials,
    unit: u64,
}

impl Bounds<'_> {
    /// No route from `cell` to the goal is shorter than this.
    #[inline(always)]
    pub(super) fn least_from(&self, cell: Cell) -> u64 {
        let potentials = &self.potentials[cell.row * self.cols + cell.col];
        let mut most = 0;
        for (potential, goal) in potentials.iter().zip(self.goal) {
            most = potential.saturating_sub(goal).max(most);
        }
        u64::from(most) * self.unit
    }
}

/// The cells round an edit, as they were before it.
pub(super) struct Surroundings(Vec<CellState>);

struct CellState {
    cell: Cell,
    is_open: bool,
    is_safe: bool,
    cost: u8,
}

impl CellState {
    fn of(cell: Cell, terrain: &Terrain) -> Self {
        let (is_open, is_safe) = (terrain.open().contains(cell), terrain.safe().contains(cell));
        Self { cell, is_open, is_safe, cost: terrain.cost(cell) }
    }
}

impl Surroundings {
    /// Records each cell that an edit to `cell` can change. Adding the map's first hazard can also
    /// make cells beyond these unsafe, but that makes no route shorter.
    pub(super) fn of(cell: Cell, terrain: &Terrain) -> Self {
        Self(terrain.affected_by(cell).cells().map(|near| CellState::of(near, terrain)).collect())
    }

    /// Whether some route may be shorter now, so that the bounds no longer hold. Even a new wall
    /// can do that, if it takes the place of a hazard.
    pub(super) fn has_got_easier(&self, terrain: &Terrain) -> bool {
        self.0.iter().any(|before| {
            let now = CellState::of(before.cell, terrain);
            now.is_open && (!before.is_open || now.cost < before.cost)
                || now.is_safe && !before.is_safe
        })
    }
}
