//! `clean`: removing small regions and specks of wall.

use std::io::Read;
use std::path::{Path, PathBuf};

use gridreach::render::{MapFormat, Original};
use gridreach::report::Cleaning;
use gridreach::{Grid, Map, Waypoint};
use gridreach_parse::Recorder;

use crate::args::map::{OneMap, listed_point};
use crate::args::output::Output;
use crate::driver::Run;
use crate::driver::answer::Answer;
use crate::driver::error::{CliError, Outcome};
use crate::files::endings::{ending, map_format};
use crate::terminal::console;

const ROS_ENDINGS: &[&str] = &["yaml", "yml"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Turn each clump of fewer than N walls into floor. Walls that touch at a corner are one clump
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_wall: u64,
    /// Turn into floor all walls that are surrounded by floor
    #[arg(long)]
    fill_holes: bool,
    /// Then fill each region of fewer than N cells with walls
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_region: u64,
    /// Then fill every region that holds none of these points
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point)]
    keep: Vec<Waypoint>,
    /// Then fill every region but the largest
    #[arg(long, conflicts_with = "keep")]
    largest: bool,
    /// Write the map here, as .txt, .csv, .pbm, .png or .map, or as .yaml with a .pgm beside it
    /// [default: stdout, as text]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let format = map_format(path, ROS_ENDINGS)?;
        let input = self.map.input();
        let options = input.with_its_folder(&self.map.options(&self.keep));
        Run::new(self.map.path.as_slice(), &self.output)?.each_input(|printer| {
            // The file's own bytes are kept, so that the cleaned map can be written in their style.
            let mut bytes = Vec::new();
            let read =
                |input: &mut dyn Read| Map::read(Recorder { input, bytes: &mut bytes }, &options);
            let map = self.map.args.prepare(&input, input.read("a map", read)?, &options)?;
            let report = map.clean(&self.cleaning())?;

            self.output.check_picture(path)?;
            if self.file.is_none() && (self.output.json || self.output.explain) {
                console::note("no map was written; -o names a file for it");
                return printer.print(Answer::of(&report));
            }
            self.save(path, format, &Original::new(&bytes, &options)?, report.open())?;
            printer.print(Answer { data_file: Some(path), ..Answer::of(&report) })
        })
    }

    fn save(
        &self,
        path: &Path,
        format: MapFormat,
        original: &Original,
        open: &Grid,
    ) -> Outcome<()> {
        if ROS_ENDINGS.contains(&ending(path).as_str()) {
            return self.save_ros(path, original, open);
        }
        let keeps_its_format =
            self.map.input().path().is_some_and(|own| ending(own) == ending(path));
        let contents = if original.is_text() && (format == MapFormat::Text || keeps_its_format) {
            original.as_text(open)?
        } else {
            original.as_format(open, format)?
        };
        self.output.overwrite.save(path, |out| out.write_all(&contents))
    }

    fn cleaning(&self) -> Cleaning {
        let cleaning = Cleaning::default().min_wall(self.min_wall).min_region(self.min_region);
        let cleaning = if self.fill_holes { cleaning.fill_holes() } else { cleaning };
        match (self.largest, &self.keep[..]) {
            (true, _) => cleaning.keep_largest(),
            (false, []) => cleaning,
            (false, points) => cleaning.keep(points.to_vec()),
        }
    }

    fn save_ros(&self, path: &Path, original: &Original, open: &Grid) -> Outcome<()> {
        let image = path.with_extension("pgm");
        let name = image.file_name().and_then(|name| name.to_str());
        let name = name.ok_or_else(|| CliError::new("the name of a ROS map must be UTF-8"))?;
        let files = original.as_ros(open, name)?;
        self.output
            .overwrite
            .save_together(&[(&image, &files.image), (path, files.yaml.as_bytes())])
    }
}
