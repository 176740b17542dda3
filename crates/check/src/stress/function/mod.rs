//! Testing a solver that is a function in this process.

mod grids;
mod panics;
mod regression;

use std::fmt;
use std::time::{Duration, Instant};

use gridreach_core::{Ask, Grid, Question, Reply};
use gridreach_generate::Input;
use gridreach_parse::Problem;
use gridreach_reference::Reply as Right;

use super::check::oracle;
use super::{
    Budget, Case, Check, Comparison, Counterexample, Ending, Findings, Judge, Output, Run,
    RunError, Task, Trial, Verdict, readable, search,
};
use crate::compare::{Difference, Mismatch, expect_reached};
pub use grids::grids;
use panics::caught;
use regression::{name_of, test_to_paste};

/// The stack of each thread that runs a solver. A recursive solver needs a deep one on large maps,
/// and an overflow would abort the whole process.
const STACK_BYTES: usize = 256 << 20;
const SHRINK_BUDGET: Duration = Duration::from_secs(10);

/// The cases that a solver passed. `Display` gives the same report as `gridreach stress`.
#[derive(Clone, Debug)]
pub struct Summary(Findings);

impl Summary {
    /// How many cases it passed.
    pub fn cases(&self) -> usize {
        self.0.passed()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.text("").trim_end())
    }
}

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
    let check = Check::new(input.problem);
    let solve = |input: &Input| line(input, Reply::yes_or_no(solver(&input.question())));
    let trial = check.trial(vec![input.clone().into()], solve);
    if trial.verdict == Verdict::Accepted {
        return Ok(());
    }
    let failure = Some(Counterexample::new(&Task::Preset(check), trial));
    let findings = Findings { failure, ..Findings::default() };
    check.conclude(findings, assert_answer(name_of(&solver, "my_solver"))).map(drop)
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
        self.run(assert_answer(name_of(&solver, "my_solver")), |input| {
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
        let name = name_of(&solver, "my_solver");
        let assertion =
            |right: &Right| format!("assert_eq!({name}(&question), {:?});", right.value);
        self.run(assertion, |input| {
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
        let call = format!(r"{}(text).trim_end_matches('\n')", name_of(&solver, "my_solver"));
        let assertion = |right: &Right| format!("assert_eq!({call}, {:?});", right.line);
        self.run(assertion, |input| {
            let line = solver(&input.text(self.style));
            if line.ends_with('\n') { line } else { line + "\n" }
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
        self.output = Output::ReachedSet;
        let name = name_of(&solver, "my_solver");
        let right = "question.terrain().reached(question.starts(), Default::default())";
        let assertion = |_: &Right| format!("assert_eq!({name}(&question), {right});");
        self.run(assertion, |input| solver(&input.question()).to_string())
    }

    /// Runs `solve` on the cases. `assertion` is given the right answer to a failing case, and
    /// returns the last line of the regression test that the report offers.
    fn run(
        self,
        assertion: impl Fn(&Right) -> String,
        solve: impl Fn(&Input) -> String + Sync,
    ) -> Result<Summary, Mismatch> {
        let judge = |_: &Task, cases| Ok(Some(self.trial(cases, &solve)));
        let findings =
            search_in_process(&Task::Preset(self), &judge).expect("our reference never fails");
        self.conclude(findings, assertion)
    }

    fn trial(&self, cases: Vec<Case>, solve: impl Fn(&Input) -> String) -> Trial {
        let input = cases[0].to_input(self.problem);
        let run = Run::of_function(caught(|| solve(&input)));
        let expected = self.expected(&input).into();
        Trial::new(&Task::Preset(*self), cases, expected, run, Comparison::Exact)
    }

    fn conclude(
        self,
        findings: Findings,
        assertion: impl Fn(&Right) -> String,
    ) -> Result<Summary, Mismatch> {
        let Some(failure) = &findings.failure else { return Ok(Summary(findings)) };
        let (problem, input) = (self.problem, failure.trial.case().to_input(self.problem));
        let question = input.question();
        let mut difference = difference_in(&failure.trial);
        if let (Output::ReachedSet, Ok(found)) =
            (self.output, readable(&failure.trial.run.stdout).parse())
        {
            let terrain = question.terrain();
            difference =
                expect_reached("the reached set", terrain, &found, &self.expected_cells(&input))
                    .expect_err("the sets differ")
                    .by("your solver")
                    .on(terrain, question.starts(), question.targets());
        }

        let mut statements = vec![assertion(&oracle(&input).solve(self.asked()))];
        if statements[0].contains("&question") {
            let read = format!("gridreach::Problem::{problem:?}.read(text.as_bytes())");
            statements.insert(0, format!("let question = {read}.unwrap().value;"));
        }
        let test = test_to_paste(problem.name(), failure.size, &failure.input, &statements);
        (difference.input, difference.case) = (failure.input.clone(), Some(input));
        Err(mismatch(&findings, difference, &test))
    }
}

/// Runs every case of a solver in this process, on threads with deep stacks.
fn search_in_process(task: &Task, judge: &Judge) -> Result<Findings, RunError> {
    let budget = Budget { search: None, after_early_failure: None, shrinking: SHRINK_BUDGET };
    let pool =
        rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().expect("threads can start");
    let began = Instant::now();
    pool.install(|| search(task, judge, budget, &|| began.elapsed(), &|_| ()))
}

fn assert_answer(name: &str) -> impl Fn(&Right) -> String {
    move |right| format!("assert!({}{name}(&question));", if right.yes { "" } else { "!" })
}

fn line(input: &Input, reply: Reply) -> String {
    input.problem.judge_line(reply) + "\n"
}

fn difference_in(Trial { expected, run, .. }: &Trial) -> Box<Difference> {
    let found =
        if run.ending == Ending::Panicked { run.stderr.clone() } else { readable(&run.stdout) };
    Difference::new("its answer", found.trim_end(), readable(expected).trim_end()).by("your solver")
}

/// The error for a failed function: the usual report of a stress test, followed by `test`.
fn mismatch(findings: &Findings, difference: Box<Difference>, test: &str) -> Mismatch {
    // Only a reached set has a drawing, which shows the step that went wrong.
    let drawing = if difference.window.is_some() { difference.to_string() } else { String::new() };
    let report = format!("{}a test for it:\n\n{test}", findings.text(&drawing));
    Mismatch::with_report(difference, report)
}
