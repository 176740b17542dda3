//! Loading a map as the four map commands' options describe it.

use std::path::{Path, PathBuf};

use gridreach::{
    Clearance, Map, MapOptions, Moves, Point, PointError, PreparedMap, Rules, Tone, UnknownCells,
};

use crate::console;
use crate::error::{CliError, Outcome};
use crate::input::Input;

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
    #[arg(long, value_name = "CELLS", help_heading = "Map")]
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

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("a share of white is from 0 to 1, as in 0.5")
}

impl MapArgs {
    pub(crate) fn input(&self) -> Input {
        Input::named(self.map.as_deref())
    }

    /// Reads the map, ready to find `points` on it.
    pub(crate) fn load(&self, points: impl IntoIterator<Item = Point>) -> Outcome<PreparedMap> {
        let input = self.input();
        let mut options = MapOptions::default()
            .with_points(points)
            .with_hazards(self.hazard.as_deref().unwrap_or_default())
            .with_open_tone(if self.invert { Tone::Dark } else { Tone::Light })
            .with_unknown(self.unknown);
        options = match (&self.wall, &self.open) {
            (Some(walls), _) => options.with_walls(walls),
            (None, Some(open)) => options.with_open(open),
            (None, None) => options,
        };
        options.threshold = self.threshold;
        options.folder =
            input.path().and_then(Path::parent).map(Path::to_owned).unwrap_or_default();
        let parsed = input.read("a map", |input| Map::read(input, &options))?;
        console::notices(&input.name(), &parsed.notices);
        let rules =
            Rules::default().moves(self.moves).clearance(self.clearance.unwrap_or_default());
        PreparedMap::new(parsed.value, rules).map_err(CliError::new)
    }
}
