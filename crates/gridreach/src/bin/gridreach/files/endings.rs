//! What the ending of an output's name asks for.

use std::path::Path;

use gridreach::render::MapFormat;

use crate::driver::error::{CliError, Outcome};
use crate::terminal::console::shown;

/// The endings that promise a format. Any other, such as `.in` or `.lvl`, may hold text.
const FORMATS: &str = "bmp csv gif gz htm html jpeg jpg json map npy pam pbm pdf pgm png pnm \
    ppm svg tif tiff tmj tmx tsv webp xls xlsx xml yaml yml zip";

pub(crate) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Refuses a name that promises a format other than those with the endings that are `written`.
pub(crate) fn expect_ending(path: &Path, written: &[&str]) -> Outcome<()> {
    let ending = ending(path);
    if written.contains(&ending.as_str()) || !FORMATS.split(' ').any(|known| known == ending) {
        return Ok(());
    }
    let (path, written) = (shown(path), written.join(", ."));
    Err(CliError::new(format!("{path}: this command cannot write .{ending}; use .{written}")))
}

/// The format of a map that is saved as `path`, by a command that also writes the `other` endings.
pub(crate) fn map_format(path: &Path, other: &[&str]) -> Outcome<MapFormat> {
    let mut written: Vec<&str> = MapFormat::ALL.iter().map(|format| format.extension()).collect();
    written.extend(other);
    expect_ending(path, &written)?;
    let named = MapFormat::ALL.iter().find(|format| format.extension() == ending(path));
    Ok(named.copied().unwrap_or_default())
}
