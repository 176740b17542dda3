//! Reads clean inputs, a line at a time.

use std::str::FromStr;
use std::{error, fmt};

use crate::{Gold, Pos, Rats, Table, Treasure};

/// The text is not a clean input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the reference solver reads only clean inputs")
    }
}

impl error::Error for Unreadable {}

impl FromStr for Treasure {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let lines = lines(text);
        let [header, rows @ .., start] = lines.as_slice() else { return Err(Unreadable) };
        let cells = table(rows, ".Xt")?;
        require(numbers(header)? == [cells.len(), cells[0].len()])?;
        let start = position(start, &cells)?;
        require(cells[start.row][start.col] != 'X')?;
        Ok(Self { cells, start })
    }
}

impl FromStr for Rats {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let lines = lines(text);
        let (header, rest) = lines.split_first().ok_or(Unreadable)?;
        let [side] = numbers(header)?[..] else { return Err(Unreadable) };
        let Some((rows, [count, rats @ ..])) = rest.split_at_checked(side) else {
            return Err(Unreadable);
        };
        let cells = table(rows, "OX")?;
        require(cells[0].len() == side && !rats.is_empty() && numbers(count)? == [rats.len()])?;
        let rats = rats.iter().map(|line| position(line, &cells)).collect::<Result<_, _>>()?;
        Ok(Self { cells, rats })
    }
}

impl FromStr for Gold {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let lines = lines(text);
        let rows = match lines.as_slice() {
            [count, rows @ ..] if numbers(count) == Ok(vec![rows.len()]) => rows,
            rows => rows,
        };
        let cells = table(rows, ".SPT")?;
        require(cells.iter().flatten().filter(|&&c| c == 'S').count() == 1)?;
        Ok(Self { cells })
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty()).collect()
}

fn numbers(line: &str) -> Result<Vec<usize>, Unreadable> {
    require(line.chars().all(|c| c.is_ascii_digit() || c == ' '))?;
    line.split(' ').map(|word| word.parse().map_err(|_| Unreadable)).collect()
}

/// Rows of equal length, each packed (`OOX`) or spaced (`O O X`).
fn table(lines: &[&str], alphabet: &str) -> Result<Table<char>, Unreadable> {
    let mut rows: Table<char> = Vec::new();
    for line in lines {
        require(!line.contains(' ') || line.split(' ').all(|cell| cell.len() == 1))?;
        rows.push(line.chars().filter(|&c| c != ' ').collect());
    }
    require(!rows.is_empty() && rows.iter().all(|row| row.len() == rows[0].len()))?;
    require(rows.iter().flatten().all(|&c| alphabet.contains(c)))?;
    Ok(rows)
}

fn position(line: &str, cells: &Table<char>) -> Result<Pos, Unreadable> {
    let [row, col] = numbers(line)?[..] else { return Err(Unreadable) };
    require((1..=cells.len()).contains(&row) && (1..=cells[0].len()).contains(&col))?;
    Ok(Pos { row: row - 1, col: col - 1 })
}

fn require(condition: bool) -> Result<(), Unreadable> {
    if condition { Ok(()) } else { Err(Unreadable) }
}
