//! Walking on a map.

use std::collections::VecDeque;

/// A value for each cell, by row and then by column.
pub type Table<T> = Vec<Vec<T>>;

/// A position, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pos {
    /// The row, counted from the top.
    pub row: usize,
    /// The column, counted from the left.
    pub col: usize,
}

/// Which cells are one step apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Cells that share a side.
    Four,
    /// Cells that share a side or a corner.
    Eight,
    /// Cells that share a side or a corner, with a diagonal step √2 long. It may not cut a corner:
    /// both cells that it passes between must be ones that can be left.
    Octile,
}

/// Walls, hazards and moves.
#[derive(Clone, Debug)]
pub struct Map {
    /// Where the walls are.
    pub wall: Table<bool>,
    /// Where the hazards are.
    pub hazard: Table<bool>,
    /// The walls that a mask makes. Nothing opens them.
    pub mask: Table<bool>,
    /// The cells that are too near a wall for the walker.
    pub margin: Table<bool>,
    /// What it costs to enter each cell.
    pub cost: Table<u8>,
    /// The steps allowed.
    pub moves: Moves,
}

impl Map {
    /// A map for a walker of no width.
    pub fn new(wall: Table<bool>, hazard: Table<bool>, moves: Moves) -> Self {
        let margin = vec![vec![false; wall[0].len()]; wall.len()];
        let cost = vec![vec![1; wall[0].len()]; wall.len()];
        Self { wall, hazard, cost, mask: margin.clone(), margin, moves }
    }

    /// Masks `cells`: each becomes a wall that nothing opens.
    pub fn with_mask(mut self, cells: &[Pos]) -> Self {
        for at in cells {
            self.wall[at.row][at.col] = true;
            self.mask[at.row][at.col] = true;
        }
        self
    }

