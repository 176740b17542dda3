//! Tilesets and templates. A file is opened only when the answer needs it, and only once.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, ReadError, quoted};

use super::element::{Element, Fault, Result, damaged};
use super::outline::Vector;
use super::{json, xml};
use crate::refusal::unsupported;

const MAX_XML_BYTES: usize = 1 << 28;
const MAX_JSON_BYTES: usize = 1 << 26;

/// Reads the rest of `source` in either form, and hands its tree to `read`.
pub(super) fn with_tree<T>(
    source: &mut Source,
    read: impl FnOnce(Element) -> Result<T>,
) -> std::result::Result<T, ReadError> {
    let tree = if source.ahead(4096).trim_ascii_start().starts_with(b"{") {
        json::parse(&String::from_utf8_lossy(source.rest("JSON", MAX_JSON_BYTES)?))
    } else {
        xml::parse(&String::from_utf8_lossy(source.rest("XML", MAX_XML_BYTES)?))
    };
    tree.and_then(read).map_err(|Fault { at, error }| match at {
        Some(at) => source.locate_ahead(at..at, error),
        None => error,
    })
}

/// What a tile or an object is called, and its properties.
#[derive(Clone, Debug, Default)]
pub(super) struct Traits {
    pub name: Option<String>,
    pub class: Option<String>,
    pub properties: BTreeMap<String, String>,
}

impl Traits {
    /// The same, with whatever `element` says in place of what was inherited.
    pub(super) fn overridden_by(mut self, element: &Element) -> Self {
        self.name = element.get("name").map(String::from).or(self.name);
        self.class = element.get("class").or(element.get("type")).map(String::from).or(self.class);
        for property in element.all("properties").flat_map(|list| list.all("property")) {
            let (name, value) = (
                property.get("name").unwrap_or_default(),
                property.get("value").unwrap_or(&property.text),
            );
            self.properties.insert(name.into(), value.into());
        }
        self
    }
}

pub(super) struct Tileset {
    pub name: String,
    pub tile_size: Vector,
    pub tile_offset: Vector,
    /// The point of a tile object that its position gives, as shares of its width and height.
    pub anchor: Vector,
    pub traits: HashMap<u32, Traits>,
    /// In a collection of images, each tile has its own size.
    pub sizes: HashMap<u32, Vector>,
}

impl Tileset {
    fn of(element: &Element) -> Result<Self> {
        let alignment = element
            .get("objectalignment")
            .filter(|&name| name != "unspecified")
            .unwrap_or("bottomleft");
        let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let mut tileset = Self {
            name: element.get("name").unwrap_or_default().into(),
            tile_size: element.vector("tilewidth", "tileheight")?,
            tile_offset: element
                .child("tileoffset")
                .map_or(Ok(Vector::default()), |offset| offset.vector("x", "y"))?,
            anchor: Vector { x: share("left", "right"), y: share("top", "bottom") },
            traits: HashMap::new(),
            sizes: HashMap::new(),
        };
        for tile in element.all("tile") {
            let id = tile.number("id")?;
            let earlier = tileset.traits.remove(&id).unwrap_or_default();
            tileset.traits.insert(id, earlier.overridden_by(tile));
            let sizes = [
                tile.vector("width", "height")?,
                tile.child("image").map_or(tile.vector("imagewidth", "imageheight"), |image| {
                    image.vector("width", "height")
                })?,
            ];
            if let Some(size) = sizes.into_iter().find(|size| size.x > 0.0) {
                tileset.sizes.insert(id, size);
            }
        }
        Ok(tileset)
    }
}

/// The tilesets that a map or a template lists.
pub(super) struct TilesetList {
    /// In order of their first global ids.
    entries: Vec<Listed>,
}

struct Listed {
    first_id: u32,
    /// Its name if it is embedded, and else its file's.
    title: String,
    place: Place,
}

enum Place {
    Embedded(Rc<Tileset>),
    File(PathBuf),
}

/// A tile, by the place of its tileset in a [`TilesetList`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TileId {
    pub tileset: usize,
    pub id: u32,
}

