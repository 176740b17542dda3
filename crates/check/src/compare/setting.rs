//! The instruction sets and limits under which the library's solvers are compared.

use std::fmt;
use std::sync::LazyLock;

use gridreach_core::tuning::{self, Limits, NamedLevel, Tuning};

use super::{Checked, without_panic};

/// One way to run the library: an instruction set, with either the usual limits or low ones. Low
/// limits make a small map take the code paths that are meant for large maps.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    level: &'static str,
    tuning: Tuning,
}

impl Setting {
    /// Whether it makes small maps run the code for large ones.
    pub const fn has_low_limits(&self) -> bool {
        self.tuning.strip_bands.is_some()
    }

    /// Runs `check` in this setting, and names the setting in any difference.
    ///
    /// # Errors
    /// If `check` does, or panics.
    pub fn run<T>(&self, check: impl FnOnce() -> Checked<T>) -> Checked<T> {
        self.tuning.force(|| without_panic(check)).map_err(|difference| difference.under(self))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level)?;
        self.tuning
            .strip_bands
            .map_or(Ok(()), |bands| write!(f, ", low limits, strips of {} rows", 2 * bands))
    }
}

/// Every instruction set that this machine has, and then the best of them with low limits:
/// labelling in strips of 2 or 6 rows, a distance transform for any clearance, and lowered
/// thresholds for routes.
pub fn settings() -> &'static [Setting] {
    static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
        let levels = tuning::levels();
        let whole = levels.iter().map(|&NamedLevel { name, level }| Setting {
            level: name,
            tuning: Tuning { level, ..Tuning::current() },
        });
        let in_strips = [1, 3].map(|bands| Setting {
            level: levels[0].name,
            tuning: Tuning {
                level: levels[0].level,
                strip_bands: Some(bands),
                widest_overlay: 0,
                limits: Limits::LOWERED,
                ..Tuning::current()
            },
        });
        whole.chain(in_strips).collect()
    });
    &ALL
}

/// Runs `check` in each of `settings`.
///
/// # Errors
/// If `check` does.
pub fn in_each(settings: &[Setting], check: impl Fn() -> Checked) -> Checked {
    settings.iter().try_for_each(|setting| setting.run(&check))
}

/// The names of the instruction sets in [`settings`].
pub fn level_names() -> String {
    tuning::levels().iter().map(|level| level.name).collect::<Vec<_>>().join(", ")
}
