//! A map with its rules applied, which answers in the user's own terms.

use gridreach_parse::{Locator, prepare};

use crate::{Cell, Clearance, ClearanceError, Map, Moves, Point, PointError, Terrain};

/// How a walker moves on a map. The default is four moves and no clearance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Rules {
    moves: Moves,
    clearance: Clearance,
}

impl Rules {
    /// The steps allowed.
    pub const fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// How far it keeps from the walls.
    pub const fn clearance(self, clearance: Clearance) -> Self {
        Self { clearance, ..self }
    }
}

/// A [`Map`] with its [`Rules`] applied. It takes [`Point`]s, and gives [reports](crate::report).
#[derive(Clone, Debug)]
pub struct PreparedMap {
    terrain: Terrain,
    locator: Locator,
}

impl PreparedMap {
    /// Applies `rules` to `map`.
    ///
    /// # Errors
    /// If the clearance is in metres, and the map has no scale.
    pub fn new(map: Map, rules: Rules) -> Result<Self, ClearanceError> {
        let radius = rules.clearance.in_cells(map.resolution())?;
        let (terrain, locator) = prepare(map, radius);
        Ok(Self { terrain: terrain.with_moves(rules.moves), locator })
    }

    /// The cells and the rules.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The cells that `points` name, in order.
    ///
    /// # Errors
    /// As for [`Map::locate`].
    pub fn locate(&self, points: &[Point]) -> Result<Vec<Cell>, PointError> {
        let mut cells = Vec::new();
        for &point in points {
            cells.extend(self.locator.locate(point)?);
        }
        Ok(cells)
    }
}

/// A map on which only [`Point::Cell`] has a meaning.
impl From<Terrain> for PreparedMap {
    fn from(terrain: Terrain) -> Self {
        Self { locator: Locator::new(terrain.size()), terrain }
    }
}
