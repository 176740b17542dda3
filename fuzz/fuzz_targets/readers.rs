//! Raw bytes into the forgiving, strict and reference readers of each problem.

#![no_main]

use gridreach_parse::Problem;
use gridreach_testkit::{OrFail, check_bytes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for &problem in Problem::ALL {
        check_bytes(problem, bytes, gridreach_check::compare::settings()).or_fail();
    }
});
