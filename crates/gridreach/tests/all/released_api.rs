//! Every public item of each release, used as an outside program would. Only ever add to this.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::UnwindSafe;
use std::path::PathBuf;

use gridreach::{
    ByteGrid, Cell, Direction, ErrorKind, Evidence, Excerpt, Grid, Hint, Label, Legend, Map,
    MapOptions, Moves, Need, Notice, Pair, Parsed, Place, Point, PointError, Problem, Question,
    ReadError, Region, Regions, Repair, Route, RowStyle, Severity, Size, SizeError, Solver,
    Terrain, Tone, UnknownCells,
};

const SIZE: Size = match Size::new(2, 3) {
    Ok(size) => size,
    Err(_) => panic!(),
};
const BYTES: [u8; 6] = [1, 0, 1, 1, 0, 9];
const HOME: Cell = Cell::new(0, 0);
const NEAR: Cell = Cell { row: 1, col: 0 };
const FAR: Cell = Cell::new(1, 2);

fn grid() -> Grid {
    Grid::from_bytes(SIZE, &BYTES)
}

#[test]
fn traits() {
    fn data<T: Clone + Debug + Send + Sync + UnwindSafe + Unpin>() {}
    fn equal<T: Clone + Debug + Send + Sync + UnwindSafe + Unpin + Eq>() {}
    fn key<T: Clone + Debug + Send + Sync + Eq + Hash>() {}
    fn small<T: Copy + Debug + Send + Sync + Eq + Hash>() {}
    fn ordered<T: Copy + Ord>() {}
    fn comparable<T: Clone + Debug + Send + Sync + PartialEq>() {}
    fn copied<T: Copy>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn shown<T: Display>() {}

    data::<(Regions, Parsed<Question>)>();
    equal::<(ByteGrid, Terrain, Question, Evidence, Repair, Excerpt, Notice, SizeError)>();
    key::<(Grid, Route, Legend)>();
    small::<(Cell, Size, Direction, Moves, Need, Solver, Label, Region, Place)>();
    small::<(ErrorKind, Hint, Problem, RowStyle, Severity, Tone, UnknownCells)>();
    ordered::<(Cell, Label, Place)>();
    comparable::<(Map, MapOptions, Pair, Point, PointError)>();
    copied::<(ByteGrid, Pair, Point, SizeError)>();
    let _ = (error::<ReadError>, error::<PointError>, error::<SizeError>);
    let _ = (shown::<Size>, shown::<Point>, shown::<Hint>, shown::<Notice>);
    assert_eq!(
        <(Cell, Moves, Solver, RowStyle, Tone, UnknownCells)>::default(),
        (HOME, Moves::Four, Solver::Auto, RowStyle::Spaced, Tone::Light, UnknownCells::Walls)
    );
}

/// What was `const` stays so, and what could be matched in full still can be.
#[expect(dead_code, reason = "it only has to compile")]
const fn constants(
    grid: &Grid,
    map: &Map,
    question: &Question,
    route: &Route,
    region: &Region,
    notice: &Notice,
    (label, direction, tone): (Label, Direction, Tone),
) {
    let _ = (
        grid.size(),
        map.size(),
        map.open(),
        route.start(),
        route.end(),
        notice.severity(),
        label.index(),
    );
    let _ = (question.targets(), question.need(), Solver::Auto.name(), Problem::Gold.name());
    let _ = (region.area(), region.first(), region.top_left(), region.bottom_right());
    let _ = (SIZE.rows(), SIZE.cols(), SIZE.area(), SIZE.contains(HOME));
    use Direction::*;
    let (Up | Down | Left | Right | UpLeft | UpRight | DownLeft | DownRight) = direction;
    let (Tone::Light | Tone::Dark) = tone;
}

