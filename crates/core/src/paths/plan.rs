//! Tries the methods of search in turn, until one answers.

use super::distance_table::DistanceTable;
use super::methods::{Algorithm, Algorithms, Attempt, Declined, Method, Query};
use super::metric::Metric;
use crate::grid::window::Window;
use crate::{Cell, Grid, Route, Terrain};

/// The last method in the list does every job, so one always answers.
const ONE_ANSWERS: &str = "a best-first search does every job";

/// Up to this many goals get a search each. With uniform costs, a search for one goal is so much
/// quicker than a search for any of several that this pays.
pub(super) const FEW_GOALS: usize = 8;

impl Algorithms {
    /// A best route. Each method first gets a quick try, so that a short route sets up no tables.
    pub(super) fn route(&mut self, query: &Query) -> Option<Route> {
        let open = query.terrain.open();
        if !open.contains(query.from) || !open.contains(query.to) {
            return None;
        }
        for &method in Method::ALL {
            if let Ok(route) = self.get(method).quick_route(query) {
                return route;
            }
        }
        self.first_answer(query.terrain, |algorithm| algorithm.route(query)).expect(ONE_ANSWERS)
    }

    /// A best route from any of `starts` to any of `goals`.
    pub(super) fn route_to_any(
        &mut self,
        terrain: &Terrain,
        starts: &[Cell],
        goals: &Grid,
    ) -> Option<Route> {
        if let Some(query) = single_pair(terrain, starts, goals) {
            return self.route(&query);
        }
        self.first_answer(terrain, |algorithm| algorithm.route_to_any(terrain, starts, goals))
            .expect(ONE_ANSWERS)
    }

    /// The best of the routes that `queries` ask for. It skips any that could not be better than
    /// one that is found already, even on empty ground.
    pub(super) fn best_route(&mut self, mut queries: Vec<Query>) -> Option<Route> {
        let metric = Metric::of(queries.first()?.terrain);
        let least = |query: &Query| metric.least_between(query.from, query.to);
        queries.sort_by_key(least);
        let (mut best, mut best_distance) = (None, u64::MAX);
        for query in &queries {
            if least(query) < best_distance
                && let Some(route) = self.route(query)
            {
                let distance = metric.along(&route, query.terrain);
                if distance < best_distance {
                    (best, best_distance) = (Some(route), distance);
                }
            }
        }
        best
    }

    pub(super) fn distance_table(&mut self, terrain: &Terrain, starts: &[Cell]) -> DistanceTable {
        self.first_answer(terrain, |algorithm| algorithm.distance_table(terrain, starts))
            .expect(ONE_ANSWERS)
    }

    /// Writes the distance of each cell from `starts`. Gives up if one does not fit in 32 bits.
    pub(super) fn write_distances(
        &mut self,
        terrain: &Terrain,
        starts: &[Cell],
        out: &mut [u32],
    ) -> Attempt<()> {
        self.first_answer(terrain, |algorithm| algorithm.write_distances(terrain, starts, out))
    }

    /// Tells each method that the cells of `window` have changed.
    pub(super) fn update(&mut self, terrain: &Terrain, window: Window) {
        for &method in Method::ALL {
            self.get(method).update(terrain, window);
        }
    }

    fn first_answer<T>(
        &mut self,
        terrain: &Terrain,
        mut job: impl FnMut(&mut dyn Algorithm) -> Attempt<T>,
    ) -> Attempt<T> {
        for &method in Method::ALL {
            let algorithm = self.get(method);
            if algorithm.suits(terrain)
                && let Ok(answer) = job(algorithm)
            {
                return Ok(answer);
            }
        }
        Err(Declined::GaveUp)
    }
}

/// The question as a [`Query`], if it has one start and one goal.
fn single_pair<'a>(terrain: &'a Terrain, starts: &[Cell], goals: &Grid) -> Option<Query<'a>> {
    assert_eq!(terrain.size(), goals.size(), "the grids differ in size");
    let mut ends = goals.cells();
    match (starts, ends.next(), ends.next()) {
        (&[from], Some(to), None) => Some(Query::new(terrain, from, to)),
        _ => None,
    }
}

/// For tests, which force each method whether or not it suits the map.
impl Method {
    /// Answers [`Terrain::route_to_any`] through each entry point of this method, and returns the
    /// answers of those that do not decline.
    pub fn routes(self, terrain: &Terrain, starts: &[Cell], goals: &Grid) -> Vec<Option<Route>> {
        let mut algorithms = Algorithms::default();
        let algorithm = algorithms.get(self);
        let mut answers = vec![algorithm.route_to_any(terrain, starts, goals)];
        if let Some(query) = single_pair(terrain, starts, goals)
            && terrain.open().contains(query.from)
            && terrain.open().contains(query.to)
        {
            // Claiming that a route exists skips the reachability check, so the method has to find
            // out by itself if there is none.
            let query = Query { is_known_to_exist: true, ..query };
            answers.extend([algorithm.quick_route(&query), algorithm.route(&query)]);
        }
        answers.into_iter().flatten().collect()
    }

    /// [`Terrain::write_distances`], by this method.
    ///
    /// # Errors
    /// If it gives no answer.
    pub fn write_distances(
        self,
        terrain: &Terrain,
        starts: &[Cell],
        out: &mut [u32],
    ) -> Result<(), Declined> {
        Algorithms::default().get(self).write_distances(terrain, starts, out)
    }
}
