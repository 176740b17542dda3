//! Lays the entities of a map on its cells, each as its effect says.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::quoted;

use super::element::Result;
use super::entity::Entity;
use super::selection::Effect;
use crate::geometry::{Bounds, Cut, Locking, Offset, Places};
use crate::options::{Family, MapOptions};
use crate::read::refusal::unsupported;
use crate::walk::cuts::Step;
use crate::walk::fences::Owner;
use crate::{Cuts, Fences, Map};

/// A rasterised entity: the cells that it covers and the steps that it cuts. A tile is rasterised
/// once for each layer, and its stamp is laid wherever the tile stands.
pub(super) struct Stamp<'o> {
    pub effect: Effect<'o>,
    label: Rc<str>,
    runs: Vec<(i64, Range<i64>)>,
    cuts: Vec<Cut>,
}

impl<'o> Stamp<'o> {
    pub(super) fn new(entity: &Entity, effect: Effect<'o>, bounds: &Bounds) -> Self {
        let (mut runs, mut cuts) = (Vec::new(), Vec::new());
        entity.outline.each_run(bounds, |row, cols| runs.push((row, cols)));
        if effect.is_wall || effect.is_hazard || !effect.doors.is_empty() {
            entity.outline.each_cut(bounds, |cut| cuts.push(cut));
        }
        Self { effect, label: entity.label().into(), runs, cuts }
    }

    pub(super) fn cells(&self, at: Offset, size: Size) -> impl Iterator<Item = Cell> {
        let offsets = self
            .runs
            .iter()
            .flat_map(|&(row, ref cols)| cols.clone().map(move |col| Offset { row, col }));
        offsets.filter_map(move |offset| offset.from(at, size))
    }
}

pub(super) struct Rasterizer {
    size: Size,
    walls: Grid,
    /// The cells of the doors that are walls too. Unlike other walls, they open with their key.
    door_walls: Grid,
    floor: Grid,
    hazards: Grid,
    /// The cells that have a tile on a layer in which walls are looked for.
    pub tiled: Grid,
    /// For each cell, one more than the index of the last cost rule that matches there, or zero.
    /// Empty if there are no rules.
    cost_rules: Vec<u16>,
    /// The steps that a thin wall cuts.
    cuts: Cuts,
    fences: Fences,
    /// For each direction, the steps whose shared border has a line exactly on it, with the label
    /// of the first such line. If both cells of such a step are open, the map is refused.
    borders: BTreeMap<Offset, (Grid, Rc<str>)>,
}

impl Rasterizer {
    pub(super) fn new(size: Size, options: &MapOptions) -> Self {
        let empty = || Grid::empty(size);
        let cost_rules = vec![0; if options.costs().is_empty() { 0 } else { size.area() as usize }];
        Self {
            size,
            walls: empty(),
            door_walls: empty(),
            floor: empty(),
            hazards: empty(),
            tiled: empty(),
            cost_rules,
            cuts: Cuts::default(),
            fences: Fences::default(),
            borders: BTreeMap::new(),
        }
    }

    /// Lays a tile's `stamp` on the cell `at`.
    pub(super) fn add_stamp(&mut self, stamp: &Stamp, at: Offset) {
        stamp.cells(at, self.size).for_each(|cell| self.add_cell(cell, &stamp.effect));
        for &cut in &stamp.cuts {
            self.add_cut(cut, at, &stamp.effect, Owner::Tile, || Rc::clone(&stamp.label));
        }
    }

    pub(super) fn add_object(&mut self, entity: &Entity, effect: &Effect, owner: Owner) {
        let bounds = Bounds::of(self.size);
        if effect.is_wall || effect.is_hazard || effect.is_floor || effect.cost_rule.is_some() {
            entity.outline.each_run(&bounds, |row, cols| {
                cols.for_each(|col| self.add_cell(Cell::new(row as usize, col as usize), effect));
            });
        }
        if effect.is_wall || effect.is_hazard {
            entity.outline.each_cut(&bounds, |cut| {
                self.add_cut(cut, Offset::default(), effect, owner, || entity.label().into())
            });
        }
    }

    /// The cells that the door `stamp` locks when it is laid on `at`: those that it covers, or else
    /// `centre`; and an end of each other step that it cuts.
    pub(super) fn add_door(
        &mut self,
        stamp: &Stamp,
        at: Offset,
        centre: Option<Cell>,
        owner: Owner,
    ) -> Vec<(Cell, Locking)> {
        let mut covered: BTreeSet<Cell> = stamp.cells(at, self.size).collect();
        if covered.is_empty() {
            covered.extend(centre);
        }
        let mut locked = Vec::from_iter(covered.iter().map(|&cell| (cell, Locking::Covered)));
        for &cut in &stamp.cuts {
            let Some(step) = self.step_of(cut, at) else { continue };
            self.add_fence(step, &stamp.effect, owner);
            if !covered.contains(&step.further) {
                let locking = if cut.is_diagonal() { Locking::CutDiagonally } else { Locking::Cut };
                locked.push((step.nearer, locking));
            }
        }
        for &(cell, locking) in &locked {
            if stamp.effect.is_wall && locking != Locking::CutDiagonally {
                self.door_walls.insert(cell);
            }
        }
        locked
    }

