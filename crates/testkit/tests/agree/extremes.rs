//! Maps that are extreme in one way. Random maps are never like these, and each breaks a limit that
//! a solver might have built in.

use gridreach_check::compare::{Checked, settings};
use gridreach_core::{Cell, CellKind, Grid, Moves, Size, Solver, Terrain};
use gridreach_generate::{Rng, Shape, choose, noise};
use gridreach_testkit::{Edit, Scene, Topic, rotation, sized};

use crate::each_case;

/// Compares each scene on its topic, with the best instruction set.
fn check_all(cases: &[(Topic, Scene)]) -> Checked<usize> {
    each_case(cases.len(), |case| {
        let (topic, scene) = &cases[case];
        scene.check(*topic, &settings()[..1])
    })
}

/// A walk from the first open cell, and one from the last. So each step of a corridor is taken both ways.
fn from_both_ends(maze: &Grid, moves: Moves) -> [Scene; 2] {
    let ends = [maze.cells().next(), maze.cells().last()];
    ends.map(|end| Scene { moves, ..Scene::plain(maze.clone(), end.unwrap()) })
}

/// A breadth-first search has 4,096 cells in its queue on the small trees, and 65,536 on the large one.
pub(crate) fn wide_frontiers() -> Checked<usize> {
    let tree = |side| Scene::plain(Shape::H_TREE.draw(sized(side, side), 1), Cell::new(0, 0));
    check_all(&[
        (Topic::Routes, tree(255)),
        (Topic::Walks, Scene { moves: Moves::Eight, ..tree(255) }),
        (Topic::Walks, tree(255)),
        (Topic::Solvers, tree(1023)),
    ])
}

/// Both diagonals pass through a corner of every square block whose side is a smaller power of two.
pub(crate) fn long_diagonals() -> Checked<usize> {
    let mut cases = Vec::new();
    for (topic, side) in [(Topic::Walks, 512), (Topic::Solvers, 1024)] {
        let falling = (0..side).map(|row| Cell::new(row, row));
        let rising = (0..side).map(|row| Cell::new(row, side - 1 - row));
        for cells in [Vec::from_iter(falling), Vec::from_iter(rising)] {
            let maze = Grid::from_cells(sized(side, side), cells);
            cases.extend(from_both_ends(&maze, Moves::Eight).map(|scene| (topic, scene)));
        }
    }
    check_all(&cases)
}

/// A row or a column passes 16 bits, with steps of every kind on both sides of that.
pub(crate) fn thin_maps() -> Checked<usize> {
    const LENGTH: usize = 66_000;
    let maps = [
        (Topic::Walks, Shape::OPEN, sized(1, LENGTH), Moves::Four),
        (Topic::Walks, Shape::OPEN, sized(LENGTH, 1), Moves::Four),
        (Topic::Solvers, Shape::SNAKE_DOWN, sized(3, LENGTH), Moves::Four),
        (Topic::Solvers, Shape::SNAKE, sized(LENGTH, 3), Moves::Four),
        (Topic::Solvers, Shape::CHECKERBOARD, sized(2, LENGTH), Moves::Eight),
        (Topic::Solvers, Shape::CHECKERBOARD, sized(LENGTH, 2), Moves::Eight),
    ];
    let mut cases = Vec::new();
    for (topic, shape, size, moves) in maps {
        cases.extend(from_both_ends(&shape.draw(size, 1), moves).map(|scene| (topic, scene)));
    }
    check_all(&cases)
}

/// Most of these starts are alone in their regions, so one that is left out shows.
pub(crate) fn many_starts() -> Checked<usize> {
    let rng = &mut Rng::new(1);
    let from =
        |maze: &Grid, starts| Scene { starts, ..Scene::plain(maze.clone(), Cell::default()) };
    let [apart, islands] = [3, 370].map(|side| Shape::CHECKERBOARD.draw(sized(side, side), 1));
    let mut cases = vec![
        (Topic::Walks, from(&islands, islands.cells().collect())),
        (Topic::Walks, from(&apart, [vec![Cell::new(0, 0)], vec![Cell::new(2, 2); 999]].concat())),
    ];
    for &moves in Moves::ALL {
        let maze = noise(sized(60, 70), 0.35, rng);
        let (starts, targets) = (choose(&maze, 600, rng), choose(&maze, 10, rng));
        let scene = Scene { moves, targets, ..from(&maze, starts) };
        cases.extend([(Topic::Walks, scene.clone()), (Topic::Routes, scene)]);
    }
    check_all(&cases)
}

/// A solver may keep its table between calls, and clear it by counting up a stamp. If the stamp has 8 or
/// 16 bits, it comes round again after 65,536 calls; or after 65,535, if it skips zero. The marks that
/// the first walk left then look new, since the calls between them touch only one cell.
pub(crate) fn stamps_come_round() -> Checked<usize> {
    let corner = Cell::new(0, 0);
    let room = Scene::plain(Grid::full(sized(3, 3)), corner);
    let one_cell = Terrain::new(Grid::full(sized(1, 1)));
    for period in [65_535, 65_536] {
        room.check(Topic::Solvers, &settings()[..1])?;
        for &solver in Solver::ALL {
            (1..period).for_each(|_| drop(one_cell.reached(&[corner], solver)));
        }
        room.check(Topic::Solvers, &settings()[..1])?;
    }
    Ok(2)
}

/// One edit opens or closes many cells for a wide walker, or round a hazard. The maps are roomy, so
/// that such a walker has long routes, which need the tables that a router keeps between calls.
pub(crate) fn edits_with_wide_effects() -> Checked<usize> {
    let walkers: [fn(Scene) -> Scene; 5] = [
        |scene| scene,
        |scene| Scene { footprint: Some(sized(3, 3)), ..scene },
        |scene| Scene { footprint: Some(sized(2, 5)), ..scene },
        |scene| Scene { clearance: 2.0, ..scene },
        |scene| Scene { clearance: 1.0, hazards: vec![Cell::new(9, 9)], ..scene },
    ];
    let (rng, mut scenes) = (&mut Rng::new(1), Vec::new());
    for &moves in Moves::ALL {
        for with_walker in walkers {
            for size in [sized(24, 24), sized(14, 70)] {
                let ends = choose(&Grid::full(size), 12, rng);
                let (maze, edits) = (Grid::full(size), walls_that_come_and_go(size, rng));
                let plain = Scene::plain(maze, ends[0]);
                scenes.push(with_walker(Scene { moves, targets: ends, edits, ..plain }));
            }
        }
    }
    each_case(scenes.len(), |case| {
        scenes[case].check(Topic::Edits, &[rotation(case)[case / 2 % 2]])
    })
}

/// Builds walls one by one, and takes each away again eight walls later.
fn walls_that_come_and_go(size: Size, rng: &mut Rng) -> Vec<Edit> {
    let (walls, mut edits) = (choose(&Grid::full(size), 20, rng), Vec::new());
    for (index, &wall) in walls.iter().enumerate() {
        edits.push(Edit::Set(wall, CellKind::Wall));
        if index >= 8 {
            edits.push(Edit::Set(walls[index - 8], CellKind::Floor));
        }
    }
    edits
}
