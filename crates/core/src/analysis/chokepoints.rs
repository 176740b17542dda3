//! Chokepoints are articulation points (cut cells). They are found by the depth-first search of
//! Hopcroft and Tarjan, with an explicit stack.
//!
//! Cells are numbered in the order of their visits. A cell cuts off a child's subtree if nothing in
//! that subtree touches a cell with a lower number than its own:
//!
//! ```text
//!  1 2 # 6 7    3 is a cut cell, since its subtree from 4 touches nothing below 3. So are 4 and 5.
//!  9 3 4 5 8    But 2 is not: 9, in its subtree, touches 1.
//! ```

use std::collections::{HashMap, VecDeque};

use crate::grid::ones;
use crate::memory::{reserve, with_capacity, zeroed};
use crate::paths::layout::Bordered;
use crate::{Cell, Connectivity, Grid, Terrain};

/// A cell whose closing splits its region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Chokepoint {
    /// The cell.
    pub cell: Cell,
    /// How many cells would be cut off from the largest piece that is left.
    pub cut_off: u64,
}

/// The visit number of a wall. It is greater than any real one, so it never lowers a minimum.
const WALL: u32 = u32::MAX;
const UNVISITED: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct StackFrame {
    index: usize,
    /// The lowest number that its subtree touches.
    low: u32,
    /// The cells in the subtrees that it cuts off, and in the largest of them.
    cut: u32,
    largest: u32,
    /// A bit for each neighbour that is yet to be tried.
    pending: u8,
    /// Whether to report the cell: it cuts off a subtree, which holds the target if there is one.
    is_wanted: bool,
}

struct CutSearch {
    /// The visit number of each cell, in the bordered layout. Once a chokepoint's region is
    /// finished, its entry holds how many cells it cuts off.
    numbers: Vec<u32>,
    /// A bit for each chokepoint.
    found: Vec<u64>,
    layout: Bordered,
    stack: Vec<StackFrame>,
    cuts: Vec<StackFrame>,
}

/// # What holds it together
impl Terrain {
    /// Each cell whose closing splits its [region](crate::Regions), in reading order. Linear time,
    /// and up to 28 bytes a cell beside the result. With a clearance or a footprint, these are
    /// places that the walker must pass, and a wall nearby may stop it too.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let corridor = Terrain::new(Grid::full(Size::new(1, 3)?)).chokepoints();
    /// assert_eq!((corridor[0].cell, corridor[0].cut_off), (Cell::new(0, 1), 1));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn chokepoints(&self) -> Vec<Chokepoint> {
        let mut search = CutSearch::new(self.safe());
        let mut root = 0;
        while let Some(ahead) =
            search.numbers[root..].iter().position(|&number| number == UNVISITED)
        {
            root += ahead;
            search.run(self.connectivity(), root, None);
        }
        search.chokepoints()
    }

    /// Each cell between `from` and `to` that every route passes, in reading order; or `None`, if
    /// they are not in one region. Time and memory as for [`Self::chokepoints`].
    pub fn chokepoints_between(&self, from: Cell, to: Cell) -> Option<Vec<Chokepoint>> {
        if !self.safe().contains(from) || !self.safe().contains(to) {
            return None;
        }
        let mut search = CutSearch::new(self.safe());
        let target = search.layout.index(to);
        search.run(self.connectivity(), search.layout.index(from), Some(target));
        (search.numbers[target] != UNVISITED).then(|| search.chokepoints())
    }

    /// Each cell that every route from any of `starts` to any of `ends` passes, in reading order;
    /// or `None`, if there is no route. Starts and ends are left out. It takes a few searches of
    /// the map.
    ///
    /// # Panics
    /// If the sizes differ.
    pub fn chokepoints_to_any(&self, starts: &[Cell], ends: &Grid) -> Option<Vec<Chokepoint>> {
        let (size, moves) = (self.size(), self.connectivity().moves());
        let route: Vec<Cell> = Self::new(self.safe().clone())
            .with_moves(moves)
            .route_to_any(starts, ends)?
            .cells()
            .collect();
        let on_the_route = Grid::from_cells(size, route.iter().copied());
        let places: HashMap<Cell, usize> = route.iter().copied().zip(0..).collect();

        // A cell of one route is on every other, unless a detour from before it comes back beyond
        // it.
        let mut unseen = self.safe().clone().difference(&on_the_route);
        let mut queue: VecDeque<Cell> =
            starts.iter().copied().filter(|&start| self.safe().contains(start)).collect();
        let (mut passed, mut furthest) = (Grid::empty(size), 0);
        for (place, &cell) in route.iter().enumerate().take(route.len() - 1).skip(1) {
            queue.push_back(route[place - 1]);
            while let Some(here) = queue.pop_front() {
                if ends.contains(here) {
                    furthest = route.len();
                }
                for next in here.neighbours(moves, size) {
                    if on_the_route.contains(next) {
                        furthest = furthest.max(places[&next]);
                    } else if unseen.contains(next) {
                        unseen.remove(next);
                        queue.push_back(next);
                    }
                }
            }
            passed.set(cell, furthest == place);
        }
        let mut chokepoints = self.chokepoints_between(route[0], route[route.len() - 1])?;
        chokepoints.retain(|point| passed.contains(point.cell));
        Some(chokepoints)
    }
}

