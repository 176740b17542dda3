//! The first difference from the reference. Each caller that it is returned through adds what it
//! knows: the cell, the solver, the setting or the map.

use std::fmt::{self, Debug, Display};
use std::panic::{self, AssertUnwindSafe};

use gridreach_core::{Cell, Grid, Size};
use gridreach_generate::Input;

use super::WrongCells;

/// The most characters of a value that are shown.
const VALUE_LENGTH: usize = 200;

/// The outcome of a comparison.
pub type Checked<T = ()> = Result<T, Box<Difference>>;

/// The facts of a [`Mismatch`](super::Mismatch).
#[derive(Clone, Debug, Default)]
pub struct Difference {
    /// The solver that gave the wrong result.
    pub solver: Option<String>,
    /// The instruction set and limits under which the solver ran.
    pub setting: Option<String>,
    /// The result that differs, as in "the reached set".
    pub subject: String,
    /// The cell at which it goes wrong.
    pub cell: Option<Cell>,
    /// What the solver gave.
    pub found: String,
    /// What it should have given.
    pub expected: String,
    /// Where the result is a set of cells, those that differ.
    #[doc(hidden)]
    pub wrong_cells: Option<WrongCells>,
    /// The size of the map.
    pub size: Option<Size>,
    /// Likely causes, and other remarks.
    pub notes: Vec<String>,
    /// The map around the cell.
    pub window: Option<String>,
    /// The text of the whole input.
    pub input: String,
    /// The input as a value, if it was generated.
    pub case: Option<Input>,
    /// How to run it again, for one of gridreach's own checks.
    #[doc(hidden)]
    pub replay: Option<Replay>,
}

/// What the cross-check needs to run one comparison again.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The name of the comparison.
    pub name: &'static str,
    /// The bytes of the case: a judge's input, or a map with its rules as text.
    pub input: Vec<u8>,
}

impl Difference {
    /// A difference between two values.
    pub fn new(subject: impl Display, found: impl Display, expected: impl Display) -> Box<Self> {
        let [found, expected] = contrast([found.to_string(), expected.to_string()]);
        Box::new(Self { subject: subject.to_string(), found, expected, ..Self::default() })
    }

    /// Names the solver, unless one is named already.
    #[must_use]
    pub fn by(mut self: Box<Self>, solver: impl Display) -> Box<Self> {
        self.solver.get_or_insert_with(|| solver.to_string());
        self
    }

    /// Names the cell, unless one is named already.
    #[must_use]
    pub fn at(mut self: Box<Self>, cell: Cell) -> Box<Self> {
        self.cell.get_or_insert(cell);
        self
    }

    pub(crate) fn under(mut self: Box<Self>, setting: impl Display) -> Box<Self> {
        self.setting = Some(setting.to_string());
        self
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.solver.as_deref().unwrap_or("gridreach"))?;
        if let Some(setting) = &self.setting {
            write!(f, " ({setting})")?;
        }
        write!(f, " differs from the reference in {}", self.subject)?;
        if let Some(cell) = self.cell {
            write!(f, ", at {cell}")?;
        }
        write!(f, "\n  found:    {}\n  expected: {}", self.found, self.expected)?;
        for part in self.notes.iter().chain(&self.window) {
            write!(f, "\n{part}")?;
        }
        Ok(())
    }
}

/// Cuts long values down to where they start to differ.
fn contrast(values: [String; 2]) -> [String; 2] {
    let same = values[0].chars().zip(values[1].chars()).take_while(|(a, b)| a == b).count();
    let skipped = same.saturating_sub(VALUE_LENGTH / 2);
    values.map(|value| {
        let part: String = value.chars().skip(skipped).take(VALUE_LENGTH).collect();
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        format!(
            "{}{part}{}",
            ellipsis(skipped > 0),
            ellipsis(value.chars().count() > skipped + VALUE_LENGTH)
        )
    })
}

/// Runs `check` and turns a panic into a difference, so that it is reported with its map.
///
/// # Errors
/// If `check` does, or panics.
pub fn without_panic<T>(check: impl FnOnce() -> Checked<T>) -> Checked<T> {
    panic::catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(Difference::new("that it panics", message, "an answer"))
    })
}

/// Requires that `found` is what the reference gave.
///
/// # Errors
/// If it is not.
pub fn expect<T: PartialEq + Debug>(subject: impl Display, found: T, expected: T) -> Checked {
    if found == expected {
        return Ok(());
    }
    Err(Difference::new(subject, format_args!("{found:?}"), format_args!("{expected:?}")))
}

/// Requires that a claim holds of `found`.
///
/// # Errors
/// If it does not.
pub fn require(holds: bool, subject: &str, found: impl Debug, claim: impl Display) -> Checked {
    if holds { Ok(()) } else { Err(Difference::new(subject, format_args!("{found:?}"), claim)) }
}

/// [`expect`] for a value for each cell, in reading order.
///
/// # Errors
/// At the first cell that differs.
pub fn expect_each<T: PartialEq + Debug>(
    subject: &str,
    size: Size,
    found: &[T],
    expected: &[T],
) -> Checked {
    expect(format_args!("the length of {subject}"), found.len(), expected.len())?;
    match found.iter().zip(expected).position(|(a, b)| a != b) {
        None => Ok(()),
        Some(index) => expect(subject, &found[index], &expected[index]).map_err(|difference| {
            difference.at(Cell::new(index / size.cols(), index % size.cols()))
        }),
    }
}

/// [`expect`] for a set of cells.
///
/// # Errors
/// At the first cell that differs.
pub fn expect_grid(subject: &str, found: &Grid, expected: &Grid) -> Checked {
    expect(format_args!("the size of {subject}"), found.size(), expected.size())?;
    if found == expected {
        return Ok(());
    }
    let side = |grid: &Grid, cell| if grid.contains(cell) { "in" } else { "out" };
    Err(match found.size().cells().find(|&cell| found.contains(cell) != expected.contains(cell)) {
        Some(cell) => Difference::new(subject, side(found, cell), side(expected, cell)).at(cell),
        None => Difference::new(subject, "bits past the last column", "none"),
    })
}
