//! Whether the short lines of a map with a blank floor are rows that an editor has trimmed.
//!
//! A line that is no row would be filled with floor, and could join two parts of the map. So one
//! outside the rows of full width must end in the map's commonest wall.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gridreach_parse::{Hint, Place, Result};

use super::alphabet::is_numbers_alone;
use super::census::Census;
use crate::refusal::ambiguous;
use crate::split::last_cluster;
use crate::token::Token;

/// The first and the last line of some sort.
type Lines = RangeInclusive<u64>;

/// What the rule needs to know of the rows so far.
#[derive(Default)]
pub(super) struct ShortRows {
    /// By their number of cells.
    lengths: BTreeMap<usize, Lines>,
    /// By the [kind](Token::kind) of their last cell.
    endings: BTreeMap<Ending, Lines>,
    /// The cells in the longest row that has a blank.
    longest_with_a_blank: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Cell(Token),
    /// The line could be a count, whatever it ends in.
    NumbersAlone,
}

impl ShortRows {
    /// Notes the `row` on `line`, which has `length` cells.
    pub(super) fn push(&mut self, line: u64, row: &str, length: usize, has_a_blank: bool) {
        let ending = match last_cluster(row.trim_end()) {
            _ if is_numbers_alone(row) => Ending::NumbersAlone,
            last => Ending::Cell(last.map_or(Token::SPACE, Token::of_cluster).kind()),
        };
        let stretch = |lines: &mut Lines| *lines = *lines.start()..=line;
        self.lengths.entry(length).and_modify(stretch).or_insert(line..=line);
        self.endings.entry(ending).and_modify(stretch).or_insert(line..=line);
        if has_a_blank {
            self.longest_with_a_blank = self.longest_with_a_blank.max(length);
        }
    }

    /// Refuses a short line that may be no row of a map that is `width` cells wide.
    pub(super) fn check(&self, width: usize, census: &Census) -> Result<()> {
        let Some(first_short) = self.lengths.range(..width).map(|(_, lines)| *lines.start()).min()
        else {
            return Ok(());
        };
        let full = || self.lengths.range(width..).map(|(_, lines)| lines);
        let (first_full, last_full) =
            (full().map(Lines::start).min(), full().map(Lines::end).max());
        let has_blanks = self.longest_with_a_blank >= width || census.names(Token::SPACE);
        let wall = census.commonest_wall().map(Ending::Cell);

        let mut outside: Vec<&u64> = Vec::new();
        for (_, lines) in self.endings.iter().filter(|&(&ending, _)| Some(ending) != wall) {
            outside.extend(Some(lines.start()).filter(|&line| Some(line) < first_full));
            outside.extend(Some(lines.end()).filter(|&line| Some(line) > last_full));
        }
        let is_floor_drawn = !has_blanks && census.has(Token::Symbol('.'));
        let Some(line) =
            outside.into_iter().min().copied().or(is_floor_drawn.then_some(first_short))
        else {
            return Ok(());
        };
        let cause = "this line is shorter than the longest, and could be a row, or a title, a header or a remark";
        Err(ambiguous(cause, Hint::StateTheLayout).at(Place { line, column: 1 }, None))
    }
}
