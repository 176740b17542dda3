//! Land, and water as Moving AI maps have it: a second floor, which only a walk that starts on it goes over.
//!
//! To a walk on land, water is closed, and to a walk on water, land is. So each is a terrain of its own,
//! and an answer for starts on both is the better of the two.

use gridreach_core::{Cell, Closure, Grid, Obstacle, Route, Solver, Terrain};

/// Whether a target is reached, or else why not.
type Outcome = Result<(), Obstacle>;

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
        Self { water: Some(Water { terrain: water, cells, shore: land.floor() }), land }
    }

    /// What a walk that starts on land goes over.
    pub const fn land(&self) -> &Terrain {
        &self.land
    }

    /// Whether `cell` is water.
    pub fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| water.cells.contains(cell))
    }

    /// The terrain of a walk that starts on `cell`.
    pub fn under(&self, cell: Cell) -> &Terrain {
        match &self.water {
            Some(water) if water.cells.contains(cell) => &water.terrain,
            _ => &self.land,
        }
    }

    /// Each terrain that some of `starts` are on, land first. With no start, that is the land.
    pub fn under_any(&self, starts: &[Cell]) -> Vec<&Terrain> {
        let Some(water) = &self.water else { return vec![&self.land] };
        match starts.iter().filter(|&&start| water.cells.contains(start)).count() {
            0 => vec![&self.land],
            afloat if afloat == starts.len() => vec![&water.terrain],
            _ => vec![&self.land, &water.terrain],
        }
    }

    /// The terrain on which walks from `starts` try for `target`.
    pub fn towards(&self, starts: &[Cell], target: Cell) -> &Terrain {
        let is_alike = |&start: &Cell| self.is_water(start) == self.is_water(target);
        match starts.first() {
            Some(&first) if !starts.iter().any(is_alike) => self.under(first),
            Some(_) => self.under(target),
            None => &self.land,
        }
    }

    /// As [`Terrain::reached`].
    pub fn reached(&self, starts: &[Cell]) -> Grid {
        let each = self.under_any(starts).into_iter();
        each.map(|ground| ground.reached(starts, Solver::Auto))
            .reduce(|first, second| first.union(&second))
            .expect("there is always a terrain")
    }

    /// As [`Terrain::try_reach`], from what `ask` says of `targets` on each terrain of `starts`.
    ///
    /// # Errors
    /// If `ask` fails.
    pub fn try_reach<E>(
        &self,
        starts: &[Cell],
        targets: &[Cell],
        ask: impl Fn(&Terrain) -> Result<Vec<Outcome>, E>,
    ) -> Result<Vec<Outcome>, E> {
        let answers = self.under_any(starts).into_iter().map(ask).collect::<Result<Vec<_>, E>>()?;
        let (first, last) = (&answers[0], &answers[answers.len() - 1]);
        let outcome = |(index, &target): (usize, &Cell)| {
            let outcome = if self.is_water(target) { last[index] } else { first[index] };
            outcome.map_err(|obstacle| self.reworded(obstacle, target))
        };
        Ok(targets.iter().enumerate().map(outcome).collect())
    }

    /// The best of the routes that `search` finds on the terrains of `starts`.
    pub fn best_route(
        &self,
        starts: &[Cell],
        search: impl Fn(&Terrain) -> Option<Route>,
    ) -> Option<Route> {
        let cost = |route: &Route| self.under(route.start()).cost_of(route);
        let routes = self.under_any(starts).into_iter().filter_map(search);
        routes.min_by(|a, b| cost(a).total_cmp(&cost(b)).then(a.length().total_cmp(&b.length())))
    }

    /// Why `target`, which is known not to be reached from `starts`, is not.
    pub fn obstacle(&self, starts: &[Cell], target: Cell) -> Obstacle {
        self.reworded(self.towards(starts, target).obstacle(starts, target), target)
    }

    /// What one terrain says of `target`; but to a terrain, the other's floor is just a wall.
    fn reworded(&self, obstacle: Obstacle, target: Cell) -> Obstacle {
        match (obstacle, &self.water) {
            (Obstacle::Target(Closure::Wall), Some(water)) if water.cells.contains(target) => {
                Obstacle::Target(Closure::Water)
            }
            (Obstacle::Target(Closure::Wall), Some(water)) if water.shore.contains(target) => {
                Obstacle::Target(Closure::Land)
            }
            _ => obstacle,
        }
    }
}

impl From<Terrain> for Grounds {
    fn from(land: Terrain) -> Self {
        Self { land, water: None }
    }
}
