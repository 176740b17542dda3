//! Treasure: can a walker get from the start to any treasure?

use crate::read::{find, lines, map_of, numbers, position, require, table};
use crate::untidy::{cells_in, numbers_in, rows_of, without_titles};
use crate::{Input, Statement};

/// Can a walker reach a treasure?
pub const TREASURE: Statement = Statement { read, tidy, is_yes, yes: "yes", no: "no" };

fn is_yes(input: &Input) -> bool {
    let distance = input.map.distances(&[input.start]);
    input.targets.iter().any(|treasure| distance[treasure.row][treasure.col].is_some())
}

fn read(text: &str) -> Option<Input> {
    let lines = lines(text);
    let [header, rows @ .., start] = lines.as_slice() else { return None };
    let cells = table(rows, ".Xt")?;
    require(numbers(header)? == [cells.len(), cells[0].len()])?;
    let start = position(start, &cells)?;
    require(cells[start.row][start.col] != 'X')?;
    Some(Input { map: map_of(&cells), start, targets: find(&cells, 't') })
}

fn tidy(text: &str) -> Option<String> {
    let text = without_titles(text, ".Xt");
    let [rows, cols, row, col] = numbers_in(&text)?[..] else { return None };
    let map = rows_of(&cells_in(&text, ".Xt"), rows)?;
    Some(format!("{rows} {cols}\n{map}{row} {col}\n"))
}
