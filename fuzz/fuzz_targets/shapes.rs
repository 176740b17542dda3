//! A Tiled shape closes the cells that it covers, and lets no step through.

#![no_main]

use gridreach_fuzz::with_choices;
use gridreach_testkit::{OrFail, arbitrary_figure, check_figure};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        check_figure(&arbitrary_figure(bytes)?).or_fail();
        Ok(())
    });
});
