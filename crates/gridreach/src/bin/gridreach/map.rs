//! Loading a map as the four map commands' options describe it.

use std::path::{Path, PathBuf};

use gridreach::{
    Cell, Grid, Legend, Map, MapOptions, Moves, Point, PointError, Terrain, Tone, UnknownCells,
};
use gridreach_render::{Ink, Picture};

use crate::console;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::point;
use crate::values::one_of;

pub(crate) const POINT_HELP: &str = "3,7 (row,column from 1); x=6,y=2 (from 0); 1.5m,-2m (ROS world); or G (each cell with that character)";

/// Reads one of a list of points, which would take in a file name that follows it.
pub(crate) fn listed_point(text: &str) -> Result<Point, String> {
    text.parse().map_err(|error: PointError| {
        if Path::new(text).is_file() {
            "this is a file; name the map before the list of points".into()
        } else {
            error.to_string()
        }
    })
}

#[derive(clap::Args)]
pub(crate) struct MapArgs {
    /// A text, CSV, Moving AI, PBM, PGM or PNG map, or ROS map YAML [default: stdin]
    map: Option<PathBuf>,
    /// Steps to the four sides, or diagonally too
    #[arg(long, default_value = "4", value_parser = one_of([("4", Moves::Four), ("8", Moves::Eight)]), help_heading = "Map")]
    moves: Moves,
    /// The characters that are walls [default: #Xx]
    #[arg(
        long,
        value_name = "CHARS",
        conflicts_with = "open",
        allow_hyphen_values = true,
        help_heading = "Map"
    )]
    wall: Option<String>,
    /// The characters that are floor; all others are walls
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Map")]
    open: Option<String>,
    /// Characters that are never entered; a walk stops beside one
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Map")]
    hazard: Option<String>,
    /// Close each cell within this distance of a wall: cells, or metres as in 0.3m
    #[arg(long, value_name = "CELLS", value_parser = Clearance::parse, help_heading = "Map")]
    clearance: Option<Clearance>,
    /// The share of white, from 0 to 1, from which a pixel is open [default: 0.5]
    #[arg(long, value_name = "SHARE", value_parser = share, help_heading = "Map")]
    threshold: Option<f64>,
    /// Dark pixels are open, and light ones walls
    #[arg(long, help_heading = "Map")]
    invert: bool,
    /// What transparent pixels and unexplored cells are
    #[arg(long, default_value = "wall", help_heading = "Map")]
    #[arg(value_parser = one_of([("wall", UnknownCells::Walls), ("open", UnknownCells::Open)]))]
    unknown: UnknownCells,
}

#[derive(Clone, Copy)]
enum Clearance {
    Cells(f64),
    Metres(f64),
}

impl Clearance {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let length = |text: &str| {
            text.parse().ok().filter(|length: &f64| length.is_finite() && *length >= 0.0)
        };
        let parsed = text
            .strip_suffix('m')
            .map_or(length(text).map(Self::Cells), |metres| length(metres).map(Self::Metres));
        parsed.ok_or("a clearance is a number of cells, or of metres as in 0.3m")
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("a share of white is from 0 to 1, as in 0.5")
}

/// A map as it was read, on which points can be found.
pub(crate) struct Chart<'a> {
    pub map: Map,
    args: &'a MapArgs,
}

/// A map with the rules applied.
pub(crate) struct Ground {
    pub terrain: Terrain,
    /// The open cells that the clearance closed.
    margin: Option<Grid>,
}

impl MapArgs {
    pub(crate) fn input(&self) -> Input {
        Input::named(self.map.as_deref())
    }

