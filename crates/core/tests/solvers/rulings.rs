//! Answers that are worked out on paper, and promises that the reference has no twin of.

use gridreach_check::compare::{require, settings};
use gridreach_core::{
    Ask, Cell, CellKind, Grid, Key, Moves, Question, Router, Size, Solver, Terrain,
};
use gridreach_generate::{Rng, choose, noise};
use gridreach_parse::Problem;
use gridreach_testkit::{OrFail, Scene, check_bytes, property, sized};
use proptest::prelude::any;

fn answer(problem: Problem, text: &str) -> bool {
    check_bytes(problem, text.as_bytes(), &settings()[..1]).or_fail().unwrap().answer(Solver::Auto)
}

#[test]
fn an_open_map_with_no_treasure_overflows_no_stack() {
    let rows = format!("{}\n", ".".repeat(350)).repeat(350);
    assert!(!answer(Problem::Treasure, &format!("350 350\n{rows}1 1\n")));
}

#[test]
fn spaces_between_cells_are_not_floor() {
    assert!(!answer(Problem::Rats, "3\nO O X\nO X O\nO O X\n4\n1 1\n1 2\n2 1\n2 3\n"));
    assert!(answer(Problem::Rats, "3\nO O X\nO X O\nO O X\n4\n1 1\n1 2\n2 1\n3 2\n"));
}

#[test]
fn rats_may_share_a_cell_even_on_a_wall() {
    assert!(answer(Problem::Rats, "2\nO O\nO O\n3\n1 1\n1 1\n2 2\n"));
    assert!(answer(Problem::Rats, "2\nO X\nO O\n2\n1 2\n1 2\n"));
    assert!(!answer(Problem::Rats, "2\nO X\nO O\n2\n1 1\n1 2\n"));
    assert!(!answer(Problem::Rats, "2\nX X\nO O\n2\n1 1\n1 2\n"));
}

#[test]
fn the_rulings_on_gold() {
    let caves = [
        ("S....\n.....\nPPP..\n.....\n.....\n.....\n..PPP\n..T..\n", true),
        ("STP\n", true),
        ("PST\n", false),
        ("S.\nTP\n", true),
        ("S..\n", false),
        ("TS.PT\n", true),
    ];
    assert_eq!(caves.map(|(cave, _)| answer(Problem::Gold, cave)), caves.map(|(_, gold)| gold));
}

#[test]
fn positions_of_every_length() {
    let side = 10_050;
    let rats = [[1, 10_050], [99, 100], [1000, 999], [9999, 10_000], [10_001, 7], [1234, 5678]];
    let maze = format!("{}\n", "O".repeat(side)).repeat(side);
    let lines: String = rats.iter().map(|[row, col]| format!("{row} {col}\n")).collect();
    // Several times over, since the vector path needs 64 bytes ahead.
    let text = format!("{side}\n{maze}24\n{}", lines.repeat(4));
    let question = Problem::Rats.read(text.as_bytes()).unwrap().value;
    let mut cells = rats.map(|[row, col]| Cell::new(row - 1, col - 1));
    cells.sort();
    assert_eq!(question.targets().cells().collect::<Vec<_>>(), cells);
}

#[test]
fn cells_off_the_map_are_walls() {
    let size = Size::new(2, 2).unwrap();
    let terrain = Terrain::new(Grid::full(size));
    let (inside, regions) = (Cell::new(0, 0), terrain.regions());
    for outside in [Cell::new(0, 2), Cell::new(2, 0), Cell::new(usize::MAX, usize::MAX)] {
        for [from, to] in [[inside, outside], [outside, inside], [outside, outside]] {
            assert!(Solver::ALL.iter().all(|&solver| !terrain.reaches(from, to, solver)));
            assert!(!regions.joined(from, to) && !regions.reaches(from, to));
            assert_eq!((terrain.route(from, to), terrain.connect(&[from, to])), (None, None));
        }
        let evidence =
            Question::treasure(terrain.open().clone(), terrain.open().clone(), outside).explain();
        assert_eq!((evidence.answer, evidence.repair), (false, None));
    }
}

#[test]
fn repairs_are_exact_as_far_as_promised() {
    let exact = |side: usize, groups: usize| {
        let size = Size::new(side, side).unwrap();
        let points: Vec<Cell> = (0..groups).map(|index| Cell::new(0, 2 * index)).collect();
        // Hazards everywhere else keep the search itself small.
        let hazards = Grid::from_fn(size, |cell| cell.row == 2);
        let repair = Terrain::new(Grid::from_cells(size, points.iter().copied()))
            .with_hazards(hazards)
            .connect(&points)
            .unwrap();
        assert_eq!(repair.walls.len(), groups - 1);
        repair.exact
    };
    assert_eq!(
        [exact(20, 8), exact(20, 9), exact(363, 8), exact(2100, 3), exact(1449, 4)],
        [true, false, false, true, false]
    );
}

/// The approximation shares its ways, so it beats a separate way to each point by far.
#[test]
fn many_regions_are_joined_cheaply() {
    property(60, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let maze = noise(sized(24, 24), 0.4, rng);
        let points = choose(&maze, 30, rng);
        let terrain = Scene::plain(maze, points[0]).terrain();
        let repair = terrain.connect(&points).unwrap();
        let alone: usize = points
            .iter()
            .map(|&point| terrain.connect(&[points[0], point]).unwrap().walls.len())
            .sum();
        require(
            !repair.exact && repair.walls.len() <= alone / 2,
            "the repair",
            &repair,
            format_args!("at most half of {alone} walls"),
        )
    });
}

