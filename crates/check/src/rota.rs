//! Sharing the settings out among cases.

use std::sync::LazyLock;

use gridreach::cross_check::{Setting, settings};

/// Two settings, for checks that have many cases: one instruction set, and one height of strip.
/// Successive values of `case` go through them all.
pub fn settings_for(case: usize) -> [Setting; 2] {
    static ALL: LazyLock<Vec<Setting>> = LazyLock::new(settings);
    let (whole, in_strips) =
        ALL.split_at(ALL.partition_point(|setting| setting.tuning.strip_bands.is_none()));
    [whole[case % whole.len()], in_strips[case / whole.len() % in_strips.len()]]
}
