//! What several fuzz targets share. Every setting comes from the input's own bytes.

use gridreach::{Layout, MapOptions, Moves, Problem, RowStyle, Tone, UnknownCells};
use gridreach_check::compare::{Setting, rotation};
use gridreach_generate::{Rng};
use gridreach_testkit::{OrFail, check_bytes, check_input, check_map, damaged, reformatted};
use gridreach_check::inputs::{Sizes, arbitrary_input_in};
use gridreach_maps::{rewrite_text};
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

/// Reads `prefix` and then `bytes` as a map of characters. The last byte picks the legend.
pub fn characters(prefix: &[u8], bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_last() else { return };
    let options = MapOptions::default().with_hazards("^").with_symbols("Sé");
    let options = match choice % 7 {
        0 => options.with_open(". "),
        1 => options.with_walls("1█"),
        2 => options.with_walls("12"),
        3 => options.with_open("0,-1"),
        4 => options.with_padding(),
        5 => options
            .with_layout([Layout::Chars, Layout::Spaced, Layout::Table][usize::from(choice % 3)]),
        _ => options,
    };
    let text = [prefix, bytes].concat();
    if let Some(map) = check_map(&text, &options) {
        // A rewrite reads its own text back, so it may refuse but must not panic.
        _ = rewrite_text(
            &text,
            &options,
            &map.open().clone().largest_region(Moves::Four).with_holes_filled(),
        );
    }
}

/// Reads `prefix` and then `bytes` as an image. The last byte picks the options.
pub fn image(prefix: &[u8], bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_last() else { return };
    let mut options = MapOptions::default();
    if choice % 3 == 1 {
        options = options.with_walls("#000000,#ff0000").with_points([gridreach::Point::Value(255)]);
    } else if choice % 3 == 0 {
        options = options.with_open_tone(Tone::Dark).with_unknown(UnknownCells::Open);
    }
    check_map(&[prefix, bytes].concat(), &options);
}
