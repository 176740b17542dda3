//! Writes a label image, eight columns of a band (a pair of rows) at a time.
//!
//! Eight columns hold at most eight runs, whose labels lie side by side. One shuffle spreads them
//! over the columns, and each row masks the result with its own cells:
//!
//! ```text
//!  starts   0 0 1 0 0 1 0 0
//!  labels   7 4 9              from the run in the first column on
//!  shuffle  0 0 1 1 1 2 2 2    looked up by the starts
//!  spread   7 7 4 4 4 9 9 9
//!  top      7 0 0 4 0 0 9 9
//! ```
//!
//! A block that holds only one label needs just the masks.

use fearless_simd::{dispatch, mask32x8, mask32x16, prelude::*, u8x32, u32x8, u32x16};

use super::block::{Block, Runs};
use super::partition::{LabelledStrip, Partition};
use crate::Grid;
use crate::tuning::Tuning;

/// Byte shuffles that give each of eight columns the 32-bit label of its run. The index has a bit
/// for each of the last seven columns, set where a run starts.
static SHUFFLES: [[u8; 32]; 128] = {
    let mut shuffles = [[0; 32]; 128];
    let mut index = 0;
    while index < 128 * 32 {
        let (starts, byte): (usize, usize) = (index / 32, index % 32);
        let run = (starts & ((1 << (byte / 4)) - 1)).count_ones() as usize;
        shuffles[starts][byte] = (4 * run + byte % 4) as u8;
        index += 1;
    }
    shuffles
};

/// The labels of a block's runs.
#[derive(Clone, Copy)]
struct RunLabels {
    first_id: u32,
    /// Their label, if they all have the same.
    shared: Option<u32>,
    /// A spare entry for columns before the first run, a label for each run, and padding so that
    /// eight labels can be loaded from any of those.
    each: [u32; 1 + 64 + 8],
}

impl RunLabels {
    #[inline(always)]
    fn look_up(&mut self, runs: Runs, strip: &LabelledStrip, labels: &[u32]) {
        // A block that repeats the one above has the same runs.
        if runs.starts == 0 || std::mem::replace(&mut self.first_id, runs.first_id) == runs.first_id
        {
            return;
        }
        let (mut in_any, mut in_all) = (0, !0);
        for (label, &piece) in self.each[1..].iter_mut().zip(strip.pieces_of(runs)) {
            *label = labels[piece as usize];
            (in_any, in_all) = (in_any | *label, in_all & *label);
        }
        self.shared = (in_any == in_all).then_some(in_any);
    }
}

/// Writes the label of each cell's piece, or zero.
pub(crate) fn paint(open: &Grid, partition: &Partition, labels: &[u32], out: &mut [u32]) {
    let level = Tuning::current().level;
    partition.write_strips(out, |strip, out| {
        let labels = &labels[strip.first_piece..];
        dispatch!(level, simd => paint_strip(simd, open, partition, &strip, labels, out));
    });
}

#[inline(always)]
fn paint_strip<S: Simd>(
    simd: S,
    open: &Grid,
    partition: &Partition,
    strip: &LabelledStrip,
    labels: &[u32],
    out: &mut [u32],
) {
    /// Labels are looked up for this many blocks before any is painted: a vector load has to wait
    /// for stores that have only just been made.
    const BATCH: usize = 8;
    let (cols, stride) = (open.size().cols(), open.size().stride());
    let mut batch = [RunLabels { first_id: u32::MAX, shared: Some(1), each: [0; _] }; BATCH];
    let mut spare_row = [0; 64];
    for (band, rows) in strip.bands.clone().zip(out.chunks_mut(2 * cols)) {
        let (top, bottom) = rows.split_at_mut(cols);
        let (mut tops, mut bottoms) = (top.chunks_mut(64), bottom.chunks_mut(64));
        for first in (0..stride).step_by(BATCH) {
            if partition.count > 1 {
                for (run_labels, word) in batch.iter_mut().zip(first..stride) {
                    run_labels.look_up(partition.runs(strip, open, band, word), strip, labels);
                }
            }
            for ((run_labels, word), top) in batch.iter().zip(first..stride).zip(&mut tops) {
                let bottom = bottoms.next().unwrap_or(&mut spare_row[..top.len()]);
                let block = Block::at(open, band, word);
                match run_labels.shared {
                    Some(label) if top.len() >= 16 => {
                        paint_one_label(u32x16::splat(simd, label), block.top, top);
                        paint_one_label(u32x16::splat(simd, label), block.bottom, bottom);
                    }
                    Some(label) => paint_block(simd, block, 1, &[label; 9], top, bottom),
                    None => paint_block(
                        simd,
                        block,
                        block.starts(partition.connectivity),
                        &run_labels.each,
                        top,
                        bottom,
                    ),
                }
            }
        }
    }
}

/// Writes `label` for each of `cells` and zero elsewhere, in a `row` of 16 to 64 columns. The last
/// vector may overlap the one before.
#[inline(always)]
fn paint_one_label<S: Simd>(label: u32x16<S>, cells: u64, row: &mut [u32]) {
    for col in [0, 16, 32, 48] {
        let col = col.min(row.len() - 16);
        let open = mask32x16::from_bitmask(label.simd, cells >> col);
        open.select(label, u32x16::splat(label.simd, 0)).store_slice(&mut row[col..col + 16]);
    }
}

#[inline(always)]
fn paint_block<S: Simd>(
    simd: S,
    block: Block,
    starts: u64,
    labels: &[u32],
    top: &mut [u32],
    bottom: &mut [u32],
) {
    let width = top.len();
    if width >= 8 {
        for eighth in 0..8 {
            let col = (8 * eighth).min(width - 8);
            let spread = spread(simd, starts, labels, col);
            masked(spread, block.top >> col).store_slice(&mut top[col..col + 8]);
            masked(spread, block.bottom >> col).store_slice(&mut bottom[col..col + 8]);
        }
    } else {
        let spread = spread(simd, starts, labels, 0);
        top.copy_from_slice(&masked(spread, block.top).as_slice()[..width]);
        bottom.copy_from_slice(&masked(spread, block.bottom).as_slice()[..width]);
    }
}

/// The labels of the eight columns from `col`.
#[inline(always)]
pub(crate) fn spread<S: Simd>(simd: S, starts: u64, labels: &[u32], col: usize) -> u32x8<S> {
    let first_run = (starts << (63 - col)).count_ones() as usize;
    let shuffle = u8x32::load_array_ref(simd, &SHUFFLES[(starts >> col >> 1) as usize % 128]);
    u32x8::from_slice(simd, &labels[first_run..first_run + 8]).swizzle_dyn(shuffle)
}

#[inline(always)]
pub(crate) fn masked<S: Simd>(labels: u32x8<S>, cells: u64) -> u32x8<S> {
    mask32x8::from_bitmask(labels.simd, cells).select(labels, u32x8::splat(labels.simd, 0))
}
