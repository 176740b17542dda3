//! The cases that a solver is tried on.

mod full_size;
mod marks;
mod small;

use std::sync::Arc;

use gridreach_core::Size;
use gridreach_generate::{Input, Rng};

use super::{Case, Check, GridProblem};
pub(super) use full_size::is_in_suites;

gridreach_core::named_enum! {
    /// A family of cases. They are tried in this order, with small maps before large ones, because
    /// a small failure is the easiest to read.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum CaseKind {
        /// Every valid input of up to four cells, smallest first.
        Tiny = "tiny",
        /// Random maps, half with each answer.
        Random = "random",
        /// Pairs of a yes and a no that differ by one wall.
        NearMiss = "one-wall-apart",
        /// Random shapes at widths around the powers of two, where a bit-packed row crosses a word.
        WordBorders = "word-borders",
        /// Maps at the full size, of shapes that break slow or recursive programs.
        FullSize = "full-size",
        /// Rats that share a cell. The statement allows that, but shows no example of it.
        SharedCells = "shared-cells",
    }
}

/// An input that is yet to be made, since a large one takes time and memory.
#[derive(Clone)]
pub(super) struct Planned {
    /// A few words joined by hyphens.
    pub name: String,
    pub size: Size,
    /// Builds the cases of the input, or gives `None` if there is no such input at this size.
    pub make: Arc<dyn Fn() -> Option<Vec<Case>> + Send + Sync>,
}

impl Planned {
    fn later<C: Into<Case>>(
        name: &str,
        size: Size,
        make: impl Fn() -> Option<C> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), size, make: Arc::new(move || Some(vec![make()?.into()])) }
    }

    fn ready(kind: CaseKind, case: impl Into<Case>) -> Self {
        let case = case.into();
        Self::later(kind.name(), case.maze.size(), move || Some(case.clone()))
    }

    /// Builds the input, for the built-in problem of `check`.
    pub(super) fn input(&self, check: &Check) -> Option<Input> {
        Some((self.make)()?[0].to_input(check.problem))
    }
}

impl CaseKind {
    /// The cases of this kind for one of the three problems. The same seed gives the same ones.
    pub(super) fn plan(self, check: &Check) -> Vec<Planned> {
        // Each kind has its own stream of random numbers. Renumbering the streams would change the
        // judge's test set that a seed gives.
        let rng = |stream: u64| Rng::new(check.seed ^ stream << 56);
        let inputs = match self {
            Self::Tiny => small::tiny(check).collect(),
            Self::Random => small::random_maps(check, &mut rng(1)),
            Self::NearMiss => small::near_misses(check, &mut rng(2)),
            Self::WordBorders => small::word_borders(check, &mut rng(5)),
            Self::FullSize => return full_size::plan(check, &mut rng(3)),
            Self::SharedCells => return small::shared_cells(check, &mut rng(4)),
        };
        inputs.into_iter().map(|input| Planned::ready(self, input)).collect()
    }
}

/// If `problem` has batches, puts up to two random cases of `planned` before each one. A program
/// that does not clear its tables between cases then meets a smaller map after a larger one, and a
/// larger after a smaller.
pub(super) fn in_batches(planned: &[Planned], problem: &GridProblem) -> Vec<Planned> {
    let most = if problem.batch.is_some() { 3 } else { 1 };
    let (rng, mut batches) = (&mut Rng::new(problem.seed), planned.to_vec());
    for (index, batch) in batches.iter_mut().enumerate() {
        let mut parts: Vec<_> =
            (0..index % most).map(|_| planned[rng.below(planned.len())].make.clone()).collect();
        parts.push(batch.make.clone());
        batch.make = Arc::new(move || parts.iter().map(|make| make()?.pop()).collect());
    }
    batches
}
