//! The lines that are most likely the map, for a refusal to suggest. This never decides what is
//! read.

use std::collections::HashSet;
use std::ops::Range;

use super::alphabet::{Alphabet, LineKind, is_numbers_alone, non_blank};
use super::body::{Body, length, middle};
use super::checks::{Sample, header_rows};
use super::separation::{commonest, dialect_of};
use super::short_rows::ends_in_commonest_wall;
use super::sizes::sizes_on;
use crate::MapOptions;
use crate::select::token::Token;
use crate::text::dialect::Fill;
use crate::text::is_non_blank;

pub(super) struct Block {
    pub rows: Range<usize>,
    /// Whether all its rows have the same length.
    pub is_rectangle: bool,
}

/// The largest block of `lines` that are alike enough to be the rows of one map.
pub(super) fn likely_rows(lines: &[&str], options: &MapOptions) -> Option<Block> {
    // Comments can outweigh a small map, so they are blanked out before the search for its middle.
    let unlearned = Alphabet::new(options);
    let bare: Vec<&str> =
        lines.iter().map(|&line| if unlearned.is_prose(line) { "" } else { line }).collect();
    let Body { lines: body, alphabet } =
        Body::find(&bare, options).or_else(|| Body::find(lines, options))?;
    let rows: Vec<&str> = lines[body].iter().copied().filter(|line| is_non_blank(line)).collect();

    let mut dialect = dialect_of(middle(&rows), None, options);
    let lengths: Vec<usize> = rows.iter().map(|row| dialect.length(row)).collect();
    // The width is the commonest length, weighted by length, since the lines round a map are mostly
    // shorter than its rows.
    dialect.width =
        commonest(&Vec::from_iter(lengths.iter().take(99).flat_map(|&it| vec![it; it.min(99)])))?;
    let ends_in_wall = ends_in_commonest_wall(&Sample { rows: &rows, dialect, options });
    let is_full = |line: &str| dialect.length(line) == dialect.width;
    // A line of another length that is mostly drawn like the full rows is a row with a fault.
    let full_rows = rows.iter().filter(|row| is_full(row)).take(99);
    let drawn: HashSet<Token> = full_rows.flat_map(|row| non_blank(row)).collect();
    let is_drawn_alike = |line: &str| {
        2 * non_blank(line).filter(|cell| drawn.contains(cell)).count() > non_blank(line).count()
    };
    let could_be_inner = |line: &&str| match dialect.fill {
        None => is_full(line) || is_drawn_alike(line) && !is_numbers_alone(line),
        Some(Fill::Spaces) => {
            is_non_blank(line) && (is_full(line) || alphabet.kind_of(line) == LineKind::Row)
        }
        Some(Fill::Walls) => !unlearned.is_prose(line),
    };
    let could_be_outer = |&at: &usize| {
        let line = lines[at];
        let is_closed = dialect.fill != Some(Fill::Spaces) || is_full(line) || ends_in_wall(line);
        let is_a_number = !is_full(line) && is_numbers_alone(line);
        let has_a_cell =
            alphabet.known_cells(line, None) > 0 || non_blank(line).any(|it| drawn.contains(&it));
        has_a_cell
            && is_non_blank(bare[at])
            && alphabet.kind_of(line) == LineKind::Row
            && is_closed
            && !is_a_number
    };

    let (mut blocks, mut start) = (Vec::new(), 0);
    for block in lines.split(|line| !could_be_inner(line)) {
        let mut ends = (start..start + block.len()).filter(could_be_outer);
        blocks.extend(ends.next().map(|first| first..ends.next_back().unwrap_or(first) + 1));
        start += block.len() + 1;
    }
    let area =
        |block: &Range<usize>| lines[block.clone()].iter().map(|row| length(row)).sum::<usize>();
    let block = blocks.into_iter().rev().max_by_key(area)?;

    let rows = &lines[block.clone()];
    let has_sizes =
        sizes_on(rows[0]).is_some_and(|sizes| rows.len() > 1 && sizes.contains(&(rows.len() - 1)));
    let header = header_rows(&Sample { rows, dialect, options }).max(usize::from(has_sizes));
    let is_rectangle = rows[header..].iter().all(|row| is_full(row));
    (header < rows.len()).then_some(Block { rows: block.start + header..block.end, is_rectangle })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likely_rows_leave_out_what_is_unlike_them_and_no_faulty_row() {
        for (file, rows) in [
            ("4 2\n0 1\n1 0 1 1\n1 0 0 1", 2..4),
            ("#.\n\n#..\n..#", 2..4),
            ("!\n.OO.\nO..O\n.O", 1..4),
            ("A,B,C\n#,.,#\n.,.,#", 1..3),
        ] {
            let lines = Vec::from_iter(file.lines());
            assert_eq!(likely_rows(&lines, &MapOptions::default()).unwrap().rows, rows, "{file:?}");
        }
    }
}
