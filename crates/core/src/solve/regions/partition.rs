//! The region of every run. The map is cut into horizontal *strips*, which are labelled in parallel
//! and then merged along the seams between them. `block.rs` defines runs, blocks and bands.
//!
//! Each strip numbers its own runs, and its *pieces*: the connected components of that strip alone.
//! A second union-find, over the pieces, merges them into regions.
//!
//! ```text
//!  map      piece    region
//!  . # .    0 # 1    0 # 0
//!  -----
//!  . . .    2 2 2    0 0 0
//! ```

use std::ops::Range;

use fearless_simd::dispatch;

use super::block::{Block, Runs, each_lowest, first_after};
use super::strip::{Strip, seam_contacts};
use super::union_find::UnionFind;
use crate::memory::zeroed;
use crate::threads::map_each;
use crate::tuning::Tuning;
use crate::{Cell, Connectivity, Grid, Size};

/// A strip has at least this many blocks, to outweigh a thread's wake-up.
const MIN_STRIP_BLOCKS: usize = 1 << 13;
/// A strip has at least this many bands, so that merging the seams, on one thread, is a small share
/// of the work.
const MIN_STRIP_BANDS: usize = 256;

/// The number of a region in order of its first run, which is not quite reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Root(pub(crate) u32);

/// The connected components of a grid. Its methods take the grid that it was made from.
#[derive(Clone)]
pub(crate) struct Partition {
    pub connectivity: Connectivity,
    size: Size,
    /// Bands in a strip.
    height: usize,
    parallel: bool,
    /// For each block, the id of its first run within its strip.
    first_ids: Vec<u32>,
    /// For each run, its piece within its strip.
    pieces: Vec<u32>,
    /// Where each strip starts among all runs and all pieces.
    offsets: Vec<StripStart>,
    /// For each piece, its region.
    pub roots: Vec<u32>,
    /// The number of regions.
    pub count: usize,
}

#[derive(Clone, Copy, Default)]
struct StripStart {
    runs: usize,
    pieces: usize,
}

/// One strip of a [`Partition`].
#[derive(Clone)]
pub(crate) struct LabelledStrip<'a> {
    pub bands: Range<usize>,
    stride: usize,
    first_ids: &'a [u32],
    /// The piece of each run. The runs of later strips follow.
    pieces: &'a [u32],
    /// The place of its first piece among all pieces.
    pub first_piece: usize,
}

impl LabelledStrip<'_> {
    /// The id of the first run of each block of `band`.
    #[inline(always)]
    pub(crate) fn first_ids(&self, band: usize) -> &[u32] {
        &self.first_ids[band * self.stride..][..self.stride]
    }

    /// The piece of each of a block's runs.
    #[inline(always)]
    pub(crate) fn pieces_of(&self, runs: Runs) -> &[u32] {
        &self.pieces[runs.first_id as usize..][..runs.count() as usize]
    }

    /// The starts of those of a block's runs whose piece passes `test`. It takes no branch.
    #[inline(always)]
    pub(crate) fn starts_where(&self, runs: Runs, test: impl Fn(usize) -> bool) -> u64 {
        let (mut rest, mut starts) = (runs.starts, 0);
        for &piece in self.pieces_of(runs) {
            let lowest = rest & rest.wrapping_neg();
            starts |= lowest * u64::from(test(self.first_piece + piece as usize));
            rest ^= lowest;
        }
        starts
    }

    /// The place of a run's piece among all pieces.
    #[inline(always)]
    pub(crate) fn piece(&self, id: u32) -> usize {
        self.first_piece + self.pieces[id as usize] as usize
    }
}

impl Partition {
    pub(crate) fn of(open: &Grid, connectivity: Connectivity) -> Self {
        let Tuning { level, strip_bands, may_use_threads, .. } = Tuning::current();
        let size = open.size();
        let height = strip_bands.unwrap_or(strip_height(size));
        let strips: Vec<Strip> = (0..bands(size))
            .step_by(height)
            .map(|first| Strip { open, bands: first..bands(size).min(first + height) })
            .collect();
        let parallel = may_use_threads && strip_bands.is_none() && strips.len() > 1;

        let run_counts = map_each(parallel, strips.iter().collect(), |strip| {
            dispatch!(level, _ => match connectivity {
                Connectivity::Four => strip.count_runs(Connectivity::Four),
                Connectivity::Eight => strip.count_runs(Connectivity::Eight),
            })
        });
        let mut first_ids = zeroed(bands(size) * size.stride());
        let mut pieces = zeroed(run_counts.iter().sum());
        let mut unshared = &mut pieces[..];
        let id_chunks = first_ids.chunks_mut(height * size.stride());
        let jobs = strips.iter().zip(&run_counts).zip(id_chunks).map(|((strip, &count), ids)| {
            let pieces = unshared.split_off_mut(..count).expect("the runs were counted");
            move || {
                dispatch!(level, _ => match connectivity {
                    Connectivity::Four => strip.label(Connectivity::Four, ids, pieces),
                    Connectivity::Eight => strip.label(Connectivity::Eight, ids, pieces),
                })
            }
        });
        let piece_counts = map_each(parallel, jobs.collect(), |mut job| job());

        let (mut offsets, mut total) = (Vec::with_capacity(strips.len()), StripStart::default());
        for (runs, pieces) in run_counts.into_iter().zip(piece_counts) {
            offsets.push(total);
            total = StripStart { runs: total.runs + runs, pieces: total.pieces + pieces as usize };
        }
        let mut partition = Self {
            connectivity,
            size,
            height,
            parallel,
            first_ids,
            pieces,
            offsets,
            roots: Vec::new(),
            count: 0,
        };
        let mut roots = zeroed(total.pieces);
        partition.count = dispatch!(level, _ => partition.merge_strips(open, &mut roots));
        Self { roots, ..partition }
    }

