//! The cases of any grid problem. They are those of treasure, or of rats if maps are square, with the
//! user's marks in place of the start and the targets.

use std::collections::HashSet;

use gridreach_core::{Cell, Grid};
use gridreach_generate::{Input, Rng, choose};
use gridreach_parse::Problem;

use super::board::Mark;
use super::{Board, TextLayout};
use crate::inputs::sized;
use crate::stress::{Kind, Planned, Task};

/// How many marks are strewn over the floor, beside the targets, for each cell that is free.
const CROWDS: [f64; 6] = [0.0, 0.0, 0.0, 0.1, 0.5, 1.0];

pub(super) fn plan(
    layout: &TextLayout,
    kind: Kind,
    max_side: usize,
    seed: u64,
) -> Vec<Planned<Board>> {
    if kind == Kind::SharedCells {
        return Vec::new();
    }
    let problem = if layout.is_square() { Problem::Rats } else { Problem::Treasure };
    let rng = &mut Rng::new(seed);
    let cases = kind.plan(&Task { max_side, ..Task::new(problem) }, seed).into_iter().map(|case| {
        let (layout, seed) = (layout.clone(), rng.seed());
        // The tiny cases have every set of targets already, and a far end is to be the only mark.
        let crowd = if kind == Kind::Tiny || case.name.ends_with("far-end") {
            0.0
        } else {
            rng.pick(&CROWDS)
        };
        let name = case.name.replace("rats", "marks");
        Planned::later(name, case.size, move || {
            marked(&case.make()?.input, &layout, crowd, &mut Rng::new(seed))
        })
    });
    if kind == Kind::FullSize {
        return cases.collect();
    }

    // The three problems always have some floor.
    let sides = (1..=max_side.min(2)).filter(|_| kind == Kind::Tiny && layout.fixed_points() == 0);
    let all_wall = sides.map(|side| Board {
        maze: Grid::empty(sized(side, side)),
        fixed: Vec::new(),
        loose: Vec::new(),
    });
    let mut boards: Vec<Board> =
        cases.filter_map(|case| Some(case.make()?.input)).chain(all_wall).collect();
    let mut seen = HashSet::new();
    boards.retain(|board| seen.insert(board.clone()));
    if kind == Kind::Tiny {
        boards.sort_by_key(|board| board.maze.size().area());
    }
    boards.into_iter().map(|board| Planned::ready(kind, board)).collect()
}

/// None, if `input` has too little floor for the marks.
fn marked(input: &Input, layout: &TextLayout, crowd: f64, rng: &mut Rng) -> Option<Board> {
    let (wanted, mut free) = (layout.fixed_points(), input.maze.clone());
    let mut points: Vec<Cell> = Vec::new();
    for point in input.points().skip(usize::from(wanted == 0)) {
        if free.contains(point) {
            free.remove(point);
            points.push(point);
        }
    }
    let missing = wanted.saturating_sub(points.len());
    points.extend(choose(&free, missing + (free.count() as f64 * crowd) as usize, rng));

    let (fixed, spare) = points.split_at_checked(wanted)?;
    let spare = if layout.some.is_empty() { &[] } else { spare };
    let loose = spare.iter().map(|&cell| Mark { cell, symbol: rng.pick(&layout.some) }).collect();
    Some(Board { maze: input.maze.clone(), fixed: fixed.to_vec(), loose })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_of_a_far_end_are_as_far_apart_as_can_be() {
        let layout = TextLayout::new(r"{rows} {cols}\n{spaced}", 'X', 'O', "AB", "t").unwrap();
        let cases = plan(&layout, Kind::FullSize, 3, 1);
        let open = cases.iter().find(|case| case.name == "open-far-end").and_then(Planned::make);
        assert_eq!(layout.write(&open.unwrap().input), "3 3\nA O O\nO O O\nO O B\n");
    }
}
