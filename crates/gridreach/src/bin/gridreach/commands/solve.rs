//! `treasure`, `rats` and `gold`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridreach::cross_check::{self, Oracle};
use gridreach::{Notice, Problem, Question, Solver};
use gridreach_reference::Ask;
use gridreach_render::Picture;
use rayon::prelude::*;
use serde_json::json;

use crate::console;
use crate::explain::{Explanation, Words};
use crate::failure::{Failure, Outcome, Status};
use crate::input::{Input, Recorder};
use crate::output::{Expect, Output, Report, drawing};
use crate::values::{self, ASKS, Solving, one_of};

/// Files solved between printing results, for each thread.
const BATCH_PER_THREAD: usize = 32;

#[derive(clap::Args)]
pub(crate) struct TreasureArgs {
    /// The question: is there a way, how far is a treasure, or how many are there
    #[arg(long, default_value = "any", value_parser = one_of(ASKS))]
    ask: Ask,
    #[command(flatten)]
    common: Args,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The inputs [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The solver; `all` compares every one with the reference, and exits with 1 if they differ
    #[arg(long, default_value = "auto", value_parser = values::solving())]
    solver: Solving,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
}

impl TreasureArgs {
    pub(crate) fn run(&self) -> Outcome {
        self.common.run_asking(Problem::Treasure, self.ask)
    }
}

impl Args {
    pub(crate) fn run(&self, problem: Problem) -> Outcome {
        self.run_asking(problem, Ask::Any)
    }

    fn run_asking(&self, problem: Problem, ask: Ask) -> Outcome {
        let inputs = Input::all(&self.files)?;
        let job = Job { args: self, problem, ask, several: inputs.len() > 1 };
        if let [input] = &inputs[..] {
            return job.print(&job.solve(input)?);
        }
        if self.output.picture.is_some() {
            return Err(Failure::new("--picture takes a single input"));
        }
        let mut status = Status::Done;
        for batch in inputs.chunks(BATCH_PER_THREAD * rayon::current_num_threads()) {
            for solved in batch.par_iter().map(|input| job.solve(input)).collect::<Vec<_>>() {
                status = status.max(match solved.map(|solved| job.print(&solved)) {
                    Ok(Ok(status)) => status,
                    Ok(Err(output_failure)) => return Ok(status.max(output_failure.report())),
                    Err(bad_file) => bad_file.report(),
                });
            }
        }
        Ok(status)
    }
}

struct Job<'a> {
    args: &'a Args,
    problem: Problem,
    ask: Ask,
    several: bool,
}

struct Solved<'a> {
    job: &'a Job<'a>,
    input: &'a Input,
    notices: Vec<Notice>,
    /// What `--solver` has to say.
    remark: Option<String>,
    finding: Finding,
    explanation: Option<Explanation>,
}

/// The answer to an [`Ask`].
#[derive(Clone, Copy)]
struct Finding {
    yes: bool,
    /// The distance or the count.
    value: Option<u64>,
}

impl Finding {
    fn fast(question: &Question, ask: Ask, solver: Solver) -> Self {
        match ask {
            Ask::Any => Self { yes: question.answer(solver), value: None },
            Ask::Count => Self::count(question.count(solver)),
            _ => Self::among(question.distances(), ask),
        }
    }

    fn naive(oracle: &Oracle, ask: Ask) -> Self {
        match ask {
            Ask::Any => Self { yes: oracle.answer(), value: None },
            Ask::Count => Self::count(oracle.steps().len() as u64),
            _ => Self::among(oracle.steps().into_iter(), ask),
        }
    }

    const fn count(count: u64) -> Self {
        Self { yes: count > 0, value: Some(count) }
    }

    /// Picks from `distances`, which are in rising order.
    fn among(mut distances: impl Iterator<Item = u64>, ask: Ask) -> Self {
        let value = match ask {
            Ask::Nearest => distances.next(),
            Ask::SecondFurthest => {
                distances.fold([None; 2], |[_, last], next| [last, Some(next)])[0]
            }
            _ => distances.last(),
        };
        Self { yes: value.is_some(), value }
    }

