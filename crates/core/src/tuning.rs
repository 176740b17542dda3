//! Settings that change how fast a result comes, never the result. Tests force each value.

use std::cell::Cell;

use fearless_simd::Level;

/// The settings in use on this thread.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The instruction set that kernels dispatch to.
    pub level: Level,
    /// The height of a labelling strip, in bands of two rows. `None` chooses it from the map's
    /// size.
    pub strip_bands: Option<usize>,
    /// Whether a large map is shared among threads.
    pub may_use_threads: bool,
    /// The largest radius, in cells, for which walls are dilated by overlaying shifted copies. A
    /// larger clearance uses a distance transform.
    pub widest_overlay: u64,
    /// Where one search for routes hands over to another.
    pub limits: Limits,
}

/// The thresholds at which a search gives up, or switches to another method.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The margin, in cells, round the ends of a route that a best-first search's table covers at
    /// first.
    pub first_margin: usize,
    /// How many cells A* may visit in its quick try at a short route, at the least.
    pub budget: u64,
    /// How far a search walks along a line or a corridor before the cell waits in its queue. So it
    /// cannot run far ahead, with distances that are not needed or that a shorter way has to
    /// correct.
    pub longest_run: u32,
    /// Jump point search gives up once it has scanned this many times the area of the map.
    pub scans_per_cell: u64,
    /// The greatest distance that fast sweeping handles. One more step must still fit in 16 bits.
    pub sweep_distance: u16,
    /// The greatest distance that is held in 32 bits.
    pub max_u32_distance: u32,
    /// The least budget, in cells, for a router's floods after an edit. Past its budget, the router
    /// labels the whole map again.
    pub min_flood_budget: usize,
}

impl Limits {
    /// The best for speed.
    pub const USUAL: Self = Self {
        first_margin: 6,
        budget: 1024,
        longest_run: 128,
        scans_per_cell: 64,
        sweep_distance: u16::MAX - 256,
        max_u32_distance: u32::MAX - 1,
        min_flood_budget: 200,
    };
    /// Limits for tests: so low that even a small map reaches each of them.
    pub const LOWERED: Self = Self {
        first_margin: 0,
        budget: 9,
        longest_run: 1,
        scans_per_cell: 1,
        sweep_distance: 12,
        max_u32_distance: 700,
        min_flood_budget: 12,
    };
}

thread_local! {
    static FORCED: Cell<Option<Tuning>> = const { Cell::new(None) };
}

impl Tuning {
    /// What [`Self::force`] set, or else the best for this CPU.
    pub fn current() -> Self {
        FORCED.get().unwrap_or_else(|| Self {
            level: Level::new(),
            strip_bands: None,
            may_use_threads: true,
            widest_overlay: 200,
            limits: Limits::USUAL,
        })
    }

    /// Runs `work` with these settings.
    pub fn force<T>(self, work: impl FnOnce() -> T) -> T {
        /// Puts the earlier settings back, even if `work` panics.
        struct Restore(Option<Tuning>);

        impl Drop for Restore {
            fn drop(&mut self) {
                FORCED.set(self.0);
            }
        }

        let _restore = Restore(FORCED.replace(Some(self)));
        work()
    }
}

/// An instruction set that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub struct NamedLevel {
    /// Its usual name.
    pub name: &'static str,
    /// Its dispatch token.
    pub level: Level,
}

/// Every instruction set that this build can run on this CPU, best first.
pub fn levels() -> Vec<NamedLevel> {
    let best = Level::new();
    let mut levels = Vec::new();
    let mut offer = |name, level: Option<Level>| {
        levels.extend(level.map(|level| NamedLevel { name, level }));
    };
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        offer("avx512", best.as_avx512().map(Level::Avx512));
        offer("avx2", best.as_avx2().map(Level::Avx2));
        offer("sse4.2", best.as_sse4_2().map(Level::Sse4_2));
        offer("sse2", best.as_sse2().map(Level::Sse2));
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    offer("native", Some(best));
    #[cfg(feature = "testing")]
    offer("portable", Some(Level::fallback()));
    levels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_can_be_forced_and_is_then_undone() {
        assert!(!levels().is_empty());
        for NamedLevel { level, .. } in levels() {
            let inside =
                Tuning { level, strip_bands: Some(3), ..Tuning::current() }.force(Tuning::current);
            assert_eq!(format!("{:?}", inside.level), format!("{level:?}"));
            assert_eq!(inside.strip_bands, Some(3));
            let forced = Tuning { strip_bands: Some(1), ..Tuning::current() };
            assert!(std::panic::catch_unwind(|| forced.force(|| panic!())).is_err());
            assert_eq!(Tuning::current().strip_bands, None);
        }
    }
}
