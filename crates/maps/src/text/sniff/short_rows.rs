//! Whether the short lines of a map with a blank floor are rows that an editor has trimmed.
//!
//! A line that is not a row would be filled with floor, and could join two parts of the map:
//!
//! ```text
//!  #####
//!  #S          filled, since it lies between two rows of full width
//!  #####
//!  ###         filled, since it ends in the commonest wall
//!  }           refused
//! ```

use super::alphabet::{is_numbers_alone, non_blank};
use super::checks::Sample;
use super::separation::commonest;
use crate::read::split::last_cluster;
use crate::select::token::Token;
use crate::text::is_non_blank;

/// The index of the first short row that may not be a row at all.
pub(super) fn doubtful(sample: &Sample) -> Option<usize> {
    let Sample { rows, dialect, options } = *sample;
    let is_full = |row: &&str| dialect.length(row) >= dialect.width;
    if rows.iter().all(is_full) {
        return None;
    }
    let ends_in_wall = ends_in_commonest_wall(sample);
    let between_full =
        rows.iter().position(is_full).unwrap_or(0)..rows.iter().rposition(is_full).unwrap_or(0);

    // If the map has dots, and only the short lines have spaces, then the floor may be dots and
    // those lines may not be rows, as with `#. #` between two rows of `.....`.
    let full_rows = || rows.iter().copied().filter(is_full);
    let has_a_blank =
        |row| dialect.cells(dialect.without_margins(row)).iter().any(|it| !is_non_blank(it));
    let names_blanks = options.named(dialect.reading).contains(Token::SPACE)
        || options.legend_or_default().entries.names(' ');
    let has_dots =
        !names_blanks && !full_rows().any(has_a_blank) && rows.iter().any(|row| row.contains('.'));
    let is_walled_in = full_rows().all(&ends_in_wall);

    (0..rows.len()).filter(|&at| !is_full(&rows[at])).find(|at| {
        match (between_full.contains(at), has_dots) {
            (true, false) => false,
            (true, true) => !is_walled_in || !ends_in_wall(rows[*at]),
            (false, false) => !ends_in_wall(rows[*at]),
            (false, true) => true,
        }
    })
}

/// A test of whether a line ends in the commonest wall of the rows, and is not just a number.
pub(super) fn ends_in_commonest_wall(sample: &Sample) -> impl Fn(&str) -> bool + use<> {
    let legend = sample.options.legend_or_default();
    let listed = legend.entries.set(sample.dialect.reading);
    let cells = sample.rows.iter().take(1000).flat_map(|row| non_blank(row));
    let walls = cells.filter(|&cell| listed.contains(cell) == legend.lists_walls());
    let wall = commonest(&Vec::from_iter(walls.map(Token::kind)));
    move |line| {
        let last = last_cluster(line.trim_end()).map(|last| Token::of_cluster(last).kind());
        last == wall && !is_numbers_alone(line)
    }
}

#[cfg(test)]
mod tests {
    use crate::text::sniff::tests::assert_read_as;

    #[test]
    fn a_short_row_is_filled_only_where_it_is_plainly_a_row() {
        assert_read_as(&[
            ("# #\nS\n###", "#.#/.../###"),
            ("## #\n#", "##.#/#..."),
            ("## #\n}", "line 2, column 1: this line is shorter"),
            ("#####\n#. #\n#####", "#####/#..#./#####"),
            (".....\n#. #\n.....", "line 2, column 1: this line is shorter"),
            ("S #\n# G\n#  ##\n# G", "line 3, column 1: this line is longer"),
        ]);
    }
}
