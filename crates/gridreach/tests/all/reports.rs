//! Each command's own path through the library, against the reference.

use gridreach::generate::Shape;
use gridreach::maps::{Clearance, Pair};
use gridreach::{
    ByteGrid, Cell, Closure, Engine, Grid, Map, MapOptions, Moves, Obstacle, Point, PreparedMap,
    Problem, Rules, Size, Solver, Waypoint,
};

/// Noise with walls, hazards and two kinds of mark.
fn level(seed: u64, rules: Rules) -> PreparedMap {
    let size = Size::new(7, 9).unwrap();
    let noise = |shape: &str, seed| shape.parse::<Shape>().unwrap().draw(size, seed);
    let rare = |seed| noise("noise", seed).union(&noise("noise", seed + 1000)).complement();
    let (walls, hazards, marks) =
        (rare(seed).union(&rare(seed + 100)), rare(seed + 200), rare(seed + 300));
    let symbol = |cell: Cell| match cell {
        Cell { row: 3, col: 4 } => 'A',
        _ if walls.contains(cell) => '#',
        _ if hazards.contains(cell) => '^',
        _ if marks.contains(cell) => 'A',
        _ => '.',
    };
    let text: String = size
        .cells()
        .flat_map(|cell| [Some(symbol(cell)), (cell.col == 8).then_some('\n')])
        .flatten()
        .collect();
    let options = MapOptions::default().with_hazards("^").with_symbols("A");
    PreparedMap::new(Map::read(text.as_bytes(), &options).unwrap().value, rules).unwrap()
}

#[test]
fn reach_pairs_and_route_agree_with_the_reference_among_hazards() {
    let mut beside_hazards = 0;
    for seed in 0..24 {
        let moves = [Moves::Four, Moves::Eight][seed as usize % 2];
        let map = level(
            seed,
            Rules::default().moves(moves).clearance(Clearance::Cells(f64::from(seed % 6 == 5))),
        );
        let cells: Vec<Waypoint> =
            map.terrain().size().cells().map(|cell| Point::Cell(cell).into()).collect();
        for from in cells.iter().step_by(4).chain([&Point::Symbol('A').into()]) {
            let expected =
                map.reach(std::slice::from_ref(from), &cells, Engine::Reference).unwrap();
            let expected: Vec<_> = expected.results().map(|result| result.outcome).collect();
            for &solver in Solver::ALL {
                let report =
                    map.reach(std::slice::from_ref(from), &cells, Engine::from(solver)).unwrap();
                assert!(
                    report.results().map(|result| result.outcome).eq(expected.iter().copied()),
                    "{solver} {seed} {from}"
                );
            }
            let list: String = cells.iter().map(|to| format!("{from} {to}\n")).collect();
            let report = map.reach_pairs(&Pair::read_all(list.as_bytes()).unwrap().value).unwrap();
            for ((result, &outcome), to) in report.results().zip(&expected).zip(&cells) {
                assert_eq!(result.outcome, outcome, "{seed} {from} {to}");
                assert_eq!(
                    map.route(from, to).unwrap().route().map(drop),
                    outcome,
                    "{seed} {from} {to}"
                );
                beside_hazards += usize::from(
                    outcome.is_ok() && !map.terrain().safe().contains(result.to.unwrap()),
                );
            }
        }
    }
    assert!(beside_hazards > 100, "only {beside_hazards} walks ended beside a hazard");
}

#[test]
fn each_no_has_a_typed_reason() {
    let options = MapOptions::default().with_hazards("^");
    let map = Map::read("....^..#...".as_bytes(), &options).unwrap().value;
    let radius = "0.5m".parse::<Clearance>().unwrap().in_cells(Some(0.5)).unwrap();
    let (terrain, at) = (map.into_terrain(radius), |col| Cell::new(0, col));
    let reasons = [Closure::Hazard, Closure::Clearance, Closure::Wall].map(Obstacle::Target);
    assert_eq!(terrain.try_reach(&[at(0)], &[at(4), at(6), at(7)], Solver::Auto), reasons.map(Err));
    assert_eq!(
        terrain.try_reach(&[at(0)], &[at(3), at(9)], Solver::Auto),
        [Ok(()), Err(Obstacle::CutOffFrom(at(0)))]
    );
    assert_eq!(
        terrain.try_reach(&[at(3)], &[at(0)], Solver::Auto),
        [Err(Obstacle::Start(at(3), Closure::BesideHazard))]
    );
    assert_eq!(terrain.try_reach(&[at(0), at(1)], &[at(9)], Solver::Auto), [Err(Obstacle::CutOff)]);
}

