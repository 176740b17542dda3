//! Chokepoints, the widest walker, cleaning and keys, against brute force.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::with_choices;
use gridreach_testkit::{OrFail, Topic, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let settings = gridreach_fuzz::settings(bytes)?;
        arbitrary_scene(bytes, Sizes::Lean)?.check(Topic::Questions, &settings).or_fail();
        Ok(())
    });
});
