//! Text maps, tables and nested lists, and writing them back.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_fuzz::maps::characters(b"", bytes));
