//! Moving AI maps and scenarios, and lists of pairs.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridreach_fuzz::characters(b"type ", bytes);
    gridreach_harness::check_pairs(bytes);
});
