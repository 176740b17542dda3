//! A Tiled level with any options, in XML and in JSON, against the reference's reading of it.

pub(crate) mod doors;
mod files;
pub(crate) mod node;

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{Checked, expect, expect_each, expect_grid, position};
use gridreach_core::Grid;
use gridreach_maps::{Map, MapOptions, Point};
use gridreach_reference::things::{
    Layer, Object, Placed, Properties, Rectangle, Selection, Tile, TiledLevel,
};

use node::Syntax;

const TERMS: &[&str] = &[
    "1",
    "rocks:0",
    "grass:1",
    "solid=true",
    "solid=false",
    "class=rock",
    "class=mud",
    "name=w*",
    "name=exit",
    "blocks=player",
    "body.hard=true",
    "layer=ground",
    "layer=things",
    "layer=upstairs",
    "shape=collision",
    "shape=collision",
    "object=rock",
    "object=exit",
];

/// A level, and the options with which it is read.
#[derive(Clone, Debug)]
pub struct PickedLevel {
    level: TiledLevel,
    selection: Selection,
}

impl PickedLevel {
    /// Any level of up to 4×5 cells, with groups, templates, classes and collision shapes.
    ///
    /// # Errors
    /// Never: defaults are used when the bytes run out.
    pub fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let selection = selection(bytes)?;
        let (rows, cols) = (bytes.int_in_range(1..=4)?, bytes.int_in_range(2..=5)?);
        let mut tiles = Vec::new();
        for (tileset, id) in [("grass", 0), ("grass", 1), ("grass", 2), ("rocks", 0)] {
            let collision = if bytes.arbitrary()? { Some(rectangle(bytes, 16)?) } else { None };
            tiles.push(Tile { tileset, id, properties: properties(bytes, None)?, collision });
        }
        let classes = vec![
            ("rock", vec![("solid", "true")]),
            ("mud", vec![("solid", "false"), ("blocks", "enemy")]),
        ];

        let mut layers = Vec::new();
        for name in ["ground", "top", "things", "more"] {
            let group =
                if bytes.ratio(1, 3)? { Some(properties(bytes, Some("upstairs"))?) } else { None };
            let offset = *bytes.choose(&[0, 0, 0, 8, -8, 16, 5])?;
            let mut layer = Layer {
                properties: properties(bytes, Some(name))?,
                group,
                offset,
                tiles: None,
                objects: Vec::new(),
            };
            if layers.len() < 2 {
                let row = |_| (0..cols).map(|_| placed(bytes)).collect();
                layer.tiles = Some((0..rows).map(row).collect::<Result<_>>()?);
            } else {
                layer.objects = (0..bytes.int_in_range(1..=3)?)
                    .map(|_| object(bytes))
                    .collect::<Result<_>>()?;
            }
            layers.push(layer);
        }
        Ok(Self { level: TiledLevel { rows, cols, tiles, classes, layers }, selection })
    }

    /// Checks the walls, the hazards, the costs and each point. None, if both files are refused.
    pub fn check(&self) -> Option<Checked> {
        let [xml, json] = [Syntax::Xml, Syntax::Json].map(|syntax| {
            let folder = tempfile::tempdir().expect("a folder for the level");
            let path =
                files::write(&self.level, syntax, folder.path()).expect("the level can be written");
            Map::load(path, &self.options()).map(|map| map.value).map_err(|error| error.kind())
        });
        let checked = match (xml, json) {
            (Ok(xml), Ok(json)) => self.compare(xml).and_then(|()| self.compare(json)),
            (xml, json) if xml.as_ref().err() == json.as_ref().err() => return None,
            (xml, json) => expect("the refusal of the JSON", json.err(), xml.err()),
        };
        Some(checked.map_err(|mut difference| {
            difference.notes.push(format!("{self:?}"));
            difference
        }))
    }

    fn compare(&self, map: Map) -> Checked {
        let (Self { level, selection }, size) = (self, map.size());
        let picked = |terms: &[&str]| {
            Grid::from_fn(size, |cell| terms.iter().any(|term| level.has(term, position(cell))))
        };
        for term in &selection.points {
            let found = Grid::from_cells(size, map.locate(point(term)).unwrap_or_default());
            expect_grid(&format!("the cells of {term}"), &found, &picked(&[term]))?;
        }
        let expected: Vec<Option<u8>> =
            size.cells().map(|cell| level.cost(selection, position(cell))).collect();
        let (open, terrain) = (map.open().clone(), map.into_terrain(0.0));
        let costs = terrain.costs().into_iter().flatten().copied().chain(std::iter::repeat(1));
        let found: Vec<Option<u8>> = size
            .cells()
            .zip(costs)
            .map(|(cell, cost)| open.contains(cell).then_some(cost))
            .collect();
        expect_each("the walls and the costs", size, &found, &expected)?;
        expect_grid(
            "the hazards",
            terrain.hazards().unwrap_or(&Grid::empty(size)),
            &picked(&selection.hazards),
        )
    }

    fn options(&self) -> MapOptions {
        let Selection { layers, walls, floor, hazards, costs, points } = &self.selection;
        let mut options = MapOptions::default()
            .with_hazards(&hazards.join(","))
            .with_points(points.iter().map(|term| point(term)));
        options = layers.iter().fold(options, |options, name| options.with_layer(name));
        options = walls.iter().fold(options, |options, term| options.with_walls(term));
        options = floor.iter().fold(options, |options, term| options.with_open(term));
        costs.iter().fold(options, |options, (term, cost)| {
            options.with_cost(format!("{term}={cost}").parse().expect("a rule"))
        })
    }
}

