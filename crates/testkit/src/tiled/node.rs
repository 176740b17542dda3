//! The one writer of Tiled's files, in XML and in JSON.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use gridreach_core::Size;
use gridreach_reference::Pixel;
use gridreach_reference::things::{Properties, Rectangle};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    Xml,
    Json,
}

/// An element of a Tiled file, which can be written in either syntax. In JSON it goes into its
/// parent's array named `list`, or is a field of its own if `list` is empty.
#[derive(Default)]
pub(crate) struct Node {
    tag: &'static str,
    list: &'static str,
    attributes: Vec<(&'static str, String)>,
    properties: Properties,
    children: Vec<Self>,
    /// The tiles of a layer, and which of the encodings of [`tiled_data`] they have in XML.
    ids: Vec<u32>,
    encoding: usize,
    /// What an object is, such as `ellipse`; and its corners, if it is a polygon or a polyline.
    shape: Option<&'static str>,
    points: Vec<Pixel>,
}

impl Node {
    pub(crate) fn new(tag: &'static str, list: &'static str, properties: &Properties) -> Self {
        let mut node = Self { tag, list, ..Self::default() };
        for &(key, value) in properties {
            if ["name", "class"].contains(&key) {
                node = node.with(key, value)
            } else {
                node.properties.push((key, value))
            }
        }
        node
    }

    /// A map with no layers yet.
    pub(crate) fn map(size: Size, [tile_width, tile_height]: Pixel) -> Self {
        Self::new("map", "", &Vec::new())
            .with("orientation", "orthogonal")
            .with("width", size.cols())
            .with("height", size.rows())
            .with("tilewidth", tile_width)
            .with("tileheight", tile_height)
    }

    pub(crate) fn with_tiles(self, ids: Vec<u32>, encoding: usize) -> Self {
        Self { ids, encoding, ..self }
    }

    pub(crate) fn with_shape(self, shape: &'static str, points: &[Pixel]) -> Self {
        Self { shape: Some(shape), points: points.to_vec(), ..self }
    }

    pub(crate) fn with(mut self, key: &'static str, value: impl ToString) -> Self {
        self.attributes.push((key, value.to_string()));
        self
    }

    pub(crate) fn at(self, Rectangle { x, y, width, height }: Rectangle) -> Self {
        self.with("x", x).with("y", y).with("width", width).with("height", height)
    }

    pub(crate) fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn text(&self, syntax: Syntax) -> String {
        match syntax {
            Syntax::Xml => self.xml(),
            Syntax::Json => self.json(),
        }
    }

    fn xml(&self) -> String {
        let mut text = format!("<{}", self.tag);
        text.extend(self.attributes.iter().map(|(key, value)| format!(r#" {key}="{value}""#)));
        text += "><properties>";
        text.extend(self.properties.iter().map(|&(key, value)| property(key, value, Syntax::Xml)));
        text += "</properties>";
        if !self.ids.is_empty() {
            text += &tiled_data(&self.ids, self.encoding);
        }
        if let Some(shape) = self.shape {
            let points: String = self.points.iter().map(|[x, y]| format!("{x},{y} ")).collect();
            text += &format!(r#"<{shape} points="{points}"/>"#);
        }
        text.extend(self.children.iter().map(Self::xml));
        format!("{text}</{}>", self.tag)
    }

    fn json(&self) -> String {
        let properties =
            list(self.properties.iter().map(|&(key, value)| property(key, value, Syntax::Json)));
        let ids = list(self.ids.iter().map(u32::to_string));
        let mut fields = vec![format!(r#""properties":{properties}"#), format!(r#""data":{ids}"#)];
        if let Some(shape) = self.shape {
            let points = list(self.points.iter().map(|[x, y]| format!(r#"{{"x":{x},"y":{y}}}"#)));
            let value = if self.points.is_empty() { "true" } else { &points };
            fields.push(format!(r#""{shape}":{value}"#));
        }
        let tag = self.tag;
        if !["tile", "object"].contains(&tag) {
            fields.push(format!(r#""type":"{}""#, if tag == "layer" { "tilelayer" } else { tag }));
        }
        for (key, value) in &self.attributes {
            fields.push(if value.parse::<f64>().is_ok() {
                format!(r#""{key}":{value}"#)
            } else {
                format!(r#""{key}":"{value}""#)
            });
        }
        for children in self.children.chunk_by(|a, b| a.list == b.list) {
            fields.push(match children[0].list {
                "" => format!(r#""{}":{}"#, children[0].tag, children[0].json()),
                name => format!(r#""{name}":{}"#, list(children.iter().map(Self::json))),
            });
        }
        format!("{{{}}}", fields.join(","))
    }
}

/// A custom property. A key such as `body.hard` is a member of a class.
pub(super) fn property(key: &str, value: &str, syntax: Syntax) -> String {
    match (syntax, key.split_once('.')) {
        (Syntax::Xml, None) => {
            format!(r#"<property name="{key}" propertytype="Any" value="{value}"/>"#)
        }
        (Syntax::Xml, Some((outer, member))) => {
            format!(
                r#"<property name="{outer}" type="class"><properties>{}</properties></property>"#,
                property(member, value, syntax)
            )
        }
        (Syntax::Json, None) => {
            format!(r#"{{"name":"{key}","propertytype":"Any","value":"{value}"}}"#)
        }
        (Syntax::Json, Some((outer, member))) => {
            format!(r#"{{"name":"{outer}","type":"class","value":{{"{member}":{value}}}}}"#)
        }
    }
}

/// A JSON array of `items`.
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

/// The `data` element of a Tiled layer. `form` modulo 6 picks the encoding: CSV, XML tiles, or
/// Base64 that is plain or compressed with zlib, gzip or zstd.
pub fn tiled_data(ids: &[u32], form: usize) -> String {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let base64 = |compression: &str, stream: &mut dyn Read| {
        let mut packed = Vec::new();
        stream.read_to_end(&mut packed).expect("a slice can be read");
        format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n  {}\n</data>",
            BASE64_STANDARD.encode(packed)
        )
    };
    match form % 6 {
        0 => format!(
            "<data encoding=\"csv\">\n{}\n</data>",
            ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
        ),
        1 => format!(
            "<data>{}</data>",
            ids.iter().map(|id| format!("<tile gid=\"{id}\"/>")).collect::<String>()
        ),
        2 => base64("", &mut &bytes[..]),
        3 => base64("zlib", &mut ZlibEncoder::new(&bytes[..], Compression::fast())),
        4 => base64("gzip", &mut GzEncoder::new(&bytes[..], Compression::fast())),
        _ => base64("zstd", &mut &compress_to_vec(&bytes[..], CompressionLevel::Fastest)[..]),
    }
}
