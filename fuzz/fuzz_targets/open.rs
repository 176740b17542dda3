//! What is open, under any combination of legend, marks, unknown cells, keys, masks and rules.

#![no_main]

use gridreach_fuzz::with_choices;
use gridreach_testkit::{Level, OrFail};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        Level::arbitrary(bytes)?.check().unwrap_or(Ok(())).or_fail();
        Ok(())
    });
});
