//! Running the binary in a folder of its own.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_gridreach");

/// No wait in a test takes this long, even on a busy machine.
const DEADLINE: Duration = Duration::from_secs(300);

pub(crate) struct Folder(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn names(&self, inside: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(inside)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The binary with `arguments`, which are split as a shell would.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    /// Any program, to be run in this folder.
    pub(crate) fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command
            .current_dir(&self.0)
            .env("COLUMNS", "60")
            .env("GRIDREACH", BINARY)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments), "")
    }
}

/// Whether `is_done` comes true by the deadline.
pub(crate) fn comes_true(mut is_done: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !is_done() {
        if began.elapsed() > DEADLINE {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}

/// A process whose output is read as it comes, so that it never waits for a full pipe.
pub(crate) struct Running {
    child: Child,
    stdout: JoinHandle<String>,
    stderr: JoinHandle<String>,
}

fn drain(stream: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    thread::spawn(|| {
        stream.map(|stream| std::io::read_to_string(stream).unwrap()).unwrap_or_default()
    })
}

impl Running {
    pub(crate) fn start(command: &mut Command, stdin: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut pipe, text) = (child.stdin.take().unwrap(), stdin.to_owned());
        // It may refuse its arguments before it reads anything.
        thread::spawn(move || _ = pipe.write_all(text.as_bytes()));
        Self { stdout: drain(child.stdout.take()), stderr: drain(child.stderr.take()), child }
    }

    /// Sends the signal `name` as soon as `is_ready` is true.
    #[cfg(unix)]
    #[track_caller]
    pub(crate) fn signal_when(mut self, name: &str, is_ready: impl Fn() -> bool) -> Self {
        comes_true(|| is_ready() || self.has_ended());
        if self.has_ended() || !is_ready() {
            _ = self.child.kill();
            panic!("it was never ready for the signal: {:?}", self.finish());
        }
        let kill = format!("kill -{name} {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn finish(mut self) -> Ran {
        if !comes_true(|| {
            self.has_ended() && self.stdout.is_finished() && self.stderr.is_finished()
        }) {
            _ = self.child.kill();
            panic!("it did not end, or close its output, within {DEADLINE:?}");
        }
        Ran {
            status: self.child.wait().unwrap().code().unwrap_or(-1),
            stdout: self.stdout.join().unwrap(),
            stderr: self.stderr.join().unwrap(),
        }
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn of(command: &mut Command, stdin: &str) -> Self {
        Running::start(command, stdin).finish()
    }

    /// The output of a run that ended with status 0.
    #[track_caller]
    pub(crate) fn answer(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(
            self.status == 2 && self.stdout.is_empty() && self.stderr.contains(cause),
            "{self:?}"
        );
    }
}

pub(crate) fn run(arguments: &str, stdin: &str) -> Ran {
    Ran::of(&mut Folder::with(&[]).command(arguments), stdin)
}
