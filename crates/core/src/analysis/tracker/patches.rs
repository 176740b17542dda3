//! Labels for a few cells of a map. They are kept in patches of 8×8 cells, each made when it is
//! first needed.

use crate::memory::zeroed;
use crate::{Cell, Size};

const NO_LABEL: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Patches {
    /// Where each patch is among `labels`. Those that are not made yet share the blank first one.
    slots: Vec<u32>,
    across: usize,
    labels: Vec<[u32; 64]>,
}

impl Patches {
    pub(super) fn new(size: Size) -> Self {
        let across = size.cols().div_ceil(8);
        Self {
            slots: zeroed(size.rows().div_ceil(8) * across),
            across,
            labels: vec![[NO_LABEL; 64]],
        }
    }

    /// How many cells the patches cover.
    pub(super) const fn cells(&self) -> usize {
        64 * self.labels.len()
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Option<u32> {
        let slot = self.slots[cell.row / 8 * self.across + cell.col / 8];
        Some(self.labels[slot as usize][cell.row % 8 * 8 + cell.col % 8])
            .filter(|&label| label != NO_LABEL)
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, label: u32) {
        let slot = &mut self.slots[cell.row / 8 * self.across + cell.col / 8];
        if *slot == 0 {
            *slot = self.labels.len() as u32;
            self.labels.push([NO_LABEL; 64]);
        }
        self.labels[*slot as usize][cell.row % 8 * 8 + cell.col % 8] = label;
    }
}
