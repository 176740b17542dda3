//! Writes a level as Tiled would: the map, a tileset of its own, templates, and a project.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridreach_reference::things::{Layer, Placed, Properties, Rectangle, TiledLevel};

use super::node::{Node, Syntax, list, property};
use crate::sized;

/// Writes `level` into the folder `project`, and returns the path of the map, which is in a
/// subfolder.
pub(super) fn write(level: &TiledLevel, syntax: Syntax, project: &Path) -> io::Result<PathBuf> {
    let folder = project.join("levels");
    fs::create_dir(&folder)?;
    let class = |(name, members): &(&str, Properties)| {
        let members = list(members.iter().map(|&(key, value)| property(key, value, Syntax::Json)));
        format!(r#"{{"name":"{name}","type":"class","members":{members}}}"#)
    };
    let classes = list(level.classes.iter().map(class));
    fs::write(project.join("game.tiled-project"), format!(r#"{{"propertyTypes":{classes}}}"#))?;
    fs::write(folder.join("rocks.set"), tileset(level, "rocks").text(syntax))?;

    let tilesets = [
        tileset(level, "grass").with("firstgid", 1),
        Node::new("tileset", "tilesets", &Vec::new())
            .with("firstgid", 11)
            .with("source", "rocks.set"),
    ];
    let mut map = Node::map(sized(level.rows, level.cols), [16.0; 2]).holding(tilesets);
    for layer in &level.layers {
        let node = self::layer(level, layer, syntax, &folder)?;
        // The offset is the group's, where there is one.
        let node = match &layer.group {
            Some(group) => Node::new("group", "layers", group).holding([node]),
            None => node,
        };
        map = map.holding([node.with("offsetx", layer.offset)]);
    }
    fs::write(folder.join("level"), map.text(syntax))?;
    Ok(folder.join("level"))
}

fn tileset(level: &TiledLevel, name: &'static str) -> Node {
    let tiles = level.tiles.iter().filter(|tile| tile.tileset == name).map(|tile| {
        let shape =
            tile.collision.map(|shape| Node::new("object", "objects", &Vec::new()).at(shape));
        let group = Node::new("objectgroup", "", &Vec::new()).holding(shape);
        Node::new("tile", "tiles", &tile.properties).with("id", tile.id).holding([group])
    });
    Node::new("tileset", "tilesets", &vec![("name", name)])
        .with("tilewidth", 16)
        .with("tileheight", 32)
        .holding(tiles)
}

fn layer(level: &TiledLevel, layer: &Layer, syntax: Syntax, folder: &Path) -> io::Result<Node> {
    let global_id = |placed: Placed| {
        let tile = &level.tiles[placed.tile];
        let flips = u32::from(placed.is_mirrored) << 31
            | u32::from(placed.is_upside_down) << 30
            | u32::from(placed.is_transposed) << 29;
        flips | (tile.id + if tile.tileset == "grass" { 1 } else { 11 })
    };
    if let Some(tiles) = &layer.tiles {
        let ids = tiles.iter().flatten().map(|placed| placed.map_or(0, global_id)).collect();
        return Ok(Node::new("layer", "layers", &layer.properties).with_tiles(ids, 0));
    }
    let mut group = Node::new("objectgroup", "layers", &layer.properties);
    for (index, object) in layer.objects.iter().enumerate() {
        let (mut node, area) = (Node::new("object", "objects", &object.properties), object.area);
        node = match object.tile {
            // Tiled places a tile object by its bottom left corner.
            Some(placed) => node
                .with("gid", global_id(placed))
                .at(Rectangle { y: area.y + area.height, ..area }),
            None => node.at(area),
        };
        if let Some(properties) = &object.template {
            let (name, object) = (
                format!("{}{index}.template", layer.properties[0].1),
                Node::new("object", "", properties),
            );
            fs::write(
                folder.join(&name),
                Node::new("template", "", &Vec::new()).holding([object]).text(syntax),
            )?;
            node = node.with("template", name);
        }
        group = group.holding([node]);
    }
    Ok(group)
}
