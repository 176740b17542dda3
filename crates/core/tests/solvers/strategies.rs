//! The random inputs are worth checking.

use std::cell::Cell as Counter;

use gridreach_check::compare::require;
use gridreach_check::inputs::{noisy, shaped};
use gridreach_parse::Problem;
use gridreach_testkit::{answer, property};
use proptest::prelude::Strategy;

#[test]
fn each_strategy_yields_at_least_a_quarter_of_each_answer() {
    for &problem in Problem::ALL {
        for (name, strategy) in
            [("noisy", noisy(problem).boxed()), ("shaped", shaped(problem).boxed())]
        {
            let yes = Counter::new(0);
            let cases = property(400, strategy, |input| {
                yes.set(yes.get() + usize::from(answer(&input)));
                require(input.is_valid(), "the strategy", &input, "a valid input")
            });
            assert!(
                (cases / 4..=cases * 3 / 4).contains(&yes.get()),
                "{name} {problem} gave {yes:?} in {cases}"
            );
        }
    }
}
