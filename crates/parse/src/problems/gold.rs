//! Gold: can a player who never risks a pit get the gold?
//!
//! The input is the number of rows, and a cave of floor `.`, the start `S`, pits `P` and gold `T`.
//! The judge has no text format, so the header may give the row count, both sizes or nothing, and
//! the rows may be bare (`S..`) or an array of strings (`{"S..", "..T"}`).

use gridreach_core::{Ask, Cell, CellKind, Grid, Need, Question, Size};

use super::alphabet::Alphabet;
use super::rows::{Gaps, Grids, Lines, RowReader};
use super::strict::{RowStyle, Strict};
use super::wording::Wording;
use super::{Format, Skipped, Statement};
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::hint::look_alike;
use crate::source::{Next, Source};
use crate::{Hint, Notice, Problem};

pub(super) const FORMAT: Format = Format {
    statement: Statement {
        summary: "Can a player who never risks a pit get the gold?",
        wording: Wording { yes: "gold", no: "no gold", target: "gold", hazard: "pit" },
        asks: &[Ask::Any],
        need: Need::Any,
        blocked: CellKind::Hazard,
        square: false,
        has_positions: false,
        max_side: Some(STATEMENT_MAX_SIDE),
        max_targets: Some(1),
        question: |open, gold, start| Question::gold(open.complement(), gold, start),
    },
    alphabet: Alphabet {
        canonical: ".SPT",
        floor: *b"...",
        blocked: *b"Pp",
        target: Some(*b"Tt"),
        start: Some(*b"Ss"),
    },
    read,
    validate,
};

const STATEMENT_MAX_SIDE: usize = 50;

/// The sizes that a header gave.
#[derive(Clone, Copy, Default)]
struct Header {
    rows: Option<usize>,
    cols: Option<usize>,
}

fn read(source: &mut Source, alphabet: &Alphabet, title: Option<Skipped>) -> Result<Question> {
    let mut header = Header::default();
    let mut lines = Lines::OnePerRow;
    if source.peek().is_digit() {
        let rows = source.number("the number of rows")?;
        source.size(rows.mark, rows.value, 1)?;
        (header.rows, lines) = (Some(rows.value), Lines::after_header(source)?);
        if source.peek().is_digit() {
            let cols = source.number("the number of columns")?;
            source.size(rows.mark, rows.value, cols.value)?;
            (header.cols, lines) = (Some(cols.value), Lines::after_header(source)?);
        }
    }

    let first_row = source.mark();
    let mut rows = RowReader::new(source, alphabet, header.rows);
    let is_quoted = matches!(rows.source.peek(), Next::Char('{' | '[' | '(' | '"' | '\''));
    let width = if is_quoted {
        quoted_rows(&mut rows, header)?
    } else {
        bare_rows(&mut rows, header, lines)?
    };
    let read = rows.source.size(first_row, rows.at.row, width)?;
    let wanted = header.rows.unwrap_or(read.rows());
    // With no width given, `2 S . . T` has been read as one row of four cells. Its cells share the
    // header's line and divide evenly, so they are folded into the two rows declared. Quotes say
    // where a row ends, so `2 ["S..T"]` lacks a row.
    let folded = !is_quoted
        && lines == Lines::Shared
        && header.cols.is_none()
        && read.rows() == 1
        && width.is_multiple_of(wanted);
    let size = if folded { Size::new(wanted, width / wanted)? } else { read };
    if size.rows() < wanted {
        return Err(rows.missing_row(&format!("a row of {}", counted(width, "cell"))));
    }
    let start = rows.start;
    let Grids { blocked, targets } = rows.finish(read);

    // With no row count, nothing would show that a first row with typos, such as `PabP`, had been
    // skipped as a title. So a title that could be a row of this width is refused.
    if let Some(Skipped { title, mark }) = title
        && header.rows.is_none()
        && title.resembles_row(width, |c| alphabet.is_cell(Next::Char(c)))
    {
        let error = ReadError::new(
            ErrorKind::Unexpected,
            "this line may be a title, or a row with typos in it",
        );
        return Err(source.locate(
            mark,
            error.with_found_expected(
                title.shown(),
                "a row, or a line with the number of rows after it",
            ),
        ));
    }
    let Some(start) = start else {
        // No `S`, and a number after the rows, suggests a treasure input with its start position.
        let hint = source.peek().is_digit().then_some(Hint::OtherProblem(Problem::Treasure));
        return Err(no_start().with_hint(hint).at(first_row.place, None));
    };
    source.expect_end("the cave")?;

    let refold = |cell: Cell| {
        if size == read { cell } else { Cell::new(cell.col / size.cols(), cell.col % size.cols()) }
    };
    let refolded = |grid: Grid| {
        if size == read { grid } else { Grid::from_cells(size, grid.cells().map(refold)) }
    };
    let gold = targets.map_or_else(|| Grid::empty(size), refolded);
    if gold.cells().nth(1).is_some() {
        source.notices.push(Notice::warning(format!(
            "the cave has {} golds; any of them counts",
            gold.count()
        )));
    }
    Ok(Question::gold(refolded(blocked), gold, refold(start)))
}

