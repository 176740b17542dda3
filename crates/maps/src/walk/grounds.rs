//! Land and water. On a Moving AI map, a walk that starts on water stays on water, and a walk that
//! starts on land stays on land.
//!
//! The core crate knows nothing of that. Land and water are each a separate terrain, in which the
//! other is masked so that no repair opens it. The starts decide which terrain is searched.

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
    /// All the open cells of the land, and not only those beside the water.
    land_floor: Grid,
}

impl Grounds {
    /// Pairs `land` with `water`, whose open cells are `cells`. The two must share no floor.
    pub(crate) fn with_water(land: Terrain, water: Terrain, cells: Grid) -> Self {
        let land_floor = land.floor();
        Self {
            land: land.with_mask(cells.clone()),
            water: Some(Water { terrain: water.with_mask(land_floor.clone()), cells, land_floor }),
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
                (!has_any(&water.land_floor, starts)).then_some(&water.terrain)
            }
            _ => Some(&self.land),
        }
    }

    /// Why `target` cannot be reached from `starts`. The caller must already know that it cannot.
    pub fn obstacle(&self, starts: &[Cell], target: Cell) -> Obstacle {
        match &self.water {
            Some(water) if self.is_afloat(starts) && water.land_floor.contains(target) => {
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
