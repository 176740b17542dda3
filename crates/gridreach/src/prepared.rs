//! A map with its rules applied, which answers in the user's own terms.

use gridreach_core::OneBased;
use gridreach_maps::{Locator, MapParts, WorldFrame, into_parts};
use gridreach_parse::counted;

use crate::{
    Cell, Clearance, ClearanceError, Edge, Error, Grid, Map, Moves, Notice, PointError, Terrain,
    Waypoint,
};

/// How a walker moves on a map. The default is four moves and no clearance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Rules {
    moves: Moves,
    clearance: Clearance,
    edge: Edge,
}

impl Rules {
    /// The steps allowed.
    pub const fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// How far it keeps from the walls.
    pub const fn clearance(self, clearance: Clearance) -> Self {
        Self { clearance, ..self }
    }

    /// Whether it keeps that far from the edge of the map too.
    pub const fn edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }
}

/// A [`Map`] with its [`Rules`] applied. It takes [`Waypoint`]s, and gives [reports](crate::report).
#[derive(Clone, Debug)]
pub struct PreparedMap {
    terrain: Terrain,
    /// The water of a Moving AI map, which a walk from water goes over.
    water: Option<Terrain>,
    pub(crate) unknown: Option<Grid>,
    locator: Locator,
    clearance: Clearance,
}

impl PreparedMap {
    /// Applies `rules` to `map`.
    ///
    /// # Errors
    /// If the clearance is in metres, and the map has no scale.
    pub fn new(map: Map, rules: Rules) -> Result<Self, ClearanceError> {
        let radius = rules.clearance.in_cells(map.resolution())?;
        let MapParts { open, hazards, water, unknown, locator } = into_parts(map);
        let apply = |open, hazards: Option<Grid>| {
            let terrain = Terrain::new(open).with_moves(rules.moves).with_edge(rules.edge);
            let terrain = if radius > 0.0 { terrain.with_clearance(radius) } else { terrain };
            hazards.into_iter().fold(terrain, Terrain::with_hazards)
        };
        let water = water.map(|water| apply(water, hazards.clone()));
        Ok(Self {
            terrain: apply(open, hazards),
            water,
            unknown,
            locator,
            clearance: rules.clearance,
        })
    }

    /// What a clearance came to, and a warning if it closes nothing.
    pub fn notices(&self) -> Vec<Notice> {
        let radius = self.terrain.clearance();
        if radius == 0.0 {
            return Vec::new();
        }
        let blocked = self
            .terrain
            .hazards()
            .into_iter()
            .fold(self.terrain.floor().difference(self.terrain.open()), Grid::difference);
        let stated = format!("a clearance of {}", self.length(radius));
        vec![match (blocked.count(), self.clearance) {
            (0, Clearance::Cells(cells)) if self.frame().is_some() => {
                Notice::warning(format!("{stated} closes nothing; for metres, write {cells}m"))
            }
            (0, _) if radius < 1.0 => Notice::warning(format!(
                "{stated} closes nothing, since neighbours are a whole cell apart"
            )),
            (0, _) => Notice::warning(format!("{stated} closes nothing")),
            (count, _) => Notice::note(format!("{stated} closes {}", counted(count, "cell"))),
        }]
    }

    /// The cells and the rules.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The cells that `points` name, in order.
    ///
    /// # Errors
    /// As for [`Map::locate`].
    pub fn locate(&self, points: &[Waypoint]) -> Result<Vec<Cell>, PointError> {
        let mut cells = Vec::new();
        for point in points {
            cells.extend(self.locator.locate(point)?);
        }
        Ok(cells)
    }

    /// The cells of one point, or an error with its line in a list.
    pub(crate) fn cells_of(&self, point: &Waypoint) -> Result<Vec<Cell>, Error> {
        self.locator.locate(point).map_err(|error| match point.line() {
            Some(line) => Error::Listed { line, error },
            None => Error::Point(error),
        })
    }

    /// The one cell of `point`.
    pub(crate) fn cell_of(&self, point: &Waypoint) -> Result<Cell, Error> {
        match self.cells_of(point)?[..] {
            [cell] => Ok(cell),
            ref cells => Err(Error::SeveralCells { point: point.clone(), count: cells.len() }),
        }
    }

    /// What walks from `starts` go over: the land, the water, or each.
    pub(crate) fn terrains_from(&self, starts: &[Cell]) -> Vec<&Terrain> {
        let Some(water) = &self.water else { return vec![&self.terrain] };
        match starts.iter().filter(|&&start| water.open().contains(start)).count() {
            0 => vec![&self.terrain],
            count if count == starts.len() => vec![water],
            _ => vec![&self.terrain, water],
        }
    }

    /// The terrain for a question that has no clear rule for hazards, or for land and water at once.
    pub(crate) fn plain_terrain(
        &self,
        starts: &[Cell],
        question: &'static str,
    ) -> Result<&Terrain, Error> {
        match self.terrains_from(starts)[..] {
            [terrain] if terrain.hazards().is_none() => Ok(terrain),
            [_] => Err(Error::Unclear { question, with: "hazards" }),
            _ => Err(Error::Unclear { question, with: "starts both on land and on water" }),
        }
    }

    pub(crate) const fn frame(&self) -> Option<WorldFrame> {
        self.locator.frame
    }

    /// So many cells in words, with the metres if there is a scale.
    pub(crate) fn length(&self, cells: f64) -> String {
        let short = |number: f64| (number * 1e4).round() / 1e4;
        let metres = self
            .frame()
            .map(|frame| format!(" ({} m)", short(frame.metres(cells))))
            .unwrap_or_default();
        format!("{} cell{}{metres}", short(cells), if cells == 1.0 { "" } else { "s" })
    }

    /// `cell` in words, with the name of its `point` and its place in the world.
    pub(crate) fn place(&self, cell: Cell, point: Option<&Waypoint>) -> String {
        let remark = self.remark(cell, point).map(|remark| format!(" ({remark})"));
        format!("{}{}", OneBased(cell), remark.unwrap_or_default())
    }

    /// The name of the `point` that found `cell`, and its place in the world, as far as it has them.
    pub(crate) fn remark(&self, cell: Cell, point: Option<&Waypoint>) -> Option<String> {
        let world = self.frame().map(|frame| frame.centre(cell).to_string());
        point
            .and_then(Waypoint::label)
            .into_iter()
            .chain(world)
            .reduce(|name, world| format!("{name} at {world}"))
    }
}

/// A map on which only [`Point::Cell`](crate::Point::Cell) has a meaning.
impl From<Terrain> for PreparedMap {
    fn from(terrain: Terrain) -> Self {
        let (locator, clearance) =
            (Locator::new(terrain.size()), Clearance::Cells(terrain.clearance()));
        Self { terrain, water: None, unknown: None, locator, clearance }
    }
}
