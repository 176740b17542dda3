//! `clean`.

use std::path::{Path, PathBuf};

use gridreach::render::MapFormat;
use gridreach::report::{CleanReport, Cleaning};
use gridreach::{Map, MapOptions, Waypoint};

use gridreach_parse::Recorder;

use crate::console;
use crate::error::{CliError, Outcome};
use crate::map::{OneMap, POINT_HELP, listed_point};
use crate::output::{Output, write_stdout};
use crate::status::Status;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Open each clump of walls of under N cells; corners join
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_wall: u64,
    /// Open the walls that floor surrounds
    #[arg(long)]
    fill_holes: bool,
    /// Then close each region of under N cells
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_region: u64,
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, help = format!("Then close all regions but those of these points: {POINT_HELP}"))]
    keep: Vec<Waypoint>,
    /// Then close all regions but the largest
    #[arg(long, conflicts_with = "keep")]
    largest: bool,
    /// Write the map here, as .txt, .csv, .pbm, .png or .map, or as .yaml with a .pgm beside it [default: stdout, as text]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let input = self.map.input();
        let options = self.map.args.options(&input).with_points(self.keep.iter().cloned());
        let mut original = Vec::new();
        let parsed = input
            .read("a map", |input| Map::read(Recorder { input, bytes: &mut original }, &options))?;
        let map = self.map.args.prepare(&input, parsed, &options)?;
        let report = map.clean(&self.cleaning()).map_err(|error| input.error(error))?;

        self.output.check_picture(self.file.as_deref().unwrap_or(Path::new("-")))?;
        match &self.file {
            Some(path) if matches!(extension(path).as_str(), "yaml" | "yml") => {
                self.save_ros(path, &report)?
            }
            Some(path) => {
                let contents = self.contents(&extension(path), &report, &original, &options)?;
                self.output.overwrite.save(path, |out| out.write_all(&contents))?;
            }
            None if self.output.json || self.output.explain => {
                console::note("no map was written; -o names a file for it")
            }
            None => {
                let contents = self.contents("txt", &report, &original, &options)?;
                write_stdout(|out| out.write_all(&contents))?;
                console::note(report.to_string().trim_end());
                return self.output.emit_as("", (), &report).map(|()| Status::Done);
            }
        }
        self.output.emit(&report).map(|()| Status::Done)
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

    /// The map for a file that ends in `ending`: the original text where that fits, or else two tones.
    fn contents(
        &self,
        ending: &str,
        report: &CleanReport,
        original: &[u8],
        options: &MapOptions,
    ) -> Outcome<Vec<u8>> {
        let input = self.map.input();
        if matches!(ending, "pgm" | "ppm" | "bmp" | "jpg" | "jpeg" | "tmx") {
            return Err(CliError::new(format!(
                "a map cannot be written as .{ending}; use .txt, .csv, .pbm, .png, .map or .yaml"
            )));
        }
        let format = MapFormat::ALL
            .iter()
            .copied()
            .find(|format| format.extension() == ending)
            .unwrap_or_default();
        let keeps_text =
            format == MapFormat::Text || input.path().is_some_and(|path| extension(path) == ending);
        if keeps_text
            && let Some(text) =
                report.rewrite(original, options).map_err(|error| input.error(error))?
        {
            return Ok(text);
        }
        let mut contents = Vec::new();
        format
            .write(report.open(), &mut contents)
            .map_err(|error| CliError::writing("the map", &error))?;
        Ok(contents)
    }

    fn save_ros(&self, path: &Path, report: &CleanReport) -> Outcome<()> {
        let (overwrite, image) = (self.output.overwrite, path.with_extension("pgm"));
        let name = image
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or_else(|| CliError::new("the name of a ROS map must be UTF-8"))?;
        let yaml = report
            .ros_yaml(name)
            .ok_or_else(|| CliError::new("only a ROS map has a frame to write as YAML"))?;
        overwrite.check(path)?;
        overwrite.save(&image, |out| report.write_ros_image(out))?;
        overwrite.save(path, |out| out.write_all(yaml.as_bytes()))
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
