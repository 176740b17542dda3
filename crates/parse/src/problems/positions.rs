//! Positions, such as `17 350`. With a rat on every cell they are most of a file, so whole lines of
//! them are read with SIMD, without a branch for each digit.
//!
//! A vector compare finds the digits in 64 bytes, and so where each number ends. A few more vector
//! steps give, at every digit, the value of a number that would end there, in two halves:
//!
//! ```text
//!  text       1   7   _   3   5   0  \n
//!  units      1  17   0   3  35  50   0     ten times the digit before, plus this one
//!  hundreds   0   0   .   0   0   3   .     the units two bytes back, if a digit is between
//!  ends           ^               ^         17, and 3 × 100 + 50
//! ```

use std::fmt::Display;

use fearless_simd::{dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Size};

use crate::Hint;
use crate::error::{ErrorKind, ReadError, Result};
use crate::source::{Checkpoint, Next, Source};

/// A position, and where it stood in the text.
pub(super) struct Position {
    pub cell: Cell,
    pub mark: Checkpoint,
}

/// Reads one position, as in `1 2` or `(1, 2)`. `whose` names its owner in an error.
pub(super) fn position(source: &mut Source, size: Size, whose: impl Display) -> Result<Position> {
    source.skip_blank()?;
    let bracketed = source.take_if('(');
    let row = source.number(format_args!("the row of {whose}"))?;
    let col = source.number(format_args!("the column of {whose}"))?;
    // The text counts from one. A zero wraps round, and so fails the bounds check too.
    let cell = Cell::new(row.value.wrapping_sub(1), col.value.wrapping_sub(1));
    if !size.contains(cell) {
        let hint = if row.value == 0 || col.value == 0 {
            Some(Hint::CountedFromZero)
        } else {
            size.contains(Cell::new(cell.col, cell.row)).then_some(Hint::Swapped)
        };
        let error = ReadError::new(ErrorKind::OutOfRange, format!("{whose} is off the map"))
            .with_found_expected(
                format!("row {}, column {}", row.value, col.value),
                format!("a row from 1 to {} and a column from 1 to {}", size.rows(), size.cols()),
            );
        return Err(source.locate(row.mark, error.with_hint(hint)));
    }
    if bracketed {
        source.skip_separators()?;
        if !source.take_if(')') {
            return Err(source.refuse(ErrorKind::Unexpected, "a bracket is left open", "`)`"));
        }
    }
    Ok(Position { cell, mark: row.mark })
}

/// Reads the positions of `count` rats, as the set of their cells.
pub(super) fn rats(source: &mut Source, size: Size, count: usize) -> Result<Grid> {
    let level = Tuning::current().level;
    let mut rats = Grid::empty(size);
    let mut read = 0;
    while read < count {
        if source.skip_blank()? == Next::End {
            let error = ReadError::new(ErrorKind::Missing, "there are fewer rats than declared");
            return Err(source.locate(source.mark(), error.with_found_expected(read, count)));
        }
        let taken = dispatch!(level, simd => plain_lines(simd, source, &mut rats, count - read));
        if taken == 0 {
            rats.insert(position(source, size, format_args!("rat {}", read + 1))?.cell);
        }
        read += taken.max(1);
    }
    Ok(rats)
}

/// The fast path: adds up to `limit` positions to `cells`, and returns how many. It takes only
/// whole lines of spaces and numbers of up to four digits. Anything else, such as `(1, 2)` or a
/// position off the map, is left for [`position`] to read or refuse.
#[inline(always)]
fn plain_lines<S: Simd>(simd: S, source: &mut Source, cells: &mut Grid, limit: usize) -> usize {
    let size = cells.size();
    let window = source.window();
    let (mut taken, mut length, mut lines) = (0, 0, 0);
    'lines: while let Some(text) = window[length..].first_chunk::<64>() {
        let bytes = u8x64::load_array_ref(simd, text);
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let breaks = bytes.simd_eq(b'\n').to_bitmask();
        // The CR of a CRLF counts as a space. A lone CR ends a line, and is left to the slow path.
        let spaces =
            bytes.simd_eq(b' ').to_bitmask() | (bytes.simd_eq(b'\r').to_bitmask() & breaks >> 1);
        let fifth_digits = digits & digits << 1 & digits << 2 & digits << 3 & digits << 4;
        // How many leading bytes the fast path can take. The two masks are counted separately
        // because, if they are combined, the compiler rebuilds a vector from them byte by byte.
        let plain = (digits | breaks | spaces).trailing_ones().min(fifth_digits.trailing_zeros());
        let breaks = breaks & !u64::MAX.unbounded_shl(plain);
        let Some(last_break) = breaks.checked_ilog2() else { break };
        // The last digit of each number, as far as the last line break.
        let mut ends = digits & !(digits >> 1) & !0 >> (63 - last_break);
        let pairs = ends.count_ones() as usize / 2;
        if !ends.count_ones().is_multiple_of(2) || pairs > limit - taken {
            break;
        }

        let numbers = Numbers::ending_in(bytes);
        let mut next_index = || {
            let end = ends.trailing_zeros() as usize % 64;
            ends &= ends - 1;
            numbers.at(end).wrapping_sub(1)
        };
        for _ in 0..pairs {
            let cell = Cell::new(next_index(), next_index());
            if !size.contains(cell) {
                break 'lines;
            }
            cells.insert(cell);
        }
        taken += pairs;
        lines += u64::from(breaks.count_ones());
        length += last_break as usize + 1;
    }
    if taken > 0 {
        source.skip_lines(lines, length);
    }
    taken
}

/// For each digit in 64 bytes, the value of the number that would end there, up to four digits. It
/// is kept as two pairs of digits, so that each fits a byte.
struct Numbers {
    units: [u8; 64],
    hundreds: [u8; 64],
}

impl Numbers {
    /// Computes the values for `bytes`, in which any byte below `0` counts as a blank.
    #[inline(always)]
    fn ending_in<S: Simd>(bytes: u8x64<S>) -> Self {
        let zero = u8x64::splat(bytes.simd, 0);
        let before = bytes.shift_elements_right::<1>(b' ');
        let tens = before.simd_lt(b'0').select(zero, (before - b'0') * 10);
        let units = bytes.simd_lt(b'0').select(zero, tens + (bytes - b'0'));
        let hundreds = before.simd_lt(b'0').select(zero, units.shift_elements_right::<2>(0));
        Self { units: units.into(), hundreds: hundreds.into() }
    }

    #[inline(always)]
    fn at(&self, end: usize) -> usize {
        usize::from(self.hundreds[end]) * 100 + usize::from(self.units[end])
    }
}
