//! Tiled's JSON form, old and new, as the elements that its XML would have.

use gridreach_parse::{ErrorKind, ReadError};

use super::element::{Element, Fault, MAX_PARTS, Result, too_many_parts};
use super::value::Value;

pub(super) fn parse(text: &str) -> Result<Element> {
    // Each part is an array, an object, a string, or follows a key, which is a string.
    let quotes = memchr::memchr_iter(b'"', text.as_bytes()).count();
    if quotes / 2 + memchr::memchr2_iter(b'[', b'{', text.as_bytes()).count() > MAX_PARTS {
        return Err(too_many_parts());
    }
    let root: Value = serde_json::from_str(text).map_err(|error| {
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
        let error = if error.to_string().starts_with("recursion limit") {
            ReadError::new(ErrorKind::TooLarge, "the JSON is nested past the limit of 128 levels")
        } else {
            ReadError::new(ErrorKind::Damaged, "the JSON is malformed or cut short")
        };
        Fault { at: Some(at), error }
    })?;
    // Only a file of object types is an array.
    if let Value::Array { others, .. } = root {
        return Ok(list("objecttypes", "objecttype", others));
    }
    let tag = match root.plain("type") {
        "map" => "map",
        "tileset" => "tileset",
        "template" => "template",
        _ if root.get("layers").is_some() => "map",
        _ if root.get("tilewidth").is_some() => "tileset",
        _ => "",
    };
    Ok(element(tag, root))
}

fn element(tag: &str, value: Value) -> Element {
    let mut parent = Element::new(tag);
    let entries = match value {
        Value::Object(entries) => entries,
        Value::Text(text) => return Element { text, ..parent },
        _ => return parent,
    };
    for (key, value) in entries {
        match (key.as_str(), value) {
            ("layers", Value::Array { others, .. }) => {
                parent.children.extend(others.into_iter().map(layer))
            }
            (
                "tilesets" | "objects" | "chunks" | "tiles" | "propertyTypes" | "values",
                Value::Array { others, .. },
            ) => {
                parent.children.extend(
                    others.into_iter().map(|item| element(key.trim_end_matches('s'), item)),
                );
            }
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                parent
                    .children
                    .extend(tiles.into_iter().map(|(id, tile)| old_tile(&key, id, tile)));
            }
            ("properties" | "members", value) | ("value", value @ Value::Object(_)) => {
                parent.children.push(properties(value))
            }
            ("useAs", Value::Array { others, .. }) => {
                parent.children.push(list("useAs", "use", others))
            }
            ("value", Value::Array { scalars, others }) => {
                let scalars = scalars.split_terminator(',').map(|text| Value::Text(text.into()));
                parent.children.extend(scalars.chain(others).map(|item| element("item", item)));
            }
            ("data", Value::Array { scalars: text, others }) if others.is_empty() => {
                parent.text = text
            }
            ("data", Value::Text(text)) => parent.text = text,
            ("polygon" | "polyline", Value::Array { others, .. }) => {
                let points = others
                    .iter()
                    .map(|point| format!("{},{} ", point.plain("x"), point.plain("y")))
                    .collect();
                parent.children.push(Element {
                    attributes: vec![("points".into(), points)],
                    ..Element::new(&key)
                });
            }
            ("ellipse" | "capsule" | "point", Value::Scalar(flag)) if flag == "true" => {
                parent.children.push(Element::new(&key))
            }
            (_, value @ Value::Object(_)) => parent.children.push(element(&key, value)),
            (_, Value::Scalar(text) | Value::Text(text)) => parent.attributes.push((key, text)),
            (_, Value::Array { .. } | Value::Null) => {}
        }
    }
    parent
}

fn list(tag: &str, item_tag: &str, items: Vec<Value>) -> Element {
    Element {
        children: items.into_iter().map(|item| element(item_tag, item)).collect(),
        ..Element::new(tag)
    }
}

fn layer(value: Value) -> Element {
    let tag = value.plain("type").to_owned();
    let mut layer = element(&tag, value);
    if tag == "tilelayer" {
        // In XML, the tiles and their encoding are in an element of their own.
        let data = Element {
            attributes: layer.attributes.clone(),
            children: layer.children.extract_if(.., |child| child.tag == "chunk").collect(),
            text: std::mem::take(&mut layer.text),
            ..Element::new("data")
        };
        layer.children.push(data);
        layer.tag = "layer".into();
    }
    layer
}

/// Before Tiled 1.2, tiles and their properties were each keyed by id.
fn old_tile(key: &str, id: String, value: Value) -> Element {
    let mut tile = match key {
        "tiles" => element("tile", value),
        _ => Element { children: vec![properties(value)], ..Element::new("tile") },
    };
    tile.attributes.push(("id".into(), id));
    tile
}

/// A list of properties; or an object of them, as in a class property, and before Tiled 1.2.
fn properties(value: Value) -> Element {
    let listed = match value {
        Value::Array { others, .. } => others,
        Value::Object(entries) => {
            let named = |(name, value)| {
                Value::Object(vec![("name".into(), Value::Text(name)), ("value".into(), value)])
            };
            entries.into_iter().map(named).collect()
        }
        _ => Vec::new(),
    };
    list("properties", "property", listed)
}
