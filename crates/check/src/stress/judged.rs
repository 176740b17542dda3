//! A stress test on one of the three problems.

use std::ops::Range;
use std::time::Duration;

use gridreach_core::{Grid, Need};
use gridreach_generate::Input;
use gridreach_parse::RowStyle;

use super::diagnosis::{known_causes, probes};
use super::runner::Runner;
use super::shrink::Cut;
use super::{
    Check, Diagnosis, Kind, Planned, Progress, RunError, Sample, Subject, Task, Test, Trial,
    Verdict,
};

/// A solver that is held to our own reference.
#[expect(missing_debug_implementations, reason = "it holds a solver")]
pub struct Judged<'a> {
    /// The problem and the cases.
    pub check: Check,
    /// The solver.
    pub subject: &'a dyn Subject,
}

impl Test for Judged<'_> {
    type Input = Input;

    fn max_side(&self) -> usize {
        self.check.task.max_side
    }

    fn is_square(&self) -> bool {
        self.check.task.statement().square
    }

    fn plan(&self, kind: Kind, max_side: usize) -> Vec<Planned> {
        kind.plan(&Task { max_side, ..self.check.task }, self.check.seed)
    }

    fn run(&self, input: Input) -> Result<Trial, RunError> {
        Trial::run(&self.check.task, self.subject, input)
    }

    fn own_causes(
        runner: &mut Runner<Self>,
        kind: Kind,
        failure: &Trial,
        budget: Duration,
    ) -> Result<Vec<Diagnosis>, RunError> {
        let Self { check: Check { task, seed }, subject } = *runner.test;
        if failure.verdict == Verdict::WrongAnswer {
            (runner.progress)(Progress::Diagnosing);
            let deadline = runner.clock.now() + budget;
            for batch in probes(&task, seed).chunks(rayon::current_num_threads()) {
                if runner.clock.now() < deadline {
                    runner.run_all(batch.to_vec())?;
                }
            }
        }
        let mut causes = known_causes(&task, kind, failure, &runner.trials);

        let is_spaced = failure.input.text(task.style) != failure.input.text(RowStyle::Packed);
        if is_spaced && failure.verdict == Verdict::WrongAnswer {
            runner.runs += 1;
            let packed = Task { style: RowStyle::Packed, ..task };
            if Trial::run(&packed, subject, failure.input.clone())?.verdict == Verdict::Accepted {
                causes.push(Diagnosis::SpacedCells);
            }
        }
        Ok(causes)
    }
}

#[doc(hidden)]
impl Sample for Input {
    fn maze(&self) -> &Grid {
        &self.maze
    }

    fn maze_mut(&mut self) -> &mut Grid {
        &mut self.maze
    }

    fn is_valid(&self) -> bool {
        Self::is_valid(self)
    }

    fn spare_points(&self) -> usize {
        self.targets.len()
    }

    fn drop_points(&mut self, range: Range<usize>) {
        self.targets.drain(range);
    }

    /// The targets in the cut go with it, and the start moves to its edge.
    fn after(&self, cut: &Cut) -> Self {
        let survivors = self.targets.iter().filter(|&&target| cut.spares(target));
        let mut targets: Vec<_> = survivors.map(|&target| cut.moved(target)).collect();
        // Moving the first rat could put it on another's cell, so the next rat takes its place.
        let is_replaced = self.problem.statement().need == Need::Together
            && !cut.spares(self.start)
            && !targets.is_empty();
        let start = if is_replaced { targets.remove(0) } else { cut.moved(self.start) };
        Self::new(self.problem, cut.of(&self.maze), start, targets)
    }
}
