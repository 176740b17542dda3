//! Distance fields, and the choice of search for one.

pub(crate) mod corridors;
mod dial;
mod sweeps;

use std::cmp::Reverse;
use std::fmt;

use super::bfs::Bfs;
use super::measure::Measure;
use crate::memory::{prepare_output, zeroed};
use crate::solve::sample::Sample;
use crate::solve::search::Open;
use crate::{Cell, Direction, Grid, Moves, Route, Terrain};
use corridors::Corridors;
use dial::Totals;

const UNREACHED: u32 = u32::MAX;

/// How far every cell is from the nearest of some starts: in steps, or by the terrain's costs and
/// its octile moves if it has those. It takes four bytes a cell, or eight where totals need them.
#[derive(Clone)]
pub struct Distances {
    terrain: Terrain,
    field: Field,
}

#[derive(Clone)]
enum Field {
    Whole(Vec<u32>),
    Measured(Totals, Measure),
}

/// A search for a field of four moves with no hazards. Each gives the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum FieldSearch {
    /// Quickest where there is room.
    Sweeps,
    /// Quickest where the ways are one cell wide.
    Corridors,
    /// One cell at a time, which is quickest among scattered walls.
    Cells,
}

impl Terrain {
    /// How far every cell is from the nearest of `starts`. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let distances = Terrain::new(Grid::full(Size::new(2, 3)?)).distances(&[Cell::new(0, 0)]);
    /// assert_eq!(distances.furthest(), Some(Cell::new(1, 2)));
    /// assert_eq!(distances.to(Cell::new(1, 2)), Some(3));
    /// assert_eq!(distances.next_step(Cell::new(0, 2)), Some(Cell::new(0, 1)));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn distances(&self, starts: &[Cell]) -> Distances {
        if !self.has_whole_totals() {
            return self.measured(starts, None, u64::MAX).0;
        }
        let mut totals = zeroed(self.size().area() as usize);
        self.write_distances(starts, &mut totals);
        Distances { terrain: self.clone(), field: Field::Whole(totals) }
    }

    /// The same, but a cell that is further than `limit` is not reached, and the search stops there.
    pub fn distances_within(&self, starts: &[Cell], limit: u32) -> Distances {
        self.measured(starts, None, Measure::of(self.moves()).at_most(limit)).0
    }

    /// Writes how far each cell is from the nearest of `starts`, in reading order, and `u32::MAX`
    /// where no walk leads. An octile length is rounded. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let terrain = Terrain::new(Grid::from_bytes(Size::new(2, 2)?, &[1, 0, 1, 1]));
    /// let mut steps = [0; 4];
    /// terrain.write_distances(&[Cell::new(0, 0)], &mut steps);
    /// assert_eq!(steps, [0, u32::MAX, 1, 2]);
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If `out` has not exactly one item for each cell, or a total of costs does not fit in one.
    /// [`Self::distances`] holds any total.
    pub fn write_distances(&self, starts: &[Cell], out: &mut [u32]) {
        let sample = Sample::of(Open::Bits(self.open()));
        let search = if sample.is_corridors() {
            FieldSearch::Corridors
        } else if self.costs().is_some() || sample.is_roomy() {
            FieldSearch::Sweeps
        } else {
            FieldSearch::Cells
        };
        self.write_distances_by(search, starts, out);
    }

    /// [`Self::write_distances`], by `search` if that applies.
    #[doc(hidden)]
    pub fn write_distances_by(&self, search: FieldSearch, starts: &[Cell], out: &mut [u32]) {
        prepare_output(self.size(), out);
        if self.moves() == Moves::Four && self.hazards().is_none() && self.has_whole_totals() {
            if search == FieldSearch::Sweeps && sweeps::write_distances(self, starts, out) {
                return;
            }
            if search == FieldSearch::Corridors {
                return Corridors::new(self).search(self.open_among(starts), None, out);
            }
        }
        if self.costs().is_some() || self.moves() == Moves::Octile {
            let field = self.measured(starts, None, u64::MAX).0;
            let whole = |cost: f64| {
                u32::try_from(cost.round() as u64)
                    .ok()
                    .filter(|&total| total != UNREACHED)
                    .expect("the total fits in 32 bits")
            };
            for (out, cell) in out.iter_mut().zip(self.size().cells()) {
                *out = field.cost_to(cell).map_or(UNREACHED, whole);
            }
            return;
        }
        out.fill(UNREACHED);
        {
            let mut bfs = Bfs::new(self, starts);
            let first = bfs.index(Cell::default());
            bfs.find(|node, distance, _| {
                out[node.index() - node.row() - first] = distance as u32;
                false
            });
        }
    }

    /// Whether every total is a whole number that fits in 32 bits.
    pub(crate) fn has_whole_totals(&self) -> bool {
        let most = |costs: &[u8]| costs.iter().fold(1, |most, &cost| cost.max(most));
        let fits = |cost: u8| self.size().area() * u64::from(cost) < u64::from(UNREACHED) - 255;
        self.moves() != Moves::Octile
            && self.costs().is_none_or(|costs| fits(u8::MAX) || fits(most(costs)))
    }

    /// The field up to the total `most`, or as far as the nearest of `targets`, which it gives too.
    pub(crate) fn measured(
        &self,
        starts: &[Cell],
        targets: Option<&Grid>,
        most: u64,
    ) -> (Distances, Option<Cell>) {
        let mut totals = Totals::new(self.size());
        let nearest = totals.search(self, starts, targets, most);
        (
            Distances {
                terrain: self.clone(),
                field: Field::Measured(totals, Measure::of(self.moves())),
            },
            nearest,
        )
    }
}

