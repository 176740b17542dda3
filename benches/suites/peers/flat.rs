//! The plain baselines: bordered arrays, a vector as the queue, and four branches a cell.

use gridreach_core::Cell;

use crate::answer::Answer;
use crate::common::Case;

const WALL: u32 = u32::MAX;
const UNVISITED: u32 = u32::MAX - 1;

struct Bordered<T> {
    cells: Vec<T>,
    width: usize,
}

impl<T: Copy> Bordered<T> {
    fn new(case: &Case, wall: T, open: T) -> Self {
        let width = case.size.cols() + 2;
        let mut cells = vec![wall; (case.size.rows() + 2) * width];
        for (row, bytes) in cells.chunks_mut(width).skip(1).zip(case.bytes.chunks(width - 2)) {
            for (cell, &byte) in row[1..].iter_mut().zip(bytes) {
                *cell = if byte == 0 { wall } else { open };
            }
        }
        Self { cells, width }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width - 1, index % self.width - 1)
    }

    fn around(&self, index: usize) -> [usize; 4] {
        [index - self.width, index + self.width, index - 1, index + 1]
    }

    fn unbordered<U>(&self, case: &Case, value: impl Fn(T) -> U) -> Vec<U> {
        let mut values = Vec::with_capacity(case.bytes.len());
        for row in self.cells.chunks(self.width).skip(1).take(case.size.rows()) {
            values.extend(row[1..self.width - 1].iter().map(|&cell| value(cell)));
        }
        values
    }
}

fn bfs(case: &Case, target: Option<Cell>) -> Bordered<u32> {
    let mut map = Bordered::new(case, WALL, UNVISITED);
    let (start, target) = (map.index(case.from), target.map_or(0, |cell| map.index(cell)));
    let mut queue = Vec::with_capacity(case.bytes.len());
    map.cells[start] = 0;
    queue.push(start as u32);
    let mut head = 0;
    while head < queue.len() && queue[head] as usize != target {
        let here = queue[head] as usize;
        let distance = map.cells[here] + 1;
        for next in map.around(here) {
            if map.cells[next] == UNVISITED {
                map.cells[next] = distance;
                queue.push(next as u32);
            }
        }
        head += 1;
    }
    map
}

pub(crate) fn distances(case: &Case) -> Answer {
    Answer::Numbers(
        bfs(case, None).unbordered(case, |steps| if steps == UNVISITED { WALL } else { steps }),
    )
}

/// Dial's algorithm. A cell's cost is that of entering it, so the first total that it gets is final.
pub(crate) fn costs(case: &Case) -> Answer {
    let (mut map, mut costs) = (Bordered::new(case, WALL, UNVISITED), Bordered::new(case, 0_u8, 0));
    for (row, bytes) in
        costs.cells.chunks_mut(map.width).skip(1).zip(case.bytes.chunks(map.width - 2))
    {
        row[1..=bytes.len()].copy_from_slice(bytes);
    }
    let mut buckets: [Vec<u32>; 16] = Default::default();
    let (start, mut waiting, mut total) = (map.index(case.from), 1, 0);
    map.cells[start] = 0;
    buckets[0].push(start as u32);
    while waiting > 0 {
        while let Some(here) = buckets[total as usize % 16].pop() {
            waiting -= 1;
            for next in map.around(here as usize) {
                if map.cells[next] == UNVISITED {
                    map.cells[next] = total + u32::from(costs.cells[next]);
                    buckets[map.cells[next] as usize % 16].push(next as u32);
                    waiting += 1;
                }
            }
        }
        total += 1;
    }
    Answer::Numbers(map.unbordered(case, |total| if total == UNVISITED { WALL } else { total }))
}

pub(crate) fn route(case: &Case) -> Answer {
    let map = bfs(case, Some(case.to));
    let mut here = map.index(case.to);
    let mut cells = vec![case.to; map.cells[here] as usize + 1];
    for steps in (0..map.cells[here]).rev() {
        here = map
            .around(here)
            .into_iter()
            .find(|&next| map.cells[next] == steps)
            .expect("a way back");
        cells[steps as usize] = map.cell(here);
    }
    Answer::Route(cells)
}

const FILLED: u8 = 2;

fn fill(case: &Case, target: Option<Cell>) -> Bordered<u8> {
    let mut map = Bordered::new(case, 0, 1);
    let (start, target) = (map.index(case.from), target.map_or(0, |cell| map.index(cell)));
    let mut stack = vec![start];
    map.cells[start] = FILLED;
    while let Some(here) = stack.pop().filter(|&here| here != target) {
        for next in map.around(here) {
            if map.cells[next] == 1 {
                map.cells[next] = FILLED;
                stack.push(next);
            }
        }
    }
    map
}

pub(crate) fn mask(case: &Case) -> Answer {
    Answer::Mask(fill(case, None).unbordered(case, |cell| u8::from(cell == FILLED)))
}

pub(crate) fn joined(case: &Case) -> Answer {
    let map = fill(case, Some(case.to));
    Answer::Joined(map.cells[map.index(case.to)] == FILLED)
}

/// Tarjan's search, with an explicit stack.
pub(crate) fn chokepoints(case: &Case) -> Answer {
    let mut map = Bordered::new(case, WALL, UNVISITED);
    let (mut low, mut is_cut) = (vec![0; map.cells.len()], vec![false; map.cells.len()]);
    let (mut stack, mut count) = (Vec::new(), 0);
    for root in 0..map.cells.len() {
        if map.cells[root] != UNVISITED {
            continue;
        }
        let mut children = 0;
        (map.cells[root], low[root], count) = (count, count, count + 1);
        stack.push((root as u32, 0_u8));
        while let Some((here, way)) = stack.last_mut() {
            let here = *here as usize;
            if let Some(&next) = map.around(here).get(usize::from(*way)) {
                *way += 1;
                if map.cells[next] == UNVISITED {
                    (map.cells[next], low[next], count) = (count, count, count + 1);
                    stack.push((next as u32, 0));
                } else {
                    low[here] = low[here].min(map.cells[next]);
                }
            } else if let Some(&(parent, _)) = stack.pop().and(stack.last()) {
                let parent = parent as usize;
                low[parent] = low[parent].min(low[here]);
                is_cut[parent] |= low[here] >= map.cells[parent];
                children += usize::from(parent == root);
            }
        }
        is_cut[root] = children > 1;
    }
    Answer::Cells(
        (0..is_cut.len()).filter(|&index| is_cut[index]).map(|index| map.cell(index)).collect(),
    )
}
