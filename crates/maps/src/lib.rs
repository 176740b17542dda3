//! Map files, read and written. A map is read in three steps: its format is told, that format's
//! reader finds the floor, and `open.rs` decides what a walker may enter.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod clearance;
mod costs;
mod cuts;
mod fit;
mod foreign;
mod format;
mod frame;
#[cfg(feature = "tiled")]
mod geometry;
mod grounds;
mod image;
mod legend;
mod lists;
mod loaded;
mod locator;
mod map;
mod open;
mod options;
mod point;
mod read;
mod refusal;
#[cfg(feature = "ros")]
mod ros;
mod split;
mod spot;
mod text;
#[cfg(feature = "tiled")]
mod tiled;
mod token;
mod waypoint;
mod write;

pub use clearance::{Clearance, ClearanceError};
pub use costs::{CostRule, CostRuleError};
pub use cuts::Cuts;
pub use frame::{WorldFrame, WorldPoint};
pub use grounds::Grounds;
pub use lists::Pair;
pub use locator::Locator;
pub use map::Map;
pub use open::{MaskError, Rules};
pub use options::{Layout, MapOptions, Tone, UnknownCells};
pub use point::{Point, PointError};
pub use read::{Batch, PendingMap};
pub use spot::{Area, Spot};
pub use waypoint::Waypoint;
#[cfg(feature = "ros")]
pub use write::RosFiles;
pub use write::{MapFormat, Original};