#[test]
fn names_and_buffers_are_checked() {
    assert!(Solver::ALL.iter().all(|solver| solver.to_string().parse() == Ok(*solver)));
    assert!(Problem::ALL.iter().all(|problem| problem.to_string().parse() == Ok(*problem)));
    assert!(Engine::all().all(|engine| engine.to_string().parse() == Ok(engine)));
    assert_eq!(
        "mice".parse::<Problem>().unwrap_err().to_string(),
        r#"found "mice", expected one of treasure, rats, gold"#
    );
    let error = Grid::try_from_bytes(Size::new(2, 2).unwrap(), &[1]).unwrap_err();
    assert_eq!(error.to_string(), "wrong number of bytes for 2x2: found 1, expected 4");
    let bytes = ByteGrid::new(Size::new(1, 2).unwrap(), &[1, 0]);
    assert_eq!(format!("{bytes:?}"), "ByteGrid 1x2\n.#");
}

/// Starts in one region share their work, and that must not show.
#[test]
fn each_start_gets_what_it_would_alone() {
    use gridreach::generate::Shape;
    use gridreach::maps::Clearance;
    use gridreach::report::ReachOptions;
    use gridreach::{Moves, Point, Size, Waypoint};

    for seed in 0..300 {
        let mut text =
            Shape::NOISE.draw(Size::new(6, 9).unwrap(), seed as u64).to_string().into_bytes();
        for (index, &mark) in b"SSSSGGGkDD^".iter().enumerate() {
            let at = (seed + index * (1 + seed % 5 * 6)) % 54;
            text[at / 9 * 10 + at % 9] = mark;
        }
        let keys = if seed % 2 == 0 { vec!["k:D".parse().unwrap()] } else { Vec::new() };
        let options =
            MapOptions::default().with_symbols("SGkD").with_walls(["#", "#G"][seed / 2 % 2]);
        let options = options
            .with_hazards(if keys.is_empty() { "^" } else { "" })
            .with_layout(gridreach::maps::Layout::Chars);
        let clearance = Clearance::Cells([0.0, 0.0, 0.5][seed / 3 % 3]);
        let rules = Rules::default().moves(Moves::ALL[seed % 3]).clearance(clearance);
        let map = PreparedMap::new(Map::read(&text[..], &options).unwrap().value, rules).unwrap();
        let (from, to): (Waypoint, Waypoint) = ("S".parse().unwrap(), "G".parse().unwrap());
        let (from, to) = ([from], [if seed / 4 % 2 == 0 { to } else { to.beside() }]);

        let options = ReachOptions::default().keys(keys);
        let together = map.reach(&from, &to, options.clone().each()).unwrap();
        let mut together = together.results();
        for start in map.locate(&from).unwrap() {
            let alone = map
                .reach(&[Point::Cell(start).into()], &to, options.clone().engine(Engine::Reference))
                .unwrap();
            for result in alone.results() {
                let shared = together.next().unwrap();
                assert_eq!(
                    (shared.to, shared.outcome.is_ok()),
                    (result.to, result.outcome.is_ok()),
                    "seed {seed}"
                );
                if seed % 2 == 1 {
                    let cell = result.to.unwrap();
                    let sides = cell
                        .neighbours(Moves::Four, map.terrain().size())
                        .filter(|_| to[0].is_beside());
                    let is_reached = sides
                        .chain([cell])
                        .any(|to| map.terrain().reaches(start, to, Default::default()));
                    assert_eq!(
                        (shared.outcome, shared.outcome.is_ok()),
                        (result.outcome, is_reached),
                        "seed {seed}"
                    );
                }
            }
        }
    }
}
