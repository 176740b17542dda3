//! Loading a map as the map commands' options describe it.

use std::ops::Bound;
use std::path::{Path, PathBuf};

use gridreach::maps::{Clearance, CostRule, Layout, PointError, Tone, UnknownCells};
use gridreach::problems::Parsed;
use gridreach::{Edge, Map, MapOptions, Moves, PreparedMap, Rules, Waypoint};

use crate::args::output::Output;
use crate::args::values::{named, one_of};
use crate::driver::Run;
use crate::driver::answer::Printer;
use crate::driver::error::{CliError, Outcome};
use crate::files::input::InputFile;
use crate::files::save;
use crate::terminal::console;

/// It stands below the options of each command that takes a point.
pub(crate) const POINT_HELP: &str = "\
A POINT is written in one of these ways:
  3,7            Row 3 and column 7, counted from 1
  x=6,y=2        The same cell, counted from 0 at the top left
  1.5m,-2m       A place in metres, on a ROS map
  G              Every cell that holds the character G
  value=12       Every cell that holds the number 12; for a colour, value=#ff0000
  object=spawn   Every tile or object that this Tiled selector matches; also layer=coins
  dock:3,7       Any of those, with a name that the output repeats";
pub(crate) const MAP_HELP: &str =
    "The map: text, a table, an image, or a Moving AI, Tiled or ROS file [default: stdin]";

/// Reads one of a list of points, which would take in a file name that follows it.
pub(crate) fn listed_point(text: &str) -> Result<Waypoint, String> {
    text.parse().map_err(|error: PointError| {
        if Path::new(text).is_file() {
            "this is a file; name the map before the list of points".into()
        } else {
            error.to_string()
        }
    })
}

#[derive(clap::Args)]
pub(crate) struct Costs {
    /// A step into one of these cells costs N, from 1 to 255, as in ~=5. Any other step costs 1
    #[arg(long, value_name = "CELLS=N", allow_hyphen_values = true)]
    cost: Vec<CostRule>,
}

impl Costs {
    pub(crate) fn added_to(&self, options: MapOptions) -> MapOptions {
        self.cost.iter().cloned().fold(options, MapOptions::with_cost)
    }
}

// One map, with how to read it. A doc comment would become each command's description.
#[derive(clap::Args)]
pub(crate) struct OneMap {
    #[arg(value_name = "MAP", help = MAP_HELP)]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub args: MapArgs,
}

impl OneMap {
    pub(crate) fn input(&self) -> InputFile {
        InputFile::named(self.path.as_deref())
    }

    /// How to read the map, so that `points` can be found on it.
    pub(crate) fn options<'p>(&self, points: impl IntoIterator<Item = &'p Waypoint>) -> MapOptions {
        self.args.options().with_points(points.into_iter().cloned())
    }

    /// Reads the map, and has `ask` answer for it.
    pub(crate) fn load_and_ask(
        &self,
        options: &MapOptions,
        output: &Output,
        ask: impl FnMut(&PreparedMap, Printer) -> Outcome,
    ) -> Outcome {
        Run::new(self.path.as_slice(), output)?.each_map(&self.args, options, ask)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Map")]
pub(crate) struct MapArgs {
    /// The steps allowed. 4: up, down, left and right. 8: diagonals too. octile: diagonals that
    /// are √2 long, and never cut the corner of a wall
    #[arg(long, default_value = "4", value_parser = named(Moves::ALL, Moves::name))]
    moves: Moves,
    /// The cells that are walls; all others are floor. Give characters, numbers as in 1,2 or 54-83,
    /// colours as in #000000, or Tiled selectors as in collides=true, layer=walls or shape=collision
    /// [default: #Xx]
    #[arg(long, value_name = "CELLS", conflicts_with = "open", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The cells that are floor, written as for --wall; all others are walls
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    open: Vec<String>,
    /// Cells such as pits. A walk never enters one, and cannot go on from a cell beside one
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    hazard: Option<String>,
    /// How the cells of a text map are separated: not at all, by spaces, or as in a CSV file
    /// [default: judged from the file]
    #[arg(long, value_parser = one_of([
        ("chars", Layout::Chars),
        ("spaced", Layout::Spaced),
        ("table", Layout::Table),
    ]))]
    layout: Option<Layout>,
    /// The lines of a text file that are the rows, counted from 1, as in 4-6, or 4- for the rest
    #[arg(long, value_name = "A-B", value_parser = line_range)]
    lines: Option<(Bound<u64>, Bound<u64>)>,
    /// Fill short rows with walls, and read any indentation as cells
    #[arg(long)]
    pad: bool,
    /// Look for walls and floor only in this layer of a Tiled map; repeat it for several
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// Accept a wall, hazard, cost, door or target that matches nothing. Without this, that is
    /// refused as a likely typo
    #[arg(long)]
    allow_missing: bool,
    /// A second map, whose walls are added to the first. No key or repair opens them
    #[arg(long, value_name = "FILE")]
    mask: Vec<PathBuf>,
    /// The radius of the walker, which keeps this far from the walls. Give it in cells, or on a
    /// ROS map in metres, as in 0.3m
    #[arg(long, value_name = "CELLS")]
    clearance: Option<Clearance>,
    /// Whether a wide walker must also keep away from the edge of the map [default: wall on a ROS map, else open]
    #[arg(long, value_parser = one_of([("open", Edge::Open), ("wall", Edge::Wall)]))]
    edge: Option<Edge>,
    /// A pixel is floor if it is at least this bright, where 0 is black and 1 is white [default: 0.5]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    threshold: Option<f64>,
    /// Read dark pixels as floor, and light ones as walls
    #[arg(long)]
    invert: bool,
    /// Whether transparent pixels and unexplored cells are walls or floor [default: wall]
    #[arg(long, value_parser = one_of([("wall", UnknownCells::Walls), ("open", UnknownCells::Open)]))]
    unknown: Option<UnknownCells>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("a share of white is from 0 to 1, as in 0.5")
}

