//! Positions. With a rat on every cell they are most of a file, so whole lines of them are read
//! without a branch for each digit.
//!
//! A vector compare finds the digits in 64 bytes, and so where each number ends. The four bytes up
//! to a number's end are loaded, those before its start are masked off, and two multiplications
//! turn a row and a column into binary side by side:
//!
//! ```text
//!  text     1 7 _ 3 5 0 \n       digits  0 0 1 7   0 3 5 0
//!  ends     0 0 1 0 0 0 1        pairs     0  17     3  50     ten times one, plus the next
//!                                values       17       350     a hundred times one, plus the next
//! ```

use std::fmt::Display;

use fearless_simd::{dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Size};

use crate::Hint;
use crate::error::{ErrorKind, ReadError, Result};
use crate::source::{Mark, Next, Source};

/// A position, and where it stood in the text.
pub(super) struct Position {
    pub cell: Cell,
    pub mark: Mark,
}

/// Reads one position, as in `1 2` or `(1, 2)`.
pub(super) fn position(source: &mut Source, size: Size, whose: impl Display) -> Result<Position> {
    source.skip_blank()?;
    let bracketed = source.take_if('(');
    let row = source.number(format_args!("the row of {whose}"))?;
    let col = source.number(format_args!("the column of {whose}"))?;
    let cell = Cell::new(row.value.wrapping_sub(1), col.value.wrapping_sub(1));
    if !size.contains(cell) {
        let hint = if row.value == 0 || col.value == 0 {
            Some(Hint::CountedFromZero)
        } else {
            size.contains(Cell::new(cell.col, cell.row)).then_some(Hint::Swapped)
        };
        let error = ReadError::new(ErrorKind::OutOfRange, format!("{whose} is off the map"))
            .contrasting(
                format!("row {}, column {}", row.value, col.value),
                format!("a row from 1 to {} and a column from 1 to {}", size.rows(), size.cols()),
            );
        return Err(source.blame(row.mark, error.hinting(hint)));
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
            return Err(source.blame(source.mark(), error.contrasting(read, count)));
        }
        let taken = dispatch!(level, simd => plain_lines(simd, source, &mut rats, count - read));
        if taken == 0 {
            rats.insert(position(source, size, format_args!("rat {}", read + 1))?.cell);
        }
        read += taken.max(1);
    }
    Ok(rats)
}

/// Reads up to `limit` positions from whole lines of nothing but numbers of up to four digits and
/// spaces, and says how many. Anything else, a fault included, is left for [`position`].
#[inline(always)]
fn plain_lines<S: Simd>(simd: S, source: &mut Source, cells: &mut Grid, limit: usize) -> usize {
    let size = cells.size();
    let window = source.window();
    let (mut taken, mut length, mut lines) = (0, 0, 0);
    // Four bytes of room before the text, for the load that ends at its first number.
    let mut padded = [0; 4 + 64 + 4];
    'lines: while let Some(text) = window[length..].first_chunk::<64>() {
        let bytes = u8x64::load_array_ref(simd, text);
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let breaks = bytes.simd_eq(b'\n').to_bitmask();
        let spaces =
            bytes.simd_eq(b' ').to_bitmask() | (bytes.simd_eq(b'\r').to_bitmask() & breaks >> 1);
        let fifth_digits = digits & digits << 1 & digits << 2 & digits << 3 & digits << 4;
        let trouble = !(digits | breaks | spaces) | fifth_digits;
        let breaks = breaks & (trouble.wrapping_sub(1) & !trouble);
        let Some(last_break) = breaks.checked_ilog2() else { break };
        let mut ends = digits << 1 & !digits & !0 >> (63 - last_break);
        let pairs = ends.count_ones() as usize / 2;
        if !ends.count_ones().is_multiple_of(2) || pairs > limit - taken {
            break;
        }

        padded[4..68].copy_from_slice(text);
        let mut next_digits = || {
            let end = ends.trailing_zeros() as usize % 64;
            ends &= ends - 1;
            u64::from(last_number(padded[end..].first_chunk().copied().unwrap_or_default()))
        };
        for _ in 0..pairs {
            let both = next_digits() | next_digits() << 32;
            let both = (both.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
            let both = both.wrapping_mul(100 << 16 | 1) >> 16;
            let one_based = |half: u64| usize::from(half as u16).wrapping_sub(1);
            let cell = Cell::new(one_based(both), one_based(both >> 32));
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

/// The values of the digits that end `bytes`, with zeros for all before them.
#[inline(always)]
fn last_number(bytes: [u8; 4]) -> u32 {
    // Of the bytes that can stand here, only digits have this bit.
    let word = u32::from_le_bytes(bytes);
    let blanks = !word & 0x1010_1010;
    word & 0x0F0F_0F0F & !((u64::from(u32::MAX) >> blanks.leading_zeros()) as u32)
}
