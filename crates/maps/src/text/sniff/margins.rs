//! Whether the rows have a margin that would be read as floor, and so lead a walk round the map.
//!
//! ```text
//!  | S . . |      0 0 1;      S.# 1      7,,,
//!  | # # # |      1 1 1;      ### 2      0,0,0,
//!  | G . . |      0 0 0;      G.. 3      1,1,1,
//! ```

use super::checks::Sample;
use crate::select::legend::TokenSet;
use crate::select::token::Token;
use crate::text::dialect::{Blanks, Separation};
use crate::text::is_non_blank;

/// Only this many rows are looked at, and the last row.
const MOST: usize = 200;

/// Whether the first or the last column is unlike the rest, and would be floor.
pub(super) fn has_an_odd_column(sample: &Sample) -> bool {
    let Sample { rows, dialect, options } = *sample;
    let mut named = options.named(dialect.reading);
    named.extend(options.legend_or_default().entries.set(dialect.reading));
    if rows.len() < 2 || options.pads {
        false
    } else if !matches!(dialect.separation, Separation::Fields(_)) {
        has_a_foreign_column(&table(sample), &named)
    } else if dialect.width == 1 {
        // In `0 0 1;` or `001;`, the separator only ends the row. The one field may then be several
        // cells, and not a number.
        let is_packed = |cell: &str| {
            cell.len() > 1
                && cell.bytes().all(|it| it.is_ascii_digit())
                && !named.tokens.contains(&token(cell))
        };
        rows.iter().flat_map(|row| dialect.cells(row)).any(is_packed)
    } else {
        let table = table(sample);
        let column = |end: fn(&[Token]) -> Option<&Token>| {
            table.iter().filter_map(|row| end(row).copied()).collect()
        };
        has_an_empty_edge(sample, &table, [column(<[_]>::first), column(<[_]>::last)])
    }
}

/// Whether the first or the last row of a table is mostly empty, as `7,,,` is.
pub(super) fn has_a_caption(sample: &Sample) -> bool {
    if sample.rows.len() < 2 || sample.options.pads || !sample.dialect.has_fields(sample.rows[0]) {
        return false;
    }
    let table = table(sample);
    has_an_empty_edge(sample, &table, [table[0].clone(), table[table.len() - 1].clone()])
}

fn token(cell: &str) -> Token {
    Token::of_field(cell).filter(|_| is_non_blank(cell)).unwrap_or(Token::SPACE)
}

fn table(&Sample { rows, dialect, .. }: &Sample) -> Vec<Vec<Token>> {
    let rows = rows.iter().take(MOST).chain(rows.iter().skip(MOST).last());
    rows.map(|row| dialect.cells(row.trim()).into_iter().map(token).collect()).collect()
}

/// Whether the map has plain floor that the options do not name, and its first or last column has
/// only unnamed symbols or digits that occur in no inner column. The bars of `| S . . |` are such a
/// column.
fn has_a_foreign_column(table: &[Vec<Token>], named: &TokenSet) -> bool {
    let inner =
        || table.iter().flat_map(|row| row.iter().take(row.len().saturating_sub(1)).skip(1));
    let is_foreign = |cell: Option<&Token>| {
        cell.is_some_and(|&cell| {
            !cell.is_letter()
                && !cell.is_plain_floor()
                && !named.contains(cell)
                && inner().all(|&other| other != cell)
        })
    };
    inner().any(|&cell| cell.is_plain_floor() && !named.contains(cell))
        && (table.iter().all(|row| is_foreign(row.first()))
            || table.iter().all(|row| is_foreign(row.last())))
}

/// Whether one of `edges` is mostly empty fields, in a table that otherwise has no use for them: it
/// draws its floor, and no row has an empty field between two cells. Such an edge, like `7,,,`
/// above `0,0,0,`, may be a caption or a margin.
fn has_an_empty_edge(sample: &Sample, table: &[Vec<Token>], edges: [Vec<Token>; 2]) -> bool {
    let legend = sample.options.legend_or_default();
    let walls = legend.entries.set(sample.dialect.reading);
    let is_empty = |cell: &Token| *cell == Token::SPACE;
    let is_drawn_floor =
        |cell: &&Token| !is_empty(cell) && !cell.is_letter() && !walls.contains(**cell);
    let has_a_gap =
        |row: &Vec<Token>| row.split(is_empty).filter(|run| !run.is_empty()).count() > 1;
    sample.dialect.blanks == Blanks::Cells
        && legend.lists_walls()
        && table.iter().flatten().filter(is_drawn_floor).count() > 1
        && !table.iter().any(has_a_gap)
        && edges.iter().any(|edge| 2 * edge.iter().filter(|it| is_empty(it)).count() > edge.len())
}
