//! The values that options take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridreach::{Problem, Size, Solver};
use gridreach_generate::{self as generate, Answer, Spacing};
use gridreach_reference::Ask;
use gridreach_stress::Task;

use crate::failure::{Failure, Outcome};

/// Takes one of some named values.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |given| {
        choices.iter().find(|&&(name, _)| name == given).expect("clap has checked it").1
    })
}

pub(crate) fn problems() -> impl Iterator<Item = (&'static str, generate::Problem)> {
    generate::Problem::ALL.iter().map(|&problem| (problem.name(), problem))
}

/// The reader of what the generator writes for `problem`.
pub(crate) fn reader_of(problem: generate::Problem) -> Problem {
    *Problem::ALL
        .iter()
        .find(|reader| reader.name() == problem.name())
        .expect("each problem has a reader")
}

pub(crate) fn answer() -> impl TypedValueParser<Value = Answer> {
    one_of([("yes", Answer::Yes), ("no", Answer::No)])
}

pub(crate) const ASKS: [(&str, Ask); 5] = [
    ("any", Ask::Any),
    ("nearest", Ask::Nearest),
    ("count", Ask::Count),
    ("furthest", Ask::Furthest),
    ("second-furthest", Ask::SecondFurthest),
];

/// What `--solver` can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Solving {
    Fast(Solver),
    Reference,
    All,
}

pub(crate) fn solving() -> impl TypedValueParser<Value = Solving> {
    let fast = Solver::ALL.iter().map(|&solver| (solver.name(), Solving::Fast(solver)));
    one_of(fast.chain([("reference", Solving::Reference), ("all", Solving::All)]))
}

/// `N` or `ROWSxCOLS`.
pub(crate) fn size(text: &str) -> Result<generate::Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        text.parse().map_err(|_| "a size is N or ROWSxCOLS, as in 350 or 20x60".to_owned())
    };
    let size = Size::new(side(rows)?, side(cols)?).map_err(|error| error.to_string())?;
    Ok(generate::Size { rows: size.rows(), cols: size.cols() })
}

// Which variant of a problem is meant. A doc comment would become each command's description.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Variant {
    /// For treasure: the question to be answered
    #[arg(long, value_parser = one_of(ASKS))]
    pub ask: Option<Ask>,
    /// For rats: write rows as OOX, not as O O X
    #[arg(long)]
    packed: bool,
}

impl Variant {
    /// Each case is held in memory and solved by the reference.
    const MAX_SIDE: usize = 4096;
    const DEFAULT_SIDE: usize = 350;

    pub(crate) const fn spacing(self) -> Spacing {
        if self.packed { Spacing::Packed } else { Spacing::Spaced }
    }

    /// The task of solving `problem` on maps up to `size`, or else up to the statement's limit.
    pub(crate) fn task(
        self,
        problem: generate::Problem,
        size: Option<generate::Size>,
    ) -> Outcome<Task> {
        if self.ask.is_some() && problem != generate::Problem::Treasure {
            return Err(Failure::new("--ask is only for treasure"));
        }
        let limit = problem.max_side().unwrap_or(Self::MAX_SIDE);
        let max_side = match size {
            None => limit.min(Self::DEFAULT_SIDE),
            Some(size) if size.rows == size.cols && size.rows <= limit => size.rows,
            Some(_) => {
                return Err(Failure::new(format!(
                    "here --size is the longest side: one number, at most {limit} for {}",
                    problem.name()
                )));
            }
        };
        Ok(Task { problem, ask: self.ask.unwrap_or(Ask::Any), spacing: self.spacing(), max_side })
    }
}
