//! `regions`: the connected components of a map.

use std::path::PathBuf;

use crate::args::map::{MAP_HELP, MapArgs};
use crate::args::output::Output;
use crate::driver::Run;
use crate::driver::answer::{Answer, Conclusion};
use crate::driver::error::Outcome;
use crate::terminal::console::counted;

const LISTED_IN_TEXT: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "MAP", help = MAP_HELP)]
    maps: Vec<PathBuf>,
    /// List only this many of the largest regions [default: 20; all, in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Exit with status 1 unless there are this many regions
    #[arg(long, value_name = "N", display_order = 710)]
    expect: Option<usize>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let top = self.top.unwrap_or(if self.output.json { usize::MAX } else { LISTED_IN_TEXT });
        let mut run = Run::new(&self.maps, &self.output)?;
        run.is_a_check = self.expect.is_some();
        run.each_map(&self.map, &self.map.options(), |map, printer| {
            let report = map.regions(top);
            let count = report.regions().count();
            let rest = match count.saturating_sub(top) {
                0 => String::new(),
                more => format!("and {more} more; --top {count} lists them all\n"),
            };
            let conclusion = match self.expect {
                None => Conclusion::Answered,
                Some(wanted) if wanted == count => Conclusion::Passed,
                Some(wanted) => {
                    let (wanted, file) = (counted(wanted, "region"), printer.input.name());
                    Conclusion::Failed(Some(format!("expected {wanted}, but {file} has {count}")))
                }
            };
            let text = &format_args!("{report}{rest}");
            printer.print(Answer { text, conclusion, ..Answer::of(&report) })
        })
    }
}