impl MapArgs {
    pub(crate) fn options(&self) -> MapOptions {
        let mut options =
            MapOptions::default().with_hazards(self.hazard.as_deref().unwrap_or_default());
        for walls in &self.wall {
            options = options.with_walls(walls);
        }
        for floor in &self.open {
            options = options.with_open(floor);
        }
        for layer in &self.layer {
            options = options.with_layer(layer);
        }
        if let Some(layout) = self.layout {
            options = options.with_layout(layout);
        }
        if let Some(lines) = self.lines {
            options = options.with_lines(lines);
        }
        if let Some(share) = self.threshold {
            options = options.with_threshold(share);
        }
        if let Some(unknown) = self.unknown {
            options = options.with_unknown(unknown);
        }
        if self.allow_missing {
            options = options.with_missing_allowed();
        }
        if self.invert {
            options = options.with_open_tone(Tone::Dark);
        }
        if self.pad { options.with_padding() } else { options }
    }

    /// Applies the masks and the rules, and says what was assumed.
    pub(crate) fn prepare(
        &self,
        input: &InputFile,
        parsed: Parsed<Map>,
        options: &MapOptions,
    ) -> Outcome<PreparedMap> {
        console::notices(&input.name(), &parsed.notices);
        let mut map = parsed.value;
        map.sources().for_each(|source| save::protect(Some(source)));
        for path in &self.mask {
            let file = InputFile::File(path.clone());
            let mask = file.read("a mask", |mask| {
                Map::read(mask, &file.with_its_folder(&options.for_mask_of(&map)))
            })?;
            mask.value.sources().for_each(|source| save::protect(Some(source)));
            console::notices(&file.name(), &mask.notices);
            map = map
                .with_mask(&mask.value)
                .map_err(|error| CliError::new(format!("{}: {error}", file.name())))?;
        }
        let mut rules =
            Rules::default().moves(self.moves).clearance(self.clearance.unwrap_or_default());
        if let Some(edge) = self.edge {
            rules = rules.edge(edge);
        }
        let map = PreparedMap::new(map, rules)
            .map_err(|error| CliError::new(format!("{}: {error}", input.name())))?;
        console::notices(&input.name(), &map.notices());
        Ok(map)
    }
}

fn line_range(text: &str) -> Result<(Bound<u64>, Bound<u64>), &'static str> {
    let line = |number: &str| {
        number.parse().map(Bound::Included).map_err(|_| "write lines as in 4-6, or 4-")
    };
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Ok((line(first)?, if last.is_empty() { Bound::Unbounded } else { line(last)? }))
}
