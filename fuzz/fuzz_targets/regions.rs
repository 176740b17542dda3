//! Any map with moves, hazards and clearance: every set, label, distance, route and repair.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{OrFail, Topic, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let settings = settings(bytes)?;
        arbitrary_scene(bytes, Sizes::Borders)?.check(Topic::Evidence, &settings).or_fail();
        Ok(())
    });
});
