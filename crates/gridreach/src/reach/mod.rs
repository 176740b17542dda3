//! The search behind `reach`: which targets each walk comes to, with any keys.

pub(crate) mod key_rule;
pub(crate) mod keys;
mod labels;
pub(crate) mod options;
mod search;
pub(crate) mod target;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use gridreach_maps::Location;

use crate::{Cell, Obstacle, Unlocked};
use target::{Aim, Target};

/// Some starts, with what is reached from them.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub starts: Arc<[Cell]>,
    /// The start, if it has to reach the targets by itself.
    pub by_itself: Option<Box<Start>>,
    pub targets: Arc<[Target]>,
    /// Walks that start in one region share this.
    pub reached: Arc<Reached>,
}

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub cell: Cell,
    pub location: Location,
    pub label: Option<String>,
}

/// The targets that a walk comes to.
#[derive(Debug)]
pub(crate) struct Reached {
    /// In order of target.
    pub hits: Vec<Hit>,
    /// The door before each target that one keeps the walk from. It takes a search, so it waits until a reason is
    /// asked for.
    pub locks: OnceLock<Box<Locks>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// The index of the target.
    pub target: usize,
    pub aim: Aim,
}

/// By the index of a target.
pub(crate) type Locks = HashMap<usize, LockedDoor>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockedDoor {
    pub cell: Cell,
    /// The index of the rule whose key is not reached.
    pub rule: usize,
}

impl Reached {
    /// Those of `targets` with the indexes `candidates`, which ascend, that have a cell that `is_reached`.
    fn among(
        targets: &[Target],
        candidates: impl Iterator<Item = usize>,
        is_reached: impl Fn(Cell) -> bool,
    ) -> Self {
        let hit = |target: usize| Some(Hit { target, aim: targets[target].aim(&is_reached)? });
        Self { hits: candidates.filter_map(hit).collect(), locks: OnceLock::new() }
    }
}

/// The doors that keep the walk of `unlocked` from any of `targets`.
pub(crate) fn locks_before(targets: &[Target], unlocked: &Unlocked) -> Box<Locks> {
    let on_the_map = (0..).zip(targets).filter_map(|(index, it)| Some((index, it.fallback?.stand)));
    let (indexes, stands): (Vec<usize>, Vec<Cell>) = on_the_map.unzip();
    let mut locks = Box::<Locks>::default();
    for (index, outcome) in indexes.into_iter().zip(unlocked.try_reach(&stands)) {
        if let Err(Obstacle::Locked(cell)) = outcome
            && let Some(rule) = unlocked.missing_key(cell)
        {
            locks.insert(index, LockedDoor { cell, rule });
        }
    }
    locks
}
