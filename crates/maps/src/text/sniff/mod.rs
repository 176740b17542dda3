//! All the guessing about a text map: which lines are its rows, and how they split into cells.
//!
//! [`Sniffer::new`] looks at the first MiB, and gives a [`Dialect`] or a refusal.
//!
//! | Question | Where |
//! |---|---|
//! | Is a line drawn like the rows? | `alphabet.rs` |
//! | Where do the rows begin and end? | `body.rs`, and `sizes.rs` for a line such as `3 7` |
//! | What stands between the cells? | `separation.rs` |
//! | Do the rows hold more than cells? | `checks.rs`, `margins.rs` |
//! | Is a short line a row? | `short_rows.rs` |
//! | Which lines should a refusal suggest? | `suggest.rs` |
//!
//! A longer file is read a *window* of one MiB at a time. The lines after a window's last row are
//! held back to start the next window, whose lines are checked in turn.

pub(super) mod alphabet;
mod body;
mod checks;
mod margins;
mod separation;
mod short_rows;
mod sizes;
mod suggest;

use std::ops::Range;

use gridreach_parse::{ErrorKind, Hint, ReadError, quoted};

use super::dialect::{Blanks, Dialect, Fill};
use super::is_non_blank;
use super::window::Window;
use crate::MapOptions;
use crate::read::refusal::ambiguous;
use crate::select::token::Token;
use alphabet::LineKind;
use body::Body;
use checks::Sample;
use separation::dialect_of;
pub(super) use separation::tabs_separate_cells;
use suggest::{Block, likely_rows};

/// Why the lines of a window are refused, with the index of the line to blame.
pub(super) struct Refusal(pub usize, pub ReadError);

/// A placeholder for the lines to suggest. [`with_likely_lines`] replaces it, so that they are
/// worked out only if the file is refused.
const SOME_LINES: Hint = Hint::StateTheLines { first: 1, last: None };

/// An error that the user can resolve by stating which lines are the rows.
pub(super) fn about_lines(cause: impl std::fmt::Display) -> ReadError {
    ambiguous(cause, SOME_LINES)
}

/// If `error` is about which lines are rows, gives it a hint with the lines of `head` that most
/// likely are.
pub(super) fn with_likely_lines(
    error: ReadError,
    head: &Window,
    options: &MapOptions,
) -> ReadError {
    let is_about_lines = error.hint() == Some(SOME_LINES);
    if options.lines.is_some() || !is_about_lines && error.kind() != ErrorKind::RowLength {
        return error;
    }
    let lines = head.lines();
    let Some(Block { rows, is_rectangle }) = likely_rows(&lines, options) else { return error };
    // A row of the wrong length keeps its hint to pad, unless leaving out some lines gives rows of
    // equal length.
    let has_others = lines.iter().filter(|line| is_non_blank(line)).count() > rows.len();
    let is_settled = is_about_lines || is_rectangle && has_others;
    if !is_settled {
        return error;
    }
    let last = (head.is_last || rows.end < lines.len()).then(|| head.line_number(rows.end - 1));
    error.with_hint_replaced(Hint::StateTheLines { first: head.line_number(rows.start), last })
}

/// What is known of a file from the lines so far.
pub(super) struct Sniffer<'o> {
    pub dialect: Dialect,
    /// The one or two numbers on a line above the rows, if there is such a line.
    pub sizes: Vec<usize>,
    /// The index of the line below any titles and sizes.
    pub first_line: usize,
    /// The lines that look like rows, in the window that is being read.
    body: Body,
    options: &'o MapOptions,
    rows: usize,
    /// How many of the rows so far have blank lines between them and the row before.
    gaps: usize,
}

impl<'o> Sniffer<'o> {
    /// Sniffs the start of a file. `separator` is the one that the file states.
    pub(super) fn new(
        head: &Window,
        separator: Option<char>,
        options: &'o MapOptions,
    ) -> Result<Self, Refusal> {
        let lines = &head.lines()[..];
        let Some(body) = Body::find(lines, options) else {
            let cause = "too much blank space comes before the map; the limit is 1 MiB";
            return Err(Refusal(0, ReadError::new(ErrorKind::TooLarge, cause)));
        };
        // A row of blanks may lie outside the body, so the rows go as far as the next text.
        let mut span = 0..lines.len();
        if options.lines.is_none() {
            let above = lines[..body.lines.start].iter().rposition(|line| is_non_blank(line));
            span = above.map_or(0, |title| title + 1)..next_non_blank(lines, body.lines.end);
        }
        let filled = |from: usize| {
            Vec::from_iter(lines[from..span.end].iter().copied().filter(|it| is_non_blank(it)))
        };
        let dialect_from = |from: usize| dialect_of(&lines[from..span.end], separator, options);

        // A line of sizes, such as `3 7`, is just above the body. On a map of digits it looks like
        // a row, so it may be the body's first line.
        let candidates = span.start.checked_sub(1).into_iter().chain([body.lines.start]);
        let sized = candidates
            .filter(|&at| options.lines.is_none() && at + 1 < body.lines.end)
            .find_map(|at| {
                let (sizes, dialect) = (sizes::sizes_on(lines[at])?, dialect_from(at + 1));
                sizes::are_sizes(lines[at], &sizes, &filled(at + 1), dialect, head.is_last)
                    .then_some((at + 1, sizes, dialect))
            });
        let (first_line, sizes, dialect) =
            sized.unwrap_or_else(|| (span.start, Vec::new(), dialect_from(span.start)));

        let rows = &filled(first_line);
        let sniffer = Self { dialect, sizes, first_line, body, options, rows: 0, gaps: 0 };
        if options.lines.is_none() {
            sniffer.check_above(lines, rows)?;
        }
        match checks::refusal(&Sample { rows, dialect, options }) {
            Some(error) => Err(Refusal(next_non_blank(lines, first_line), error)),
            None => Ok(sniffer),
        }
    }

