//! Rats: can all the rats in a maze reach each other?

use crate::read::{lines, map_of, numbers, position, require, table};
use crate::untidy::{cells_in, numbers_in, rows_of, without_titles};
use crate::{Input, Statement};

/// Can all the rats reach each other?
pub const RATS: Statement = Statement { read, tidy, is_yes, yes: "Yes", no: "No" };

/// Is every rat on the first rat's cell, or on one that it can reach?
fn is_yes(input: &Input) -> bool {
    let distance = input.map.distances(&[input.start]);
    input.targets.iter().all(|&rat| rat == input.start || distance[rat.row][rat.col].is_some())
}

fn read(text: &str) -> Option<Input> {
    let lines = lines(text);
    let (header, rest) = lines.split_first()?;
    let [side] = numbers(header)?[..] else { return None };
    let (rows, [count, rats @ ..]) = rest.split_at_checked(side)? else { return None };
    let cells = table(rows, "OX")?;
    require(cells[0].len() == side && numbers(count)? == [rats.len()])?;
    let rats: Vec<_> = rats.iter().map(|line| position(line, &cells)).collect::<Option<_>>()?;
    Some(Input { map: map_of(&cells), start: *rats.first()?, targets: rats })
}

/// A zero may stand for `O`, so only counting tells where the maze ends and the numbers begin.
fn tidy(text: &str) -> Option<String> {
    let text = without_titles(text, "OX");
    let text = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let (side, rest) = text.split_once(|c: char| !c.is_ascii_digit())?;
    let side: usize = side.parse().ok()?;

    let last = side.checked_mul(side)?.checked_sub(1)?;
    let (last_cell, _) = rest.match_indices(|c| "Oo0Xx".contains(c)).nth(last)?;
    let (maze, rest) = rest.split_at(last_cell + 1);
    let maze = rows_of(&cells_in(&maze.replace('0', "O"), "OX"), side)?;

    let numbers = numbers_in(rest)?;
    let (count, positions) = numbers.split_first()?;
    let mut clean = format!("{side}\n{maze}{count}\n");
    for position in positions.chunks(2) {
        clean += &format!("{} {}\n", position[0], position.get(1)?);
    }
    Some(clean)
}
