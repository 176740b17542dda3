//! A *band* is two rows of the map, and a *block* is 64 columns of a band. A *run* is a connected
//! component of the open cells within one block.
//!
//! In two rows, a connected component covers an unbroken range of columns, and no column holds two
//! of them. So one word can mark where each run starts, and a population count numbers them. Runs
//! are never listed, and there are under half as many as there would be in single rows.
//!
//! ```text
//!  top       . . # . . # # .
//!  bottom    # . . . # . . #
//!  occupied  1 1 1 1 1 1 1 1    top | bottom
//!  linked    0 1 1 1 1 0 1 0    open with the column before, in the same row
//!  starts    1 0 0 0 0 1 0 1    occupied & !linked
//!  run       0 0 0 0 0 1 1 2    starts up to here, less one
//! ```

use crate::{Connectivity, Grid};

/// Two rows by 64 columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Block {
    pub top: u64,
    pub bottom: u64,
}

impl Block {
    /// The block at word `word` of band `band`.
    #[inline(always)]
    pub(crate) fn at(grid: &Grid, band: usize, word: usize) -> Self {
        let stride = grid.size().stride();
        let index = 2 * band * stride + word;
        Self { top: grid.words()[index], bottom: *grid.words().get(index + stride).unwrap_or(&0) }
    }

    #[inline(always)]
    pub(crate) fn occupied(self) -> u64 {
        self.top | self.bottom
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.top.count_ones() + self.bottom.count_ones()
    }

    /// The columns that go on with the run of the column before.
    #[inline(always)]
    fn linked(self, connectivity: Connectivity) -> u64 {
        match connectivity {
            Connectivity::Four => (self.top & self.top << 1) | (self.bottom & self.bottom << 1),
            Connectivity::Eight => self.occupied() & self.occupied() << 1,
        }
    }

    /// The first column of each run.
    #[inline(always)]
    pub(crate) fn starts(self, connectivity: Connectivity) -> u64 {
        self.occupied() & !self.linked(connectivity)
    }

    /// The last column of each run.
    #[inline(always)]
    pub(crate) fn ends(self, connectivity: Connectivity) -> u64 {
        self.occupied() & !(self.linked(connectivity) >> 1)
    }

    /// All columns of the runs that begin at `starts`. Adding a bit just after each start sends a
    /// carry along the run's linked columns, and those are the bits that it clears.
    #[inline(always)]
    pub(crate) fn columns_from(self, starts: u64, connectivity: Connectivity) -> u64 {
        let linked = self.linked(connectivity);
        starts | (linked & !linked.wrapping_add(starts << 1 & linked))
    }

    /// Whether this block's first run touches the last run of the block to its left.
    #[inline(always)]
    pub(crate) fn continues(self, left: Self, connectivity: Connectivity) -> bool {
        let touching = match connectivity {
            Connectivity::Four => (left.top >> 63 & self.top) | (left.bottom >> 63 & self.bottom),
            Connectivity::Eight => left.occupied() >> 63 & self.occupied(),
        };
        touching != 0
    }

    /// Whether both rows of this block and both of `above` are equal, so that it can share the run
    /// ids of `above`.
    #[inline(always)]
    pub(crate) fn repeats(self, above: Self) -> bool {
        (self.top ^ self.bottom) | (self.top ^ above.top) | (self.top ^ above.bottom) == 0
    }
}

/// The ids of a block's runs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Runs {
    pub first_id: u32,
    pub starts: u64,
}

impl Runs {
    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.starts.count_ones()
    }

    /// The id of the run in the lowest of `columns`, which is occupied.
    #[inline(always)]
    pub(crate) fn id_at_lowest(self, columns: u64) -> u32 {
        let up_to_it = columns ^ columns.wrapping_sub(1);
        self.first_id + (self.starts & up_to_it).count_ones() - 1
    }
}

/// The first of `marks` at or after each of `breaks`. A carry ripples from the break to the mark:
///
/// ```text
///  breaks  1 0 0 0 0 1 0 0
///  marks   0 0 1 0 1 1 0 1
///  result  0 0 1 0 0 1 0 0
/// ```
#[inline(always)]
pub(crate) fn first_after(breaks: u64, marks: u64) -> u64 {
    marks & (breaks | (!marks).wrapping_add(breaks & !marks))
}

/// Yields `columns`, and then clears its lowest set bit each time: 1101, 1100, 1000. The caller
/// works on the lowest bit of each item.
#[inline(always)]
pub(crate) fn each_lowest(mut columns: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let rest = (columns != 0).then_some(columns);
        columns &= columns.wrapping_sub(1);
        rest
    })
}
