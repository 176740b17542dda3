//! `--beside`.

use gridreach::Waypoint;
use gridreach::maps::Pair;

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Beside {
    /// Count a target as reached from a cell beside it, as for a chest that cannot be walked on
    #[arg(long)]
    beside: bool,
}

impl Beside {
    pub(crate) fn target(self, point: Waypoint) -> Waypoint {
        if self.beside { point.beside() } else { point }
    }

    pub(crate) fn pairs(self, mut pairs: Vec<Pair>) -> Vec<Pair> {
        pairs.iter_mut().for_each(|pair| pair.to = self.target(pair.to.clone()));
        pairs
    }
}