fn point(term: &str) -> Point {
    term.parse().unwrap_or_else(|_| Point::Term(term.into()))
}

fn selection(bytes: &mut Unstructured) -> Result<Selection> {
    let mut some = |of: &[&'static str], least, most| -> Result<Vec<&'static str>> {
        (0..bytes.int_in_range(least..=most)?).map(|_| bytes.choose(of).copied()).collect()
    };
    let mut selection = Selection {
        layers: some(&["ground", "top", "things", "upstairs"], 0, 2)?,
        hazards: some(TERMS, -1, 1)?,
        costs: some(TERMS, -1, 2)?.into_iter().zip(2..).collect(),
        points: some(TERMS, 0, 2)?,
        ..Selection::default()
    };
    let legend = some(TERMS, 0, 2)?;
    if bytes.ratio(1, 4)? {
        selection.floor = legend
    } else {
        selection.walls = legend
    }
    Ok(selection)
}

fn properties(bytes: &mut Unstructured, name: Option<&'static str>) -> Result<Properties> {
    let mut properties = Vec::from_iter(name.map(|name| ("name", name)));
    let choices: [(_, &[_]); 4] = [
        ("class", &["rock", "mud"]),
        ("solid", &["true", "false"]),
        ("blocks", &["player", "enemy", "enemy,player"]),
        ("body.hard", &["true", "false"]),
    ];
    for (key, values) in choices {
        if bytes.ratio(1, 3)? {
            properties.push((key, *bytes.choose(values)?));
        }
    }
    Ok(properties)
}

fn rectangle(bytes: &mut Unstructured, reach: i32) -> Result<Rectangle> {
    let mut pixels =
        |least: i32, most: i32| bytes.int_in_range(least / 4..=most / 4).map(|fours| 4 * fours);
    Ok(Rectangle {
        x: pixels(-8, reach)?,
        y: pixels(-8, reach)?,
        width: pixels(16, 32)?,
        height: pixels(16, 24)?,
    })
}

fn placed(bytes: &mut Unstructured) -> Result<Option<Placed>> {
    let (tile, [is_transposed, is_mirrored, is_upside_down]) =
        (bytes.int_in_range(0..=7)?, bytes.arbitrary()?);
    Ok((tile < 4).then_some(Placed { tile, is_transposed, is_mirrored, is_upside_down }))
}

fn object(bytes: &mut Unstructured) -> Result<Object> {
    let names = [None, Some("west"), Some("exit")];
    let (own_name, template_name) = (*bytes.choose(&names)?, *bytes.choose(&names)?);
    let template = if bytes.ratio(1, 3)? { Some(properties(bytes, template_name)?) } else { None };
    let (tile, area) = (
        placed(bytes)?.map(|placed| Placed { is_transposed: false, ..placed }),
        rectangle(bytes, 56)?,
    );
    let area = if tile.is_some() { Rectangle { width: 16, height: 32, ..area } } else { area };
    Ok(Object { properties: properties(bytes, own_name)?, template, tile, area })
}
