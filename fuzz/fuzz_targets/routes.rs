//! Every search for routes and distances, with any moves and costs, against the reference.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{Scene, Topic};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let (settings, size) = (settings(bytes)?, Sizes::Borders.choose(bytes)?);
        Ok(Scene::arbitrary(bytes, size)?.check(Topic::Routes, &settings))
    });
});
