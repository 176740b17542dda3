//! One reference search against every solver, on small maps, as fast as it goes.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{OrFail, Topic, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let setting = settings(bytes)?[bytes.choose_index(2)?];
        arbitrary_scene(bytes, Sizes::Lean)?.check(Topic::Solvers, &[setting]).or_fail();
        Ok(())
    });
});
