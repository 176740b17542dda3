//! Dilating a set of cells: by one step, or by a disc. Dilating the walls erodes the floor.
//!
//! A disc is a stack of rows that widen towards its middle. So one copy of the walls is widened
//! bit by bit, and laid over the map at each height on the way:
//!
//! ```text
//!  radius 2     . . # . .    the walls as they are, 2 rows up and 2 rows down
//!               . # # # .    widened by 1, 1 row up and 1 row down
//!               # # # # #    widened by 2, in place
//!               . # # # .
//!               . . # . .
//! ```
//!
//! That takes time in proportion to the radius, so a wide disc comes from a distance transform.

use fearless_simd::dispatch;

use super::distance_transform;
use crate::tuning::Tuning;
use crate::{Connectivity, Grid, Size};

/// The greatest squared distance between two cells that is within `radius`.
pub(crate) fn squared(radius: f64) -> u64 {
    // A radius worked out from metres may fall a rounding error short of a whole number.
    (radius.max(0.0).powi(2) * (1.0 + 1e-12)) as u64
}

impl Grid {
    /// Closes each open cell whose centre is within `radius` cells of a wall's centre. The edge of
    /// the map does not count as a wall, and a radius under 1 (or NaN) closes nothing.
    ///
    /// Linear time, whatever the radius.
    #[must_use]
    pub fn with_clearance(self, radius: f64) -> Self {
        self.eroded(squared(radius))
    }

    /// The cells whose squared distance from every wall is over `squared`.
    pub(crate) fn eroded(self, squared: u64) -> Self {
        if squared.isqrt() > Tuning::current().widest_overlay {
            distance_transform::eroded(&self, squared)
        } else {
            self.complement().dilated(squared).complement()
        }
    }

    /// These cells, less the outermost `depth` rows and columns.
    pub(crate) fn without_border(mut self, depth: usize) -> Self {
        let size = self.size();
        let inner = |length: usize| depth..length.saturating_sub(depth);
        let columns =
            Self::from_fn(Size::new(1, size.cols()).expect("one row of a grid"), |cell| {
                inner(size.cols()).contains(&cell.col)
            });
        for (row, words) in self.words_mut().chunks_exact_mut(size.stride()).enumerate() {
            let kept = if inner(size.rows()).contains(&row) { !0 } else { 0 };
            words
                .iter_mut()
                .zip(columns.words())
                .for_each(|(word, columns)| *word &= columns & kept);
        }
        self
    }

    /// These cells, and those one step from them.
    pub(crate) fn with_neighbours(self, connectivity: Connectivity) -> Self {
        // A disc of squared radius 1 holds the four side neighbours, and one of 2 the corners too.
        self.dilated(match connectivity {
            Connectivity::Four => 1,
            Connectivity::Eight => 2,
        })
    }

    fn dilated(mut self, radius_squared: u64) -> Self {
        let size = self.size();
        let (mut grown, mut spare) = (Self::empty(size), Self::empty(size));
        let mut widened = 0;
        dispatch!(Tuning::current().level, _ => {
            for height in (0..=radius_squared.isqrt().min(size.rows() as u64 - 1)).rev() {
                let half_width = (radius_squared - height * height).isqrt();
                while widened < half_width {
                    // A longer shift would leave gaps where the edge of the map has cut a stretch.
                    let shift = (half_width - widened).min(widened + 1).min(63);
                    self.widen_into(&mut spare, shift);
                    std::mem::swap(&mut self, &mut spare);
                    widened += shift;
                }
                let offset = height as usize * size.stride();
                overlay(&mut grown.words_mut()[offset..], self.words());
                overlay(grown.words_mut(), &self.words()[offset..]);
            }
        });
        grown.clear_margin();
        grown
    }

    /// Writes to `wider` the union of the set and its copies `shift` columns to the left and right.
    /// Bits past the last column of `wider` are not cleared.
    #[inline(always)]
    fn widen_into(&self, wider: &mut Self, shift: u64) {
        let widen = |left: u64, word: u64, right: u64| {
            word | word << shift | word >> shift | left >> (64 - shift) | right << (64 - shift)
        };
        // Treat all the words as one long row, and then redo the first and last word of each real
        // row.
        for (wider, &[left, word, right]) in
            wider.words_mut()[1..].iter_mut().zip(self.words().array_windows())
        {
            *wider = widen(left, word, right);
        }
        let stride = self.size().stride();
        for (wider, row) in
            wider.words_mut().chunks_exact_mut(stride).zip(self.words().chunks_exact(stride))
        {
            if let [.., left, last] = *row {
                (wider[0], wider[stride - 1]) = (widen(0, row[0], row[1]), widen(left, last, 0));
            } else {
                wider[0] = widen(0, row[0], 0);
            }
        }
    }
}

#[inline(always)]
fn overlay(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(word, more)| *word |= more);
}
