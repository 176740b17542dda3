//! The textbook solution of each problem, and the one line that tests it.
//!
//! `cargo run --example statements`

#![expect(clippy::print_stdout, reason = "it is a program")]

mod solvers;

use gridreach::Problem;
use gridreach::check::{self, Mismatch};

fn main() -> Result<(), Mismatch> {
    println!("treasure {}", check::answers(Problem::Treasure, solvers::treasure)?);
    println!("rats {}", check::answers(Problem::Rats, solvers::rats)?);
    println!("gold {}", check::Check::new(Problem::Gold).size(350).answers(solvers::gold)?);
    Ok(())
}

#[test]
fn all_three_are_right() -> Result<(), Mismatch> {
    main()
}
