//! Labelling by value, with any edges joined, against the reference.

#![no_main]

use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{Classes, OrFail};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let settings = settings(bytes)?;
        Classes::arbitrary(bytes)?.check(&settings).or_fail();
        Ok(())
    });
});
