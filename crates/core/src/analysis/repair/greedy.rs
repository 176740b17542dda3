//! An approximate Steiner tree for many cells: grow it by the cheapest path to the nearest one
//! left.
//!
//! One search serves all the steps. Each new branch becomes a source at no cost, and the search
//! goes over only the cells that the branch brings nearer.

use super::dijkstra::{Dijkstra, WallCosts};
use crate::{Cell, Grid};

/// The cells of a tree through `root` and `leaves`, which are all open and all differ.
pub(super) fn tree(costs: &WallCosts, root: Cell, leaves: &[Cell]) -> Option<Grid> {
    let size = costs.open.size();
    let mut waiting = Grid::from_cells(size, leaves.iter().copied());
    let mut tree = Grid::empty(size);
    let mut search = Dijkstra::new(size);
    search.add_source(root, 0);
    for _ in leaves {
        let leaf = search.run(costs, |cell| waiting.contains(cell))?;
        waiting.remove(leaf);
        for cell in search.path_to(leaf).collect::<Vec<_>>() {
            tree.insert(cell);
            search.add_source(cell, 0);
        }
    }
    Some(tree)
}
