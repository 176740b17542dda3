//! What the selectors make of each entity. `typos.rs` finds those that are misspelt.

use std::collections::BTreeSet;

use gridreach_parse::{ErrorKind, Hint, ReadError, quoted};

use super::document::{Document, names};
use super::element::Result;
use super::entity::{Entity, EntityKind};
use super::matcher::{Case, Matcher};
use crate::MapOptions;
use crate::geometry::Figure;
use crate::select::legend::{Listed, items};
use crate::select::selector::{Pattern, Role, Selector};

const NAME_THE_LAYER: Hint = Hint::UseOption(
    "say which hold the walls, with --layer NAME, or with a property as in \
    --wall collides=true",
);

/// What Tiled's CSV export writes where there is no tile.
const EMPTY: i64 = -1;

/// The roles that the options give to one entity: a tile, an object or a collision shape.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Effect<'o> {
    pub is_wall: bool,
    /// An `--open` legend lists it.
    pub is_floor: bool,
    pub is_hazard: bool,
    /// The last of the cost rules that match it.
    pub cost_rule: Option<usize>,
    /// The terms of the points that match it.
    pub points: BTreeSet<&'o str>,
    /// The terms of the doors that it is, or is a part of.
    pub doors: BTreeSet<&'o str>,
    /// It is a target to be reached from beside, or a part of one.
    pub is_solid_target: bool,
}

/// One comma-separated part of a selector. `--wall 3,class=rock` has two terms.
pub(super) struct ParsedSelector<'o> {
    pub selector: &'o Selector,
    pub text: &'o str,
    pub matcher: Matcher<'o>,
    /// The index of its rule, if it is for a cost.
    cost_rule: Option<usize>,
}

pub(super) struct Selection<'o> {
    pub document: &'o Document<'o>,
    pub options: &'o MapOptions,
    pub terms: Vec<ParsedSelector<'o>>,
    pub listed: Option<Listed>,
    /// The layers in which walls and floor are looked for.
    pub wall_layers: BTreeSet<usize>,
}

impl<'o> Selection<'o> {
    pub(super) fn new(document: &'o Document, options: &'o MapOptions) -> Result<Self> {
        let (mut terms, mut cost_rules) = (Vec::new(), 0..);
        for selector in &options.selectors {
            let texts: Vec<&str> = match &selector.pattern {
                Pattern::Entry(entry) => items(entry).collect(),
                Pattern::Mark(mark) => mark.term.as_deref().into_iter().collect(),
            };
            let cost_rule =
                if let Role::Cost(_) = selector.role { cost_rules.next() } else { None };
            for text in texts {
                terms.push(ParsedSelector {
                    selector,
                    text,
                    matcher: Matcher::of(text, document)?,
                    cost_rule,
                });
            }
        }
        let listed = options.legend().map(|legend| legend.listed);
        let mut selection = Self { document, options, terms, listed, wall_layers: BTreeSet::new() };
        for name in &options.layers {
            selection.wall_layers.extend(document.layers_called(name)?);
        }
        if selection.names_only_tile_ids() && listed != Some(Listed::Walls) {
            selection.wall_layers.insert(only_tile_layer(document)?);
        } else if options.layers.is_empty() {
            selection.wall_layers.extend(0..document.layers.len());
        }
        Ok(selection)
    }

