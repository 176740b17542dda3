//! Regions against the flood and the reference, with any moves, hazards and clearance; and every
//! route and repair.

#![no_main]

use gridreach_check::{Steering, settings_for};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| Steering::new(bytes)
    .scene()
    .check(&settings_for(bytes.len())));
