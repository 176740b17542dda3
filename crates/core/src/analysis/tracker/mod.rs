//! Connected components that are kept up to date while cells open and close.
//!
//! The map is labelled once, and cells that have changed region since then get a *patch*: a label
//! that overrides the first. Opening a cell unites the regions round it. Closing one can split its
//! region only if its neighbours are not joined within the ring of eight cells round it:
//!
//! ```text
//!  . . .                        a # b     Floods run in turn from a and from b, until they meet,
//!  . x #   Nothing can split.   a x b     or one runs out. That one has found a region of its own.
//!  # . #                        # # #
//! ```
//!
//! If the floods take a good share of the time that labelling would, the map is labelled anew.

mod label_sets;
mod patches;

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use crate::grid::window::Window;
use crate::grid::{ones, tile};
use crate::solve::backend::Open;
use crate::solve::regions::partition::Partition;
use crate::solve::sample::Sample;
use crate::threads::on_this_thread;
use crate::tuning::Tuning;
use crate::{Cell, Connectivity, Grid};
use label_sets::LabelSets;
use patches::Patches;

/// Converts the estimated time of labelling the map into a budget of cells for the floods of one
/// edit.
const NANOS_FOR_A_CELL: u64 = 40;

/// The regions of a changing set of cells. Each method takes that set, as it is at the time.
#[derive(Clone)]
pub(crate) struct Tracker {
    partition: Partition,
    level: Level,
    /// None before the first edit, and after labelling anew.
    changes: Option<Box<Changes>>,
}

#[derive(Clone)]
struct Changes {
    connectivity: Connectivity,
    /// The cells as they were when the partition was made.
    labelled: Grid,
    /// The cells as they are after the edits so far.
    current: Grid,
    patches: Patches,
    /// The first labels are those of the partition's regions.
    sets: LabelSets,
    /// Past this many labels, or cells in patches, labelling anew frees them.
    most_labels: usize,
    most_patched: usize,
    /// How many cells the floods of one edit may visit.
    budget: u64,
    /// A queue for each side of a cell.
    queues: [VecDeque<Cell>; 4],
}

/// The floods of an edit have used up their budget.
struct TooCostly;

impl Tracker {
    pub(crate) fn new(cells: &Grid, connectivity: Connectivity) -> Self {
        Self {
            partition: Partition::of(cells, connectivity),
            level: Tuning::current().level,
            changes: None,
        }
    }

    /// Whether `a` and `b` are in one region. Constant time.
    #[inline]
    pub(crate) fn joined(&self, cells: &Grid, a: Cell, b: Cell) -> bool {
        if !cells.contains(a) || !cells.contains(b) {
            return false;
        }
        // A lookup counts bits. Dispatching lets that be one instruction, on a CPU that has it.
        dispatch!(self.level, _ => match &self.changes {
            Some(changes) => {
                changes.sets.are_united(changes.label(&self.partition, a), changes.label(&self.partition, b))
            }
            None => self.partition.root_of(cells, a) == self.partition.root_of(cells, b),
        })
    }

    /// To be called before `cells` change.
    pub(crate) fn prepare(&mut self, cells: &Grid) {
        if self.changes.is_some() {
            return;
        }
        let (area, least) =
            (cells.size().area() as usize, Tuning::current().limits.min_flood_budget);
        self.changes = Some(Box::new(Changes {
            connectivity: self.partition.connectivity,
            labelled: cells.clone(),
            current: cells.clone(),
            patches: Patches::new(cells.size()),
            sets: LabelSets::new(self.partition.count),
            most_labels: self.partition.count + area / 16 + least,
            most_patched: area / 2 + 64 * least,
            budget: Sample::of(Open::Bits(cells)).labelling_nanos() / NANOS_FOR_A_CELL
                + least as u64,
            queues: Default::default(),
        }));
    }

    /// To be called once `cells` have changed, within `window`.
    pub(crate) fn follow(&mut self, cells: &Grid, window: Window) {
        let changes = self.changes.as_mut().expect("the tracker was prepared");
        if changes.follow(&self.partition, cells, window).is_err() {
            *self = on_this_thread(|| Self::new(cells, self.partition.connectivity));
        }
    }
}

