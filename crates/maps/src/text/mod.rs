//! Text maps. As a CSV reader does, this first *sniffs* the file: it guesses which lines are rows,
//! and how they split into cells. Then it reads the rows by that dialect, and guesses no more.

mod builder;
mod cell_costs;
mod counts;
mod dialect;
mod line;
pub(crate) mod moving_ai;
mod nested;
mod read;
mod sniff;
mod spans;
mod window;

use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Notice, Place, ReadError, Result, quoted};

use crate::options::{Lines, MapOptions, OptionKind};
use crate::read::loaded::Loaded;
use crate::read::split::stated_separator;
use builder::GridBuilder;
use dialect::{Blanks, Dialect, Fill, Separation};
use read::RowReader;
use sniff::{Refusal, Sniffer};
pub(crate) use spans::SourceSpans;
use window::Window;

/// The size of a window: how many bytes are sniffed at a time.
pub(super) const HEAD_BYTES: usize = 1 << 20;

pub(super) fn read(
    source: &mut Source,
    options: &MapOptions,
    spans: Option<&mut SourceSpans>,
) -> Result<Loaded> {
    options.expect_only("a text map", &[OptionKind::Legend, OptionKind::Layout])?;
    options.expect_plain_cells()?;
    let mut separator = None;
    if let Some(lines) = options.lines {
        lines.validate()?;
        skip_lines(source, lines.first - 1);
    } else {
        source.skip_while(|next| next == Next::LineBreak)?;
        separator = stated_separator(source)?;
    }
    let mut head = Window::ahead(source);
    if let Some(Lines { first, last: Some(last) }) = options.lines {
        head.keep_lines((last - first + 1) as usize);
    }
    if head.is_last && !head.lines().into_iter().any(is_non_blank) {
        if options.lines.is_none() {
            source.expect_data()?;
        }
        return Err(source.refuse(
            ErrorKind::Empty,
            "there are only blank lines, or none",
            "a row",
        ));
    }
    if let Some(list) = nested::find(&head, options) {
        skip_titles(source, &head.lines()[..list.line])?;
        return nested::read(source, list, options, spans);
    }

    // The sniffer trims white space, which would lose the empty fields of a table with tabs. So it
    // is shown commas in place of the tabs.
    let has_tabs = separator == Some('\t') || sniff::tabs_separate_cells(&head.lines(), options);
    if has_tabs {
        head.turn_tabs_into_commas();
        separator = separator.map(|_| ',');
    }
    let read = Sniffer::new(&head, separator, options)
        .map_err(|refusal| locate(source, refusal))
        .and_then(|sniffer| read_rows(source, sniffer, &head, has_tabs, options, spans));
    read.map_err(|error| sniff::with_likely_lines(error, &head, options))
}

fn read_rows(
    source: &mut Source,
    mut sniffer: Sniffer,
    head: &Window,
    has_tabs: bool,
    options: &MapOptions,
    spans: Option<&mut SourceSpans>,
) -> Result<Loaded> {
    let mut dialect = sniffer.dialect;
    if has_tabs && dialect.separation == Separation::Fields(',') {
        dialect.separation = Separation::Fields('\t');
    }
    if head.is_cut {
        dialect.width = 0;
    }
    let builder = GridBuilder::new(options.legend_or_default(), dialect.reading, options, spans)?;
    let mut reader = RowReader::new(builder, dialect);
    match options.lines {
        Some(lines) => read_stated_lines(source, &mut reader, lines)?,
        None => read_sniffed_lines(source, &mut reader, &mut sniffer, has_tabs)?,
    }

    let size = source.size(source.mark(), reader.builder.at.row, reader.cols())?;
    let assumed = assumptions(&sniffer, &head.lines(), reader.has_short_rows());
    let (sizes, rows, cols) = (&sniffer.sizes[..], size.rows(), size.cols());
    if ![&[][..], &[rows], &[rows, cols], &[cols, rows]].contains(&sizes) {
        let declared: Vec<String> = sizes.iter().map(usize::to_string).collect();
        let place = Place { line: head.line_number(sniffer.first_line - 1), column: 1 };
        return Err(sniff::about_lines("the size on this line does not fit the map")
            .with_found_expected(format!("{rows} rows of {cols} cells"), declared.join(" by "))
            .at(place, None));
    }
    reader.builder.finish(size, dialect.fill.unwrap_or(Fill::Walls), dialect.separation, &assumed)
}

