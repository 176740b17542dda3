//! Writes a level as Tiled would: the map, a tileset of its own, templates, and a project.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridreach_reference::things::{Layer, Placed, Properties, Rectangle, TiledLevel};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    Xml,
    Json,
}

/// An element in either syntax. In JSON, the children of one tag go into the list that is named here.
#[derive(Default)]
struct Node {
    tag: &'static str,
    list: &'static str,
    attributes: Vec<(&'static str, String)>,
    properties: Properties,
    children: Vec<Self>,
    ids: Vec<u32>,
}

impl Node {
    fn new(tag: &'static str, list: &'static str, properties: &Properties) -> Self {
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

    fn with(mut self, key: &'static str, value: impl ToString) -> Self {
        self.attributes.push((key, value.to_string()));
        self
    }

    fn at(self, Rectangle { x, y, width, height }: Rectangle) -> Self {
        self.with("x", x).with("y", y).with("width", width).with("height", height)
    }

    fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    fn text(&self, syntax: Syntax) -> String {
        let ids = Vec::from_iter(self.ids.iter().map(u32::to_string)).join(",");
        let properties = self.properties.iter().map(|&(key, value)| property(key, value, syntax));
        let properties =
            Vec::from_iter(properties).join(if syntax == Syntax::Xml { "" } else { "," });
        let tag = self.tag;
        if syntax == Syntax::Xml {
            let attributes: String =
                self.attributes.iter().map(|(key, value)| format!(r#" {key}="{value}""#)).collect();
            let data =
                if ids.is_empty() { ids } else { format!(r#"<data encoding="csv">{ids}</data>"#) };
            let children: String = self.children.iter().map(|child| child.text(syntax)).collect();
            return format!(
                "<{tag}{attributes}><properties>{properties}</properties>{data}{children}</{tag}>"
            );
        }
        let mut fields =
            vec![format!(r#""properties":[{properties}]"#), format!(r#""data":[{ids}]"#)];
        if !["tile", "object"].contains(&tag) {
            fields.push(format!(r#""type":"{}""#, if tag == "layer" { "tilelayer" } else { tag }));
        }
        for (key, value) in &self.attributes {
            fields.push(if value.parse::<i64>().is_ok() {
                format!(r#""{key}":{value}"#)
            } else {
                format!(r#""{key}":"{value}""#)
            });
        }
        for children in self.children.chunk_by(|a, b| a.list == b.list) {
            let items = Vec::from_iter(children.iter().map(|child| child.text(syntax))).join(",");
            fields.push(match children[0].list {
                "" => format!(r#""{}":{items}"#, children[0].tag),
                list => format!(r#""{list}":[{items}]"#),
            });
        }
        format!("{{{}}}", fields.join(","))
    }
}

fn property(key: &str, value: &str, syntax: Syntax) -> String {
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

/// Gives the path of the map, which lies in a folder below the project's.
pub(super) fn write(level: &TiledLevel, syntax: Syntax, project: &Path) -> io::Result<PathBuf> {
    let folder = project.join("levels");
    fs::create_dir(&folder)?;
    let class = |(name, members): &(&str, Properties)| {
        let members =
            Vec::from_iter(members.iter().map(|&(key, value)| property(key, value, Syntax::Json)))
                .join(",");
        format!(r#"{{"name":"{name}","type":"class","members":[{members}]}}"#)
    };
    let classes = Vec::from_iter(level.classes.iter().map(class)).join(",");
    fs::write(project.join("game.tiled-project"), format!(r#"{{"propertyTypes":[{classes}]}}"#))?;
    fs::write(folder.join("rocks.set"), tileset(level, "rocks").text(syntax))?;

    let tilesets = [
        tileset(level, "grass").with("firstgid", 1),
        Node::new("tileset", "tilesets", &Vec::new())
            .with("firstgid", 11)
            .with("source", "rocks.set"),
    ];
    let mut map = Node::new("map", "", &Vec::new())
        .with("orientation", "orthogonal")
        .with("tilewidth", 16)
        .with("tileheight", 16);
    map = map.with("width", level.cols).with("height", level.rows).holding(tilesets);
    for layer in &level.layers {
        let node = self::layer(level, layer, syntax, &folder)?;
        // The offset is the group's, where there is one.
        let node = match &layer.group {
            Some(group) => Node::new("group", "layers", group).holding([node]),
            None => node,
        };
        map.children.push(node.with("offsetx", layer.offset));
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
            | u32::from(placed.is_turned) << 29;
        flips | (tile.id + if tile.tileset == "grass" { 1 } else { 11 })
    };
    if let Some(tiles) = &layer.tiles {
        let ids = tiles.iter().flatten().map(|placed| placed.map_or(0, global_id)).collect();
        return Ok(Node { ids, ..Node::new("layer", "layers", &layer.properties) });
    }
    let mut group = Node::new("objectgroup", "layers", &layer.properties);
    for (index, object) in layer.objects.iter().enumerate() {
        let (mut node, area) = (Node::new("object", "objects", &object.properties), object.area);
        node = match object.tile {
            // A tile object stands on its bottom left corner.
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
        group.children.push(node);
    }
    Ok(group)
}
