//! Tiled's `.tmx` maps. Tile data is decoded as it is needed, so a false size allocates nothing,
//! and tilesets are never opened.

mod xml;

use std::io::{self, BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use gridreach_core::{Cell, Size};
use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Hint, Notice, ReadError, Result, quoted};
use ruzstd::decoding::StreamingDecoder;

use crate::layers::{Fill, Layers};
use crate::legend::{Legend, Listed, Reading};
use crate::loaded::Loaded;
use crate::open::WallSource;
use crate::options::{Family, OptionKind};
use crate::refusal::unsupported;
use crate::token::Token;
use crate::token::whole_number;
use crate::{Map, MapOptions};
use xml::{Document, Fault, Pixels, TileLayer, damaged};

const MAX_BYTES: usize = 1 << 28;
const MAX_CELLS: u64 = 1 << 28;
/// The top four bits of an id flip and turn its tile.
const ID_BITS: u32 = 0x0fff_ffff;
/// What Tiled's CSV export writes where there is no tile.
const EMPTY: i64 = -1;

pub(super) fn read(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    let text = String::from_utf8_lossy(source.rest("XML", MAX_BYTES)?).into_owned();
    read_text(&text, options, &mut source.notices)
        .map_err(|Fault { at, error }| source.locate_ahead(at..at, error))
}

fn read_text(
    text: &str,
    options: &MapOptions,
    notices: &mut Vec<Notice>,
) -> std::result::Result<Loaded, Fault> {
    let mut document = Document::parse(text)?;
    document.first_ids.sort_unstable();
    let at_the_top = |error| Fault { at: 0, error };
    let legend = legend(options).map_err(at_the_top)?;
    let size = size(&document).map_err(at_the_top)?;
    let chosen = choose(&document.layers, options).map_err(at_the_top)?;

    let mut map: Option<Map> = None;
    for layer in &chosen {
        let layers = Layers::new(legend.clone(), Reading::Values, options, None);
        let next = read_layer(&document, layer, text, size, layers)
            .map_err(|error| Fault { at: layer.at, error })?;
        map = Some(match map {
            Some(map) => merge(map, next),
            None => next,
        });
        if (layer.offset.x / document.tile.x).abs().max((layer.offset.y / document.tile.y).abs())
            >= 0.5
        {
            notices.push(Notice::warning(format!(
                "the offset of layer {} is ignored",
                quoted(&layer.name)
            )));
        }
    }
    let mut map = map.expect("a layer was chosen");
    for object in &document.objects {
        // An object on the far edge of the map is in the last cell.
        let index = |tiles: f64, count: usize| {
            (0.0..=count as f64).contains(&tiles).then(|| (tiles as usize).min(count - 1))
        };
        let Pixels { x, y } = object.centre();
        let cell =
            index(y / document.tile.y, size.rows()).zip(index(x / document.tile.x, size.cols()));
        let Some((row, col)) = cell else {
            notices.extend(
                object.names.first().map(|name| {
                    Notice::note(format!("the object {} is off the map", quoted(name)))
                }),
            );
            continue;
        };
        object.names.iter().for_each(|name| {
            map.locator.objects.entry(name.clone()).or_default().push(Cell::new(row, col))
        });
    }
    for cells in map.locator.objects.values_mut() {
        cells.sort_unstable();
        cells.dedup();
    }
    let rule = if options.legend.is_some() {
        legend.describe(Reading::Values)
    } else {
        "any tile is a wall".into()
    };
    map.family = Family::Tiled;
    Ok(Loaded {
        map,
        walls: WallSource::Stated,
        fit: Default::default(),
        format: "Tiled map".into(),
        assumed: format!("on {}, {rule}", names(chosen)),
    })
}

fn legend(options: &MapOptions) -> Result<Legend> {
    options.expect_only("a Tiled map", &[OptionKind::Legend, OptionKind::Layers])?;
    let legend =
        options.legend.clone().unwrap_or_else(|| Legend::new(Listed::Floor, &EMPTY.to_string()));
    let is_ids = legend
        .entries
        .items()
        .chain(options.hazards.items())
        .all(|item| whole_number(item).is_some() || crate::legend::range(item).is_some());
    if is_ids {
        Ok(legend)
    } else {
        Err(unsupported("this is a Tiled map, whose legend lists tile ids, as in 0,12"))
    }
}

fn size(document: &Document) -> Result<Size> {
    let size = Size::new(document.rows, document.cols)?;
    if size.area() > MAX_CELLS {
        return Err(ReadError::new(
            ErrorKind::TooLarge,
            format!("the map is larger than the limit of {MAX_CELLS} cells for Tiled"),
        ));
    }
    Ok(size)
}

