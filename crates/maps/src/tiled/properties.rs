//! Names, classes and properties, with the defaults that a Tiled project gives each class.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use gridreach_parse::{ErrorKind, ReadError};

use super::element::{Element, Result};

const MAX_MEMBERS: usize = 10_000;
/// Surrounds the index of a list's item in a key, to keep the items apart while properties are
/// read. The indexes are removed afterwards.
const ITEM: char = '\0';

/// What one element says of itself. An entity looks through several of these, nearest first.
#[derive(Debug, Default)]
pub(super) struct Properties {
    pub name: Option<String>,
    pub class: Option<String>,
    /// A member of a class property is under a key such as `body.solid`. An enum has a value for
    /// each flag, and a list for each item.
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
    /// From a project's `propertyType` elements, and any `objecttype` elements of its older file of
    /// object types.
    pub(super) fn of(declared: impl Iterator<Item = Element>) -> Result<Self> {
        let named = |ty: Element| Some((ty.get("name")?.to_owned(), ty));
        let declared =
            declared.filter(|ty| matches!(ty.tag.as_str(), "propertyType" | "objecttype"));
        let mut types =
            Self { by_name: declared.filter_map(named).collect(), defaults: HashMap::new() };
        for (name, class) in &types.by_name {
            let defaults = Properties { name: None, class: None, ..types.properties(class)? };
            types.defaults.insert(name.clone(), Rc::new(defaults));
        }
        Ok(types)
    }

    /// The default properties of the first class named in `properties`. `None` if the project lacks
    /// that class, or its "Use as" list has none of `uses`.
    pub(super) fn defaults_for(
        &self,
        properties: &[Rc<Properties>],
        uses: &[&str],
    ) -> Option<Rc<Properties>> {
        let class = properties.iter().find_map(|properties| properties.class.as_ref())?;
        let stated = self.by_name.get(class)?.child("useAs");
        let applies = stated
            .is_none_or(|list| list.children.iter().any(|it| uses.contains(&it.text.as_str())));
        self.defaults.get(class).filter(|_| applies).cloned()
    }

    pub(super) fn properties(&self, element: &Element) -> Result<Properties> {
        // Each entry is a property, its key, and the class of the property that holds it.
        let mut pending: Vec<(&Element, String, Option<&Element>)> = members(element)
            .rev()
            .map(|property| (property, name_of(property).into(), None))
            .collect();
        let (mut room, mut leaves) =
            (pending.len() + MAX_MEMBERS, BTreeMap::<String, Vec<String>>::new());
        while let Some((property, key, class)) = pending.pop() {
            room = room.checked_sub(1).filter(|_| key.len() < 1000).ok_or_else(|| {
                let cause = format!("its classes are nested past the limit of {MAX_MEMBERS} members, or of 1000 bytes a key");
                element.fault(ReadError::new(ErrorKind::TooLarge, cause))
            })?;
            // In JSON, a member's type is known only to its class.
            let declared =
                class.and_then(|class| members(class).find(|it| name_of(it) == name_of(property)));
            let type_name = type_of(property).or(declared.and_then(type_of));
            let ty = type_name.and_then(|name| self.by_name.get(name));
            let before = pending.len();
            let inner = ty.into_iter().flat_map(members).chain(members(property));
            pending.extend(
                inner.rev().map(|member| (member, format!("{key}.{}", name_of(member)), ty)),
            );
            let items = property.all("item").enumerate();
            pending.extend(
                items.map(|(index, item)| (item, format!("{key}{ITEM}{index}{ITEM}"), None)),
            );
            // A list replaces the whole of its default.
            leaves
                .extract_if(format!("{key}{ITEM}")..format!("{key}{ITEM}:"), |_, _| true)
                .for_each(drop);
            if pending.len() == before {
                let is_a_member = key.len() > name_of(property).len() && !key.ends_with(ITEM);
                let value =
                    property.get("value").or(property.get("default")).unwrap_or(&property.text);
                leaves.insert(key, values(value, ty, type_name.is_some() || is_a_member));
            }
        }
        let mut custom = BTreeMap::<String, Vec<String>>::new();
        for (key, values) in leaves {
            custom.entry(key.split(ITEM).step_by(2).collect()).or_default().extend(values);
        }
        Ok(Properties {
            name: element.get("name").map(String::from),
            class: element.get("class").or(element.get("type")).map(String::from),
            custom,
        })
    }
}

fn members(element: &Element) -> impl DoubleEndedIterator<Item = &Element> {
    element.all("properties").chain([element]).flat_map(|list| list.all("property"))
}

fn name_of(property: &Element) -> &str {
    property.get("name").unwrap_or_default()
}

fn type_of(property: &Element) -> Option<&str> {
    property.get("propertytype").or(property.get("propertyType"))
}

/// The values under which a property can be matched: `text` itself, and the names of an enum. Tiled
/// stores an enum as names between commas, or as a number that only its type `ty` explains.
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
