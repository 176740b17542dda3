//! A balanced test set for a judge.

use std::fmt;

use gridreach_check::compare::{compare_input, settings};
use gridreach_check::stress::{Case, Mistake, Task, is_yes};

use super::Check;
use super::engines::mismatch;
use crate::Error;
use rayon::prelude::*;

/// A test set with as many of each answer. `Display` lists the known mistakes that it catches.
#[derive(Clone, Debug)]
pub struct Suite {
    task: Task,
    suite: gridreach_check::stress::Suite,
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

impl Check {
    /// A test set, with every input validated and every answer cross-checked. The same seed gives
    /// the same set, in every release.
    ///
    /// # Errors
    /// If the size is past the statement's limit, or a solver differs from the reference.
    pub fn suite(self) -> Result<Suite, Error> {
        let (task, suite) = (self.task, gridreach_check::stress::Suite::new(&self.task, self.seed));
        suite.cases.par_iter().try_for_each(|Case { input, .. }| {
            let text = input.text(task.style);
            task.problem.validate(text.as_bytes(), task.style)?;
            let question = task.problem.read(text.as_bytes())?.value;
            compare_input(task.problem, text.as_bytes(), &question, settings())
                .map(drop)
                .map_err(mismatch)
        })?;
        Ok(Suite { task, suite })
    }
}

impl Suite {
    /// The tests, smallest first. Each one's text is made as it is taken.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = SuiteCase> {
        self.suite.cases.iter().map(|Case { name, input }| SuiteCase {
            name: name.clone(),
            input: input.text(self.task.style),
            output: self.task.expected(input),
        })
    }

    /// How many of the tests have the answer yes.
    pub fn yes_count(&self) -> usize {
        self.suite.cases.iter().filter(|case| is_yes(&case.input)).count()
    }
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Mistake::of(self.task.problem).try_for_each(|mistake| {
            match self.suite.catcher(&self.task, &mistake) {
                Some(case) => writeln!(f, "catches {} with {}", mistake.name, case.name),
                None => writeln!(f, "misses {}", mistake.name),
            }
        })
    }
}