    /// Refuses any line above the rows that could be one of them.
    fn check_above(&self, lines: &[&str], rows: &[&str]) -> Result<(), Refusal> {
        if let Some(at) = self.body.rival(lines) {
            let cause = "these lines could be the map, or a header, settings or a second map";
            return Err(Refusal(at, about_lines(cause)));
        }
        if self.first_line > 0 && self.dialect.has_only_empty_fields(rows[0]) {
            let cause =
                "this row has only empty fields, and could be floor, or spacing below a title";
            return Err(Refusal(next_non_blank(lines, self.first_line), about_lines(cause)));
        }
        if self.sizes.is_empty() {
            let doubtful = (0..self.first_line)
                .find(|&at| is_non_blank(lines[at]) && self.could_be_a_row(lines[at]));
            return doubtful.map_or(Ok(()), |at| Err(could_be_either(lines, at, 1)));
        }
        // Whatever stands above the sizes is a title.
        let (sizes, first_row) = (self.first_line - 1, next_non_blank(lines, self.first_line));
        if sizes::could_be_a_row(lines[sizes], rows, self.dialect) {
            let cause = format!("{} could be the map's size, or row 1", quoted(lines[sizes]));
            Err(Refusal(sizes, about_lines(cause)))
        } else if self.body.alphabet.kind_of(lines[first_row]) != LineKind::Row {
            Err(could_be_either(lines, first_row, 1))
        } else {
            Ok(())
        }
    }

    /// The lines of `window` that are rows, or blank lines among them. Call it once for each
    /// window, in order.
    pub(super) fn rows_in(&mut self, window: &Window) -> Result<Range<usize>, Refusal> {
        let lines = &window.lines()[..];
        let start = if self.rows == 0 { self.first_line } else { 0 };
        if self.rows > 0 {
            // A large map may go on in new characters for a whole MiB. If no line looks like a row,
            // the last line of the right width counts as one.
            let as_wide = || {
                lines.iter().rposition(|line| {
                    !window.is_last && self.dialect.length(line) == self.dialect.width
                })
            };
            let last_row = self.body.grow(lines, 0..lines.len()).or_else(as_wide);
            self.body.lines = 0..last_row.map_or(0, |last| last + 1);
        }
        let end = if window.is_last {
            next_non_blank(lines, self.body.lines.end)
        } else {
            self.body.lines.end
        };
        if end == 0 && !window.is_last {
            return Err(Refusal(
                0,
                about_lines("over a MiB of text or blank lines follows the map"),
            ));
        }

        let rows = self.check_between(window, start..end)?;
        if self.dialect.fill == Some(Fill::Spaces) && !window.is_cut {
            self.check_short_rows(lines, &rows)?;
        }
        // Any line below the rows that could be one of them is refused.
        let is_doubtful = |&at: &usize| {
            window.is_last && is_non_blank(lines[at]) && self.could_be_a_row(lines[at])
        };
        match (end..lines.len()).find(is_doubtful) {
            Some(at) if at == end => Err(could_be_either(lines, at, self.rows + 1)),
            Some(at) => Err(more_follows(window, end, at)),
            None => Ok(start..end),
        }
    }

    /// Refuses any line in `span` that is not a row, unless it is spacing. Returns the rows.
    fn check_between(
        &mut self,
        window: &Window,
        span: Range<usize>,
    ) -> Result<Vec<usize>, Refusal> {
        let (lines, dialect) = (&window.lines()[..], self.dialect);
        let rows: Vec<usize> = span.clone().filter(|&at| !dialect.is_blank(lines[at])).collect();
        let (mut below_last_row, mut first_gap) = (span.start, None);
        for &at in &rows {
            if !self.could_be_a_row(lines[at]) {
                return Err(more_follows(
                    window,
                    at,
                    next_non_blank(lines, at + 1).min(lines.len() - 1),
                ));
            } else if dialect.has_only_empty_fields(lines[at]) && dialect.blanks == Blanks::Ignored
            {
                let cause = "this row has only empty fields, and could be floor, or spacing";
                return Err(Refusal(at, about_lines(cause)));
            } else if !self.body.alphabet.draws_all(lines[at]) {
                self.body.alphabet.learn(lines[at]);
            }
            if self.rows > 0 && at > below_last_row {
                self.gaps += 1;
                first_gap.get_or_insert(below_last_row);
            }
            // Blank lines are only spacing if there are some between every two rows. Even then they
            // could be rows if padding is on, or if the floor is blank and the map has just two
            // rows.
            let is_only_gap = self.gaps == 1 && Some(&at) == rows.last() && window.is_last;
            let could_be_rows = self.options.pads || is_only_gap && dialect.blanks == Blanks::Cells;
            if self.gaps > 0 && (self.gaps != self.rows || could_be_rows) {
                let blank = first_gap.unwrap_or(at);
                return Err(Refusal(
                    blank,
                    about_lines(format!(
                        "the blank line {} could follow settings above the map, lead to a second map or \
                     part, or be a row",
                        window.line_number(blank)
                    )),
                ));
            }
            (self.rows, below_last_row) = (self.rows + 1, at + 1);
        }
        Ok(rows)
    }

