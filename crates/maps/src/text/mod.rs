//! Text maps: first which lines are rows, then how their cells are set apart, and then each row.

mod alphabet;
mod body;
mod cell_costs;
mod census;
mod head;
mod layout;
mod line;
mod margins;
pub(crate) mod moving_ai;
mod nested;
mod rows;
mod short_rows;
mod sorter;
mod transcript;

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Hint, Place, ReadError, Result, quoted};

use crate::legend::Reading;
use crate::loaded::Loaded;
use crate::open::WallSource;
use crate::options::{MapOptions, OptionKind, Tone};
use crate::refusal::ambiguous;
use crate::split::{span_in, stated_separator};
use body::Body;
use head::{Coverage, Head};
use layout::Separation;
use sorter::{Sorted, Sorter};
pub(crate) use transcript::Transcript;

/// The layout is judged from this many bytes.
pub(super) const HEAD_BYTES: usize = 1 << 20;

pub(super) fn read(
    source: &mut Source,
    options: &MapOptions,
    transcript: Option<&mut Transcript>,
) -> Result<Loaded> {
    options.expect_only("a text map", &[OptionKind::Legend, OptionKind::Layout])?;
    options.expect_plain_cells()?;
    source.skip_while(|next| next == Next::LineBreak)?;
    let separator = stated_separator(source)?;
    let bytes = source.ahead(HEAD_BYTES);
    let coverage = if bytes.len() < HEAD_BYTES { Coverage::Whole } else { Coverage::Start };
    let text = String::from_utf8_lossy(bytes).into_owned();
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    if coverage == Coverage::Start && lines[..lines.len() - 1].iter().any(|line| is_filled(line)) {
        lines.pop();
    }

    if let Some(list) = nested::find(&text, &lines, options) {
        skip_titles(source, lines[..list.line].iter().copied())?;
        skip_white_space(source)?;
        source.skip(list.prefix);
        let sorter = Sorter::new(options.legend_or_default(), Reading::Lists, options, transcript);
        return Ok(loaded(
            nested::read(source, sorter, options)?,
            "nested list".into(),
            "",
            options,
        ));
    }

    let Some(body) = Body::find(&lines, options) else {
        source.expect_data()?;
        let cause = "too much blank space comes before the map";
        return Err(source.refuse(ErrorKind::TooLarge, cause, "it sooner"));
    };
    let head = Head::of(&lines, body.lines.clone(), coverage, separator, options);
    if let Some(line) = body.rival(&lines) {
        let cause = "these lines could be the map, or a header, settings or a second map; keep only the map";
        return Err(
            source.locate_ahead(span_in(&text, line), ReadError::new(ErrorKind::Ambiguous, cause))
        );
    }
    // The reader of rows refuses a line that could be one, or under a stated layout takes it.
    let is_title =
        |line: &&str| !head.sizes.is_empty() || !head.layout.could_hold(line, &body.alphabet);
    skip_titles(
        source,
        lines[..head.first_line]
            .iter()
            .copied()
            .filter(|line| is_filled(line))
            .take_while(is_title),
    )?;
    if let Some(error) = head.doubt(options) {
        skip_white_space(source)?;
        return Err(source.locate(source.mark(), error));
    }
    let mut header_place = source.mark().place;
    if !head.sizes.is_empty() {
        source.skip_blank()?;
        header_place = source.mark().place;
        source.skip_while(|next| !next.ends_line())?;
    }

    let separation = head.layout.separation;
    let reading =
        if separation == Separation::Packed { Reading::Characters } else { Reading::Lists };
    let mut sorter = Sorter::new(options.legend_or_default(), reading, options, transcript);
    let rows = rows::read(source, &mut sorter, head.layout, body.alphabet, options)?;
    let sorted = sorter.finish(rows.size, rows.fill)?;
    if let Some(short_rows) = rows.short_rows {
        short_rows.check(rows.size.cols(), &sorted.census)?;
    }
    check_sizes(&head.sizes, rows.size, header_place)?;
    let left_out: String =
        head.left_out().chain(rows.filled).flat_map(|part| [part, "; "]).collect();
    Ok(loaded(sorted, separation.to_string(), &left_out, options))
}

fn loaded(
    Sorted { map, fit, census }: Sorted,
    format: String,
    left_out: &str,
    options: &MapOptions,
) -> Loaded {
    let walls = if options.legend.is_some() {
        WallSource::Stated
    } else {
        WallSource::Assumed { wall: Tone::Dark }
    };
    Loaded { map, walls, fit, format, assumed: format!("{left_out}{}", census.describe()) }
}

/// Moves past the next lines that are not blank, which are those of `lines`, with a note for each.
fn skip_titles<'t>(source: &mut Source, lines: impl Iterator<Item = &'t str>) -> Result<()> {
    for (count, line) in lines.filter(|line| is_filled(line)).enumerate() {
        skip_white_space(source)?;
        if count == Title::MAX_LINES {
            return Err(source.refuse(
                ErrorKind::TooLarge,
                "too much text comes before the map",
                "a row",
            ));
        }
        Title::new(line).skip(source);
    }
    Ok(())
}

fn could_be_either(line: &str, row: usize) -> ReadError {
    let line = quoted(line.trim());
    let cause = format!("{line} could be row {row}, or a title, a header or a remark");
    ambiguous(cause, Hint::StateTheLayout)
}

fn is_filled(line: &str) -> bool {
    !line.trim_start().is_empty()
}

fn skip_white_space(source: &mut Source) -> Result<usize> {
    source.skip_while(|next| {
        next == Next::LineBreak || matches!(next, Next::Char(c) if c.is_whitespace())
    })
}

fn check_sizes(sizes: &[usize], size: Size, place: Place) -> Result<()> {
    let (rows, cols) = (size.rows(), size.cols());
    if sizes.is_empty() || sizes == [rows] || sizes == [rows, cols] || sizes == [cols, rows] {
        return Ok(());
    }
    let declared: Vec<String> = sizes.iter().map(usize::to_string).collect();
    let error = ReadError::new(ErrorKind::OutOfRange, "the size on this line does not fit the map");
    Err(error
        .with_found_expected(format!("{rows} rows of {cols} cells"), declared.join(" by "))
        .at(place, None))
}
