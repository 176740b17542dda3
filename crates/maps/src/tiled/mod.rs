//! Tiled maps. A map is a list of *entities*: placed tiles, objects and collision shapes. A
//! selector matches some of them. It is made of *terms*: `--wall 3,class=rock` has two.
//!
//! `xml` and `json` give one tree of elements, and `document` finds its layers. `entity` makes the
//! entities of each layer, `selection` says what the options make of each, and `rasterizer` lays
//! them on the cells.

mod assets;
mod document;
mod element;
mod entity;
mod form;
mod json;
mod matcher;
mod projects;
mod properties;
mod rasterizer;
mod selection;
mod tiles;
mod tileset;
mod typos;
mod value;
mod xml;

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use gridreach_core::Cell;
use gridreach_parse::quoted;
use gridreach_parse::source::Source;

use crate::MapOptions;
use crate::geometry::{Bounds, Offset, Places};
use crate::options::OptionKind;
use crate::read::loaded::Loaded;
use crate::read::refusal::needs_legend;
use crate::select::legend::Listed;
use crate::walk::fences::Owner;
use crate::walk::open::WallSource;
use assets::{Assets, with_tree};
use document::{Document, names};
use element::{Element, Result};
use entity::{Entity, EntityKind, LayerEntities};
pub(crate) use projects::Projects;
use rasterizer::{Rasterizer, Stamp};
use selection::{Effect, Selection};
use typos::Usage;

pub(super) fn read(source: &mut Source, options: &MapOptions) -> gridreach_parse::Result<Loaded> {
    with_tree(source, |root| read_map(&root, options))
}

struct Reader<'r> {
    document: &'r Document<'r>,
    assets: Assets,
    selection: &'r Selection<'r>,
    usage: Usage<'r>,
    rasterizer: Rasterizer,
    places: Places,
    /// Counts the tiles and objects read so far. It numbers the current one, so that two doors or
    /// two targets can be told apart.
    number: usize,
}

fn read_map(root: &Element, options: &MapOptions) -> Result<Loaded> {
    let document = &Document::of(root)?;
    options.expect_only("a Tiled map", &[OptionKind::Legend, OptionKind::Layers])?;
    let selection = &Selection::new(document, options)?;
    let mut assets = Assets::of(root, options, selection.needs_types())?;
    let tilesets = assets.tilesets(root, &options.folder)?;
    let mut reader = Reader {
        document,
        assets,
        selection,
        usage: Usage::new(selection),
        rasterizer: Rasterizer::new(document.size, options),
        places: Places::new(&options.selectors),
        number: 0,
    };
    for index in 0..document.layers.len() {
        let entities = LayerEntities::new(selection, index, &tilesets, &reader.assets.types)?;
        reader.add_tiles(index, &entities)?;
        reader.add_objects(index, &entities)?;
    }

    let Reader { assets, usage, rasterizer, places, .. } = reader;
    let layers = names(selection.wall_layers.iter().map(|&index| &document.layers[index]));
    let (mut map, costs) = rasterizer.into_map(
        options,
        selection.lists_empty_cells(),
        document.known_cells(),
        places,
    )?;
    if selection.names_only_tile_ids()
        && options.legend().is_none()
        && options.mask_of.is_none()
        && map.open.is_empty()
    {
        return Err(
            needs_legend(format!("every cell of {layers} has a tile, so nothing is open")).into()
        );
    }
    (map.locator.left, map.locator.top) = (document.left, document.top);
    (map.is_infinite, map.sources) = (document.is_infinite, Vec::from_iter(assets.named));
    let rule = match &options.legend() {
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
        validation: usage.into_validation(&tilesets),
        format: "Tiled map".into(),
        assumed: format!("on {layers}, {rule}{costs}"),
    })
}

