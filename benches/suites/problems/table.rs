//! Who wins: the table and the plot with which `cargo bench` ends.

use std::fs;
use std::path::Path;

use gridreach_core::Solver;
use gridreach_generate::Shape;
use gridreach_parse::Problem;

use crate::common::timing::SIDE;
use crate::common::{SpeedUp, chart, geometric_mean};

/// What is timed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Parse,
    Solve(Solver),
    /// The algorithm that the problem's statement describes.
    Statement,
    Reference,
}

impl Step {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let solvers = Solver::ALL.iter().copied().map(Self::Solve);
        [Self::Parse].into_iter().chain(solvers).chain([Self::Statement, Self::Reference])
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Parse => "parse",
            Self::Solve(solver) => solver.name(),
            Self::Statement => "statement",
            Self::Reference => "reference",
        }
    }
}

/// The time for one input.
pub(crate) struct Timing {
    pub problem: Problem,
    pub shape: Shape,
    pub step: Step,
    pub micros: f64,
}

/// Prints a row for each step that was timed, and saves the plot.
pub(crate) fn print(timings: &[Timing]) {
    if timings.is_empty() {
        return;
    }
    println!("\nAt {SIDE}×{SIDE}, as geometric means over the shapes of maze:\n");
    println!("{:30}times faster than the reference", "");
    println!("problem   step            µs     mean    worst shape");
    let mut speed_ups = Vec::new();
    for &problem in Problem::ALL {
        let of =
            |step| timings.iter().filter(move |time| time.problem == problem && time.step == step);
        for step in Step::all().filter(|&step| of(step).next().is_some()) {
            let micros: Vec<f64> = of(step).map(|time| time.micros).collect();
            print!("{:10}{:10}{:8.1}", problem.name(), step.name(), geometric_mean(&micros));

            let (mut ratios, mut shapes) = (Vec::new(), Vec::new());
            for time in of(step).filter(|_| step != Step::Parse && step != Step::Reference) {
                if let Some(reference) =
                    of(Step::Reference).find(|other| other.shape.name() == time.shape.name())
                {
                    ratios.push(reference.micros / time.micros);
                    shapes.push(time.shape.name());
                }
            }
            if !ratios.is_empty() {
                let speed_up =
                    SpeedUp::new(format!("{problem}: {}", step.name()), &ratios, &shapes);
                print!("{:9.1}{:9.1} {}", speed_up.mean, speed_up.worst, speed_up.worst_map);
                speed_ups.push(speed_up);
            }
            println!();
        }
    }
    if !speed_ups.is_empty() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("who-wins.svg");
        let title = format!("Times faster than the reference at {SIDE}×{SIDE}");
        fs::write(&path, chart::svg(&title, &speed_ups)).expect("the plot can be written");
        println!("\nThe plot is in {}", path.display());
    }
}
