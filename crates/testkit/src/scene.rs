//! Any map with any rules, given to both the library and the reference.

use gridreach_check::compare::{
    Checked, Difference, Markers, Setting, compare_chokepoints, compare_cleaning, compare_keys,
    compare_walks, compare_widest, expect, expect_grid, expect_route, in_each, narrowed, position,
    positions, reference_moves, reference_reached, table,
};
use gridreach_core::{Cell, CellKind, Edge, Grid, Key, Moves, Question, Solver, Terrain};
use gridreach_reference::{Map, Pos};

use crate::proofs::{verify_evidence, verify_repair, with_opened};
use crate::runner::with_replay;

/// A map, its rules, and some points.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The cells that are not walls.
    pub maze: Grid,
    /// The hazards.
    pub hazards: Vec<Cell>,
    /// The cells that a mask closes.
    pub masked: Vec<Cell>,
    /// Costs that repeat over the map in reading order, if there are any.
    pub costs: Vec<u8>,
    /// The steps allowed.
    pub moves: Moves,
    /// The radius kept clear of walls.
    pub clearance: f64,
    /// What lies just outside the map.
    pub edge: Edge,
    /// At least one cell to start from.
    pub starts: Vec<Cell>,
    /// The cells to look for.
    pub targets: Vec<Cell>,
}

impl Scene {
    /// Four moves from `start`, and nothing else.
    pub fn plain(maze: Grid, start: Cell) -> Self {
        Self {
            maze,
            hazards: Vec::new(),
            masked: Vec::new(),
            costs: Vec::new(),
            moves: Moves::Four,
            clearance: 0.0,
            edge: Edge::Open,
            starts: vec![start],
            targets: Vec::new(),
        }
    }

