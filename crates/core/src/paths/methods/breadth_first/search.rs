//! Breadth-first search.
//!
//! It works on a byte for each cell, with a blank border, so that a step is one addition. On an
//! irregular map, the processor cannot predict whether a neighbour is new. So there, every neighbour
//! is written to the queue's next slot, and the tail advances only for a new one.

use crate::paths::layout::Bordered;
use crate::solve::backend::Open;
use crate::solve::sample::Sample;
use crate::{Cell, Connectivity, Direction, Grid, Terrain};

// The bits of a cell's byte.
/// The cell is open, and has not been queued yet.
const UNQUEUED: u8 = 1;
/// The cell is beside a hazard, so no walk goes on from it.
pub(super) const DEAD_END: u8 = 2;
/// The caller is looking for the cell.
pub(crate) const TARGET: u8 = 4;
/// The cell has left the queue. A caller that needs to know sets this.
pub(crate) const VISITED: u8 = 8;
/// The two lowest bits of the cell's distance. A caller that will backtrack sets them.
pub(super) const LOW_DISTANCE: u8 = 0b1100_0000;

/// A cell in the queue. Bit 63 is the parity of its distance, bits 35 to 62 are its row, and the
/// rest is its index in `states`. So one addition updates all three for a step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node(u64);

impl Node {
    const ROW_SHIFT: u32 = 35;

    pub(crate) const fn index(self) -> usize {
        (self.0 % (1 << Self::ROW_SHIFT)) as usize
    }

    /// Its distance, given that of the node before it in the queue. The two differ by at most one,
    /// so the parity in the top bit tells which it is.
    const fn distance_after(self, previous: u64) -> u64 {
        let parity = self.0 >> 63;
        previous + (parity ^ previous) % 2
    }

    pub(crate) const fn row(self) -> usize {
        (self.0 << 1 >> (Self::ROW_SHIFT + 1)) as usize
    }
}

pub(crate) struct Bfs {
    pub states: Vec<u8>,
    pub layout: Bordered,
    connectivity: Connectivity,
    is_regular: bool,
    queue: Vec<Node>,
    head: usize,
    tail: usize,
    distance: u64,
}

impl Bfs {
    pub(crate) fn new(terrain: &Terrain, starts: &[Cell]) -> Self {
        let (layout, open) = (Bordered::of(terrain.size()), terrain.open());
        let states = layout.bytes(open, UNQUEUED);
        let is_regular = Sample::of(Open::Bits(open)).is_regular();
        let mut bfs = Self {
            states,
            layout,
            connectivity: terrain.connectivity(),
            is_regular,
            queue: Vec::new(),
            head: 0,
            tail: 0,
            distance: 0,
        };
        terrain.open_among(starts).for_each(|start| bfs.enqueue(start));
        if terrain.hazards().is_some() {
            bfs.flag(&open.clone().difference(terrain.safe()), DEAD_END);
        }
        bfs
    }

    /// Opens `cell`, which was a wall.
    pub(crate) fn open(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.states[index] |= UNQUEUED;
    }

    /// Puts the open `cell` in the queue, unless it has been queued before. If the search has
    /// already begun, its distances are wrong from then on.
    pub(crate) fn enqueue(&mut self, cell: Cell) {
        let index = self.index(cell);
        if self.states[index] & UNQUEUED != 0 {
            self.states[index] ^= UNQUEUED;
            self.queue.resize(self.queue.len().max(self.tail + 1), Node::default());
            self.queue[self.tail] = Node((cell.row as u64) << Node::ROW_SHIFT | index as u64);
            self.tail += 1;
        }
    }

    /// Sets `flag` on each of `cells`.
    pub(crate) fn flag(&mut self, cells: &Grid, flag: u8) {
        cells.cells().for_each(|cell| {
            let index = self.index(cell);
            self.states[index] |= flag;
        });
    }

    pub(crate) const fn index(&self, cell: Cell) -> usize {
        self.layout.index(cell)
    }

    pub(crate) const fn cell(&self, node: Node) -> Cell {
        Cell::new(node.row(), node.index() - self.index(Cell::new(node.row(), 0)))
    }

    /// The distance of the cell that was visited last.
    pub(crate) const fn distance(&self) -> u64 {
        self.distance
    }

    /// Visits cells, nearest first, until `stop` returns true, and returns that cell. `stop` gets
    /// the cell, its distance and its byte. The next call goes on from there.
    pub(crate) fn find(&mut self, stop: impl FnMut(Node, u64, &mut u8) -> bool) -> Option<Node> {
        match (self.connectivity, self.is_regular) {
            (Connectivity::Four, true) => self.run::<4, true>(stop),
            (Connectivity::Four, false) => self.run::<4, false>(stop),
            (Connectivity::Eight, true) => self.run::<8, true>(stop),
            (Connectivity::Eight, false) => self.run::<8, false>(stop),
        }
    }

    /// With `BRANCH`, a neighbour is tested before it is written to the queue.
    fn run<const MOVES: usize, const BRANCH: bool>(
        &mut self,
        mut stop: impl FnMut(Node, u64, &mut u8) -> bool,
    ) -> Option<Node> {
        // The first four of the eight directions are the straight ones.
        let directions: [Direction; MOVES] =
            std::array::from_fn(|way| Connectivity::Eight.directions()[way]);
        let width = self.layout.width;
        let steps = directions.map(|direction| {
            let rows = (direction.down() as i64) << Node::ROW_SHIFT;
            let flip_parity = 1 << 63;
            (rows + self.layout.offset(direction) as i64) as u64 ^ flip_parity
        });
        while self.head < self.tail {
            if self.tail + MOVES > self.queue.len() {
                self.queue.copy_within(self.head..self.tail, 0);
                (self.head, self.tail) = (0, self.tail - self.head);
                self.queue.resize(self.queue.len().max(3 * self.tail + 2048), Node::default());
            }
            let Self { mut head, mut tail, mut distance, .. } = *self;
            let (queue, states) = (&mut self.queue[..], &mut self.states[..]);
            let mut found = None;
            while head < tail && tail + MOVES <= queue.len() {
                let node = queue[head];
                head += 1;
                distance = node.distance_after(distance);
                // One bounds check covers the cell and all its neighbours.
                let around = &mut states[node.index() - width - 1..][..2 * width + 3];
                let stops = stop(node, distance, &mut around[width + 1]);
                if around[width + 1] & DEAD_END == 0 {
                    for (direction, step) in directions.into_iter().zip(steps) {
                        let (row, col) = (direction.down() + 1, direction.right() + 1);
                        let state = &mut around[row as usize * width + col as usize];
                        let is_new = *state & UNQUEUED;
                        if !BRANCH || is_new != 0 {
                            *state ^= is_new;
                            queue[tail] = Node(node.0.wrapping_add(step));
                            tail += usize::from(is_new);
                        }
                    }
                }
                if stops {
                    found = Some(node);
                    break;
                }
            }
            (self.head, self.tail, self.distance) = (head, tail, distance);
            if found.is_some() {
                return found;
            }
        }
        None
    }
}