    fn add_cell(&mut self, cell: Cell, effect: &Effect) {
        if effect.is_wall && effect.doors.is_empty() {
            self.walls.insert(cell);
        }
        if effect.is_floor {
            self.floor.insert(cell);
        }
        if effect.is_hazard {
            self.hazards.insert(cell);
        }
        if let Some(rule) = effect.cost_rule {
            let last = &mut self.cost_rules[cell.row * self.size.cols() + cell.col];
            *last = (*last).max(rule as u16 + 1);
        }
    }

    /// The step that `cut` cuts when its shape is laid on `at`, if that is on the map.
    fn step_of(&self, cut: Cut, at: Offset) -> Option<Step> {
        let nearer = cut.nearer.from(at, self.size)?;
        Some(Step { nearer, further: cut.further.from(at, self.size)? })
    }

    fn add_fence(&mut self, step: Step, effect: &Effect, owner: Owner) {
        if effect.is_solid_target {
            self.fences.of_targets.entry(step).or_default().push(owner);
        } else {
            self.fences.cuts.insert(step, self.size);
        }
    }

    fn add_cut(
        &mut self,
        cut: Cut,
        at: Offset,
        effect: &Effect,
        owner: Owner,
        label: impl FnOnce() -> Rc<str>,
    ) {
        let Some(step) = self.step_of(cut, at) else { return };
        let (size, nearer) = (self.size, step.nearer);
        let is_wall = effect.is_wall && effect.doors.is_empty();
        if is_wall && !cut.is_diagonal() {
            self.add_fence(step, effect, owner);
        }
        if effect.is_hazard && !cut.is_diagonal() {
            self.hazards.insert(nearer);
        } else if is_wall {
            self.cuts.insert(step, size);
            if cut.is_on_the_border {
                let step = Offset {
                    row: cut.further.row - cut.nearer.row,
                    col: cut.further.col - cut.nearer.col,
                };
                self.borders
                    .entry(step)
                    .or_insert_with(|| (Grid::empty(size), label()))
                    .0
                    .insert(nearer);
            }
        }
    }

    /// The map, and each cost in words. `known` are the cells that an infinite map has.
    pub(super) fn into_map(
        self,
        options: &MapOptions,
        lists_empty_cells: bool,
        known: Option<Grid>,
        mut places: Places,
    ) -> Result<(Map, String)> {
        let size = self.size;
        let empty = if lists_empty_cells { self.tiled.complement() } else { Grid::empty(size) };
        let lists_floor = options.legend().is_some_and(|legend| !legend.lists_walls());
        let open = if lists_floor {
            self.floor.union(&empty).difference(&self.walls)
        } else {
            self.walls.clone().union(&empty).complement()
        };
        // An open door is floor, though a legend of the floor does not list it.
        places.finish(|cell, locking| {
            open.contains(cell)
                || lists_floor && locking == Locking::Covered && !self.walls.contains(cell)
        });
        let (open, closed) =
            (open.difference(&self.door_walls), self.walls.union(&self.door_walls));
        let beyond = |cell: Cell, step: Offset| {
            step.from(Offset { row: cell.row as i64, col: cell.col as i64 }, size)
                .expect("a cut is on the map")
        };
        let is_open =
            |cell: &Cell, step| open.contains(*cell) && open.contains(beyond(*cell, step));
        for (&step, (cells, label)) in &self.borders {
            if let Some(cell) = cells.cells().find(|cell| is_open(cell, step)) {
                let (label, other) = (quoted(label), beyond(cell, step));
                let cause = format!(
                    "a line such as {label} runs along the border of {cell} and {other}, and \
                     walls between cells are not supported"
                );
                return Err(unsupported(cause).into());
            }
        }

        let mut map = Map::new(Family::Tiled, open);
        (map.locator.cuts, map.locator.fences) = (self.cuts, self.fences.into());
        map.locator.places = Some(places);
        map.unknown = known.map(|known| known.complement().difference(&closed));
        map.unknown.take_if(|unknown| unknown.is_empty());

        let rules = options.costs();
        let mut counts = vec![0; rules.len()];
        let cost = |(cell, &rule): (Cell, &u16)| match usize::from(rule).checked_sub(1) {
            // Another entity may put a wall on a costly tile.
            Some(rule) if map.open.contains(cell) => {
                counts[rule] += 1;
                rules[rule].cost.get()
            }
            _ => 0,
        };
        let costs: Vec<u8> = size.cells().zip(&self.cost_rules).map(cost).collect();
        map.costs = (!costs.is_empty()).then_some(costs);
        map.hazards = (!options.hazards().0.is_empty()).then_some(self.hazards);
        Ok((map, rules.iter().zip(counts).map(|(rule, count)| rule.describe(count)).collect()))
    }
}
