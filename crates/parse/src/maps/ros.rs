//! A ROS occupancy map: a YAML file that names an image and says how to read it.

use std::fs::File;
use std::path::PathBuf;

use serde::Deserialize;

use super::image::{Image, Occupancy, Rule, Shade, read_image};
use super::locator::WorldFrame;
use super::{Loaded, Map, MapOptions};
use crate::error::{ErrorKind, Place, ReadError, Result};
use crate::source::Source;
use crate::{Notice, printable};

const MAX_BYTES: usize = 1 << 16;

#[derive(Deserialize)]
struct Description {
    image: PathBuf,
    resolution: f64,
    /// The x and y of the bottom left corner, and a yaw.
    origin: [f64; 3],
    #[serde(default)]
    negate: Option<Switch>,
    occupied_thresh: f64,
    free_thresh: f64,
    #[serde(default)]
    mode: Mode,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "`negate` must be 0, 1, true or false")]
enum Switch {
    Number(u8),
    Boolean(bool),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Trinary,
    /// Grades the cells between the thresholds, which are neither free nor occupied all the same.
    Scale,
    /// A pixel's value is its occupancy in percent.
    Raw,
}

pub(super) fn read(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_no_characters("a ROS map")?;
    options.expect_no_tones("a ROS map")?;
    let description = Description::read(source)?;
    let name = printable(&description.image.to_string_lossy());
    let image = description
        .image(options)
        .map_err(|error| error.within(format_args!("its image `{name}`")))?;

    let Description { resolution, origin: [left, bottom, yaw], free_thresh, .. } = description;
    if yaw != 0.0 {
        let message = format!(
            "the origin's yaw of {yaw} is ignored: points in metres are measured along the image's sides"
        );
        source.notices.push(Notice::warning(message));
    }
    if image.tally.free_grey > 0 {
        source.notices.push(Notice::warning(format!(
            "grey 205 usually means unknown, but `free_thresh: {free_thresh}` makes those cells ({}) free; 0.196 would not",
            image.tally.free_grey
        )));
    }
    let assumed = format!(
        "{resolution} m a cell; occupancy up to {free_thresh} is free{}",
        image.unknown_cells(options)
    );
    let mut map = Map::plain(image.open);
    map.locator.frame = Some(WorldFrame { resolution, left, bottom });
    Ok(Loaded { map, format: format!("ROS map of `{name}`"), assumed })
}

impl Description {
    fn read(source: &mut Source) -> Result<Self> {
        let bytes = source.ahead(MAX_BYTES + 1);
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(
                ErrorKind::TooLarge,
                format!("the YAML is past the limit of {MAX_BYTES} bytes"),
            ));
        }
        let damaged = |cause: &str| {
            ReadError::new(ErrorKind::Damaged, format!("the ROS map's YAML is faulty: {cause}"))
        };
        let description: Self =
            serde_saphyr::from_str(&String::from_utf8_lossy(bytes)).map_err(|error| {
                let refusal = damaged(&printable(&error.without_snippet().to_string()));
                match error.location() {
                    Some(at) => refusal.at(Place { line: at.line(), column: at.column() }, None),
                    None => refusal,
                }
            })?;
        let Self { resolution, origin, free_thresh, occupied_thresh, negate, .. } = description;
        if !(resolution.is_finite() && resolution > 0.0) {
            Err(damaged("`resolution` must be a positive number"))
        } else if !origin.iter().all(|value| value.is_finite()) {
            Err(damaged("`origin` must be three numbers"))
        } else if ![0.0, free_thresh, occupied_thresh, 1.0].is_sorted() {
            Err(damaged("`free_thresh` and `occupied_thresh` must be from 0 to 1, in that order"))
        } else if matches!(negate, Some(Switch::Number(2..))) {
            Err(damaged("`negate` must be 0, 1, true or false"))
        } else {
            Ok(description)
        }
    }

    fn image(&self, options: &MapOptions) -> Result<Image> {
        let path = options.folder.join(&self.image);
        // Opening a pipe or a terminal could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ReadError::new(ErrorKind::Unsupported, "it is not a regular file"));
        }
        let mut source = Source::new(File::open(path)?);
        let result = read_image(
            &mut source,
            Rule { occupancy: &|shade| self.occupancy(shade), unknown: options.unknown },
        );
        Ok(source.finish(result)?.value)
    }

    fn occupancy(&self, Shade { value, max }: Shade) -> Occupancy {
        let negated = matches!(self.negate, Some(Switch::Number(1) | Switch::Boolean(true)));
        let occupancy = match self.mode {
            Mode::Raw => (f64::from(value) * 255.0 / f64::from(max)).round() / 100.0,
            Mode::Trinary | Mode::Scale => {
                f64::from(if negated { value } else { max - value }) / f64::from(max)
            }
        };
        if occupancy <= self.free_thresh {
            Occupancy::Free
        } else if (self.occupied_thresh..=1.0).contains(&occupancy) {
            Occupancy::Wall
        } else {
            Occupancy::Unknown
        }
    }
}
