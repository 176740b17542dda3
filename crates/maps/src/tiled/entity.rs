//! The entities of a map: placed tiles, objects, and the collision shapes of their tiles.

use std::rc::Rc;

use super::assets::{Assets, TileId, TilesetList};
use super::document::{Document, Layer};
use super::element::{Element, Result};
use super::form::{Syntax, figure};
use super::properties::{Properties, Types};
use super::selection::Selection;
use crate::geometry::{Affine, Figure, Outline, Vector};
use crate::select::token::TILE_ID_BITS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntityKind {
    Tile,
    Object,
    Collision,
}

pub(super) struct Entity {
    pub kind: EntityKind,
    /// The index of its layer in the document.
    pub layer: usize,
    /// The tile, if the entity is one or is an object that shows one.
    pub tile: Option<TileId>,
    /// The properties of the entity itself, its template and its tile, nearest first.
    pub own: Vec<Rc<Properties>>,
    /// The properties from its class, its layer and its groups. A collision shape has only those of
    /// its class.
    pub inherited: Vec<Rc<Properties>>,
    /// An object's id.
    pub id: Option<String>,
    pub outline: Outline,
}

impl Entity {
    /// Its values under each key that `is_wanted`. For each key, the nearest wins; but a built-in
    /// name or class does not hide a custom property that is called `name` or `type`.
    pub(super) fn values(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
        let all = || self.own.iter().chain(&self.inherited);
        let mut values = Vec::new();
        for key in ["name", "class", "type"].into_iter().filter(|key| is_wanted(key)) {
            let nearest =
                all().find(|it| it.built_in(key).is_some() || it.custom.contains_key(key));
            values.extend(nearest.and_then(|properties| properties.built_in(key)));
        }
        for (depth, properties) in all().enumerate() {
            for (key, own) in properties.custom.iter().filter(|(key, _)| is_wanted(key)) {
                if !all().take(depth).any(|nearer| nearer.custom.contains_key(key)) {
                    values.extend(own.iter().map(String::as_str));
                }
            }
        }
        values.into_iter()
    }

    /// Its own name and class, as far as it has them.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.name().into_iter().chain(self.class())
    }

    fn name(&self) -> Option<&str> {
        self.own.iter().find_map(|properties| properties.name.as_deref())
    }

    fn class(&self) -> Option<&str> {
        self.own.iter().find_map(|properties| properties.class.as_deref())
    }

    /// Its name, or else its class and its id.
    pub(super) fn label(&self) -> String {
        let noun = if self.kind == EntityKind::Collision { "a collision shape" } else { "object" };
        match (self.name(), self.class().unwrap_or(noun), &self.id) {
            (Some(name), _, _) => name.into(),
            (None, class, Some(id)) => format!("{class} #{id}"),
            (None, class, None) => class.into(),
        }
    }
}

/// Finds the entities of one layer.
pub(super) struct LayerEntities<'l> {
    document: &'l Document<'l>,
    layer: &'l Layer<'l>,
    index: usize,
    /// The properties of the layer and then of each group round it, each followed by the defaults
    /// of its class.
    properties: Vec<Rc<Properties>>,
    tilesets: &'l TilesetList,
    needs_shapes: bool,
}

impl<'l> LayerEntities<'l> {
    pub(super) fn new(
        selection: &'l Selection,
        index: usize,
        tilesets: &'l TilesetList,
        types: &Types,
    ) -> Result<Self> {
        let document = selection.document;
        let (layer, mut properties) = (&document.layers[index], Vec::new());
        for element in layer.ancestry.iter().rev() {
            let mut own = types.properties(element)?;
            // In JSON, `type` is the kind of layer.
            own.class = element.get("class").map(String::from);
            let own = [Rc::new(own)];
            properties.extend(own.iter().cloned().chain(types.defaults_for(&own, &["layer"])));
        }
        Ok(Self {
            document,
            layer,
            index,
            properties,
            tilesets,
            needs_shapes: selection.needs_shapes(),
        })
    }

