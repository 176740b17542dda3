//! Lists of pairs and of targets.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_testkit::check_pairs(bytes));
