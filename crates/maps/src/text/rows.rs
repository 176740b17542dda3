//! Reading the rows of a text map, once its layout is known.

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Hint, Notice, ReadError, Result, quoted};

use super::caption::{Caption, Captions};
use super::head::Head;
use super::layout::{Blanks, RowLayout, Separation};
use super::{HEAD_BYTES, is_filled, skip_white_space};
use crate::MapOptions;
use crate::layers::{Fill, Layers};
use crate::row::{Fault, Line, read_line, wrong_length};
use crate::split::clusters;

/// The size of the map, and what became of its short rows.
pub(super) struct Shape {
    pub size: Size,
    pub fill: Fill,
    pub filled: Option<&'static str>,
}

enum Found {
    /// With this many cells, its trailing spaces included.
    Row(usize),
    Blank,
    /// Nothing but separators.
    Separators,
    Caption(Caption),
}

struct Reader<'a, 'r> {
    layers: &'a mut Layers<'r>,
    layout: RowLayout,
    captions: &'a Captions,
    fill: Option<Fill>,
    /// The length of each row, once that is known, unless short rows are filled.
    width: Option<usize>,
    /// The start of the row before.
    previous: String,
}

pub(super) fn read(
    source: &mut Source,
    layers: &mut Layers,
    head: &Head,
    captions: &Captions,
    options: &MapOptions,
) -> Result<Shape> {
    let layout = head.layout;
    let is_trimmed =
        layout.blanks == Blanks::Cells && !matches!(layout.separation, Separation::Fields(_));
    let fill = if options.pads { Some(Fill::Walls) } else { is_trimmed.then_some(Fill::Spaces) };
    let mut reader =
        Reader { layers, layout, captions, fill, width: None, previous: String::new() };
    // The least and the greatest length with trailing spaces, and the greatest without.
    let (mut shortest, mut longest, mut widest) = (usize::MAX, 0, 0);
    let (mut blanks, mut gap, mut skipped) = (0, None, None);
    while source.peek() != Next::End {
        let mark = source.mark();
        match read_line(source, |line| reader.line(&line))? {
            Found::Row(length) => {
                (shortest, longest, widest) =
                    (shortest.min(length), longest.max(length), widest.max(reader.layers.at.col));
                if blanks > 0 && reader.layers.at.row > 0 {
                    gap = gap.or(Some(mark.place.line - blanks));
                }
                reader.layers.end_row();
                source.size(mark, reader.layers.at.row, longest)?;
                blanks = 0;
            }
            Found::Caption(caption) => {
                expect_only_text(source, caption, mark.place.line, captions)?;
                break;
            }
            found if blanks < HEAD_BYTES as u64 => {
                blanks += 1;
                skipped = skipped.or(matches!(found, Found::Separators).then_some(mark.place.line));
            }
            _ => {
                return Err(source.refuse(
                    ErrorKind::TooLarge,
                    "the number of blank lines is past the limit",
                    "a row",
                ));
            }
        }
    }
    if let Some(line) = gap.filter(|_| layout.blanks == Blanks::Cells) {
        source.notices.push(Notice::warning(format!(
            "line {line} is blank, and was skipped; a row of floor has to be written out in full"
        )));
    }
    if let Some(line) = skipped {
        source.notices.push(Notice::warning(format!(
            "line {line} has nothing but separators, and was skipped, since no other field is empty"
        )));
    }
    // Trailing spaces on only some rows are not part of the map.
    let cols = if shortest == longest { longest } else { widest };
    let fill = fill.unwrap_or(Fill::Spaces);
    let filled = if fill == Fill::Walls {
        "short rows are filled with walls"
    } else {
        "short rows are filled with spaces"
    };
    Ok(Shape {
        size: source.size(source.mark(), reader.layers.at.row, cols)?,
        fill,
        filled: (shortest < cols).then_some(filled),
    })
}

impl Reader<'_, '_> {
    fn line(&mut self, line: &Line) -> std::result::Result<Found, Fault> {
        let RowLayout { separation, width, .. } = self.layout;
        let whole = self.layout.without_margins(line.text);
        if !self.previous.is_empty()
            && let Some(caption) = self.captions.below(line.text, &self.previous)
        {
            return Ok(Found::Caption(caption));
        }
        let is_table =
            matches!(separation, Separation::Fields(separator) if whole.contains(separator));
        // A line of spaces is a row of floor if it is as long as a row.
        if !is_table
            && !is_filled(whole)
            && (self.fill.is_none() || self.layout.cells(whole).len() < width.max(1))
        {
            return Ok(Found::Blank);
        }
        let row = if self.fill == Some(Fill::Spaces) { whole.trim_end() } else { whole };

        let mut spaces = clusters(&whole[row.len()..]).count();
        let mut first_extra = None;
        if separation == Separation::Packed {
            line.push_characters(self.layers, row, None)?;
        } else {
            let mut cells = self.layout.cells(row);
            if is_table && cells.is_empty() {
                return Ok(Found::Separators);
            }
            if self.width == Some(cells.len().wrapping_sub(1)) {
                cells.pop_if(|last| last.is_empty());
            }
            first_extra = self.width.and_then(|width| cells.get(width).copied());
            cells.iter().try_for_each(|cell| line.push_cell(self.layers, cell, None))?;
            if spaces > 0 {
                spaces = self.layout.cells(whole).len() - cells.len();
            }
        }
        if self.fill.is_none() {
            let width = *self.width.get_or_insert(self.layers.at.col);
            if let Some(error) = wrong_length(self.layers, width) {
                let extra = if separation == Separation::Packed {
                    clusters(row).nth(width)
                } else {
                    first_extra
                };
                return Err(line
                    .fault(extra.unwrap_or(&row[row.len()..]), error.with_hint(Some(Hint::Pad))));
            }
        }
        let (at, end) = (self.layers.at, line.span(row).end..line.span(whole).end);
        if let Some(transcript) = self.layers.transcript() {
            transcript.row_end(
                at,
                end,
                match separation {
                    Separation::Packed => None,
                    Separation::Alternate(separator) | Separation::Fields(separator) => {
                        Some(separator)
                    }
                    Separation::Words => Some(' '),
                },
            );
        }
        if is_filled(line.text) {
            self.previous.clear();
            self.previous.push_str(&line.text[..line.text.floor_char_boundary(Title::MAX_LENGTH)]);
        }
        Ok(Found::Row(at.col + spaces))
    }
}

/// After a caption on `line`, more rows would be a second map.
fn expect_only_text(
    source: &mut Source,
    caption: Caption,
    line: u64,
    captions: &Captions,
) -> Result<()> {
    if let Caption::Words(title) = caption {
        source
            .notices
            .push(Notice::note(format!("the map ends above line {line}: {}", title.shown())));
    }
    for _ in 0..Title::MAX_LINES {
        skip_white_space(source)?;
        if source.peek() == Next::End {
            return Ok(());
        }
        read_line(source, |more| {
            if captions.is_plainly_text(more.text, "").is_some() {
                return Ok(());
            }
            let error = ReadError::new(
                ErrorKind::LeftOver,
                format!("the map ends above line {line}, but more follows"),
            );
            Err(more.fault(
                more.text,
                error.with_found_expected(quoted(more.text), "one map in a file"),
            ))
        })?;
    }
    source.expect_end("the map")
}
