//! A Tiled map's extent, and its layers with their groups flattened.

use std::collections::BTreeSet;

use gridreach_core::{Grid, Size};
use gridreach_parse::{ErrorKind, ReadError, quoted};

use super::element::{Element, Result, damaged};
use super::matcher::{Case, glob_matches};
use crate::geometry::{Offset, Vector};
use crate::read::refusal::{not_a_map, unsupported};

const MAX_CELLS: u64 = 1 << 26;
const MAX_SIDE: u64 = 1 << 20;
const MAX_LAYERS: usize = 10_000;
const MAX_NAME: usize = 1000;

pub(super) struct Document<'e> {
    pub size: Size,
    /// The top left cell, in Tiled's own tile coordinates.
    pub left: i64,
    pub top: i64,
    /// The width and height of a cell, in pixels.
    pub cell: Vector,
    pub is_infinite: bool,
    pub layers: Vec<Layer<'e>>,
}

pub(super) struct Layer<'e> {
    /// Its name, after those of its groups, as in `cellar/walls`.
    pub path: String,
    /// The groups that contain the layer, outermost first, and then the layer itself.
    pub ancestry: Vec<&'e Element>,
    /// The layer's offset in pixels, including that of its groups.
    pub offset: Vector,
    /// The layer's tiles. `None` for an object layer.
    pub chunks: Option<Vec<Chunk<'e>>>,
}

/// A rectangle of tiles. A layer of a finite map is a single chunk.
pub(super) struct Chunk<'e> {
    /// In tile coordinates, with the layer's offset rounded to whole cells.
    pub left: i64,
    pub top: i64,
    pub cols: u32,
    pub rows: u32,
    /// The element that states the encoding.
    pub data: &'e Element,
    pub text: &'e str,
}

impl<'e> Layer<'e> {
    pub(super) fn element(&self) -> &'e Element {
        self.ancestry[self.ancestry.len() - 1]
    }

    /// The path of each of its groups, and its own.
    fn paths(&self) -> impl Iterator<Item = &str> {
        let mut end = 0;
        self.ancestry.iter().map(move |element| {
            end += element.get("name").unwrap_or_default().len() + 1;
            &self.path[..end - 1]
        })
    }
}

impl Element {
    pub(super) fn vector(&self, x: &str, y: &str) -> Result<Vector> {
        Ok(Vector { x: self.number(x)?, y: self.number(y)? })
    }
}

impl<'e> Document<'e> {
    pub(super) fn of(map: &'e Element) -> Result<Self> {
        match (map.tag.as_str(), map.get("orientation")) {
            ("map", Some("orthogonal")) => {}
            ("map", Some(other)) => {
                let error = unsupported("this kind of Tiled map is not supported");
                return Err(map.fault(error.with_found_expected(quoted(other), "`orthogonal`")));
            }
            ("tileset" | "template", _) => {
                return Err(not_a_map(&format!("a Tiled {}", map.tag)).into());
            }
            (_, _) if map.at.is_none() => {
                return Err(not_a_map("a JSON object that is no Tiled map").into());
            }
            (root, _) => {
                return Err(not_a_map(&format!("XML with the root {}", quoted(root))).into());
            }
        }
        let cell = map.vector("tilewidth", "tileheight")?;
        if cell.x < 1.0 || cell.y < 1.0 {
            return Err(map.fault(damaged("`tilewidth` and `tileheight` must be at least 1")));
        }
        let mut layers = Vec::new();
        add_layers(
            map,
            &Layer {
                path: String::new(),
                ancestry: Vec::new(),
                offset: Vector::ZERO,
                chunks: None,
            },
            cell,
            &mut layers,
        )?;

        let chunks = || layers.iter().flat_map(|layer| layer.chunks.iter().flatten());
        let (mut left, mut top) = (0, 0);
        let (mut right, mut bottom) =
            (map.number::<u32>("width")?.into(), map.number::<u32>("height")?.into());
        let is_infinite = matches!(map.get("infinite"), Some("1" | "true"));
        if is_infinite && chunks().next().is_none() {
            return Err(map.fault(unsupported(
                "this infinite map has no tiles, so nothing says how far it goes",
            )));
        } else if is_infinite {
            left = chunks().map(|chunk| chunk.left).min().unwrap_or(left);
            top = chunks().map(|chunk| chunk.top).min().unwrap_or(top);
            right = chunks().map(|chunk| chunk.left + i64::from(chunk.cols)).max().unwrap_or(right);
            bottom =
                chunks().map(|chunk| chunk.top + i64::from(chunk.rows)).max().unwrap_or(bottom);
        }
        let (rows, cols) = ((bottom - top) as u64, (right - left) as u64);
        let tiles =
            chunks().map(|chunk| u64::from(chunk.rows) * u64::from(chunk.cols)).max().unwrap_or(0);
        if rows.saturating_mul(cols).max(tiles) > MAX_CELLS || rows.max(cols) > MAX_SIDE {
            let cause = format!(
                "the map spans {rows} by {cols} cells, which is larger than the limit for Tiled: {MAX_CELLS} cells, and {MAX_SIDE} a side"
            );
            return Err(map.fault(ReadError::new(ErrorKind::TooLarge, cause)));
        }
        let size = Size::new(rows as usize, cols as usize).map_err(ReadError::from)?;
        Ok(Self { size, left, top, cell, is_infinite, layers })
    }

