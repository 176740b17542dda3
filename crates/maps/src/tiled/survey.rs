//! Goes over the layers that are read, and sorts their tiles and shapes by the options.

use std::collections::{BTreeSet, HashMap};

use gridreach_core::{Cell, Grid};
use gridreach_parse::{ErrorKind, ReadError, printable, quoted};

use super::assets::{Assets, Traits};
use super::document::{Document, Layer};
use super::element::Result;
use super::object::Object;
use super::outline::Cut;
use super::selector::{Selectors, Subject, Test};
use crate::fit::{Fit, Term};
use crate::legend::{Entries, Listed};
use crate::locator::Marks;
use crate::options::Family;
use crate::refusal::{needs_legend, unsupported};
use crate::token::Token;
use crate::{Map, MapOptions};

/// What the options make of a tile or a shape.
#[derive(Clone, Copy)]
struct Role {
    is_listed: bool,
    is_hazard: bool,
    /// The last of the cost rules that match it.
    cost_rule: Option<usize>,
    /// A point names it.
    is_mark: bool,
}

/// Why a layer is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It holds the walls.
    Walls,
    /// Only what the options match counts.
    Matches,
}

pub(super) struct Survey<'s> {
    document: &'s Document<'s>,
    options: &'s MapOptions,
    /// What the legend lists, if there is one.
    listed: Option<Listed>,
    legend: Selectors<'s>,
    hazard: Selectors<'s>,
    costs: Vec<Selectors<'s>>,
    costly: Vec<Grid>,
    walls: Grid,
    /// The cells that hold anything in any layer, and those that an `--open` legend lists.
    used: Grid,
    floor: Grid,
    hazards: Grid,
    marks: Marks,
    /// The steps that shapes cut, each with the shape's label.
    wall_cuts: Vec<(Cut, String)>,
    roles: HashMap<u32, Role>,
    /// For each bare id of the options, the tileset in which it is in use.
    homes: HashMap<u32, usize>,
    properties: BTreeSet<String>,
}

impl<'s> Survey<'s> {
    pub(super) fn new(document: &'s Document, options: &'s MapOptions) -> Result<Self> {
        static NONE: Entries = Entries(Vec::new());
        let empty = || Grid::empty(document.size);
        Ok(Self {
            document,
            options,
            listed: options.legend.as_ref().map(|legend| legend.listed),
            legend: Selectors::of(options.legend.as_ref().map_or(&NONE, |legend| &legend.entries))?,
            hazard: Selectors::of(&options.hazards)?,
            costs: options
                .costs
                .iter()
                .map(|rule| Selectors::of(&rule.cells))
                .collect::<std::result::Result<_, _>>()?,
            costly: options.costs.iter().map(|_| empty()).collect(),
            walls: empty(),
            used: empty(),
            floor: empty(),
            hazards: empty(),
            marks: options.marks.iter().map(|&token| (token, Vec::new())).collect(),
            wall_cuts: Vec::new(),
            roles: HashMap::new(),
            homes: HashMap::new(),
            properties: BTreeSet::new(),
        })
    }