    fn check_short_rows(&self, lines: &[&str], indexes: &[usize]) -> Result<(), Refusal> {
        let (dialect, rows) = (self.dialect, &Vec::from_iter(indexes.iter().map(|&at| lines[at])));
        let Some(short) = short_rows::doubtful(&Sample { rows, dialect, options: self.options })
        else {
            return Ok(());
        };
        // If one row is longer than all the rest, which agree, that one is at fault.
        let others: Vec<usize> = (0..rows.len())
            .filter(|&at| dialect.length(rows[at]) != dialect.length(rows[short]))
            .collect();
        let (at, how) = match others[..] {
            [long] if rows.len() > 2 => (long, "longer than the others"),
            _ => (short, "shorter than the longest"),
        };
        let cause =
            format!("this line is {how}, and could be a row, or a title, a header or a remark");
        Err(Refusal(indexes[at], about_lines(cause)))
    }

    /// Whether `line` is a row, or could be one in other characters than the rest.
    fn could_be_a_row(&self, line: &str) -> bool {
        let (dialect, alphabet) = (self.dialect, &self.body.alphabet);
        if alphabet.kind_of(line) != LineKind::Foreign {
            return true;
        }
        let cells = dialect.cells(dialect.without_margins(line));
        let filled = cells.iter().filter(|cell| is_non_blank(cell));
        let tokens: Vec<Token> = filled.filter_map(|cell| Token::of_field(cell)).collect();
        match cells.len().abs_diff(dialect.width) {
            // The fence of a Markdown code block.
            _ if line.trim_start().starts_with("```") => false,
            0 => !tokens.is_empty(),
            // A row with a typo in it.
            1 if tokens.len() == cells.len() => true,
            // Padding makes a row of any length, so only words tell a title from a row such as
            // `SG`.
            _ if self.options.pads && !(alphabet.has_a_word(line) && line.trim().contains(' ')) => {
                true
            }
            _ => {
                dialect.fill.is_some() && tokens.last().is_some_and(|&last| alphabet.is_wall(last))
            }
        }
    }
}

/// The index of the first non-blank line from `start` on, or else the number of lines.
fn next_non_blank(lines: &[&str], start: usize) -> usize {
    (start..lines.len()).find(|&at| is_non_blank(lines[at])).unwrap_or(lines.len())
}

fn could_be_either(lines: &[&str], at: usize, row: usize) -> Refusal {
    let cause =
        format!("{} could be row {row}, or a title, a header or a remark", quoted(lines[at]));
    Refusal(at, about_lines(cause))
}

/// The refusal for a map that ends above the line with the index `text`, while the later line `row`
/// could still be a row.
fn more_follows(window: &Window, text: usize, row: usize) -> Refusal {
    let end = window.line_number(text);
    Refusal(
        row,
        about_lines(format!("the map ends above line {end}, but more follows, as of a second map")),
    )
}

#[cfg(test)]
mod tests {
    use crate::{Map, MapOptions};

    /// The rows of the map joined by `/`, or else its refusal.
    pub(super) fn outcome(file: &str, options: &MapOptions) -> String {
        match Map::read(file.as_bytes(), options) {
            Ok(map) => map.value.open().to_string().trim_end().replace('\n', "/"),
            Err(error) => error.to_string(),
        }
    }

    /// Each file has these rows, or a refusal with these words.
    pub(super) fn assert_read_as(files: &[(&str, &str)]) {
        for &(file, wanted) in files {
            let found = outcome(file, &MapOptions::default().with_walls("#"));
            assert!(
                found == wanted || wanted.contains(' ') && found.contains(wanted),
                "{file:?}: {found}"
            );
        }
    }

    #[test]
    fn a_line_is_skipped_only_if_it_cannot_be_a_row() {
        assert_read_as(&[
            ("Cellar\n#.#", "#.#"),
            ("Hall\n#.#", "could be row 1"),
            ("```\n#.#\n```", "#.#"),
            ("#.#\nEnd", "could be row 2"),
            ("#.#\nCellar\n#.#", "but more follows"),
            ("#.\n\n.#\n\n..", "#./.#/.."),
            ("#.\n.#\n\n..", "the blank line 3"),
            ("#,.\n,\n#,.", "only empty fields"),
            ("Cellar of the old mill\n,,\n#,,\n,,#", "spacing below a title"),
        ]);
    }
}
