//! Lines above the data, such as "Example 1" or "Input:".

use crate::Notice;
use crate::excerpt::quoted;
use crate::source::{Next, Source};
use crate::text::is_separator;

/// A line that reads as words.
#[derive(Debug)]
pub struct Title {
    text: String,
}

impl Title {
    /// The most title lines above a map.
    pub const MAX_LINES: usize = 1000;
    /// The longest title line, in bytes.
    pub const MAX_LENGTH: usize = 4096;

    /// `line`, which is known to be one.
    pub fn new(line: &str) -> Self {
        Self { text: line.trim().to_owned() }
    }

    /// `line` as a title, unless it could be a damaged header or a row with a label. A title has
    /// a few different letters, not all cells. It starts with no number and holds no row.
    pub fn of(line: &str, is_cell: impl Fn(char) -> bool) -> Option<Self> {
        let line = line.trim();
        let letters: Vec<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
        let wordy = letters.iter().map(|c| c.len_utf8()).sum::<usize>() >= 3
            && letters.iter().any(|&c| !is_cell(c))
            && letters.iter().any(|c| !c.eq_ignore_ascii_case(&letters[0]));
        let numeric = line.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
        let binary = line.contains(|c: char| c.is_control() && c != '\t');
        let all_cells = |text: &str| {
            let mut symbols = text.chars().filter(|&c| !is_separator(Next::Char(c))).peekable();
            symbols.peek().is_some() && symbols.all(&is_cell)
        };
        let mut pieces = line.split([' ', '\t', ':', '=', '"', '\'']);
        let holds_row = pieces.any(|piece| piece.contains('.') && all_cells(piece))
            || line
                .rsplit_once([':', '='])
                .is_some_and(|(_, rest)| all_cells(rest) && !rest.contains('0'))
            || 2 * line.matches('.').count() >= letters.len();
        (wordy && !numeric && !binary && !holds_row && line.len() < Self::MAX_LENGTH)
            .then(|| Self::new(line))
    }

    /// `line` as the rule that underlines a title.
    pub fn underline(line: &str) -> Option<Self> {
        let line = line.trim();
        let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '='));
        (is_rule && line.len() < Self::MAX_LENGTH).then(|| Self::new(line))
    }

    /// Whether it could as well be a row of `width` cells with some slips in it.
    pub fn resembles_row(&self, width: usize, is_cell: impl Fn(char) -> bool) -> bool {
        let symbols: Vec<char> =
            self.text.chars().filter(|&c| !is_separator(Next::Char(c))).collect();
        let cells = symbols.iter().filter(|&&c| is_cell(c) || c == '-').count();
        let labelled = self.text.ends_with(':')
            || self.text.contains(' ') && self.text.ends_with(char::is_numeric);
        let one_word_as_wide = symbols.len() == width && !self.text.contains(' ');
        let near_miss = symbols.len().abs_diff(width) <= 1 && 2 * cells >= symbols.len();
        (one_word_as_wide || near_miss) && !labelled
    }

    /// Moves past the line at the cursor, which is this title, and notes that.
    pub fn skip(&self, source: &mut Source) {
        let line = source.mark().place.line;
        source
            .notices
            .push(Notice::note(format!("skipped line {line} as a title: {}", self.shown())));
        while !source.peek().ends_line() {
            source.take();
        }
    }

    pub fn shown(&self) -> String {
        quoted(&self.text)
    }
}