    fn all_selectors(&self) -> impl Iterator<Item = &Selectors<'s>> {
        [&self.legend, &self.hazard].into_iter().chain(&self.costs)
    }

    pub(super) fn has_a_property(&self) -> bool {
        self.all_selectors().any(Selectors::has_a_property)
    }

    pub(super) fn finds_walls_by_property(&self) -> bool {
        self.legend.has_a_property()
    }

    pub(super) fn add_tiles(
        &mut self,
        layer: &Layer,
        purpose: Purpose,
        assets: &mut Assets,
    ) -> Result<()> {
        layer.each_tile(self.document, |cell, global_id| {
            let role = match self.roles.get(&global_id) {
                Some(&role) => role,
                None => self.role_of_tile(global_id, assets)?,
            };
            if role.is_mark {
                let id = assets.tilesets.tile(global_id).id;
                self.marks.entry(Token::Number(id.into())).or_default().push(cell);
            }
            let is_wall = match self.listed {
                None => !role.is_mark && role.cost_rule.is_none(),
                Some(Listed::Walls) => role.is_listed,
                Some(Listed::Floor) => !role.is_listed,
            };
            if role.cost_rule.is_some() && is_wall {
                let cause = format!("the cell {cell} has a cost, but the legend makes it a wall");
                return Err(ReadError::new(ErrorKind::Ambiguous, cause).into());
            }
            if purpose == Purpose::Walls {
                self.add_cell(cell, role, is_wall);
                self.used.insert(cell);
            } else {
                self.add_cell(cell, Role { is_listed: false, ..role }, false);
            }
            Ok(())
        })
    }

    pub(super) fn add_object(&mut self, object: &Object, purpose: Purpose) {
        let (tileset, id) =
            object.tile.as_ref().map(|(tileset, id)| (tileset.as_str(), *id)).unzip();
        let mut role = self.role(&Subject { tileset, id, traits: Some(&object.traits) });
        role.is_mark = object
            .traits
            .name
            .iter()
            .chain(&object.traits.class)
            .any(|name| self.options.objects.contains(name));
        let is_wall = match self.listed {
            Some(Listed::Walls) if role.is_listed || self.legend.has_a_property() => role.is_listed,
            _ => {
                !role.is_listed
                    && !role.is_mark
                    && role.cost_rule.is_none()
                    && !self.options.layers.is_empty()
            }
        };
        let is_wall = is_wall && purpose == Purpose::Walls;
        if !is_wall && !role.is_listed && !role.is_hazard && role.cost_rule.is_none() {
            return;
        }
        for cell in object.outline.covered(self.document.size) {
            self.add_cell(cell, role, is_wall);
        }
        for cut in object.outline.cuts(self.document.size) {
            if role.is_hazard && !self.hazards.contains(cut.further) {
                self.hazards.insert(cut.nearer);
            } else if is_wall {
                let label = if cut.is_on_the_border { object.label() } else { String::new() };
                self.wall_cuts.push((cut, label));
            }
        }
    }

    fn add_cell(&mut self, cell: Cell, role: Role, is_wall: bool) {
        if is_wall {
            self.walls.insert(cell);
        }
        if role.is_listed {
            self.floor.insert(cell);
        }
        if role.is_hazard {
            self.hazards.insert(cell);
        }
        if let Some(rule) = role.cost_rule {
            self.costly[rule].insert(cell);
        }
    }

    fn role_of_tile(&mut self, global_id: u32, assets: &mut Assets) -> Result<Role> {
        let list = assets.tilesets.clone();
        let tile = list.tile(global_id);
        if self.all_selectors().any(|selectors| selectors.has_bare_id(tile.id.into())) {
            let home = *self.homes.entry(tile.id).or_insert(tile.tileset);
            if home != tile.tileset {
                let (id, first, second) = (
                    tile.id,
                    quoted(list.title(home.min(tile.tileset))),
                    quoted(list.title(home.max(tile.tileset))),
                );
                let cause = format!(
                    "the id {id} is in use in the tilesets {first} and {second}; say which, as in `NAME:{id}`"
                );
                return Err(ReadError::new(ErrorKind::Ambiguous, cause).into());
            }
        }
        let tileset = if self.all_selectors().any(Selectors::needs_tilesets) {
            Some(assets.tileset(&list, tile)?)
        } else {
            None
        };
        let role = self.role(&Subject {
            tileset: tileset.as_ref().map(|tileset| tileset.name.as_str()),
            id: Some(tile.id),
            traits: tileset.as_ref().and_then(|tileset| tileset.traits.get(&tile.id)),
        });
        self.roles.insert(global_id, role);
        Ok(role)
    }

    fn role(&mut self, subject: &Subject) -> Role {
        const MOST_LISTED: usize = 30;
        if let Some(Traits { name, class, properties }) =
            subject.traits.filter(|_| self.properties.len() < MOST_LISTED)
        {
            let built_in = [("class", class), ("name", name)]
                .into_iter()
                .filter_map(|(key, value)| Some((key, value.as_ref()?)));
            let all = properties.iter().map(|(key, value)| (key.as_str(), value)).chain(built_in);
            self.properties.extend(all.map(|(key, value)| quoted(&format!("{key}={value}"))));
        }
        let mut cost_rule = None;
        for (rule, selectors) in self.costs.iter_mut().enumerate() {
            if selectors.find(subject) {
                cost_rule = Some(rule);
            }
        }
        Role {
            cost_rule,
            is_listed: self.legend.find(subject),
            is_hazard: self.hazard.find(subject),
            is_mark: subject
                .id
                .is_some_and(|id| self.options.marks.contains(&Token::Number(id.into()))),
        }
    }

    pub(super) fn fit(&self) -> Fit {
        let mut fit = Fit::default();
        for selector in self.all_selectors().flat_map(|selectors| &selectors.0) {
            let term = Term::Item(selector.text.into());
            if selector.is_found {
                fit.found.insert(term);
            } else if matches!(selector.test, Test::Property { .. }) {
                let in_use = Vec::from_iter(self.properties.iter().map(String::as_str)).join(", ");
                let cause = format!(
                    "no tile or object has `{}`; in use: {}",
                    printable(selector.text),
                    if in_use.is_empty() { "none" } else { &in_use }
                );
                fit.doubt(term, ReadError::new(ErrorKind::Missing, cause));
            }
        }
        if self.legend.0.iter().any(|selector| selector.is_found) || self.legend.has_empty_cells() {
            fit.found.insert(Term::Legend);
        } else if self.listed.is_some() && !self.roles.is_empty() {
            fit.doubt(
                Term::Legend,
                needs_legend("the legend lists none of the tiles that are in use"),
            );
        }
        fit
    }

    pub(super) fn into_map(mut self) -> Result<Map> {
        let empty = if self.legend.has_empty_cells() {
            self.used.complement()
        } else {
            Grid::empty(self.document.size)
        };
        let open = match self.listed {
            Some(Listed::Floor) => self.floor.union(&empty).difference(&self.walls),
            _ => self.walls.union(&empty).complement(),
        };
        let mut map = Map::new(Family::Tiled, open.clone());
        for (cut, label) in self.wall_cuts {
            if !open.contains(cut.nearer) || !open.contains(cut.further) {
                continue;
            }
            if cut.is_on_the_border {
                let (label, first, second) = (quoted(&label), cut.nearer, cut.further);
                return Err(unsupported(format!("{label} runs along the border of {first} and {second}, and walls between cells are not supported")).into());
            }
            map.open.remove(cut.nearer);
        }
        for cells in self.marks.values_mut() {
            cells.sort_unstable();
            cells.dedup();
        }
        map.locator.marks = self.marks;
        // Another layer may have a wall on a costly tile.
        let costly: Vec<Grid> =
            self.costly.into_iter().map(|cells| cells.intersection(&map.open)).collect();
        map.costs = crate::costs::cost_table(map.size(), &self.options.costs, &costly);
        map.hazards = (!self.hazard.0.is_empty()).then_some(self.hazards);
        Ok(map)
    }
}
