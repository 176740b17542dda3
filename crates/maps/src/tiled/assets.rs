//! The files that a map names: tilesets, templates and its project. Each is opened once. One that
//! cannot be read is an error only where the answer needs it.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, ReadError, quoted};

use super::element::{Element, Fault, Result, damaged};
use super::form::Syntax;
use super::properties::{Properties, Types};
use super::tileset::Tileset;
use super::{json, xml};
use crate::MapOptions;
use crate::read::refusal::unsupported;
use crate::select::token::TILE_ID_BITS;

const MAX_BYTES: usize = 1 << 27;

/// Parses the rest of `source` as XML or JSON, and hands its tree to `read`.
pub(super) fn with_tree<T>(
    source: &mut Source,
    read: impl FnOnce(Element) -> Result<T>,
) -> std::result::Result<T, ReadError> {
    let tree = if source.ahead(4096).trim_ascii_start().first().is_some_and(|it| b"{[".contains(it))
    {
        json::parse(&String::from_utf8_lossy(source.rest("JSON", MAX_BYTES)?))
    } else {
        xml::parse(&String::from_utf8_lossy(source.rest("XML", MAX_BYTES)?))
    };
    tree.and_then(read).map_err(|Fault { at, error }| match at {
        Some(at) => source.locate_ahead(at..at, error),
        None => error,
    })
}

/// A parsed file, or the kind and the message of its error, which is raised only if the file is
/// needed.
type Opened<T> = std::result::Result<Rc<T>, (ErrorKind, String)>;

fn opened<T>(file: &Opened<T>) -> Result<&Rc<T>> {
    file.as_ref().map_err(|(kind, cause)| ReadError::new(*kind, cause).into())
}

/// A tileset as a map or a template lists it.
pub(super) struct Listed {
    first_id: u32,
    /// Its file's path as it is listed, or its own name if it has no file.
    title: String,
    /// The full path of its file. A map and a template may list one file by different paths.
    file: Option<PathBuf>,
    tileset: Opened<Tileset>,
}

impl Listed {
    pub(super) fn tileset(&self) -> Result<&Tileset> {
        opened(&self.tileset).map(Rc::as_ref)
    }

    /// The names that a selector may use for the tileset: its own, and its file's with and without
    /// the folder and the extension.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let file = Path::new(&self.title);
        let short =
            [file.file_name(), file.file_stem()].into_iter().filter_map(|name| name?.to_str());
        self.tileset
            .iter()
            .map(|tileset| tileset.name.as_str())
            .chain([self.title.as_str()])
            .chain(short)
    }
}

/// Tilesets, in order of their first global ids.
pub(super) struct TilesetList(pub Vec<Rc<Listed>>);

/// A tile, by its tileset and its id there.
#[derive(Clone)]
pub(super) struct TileId {
    /// None, if no tileset has an id so low.
    pub listed: Option<Rc<Listed>>,
    pub id: u32,
}

impl TileId {
    pub(super) fn tileset(&self) -> Result<&Tileset> {
        self.listed.as_ref().ok_or_else(|| damaged("a tile is in no tileset"))?.tileset()
    }

    /// What a message calls its tileset.
    pub(super) fn tileset_title(&self) -> &str {
        self.listed.as_ref().map_or("", |listed| &listed.title)
    }

    pub(super) fn shares_a_tileset_with(&self, other: &Self) -> bool {
        match (&self.listed, &other.listed) {
            (Some(a), Some(b)) if a.file.is_some() => a.file == b.file,
            _ => self.tileset_title() == other.tileset_title(),
        }
    }
}

impl TilesetList {
    /// The tile of `global_id`, whatever its flips.
    pub(super) fn tile(&self, global_id: u32) -> TileId {
        let global_id = global_id & TILE_ID_BITS;
        let listed = self.0[..self.0.partition_point(|listed| listed.first_id <= global_id)].last();
        TileId {
            id: global_id.saturating_sub(listed.map_or(1, |listed| listed.first_id)),
            listed: listed.cloned(),
        }
    }
}

pub(super) struct Template {
    pub object: Element,
    pub form: Option<Syntax>,
    pub properties: Rc<Properties>,
    pub tilesets: TilesetList,
}

/// The files that one map names, cached by path.
pub(super) struct Assets {
    pub types: Types,
    /// Every file that was named, pictures included, whether or not it is there.
    pub named: BTreeSet<PathBuf>,
    folder: PathBuf,
    tilesets: HashMap<PathBuf, Opened<Tileset>>,
    templates: HashMap<PathBuf, Opened<Template>>,
}

