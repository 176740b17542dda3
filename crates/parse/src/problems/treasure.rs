//! Treasure: can a walker reach a treasure?
//!
//! The input is `rows cols`, a map of floor `.`, obstacles `X` and treasures `t`, and the start.

use gridreach_core::{Ask, Cell, CellKind, Grid, Need, Question};

use super::alphabet::Alphabet;
use super::positions::position;
use super::rows::{Grids, RowReader};
use super::strict::{RowStyle, Strict};
use super::wording::Wording;
use super::{Format, Skipped, Statement};
use crate::error::{ErrorKind, ReadError, Result};
use crate::plane::Plane;
use crate::source::{Next, Source};
use crate::{Hint, Problem};

pub(super) const FORMAT: Format = Format {
    statement: Statement {
        summary: "Can a walker reach a treasure?",
        wording: Wording { target: "treasure", ..Wording::PLAIN },
        asks: Ask::ALL,
        need: Need::Any,
        blocked: CellKind::Wall,
        square: false,
        has_positions: true,
        max_side: None,
        max_targets: None,
        question: Question::treasure,
    },
    alphabet: Alphabet {
        canonical: ".Xt",
        floor: *b"...",
        blocked: *b"Xx",
        target: Some(*b"tT"),
        start: None,
    },
    read,
    validate,
};

fn read(source: &mut Source, alphabet: &Alphabet, _: Option<Skipped>) -> Result<Question> {
    let rows = source.number("the number of rows")?;
    // A single number and then a row, as in `2` above `..`, suggests a gold input, unless the row
    // has an `X`, which gold does not use.
    let cave = (source.skip_blank()? == Next::Char('.') && !source.line_ahead(64).contains(&b'X'))
        .then_some(Hint::OtherProblem(Problem::Gold));
    let cols = source.number("the number of columns").map_err(|error| error.with_hint(cave))?;
    let size = source.size(rows.mark, rows.value, cols.value)?;
    let Grids { blocked, targets } = RowReader::read(source, alphabet, size)?;
    let open = blocked.complement();

    let start = position(source, size, "the start")?;
    if !open.contains(start.cell) {
        // If `1 2` is an obstacle but `2 1` is open, the column may have been written first.
        let swapped =
            open.contains(Cell::new(start.cell.col, start.cell.row)).then_some(Hint::Swapped);
        let error = ReadError::new(ErrorKind::Start, "the start is on an obstacle");
        return Err(source
            .locate(start.mark, error.with_found_expected("`X` there", "`.`").with_hint(swapped)));
    }
    source.expect_end("the start")?;
    Ok(Question::treasure(open, targets.unwrap_or_else(|| Grid::empty(size)), start.cell))
}

fn validate(strict: &mut Strict, _: RowStyle) -> Result<()> {
    let rows = strict.number("the number of rows", usize::MAX)?;
    strict.space()?;
    let cols = strict.number("the number of columns", usize::MAX)?;
    let size = strict.source.size(rows.mark, rows.value, cols.value)?;
    strict.line_end()?;
    let mut empty = Plane::default();
    for _ in 0..size.rows() {
        strict.row(size.cols(), FORMAT.alphabet.canonical, RowStyle::Packed, |cell| {
            empty.push_cell(cell == '.')
        })?;
        empty.end_row();
    }
    let start = strict.position(size, "the start")?;
    if !empty.into_grid(size).contains(start.cell) {
        let error = ReadError::new(ErrorKind::Start, "the start is not on an empty cell");
        return Err(strict
            .source
            .locate(start.mark, error.with_found_expected("an obstacle or a treasure", "`.`")));
    }
    strict.line_end()
}
