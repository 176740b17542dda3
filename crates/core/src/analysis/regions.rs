//! The regions of a terrain, and what can be asked of them.

use std::collections::HashSet;
use std::fmt;
use std::sync::OnceLock;

use crate::memory::prepare_output;
use crate::solve::regions::numbering::Numbering;
use crate::solve::regions::partition::{Partition, Root};
use crate::solve::regions::{paint, stats};
use crate::terrain::outcomes;
use crate::{Cell, Centroid, Grid, Label, Obstacle, Region, Terrain};

/// The regions of a [`Terrain`]: its connected components, within which all cells reach each other.
///
/// Walls, hazards and cells beside a hazard are in no region. The first call that needs labels
/// or sizes takes one more pass over the map; all results are the same with any number of threads.
#[derive(Clone)]
pub struct Regions {
    pub(super) terrain: Terrain,
    pub(super) partition: Partition,
    numbering: OnceLock<Numbering>,
    list: OnceLock<Vec<Region>>,
}

impl Regions {
    pub(crate) fn of(terrain: &Terrain) -> Self {
        let partition = Partition::of(terrain.safe(), terrain.connectivity());
        Self {
            terrain: terrain.clone(),
            partition,
            numbering: OnceLock::new(),
            list: OnceLock::new(),
        }
    }

    /// Whether `a` and `b` are in one region. A wall is joined to nothing, not even itself.
    /// Constant time.
    pub fn joined(&self, a: Cell, b: Cell) -> bool {
        self.root_of(a).is_some_and(|root| self.root_of(b) == Some(root))
    }

    /// Whether a walk leads from `from` to `to`, as by [`Terrain::reaches`], but in constant time.
    /// It differs from [`Self::joined`] only beside a hazard, where a walk may end but not go on.
    pub fn reaches(&self, from: Cell, to: Cell) -> bool {
        self.terrain.reaches_by(from, to, |a, b| self.joined(a, b))
    }

    /// Whether each target is reached, and if not, why. It answers as [`Terrain::try_reach`] does,
    /// but in constant time for each point.
    pub fn try_reach(&self, starts: &[Cell], targets: &[Cell]) -> Vec<Result<(), Obstacle>> {
        if let [from] = *starts {
            return outcomes(&self.terrain, starts, targets, |to| self.reaches(from, to));
        }
        let roots: HashSet<Root> = starts.iter().filter_map(|&start| self.root_of(start)).collect();
        let open_starts: HashSet<Cell> = self.terrain.open_among(starts).collect();
        let is_walked = |cell| self.root_of(cell).is_some_and(|root| roots.contains(&root));
        outcomes(&self.terrain, starts, targets, |to| {
            open_starts.contains(&to)
                || self.terrain.open().contains(to) && self.terrain.approaches(to).any(is_walked)
        })
    }

    /// The label of the region that holds `cell`, if one does. Constant time after the first call.
    pub fn label(&self, cell: Cell) -> Option<Label> {
        self.root_of(cell).map(|root| self.numbering().label(root))
    }

    /// The label of every cell, in reading order. Linear time.
    pub fn labels(&self) -> impl Iterator<Item = Option<Label>> + '_ {
        self.terrain.size().cells().map(|cell| self.label(cell))
    }

    /// Writes a label image in reading order: 0 outside any region, and else the label's index
    /// plus one. Returns the number of regions. Linear time, shared among threads on a large map.
    ///
    /// ```
    /// # use gridreach_core::{Grid, Size, Terrain};
    /// let terrain = Terrain::new(Grid::from_bytes(Size::new(2, 3)?, &[1, 0, 1, 1, 0, 0]));
    /// let mut image = [0; 6];
    /// assert_eq!(terrain.regions().write_labels(&mut image), 2);
    /// assert_eq!(image, [1, 0, 2, 1, 0, 0]);
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If `out` has not exactly one item for each cell.
    pub fn write_labels(&self, out: &mut [u32]) -> usize {
        prepare_output(self.terrain.size(), out);
        paint::paint(self.terrain.safe(), &self.partition, &self.piece_labels(), out);
        self.partition.count
    }

    /// The number of regions. Constant time.
    pub const fn count(&self) -> usize {
        self.partition.count
    }

    /// Every region, in order of label. Constant time after the first call.
    pub fn list(&self) -> &[Region] {
        self.list
            .get_or_init(|| stats::list(self.terrain.safe(), &self.partition, &self.piece_labels()))
    }

    /// The centroid of every region, in order of label. Linear time.
    pub fn centroids(&self) -> Vec<Centroid> {
        stats::centroids(self.terrain.safe(), &self.partition, &self.piece_labels(), self.list())
    }

    /// The cells of the region that holds `cell`; none, if no region does. Linear time.
    pub fn cells_joined_to(&self, cell: Cell) -> Grid {
        let wanted = self.root_of(cell);
        self.partition.cells_where(self.terrain.safe(), |root| Some(root) == wanted)
    }

    /// The cells of the regions for which `keep` is true. Linear time.
    pub fn cells_where(&self, keep: impl Fn(&Region) -> bool) -> Grid {
        let (list, numbering) = (self.list(), self.numbering());
        self.partition
            .cells_where(self.terrain.safe(), |root| keep(&list[numbering.label(root).index()]))
    }

    pub(crate) fn root_of(&self, cell: Cell) -> Option<Root> {
        self.partition.root_of(self.terrain.safe(), cell)
    }

    pub(super) fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| Numbering::of(self.terrain.safe(), &self.partition))
    }

    fn piece_labels(&self) -> Vec<u32> {
        self.numbering().of_pieces(&self.partition)
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 32;
        let mut list = f.debug_list();
        list.entries(self.list().iter().take(LISTED));
        if self.list().len() > LISTED { list.finish_non_exhaustive() } else { list.finish() }
    }
}