impl CutSearch {
    fn new(open: &Grid) -> Self {
        let layout = Bordered::of(open.size());
        let mut numbers = zeroed(layout.length());
        numbers.fill(WALL);
        for row in 0..open.size().rows() {
            for (numbers, word) in numbers[layout.row(row)].chunks_mut(64).zip(open.row(row)) {
                for (bit, number) in numbers.iter_mut().enumerate() {
                    let is_open = word >> bit & 1 == 1;
                    *number = if is_open { UNVISITED } else { WALL };
                }
            }
        }
        Self {
            found: vec![0; numbers.len().div_ceil(64)],
            numbers,
            layout,
            stack: Vec::new(),
            cuts: Vec::new(),
        }
    }

    /// Searches the region of `root`. With a `target`, only the cells that cut that off are wanted.
    fn run(&mut self, connectivity: Connectivity, root: usize, target: Option<usize>) {
        let cells = match connectivity {
            Connectivity::Four => self.visit_all::<4>(root, target),
            Connectivity::Eight => self.visit_all::<8>(root, target),
        };
        for StackFrame { index, cut, largest, .. } in self.cuts.drain(..) {
            // Closing the cell leaves its cut-off subtrees, and a rest of `cells - 1 - cut`. All
            // but the largest piece count as cut off. The root has no rest, so it needs two
            // subtrees.
            let cut_off = cells - 1 - largest.max(cells - 1 - cut);
            self.numbers[index] = cut_off;
            self.found[index / 64] |= u64::from(cut_off > 0) << (index % 64);
        }
    }

    /// Runs the depth-first search from `root`, and returns the number of cells visited.
    fn visit_all<const MOVES: usize>(&mut self, root: usize, target: Option<usize>) -> u32 {
        let Self { numbers, stack, cuts, layout, .. } = self;
        let offsets: [isize; MOVES] =
            std::array::from_fn(|way| layout.offset(Connectivity::Eight.directions()[way]));
        let enter = |numbers: &mut [u32], index: usize, number: u32| {
            numbers[index] = number;
            let around = offsets.map(|offset| numbers[index.wrapping_add_signed(offset)]);
            let pending = around
                .iter()
                .rev()
                .fold(0, |pending, &number| pending << 1 | u8::from(number == UNVISITED));
            StackFrame {
                index,
                low: around.into_iter().fold(number, u32::min),
                cut: 0,
                largest: 0,
                pending,
                is_wanted: false,
            }
        };
        let (mut frame, mut count) = (enter(numbers, root, 0), 1);
        loop {
            if frame.pending != 0 {
                let next = frame
                    .index
                    .wrapping_add_signed(offsets[frame.pending.trailing_zeros() as usize]);
                frame.pending &= frame.pending - 1;
                if numbers[next] == UNVISITED {
                    reserve(stack, 1);
                    stack.push(std::mem::replace(&mut frame, enter(numbers, next, count)));
                    count += 1;
                }
                continue;
            }
            if frame.is_wanted {
                reserve(cuts, 1);
                cuts.push(frame);
            }
            let Some(parent) = stack.pop() else { return count };
            let child = std::mem::replace(&mut frame, parent);
            frame.low = frame.low.min(child.low);
            if child.low >= numbers[frame.index] {
                let subtree = numbers[child.index]..count;
                frame.cut += subtree.len() as u32;
                frame.largest = frame.largest.max(subtree.len() as u32);
                frame.is_wanted |= target
                    .is_none_or(|target| frame.index != root && subtree.contains(&numbers[target]));
            }
        }
    }

    fn chokepoints(&self) -> Vec<Chokepoint> {
        let indexes = self
            .found
            .iter()
            .enumerate()
            .flat_map(|(word, &bits)| ones(bits).map(move |bit| word * 64 + bit));
        let chokepoint = |index: usize| Chokepoint {
            cell: self.layout.cell(index),
            cut_off: self.numbers[index].into(),
        };
        let mut all = with_capacity(self.found.iter().map(|bits| bits.count_ones() as usize).sum());
        all.extend(indexes.map(chokepoint));
        all
    }
}
