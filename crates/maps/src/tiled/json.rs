//! Tiled's JSON form, old and new, as the elements that its XML would have.

use gridreach_parse::{ErrorKind, ReadError};
use serde_json::{Map, Value};

use super::element::{Element, Fault, Result};

pub(super) fn parse(text: &str) -> Result<Element> {
    let root: Value = serde_json::from_str(text).map_err(|error| {
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
        Fault {
            at: Some(at),
            error: ReadError::new(ErrorKind::Damaged, "the JSON is malformed or cut short"),
        }
    })?;
    let tag = match root["type"].as_str() {
        Some(tag @ ("map" | "tileset" | "template")) => tag,
        _ if root["layers"].is_array() => "map",
        _ if root["tilewidth"].is_number() => "tileset",
        _ => "",
    };
    Ok(element(tag, &root))
}

fn element(tag: &str, value: &Value) -> Element {
    let mut parent = Element::new(tag);
    for (key, value) in value.as_object().into_iter().flatten() {
        match (key.as_str(), value) {
            ("layers", Value::Array(layers)) => parent.children.extend(layers.iter().map(layer)),
            ("tilesets" | "objects" | "chunks" | "tiles", Value::Array(items)) => {
                parent
                    .children
                    .extend(items.iter().map(|item| element(key.trim_end_matches('s'), item)));
            }
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                parent.children.extend(old_tiles(key, tiles))
            }
            ("properties", _) => parent.children.push(properties(value)),
            ("data", Value::Array(ids)) => {
                parent.text = ids.iter().map(|id| format!("{id},")).collect()
            }
            ("data", Value::String(encoded)) => parent.text.clone_from(encoded),
            ("polygon" | "polyline", Value::Array(points)) => {
                let points =
                    points.iter().map(|point| format!("{},{} ", point["x"], point["y"])).collect();
                parent.children.push(Element {
                    attributes: vec![("points".into(), points)],
                    ..Element::new(key)
                });
            }
            ("ellipse" | "capsule" | "point", Value::Bool(true)) | (_, Value::Object(_)) => {
                parent.children.push(element(key, value))
            }
            (_, Value::Array(_) | Value::Null) => {}
            _ => parent.attributes.push((key.clone(), plain(value))),
        }
    }
    parent
}

fn layer(value: &Value) -> Element {
    let tag = value["type"].as_str().unwrap_or_default();
    if tag != "tilelayer" {
        return element(tag, value);
    }
    // In XML, the tiles and their encoding are in an element of their own.
    let data = element("data", value);
    Element { attributes: data.attributes.clone(), children: vec![data], ..Element::new("layer") }
}

/// Before Tiled 1.2, tiles and their properties were each keyed by id.
fn old_tiles(key: &str, tiles: &Map<String, Value>) -> Vec<Element> {
    let tile = |(id, value): (&String, &Value)| {
        let mut tile = match key {
            "tiles" => element("tile", value),
            _ => Element { children: vec![properties(value)], ..Element::new("tile") },
        };
        tile.attributes.push(("id".into(), id.clone()));
        tile
    };
    tiles.iter().map(tile).collect()
}

/// A list of properties, or before Tiled 1.2, an object.
fn properties(value: &Value) -> Element {
    let property = |(name, value): (&String, &Value)| Element {
        attributes: vec![("name".into(), name.clone()), ("value".into(), plain(value))],
        ..Element::new("property")
    };
    let children = match value {
        Value::Array(list) => list.iter().map(|item| element("property", item)).collect(),
        _ => value.as_object().into_iter().flatten().map(property).collect(),
    };
    Element { children, ..Element::new("properties") }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
