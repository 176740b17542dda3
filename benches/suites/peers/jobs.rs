//! The jobs. Each starts from one byte a cell, and includes packing and allocation.

use gridreach_core::{Cell, Grid, Moves, Solver, Terrain};
use gridreach_generate::Rng;

use crate::answer::Answer;
use crate::common::{Case, largest_region};
use crate::flat;

pub(crate) type Work = fn(&Case) -> Answer;

pub(crate) struct Job {
    /// Its name on the command line, and in `rivals.py`.
    pub name: &'static str,
    pub title: &'static str,
    pub prepare: fn(&Grid, &mut Rng) -> Case,
    pub ours: Work,
    pub flat: Option<Work>,
    /// The bytes of output for each cell, which the floor writes.
    pub output_bytes: usize,
}

const JOINED: Job = Job {
    name: "joined",
    title: "Reachability: yes",
    prepare: within_largest,
    ours: |case| Answer::Joined(case.joined(Solver::Auto)),
    flat: Some(flat::joined),
    output_bytes: 0,
};

const LABELS: Job = Job {
    name: "labels",
    title: "Label image, four moves",
    prepare: within_largest,
    ours: |case| labels(case, Moves::Four),
    flat: None,
    output_bytes: 4,
};

pub(crate) const JOBS: &[Job] = &[
    LABELS,
    Job {
        name: "labels8",
        title: "Label image, eight moves",
        ours: |case| labels(case, Moves::Eight),
        ..LABELS
    },
    Job {
        name: "stats",
        title: "Areas and boxes",
        ours: |case| Answer::Regions(case.terrain().regions().list().to_vec()),
        output_bytes: 0,
        ..LABELS
    },
    Job {
        name: "mask",
        title: "One region as a mask",
        prepare: within_largest,
        ours: |case| mask(&case.terrain().reached(&[case.from], Solver::Auto)),
        flat: Some(flat::mask),
        output_bytes: 1,
    },
    JOINED,
    Job { name: "pocket", title: "Reachability: no, a pocket", prepare: pocket, ..JOINED },
    Job {
        name: "pieces",
        title: "Reachability: no, two large pieces",
        prepare: two_pieces,
        ..JOINED
    },
    Job {
        name: "distances",
        title: "Distance field",
        ours: distances,
        flat: Some(flat::distances),
        ..LABELS
    },
    Job {
        name: "costs",
        title: "Distance field, costs of 1 to 9",
        prepare: with_costs,
        ours: costs,
        flat: Some(flat::costs),
        ..LABELS
    },
    Job { name: "route", title: "Shortest route", ours: route, flat: Some(flat::route), ..JOINED },
    Job {
        name: "clearance",
        title: "Clearance of 6 cells",
        ours: |case| mask(&case.grid().with_clearance(6.0)),
        output_bytes: 1,
        ..LABELS
    },
    Job {
        name: "specks",
        title: "Remove regions under 20 cells",
        ours: |case| mask(&case.grid().without_small_regions(20, Moves::Four)),
        output_bytes: 1,
        ..LABELS
    },
    Job {
        name: "holes",
        title: "Fill holes",
        ours: |case| mask(&case.grid().with_holes_filled()),
        output_bytes: 1,
        ..LABELS
    },
    Job { name: "widest", title: "Widest walker", ours: widest, flat: None, ..JOINED },
    Job {
        name: "chokepoints",
        title: "Chokepoints",
        ours: |case| {
            Answer::Cells(case.terrain().chokepoints().iter().map(|point| point.cell).collect())
        },
        flat: Some(flat::chokepoints),
        ..JOINED
    },
];

fn labels(case: &Case, moves: Moves) -> Answer {
    let mut labels = vec![0; case.bytes.len()];
    case.terrain().with_moves(moves).regions().write_labels(&mut labels);
    Answer::Numbers(labels)
}

fn mask(cells: &Grid) -> Answer {
    let mut bytes = vec![0; cells.size().area() as usize];
    cells.write_bytes(&mut bytes);
    Answer::Mask(bytes)
}

fn distances(case: &Case) -> Answer {
    let mut steps = vec![0; case.bytes.len()];
    case.terrain().write_distances(&[case.from], &mut steps);
    Answer::Numbers(steps)
}

fn costs(case: &Case) -> Answer {
    let mut totals = vec![0; case.bytes.len()];
    Terrain::new(Grid::full(case.size))
        .with_costs(case.bytes.clone())
        .write_distances(&[case.from], &mut totals);
    Answer::Numbers(totals)
}

fn with_costs(open: &Grid, rng: &mut Rng) -> Case {
    let mut case = within_largest(open, rng);
    case.bytes.iter_mut().for_each(|byte| *byte *= 1 + rng.below(9) as u8);
    case
}

fn route(case: &Case) -> Answer {
    Answer::Route(case.terrain().route(case.from, case.to).expect("a route").cells().collect())
}

fn widest(case: &Case) -> Answer {
    let widest = case.terrain().widest(&[case.from], &[case.to]).expect("a route");
    Answer::Radius(widest.bottleneck.map_or(0, |place| place.radius.powi(2).round() as u64))
}

fn any_of(cells: &Grid, rng: &mut Rng) -> Cell {
    cells.cells().nth(rng.below(cells.count() as usize)).expect("an open cell")
}

/// Two random cells of the largest region.
fn within_largest(open: &Grid, rng: &mut Rng) -> Case {
    let largest = largest_region(open);
    Case::new(open, any_of(&largest, rng), any_of(&largest, rng))
}

/// A square of walls, seven cells across, round the target.
fn pocket(open: &Grid, rng: &mut Rng) -> Case {
    let to = any_of(&largest_region(open), rng);
    let apart = |cell: Cell| cell.row.abs_diff(to.row).max(cell.col.abs_diff(to.col));
    let open = Grid::from_fn(open.size(), |cell| open.contains(cell) && apart(cell) != 3);
    Case::new(&open, any_of(&largest_region(&open), rng), to)
}

/// A wall across the middle row, and a cell of the largest region on each side of it.
fn two_pieces(open: &Grid, rng: &mut Rng) -> Case {
    let middle = open.size().rows() / 2;
    let above = Grid::from_fn(open.size(), |cell| open.contains(cell) && cell.row < middle);
    let below = Grid::from_fn(open.size(), |cell| open.contains(cell) && cell.row > middle);
    let [from, to] = [&above, &below].map(|side| any_of(&largest_region(side), rng));
    Case::new(&above.union(&below), from, to)
}
