//! Answers as the commands give them.
//!
//! Each report is one struct. `Display` gives the command's text, in which a cell is `row,col` counted
//! from one. `Serialize` gives the command's JSON, and [`Draw`] its picture. Long lists are written as
//! they are made, so they take little memory.
//!
//! ```
//! use gridreach::{Engine, Map, MapOptions, PreparedMap, Rules};
//!
//! let map = Map::read("S.#G\n..#.\n".as_bytes(), &MapOptions::default().with_symbols("SG"))?.value;
//! let map = PreparedMap::new(map, Rules::default())?;
//! let report = map.reach(&["S".parse()?], &["G".parse()?], Engine::default())?;
//! assert_eq!(report.to_string(), "no 1,4 (G): cut off from 1,1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chokepoints;
mod clean;
mod connect;
mod distances;
mod explanation;
mod list;
mod parts;
mod picture;
mod reach;
mod regions;
mod route;
mod route_pairs;
mod scale;
mod solution;
mod validation;
mod widest;

pub use chokepoints::ChokepointReport;
pub use clean::{CleanReport, Cleaning};
pub use connect::ConnectReport;
pub use distances::DistanceReport;
pub(crate) use explanation::Explanation;
pub use parts::InFile;
pub use picture::Draw;
pub use reach::{ReachOptions, ReachReport, TargetResult};
pub use regions::RegionReport;
pub use route::RouteReport;
pub use route_pairs::{Leg, RoutesReport};
pub(crate) use scale::Scale;
pub use solution::Solution;
pub use validation::Validation;
pub use widest::WidestReport;
