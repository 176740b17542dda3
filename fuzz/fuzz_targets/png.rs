//! PNG images. Under a fuzzer, the decoder ignores checksums.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_fuzz::maps::image(
    b"\x89PNG\r\n\x1a\n",
    bytes
));
