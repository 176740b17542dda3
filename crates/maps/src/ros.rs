//! A ROS occupancy map, as nav2's map server loads it: a YAML file that names an image and says
//! how to read it.

use std::fs::File;
use std::path::PathBuf;

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Notice, Place, ReadError, Result, printable, quoted};
use serde::Deserialize;
use serde_saphyr::{MessageFormatter, UserMessageFormatter};

use crate::image::{Image, Occupancy, Rule, SAVER_UNKNOWN, Shade, Viewer, read_image};
use crate::options::Family;
use crate::read::loaded::Loaded;
use crate::walk::open::WallSource;
use crate::{MapOptions, Tone, WorldFrame, WorldPoint};

const MAX_BYTES: usize = 1 << 20;
/// The least occupancy, in percent, that nav2's static layer treats as a collision.
const LEAST_WALL: u8 = 99;
/// The least occupancy, in percent, that closes a cell of a mask. nav2's keep-out filter treats
/// anything less as a cost.
const LEAST_KEPT_OUT: u8 = 100;

/// The fields of the YAML file. Numbers are read as strings, since any value may be in quotes.
#[derive(Deserialize)]
struct Yaml {
    image: PathBuf,
    resolution: String,
    /// The x and y of the bottom left corner, and a yaw.
    origin: [String; 3],
    negate: Option<String>,
    occupied_thresh: String,
    free_thresh: String,
    mode: Option<String>,
}

/// How pixels stand for occupancy.
pub(crate) struct Encoding {
    mode: Mode,
    pub is_negated: bool,
    pub free: f64,
    pub occupied: f64,
    /// The occupancy in percent from which a cell is closed.
    least_wall: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// The cells between the thresholds are unknown.
    Trinary,
    /// The cells between the thresholds are graded from 0 to 100.
    Scale,
    /// A pixel's value is its occupancy in percent.
    Raw,
}

