//! The fewest walls to open so that some cells are joined.

mod dijkstra;
mod exact;
mod greedy;

use std::collections::HashSet;

use crate::{Cell, Grid, Terrain};
use dijkstra::{Dijkstra, WallCosts};

/// Walls to open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The walls, in reading order.
    pub walls: Vec<Cell>,
    /// Whether it is certain that no fewer would do.
    pub exact: bool,
}

impl Terrain {
    /// The fewest walls to open so that all of `points` are in one region. A point in a wall has
    /// its own wall opened. `None` if no opening would do: a point is off the map, or hazards,
    /// a mask or the edge are in the way.
    ///
    /// Exact, in linear time and about 20 bytes a cell, where the points are in at most three
    /// regions. Exact for up to eight regions on a map of up to 2^25 / 2^regions cells. Otherwise
    /// each region is joined by a cheapest way to those before it, which takes near-linear time
    /// on most maps and at worst one pass for each region.
    ///
    /// With a clearance or a footprint, it names the walls that are too near the way. Opening them
    /// is enough, but fewer might do.
    pub fn connect(&self, points: &[Cell]) -> Option<Repair> {
        let barred = self.barred();
        let mut open = self.safe().clone();
        let usable =
            |point| self.size().contains(point) && !barred.iter().any(|b| b.contains(point));
        if !points.iter().copied().all(usable) {
            return None;
        }
        points.iter().for_each(|&point| open.insert(point));
        let opened = Terrain::new(open).with_moves(self.moves());
        let regions = opened.regions();
        let mut seen = HashSet::new();
        let groups: Vec<Cell> =
            points.iter().copied().filter(|&point| seen.insert(regions.root_of(point))).collect();
        drop(regions);

        let costs = WallCosts {
            open: opened.open(),
            barred: barred.as_ref(),
            connectivity: self.connectivity(),
        };
        let exact = exact::affordable(groups.len(), self.size());
        let tree = match groups.as_slice() {
            [] | [_] => Grid::empty(self.size()),
            [root, leaves @ ..] if exact => exact::tree(&costs, *root, leaves)?,
            [root, leaves @ ..] => greedy::tree(&costs, *root, leaves)?,
        };
        Some(self.opening(tree.union(opened.open()), exact))
    }

    /// The fewest walls to open so that one of `starts` reaches one of `targets`, on a map
    /// without hazards.
    pub(crate) fn breach(&self, starts: &[Cell], targets: &Grid) -> Option<Repair> {
        targets.cells().next()?;
        let barred = self.barred();
        let costs = WallCosts {
            open: self.open(),
            barred: barred.as_ref(),
            connectivity: self.connectivity(),
        };
        let mut search = Dijkstra::new(self.size());
        for &start in
            starts.iter().filter(|&&start| self.size().contains(start) && !costs.bars(start))
        {
            search.add_source(start, costs.cost(start));
        }
        let target = search.run(&costs, |cell| targets.contains(cell))?;
        Some(self.opening(Grid::from_cells(self.size(), search.path_to(target)), true))
    }

    /// The walls that keep any of `cells` closed.
    fn opening(&self, cells: Grid, exact: bool) -> Repair {
        let closed = cells.difference(self.open());
        let Some(shape) = self.shape().filter(|shape| shape.reach() > 0) else {
            return Repair { walls: closed.cells().collect(), exact };
        };
        let walls: Vec<Cell> = shape.dilate(closed).difference(&self.floor()).cells().collect();
        Repair { exact: walls.is_empty(), walls }
    }

    /// The cells that would not be safe even with every wall opened. `None` if the terrain has no
    /// mask, hazards, clearance or footprint, so that there can be no such cells.
    pub(crate) fn barred(&self) -> Option<Grid> {
        let unmasked = match self.masked() {
            Some(masked) => masked.clone().complement(),
            None if self.hazards().is_none() && self.shape().is_none() => return None,
            None => Grid::full(self.size()),
        };
        Some(self.with_floor(unmasked).with_hazards_of(self).safe().clone().complement())
    }
}
