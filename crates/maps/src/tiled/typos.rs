//! Finds typos in the options for a Tiled map, by recording which *terms* match something. A term
//! is one part of a selector: `--wall 3,class=rock` has two.

use std::collections::{BTreeSet, HashMap};

use gridreach_parse::{ErrorKind, ReadError, printable, quoted};

use super::assets::{TileId, TilesetList};
use super::document::names;
use super::element::Result;
use super::entity::{Entity, EntityKind};
use super::matcher::{Case, Matcher, glob_matches};
use super::selection::{ParsedSelector, Selection};
use crate::read::refusal::needs_legend;
use crate::select::legend::Listed;
use crate::select::selector::{Pattern, Role, Selector};
use crate::select::validation::{Stated, Validation, nearest};

/// Once a map has given this many terms to suggest for a typo, no more are collected. A large
/// level could otherwise give one for each object.
const MAX_SUGGESTIONS: usize = 2000;

/// What the entities so far show about the terms.
pub(super) struct Usage<'o> {
    selection: &'o Selection<'o>,
    /// The indexes of the terms that have matched.
    matched: BTreeSet<usize>,
    /// Among the layers in which walls are looked for: those that have objects, and
    /// (`with_matches`) those in which the legend matches something.
    with_objects: BTreeSet<usize>,
    with_matches: BTreeSet<usize>,
    has_tiles: bool,
    /// For each tile id that the options give without a tileset, the first tile that had it.
    first_with_id: HashMap<u32, TileId>,
    /// The names that the map itself uses, written as terms, to suggest after a typo.
    in_use: BTreeSet<String>,
    validation: Validation,
}

impl<'o> Usage<'o> {
    pub(super) fn new(selection: &'o Selection) -> Self {
        Self {
            selection,
            matched: BTreeSet::new(),
            with_objects: BTreeSet::new(),
            with_matches: BTreeSet::new(),
            has_tiles: false,
            first_with_id: HashMap::new(),
            in_use: selection
                .document
                .layers
                .iter()
                .map(|it| format!("layer={}", it.path))
                .collect(),
            validation: Validation::default(),
        }
    }

    /// Takes in `entity`, with the terms that it `matches`.
    pub(super) fn note(&mut self, entity: &Entity, matches: &[usize]) -> Result<()> {
        self.matched.extend(matches);
        if self.in_use.len() <= MAX_SUGGESTIONS {
            self.in_use.extend(terms_for(entity, self.selection));
        }
        if self.selection.wall_layers.contains(&entity.layer) {
            self.has_tiles |= entity.kind == EntityKind::Tile;
            if entity.kind == EntityKind::Object {
                self.with_objects.insert(entity.layer);
            }
            if matches.iter().any(|&it| self.selection.terms[it].selector.is_legend()) {
                self.with_matches.insert(entity.layer);
            }
        }
        self.check_case(entity, matches);
        self.check_bare_id(entity)
    }

    /// Refuses a term that misses `entity` only by letter case, as `class=chest` misses a `Chest`,
    /// unless another term matches it and so shows that the user knows of it.
    ///
    /// A term that names a point (a `Mark`) is excused only by another point, or by a term with the
    /// same value. With `--wall layer=props --to class=chest`, a `Chest` among the props is still
    /// likely to be meant as a target.
    fn check_case(&mut self, entity: &Entity, matches: &[usize]) {
        let selection = self.selection;
        let value = |term: &ParsedSelector| term.text.rsplit('=').next().map(str::to_lowercase);
        let is_excused = |term: &ParsedSelector| {
            matches.iter().map(|&index| &selection.terms[index]).any(|other| {
                term.selector.mark().is_none()
                    || other.selector.mark().is_some()
                    || value(other) == value(term)
            })
        };
        let mut terms = selection.terms_in(entity.layer).map(|(_, term)| term);
        if let Some(term) =
            terms.find(|it| it.matcher.matches(entity, Case::Ignored) && !is_excused(it))
        {
            let mut names = terms_for(entity, selection).into_iter();
            let other = names
                .find(|name| Case::Ignored.glob_matches(term.text, name))
                .unwrap_or(entity.label());
            self.validation.refuse(in_another_case(term.text, &other));
        }
    }

    /// Refuses a bare id that is in use in two tilesets.
    fn check_bare_id(&mut self, entity: &Entity) -> Result<()> {
        let Some(tile) = &entity.tile else { return Ok(()) };
        if !self
            .selection
            .terms_in(entity.layer)
            .any(|(_, it)| it.matcher.has_bare_id(tile.id.into()))
        {
            return Ok(());
        }
        let id = tile.id;
        let first = self.first_with_id.entry(id).or_insert_with(|| tile.clone());
        if first.shares_a_tileset_with(tile) {
            return Ok(());
        }
        let (first, second) = (quoted(first.tileset_title()), quoted(tile.tileset_title()));
        let cause = format!(
            "the id {id} is in use in the tilesets {first} and {second}; say which, as in `NAME:{id}`"
        );
        Err(ReadError::new(ErrorKind::Ambiguous, cause).into())
    }

