//! A line above the rows that gives their number, or both sizes: `3`, `3 7` or `3x7`.

use crate::text::dialect::{Dialect, Separation};

/// The ways to write "by" in a size such as `3x7`.
const TIMES: [char; 2] = ['x', '×'];

/// Whether the numbers on `line`, parsed as `sizes`, give the map's size and are not its first row.
/// They need not be right: a wrong size is refused later. `is_whole` says that `rows` are all the
/// rows, and not just the first MiB.
pub(super) fn are_sizes(
    line: &str,
    sizes: &[usize],
    rows: &[&str],
    dialect: Dialect,
    is_whole: bool,
) -> bool {
    let width = dialect.width;
    let fits = |height, cols| {
        if is_whole {
            height == rows.len() && cols == width
        } else {
            // More rows follow. If there is only one so far, it may be cut short.
            height > rows.len() && (cols == width || rows.len() == 1)
        }
    };
    let is_spaced = matches!(dialect.separation, Separation::Alternate(_) | Separation::Words);
    match *sizes {
        // Numbers cannot be a row of a map that has no digits.
        _ if !has_digits(rows) => true,
        [a, b] if fits(a, b) || fits(b, a) => true,
        // `3x7` cannot be a row, unless the map draws with `x` too.
        [_, _] if line.contains(TIMES) => !rows.iter().any(|row| row.contains(TIMES)),
        // `3 7` is too short to be a row of a wider map. It is two cells where spaces part the
        // cells, and up to three elsewhere.
        [_, _] => width > if is_spaced { 2 } else { 3 },
        // One number must be the number of rows. Even then, `1` is more often a cell, and `10`
        // above ten rows of two digits could be another row.
        [a] => a > 1 && fits(a, width) && a.to_string().len() != width,
        _ => false,
    }
}

/// Whether `line` could as well be the first of `rows`, as `3,2` could above three rows of two
/// numbers.
pub(super) fn could_be_a_row(line: &str, rows: &[&str], dialect: Dialect) -> bool {
    dialect.separation != Separation::Packed
        && has_digits(rows)
        && dialect.length(line) == dialect.width
}

fn has_digits(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()))
}

/// Parses a line of one or two sizes: `12`, `3 4` or `3,4`, or `3x4` with any text after it.
pub(super) fn sizes_on(line: &str) -> Option<Vec<usize>> {
    if !line.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some((rows, rest)) = line.split_once(TIMES) {
        let cols = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        return Some(vec![rows.trim().parse().ok()?, cols.parse().ok()?]);
    }
    let words = line
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty());
    // Nobody writes a size as `010` or `+1`, but each is a likely row.
    let sizes =
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+'])));
    sizes.collect::<Option<Vec<usize>>>().filter(|sizes| matches!(sizes.len(), 1 | 2))
}

#[cfg(test)]
mod tests {
    use crate::text::sniff::tests::assert_read_as;

    #[test]
    fn sizes_are_no_row_but_must_fit() {
        assert_read_as(&[
            ("1 2\n#.", "#."),
            ("2x1\n#\n.", "#/."),
            ("2\n#00\n00#", "#../..#"),
            ("3 3\n#.", "the size on this line does not fit"),
            ("5x5\n#00\n00#", "the size on this line does not fit"),
            ("5×5\n#00\n00#", "the size on this line does not fit"),
            ("2,2\n#,0\n0,0", "could be the map's size, or row 1"),
        ]);
    }
}