    /// Reads the map, ready to find `points` on it.
    pub(crate) fn load(&self, points: impl IntoIterator<Item = Point>) -> Outcome<Chart<'_>> {
        let chars =
            |text: &Option<String>| text.as_ref().map(|text| text.chars().collect::<Vec<_>>());
        let input = self.input();
        let mut options = MapOptions::default();
        options.legend =
            chars(&self.wall).map(Legend::Walls).or(chars(&self.open).map(Legend::Open));
        options.hazards = chars(&self.hazard).unwrap_or_default();
        options.symbols = points
            .into_iter()
            .filter_map(|point| if let Point::Symbol(c) = point { Some(c) } else { None })
            .collect();
        options.threshold = self.threshold;
        options.open_tone = if self.invert { Tone::Dark } else { Tone::Light };
        options.unknown = self.unknown;
        options.folder =
            input.path().and_then(Path::parent).map(Path::to_owned).unwrap_or_default();
        let parsed = input.read("a map", |input| Map::read(input, &options))?;
        console::notices(&input.name(), &parsed.notices);
        Ok(Chart { map: parsed.value, args: self })
    }
}

impl Chart<'_> {
    /// The cells that `points` name, in order.
    pub(crate) fn locate(&self, points: &[Point]) -> Outcome<Vec<Cell>> {
        let cells = points
            .iter()
            .map(|&point| self.map.locate(point).map_err(|error| self.misplaced(&error)));
        Ok(cells.collect::<Outcome<Vec<_>>>()?.concat())
    }

    pub(crate) fn into_ground(self) -> Outcome<Ground> {
        let radius = match (self.args.clearance, self.map.resolution()) {
            (None, _) => 0.0,
            (Some(Clearance::Cells(cells)), _) => cells,
            (Some(Clearance::Metres(metres)), Some(resolution)) => metres / resolution,
            (Some(Clearance::Metres(_)), None) => {
                return Err(Failure::new(
                    "--clearance is in metres, which only a ROS map's YAML file gives a meaning",
                ));
            }
        };
        let before = (radius > 0.0).then(|| self.map.open().clone());
        let terrain = self.map.into_terrain(radius).with_moves(self.args.moves);
        Ok(Ground { margin: before.map(|before| before.difference(terrain.open())), terrain })
    }

    fn misplaced(&self, error: &PointError) -> Failure {
        let hint = match *error {
            PointError::OffTheMap { point: Point::Cell(cell), size, .. }
                if size.contains(Cell::new(cell.col, cell.row)) =>
            {
                "; rows come first, so the two may be swapped"
            }
            _ => "",
        };
        Failure::new(format!("{}: {error}{hint}", self.args.input().name()))
    }
}

impl Ground {
    pub(crate) const fn has_margin(&self) -> bool {
        self.margin.is_some()
    }

    /// Why no walk leads from `starts` to `target`.
    pub(crate) fn obstacle(&self, starts: &[Cell], target: Cell) -> String {
        let stuck = |&start: &Cell| {
            let beside = || (!self.terrain.safe().contains(start)).then_some("beside a hazard");
            self.closure(start).or_else(beside)
        };
        match (self.closure(target), starts) {
            (Some(closure), _) => closure.into(),
            (None, [start]) => match stuck(start) {
                Some(closure) => format!("the start {} is {closure}", point(*start)),
                None => format!("cut off from {}", point(*start)),
            },
            (None, _) => "cut off from every start".into(),
        }
    }

    /// `picture` with the clearance drawn in.
    pub(crate) fn finish(&self, picture: Picture) -> Picture {
        match &self.margin {
            Some(margin) => picture.with(Ink::Margin, "too near a wall", margin.clone()),
            None => picture,
        }
    }

    fn closure(&self, cell: Cell) -> Option<&'static str> {
        let is_in = |cells: Option<&Grid>| cells.is_some_and(|cells| cells.contains(cell));
        if self.terrain.open().contains(cell) {
            None
        } else if is_in(self.terrain.hazards()) {
            Some("on a hazard")
        } else if is_in(self.margin.as_ref()) {
            Some("too near a wall for the clearance")
        } else {
            Some("in a wall")
        }
    }
}
