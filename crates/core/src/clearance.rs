//! Growing a set of cells: by one step, or by a disc.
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

use crate::{Grid, Moves};

impl Grid {
    /// These open cells, less each whose centre is within `radius` cells of a wall's centre.
    /// The edge of the map is no wall, and a radius under 1 (or NaN) closes nothing.
    ///
    /// Takes a few passes over the words for each cell of the radius.
    #[must_use]
    pub fn with_clearance(self, radius: f64) -> Self {
        // A radius worked out from metres may fall a rounding error short of a whole number.
        let squared = (radius.max(0.0).powi(2) * (1.0 + 1e-12)) as u64;
        self.complement().grown_by_disc(squared).complement()
    }

    /// These cells, and those one step from them.
    pub(crate) fn with_neighbours(&self, moves: Moves) -> Self {
        self.clone().grown_by_disc(match moves {
            Moves::Four => 1,
            Moves::Eight => 2,
        })
    }

    fn grown_by_disc(mut self, radius_squared: u64) -> Self {
        let size = self.size();
        let mut grown = Self::empty(size);
        let mut widened = 0;
        for height in (0..=radius_squared.isqrt().min(size.rows() as u64 - 1)).rev() {
            let half_width = (radius_squared - height * height).isqrt().min(size.cols() as u64);
            while widened < half_width {
                // A longer shift would leave gaps where the edge of the map has cut a stretch.
                let shift = (half_width - widened).min(widened + 1);
                self.widen(shift as usize);
                widened += shift;
            }
            let offset = height as usize * size.stride();
            overlay(&mut grown.words_mut()[offset..], self.words());
            overlay(grown.words_mut(), &self.words()[offset..]);
        }
        grown
    }

    /// Adds a copy of the set `shift` columns to the left, and one to the right.
    fn widen(&mut self, shift: usize) {
        let stride = self.size().stride();
        let (whole, part) = (shift / 64, shift % 64);
        let margin = whole + 1;
        let mut padded = vec![0; stride + 2 * margin];
        let join = |pair: &[u64]| u128::from(pair[1]) << 64 | u128::from(pair[0]);
        for row in self.words_mut().chunks_exact_mut(stride) {
            padded[margin..][..stride].copy_from_slice(row);
            let sides = padded.windows(2).zip(padded[margin + whole..].windows(2));
            for (word, (left, right)) in row.iter_mut().zip(sides) {
                *word |= (join(left) << part >> 64) as u64 | (join(right) >> part) as u64;
            }
        }
        self.clear_margin();
    }
}

fn overlay(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(word, more)| *word |= more);
}
