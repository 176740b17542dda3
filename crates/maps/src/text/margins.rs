//! Whether the rows have a margin that would be read as floor, and so lead a walk round the map.
//!
//! ```text
//!  | S . . |      0 0 1;      S.# 1      7,,,
//!  | # # # |      1 1 1;      ### 2      0,0,0,
//!  | G . . |      0 0 0;      G.. 3      1,1,1,
//! ```

use super::is_filled;
use super::layout::{Blanks, RowLayout, Separation};
use crate::MapOptions;
use crate::legend::{Reading, TokenSet};
use crate::token::Token;

/// Only so many rows are looked at, and the last.
const MOST: usize = 200;

/// Whether an edge of the map is unlike the rest, and would be floor.
pub(super) fn has_a_margin(rows: &[&str], layout: RowLayout, options: &MapOptions) -> bool {
    let legend = options.legend_or_default();
    if rows.len() < 2 || options.pads {
        return false;
    }
    let reading =
        if layout.separation == Separation::Packed { Reading::Characters } else { Reading::Lists };
    let listed = legend.entries.set(reading);
    let mut named = options.named(reading);
    named.extend(listed.clone());

    let is_a_table = matches!(layout.separation, Separation::Fields(_));
    let token =
        |cell: &str| Token::of_field(cell).filter(|_| is_filled(cell)).unwrap_or(Token::SPACE);
    let mut table: Vec<Vec<Token>> = Vec::new();
    for row in rows.iter().take(MOST).chain(rows.iter().skip(MOST).last()) {
        let cells = layout.cells(if is_a_table { row } else { row.trim() });
        table.push(cells.into_iter().map(token).collect());
    }
    if !is_a_table {
        has_a_foreign_column(&table, &named)
    } else if layout.width == 1 {
        // A separator that only ends each row may follow packed digits.
        let is_packed = |cell: &str| {
            cell.len() > 1
                && cell.bytes().all(|byte| byte.is_ascii_digit())
                && !named.tokens.contains(&token(cell))
        };
        rows.iter().flat_map(|row| layout.cells(row)).any(is_packed)
    } else {
        layout.blanks == Blanks::Cells && legend.lists_walls() && has_an_empty_edge(&table, &listed)
    }
}

/// Whether the map has unnamed plain floor, and its first or last column has only signs or digits that
/// stand nowhere else.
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

/// Whether a table draws its floor and has no gap within a row, and yet one of its edges is mostly empty.
fn has_an_empty_edge(table: &[Vec<Token>], walls: &TokenSet) -> bool {
    let is_empty = |cell: &Token| *cell == Token::SPACE;
    let is_drawn_floor =
        |cell: &&Token| !is_empty(cell) && !cell.is_letter() && !walls.contains(**cell);
    let has_a_gap =
        |row: &Vec<Token>| row.split(is_empty).filter(|run| !run.is_empty()).count() > 1;
    let column = |end: fn(&[Token]) -> Option<&Token>| {
        table.iter().filter_map(|row| end(row).copied()).collect()
    };
    let edges: [Vec<Token>; 4] = [
        table[0].clone(),
        table[table.len() - 1].clone(),
        column(<[_]>::first),
        column(<[_]>::last),
    ];
    table.iter().flatten().filter(is_drawn_floor).count() > 1
        && !table.iter().any(has_a_gap)
        && edges
            .iter()
            .any(|edge| 2 * edge.iter().filter(|cell| is_empty(cell)).count() > edge.len())
}
