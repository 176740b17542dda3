//! A level from the Tiled editor, and what the command's options make of each of its cells.
//!
//! A level is a list of *things*: placed tiles, objects, and the collision shapes of tiles. Options
//! pick things by *terms* such as `class=door` or `layer=walls`. A cell has 16×16 pixels.

use crate::{Pos, Table};

/// Keys with their values. A thing's name and class are stored as the keys `name` and `class`.
pub type Properties = Vec<(&'static str, &'static str)>;

/// An axis-aligned rectangle of pixels. In a [`TiledLevel`], it is at least as large as a cell.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

/// A tile of a tileset. Its picture is 16 pixels wide, and 32 high.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its tileset's name.
    pub tileset: &'static str,
    /// Its id within that tileset.
    pub id: u32,
    /// Its class and its properties.
    pub properties: Properties,
    /// Its collision shape, in the pixels of its picture.
    pub collision: Option<Rectangle>,
}

/// A tile as it is placed on a layer or an object, with its flips.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// Its index in [`TiledLevel::tiles`].
    pub tile: usize,
    /// Whether x and y are swapped. This flip is applied before the other two.
    pub is_transposed: bool,
    /// Whether left and right are swapped.
    pub is_mirrored: bool,
    /// Whether top and bottom are swapped.
    pub is_upside_down: bool,
}

/// An object. If it shows a tile, its area is that tile's picture, at its natural size.
#[derive(Clone, Debug)]
pub struct Object {
    /// The properties set on the object itself.
    pub properties: Properties,
    /// The properties of its template, if it has one.
    pub template: Option<Properties>,
    /// The tile that it shows, if any.
    pub tile: Option<Placed>,
    /// Where it is.
    pub area: Rectangle,
}

/// A layer of tiles or of objects.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The layer's properties, of which the first is its name.
    pub properties: Properties,
    /// The properties of the group that holds the layer, if any. The first is the group's name.
    pub group: Option<Properties>,
    /// How many pixels it is moved to the right.
    pub offset: i32,
    /// The tile on each cell, or `None` for a layer of objects.
    pub tiles: Option<Table<Option<Placed>>>,
    /// Its objects.
    pub objects: Vec<Object>,
}

/// A level, with its tiles and its project's classes.
#[derive(Clone, Debug)]
pub struct TiledLevel {
    /// Its height in cells.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// The tiles of all its tilesets.
    pub tiles: Vec<Tile>,
    /// The name and the default properties of each class.
    pub classes: Vec<(&'static str, Properties)>,
    /// Its layers, from the bottom up.
    pub layers: Vec<Layer>,
}

/// The command's options, each as the list of terms that it was given.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// `--layer`.
    pub layers: Vec<&'static str>,
    /// `--wall`.
    pub walls: Vec<&'static str>,
    /// `--open`.
    pub floor: Vec<&'static str>,
    /// `--hazard`.
    pub hazards: Vec<&'static str>,
    /// `--cost`.
    pub costs: Vec<(&'static str, u8)>,
    /// Starts, targets, keys and doors.
    pub points: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tile,
    Object,
    Collision,
}

struct Thing<'l> {
    kind: Kind,
    layer: &'l Layer,
    tile: Option<&'l Tile>,
    /// Its own properties, then its template's, then its tile's. The first with a given key wins.
    own: Properties,
    /// The properties in `own`, followed by those of its class, its layer and its group.
    all: Properties,
    area: Rectangle,
}

impl Thing<'_> {
    fn covers(&self, at: Pos) -> bool {
        let Rectangle { x, y, width, height } = self.area;
        let (centre_x, centre_y) =
            (16 * at.col as i32 + 8 - self.layer.offset, 16 * at.row as i32 + 8);
        (x..=x + width).contains(&centre_x) && (y..=y + height).contains(&centre_y)
    }

    fn is_on(&self, name: &str) -> bool {
        self.layer.properties[0].1 == name
            || self.layer.group.as_ref().is_some_and(|group| group[0].1 == name)
    }

    fn is_picked_by(&self, terms: &[&str]) -> bool {
        let fits = |properties: &Properties, key: &str, pattern: &str| {
            nearest(properties, key).is_some_and(|value| match pattern.strip_suffix('*') {
                Some(start) => value.starts_with(start),
                None => value.split(',').any(|flag| flag == pattern),
            })
        };
        terms.iter().any(|term| match term.split_once('=') {
            Some(("layer", name)) => self.kind != Kind::Collision && self.is_on(name),
            Some(("shape", _)) => self.kind == Kind::Collision,
            Some(("object", name)) => {
                self.kind == Kind::Object
                    && (fits(&self.own, "name", name) || fits(&self.own, "class", name))
            }
            Some((key, value)) => fits(&self.all, key, value),
            None => self.tile.is_some_and(|tile| {
                [tile.id.to_string(), format!("{}:{}", tile.tileset, tile.id)]
                    .contains(&term.to_string())
            }),
        })
    }
}

