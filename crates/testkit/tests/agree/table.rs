//! Runs the lines of the cross-check side by side, and prints them in order.

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{panic, thread};

use gridreach_check::compare::{Checked, Difference, level_names, without_panic};
use gridreach_core::Solver;
use gridreach_testkit::report;
use libtest_mimic::{Arguments, Trial};

use crate::replay::passes_alone;

/// Lines that compare the same things.
pub(crate) struct Section {
    pub compared: &'static str,
    pub lines: &'static [Line],
}

/// A family of cases. Its function says how many there were, or gives the first difference.
pub(crate) struct Line {
    cases: &'static str,
    length: Length,
    run: fn() -> Checked<usize>,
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
    pub(crate) const fn quick(cases: &'static str, run: fn() -> Checked<usize>) -> Self {
        Self { cases, length: Length::Quick, run }
    }

    pub(crate) const fn long(cases: &'static str, run: fn() -> Checked<usize>) -> Self {
        Self { cases, length: Length::Long, run }
    }

    pub(crate) const fn on_request(cases: &'static str, run: fn() -> Checked<usize>) -> Self {
        Self { cases, length: Length::OnRequest, run }
    }

    fn is_chosen(&self, arguments: &Arguments) -> bool {
        let trial =
            Trial::test(self.cases, || Ok(())).with_ignored_flag(self.length != Length::Quick);
        let is_named = arguments.filter.is_some();
        !arguments.is_filtered_out(&trial)
            && !arguments.is_ignored(&trial)
            && (is_named || self.length != Length::OnRequest)
    }
}

struct Failure {
    cases: &'static str,
    difference: Box<Difference>,
}

pub(crate) fn run(sections: &[Section], arguments: &Arguments, more_words: &[String]) -> ExitCode {
    let with_word = |word: &String| Arguments { filter: Some(word.clone()), ..arguments.clone() };
    let is_chosen = |line: &&Line| {
        line.is_chosen(arguments) || more_words.iter().any(|word| line.is_chosen(&with_word(word)))
    };
    let mut chosen = sections.iter().flat_map(|section| section.lines).filter(is_chosen);
    if arguments.list {
        chosen.for_each(|line| println!("{}: test", line.cases));
        return ExitCode::SUCCESS;
    }
    if chosen.next().is_none() {
        // This is no failure, since `cargo test WORD` hands the word to every test in the workspace.
        println!("\nNo line of the cross-check matches the filter, so nothing was compared.");
        println!("`-- --list` lists the lines, and `-- --ignored` runs the long ones.\n");
        return ExitCode::SUCCESS;
    }

    show_each_panic_once();
    let solvers: Vec<&str> = Solver::ALL.iter().map(|solver| solver.name()).collect();
    println!("\nCROSS-CHECK of the solvers {} against the naive reference", solvers.join(", "));
    println!("The instruction sets {} take turns.", level_names());
    let (mut passed, mut cases, mut failures) = (0, 0, Vec::new());
    thread::scope(|scope| {
        let mut running = Vec::new();
        for section in sections {
            for line in section.lines.iter().filter(is_chosen) {
                running.push((section, line, scope.spawn(|| without_panic(line.run))));
            }
        }
        let mut heading = "";
        for (section, line, thread) in running {
            let outcome = thread.join().expect("a panic is a difference");
            if heading != section.compared {
                heading = section.compared;
                println!("\n{heading}");
            }
            match outcome {
                Ok(count) => {
                    println!("  agreed on {count:>8} {}", line.cases);
                    (passed, cases) = (passed + 1, cases + count);
                }
                Err(difference) => {
                    println!("  DIFFERED on        {}", line.cases);
                    failures.push(Failure { cases: line.cases, difference });
                }
            }
        }
    });

    if failures.is_empty() {
        println!("\nAll solvers agree with the reference, on {cases} cases.");
        println!("\ntest result: ok. {passed} passed; 0 failed\n");
        return ExitCode::SUCCESS;
    }
    let failed = failures.len();
    show_failures(failures);
    println!("\ntest result: FAILED. {passed} passed; {failed} failed\n");
    ExitCode::FAILURE
}

/// The one on the smallest map is shown in full, and the rest in a line each.
fn show_failures(mut failures: Vec<Failure>) {
    failures.sort_by_key(|failure| failure.difference.size.map_or(u64::MAX, |size| size.area()));
    let Failure { cases, mut difference } = failures.remove(0);
    if difference.replay.take_if(|replay| passes_alone(replay).unwrap_or(false)).is_some() {
        difference.notes.push(
            "This case fails only after others, and passes when it is run alone. \
             So state is probably kept between calls."
                .into(),
        );
    }
    let has_a_replay = difference.replay.is_some();
    println!("\nThe smallest failure is among the {cases}.\n\n{}", report(difference));
    if !has_a_replay {
        println!("replay: cargo test -q --test agree -- --include-ignored \"{cases}\"");
    }
    if !failures.is_empty() {
        println!("\nThe others:");
    }
    for Failure { cases, difference } in failures {
        let Difference { solver, subject, cell, size, .. } = *difference;
        let solver = solver.as_deref().unwrap_or("gridreach");
        let cell = cell.map(|cell| format!(" at {cell}")).unwrap_or_default();
        let size = size.map(|size| format!(" on {size}")).unwrap_or_default();
        println!("  {solver} differs in {subject:.60}{cell}{size} ({cases})");
    }
}

/// Shrinking repeats a panic hundreds of times.
fn show_each_panic_once() {
    let (show, seen) = (panic::take_hook(), Mutex::new(HashSet::new()));
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string);
        if seen.lock().is_ok_and(|mut seen| seen.insert(place)) {
            show(panic);
        }
    }));
}