impl Changes {
    fn follow(
        &mut self,
        partition: &Partition,
        cells: &Grid,
        window: Window,
    ) -> Result<(), TooCostly> {
        let mut budget = self.budget;
        for cell in window.cells() {
            match (self.current.contains(cell), cells.contains(cell)) {
                (false, true) => self.open(partition, cell),
                (true, false) => self.close(partition, cell, &mut budget)?,
                _ => {}
            }
        }
        if self.sets.len() > self.most_labels || self.patches.cells() > self.most_patched {
            return Err(TooCostly);
        }
        Ok(())
    }

    /// The label of a cell of `current`.
    #[inline(always)]
    fn label(&self, partition: &Partition, cell: Cell) -> u32 {
        match self.patches.get(cell) {
            Some(label) => label,
            None => partition.root_of(&self.labelled, cell).expect("an opened cell has a patch").0,
        }
    }

    fn open(&mut self, partition: &Partition, cell: Cell) {
        let mut own = None;
        for side in self.sides(cell) {
            let label = self.label(partition, side);
            self.sets.unite(*own.get_or_insert(label), label);
        }
        self.current.insert(cell);
        self.patches.set(cell, own.unwrap_or_else(|| self.sets.add()));
    }

    fn close(
        &mut self,
        partition: &Partition,
        cell: Cell,
        budget: &mut u64,
    ) -> Result<(), TooCostly> {
        let mut sides = self.sides(cell);
        if sides.clone().nth(1).is_none() {
            self.current.remove(cell);
            return Ok(());
        }
        // Each side gets a fresh label and floods with it. Floods that meet unite their labels, and
        // one that runs out keeps its label as a new region.
        let (old, first_fresh) = (self.label(partition, cell), self.sets.len() as u32);
        self.current.remove(cell);
        for queue in &mut self.queues {
            queue.clear();
            if let Some(side) = sides.next() {
                self.patches.set(side, self.sets.add());
                queue.push_back(side);
            }
        }
        loop {
            let mut running =
                (first_fresh..).zip(&self.queues).filter(|(_, queue)| !queue.is_empty());
            let Some((first, _)) = running.next() else { return Ok(()) };
            if running.all(|(label, _)| self.sets.are_united(first, label)) {
                // The cells that no flood has reached keep the old label, and belong with the flood
                // that is still running.
                self.sets.unite(first, old);
                return Ok(());
            }
            for side in 0..self.queues.len() {
                *budget = budget.checked_sub(self.flood(side, first_fresh)).ok_or(TooCostly)?;
            }
        }
    }

    /// Takes a few steps of the flood from one side, and says how many.
    fn flood(&mut self, side: usize, first_fresh: u32) -> u64 {
        const STEPS: u64 = 4;
        let (queue, own) = (&mut self.queues[side], first_fresh + side as u32);
        for steps in 0..STEPS {
            let Some(here) = queue.pop_front() else { return steps };
            for direction in self.connectivity.directions() {
                let next = direction.wrapping_step(here);
                if !self.current.contains(next) {
                    continue;
                }
                match self.patches.get(next) {
                    Some(label) if label == own => {}
                    Some(label) if label >= first_fresh => self.sets.unite(own, label),
                    _ => {
                        self.patches.set(next, own);
                        queue.push_back(next);
                    }
                }
            }
        }
        STEPS
    }

    /// One open neighbour of `cell` from each group of them that is joined within the ring round
    /// it.
    fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        // The 3×3 square is laid out in the top left of an 8×8 tile, so its middle is bit 9.
        const CENTRE: u64 = 1 << 9;
        let at = move |bit: usize| {
            Cell::new((cell.row + bit / 8).wrapping_sub(1), (cell.col + bit % 8).wrapping_sub(1))
        };
        let mut ring = 0;
        for bit in [0, 1, 2, 8, 10, 16, 17, 18] {
            ring |= u64::from(self.current.contains(at(bit))) << bit;
        }
        let (mut neighbours, mut firsts) = (tile::spread(CENTRE, self.connectivity) & ring, 0);
        while let Some(first) = ones(neighbours).next() {
            firsts |= 1 << first;
            neighbours &= !tile::fill(ring, 1 << first, self.connectivity);
        }
        ones(firsts).map(at)
    }
}
