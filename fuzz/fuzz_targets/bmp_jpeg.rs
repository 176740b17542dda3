//! BMP and JPEG images.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_fuzz::maps::image(b"", bytes));