    /// The indexes of the layers that `name` selects: those with that full path, or in a group with
    /// it. If there are none, `walls` also selects `cellar/walls`, but `/walls` does not.
    pub(super) fn layers_called(&self, name: &str) -> Result<BTreeSet<usize>> {
        let called = |pattern: &str| {
            let found = self.layers.iter().enumerate().filter_map(|(index, layer)| {
                Some((index, layer.paths().find(|path| glob_matches(pattern, path))?))
            });
            found.unzip::<_, _, BTreeSet<usize>, BTreeSet<&str>>()
        };
        let (whole, _) = called(name.strip_prefix('/').unwrap_or(name));
        if name.starts_with('/') || !whole.is_empty() && !name.contains('*') {
            return Ok(whole);
        }
        let (ends, paths) = called(&format!("*/{name}"));
        if paths.len() > 1 && !name.contains('*') {
            let (name, paths) =
                (quoted(name), Vec::from_iter(paths.into_iter().map(quoted)).join(", "));
            let cause = format!(
                "several layers are called {name}: {paths}; name one as `group/name`, or all as `*/name`"
            );
            return Err(ReadError::new(ErrorKind::Ambiguous, cause).into());
        }
        Ok(&whole | &ends)
    }

    /// The layers that have the path `name` only in another letter case.
    pub(super) fn layers_in_any_case(&self, name: &str) -> BTreeSet<usize> {
        let patterns = [name.trim_start_matches('/').to_owned(), format!("*/{name}")];
        let differs = |path| {
            patterns
                .iter()
                .any(|it| Case::Ignored.glob_matches(it, path) && !glob_matches(it, path))
        };
        (0..self.layers.len()).filter(|&index| self.layers[index].paths().any(differs)).collect()
    }

    /// On an infinite map, the cells of its chunks and all that those surround.
    pub(super) fn known_cells(&self) -> Option<Grid> {
        let mut known = self.is_infinite.then(|| Grid::empty(self.size))?;
        for chunk in self.layers.iter().flat_map(|layer| layer.chunks.iter().flatten()) {
            let corner = Offset { row: chunk.top - self.top, col: chunk.left - self.left };
            for row in 0..chunk.rows.into() {
                let cells = (0..chunk.cols.into())
                    .filter_map(|col| Offset { row, col }.from(corner, self.size));
                cells.for_each(|cell| known.insert(cell));
            }
        }
        Some(known.with_holes_filled())
    }
}

pub(super) fn names<'l, 'e: 'l>(layers: impl IntoIterator<Item = &'l Layer<'e>>) -> String {
    layers.into_iter().take(50).map(|layer| quoted(&layer.path)).collect::<Vec<_>>().join(", ")
}

/// Appends the layers within `group` to `layers`. The recursion is bounded, since the XML and JSON
/// parsers limit nesting.
fn add_layers<'e>(
    map: &'e Element,
    group: &Layer<'e>,
    cell: Vector,
    layers: &mut Vec<Layer<'e>>,
) -> Result<()> {
    for element in &group.ancestry.last().unwrap_or(&map).children {
        let name = element.get("name").unwrap_or_default();
        let layer = Layer {
            path: if group.ancestry.is_empty() {
                name.into()
            } else {
                format!("{}/{name}", group.path)
            },
            ancestry: [&group.ancestry[..], &[element]].concat(),
            offset: group.offset + element.vector("offsetx", "offsety")?,
            chunks: None,
        };
        match element.tag.as_str() {
            "group" => add_layers(map, &layer, cell, layers)?,
            "objectgroup" => layers.push(layer),
            "layer" => layers
                .push(Layer { chunks: Some(chunks(map, element, layer.offset / cell)?), ..layer }),
            _ => {}
        }
        if layers.len() > MAX_LAYERS || name.len() > MAX_NAME {
            return Err(element.fault(ReadError::new(
                ErrorKind::TooLarge,
                format!("the layers are past the limit of {MAX_LAYERS}, or a name is past that of {MAX_NAME} bytes"),
            )));
        }
    }
    Ok(())
}

fn chunks<'e>(map: &Element, layer: &'e Element, shift: Vector) -> Result<Vec<Chunk<'e>>> {
    let data =
        layer.child("data").ok_or_else(|| layer.fault(damaged("a tile layer has no data")))?;
    let chunk = |place: &Element, sized: &Element, text: &'e str| {
        Ok(Chunk {
            left: i64::from(place.number::<i32>("x")?) + shift.x.round() as i64,
            top: i64::from(place.number::<i32>("y")?) + shift.y.round() as i64,
            cols: sized.number("width")?,
            rows: sized.number("height")?,
            data,
            text,
        })
    };
    if matches!(map.get("infinite"), Some("1" | "true")) && data.text.is_empty() {
        data.all("chunk").map(|own| chunk(own, own, &own.text)).collect()
    } else {
        Ok(vec![chunk(layer, if layer.get("width").is_some() { layer } else { map }, &data.text)?])
    }
}
