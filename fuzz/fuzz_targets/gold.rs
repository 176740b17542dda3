//! Valid gold inputs, steered to wide grids.

#![no_main]

use gridreach_parse::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridreach_fuzz::structured(Problem::Gold, bytes));
