//! The forgiving, strict and reference readers of the three problems: on raw bytes, and on generated
//! inputs that are saved untidily or damaged.

#![no_main]

use gridreach_check::compare::{Checked, expect, settings};
use gridreach_check::inputs::{Sizes, arbitrary_input_in};
use gridreach_fuzz::with_choices;
use gridreach_generate::{Input, Rng};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{OrFail, check_bytes, check_input, damaged, reformatted, rotation};

/// After this first byte, which no text has, the rest are choices for the generator.
const GENERATED: u8 = 1;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [GENERATED, choices @ ..] = bytes {
        with_choices(choices, |bytes| {
            let (problem, seed) = (*bytes.choose(Problem::ALL)?, bytes.arbitrary()?);
            Ok(check_generated(&arbitrary_input_in(bytes, problem, Sizes::Borders)?, seed))
        });
        return;
    }
    for &problem in Problem::ALL {
        check_bytes(problem, bytes, settings()).or_fail();
    }
});

/// A valid input must be read alike clean and reformatted, solved alike by all, and refused once damaged.
fn check_generated(input: &Input, seed: u16) -> Checked {
    let (settings, rng) = (rotation(seed.into()), &mut Rng::new(seed.into()));
    check_input(input, RowStyle::Spaced, &settings)?;
    let untidy = reformatted(input, rng);
    let read = input.problem.read(&untidy[..]).ok().map(|parsed| parsed.value);
    expect(format_args!("reading {}", untidy.escape_ascii()), read, Some(input.question()))?;
    let damaged = damaged(input, rng);
    let read = check_bytes(input.problem, &damaged, &settings)?;
    expect(format_args!("reading {}", damaged.escape_ascii()), read, None)
}
