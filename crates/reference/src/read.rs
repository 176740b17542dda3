//! Helpers for reading a clean input. Those that return an `Option` give `None` for anything else.

use crate::{Map, Moves, Pos, Table};

pub(crate) fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty()).collect()
}

pub(crate) fn numbers(line: &str) -> Option<Vec<usize>> {
    require(line.chars().all(|c| c.is_ascii_digit() || c == ' '))?;
    line.split(' ').map(|word| word.parse().ok()).collect()
}

/// Rows of equal length, each packed (`OOX`) or spaced (`O O X`).
pub(crate) fn table(lines: &[&str], alphabet: &str) -> Option<Table<char>> {
    let mut rows: Table<char> = Vec::new();
    for line in lines {
        require(!line.contains(' ') || line.split(' ').all(|cell| cell.len() == 1))?;
        rows.push(line.chars().filter(|&c| c != ' ').collect());
    }
    require(!rows.is_empty() && rows.iter().all(|row| row.len() == rows[0].len()))?;
    require(rows.iter().flatten().all(|&c| alphabet.contains(c)))?;
    Some(rows)
}

pub(crate) fn position(line: &str, cells: &Table<char>) -> Option<Pos> {
    let [row, col] = numbers(line)?[..] else { return None };
    require((1..=cells.len()).contains(&row) && (1..=cells[0].len()).contains(&col))?;
    Some(Pos { row: row - 1, col: col - 1 })
}

/// The map of `cells` with four moves, where `X` is a wall and `P` a hazard.
pub(crate) fn map_of(cells: &Table<char>) -> Map {
    let are = |wanted| cells.iter().map(|row| row.iter().map(|&c| c == wanted).collect()).collect();
    Map::new(are('X'), are('P'), Moves::Four)
}

pub(crate) fn find(cells: &Table<char>, wanted: char) -> Vec<Pos> {
    let positions =
        (0..cells.len()).flat_map(|row| (0..cells[0].len()).map(move |col| Pos { row, col }));
    positions.filter(|p| cells[p.row][p.col] == wanted).collect()
}

pub(crate) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
