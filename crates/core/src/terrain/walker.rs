//! A walker that takes more room than one cell.

use super::Edge;
use crate::analysis::clearance::squared;
use crate::{Grid, Size};

/// What must be clear of walls round a walker's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Walker {
    /// The cells within this radius, which is over zero.
    Disc(f64),
}

impl Walker {
    /// The cells of `floor` on which it has room.
    pub(super) fn room_on(self, floor: Grid, edge: Edge) -> Grid {
        match self {
            Self::Disc(radius) => edge.narrow(floor, squared(radius)),
        }
    }

    /// The cells that it covers from any of `places`.
    pub(crate) fn covered_from(self, places: Grid) -> Grid {
        match self {
            Self::Disc(radius) => places.complement().beyond_walls(squared(radius)).complement(),
        }
    }

    /// How many rows or columns from its own cell it reaches.
    pub(crate) fn reach(self) -> usize {
        match self {
            Self::Disc(radius) => squared(radius).isqrt().min(Size::MAX_SIDE as u64) as usize,
        }
    }
}