/// Reads the lines that the sniffer takes for rows, a window at a time.
fn read_sniffed_lines(
    source: &mut Source,
    reader: &mut RowReader,
    sniffer: &mut Sniffer,
    has_tabs: bool,
) -> Result<()> {
    loop {
        let mut window = Window::ahead(source);
        if has_tabs {
            window.turn_tabs_into_commas();
        }
        let rows = sniffer.rows_in(&window).map_err(|refusal| locate(source, refusal))?;
        let lines = window.lines();
        let titles = rows.start.saturating_sub(usize::from(!sniffer.sizes.is_empty()));
        skip_titles(source, &lines[..titles])?;
        skip_lines(source, (rows.start - titles) as u64);
        for line in &lines[rows.clone()] {
            if sniffer.dialect.is_blank(line) {
                skip_lines(source, 1)
            } else {
                reader.read_row(source)?
            }
        }
        if window.is_last {
            let ending = lines.get(rows.end).map(|text| {
                format!(
                    "the map ends above line {}: {}",
                    window.line_number(rows.end),
                    quoted(text)
                )
            });
            source.notices.extend(ending.map(Notice::note));
            return Ok(());
        }
    }
}

fn read_stated_lines(source: &mut Source, reader: &mut RowReader, lines: Lines) -> Result<()> {
    for number in lines.first..=lines.last.unwrap_or(u64::MAX) {
        if lines.last.is_none() && has_no_more_cells(source, reader.dialect) {
            break;
        } else if source.peek() == Next::End {
            return Err(source.refuse(
                ErrorKind::Missing,
                format!("there is no line {number}"),
                "a row",
            ));
        }
        reader.read_row(source)?;
    }
    // A map may have grown since its last line was stated, and then its new rows are not checked.
    let rest = Window::ahead(source);
    if rest.lines().first().is_some_and(|line| reader.dialect.length(line) == reader.cols()) {
        let (first, next) = (lines.first, rest.line_number(0));
        source.notices.push(Notice::warning(format!(
            "line {next} is as long as a row, but is left out; --lines {first}- reads to the end"
        )));
    }
    Ok(())
}

/// Whether the rest of the file is only blank lines. Rows of empty fields, such as the `,,,` that a
/// spreadsheet leaves below a table, are blank too, unless the floor is blank.
fn has_no_more_cells(source: &mut Source, dialect: Dialect) -> bool {
    if dialect.blanks == Blanks::Cells {
        return source.peek().ends_line() && source.ahead(HEAD_BYTES).trim_ascii().is_empty();
    }
    let are_blank = |bytes: &[u8]| {
        bytes.iter().all(|&byte| byte.is_ascii_whitespace() || dialect.is_field_syntax(byte.into()))
    };
    // Looking at one byte first saves looking a MiB ahead at each row.
    are_blank(source.ahead(1)) && are_blank(source.ahead(HEAD_BYTES))
}

/// What the sniffer assumed, in words, for the note on how the map was read.
fn assumptions(sniffer: &Sniffer, head: &[&str], has_short_rows: bool) -> String {
    let Dialect { separation, blanks, fill, .. } = sniffer.dialect;
    let rows = || {
        head[sniffer.first_line..]
            .iter()
            .filter(|row| blanks == Blanks::Ignored && is_non_blank(row))
            .filter(|row| !sniffer.dialect.has_only_empty_fields(row))
    };
    let has_margins =
        matches!(separation, Separation::Packed | Separation::Alternate(_) | Separation::Bars);
    let notes = [
        (!sniffer.sizes.is_empty(), "the first line is its size; "),
        (
            matches!(separation, Separation::Fields(it) if rows().any(|row| row.ends_with(it))),
            "the empty last field is not a cell; ",
        ),
        (
            has_margins && rows().any(|row| *row != row.trim()),
            "blanks round the rows are no cells; ",
        ),
        (has_short_rows && fill == Some(Fill::Walls), "short rows are filled with walls; "),
        (has_short_rows && fill == Some(Fill::Spaces), "short rows are filled with spaces; "),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}

/// Turns `refusal` into an error that points at its line. `source` must be at the start of the
/// refused window.
fn locate(source: &mut Source, Refusal(line, error): Refusal) -> ReadError {
    skip_lines(source, line as u64);
    let length = source.line_ahead(Title::MAX_LENGTH).len();
    source.locate_ahead(0..length, error)
}

/// Moves past `lines`, which lie ahead in `source`, with a note for each that is not blank.
fn skip_titles(source: &mut Source, lines: &[&str]) -> Result<()> {
    if lines.iter().filter(|line| is_non_blank(line)).count() > Title::MAX_LINES {
        return Err(source.locate(
            source.mark(),
            sniff::about_lines(format!(
                "too much text comes before the map; the limit is {} lines",
                Title::MAX_LINES
            )),
        ));
    }
    for line in lines {
        if is_non_blank(line) {
            Title::new(line).skip(source);
        }
        skip_lines(source, 1);
    }
    Ok(())
}

fn skip_lines(source: &mut Source, count: u64) {
    let target = source.mark().place.line.saturating_add(count);
    while source.mark().place.line < target && source.peek() != Next::End {
        source.take();
    }
}

/// Whether `line` has anything but white space.
fn is_non_blank(line: &str) -> bool {
    !line.trim_start().is_empty()
}
