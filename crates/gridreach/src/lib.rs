//! Who can reach what on this grid?
//!
//! This guide starts with a grid that you build yourself. It goes on to routes for games, to map
//! files, and to [the three contest problems](#the-judge-problems). To test a solver of your own, see
//! the module `check`.
//!
//! # A grid from your own data
//!
//! A [`Grid`] is a set of cells, at one bit a cell. A [`Terrain`] is a grid of open cells with the
//! rules for moving on it. A [`Cell`] is always a row and then a column, counted from zero.
//!
//! ```
//! use gridreach::{Cell, Grid, Size, Solver, Terrain};
//!
//! let open = Grid::from_bytes(Size::new(3, 4)?, &[
//!     1, 1, 0, 1,
//!     0, 1, 0, 1,
//!     1, 1, 0, 1,
//! ]);
//! let terrain = Terrain::new(open);
//! let (door, cellar, tower) = (Cell::new(0, 0), Cell::new(2, 0), Cell::new(0, 3));
//!
//! assert!(terrain.reaches(door, cellar, Solver::Auto));
//! assert!(!terrain.reaches(door, tower, Solver::Auto));
//! assert_eq!(terrain.route(door, cellar).map(|route| route.len()), Some(4));
//! assert_eq!(terrain.connect(&[door, tower]).map(|repair| repair.walls.len()), Some(1));
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! For a single question, a [`ByteGrid`] works on your buffer in place, and often reads only a
//! small part of it.
//!
//! ```
//! use gridreach::{ByteGrid, Cell, Moves, Size, Solver};
//!
//! let view = ByteGrid::new(Size::new(2, 2)?, &[255, 0, 0, 255]);
//! assert!(view.reaches(Cell::new(0, 0), Cell::new(1, 1), Moves::Eight, Solver::Auto));
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! [`Cell::from_xy`] takes a game's x and y, and [`Size::index_of`] and [`Size::cell_at`] go to and
//! from the index in a flat buffer.
//!
//! # Why is the answer no?
//!
//! [`Terrain::try_reach`] gives a reason for each target. A [`Question`] gives the full
//! [`Evidence`]: what is reached, what is cut off, and the fewest walls to open.
//!
//! ```
//! use gridreach::{Cell, Grid, Question, Size, Solver, Terrain};
//!
//! let terrain = Terrain::new(Grid::from_bytes(Size::new(1, 3)?, &[1, 0, 1]));
//! let (hero, stairs) = (Cell::from_xy(0, 0), Cell::from_xy(2, 0));
//!
//! let obstacle = terrain.try_reach(&[hero], &[stairs], Solver::Auto)[0].unwrap_err();
//! assert_eq!(obstacle.to_string(), "cut off from 1,1"); // Text counts rows and columns from one.
//!
//! let evidence = Question::between(terrain, hero, stairs).explain();
//! assert_eq!(evidence.repair.unwrap().walls, [Cell::from_xy(1, 0)]);
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! # Many questions about one map
//!
//! A *region* is a connected component of the open cells. [`Terrain::regions`] finds them all in one
//! pass. The result, [`Regions`], then says in constant time whether two cells are joined, and can be
//! shared among threads.
//!
//! ```
//! use gridreach::{Cell, Grid, Moves, Size, Terrain};
//!
//! let squares = Grid::from_fn(Size::new(8, 8)?, |cell| (cell.row + cell.col) % 2 == 0);
//! let terrain = Terrain::new(squares);
//! assert_eq!(terrain.regions().list().len(), 32);
//!
//! let regions = terrain.with_moves(Moves::Eight).regions();
//! assert!(regions.joined(Cell::new(0, 0), Cell::new(7, 7)));
//! assert_eq!(regions.label(Cell::new(0, 1)), None); // A wall is in no region.
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! For an image of several classes, such as a segmentation, use a [`ValueGrid`]. It joins neighbours
//! only if their values are equal. It can also treat opposite edges of the map as neighbours.
//!
//! # Routes for games and robots
//!
//! [`Terrain::route`] finds a best route. With [`Moves::Octile`], it may take diagonal steps, which
//! are √2 long and never cut the corner of a wall. [`Terrain::with_costs`] makes some cells slow.
//!
//! [`Distances`] holds the distance of every cell. If many monsters chase one hero, make it once with
//! [`Terrain::distances_to`], and ask it for each monster's next step. For the cells that a unit can
//! move to in one turn, use [`Terrain::distances_within`], which stops at a limit.
//!
//! ```
//! use gridreach::{Cell, Grid, Moves, Size, Terrain};
//!
//! let swamp = Terrain::new(Grid::full(Size::new(2, 3)?))
//!     .with_moves(Moves::Octile)
//!     .with_costs(vec![1, 9, 1, 1, 1, 1]);
//! let (hero, monster) = (Cell::new(0, 0), Cell::new(0, 2));
//!
//! let scent = swamp.distances_to(&[hero]);
//! assert_eq!(scent.next_step(monster), Some(Cell::new(1, 1))); // Round the swamp.
//! assert_eq!(swamp.distances_within(&[hero], 1).cells().count(), 2);
//! assert_eq!(swamp.route(monster, hero).unwrap().length(), 2.0 * 2_f64.sqrt());
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! # A map that changes
//!
//! For many routes on one map, make a [`Router`]. You can change its map, and it always says in constant
//! time whether one cell still reaches another. With [`Terrain::with_footprint`], the walker covers a
//! rectangle of cells. Here a player builds towers, but may not block the way of tanks that are 2×2
//! cells large. The example `towers` is a longer version.
//!
//! ```
//! use gridreach::{Cell, CellKind, Grid, Size, Terrain};
//!
//! let tanks = Terrain::new(Grid::full(Size::new(3, 7)?)).with_footprint(Size::new(2, 2)?);
//! let (mut router, spawn, base) = (tanks.router(), Cell::new(0, 0), Cell::new(0, 5));
//! for tower in [Cell::new(0, 3), Cell::new(2, 3)] {
//!     router.set(tower, CellKind::Wall);
//!     if !router.reaches(spawn, base) {
//!         router.set(tower, CellKind::Floor); // The second would leave a gap of only one cell.
//!     }
//! }
//! assert_eq!(router.route(spawn, base).unwrap().len(), 7);
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! # Many units on one map
//!
//! [`Router::avoiding`] makes the cells of other units count as walls for one question.
//! [`Router::route_to_any`] finds the nearest of several goals, and [`Router::route_towards`] gets as
//! near to one as it can. On a large map with costs, [`Router::precompute`] makes far routes quicker.
//!
//! ```
//! use gridreach::{Cell, Terrain};
//!
//! let mut router = Terrain::new("....\n.##.\n....".parse()?).router();
//! let units @ [orc, rat, hero] = [(0, 0), (0, 1), (0, 3)].map(Cell::from);
//!
//! let chase = router.avoiding(&units).route(orc, hero).unwrap();
//! assert_eq!((chase.len(), chase.cost()), (7, 7.0)); // The rat blocks the short way.
//! assert_eq!(router.route_to_any(hero, &[orc, rat]).unwrap().end(), rat);
//!
//! // A route's `len` counts its steps. Its cells begin with the start, so the next one is the move.
//! let approach = router.avoiding(&units).route_towards(orc, &[hero]).unwrap();
//! assert_eq!(approach.cells().nth(1), Some(Cell::new(1, 0)));
//! # Ok::<(), gridreach::ParseGridError>(())
//! ```
//!
//! # Further questions
//!
//! [`Terrain`] also finds the chokepoints that every route must pass, the widest walker that gets
//! through, and the doors that keys open. [`Grid`] can remove small regions and fill holes.
//!
//! ```
//! use gridreach::{Cell, Grid, Size, Terrain};
//!
//! let rooms = Terrain::new(Grid::from_fn(Size::new(3, 7)?, |cell| cell.col != 3 || cell.row == 1));
//! let (west, east) = (Cell::new(1, 0), Cell::new(1, 6));
//!
//! assert_eq!(rooms.distances(&[west]).to(east), Some(6));
//! assert_eq!(rooms.chokepoints_between(west, east).map(|cells| cells.len()), Some(3));
//! assert_eq!(rooms.widest(&[west], &[east]).unwrap().bottleneck.unwrap().width, Some(1.0));
//! # Ok::<(), gridreach::SizeError>(())
//! ```
//!
//! # Map files
//!
//! [`Map`] reads text, tables, nested lists, images, and Moving AI, Tiled and ROS maps.
//!
//! ```
//! use gridreach::{Map, MapOptions, Point, Solver};
//!
//! let options = MapOptions::default().with_symbols("AB");
//! let map = Map::read("...#...\n.A...B.\n...#...\n".as_bytes(), &options)?.value;
//! let a = map.locate(Point::Symbol('A'))?[0];
//! let b = map.locate(Point::Symbol('B'))?[0];
//!
//! assert!(map.clone().into_terrain(0.0).reaches(a, b, Solver::Auto));
//! assert!(!map.into_terrain(1.0).reaches(a, b, Solver::Auto)); // Too narrow for a wider walker.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The judge problems
//!
//! [`Problem::read`] turns an input of the treasure, rats or gold problem into a [`Question`], which
//! gives the answer or the [`Evidence`] for it. If the input is faulty, the [`ReadError`] says where and why.
//!
//! ```
//! use gridreach::{Cell, Hint, Problem, Solver};
//!
//! let question = Problem::Treasure.read("1 3\n.Xt\n1 1\n".as_bytes())?.value;
//! assert!(!question.answer(Solver::Auto));
//! assert_eq!(question.explain().repair.unwrap().walls, [Cell::new(0, 1)]);
//!
//! let error = Problem::Treasure.read("1 3\n.#t\n1 1\n".as_bytes()).unwrap_err();
//! assert_eq!(error.place().map(|place| (place.line, place.column)), Some((2, 2)));
//! assert_eq!(error.hint(), Some(Hint::StandsFor('X')));
//! # Ok::<(), gridreach::ReadError>(())
//! ```
//!
//! # Reports
//!
//! Whatever the `gridreach` command does, you can do with one call. A [`PreparedMap`] takes points as
//! the command does, such as `S` or `3,7`. It gives a [`report`], which you can print, serialize or draw.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `problems` | [`Problem`], which reads the three problems' inputs |
//! | `maps` | [`Map`] for text and Netpbm files, [`PreparedMap`], and the reports with their pictures for the terminal |
//! | `png` | PNG maps |
//! | `bmp-jpeg` | BMP and JPEG maps |
//! | `ros` | ROS map YAML |
//! | `tiled` | Tiled maps |
//! | `generate` | Seeded mazes and judge inputs, in `generate` |
//! | `render` | Pictures as PNG and SVG |
//! | `serde` | `Serialize` for every report; this is the same as `maps` |
//! | `check` | Tests of your own solver, in `check`; and the reference as an [`Engine`] |
//! | `strategies` | Inputs for proptest and for fuzzing, in `check` |
//! | `stress` | Tests of a program, in `stress` |
//! | `cli` | The `gridreach` binary, and all of the above but `strategies` |
//!
//! `cli` is on by default, and each feature brings in those that it needs. With `default-features = false`,
//! only the grids and the solvers are built.
//!
//! # The names, by topic
//!
//! | Topic | Start from | Its other types |
//! |---|---|---|
//! | Cells | [`Cell`], [`Size`], [`Grid`] | [`ByteGrid`], [`Cells`], [`SizeError`], [`LengthError`], [`ParseGridError`] |
//! | Rules of movement | [`Terrain`] | [`Moves`], [`Edge`], [`CellKind`] |
//! | Yes or no, and why | [`Question`], [`Solver`] | [`Need`], [`Ask`], [`Reply`], [`Evidence`], [`Obstacle`], [`Closure`], [`Repair`] |
//! | Regions | [`Regions`] | [`Region`], [`Label`], [`Centroid`], [`Ranked`] |
//! | Regions by value | [`ValueGrid`] | [`Value`], [`ValueRegion`], [`Wrap`] |
//! | Routes | [`Route`], [`Router`], [`Distances`] | [`Direction`], [`Avoiding`] |
//! | Narrow places | [`Widest`], [`Chokepoint`] | [`Bottleneck`], [`Limit`], [`Gap`] |
//! | Keys and doors | [`Key`] | [`Unlocked`], [`FoundKey`] |
//! | The three problems | [`Problem`] | [`ReadError`], [`Hint`], and those in [`problems`] |
//! | Map files | [`Map`], [`PreparedMap`] | [`MapOptions`], [`Rules`], [`Point`], [`Waypoint`], [`Engine`], [`Error`], and those in [`maps`] |

