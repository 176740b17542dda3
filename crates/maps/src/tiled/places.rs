//! Objects as points. One is turned into cells only when it is asked for.

use std::collections::{BTreeMap, HashSet};

use gridreach_core::{Cell, Size};

use super::object::Object;
use super::outline::{Outline, Vector};
use crate::Area;

/// The objects of a map that have a name or a class.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Places {
    objects: Vec<(String, Outline)>,
    /// Which of them each name and each class stands for.
    index: BTreeMap<String, Vec<usize>>,
    /// Whether some are left out, since their files were not opened.
    pub is_incomplete: bool,
}

impl Places {
    pub(super) fn add(&mut self, object: Object) {
        let mut names: Vec<&String> =
            object.traits.name.iter().chain(&object.traits.class).collect();
        names.dedup();
        for &name in &names {
            self.index.entry(name.clone()).or_default().push(self.objects.len());
        }
        if !names.is_empty() {
            self.objects.push((object.label(), object.outline));
        }
    }

    pub(crate) fn areas(&self, name: &str, size: Size) -> Vec<Area> {
        let area = |&index: &usize| {
            let (label, outline) = &self.objects[index];
            let mut cells: Vec<Cell> = outline.covered(size).collect();
            if cells.is_empty() {
                cells.extend(cell_under(outline.centre, size));
            }
            let Vector { x, y } = outline.centre;
            let squared_distance = |cell: &Cell| {
                (cell.col as f64 + 0.5 - x).powi(2) + (cell.row as f64 + 0.5 - y).powi(2)
            };
            cells
                .sort_by(|a, b| squared_distance(a).total_cmp(&squared_distance(b)).then(a.cmp(b)));
            cells.dedup();
            let inside: HashSet<&Cell> = cells.iter().collect();
            let cuts = outline.cuts(size).into_iter().filter(|cut| !inside.contains(&cut.further));
            Area { label: label.clone(), cut: cuts.map(|cut| cut.nearer).collect(), cells }
        };
        self.index.get(name).into_iter().flatten().map(area).collect()
    }
}

/// A point on the far edge of the map is in the last cell.
fn cell_under(point: Vector, size: Size) -> Option<Cell> {
    let index = |at: f64, count: usize| {
        (0.0..=count as f64).contains(&at).then(|| (at as usize).min(count - 1))
    };
    Some(Cell::new(index(point.y, size.rows())?, index(point.x, size.cols())?))
}
