//! Reads and writes map files. A map is read in three steps: its format is detected, that format's
//! reader finds the floor, and `walk/open.rs` decides which cells may be entered.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

#[cfg(feature = "tiled")]
mod geometry;
mod image;
mod lists;
mod locate;
mod map;
mod options;
mod read;
#[cfg(feature = "ros")]
mod ros;
mod select;
mod text;
#[cfg(feature = "tiled")]
mod tiled;
mod walk;
mod write;

pub use lists::Pair;
pub use locate::frame::{WorldFrame, WorldPoint};
pub use locate::location::{Area, Location};
pub use locate::locator::Locator;
pub use locate::point::{Point, PointError};
pub use locate::waypoint::Waypoint;
pub use map::Map;
pub use options::{Layout, MapOptions, Tone, UnknownCells};
pub use read::{Batch, PendingMap};
pub use select::costs::{CostRule, CostRuleError};
pub use walk::clearance::{Clearance, ClearanceError};
pub use walk::cuts::Cuts;
pub use walk::fences::Fences;
pub use walk::grounds::Grounds;
pub use walk::open::{MaskError, Rules};
#[cfg(feature = "ros")]
pub use write::RosFiles;
pub use write::{MapFormat, Original};
