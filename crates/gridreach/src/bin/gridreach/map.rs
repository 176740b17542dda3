//! Loading a map as the map commands' options describe it.

use std::path::{Path, PathBuf};

use gridreach::{
    Clearance, Edge, Layout, Legend, Map, MapOptions, Moves, Parsed, PointError, PreparedMap,
    Rules, Tone, UnknownCells, Waypoint,
};

use crate::error::{CliError, Outcome};
use crate::input::Input;
use crate::values::one_of;
use crate::{console, save};

pub(crate) const POINT_HELP: &str = "3,7 (row,column from 1); x=6,y=2 (from 0); 1.5m,-2m (ROS world); G (each cell with that character); value=12; value=#ff0000; or object=spawn (Tiled). NAME: in front names it";
pub(crate) const MAP_HELP: &str =
    "Text, a table, a nested list, an image, or a Moving AI, Tiled or ROS map [default: stdin]";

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

// One map, with how to read it.
#[derive(clap::Args)]
pub(crate) struct OneMap {
    #[arg(help = MAP_HELP)]
    map: Option<PathBuf>,
    #[command(flatten)]
    pub args: MapArgs,
}

impl OneMap {
    pub(crate) fn input(&self) -> Input {
        Input::named(self.map.as_deref())
    }

    /// Reads the map, ready to find `points` on it.
    pub(crate) fn load<'p>(
        &self,
        points: impl IntoIterator<Item = &'p Waypoint>,
    ) -> Outcome<PreparedMap> {
        self.args.load(&self.input(), points.into_iter().cloned())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Map")]
pub(crate) struct MapArgs {
    /// Steps to the four sides, or diagonally too
    #[arg(long, default_value = "4", value_parser = one_of([("4", Moves::Four), ("8", Moves::Eight)]))]
    moves: Moves,
    /// The walls: characters, values as in 1,2, or colours as in #000000 [default: #Xx]
    #[arg(long, value_name = "CELLS", conflicts_with = "open", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The floor; all other cells are walls
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    open: Vec<String>,
    /// The cells that are never entered; a walk stops beside one
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    hazard: Option<String>,
    /// How the cells of a text map are set apart [default: as its first rows show]
    #[arg(long, value_parser = one_of([("chars", Layout::Chars), ("spaced", Layout::Spaced), ("table", Layout::Table)]))]
    layout: Option<Layout>,
    /// Take indentation as cells, and fill short rows with walls
    #[arg(long)]
    pad: bool,
    /// A tile layer of a Tiled map that holds walls
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// Also close the walls of this map of the same size
    #[arg(long, value_name = "FILE")]
    mask: Vec<PathBuf>,
    /// Close each cell within this distance of a wall: cells, or metres as in 0.3m
    #[arg(long, value_name = "CELLS")]
    clearance: Option<Clearance>,
    /// What lies just outside the map, for a clearance or a width
    #[arg(long, default_value = "open", value_parser = one_of([("open", Edge::Open), ("wall", Edge::Wall)]))]
    edge: Edge,
    /// The share of white, from 0 to 1, from which a pixel is open [default: 0.5]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    threshold: Option<f64>,
    /// Dark pixels are open, and light ones walls
    #[arg(long)]
    invert: bool,
    /// What transparent pixels and unexplored cells are
    #[arg(long, default_value = "wall", value_parser = one_of([("wall", UnknownCells::Walls), ("open", UnknownCells::Open)]))]
    unknown: UnknownCells,
    /// On a ROS map, keep grey 205 unknown, whatever free_thresh says
    #[arg(long)]
    unknown_grey: bool,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("a share of white is from 0 to 1, as in 0.5")
}

impl MapArgs {
    /// Reads the map in `input`, ready to find `points` on it.
    pub(crate) fn load(
        &self,
        input: &Input,
        points: impl IntoIterator<Item = Waypoint>,
    ) -> Outcome<PreparedMap> {
        let options = self.options(input).with_points(points);
        self.prepare(input, input.read("a map", |input| Map::read(input, &options))?, &options)
    }

    pub(crate) fn options(&self, input: &Input) -> MapOptions {
        let mut options = MapOptions::default()
            .with_hazards(self.hazard.as_deref().unwrap_or_default())
            .with_open_tone(if self.invert { Tone::Dark } else { Tone::Light })
            .with_unknown(self.unknown);
        options.legend = match (&self.wall[..], &self.open[..]) {
            ([], []) => None,
            ([], open) => Some(Legend::OpenEntries(open.to_vec())),
            (walls, _) => Some(Legend::WallEntries(walls.to_vec())),
        };
        options.threshold = self.threshold;
        options.folder =
            input.path().and_then(Path::parent).map(Path::to_owned).unwrap_or_default();
        options = self.layer.iter().fold(options, |options, layer| options.with_layer(layer));
        options = self.layout.into_iter().fold(options, MapOptions::with_layout);
        options = if self.pad { options.with_padding() } else { options };
        if self.unknown_grey { options.with_unknown_grey() } else { options }
    }

    /// Applies the masks and the rules, and says what was assumed.
    pub(crate) fn prepare(
        &self,
        input: &Input,
        parsed: Parsed<Map>,
        options: &MapOptions,
    ) -> Outcome<PreparedMap> {
        console::notices(&input.name(), &parsed.notices);
        let mut map = parsed.value;
        map.image().into_iter().for_each(|image| save::protect(Some(image)));
        for path in &self.mask {
            let file = Input::File(path.clone());
            let mask = file.read("a mask", |_| Map::load(path, &options.for_mask()))?;
            mask.value.image().into_iter().for_each(|image| save::protect(Some(image)));
            console::notices(&file.name(), &mask.notices);
            map = map
                .with_mask(&mask.value)
                .map_err(|error| CliError::new(format!("{}: {error}", file.name())))?;
        }
        let rules = Rules::default()
            .moves(self.moves)
            .clearance(self.clearance.unwrap_or_default())
            .edge(self.edge);
        let map = PreparedMap::new(map, rules)
            .map_err(|error| CliError::new(format!("{}: {error}", input.name())))?;
        console::notices(&input.name(), &map.notices());
        Ok(map)
    }
}
