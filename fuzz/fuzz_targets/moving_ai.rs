//! Moving AI maps: any bytes, and then walks on land and on water.

#![no_main]

use gridreach_testkit::Coast;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridreach_fuzz::maps::characters(b"type ", bytes);
    gridreach_fuzz::with_choices(bytes, |bytes| Ok(Coast::arbitrary(bytes)?.check()));
});