fn choose<'d>(layers: &'d [TileLayer], options: &MapOptions) -> Result<Vec<&'d TileLayer>> {
    let missing =
        options.layers.iter().find(|&name| layers.iter().all(|layer| layer.name != *name));
    match (layers, missing) {
        ([], _) => Err(ReadError::new(ErrorKind::Empty, "the Tiled map has no tile layer")),
        (_, Some(name)) => Err(ReadError::new(
            ErrorKind::Missing,
            format!("there is no tile layer {}; there is {}", quoted(name), names(layers)),
        )),
        ([only], None) => Ok(vec![only]),
        _ if options.layers.is_empty() => {
            let error = ReadError::new(
                ErrorKind::NeedsLegend,
                format!("the map has several tile layers: {}", names(layers)),
            );
            Err(error.with_hint(Some(Hint::NameTheLayer)))
        }
        _ => Ok(layers.iter().filter(|layer| options.layers.contains(&layer.name)).collect()),
    }
}

fn names<'d>(layers: impl IntoIterator<Item = &'d TileLayer>) -> String {
    layers.into_iter().take(50).map(|layer| quoted(&layer.name)).collect::<Vec<_>>().join(", ")
}

fn read_layer(
    document: &Document,
    layer: &TileLayer,
    text: &str,
    size: Size,
    mut layers: Layers,
) -> Result<Map> {
    let fault = |what| damaged(format_args!("the data of layer {} {what}", quoted(&layer.name)));
    let mut ids = ids(layer, &text[layer.data.clone()])?;
    for _ in 0..size.rows() {
        for _ in 0..size.cols() {
            let id = ids
                .next()
                .ok_or_else(|| fault("is too short for its size"))?
                .ok_or_else(|| fault("cannot be decoded"))?
                & ID_BITS;
            let first = document.first_ids
                [..document.first_ids.partition_point(|&first| first <= id)]
                .last()
                .unwrap_or(&1);
            layers
                .push(Token::Number(if id == 0 { EMPTY } else { i64::from(id - first) }), 0..0)?;
        }
        layers.end_row();
    }
    match ids.next() {
        None => Ok(layers.finish(size, Fill::Walls)?.map),
        Some(Some(_)) => Err(fault("is too long for its size")),
        Some(None) => Err(fault("cannot be decoded")),
    }
}

/// The global id of each tile, or none where the data is damaged.
fn ids<'d>(
    layer: &'d TileLayer,
    data: &'d str,
) -> Result<Box<dyn Iterator<Item = Option<u32>> + 'd>> {
    let data = data.trim().trim_start_matches("<![CDATA[").trim_end_matches("]]>");
    let unknown = |what, name, expected| {
        unsupported(format!("this {what} of tile data is not supported"))
            .with_found_expected(quoted(name), expected)
    };
    let bytes = match layer.encoding.as_deref() {
        None => return Ok(Box::new(layer.ids.iter().copied().map(Some))),
        Some("csv") => {
            return Ok(Box::new(data.split_terminator(',').map(|id| id.trim().parse().ok())));
        }
        Some("base64") => BASE64_STANDARD.decode(data.replace(char::is_whitespace, "")),
        Some(other) => return Err(unknown("encoding", other, "csv or base64")),
    };
    let undecodable =
        || damaged(format_args!("the data of layer {} cannot be decoded", quoted(&layer.name)));
    let bytes = io::Cursor::new(bytes.map_err(|_| undecodable())?);
    let mut stream: BufReader<Box<dyn Read>> = BufReader::new(match layer.compression.as_deref() {
        None => Box::new(bytes),
        Some("zlib") => Box::new(ZlibDecoder::new(bytes)),
        Some("gzip") => Box::new(GzDecoder::new(bytes)),
        Some("zstd") => Box::new(StreamingDecoder::new(bytes).map_err(|_| undecodable())?),
        Some(other) => return Err(unknown("compression", other, "zlib, gzip or zstd")),
    });
    Ok(Box::new(std::iter::from_fn(move || {
        let mut id = [0; 4];
        let is_over = io::BufRead::fill_buf(&mut stream).is_ok_and(<[u8]>::is_empty);
        (!is_over).then(|| stream.read_exact(&mut id).ok().map(|()| u32::from_le_bytes(id)))
    })))
}

/// The walls, hazards and marks of both layers.
fn merge(mut map: Map, other: Map) -> Map {
    for (token, cells) in other.locator.marks {
        let both = map.locator.marks.entry(token).or_default();
        both.extend(cells);
        both.sort_unstable();
        both.dedup();
    }
    let hazards = map.hazards.zip(other.hazards).map(|(cells, more)| cells.union(&more));
    Map { open: map.open.intersection(&other.open), hazards, ..map }
}
