//! A map file with any combination of the options that decide what is open.

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{Checked, expect_grid, narrowed, positions, reference_moves};
use gridreach_core::{Cell, Edge, Grid, Key, Moves, Size, Solver};
use gridreach_maps::{Clearance, Grounds, Layout, Map, MapOptions, Point, Rules, UnknownCells};
use gridreach_reference::{self as reference, Drawing, Legend};
use image::codecs::bmp::BmpEncoder;

use crate::sized;

/// Each character with its colour in an image. The first four are dark.
const PALETTE: [(char, [u8; 3]); 8] = [
    ('#', [0, 0, 0]),
    ('X', [60, 60, 60]),
    ('k', [0, 0, 255]),
    ('S', [0, 128, 0]),
    ('D', [255, 200, 200]),
    ('^', [255, 255, 0]),
    ('.', [255, 255, 255]),
    ('?', [255, 255, 255]),
];

/// A drawing, the form of its file, and the rules for walking on it.
#[derive(Clone, Debug)]
pub struct Level {
    drawing: Drawing,
    is_image: bool,
    has_a_key: bool,
    moves: Moves,
    clearance: f64,
    edge: Edge,
    start: Cell,
}

impl Level {
    /// Any level of up to 7×7 cells.
    ///
    /// # Errors
    /// Never: defaults are used when the bytes run out.
    pub fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let (is_image, has_a_key): (bool, bool) = (bytes.arbitrary()?, bytes.arbitrary()?);
        let size = sized(bytes.int_in_range(1..=7)?, bytes.int_in_range(1..=7)?);
        let legend = match bytes.int_in_range(0..=3)? {
            0 => Legend::Walls((*bytes.choose(&["#", "#X", "#XD", "#k"])?).into()),
            1 => Legend::Floor((*bytes.choose(&[".", ".Sk", ".SkD^X"])?).into()),
            _ => Legend::Usual(if is_image { "#XkS" } else { "#X" }.into()),
        };
        let marks = format!(
            "{}{}",
            bytes.choose(&["", "S", "SX", "#"])?,
            if has_a_key { "kD" } else { "" }
        );
        let hazards = if !has_a_key && bytes.arbitrary()? { "^" } else { "" }.into();
        let (moves, edge) = (*bytes.choose(Moves::ALL)?, *bytes.choose(&[Edge::Open, Edge::Wall])?);
        let (clearance, unknown_is_open) =
            (*bytes.choose(&[0.0, 0.0, 0.5, 1.0, 1.5])?, bytes.arbitrary()?);

        let all: Vec<Cell> = size.cells().collect();
        let start = *bytes.choose(&all)?;
        let masked = (0..bytes.int_in_range(0..=3)?)
            .map(|_| bytes.choose(&all).copied())
            .collect::<Result<Vec<_>>>()?;
        let symbols: Vec<char> =
            if is_image { "........#XkSD^??" } else { "........#XkSD^" }.chars().collect();
        let mut cells = vec![vec!['.'; size.cols()]; size.rows()];
        for cell in all {
            cells[cell.row][cell.col] = *bytes.choose(&symbols)?;
        }
        let drawing =
            Drawing { cells, legend, marks, hazards, unknown_is_open, masked: positions(&masked) };
        Ok(Self { drawing, is_image, has_a_key, moves, clearance, edge, start })
    }

    /// Checks that the library and the reference reach the same cells. `None` if the file is
    /// refused.
    pub fn check(&self) -> Option<Checked> {
        let options = self.options();
        let mut map = Map::read(&self.file()[..], &options).ok()?.value;
        let size = map.size();
        for at in &self.drawing.masked {
            let walls = Grid::from_cells(size, [Cell::new(at.row, at.col)]).complement();
            let text = format!(
                "P1 {} {}\n{}",
                size.cols(),
                size.rows(),
                walls.to_string().replace('#', "1").replace('.', "0")
            );
            let mask = Map::read(text.as_bytes(), &options.for_mask_of(&map)).ok()?.value;
            map = map.with_mask(&mask).expect("it has the map's size");
        }
        let rules = Rules::default()
            .moves(self.moves)
            .clearance(Clearance::Cells(self.clearance))
            .edge(self.edge);
        let terrain = Grounds::of(&map, rules).expect("no rule is in metres").land().clone();
        let reached = if self.has_a_key {
            let [cells, doors] =
                ['k', 'D'].map(|symbol| map.locate(self.point(symbol)).unwrap_or_default());
            terrain.unlock(&[self.start], &[Key::new(cells, doors)]).reached
        } else {
            terrain.reached(&[self.start], Solver::Auto)
        };
        Some(expect_grid(&format!("what is reached in {self:?}"), &reached, &self.reached(size)))
    }

    fn reached(&self, size: Size) -> Grid {
        let mut map = self.drawing.map(reference_moves(self.moves));
        let (starts, narrow) =
            (positions(&[self.start]), |map| narrowed(map, self.clearance, self.edge));
        if self.has_a_key {
            let holding = |symbol| {
                map.positions().filter(|at| self.drawing.cells[at.row][at.col] == symbol).collect()
            };
            let doors =
                Vec::into_iter(holding('D')).map(|at| reference::Door { at, number: 0 }).collect();
            let keys = [reference::Key { cells: holding('k'), doors }];
            map = map.with_keys(&keys, &map.keys_found(&starts, &keys, narrow));
        }
        let distances = narrow(map).distances(&starts);
        Grid::from_fn(size, |cell| distances[cell.row][cell.col].is_some())
    }

    fn file(&self) -> Vec<u8> {
        let cells = &self.drawing.cells;
        if !self.is_image {
            return cells
                .iter()
                .flat_map(|row| row.iter().chain(&['\n']))
                .collect::<String>()
                .into();
        }
        let pixel =
            |&cell: &char| colour(cell).into_iter().chain([if cell == '?' { 0 } else { 255 }]);
        let (pixels, mut bytes): (Vec<u8>, _) =
            (cells.iter().flatten().flat_map(pixel).collect(), Vec::new());
        let (width, height) = (cells[0].len() as u32, cells.len() as u32);
        BmpEncoder::new(&mut bytes)
            .encode(&pixels, width, height, image::ColorType::Rgba8)
            .expect("a vector takes any image");
        bytes
    }

    fn options(&self) -> MapOptions {
        let Drawing { legend, marks, hazards, unknown_is_open, .. } = &self.drawing;
        let options = MapOptions::default()
            .with_hazards(&self.entry(hazards))
            .with_points(marks.chars().map(|symbol| self.point(symbol)))
            .with_unknown(if *unknown_is_open { UnknownCells::Open } else { UnknownCells::Walls });
        let options = if self.is_image { options } else { options.with_layout(Layout::Chars) };
        match legend {
            Legend::Usual(_) => options,
            Legend::Walls(walls) => options.with_walls(&self.entry(walls)),
            Legend::Floor(floor) => options.with_open(&self.entry(floor)),
        }
    }

    fn entry(&self, symbols: &str) -> String {
        if !self.is_image {
            return symbols.into();
        }
        symbols
            .chars()
            .map(colour)
            .map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x},"))
            .collect()
    }

    fn point(&self, symbol: char) -> Point {
        if self.is_image { Point::Colour(colour(symbol)) } else { Point::Symbol(symbol) }
    }
}

fn colour(symbol: char) -> [u8; 3] {
    PALETTE.iter().find(|&&(known, _)| known == symbol).expect("it is in the palette").1
}
