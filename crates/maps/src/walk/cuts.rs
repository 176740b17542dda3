//! Thin walls, which cover no cell's centre but cut the step between two cells. A cut is *sealed*
//! by closing the cell that is nearer to the wall.
//!
//! That is needed only while both ends of the step are open, and unknown cells, masks and doors all
//! have a say in that. So the cuts stay with the map, and are sealed again after each of those.

use gridreach_core::{Cell, Direction, Grid, Moves, Size};

/// For each of the eight directions, the nearer ends of the steps that are cut.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cuts([Option<Grid>; 8]);

/// Two neighbours with a thin wall between their centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    pub nearer: Cell,
    pub further: Cell,
}

impl Cuts {
    #[cfg(feature = "tiled")]
    pub(crate) fn insert(&mut self, Step { nearer, further }: Step, size: Size) {
        let step = Moves::Eight.directions().iter().find(|step| step.step(nearer) == Some(further));
        self.plane(*step.expect("they are neighbours"), size).insert(nearer);
    }

    /// Adds the cuts of `other`. `lay` maps each of its grids onto this map.
    pub(crate) fn extend<E>(
        &mut self,
        other: &Self,
        lay: impl Fn(&Grid) -> Result<Grid, E>,
    ) -> Result<(), E> {
        for (step, cells) in other.planes() {
            let laid = lay(cells)?;
            let plane = self.plane(step, laid.size());
            *plane = laid.union(plane);
        }
        Ok(())
    }

    /// The cells to close, so that none of `moves` over `floor` crosses a thin wall, whichever
    /// `doors` are open. None, on a map with no thin wall.
    pub fn sealing(&self, floor: &Grid, doors: &[Cell], moves: Moves) -> Option<Grid> {
        if self.0.iter().all(Option::is_none) {
            return None;
        }
        let mut closed = Grid::empty(floor.size());
        let doors = Grid::from_cells(floor.size(), doors.iter().copied());
        let may_be_open = floor.clone().union(&doors);
        let is_walked =
            |nearer, further| may_be_open.contains(nearer) && may_be_open.contains(further);
        for Step { nearer, further } in self.steps(|step| !step.is_diagonal()) {
            if is_walked(nearer, further) {
                closed.insert(nearer);
            }
        }
        if moves != Moves::Eight {
            return Some(closed);
        }
        // An open cell beside a diagonal step leads round it, by two steps that are not cut.
        let stays_open = floor.clone().difference(&doors).difference(&closed);
        for Step { nearer, further } in self.steps(Direction::is_diagonal) {
            let sides = [Cell::new(nearer.row, further.col), Cell::new(further.row, nearer.col)];
            if is_walked(nearer, further) && !sides.iter().any(|&side| stays_open.contains(side)) {
                closed.insert(nearer);
            }
        }
        Some(closed)
    }

    pub(super) fn contains(&self, Step { nearer, further }: Step) -> bool {
        self.planes()
            .any(|(step, cells)| cells.contains(nearer) && step.step(nearer) == Some(further))
    }

    fn steps(&self, is_wanted: fn(Direction) -> bool) -> impl Iterator<Item = Step> {
        self.planes().filter(move |&(step, _)| is_wanted(step)).flat_map(|(step, cells)| {
            cells
                .cells()
                .filter_map(move |nearer| Some(Step { nearer, further: step.step(nearer)? }))
        })
    }

    fn plane(&mut self, step: Direction, size: Size) -> &mut Grid {
        let index = Moves::Eight.directions().iter().position(|&other| other == step);
        self.0[index.expect("these are all directions")].get_or_insert_with(|| Grid::empty(size))
    }

    fn planes(&self) -> impl Iterator<Item = (Direction, &Grid)> {
        let planes = Moves::Eight.directions().iter().zip(&self.0);
        planes.filter_map(|(&step, cells)| Some((step, cells.as_ref()?)))
    }
}
