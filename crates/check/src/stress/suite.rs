//! A balanced test set for a judge.

use std::fmt;

use gridreach_generate::Input;
use rayon::prelude::*;

use super::check::is_yes;
use super::plan::is_in_suites;
use super::{CaseKind, Check, Mistake, Planned};
use crate::compare::{Difference, Mismatch, compare_input, settings};

/// Cases of each small kind, besides those that are there to catch a mistake.
const SMALL_CASES: usize = 6;

/// A test set with as many yeses as noes. `Display` lists the known mistakes that it catches.
#[derive(Clone, Debug)]
pub struct Suite {
    check: Check,
    cases: Vec<Named>,
}

/// One test of a [`Suite`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SuiteCase {
    /// As in `07-snake-far-end-yes`.
    pub name: String,
    /// The text of the input.
    pub input: String,
    /// The judge's line, with its line break.
    pub output: String,
}

/// An input, with the name of its test.
#[derive(Clone, Debug)]
struct Named {
    name: String,
    input: Input,
}

impl Check {
    /// A test set, with every input validated and every answer cross-checked. The same seed gives
    /// the same set, in every release.
    ///
    /// # Errors
    /// If the size is past the statement's limit, or a solver differs from the reference.
    pub fn suite(self) -> Result<Suite, Mismatch> {
        let cases = balanced_cases(&self);
        cases.par_iter().try_for_each(|case| {
            let text = case.input.text(self.style);
            let refused = |error| Difference::new("the input", error, "a valid one");
            self.problem.validate(text.as_bytes(), self.style).map_err(refused)?;
            let question = self.problem.read(text.as_bytes()).map_err(refused)?.value;
            compare_input(self.problem, text.as_bytes(), &question, settings()).map(drop)
        })?;
        Ok(Suite { check: self, cases })
    }
}

impl Suite {
    /// The tests, smallest first. Each one's text is made as it is taken.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = SuiteCase> {
        self.cases.iter().map(|case| SuiteCase {
            name: case.name.clone(),
            input: case.input.text(self.check.style),
            output: self.check.expected(&case.input),
        })
    }

    /// How many of the tests have the answer yes.
    pub fn yes_count(&self) -> usize {
        self.cases.iter().filter(|case| is_yes(&case.input)).count()
    }
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Mistake::of(self.check.problem).try_for_each(|mistake| {
            match self.cases.iter().find(|case| mistake.is_caught_by(&self.check, &case.input)) {
                Some(case) => writeln!(f, "catches {} with {}", mistake.name, case.name),
                None => writeln!(f, "misses {}", mistake.name),
            }
        })
    }
}

/// The cases, smallest first, named as in `07-snake-far-end-yes`.
fn balanced_cases(check: &Check) -> Vec<Named> {
    let make = |case: &Planned| {
        let name = Some(case.name.clone()).filter(|name| is_in_suites(name))?;
        Some(Named { name, input: case.input(check)? })
    };
    let [tiny, random, near_misses, full_size, shared] = [
        CaseKind::Tiny,
        CaseKind::Random,
        CaseKind::NearMiss,
        CaseKind::FullSize,
        CaseKind::SharedCells,
    ]
    .map(|kind| kind.plan(check).iter().filter_map(make).collect::<Vec<_>>());
    let spread = |cases: &[Named]| -> Vec<Named> {
        // An odd step picks both answers from the random cases, whose answers alternate.
        cases.iter().step_by((cases.len() / SMALL_CASES) | 1).take(SMALL_CASES).cloned().collect()
    };
    let mut cases: Vec<Named> = Mistake::of(check.problem)
        .filter_map(|mistake| {
            let case =
                tiny.iter().chain(&random).find(|case| mistake.is_caught_by(check, &case.input))?;
            Some(Named { name: format!("catches-{}", mistake.name), input: case.input.clone() })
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
    cases
}
