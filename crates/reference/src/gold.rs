//! Gold: can a player get the gold without ever risking a pit? A cell beside a pit can be entered,
//! but the player has to turn back there. [`Map::can_leave`](crate::Map::can_leave) has that rule.

use crate::read::{find, lines, map_of, numbers, table};
use crate::untidy::{cells_in, numbers_in, rows_of, without_titles};
use crate::{Input, Statement};

/// Can the player reach gold, turning back at every cell beside a pit?
pub const GOLD: Statement = Statement { read, tidy, is_yes, yes: "gold", no: "no gold" };

const CELLS: &str = ".SPT";

fn is_yes(input: &Input) -> bool {
    let distance = input.map.distances(&[input.start]);
    input.targets.iter().any(|gold| distance[gold.row][gold.col].is_some())
}

fn read(text: &str) -> Option<Input> {
    let lines = lines(text);
    let rows = match lines.as_slice() {
        [count, rows @ ..] if numbers(count) == Some(vec![rows.len()]) => rows,
        rows => rows,
    };
    let cells = table(rows, CELLS)?;
    let [start] = find(&cells, 'S')[..] else { return None };
    Some(Input { map: map_of(&cells), start, targets: find(&cells, 'T') })
}

fn tidy(text: &str) -> Option<String> {
    let text = without_titles(text, CELLS).to_ascii_uppercase();
    let quotes = text.matches(['"', '\'']).count();
    let lines = text.lines().filter(|line| line.contains(|c| CELLS.contains(c))).count();
    let words: Vec<&str> =
        text.split(|c| !CELLS.contains(c)).filter(|word| !word.is_empty()).collect();

    // The row count is the header's; or one for each pair of quotes; or one for each word of a
    // single packed line, as in `S.. ..T`; or else one for each line.
    let rows = if let Some(&declared) = numbers_in(&text)?.first() {
        declared
    } else if quotes > 0 {
        quotes / 2
    } else if lines == 1 && words[0].len() > 1 {
        words.len()
    } else {
        lines
    };
    rows_of(&cells_in(&text, CELLS), rows)
}
