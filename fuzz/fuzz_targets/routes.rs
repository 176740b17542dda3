//! Every search for routes and distances, with any moves and costs, against the reference.

#![no_main]

use gridreach_check::compare::compare_routes;
use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{OrFail, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let settings = settings(bytes)?;
        let scene = arbitrary_scene(bytes, Sizes::Borders)?;
        compare_routes(&scene.terrain(), &scene.map(), &scene.starts, &scene.targets, &settings)
            .or_fail();
        Ok(())
    });
});
