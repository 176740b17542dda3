//! Writers for the forms that gridreach reads but does not write, so that each reader is compared
//! with something other than itself.

use gridreach_core::{Cell, Grid, Moves};
use gridreach_maps::{Layout, MapOptions};
use image::codecs::bmp::BmpEncoder;

use crate::tiled::node::{Node, Syntax};

/// A file, with how to read it.
#[derive(Debug)]
pub struct Written {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// The options that it must be read with.
    pub options: MapOptions,
}

/// A way to write a map.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Form {
    Spaced,
    Csv,
    Tsv,
    PaddedSemicolons,
    PlainPbm,
    PlainPgm,
    PlainPpm,
    Pgm,
    DeepPgm,
    Ppm,
    PpmWithLegend,
    Bmp,
    Jpeg,
    TrailingCommas,
    Floats,
    NestedList,
    ListOfStrings,
    FencedEmoji,
    Ragged,
    Utf16,
    /// A Tiled map, with its tiles in the encoding of this number (see `tiled_data`).
    Tiled(usize),
}

impl Form {
    /// Every form.
    pub fn all() -> Vec<Self> {
        use Form::*;
        let text = [
            Spaced,
            Csv,
            Tsv,
            PaddedSemicolons,
            TrailingCommas,
            Floats,
            NestedList,
            ListOfStrings,
            FencedEmoji,
            Ragged,
            Utf16,
        ];
        let images = [PlainPbm, PlainPgm, PlainPpm, Pgm, DeepPgm, Ppm, PpmWithLegend, Bmp, Jpeg];
        text.into_iter().chain(images).chain((0..6).map(Tiled)).collect()
    }

    /// Whether `read` is a right outcome for `maze` in this form, where `None` is a refusal. A
    /// refusal is required if the legend names nothing on the map, and allowed if a row could be
    /// taken for a title.
    pub fn allows(self, maze: &Grid, read: Option<&Grid>) -> bool {
        // These forms draw the floor with a character that the reader does not know. A 1×1 map is
        // exempt, since a character that occurs only once is taken for a mark on plain floor.
        let has_odd_floor =
            matches!(self, Self::FencedEmoji | Self::Utf16) && maze.size().area() > 1;
        let legend_finds_nothing = has_odd_floor && maze.clone().complement().is_empty()
            || matches!(self, Self::Floats) && maze.is_empty();
        match read {
            Some(read) => read == maze && !legend_finds_nothing,
            None => legend_finds_nothing || has_odd_floor && has_floor_only_at_the_ends(maze),
        }
    }
}

/// Whether all the floor is in rows at the top or the bottom, in runs that fill most of each. If the
/// reader does not know the floor's character, those rows could be titles or remarks.
fn has_floor_only_at_the_ends(maze: &Grid) -> bool {
    let size = maze.size();
    let has_company = |cell: &Cell| {
        cell.neighbours(Moves::Four, size).any(|side| side.row == cell.row && maze.contains(side))
    };
    let floor_in = |row| maze.cells().filter(move |cell| cell.row == row);
    let could_be_a_title =
        |&row: &usize| 2 * floor_in(row).filter(has_company).count() > size.cols();
    let mut inner = (0..size.rows()).filter(|row| !could_be_a_title(row));
    let Some(first) = inner.next() else { return false };
    let last = inner.next_back().unwrap_or(first);
    !maze.is_empty() && maze.cells().all(|cell| cell.row < first || cell.row > last)
}

