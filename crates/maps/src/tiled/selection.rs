//! What the options make of each entity, and which of their terms turn out to be slips.

use std::collections::{BTreeSet, HashMap};

use gridreach_parse::{ErrorKind, Hint, ReadError, printable, quoted};

use super::assets::TilesetList;
use super::document::{Document, names};
use super::element::Result;
use super::entity::{Entity, EntityKind};
use super::matcher::{Matcher, fits};
use crate::MapOptions;
use crate::geometry::Figure;
use crate::read::refusal::needs_legend;
use crate::select::legend::{Entries, Listed};
use crate::select::validation::{self, Validation, nearest};

/// What Tiled's CSV export writes where there is no tile.
const EMPTY: i64 = -1;

/// What an entity is to the map.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Role {
    pub is_wall: bool,
    /// An `--open` legend lists it.
    pub is_floor: bool,
    pub is_hazard: bool,
    /// The last of the cost rules that pick it.
    pub cost_rule: Option<usize>,
    /// The options' points that pick it.
    pub points: Vec<usize>,
}

/// A term as the user wrote it.
struct Choice<'o> {
    text: &'o str,
    term: Matcher<'o>,
    has_picked: bool,
}

pub(super) struct Selection<'o> {
    document: &'o Document<'o>,
    options: &'o MapOptions,
    legend: Vec<Choice<'o>>,
    hazards: Vec<Choice<'o>>,
    costs: Vec<Vec<Choice<'o>>>,
    points: Vec<Choice<'o>>,
    /// The layers in which walls and floor are looked for.
    pub wall_layers: BTreeSet<usize>,
    /// Those of them that have objects, and those in which the legend picks something.
    with_objects: BTreeSet<usize>,
    with_picks: BTreeSet<usize>,
    has_tiles: bool,
    /// For each bare id of the options, the tileset in which it is in use.
    homes: HashMap<u32, String>,
    /// The terms that would pick something, for a message.
    in_use: BTreeSet<String>,
}

