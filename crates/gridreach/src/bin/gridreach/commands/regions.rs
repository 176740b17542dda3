//! `regions`.

use crate::error::Outcome;
use crate::map::MapArgs;
use crate::output::Output;
use crate::status::Status;

const LISTED_IN_TEXT: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List only this many of the largest regions [default: 20; all, in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let top = self.top.unwrap_or(if self.output.json { usize::MAX } else { LISTED_IN_TEXT });
        let map = self.map.load([])?;
        let report = map.regions(top);
        let count = report.regions().list().len();
        let rest = match count.saturating_sub(top) {
            0 => String::new(),
            more => format!("and {more} more; --top {count} lists them all\n"),
        };
        self.output.emit_as(format_args!("{report}{rest}"), &report, &report)?;
        Ok(Status::Done)
    }
}
