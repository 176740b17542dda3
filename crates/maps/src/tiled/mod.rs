//! Tiled maps. A map is a list of *entities*, and each option and point picks some of them by *terms*.
//!
//! `xml` and `json` give one tree of elements, and `document` finds its layers. `entity` makes the entities
//! of each layer, `selection` says what the options make of each, and `rasterizer` lays them on the cells.

mod assets;
mod document;
mod element;
mod entity;
mod form;
mod json;
mod matcher;
mod properties;
mod rasterizer;
mod selection;
mod tiles;
mod tileset;
mod value;
mod xml;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use gridreach_parse::quoted;
use gridreach_parse::source::Source;

use crate::MapOptions;
use crate::geometry::{Bounds, Places};
use crate::options::OptionKind;
use crate::read::loaded::Loaded;
use crate::read::refusal::needs_legend;
use crate::select::legend::Listed;
use crate::walk::open::WallSource;
use assets::{Assets, with_tree};
use document::{Document, names};
use element::{Element, Result};
use entity::{EntityKind, LayerEntities};
use rasterizer::{Rasterizer, Stamp};
use selection::{Role, Selection};

pub(super) fn read(source: &mut Source, options: &MapOptions) -> gridreach_parse::Result<Loaded> {
    with_tree(source, |root| read_map(&root, options))
}

struct Reader<'r> {
    document: &'r Document<'r>,
    /// The terms of the options' points.
    points: Vec<&'r String>,
    assets: Assets,
    selection: Selection<'r>,
    rasterizer: Rasterizer,
    places: Places,
}

fn read_map(root: &Element, options: &MapOptions) -> Result<Loaded> {
    let document = &Document::of(root)?;
    options.expect_only("a Tiled map", &[OptionKind::Legend, OptionKind::Layers])?;
    let selection = Selection::new(document, options)?;
    let mut assets = Assets::of(root, &options.folder, selection.needs_types())?;
    let tilesets = assets.tilesets(root, &options.folder)?;
    let (rasterizer, places) =
        (Rasterizer::new(document.size, options), Places::new(options.terms.iter()));
    let mut reader = Reader {
        document,
        points: options.terms.iter().collect(),
        assets,
        selection,
        rasterizer,
        places,
    };
    for index in 0..document.layers.len() {
        let entities = LayerEntities::new(document, index, &tilesets, &reader.assets.types)?;
        reader.add_tiles(index, &entities)?;
        reader.add_objects(index, &entities)?;
    }

    let Reader { assets, selection, rasterizer, mut places, .. } = reader;
    let layers = names(selection.wall_layers.iter().map(|&index| &document.layers[index]));
    let (mut map, costs) =
        rasterizer.into_map(options, selection.lists_empty_cells(), document.known_cells())?;
    if selection.is_unguided()
        && options.legend.is_none()
        && options.mask_of.is_none()
        && map.open.is_empty()
    {
        return Err(
            needs_legend(format!("every cell of {layers} has a tile, so nothing is open")).into()
        );
    }
    places.sort();
    (map.locator.places, map.locator.left, map.locator.top) =
        (Some(places), document.left, document.top);
    (map.is_infinite, map.sources) = (document.is_infinite, Vec::from_iter(assets.named));
    let rule = match &options.legend {
        None => "any tile or shape is a wall".into(),
        Some(legend) => {
            let listed = if legend.listed == Listed::Walls { "walls are" } else { "floor is" };
            format!("{listed} {}", quoted(&legend.entries.0.join(", ")))
        }
    };
    let layers = if layers.is_empty() { "no layer".into() } else { layers };
    Ok(Loaded {
        map,
        walls: WallSource::Stated,
        validation: selection.into_validation(&tilesets),
        format: "Tiled map".into(),
        assumed: format!("on {layers}, {rule}{costs}"),
    })
}

impl Reader<'_> {
    fn add_tiles(&mut self, layer: usize, entities: &LayerEntities) -> Result<()> {
        if !self.selection.needs(layer, EntityKind::Tile) {
            return Ok(());
        }
        let size = self.document.size;
        let (rows, cols) = (size.rows() as i64, size.cols() as i64);
        let bounds = Bounds { rows: -rows..rows + 1, cols: -cols..cols + 1 };
        let types = self.selection.needs_tilesets(layer).then_some(&self.assets.types);
        let holds_walls = self.selection.wall_layers.contains(&layer);
        let mut stamps: HashMap<u32, Vec<Stamp>> = HashMap::new();
        self.document.layers[layer].each_tile(self.document, |at, global_id| {
            let stamps = match stamps.entry(global_id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let mut stamps = Vec::new();
                    for entity in entities.of_tile(global_id, types)? {
                        let role = self.selection.role(&entity)?;
                        if entity.kind == EntityKind::Tile || role != Role::default() {
                            stamps.push(Stamp::new(&entity, role, &bounds));
                        }
                    }
                    new.insert(stamps)
                }
            };
            if holds_walls {
                stamps[0].cells(at, size).for_each(|cell| self.rasterizer.tiled.insert(cell));
            }
            for stamp in stamps {
                self.rasterizer.add_stamp(stamp, at);
                for &point in &stamp.role.points {
                    stamp
                        .cells(at, size)
                        .try_for_each(|cell| self.places.add_cell(self.points[point], cell))?;
                }
            }
            Ok(())
        })
    }

    fn add_objects(&mut self, layer: usize, entities: &LayerEntities) -> Result<()> {
        let is_needed = self.selection.needs(layer, EntityKind::Object);
        for element in self.document.layers[layer].element().all("object") {
            let entities = match entities.of_object(element, &mut self.assets) {
                Ok(entities) => entities,
                Err(fault) if is_needed || self.selection.is_unguided() && is_nameless(element) => {
                    return Err(fault);
                }
                Err(_) => {
                    self.places.is_incomplete = true;
                    continue;
                }
            };
            for entity in entities {
                let role =
                    self.selection.role(&entity).map_err(|fault| element.fault(fault.error))?;
                self.rasterizer.add_object(&entity, &role);
                let mut terms: Vec<String> =
                    role.points.iter().map(|&point| self.points[point].clone()).collect();
                if entity.kind == EntityKind::Object {
                    terms.extend(entity.names().map(|name| format!("object={name}")));
                }
                if !terms.is_empty() {
                    self.places.add_shape(entity.label(), entity.outline, terms);
                }
            }
        }
        Ok(())
    }
}

/// Such an object may be a wall, for all that the map itself says.
fn is_nameless(object: &Element) -> bool {
    ["name", "class", "type", "gid"].iter().all(|key| object.get(key).is_none())
}