impl<'o> Selection<'o> {
    pub(super) fn new(document: &'o Document, options: &'o MapOptions) -> Result<Self> {
        let choice = |text: &'o str| {
            Ok(Choice { text, term: Matcher::of(text, document)?, has_picked: false })
        };
        let selection =
            |entries: &'o Entries| entries.items().map(choice).collect::<Result<Vec<_>>>();
        let mut selection = Self {
            document,
            options,
            legend: options
                .legend
                .as_ref()
                .map_or(Ok(Vec::new()), |legend| selection(&legend.entries))?,
            hazards: selection(&options.hazards)?,
            costs: options
                .costs
                .iter()
                .map(|rule| selection(&rule.cells))
                .collect::<Result<_>>()?,
            points: options.terms.iter().map(|text| choice(text)).collect::<Result<_>>()?,
            wall_layers: BTreeSet::new(),
            with_objects: BTreeSet::new(),
            with_picks: BTreeSet::new(),
            has_tiles: false,
            homes: HashMap::new(),
            in_use: document.layers.iter().map(|layer| format!("layer={}", layer.path)).collect(),
        };
        for name in &options.layers {
            selection.wall_layers.extend(document.layers_called(name)?);
        }
        if options.layers.is_empty() {
            if selection.is_unguided() && selection.listed() != Some(Listed::Walls) {
                selection.wall_layers.insert(only_tile_layer(document)?);
            } else {
                selection.wall_layers.extend(0..document.layers.len());
            }
        }
        Ok(selection)
    }

    pub(super) fn listed(&self) -> Option<Listed> {
        self.options.legend.as_ref().map(|legend| legend.listed)
    }

    /// Whether the options could pick nothing but tiles as walls.
    pub(super) fn is_unguided(&self) -> bool {
        self.options.layers.is_empty()
            && self.legend.iter().all(|choice| matches!(choice.term, Matcher::Tiles { .. }))
    }

    pub(super) fn lists_empty_cells(&self) -> bool {
        self.legend.iter().any(|choice| choice.term.has_bare_id(EMPTY))
    }

    /// The terms that apply in `layer`.
    fn terms(&self, layer: usize) -> impl Iterator<Item = &Matcher<'o>> {
        let legend = self.legend.iter().filter(move |_| self.wall_layers.contains(&layer));
        legend
            .chain(&self.hazards)
            .chain(self.costs.iter().flatten())
            .chain(&self.points)
            .map(|choice| &choice.term)
    }

    pub(super) fn needs_types(&self) -> bool {
        let all = self
            .legend
            .iter()
            .chain(&self.hazards)
            .chain(self.costs.iter().flatten())
            .chain(&self.points);
        all.into_iter().any(|choice| matches!(choice.term, Matcher::Property { .. }))
    }

    pub(super) fn needs_tilesets(&self, layer: usize) -> bool {
        self.terms(layer).any(Matcher::needs_tilesets)
    }

    /// Whether the answer depends on the entities of `layer`, which are of this `kind`.
    pub(super) fn needs(&self, layer: usize, kind: EntityKind) -> bool {
        let may_pick = |term: &Matcher| match term {
            Matcher::Layers(layers) => layers.contains(&layer),
            Matcher::Object(_) => kind == EntityKind::Object,
            _ => true,
        };
        self.wall_layers.contains(&layer) || self.terms(layer).any(may_pick)
    }

    pub(super) fn role(&mut self, entity: &Entity) -> Result<Role> {
        self.check_home(entity)?;
        self.note_in_use(entity);
        let picks = |choice: &mut Choice| {
            let picks = choice.term.matches(entity);
            choice.has_picked |= picks;
            picks
        };
        let any_picks = |selection: &mut [Choice]| {
            selection.iter_mut().fold(false, |any, choice| any | picks(choice))
        };
        let mut role = Role { is_hazard: any_picks(&mut self.hazards), ..Role::default() };
        for (rule, selection) in self.costs.iter_mut().enumerate() {
            role.cost_rule = any_picks(selection).then_some(rule).or(role.cost_rule);
        }
        role.points =
            (0..self.points.len()).filter(|&index| picks(&mut self.points[index])).collect();
        let is_picked = role.cost_rule.is_some() || role.is_hazard || !role.points.is_empty();

        let is_listed = self.wall_layers.contains(&entity.layer) && any_picks(&mut self.legend);
        let is_bare = entity.kind == EntityKind::Object
            && entity.tile.is_none()
            && entity.names().next().is_none();
        if is_bare
            && !is_picked
            && self.is_unguided()
            && !matches!(entity.outline.figure, Figure::Point(_))
        {
            let layer = quoted(&self.document.layers[entity.layer].path);
            return Err(needs_a_layer(format!(
                "the layer {layer} has shapes with no name or class, which may be walls"
            ))
            .into());
        }
        if !self.wall_layers.contains(&entity.layer) {
            return Ok(role);
        }
        self.has_tiles |= entity.kind == EntityKind::Tile;
        self.with_objects.extend((entity.kind == EntityKind::Object).then_some(entity.layer));
        self.with_picks.extend(is_listed.then_some(entity.layer));

        // Where the legend does not list the walls, they are whatever else is on a layer of walls.
        let is_a_mark = |&point: &usize| self.options.floor_terms.contains(self.points[point].text);
        let is_plain = role.cost_rule.is_none() && !role.points.iter().any(is_a_mark);
        let is_in_the_way = match entity.kind {
            EntityKind::Tile => is_plain || self.listed().is_some(),
            EntityKind::Object => is_plain && !self.options.layers.is_empty(),
            EntityKind::Collision => false,
        };
        role.is_floor = is_listed && self.listed() == Some(Listed::Floor);
        role.is_wall = if self.listed() == Some(Listed::Walls) {
            is_listed
        } else {
            is_in_the_way && !is_listed
        };
        if let Some(rule) = role.cost_rule.filter(|_| role.is_wall) {
            let cells = quoted(&self.options.costs[rule].cells.0.concat());
            return Err(ReadError::new(
                ErrorKind::Ambiguous,
                format!("{cells} has a cost, but the legend makes it a wall"),
            )
            .into());
        }
        Ok(role)
    }

    /// Refuses a bare id that is in use in two tilesets.
    fn check_home(&mut self, entity: &Entity) -> Result<()> {
        let Some(tile) = &entity.tile else { return Ok(()) };
        if !self.terms(entity.layer).any(|term| term.has_bare_id(tile.id.into())) {
            return Ok(());
        }
        // A template may reach the same file by another path.
        let title = tile
            .listed
            .as_ref()
            .map_or("", |listed| listed.title.rsplit('/').next().unwrap_or_default());
        let (id, home) = (tile.id, self.homes.entry(tile.id).or_insert_with(|| title.into()));
        if home == title {
            return Ok(());
        }
        let (first, second) = (quoted(home), quoted(title));
        let cause = format!(
            "the id {id} is in use in the tilesets {first} and {second}; say which, as in `NAME:{id}`"
        );
        Err(ReadError::new(ErrorKind::Ambiguous, cause).into())
    }

    fn note_in_use(&mut self, entity: &Entity) {
        const MOST: usize = 2000;
        if self.in_use.len() > MOST {
            return;
        }
        match entity.kind {
            EntityKind::Object => {
                self.in_use.extend(entity.names().map(|name| format!("object={name}")))
            }
            EntityKind::Collision => _ = self.in_use.insert("shape=collision".into()),
            EntityKind::Tile => {}
        }
        for properties in &entity.own {
            self.in_use.extend(properties.name.iter().map(|name| format!("name={name}")));
        }
        for properties in entity.own.iter().chain(&entity.inherited) {
            self.in_use.extend(properties.class.iter().map(|class| format!("class={class}")));
            for (key, values) in &properties.custom {
                self.in_use.extend(values.iter().map(|value| format!("{key}={value:.60}")));
            }
        }
    }

    /// Refuses a wall, a hazard, a cost or a door that this map has only in another letter case, whatever
    /// other maps have. It would be missed, and a check would pass without it.
    fn refuse_other_cases(&self, validation: &mut Validation) {
        let doors =
            self.points.iter().filter(|choice| self.options.door_terms.contains(choice.text));
        let ruled =
            self.legend.iter().chain(&self.hazards).chain(self.costs.iter().flatten()).chain(doors);
        let idle = ruled.filter(|choice| !choice.has_picked).map(|choice| choice.text.to_owned());
        let is_missing = |name: &&String| {
            self.document.layers_called(name).is_ok_and(|layers| layers.is_empty())
        };
        let layers =
            self.options.layers.iter().filter(is_missing).map(|name| format!("layer={name}"));
        for term in idle.chain(layers).filter(|term| !self.in_use.contains(term)) {
            if let Some(other) = self.in_use.iter().find(|other| other.eq_ignore_ascii_case(&term))
            {
                let (term, other) = (quoted(&term), quoted(other));
                let cause =
                    format!("{term} picks nothing, but {other} is in use; letter case matters");
                validation.refuse(ReadError::new(ErrorKind::Ambiguous, cause));
            }
        }
    }

    /// Doubts each term that picks nothing, and each layer that is not there. Another map may have them.
    pub(super) fn into_validation(mut self, tilesets: &TilesetList) -> Validation {
        let tileset_names = || tilesets.0.iter().flat_map(|listed| listed.names());
        self.in_use.extend(
            tilesets
                .0
                .iter()
                .filter_map(|listed| listed.names().next())
                .map(|name| format!("{name}:ID")),
        );
        let mut validation = Validation::default();
        self.refuse_other_cases(&mut validation);
        let mut require = |key: String, is_met: bool, cause: &dyn Fn() -> String| {
            if is_met {
                validation.found.insert(validation::Stated::Item(key));
            } else {
                validation.defer(
                    validation::Stated::Item(key),
                    ReadError::new(ErrorKind::Missing, cause()),
                );
            }
        };

        for name in &self.options.layers {
            let layers = self.document.layers_called(name).unwrap_or_default();
            require(format!("--layer {name}"), !layers.is_empty(), &|| {
                format!(
                    "there is no layer {}; there is {}",
                    quoted(name),
                    names(&self.document.layers)
                )
            });
            if self.listed() == Some(Listed::Walls) && !layers.is_disjoint(&self.with_objects) {
                require(
                    format!("--layer {name} --wall"),
                    !layers.is_disjoint(&self.with_picks),
                    &|| {
                        let name = printable(name);
                        format!(
                            "the legend picks nothing in the object layer `{name}`; \
                             `--wall layer={name}` takes all of it"
                        )
                    },
                );
            }
        }
        let is_a_door = |choice: &&Choice| {
            self.options.door_terms.contains(choice.text)
                && !matches!(choice.term, Matcher::Object(_))
        };
        let others = self
            .hazards
            .iter()
            .chain(self.costs.iter().flatten())
            .chain(self.points.iter().filter(is_a_door));
        let scope = if self.options.layers.is_empty() { "" } else { " in the layers of the walls" };
        for (choice, scope) in self
            .legend
            .iter()
            .map(|choice| (choice, scope))
            .chain(others.map(|choice| (choice, "")))
        {
            let is_met = match choice.term {
                Matcher::Tiles { tileset, .. } => {
                    tileset.is_none_or(|pattern| tileset_names().any(|name| fits(pattern, name)))
                }
                _ => choice.has_picked,
            };
            require(format!("{}{scope}", choice.text), is_met, &|| {
                format!(
                    "{} picks nothing{scope}; {}",
                    quoted(choice.text),
                    nearest(choice.text, &self.in_use)
                )
            });
        }

        if self.legend.iter().any(|choice| choice.has_picked) || self.lists_empty_cells() {
            validation.found.insert(validation::Stated::Legend);
        } else if self.listed().is_some() && self.has_tiles {
            validation.defer(
                validation::Stated::Legend,
                needs_legend("the legend lists none of the tiles that are in use"),
            );
        }
        validation.in_use = self.in_use;
        validation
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
    ReadError::new(ErrorKind::NeedsLegend, cause).with_hint(Some(Hint::NameTheLayer))
}
