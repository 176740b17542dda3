//! `treasure`, `rats` and `gold`.

use std::path::PathBuf;

use gridreach::problems::{Notice, Parsed};
use gridreach::report::{Draw, InFile, Solution};
use gridreach::{Ask, Engine, Problem};
use rayon::prelude::*;

use crate::args::values;
use crate::driver::error::Outcome;
use crate::driver::expect::{Expect, Shown, conclude};
use crate::driver::output::Output;
use crate::files::input::{self, InputFile};
use crate::files::save::write_stdout;
use crate::terminal::console;

/// Files that are solved ahead of the output, for each thread.
const BATCH_PER_THREAD: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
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

#[derive(clap::Args)]
pub(crate) struct TreasureArgs {
    /// The question: is there a way, how far is a target, or how many are there
    #[arg(long, default_value = "any", value_parser = values::named(Problem::Treasure.asks(), Ask::name))]
    pub ask: Ask,
    #[command(flatten)]
    pub args: Args,
}

/// One file's result, without its map.
struct Printed {
    notices: Vec<Notice>,
    stdout: Vec<u8>,
    yes: bool,
}

impl Args {
    pub(crate) fn has_several_files(&self) -> bool {
        self.files.len() > 1
    }

    pub(crate) fn run(&self, problem: Problem, ask: Ask) -> Outcome {
        let inputs = InputFile::all(&self.files)?;
        self.output.expect_one_picture(&inputs)?;
        let solve = |input: &InputFile| self.solve(problem, ask, input, &inputs);
        let mut solved = in_batches(&inputs, solve);
        let statuses = input::for_each(&inputs, |input| {
            let Printed { notices, stdout, yes } = solved.next().expect("each input is solved")?;
            console::notices(&input.name(), &notices);
            self.expect.judge(input.name(), yes, |shown| match shown {
                Shown::Yes => write_stdout(|out| out.write_all(&stdout)),
                Shown::No => Ok(()),
            })
        });
        Ok(conclude(statuses, self.expect.wanted().is_some()))
    }

    fn solve(
        &self,
        problem: Problem,
        ask: Ask,
        input: &InputFile,
        inputs: &[InputFile],
    ) -> Outcome<Printed> {
        let Parsed { value: mut solution, notices, .. } =
            input.read("an input", |file| Solution::read(problem, file, ask, self.solver))?;
        if self.output.explain {
            solution = solution.explained();
        }
        if let Some(file) = &self.output.picture {
            file.save(&solution.picture(), self.output.overwrite)?;
        }
        let (mut stdout, json) = (Vec::new(), InFile::new(input.path(), &solution));
        let text = format_args!("{}{solution}", input.prefix(inputs));
        self.output
            .write(&mut stdout, text, json, || solution.picture())
            .expect("a vector takes any write");
        Ok(Printed { notices, stdout, yes: solution.reply().reachable })
    }
}

/// The result for each of `inputs` in turn. A batch is solved in parallel when its first result is asked for.
fn in_batches<T: Send>(
    inputs: &[InputFile],
    solve: impl Fn(&InputFile) -> T + Sync,
) -> impl Iterator<Item = T> {
    // One input starts no threads.
    let threads = if inputs.len() > 1 { rayon::current_num_threads() } else { 1 };
    inputs.chunks(BATCH_PER_THREAD * threads).flat_map(move |batch| match batch {
        [only] => vec![solve(only)],
        _ => batch.par_iter().map(&solve).collect(),
    })
}
