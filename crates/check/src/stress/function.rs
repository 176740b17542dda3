//! Testing a solver that is a function in this process.

use std::time::{Duration, Instant};

use gridreach_core::{Ask, Grid, Question, Reply};
use gridreach_generate::Input;
use gridreach_parse::Problem;

use super::closure::InProcess;
use super::regression::{Callee, Signature};
use super::summary;
use super::{
    Budget, Check, Findings, Judged, Output, Run, RunError, Summary, Task, Test, Trial, Verdict,
    search,
};
use crate::compare::Mismatch;

const STACK_BYTES: usize = 256 << 20;
const SHRINK_BUDGET: Duration = Duration::from_secs(10);

/// Checks a solver that answers yes or no, with the defaults of [`Check`].
///
/// # Errors
/// With the smallest input found on which it is wrong, or panics.
pub fn answers(
    problem: Problem,
    solver: impl Fn(&Question) -> bool + Sync,
) -> Result<Summary, Mismatch> {
    Check::new(problem).answers(solver)
}

/// Checks a solver that reads the input itself and returns the judge's line, with or without its
/// line break.
///
/// # Errors
/// With the smallest input found on which it is wrong, or panics.
pub fn text(problem: Problem, solver: impl Fn(&str) -> String + Sync) -> Result<Summary, Mismatch> {
    Check::new(problem).text(solver)
}

/// Checks a solver on one input, for a property test or a fuzz target that does its own shrinking.
///
/// # Errors
/// If it is wrong, or panics.
pub fn one(input: &Input, solver: impl Fn(&Question) -> bool + Sync) -> Result<(), Mismatch> {
    let (task, callee) = (Task::new(input.problem), Callee::of(&solver, Signature::Answer));
    let subject = InProcess(|_: &Task, input: &Input| {
        line(input, Reply::yes_or_no(solver(&input.question())))
    });
    let trial = Trial::run(&task, &subject, input.clone()).expect("a closure always starts");
    if trial.verdict == Verdict::Accepted {
        Ok(())
    } else {
        Err(summary::mismatch(&task, &trial, callee).into())
    }
}

impl Check {
    /// Checks a solver that answers yes or no.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    ///
    /// # Panics
    /// If a number is asked for: that takes [`Self::values`].
    pub fn answers(self, solver: impl Fn(&Question) -> bool + Sync) -> Result<Summary, Mismatch> {
        assert!(
            self.asked() == Ask::Any,
            "`{}` is answered by a number, so use `values`",
            self.asked()
        );
        self.run(Callee::of(&solver, Signature::Answer), |_, input| {
            line(input, Reply::yes_or_no(solver(&input.question())))
        })
    }

    /// Checks a solver that gives the distance or the count asked for; `None` for no distance.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    ///
    /// # Panics
    /// If [`Self::ask`] has not asked for a number.
    pub fn values(
        self,
        solver: impl Fn(&Question) -> Option<u64> + Sync,
    ) -> Result<Summary, Mismatch> {
        assert!(self.asked() != Ask::Any, "`values` needs an `ask` that is answered by a number");
        self.run(Callee::of(&solver, Signature::Value), |_, input| {
            let mut reply = Reply::yes_or_no(true);
            (reply.ask, reply.value) = (self.asked(), solver(&input.question()));
            line(input, reply)
        })
    }

    /// Checks a solver that reads the input itself and returns the judge's line, with or without
    /// its line break.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    pub fn text(self, solver: impl Fn(&str) -> String + Sync) -> Result<Summary, Mismatch> {
        self.run(Callee::of(&solver, Signature::Text), |task, input| {
            let line = solver(&input.text(task.style));
            Run::printing(if line.ends_with('\n') { line } else { line + "\n" })
        })
    }

    /// Checks a solver that gives every cell reached from [`Question::starts`]. That shows a fault
    /// far sooner than a yes or a no does.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    pub fn reached(
        mut self,
        solver: impl Fn(&Question) -> Grid + Sync,
    ) -> Result<Summary, Mismatch> {
        self.task.output = Output::ReachedSet;
        self.run(Callee::of(&solver, Signature::ReachedSet), |_, input| {
            let reached = solver(&input.question());
            Run { reached: Some(reached.clone()), ..Run::printing(reached.to_string()) }
        })
    }

    fn run(
        self,
        callee: Callee,
        solver: impl Fn(&Task, &Input) -> Run + Sync,
    ) -> Result<Summary, Mismatch> {
        let test = Judged { check: self, subject: &InProcess(solver) };
        let findings = search_here(&test).expect("a closure always starts");
        Summary::of(self.seed, findings, |trial| summary::mismatch(&self.task, trial, callee))
    }
}

/// Runs every case of a solver in this process, on threads with deep stacks.
pub(super) fn search_here<T: Test>(test: &T) -> Result<Findings<T::Input>, RunError> {
    let budget = Budget { search: None, after_early_failure: None, shrinking: SHRINK_BUDGET };
    let pool =
        rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().expect("threads can start");
    pool.install(|| search(test, budget, &Instant::now(), &|_| ()))
}

fn line(input: &Input, reply: Reply) -> Run {
    Run::printing(input.problem.judge_line(reply) + "\n")
}
