//! The largest regions. A noisy map has millions, so only those that are asked for get a bounding
//! box.
//!
//! Regions are made of the terrain's *safe* cells, which are the open ones that are not beside a
//! hazard. A *root* is a region's internal id. Its label, which counts in reading order, takes longer
//! to find. `each_part` visits the map in small blocks, and gives the part of each region in each.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use fearless_simd::dispatch;

use crate::memory::filled;
use crate::solve::regions::partition::Root;
use crate::solve::regions::stats::each_part;
use crate::tuning::Tuning;
use crate::{Label, Region, Regions};

/// A region with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranked {
    /// Its label.
    pub label: Label,
    /// Its area and bounding box.
    pub region: Region,
}

impl Regions {
    /// The `top` largest regions, largest first; of equal ones, the first in reading order. Linear
    /// time, plus a sort of the regions that are returned.
    pub fn largest(&self, top: usize) -> Vec<Ranked> {
        /// With this many cells for each region, a list of all regions takes under a byte a cell.
        const CELLS_FOR_A_LIST: u64 = 32;
        let count = self.count();
        if top == 0 || count == 0 {
            return Vec::new();
        }
        // To list them all is simplest, if that is cheap or a good share of them is wanted anyway.
        let mut ranked =
            if top >= count / 8 || self.terrain.size().area() / count as u64 >= CELLS_FOR_A_LIST {
                let list = self.list();
                let keys =
                    (0..).zip(list).map(|(index, region)| (Reverse(region.area()), Label(index)));
                least(keys, top)
                    .into_iter()
                    .map(|(_, label)| Ranked { label, region: list[label.index()] })
                    .collect()
            } else {
                self.measure(&self.largest_roots(top))
            };
        ranked.sort_unstable_by_key(|ranked| (Reverse(ranked.region.area()), ranked.label));
        ranked
    }

    /// The roots of the `top` largest regions, in no order. The areas are dropped before the
    /// regions are numbered, so the two never take memory at once.
    fn largest_roots(&self, top: usize) -> Vec<Root> {
        // Each entry is the area less one, so that an area of 2³² fits. So each starts at -1,
        // which wraps to the maximum.
        let mut areas = filled(u32::MAX, self.count());
        dispatch!(Tuning::current().level, _ => {
            each_part(self.terrain.safe(), &self.partition, &self.partition.roots, #[inline(always)] |root, _, part| {
                areas[root as usize] = areas[root as usize].wrapping_add(part.count());
            });
        });
        let largest = least(areas.iter().map(Reverse), top);
        let smallest_wanted = *largest.into_iter().max().expect("there is a region").0;
        let roots = || (0..self.count() as u32).map(Root);
        let mut chosen: Vec<Root> =
            roots().filter(|root| areas[root.0 as usize] > smallest_wanted).collect();
        let is_tied: Vec<bool> = areas.iter().map(|&area| area == smallest_wanted).collect();
        drop(areas);

        let tied = roots()
            .filter(|root| is_tied[root.0 as usize])
            .map(|root| (self.numbering().label(root), root));
        chosen.extend(least(tied, top - chosen.len()).into_iter().map(|(_, root)| root));
        chosen
    }

    /// The label, the area and the bounding box of the region with each of `roots`.
    fn measure(&self, roots: &[Root]) -> Vec<Ranked> {
        let mut regions: HashMap<u32, Region> =
            roots.iter().map(|root| (root.0, Region::UNSEEN)).collect();
        let range = roots.iter().min().map_or(0, |root| root.0)
            ..=roots.iter().max().map_or(0, |root| root.0);
        each_part(
            self.terrain.safe(),
            &self.partition,
            &self.partition.roots,
            |root, corner, part| {
                if range.contains(&root)
                    && let Some(region) = regions.get_mut(&root)
                {
                    region.add(corner, part);
                }
            },
        );
        roots
            .iter()
            .map(|&root| Ranked { label: self.numbering().label(root), region: regions[&root.0] })
            .collect()
    }
}

/// The `count` least of `items`, in no order. It never holds more than that.
fn least<T: Ord>(mut items: impl Iterator<Item = T>, count: usize) -> Vec<T> {
    let mut kept: BinaryHeap<T> = items.by_ref().take(count).collect();
    for item in items {
        if let Some(mut greatest) = kept.peek_mut()
            && item < *greatest
        {
            *greatest = item;
        }
    }
    kept.into_vec()
}
