//! The Python rivals, in a process that stays up so that they can take turns with ours.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use crate::common::{Case, run_quietly};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/suites/peers");

/// The language from which gridreach is called.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Caller {
    Rust,
    Python,
}

pub(crate) struct Python {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
    maps: PathBuf,
}

/// A rival, with the digest of its answer to each case.
pub(crate) struct Entry {
    pub name: String,
    pub digests: Vec<u64>,
}

impl Python {
    /// Installs the rivals in a virtual environment in `folder`, and starts `peers.py`.
    pub(crate) fn start(folder: &Path, threads: usize, caller: Caller) -> Self {
        let environment = folder.join("peers-venv");
        let python = environment.join("bin/python");
        if !python.exists() {
            run_quietly(Command::new("python3").args(["-m", "venv"]).arg(&environment));
        }
        run_quietly(
            Command::new(&python)
                .args(["-m", "pip", "install", "-r", "requirements.txt"])
                .current_dir(FOLDER),
        );
        if caller == Caller::Python {
            run_quietly(
                Command::new(&python)
                    .args(["-m", "pip", "install", "../../../crates/python"])
                    .current_dir(FOLDER),
            );
        }
        let maps = folder.join("maps");
        let mut process = Command::new(python)
            .arg(format!("{FOLDER}/peers.py"))
            .arg(&maps)
            .arg(threads.to_string())
            .args((caller == Caller::Python).then_some("--ours"))
            .env("RAYON_NUM_THREADS", threads.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Python starts");
        let replies = BufReader::new(process.stdout.take().expect("a pipe")).lines();
        Self { process, replies, maps }
    }

    /// Has each rival of `job` answer `cases`, which are all of one size.
    pub(crate) fn load(&mut self, job: &str, cases: &[Case]) -> Vec<Entry> {
        let bytes: Vec<&[u8]> = cases.iter().map(|case| &case.bytes[..]).collect();
        fs::write(&self.maps, bytes.concat()).expect("the maps can be written");
        let ends: String = cases
            .iter()
            .flat_map(|case| [case.from, case.to])
            .map(|cell| format!(" {} {}", cell.row, cell.col))
            .collect();
        let reply = self.ask(&format!("load {job} {}{ends}", cases[0].size.cols()));
        let entry = |text: &str| {
            let (name, digests) = text.split_once('=').expect("a name and digests");
            let digests = digests.split(' ').map(|digest| digest.parse().expect("a digest"));
            Entry { name: name.into(), digests: digests.collect() }
        };
        reply.split_terminator(';').map(entry).collect()
    }

    /// Microseconds for one of the loaded cases, in the best pass of a turn.
    pub(crate) fn time(&mut self, rival: &str, turn: Duration) -> f64 {
        self.ask(&format!("time {} {rival}", turn.as_secs_f64())).parse().expect("microseconds")
    }

    fn ask(&mut self, request: &str) -> String {
        writeln!(self.process.stdin.as_mut().expect("a pipe"), "{request}")
            .expect("Python listens");
        self.replies.next().and_then(Result::ok).expect("Python replies")
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        _ = self.process.wait();
    }
}