    /// Unites the pieces that touch across each seam, writes each piece's region to `roots`, and
    /// returns the number of regions.
    #[inline(always)]
    fn merge_strips(&self, open: &Grid, roots: &mut [u32]) -> usize {
        let mut sets = UnionFind::new(roots);
        for (upper, lower) in self.strips().zip(self.strips().skip(1)) {
            let band = lower.bands.start;
            seam_contacts(
                open,
                self.connectivity,
                band,
                upper.first_ids(band - 1),
                lower.first_ids(band),
                |below, above| {
                    sets.union(lower.piece(below) as u32, upper.piece(above) as u32);
                },
            );
        }
        if self.offsets.len() == 1 { roots.len() } else { sets.flatten() as usize }
    }

    #[inline(always)]
    fn strip(&self, index: usize) -> LabelledStrip<'_> {
        let StripStart { runs, pieces } = self.offsets[index];
        LabelledStrip {
            bands: index * self.height..bands(self.size).min((index + 1) * self.height),
            stride: self.size.stride(),
            first_ids: &self.first_ids,
            pieces: &self.pieces[runs..],
            first_piece: pieces,
        }
    }

    pub(crate) fn strips(&self) -> impl Iterator<Item = LabelledStrip<'_>> {
        (0..self.offsets.len()).map(|index| self.strip(index))
    }

    /// Runs `work` on each strip with its own rows of `out`, in parallel on a large map.
    pub(crate) fn write_strips<T: Send>(
        &self,
        out: &mut [T],
        work: impl Fn(LabelledStrip, &mut [T]) + Sync + Send,
    ) {
        let rows =
            out.chunks_mut(out.len() / self.size.rows() * (2 * self.height).min(self.size.rows()));
        map_each(self.parallel, self.strips().zip(rows).collect(), |(strip, rows)| {
            work(strip, rows)
        });
    }

    /// The region of `cell`, unless it is a wall or off the map.
    #[inline(always)]
    pub(crate) fn root_of(&self, open: &Grid, cell: Cell) -> Option<Root> {
        if !open.contains(cell) {
            return None;
        }
        let (band, word) = (cell.row / 2, cell.col / 64);
        // A division would take longer than all the rest, and most maps are one strip.
        let strip = self.offsets[if band < self.height { 0 } else { band / self.height }];
        let runs = Runs {
            first_id: self.first_ids[band * open.size().stride() + word],
            starts: Block::at(open, band, word).starts(self.connectivity),
        };
        let piece = self.pieces[strip.runs + runs.id_at_lowest(1 << (cell.col % 64)) as usize];
        Some(Root(self.roots[strip.pieces + piece as usize]))
    }

    /// Whether `test` holds for the region of any open cell of `targets`.
    pub(crate) fn any_target(
        &self,
        open: &Grid,
        targets: &Grid,
        test: impl Fn(Root) -> bool,
    ) -> bool {
        dispatch!(Tuning::current().level, _ => {
            for strip in self.strips() {
                for band in strip.bands.clone() {
                    for word in 0..open.size().stride() {
                        let wanted = Block::at(targets, band, word);
                        if wanted.occupied() == 0 {
                            continue;
                        }
                        let block = Block::at(open, band, word);
                        let columns = (wanted.top & block.top) | (wanted.bottom & block.bottom);
                        let runs = self.runs(&strip, open, band, word);
                        let mut found = each_lowest(first_after(runs.starts, columns));
                        if found.any(|at| test(self.root(&strip, runs.id_at_lowest(at)))) {
                            return true;
                        }
                    }
                }
            }
            false
        })
    }

    /// The cells of the regions for which `keep` is true.
    pub(crate) fn cells_where(&self, open: &Grid, keep: impl Fn(Root) -> bool) -> Grid {
        let kept: Vec<bool> = self.roots.iter().map(|&root| keep(Root(root))).collect();
        let mut cells = open.clone();
        if kept.contains(&false) {
            let level = Tuning::current().level;
            self.write_strips(
                cells.words_mut(),
                |strip, words| dispatch!(level, _ => self.keep_pieces(open, &strip, &kept, words)),
            );
        }
        cells
    }

    #[inline(always)]
    fn keep_pieces(&self, open: &Grid, strip: &LabelledStrip, kept: &[bool], words: &mut [u64]) {
        let stride = self.size.stride();
        for (band, words) in strip.bands.clone().zip(words.chunks_mut(2 * stride)) {
            for word in 0..stride {
                let runs = self.runs(strip, open, band, word);
                let starts = strip.starts_where(runs, |piece| kept[piece]);
                let columns = Block::at(open, band, word).columns_from(starts, self.connectivity);
                words[word] &= columns;
                if let Some(bottom) = words.get_mut(stride + word) {
                    *bottom &= columns;
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn runs(
        &self,
        strip: &LabelledStrip,
        open: &Grid,
        band: usize,
        word: usize,
    ) -> Runs {
        Runs {
            first_id: strip.first_ids(band)[word],
            starts: Block::at(open, band, word).starts(self.connectivity),
        }
    }

    #[inline(always)]
    pub(crate) fn root(&self, strip: &LabelledStrip, id: u32) -> Root {
        Root(self.roots[strip.piece(id)])
    }
}

impl Size {
    /// Whether a map of this size is labelled on several threads, where there are any.
    #[doc(hidden)]
    pub fn takes_threads(self) -> bool {
        bands(self) > strip_height(self)
    }
}

fn strip_height(size: Size) -> usize {
    (MIN_STRIP_BLOCKS / size.stride()).max(MIN_STRIP_BANDS)
}

fn bands(size: Size) -> usize {
    size.rows().div_ceil(2)
}