#![forbid(unsafe_code)]

#[cfg(feature = "check")]
pub mod check;
#[cfg(all(feature = "check", feature = "maps"))]
mod cross_check;
#[cfg(feature = "maps")]
mod engine;
#[cfg(feature = "maps")]
mod error;
#[cfg(feature = "maps")]
mod prepared;
#[cfg(feature = "maps")]
mod reach;
#[cfg(feature = "maps")]
pub mod report;
#[cfg(feature = "stress")]
pub mod stress;

/// What a reader says beside its result: notes and warnings, and the parts of an error. Map readers use them too.
#[cfg(feature = "problems")]
pub mod problems {
    #[doc(inline)]
    pub use gridreach_parse::{ErrorKind, Excerpt, Notice, Parsed, Place, RowStyle, Severity};
}

/// The options of the map readers, lists of points, and their errors.
#[cfg(feature = "maps")]
pub mod maps {
    #[doc(inline)]
    pub use gridreach_maps::{
        Batch, Clearance, ClearanceError, CostRule, CostRuleError, Layout, MaskError, Pair,
        PendingMap, PointError, Tone, UnknownCells, WorldPoint,
    };

    pub use crate::reach::key_rule::KeyRule;
}

/// Seeded mazes, and inputs for the judge problems. A seed gives the same maze in every release.
///
/// ```
/// use gridreach::generate::{Answer, Request, Shape};
/// use gridreach::{Problem, Size, Solver};
///
/// let (cave, size) = (Shape::CAVE, Size::square(40)?);
/// assert_eq!(cave.draw(size, 7), cave.draw(size, 7));
///
/// let input = Request::new(Problem::Rats, cave, size).answer(Answer::No).generate()?;
/// assert!(!input.question().answer(Solver::Auto));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "generate")]
pub mod generate {
    #[doc(inline)]
    pub use gridreach_generate::{Answer, Impossible, Input, Request, Shape};
}

