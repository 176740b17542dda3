//! Names, classes and properties, with the defaults that a Tiled project gives each class.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use gridreach_parse::{ErrorKind, ReadError};

use super::element::{Element, Result};

/// What one element says of itself. An entity looks through several of these, nearest first.
#[derive(Debug, Default)]
pub(super) struct Properties {
    pub name: Option<String>,
    pub class: Option<String>,
    /// A member of a class property is under a key such as `body.solid`. An enum has a value for each flag.
    pub custom: BTreeMap<String, Vec<String>>,
}

impl Properties {
    pub(super) fn built_in(&self, key: &str) -> Option<&str> {
        if key == "name" { self.name.as_deref() } else { self.class.as_deref() }
    }
}

/// The classes and enums of a `.tiled-project`. With no project, there are none.
#[derive(Default)]
pub(super) struct Types {
    by_name: HashMap<String, Element>,
    defaults: HashMap<String, Rc<Properties>>,
}

impl Types {
    pub(super) fn of(project: Element) -> Result<Self> {
        let named = |ty: Element| Some((ty.get("name")?.to_owned(), ty));
        let declared = project.children.into_iter().filter(|child| child.tag == "propertyType");
        let mut types =
            Self { by_name: declared.filter_map(named).collect(), defaults: HashMap::new() };
        for (name, class) in &types.by_name {
            let defaults = Properties { name: None, class: None, ..types.properties(class)? };
            types.defaults.insert(name.clone(), Rc::new(defaults));
        }
        Ok(types)
    }

    /// The members of the nearest class among `properties`.
    pub(super) fn defaults_for(&self, properties: &[Rc<Properties>]) -> Option<Rc<Properties>> {
        self.defaults
            .get(properties.iter().find_map(|properties| properties.class.as_ref())?)
            .cloned()
    }

    pub(super) fn properties(&self, element: &Element) -> Result<Properties> {
        let mut properties = Properties {
            name: element.get("name").map(String::from),
            class: element.get("class").or(element.get("type")).map(String::from),
            custom: BTreeMap::new(),
        };
        // Each entry is a property, the key of the one that holds it, and the class of that one.
        let mut pending: Vec<(&Element, String, Option<&Element>)> =
            members(element).rev().map(|property| (property, String::new(), None)).collect();
        let mut room = pending.len() + 10_000;
        while let Some((property, outer, class)) = pending.pop() {
            let name = property.get("name").unwrap_or_default();
            let key = format!("{outer}{name}");
            // In JSON, a member's type is known only to its class.
            let declared = class
                .and_then(|class| members(class).find(|member| member.get("name") == Some(name)));
            let type_name = type_of(property).or(declared.and_then(type_of));
            let ty = type_name.and_then(|name| self.by_name.get(name));
            let inner = ty.into_iter().flat_map(members).chain(members(property));
            let before = pending.len();
            pending.extend(inner.rev().map(|member| (member, format!("{key}."), ty)));
            room = room.checked_sub(1).filter(|_| key.len() < 1000).ok_or_else(|| {
                element.fault(ReadError::new(
                    ErrorKind::TooLarge,
                    "its classes are nested past the limit",
                ))
            })?;
            if pending.len() == before {
                let value = property.get("value").unwrap_or(&property.text);
                properties
                    .custom
                    .insert(key, values(value, ty, type_name.is_some() || !outer.is_empty()));
            }
        }
        Ok(properties)
    }
}

fn members(element: &Element) -> impl DoubleEndedIterator<Item = &Element> {
    element.all("properties").flat_map(|list| list.all("property"))
}

fn type_of(property: &Element) -> Option<&str> {
    property.get("propertytype").or(property.get("propertyType"))
}

/// An enum is stored as names between commas, or as a number that only its type `ty` explains.
fn values(text: &str, ty: Option<&Element>, may_be_an_enum: bool) -> Vec<String> {
    let mut values = vec![text.to_owned()];
    if may_be_an_enum && text.contains(',') {
        values.extend(text.split(',').map(String::from));
    }
    if let Some(ty) = ty.filter(|ty| ty.get("storageType") == Some("int"))
        && let Ok(number) = text.parse::<u64>()
    {
        let are_flags = ty.get("valuesAsFlags") == Some("true");
        for (index, name) in (0..).zip(ty.all("value")) {
            if if are_flags { index < 64 && number >> index & 1 == 1 } else { number == index } {
                values.push(name.text.clone());
            }
        }
    }
    values
}
