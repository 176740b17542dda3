//! The list of solvers, and the choice between them.

use crate::flood::{Flood, Flooding};
use crate::regions::Labelling;
use crate::sample::Sample;
use crate::search::{Backend, Goal, Open, Search};
use crate::{Cell, Grid};

/// How to find what is reachable. All solvers give the same results, in time linear in the area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Chooses from a sample of the map.
    #[default]
    Auto,
    /// Floods towards the target and stops there. Best where there are many ways round.
    Flood,
    /// Labels every region of the map. Best in corridors, and for many targets.
    Regions,
}

crate::known_by_name!(Solver);

impl Solver {
    /// Every solver. What is listed here is offered, cross-checked, fuzzed and benchmarked.
    pub const ALL: &[Self] = &[Self::Auto, Self::Flood, Self::Regions];

    /// Its name, which `Display` and `FromStr` use too.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Flood => "flood",
            Self::Regions => "regions",
        }
    }

    pub(crate) fn backend(self) -> &'static dyn Backend {
        match self {
            Self::Auto => &Auto,
            Self::Flood => &Flooding,
            Self::Regions => &Labelling,
        }
    }
}

/// Floods first, since that may end early, but wanders for only a share of the time that labelling
/// would take. A slower flood comes from the target, in case that is shut in a pocket.
struct Auto;

/// The wandering visits of each flood before the map is even sampled.
const FIRST_BUDGET: u64 = 12;

impl Backend for Auto {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        if matches!(goal, Goal::AllOf(targets) if targets.cells().nth(2).is_some()) {
            return Labelling.meets(search, goal);
        }
        flood_briefly(search, goal).unwrap_or_else(|| Labelling.meets(search, goal))
    }

    fn reached(&self, search: Search) -> Grid {
        Labelling.reached(search)
    }
}

fn flood_briefly(search: Search, goal: Goal) -> Option<bool> {
    let mut forward = Flood::new(search, goal);
    if let Some(answer) = forward.run(FIRST_BUDGET) {
        return Some(answer);
    }
    let targets = few_targets(search, goal);
    let mut backward = match (&targets, search.starts) {
        (Some(targets), &[start]) => {
            Some(Flood::new(Search { starts: targets, ..search }, Goal::One(start)))
        }
        _ => None,
    };
    let mut run_backward = |budget| backward.as_mut()?.run(budget);
    run_backward(FIRST_BUDGET * targets.as_ref().map_or(0, Vec::len) as u64).or_else(|| {
        let budget = Sample::of(search.open).flood_budget();
        forward
            .run(budget / 4)
            .or_else(|| run_backward(budget / 8))
            .or_else(|| forward.run(budget - budget / 4))
    })
}

/// The open cells of which any will do, if they are few enough to flood from.
fn few_targets(search: Search, goal: Goal) -> Option<Vec<Cell>> {
    const MOST: usize = 8;
    match (goal, search.open) {
        (Goal::One(target), _) => Some(vec![target]),
        (Goal::AnyOf(targets), Open::Bits(open)) => {
            let few: Vec<Cell> =
                targets.cells().filter(|&target| open.contains(target)).take(MOST + 1).collect();
            (few.len() <= MOST).then_some(few)
        }
        _ => None,
    }
}
