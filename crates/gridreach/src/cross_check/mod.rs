//! The comparison of every solver with the reference. Not part of the stable API.
//!
//! It is here, and not in the test harness, so that `--solver all` runs the very same check.

mod oracle;
mod walks;

use std::fmt;

use gridreach_core::tuning::{self, Tuning};

use crate::{Problem, Question, Solver};
pub use oracle::Oracle;
pub use walks::{compare_walks, position, reference_map};

/// The first difference found.
#[derive(Clone, Debug)]
pub struct Disagreement(pub String);

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One way to run the fast code.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The name of its instruction set.
    pub level: &'static str,
    /// What to force.
    pub tuning: Tuning,
}

/// Every instruction set that this machine has, and then the best with tiny labelling strips.
pub fn settings() -> Vec<Setting> {
    let levels = tuning::levels();
    let whole = levels.iter().map(|&level| (level, None));
    let in_strips = [1, 3].map(|bands| (levels[0], Some(bands)));
    let setting = |(named, strip_bands): (tuning::NamedLevel, _)| Setting {
        level: named.name,
        tuning: Tuning { level: named.level, strip_bands },
    };
    whole.chain(in_strips).map(setting).collect()
}

/// The names of the instruction sets in [`settings`].
pub fn level_names() -> String {
    tuning::levels().iter().map(|level| level.name).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level)?;
        self.tuning.strip_bands.map_or(Ok(()), |bands| write!(f, ", strips of {} rows", 2 * bands))
    }
}

/// Compares all that follows from `bytes`, which were read as `question`: the cells at each
/// instruction set and by the reference's reader, the answers, and all of [`compare_walks`].
///
/// # Errors
/// At the first difference.
pub fn compare(
    problem: Problem,
    bytes: &[u8],
    question: &Question,
    settings: &[Setting],
) -> Result<Oracle, Disagreement> {
    let oracle = Oracle::new(problem, bytes, question);
    expect("the reference's reader", &oracle.question(), question)?;
    let (answer, steps) = (oracle.answer(), oracle.steps());
    for setting in settings {
        setting.tuning.force(|| {
            let again = problem.read(bytes).ok().map(|parsed| parsed.value);
            expect(format_args!("the reader ({setting})"), &again.as_ref(), &Some(question))?;
            Solver::ALL.iter().try_for_each(|&solver| {
                let name = solver.name();
                expect(
                    format_args!("{name}'s answer ({setting})"),
                    &question.answer(solver),
                    &answer,
                )?;
                expect(
                    format_args!("{name}'s count ({setting})"),
                    &question.count(solver),
                    &(steps.len() as u64),
                )
            })
        })?;
    }
    expect("the distances to the targets", &question.distances().collect(), &steps)?;
    compare_walks(question.terrain(), &oracle.map(), question.starts(), settings)?;
    Ok(oracle)
}

/// Requires that `found` is what the reference gave.
///
/// # Errors
/// If it is not.
pub fn expect<T: PartialEq + fmt::Debug>(
    what: impl fmt::Display,
    found: &T,
    reference: &T,
) -> Result<(), Disagreement> {
    if found == reference {
        return Ok(());
    }
    let shown = |value: &T| format!("{value:?}").chars().take(20_000).collect::<String>();
    Err(Disagreement(format!(
        "{what} gave\n{}\nbut it should be\n{}",
        shown(found),
        shown(reference)
    )))
}
