//! The three problems.

use crate::read::{find, lines, map_of, numbers, position, require, table};
use crate::{Input, Statement};

/// Can a walker reach a treasure?
pub const TREASURE: Statement =
    Statement { read: read_treasure, is_yes: any_is_reached, yes: "yes", no: "no" };
/// Can all the rats reach each other?
pub const RATS: Statement = Statement { read: read_rats, is_yes: all_meet, yes: "Yes", no: "No" };
/// Does the player, who turns back at each warning, come to gold?
pub const GOLD: Statement =
    Statement { read: read_gold, is_yes: any_is_reached, yes: "gold", no: "no gold" };

fn any_is_reached(input: &Input) -> bool {
    !input.steps().is_empty()
}

/// Is every rat on the first rat's cell, or on one that it can reach?
fn all_meet(input: &Input) -> bool {
    let distance = input.map.distances(&[input.start]);
    input.targets.iter().all(|&rat| rat == input.start || distance[rat.row][rat.col].is_some())
}

fn read_treasure(text: &str) -> Option<Input> {
    let lines = lines(text);
    let [header, rows @ .., start] = lines.as_slice() else { return None };
    let cells = table(rows, ".Xt")?;
    require(numbers(header)? == [cells.len(), cells[0].len()])?;
    let start = position(start, &cells)?;
    require(cells[start.row][start.col] != 'X')?;
    Some(Input { map: map_of(&cells), start, targets: find(&cells, 't') })
}

fn read_rats(text: &str) -> Option<Input> {
    let lines = lines(text);
    let (header, rest) = lines.split_first()?;
    let [side] = numbers(header)?[..] else { return None };
    let (rows, [count, rats @ ..]) = rest.split_at_checked(side)? else { return None };
    let cells = table(rows, "OX")?;
    require(cells[0].len() == side && numbers(count)? == [rats.len()])?;
    let rats: Vec<_> = rats.iter().map(|line| position(line, &cells)).collect::<Option<_>>()?;
    Some(Input { map: map_of(&cells), start: *rats.first()?, targets: rats })
}

fn read_gold(text: &str) -> Option<Input> {
    let lines = lines(text);
    let rows = match lines.as_slice() {
        [count, rows @ ..] if numbers(count) == Some(vec![rows.len()]) => rows,
        rows => rows,
    };
    let cells = table(rows, ".SPT")?;
    let [start] = find(&cells, 'S')[..] else { return None };
    Some(Input { map: map_of(&cells), start, targets: find(&cells, 'T') })
}