    /// The entities for the tile `global_id` and its collision shapes, placed as if in the top left
    /// cell. The tile covers just that cell, whatever its picture's size. With no `types`, the
    /// tileset is not consulted, and the one entity has no properties of its own.
    pub(super) fn of_tile(&self, global_id: u32, types: Option<&Types>) -> Result<Vec<Entity>> {
        let (tile, cell) = (self.tilesets.tile(global_id), self.document.cell);
        let shift = self.layer.offset / cell;
        // The chunks' positions already include the whole cells of the layer's offset, so only the
        // fraction is applied here.
        let place = Affine::scale(Vector::ONE / cell)
            .then(Affine::shift(shift - Vector::new(shift.x.round(), shift.y.round())));
        let outline = Outline { figure: Figure::Rectangle(cell), place };
        let Some(types) = types else {
            return Ok(vec![self.entity(
                EntityKind::Tile,
                Some(tile),
                Vec::new(),
                outline,
                &Types::default(),
            )]);
        };
        let tileset = tile.tileset()?;
        let natural = tileset.natural_size(tile.id, cell);
        let size = if tileset.fills_its_cell { cell } else { natural };
        let picture = tileset
            .drawing(natural, size, global_id)
            .then(Affine::shift(Vector::new(0.0, cell.y - size.y)));
        let mut entities = vec![self.entity(
            EntityKind::Tile,
            Some(tile.clone()),
            tileset.properties(tile.id).to_vec(),
            outline,
            types,
        )];
        entities.extend(self.collisions(&tile, picture.then(place), types)?);
        Ok(entities)
    }

    /// The object `own`, with all that it has from its template and its tile; and that tile's
    /// collision shapes.
    pub(super) fn of_object(&self, own: &Element, assets: &mut Assets) -> Result<Vec<Entity>> {
        let template = own.get("template").map(|source| assets.template(source)).transpose()?;
        let giving = |attribute| match &template {
            Some(template) if own.get(attribute).is_none() => &template.object,
            _ => own,
        };
        let mut size =
            Vector::new(giving("width").number("width")?, giving("height").number("height")?);
        let mut properties = vec![Rc::new(assets.types.properties(own)?)];
        properties.extend(template.iter().map(|template| Rc::clone(&template.properties)));
        let Document { cell, left, top, .. } = *self.document;
        let mut place = Affine::turn(giving("rotation").number("rotation")?)
            .then(Affine::shift(own.vector("x", "y")? + self.layer.offset))
            .then(Affine::scale(Vector::ONE / cell))
            .then(Affine::shift(Vector::new(-left as f64, -top as f64)));

        let global_id: u32 = giving("gid").number("gid")?;
        let tilesets = template
            .as_ref()
            .filter(|_| own.get("gid").is_none())
            .map_or(self.tilesets, |template| &template.tilesets);
        let tile = (global_id & TILE_ID_BITS != 0).then(|| tilesets.tile(global_id));
        let mut collisions = Vec::new();
        if let Some(tile) = &tile {
            let tileset = tile.tileset()?;
            let natural = tileset.natural_size(tile.id, cell);
            size.x = if size.x == 0.0 { natural.x } else { size.x };
            size.y = if size.y == 0.0 { natural.y } else { size.y };
            let frame = Affine::shift(Vector::ZERO - tileset.anchor * size).then(place);
            collisions = self.collisions(
                tile,
                tileset.drawing(natural, size, global_id).then(frame),
                &assets.types,
            )?;
            place = Affine::shift(tileset.offset(natural, size)).then(frame);
            properties.extend_from_slice(tileset.properties(tile.id));
        }

        let form = Syntax::of(own)?.or_else(|| template.as_ref()?.form.clone());
        let outline = Outline { figure: figure(form, size), place };
        let object = Entity {
            id: own.get("id").map(String::from),
            ..self.entity(EntityKind::Object, tile, properties, outline, &assets.types)
        };
        Ok([object].into_iter().chain(collisions).collect())
    }

    /// The entities for the collision shapes of `tile`, if a selector could match one. `picture`
    /// maps the tile's pixels to cells.
    fn collisions(&self, tile: &TileId, picture: Affine, types: &Types) -> Result<Vec<Entity>> {
        if !self.needs_shapes {
            return Ok(Vec::new());
        }
        let shapes = tile.tileset()?.collisions(tile.id)?.iter().map(|shape| {
            let outline =
                Outline { place: shape.outline.place.then(picture), ..shape.outline.clone() };
            self.entity(
                EntityKind::Collision,
                None,
                vec![Rc::clone(&shape.properties)],
                outline,
                types,
            )
        });
        Ok(shapes.collect())
    }

    fn entity(
        &self,
        kind: EntityKind,
        tile: Option<TileId>,
        own: Vec<Rc<Properties>>,
        outline: Outline,
        types: &Types,
    ) -> Entity {
        let uses: &[&str] = match (kind, &tile) {
            (EntityKind::Tile, _) => &["tile"],
            (_, Some(_)) => &["object", "tile"],
            (_, None) => &["object"],
        };
        let mut inherited = Vec::from_iter(types.defaults_for(&own, uses));
        if kind != EntityKind::Collision {
            inherited.extend_from_slice(&self.properties);
        }
        Entity { kind, layer: self.index, tile, own, inherited, id: None, outline }
    }
}
