//! A router through a script of edits, under any rules, against the reference on a map built anew.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{Scene, Topic};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let setting = settings(bytes)?[bytes.choose_index(2)?];
        let size = Sizes::Lean.choose(bytes)?;
        let scene = Scene::arbitrary(bytes, size)?.with_arbitrary_edits(bytes)?;
        Ok(scene.check(Topic::Edits, &[setting]))
    });
});
