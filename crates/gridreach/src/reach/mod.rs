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

use crate::{Cell, Closure, Obstacle, PreparedMap, Unlocked};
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
    /// It takes a search, so it waits until a reason is asked for.
    pub door_reasons: OnceLock<Box<DoorReasons>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// The index of the target.
    pub target: usize,
    pub aim: Aim,
}

/// Why targets are not reached, by their indexes, where doors make that differ from what the bare map says.
pub(crate) type DoorReasons = HashMap<usize, DoorReason>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DoorReason {
    pub obstacle: Obstacle,
    /// For a locked door, the index of the rule whose key is not reached.
    pub rule: Option<usize>,
}

impl Reached {
    /// Those of `targets` with the indexes `candidates`, which ascend, that have a cell that `is_reached`.
    fn among(
        targets: &[Target],
        candidates: impl Iterator<Item = usize>,
        is_reached: impl Fn(Cell) -> bool,
    ) -> Self {
        let hit = |target: usize| Some(Hit { target, aim: targets[target].aim(&is_reached)? });
        Self { hits: candidates.filter_map(hit).collect(), door_reasons: OnceLock::new() }
    }
}

impl PreparedMap {
    /// The reasons for `targets`, after the walk from `starts` that left the map `unlocked`.
    pub(crate) fn door_reasons(
        &self,
        starts: &[Cell],
        targets: &[Target],
        unlocked: &Unlocked,
    ) -> Box<DoorReasons> {
        let on_the_map =
            (0..).zip(targets).filter_map(|(index, it)| Some((index, it.fallback?.stand)));
        let (indexes, stands): (Vec<usize>, Vec<Cell>) = on_the_map.unzip();
        let mut reasons = Box::<DoorReasons>::default();
        for ((index, &stand), outcome) in
            indexes.into_iter().zip(&stands).zip(unlocked.try_reach(&stands))
        {
            let (obstacle, rule) = match outcome {
                // No door opens a mask, and only the bare map can tell water from one.
                Ok(()) | Err(Obstacle::Target(Closure::Mask)) => continue,
                Err(obstacle) if obstacle == self.grounds.obstacle(starts, stand) => continue,
                Err(obstacle @ Obstacle::Locked(door)) => (obstacle, unlocked.missing_key(door)),
                Err(obstacle) => (obstacle, None),
            };
            reasons.insert(index, DoorReason { obstacle, rule });
        }
        reasons
    }
}
