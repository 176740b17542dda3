//! Tilesets: what each tile is, and where Tiled draws it.

use std::collections::HashMap;
use std::rc::Rc;

use gridreach_parse::quoted;

use super::element::{Element, Result};
use super::form::{Syntax, figure};
use super::properties::{Properties, Types};
use crate::geometry::{Affine, Outline, Vector};
use crate::read::refusal::unsupported;

/// The flags in the top bits of a global id. The diagonal flip is applied first.
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

pub(super) struct Tileset {
    pub name: String,
    tile_size: Vector,
    tile_offset: Vector,
    /// The point of a tile object that its position gives, as shares of its width and height.
    pub anchor: Vector,
    /// Whether a tile on a layer is drawn at the size of a cell, and not at its own.
    pub fills_its_cell: bool,
    keeps_its_aspect: bool,
    tiles: HashMap<u32, TileDefinition>,
}

#[derive(Default)]
struct TileDefinition {
    /// A list, since the older JSON format stores a tile's class and its properties in separate
    /// places.
    properties: Vec<Rc<Properties>>,
    /// In a collection of images, each tile has its own size.
    size: Option<Vector>,
    collisions: Vec<Collision>,
    /// Whether one of its collision shapes names a template, which is not supported.
    has_a_template: bool,
}

/// A shape that Tiled's collision editor has drawn on a tile.
pub(super) struct Collision {
    pub properties: Rc<Properties>,
    /// In the pixels of the tile's picture.
    pub outline: Outline,
}

impl Tileset {
    pub(super) fn of(element: &Element, types: &Types) -> Result<Self> {
        let alignment = element
            .get("objectalignment")
            .filter(|&name| name != "unspecified")
            .unwrap_or("bottomleft");
        let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let mut tiles: HashMap<u32, TileDefinition> = HashMap::new();
        for element in element.all("tile") {
            let tile = tiles.entry(element.number("id")?).or_default();
            tile.properties.push(Rc::new(types.properties(element)?));
            let image = match element.child("image") {
                Some(image) => image.vector("width", "height")?,
                None => element.vector("imagewidth", "imageheight")?,
            };
            tile.size = [element.vector("width", "height")?, image]
                .into_iter()
                .find(has_an_area)
                .or(tile.size);
            for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
                tile.has_a_template |= shape.get("template").is_some();
                let outline = Outline {
                    figure: figure(Syntax::of(shape)?, shape.vector("width", "height")?),
                    place: Affine::turn(shape.number("rotation")?)
                        .then(Affine::shift(shape.vector("x", "y")?)),
                };
                tile.collisions
                    .push(Collision { properties: Rc::new(types.properties(shape)?), outline });
            }
        }
        Ok(Self {
            name: element.get("name").unwrap_or_default().into(),
            tile_size: element.vector("tilewidth", "tileheight")?,
            tile_offset: element
                .child("tileoffset")
                .map_or(Ok(Vector::ZERO), |offset| offset.vector("x", "y"))?,
            anchor: Vector::new(share("left", "right"), share("top", "bottom")),
            fills_its_cell: element.get("tilerendersize") == Some("grid"),
            keeps_its_aspect: element.get("fillmode") == Some("preserve-aspect-fit"),
            tiles,
        })
    }

    pub(super) fn properties(&self, id: u32) -> &[Rc<Properties>] {
        self.tiles.get(&id).map_or(&[], |tile| &tile.properties)
    }

    pub(super) fn collisions(&self, id: u32) -> Result<&[Collision]> {
        match self.tiles.get(&id) {
            Some(tile) if tile.has_a_template => Err(unsupported(format!(
                "the tile {id} of {} has a collision shape that names a template, which is not supported; detach it",
                quoted(&self.name)
            ))
            .into()),
            tile => Ok(tile.map_or(&[], |tile| &tile.collisions)),
        }
    }

    /// The size of a tile's picture in pixels, or that of a `cell` if the file does not say.
    pub(super) fn natural_size(&self, id: u32, cell: Vector) -> Vector {
        let own = self.tiles.get(&id).and_then(|tile| tile.size);
        own.or(Some(self.tile_size).filter(has_an_area)).unwrap_or(cell)
    }

    /// How far a picture of `natural` size is moved, when it is drawn at `size`.
    pub(super) fn offset(&self, natural: Vector, size: Vector) -> Vector {
        self.tile_offset * self.scale(natural, size)
    }

    /// The transform from the pixels of a picture of `natural` size to those of the box of `size`
    /// that it is drawn in, with the flips of `global_id`. A picture that is flipped diagonally
    /// keeps the bottom left corner of its box.
    pub(super) fn drawing(&self, natural: Vector, size: Vector, global_id: u32) -> Affine {
        let mut drawing = Affine::shift(Vector::ZERO - natural * Vector::HALF)
            .then(Affine::scale(self.scale(natural, size)));
        let mut middle = size * Vector::HALF;
        if global_id & FLIPPED_DIAGONALLY != 0 {
            drawing = drawing.then(Affine::TRANSPOSE);
            middle = Vector::new(middle.y, size.y - middle.x);
        }
        let sign = |flip| if global_id & flip == 0 { 1.0 } else { -1.0 };
        drawing
            .then(Affine::scale(Vector::new(sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN))))
            .then(Affine::shift(middle + self.offset(natural, size)))
    }

    fn scale(&self, natural: Vector, size: Vector) -> Vector {
        let Vector { x, y } = size / natural;
        if self.keeps_its_aspect { Vector::new(x.min(y), x.min(y)) } else { Vector::new(x, y) }
    }
}

fn has_an_area(size: &Vector) -> bool {
    size.x > 0.0 && size.y > 0.0
}
