//! Lays the entities of a map on its cells, each as its role says.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use gridreach_core::{Cell, Grid, Moves, Size};
use gridreach_parse::quoted;

use super::element::Result;
use super::entity::Entity;
use super::selection::Role;
use crate::geometry::{Bounds, Cut, Offset};
use crate::options::{Family, MapOptions};
use crate::read::refusal::unsupported;
use crate::select::legend::Listed;
use crate::{Cuts, Map};

/// The cells and the steps of an entity. Those of a tile are found once, and laid wherever it stands.
pub(super) struct Stamp {
    pub role: Role,
    label: Rc<str>,
    runs: Vec<(i64, Range<i64>)>,
    cuts: Vec<Cut>,
}

impl Stamp {
    pub(super) fn new(entity: &Entity, role: Role, bounds: &Bounds) -> Self {
        let (mut runs, mut cuts) = (Vec::new(), Vec::new());
        entity.outline.each_run(bounds, |row, cols| runs.push((row, cols)));
        if role.is_wall || role.is_hazard {
            entity.outline.each_cut(bounds, |cut| cuts.push(cut));
        }
        Self { role, label: entity.label().into(), runs, cuts }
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
    floor: Grid,
    hazards: Grid,
    /// The cells that have a tile in a layer of the walls.
    pub tiled: Grid,
    /// For each cell, one more than the last cost rule that picks something there. Empty if there are no rules.
    cost_rules: Vec<u16>,
    cuts: Cuts,
    /// For each direction, the steps along whose very border a line runs, with the label of the first such line.
    borders: BTreeMap<Offset, (Grid, Rc<str>)>,
}

impl Rasterizer {
    pub(super) fn new(size: Size, options: &MapOptions) -> Self {
        let empty = || Grid::empty(size);
        let cost_rules = vec![0; if options.costs.is_empty() { 0 } else { size.area() as usize }];
        Self {
            size,
            walls: empty(),
            floor: empty(),
            hazards: empty(),
            tiled: empty(),
            cost_rules,
            cuts: Cuts::default(),
            borders: BTreeMap::new(),
        }
    }

    /// Lays a tile's `stamp` on the cell `at`.
    pub(super) fn add_stamp(&mut self, stamp: &Stamp, at: Offset) {
        stamp.cells(at, self.size).for_each(|cell| self.add_cell(cell, &stamp.role));
        stamp
            .cuts
            .iter()
            .for_each(|&cut| self.add_cut(cut, at, &stamp.role, || Rc::clone(&stamp.label)));
    }

    pub(super) fn add_object(&mut self, entity: &Entity, role: &Role) {
        let bounds = Bounds::of(self.size);
        if role.is_wall || role.is_hazard || role.is_floor || role.cost_rule.is_some() {
            entity.outline.each_run(&bounds, |row, cols| {
                cols.for_each(|col| self.add_cell(Cell::new(row as usize, col as usize), role));
            });
        }
        if role.is_wall || role.is_hazard {
            entity.outline.each_cut(&bounds, |cut| {
                self.add_cut(cut, Offset::default(), role, || entity.label().into())
            });
        }
    }

    fn add_cell(&mut self, cell: Cell, role: &Role) {
        if role.is_wall {
            self.walls.insert(cell);
        }
        if role.is_floor {
            self.floor.insert(cell);
        }
        if role.is_hazard {
            self.hazards.insert(cell);
        }
        if let Some(rule) = role.cost_rule {
            let last = &mut self.cost_rules[cell.row * self.size.cols() + cell.col];
            *last = (*last).max(rule as u16 + 1);
        }
    }

    fn add_cut(&mut self, cut: Cut, at: Offset, role: &Role, label: impl FnOnce() -> Rc<str>) {
        let size = self.size;
        let (Some(nearer), Some(further)) = (cut.nearer.from(at, size), cut.further.from(at, size))
        else {
            return;
        };
        if role.is_hazard && !cut.is_diagonal() {
            self.hazards.insert(nearer);
        } else if role.is_wall {
            let mut steps = Moves::Eight.directions().iter();
            let step = steps.find(|step| step.step(nearer) == Some(further));
            self.cuts.insert(nearer, *step.expect("they are neighbours"), size);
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
    ) -> Result<(Map, String)> {
        let size = self.size;
        let empty = if lists_empty_cells { self.tiled.complement() } else { Grid::empty(size) };
        let (open, closed) = match options.legend.as_ref().map(|legend| legend.listed) {
            Some(Listed::Floor) => (self.floor.union(&empty).difference(&self.walls), self.walls),
            _ => (self.walls.clone().union(&empty).complement(), self.walls),
        };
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
        map.locator.cuts = self.cuts;
        map.unknown = known.map(|known| known.complement().difference(&closed));
        map.unknown.take_if(|unknown| unknown.is_empty());

        let mut counts = vec![0; options.costs.len()];
        let cost = |(cell, &rule): (Cell, &u16)| match usize::from(rule).checked_sub(1) {
            // Another entity may put a wall on a costly tile.
            Some(rule) if map.open.contains(cell) => {
                counts[rule] += 1;
                options.costs[rule].cost.get()
            }
            _ => 0,
        };
        let costs: Vec<u8> = size.cells().zip(&self.cost_rules).map(cost).collect();
        map.costs = (!costs.is_empty()).then_some(costs);
        map.hazards = (!options.hazards.0.is_empty()).then_some(self.hazards);
        Ok((
            map,
            options.costs.iter().zip(counts).map(|(rule, count)| rule.describe(count)).collect(),
        ))
    }
}
