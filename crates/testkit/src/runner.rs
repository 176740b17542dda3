//! Running checks so that a failure prints one small map and one command.

use std::{env, fs, process, thread};

use gridreach_check::compare::{Checked, Difference, Mismatch};

/// Ends a test at a difference.
pub trait OrFail<T> {
    /// The value, or a panic with the report.
    fn or_fail(self) -> T;
}

impl<T> OrFail<T> for Checked<T> {
    #[track_caller]
    fn or_fail(self) -> T {
        match self {
            Ok(value) => value,
            Err(difference) => panic!("{}", Mismatch::from(difference)),
        }
    }
}

/// Adds the command that runs the same comparison on `input`. A long one is saved in a file for
/// each thread, which so holds the last failure: the one that is reported.
pub(crate) fn with_replay(
    mut difference: Box<Difference>,
    input: &[u8],
    arguments: &str,
) -> Box<Difference> {
    let command = format!("cargo run -q -- {arguments}");
    let replay = piped(input, &command).or_else(|| {
        let thread =
            format!("{:?}", thread::current().id()).replace(|c: char| !c.is_ascii_digit(), "");
        let path = env::temp_dir().join(format!("gridreach-mismatch-{}-{thread}", process::id()));
        fs::write(&path, input).ok().map(|()| format!("{command} < '{}'", path.display()))
    });
    difference.reproduction = replay.map(|command| format!("replay: {command}"));
    difference
}

/// A shell pipeline that feeds `input` to `command`, unless it is too long to read.
fn piped(input: &[u8], command: &str) -> Option<String> {
    const MAX_BYTES: usize = 800;
    let escape = |&byte: &u8| match byte {
        b'\n' => "\\n".to_owned(),
        b' ' | b'.' | b'#' | b'^' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
            char::from(byte).to_string()
        }
        _ => format!("\\{byte:03o}"),
    };
    (input.len() <= MAX_BYTES)
        .then(|| format!("printf '{}' | {command}", input.iter().map(escape).collect::<String>()))
}