/// `maze` in `form`.
pub fn written_form(maze: &Grid, form: Form) -> Written {
    let (height, width) = (maze.size().rows(), maze.size().cols());
    let row = |row: &str, wall: &str, open: &str, gap: &str| {
        row.chars().map(|c| if c == '#' { wall } else { open }).collect::<Vec<_>>().join(gap)
    };
    let framed = |wall, open, gap, [before, after]: [&str; 2]| -> String {
        maze.to_string()
            .lines()
            .map(|line| format!("{before}{}{after}\n", row(line, wall, open, gap)))
            .collect()
    };
    let rows = |wall, open, gap| framed(wall, open, gap, ["", ""]);
    let samples = |magic: &str, max: u32, wall: &[u8], open: &[u8]| {
        let pixels =
            maze.size().cells().flat_map(|cell| if maze.contains(cell) { open } else { wall });
        format!("{magic} {width} {height} {max}\n").bytes().chain(pixels.copied()).collect()
    };
    let plain = MapOptions::default;
    let (bytes, options) = match form {
        Form::Spaced => (rows("#", ".", " ").into(), plain()),
        Form::Csv => (rows("#", ".", ",").into(), plain()),
        Form::Tsv => (rows("X", ".", "\t").into(), plain()),
        Form::PaddedSemicolons => (rows("#", ".", "; ").replace('\n', "\r\n").into(), plain()),
        Form::PlainPbm => (format!("P1\n{width} {height}\n{}", rows("1", "0", "")).into(), plain()),
        Form::PlainPgm => {
            (format!("P2\n{width} {height}\n9\n{}", rows("4", "5", " ")).into(), plain())
        }
        Form::PlainPpm => {
            (format!("P3 {width} {height} 2\n{}", rows("2 0 0", "1 1 1", "  ")).into(), plain())
        }
        Form::Pgm => (samples("P5", 255, &[127], &[128]), plain()),
        Form::DeepPgm => (samples("P5", 65535, &[0, 255], &[255, 0]), plain()),
        Form::Ppm => (samples("P6", 255, &[255, 0, 0], &[0, 255, 255]), plain()),
        Form::PpmWithLegend => {
            (samples("P6", 255, &[255, 255, 254], &[0, 0, 0]), plain().with_walls("#fffffe"))
        }
        Form::Bmp => (bmp(maze), plain()),
        Form::Jpeg => (jpeg(maze, &[]), plain()),
        Form::TrailingCommas => {
            (framed("-12", "0", ",", ["", ","]).into(), plain().with_walls("-12"))
        }
        Form::Floats => (
            rows(" 0.0e+00", "-1.0e+00", " ").into(),
            plain().with_open("-1").with_layout(Layout::Table),
        ),
        Form::NestedList => (
            format!("maze = [\n{}]\n", framed("1", "0", ", ", ["  [", "],"])).into(),
            plain().with_walls("1"),
        ),
        Form::ListOfStrings => {
            (format!("[{}]", framed("#", ".", "", ["\"", "\","])).into(), plain())
        }
        Form::FencedEmoji => {
            (format!("```\n{}```\n", rows("⬛\u{fe0f}", "⬜", "")).into(), plain().with_walls("⬛"))
        }
        Form::Ragged => {
            let mut lines: Vec<String> = rows("#", ".", "").lines().map(String::from).collect();
            lines[1..]
                .iter_mut()
                .for_each(|line| line.truncate(line.trim_end_matches('#').len().max(1)));
            (lines.join("\n").into(), plain().with_padding())
        }
        Form::Utf16 => (
            format!("\u{feff}{}", rows("█", "·", ""))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            plain().with_walls("█"),
        ),
        Form::Tiled(encoding) => {
            let ids: Vec<u32> = maze
                .size()
                .cells()
                .map(|cell| if maze.contains(cell) { 0 } else { 0x4000_0007 })
                .collect();
            let layer = Node::new("layer", "layers", &Vec::new()).with_tiles(ids, encoding);
            let map = Node::map(maze.size(), [8.0; 2]).holding([layer]);
            (map.text(Syntax::Xml).into(), plain().with_walls("6"))
        }
    };
    Written { bytes, options }
}

fn greys(maze: &Grid) -> Vec<u8> {
    maze.size().cells().map(|cell| if maze.contains(cell) { 255 } else { 0 }).collect()
}

/// `maze` as a BMP image.
pub fn bmp(maze: &Grid) -> Vec<u8> {
    let (width, height) = (maze.size().cols() as u32, maze.size().rows() as u32);
    let mut bytes = Vec::new();
    BmpEncoder::new(&mut bytes)
        .encode(&greys(maze), width, height, image::ColorType::L8)
        .expect("a vector takes any image");
    bytes
}

/// `maze` as a JPEG image, with an Exif segment unless `exif` is empty.
pub fn jpeg(maze: &Grid, exif: &[u8]) -> Vec<u8> {
    let (width, height) = (maze.size().cols() as u16, maze.size().rows() as u16);
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 95);
    if !exif.is_empty() {
        encoder.add_exif_metadata(exif).expect("a short segment");
    }
    encoder
        .encode(&greys(maze), width, height, jpeg_encoder::ColorType::Luma)
        .expect("a vector takes any image");
    bytes
}