/// Pictures, and grids as map files. A picture as PNG or SVG needs the feature `render`.
#[cfg(feature = "maps")]
pub mod render {
    #[doc(inline)]
    #[cfg(feature = "ros")]
    pub use gridreach_maps::RosFiles;
    #[doc(inline)]
    pub use gridreach_maps::{MapFormat, Original};
    #[doc(inline)]
    pub use gridreach_render::{Ink, Picture};
}

#[cfg(feature = "maps")]
pub use engine::Engine;
#[cfg(feature = "maps")]
pub use error::Error;
#[doc(inline)]
pub use gridreach_core::{
    Ask, Avoiding, Bottleneck, ByteGrid, Cell, CellKind, Cells, Centroid, Chokepoint, Closure,
    Direction, Distances, Edge, Evidence, FoundKey, Gap, Grid, Key, Label, LengthError, Limit,
    Moves, Need, Obstacle, OutOfMemory, ParseGridError, Question, Ranked, Region, Regions, Repair,
    Reply, Route, Router, Size, SizeError, Solver, Terrain, UnknownName, Unlocked, Value,
    ValueGrid, ValueRegion, Widest, Wrap,
};
#[cfg(feature = "maps")]
#[doc(inline)]
pub use gridreach_maps::{Map, MapOptions, Point, Rules, Waypoint};
#[cfg(feature = "problems")]
#[doc(inline)]
pub use gridreach_parse::{Hint, Problem, ReadError};
#[cfg(feature = "maps")]
pub use prepared::PreparedMap;

/// The README's Rust is run as a doctest.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
