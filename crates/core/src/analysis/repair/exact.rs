//! The cheapest tree that joins a few cells (a Steiner tree), by the method of Dreyfus and Wagner.
//!
//! For each subset of the points, a [`Dijkstra`] holds the cheapest tree that joins the subset to
//! each cell. Such a tree is a way from the cell to a fork, where the trees of two smaller subsets
//! meet:
//!
//! ```text
//!  A # # # B      {A, B} to C: the way from C up to the fork,
//!      #          and the trees {A} and {B} from there.
//!      C          The fork's own wall is in both, and counts once.
//! ```

use super::dijkstra::{Dijkstra, UNREACHED, WallCosts};
use crate::{Cell, Grid, Size};

/// Whether the exact method is affordable: always for three points, and for up to eight on a map
/// small enough that all the subsets take about a second and 100 MB.
pub(super) fn affordable(points: usize, size: Size) -> bool {
    points <= 3 || (points <= 8 && size.area() << (points - 1) <= 1 << 24)
}

/// The cells of a cheapest tree through `root` and `leaves`, which are all open.
pub(super) fn tree(costs: &WallCosts, root: Cell, leaves: &[Cell]) -> Option<Grid> {
    let size = costs.open.size();
    let everyone: usize = (1 << leaves.len()) - 1;
    // The search for a subset is at its bit mask less one.
    let mut searches: Vec<Dijkstra> = Vec::new();
    for subset in 1..=everyone {
        let mut search = Dijkstra::new(size);
        if subset.is_power_of_two() {
            search.add_source(leaves[subset.trailing_zeros() as usize], 0);
        } else {
            for cell in size.cells() {
                if let Some(fork) = best_fork(costs, &searches, subset, cell) {
                    search.add_source(cell, fork.cost);
                }
            }
        }
        search.run(costs, |cell| subset == everyone && cell == root);
        searches.push(search);
    }
    if searches.last()?.cost(root) == UNREACHED {
        return None;
    }

    let mut tree = Grid::empty(size);
    let mut branches = vec![(everyone, root)];
    while let Some((subset, tip)) = branches.pop() {
        let base = searches[subset - 1].path_to(tip).inspect(|&cell| tree.insert(cell)).last()?;
        if let Some(Fork { part, .. }) = best_fork(costs, &searches, subset, base) {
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

/// The cheapest way to split `subset` into two trees that meet at `cell`, if there is one.
fn best_fork(costs: &WallCosts, searches: &[Dijkstra], subset: usize, cell: Cell) -> Option<Fork> {
    // Each split is seen once, as the part without the subset's first member. `(part - 1) & rest`
    // steps through the subsets of `rest`: 110, 100, 010.
    let rest = subset & (subset - 1);
    std::iter::successors(Some(rest), |part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
        .filter_map(|part| {
            let both = searches[part - 1]
                .cost(cell)
                .saturating_add(searches[(subset ^ part) - 1].cost(cell));
            (both != UNREACHED).then(|| Fork { cost: both - costs.cost(cell), part })
        })
        .min_by_key(|fork| fork.cost)
}
