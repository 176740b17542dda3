//! Any map with any rules, given to both the library and the reference.

mod arbitrary;
mod edits;
mod occupied;
mod text;
mod topics;

use gridreach_check::compare::{narrowed, positions, reference_moves, table};
use gridreach_core::{Cell, Edge, Grid, Moves, Size, Terrain};
use gridreach_reference::Map;

pub use edits::Edit;
pub use topics::Topic;

/// A map, its rules, and some points.
#[derive(Clone, Debug, PartialEq)]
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
    /// The rectangle that the walker covers, which takes the place of the clearance.
    pub footprint: Option<Size>,
    /// What lies just outside the map.
    pub edge: Edge,
    /// At least one cell to start from.
    pub starts: Vec<Cell>,
    /// The cells to look for.
    pub targets: Vec<Cell>,
    /// The changes that [`Topic::Edits`] makes, in order.
    pub edits: Vec<Edit>,
}

impl Scene {
    /// A scene with four moves and one start, and no other rules, targets or edits.
    pub fn plain(maze: Grid, start: Cell) -> Self {
        Self {
            maze,
            hazards: Vec::new(),
            masked: Vec::new(),
            costs: Vec::new(),
            moves: Moves::Four,
            clearance: 0.0,
            footprint: None,
            edge: Edge::Open,
            starts: vec![start],
            targets: Vec::new(),
            edits: Vec::new(),
        }
    }

    /// Whether the walker needs more than its own cell.
    fn is_wide(&self) -> bool {
        self.clearance >= 1.0 || self.footprint.is_some()
    }

    fn target_cells(&self) -> Grid {
        Grid::from_cells(self.maze.size(), self.targets.iter().copied())
    }

    /// The scene as the library's terrain.
    pub fn terrain(&self) -> Terrain {
        let size = self.maze.size();
        // Any byte but zero is open, so the open cells take each of the eight bits in turn.
        let bytes: Vec<u8> =
            size.cells().map(|cell| u8::from(self.maze.contains(cell)) << (cell.col % 8)).collect();
        let mut terrain = Terrain::new(Grid::from_bytes(size, &bytes))
            .with_clearance(self.clearance)
            .with_edge(self.edge)
            .with_moves(self.moves);
        if let Some(size) = self.footprint {
            terrain = terrain.with_footprint(size);
        }
        if !self.costs.is_empty() {
            // Other costs are set first, to check that the second call replaces them entirely.
            let earlier = (0..bytes.len()).map(|index| (index % 3) as u8).collect();
            terrain = terrain
                .with_costs(earlier)
                .with_costs(self.costs.iter().copied().cycle().take(bytes.len()).collect());
        }
        // Hazards and masks are given in batches, to check that each call adds to the earlier ones.
        for batch in self.hazards.chunks(self.hazards.len() / 2 + 1) {
            terrain = terrain.with_hazards(Grid::from_cells(size, batch.iter().copied()));
        }
        for batch in self.masked.chunks(2) {
            terrain = terrain.with_mask(Grid::from_cells(size, batch.iter().copied()));
        }
        terrain
    }

    /// The scene as the reference's map.
    pub fn map(&self) -> Map {
        self.with_footprint(self.map_for_a_point())
    }

    /// The reference's map before any clearance or footprint is applied.
    fn map_for_a_point(&self) -> Map {
        let size = self.maze.size();
        let mut hazard = table(size, |_| false);
        self.hazards.iter().for_each(|cell| hazard[cell.row][cell.col] = true);
        let wall = table(size, |cell| !self.maze.contains(cell));
        let mut map =
            Map::new(wall, hazard, reference_moves(self.moves)).with_mask(&positions(&self.masked));
        for (cell, &cost) in size.cells().zip(self.costs.iter().cycle()) {
            map.cost[cell.row][cell.col] = cost;
            map.wall[cell.row][cell.col] |= cost == 0;
        }
        map
    }

    fn with_footprint(&self, map: Map) -> Map {
        match self.footprint {
            Some(size) => map.with_footprint(size.rows(), size.cols()),
            None => narrowed(map, self.clearance, self.edge),
        }
    }
}
