//! A problem's cells, recognised 64 at a time.
//!
//! A SIMD comparison with each symbol gives a 64-bit mask, which is already one word of a grid. In
//! a spaced row the cells are the even bytes, and the odd bytes must all be the separator. A
//! *chunk* is the run of cells that one scan takes, up to the first byte that does not fit:
//!
//! ```text
//!  bytes  O _ O _ X _ O \n      cells  O O X O    blocked  0 0 1 0
//!                               gaps   _ _ _ \n   so the chunk ends after four cells
//! ```

use fearless_simd::{mask8x64, prelude::*, u8x64};

use crate::error::Result;
use crate::plane::Plane;
use crate::source::Next;

/// The characters that stand for each kind of cell, such as `O`, `o` and `0` for a rat's floor. The
/// arrays have fixed lengths, so a kind with fewer spellings repeats one, as in `...`.
pub(super) struct Alphabet {
    /// One character for each kind of cell, as the statement writes it.
    pub canonical: &'static str,
    pub floor: [u8; 3],
    /// A wall or a pit.
    pub blocked: [u8; 2],
    /// A treasure or gold.
    pub target: Option<[u8; 2]>,
    /// The start, if the map marks it. The SIMD scan stops there and leaves it to the caller, which
    /// records its position and refuses a second one.
    pub start: Option<[u8; 2]>,
}

/// The cells read so far, as one bit plane for each kind that is not floor.
#[derive(Default)]
pub(super) struct Planes {
    pub blocked: Plane,
    pub targets: Plane,
}

impl Alphabet {
    pub(super) fn is_cell(&self, next: Next) -> bool {
        let is = |spellings: &[u8]| spelled(spellings, next);
        is(&self.floor)
            || is(&self.blocked)
            || self.target.is_some_and(|t| is(&t))
            || self.is_start(next)
    }

    pub(super) fn is_start(&self, next: Next) -> bool {
        self.start.is_some_and(|start| spelled(&start, next))
    }

    /// Appends up to `limit` cells from the start of `window` to `planes`, and returns how many.
    /// The cells are packed, or have one `separator` between each two. `window` must start with a
    /// cell and end with 128 zeros.
    #[inline(always)]
    pub(super) fn scan_chunk<S: Simd>(
        &self,
        simd: S,
        mut window: &[u8],
        separator: Option<u8>,
        limit: usize,
        planes: &mut Planes,
    ) -> Result<usize> {
        let mut taken = 0;
        loop {
            let first = u8x64::from_slice(simd, &window[..64]);
            let (cells, gaps) = match separator {
                None => (first, !0),
                Some(separator) => {
                    let (even, odd) = first.deinterleave(u8x64::from_slice(simd, &window[64..128]));
                    (even, odd.simd_eq(separator).to_bitmask())
                }
            };
            let blocked = either(cells, self.blocked);
            let floor =
                either(cells, [self.floor[0], self.floor[1]]) | cells.simd_eq(self.floor[2]);
            let targets = match self.target {
                Some(target) => either(cells, target).to_bitmask(),
                None => 0,
            };
            let valid = (floor | blocked).to_bitmask() | targets;
            // Each cell but the first counts only if the byte before it is the separator.
            let count = ((valid & (gaps << 1 | 1)).trailing_ones() as usize).min(limit - taken);
            if count > 0 {
                planes.blocked.push(blocked.to_bitmask(), count as u32)?;
                if self.target.is_some() {
                    planes.targets.push(targets, count as u32)?;
                }
            }
            taken += count;
            if count < 64 || gaps != !0 {
                return Ok(taken);
            }
            window = &window[if separator.is_some() { 128 } else { 64 }..];
        }
    }
}

/// Whether `next` is one of `spellings`.
fn spelled(spellings: &[u8], next: Next) -> bool {
    spellings.iter().any(|&spelling| next == Next::Char(char::from(spelling)))
}

#[inline(always)]
fn either<S: Simd>(bytes: u8x64<S>, [a, b]: [u8; 2]) -> mask8x64<S> {
    bytes.simd_eq(a) | bytes.simd_eq(b)
}

/// Lists symbols as in "`.`, `X` or `t`".
pub(super) fn one_of(symbols: &str) -> String {
    let quoted: Vec<String> = symbols.chars().map(|symbol| format!("`{symbol}`")).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::Problem;

    #[test]
    fn a_whole_row_is_one_chunk_however_its_line_ends() {
        let alphabet = &Problem::Rats.format().alphabet;
        for separator in [None, Some(b' '), Some(b',')] {
            for ending in ["\n", "\r\n", "  \n"] {
                let gap = String::from_iter(separator.map(char::from));
                let text = ["O"; 350].join(&gap) + ending + &"\0".repeat(128);
                let taken = dispatch!(Level::new(), simd => {
                    alphabet.scan_chunk(simd, text.as_bytes(), separator, 999, &mut Planes::default())
                });
                assert_eq!(taken.unwrap(), 350);
            }
        }
    }
}
