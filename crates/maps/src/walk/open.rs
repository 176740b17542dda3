//! What is open. Every command, the library and Python decide it here, in this order:
//!
//! 1. The file and its legend give floor, walls, hazards, costs and unknown cells. A mark is floor,
//!    and so is a cell with a cost.
//! 2. The option for unknown cells settles those.
//! 3. Keys open doors, as a walk comes to them: see [`Terrain::unlock`].
//! 4. Masks close cells, whatever came before.
//! 5. The clearance closes what is near a wall, a mask or a walled edge.
//!
//! Thin walls are [sealed](crate::Cuts) after the second step, and again wherever the third or the
//! fourth needs it.

use gridreach_core::{Cell, Edge, Grid, Moves, Size, Terrain};
use gridreach_parse::{ErrorKind, ReadError};

use crate::options::Family;
use crate::select::token::Token;
use crate::walk::grounds::Grounds;
use crate::{Clearance, ClearanceError, Fences, Map, MapOptions, Tone, UnknownCells, WorldFrame};

/// How a walker moves on a map. The default is four moves and no clearance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Rules {
    moves: Moves,
    clearance: Clearance,
    edge: Option<Edge>,
}

impl Rules {
    /// The steps allowed.
    pub const fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets how far the walker keeps from the walls.
    pub const fn clearance(self, clearance: Clearance) -> Self {
        Self { clearance, ..self }
    }

    /// Sets whether the clearance applies to the edge of the map too. By default, it does only on a
    /// ROS map.
    pub const fn edge(self, edge: Edge) -> Self {
        Self { edge: Some(edge), ..self }
    }
}

/// Who said which cells are walls.
#[derive(Clone, Copy)]
pub(crate) enum WallSource {
    /// The user's legend or the format says which cells are walls.
    Stated,
    /// The default walls were assumed. A cell that is named as a point is then floor, unless it is
    /// `#` or a pixel of pure black or white on the `wall` side, which anyone would take for a
    /// wall.
    Assumed { wall: Tone },
}

/// A mask that cannot be laid on its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// The two differ in size, and are not both ROS maps.
    #[error("the mask has {mask} cells, but the map has {map}")]
    Size {
        /// The size of the map.
        map: Size,
        /// The size of the mask.
        mask: Size,
    },
    /// By their origins and resolutions, no cell of the map lies under the mask.
    #[error(
        "the mask misses the map; check where each lies, and on a ROS map its `origin` and `resolution`"
    )]
    Misses,
}

impl MapOptions {
    /// The options for reading a [mask](Map::with_mask) of `map`, which was read with these
    /// options. They keep the legend, as far as it applies to the mask's format, and drop points,
    /// hazards, costs and stated lines. Unknown cells are open, so only the mask's walls count.
    pub fn for_mask_of(&self, map: &Map) -> Self {
        Self {
            selectors: self.selectors.iter().filter(|it| it.is_legend()).cloned().collect(),
            lines: None,
            unknown: Some(UnknownCells::Open),
            mask_of: Some(map.family),
            ..self.clone()
        }
    }
}

impl Map {
    /// Applies steps 1 and 2 of the module's list to the floor that a reader found: opens marks and
    /// cells with a cost, and decides the unknown cells. Then seals thin walls for four moves.
    pub(crate) fn settle(
        mut self,
        walls: WallSource,
        options: &MapOptions,
    ) -> Result<Self, ReadError> {
        if let Some(costs) = &mut self.costs {
            let costly = Grid::from_bytes(self.open.size(), costs);
            let closed = costly.clone().difference(&self.open);
            let is_known =
                |&cell: &Cell| self.unknown.as_ref().is_none_or(|unknown| !unknown.contains(cell));
            if let Some(cell) = closed.cells().find(is_known).filter(|_| options.legend().is_some())
            {
                let cause = format!("the cell {cell} has a cost, but the legend makes it a wall");
                return Err(ReadError::new(ErrorKind::Ambiguous, cause));
            }
            self.open = self.open.union(&costly);
            costs.iter_mut().for_each(|cost| *cost = (*cost).max(1));
        }
        if let WallSource::Assumed { wall } = walls {
            let wall = [if wall == Tone::Dark { 0 } else { self.white }; 3];
            for (&token, cells) in &self.locator.marks {
                let is_a_wall = if self.family == Family::Text {
                    token == Token::HASH
                } else {
                    token.levels(self.white) == Some(wall)
                };
                if !is_a_wall && options.opens(token) {
                    cells.iter().for_each(|&cell| self.open.insert(cell));
                }
            }
        }
        if let Some(unknown) = &self.unknown {
            self.open = match options.unknown.unwrap_or_default() {
                UnknownCells::Walls => self.open.difference(unknown),
                UnknownCells::Open => self.open.union(unknown),
            };
        }
        if let Some(closed) = self.locator.cuts.sealing(&self.open, &[], Moves::Four) {
            self.open = self.open.difference(&closed);
            self.unknown = self.unknown.map(|unknown| unknown.difference(&closed));
            self.unknown.take_if(|unknown| unknown.is_empty());
        }
        Ok(self)
    }