    /// Checks all of [`Self::check_walks`], and that answers, evidence, routes and repairs hold.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check(&self, settings: &[Setting]) -> Checked {
        self.check_walks(settings)?;
        let (terrain, map) = (self.terrain(), self.map());
        let targets = Grid::from_cells(terrain.size(), self.targets.iter().copied());
        let markers = Markers::new(&terrain, &self.starts, Some(&targets));
        self.compare_questions(&terrain, &map, &targets, settings)
            .and_then(|()| in_each(settings, || self.compare_points(&terrain, &map)))
            .map_err(|difference| self.with_replay(difference.on(markers)))
    }

    /// Checks that reached sets, partitions and distances are the reference's.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_walks(&self, settings: &[Setting]) -> Checked {
        compare_walks(&self.terrain(), &self.map(), &self.starts, settings)
            .map_err(|difference| self.with_replay(difference))
    }

    /// Checks each solver's reached set and answers against one search by the reference.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_solvers(&self, setting: Setting) -> Checked {
        let (terrain, reached) = (self.terrain(), reference_reached(&self.map(), &self.starts));
        let targets = Grid::from_cells(terrain.size(), self.targets.iter().copied());
        let is_reached = |&target: &Cell| reached.contains(target);
        let expected = [self.targets.iter().any(is_reached), self.targets.iter().all(is_reached)];
        let questions = [Question::any, Question::all]
            .map(|ask| ask(terrain.clone(), self.starts.clone(), targets.clone()));
        let check = |solver| {
            expect_grid("the reached set", &terrain.reached(&self.starts, solver), &reached)?;
            expect(
                "any and all of the targets",
                questions.each_ref().map(|question| question.answer(solver)),
                expected,
            )?;
            self.targets.iter().take(2).try_for_each(|&to| {
                let found = terrain.try_reach(&self.starts, &[to], solver)[0].is_ok();
                expect("a single target", found, reached.contains(to))
                    .map_err(|difference| difference.at(to))
            })
        };
        let markers = Markers::new(&terrain, &self.starts, Some(&targets));
        setting
            .run(|| {
                Solver::ALL.iter().try_for_each(|&solver| {
                    check(solver).map_err(|difference| difference.by(solver))
                })
            })
            .map_err(|difference| self.with_replay(difference.on(markers)))
    }

    /// Checks chokepoints, the widest walker, cleaning and keys by brute force. For small maps.
    ///
    /// The targets serve as keys and doors in turn.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_further_questions(&self, settings: &[Setting]) -> Checked {
        let (terrain, from) = (self.terrain(), self.starts[0]);
        let bare = Self { hazards: Vec::new(), costs: Vec::new(), clearance: 0.0, ..self.clone() };
        let mut keys = vec![Key::new(Vec::new(), Vec::new()); 3];
        for (index, &cell) in self.targets.iter().enumerate() {
            let key = &mut keys[index / 2 % 3];
            if index % 2 == 0 { key.cells.push(cell) } else { key.doors.push(cell) }
        }
        compare_chokepoints(
            &terrain,
            &self.map(),
            from,
            *self.targets.first().unwrap_or(&from),
            settings,
        )
        .and_then(|()| {
            compare_widest(
                &bare.terrain().with_clearance(self.clearance),
                &bare.map(),
                &self.starts,
                &self.targets[..self.targets.len().min(self.starts.len())],
                settings,
            )
        })
        .and_then(|()| compare_cleaning(&bare.terrain(), &bare.map(), self.targets.len(), settings))
        .and_then(|()| {
            compare_keys(
                &bare.terrain().with_clearance(self.clearance),
                &bare.map(),
                &self.starts,
                &keys,
                settings,
            )
        })
        .map_err(|difference| {
            self.with_replay(difference.on(Markers::new(&terrain, &self.starts, None)))
        })
    }

    /// Checks that setting cells one by one gives the terrain that would be built from scratch.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_edits(mut self, edits: &[(Cell, CellKind)], settings: &[Setting]) -> Checked {
        let mut terrain = self.terrain();
        for &(cell, kind) in edits {
            terrain.set(cell, kind);
            if self.masked.contains(&cell) {
                continue;
            }
            self.hazards.retain(|&hazard| hazard != cell);
            self.hazards.extend((kind == CellKind::Hazard).then_some(cell));
            if kind == CellKind::Wall { self.maze.remove(cell) } else { self.maze.insert(cell) }
        }
        let map = self.map();
        for cell in self.maze.size().cells() {
            let steps = map.steps_from(position(cell));
            expect(
                "a cell's neighbours",
                terrain.neighbours(cell).map(position).collect::<Vec<_>>(),
                steps.collect(),
            )
            .map_err(|difference| difference.at(cell))?;
        }
        compare_walks(&terrain, &map, &self.starts, settings)
    }

    /// The library's view.
    pub fn terrain(&self) -> Terrain {
        let size = self.maze.size();
        // Any byte but zero is open.
        let bytes: Vec<u8> =
            size.cells().map(|cell| u8::from(self.maze.contains(cell)) << (cell.col % 8)).collect();
        let mut terrain = Terrain::new(Grid::from_bytes(size, &bytes))
            .with_clearance(self.clearance)
            .with_edge(self.edge)
            .with_moves(self.moves);
        if !self.costs.is_empty() {
            terrain =
                terrain.with_costs(self.costs.iter().copied().cycle().take(bytes.len()).collect());
        }
        // In batches, since hazards and masks add up.
        for batch in self.hazards.chunks(self.hazards.len() / 2 + 1) {
            terrain = terrain.with_hazards(Grid::from_cells(size, batch.iter().copied()));
        }
        for batch in self.masked.chunks(2) {
            terrain = terrain.with_mask(Grid::from_cells(size, batch.iter().copied()));
        }
        terrain
    }

    /// The reference's view.
    pub fn map(&self) -> Map {
        let size = self.maze.size();
        let mut hazard = table(size, |_| false);
        self.hazards.iter().for_each(|cell| hazard[cell.row][cell.col] = true);
        let wall = table(size, |cell| !self.maze.contains(cell));
        let mut map =
            Map::new(wall, hazard, reference_moves(self.moves)).with_mask(&positions(&self.masked));
        for (cell, &cost) in size.cells().zip(self.costs.iter().cycle()) {
            map.cost[cell.row][cell.col] = cost;
        }
        narrowed(map, self.clearance, self.edge)
    }

    fn compare_questions(
        &self,
        terrain: &Terrain,
        map: &Map,
        targets: &Grid,
        settings: &[Setting],
    ) -> Checked {
        for setting in settings {
            setting.run(|| {
                expect_grid("packing and clearance", self.terrain().open(), terrain.open())
            })?;
        }
        for ask in [Question::any, Question::all] {
            let question = ask(terrain.clone(), self.starts.clone(), targets.clone());
            verify_evidence(&question, map)?;
            let answer = question.answer(Solver::Auto);
            let check = |&solver| {
                expect(
                    format_args!("the answer for {:?}", question.need()),
                    question.answer(solver),
                    answer,
                )
                .map_err(|difference| difference.by(solver))
            };
            settings
                .iter()
                .try_for_each(|setting| setting.run(|| Solver::ALL.iter().try_for_each(check)))?;
        }
        Ok(())
    }

    fn compare_points(&self, terrain: &Terrain, map: &Map) -> Checked {
        let from = self.starts[0];
        for &to in self.targets.iter().take(3) {
            expect_route(
                terrain.route(from, to).as_ref(),
                map,
                &[position(from)],
                &[position(to)],
            )?;
        }
        let regions = map.regions();
        let region = |cell: Cell| regions[cell.row][cell.col];
        let home = Grid::from_fn(terrain.size(), |cell| {
            region(cell).is_some() && region(cell) == region(from)
        });
        expect_grid("the start's region", &terrain.regions().cells_joined_to(from), &home)?;

        let points = [&self.starts[..], &self.targets].concat();
        let joined = |map: &Map| {
            let regions = map.regions();
            points.iter().all(|at| {
                regions[at.row][at.col].is_some_and(|r| Some(r) == regions[from.row][from.col])
            })
        };
        let repair = terrain.connect(&points);
        let possible = joined(&with_opened(map, &map.positions().collect::<Vec<Pos>>()));
        expect("whether the points can be joined", repair.is_some(), possible)?;
        repair.map_or(Ok(()), |repair| {
            expect("being exact for a few points", repair.exact || points.len() > 8, true)?;
            verify_repair(&repair, map, &joined)
        })
    }

    fn with_replay(&self, difference: Box<Difference>) -> Box<Difference> {
        let moves = self.moves.name();
        let mut arguments = format!(
            "reach - --solver all --explain --wall '#%' --hazard '^%' --moves {moves} --clearance {} --edge {}",
            self.clearance,
            if self.edge == Edge::Wall { "wall" } else { "open" }
        );
        let targets = if self.targets.is_empty() { &self.starts } else { &self.targets };
        for (flag, cells) in [("from", &self.starts), ("to", targets)] {
            arguments.extend(cells.iter().map(|&cell| format!(" --{flag} {cell}")));
        }
        let mut text = self.maze.to_string().into_bytes();
        for hazard in &self.hazards {
            text[hazard.row * (self.maze.size().cols() + 1) + hazard.col] =
                if self.maze.contains(*hazard) { b'^' } else { b'%' };
        }
        for cell in &self.masked {
            text[cell.row * (self.maze.size().cols() + 1) + cell.col] = b'#';
        }
        with_replay(difference, &text, &arguments)
    }
}
