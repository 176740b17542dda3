//! Running a program once: no shell, a deadline, bounded output, and nothing left behind.
//!
//! Its input and its output are regular files, as on a judge, so it may seek in the input or map it
//! into memory. Its stderr is a pipe, read by a thread that keeps only the start and the end. The
//! program leads a Unix session (a job object on Windows), whose processes are killed however the
//! run ends.

mod judge;
#[cfg(target_os = "linux")]
mod session;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Ending, Run, RunError, readable};
pub use judge::ProgramTest;
#[cfg(target_os = "linux")]
use session::Session;

/// A program may write this much, and [`OUTPUT_PER_BYTE`] more for each byte of its input.
const LEAST_OUTPUT_LIMIT: u64 = 1 << 20;
/// Enough for a number for each cell, even a decimal with all its digits.
const OUTPUT_PER_BYTE: u64 = 24;
/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 4096;
/// The longest wait between polls of the program, the clock and the interrupt flag. Memory that a
/// program takes after the last poll is not seen.
const TICK: Duration = Duration::from_millis(1);
/// How long to wait for a pipe that a process outside the group still holds.
const PIPE_GRACE: Duration = Duration::from_millis(250);

/// A program to test.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, found as the operating system finds it.
    pub executable: OsString,
    /// Its arguments, passed as they are.
    pub arguments: Vec<OsString>,
    /// The wall-clock time that one run may take.
    pub time_limit: Duration,
    /// The resident bytes that one run may take. Only Linux measures them.
    pub memory_limit: Option<u64>,
    /// Once this is set, runs are killed and fail with [`RunError::Interrupted`].
    pub interrupted: Arc<AtomicBool>,
}

/// A running program and its child processes, which are killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only if there is nothing left to end.
        _ = self.0.start_kill();
        #[cfg(target_os = "linux")]
        Session(self.0.id()).kill();
        _ = self.0.wait();
    }
}

impl Group {
    /// The memory that its processes hold. Only Linux measures that.
    fn resident_bytes(&self) -> u64 {
        #[cfg(target_os = "linux")]
        return Session(self.0.id()).resident_bytes();
        #[cfg(not(target_os = "linux"))]
        0
    }
}

impl Program {
    /// Runs it with `input` on its stdin.
    fn run(&self, input: &str) -> Result<Run, RunError> {
        match self.run_unless_interrupted(input) {
            Ok(run) => run.ok_or(RunError::Interrupted),
            Err(error) => Err(RunError::Io(self.executable.clone(), error)),
        }
    }

    fn run_unless_interrupted(&self, input: &str) -> io::Result<Option<Run>> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut stdout = tempfile::tempfile()?;
        let mut command = CommandWrap::with_new(&self.executable, |_| ());
        command.command_mut().args(&self.arguments).stderr(Stdio::piped());
        command.command_mut().stdin(stdin).stdout(stdout.try_clone()?);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut group = Group(command.spawn()?);
        let began = Instant::now();

        let output_limit = LEAST_OUTPUT_LIMIT + OUTPUT_PER_BYTE * input.len() as u64;
        let stderr_pipe = drain(group.0.stderr().take().expect("stderr is piped"))?;
        let (mut stderr, mut pause) = (None, Duration::from_micros(20));
        let ending = loop {
            if stderr.is_none() {
                stderr = stderr_pipe.recv_timeout(TICK).ok();
            } else {
                // A program that has closed its stderr is nearly always about to exit.
                thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
            let exceeded_memory = self.memory_limit.filter(|&limit| group.resident_bytes() > limit);
            // The exit is polled before the output is measured. In the other order, a program could
            // pass the output limit and exit between the two.
            let exit_status = group.0.inner_mut().try_wait()?;
            if self.interrupted.load(Ordering::Relaxed) {
                return Ok(None);
            } else if let Some(limit) = exceeded_memory {
                break Ending::MemoryLimit(limit);
            } else if stdout.metadata()?.len() > output_limit {
                break Ending::OutputLimit(output_limit);
            } else if let Some(status) = exit_status {
                break Ending::Exited(status);
            } else if began.elapsed() >= self.time_limit {
                break Ending::TimeLimit(self.time_limit);
            }
        };
        drop(group);

        let mut output = Vec::new();
        stdout.rewind()?;
        stdout.take(output_limit).read_to_end(&mut output)?;
        let stderr = stderr.or_else(|| stderr_pipe.recv_timeout(PIPE_GRACE).ok());
        Ok(Some(Run { ending, stdout: output, stderr: readable(&stderr.unwrap_or_default()) }))
    }
}

/// Reads `stream` to its end on a thread, and sends about [`STDERR_KEPT`] bytes from each of its
/// ends.
fn drain(stream: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut head, mut tail) = (Vec::new(), Vec::new());
        let mut stream = BufReader::new(stream);
        _ = stream.by_ref().take(STDERR_KEPT as u64).read_to_end(&mut head);
        _ = stream.by_ref().take(STDERR_KEPT as u64).read_until(b'\n', &mut head);
        while let Ok(1..) = stream.by_ref().take(1 << 16).read_to_end(&mut tail) {
            if let Some(cut) = tail.len().checked_sub(STDERR_KEPT) {
                // Drop the rest of the line that the cut falls in, unless it is the last line.
                let rest_of_line = tail[cut..tail.len() - 1].iter().position(|&byte| byte == b'\n');
                tail.splice(..cut + rest_of_line.unwrap_or(0), "…".bytes());
            }
        }
        _ = sender.send([head, tail].concat());
    })?;
    Ok(receiver)
}
