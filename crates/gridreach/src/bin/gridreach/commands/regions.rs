//! `regions`.

use std::path::PathBuf;

use crate::args::map::{MAP_HELP, MapArgs};
use crate::driver::error::Outcome;
use crate::driver::expect::{Shown, conclude, verdict};
use crate::driver::output::Output;
use crate::files::input::InputFile;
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
        let inputs = InputFile::all(&self.maps)?;
        self.output.expect_one_picture(&inputs)?;
        let statuses = self.map.for_each(&inputs, &self.map.options(), |input, map| {
            let report = map.regions(top);
            let count = report.regions().count();
            let rest = match count.saturating_sub(top) {
                0 => String::new(),
                more => format!("and {more} more; --top {count} lists them all\n"),
            };
            let shown = Shown::of(self.expect.map(|wanted| wanted == count));
            let emitted = self.output.emit_for(
                shown,
                input,
                &inputs,
                format_args!("{report}{rest}"),
                &report,
            );
            let unmet = self.expect.filter(|&wanted| wanted != count);
            verdict(
                emitted,
                unmet.map(|wanted| {
                    format!(
                        "expected {}, but {} has {count}",
                        counted(wanted, "region"),
                        input.name()
                    )
                }),
            )
        });
        Ok(conclude(statuses, self.expect.is_some()))
    }
}
