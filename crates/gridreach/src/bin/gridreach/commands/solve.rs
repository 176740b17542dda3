//! `treasure`, `rats` and `gold`.

use std::path::PathBuf;

use gridreach::problems::{Notice, Parsed};
use gridreach::report::{Draw, InFile, Solution};
use gridreach::{Ask, Engine, Problem};
use rayon::prelude::*;

use crate::args::expect::Expect;
use crate::args::output::Output;
use crate::args::values;
use crate::driver::Run;
use crate::driver::answer::Printer;
use crate::driver::error::Outcome;
use crate::files::input::InputFile;
use crate::terminal::console;

/// Files that are solved ahead of the output, for each thread.
const BATCH_PER_THREAD: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The inputs [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithm. `reference` is the naive solver. `all` compares every solver with it, and
    /// exits with 1 if one differs
    #[arg(long, default_value = "auto", value_parser = values::engine())]
    solver: Engine,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
}

#[derive(clap::Args)]
pub(crate) struct TreasureArgs {
    /// What to find: whether any treasure is reached, how many are, or the distance to one
    #[arg(long, default_value = "any", value_parser = values::named(Problem::Treasure.asks(), Ask::name))]
    pub ask: Ask,
    #[command(flatten)]
    pub args: Args,
}

/// One file's result, without its map.
struct Printed {
    notices: Vec<Notice>,
    stdout: Vec<u8>,
    is_yes: bool,
}

impl Args {
    pub(crate) fn has_several_files(&self) -> bool {
        self.files.len() > 1
    }

    pub(crate) fn run(&self, problem: Problem, ask: Ask) -> Outcome {
        let mut run = Run::new(&self.files, &self.output)?;
        run.is_a_check = self.expect.wanted().is_some();
        let mut solved =
            in_batches(&run.inputs, |input| self.solve(problem, ask, run.printer(input)));
        run.each_input(|Printer { input, .. }| {
            let Printed { notices, stdout, is_yes } =
                solved.next().expect("each input is solved")?;
            console::notices(&input.name(), &notices);
            self.expect.check(input.name(), is_yes).print_and_finish(|out| out.write_all(&stdout))
        })
    }

    /// Prints to memory, so that several inputs can be solved at once and still come out in order.
    fn solve(&self, problem: Problem, ask: Ask, printer: Printer) -> Outcome<Printed> {
        let Parsed { value: mut solution, notices, .. } = printer
            .input
            .read("an input", |file| Solution::read(problem, file, ask, self.solver))?;
        if self.output.explain {
            solution = solution.explained();
        }
        printer.save_picture(&solution)?;
        let (mut stdout, json) = (Vec::new(), InFile::new(printer.input.path(), &solution));
        let text = format_args!("{}{solution}", printer.prefix());
        let written = self.output.write(&mut stdout, text, json, || solution.picture());
        written.expect("a vector takes any write");
        Ok(Printed { notices, stdout, is_yes: solution.reply().reachable })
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
