//! Text and CSV maps with any legend.

use gridreach_core::Size;

use super::head::Head;
use super::layers::{Layers, is_blank};
use super::layout::{Layout, Margins, Separation};
use super::{Legend, Loaded, MapOptions};
use crate::error::{ErrorKind, Place, ReadError, Result};
use crate::source::{Next, Source};
use crate::{Hint, Notice};

/// The layout is judged from this many bytes.
const HEAD_BYTES: usize = 1 << 20;

pub(super) fn read(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_no_tones("a text map")?;
    let legend = options.legend.clone().unwrap_or_else(|| Legend::Walls(vec!['#', 'X', 'x']));
    source.skip_while(|next| next == Next::LineBreak)?;
    let bytes = source.ahead(HEAD_BYTES);
    let whole = bytes.len() < HEAD_BYTES;
    let text = String::from_utf8_lossy(bytes).into_owned();
    let Some(head) =
        Head::of(&text, whole, &legend).map_err(|error| source.locate(source.mark(), error))?
    else {
        source.expect_data()?;
        return Err(source.refuse(
            ErrorKind::TooLarge,
            "too much blank space comes before the map",
            "it sooner",
        ));
    };
    if options.legend.is_none() && head.is_digits(&legend) {
        let error =
            ReadError::new(ErrorKind::NeedsLegend, "this is a map of digits, which needs a legend");
        return Err(source.locate(source.mark(), error.with_hint(Some(Hint::NameTheWalls))));
    }

    source.notices.extend(head.doubts(&legend, whole).map(Notice::warning));
    for title in &head.titles {
        source.skip_while(|next| next == Next::LineBreak || is_blank(next))?;
        title.skip(source);
    }
    let mut header_place = source.mark().place;
    if !head.sizes.is_empty() {
        source.skip_blank()?;
        header_place = source.mark().place;
        source.skip_while(|next| !next.ends_line())?;
    }
    let mut layers = Layers::new(legend, None, options);
    let mut width = head.width;
    let (mut next_line, mut blank_line) = (None, None);
    while next_row(source, head.layout)? {
        let line = source.mark().place.line;
        blank_line = blank_line.or(next_line.filter(|&next| next < line));
        next_line = Some(line + 1);
        read_row(source, &mut layers, head.layout, width.unwrap_or(Size::MAX_SIDE + 1))?;
        let width = *width.get_or_insert(layers.at.col);
        layers.end_row(source, width)?;
    }
    if let Some(line) = blank_line.filter(|_| head.layout.margins == Margins::Floor) {
        source.notices.push(Notice::warning(format!(
            "line {line} is blank, and was skipped; a row of floor has to be written out in full"
        )));
    }
    let size = source.size(source.mark(), layers.at.row, width.unwrap_or(0))?;
    check_sizes(&head.sizes, size, header_place)?;

    let format = match head.layout.separation {
        Separation::Packed => "text map".to_owned(),
        Separation::Alternate(separator) | Separation::Fields(separator) => {
            format!("text map separated by {separator:?}")
        }
    };
    let left_out: String = head.left_out().flat_map(|part| [part, "; "]).collect();
    let assumed = left_out + &layers.describe();
    Ok(Loaded { map: layers.finish(source, size), format, assumed })
}

fn check_sizes(sizes: &[usize], size: Size, place: Place) -> Result<()> {
    let (rows, cols) = (size.rows(), size.cols());
    let fits =
        sizes.is_empty() || sizes == [rows] || sizes == [rows, cols] || sizes == [cols, rows];
    if fits {
        return Ok(());
    }
    let declared: Vec<String> = sizes.iter().map(usize::to_string).collect();
    let error = ReadError::new(ErrorKind::OutOfRange, "the size on this line does not fit the map");
    Err(error
        .with_found_expected(format!("{rows} rows of {cols} cells"), declared.join(" by "))
        .at(place, None))
}

/// Moves to the start of the next row, if there is one.
fn next_row(source: &mut Source, layout: Layout) -> Result<bool> {
    if layout.margins == Margins::Ignored {
        let separator = if let Separation::Fields(separator) = layout.separation {
            Next::Char(separator)
        } else {
            Next::End
        };
        source.skip_while(|next| next == Next::LineBreak || is_blank(next) || next == separator)?;
        return Ok(source.peek() != Next::End);
    }
    // A line of spaces is a row of floor if it is as long as a row.
    let span =
        if layout.separation == Separation::Packed { layout.width } else { 2 * layout.width - 1 };
    for _ in 0..HEAD_BYTES {
        let tabs_indent = layout.separation != Separation::Fields('\t');
        source.skip_while(|next| {
            next == Next::LineBreak || tabs_indent && next == Next::Char('\t')
        })?;
        let spaces =
            (0..span).take_while(|&at| source.ahead(at + 1).get(at) == Some(&b' ')).count();
        if spaces == span
            || !matches!(source.ahead(spaces + 1).get(spaces), None | Some(b'\n' | b'\r'))
        {
            return Ok(true);
        }
        source.skip(spaces);
        if source.peek() == Next::End {
            return Ok(false);
        }
    }
    Err(source.refuse(ErrorKind::TooLarge, "the number of blank lines is past the limit", "a row"))
}

/// Reads up to `limit` cells of a row.
fn read_row(source: &mut Source, layers: &mut Layers, layout: Layout, limit: usize) -> Result<()> {
    match layout.separation {
        Separation::Packed => layers.packed(source, limit),
        Separation::Alternate(separator) => {
            if separator == '|' {
                source.take_if('|');
            }
            while layers.at.col < limit && !source.peek().ends_line() {
                layers.cell(source)?;
                if !source.take_if(separator) && layers.at.col < limit {
                    expect_line_end(source, separator)?;
                }
            }
            Ok(())
        }
        Separation::Fields(separator) => loop {
            let padding =
                |next| next != Next::Char(separator) && (is_blank(next) || next == Next::Char('"'));
            source.skip_while(padding)?;
            match source.peek() {
                next if next.ends_line() || next == Next::Char(separator) => {
                    if layout.margins == Margins::Ignored && next.ends_line() {
                        return Ok(());
                    }
                    layers.push(' ')?;
                }
                _ => layers.cell(source)?,
            }
            source.skip_while(padding)?;
            if !source.take_if(separator) {
                return expect_line_end(source, separator);
            }
            if layers.at.col == limit {
                return Ok(());
            }
        },
    }
}

/// After a cell with no `separator` behind it.
fn expect_line_end(source: &mut Source, separator: char) -> Result<()> {
    if source.peek().ends_line() {
        return Ok(());
    }
    let cause = "a cell is one character, and this map has a separator after each";
    Err(source.refuse(ErrorKind::Unexpected, cause, Next::Char(separator)))
}
