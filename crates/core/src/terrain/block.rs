//! Closing cells for one question, and opening them again.

use std::sync::Arc;

use crate::grid::window::Window;
use crate::{Cell, Terrain};

/// An open cell that is closed temporarily, with what is needed to restore it.
#[derive(Clone, Copy)]
pub(crate) struct Blocked {
    pub cell: Cell,
    was_safe: bool,
}

impl Terrain {
    /// Closes each position at which the walker would cover `occupied`, and adds it to `blocked`.
    /// Does nothing if one of those positions is among `ends`, which are sorted.
    pub(crate) fn block(&mut self, occupied: Cell, ends: &[Cell], blocked: &mut Vec<Blocked>) {
        if !self.size().contains(occupied) {
            return;
        }
        let shape = self.shape();
        let near = Window::around([occupied], shape.map_or(0, |shape| shape.reach()), self.size());
        let positions =
            || near.cells().filter(move |&at| shape.is_none_or(|shape| shape.covers(at, occupied)));
        if positions().any(|position| ends.binary_search(&position).is_ok()) {
            return;
        }
        for cell in positions() {
            if self.open.contains(cell) {
                blocked.push(Blocked { cell, was_safe: self.safe().contains(cell) });
                Arc::make_mut(&mut self.open).remove(cell);
                if let Some(hazards) = &mut self.hazards {
                    Arc::make_mut(hazards).safe.remove(cell);
                }
            }
        }
    }

    pub(crate) fn unblock(&mut self, Blocked { cell, was_safe }: Blocked) {
        Arc::make_mut(&mut self.open).insert(cell);
        if let Some(hazards) = &mut self.hazards {
            Arc::make_mut(hazards).safe.set(cell, was_safe);
        }
    }
}
