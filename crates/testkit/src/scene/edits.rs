//! A script of edits to a router. After each, the reference builds the map anew.

use gridreach_check::compare::{
    BestCosts, Checked, Setting, compare_walks, expect, expect_grid, position, positions,
    reference_open, reference_reached,
};
use gridreach_core::{Cell, CellKind, Grid, Router};

use super::Scene;

/// A step of a script: a change to one cell, or a call that must change no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Makes the cell floor, a wall or a hazard.
    Set(Cell, CellKind),
    /// Sets the cost of the cell.
    Cost(Cell, u8),
    /// The router builds its landmark tables.
    Precompute,
}

impl Scene {
    pub(super) fn compare_edits(&self, settings: &[Setting]) -> Checked {
        settings.iter().try_for_each(|&setting| {
            setting.run(|| {
                let (mut router, mut edited) = (self.terrain().router(), self.clone());
                for (count, &edit) in self.edits.iter().enumerate() {
                    match edit {
                        Edit::Set(cell, kind) => router.set(cell, kind),
                        Edit::Cost(cell, cost) => router.set_cost(cell, cost),
                        Edit::Precompute => router.precompute(),
                    }
                    edited.apply(edit);
                    if count % 16 == 5 {
                        router = router.clone();
                    }
                    edited.compare_router(&mut router, count).map_err(|difference| {
                        difference.by(format_args!("a router, after edit {}", count + 1))
                    })?;
                }
                let (terrain, map) = (router.terrain(), edited.map());
                if !self.edits.is_empty() {
                    expect("the costs", terrain.costs().unwrap_or_default(), &edited.costs[..])?;
                }
                for cell in self.maze.size().cells() {
                    let found: Vec<_> = terrain.neighbours(cell).map(position).collect();
                    expect("a cell's neighbours", found, map.steps_from(position(cell)).collect())
                        .map_err(|difference| difference.at(cell))?;
                }
                compare_walks(terrain, &map, &self.starts, &self.target_cells(), &[setting])
            })
        })
    }

    /// Makes `edit` to the scene itself, from which the reference's map is built.
    fn apply(&mut self, edit: Edit) {
        let size = self.maze.size();
        let index = |cell: Cell| cell.row * size.cols() + cell.col;
        self.costs = self.costs.iter().copied().cycle().take(size.area() as usize).collect();
        match edit {
            Edit::Precompute => {}
            Edit::Cost(cell, cost) => {
                self.costs.resize(size.area() as usize, 1);
                self.costs[index(cell)] = cost;
            }
            Edit::Set(cell, _) if self.masked.contains(&cell) => {}
            Edit::Set(cell, kind) => {
                if let Some(cost @ 0) = self.costs.get_mut(index(cell)) {
                    *cost = u8::from(kind != CellKind::Wall);
                }
                self.hazards.retain(|&hazard| hazard != cell);
                self.hazards.extend((kind == CellKind::Hazard).then_some(cell));
                if kind == CellKind::Wall { self.maze.remove(cell) } else { self.maze.insert(cell) }
            }
        }
    }

    /// Compares the router's regions, the cells that one start reaches, and its routes to the
    /// targets and to the last reached cell. `turn` is the number of the edit, and varies the
    /// start.
    fn compare_router(&self, router: &mut Router, turn: usize) -> Checked {
        let (size, map) = (self.maze.size(), self.map());
        let (regions, mut firsts) = (map.regions(), Vec::new());
        for cell in size.cells() {
            let Some(region) = regions[cell.row][cell.col] else { continue };
            if region == firsts.len() {
                let joined = firsts.iter().find(|&&first| router.reaches(first, cell));
                expect("a cell of another region that reaches it", joined, None)
                    .map_err(|difference| difference.at(cell))?;
                firsts.push(cell);
            }
            if !router.reaches(firsts[region], cell) {
                return expect("being reached within its region", false, true)
                    .map_err(|difference| difference.at(cell));
            }
        }
        let open: Vec<Cell> = reference_open(&map).cells().collect();
        let from = if open.is_empty() || turn.is_multiple_of(4) {
            self.starts[0]
        } else {
            open[turn * 97 % open.len()]
        };
        let reached = reference_reached(&map, &[from]);
        let found = Grid::from_fn(size, |cell| router.reaches(from, cell));
        expect_grid("the reached set", &found, &reached)?;

        let starts = [position(from)];
        let best = BestCosts::new(&map, &starts);
        for to in self.targets.iter().copied().chain(reached.cells().last()) {
            best.expect(router.route(from, to).as_ref(), &[position(to)])?;
        }
        let goals = &self.targets;
        best.expect(router.route_to_any(from, goals).as_ref(), &positions(goals))?;
        best.expect(router.route_towards(from, goals).as_ref(), &best.nearest_to(goals))?;
        self.compare_occupied(router, from, turn)
            .map_err(|difference| difference.by("occupied cells"))
    }
}
