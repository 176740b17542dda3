//! Running a program once: no shell, a deadline, bounded output, and nothing left behind.
//!
//! Its input is a regular file, as on a judge, so it may seek in that or map it. Each output pipe
//! has its own thread, so a program that is_too_long one cannot block the other. The program leads a
//! session, which is killed whole however the run ends.

mod judge;
#[cfg(target_os = "linux")]
mod session;

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Ending, Run, RunError};
pub use judge::ProgramTest;
#[cfg(target_os = "linux")]
use session::Session;

/// A program may write this much, and [`OUTPUT_PER_BYTE`] more for each byte of its input.
const LEAST_OUTPUT_LIMIT: usize = 1 << 20;
/// Enough for a number for each cell, even a decimal with all its digits.
const OUTPUT_PER_BYTE: usize = 24;
/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 4096;
/// The longest wait between looks at the program, the clock and the interrupt flag.
const TICK: Duration = Duration::from_millis(5);
/// The same, under a memory limit. What a program takes after the last look is not seen.
const MEMORY_TICK: Duration = Duration::from_millis(1);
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

/// Kills the group when dropped.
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
        let mut command = CommandWrap::with_new(&self.executable, |command| {
            command
                .args(&self.arguments)
                .stdin(stdin)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        if self.interrupted.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let mut group = Group(command.spawn()?);
        let began = Instant::now();

        let output_limit = LEAST_OUTPUT_LIMIT + OUTPUT_PER_BYTE * input.len();
        let piped = "both outputs are piped";
        let stdout = drain(
            group.0.stdout().take().expect(piped).take(output_limit as u64 + 1),
            output_limit + 1,
        )?;
        let stderr = drain(group.0.stderr().take().expect(piped), STDERR_KEPT)?;

        let tick = if self.memory_limit.is_some() { MEMORY_TICK } else { TICK };
        let mut output: Option<Vec<u8>> = None;
        let mut pause = Duration::from_micros(20);
        let is_too_long = |output: &Option<Vec<u8>>| {
            output.as_ref().is_some_and(|bytes| bytes.len() > output_limit)
        };
        let ending = loop {
            if output.is_none() {
                output = stdout.recv_timeout(tick).ok();
            } else {
                // A program that has closed its output is nearly always about to exit.
                thread::sleep(pause);
                pause = tick.min(pause * 2);
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Ok(None);
            } else if let Some(limit) =
                self.memory_limit.filter(|&limit| group.resident_bytes() > limit)
            {
                break Ending::MemoryLimit(limit);
            } else if is_too_long(&output) {
                break Ending::OutputLimit(output_limit);
            } else if let Some(status) = group.0.inner_mut().try_wait()? {
                break Ending::Exited(status);
            } else if began.elapsed() >= self.time_limit {
                break Ending::TimeLimit(self.time_limit);
            }
        };
        drop(group);

        let collect = |stream: &Receiver<Vec<u8>>| stream.recv_timeout(PIPE_GRACE).ok();
        let output = output.or_else(|| collect(&stdout));
        let ending = match ending {
            _ if is_too_long(&output) => Ending::OutputLimit(output_limit),
            // Something that left the group holds the output open, so the output never ends.
            Ending::Exited(status) if status.success() && output.is_none() => {
                Ending::TimeLimit(self.time_limit)
            }
            ending => ending,
        };
        let stderr = String::from_utf8_lossy(&collect(&stderr).unwrap_or_default()).into_owned();
        Ok(Some(Run { ending, stdout: output.unwrap_or_default(), stderr }))
    }
}

/// Reads `stream` to its end on a thread, and sends up to `kept` bytes from its start and from its end.
fn drain(mut stream: impl Read + Send + 'static, kept: usize) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut bytes, mut is_cut) = (Vec::new(), false);
        while let Ok(1..) = stream.by_ref().take(1 << 16).read_to_end(&mut bytes) {
            if bytes.len() > 2 * kept {
                bytes.drain(kept..bytes.len() - kept);
                is_cut = true;
            }
        }
        if is_cut {
            // The lines that the cut has broken go too, unless they are long.
            let (is_break, near) = (|&byte: &u8| byte == b'\n', kept / 8);
            let first = kept
                - bytes[..kept]
                    .iter()
                    .rev()
                    .take(near)
                    .position(is_break)
                    .map_or(0, |back| back + 1);
            let last = kept + bytes[kept..].iter().take(near).position(is_break).unwrap_or(0);
            bytes.splice(first..last, "\n…".bytes());
        }
        _ = sender.send(bytes);
    })?;
    Ok(receiver)
}
