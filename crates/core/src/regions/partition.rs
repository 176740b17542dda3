//! Every run's root: strips labelled side by side, then sewn together at their seams.

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::block::{Block, Runs, each_lowest, first_after};
use super::strip::{Strip, seam_contacts};
use super::union_find::UnionFind;
use crate::memory::zeroed;
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves, Size};

/// A strip has at least this many blocks, to outweigh a thread's wake-up.
const MIN_STRIP_BLOCKS: usize = 1 << 13;
/// And at least this many bands, so that the seams, which one thread sews, are a small share.
const MIN_STRIP_BANDS: usize = 256;

/// The run that stands for a region.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Root(pub(super) u32);

/// Which open cells are joined. Its methods take the grid that it was made from.
#[derive(Clone)]
pub(super) struct Partition {
    moves: Moves,
    /// The id of the first run of each block.
    first_ids: Vec<u32>,
    /// For each run, its root within its strip; for such a root, the root of its region.
    pub parents: Vec<u32>,
}

impl Partition {
    pub(super) fn of(open: &Grid, moves: Moves) -> Self {
        let Tuning { level, strip_bands } = Tuning::current();
        let size = open.size();
        let height = strip_bands.unwrap_or((MIN_STRIP_BLOCKS / size.stride()).max(MIN_STRIP_BANDS));
        let strips: Vec<Strip> = (0..bands(size))
            .step_by(height)
            .map(|first| Strip { open, bands: first..bands(size).min(first + height) })
            .collect();
        let parallel = strip_bands.is_none() && strips.len() > 1;

        let counts = map_each(parallel, strips.iter().collect(), |strip| {
            dispatch!(level, _ => match moves {
                Moves::Four => strip.count_runs(Moves::Four),
                Moves::Eight => strip.count_runs(Moves::Eight),
            })
        });
        let mut first_ids = zeroed(bands(size) * size.stride());
        let mut parents = zeroed(counts.iter().sum());
        let mut jobs = Vec::with_capacity(strips.len());
        let (mut unshared, mut offset) = (&mut parents[..], 0);
        let id_chunks = first_ids.chunks_mut(height * size.stride());
        for ((strip, count), ids) in strips.iter().zip(counts).zip(id_chunks) {
            let (roots, rest) = unshared.split_at_mut(count);
            jobs.push(move || {
                dispatch!(level, _ => match moves {
                    Moves::Four => strip.label(Moves::Four, offset, ids, roots),
                    Moves::Eight => strip.label(Moves::Eight, offset, ids, roots),
                });
            });
            (unshared, offset) = (rest, offset + count as u32);
        }
        map_each(parallel, jobs, |mut job| job());

        let mut sets = UnionFind::from_parents(&mut parents);
        let mut moved = Vec::new();
        dispatch!(level, _ => for strip in &strips[1..] {
            let band = strip.bands.start;
            let ids = &first_ids[(band - 1) * size.stride()..];
            seam_contacts(open, moves, band, ids, |a, b| moved.push(sets.union(a, b)));
        });
        moved.into_iter().for_each(|id| sets.compress(id));
        Self { moves, first_ids, parents }
    }

    /// The region of `cell`, unless it is a wall or off the map.
    pub(super) fn root_of(&self, open: &Grid, cell: Cell) -> Option<Root> {
        open.contains(cell).then(|| {
            let runs = self.runs(open, cell.row / 2, cell.col / 64);
            self.root(runs.id_at_lowest(1 << (cell.col % 64)))
        })
    }

    /// Whether `test` holds for the region of any open cell of `targets`.
    pub(super) fn any_target(
        &self,
        open: &Grid,
        targets: &Grid,
        test: impl Fn(Root) -> bool,
    ) -> bool {
        dispatch!(Tuning::current().level, _ => {
            for band in 0..bands(open.size()) {
                for word in 0..open.size().stride() {
                    let wanted = Block::at(targets, band, word);
                    if wanted.occupied() == 0 {
                        continue;
                    }
                    let block = Block::at(open, band, word);
                    let columns = (wanted.top & block.top) | (wanted.bottom & block.bottom);
                    let runs = self.runs(open, band, word);
                    for at in each_lowest(first_after(runs.starts, columns)) {
                        if test(self.root(runs.id_at_lowest(at))) {
                            return true;
                        }
                    }
                }
            }
            false
        })
    }

    /// The cells of the regions for which `keep` is true.
    pub(super) fn cells_where(&self, open: &Grid, keep: impl Fn(Root) -> bool) -> Grid {
        let stride = open.size().stride();
        let mut cells = open.clone();
        for (band, words) in cells.words_mut().chunks_mut(2 * stride).enumerate() {
            for word in 0..stride {
                let runs = self.runs(open, band, word);
                let kept =
                    each_lowest(runs.starts).zip(runs.first_id..).fold(0, |kept, (at, id)| {
                        kept | u64::from(keep(self.root(id))) << at.trailing_zeros()
                    });
                let columns = Block::at(open, band, word).columns_from(kept, self.moves);
                words[word..].iter_mut().step_by(stride).for_each(|row| *row &= columns);
            }
        }
        cells
    }

    #[inline(always)]
    pub(super) fn runs(&self, open: &Grid, band: usize, word: usize) -> Runs {
        let first_id = self.first_ids[band * open.size().stride() + word];
        Runs { first_id, starts: Block::at(open, band, word).starts(self.moves) }
    }

    #[inline(always)]
    pub(super) fn root(&self, id: u32) -> Root {
        Root(self.parents[self.parents[id as usize] as usize])
    }
}

fn bands(size: Size) -> usize {
    size.rows().div_ceil(2)
}

/// Leaves rayon alone unless `parallel`, so that a small map starts no threads.
fn map_each<T: Send, U: Send>(
    parallel: bool,
    items: Vec<T>,
    f: impl Fn(T) -> U + Sync + Send,
) -> Vec<U> {
    if parallel && rayon::current_num_threads() > 1 {
        items.into_par_iter().with_max_len(1).map(f).collect()
    } else {
        items.into_iter().map(f).collect()
    }
}
