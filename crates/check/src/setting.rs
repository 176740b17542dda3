//! The ways in which the fast code can be made to run.

use std::fmt;
use std::sync::LazyLock;

use gridreach_core::tuning::{self, NamedLevel, Tuning};

use crate::Checked;

/// An instruction set, and a height of labelling strip.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    level: &'static str,
    tuning: Tuning,
}

impl Setting {
    /// Runs `check` in this setting, and names the setting in any difference.
    ///
    /// # Errors
    /// If `check` does.
    pub fn run<T>(&self, check: impl FnOnce() -> Checked<T>) -> Checked<T> {
        self.tuning.force(check).map_err(|difference| difference.under(self))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level)?;
        self.tuning.strip_bands.map_or(Ok(()), |bands| write!(f, ", strips of {} rows", 2 * bands))
    }
}

/// Every instruction set that this machine has, and then the best with tiny labelling strips.
pub fn settings() -> &'static [Setting] {
    static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
        let levels = tuning::levels();
        let setting = |NamedLevel { name, level }, strip_bands| Setting {
            level: name,
            tuning: Tuning { level, strip_bands },
        };
        let whole = levels.iter().map(|&level| setting(level, None));
        whole.chain([1, 3].map(|bands| setting(levels[0], Some(bands)))).collect()
    });
    &ALL
}

/// Two settings, for checks that have many cases: one instruction set, and one height of strip.
/// Successive values of `case` go through them all.
pub fn rotation(case: usize) -> [Setting; 2] {
    let (whole, in_strips) = settings()
        .split_at(settings().partition_point(|setting| setting.tuning.strip_bands.is_none()));
    [whole[case % whole.len()], in_strips[case / whole.len() % in_strips.len()]]
}

/// The names of the instruction sets in [`settings`].
pub fn level_names() -> String {
    tuning::levels().iter().map(|level| level.name).collect::<Vec<_>>().join(", ")
}
