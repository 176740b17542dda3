//! How the steps of a route add up, in whole numbers, so that totals compare exactly.

use crate::Moves;

/// A straight and a diagonal step of an octile route. Their ratio is √2 to within 10⁻¹⁴, and the
/// costliest route on the largest map still fits in 64 bits.
pub(crate) const STRAIGHT: u64 = 6_625_109;
pub(crate) const DIAGONAL: u64 = 9_369_319;
/// Below this, a total of four or eight moves counts its diagonals, which settles ties.
const WHOLE_STEP: u64 = 1 << 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// Each step counts its cost, and nothing else.
    Plain,
    /// The same, and of equal totals, the one with the fewest diagonals is less.
    FewestDiagonals,
    Octile,
}

impl Measure {
    pub(crate) const fn of(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Plain,
            Moves::Eight => Self::FewestDiagonals,
            Moves::Octile => Self::Octile,
        }
    }

    /// The total of one straight step that costs one.
    #[inline(always)]
    pub(crate) const fn unit(self) -> u64 {
        match self {
            Self::Plain => 1,
            Self::FewestDiagonals => WHOLE_STEP,
            Self::Octile => STRAIGHT,
        }
    }

    /// `total` after a step into a cell of this `cost`.
    #[inline(always)]
    pub(crate) const fn add(self, total: u64, cost: u8, is_diagonal: bool) -> u64 {
        match self {
            Self::Octile if is_diagonal => total + cost as u64 * DIAGONAL,
            Self::FewestDiagonals if is_diagonal && total % WHOLE_STEP != WHOLE_STEP - 1 => {
                total + cost as u64 * WHOLE_STEP + 1
            }
            _ => total + cost as u64 * self.unit(),
        }
    }

    /// The greatest total whose value is at most `limit`.
    pub(crate) const fn at_most(self, limit: u32) -> u64 {
        match self {
            Self::Octile => limit as u64 * STRAIGHT,
            _ => (limit as u64 + 1) * self.unit() - 1,
        }
    }

    /// What `total` stands for.
    pub(crate) fn value(self, total: u64) -> f64 {
        match self {
            Self::Octile => total as f64 / STRAIGHT as f64,
            _ => (total / self.unit()) as f64,
        }
    }
}