/// The first value of `key`. Properties are listed nearest first, so that overrides the others.
fn nearest(properties: &Properties, key: &str) -> Option<&'static str> {
    properties.iter().find(|property| property.0 == key).map(|property| property.1)
}

impl TiledLevel {
    /// Whether `term` picks something that covers `at`.
    pub fn has(&self, term: &str, at: Pos) -> bool {
        self.things().iter().any(|thing| thing.covers(at) && thing.is_picked_by(&[term]))
    }

    /// What it costs to enter `at`, or `None` if it is a wall.
    pub fn cost(&self, selection: &Selection, at: Pos) -> Option<u8> {
        let costly: Vec<&str> = selection.costs.iter().map(|rule| rule.0).collect();
        let (mut is_wall, mut is_floor) = (false, selection.floor.is_empty());
        for thing in self.things().iter().filter(|thing| thing.covers(at)) {
            let is_named = selection.layers.iter().any(|name| thing.is_on(name));
            if !is_named && !selection.layers.is_empty() {
                continue;
            }
            let is_plain = !thing.is_picked_by(&selection.points) && !thing.is_picked_by(&costly);
            is_floor |= thing.is_picked_by(&selection.floor);
            is_wall |= match thing.kind {
                _ if !selection.walls.is_empty() => thing.is_picked_by(&selection.walls),
                _ if thing.is_picked_by(&selection.floor) => false,
                Kind::Tile => is_plain || !selection.floor.is_empty(),
                Kind::Object => is_plain && is_named,
                Kind::Collision => false,
            };
        }
        let last = selection.costs.iter().rfind(|rule| self.has(rule.0, at));
        (is_floor && !is_wall).then_some(last.map_or(1, |rule| rule.1))
    }

    fn things(&self) -> Vec<Thing<'_>> {
        let mut things = Vec::new();
        for layer in &self.layers {
            let mut add = |kind,
                           mut own: Properties,
                           placed: Option<Placed>,
                           area,
                           bottom_left: [i32; 2]| {
                let tile = placed.map(|placed| &self.tiles[placed.tile]);
                own.extend(tile.iter().flat_map(|tile| &tile.properties));
                let mut all = Properties::new();
                for properties in [Some(&own), Some(&layer.properties), layer.group.as_ref()]
                    .into_iter()
                    .flatten()
                {
                    let class = self
                        .classes
                        .iter()
                        .find(|class| Some(class.0) == nearest(properties, "class"));
                    all.extend(properties.iter().chain(class.iter().flat_map(|class| &class.1)));
                }
                things.push(Thing { kind, layer, tile, own, all, area });
                if let Some((placed, shape)) = placed.zip(tile.and_then(|tile| tile.collision)) {
                    let area = drawn(shape, placed, bottom_left);
                    things.push(Thing {
                        kind: Kind::Collision,
                        layer,
                        tile: None,
                        own: Vec::new(),
                        all: Vec::new(),
                        area,
                    });
                }
            };
            for (y, row) in (0..).step_by(16).zip(layer.tiles.iter().flatten()) {
                for (x, &tile) in (0..).step_by(16).zip(row).filter(|(_, tile)| tile.is_some()) {
                    add(
                        Kind::Tile,
                        Vec::new(),
                        tile,
                        Rectangle { x, y, width: 16, height: 16 },
                        [x, y + 16],
                    );
                }
            }
            for Object { properties, template, tile, area } in &layer.objects {
                let own = [properties.clone(), template.clone().unwrap_or_default()].concat();
                add(Kind::Object, own, *tile, *area, [area.x, area.y + area.height]);
            }
        }
        things
    }
}

/// Where a tile's collision `shape` lies in the level, once the tile is flipped as `placed` says
/// and the bottom left corner of its picture is put at `[left, bottom]`.
fn drawn(mut shape: Rectangle, placed: Placed, [left, bottom]: [i32; 2]) -> Rectangle {
    let (mut width, mut height) = (16, 32);
    if placed.is_transposed {
        shape = Rectangle { x: shape.y, y: shape.x, width: shape.height, height: shape.width };
        (width, height) = (height, width);
    }
    if placed.is_mirrored {
        shape.x = width - shape.x - shape.width;
    }
    if placed.is_upside_down {
        shape.y = height - shape.y - shape.height;
    }
    Rectangle { x: left + shape.x, y: bottom - height + shape.y, ..shape }
}
