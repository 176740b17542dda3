//! What can be asked about the targets, beyond yes or no: the sequels of the treasure problem.

use crate::{Evidence, Question, Route, Solver};

crate::named_enum! {
    /// What is asked about a [`Question`]'s targets.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Ask {
        /// The question itself: yes or no.
        #[default]
        Any = "any",
        /// How far is the nearest?
        Nearest = "nearest",
        /// How many are reached?
        Count = "count",
        /// How far is the furthest that is reached?
        Furthest = "furthest",
        /// How far is the second furthest? Ties count.
        SecondFurthest = "second-furthest",
    }
}

impl Ask {
    /// The item that this asks about, given one for each target that is reached, nearest first.
    fn choose<T>(self, mut items: impl Iterator<Item = T>) -> Option<T> {
        match self {
            Self::Any | Self::Count => None,
            Self::Nearest => items.next(),
            Self::Furthest => items.last(),
            Self::SecondFurthest => {
                let (mut second_last, mut last) = (None, None);
                for item in items {
                    second_last = last.replace(item);
                }
                second_last
            }
        }
    }
}

/// The answer to an [`Ask`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reply {
    /// What was asked.
    pub ask: Ask,
    /// Yes or no. For a distance, whether there is one; for a count, whether it is above zero.
    pub reachable: bool,
    /// The distance or the count.
    pub value: Option<u64>,
}

impl Reply {
    /// The answer to [`Ask::Any`].
    pub const fn yes_or_no(reachable: bool) -> Self {
        Self { ask: Ask::Any, reachable, value: None }
    }

    /// The answer to `ask`, from the distance of each target that is reached, nearest first.
    pub fn from_distances(ask: Ask, mut distances: impl Iterator<Item = u64>) -> Self {
        let value = match ask {
            Ask::Any => return Self::yes_or_no(distances.next().is_some()),
            Ask::Count => return Self::count(distances.count() as u64),
            Ask::Nearest | Ask::Furthest | Ask::SecondFurthest => ask.choose(distances),
        };
        Self { ask, reachable: value.is_some(), value }
    }

    const fn count(count: u64) -> Self {
        Self { ask: Ask::Count, reachable: count > 0, value: Some(count) }
    }
}

impl Question {
    /// The answer to `ask`. A distance is a number of steps, as in [`Self::distances`], whichever the
    /// solver. Linear time, or nearly.
    pub fn ask(&self, ask: Ask, solver: Solver) -> Reply {
        match ask {
            Ask::Any => Reply::yes_or_no(self.answer(solver)),
            Ask::Count => Reply::count(self.count(solver)),
            _ if self.terrain().counts_steps() => Reply::from_distances(ask, self.distances()),
            _ => {
                let value = self.route_for(ask).map(|route| route.len() as u64);
                Reply { ask, reachable: value.is_some(), value }
            }
        }
    }

    /// [`Self::explain`], with the route to a target at the distance that `reply` gives.
    pub fn explain_reply(&self, reply: Reply) -> Evidence {
        let evidence = self.explain();
        Evidence { route: self.route_for(reply.ask).or(evidence.route), ..evidence }
    }

    /// A best route to the target whose distance is asked for.
    fn route_for(&self, ask: Ask) -> Option<Route> {
        if matches!(ask, Ask::Any | Ask::Count) {
            return None;
        }
        let field = self.terrain().distances(self.starts());
        field.route_to(ask.choose(self.nearest_first(&field).into_iter())?)
    }
}
