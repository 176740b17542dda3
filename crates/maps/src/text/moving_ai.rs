//! The Moving AI benchmark format: `type octile`, `height`, `width`, `map`, and the rows.

use gridreach_core::Grid;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, ReadError, Result, counted, printable};

use super::builder::GridBuilder;
use super::dialect::Fill;
use super::line::{read_line, wrong_length};
use super::spans::SourceSpans;
use crate::options::{MapOptions, OptionKind};
use crate::read::loaded::Loaded;
use crate::read::refusal::unsupported;
use crate::select::legend::{Legend, Listed, Reading};
use crate::select::token::Token;
use crate::walk::open::WallSource;

const WATER: Token = Token::Symbol('W');
/// The open cells: `.` and `G` are ground, and `S` is swamp. Water, `W`, is walked on only from a
/// start on water.
const OPEN: &str = ".GS";
const SYMBOLS: &str = ".GS@OTW";

/// Whether `head` starts as a header does, and not as a title such as `Type A cellar`.
pub(crate) fn recognises(head: &[u8]) -> bool {
    let head = head[..head.len().min(256)].to_ascii_lowercase();
    let words = head.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    matches!(
        Vec::from_iter(words)[..],
        [b"type", b"octile", ..] | [b"type", _, b"height" | b"width", ..] | [b"type", _]
    )
}

pub(crate) fn read(
    source: &mut Source,
    options: &MapOptions,
    mut spans: Option<&mut SourceSpans>,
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

    let (legend, allowed) = match &options.legend() {
        Some(legend) => (legend.clone(), None),
        None => (Legend::new(Listed::Floor, OPEN), Some(SYMBOLS)),
    };
    if let Some(spans) = spans.as_deref_mut().filter(|_| options.legend().is_none()) {
        spans.use_moving_ai(WATER);
    }
    let with_water = options.clone().with_symbols("W");
    let mut builder = GridBuilder::new(legend, Reading::Characters, &with_water, spans)?;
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
            line.push_characters(&mut builder, row, allowed)?;
            let place = row.get(size.cols()..).unwrap_or(&row[row.len()..]);
            wrong_length(&builder, size.cols())
                .map_or(Ok(()), |error| Err(line.fault(&place[..0], error)))
        })?;
        builder.end_row();
    }
    source.expect_end(format_args!("the {} declared", counted(size.rows(), "row")))?;
    let mut loaded = builder.finish(size, Fill::Walls, "Moving AI map", "")?;
    let map = &mut loaded.map;
    let water = &map.locator.marks[&WATER];
    if options.legend().is_none() && !water.is_empty() {
        map.water = Some(Grid::from_cells(size, water.iter().copied()));
    }
    if !options.marks().contains(&WATER) {
        map.locator.marks.remove(&WATER);
    }
    Ok(Loaded { walls: WallSource::Stated, ..loaded })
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
