//! The labelling solver: union-find over runs of open cells. It shares no code with the flood.

pub(crate) mod block;
pub(crate) mod numbering;
pub(crate) mod paint;
pub(crate) mod partition;
pub(crate) mod stats;
mod strip;
pub(crate) mod union_find;

use super::backend::{Backend, Goal, Search};
use crate::{Cell, Grid};
use partition::{Partition, Root};

pub(crate) struct Labelling;

impl Backend for Labelling {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        let open = &*search.open.grid();
        let partition = Partition::of(open, search.connectivity);
        let is_reached = holds_a_start(&partition, open, search.starts);
        match goal {
            Goal::One(target) => partition.root_of(open, target).is_some_and(is_reached),
            Goal::AnyOf(targets) => partition.any_target(open, targets, is_reached),
            Goal::AllOf(targets) => {
                targets.first_outside(open).is_none()
                    && !partition.any_target(open, targets, |root| !is_reached(root))
            }
        }
    }

    fn reached(&self, search: Search) -> Grid {
        let open = &*search.open.grid();
        let partition = Partition::of(open, search.connectivity);
        partition.cells_where(open, holds_a_start(&partition, open, search.starts))
    }
}

fn holds_a_start(
    partition: &Partition,
    open: &Grid,
    starts: &[Cell],
) -> impl Fn(Root) -> bool + use<> {
    let mut holds = vec![false; partition.count];
    for root in starts.iter().filter_map(|&start| partition.root_of(open, start)) {
        holds[root.0 as usize] = true;
    }
    move |root| holds[root.0 as usize]
}
