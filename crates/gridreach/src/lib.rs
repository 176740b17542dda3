//! Who can reach what on this grid?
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
//! assert_eq!(terrain.route(door, cellar).map(|route| route.steps().len()), Some(4));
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
//! # Many questions about one map
//!
//! [`Regions`] takes one pass to build, and then answers in constant time, from any thread.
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
//! # Map files
//!
//! [`Map`] reads text, CSV, Moving AI, Netpbm and PNG maps and ROS map YAML.
//!
//! ```
//! use gridreach::{Map, MapOptions, Point, Solver};
//!
//! let mut options = MapOptions::default();
//! options.symbols = vec!['A', 'B'];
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
//! Each [`Problem`] is read as a [`Question`], which gives an answer or the [`Evidence`] for it.
//! A [`ReadError`] names the place and the cause.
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
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `png` | PNG maps |
//! | `ros` | ROS map YAML |
//! | `cli` | The `gridreach` binary, and both of the above |
//!
//! All are on by default. With `default-features = false`, the grids, the solvers and the text and
//! Netpbm readers remain.

#![forbid(unsafe_code)]

#[cfg(feature = "_cross-check")]
#[doc(hidden)]
pub mod cross_check;

#[doc(inline)]
pub use gridreach_core::{
    ByteGrid, Cell, Direction, Evidence, Grid, Label, Moves, Need, Question, Region, Regions,
    Repair, Route, Size, SizeError, Solver, Terrain,
};
#[doc(inline)]
pub use gridreach_parse::{
    ErrorKind, Excerpt, Hint, Legend, Map, MapOptions, Notice, Pair, Parsed, Place, Point,
    PointError, Problem, ReadError, RowStyle, Severity, Tone, UnknownCells,
};
