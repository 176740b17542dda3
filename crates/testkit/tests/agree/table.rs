//! Runs the lines of the cross-check side by side, and prints them in order.

use std::process::ExitCode;
use std::{env, thread};

use gridreach_check::compare::level_names;
use gridreach_core::Solver;

/// Lines that compare the same things.
pub(crate) struct Section {
    pub compared: &'static str,
    pub lines: &'static [Line],
}

/// A family of cases. Its function panics at the first difference, and else says how many there were.
pub(crate) struct Line {
    cases: &'static str,
    length: Length,
    run: fn() -> usize,
}

#[derive(PartialEq)]
enum Length {
    Quick,
    /// Runs under `--ignored`.
    Long,
    /// Runs under `--ignored`, and only if a word chooses it.
    OnRequest,
}

impl Line {
    pub(crate) const fn quick(cases: &'static str, run: fn() -> usize) -> Self {
        Self { cases, length: Length::Quick, run }
    }

    pub(crate) const fn long(cases: &'static str, run: fn() -> usize) -> Self {
        Self { cases, length: Length::Long, run }
    }

    pub(crate) const fn on_request(cases: &'static str, run: fn() -> usize) -> Self {
        Self { cases, length: Length::OnRequest, run }
    }
}

/// The arguments that `cargo test` passes to every test binary.
struct Arguments {
    flags: Vec<String>,
    words: Vec<String>,
}

impl Arguments {
    fn from_env() -> Self {
        let (mut flags, mut words) = (Vec::new(), Vec::new());
        let mut arguments = env::args().skip(1);
        while let Some(argument) = arguments.next() {
            if ["--test-threads", "--skip", "--format", "--color"].contains(&argument.as_str()) {
                arguments.next();
            } else if argument.starts_with('-') {
                flags.push(argument);
            } else {
                words.push(argument);
            }
        }
        Self { flags, words }
    }

    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    fn choose(&self, name: &str, length: &Length) -> bool {
        let is_named = self.words.iter().any(|word| name.contains(word));
        let wants_long = self.has("--ignored") || self.has("--include-ignored");
        let fits = match length {
            Length::Quick => !self.has("--ignored"),
            Length::Long => wants_long,
            Length::OnRequest => wants_long && is_named,
        };
        fits && (is_named || self.words.is_empty())
    }
}

pub(crate) fn run(sections: &[Section]) -> ExitCode {
    let arguments = Arguments::from_env();
    let is_chosen = |line: &&Line| arguments.choose(line.cases, &line.length);
    let mut chosen = sections.iter().flat_map(|section| section.lines).filter(is_chosen).peekable();
    if arguments.has("--list") || chosen.peek().is_none() {
        chosen.for_each(|line| println!("{}: test", line.cases));
        return ExitCode::SUCCESS;
    }

    let solvers: Vec<&str> = Solver::ALL.iter().map(|solver| solver.name()).collect();
    println!("\nCROSS-CHECK of the solvers {} against the naive reference", solvers.join(", "));
    println!("The instruction sets {} take turns.", level_names());
    let (mut passed, mut failed, mut cases) = (0, 0, 0);
    thread::scope(|scope| {
        let mut running = Vec::new();
        for section in sections {
            for line in section.lines.iter().filter(is_chosen) {
                running.push((section.compared, line.cases, scope.spawn(line.run)));
            }
        }
        let mut heading = "";
        for (compared, name, thread) in running {
            let outcome = thread.join();
            if heading != compared {
                println!("\n{compared}");
                heading = compared;
            }
            if let Ok(count) = outcome {
                println!("  agreed on {count:>8} {name}");
                (passed, cases) = (passed + 1, cases + count);
            } else {
                println!("  DIFFERED on {name}; the report is above");
                failed += 1;
            }
        }
    });

    if failed == 0 {
        println!("\nAll solvers agree with the reference, on {cases} cases.");
    }
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {passed} passed; {failed} failed\n");
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