impl TilesetList {
    fn of(parent: &Element, folder: &Path) -> Result<Self> {
        let mut entries = Vec::new();
        for element in parent.all("tileset") {
            let place = match element.get("source") {
                Some(source) => Place::File(folder.join(source)),
                None => Place::Embedded(Rc::new(Tileset::of(element)?)),
            };
            let title = element.get("source").or(element.get("name")).unwrap_or_default().into();
            entries.push(Listed { first_id: element.number("firstgid")?, title, place });
        }
        entries.sort_by_key(|entry| entry.first_id);
        Ok(Self { entries })
    }

    pub(super) fn tile(&self, global_id: u32) -> TileId {
        let after = self.entries.partition_point(|entry| entry.first_id <= global_id);
        match after.checked_sub(1) {
            Some(tileset) => TileId { tileset, id: global_id - self.entries[tileset].first_id },
            None => TileId { tileset: usize::MAX, id: global_id.saturating_sub(1) },
        }
    }

    pub(super) fn title(&self, tileset: usize) -> &str {
        self.entries.get(tileset).map_or("", |entry| &entry.title)
    }
}

pub(super) struct Template {
    pub object: Element,
    pub tilesets: TilesetList,
}

/// The files that one map refers to.
pub(super) struct Assets {
    pub tilesets: Rc<TilesetList>,
    folder: PathBuf,
    /// If not, whatever needs a file that is not open yet is an error.
    pub may_open: bool,
    opened_tilesets: HashMap<PathBuf, Rc<Tileset>>,
    opened_templates: HashMap<PathBuf, Rc<Template>>,
}

impl Assets {
    pub(super) fn of(map: &Element, folder: &Path) -> Result<Self> {
        Ok(Self {
            tilesets: Rc::new(TilesetList::of(map, folder)?),
            folder: folder.into(),
            may_open: true,
            opened_tilesets: HashMap::new(),
            opened_templates: HashMap::new(),
        })
    }

    pub(super) fn opened(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> =
            self.opened_tilesets.keys().chain(self.opened_templates.keys()).cloned().collect();
        paths.sort();
        paths
    }

    pub(super) fn tileset(&mut self, list: &TilesetList, tile: TileId) -> Result<Rc<Tileset>> {
        let entry =
            list.entries.get(tile.tileset).ok_or_else(|| damaged("a tile is in no tileset"))?;
        let path = match &entry.place {
            Place::Embedded(tileset) => return Ok(Rc::clone(tileset)),
            Place::File(path) => path,
        };
        if !self.opened_tilesets.contains_key(path) {
            let tileset = self.open(path, "tileset", |element| Tileset::of(&element))?;
            self.opened_tilesets.insert(path.clone(), Rc::new(tileset));
        }
        Ok(Rc::clone(&self.opened_tilesets[path]))
    }

    pub(super) fn template(&mut self, source: &str) -> Result<Rc<Template>> {
        let path = self.folder.join(source);
        if !self.opened_templates.contains_key(&path) {
            let template = self.open(&path, "template", |element| {
                let object = element
                    .child("object")
                    .ok_or_else(|| element.fault(damaged("it has no object")))?;
                if object.get("template").is_some() {
                    return Err(
                        object.fault(unsupported("a template cannot itself name a template"))
                    );
                }
                Ok(Template {
                    object: object.clone(),
                    tilesets: TilesetList::of(&element, path.parent().unwrap_or(&path))?,
                })
            })?;
            self.opened_templates.insert(path.clone(), Rc::new(template));
        }
        Ok(Rc::clone(&self.opened_templates[&path]))
    }

    fn open<T>(
        &self,
        path: &Path,
        tag: &str,
        read: impl FnOnce(Element) -> Result<T>,
    ) -> Result<T> {
        let attempt = || {
            // Opening a pipe or a terminal could wait for ever.
            if !self.may_open || !path.metadata()?.is_file() {
                return Err(unsupported("it is not a regular file"));
            }
            let mut source = Source::decoding(File::open(path)?);
            let result = with_tree(&mut source, |element| {
                if element.tag != tag || element.get("source").is_some() {
                    return Err(ReadError::new(
                        ErrorKind::Unexpected,
                        format!("it holds no {tag}"),
                    )
                    .into());
                }
                read(element)
            });
            Ok(source.finish(result)?.value)
        };
        let name = path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy();
        Ok(attempt().map_err(|error| error.within(format_args!("its {tag} {}", quoted(&name))))?)
    }
}
