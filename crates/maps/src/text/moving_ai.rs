//! The Moving AI benchmark format: `type octile`, `height`, `width`, `map`, and the rows.

use gridreach_core::Grid;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, ReadError, Result, counted, printable};

use super::line::{read_line, wrong_length};
use super::sorter::{Fill, Sorted, Sorter};
use super::transcript::Transcript;
use crate::legend::{Legend, Listed, Reading};
use crate::loaded::Loaded;
use crate::open::WallSource;
use crate::options::{MapOptions, OptionKind};
use crate::refusal::unsupported;
use crate::token::Token;

const WATER: Token = Token::Symbol('W');
/// Ground, and swamp. Water, `W`, is walked on only from a start on water.
const OPEN: &str = ".GS";
const SYMBOLS: &str = ".GS@OTW";

pub(crate) fn recognises(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    head.len() > 4 && head[..4].eq_ignore_ascii_case(b"type") && matches!(head[4], b' ' | b'\t')
}

pub(crate) fn read(
    source: &mut Source,
    options: &MapOptions,
    mut transcript: Option<&mut Transcript>,
) -> Result<Loaded> {
    options.expect_only("a Moving AI map", &[OptionKind::Legend])?;
    options.expect_plain_cells()?;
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

    let (legend, allowed) = match &options.legend {
        Some(legend) => (legend.clone(), None),
        None => (Legend::new(Listed::Floor, OPEN), Some(SYMBOLS)),
    };
    if let Some(transcript) = transcript.as_deref_mut().filter(|_| options.legend.is_none()) {
        transcript.use_moving_ai(WATER);
    }
    let with_water = options.clone().with_symbols("W");
    let mut sorter = Sorter::new(legend, Reading::Characters, &with_water, transcript);
    for row in 0..size.rows() {
        if source.skip_blank()? == Next::End {
            let error = ReadError::new(ErrorKind::Missing, "the map ends too soon");
            return Err(source.locate(
                source.mark(),
                error.with_found_expected(counted(row, "row"), size.rows()),
            ));
        }
        read_line(source, |line| {
            let row = line.text.trim_end();
            line.push_characters(&mut sorter, row, allowed)?;
            let place = row.get(size.cols()..).unwrap_or(&row[row.len()..]);
            wrong_length(&sorter, size.cols())
                .map_or(Ok(()), |error| Err(line.fault(&place[..0], error)))
        })?;
        sorter.end_row();
    }
    source.expect_end(format_args!("the {} declared", counted(size.rows(), "row")))?;
    let Sorted { mut map, fit, census } = sorter.finish(size, Fill::Walls)?;
    let water = &map.locator.marks[&WATER];
    if options.legend.is_none() && !water.is_empty() {
        map.water = Some(Grid::from_cells(size, water.iter().copied()));
    }
    if !options.marks.contains(&WATER) {
        map.locator.marks.remove(&WATER);
    }
    Ok(Loaded {
        map,
        walls: WallSource::Stated,
        fit,
        format: "Moving AI map".into(),
        assumed: census.describe(),
    })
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