    /// The validation of the whole map. Points are left to the caller, which checks them alike for
    /// every format.
    pub(super) fn into_validation(mut self, tilesets: &TilesetList) -> Validation {
        let selection = self.selection;
        let first_names = tilesets.0.iter().filter_map(|listed| listed.names().next());
        self.in_use.extend(first_names.map(|name| format!("{name}:ID")));
        selection.options.layers.iter().for_each(|name| self.check_layer(name));

        let matched = || self.matched.iter().map(|&index| selection.terms[index].selector);
        for (index, term) in
            selection.terms.iter().enumerate().filter(|(_, it)| it.selector.mark().is_none())
        {
            let ParsedSelector { selector, text, .. } = *term;
            // A list of ids may name tiles that are not in use, as a legend of characters may.
            // But a cost must match some tile, or a typo would silently change the routes.
            let is_found = match term.matcher {
                Matcher::Tiles { tileset, .. } => {
                    let mut names = tilesets.0.iter().flat_map(|listed| listed.names());
                    tileset.is_none_or(|pattern| names.any(|name| glob_matches(pattern, name)))
                        && (!matches!(selector.role, Role::Cost(_))
                            || matched().any(|it| it == selector))
                }
                _ => self.matched.contains(&index),
            };
            let is_scoped = selector.is_legend() && !selection.options.layers.is_empty();
            let scope = if is_scoped { " in the layers of the walls" } else { "" };
            // Each term is checked by itself, so that a right one does not hide a typo beside it.
            let alone =
                Selector { role: selector.role.clone(), pattern: Pattern::Entry(text.into()) };
            self.validation.expect(&alone, is_found, || {
                format!("{} matches nothing{scope}; {}", quoted(text), nearest(text, &self.in_use))
            });
        }

        let error = needs_legend("the legend lists none of the tiles that are in use");
        match selection.listed {
            _ if matched().any(Selector::is_legend) || selection.lists_empty_cells() => {
                self.validation.found.insert(Stated::Legend);
            }
            Some(Listed::Walls) if self.has_tiles => {
                self.validation.defer_missing_walls(Stated::Legend, error)
            }
            Some(Listed::Floor) if self.has_tiles => self.validation.defer(Stated::Legend, error),
            _ => {}
        }
        self.validation.in_use = self.in_use;
        self.validation
    }

    /// Checks one layer in which walls are to be looked for.
    fn check_layer(&mut self, name: &str) {
        let Selection { document, wall_layers, listed, .. } = self.selection;
        if let Some(&other) = document.layers_in_any_case(name).difference(wall_layers).next() {
            self.validation
                .refuse(in_another_case(name, &format!("layer={}", document.layers[other].path)));
        }
        let mut expect = |stated, is_found, cause: String| {
            if is_found {
                self.validation.found.insert(stated);
            } else {
                self.validation
                    .defer_missing_walls(stated, ReadError::new(ErrorKind::Missing, cause));
            }
        };
        let (layers, shown) = (document.layers_called(name).unwrap_or_default(), printable(name));
        let cause =
            format!("there is no layer {}; there is {}", quoted(name), names(&document.layers));
        expect(Stated::Layer(name.into()), !layers.is_empty(), cause);
        if *listed == Some(Listed::Walls) && !layers.is_disjoint(&self.with_objects) {
            let cause = format!(
                "the legend matches nothing in the object layer `{shown}`; `--wall layer={shown}` takes all of it"
            );
            expect(Stated::WallIn(name.into()), !layers.is_disjoint(&self.with_matches), cause);
        }
    }
}

fn in_another_case(term: &str, other: &str) -> ReadError {
    let cause = format!(
        "{} is in use, but {} does not match it; letter case matters",
        quoted(other),
        quoted(term)
    );
    ReadError::new(ErrorKind::Ambiguous, cause)
}

/// The names, classes and properties of `entity` and its layer, written as terms for a message.
/// A long value is cut short.
fn terms_for(entity: &Entity, selection: &Selection) -> Vec<String> {
    let mut terms = vec![format!("layer={}", selection.document.layers[entity.layer].path)];
    match entity.kind {
        EntityKind::Object => terms.extend(entity.names().map(|name| format!("object={name}"))),
        EntityKind::Collision => terms.push("shape=collision".into()),
        EntityKind::Tile => {}
    }
    terms.extend(entity.own.iter().filter_map(|it| Some(format!("name={}", it.name.as_ref()?))));
    for properties in entity.own.iter().chain(&entity.inherited) {
        terms.extend(properties.class.iter().map(|class| format!("class={class}")));
        for (key, values) in &properties.custom {
            terms.extend(values.iter().map(|value| format!("{key}={value:.60}")));
        }
    }
    terms
}
