//! What several fuzz targets share. Every setting comes from the input's own bytes.

#[cfg(feature = "maps")]
pub mod maps;

use gridreach_check::compare::{Setting};
use gridreach_check::inputs::{Sizes, arbitrary_input_in};
use gridreach_generate::Rng;
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{rotation, OrFail, check_bytes, check_input, damaged, reformatted};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Runs `check` on the choices in `bytes`. Choices never run out: they fall back on the first.
pub fn with_choices(bytes: &[u8], check: impl FnOnce(&mut Unstructured) -> Result<()>) {
    check(&mut Unstructured::new(bytes)).expect("every choice has a fallback");
}

/// An instruction set, and a height of strip.
pub fn settings(bytes: &mut Unstructured) -> Result<[Setting; 2]> {
    Ok(rotation(bytes.arbitrary::<u8>()?.into()))
}

/// A valid input must be read alike clean and reformatted, solved alike by all, and refused once damaged.
pub fn structured(problem: Problem, bytes: &[u8]) {
    with_choices(bytes, |bytes| {
        let (settings, rng) = (settings(bytes)?, &mut Rng::new(bytes.arbitrary::<u16>()?.into()));
        let input = arbitrary_input_in(bytes, problem, Sizes::Borders)?;
        check_input(&input, RowStyle::Spaced, &settings).or_fail();
        let untidy = reformatted(&input, rng);
        let read = problem.read(&untidy[..]).map(|parsed| parsed.value);
        assert_eq!(read.ok(), Some(input.question()), "{}", untidy.escape_ascii());
        let damaged = damaged(&input, rng);
        assert_eq!(
            check_bytes(problem, &damaged, &settings).or_fail(),
            None,
            "{}",
            damaged.escape_ascii()
        );
        Ok(())
    });
}