#[test]
fn a_routes_corners_are_its_turns_without_its_ends() {
    let hook = Grid::from_bytes(Size::new(3, 3).unwrap(), &[1, 1, 1, 0, 0, 1, 0, 1, 1]);
    let route = Terrain::new(hook).route(Cell::new(0, 0), Cell::new(2, 1)).unwrap();
    assert_eq!(route.corners().collect::<Vec<_>>(), [Cell::new(0, 2), Cell::new(2, 2)]);
}

#[test]
fn a_clearance_of_zero_takes_an_earlier_one_away() {
    let plain = Terrain::new(Grid::from_bytes(Size::new(1, 4).unwrap(), &[0, 1, 1, 1]));
    let again = plain.clone().with_clearance(1.0).with_clearance(0.0);
    assert_eq!((again.clearance(), again), (0.0, plain));
}

#[test]
fn a_hazard_that_costs_zero_is_a_wall_to_keep_clear_of() {
    let (size, costs) = (Size::new(1, 5).unwrap(), vec![0, 1, 1, 1, 1]);
    let pit =
        Terrain::new(Grid::full(size)).with_hazards(Grid::from_cells(size, [Cell::new(0, 0)]));
    let costs_first = pit.clone().with_costs(costs.clone()).with_clearance(2.0);
    assert_eq!(costs_first.open().to_string(), "###..\n");
    assert_eq!(costs_first, pit.with_clearance(2.0).with_costs(costs));
}

#[test]
fn among_keys_a_hazard_is_a_plain_wall() {
    let (size, start, far) = (Size::new(2, 3).unwrap(), Cell::new(0, 0), Cell::new(0, 2));
    let pit = Grid::from_cells(size, [Cell::new(1, 1)]);
    let terrain = Terrain::new(Grid::full(size)).with_hazards(pit);
    assert!(!terrain.reaches(start, far, Solver::Auto));
    let unlocked = terrain.unlock(&[start], &[Key::new(vec![start], vec![far])]);
    assert_eq!(unlocked.reached.to_string(), "...\n.#.\n");
}

#[test]
fn a_footprint_pays_for_the_costliest_cell_under_it() {
    let (from, to) = (Cell::new(0, 0), Cell::new(0, 2));
    let mut tank = Terrain::new("....\n....".parse().unwrap())
        .with_footprint(Size::new(2, 2).unwrap())
        .with_costs(vec![1, 1, 1, 1, 1, 1, 7, 1]);
    assert_eq!(tank.distances(&[from]).cost_to(to), Some(14.0));
    tank.set_cost(Cell::new(1, 2), 2);
    tank.set_cost(Cell::new(0, 3), 5);
    assert_eq!(tank.distances(&[from]).cost_to(to), Some(7.0));
}

#[test]
fn landmarks_survive_only_edits_that_make_no_route_shorter() {
    use CellKind::{Floor, Hazard, Wall};
    let [floor, wall, hazard] = [0, 2, 4].map(|col| Cell::new(0, col));
    let terrain = Terrain::new("..#..\n.....\n.....".parse().unwrap())
        .with_costs(vec![5; 15])
        .with_hazards(Grid::from_cells(sized(3, 5), [hazard]));
    let survives = |edit: &dyn Fn(&mut Router)| {
        let mut router = terrain.router();
        router.precompute();
        edit(&mut router);
        format!("{router:?}").contains("is_precomputed: true")
    };
    assert!(survives(&|router| router.set(floor, Wall)));
    assert!(survives(&|router| router.set(floor, Hazard)));
    assert!(survives(&|router| router.set_cost(floor, 6)));
    assert!(survives(&|router| router.set_cost(floor, 0)));
    assert!(survives(
        &|router| _ = router.avoiding(&[Cell::new(1, 1)]).route(floor, Cell::new(2, 2))
    ));
    assert!(!survives(&|router| router.set(wall, Floor)));
    assert!(!survives(&|router| router.set(hazard, Wall)));
    assert!(!survives(&|router| router.set_cost(floor, 4)));
}

#[test]
fn a_question_counts_steps_by_the_rules_of_its_terrain() {
    let open = Terrain::new(Grid::full(sized(4, 5)));
    let targets =
        Grid::from_cells(open.size(), [Cell::new(0, 4), Cell::new(3, 3), Cell::new(0, 2)]);
    let steps = |terrain: Terrain| {
        let question = Question::any(terrain, vec![Cell::new(0, 0)], targets.clone());
        let replies = [Ask::Nearest, Ask::SecondFurthest, Ask::Furthest]
            .map(|ask| question.ask(ask, Solver::Auto));
        let values = replies.map(|reply| reply.value.unwrap());
        let shown = replies.map(|reply| question.explain_reply(reply).route.unwrap().len() as u64);
        assert!(question.distances().eq(values) && shown == values);
        values
    };
    assert_eq!(steps(open.clone()), [2, 4, 6]);
    assert_eq!(steps(open.clone().with_moves(Moves::Eight)), [2, 3, 4]);
    // Three diagonal steps are longer than four straight ones.
    assert_eq!(steps(open.clone().with_moves(Moves::Octile)), [2, 4, 3]);
    let mut swamp = open;
    swamp.set_cost(Cell::new(0, 1), 9);
    swamp.set_cost(Cell::new(0, 4), 2);
    assert_eq!(steps(swamp), [4, 6, 6]);
}
