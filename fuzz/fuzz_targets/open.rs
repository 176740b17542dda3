//! What is open, under any combination of legend, marks, unknown cells, keys, masks and rules; and on a
//! Tiled map, under any terms.

#![no_main]

use gridreach_fuzz::with_choices;
use gridreach_testkit::{Level, OrFail, PickedLevel};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let checked = if bytes.ratio(1, 4)? {
            PickedLevel::arbitrary(bytes)?.check()
        } else {
            Level::arbitrary(bytes)?.check()
        };
        checked.unwrap_or(Ok(())).or_fail();
        Ok(())
    });
});
