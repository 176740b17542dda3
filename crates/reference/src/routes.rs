//! The costs of the best routes, by Dijkstra's algorithm and by Bellman-Ford.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Map, Moves, Pos, Table};

/// The cost of a route, with its number of diagonal steps to break ties. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RouteCost {
    /// The sum of the costs of the cells that it enters. An octile diagonal step costs √2 times as
    /// much.
    pub cost: f64,
    /// The number of diagonal steps under [`Moves::Eight`], and otherwise zero.
    pub diagonals: usize,
}

impl Map {
    /// The total of the walk through `cells`.
    pub fn cost_of(&self, cells: &[Pos]) -> RouteCost {
        cells
            .array_windows()
            .fold(RouteCost::default(), |total, &[from, to]| self.after_step(total, from, to))
    }

    /// The best total from any of `starts` to each cell, where it can be reached.
    pub fn best_costs(&self, starts: &[Pos]) -> Table<Option<RouteCost>> {
        let mut best = vec![vec![None; self.wall[0].len()]; self.wall.len()];
        // Floats are not `Ord`, but the bits of a non-negative float sort as its value does.
        let entry = |total: RouteCost, at: Pos| {
            Reverse((total.cost.to_bits(), total.diagonals, at.row, at.col))
        };
        let open_starts = starts.iter().filter(|&&start| self.can_enter(start));
        let mut queue: BinaryHeap<_> =
            open_starts.map(|&start| entry(RouteCost::default(), start)).collect();
        while let Some(Reverse((cost, diagonals, row, col))) = queue.pop() {
            let (total, here) =
                (RouteCost { cost: f64::from_bits(cost), diagonals }, Pos { row, col });
            if best[row][col].is_none() {
                best[row][col] = Some(total);
                for next in self.steps_from(here).filter(|next| best[next.row][next.col].is_none())
                {
                    queue.push(entry(self.after_step(total, here, next), next));
                }
            }
        }
        best
    }

    /// The least cost of a walk from each cell to any of `goals`. This is Bellman-Ford with a
    /// queue: whenever a cell's cost improves, the steps into it are relaxed again.
    pub fn costs_to(&self, goals: &[Pos]) -> Table<Option<f64>> {
        let mut best = vec![vec![None; self.wall[0].len()]; self.wall.len()];
        let mut improved: VecDeque<Pos> =
            goals.iter().copied().filter(|&goal| self.can_enter(goal)).collect();
        improved.iter().for_each(|goal| best[goal.row][goal.col] = Some(0.0));
        while let Some(next) = improved.pop_front() {
            let rest =
                RouteCost { cost: best[next.row][next.col].unwrap_or_default(), diagonals: 0 };
            for here in self.around(next, self.moves).filter(|&here| self.is_walk(&[here, next])) {
                let cost = self.after_step(rest, here, next).cost;
                if best[here.row][here.col].is_none_or(|known| cost < known - 1e-9) {
                    best[here.row][here.col] = Some(cost);
                    improved.push_back(here);
                }
            }
        }
        best
    }

    fn after_step(&self, total: RouteCost, from: Pos, to: Pos) -> RouteCost {
        let (cost, is_diagonal) =
            (f64::from(self.cost[to.row][to.col]), from.row != to.row && from.col != to.col);
        match self.moves {
            Moves::Octile if is_diagonal => {
                RouteCost { cost: total.cost + cost * 2_f64.sqrt(), ..total }
            }
            _ => RouteCost {
                cost: total.cost + cost,
                diagonals: total.diagonals + usize::from(is_diagonal),
            },
        }
    }
}
