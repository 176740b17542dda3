//! Titles: lines of words above the data, such as "Example 1" or "Input:", which are skipped.
//!
//! Skipping a real row could change the answer, so a line that might be data is not a title.

use crate::Notice;
use crate::excerpt::quoted;
use crate::source::{Next, Source};
use crate::text::is_separator;

/// A line that is taken for a title.
#[derive(Debug)]
pub struct Title {
    text: String,
}

impl Title {
    /// The most title lines above a map.
    pub const MAX_LINES: usize = 1000;
    /// The longest title line, in bytes.
    pub const MAX_LENGTH: usize = 4096;

    /// Takes `line` as a title without checking it.
    pub fn new(line: &str) -> Self {
        Self { text: line.trim().to_owned() }
    }

    /// Returns `line` as a title, unless it could be data: a damaged header, a row with typos, or a
    /// row with a label in front. `is_cell` says which characters are cells.
    pub fn of(line: &str, is_cell: impl Fn(char) -> bool) -> Option<Self> {
        let line = line.trim();
        let letters: Vec<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
        // A title has three bytes of letters or more, unlike `ab`. They are not all cells, as in
        // the row `SPT`, nor all alike, as in `XXXX`, which may be a row in the wrong alphabet.
        let wordy = letters.iter().map(|c| c.len_utf8()).sum::<usize>() >= 3
            && letters.iter().any(|&c| !is_cell(c))
            && letters.iter().any(|c| !c.eq_ignore_ascii_case(&letters[0]));
        // `2 caves` could be a header with something after it.
        let numeric = line.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
        let binary = line.contains(|c: char| c.is_control() && c != '\t');
        let all_cells = |text: &str| {
            let mut symbols = text.chars().filter(|&c| !is_separator(Next::Char(c))).peekable();
            symbols.peek().is_some() && symbols.all(&is_cell)
        };
        let mut pieces = line.split([' ', '\t', ':', '=', '"', '\'']);
        // Three signs of a row among the words: a word of cells with a `.` in it (`Input ..P.`),
        // only cells after a label (`Input: PPPP`), or a dot for every two letters (`a.b.c.`). `0`
        // is a cell in a rats maze, but a lone one after a label is taken for a number (`Case: 0`).
        let holds_row = pieces.any(|piece| piece.contains('.') && all_cells(piece))
            || line
                .rsplit_once([':', '='])
                .is_some_and(|(_, rest)| all_cells(rest) && rest.trim() != "0")
            || 2 * line.matches('.').count() >= letters.len();
        (wordy && !numeric && !binary && !holds_row && line.len() < Self::MAX_LENGTH)
            .then(|| Self::new(line))
    }

    /// Returns `line` as a title if it could underline one: three or more of `-` and `=`.
    pub fn underline(line: &str) -> Option<Self> {
        let line = line.trim();
        let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '='));
        (is_rule && line.len() < Self::MAX_LENGTH).then(|| Self::new(line))
    }

    /// Whether this title could also be a row of `width` cells with typos in it. For a width of 4,
    /// `PabP` could, as one word of that length. So could `PabPP`, which is within one of that
    /// length and at least half cells. A `-` counts as a cell, so an underline can be suspect too.
    pub fn resembles_row(&self, width: usize, is_cell: impl Fn(char) -> bool) -> bool {
        let symbols: Vec<char> =
            self.text.chars().filter(|&c| !is_separator(Next::Char(c))).collect();
        let cells = symbols.iter().filter(|&&c| is_cell(c) || c == '-').count();
        // `Input:` and `Test 1` are plainly headings, whatever their length.
        let labelled = self.text.ends_with(':')
            || self.text.contains(' ') && self.text.ends_with(char::is_numeric);
        let one_word_as_wide = symbols.len() == width && !self.text.contains(' ');
        let near_miss = symbols.len().abs_diff(width) <= 1 && 2 * cells >= symbols.len();
        (one_word_as_wide || near_miss) && !labelled
    }

    /// Moves to the end of the line at the cursor, which holds this title, and adds a note saying
    /// that it was skipped.
    pub fn skip(&self, source: &mut Source) {
        let line = source.mark().place.line;
        source
            .notices
            .push(Notice::note(format!("skipped line {line} as a title: {}", self.shown())));
        while !source.peek().ends_line() {
            source.take();
        }
    }

    /// The title as a message quotes it.
    pub fn shown(&self) -> String {
        quoted(&self.text)
    }
}
