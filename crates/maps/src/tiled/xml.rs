//! The parts of a Tiled map's XML that matter here, in one pass without recursion.

use std::ops::Range;
use std::str::FromStr;

use gridreach_parse::{ErrorKind, ReadError, quoted};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::refusal::{not_a_map, unsupported};

/// An error, with the byte of the text that it is about.
pub(super) struct Fault {
    pub at: usize,
    pub error: ReadError,
}

#[derive(Default)]
pub(super) struct Document {
    pub rows: usize,
    pub cols: usize,
    /// The pixels of a tile.
    pub tile: Pixels,
    /// The global id of each tileset's first tile.
    pub first_ids: Vec<u32>,
    pub layers: Vec<TileLayer>,
    pub objects: Vec<Object>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pixels {
    pub x: f64,
    pub y: f64,
}

#[derive(Default)]
pub(super) struct TileLayer {
    pub name: String,
    /// Where its element starts.
    pub at: usize,
    pub offset: Pixels,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    /// The text of its data.
    pub data: Range<usize>,
    /// Or, without an encoding, its tiles.
    pub ids: Vec<u32>,
}

pub(super) struct Object {
    /// Its name and its class.
    pub names: Vec<String>,
    /// The point that it turns about.
    origin: Pixels,
    /// Clockwise, in degrees.
    rotation: f64,
    /// The middle of its bounding box, from its origin and before it is turned.
    middle: Pixels,
}

impl Object {
    pub(super) fn centre(&self) -> Pixels {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let Pixels { x, y } = self.middle;
        Pixels { x: self.origin.x + (x * cos - y * sin), y: self.origin.y + (x * sin + y * cos) }
    }
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(ErrorKind::Damaged, format!("the Tiled map is faulty: {cause}"))
}

struct Element<'e>(&'e BytesStart<'e>);

impl Element<'_> {
    fn text(&self, name: &str) -> Result<Option<String>, ReadError> {
        let malformed =
            || damaged(format_args!("the attributes of {} are malformed", quoted(self.0.name().0)));
        let attribute = self.0.try_get_attribute(name).map_err(|_| malformed())?;
        attribute
            .map(|attribute| {
                Ok(attribute
                    .normalized_value(XmlVersion::Explicit1_0)
                    .map_err(|_| malformed())?
                    .into())
            })
            .transpose()
    }

    /// Zero, if it is left out.
    fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, ReadError> {
        let Some(text) = self.text(name)? else { return Ok(T::default()) };
        text.trim().parse().map_err(|_| {
            damaged(format_args!("`{name}` is no fitting number"))
                .with_found_expected(quoted(&text), "a number")
        })
    }

    fn pixels(&self, x: &str, y: &str) -> Result<Pixels, ReadError> {
        Ok(Pixels { x: self.number(x)?, y: self.number(y)? })
    }

    /// The middle of the bounding box of `points="0,0 8,4"`.
    fn middle_of_points(&self) -> Result<Pixels, ReadError> {
        let text = self.text("points")?.unwrap_or_default();
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some(Pixels { x: x.parse().ok()?, y: y.parse().ok()? })
        };
        let points: Option<Vec<Pixels>> = text.split_whitespace().map(point).collect();
        let middle = |axis: fn(&Pixels) -> f64| {
            let values = points.iter().flatten().map(axis);
            Some(values.clone().reduce(f64::min)?.midpoint(values.reduce(f64::max)?))
        };
        let (x, y) = middle(|point| point.x).zip(middle(|point| point.y)).ok_or_else(|| {
            damaged("`points` is malformed").with_found_expected(quoted(&text), "`x,y x,y`")
        })?;
        Ok(Pixels { x, y })
    }
}

impl Document {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut document = Self::default();
        // For each open element, how far it and those round it shift their content.
        let mut offsets: Vec<Pixels> = Vec::new();
        loop {
            let at = reader.buffer_position() as usize;
            let malformed = || Fault {
                at,
                error: ReadError::new(ErrorKind::Damaged, "the XML is malformed or cut short"),
            };
            match reader.read_event().map_err(|_| malformed())? {
                Event::Start(start) => {
                    let offset = document
                        .start(&Element(&start), offsets.last().copied(), at)
                        .map_err(|error| Fault { at, error })?;
                    // A tileset has tiles and objects of its own, and a layer's text is read later.
                    let encoded = document
                        .layers
                        .last_mut()
                        .filter(|layer| start.name().0 == "data" && layer.encoding.is_some());
                    if encoded.is_some() || matches!(start.name().0, "tileset" | "imagelayer") {
                        let span = reader.read_to_end(start.name()).map_err(|_| malformed())?;
                        encoded
                            .into_iter()
                            .for_each(|layer| layer.data = span.start as usize..span.end as usize);
                    } else {
                        offsets.push(offset);
                    }
                }
                Event::End(_) if offsets.len() == 1 => return Ok(document),
                Event::End(_) => _ = offsets.pop(),
                Event::Eof => return Err(malformed()),
                _ => {}
            }
        }
    }

    /// Takes in an element whose parent is shifted by `outer`, and gives its own shift.
    fn start(
        &mut self,
        element: &Element,
        outer: Option<Pixels>,
        at: usize,
    ) -> Result<Pixels, ReadError> {
        let Some(outer) = outer else { return self.root(element).map(|()| Pixels::default()) };
        let own = element.pixels("offsetx", "offsety")?;
        let offset = Pixels { x: outer.x + own.x, y: outer.y + own.y };
        match (element.0.name().0, self.layers.last_mut()) {
            ("tileset", _) => self.first_ids.push(element.number("firstgid")?),
            ("layer", _) => self.layers.push(TileLayer {
                name: element.text("name")?.unwrap_or_default(),
                at,
                offset,
                ..TileLayer::default()
            }),
            ("data", Some(layer)) => {
                layer.encoding = element.text("encoding")?;
                layer.compression = element.text("compression")?.filter(|name| !name.is_empty());
            }
            ("tile", Some(layer)) => layer.ids.push(element.number("gid")?),
            ("object", _) => {
                let (corner, size) =
                    (element.pixels("x", "y")?, element.pixels("width", "height")?);
                // A tile object hangs from its bottom left corner, any other from its top left.
                let down = if element.text("gid")?.is_some() { -size.y } else { size.y };
                let names = [element.text("name")?, element.text("type")?, element.text("class")?];
                self.objects.push(Object {
                    names: names.into_iter().flatten().collect(),
                    origin: Pixels { x: offset.x + corner.x, y: offset.y + corner.y },
                    rotation: element.number("rotation")?,
                    middle: Pixels { x: size.x / 2.0, y: down / 2.0 },
                });
            }
            ("polygon" | "polyline", _) => {
                if let Some(object) = self.objects.last_mut() {
                    object.middle = element.middle_of_points()?;
                }
            }
            _ => {}
        }
        Ok(offset)
    }

    fn root(&mut self, element: &Element) -> Result<(), ReadError> {
        let Some(orientation) =
            element.text("orientation")?.filter(|_| element.0.name().0 == "map")
        else {
            return Err(not_a_map(&format!("XML with the root {}", quoted(element.0.name().0))));
        };
        if orientation != "orthogonal" {
            return Err(unsupported("this kind of Tiled map is not supported")
                .with_found_expected(quoted(&orientation), "`orthogonal`"));
        }
        if element.number::<u8>("infinite")? != 0 {
            return Err(unsupported("infinite Tiled maps are not supported"));
        }
        (self.rows, self.cols) = (element.number("height")?, element.number("width")?);
        self.tile = element.pixels("tilewidth", "tileheight")?;
        Ok(())
    }
}