impl<'r> Reader<'r> {
    fn add_tiles(&mut self, layer: usize, entities: &LayerEntities) -> Result<()> {
        if !self.selection.needs(layer, EntityKind::Tile) {
            return Ok(());
        }
        let size = self.document.size;
        let (rows, cols) = (size.rows() as i64, size.cols() as i64);
        let bounds = Bounds { rows: -rows..rows + 1, cols: -cols..cols + 1 };
        let needs_tilesets = self.selection.needs_tilesets(layer);
        let holds_walls = self.selection.wall_layers.contains(&layer);
        let mut stamps: HashMap<u32, Vec<Stamp>> = HashMap::new();
        self.document.layers[layer].each_tile(self.document, |at, global_id| {
            let stamps = match stamps.entry(global_id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let parts = entities
                        .of_tile(global_id, needs_tilesets.then_some(&self.assets.types))?;
                    let parts = parts.iter().zip(self.effects(&parts)?);
                    let needed = parts.filter(|(it, effect)| {
                        it.kind == EntityKind::Tile || *effect != Effect::default()
                    });
                    new.insert(
                        needed.map(|(part, effect)| Stamp::new(part, effect, &bounds)).collect(),
                    )
                }
            };
            if holds_walls {
                stamps[0].cells(at, size).for_each(|cell| self.rasterizer.tiled.insert(cell));
            }
            self.number += 1;
            for stamp in stamps {
                self.rasterizer.add_stamp(stamp, at);
                for term in &stamp.effect.points {
                    stamp.cells(at, size).try_for_each(|cell| self.places.add_cell(term, cell))?;
                }
                if !stamp.effect.doors.is_empty() {
                    self.add_door(stamp, at, None, Owner::Tile)?;
                }
            }
            Ok(())
        })
    }

    fn add_objects(&mut self, layer: usize, entities: &LayerEntities) -> Result<()> {
        let (is_needed, size) =
            (self.selection.needs(layer, EntityKind::Object), self.document.size);
        for element in self.document.layers[layer].element().all("object") {
            let parts = match entities.of_object(element, &mut self.assets) {
                Ok(parts) => parts,
                Err(fault)
                    if is_needed
                        || self.selection.names_only_tile_ids() && is_nameless(element) =>
                {
                    return Err(fault);
                }
                Err(_) => {
                    self.places.is_incomplete = true;
                    continue;
                }
            };
            let effects = self.effects(&parts).map_err(|fault| element.fault(fault.error))?;
            self.number += 1;
            let owner = Owner::Object(self.number);
            for (entity, effect) in parts.into_iter().zip(effects) {
                self.rasterizer.add_object(&entity, &effect, owner);
                let mut terms: Vec<String> =
                    effect.points.iter().map(|&term| term.into()).collect();
                if entity.kind == EntityKind::Object {
                    terms.extend(entity.names().map(|name| format!("object={name}")));
                }
                if !effect.doors.is_empty() {
                    let stamp = Stamp::new(&entity, effect, &Bounds::of(size));
                    self.add_door(
                        &stamp,
                        Offset::default(),
                        entity.outline.centre_cell(size),
                        owner,
                    )?;
                }
                if !terms.is_empty() {
                    self.places.add_shape(self.number, entity.label(), entity.outline, terms);
                }
            }
        }
        Ok(())
    }

    /// The effect of each of the `parts` of one tile or object: itself, and its collision shapes.
    /// If one part is a door or a solid target, each part that is a wall becomes one too, so that a
    /// door is not blocked by its own collision shape.
    fn effects(&mut self, parts: &[Entity]) -> Result<Vec<Effect<'r>>> {
        let mut effects = Vec::new();
        for part in parts {
            let matches = self.selection.matches(part);
            self.usage.note(part, &matches)?;
            effects.push(self.selection.effect(part, &matches)?);
        }
        let doors: BTreeSet<&str> =
            effects.iter().flat_map(|it| it.doors.iter().copied()).collect();
        let is_solid_target = effects.iter().any(|effect| effect.is_solid_target);
        for effect in effects.iter_mut().filter(|effect| effect.is_wall) {
            (effect.doors, effect.is_solid_target) = (doors.clone(), is_solid_target);
        }
        Ok(effects)
    }

    fn add_door(
        &mut self,
        stamp: &Stamp,
        at: Offset,
        centre: Option<Cell>,
        owner: Owner,
    ) -> Result<()> {
        let locked = self.rasterizer.add_door(stamp, at, centre, owner);
        for term in &stamp.effect.doors {
            self.places.add_door(term, self.number, &locked)?;
        }
        Ok(())
    }
}

/// Whether `object` has no name, class or tile of its own. Nothing in the map then rules out that
/// it is a wall.
fn is_nameless(object: &Element) -> bool {
    ["name", "class", "type", "gid"].iter().all(|key| object.get(key).is_none())
}
