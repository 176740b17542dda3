//! Tiled maps. `xml` and `json` give one tree of elements, `document` finds its layers, and `survey`
//! turns their tiles and shapes into cells.

mod assets;
mod document;
mod element;
mod json;
mod object;
mod outline;
mod places;
mod selector;
mod survey;
mod tiles;
mod xml;

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Hint, ReadError, quoted};

use crate::MapOptions;
use crate::legend::Listed;
use crate::loaded::Loaded;
use crate::open::WallSource;
use crate::options::OptionKind;
use crate::refusal::needs_legend;
use assets::{Assets, with_tree};
use document::{Document, Layer, names};
use element::{Element, Result};
use object::Object;
pub(crate) use places::Places;
use survey::{Purpose, Survey};

pub(super) fn read(source: &mut Source, options: &MapOptions) -> gridreach_parse::Result<Loaded> {
    with_tree(source, |root| read_map(&root, options))
}

fn read_map(root: &Element, options: &MapOptions) -> Result<Loaded> {
    let document = Document::of(root)?;
    options.expect_only("a Tiled map", &[OptionKind::Legend, OptionKind::Layers])?;
    let mut assets = Assets::of(root, &options.folder)?;
    let mut survey = Survey::new(&document, options)?;
    let is_unguided = options.layers.is_empty() && !survey.finds_walls_by_property();
    let chosen = match &options.layers[..] {
        [] if is_unguided => vec![only_tile_layer(&document)?],
        [] => document.layers.iter().collect(),
        named => named.iter().map(|name| document.layer(name)).collect::<Result<_>>()?,
    };

    let mut places = Places::default();
    for layer in &document.layers {
        let is_chosen = chosen.iter().any(|&other| std::ptr::eq(layer, other));
        let purpose = if is_chosen { Purpose::Walls } else { Purpose::Matches };
        let is_read = is_chosen || options.layers.is_empty() && survey.has_a_property();
        if is_read {
            survey.add_tiles(layer, purpose, &mut assets)?;
        }
        for element in layer.element.all("object") {
            let may_be_a_wall = is_unguided
                && ["name", "class", "type", "gid"].iter().all(|key| element.get(key).is_none());
            assets.may_open = is_read || may_be_a_wall || !options.objects.is_empty();
            let object = match Object::of(element, layer, &document, &mut assets) {
                Ok(object) => object,
                Err(fault) if assets.may_open => return Err(fault),
                Err(_) => {
                    places.is_incomplete = true;
                    continue;
                }
            };
            if is_unguided && is_a_bare_shape(&object) {
                let cause = format!(
                    "the layer {} has shapes with no name or class, which may be walls",
                    quoted(&layer.path)
                );
                return Err(element.fault(needs_a_layer(cause)));
            }
            if is_read {
                survey.add_object(&object, purpose);
            }
            places.add(object);
        }
        assets.may_open = true;
    }

    let fit = survey.fit();
    let mut map = survey.into_map()?;
    if is_unguided && options.legend.is_none() && options.mask_of.is_none() && map.open.is_empty() {
        return Err(needs_legend(format!(
            "every cell of {} has a tile, so nothing is open",
            names(chosen)
        ))
        .into());
    }
    (map.locator.places, map.locator.left, map.locator.top) = (places, document.left, document.top);
    map.sources = assets.opened();
    let rule = match &options.legend {
        None => "any tile or shape is a wall".into(),
        Some(legend) => {
            let listed = if legend.listed == Listed::Walls { "walls are" } else { "floor is" };
            format!("{listed} {}", quoted(&legend.entries.0.join(", ")))
        }
    };
    Ok(Loaded {
        map,
        walls: WallSource::Stated,
        fit,
        format: "Tiled map".into(),
        assumed: format!("on {}, {rule}", names(chosen)),
    })
}

fn only_tile_layer<'d, 'e>(document: &'d Document<'e>) -> Result<&'d Layer<'e>> {
    let all = names(&document.layers);
    match document.layers.iter().filter(|layer| layer.chunks.is_some()).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [] if document.layers.is_empty() => {
            Err(ReadError::new(ErrorKind::Empty, "the Tiled map has no layer").into())
        }
        [] => Err(needs_a_layer(format!("the map has no tile layer, only {all}")).into()),
        _ => Err(needs_a_layer(format!("the map has several layers: {all}")).into()),
    }
}

fn is_a_bare_shape(object: &Object) -> bool {
    object.traits.name.is_none()
        && object.traits.class.is_none()
        && object.tile.is_none()
        && !object.outline.pieces.is_empty()
}

fn needs_a_layer(cause: String) -> ReadError {
    ReadError::new(ErrorKind::NeedsLegend, cause).with_hint(Some(Hint::NameTheLayer))
}
