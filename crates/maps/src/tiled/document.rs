//! A Tiled map: its frame, and its layers with their groups undone.

use gridreach_core::Size;
use gridreach_parse::{ErrorKind, ReadError, quoted};

use super::element::{Element, Result, damaged};
use super::outline::Vector;
use crate::refusal::{not_a_map, unsupported};

const MAX_CELLS: u64 = 1 << 28;

pub(super) struct Document<'e> {
    pub size: Size,
    /// The top left cell, in Tiled's own tile coordinates.
    pub left: i64,
    pub top: i64,
    /// The pixels of a cell.
    pub cell: Vector,
    pub layers: Vec<Layer<'e>>,
}

pub(super) struct Layer<'e> {
    /// Its name, after those of its groups, as in `cellar/walls`.
    pub path: String,
    pub element: &'e Element,
    /// In pixels, with that of its groups.
    pub offset: Vector,
    /// None, for a layer of objects.
    pub chunks: Option<Vec<Chunk<'e>>>,
}

/// A rectangle of tiles. A finite layer is one.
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
        add_layers(map, map, "", Vector::default(), cell, &mut layers)?;

        let chunks = || layers.iter().flat_map(|layer| layer.chunks.iter().flatten());
        let (mut left, mut top) = (0, 0);
        let (mut right, mut bottom) =
            (map.number::<u32>("width")?.into(), map.number::<u32>("height")?.into());
        if matches!(map.get("infinite"), Some("1" | "true")) {
            left = chunks().map(|chunk| chunk.left).min().unwrap_or(left);
            top = chunks().map(|chunk| chunk.top).min().unwrap_or(top);
            right = chunks().map(|chunk| chunk.left + i64::from(chunk.cols)).max().unwrap_or(right);
            bottom =
                chunks().map(|chunk| chunk.top + i64::from(chunk.rows)).max().unwrap_or(bottom);
        }
        let (rows, cols) = ((bottom - top) as u64, (right - left) as u64);
        let tiles =
            chunks().map(|chunk| u64::from(chunk.rows) * u64::from(chunk.cols)).max().unwrap_or(0);
        if rows.saturating_mul(cols).max(tiles) > MAX_CELLS {
            let cause = format!(
                "the map spans {rows} by {cols} cells, which is larger than the limit of {MAX_CELLS} for Tiled"
            );
            return Err(map.fault(ReadError::new(ErrorKind::TooLarge, cause)));
        }
        let size = Size::new(rows as usize, cols as usize).map_err(ReadError::from)?;
        Ok(Self { size, left, top, cell, layers })
    }

    /// The one layer that is called `name`, or has that after some of its groups' names.
    pub(super) fn layer(&self, name: &str) -> Result<&Layer<'e>> {
        let ending = format!("/{name}");
        let is_called = |layer: &&Layer| layer.path == name || layer.path.ends_with(&ending);
        let (kind, cause) = match self.layers.iter().filter(is_called).collect::<Vec<_>>()[..] {
            [layer] => return Ok(layer),
            [] => (
                ErrorKind::Missing,
                format!("there is no layer {}; there is {}", quoted(name), names(&self.layers)),
            ),
            ref several => {
                let paths = names(several.iter().copied());
                (
                    ErrorKind::Ambiguous,
                    format!(
                        "several layers are called {}: {paths}; name one as `group/name`",
                        quoted(name)
                    ),
                )
            }
        };
        Err(ReadError::new(kind, cause).into())
    }
}

pub(super) fn names<'l, 'e: 'l>(layers: impl IntoIterator<Item = &'l Layer<'e>>) -> String {
    layers.into_iter().take(50).map(|layer| quoted(&layer.path)).collect::<Vec<_>>().join(", ")
}

/// The readers limit how deep groups go.
fn add_layers<'e>(
    map: &Element,
    group: &'e Element,
    prefix: &str,
    outer: Vector,
    cell: Vector,
    layers: &mut Vec<Layer<'e>>,
) -> Result<()> {
    for element in &group.children {
        let path = format!("{prefix}{}", element.get("name").unwrap_or_default());
        let offset = outer + element.vector("offsetx", "offsety")?;
        match element.tag.as_str() {
            "group" => add_layers(map, element, &format!("{path}/"), offset, cell, layers)?,
            "objectgroup" => layers.push(Layer { path, element, offset, chunks: None }),
            "layer" => layers.push(Layer {
                path,
                element,
                offset,
                chunks: Some(chunks(map, element, offset / cell)?),
            }),
            _ => {}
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
