//! Seeded property tests.

use std::cell::Cell;

use gridreach_check::compare::{Checked, without_panic};
use proptest::strategy::Strategy;
use proptest::test_runner::{
    Config, RngSeed, TestCaseError, TestError, TestRunner, contextualize_config,
};

use crate::OrFail;

/// Runs [`try_property`], and panics with the report if it finds a difference.
#[track_caller]
pub fn property<S: Strategy>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> Checked,
) -> usize {
    try_property(cases, strategy, check).or_fail()
}

/// Checks `cases` values of `strategy`. They are the same on every run, unless `PROPTEST_RNG_SEED`
/// or `PROPTEST_CASES` says otherwise. Returns how many ran.
///
/// # Errors
/// With the difference on the smallest value that shrinking finds.
pub fn try_property<S: Strategy>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> Checked,
) -> Checked<usize> {
    let config = contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(350),
        failure_persistence: None,
        max_shrink_iters: 400,
        ..Config::default()
    });
    let cases = config.cases as usize;
    // A case that fails only after others may pass if it is run again, so its difference is kept.
    // Shrinking goes from larger cases to smaller ones, so the last to fail is the smallest.
    let last_failure = Cell::new(None);
    let test = |value| {
        without_panic(|| check(value)).map_err(|difference| {
            last_failure.set(Some(difference));
            TestCaseError::fail("it differs")
        })
    };
    match TestRunner::new(config).run(&strategy, test) {
        Ok(()) => Ok(cases),
        Err(TestError::Fail(..)) => Err(last_failure.take().expect("a case has failed")),
        Err(TestError::Abort(reason)) => panic!("{reason}"),
    }
}