    fn legend(&self) -> impl Iterator<Item = &Matcher<'o>> {
        self.terms.iter().filter(|term| term.selector.is_legend()).map(|term| &term.matcher)
    }

    /// Whether no layer is named, and the legend has only tile ids or is absent. Nothing then says
    /// which objects are walls.
    pub(super) fn names_only_tile_ids(&self) -> bool {
        self.options.layers.is_empty()
            && self.legend().all(|it| matches!(it, Matcher::Tiles { .. }))
    }

    pub(super) fn lists_empty_cells(&self) -> bool {
        self.legend().any(|matcher| matcher.has_bare_id(EMPTY))
    }

    /// The terms that apply in `layer`, each with its index.
    pub(super) fn terms_in(
        &self,
        layer: usize,
    ) -> impl Iterator<Item = (usize, &ParsedSelector<'o>)> {
        let has_walls = self.wall_layers.contains(&layer);
        self.terms
            .iter()
            .enumerate()
            .filter(move |(_, term)| has_walls || !term.selector.is_legend())
    }

    pub(super) fn needs_types(&self) -> bool {
        self.terms.iter().any(|term| matches!(term.matcher, Matcher::Property { .. }))
    }

    /// Whether a collision shape could be matched.
    pub(super) fn needs_shapes(&self) -> bool {
        self.needs_types()
            || self.terms.iter().any(|term| matches!(term.matcher, Matcher::Collisions))
    }

    pub(super) fn needs_tilesets(&self, layer: usize) -> bool {
        self.terms_in(layer).any(|(_, term)| term.matcher.needs_tilesets())
    }

    /// Whether the answer depends on the entities of `layer`, which are of this `kind`.
    pub(super) fn needs(&self, layer: usize, kind: EntityKind) -> bool {
        let may_match = |(_, term): (usize, &ParsedSelector)| match &term.matcher {
            Matcher::Layers { exact, any_case } => {
                exact.contains(&layer) || any_case.contains(&layer)
            }
            Matcher::Object(_) => kind == EntityKind::Object,
            _ => true,
        };
        self.wall_layers.contains(&layer) || self.terms_in(layer).any(may_match)
    }

    /// The indexes of the terms that match `entity`.
    pub(super) fn matches(&self, entity: &Entity) -> Vec<usize> {
        let terms = self.terms_in(entity.layer);
        terms
            .filter(|(_, term)| term.matcher.matches(entity, Case::Exact))
            .map(|(index, _)| index)
            .collect()
    }

    /// What `entity` is, given the terms that it `matches`.
    pub(super) fn effect(&self, entity: &Entity, matches: &[usize]) -> Result<Effect<'o>> {
        let (mut effect, mut is_listed, mut is_opened) = (Effect::default(), false, false);
        for &ParsedSelector { selector, text, cost_rule, .. } in
            matches.iter().map(|&index| &self.terms[index])
        {
            is_listed |= selector.is_legend();
            effect.is_hazard |= selector.role == Role::Hazard;
            effect.cost_rule = cost_rule.or(effect.cost_rule);
            if let Some(mark) = selector.mark() {
                effect.points.insert(text);
                if let Role::Door(_) = selector.role {
                    effect.doors.insert(text);
                }
                effect.is_solid_target |= mark.is_solid;
                is_opened |= !mark.is_solid;
            }
        }
        if effect == Effect::default() {
            self.expect_no_bare_shape(entity)?;
        }
        if !self.wall_layers.contains(&entity.layer) {
            return Ok(effect);
        }

        // Where the legend does not list the walls, they are whatever else is on a layer of walls.
        let is_plain = effect.cost_rule.is_none() && !is_opened;
        let is_in_the_way = match entity.kind {
            EntityKind::Tile => is_plain || self.listed.is_some(),
            EntityKind::Object => is_plain && !self.options.layers.is_empty(),
            EntityKind::Collision => false,
        };
        effect.is_floor = is_listed && self.listed == Some(Listed::Floor);
        effect.is_wall = if self.listed == Some(Listed::Walls) {
            is_listed
        } else {
            is_in_the_way && !is_listed
        };
        if let Some(rule) = effect.cost_rule.filter(|_| effect.is_wall) {
            let cells = self.options.costs()[rule].selector();
            let cause = format!("`{cells}` has a cost, but the legend makes it a wall");
            return Err(ReadError::new(ErrorKind::Ambiguous, cause).into());
        }
        Ok(effect)
    }

    /// If only tile ids name the walls, a shape with no name or class may be a wall that they miss.
    fn expect_no_bare_shape(&self, entity: &Entity) -> Result<()> {
        let is_bare = entity.kind == EntityKind::Object
            && entity.tile.is_none()
            && entity.names().next().is_none();
        if is_bare
            && self.names_only_tile_ids()
            && !matches!(entity.outline.figure, Figure::Point(_))
        {
            let layer = quoted(&self.document.layers[entity.layer].path);
            let cause =
                format!("the layer {layer} has shapes with no name or class, which may be walls");
            return Err(needs_a_layer(cause).into());
        }
        Ok(())
    }
}

fn only_tile_layer(document: &Document) -> Result<usize> {
    let all = names(&document.layers);
    let with_tiles =
        (0..document.layers.len()).filter(|&index| document.layers[index].chunks.is_some());
    match with_tiles.collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [] if document.layers.is_empty() => {
            Err(ReadError::new(ErrorKind::Empty, "the Tiled map has no layer").into())
        }
        [] => Err(needs_a_layer(format!("the map has no tile layer, only {all}")).into()),
        _ => Err(needs_a_layer(format!("the map has several layers: {all}")).into()),
    }
}

fn needs_a_layer(cause: String) -> ReadError {
    ReadError::new(ErrorKind::NeedsLegend, cause).with_hint(Some(NAME_THE_LAYER))
}
