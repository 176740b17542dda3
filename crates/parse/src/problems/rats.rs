//! Rats: can all the rats in a maze reach each other?
//!
//! The input is `N`, N rows of open cells `O` and walls `X`, the number of rats, and their
//! positions.

use gridreach_core::{Ask, CellKind, Grid, Need, Question, Size};

use super::alphabet::Alphabet;
use super::rows::RowReader;
use super::strict::{RowStyle, Strict};
use super::wording::Wording;
use super::{Format, Skipped, Statement, positions};
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::plane::Plane;
use crate::source::Source;
use crate::{Hint, Notice, Problem};

pub(super) const FORMAT: Format = Format {
    statement: Statement {
        summary: "Can all the rats reach each other?",
        wording: Wording { yes: "Yes", no: "No", target: "rat", ..Wording::PLAIN },
        // `Any` asks for a plain yes or no. It is `need` that says what makes the answer yes.
        asks: &[Ask::Any],
        need: Need::Together,
        blocked: CellKind::Wall,
        square: true,
        has_positions: true,
        max_side: Some(STATEMENT_MAX_SIDE),
        max_targets: None,
        // A generated input has its first rat as the start and the rest as targets, so join them.
        question: |open, mut rats, first| {
            rats.insert(first);
            Question::rats(open, rats)
        },
    },
    alphabet: Alphabet {
        canonical: "OX",
        floor: *b"Oo0",
        blocked: *b"Xx",
        target: None,
        start: None,
    },
    read,
    validate,
};

const STATEMENT_MAX_SIDE: usize = 350;

fn read(source: &mut Source, alphabet: &Alphabet, _: Option<Skipped>) -> Result<Question> {
    let side = source.number("the size of the maze")?;
    let size = source.size(side.mark, side.value, side.value)?;
    // A second number on the first line, as in `3 4`, suggests a treasure input. A `0` does not,
    // since it may be the first cell of a maze written on one line.
    let two_sizes = matches!(source.line_ahead(64).trim_ascii_start(), [b'1'..=b'9', ..]);
    let hint = two_sizes.then_some(Hint::OtherProblem(Problem::Treasure));
    let open = RowReader::read(source, alphabet, size)
        .map_err(|error| error.with_hint(hint))?
        .blocked
        .complement();

    let count = source.number("the number of rats")?;
    if !(1..=Size::MAX_CELLS).contains(&(count.value as u64)) {
        let error = match count.value {
            0 => ReadError::new(ErrorKind::OutOfRange, "there are no rats"),
            _ => ReadError::new(ErrorKind::TooLarge, "the number of rats is past the limit"),
        };
        return Err(source.locate(
            count.mark,
            error.with_found_expected(count.value, format!("1 to {}", Size::MAX_CELLS)),
        ));
    }
    let rats = positions::rats(source, size, count.value)?;
    source.expect_end(format_args!("the {} declared", counted(count.value, "rat")))?;
    source.notices.extend(rats_on_walls(&open, &rats));
    Ok(Question::rats(open, rats))
}

fn validate(strict: &mut Strict, style: RowStyle) -> Result<()> {
    let side = strict.number("the size of the maze", STATEMENT_MAX_SIDE)?;
    let size = strict.source.size(side.mark, side.value, side.value)?;
    strict.line_end()?;
    let mut open = Plane::default();
    for _ in 0..size.rows() {
        strict.row(size.cols(), FORMAT.alphabet.canonical, style, |cell| {
            open.push_cell(cell == 'O')
        })?;
        open.end_row();
    }
    let count = strict.number("the number of rats", size.rows() * size.cols())?;
    strict.line_end()?;
    let mut rats = Grid::empty(size);
    for rat in 1..=count.value {
        rats.insert(strict.position(size, format_args!("rat {rat}"))?.cell);
        strict.line_end()?;
    }
    strict.source.notices.extend(rats_on_walls(&open.into_grid(size), &rats));
    Ok(())
}

/// A warning about the first rat that stands on a wall, if any does.
fn rats_on_walls(open: &Grid, rats: &Grid) -> Option<Notice> {
    let rat = rats.first_outside(open)?;
    let place = format!("row {}, column {}", rat.row + 1, rat.col + 1);
    Some(Notice::warning(format!(
        "a rat is on a wall at {place}, where no rat on another cell can reach it"
    )))
}
