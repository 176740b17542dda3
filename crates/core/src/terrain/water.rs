//! Water, as Moving AI maps have it: a second floor, which only a walk that starts on it goes over.
//!
//! To a walk on land, water is a wall, and to a walk on water, land is. So each kind of walk is a
//! plain terrain of its own, and an answer for both is the better of the two.

use std::sync::Arc;

use crate::{Cell, Grid, Terrain};

impl Terrain {
    /// The same map with `water`, none of which is floor. Walks, routes and distances from a cell
    /// of it go over it. For any other question, ask [`Self::underfoot`].
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn with_water(self, water: Grid) -> Self {
        Self { water: Some(Arc::new(water.difference(&self.floor()))), ..self }
    }

    /// The plain terrain that all of `starts` stand on: the water or the land. None, if some are on each.
    pub fn underfoot(&self, starts: &[Cell]) -> Option<Self> {
        let Some(water) = self.afloat(starts) else { return Some(self.land()) };
        starts.iter().all(|&start| self.is_water(start)).then_some(water)
    }

    /// The map without its water.
    pub fn land(&self) -> Self {
        Self { water: None, ..self.clone() }
    }

    /// The water as a terrain of its own, if any of `starts` is on it.
    #[doc(hidden)]
    pub fn afloat(&self, starts: &[Cell]) -> Option<Self> {
        let water =
            self.water.as_deref().filter(|_| starts.iter().any(|&start| self.is_water(start)))?;
        let floor = match self.masked() {
            Some(masked) => water.clone().difference(masked),
            None => water.clone(),
        };
        Some(self.land().with_floor(floor).with_hazards_of(self))
    }

    pub(crate) fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| water.contains(cell))
    }
}