impl Assets {
    /// Starts the assets of `map`. Its project is read only if `needs_types`, so a broken project
    /// matters only when a selector asks for a property.
    pub(super) fn of(map: &Element, options: &MapOptions, needs_types: bool) -> Result<Self> {
        let folder = &options.folder;
        let mut assets = Self {
            types: Types::default(),
            named: BTreeSet::new(),
            folder: folder.into(),
            tilesets: HashMap::new(),
            templates: HashMap::new(),
        };
        assets.note_files(map, folder);
        let projects = options.projects.nearest(folder);
        assets.named.extend(projects.iter().cloned());
        match &projects[..] {
            [project] if needs_types => assets.types = assets.types_of(project)?,
            [first, second, ..] if needs_types => {
                let [first, second] = [first, second].map(|path| quoted(&path.to_string_lossy()));
                let cause = format!(
                    "the defaults of its classes could be in {first} or in {second}; keep one project in that folder"
                );
                return Err(ReadError::new(ErrorKind::Ambiguous, cause).into());
            }
            _ => {}
        }
        Ok(assets)
    }

    /// The types of a project, with those in the file of object types that Tiled kept up to version
    /// 1.8.
    fn types_of(&mut self, path: &Path) -> Result<Types> {
        let project = self.tree(path, "project")?;
        let mut declared = Vec::new();
        if let Some(file) = project.get("objectTypesFile").map(|file| path.with_file_name(file)) {
            declared = self.tree(&file, "objecttypes")?.children;
            self.named.insert(file);
        }
        Types::of(declared.into_iter().chain(project.children))
            .map_err(|fault| fault.error.within("its project").into())
    }

    /// The root of the file at `path`, which has this `tag`.
    fn tree(&mut self, path: &Path, tag: &str) -> Result<Element> {
        opened(&self.open(path, tag, |_, root| Ok(root))).map(|root| Element::clone(root))
    }

    /// The tilesets of a map or a template, which is in `folder`.
    pub(super) fn tilesets(&mut self, parent: &Element, folder: &Path) -> Result<TilesetList> {
        let mut list = Vec::new();
        for element in parent.all("tileset") {
            let path = element.get("source").map(|source| folder.join(source));
            let file = path.as_ref().and_then(|path| path.canonicalize().ok());
            let tileset = match path {
                Some(path) if self.tilesets.contains_key(&path) => self.tilesets[&path].clone(),
                Some(path) => {
                    let tileset = self.open(&path, "tileset", |assets, element| {
                        Tileset::of(&element, &assets.types)
                    });
                    self.tilesets.entry(path).or_insert(tileset).clone()
                }
                None => Ok(Rc::new(Tileset::of(element, &self.types)?)),
            };
            let title = element.get("source").or(element.get("name")).unwrap_or_default().into();
            let first_id = element.number("firstgid")?;
            list.push(Rc::new(Listed { first_id, title, file, tileset }));
        }
        list.sort_by_key(|listed| listed.first_id);
        Ok(TilesetList(list))
    }

    pub(super) fn template(&mut self, source: &str) -> Result<Rc<Template>> {
        let path = self.folder.join(source);
        if !self.templates.contains_key(&path) {
            let template = self.open(&path, "template", |assets, element| {
                let object = element
                    .child("object")
                    .ok_or_else(|| element.fault(damaged("it has no object")))?;
                if object.get("template").is_some() {
                    return Err(
                        object.fault(unsupported("a template cannot itself name a template"))
                    );
                }
                Ok(Template {
                    form: Syntax::of(object)?,
                    properties: Rc::new(assets.types.properties(object)?),
                    tilesets: assets.tilesets(&element, path.parent().unwrap_or(&path))?,
                    object: object.clone(),
                })
            });
            self.templates.insert(path.clone(), template);
        }
        opened(&self.templates[&path]).cloned()
    }

    fn open<T>(
        &mut self,
        path: &Path,
        tag: &str,
        read: impl FnOnce(&mut Self, Element) -> Result<T>,
    ) -> Opened<T> {
        let name = quoted(&path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy());
        let attempt = || {
            // Opening a pipe or a terminal could wait for ever.
            if !path.metadata()?.is_file() {
                return Err(unsupported("it is not a regular file"));
            }
            let mut source = Source::decoding(File::open(path)?);
            let result = with_tree(&mut source, |element| {
                if tag != "project" && (element.tag != tag || element.get("source").is_some()) {
                    return Err(ReadError::new(
                        ErrorKind::Unexpected,
                        format!("it holds no {tag}"),
                    )
                    .into());
                }
                self.note_files(&element, path.parent().unwrap_or(path));
                read(self, element)
            });
            Ok(Rc::new(source.finish(result)?.value))
        };
        attempt().map_err(|error| {
            (error.kind(), error.within(format_args!("its {tag} {name}")).to_string())
        })
    }

    fn note_files(&mut self, root: &Element, folder: &Path) {
        let mut pending = vec![root];
        while let Some(element) = pending.pop() {
            // In JSON, a member of a class has no type to say that it is a file.
            let is_a_file = |value: &&str| match element.get("type") {
                Some(kind) => kind == "file",
                None => value.contains('.') && folder.join(value).is_file(),
            };
            let property = element.get("value").filter(is_a_file);
            let files =
                ["source", "template", "image"].into_iter().filter_map(|key| element.get(key));
            self.named.extend(files.chain(property).map(|file| folder.join(file)));
            pending.extend(&element.children);
        }
    }
}