impl Distances {
    /// The steps to `cell`, if it is reached. Constant time; but with costs or octile moves, it counts
    /// those of [`Self::route_to`].
    pub fn to(&self, cell: Cell) -> Option<u32> {
        if self.counts_steps() {
            self.cost_to(cell).map(|steps| steps as u32)
        } else {
            self.route_to(cell).map(|route| route.steps().len() as u32)
        }
    }

    /// What the field minimises, if `cell` is reached: the sum of the costs of the cells entered, which
    /// are one unless the terrain has costs, with an octile diagonal counted √2 times. Constant time.
    pub fn cost_to(&self, cell: Cell) -> Option<f64> {
        Some(self.measure().value(self.total(cell)?))
    }

    /// Whether [`Self::cost_to`] is simply the number of steps.
    pub fn counts_steps(&self) -> bool {
        self.terrain.costs().is_none() && self.terrain.moves() != Moves::Octile
    }

    /// How many cells are reached, with the starts. Linear time.
    pub fn reached(&self) -> u64 {
        match &self.field {
            Field::Whole(totals) => {
                totals.iter().filter(|&&total| total != UNREACHED).count() as u64
            }
            Field::Measured(..) => {
                self.terrain.size().cells().filter(|&cell| self.total(cell).is_some()).count()
                    as u64
            }
        }
    }

    /// The furthest cell that is reached; of several, the first in reading order. Linear time.
    pub fn furthest(&self) -> Option<Cell> {
        let size = self.terrain.size();
        if let Field::Whole(totals) = &self.field {
            let most = totals.iter().map(|total| total.wrapping_add(1)).max()?.checked_sub(1)?;
            return size.cell_at(totals.iter().position(|&total| total == most)?);
        }
        // The bits of a positive float are in the order of its value.
        let reached =
            size.cells().filter_map(|cell| Some((Reverse(self.cost_to(cell)?.to_bits()), cell)));
        reached.min().map(|(_, cell)| cell)
    }

    /// The neighbour of `cell` that is one step back along a best route, and so nearer to a start. None
    /// at a start, and where `cell` is not reached. Constant time.
    pub fn next_step(&self, cell: Cell) -> Option<Cell> {
        self.step_into(cell).map(|step| step.step_back(cell))
    }

    /// A best route from a start to `cell`, if it is reached. Time in proportion to its length.
    pub fn route_to(&self, cell: Cell) -> Option<Route> {
        self.total(cell)?;
        let (mut here, mut steps) = (cell, Vec::new());
        while let Some(step) = self.step_into(here) {
            steps.push(step);
            here = step.step_back(here);
        }
        steps.reverse();
        Some(Route::new(here, cell, steps))
    }

    fn step_into(&self, cell: Cell) -> Option<Direction> {
        let (total, cost) = (self.total(cell)?, self.terrain.cost(cell));
        let ground = &self.terrain;
        ground.moves().directions().iter().copied().find(|&step| {
            let before = step.step_back(cell);
            self.total(before).is_some_and(|earlier| {
                self.measure().add(earlier, cost, step.is_diagonal()) == total
            }) && ground.can_step(before, step)
        })
    }

    const fn measure(&self) -> Measure {
        match self.field {
            Field::Whole(_) => Measure::Plain,
            Field::Measured(_, measure) => measure,
        }
    }

    fn total(&self, cell: Cell) -> Option<u64> {
        let index = self.terrain.size().index_of(cell)?;
        match &self.field {
            Field::Whole(totals) => (totals[index] != UNREACHED).then(|| totals[index].into()),
            Field::Measured(totals, _) => totals.get(cell),
        }
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("reached", &self.reached())
            .field("furthest", &self.furthest())
            .finish_non_exhaustive()
    }
}