#[test]
fn sizes_and_grids() {
    assert_eq!((SIZE.to_string(), SIZE.cells().count(), SIZE.area()), ("2x3".into(), 6, 6_u64));
    const { assert!(Size::MAX_CELLS >= 1_u64 << 32 && Size::MAX_SIDE >= 1_usize << 27) };
    assert_eq!(
        [Size::new(0, 1), Size::new(1, Size::MAX_SIDE + 1), Size::new(usize::MAX, usize::MAX)],
        [SizeError::Empty, SizeError::SideTooLong, SizeError::TooManyCells].map(Err)
    );
    let mut two = Grid::empty(SIZE);
    [HOME, NEAR, FAR].into_iter().for_each(|cell| two.insert(cell));
    two.remove(NEAR);
    assert_eq!(two, Grid::from_cells(SIZE, [HOME, FAR]));
    assert_eq!(grid(), Grid::from_fn(SIZE, |cell| cell.col != 1));
    assert_eq!((two.count(), two.contains(FAR), two.cells().last()), (2_u64, true, Some(FAR)));
    let counts = [
        grid().union(&two),
        grid().intersection(&two),
        grid().difference(&two),
        grid().complement(),
        grid().with_clearance(1.0),
    ];
    assert_eq!(counts.map(|set| set.count()), [4, 2, 2, 2, 0]);
    assert_eq!(grid().first_outside(&two), Some(Cell::new(0, 2)));
    assert_eq!(format!("{:?}", grid()), "Grid 2x3\n.#.\n.#.");
}

#[test]
fn terrains_and_regions() {
    let terrain = Terrain::new(grid()).with_moves(Moves::Eight);
    assert_eq!(
        (terrain.size(), terrain.open(), terrain.safe(), terrain.hazards()),
        (SIZE, &grid(), &grid(), None)
    );
    assert_eq!(Solver::ALL[..3], [Solver::Auto, Solver::Flood, Solver::Regions]);
    for &solver in Solver::ALL {
        assert!(terrain.reaches(HOME, NEAR, solver) && !terrain.reaches(HOME, FAR, solver));
        assert_eq!(terrain.reached(&[HOME], solver).count(), 2);
        assert!(ByteGrid::new(SIZE, &BYTES).reaches(HOME, NEAR, Moves::Four, solver));
    }
    let route: Route = terrain.route(HOME, NEAR).unwrap();
    assert_eq!(
        (route.steps(), route.cells().collect()),
        (&[Direction::Down][..], vec![HOME, NEAR])
    );
    assert_eq!(terrain.route_to_any(&[HOME], &Grid::from_cells(SIZE, [NEAR])), Some(route));
    // The rings outlive their terrain.
    let rings = Terrain::new(grid()).rings(&[HOME]);
    assert_eq!(rings.collect::<Vec<Vec<Cell>>>(), [[HOME], [NEAR]]);
    let Repair { walls, exact, .. } = terrain.connect(&[HOME, FAR]).unwrap();
    assert_eq!((walls.len(), exact), (1, true));

    let regions: Regions = terrain.regions();
    assert!(regions.joined(HOME, NEAR) && !regions.reaches(HOME, FAR));
    assert_eq!(regions.label(FAR).map(Label::index), Some(1));
    assert_eq!((regions.labels().flatten().count(), regions.cells_joined_to(FAR).count()), (4, 2));
    let region: Region = regions.list()[1];
    assert_eq!(
        (region.area(), region.first(), region.top_left(), region.bottom_right()),
        (2, Cell::new(0, 2), Cell::new(0, 2), FAR)
    );
    assert_eq!(terrain.with_hazards(Grid::from_cells(SIZE, [FAR])).safe().count(), 2);
}

#[test]
fn questions() {
    let targets = Grid::from_cells(SIZE, [NEAR, FAR]);
    let questions = [
        Question::any(Terrain::new(grid()), vec![HOME], targets.clone()),
        Question::all(Terrain::new(grid()), vec![HOME], targets.clone()),
        Question::treasure(grid(), targets.clone(), HOME),
        Question::rats(grid(), targets.clone()),
        Question::gold(grid().complement(), targets.clone(), HOME),
    ];
    assert_eq!(
        questions.each_ref().map(|question| question.answer(Solver::Auto)),
        [true, false, true, false, false]
    );
    assert_eq!(
        questions.each_ref().map(Question::need),
        [Need::Any, Need::All, Need::Any, Need::Together, Need::Any]
    );
    let all = &questions[1];
    assert_eq!(
        (all.starts(), all.targets(), all.count(Solver::Auto)),
        (&[HOME][..], &targets, 1_u64)
    );
    let distances = all.clone().distances();
    assert_eq!(distances.collect::<Vec<u64>>(), [1]);
    let Evidence { answer, reached, route, cut_off, warnings, repair, .. } = all.explain();
    assert_eq!(
        (answer, reached.count(), route, cut_off.count(), warnings.count(), repair.is_some()),
        (false, 2, None, 1, 0, true)
    );
}

