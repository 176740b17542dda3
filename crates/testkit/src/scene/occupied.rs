//! Questions to a router with some cells occupied, against a map on which those are walls.

use gridreach_check::compare::{
    BestCosts, Checked, expect, is_close, position, positions, require,
};
use gridreach_core::{Cell, Router};

use super::Scene;

impl Scene {
    /// Compares routes and distances from `from` that avoid occupied cells. The targets, `from` and
    /// some of its neighbours are occupied, and up to three of the targets are also the goals.
    pub(super) fn compare_occupied(&self, router: &mut Router, from: Cell, turn: usize) -> Checked {
        let (size, before) = (self.maze.size(), router.terrain().clone());
        let goals = &self.targets[..self.targets.len().min(turn % 4)];
        let beside = from.neighbours(self.moves, size).skip(turn % 3).step_by(3);
        let occupied: Vec<Cell> =
            self.targets.iter().copied().chain(beside).chain([from]).collect();
        let map_with = |ends: &[Cell]| {
            let (sides, radius) = match self.footprint {
                Some(size) => ([size.rows(), size.cols()], 0.0),
                None => ([1, 1], self.clearance),
            };
            let (occupied, ends) = (positions(&occupied), positions(ends));
            self.with_footprint(
                self.map_for_a_point().with_occupied(&occupied, &ends, sides, radius),
            )
        };

        let (starts, map) = ([position(from)], map_with(&[goals, &[from]].concat()));
        let best = BestCosts::new(&map, &starts);
        let route = router.avoiding(&occupied).route_to_any(from, goals);
        best.expect(route.as_ref(), &positions(goals))?;
        let route = router.avoiding(&occupied).route_towards(from, goals);
        best.expect(route.as_ref(), &best.nearest_to(goals))?;

        let (limit, map) = (turn as u32 % 9, map_with(&[from]));
        let range = router.avoiding(&occupied).distances_within(&[from], limit);
        for (cell, cost) in size.cells().zip(BestCosts::new(&map, &starts).costs()) {
            let (found, expected) =
                (range.cost_to(cell), cost.filter(|&cost| cost <= limit.into()));
            require(is_close(found, expected), "a distance", found, format_args!("{expected:?}"))?;
            let walk: Vec<_> = range.route_to(cell).map_or(vec![], |route| route.cells().collect());
            require(map.is_walk(&positions(&walk)), "a route in range", walk, "a legal walk")?;
        }
        expect("the map afterwards", router.terrain(), &before)
    }
}
