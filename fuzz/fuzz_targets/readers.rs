//! Raw bytes into the forgiving, strict and reference readers of each problem.

#![no_main]

use gridreach::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for &problem in Problem::ALL {
        gridreach_check::check_bytes(problem, bytes);
    }
});
