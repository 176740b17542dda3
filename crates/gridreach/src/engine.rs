//! Which solver to use: a fast one, the reference, or all of them, compared.

use std::io::Read;

#[cfg(feature = "check")]
use crate::cross_check;
use crate::problems::Parsed;
use crate::{Ask, Cell, Error, Key, Obstacle, Problem, Question, Reply, Solver, Terrain, Unlocked};

/// Which solver to use: a fast one, the reference, or all of them, compared.
/// `Display` and `FromStr` use a solver's name, `reference` and `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// One of the solvers.
    Fast(Solver),
    /// The naive solver. It holds the whole text, and tens of bytes a cell.
    #[cfg(feature = "check")]
    Reference,
    /// Every solver at every instruction set, each compared with the reference.
    #[cfg(feature = "check")]
    CrossCheck,
}

/// A judge's input with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub question: Question,
    pub reply: Reply,
}

impl Engine {
    /// Every engine.
    pub fn all() -> impl Iterator<Item = Self> {
        let fast = Solver::ALL.iter().copied().map(Self::Fast);
        #[cfg(feature = "check")]
        let fast = fast.chain([Self::Reference, Self::CrossCheck]);
        fast
    }

    /// Its name, which `Display` and `FromStr` use too.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fast(solver) => solver.name(),
            #[cfg(feature = "check")]
            Self::Reference => "reference",
            #[cfg(feature = "check")]
            Self::CrossCheck => "all",
        }
    }

    pub(crate) fn solve(
        self,
        problem: Problem,
        input: impl Read,
        ask: Ask,
    ) -> Result<Parsed<Solved>, Error> {
        match self {
            Self::Fast(solver) => Ok(problem
                .read(input)?
                .map(|question| Solved { reply: question.ask(ask, solver), question })),
            #[cfg(feature = "check")]
            Self::Reference | Self::CrossCheck => {
                let read = if self == Self::Reference {
                    cross_check::read
                } else {
                    cross_check::read_and_compare
                };
                Ok(read(problem, input)?
                    .map(|read| Solved { question: read.question, reply: read.oracle.reply(ask) }))
            }
        }
    }

    pub(crate) fn try_reach(
        self,
        terrain: &Terrain,
        starts: &[Cell],
        targets: &[Cell],
    ) -> Result<Vec<Result<(), Obstacle>>, Error> {
        match self {
            Self::Fast(solver) => Ok(terrain.try_reach(starts, targets, solver)),
            #[cfg(feature = "check")]
            Self::Reference => Ok(cross_check::try_reach(terrain, starts, targets)),
            #[cfg(feature = "check")]
            Self::CrossCheck => cross_check::try_reach_and_compare(terrain, starts, targets),
        }
    }

    /// Keys have one algorithm, so the engines that use the reference both check it.
    pub(crate) fn unlock(
        self,
        terrain: &Terrain,
        starts: &[Cell],
        keys: &[Key],
    ) -> Result<Unlocked, Error> {
        #[cfg(feature = "check")]
        if !matches!(self, Self::Fast(_)) {
            use gridreach_check::compare::{bare_map, compare_keys, settings};
            compare_keys(terrain, &bare_map(terrain), starts, keys, settings())
                .map_err(|difference| Error::Mismatch(difference.into()))?;
        }
        Ok(terrain.unlock(starts, keys))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::Fast(Solver::Auto)
    }
}

impl From<Solver> for Engine {
    fn from(solver: Solver) -> Self {
        Self::Fast(solver)
    }
}

impl std::fmt::Display for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for Engine {
    type Err = gridreach_core::UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        gridreach_core::find_named(&Self::all().collect::<Vec<_>>(), Self::name, text)
    }
}
