//! How many times faster one side is than another, over several maps.

use super::geometric_mean;

/// The summary of one job.
pub(crate) struct SpeedUp {
    pub title: String,
    /// The geometric mean.
    pub mean: f64,
    pub worst: f64,
    pub worst_map: String,
}

impl SpeedUp {
    /// From the speed-up on each of `maps`, of which there is at least one.
    pub(crate) fn new(title: impl Into<String>, ratios: &[f64], maps: &[&str]) -> Self {
        let (&worst, &map) =
            ratios.iter().zip(maps).min_by(|a, b| a.0.total_cmp(b.0)).expect("a map");
        Self { title: title.into(), mean: geometric_mean(ratios), worst, worst_map: map.into() }
    }
}
