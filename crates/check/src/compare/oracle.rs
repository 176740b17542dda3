//! Conversions to and from the types of the reference solver. The reference is given text or raw
//! walls, never what a solver worked out, so that it cannot inherit a solver's mistake.

use gridreach_core::{Ask, Cell, Closure, Edge, Grid, Moves, Obstacle, Reply, Size, Terrain};
use gridreach_parse::Problem;
use gridreach_reference::{self as reference, Closed, Input, Map, Pos, Reason, Statement, Table};

use super::{Checked, Difference};

const fn statement(problem: Problem) -> Statement {
    match problem {
        Problem::Treasure => reference::TREASURE,
        Problem::Rats => reference::RATS,
        Problem::Gold => reference::GOLD,
    }
}

/// The reference's counterpart of each of [`Ask::ALL`], in order. A new `Ask` changes the length,
/// so it cannot be forgotten here.
const ASKS: [reference::Ask; Ask::ALL.len()] = {
    use reference::Ask::*;
    [Any, Nearest, Count, Furthest, SecondFurthest]
};

/// The reference solver, with an input.
#[derive(Clone, Debug)]
pub struct Oracle {
    statement: Statement,
    /// The input as the reference holds it.
    pub input: Input,
}

impl Oracle {
    /// The reference's own reading of `bytes`, or `None` if its strict reader refuses them.
    pub fn read_clean(problem: Problem, bytes: &[u8]) -> Option<Self> {
        let statement = statement(problem);
        let input = (statement.read)(str::from_utf8(bytes).ok()?)?;
        Some(Self { statement, input })
    }

    /// The reference's own reading of `bytes`, however untidy they are.
    ///
    /// # Errors
    /// If it finds no input in them.
    pub fn read(problem: Problem, bytes: &[u8]) -> Checked<Self> {
        let statement = statement(problem);
        match statement.read_untidy(bytes) {
            Some(input) => Ok(Self { statement, input }),
            None => Err(Difference::new("what is read", "an input", "a refusal")),
        }
    }

    /// The cells that the reference reaches from `starts`.
    pub fn reached(&self, starts: &[Cell]) -> Grid {
        reference_reached(&self.input.map, starts)
    }

    /// The reference's answer to `ask`, with the judge's line.
    pub fn solve(&self, ask: Ask) -> reference::Reply {
        self.statement.solve(&self.input, ASKS[ask as usize])
    }

    /// The reference's answer to `ask`, as the library's [`Reply`].
    pub fn reply(&self, ask: Ask) -> Reply {
        let reference::Reply { yes, value, .. } = self.solve(ask);
        let mut reply = Reply::yes_or_no(yes);
        (reply.ask, reply.value) = (ask, value.map(|value| value as u64));
        reply
    }
}

/// `cell` as the reference's type.
pub const fn position(cell: Cell) -> Pos {
    Pos { row: cell.row, col: cell.col }
}

/// The reference's copy of `terrain`. It starts from the bare walls, and applies the clearance
/// itself.
pub fn reference_map(terrain: &Terrain) -> Map {
    with_footprint_of(bare_map(terrain), terrain)
}

/// Closes the cells of `map` on which the walker of `terrain` does not fit, by its footprint or its
/// clearance. `map` must have no such margin yet.
pub fn with_footprint_of(map: Map, terrain: &Terrain) -> Map {
    match terrain.footprint() {
        Some(size) => map.with_footprint(size.rows(), size.cols()),
        None => narrowed(map, terrain.clearance(), terrain.edge()),
    }
}

/// The reference's copy of `terrain`, for a walker of no width.
pub fn bare_map(terrain: &Terrain) -> Map {
    let floor = terrain.floor();
    let wall = table(terrain.size(), |cell| !floor.contains(cell));
    let hazard = table(terrain.size(), |cell| {
        terrain.hazards().is_some_and(|hazards| hazards.contains(cell))
    });
    let masked: Vec<Pos> =
        terrain.masked().iter().flat_map(|masked| masked.cells()).map(position).collect();
    let mut map =
        Map::new(wall, hazard, reference_moves(terrain.stated_moves())).with_mask(&masked);
    if let Some(costs) = terrain.costs() {
        map.cost = costs.chunks(terrain.size().cols()).map(<[u8]>::to_vec).collect();
    }
    map
}

/// `moves` as the reference's type.
pub fn reference_moves(moves: Moves) -> reference::Moves {
    /// The reference's counterpart of each of [`Moves::ALL`], in order. A new kind of move changes
    /// the length, so it cannot be forgotten here.
    const TWINS: [reference::Moves; Moves::ALL.len()] =
        [reference::Moves::Four, reference::Moves::Eight, reference::Moves::Octile];
    TWINS[moves as usize]
}

/// `cells` as the reference's type.
pub fn positions(cells: &[Cell]) -> Vec<Pos> {
    cells.iter().copied().map(position).collect()
}

/// For each of `targets`, whether the reference reaches it from `starts`, or else its reason why
/// not.
pub fn reference_outcomes(
    map: &Map,
    starts: &[Cell],
    targets: &[Cell],
) -> Vec<Result<(), Obstacle>> {
    let closure = |closed| match closed {
        Closed::Hazard => Closure::Hazard,
        Closed::Mask => Closure::Mask,
        Closed::Wall => Closure::Wall,
        Closed::Margin => Closure::Clearance,
        Closed::BesideHazard => Closure::BesideHazard,
    };
    let outcome = |reason| match reason {
        None => Ok(()),
        Some(Reason::Target(closed)) => Err(Obstacle::Target(closure(closed))),
        Some(Reason::Start(closed)) => Err(Obstacle::Start(starts[0], closure(closed))),
        Some(Reason::CutOff) if starts.len() == 1 => Err(Obstacle::CutOffFrom(starts[0])),
        Some(Reason::CutOff) => Err(Obstacle::CutOff),
    };
    map.reasons(&positions(starts), &positions(targets)).into_iter().map(outcome).collect()
}

/// `map` for a walker who keeps `radius` away from the walls, and from the border of the map too if
/// `edge` is a wall.
pub fn narrowed(map: Map, radius: f64, edge: Edge) -> Map {
    let map = if radius > 0.0 { map.with_clearance(radius) } else { map };
    if edge == Edge::Wall { map.with_edge_clearance(radius) } else { map }
}

/// The cells that the reference reaches from `starts`.
pub fn reference_reached(map: &Map, starts: &[Cell]) -> Grid {
    let distances = map.distances(&positions(starts));
    Grid::from_fn(size_of(map), |cell| distances[cell.row][cell.col].is_some())
}

/// The cells that can be entered on the reference's map.
pub fn reference_open(map: &Map) -> Grid {
    Grid::from_fn(size_of(map), |cell| map.can_enter(position(cell)))
}

fn size_of(map: &Map) -> Size {
    Size::new(map.wall.len(), map.wall[0].len()).expect("the map came from a grid")
}

/// A table for the reference, with the `value` of each cell.
pub fn table<T>(size: Size, value: impl Fn(Cell) -> T) -> Table<T> {
    (0..size.rows())
        .map(|row| (0..size.cols()).map(|col| value(Cell::new(row, col))).collect())
        .collect()
}
