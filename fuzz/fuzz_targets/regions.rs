//! Regions against the flood and the reference, with any moves, hazards and clearance; and every
//! route and repair.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_check::Steering::new(bytes).scene().check());
