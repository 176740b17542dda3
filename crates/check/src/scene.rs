//! Any map with any rules, given to both the library and the reference.

use std::fmt;

use gridreach::cross_check::{Disagreement, Setting, compare_walks, expect, position};
use gridreach::{Cell, Grid, Moves, Question, Size, Solver, Terrain};
use gridreach_generate::{self as generate, Maze};
use gridreach_reference::{self as reference, Map, Pos, Table};

use crate::proofs::{verify_evidence, verify_repair, verify_route, with_opened};

/// A map, its rules, and some points. `Debug` draws it.
#[derive(Clone)]
pub struct Scene {
    /// The walls.
    pub maze: Maze,
    /// The hazards.
    pub hazards: Vec<Cell>,
    /// The steps allowed.
    pub moves: Moves,
    /// The radius kept clear of walls.
    pub clearance: f64,
    /// At least one cell to start from.
    pub starts: Vec<Cell>,
    /// The cells to look for.
    pub targets: Vec<Cell>,
}

impl Scene {
    /// Four moves from `start`, and nothing else.
    pub fn plain(maze: Maze, start: Cell) -> Self {
        Self {
            maze,
            hazards: Vec::new(),
            moves: Moves::Four,
            clearance: 0.0,
            starts: vec![start],
            targets: Vec::new(),
        }
    }

    /// Asserts all of [`Self::check_walks`], and that answers, evidence, routes and repairs hold.
    pub fn check(&self, settings: &[Setting]) {
        self.check_walks(settings);
        self.report(self.compare_questions(settings));
    }

    /// Asserts that reached sets, partitions and distances are the reference's.
    pub fn check_walks(&self, settings: &[Setting]) {
        self.report(compare_walks(&self.terrain(), &self.map(), &self.starts, settings));
    }

    /// The library's view.
    pub fn terrain(&self) -> Terrain {
        let generate::Size { rows, cols } = self.maze.size();
        let size = Size::new(rows, cols).expect("a scene is small");
        // Any byte but zero is open.
        let byte = |cell: generate::Cell| u8::from(self.maze.is_open(cell)) << (cell.col % 8);
        let open = Grid::from_bytes(size, &self.maze.size().cells().map(byte).collect::<Vec<_>>());
        let open = if self.clearance > 0.0 { open.with_clearance(self.clearance) } else { open };
        // In batches, since hazards add up.
        let batches = self.hazards.chunks(self.hazards.len() / 2 + 1);
        batches.fold(Terrain::new(open).with_moves(self.moves), |terrain, batch| {
            terrain.with_hazards(Grid::from_cells(size, batch.iter().copied()))
        })
    }

    fn map(&self) -> Map {
        let size = self.maze.size();
        let wall: Table<bool> =
            (0..size.rows).map(|row| self.maze.row(row).map(|open| !open).collect()).collect();
        let mut hazard = vec![vec![false; size.cols]; size.rows];
        self.hazards.iter().for_each(|cell| hazard[cell.row][cell.col] = true);
        let moves = if self.moves == Moves::Four {
            reference::Moves::Four
        } else {
            reference::Moves::Eight
        };
        let map = Map { wall, hazard, moves };
        if self.clearance > 0.0 { map.with_clearance(self.clearance) } else { map }
    }

    fn compare_questions(&self, settings: &[Setting]) -> Result<(), Disagreement> {
        let (terrain, map) = (self.terrain(), self.map());
        for setting in settings {
            expect(
                format_args!("packing ({setting})"),
                &setting.tuning.force(|| self.terrain()),
                &terrain,
            )?;
        }
        let targets = Grid::from_cells(terrain.size(), self.targets.iter().copied());
        for ask in [Question::any, Question::all] {
            let question = ask(terrain.clone(), self.starts.clone(), targets.clone());
            verify_evidence(&question, &map)?;
            let answer = question.answer(Solver::Auto);
            for (setting, &solver) in
                settings.iter().flat_map(|s| Solver::ALL.iter().map(move |solver| (s, solver)))
            {
                let found = setting.tuning.force(|| question.answer(solver));
                expect(
                    format_args!("{solver:?} for {:?} ({setting})", question.need()),
                    &found,
                    &answer,
                )?;
            }
        }

        let from = self.starts[0];
        if let Some(&to) = self.targets.first() {
            verify_route(
                terrain.route(from, to).as_ref(),
                &map,
                &[position(from)],
                &[position(to)],
            )?;
        }
        let regions = map.regions();
        let region = |cell: Cell| regions[cell.row][cell.col];
        let home = Grid::from_fn(terrain.size(), |cell| {
            region(cell).is_some() && region(cell) == region(from)
        });
        expect("the start's region", &terrain.regions().cells_joined_to(from), &home)?;

        let points = [&self.starts[..], &self.targets].concat();
        let joined = |map: &Map| {
            let regions = map.regions();
            points.iter().all(|at| {
                regions[at.row][at.col].is_some_and(|r| Some(r) == regions[from.row][from.col])
            })
        };
        let repair = terrain.connect(&points);
        let possible = joined(&with_opened(&map, &map.positions().collect::<Vec<Pos>>()));
        expect("whether the points can be joined", &repair.is_some(), &possible)?;
        repair.map_or(Ok(()), |repair| {
            expect("being exact for a few points", &(repair.exact || points.len() > 8), &true)?;
            verify_repair(&repair, &map, &joined)
        })
    }

    fn report(&self, outcome: Result<(), Disagreement>) {
        if let Err(disagreement) = outcome {
            panic!("{disagreement}\n\nin {self:?}");
        }
    }
}

/// The picture is a shell command that runs the same comparison.
impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = if self.moves == Moves::Four { 4 } else { 8 };
        write!(
            f,
            "this scene:\ncargo run -- reach - --solver all --wall '#%' --hazard '!%' --moves {moves}"
        )?;
        write!(f, " --clearance {}", self.clearance)?;
        let targets = if self.targets.is_empty() { &self.starts } else { &self.targets };
        for (flag, cells) in [("from", &self.starts), ("to", targets)] {
            cells
                .iter()
                .try_for_each(|cell| write!(f, " --{flag} {},{}", cell.row + 1, cell.col + 1))?;
        }
        f.write_str(" <<'END'")?;
        for cell in self.maze.size().cells() {
            let hazard = self.hazards.contains(&Cell::new(cell.row, cell.col));
            let symbol =
                [['#', '%'], ['.', '!']][usize::from(self.maze.is_open(cell))][usize::from(hazard)];
            write!(f, "{}{symbol}", if cell.col == 0 { "\n" } else { "" })?;
        }
        f.write_str("\nEND")
    }
}
