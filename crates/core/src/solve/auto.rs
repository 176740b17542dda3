//! The default solver, which tries a short flood before it labels the map.

use super::backend::{Backend, Goal, Open, Search};
use super::flood::Flood;
use super::regions::Labelling;
use super::sample::Sample;
use crate::{Cell, Grid};

/// Floods first, since that may end early, but for only a share of the time that labelling would
/// take. A second flood runs backward from the target, in case that is shut in a pocket.
pub(super) struct Auto;

/// How many tile visits each flood may make without getting nearer to its goal, before the map is
/// sampled to set a larger budget.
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

/// Floods from both ends in turn, within a budget. Returns `None` if that does not settle the
/// answer.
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
    let target_count = targets.as_ref().map_or(0, Vec::len) as u64;
    if let Some(answer) = run_backward(FIRST_BUDGET * target_count) {
        return Some(answer);
    }
    let budget = Sample::of(search.open).flood_budget();
    if let Some(answer) = forward.run(budget / 4) {
        return Some(answer);
    }
    run_backward(budget / 8).or_else(|| forward.run(budget - budget / 4))
}

/// The open targets, if reaching any one meets the goal and they are few enough to flood back from.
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
