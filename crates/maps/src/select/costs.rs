//! Cells that cost more than one to enter.

use std::num::NonZeroU8;
use std::str::FromStr;

use gridreach_core::{Grid, Size};
use gridreach_parse::{Hint, ReadError, counted, quoted};

use crate::read::refusal::unsupported;
use crate::select::legend::Entries;

const ONE_COST_AT_A_TIME: Hint = Hint::UseOption(
    "give a --cost for each, with its cells as for --wall: --cost W=9 --cost 12,13=2",
);

/// What it costs to enter some cells. `FromStr` takes `~=5`: the cells as for a legend, and the
/// cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostRule {
    pub(crate) cells: Entries,
    pub(crate) cost: NonZeroU8,
}

/// The error for a text that cannot be parsed as a [`CostRule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write the cells, an equals sign and a whole cost from 1 to 255, as in ~=5")]
pub struct CostRuleError;

impl CostRule {
    /// Describes the rule for the note on how a map was read. `count` is the number of cells that
    /// it matches.
    pub(crate) fn describe(&self, count: u64) -> String {
        format!(
            "; a cost of {} for {} ({})",
            self.cost,
            quoted(&self.cells.0.concat()),
            counted(count, "cell")
        )
    }

    /// Refuses several rules written as one: `W=9,.=2` would give the cost 2 to each character of
    /// `W=9,.`. Tiled maps skip this check, since `depth=9` is a valid selector there.
    pub(crate) fn expect_one(&self) -> Result<(), ReadError> {
        let cells = self.cells.0.concat();
        if cells.split('=').skip(1).any(|rest| rest.trim_start().starts_with(char::is_numeric)) {
            let rule = quoted(&format!("{cells}={}", self.cost));
            let cause = format!("{rule} is not one rule for a cost");
            return Err(unsupported(cause).with_hint(Some(ONE_COST_AT_A_TIME)));
        }
        Ok(())
    }
}

impl FromStr for CostRule {
    type Err = CostRuleError;

    fn from_str(text: &str) -> Result<Self, CostRuleError> {
        let (cells, cost) =
            text.rsplit_once('=').filter(|(cells, _)| !cells.is_empty()).ok_or(CostRuleError)?;
        Ok(Self {
            cells: Entries(vec![cells.into()]),
            cost: cost.trim().parse().map_err(|_| CostRuleError)?,
        })
    }
}

/// The cost of each cell, given the cells of each of `rules`. Where several apply, the last counts,
/// and where none does, it is zero.
pub(crate) fn cost_table(size: Size, rules: &[CostRule], cells: &[Grid]) -> Option<Vec<u8>> {
    let mut costs = (!rules.is_empty()).then(|| gridreach_core::filled(0, size.area() as usize))?;
    for (rule, cells) in rules.iter().zip(cells) {
        cells.cells().for_each(|cell| costs[cell.row * size.cols() + cell.col] = rule.cost.get());
    }
    Some(costs)
}
