//! A line on the terminal that shows what is going on, once that has taken over a second.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

struct Line {
    text: String,
    /// The columns that are on the terminal.
    shown: usize,
    /// How many callers want the terminal for themselves.
    pauses: usize,
}

static LINE: Mutex<Line> = Mutex::new(Line { text: String::new(), shown: 0, pauses: 0 });

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Line {
    fn draw(&mut self, text: &str) {
        if self.shown + text.len() > 0 {
            _ = write!(io::stderr(), "\r{text:<0$}\r", self.shown);
            self.shown = text.chars().count();
        }
    }
}

pub(crate) fn start() {
    let began = Instant::now();
    let draw = move || {
        thread::sleep(DELAY);
        loop {
            let mut line = line();
            let text = format!(
                "{}, {} s",
                if line.text.is_empty() { "working" } else { &line.text },
                began.elapsed().as_secs()
            );
            if line.pauses == 0 {
                line.draw(&text);
            }
            drop(line);
            thread::sleep(TICK);
        }
    };
    if io::stderr().is_terminal() {
        // Without a thread, there is just no line.
        _ = thread::Builder::new().spawn(draw);
    }
}

/// From now on, also writes a line every ten seconds where stderr is no terminal, as in a CI log.
pub(crate) fn show_even_without_a_terminal() {
    let log = || loop {
        thread::sleep(Duration::from_secs(10));
        let line = line();
        if line.pauses == 0 {
            _ = writeln!(io::stderr(), "{}", line.text);
        }
    };
    if !io::stderr().is_terminal() {
        _ = thread::Builder::new().spawn(log);
    }
}

/// Says what is going on now.
pub(crate) fn set(text: impl Display) {
    line().text = text.to_string();
}

/// Takes the line away for good.
pub(crate) fn end() {
    let mut line = line();
    line.pauses += 1;
    line.draw("");
}

/// Runs `work`, which uses the terminal, with the line out of its way.
pub(crate) fn pause<T>(work: impl FnOnce() -> T) -> T {
    end();
    let result = work();
    line().pauses -= 1;
    result
}

/// Counts through some items.
pub(crate) struct Progress {
    done: usize,
    total: usize,
    noun: &'static str,
}

impl Progress {
    pub(crate) const fn of(total: usize, noun: &'static str) -> Self {
        Self { done: 0, total, noun }
    }

    pub(crate) fn advance(&mut self) {
        self.done += 1;
        if self.total > 1 {
            set(format_args!("{} of {} {}", self.done, self.total, self.noun));
        }
    }
}