    /// The map for a walk from `start`. If that is on `water`, the water is open and all else is
    /// wall. Otherwise the map is unchanged.
    pub fn for_a_walk_from(&self, start: Pos, water: &Table<bool>) -> Self {
        let mut map = self.clone();
        if water[start.row][start.col] {
            self.positions().for_each(|at| map.wall[at.row][at.col] = !water[at.row][at.col]);
        }
        map
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = (self.wall.len(), self.wall[0].len());
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { row, col }))
    }

    /// Whether `at` is no wall, no hazard, and not too near a wall.
    pub fn can_enter(&self, at: Pos) -> bool {
        !self.wall[at.row][at.col] && !self.hazard[at.row][at.col] && !self.margin[at.row][at.col]
    }

    /// Whether `at` can be entered, and shares no side with a hazard.
    pub fn can_leave(&self, at: Pos) -> bool {
        self.can_enter(at) && !self.around(at, Moves::Four).any(|p| self.hazard[p.row][p.col])
    }

    /// The cells that a walker on `at` can step to.
    pub fn steps_from(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let can_leave = self.can_leave(at);
        let has_room = move |next: Pos| {
            let is_straight = next.row == at.row || next.col == at.col;
            self.moves != Moves::Octile
                || is_straight
                || self.can_leave(Pos { row: at.row, col: next.col })
                    && self.can_leave(Pos { row: next.row, col: at.col })
        };
        self.around(at, self.moves)
            .filter(move |&next| can_leave && self.can_enter(next) && has_room(next))
    }

    /// Whether a walker can go through `cells` in turn.
    pub fn is_walk(&self, cells: &[Pos]) -> bool {
        let is_step = |&[from, to]: &[Pos; 2]| self.steps_from(from).any(|p| p == to);
        cells.array_windows().all(is_step) && cells.iter().all(|&at| self.can_enter(at))
    }

    /// The steps from the nearest of `starts` to each cell, where it can be reached.
    pub fn distances(&self, starts: &[Pos]) -> Table<Option<usize>> {
        let mut distance = self.blank();
        let mut queue = VecDeque::new();
        for &start in starts.iter().filter(|&&start| self.can_enter(start)) {
            distance[start.row][start.col] = Some(0);
            queue.push_back(start);
        }
        while let Some(here) = queue.pop_front() {
            for next in self.steps_from(here) {
                if distance[next.row][next.col].is_none() {
                    distance[next.row][next.col] = distance[here.row][here.col].map(|d| d + 1);
                    queue.push_back(next);
                }
            }
        }
        distance
    }

    /// The region of each cell that can be left, numbered in reading order.
    pub fn regions(&self) -> Table<Option<usize>> {
        let mut region = self.blank();
        let mut count = 0;
        for first in self.positions() {
            if !self.can_leave(first) || region[first.row][first.col].is_some() {
                continue;
            }
            let mut queue = VecDeque::from([first]);
            while let Some(here) = queue.pop_front() {
                if self.can_leave(here) && region[here.row][here.col].is_none() {
                    region[here.row][here.col] = Some(count);
                    queue.extend(self.steps_from(here));
                }
            }
            count += 1;
        }
        region
    }

    /// A copy of the map with each cell closed whose centre is within `radius` of a wall's centre.
    pub fn with_clearance(&self, radius: f64) -> Self {
        let mut narrowed = self.clone();
        // A radius under one closes no floor, but the walker still cannot pass between two walls
        // that touch at a corner.
        if radius * radius * (1.0 + 1e-12) < 1.0 && self.moves == Moves::Eight {
            narrowed.moves = Moves::Octile;
        }
        let (rows, cols) = (self.wall.len(), self.wall[0].len());
        let near = |at: usize, length: usize| {
            let reach = (radius.ceil() as usize).min(length);
            at.saturating_sub(reach)..length.min(at + reach + 1)
        };
        // A radius worked out from metres may fall a rounding error short of a whole number.
        let limit = radius * radius * (1.0 + 1e-12);
        for wall in self.positions().filter(|p| self.wall[p.row][p.col]) {
            for row in near(wall.row, rows) {
                for col in near(wall.col, cols) {
                    let squared = row.abs_diff(wall.row).pow(2) + col.abs_diff(wall.col).pow(2);
                    narrowed.margin[row][col] |= squared as f64 <= limit;
                }
            }
        }
        narrowed
    }

    /// A copy of the map for a walker who covers `rows` by `cols` cells, and whose position is the
    /// top left one. It pays the highest cost among those cells.
    pub fn with_footprint(&self, rows: usize, cols: usize) -> Self {
        let mut narrowed = self.clone();
        for at in self.positions() {
            for row in at.row..at.row + rows {
                for col in at.col..at.col + cols {
                    let is_on_the_map = row < self.wall.len() && col < self.wall[0].len();
                    narrowed.margin[at.row][at.col] |= !is_on_the_map || self.wall[row][col];
                    narrowed.hazard[at.row][at.col] |= is_on_the_map && self.hazard[row][col];
                    if is_on_the_map && self.cost[row][col] > narrowed.cost[at.row][at.col] {
                        narrowed.cost[at.row][at.col] = self.cost[row][col];
                    }
                }
            }
        }
        narrowed
    }

    /// Masks the `occupied` cells, except those that the walker covers when it stands on one of
    /// `ends`. The walker covers `rows` by `cols` cells, and any cell within `radius`.
    pub fn with_occupied(
        self,
        occupied: &[Pos],
        ends: &[Pos],
        [rows, cols]: [usize; 2],
        radius: f64,
    ) -> Self {
        let covers = |end: &Pos, at: &Pos| {
            let squared = end.row.abs_diff(at.row).pow(2) + end.col.abs_diff(at.col).pow(2);
            (end.row..end.row + rows).contains(&at.row)
                && (end.col..end.col + cols).contains(&at.col)
                || squared as f64 <= radius * radius * (1.0 + 1e-12)
        };
        let mut walls = occupied.to_vec();
        walls.retain(|at| !ends.iter().any(|end| covers(end, at)));
        self.with_mask(&walls)
    }

    /// The neighbours of `at` under `moves` that are on the map, open or not.
    pub fn around(&self, at: Pos, moves: Moves) -> impl Iterator<Item = Pos> {
        let steps: &[[isize; 2]] = match moves {
            Moves::Four => &[[-1, 0], [1, 0], [0, -1], [0, 1]],
            Moves::Eight | Moves::Octile => {
                &[[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]]
            }
        };
        steps.iter().filter_map(move |&[down, right]| {
            let (row, col) = (at.row.checked_add_signed(down)?, at.col.checked_add_signed(right)?);
            (row < self.wall.len() && col < self.wall[0].len()).then_some(Pos { row, col })
        })
    }

    fn blank(&self) -> Table<Option<usize>> {
        vec![vec![None; self.wall[0].len()]; self.wall.len()]
    }
}
