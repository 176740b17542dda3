//! The list of commands.

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use gridreach::{Ask, Point, Problem};

use crate::args::map::POINT_HELP;
use crate::commands::{
    chokepoints, clean, connect, distances, generate, manual, path, reach, regions, solve, stress,
    validate, widest,
};
use crate::driver::error::Outcome;
use crate::process::threads;
use crate::terminal::console;

/// Who can reach what on this grid?
#[derive(Parser)]
#[command(
    name = "gridreach",
    version,
    after_help = "\
Examples:
  gridreach rats maze.in
  gridreach reach level.txt --from S --to G --explain
  gridreach stress treasure -- ./a.out

Exit status: 0 for any answer, even \"no\"; 1 if a check fails; 2 for bad input or usage."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 900)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print no notes. With --expect, also leave out the answers that are as expected
    #[arg(long, global = true, display_order = 901)]
    quiet: bool,
}

// Only the chosen command's options are built, since start-up is most of a small run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = Problem::Treasure.summary(), after_help = "\
Examples:
  gridreach treasure map.in --explain
  gridreach treasure map.in --ask nearest")]
    Treasure(solve::TreasureArgs),
    #[command(about = Problem::Rats.summary(), after_help = "\
Examples:
  gridreach rats maze.in --explain
  gridreach rats --solver all tests/*.in")]
    Rats(solve::Args),
    #[command(about = Problem::Gold.summary(), after_help = "\
Examples:
  gridreach gold cave.in --explain
  gridreach gold --solver all tests/*.in")]
    Gold(solve::Args),
    /// Check that inputs follow a problem's exact layout and limits
    #[command(after_help = "\
Examples:
  gridreach validate rats tests/*.in
  gridreach validate treasure --kattis < map.in")]
    Validate(validate::Args),
    /// Write a random input, map or test set
    #[command(after_help = "\
Examples:
  gridreach generate rats --shape maze --size 350 --answer no
  gridreach generate map --shape cave --size 200x300 -o cave.png
  gridreach generate treasure --suite tests --layout oj")]
    Generate(generate::Args),
    /// Test your own solution, and get a small map that it fails on
    #[command(after_help = "\
Examples:
  gridreach stress treasure -- ./a.out
  gridreach stress rats --time-limit 5s -- python3 rats.py
  gridreach stress grid --once AB --against 'python3 slow.py' -- ./a.out

This is no sandbox: the program runs with all your rights.")]
    Stress(stress::Args),
    /// List the regions (connected components) of a map
    #[command(after_help = "\
Examples:
  gridreach regions level.txt
  gridreach regions warehouse.yaml --clearance 0.3m --picture regions.png")]
    Regions(regions::Args),
    /// Say which points of a map can be reached, and why not
    #[command(after_help = with_points("\
Examples:
  gridreach reach level.txt --from S --to G K --expect yes
  gridreach reach arena.map --pairs arena.map.scen"))]
    Reach(reach::Args),
    /// Find a shortest route on a map
    #[command(after_help = with_points("\
Examples:
  gridreach path maze.png --from x=1,y=0 --to 41,32 --picture route.svg
  gridreach path warehouse.yaml --from -1.5m,2m --to 3m,0.5m --moves octile
  gridreach path level.txt --from S --to G --cost ~=5 --nearest"))]
    Path(path::Args),
    /// Find the fewest walls to open so that some points are joined
    #[command(after_help = with_points("\
Examples:
  gridreach connect level.txt --at S G
  gridreach connect cave.pbm --at 1,1 40,60 --explain"))]
    Connect(connect::Args),
    /// Find the distance from a start to every cell of a map
    #[command(after_help = with_points("\
Examples:
  gridreach distances level.txt --from S --picture heat.png
  gridreach distances level.txt --from S -o steps.csv"))]
    Distances(distances::Args),
    /// Find the cells on which one wall would split a region in two
    #[command(after_help = with_points("\
Examples:
  gridreach chokepoints level.txt --explain
  gridreach chokepoints level.txt --from S --to G --json"))]
    Chokepoints(chokepoints::Args),
    /// Find the largest round robot or unit that gets from one point to another
    #[command(after_help = with_points("\
Examples:
  gridreach widest warehouse.yaml --from 1m,2m --to dock:9m,4m --picture gap.png"))]
    Widest(widest::Args),
    /// Remove small regions and specks of wall, and write the map back
    #[command(after_help = with_points("\
Examples:
  gridreach clean level.txt --keep S
  gridreach clean warehouse.yaml --min-wall 4 --largest -o clean.yaml"))]
    Clean(clean::Args),
    /// Write a shell's completion script
    #[command(after_help = "\
Examples:
  gridreach completions bash > ~/.local/share/bash-completion/completions/gridreach")]
    Completions(manual::CompletionsArgs),
    /// Write a man page
    #[command(after_help = "\
Examples:
  gridreach man | man -l -
  gridreach man stress > gridreach-stress.1")]
    Man(manual::ManArgs),
}

/// The help below the options of a command that takes points.
fn with_points(examples: &str) -> String {
    format!("{POINT_HELP}\n\n{examples}")
}

impl Cli {
    pub(crate) fn from_env() -> Self {
        // A point such as `-1.5m,2m` would pass for a flag. With a space before it, it does not.
        let mut own = true;
        Self::parse_from(std::env::args_os().map(|argument| {
            own &= argument != "--";
            match argument.to_str() {
                Some(text)
                    if own
                        && text.starts_with('-')
                        && matches!(text.parse(), Ok(Point::World { .. })) =>
                {
                    OsString::from(format!(" {text}"))
                }
                _ => argument,
            }
        }))
    }

    pub(crate) fn run(self) -> Outcome {
        console::set_quiet(self.quiet);
        // Left alone, the library starts threads only when a map is large enough for them.
        let is_parallel = match &self.command {
            Command::Treasure(solve::TreasureArgs { args, .. })
            | Command::Rats(args)
            | Command::Gold(args) => args.has_several_files(),
            Command::Generate(args) => args.is_suite(),
            Command::Stress(_) => true,
            _ => false,
        };
        if self.threads.is_some() || is_parallel {
            threads::install(self.threads, || self.command.run())
        } else {
            self.command.run()
        }
    }
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Command::Treasure(treasure) => treasure.args.run(Problem::Treasure, treasure.ask),
            Command::Rats(args) => args.run(Problem::Rats, Ask::Any),
            Command::Gold(args) => args.run(Problem::Gold, Ask::Any),
            Command::Validate(args) => args.run(),
            Command::Generate(args) => args.run(),
            Command::Stress(args) => args.run(),
            Command::Regions(args) => args.run(),
            Command::Reach(args) => args.run(),
            Command::Path(args) => args.run(),
            Command::Connect(args) => args.run(),
            Command::Distances(args) => args.run(),
            Command::Chokepoints(args) => args.run(),
            Command::Widest(args) => args.run(),
            Command::Clean(args) => args.run(),
            Command::Completions(args) => args.run(Cli::command()),
            Command::Man(args) => args.run(Cli::command()),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_examples_that_parse() {
        Cli::command().debug_assert();
        let mut program = Cli::command().disable_help_subcommand(true);
        program.build();
        let grid = program.find_subcommand("stress").unwrap().find_subcommand("grid");
        for command in program.get_subcommands().chain([grid.unwrap()]) {
            let help = command.get_after_help().unwrap().to_string();
            let examples: Vec<&str> =
                help.lines().filter(|line| line.starts_with("  gridreach")).collect();
            assert!(!examples.is_empty(), "{}", command.get_name());
            for example in examples {
                let words =
                    example.split(['<', '>', '|']).next().unwrap().replace(" -1.5m", " 1.5m");
                assert!(Cli::try_parse_from(shlex::split(&words).unwrap()).is_ok(), "{example}");
            }
        }
    }
}
