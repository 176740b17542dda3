//! Ending a test at a difference, with one small map and one command.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs};

use gridreach_check::compare::{Checked, Difference, Mismatch, Replay};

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
            Err(difference) => panic!("{}", report(difference)),
        }
    }
}

/// What differs, the map, and the command that runs the same comparison on the same case.
pub fn report(difference: Box<Difference>) -> String {
    match difference.replay.as_ref().map(command) {
        Some(command) => format!("{}\nreplay: {command}", Mismatch::from(difference)),
        None => Mismatch::from(difference).to_string(),
    }
}

/// The shell command that replays a case. A case that is too long to read is saved in a file.
fn command(Replay { name, input }: &Replay) -> String {
    const MAX_BYTES: usize = 800;
    let command = format!("cargo test -q --test agree -- --replay {name}");
    if input.len() > MAX_BYTES {
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        let path = env::temp_dir().join(format!("gridreach-mismatch-{:x}", hasher.finish()));
        if fs::write(&path, input).is_ok() {
            return format!("{command} < '{}'", path.display());
        }
    }
    let escape = |&byte: &u8| match byte {
        b'\n' => "\\n".to_owned(),
        b' ' | b'.' | b',' | b'#' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
            char::from(byte).to_string()
        }
        _ => format!("\\{byte:03o}"),
    };
    format!("printf '{}' | {command}", input.iter().map(escape).collect::<String>())
}
