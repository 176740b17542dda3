//! Stdout and stderr. Colour goes only to a terminal, and not under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::builder::styling::AnsiColor;
use gridreach::problems::{Notice, Severity};
pub(crate) use gridreach_parse::counted;
use gridreach_parse::printable;

use crate::terminal::progress;

static QUIET: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Ordering::Relaxed);
}

pub(crate) fn is_quiet() -> bool {
    QUIET.load(Ordering::Relaxed)
}

/// `text` with its colours, if stdout takes colour.
pub(crate) fn for_stdout(text: String) -> String {
    match anstream::AutoStream::auto(io::stdout()).current_choice() {
        anstream::ColorChoice::Never => anstream::adapter::strip_str(&text).to_string(),
        _ => text,
    }
}

/// Columns available for a picture.
pub(crate) fn width() -> usize {
    let from_terminal =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    from_terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80)
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub(crate) fn write_stderr(text: impl Display) {
    progress::pause(|| _ = anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::BrightRed, message);
}

pub(crate) fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

pub(crate) fn note(message: impl Display) {
    if !is_quiet() {
        labelled("note", AnsiColor::BrightCyan, message);
    }
}

pub(crate) fn notices(file: &str, notices: &[Notice]) {
    for notice in notices {
        let hint = notice.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        let tell = if notice.severity() == Severity::Warning { warning } else { note };
        tell(format!("{file}: {notice}{hint}"));
    }
}

/// A path as text that is safe for a terminal.
pub(crate) fn shown(path: impl AsRef<Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    write_stderr(format_args!("{style}{label}{style:#}: {message}"));
}
