//! The solvers that say what is reachable, and the choice between them.

mod auto;
pub mod backend;
mod flood;
pub(crate) mod regions;
pub(crate) mod sample;

use crate::{ByteGrid, Cell, Moves};
use auto::Auto;
use backend::{Backend, Goal, Open, Search};
use flood::Flooding;
use regions::Labelling;

crate::named_enum! {
    /// How to find what is reachable. All solvers give the same results, in time linear in the
    /// area.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Solver {
        /// Floods briefly where that may help, and then labels.
        #[default]
        Auto = "auto",
        /// Floods towards the target and stops there. Best where there are many ways round.
        Flood = "flood",
        /// Labels every region of the map. Best in corridors, and for many targets.
        Regions = "regions",
    }
}

impl Solver {
    pub(crate) fn backend(self) -> &'static dyn Backend {
        #[cfg(feature = "testing")]
        if let (Self::Regions, Some(&planted)) = (self, backend::PLANTED.get()) {
            return planted;
        }
        match self {
            Self::Auto => &Auto,
            Self::Flood => &Flooding,
            Self::Regions => &Labelling,
        }
    }
}

impl ByteGrid<'_> {
    /// Whether a walk leads from `from` to `to`. A wall, or a cell off the map, reaches nothing.
    /// Linear time at worst.
    pub fn reaches(self, from: Cell, to: Cell, moves: Moves, solver: Solver) -> bool {
        let search =
            Search { open: Open::Bytes(self), connectivity: moves.connectivity(), starts: &[from] };
        self.contains(from) && self.contains(to) && solver.backend().meets(search, Goal::One(to))
    }
}
