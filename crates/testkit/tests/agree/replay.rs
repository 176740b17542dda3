//! Runs the one comparison that a failure's report names, in every setting.

use std::error::Error;
use std::io::{self, Read};
use std::process::ExitCode;

use gridreach_check::compare::{Checked, Mismatch, settings};
use gridreach_testkit::{Scene, Topic, check_bytes};

pub(crate) fn run(name: &str) -> ExitCode {
    match compare(name) {
        Ok(Ok(())) => {
            println!("All solvers agree with the reference on this case.");
            return ExitCode::SUCCESS;
        }
        Ok(Err(difference)) => println!("{}", Mismatch::from(difference)),
        Err(error) => println!("This case cannot be read: {error}"),
    }
    ExitCode::FAILURE
}

fn compare(name: &str) -> Result<Checked, Box<dyn Error>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    if let Ok(problem) = name.parse() {
        return Ok(check_bytes(problem, &input, settings()).map(drop));
    }
    let topic: Topic = name.parse()?;
    Ok(str::from_utf8(&input)?.parse::<Scene>()?.check(topic, settings()))
}
