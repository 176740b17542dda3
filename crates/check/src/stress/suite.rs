//! A balanced test set for a judge.

use super::task::is_yes;
use super::{Case, Kind, Mistake, Task};

/// Cases of each small kind, besides those that are there to catch a mistake.
const SMALL_CASES: usize = 6;

/// A test set with as many of each answer.
#[derive(Clone, Debug)]
pub struct Suite {
    /// The cases, smallest first, named as in `07-snake-far-end-yes`.
    pub cases: Vec<Case>,
}

impl Suite {
    /// The set for `task`. The same seed gives the same set.
    pub fn new(task: &Task, seed: u64) -> Self {
        let [tiny, random, near_misses, full_size, shared] =
            [Kind::Tiny, Kind::Random, Kind::NearMiss, Kind::FullSize, Kind::SharedCells]
                .map(|kind| kind.cases(task, seed));
        let spread = |cases: &[Case]| -> Vec<Case> {
            cases
                .iter()
                .step_by((cases.len() / SMALL_CASES) | 1)
                .take(SMALL_CASES)
                .cloned()
                .collect()
        };
        let mut cases: Vec<Case> = Mistake::of(task.problem)
            .filter_map(|mistake| {
                let case = tiny
                    .iter()
                    .chain(&random)
                    .find(|case| mistake.is_caught_by(task, &case.input))?;
                Some(Case { name: format!("catches-{}", mistake.name), input: case.input.clone() })
            })
            .collect();
        cases.extend([spread(&tiny), spread(&random), spread(&shared), full_size].concat());
        cases.extend(near_misses.into_iter().rev().take(SMALL_CASES));
        let mut seen = std::collections::HashSet::new();
        cases.retain(|case| seen.insert(case.input.clone()));

        let yeses = cases.iter().filter(|case| is_yes(&case.input)).count();
        let (short_of_yes, shortfall) = (2 * yeses < cases.len(), cases.len().abs_diff(2 * yeses));
        let fillers = random
            .into_iter()
            .rev()
            .filter(|case| is_yes(&case.input) == short_of_yes && seen.insert(case.input.clone()));
        cases.extend(fillers.take(shortfall));

        cases.sort_by_key(|case| case.input.size().area());
        for (index, case) in cases.iter_mut().enumerate() {
            case.name = format!(
                "{:02}-{}-{}",
                index + 1,
                case.name,
                if is_yes(&case.input) { "yes" } else { "no" }
            );
        }
        Self { cases }
    }

    /// The first case that catches `mistake`.
    pub fn catcher(&self, task: &Task, mistake: &Mistake) -> Option<&Case> {
        self.cases.iter().find(|case| mistake.is_caught_by(task, &case.input))
    }
}
