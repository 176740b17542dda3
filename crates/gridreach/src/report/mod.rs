//! Answers as the commands give them.
//!
//! `Display` gives a report's text, in which cells are `row,col` counted from one. With the feature
//! `serde` it serializes as the command's JSON, streamed; with `render` it draws its picture.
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
mod json;
mod picture;
mod reach;
mod regions;
mod route;
mod route_pairs;
mod solution;
mod validation;
mod widest;
mod words;

pub use chokepoints::ChokepointReport;
pub use clean::{CleanReport, Cleaning};
pub use connect::ConnectReport;
pub use distances::DistanceReport;
pub(crate) use explanation::Explanation;
pub use json::InFile;
pub use picture::Draw;
pub use reach::{Arrival, ReachOptions, ReachReport};
pub use regions::RegionReport;
pub use route::RouteReport;
pub use route_pairs::{Leg, RoutesReport};
pub use solution::Solution;
pub use validation::Validation;
pub use widest::WidestReport;
