//! Runs the one comparison that a failure's report names, in every setting.

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Stdio};

use gridreach_check::compare::{Checked, Mismatch, Replay, settings};
use gridreach_testkit::{Scene, Topic, check_bytes};

pub(crate) fn run(name: &str) -> ExitCode {
    match compare(name) {
        Ok(Ok(())) => {
            println!("This case passes when it is run alone.");
            println!("If it still fails in a longer run, state is probably kept between calls.");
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

/// Whether the case passes in a new process, in which no other case has run before it.
pub(crate) fn passes_alone(Replay { name, input }: &Replay) -> io::Result<bool> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["--replay", name]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut replay = command.stdin(Stdio::piped()).spawn()?;
    replay.stdin.take().expect("the input is piped").write_all(input)?;
    Ok(replay.wait()?.success())
}
