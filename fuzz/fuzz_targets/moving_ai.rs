//! Moving AI maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridreach_fuzz::maps::characters(b"type ", bytes);
});
