//! Regions through edits. The rival is our own labelling, run anew.

use std::cell::RefCell;
use std::hint::black_box;

use gridreach_core::{Cell, CellKind, Grid, Router, Terrain};
use gridreach_generate::Rng;

use crate::common::{best_micros, best_of_each, pass};
use crate::routes::any_of;

const EDITS: usize = 2000;
/// Labelling anew is timed on every so many of them.
const EDITS_FOR_A_LABELLING: usize = 100;

/// A cell to close or open, and ten pairs to ask about.
struct Turn {
    cell: Cell,
    kind: CellKind,
    pairs: [[Cell; 2]; 10],
}

/// Each cell is changed and then changed back, so that the map stays what it is.
fn script(open: &Grid) -> Vec<Turn> {
    let (rng, all, mut turns) = (&mut Rng::new(1), Grid::full(open.size()), Vec::new());
    while turns.len() < EDITS {
        let cell = any_of(&all, rng);
        let (floor, wall) = (CellKind::Floor, CellKind::Wall);
        for kind in if open.contains(cell) { [wall, floor] } else { [floor, wall] } {
            let pairs = std::array::from_fn(|_| [any_of(open, rng), any_of(open, rng)]);
            turns.push(Turn { cell, kind, pairs });
        }
    }
    turns
}

fn by_labelling(terrain: &mut Terrain, turn: &Turn) -> [bool; 10] {
    terrain.set(turn.cell, turn.kind);
    let regions = terrain.regions();
    turn.pairs.map(|[a, b]| regions.joined(a, b))
}

fn by_router(router: &mut Router, turn: &Turn) -> [bool; 10] {
    router.set(turn.cell, turn.kind);
    turn.pairs.map(|[a, b]| router.reaches(a, b))
}

/// Microseconds for an edit and ten questions: by labelling, and by a router.
pub(crate) fn race(open: &Grid) -> Vec<f64> {
    let (turns, mut terrain) = (script(open), Terrain::new(open.clone()));
    let mut router = terrain.router();
    for turn in &turns[..EDITS / 10] {
        assert_eq!(by_router(&mut router, turn), by_labelling(&mut terrain, turn));
    }
    let (terrain, router) = (RefCell::new(terrain), RefCell::new(router));
    let few = &turns[..EDITS / EDITS_FOR_A_LABELLING];
    let micros = best_of_each(
        &[()],
        &[
            &|()| {
                few.iter()
                    .for_each(|turn| _ = black_box(by_labelling(&mut terrain.borrow_mut(), turn)))
            },
            &|()| {
                turns
                    .iter()
                    .for_each(|turn| _ = black_box(by_router(&mut router.borrow_mut(), turn)));
            },
        ],
    );
    vec![micros[0] / few.len() as f64, micros[1] / turns.len() as f64]
}

/// Microseconds for one labelling, and for the slowest edit as a wall is built across the map and then breached.
pub(crate) fn slowest(open: &Grid) -> Vec<f64> {
    let (size, terrain) = (open.size(), Terrain::new(open.clone()));
    let wall = (0..size.cols()).map(|col| Cell::new(size.rows() / 2, col));
    let breaches = wall.clone().step_by(97).map(|cell| (cell, CellKind::Floor));
    let edits: Vec<_> = wall.map(|cell| (cell, CellKind::Wall)).chain(breaches).collect();
    // Each edit counts at its best, so that a hiccup of the machine is not taken for a slow edit.
    let mut best = vec![f64::INFINITY; edits.len()];
    for _ in 0..5 {
        let mut router = terrain.router();
        for (best, &(cell, kind)) in best.iter_mut().zip(&edits) {
            let time = pass([cell], |cell| router.set(cell, kind));
            *best = best.min(time.as_secs_f64() * 1e6);
        }
    }
    vec![best_micros(&[terrain], Terrain::regions), best.into_iter().fold(0.0, f64::max)]
}