    /// The line that the judge expects.
    fn line(self, ask: Ask, words: Words) -> String {
        match (ask, self.value) {
            (Ask::Any, _) => if self.yes { words.yes } else { words.no }.into(),
            (Ask::Count, count) => count.unwrap_or(0).to_string(),
            (Ask::Nearest, Some(steps)) => format!("minimum distance: {steps}"),
            (Ask::Furthest, Some(steps)) => format!("maximum distance: {steps}"),
            (Ask::SecondFurthest, Some(steps)) => format!("second maximum distance: {steps}"),
            (Ask::Nearest | Ask::Furthest, None) => "no treasure can be reached".into(),
            (Ask::SecondFurthest, None) => "we cannot reach two or more treasures".into(),
        }
    }
}

impl Job<'_> {
    fn solve<'a>(&'a self, input: &'a Input) -> Outcome<Solved<'a>> {
        let Self { args, problem, ask, .. } = *self;
        let mut bytes = Vec::new();
        let parsed = input.read("an input", |input| match args.solver {
            Solving::Fast(_) => problem.read(input),
            Solving::Reference | Solving::All => {
                problem.read(Recorder { input, bytes: &mut bytes })
            }
        })?;
        let question = parsed.value;

        let untidy = "the reference reads only clean inputs, so it was handed the cells";
        let (finding, remark) = match args.solver {
            Solving::Fast(solver) => (Finding::fast(&question, ask, solver), None),
            Solving::Reference => {
                let oracle = Oracle::new(problem, &bytes, &question);
                (Finding::naive(&oracle, ask), (!oracle.read_the_text).then(|| untidy.to_owned()))
            }
            Solving::All => {
                let oracle =
                    cross_check::compare(problem, &bytes, &question, &cross_check::settings());
                let oracle =
                    oracle.map_err(|difference| disagreement(input, &question, &difference))?;
                let caveat =
                    if oracle.read_the_text { String::new() } else { format!("; {untidy}") };
                (Finding::fast(&question, ask, Solver::Auto), Some(agreement() + &caveat))
            }
        };
        let explanation = args.output.wants_picture().then(|| {
            let mut explanation = Explanation::new(question, Words::of(problem));
            if let (Ask::Furthest | Ask::SecondFurthest, Some(steps)) = (ask, finding.value) {
                explanation.aim_at_distance(steps);
            }
            explanation
        });
        Ok(Solved { job: self, input, notices: parsed.notices, remark, finding, explanation })
    }

    fn print(&self, solved: &Solved) -> Outcome {
        let name = solved.input.name();
        console::notices(&name, &solved.notices);
        solved.remark.iter().for_each(|remark| console::note(format_args!("{name}: {remark}")));
        self.args
            .expect
            .judge(self.args.output.emit(solved), [(name, solved.finding.yes)].into_iter())
    }
}

pub(super) fn agreement() -> String {
    format!("all solvers agree with the reference, on {}", cross_check::level_names())
}

pub(super) fn disagreement(
    input: &Input,
    question: &Question,
    difference: &cross_check::Disagreement,
) -> Failure {
    let picture = drawing(&Words::MAP.base_picture(question.terrain()));
    let arguments: Vec<String> =
        std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let replay = super::stress_report::shell_words(&arguments);
    Failure::finding(format!(
        "{}: the solvers differ: {difference}\n\n{picture}\nreplay: {replay}",
        input.name()
    ))
}

impl Solved<'_> {
    fn line(&self) -> String {
        self.finding.line(self.job.ask, Words::of(self.job.problem))
    }

    fn evidence(&self) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|_| self.job.args.output.explain)
    }
}

impl Report for Solved<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.job.several {
            write!(out, "{}: ", self.input.name())?;
        }
        writeln!(out, "{}", self.line())?;
        let Some(explanation) = self.evidence() else { return Ok(()) };
        if self.job.ask != Ask::Any {
            let question = &explanation.question;
            writeln!(
                out,
                "  treasures reached: {} of {}",
                question.count(Solver::Auto),
                question.targets().count()
            )?;
        }
        write!(out, "{}", explanation.text())
    }

    fn json(&self) -> impl serde::Serialize {
        let mut report = json!({
            "file": self.input.path().map(|path| path.to_string_lossy()),
            "problem": self.job.problem.name(),
            "answer": self.line(),
            "reachable": self.finding.yes,
            "value": self.finding.value,
        });
        if let Some(explanation) = self.evidence() {
            report["evidence"] = explanation.json();
        }
        report
    }

    fn picture(&self) -> Option<Picture> {
        self.explanation.as_ref().map(Explanation::picture)
    }
}
