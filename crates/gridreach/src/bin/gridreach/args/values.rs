//! The values that options take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridreach::check::Check;
use gridreach::generate::Answer;
use gridreach::problems::RowStyle;
use gridreach::{Ask, Engine, Problem, Size};

use crate::driver::error::{CliError, Outcome};

/// Takes one of some named values.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |given| {
        choices.iter().find(|&&(name, _)| name == given).expect("clap has checked it").1
    })
}

/// Takes one of `choices` by its name.
pub(crate) fn named<T: Copy + Send + Sync + 'static>(
    choices: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    one_of(choices.iter().map(|&choice| (name(choice), choice)).collect::<Vec<_>>())
}

pub(crate) fn problem() -> impl TypedValueParser<Value = Problem> {
    named(Problem::ALL, Problem::name)
}

pub(crate) fn answer() -> impl TypedValueParser<Value = Answer> {
    one_of([("yes", Answer::Yes), ("no", Answer::No)])
}

pub(crate) fn engine() -> impl TypedValueParser<Value = Engine> {
    one_of(Engine::all().map(|engine| (engine.name(), engine)))
}

pub(crate) const fn row_style(packed: bool) -> RowStyle {
    if packed { RowStyle::Packed } else { RowStyle::Spaced }
}

// Which variant of a problem is meant. A doc comment would become each command's description.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct ProblemVariant {
    /// For treasure, in a test set or a stress test: which version of the problem to use
    #[arg(long, value_parser = named(Ask::ALL, Ask::name))]
    pub ask: Option<Ask>,
    /// For rats: write rows as OOX, not as O O X
    #[arg(long)]
    pub packed: bool,
}

impl ProblemVariant {
    /// The cases of `problem` on maps up to `size`, which the statement must allow.
    pub(crate) fn cases(self, problem: Problem, size: Option<Size>) -> Outcome<Check> {
        if self.ask.is_some() && problem.asks().len() == 1 {
            return Err(CliError::new(format!(
                "{problem} has only one version, so --ask has no sequels to choose from"
            )));
        }
        let check =
            Check::new(problem).ask(self.ask.unwrap_or_default()).style(row_style(self.packed));
        let Some(size) = size else { return Ok(check) };
        Ok(check.size(longest_side(size, problem.max_side().unwrap_or(Check::MAX_SIZE))?))
    }
}

/// `--size`, where it limits both sides of many maps.
pub(crate) fn longest_side(size: Size, limit: usize) -> Outcome<usize> {
    if size.rows() != size.cols() || size.rows() > limit {
        let cause = format!("here --size is the longest side: one number, at most {limit}");
        return Err(CliError::new(cause));
    }
    Ok(size.rows())
}
