//! The cheapest tree that joins a few cells, by the method of Dreyfus and Wagner.
//!
//! For each subset of the points, a [`Dig`] holds the cheapest tree that joins the subset to each
//! cell. Such a tree is a way from the cell to a fork, where the trees of two smaller subsets meet:
//!
//! ```text
//!  A # # # B      {A, B} to C: the way from C up to the fork,
//!      #          and the trees {A} and {B} from there.
//!      C          The fork's own wall is in both, and counts once.
//! ```

use super::dig::{Dig, Site, UNREACHED};
use crate::{Cell, Grid, Size};

/// Whether the exact method is affordable: always for three points, and for up to eight on a map
/// small enough that all the subsets take about a second and 100 MB.
pub(super) fn affordable(points: usize, size: Size) -> bool {
    points <= 3 || (points <= 8 && size.area() << (points - 1) <= 1 << 24)
}

/// The cells of a cheapest tree through `root` and `leaves`, which are all open.
pub(super) fn tree(site: &Site, root: Cell, leaves: &[Cell]) -> Option<Grid> {
    let size = site.open.size();
    let everyone: usize = (1 << leaves.len()) - 1;
    // The dig for a subset is at its bit mask less one.
    let mut digs: Vec<Dig> = Vec::new();
    for subset in 1..=everyone {
        let mut dig = Dig::new(size);
        if subset.is_power_of_two() {
            dig.source(leaves[subset.trailing_zeros() as usize], 0);
        } else {
            for cell in size.cells() {
                if let Some(fork) = best_fork(site, &digs, subset, cell) {
                    dig.source(cell, fork.cost);
                }
            }
        }
        dig.spread(site, |cell| subset == everyone && cell == root);
        digs.push(dig);
    }
    if digs.last()?.cost(root) == UNREACHED {
        return None;
    }

    let mut tree = Grid::empty(size);
    let mut branches = vec![(everyone, root)];
    while let Some((subset, tip)) = branches.pop() {
        let base = digs[subset - 1].way_back(tip).inspect(|&cell| tree.insert(cell)).last()?;
        if let Some(Fork { part, .. }) = best_fork(site, &digs, subset, base) {
            branches.extend([(part, base), (subset ^ part, base)]);
        }
    }
    Some(tree)
}

struct Fork {
    cost: u32,
    /// One of the two subsets that meet.
    part: usize,
}

fn best_fork(site: &Site, digs: &[Dig], subset: usize, cell: Cell) -> Option<Fork> {
    // Each split is seen once, as the part without the subset's first member.
    let rest = subset & (subset - 1);
    std::iter::successors(Some(rest), |part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
        .filter_map(|part| {
            let both =
                digs[part - 1].cost(cell).saturating_add(digs[(subset ^ part) - 1].cost(cell));
            (both != UNREACHED).then(|| Fork { cost: both - site.toll(cell), part })
        })
        .min_by_key(|fork| fork.cost)
}