/// Reads unquoted rows for as long as there are any, and returns their width.
fn bare_rows(rows: &mut RowReader, header: Header, mut lines: Lines) -> Result<usize> {
    let width = match header.cols {
        Some(cols) => cols,
        None => measure_row(rows)?,
    };
    if header.cols.is_none() {
        // More cells after a packed first row, as in `S.. .P.`, are further rows on the same line.
        if rows.source.skip_separators()? && rows.is_cell_next() {
            return packed_rows_on_one_line(rows, header, width);
        }
        lines = Lines::OnePerRow;
    }
    loop {
        rows.row(width, Gaps::Skipped)?;
        rows.end_of_row(width, lines)?;
        let next = rows.source.skip_blank()?;
        // A number, or any other non-cell after the last declared row, ends the cave. The caller
        // then reports it as data left over, and not as a bad row.
        if next == Next::End
            || next.is_digit()
            || header.rows == Some(rows.at.row) && !rows.is_cell_next()
        {
            return Ok(width);
        }
        check_row_allowed(rows, header, width)?;
    }
}

/// Reads the first row when no header gave a width, and returns its length. The row must be all
/// packed (`S.T`) or all spaced (`S . T`), since `S .T` could be one row or two.
fn measure_row(rows: &mut RowReader) -> Result<usize> {
    let first = rows.source.mark();
    rows.cells(Size::MAX_SIDE + 1, Gaps::EndTheRow)?;
    match rows.at.col {
        0 if rows.source.peek() == Next::End => return Err(rows.missing_row("a row")),
        0 => return Err(rows.unexpected_char()),
        // One cell and then a gap starts a spaced row, so take the rest a cell at a time.
        1 => {
            while rows.at.col <= Size::MAX_SIDE && rows.source.skip_separators()? {
                rows.cells(rows.at.col + 1, Gaps::EndTheRow)?;
            }
            if rows.at.col <= Size::MAX_SIDE && rows.is_cell_next() {
                let cause = "this row is partly spaced and partly packed";
                return Err(rows.source.refuse(ErrorKind::RowLength, cause, "a space"));
            }
        }
        _ => {}
    }
    Ok(rows.source.size(first, 1, rows.at.col)?.cols())
}

/// Reads the remaining rows of a cave that is all on one line, as in `S.. .P. ..T`. The first row
/// has been read already.
fn packed_rows_on_one_line(rows: &mut RowReader, header: Header, width: usize) -> Result<usize> {
    rows.next_row();
    while !rows.source.peek().ends_line() {
        check_row_allowed(rows, header, width)?;
        rows.row(width, Gaps::EndTheRow)?;
        rows.end_of_row(width, Lines::Shared)?;
    }
    // If more rows follow, as when `S. ..` stands above `.. .T`, the gaps may have been inside
    // rows.
    if rows.skip_to_next_row()? {
        let cause = "the line above has gaps, so it was read as several rows, but more rows follow";
        return Err(rows.source.refuse(
            ErrorKind::RowLength,
            cause,
            "one row a line, or all rows on one line",
        ));
    }
    if header.rows.is_none() {
        rows.source.notices.push(Notice::note(format!("read one line as {} rows", rows.at.row)));
    }
    Ok(width)
}

