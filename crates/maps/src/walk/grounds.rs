//! Land, and water as Moving AI maps have it: a second floor, which only a walk that starts on it goes over.
//!
//! Each is a terrain of its own, on which the other is masked, so that no repair opens it. A question
//! chooses one of the two from its starts.

use gridreach_core::{Cell, Closure, Grid, Obstacle, Terrain};

/// The terrains of one map. Most maps have only land.
#[derive(Clone, Debug)]
pub struct Grounds {
    land: Terrain,
    water: Option<Water>,
}

#[derive(Clone, Debug)]
struct Water {
    terrain: Terrain,
    cells: Grid,
    /// The floor of the land.
    shore: Grid,
}

impl Grounds {
    /// `water`, with its cells, shares no floor with `land`.
    pub(crate) fn with_water(land: Terrain, water: Terrain, cells: Grid) -> Self {
        let shore = land.floor();
        Self {
            land: land.with_mask(cells.clone()),
            water: Some(Water { terrain: water.with_mask(shore.clone()), cells, shore }),
        }
    }

    /// What a walk that starts on land goes over.
    pub const fn land(&self) -> &Terrain {
        &self.land
    }

    /// Whether the map has any water.
    pub const fn has_water(&self) -> bool {
        self.water.is_some()
    }

    /// Whether any of `starts` is on water.
    pub fn is_afloat(&self, starts: &[Cell]) -> bool {
        self.water.as_ref().is_some_and(|water| has_any(&water.cells, starts))
    }

    /// The terrain of a walk from `starts`. None, if some are on land and some on water.
    pub fn under(&self, starts: &[Cell]) -> Option<&Terrain> {
        match &self.water {
            Some(water) if self.is_afloat(starts) => {
                (!has_any(&water.shore, starts)).then_some(&water.terrain)
            }
            _ => Some(&self.land),
        }
    }

    /// Why `target`, which is known not to be reached from `starts`, is not.
    pub fn obstacle(&self, starts: &[Cell], target: Cell) -> Obstacle {
        match &self.water {
            Some(water) if self.is_afloat(starts) && water.shore.contains(target) => {
                Obstacle::Target(Closure::Land)
            }
            Some(water) if self.is_afloat(starts) => water.terrain.obstacle(starts, target),
            Some(water) if water.cells.contains(target) => Obstacle::Target(Closure::Water),
            _ => self.land.obstacle(starts, target),
        }
    }
}

fn has_any(grid: &Grid, cells: &[Cell]) -> bool {
    cells.iter().any(|&cell| grid.contains(cell))
}

impl From<Terrain> for Grounds {
    fn from(land: Terrain) -> Self {
        Self { land, water: None }
    }
}
