//! Seeded property tests.

use gridreach_check::compare::{Checked, without_panic};
use proptest::strategy::Strategy;
use proptest::test_runner::{
    Config, RngSeed, TestCaseError, TestError, TestRunner, contextualize_config,
};

use crate::OrFail;

/// [`try_property`], which ends the test at a difference.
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
    let test = |value| check(value).map_err(|difference| TestCaseError::fail(difference.subject));
    match TestRunner::new(config).run(&strategy, test) {
        Ok(()) => Ok(cases),
        Err(TestError::Fail(reason, smallest)) => {
            without_panic(|| check(smallest))?;
            panic!("a case failed once, and then passed: {reason}")
        }
        Err(TestError::Abort(reason)) => panic!("{reason}"),
    }
}
