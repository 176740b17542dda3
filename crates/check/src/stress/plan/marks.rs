//! The cases of any grid problem. They are those of one of the three problems, with the user's
//! marks in place of the start and the targets.

use std::collections::HashSet;

use gridreach_core::{Cell, Grid};
use gridreach_generate::{Rng, choose};

use super::{CaseKind, Planned};
use crate::inputs::sized;
use crate::stress::template::Piece;
use crate::stress::{Case, Check, GridProblem, Point, Role};

/// The shares of the free floor that may get a mark, besides the targets. A case draws one.
const MARK_DENSITIES: [f64; 6] = [0.0, 0.0, 0.0, 0.1, 0.5, 1.0];

impl GridProblem {
    /// The cases of `kind`, on the mazes of `source`.
    pub(in crate::stress) fn plan(&self, kind: CaseKind, source: &Check) -> Vec<Planned> {
        if kind == CaseKind::SharedCells {
            return Vec::new();
        }
        let rng = &mut Rng::new(self.seed);
        let planned = kind.plan(source).into_iter().map(|Planned { name, size, make }| {
            let (problem, seed) = (self.clone(), rng.seed());
            // Two kinds of case get no extra marks: the tiny ones have every set of targets
            // already, and a far-end case must make a search go all the way to its target.
            let is_bare = kind == CaseKind::Tiny || name.ends_with("far-end");
            let crowd = if is_bare { 0.0 } else { rng.pick(&MARK_DENSITIES) };
            // Random mazes are mostly floor, and so have few regions if diagonal steps count. Some
            // have their walls and floor swapped for that reason.
            let is_inverted = (kind == CaseKind::Random || name == "noise") && rng.chance(0.35);
            let make = move || {
                let mut case = make()?.pop()?;
                if is_inverted {
                    let points = Grid::from_cells(size, case.cells());
                    case.maze = case.maze.complement().union(&points);
                }
                problem.marked(case, crowd, &mut Rng::new(seed))
            };
            Planned::later(&name.replace("rats", "marks"), size, make)
        });
        if kind == CaseKind::FullSize {
            return planned.collect();
        }

        let mut cases: Vec<Case> = planned.filter_map(|case| (case.make)()?.pop()).collect();
        if kind == CaseKind::Tiny {
            // The three problems always have some floor, but this one may have none.
            for side in 1..=source.max_side.min(2) {
                let walls = Case { maze: Grid::empty(sized(side, side)), points: Vec::new() };
                cases.extend(self.marked(walls, 0.0, rng));
            }
            cases.sort_by_key(|case| case.maze.size().area());
        }
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.clone()));
        cases.into_iter().map(|case| Planned::ready(kind, case)).collect()
    }

    /// `source` with this problem's marks, or `None` if it has too little floor for them. `crowd`
    /// is the share of the free floor that gets an extra mark.
    fn marked(&self, source: Case, crowd: f64, rng: &mut Rng) -> Option<Case> {
        let (required, mut free) = (self.required_roles(), source.maze.clone());
        // The generator chose the start and the targets with care, so their cells are marked first.
        // If no point is required, the start is left out, since every case would otherwise have a
        // mark.
        let mut cells: Vec<Cell> = source.cells().skip(usize::from(required.is_empty())).collect();
        cells.iter().for_each(|&cell| free.remove(cell));
        let missing = required.len().saturating_sub(cells.len());
        cells.extend(choose(&free, missing + (free.count() as f64 * crowd) as usize, rng));

        let (first, others) = cells.split_at_checked(required.len())?;
        let mut points: Vec<Point> =
            first.iter().zip(required).map(|(&cell, role)| Point { cell, role }).collect();
        for cell in any_cells(&source, &cells, self.input.count(Piece::Any), rng) {
            points.push(Point { cell, role: Role::AnyCell });
        }
        if !self.some.is_empty() {
            let mark = |&cell| Point { cell, role: Role::Optional(rng.pick(&self.some)) };
            points.extend(others.iter().map(mark));
        }
        Some(Case { maze: source.maze, points }).filter(Case::has_a_floor_cell_for_each_point)
    }
}

/// `count` cells for `{any}`. Many lie where a program is likely to forget a rule: on a wall, on
/// one of `marked`, or on the previous cell. The others are points of `source`, or random.
fn any_cells(source: &Case, marked: &[Cell], count: usize, rng: &mut Rng) -> Vec<Cell> {
    let size = source.maze.size();
    let mut cells: Vec<Cell> =
        source.cells().take(if rng.chance(0.4) { count } else { 0 }).collect();
    while cells.len() < count {
        let special = match rng.below(6) {
            0 => cells.last().copied(),
            1 => marked.get(rng.below(marked.len())).copied(),
            2 => choose(&source.maze.clone().complement(), 1, rng).pop(),
            _ => None,
        };
        cells.push(special.unwrap_or(Cell::new(rng.below(size.rows()), rng.below(size.cols()))));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_of_a_far_end_are_as_far_apart_as_can_be() {
        let problem =
            GridProblem { once: vec!['A', 'B'], some: vec!['t'], size: 3, ..Default::default() };
        let cases = problem.plan(CaseKind::FullSize, &problem.source());
        let open = cases.iter().find(|case| case.name == "open-far-end").unwrap();
        assert_eq!(problem.text(&(open.make)().unwrap()), "3 3\nA..\n...\n..B\n");
    }
}
