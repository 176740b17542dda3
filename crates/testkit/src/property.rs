//! Seeded property tests.

use gridreach_check::compare::{Checked, Mismatch};
use proptest::strategy::Strategy;
use proptest::test_runner::{
    Config, RngSeed, TestCaseError, TestError, TestRunner, contextualize_config,
};

/// Checks `cases` values of `strategy`, and shrinks a failure in silence. They are the same on
/// every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` says otherwise. Returns how many ran.
#[track_caller]
pub fn property<S: Strategy>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> Checked,
) -> usize {
    let config = contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(350),
        failure_persistence: None,
        max_shrink_iters: 400,
        ..Config::default()
    });
    let cases = config.cases as usize;
    let test = |value| {
        check(value)
            .map_err(|difference| TestCaseError::fail(Mismatch::from(difference).to_string()))
    };
    match TestRunner::new(config).run(&strategy, test) {
        Ok(()) => cases,
        Err(TestError::Fail(report, _) | TestError::Abort(report)) => panic!("{report}"),
    }
}
