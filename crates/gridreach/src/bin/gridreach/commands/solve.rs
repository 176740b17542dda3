//! A command for each judge problem.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args as _, Command, FromArgMatches};
use gridreach::report::{Draw, InFile, Solution};
use gridreach::{Ask, Engine, Notice, Parsed, Problem};

use crate::error::Outcome;
use crate::expect::Expect;
use crate::input::Input;
use crate::output::Output;
use crate::progress::Progress;
use crate::save::write_stdout;
use crate::status::Status;
use crate::{console, values};
use rayon::prelude::*;

/// Files solved between printing results, for each thread.
const BATCH_PER_THREAD: usize = 32;

#[derive(clap::Args)]
struct Args {
    /// The inputs [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The solver; `all` compares every one with the reference, and exits with 1 if they differ
    #[arg(long, default_value = "auto", value_parser = values::engine())]
    solver: Engine,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
}

pub(crate) struct Solve {
    problem: Problem,
    ask: Ask,
    args: Args,
}

/// One file's result, without its map.
struct Printed {
    notices: Vec<Notice>,
    stdout: Vec<u8>,
    yes: bool,
}

impl Solve {
    pub(crate) fn has_several_files(&self) -> bool {
        self.args.files.len() > 1
    }

    pub(crate) fn run(&self) -> Outcome {
        let Args { files, output, expect, .. } = &self.args;
        let inputs = Input::all(files)?;
        if let [input] = &inputs[..] {
            let Parsed { value: solution, notices, .. } = self.solve(input)?;
            console::notices(&input.name(), &notices);
            let emitted =
                output.emit_as(&solution, InFile::new(input.path(), &solution), &solution);
            return expect.judge(emitted, [(input.name(), solution.reply().reachable)].into_iter());
        }
        output.expect_one_picture(&inputs)?;
        let progress = Progress::of(inputs.len(), "files");
        let mut status = Status::Done;
        for batch in inputs.chunks(BATCH_PER_THREAD * rayon::current_num_threads()) {
            let results: Vec<_> = batch
                .par_iter()
                .map(|input| self.print(input, &inputs))
                .inspect(|_| progress.advance())
                .collect();
            for (input, result) in batch.iter().zip(results) {
                let judge = |Printed { notices, stdout, yes }| {
                    console::notices(&input.name(), &notices);
                    expect.judge(
                        write_stdout(|out| out.write_all(&stdout)),
                        [(input.name(), yes)].into_iter(),
                    )
                };
                status = status.max(match result.map(judge) {
                    Ok(Ok(status)) => status,
                    Ok(Err(cannot_write)) => return Ok(status.max(cannot_write.report())),
                    Err(bad_file) => bad_file.report(),
                });
            }
        }
        Ok(status)
    }

    fn solve(&self, input: &Input) -> Outcome<Parsed<Solution>> {
        let parsed = input.read("an input", |input| {
            Solution::read(self.problem, input, self.ask, self.args.solver)
        })?;
        Ok(if self.args.output.explain { parsed.map(Solution::explained) } else { parsed })
    }

    fn print(&self, input: &Input, inputs: &[Input]) -> Outcome<Printed> {
        let Parsed { value: solution, notices, .. } = self.solve(input)?;
        let (mut stdout, json) = (Vec::new(), InFile::new(input.path(), &solution));
        let text = format_args!("{}{solution}", input.prefix(inputs));
        self.args
            .output
            .write(&mut stdout, text, json, || solution.picture())
            .expect("a vector takes any write");
        Ok(Printed { notices, stdout, yes: solution.reply().reachable })
    }
}

impl clap::Subcommand for Solve {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(Problem::ALL.iter().map(|problem| {
            let examples = format!("Examples:\n  gridreach {problem} map.in --explain\n  gridreach {problem} --solver all tests/*.in");
            Command::new(problem.name()).about(problem.summary()).after_help(examples).defer(add_options)
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        name.parse::<Problem>().is_ok()
    }
}

fn add_options(mut command: Command) -> Command {
    if let Ok(asks @ [_, _, ..]) = command.get_name().parse().map(Problem::asks) {
        let help = "The question: is there a way, how far is a target, or how many are there";
        let ask = Arg::new("ask").long("ask").value_name("ASK").default_value("any").help(help);
        command = command.arg(ask.value_parser(values::named(asks, Ask::name)));
    }
    Args::augment_args(command)
}

impl FromArgMatches for Solve {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, matches) = matches.subcommand().expect("clap asks only where there is one");
        let ask = matches.try_get_one("ask").ok().flatten().copied().unwrap_or_default();
        Ok(Self {
            problem: name.parse().expect("it has this subcommand"),
            ask,
            args: Args::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
