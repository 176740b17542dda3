//! Settings that take turns, since trying each case in all of them would take too long.

use gridreach_check::compare::{Setting, settings};

/// Two settings for the case with this number: one instruction set, and one setting with low
/// limits. Successive numbers go through them all.
pub fn rotation(case: usize) -> [Setting; 2] {
    let first_low = settings().partition_point(|setting| !setting.has_low_limits());
    let (usual, low) = settings().split_at(first_low);
    [usual[case % usual.len()], low[case / usual.len() % low.len()]]
}
