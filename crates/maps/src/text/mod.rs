//! Text maps: first what stands above the rows, then the layout of the first rows, then each row.

mod caption;
mod head;
mod layout;
mod line;
pub(crate) mod moving_ai;
mod nested;
mod rows;
mod sorter;
mod transcript;

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Hint, Place, ReadError, Result, quoted};

use crate::legend::Reading;
use crate::loaded::Loaded;
use crate::open::WallSource;
use crate::options::{MapOptions, OptionKind};
use crate::refusal::ambiguous;
use crate::split::{span_in, stated_separator};
use crate::token::Token;
use caption::{LineKind, RowSymbols, Suspicion};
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
    source.skip_while(|next| next == Next::LineBreak)?;
    let separator = stated_separator(source)?;
    let bytes = source.ahead(HEAD_BYTES);
    let extent = if bytes.len() < HEAD_BYTES { Coverage::Whole } else { Coverage::Start };
    let text = String::from_utf8_lossy(bytes).into_owned();
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    if extent == Coverage::Start && lines[..lines.len() - 1].iter().any(|line| is_filled(line)) {
        lines.pop();
    }
    let symbols = RowSymbols::of(&lines);
    let legend = options.legend_or_default();

    let mut suspects = Vec::new();
    let mut body = &lines[..];
    while let Some(first) = body.iter().position(|line| is_filled(line)) {
        let from_here = text[span_in(&text, body[first]).start..].trim_start();
        if let Some(prefix) =
            nested::opening(from_here, &legend).filter(|_| options.layout.is_none())
        {
            for &(line, suspicion) in &suspects {
                skip_caption(source, line, suspicion)?;
            }
            skip_white_space(source)?;
            source.skip(prefix);
            let sorted = nested::read(
                source,
                Sorter::new(legend, Reading::Lists, options, transcript),
                options,
            )?;
            return Ok(loaded(sorted, "nested list".into(), "", options));
        }
        match symbols.above(body[first], !suspects.is_empty()) {
            Some(suspicion) if suspects.len() < Title::MAX_LINES => {
                suspects.push((body[first], suspicion))
            }
            _ => break,
        }
        body = &body[first + 1..];
    }
    let first_row = body.iter().position(|line| is_filled(line)).map_or(0, |at| at + 1);
    let more_rows =
        body[first_row..].iter().take_while(|line| symbols.below(line).is_none()).count();
    let Some(head) = Head::of(&body[..first_row + more_rows], extent, separator, options) else {
        source.expect_data()?;
        return Err(source.refuse(
            ErrorKind::TooLarge,
            "too much blank space comes before the map",
            "it sooner",
        ));
    };

    for (line, suspicion) in suspects {
        match symbols.judge(line, suspicion, head.layout) {
            LineKind::Row | LineKind::Either if head.sizes.is_empty() => break,
            _ => skip_caption(source, line, suspicion)?,
        }
    }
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
    let mut sorter = Sorter::new(legend, reading, options, transcript);
    let extent = rows::read(source, &mut sorter, head.layout, &symbols, options)?;
    check_sizes(&head.sizes, extent.size, header_place)?;
    let left_out: String =
        head.left_out().chain(extent.filled).flat_map(|part| [part, "; "]).collect();
    Ok(loaded(sorter.finish(extent.size, extent.fill)?, separation.to_string(), &left_out, options))
}

fn loaded(
    Sorted { map, fit, legend }: Sorted,
    format: String,
    left_out: &str,
    options: &MapOptions,
) -> Loaded {
    let walls = if options.legend.is_some() {
        WallSource::Stated
    } else {
        WallSource::Assumed { except: Token::WALL }
    };
    Loaded { map, walls, fit, format, assumed: format!("{left_out}{legend}") }
}

/// Moves past the next line that is not blank, which is `line`.
fn skip_caption(source: &mut Source, line: &str, suspicion: Suspicion) -> Result<()> {
    skip_white_space(source)?;
    if suspicion != Suspicion::Fence {
        Title::new(line).skip(source);
    }
    source.skip_while(|next| !next.ends_line()).map(drop)
}

fn could_be_either(line: &str, row: usize) -> ReadError {
    let line = quoted(line.trim());
    let cause = format!(
        "{line} could be row {row}, or a title, a header or a remark; if it is no row, remove it"
    );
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