    /// Closes this map wherever `mask` has a wall, so that no key or repair opens it there. Read
    /// the mask with [`MapOptions::for_mask_of`]. A ROS mask on a ROS map is placed by its origin
    /// and resolution, and closes each cell whose centre lies in one of its walls. If it is
    /// finer than the map, it also closes each cell that holds the centre of one. An infinite
    /// Tiled map is placed by its own coordinates.
    ///
    /// # Errors
    /// If the sizes differ, or a ROS mask misses the map.
    pub fn with_mask(mut self, mask: &Self) -> Result<Self, MaskError> {
        let mut closed = self.laid_over(mask, &mask.open.clone().complement())?;
        let mut cuts = std::mem::take(&mut self.locator.cuts);
        cuts.extend(&mask.locator.cuts, |cells| self.laid_over(mask, cells))?;
        self.locator.cuts = cuts;
        let mut fences = Fences::clone(&self.locator.fences);
        fences.cuts.extend(&mask.locator.fences.cuts, |cells| self.laid_over(mask, cells))?;
        self.locator.fences = fences.into();
        if let Some(earlier) = &self.masked {
            closed = closed.union(earlier);
        }
        let earlier = self.masked_floor.unwrap_or_else(|| Grid::empty(closed.size()));
        self.masked_floor = Some(self.open.clone().intersection(&closed).union(&earlier));
        self.open = self.open.difference(&closed);
        self.masked = Some(closed);
        Ok(self)
    }

    /// The cells of this map that lie under some `cells` of `mask`.
    fn laid_over(&self, mask: &Self, cells: &Grid) -> Result<Grid, MaskError> {
        match (self.locator.frame, mask.locator.frame) {
            (Some(frame), Some(mask_frame)) => laid_in_the_world(frame, cells, mask_frame),
            _ if mask.is_infinite || self.is_infinite && mask.family == Family::Tiled => {
                self.laid_by_coordinates(mask, cells)
            }
            _ if mask.size() == self.size() => Ok(cells.clone()),
            _ => Err(MaskError::Size { map: self.size(), mask: mask.size() }),
        }
    }

    /// The cells of this map that have the same Tiled x and y as some `cells` of `mask`.
    fn laid_by_coordinates(&self, mask: &Self, cells: &Grid) -> Result<Grid, MaskError> {
        let (down, right) =
            (self.locator.top - mask.locator.top, self.locator.left - mask.locator.left);
        let over = |cell: Cell| {
            Cell::new(
                cell.row.wrapping_add_signed(down as isize),
                cell.col.wrapping_add_signed(right as isize),
            )
        };
        if !self.size().cells().any(|cell| mask.size().contains(over(cell))) {
            return Err(MaskError::Misses);
        }
        Ok(Grid::from_fn(self.size(), |cell| cells.contains(over(cell))))
    }

    /// The map with four moves, and without any water. `PreparedMap` takes other rules. The thin
    /// walls of a Tiled map are sealed for four moves only, so a diagonal step on this terrain may
    /// cross one. Cells within `clearance` cells of a wall are closed, as by
    /// [`Grid::with_clearance`]; zero closes none.
    pub fn into_terrain(self, clearance: f64) -> Terrain {
        self.walked(self.open.clone(), Rules::default(), clearance)
    }

    fn land(&self, rules: Rules) -> Grid {
        match self.locator.cuts.sealing(&self.open, &[], rules.moves) {
            Some(closed) => self.open.clone().difference(&closed),
            None => self.open.clone(),
        }
    }

    /// Builds the terrain for the cells of `open`, with the map's costs, masks and hazards and a
    /// clearance of `radius` cells. These are steps 4 and 5 of the module's list.
    fn walked(&self, open: Grid, rules: Rules, radius: f64) -> Terrain {
        let usual_edge = if self.locator.frame.is_some() { Edge::Wall } else { Edge::Open };
        let mut terrain =
            Terrain::new(open).with_moves(rules.moves).with_edge(rules.edge.unwrap_or(usual_edge));
        if let Some(costs) = &self.costs {
            terrain = terrain.with_costs(costs.clone());
        }
        if let Some(masked) = &self.masked {
            terrain = terrain.with_mask(masked.clone());
        }
        if radius > 0.0 {
            terrain = terrain.with_clearance(radius);
        }
        match &self.hazards {
            Some(hazards) => terrain.with_hazards(hazards.clone()),
            None => terrain,
        }
    }
}

/// The cells of the map in `frame` whose centres lie in a cell of `mask`. A finer mask could slip a
/// line between two centres, so each of its cells also closes the cell under its own centre.
fn laid_in_the_world(
    frame: WorldFrame,
    mask: &Grid,
    mask_frame: WorldFrame,
) -> Result<Grid, MaskError> {
    let size = frame.size;
    let rows: Vec<_> =
        (0..size.rows()).map(|row| mask_frame.row_at(frame.centre(Cell::new(row, 0)).y)).collect();
    let cols: Vec<_> =
        (0..size.cols()).map(|col| mask_frame.col_at(frame.centre(Cell::new(0, col)).x)).collect();
    if rows.iter().all(Option::is_none) || cols.iter().all(Option::is_none) {
        return Err(MaskError::Misses);
    }
    let mut laid = Grid::from_fn(size, |cell| match (rows[cell.row], cols[cell.col]) {
        (Some(row), Some(col)) => mask.contains(Cell::new(row, col)),
        _ => false,
    });
    if mask_frame.resolution < frame.resolution {
        for under in mask.cells().filter_map(|cell| frame.cell_at(mask_frame.centre(cell))) {
            laid.insert(under);
        }
    }
    Ok(laid)
}

impl Grounds {
    /// The land and any water of `map`, as a walker with these `rules` finds them.
    ///
    /// # Errors
    /// If the clearance does not go with the map's scale.
    pub fn of(map: &Map, rules: Rules) -> Result<Self, ClearanceError> {
        let land = map.walked(map.land(rules), rules, rules.clearance.in_cells(map.resolution())?);
        let Some(water) = &map.water else { return Ok(land.into()) };
        let cells = water.clone().difference(&map.open);
        let afloat = map.walked(cells.clone(), rules, land.clearance());
        Ok(Self::with_water(land, afloat, cells))
    }
}