/// Reads rows as in `{"S..", "..T"}`, and returns their width.
fn quoted_rows(rows: &mut RowReader, header: Header) -> Result<usize> {
    let brackets = [['{', '}'], ['[', ']'], ['(', ')']];
    let closing = brackets
        .iter()
        .find(|[opening, _]| rows.source.take_if(*opening))
        .map(|[_, closing]| *closing);
    let first_line = rows.source.mark().place.line;
    let (mut width, mut previous_line) = (header.cols, 0);
    // Whether all the rows so far are on the first line, and whether each has a line to itself.
    let (mut one_line, mut one_per_line) = (true, true);
    while let Next::Char(quote @ ('"' | '\'')) = rows.source.skip_blank()? {
        check_row_allowed(rows, header, width.unwrap_or(1))?;
        let line = rows.source.mark().place.line;
        one_line &= line == first_line;
        one_per_line &= line != std::mem::replace(&mut previous_line, line);
        // `"S","."` above `".","T"` is a CSV table of quoted cells, and would be misread as a
        // single column. So with no brackets, rows of one cell must be all on one line, or one to a
        // line.
        if width == Some(1) && closing.is_none() && !one_line && !one_per_line {
            return Err(rows.source.refuse(
                ErrorKind::Unexpected,
                "single cells are quoted",
                "quotes round whole rows",
            ));
        }
        rows.source.take();
        let cols = match width {
            Some(cols) => cols,
            None => *width.insert(measure_row(rows)?),
        };
        rows.row(cols, Gaps::Skipped)?;
        if !rows.source.take_if(quote) {
            return Err(if rows.is_cell_next() {
                rows.row_too_long(cols)
            } else {
                unclosed(rows.source, quote)
            });
        }
        rows.next_row();
    }
    let Some(width) = width.filter(|_| rows.at.row > 0) else {
        return Err(unclosed(rows.source, '"'));
    };
    match closing {
        Some(closing) if !rows.source.take_if(closing) => Err(unclosed(rows.source, closing)),
        _ => Ok(width),
    }
}

/// The error for an array of rows that lacks the quote or bracket `wanted` at the cursor.
fn unclosed(source: &mut Source, wanted: char) -> ReadError {
    let hint =
        if let Next::Char(found) = source.peek() { look_alike(found, "\".SPT") } else { None };
    source
        .refuse(ErrorKind::Unexpected, "the array of rows is malformed", format!("`{wanted}`"))
        .with_hint(hint)
}

/// Checks that one more row would exceed neither the declared count nor the limits on size.
fn check_row_allowed(rows: &mut RowReader, header: Header, width: usize) -> Result<()> {
    if header.rows == Some(rows.at.row) {
        return Err(rows.surplus_row());
    }
    rows.source.size(rows.source.mark(), rows.at.row + 1, width).map(drop)
}

fn no_start() -> ReadError {
    ReadError::new(ErrorKind::Missing, "the cave has no start")
        .with_found_expected("no `S`", "exactly one")
}

fn validate(strict: &mut Strict, _: RowStyle) -> Result<()> {
    let rows = strict.number("the number of rows", STATEMENT_MAX_SIDE)?;
    strict.line_end()?;
    let first_row = strict.source.mark();
    // The header gives no width, so the first row sets it.
    let width = strict.source.line_ahead(STATEMENT_MAX_SIDE).len().max(1);
    // The symbols still allowed. `S` and `T` may each stand once, and are removed when they do.
    let mut unused = String::from(FORMAT.alphabet.canonical);
    for _ in 0..rows.value {
        for _ in 0..width {
            if let Next::Char(again @ ('S' | 'T')) = strict.source.peek()
                && !unused.contains(again)
            {
                return Err(strict.source.refuse(
                    ErrorKind::Unexpected,
                    format!("there is a second `{again}`"),
                    "only one",
                ));
            }
            let cell = strict.cell(&unused)?;
            unused.retain(|symbol| symbol != cell || !matches!(cell, 'S' | 'T'));
        }
        if width == STATEMENT_MAX_SIDE
            && matches!(strict.source.peek(), Next::Char('.' | 'S' | 'P' | 'T'))
        {
            let cause = format!("the cave is wider than the limit of {STATEMENT_MAX_SIDE}");
            return Err(strict.source.refuse(ErrorKind::OutOfRange, cause, Next::LineBreak));
        }
        strict.line_end()?;
    }
    if unused.contains('S') { Err(no_start().at(first_row.place, None)) } else { Ok(()) }
}
