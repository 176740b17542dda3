//! The Moving AI benchmark format: `type octile`, `height`, `width`, `map`, and the rows.

use super::layers::Layers;
use super::{Legend, Loaded, MapOptions, unsupported};
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::printable;
use crate::source::{Next, Source};

/// Ground, and swamp. Water, `W`, cannot be entered from land.
const OPEN: &str = ".GS";
const SYMBOLS: &str = ".GS@OTW";

pub(super) fn recognises(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    head.len() > 4 && head[..4].eq_ignore_ascii_case(b"type") && matches!(head[4], b' ' | b'\t')
}

pub(super) fn read(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_no_tones("a Moving AI map")?;
    keyword(source, "type")?;
    source.skip_separators()?;
    let kind = String::from_utf8_lossy(source.line_ahead(64)).trim().to_owned();
    if !kind.eq_ignore_ascii_case("octile") {
        let error =
            unsupported(format!("Moving AI maps of type `{}` are not supported", printable(&kind)));
        return Err(
            source.locate(source.mark(), error.with_found_expected("that type", "`octile`"))
        );
    }
    keyword(source, "octile")?;
    keyword(source, "height")?;
    let rows = source.number("the height")?;
    keyword(source, "width")?;
    let cols = source.number("the width")?;
    let size = source.size(rows.mark, rows.value, cols.value)?;
    keyword(source, "map")?;

    let mut layers = match &options.legend {
        Some(legend) => Layers::new(legend.clone(), None, options),
        None => Layers::new(Legend::Open(OPEN.chars().collect()), Some(SYMBOLS), options),
    };
    for row in 0..size.rows() {
        if source.skip_blank()? == Next::End {
            let error = ReadError::new(ErrorKind::Missing, "the map ends too soon");
            return Err(source.locate(
                source.mark(),
                error.with_found_expected(counted(row, "row"), size.rows()),
            ));
        }
        layers.packed(source, size.cols())?;
        layers.end_row(source, size.cols())?;
    }
    source.expect_end(format_args!("the {} declared", counted(size.rows(), "row")))?;
    let assumed = layers.describe();
    Ok(Loaded { map: layers.finish(source, size), format: "Moving AI map".into(), assumed })
}

fn keyword(source: &mut Source, word: &str) -> Result<()> {
    source.skip_blank()?;
    if !source.ahead(word.len()).eq_ignore_ascii_case(word.as_bytes()) {
        return Err(source.refuse(
            ErrorKind::Unexpected,
            "the Moving AI header is malformed",
            format!("`{word}`"),
        ));
    }
    source.skip(word.len());
    Ok(())
}