pub(crate) fn read(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_only("a ROS map", &[])?;
    let yaml = Yaml::read(source)?;
    let resolution = number(&yaml.resolution)
        .filter(|&side| side > 0.0)
        .ok_or_else(|| damaged("`resolution` must be a positive number"))?;
    let [Some(x), Some(y), yaw] = yaml.origin.each_ref().map(|text| number(text)) else {
        return Err(damaged("`origin` must be three numbers"));
    };
    let least_wall = if options.mask_of.is_some() { LEAST_KEPT_OUT } else { LEAST_WALL };
    let encoding = Encoding { least_wall, ..Encoding::of(&yaml)? };
    let name = printable(&yaml.image.to_string_lossy());
    let image = encoding
        .image(options.folder.join(&yaml.image), options, &mut source.notices)
        .map_err(|error| error.within(format_args!("its image `{name}`")))?;

    if yaw != Some(0.0) {
        let yaw = printable(&yaml.origin[2]);
        source.notices.push(Notice::warning(format!(
            "the origin's yaw of {yaw} is ignored: points in metres are measured along the image's sides"
        )));
    }
    let rule = if encoding.is_trinary() {
        format!("occupancy up to {} is free", encoding.free)
    } else {
        format!("occupancy under {least_wall} is open")
    };
    let assumed = format!("{resolution} m a cell; {rule}");
    let walls =
        WallSource::Assumed { wall: if encoding.is_negated { Tone::Light } else { Tone::Dark } };
    let is_graded = image.has_grades;
    let mut map = image.into_map(Family::Ros);
    map.is_graded = is_graded;
    map.sources.push(options.folder.join(&yaml.image));
    map.locator.frame = Some(WorldFrame {
        resolution,
        origin: WorldPoint { x, y },
        yaw: yaw.unwrap_or(0.0),
        size: map.size(),
    });
    Ok(Loaded {
        map,
        walls,
        validation: Default::default(),
        format: format!("ROS map of `{name}`"),
        assumed,
    })
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn damaged(cause: &str) -> ReadError {
    ReadError::new(ErrorKind::Damaged, format!("the ROS map's YAML is faulty: {cause}"))
}

impl Yaml {
    fn read(source: &mut Source) -> Result<Self> {
        let text = String::from_utf8_lossy(source.rest("YAML", MAX_BYTES)?);
        // OpenCV starts its files with `%YAML:1.0`, which is not valid YAML, so that line is made a
        // comment.
        let text =
            if text.starts_with("%YAML:") { text.replacen('%', "#", 1) } else { text.into() };
        serde_saphyr::from_str(&text).map_err(|error| {
            let message = UserMessageFormatter.format_message(error.without_snippet());
            let refusal = damaged(&printable(&message));
            match error.location() {
                Some(at) => refusal.at(Place { line: at.line(), column: at.column() }, None),
                None => refusal,
            }
        })
    }
}

impl Encoding {
    /// The encoding in which the three greys of nav2's map saver are wall, unknown and free.
    pub(crate) const SAVER: Self = Self {
        mode: Mode::Trinary,
        is_negated: false,
        free: 0.196,
        occupied: 0.65,
        least_wall: LEAST_WALL,
    };

    /// The encoding that the YAML in `source` gives.
    pub(crate) fn read(source: &mut Source) -> Result<Self> {
        Self::of(&Yaml::read(source)?)
    }

    pub(crate) fn is_trinary(&self) -> bool {
        self.mode == Mode::Trinary
    }

    pub(crate) fn of_grey(&self, grey: u16, white: u16) -> Occupancy {
        self.occupancy(Shade { value: grey.into(), max: white.into() })
    }

    fn of(yaml: &Yaml) -> Result<Self> {
        let thresholds = number(&yaml.free_thresh).zip(number(&yaml.occupied_thresh));
        let (free, occupied) = thresholds
            .filter(|&(free, occupied)| [0.0, free, occupied, 1.0].is_sorted())
            .ok_or_else(|| {
                damaged("`free_thresh` and `occupied_thresh` must be from 0 to 1, in that order")
            })?;
        let is_negated = match yaml.negate.as_deref().unwrap_or("0").to_lowercase().as_str() {
            "true" | "yes" | "on" | "y" => true,
            "false" | "no" | "off" | "n" => false,
            other => {
                other.parse::<i64>().map_err(|_| damaged("`negate` must be 0, 1, true or false"))?
                    != 0
            }
        };
        let mode = match yaml.mode.as_deref().unwrap_or("trinary").to_lowercase().as_str() {
            "trinary" => Mode::Trinary,
            "scale" => Mode::Scale,
            "raw" => Mode::Raw,
            other => {
                return Err(damaged("`mode` is unknown")
                    .with_found_expected(quoted(other), "trinary, scale or raw"));
            }
        };
        Ok(Self { mode, is_negated, free, occupied, least_wall: LEAST_WALL })
    }

    fn image(
        &self,
        path: PathBuf,
        options: &MapOptions,
        notices: &mut Vec<Notice>,
    ) -> Result<Image> {
        // Opening a pipe or a terminal could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ReadError::new(ErrorKind::Unsupported, "it is not a regular file"));
        }
        let mut source = Source::new(File::open(path)?);
        let result = read_image(
            &mut source,
            Rule::new(&|shade| self.occupancy(shade), Viewer::Nav2, Vec::new(), options),
        );
        let parsed = source.finish(result)?;
        notices.extend(parsed.notices);
        Ok(parsed.value)
    }

    fn occupancy(&self, Shade { value, max }: Shade) -> Occupancy {
        let grey = (f64::from(value) * 255.0 / f64::from(max)).round();
        let share = f64::from(if self.is_negated { value } else { max - value }) / f64::from(max);
        let percent = match self.mode {
            Mode::Raw => grey,
            // nav2's map saver writes grey 205 only for unknown cells, so it is unknown even where
            // `free_thresh` would make it free.
            Mode::Trinary if grey == f64::from(SAVER_UNKNOWN) && !self.is_negated => {
                return Occupancy::Unknown;
            }
            _ if share <= self.free => 0.0,
            _ if share >= self.occupied => 100.0,
            Mode::Trinary => return Occupancy::Unknown,
            Mode::Scale => {
                ((share - self.free) / (self.occupied - self.free) * 100.0).round_ties_even()
            }
        };
        match percent as u8 {
            0 => Occupancy::Free,
            grade if grade < self.least_wall => Occupancy::Graded,
            1..=100 => Occupancy::Wall,
            _ => Occupancy::Unknown,
        }
    }
}