#[test]
fn judge_inputs() {
    assert_eq!(Problem::ALL[..3], [Problem::Treasure, Problem::Rats, Problem::Gold]);
    assert_eq!(
        Problem::ALL[..3].iter().map(|problem| problem.name()).collect::<Vec<_>>(),
        ["treasure", "rats", "gold"]
    );
    let Parsed { value, notices, .. } = Problem::Gold.read("Title\nTST".as_bytes()).unwrap();
    assert!(value.answer(Solver::Auto));
    assert_eq!(
        notices.iter().map(Notice::severity).collect::<Vec<_>>(),
        [Severity::Note, Severity::Warning]
    );
    let _: Parsed<()> =
        Problem::Rats.validate("2\nOO\nOO\n1\n1 1\n".as_bytes(), RowStyle::Packed).unwrap();

    let error: ReadError = Problem::Treasure.read("1 2\n.#\n1 1".as_bytes()).unwrap_err();
    assert_eq!(
        (error.kind(), error.place(), error.hint()),
        (ErrorKind::Unexpected, Some(Place { line: 2, column: 2 }), Some(Hint::StandsFor('X')))
    );
    assert!(!error.cause().is_empty() && error.found().is_some() && error.expected().is_some());
    let excerpt: &Excerpt = error.excerpt().unwrap();
    assert_eq!((excerpt.text(), excerpt.span()), (".#", Range { start: 1, end: 2 }));
    assert_eq!(ReadError::from(std::io::Error::other("gone")).kind(), ErrorKind::Io);
    assert_eq!(ReadError::from(SizeError::TooManyCells).kind(), ErrorKind::TooLarge);
    use ErrorKind::*;
    let _ = [
        Empty,
        RowLength,
        Missing,
        LeftOver,
        OutOfRange,
        Start,
        OutOfMemory,
        Unsupported,
        NeedsLegend,
        Damaged,
    ];
    let _ = [Hint::CountedFromZero, Hint::Swapped, Hint::OtherProblem(Problem::Rats), Hint::Binary];
}

#[test]
fn maps_and_points() {
    let mut options = MapOptions::default();
    (options.legend, options.hazards, options.symbols) =
        (Some(Legend::Walls(vec!['1'])), vec!['^'], vec!['A', 'Z']);
    (options.threshold, options.open_tone, options.unknown) =
        (None::<f64>, Tone::Light, UnknownCells::Open);
    options.folder = PathBuf::new();
    let map: Map = Map::read("A1.\n.1^\n".as_bytes(), &options).unwrap().value;
    assert_eq!((map.size(), map.open(), map.resolution()), (SIZE, &grid(), None));
    assert_eq!(map.locate(Point::Symbol('A')), Ok(vec![HOME]));
    let (world, off) = (Point::World { x: 1.5, y: -2.0 }, Point::Cell(Cell::new(5, 5)));
    assert_eq!(map.locate(world), Err(PointError::NoScale(world)));
    assert_eq!(map.locate(Point::Symbol('Z')), Err(PointError::NotFound(Point::Symbol('Z'))));
    assert!(
        matches!(map.locate(off), Err(PointError::OffTheMap { point, size: SIZE, .. }) if point == off)
    );
    let _ = |error| {
        matches!(error, PointError::OffTheWorld { point: _, bottom_left: _, top_right: _, .. })
    };
    let hazard = Grid::from_cells(SIZE, [FAR]);
    assert_eq!(
        map.into_terrain(1.0),
        Terrain::new(grid().with_clearance(1.0)).with_hazards(hazard)
    );
    assert_eq!(Map::load("no such file", &options).unwrap_err().kind(), ErrorKind::Io);
    let _ = Legend::Open(vec!['.']);

    assert_eq!(
        ["1.5m,-2m", "6,6", "0,1", "??"].map(str::parse),
        [Ok(world), Ok(off), Err(PointError::CountedFromZero), Err(PointError::Syntax)]
    );
    let Pair { from, to, line, map_size, .. } =
        Pair::read_all("A 6,6".as_bytes()).unwrap().value[0];
    assert_eq!((from, to, line, map_size), (Point::Symbol('A'), off, 1_u64, None::<Size>));
}
