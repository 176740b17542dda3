//! Text maps: first what stands above the rows, then the layout of the first rows, then each row.

mod caption;
mod head;
mod layout;
mod nested;
mod rows;

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Hint, Notice, Place, ReadError, Result};

use super::layers::Layers;
use super::legend::Reading;
use super::options::Setting;
use super::{Loaded, Request};
use caption::Captions;
use head::Head;
use layout::Separation;

/// The layout is judged from this many bytes.
pub(super) const HEAD_BYTES: usize = 1 << 20;

pub(super) fn read(
    source: &mut Source,
    Request { options, transcript }: Request,
) -> Result<Loaded> {
    options.expect_only("a text map", &[Setting::Legend, Setting::Layout])?;
    let legend = options.legend_or_default();
    source.skip_while(|next| next == Next::LineBreak)?;
    let bytes = source.ahead(HEAD_BYTES);
    let (whole, text) = (bytes.len() < HEAD_BYTES, String::from_utf8_lossy(bytes).into_owned());
    let mut captions = Captions::new(&legend);
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    if !whole && lines[..lines.len() - 1].iter().any(|line| is_filled(line)) {
        lines.pop();
    }

    let mut lines = &lines[..];
    for _ in 0..Title::MAX_LINES {
        let Some(first) = lines.iter().position(|line| is_filled(line)) else { break };
        let from_here = &text[crate::split::span_in(&text, lines[first]).start..];
        if let Some(prefix) =
            nested::opening(from_here, &legend).filter(|_| options.layout.is_none())
        {
            skip_white_space(source)?;
            source.skip(prefix - (from_here.len() - from_here.trim_start().len()));
            return nested::read(
                source,
                Layers::new(legend, Reading::Lists, options, transcript),
                options,
            );
        }
        let Some(caption) = captions.above(lines[first], &lines[first + 1..]) else { break };
        skip_white_space(source)?;
        caption.skip(source)?;
        lines = &lines[first + 1..];
    }

    let head = Head::of(lines, whole, &captions, options)
        .map_err(|error| source.locate(source.mark(), error))?;
    let Some(head) = head else {
        source.expect_data()?;
        return Err(source.refuse(
            ErrorKind::TooLarge,
            "too much blank space comes before the map",
            "it sooner",
        ));
    };
    if options.legend.is_none() && head.is_digits(&legend) {
        return Err(source.locate(source.mark(), needs_legend()));
    }
    source.notices.extend(head.doubts(&captions, whole).map(Notice::warning));
    let mut header_place = source.mark().place;
    if !head.sizes.is_empty() {
        source.skip_blank()?;
        header_place = source.mark().place;
        source.skip_while(|next| !next.ends_line())?;
    }

    let separation = head.layout.separation;
    let reading =
        if separation == Separation::Packed { Reading::Characters } else { Reading::Lists };
    let mut layers = Layers::new(legend, reading, options, transcript);
    let shape = rows::read(source, &mut layers, &head, &captions, options)?;
    check_sizes(&head.sizes, shape.size, header_place)?;
    let left_out: String =
        head.left_out().chain(shape.filled).flat_map(|part| [part, "; "]).collect();
    let assumed = left_out + &layers.describe();
    Ok(Loaded {
        map: layers.finish(shape.size, shape.fill)?,
        format: separation.to_string(),
        assumed,
    })
}

fn is_filled(line: &str) -> bool {
    !line.trim_start().is_empty()
}

fn skip_white_space(source: &mut Source) -> Result<usize> {
    source.skip_while(|next| {
        next == Next::LineBreak || matches!(next, Next::Char(c) if c.is_whitespace())
    })
}

fn needs_legend() -> ReadError {
    ReadError::new(ErrorKind::NeedsLegend, "this is a map of digits, which needs a legend")
        .with_hint(Some(Hint::NameTheWalls))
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
