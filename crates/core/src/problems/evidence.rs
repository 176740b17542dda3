//! Why an answer is what it is.

use std::collections::HashMap;

use crate::{Cell, Grid, Need, Question, Repair, Route, Solver};

/// An answer with what proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Yes or no.
    pub answer: bool,
    /// Every cell reached from the starts. For [`Need::Together`], the region with the most
    /// targets.
    pub reached: Grid,
    /// For a yes to [`Need::Any`], a shortest route to a target.
    pub route: Option<Route>,
    /// For a no, the targets that are not reached.
    pub cut_off: Grid,
    /// For a no, the reached cells beside a hazard, at which walks have to stop.
    pub warnings: Grid,
    /// For a no on a map without hazards, walls to open that make it a yes, if any would.
    pub repair: Option<Repair>,
}

impl Question {
    /// The answer with its evidence. Linear time, but see
    /// [`Terrain::connect`](crate::Terrain::connect) for the repair where all targets are needed.
    pub fn explain(&self) -> Evidence {
        let (terrain, answer) = (self.terrain(), self.answer(Solver::Auto));
        let starts = match self.need() {
            Need::Together => Vec::from_iter(self.most_populated_region()),
            Need::Any | Need::All => self.starts().to_vec(),
        };
        let reached = terrain.reached(&starts, Solver::Auto);
        if answer {
            let route =
                (self.need() == Need::Any).then(|| terrain.route_to_any(&starts, self.targets()));
            let (cut_off, warnings) = (Grid::empty(terrain.size()), Grid::empty(terrain.size()));
            return Evidence {
                answer,
                reached,
                route: route.flatten(),
                cut_off,
                warnings,
                repair: None,
            };
        }
        let cut_off = self.targets().clone().difference(&reached);
        let warnings = reached.clone().difference(terrain.safe());
        let repair = match self.need() {
            _ if terrain.hazards().is_some() => None,
            Need::Any => terrain.breach(&starts, &cut_off),
            Need::Together => terrain.connect(&self.targets().cells().collect::<Vec<_>>()),
            Need::All => {
                let barred = terrain.barred();
                let is_usable =
                    |&&start: &&Cell| !barred.as_ref().is_some_and(|barred| barred.contains(start));
                starts.iter().find(is_usable).and_then(|&first| {
                    // Joining everything to the first start will do, but the others may be nearer.
                    let points: Vec<Cell> = std::iter::once(first).chain(cut_off.cells()).collect();
                    let repair = terrain.connect(&points)?;
                    Some(Repair { exact: repair.exact && starts.len() == 1, ..repair })
                })
            }
        };
        Evidence { answer, reached, route: None, cut_off, warnings, repair }
    }

    /// The first target in a region that holds the most targets.
    fn most_populated_region(&self) -> Option<Cell> {
        let regions = self.terrain().regions();
        let mut counts = HashMap::new();
        for root in self.targets().cells().filter_map(|target| regions.root_of(target)) {
            *counts.entry(root).or_insert(0_u64) += 1;
        }
        let most = counts.values().max()?;
        let population = |target| regions.root_of(target).and_then(|root| counts.get(&root));
        self.targets().cells().find(|&target| population(target) == Some(most))
    }
}
