//! The same as `walks`, and every label and distance, on maps up to 350×350.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{OrFail, Topic, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let setting = settings(bytes)?[bytes.choose_index(2)?];
        let scene = arbitrary_scene(bytes, Sizes::Large)?;
        scene.check(Topic::Solvers, &[setting]).or_fail();
        scene.check(Topic::Walks, &[setting]).or_fail();
        Ok(())
    });
});
