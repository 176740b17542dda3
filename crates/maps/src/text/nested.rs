//! Nested lists, as programs write and print them: `[[0, 1], [1, 0]]`, `["..#", "#.."]`.

use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, Hint, ReadError, Result, quoted};

use super::alphabet::{Alphabet, Look};
use super::is_filled;
use super::line::{Fault, Line, read_line, wrong_length};
use super::sorter::{Fill, Sorted, Sorter};
use crate::MapOptions;
use crate::split::span_in;
use crate::token::{is_number, is_one_character};
use gridreach_parse::text::Title;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// The most lines in a row without a cell.
const MAX_IDLE_LINES: usize = 1 << 20;

/// Where a list starts.
pub(super) struct Opening {
    pub line: usize,
    /// The bytes between the line's indentation and its bracket, as in `maze = np.array(`.
    pub prefix: usize,
}

/// The list in `text`, which has these `lines`, if only titles stand above it.
pub(super) fn find(text: &str, lines: &[&str], options: &MapOptions) -> Option<Opening> {
    if options.layout.is_some() {
        return None;
    }
    let (alphabet, entries) = (Alphabet::new(options), options.legend_or_default().entries);
    for (line, content) in
        lines.iter().enumerate().filter(|(_, line)| is_filled(line)).take(Title::MAX_LINES)
    {
        let content = content.trim_start();
        let rest = &text[span_in(text, content).start..];
        // The name in `rows["a"] = …` is no list.
        let value = if content.starts_with(OPENERS) { 0 } else { content.find('=').unwrap_or(0) };
        let opens = |&at: &usize| {
            let before = &content[..at];
            // Bytes that are not UTF-8 have another length here than in the file.
            let is_code = before.contains(|c: char| c.is_ascii_alphabetic())
                && !before.contains(char::REPLACEMENT_CHARACTER)
                && !before.starts_with(['#', '/']);
            let is_a_call = rest[at..].starts_with('(') && before.ends_with(char::is_alphanumeric);
            (at == 0 || is_code)
                && !is_a_call
                && starts_a_list(&rest[at..])
                && !rest[at..].starts_with(|c| entries.names(c))
        };
        if let Some(prefix) =
            content[value..].match_indices(OPENERS).map(|(at, _)| value + at).find(opens)
        {
            return Some(Opening { line, prefix });
        }
        if alphabet.look(content) == Look::Row {
            break;
        }
    }
    None
}

/// Whether the bracket with which `text` starts is followed by a row.
fn starts_a_list(text: &str) -> bool {
    let inner = text[1..].trim_start();
    let row =
        inner.strip_prefix("vec!").unwrap_or(inner).strip_prefix(OPENERS).map(str::trim_start);
    let starts_with_a_cell = |row: &str| {
        let mut words = row
            .trim_start_matches(OPENERS)
            .split(|c: char| c.is_whitespace() || c == ',' || CLOSERS.contains(&c));
        row.starts_with(QUOTES) || words.next().is_some_and(is_number)
    };
    inner.starts_with(QUOTES) || row.is_some_and(starts_with_a_cell)
}

#[derive(Default)]
struct Parser {
    depth: usize,
    is_closed: bool,
    width: Option<usize>,
    widest: usize,
    pads: bool,
}

pub(super) fn read<'r>(
    source: &mut Source,
    mut sorter: Sorter<'r>,
    options: &MapOptions,
) -> Result<Sorted<'r>> {
    let mut parser = Parser { pads: options.pads, ..Parser::default() };
    let (start, mut idle) = (source.mark(), 0);
    while source.peek() != Next::End {
        let before = sorter.at;
        read_line(source, |line| parser.line(&line, &mut sorter))?;
        idle = if sorter.at == before { idle + 1 } else { 0 };
        if idle > MAX_IDLE_LINES {
            return Err(source.refuse(
                ErrorKind::TooLarge,
                "the number of lines without cells is past the limit",
                "a row",
            ));
        }
    }
    if !parser.is_closed {
        return Err(source.refuse(
            ErrorKind::Missing,
            "the list is not closed",
            "a closing bracket",
        ));
    }
    let size = source.size(start, sorter.at.row, parser.widest)?;
    sorter.finish(size, Fill::Walls)
}

impl Parser {
    fn line(&mut self, line: &Line, sorter: &mut Sorter) -> std::result::Result<(), Fault> {
        let mut rest = line.text;
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            rest = rest.strip_prefix("vec!").unwrap_or(rest);
            let Some(first) = rest.chars().next() else { return Ok(()) };
            let refuse = |part: &str, cause: &str, expected: &str| {
                line.fault(
                    part,
                    ReadError::new(ErrorKind::Unexpected, cause)
                        .with_found_expected(quoted(part), expected),
                )
            };
            let mut length = first.len_utf8();
            // Below a list, a line that starts with a wall could be a row of the real map.
            let may_be_a_row =
                self.is_closed && rest == line.text.trim_start() && !rest.starts_with("# ");
            if self.depth < 2 && (first == '#' && !may_be_a_row || rest.starts_with("//")) {
                return Ok(());
            } else if self.is_closed {
                // What ends a call, a statement or a code block may follow, but no more cells.
                let is_ending =
                    rest.starts_with("dtype") || rest.chars().all(|c| " ;)`~".contains(c));
                return if is_ending {
                    Ok(())
                } else {
                    Err(refuse(rest, "data is left over after the list", "its end"))
                };
            } else if OPENERS.contains(&first) && self.depth < 2 {
                self.depth += 1;
            } else if OPENERS.contains(&first) {
                return Err(refuse(&rest[..1], "the list has more than two dimensions", "a cell"));
            } else if CLOSERS.contains(&first) && self.depth > 0 {
                self.depth -= 1;
                self.is_closed = self.depth == 0;
                if !self.is_closed {
                    self.end_row(sorter).map_err(|error| line.fault(&rest[..1], error))?;
                }
            } else if QUOTES.contains(&first) {
                let (text, _) = rest[1..]
                    .split_once(first)
                    .ok_or_else(|| refuse(rest, "the quotes are not closed", "a closing quote"))?;
                length = text.len() + 2;
                if text.contains('\\') {
                    return Err(refuse(
                        text,
                        "escapes are not supported",
                        "the characters themselves",
                    ));
                }
                let is_alone =
                    sorter.at.col == 0 && rest[length..].trim_start().starts_with(CLOSERS);
                if self.depth == 2 && (is_one_character(text) || !is_alone) {
                    line.push_cell(sorter, text, None)?;
                } else {
                    line.push_characters(sorter, text, None)?;
                }
                if self.depth < 2 {
                    self.end_row(sorter).map_err(|error| line.fault(text, error))?;
                }
            } else {
                let word = rest
                    .split(|c: char| c.is_whitespace() || c == ',' || CLOSERS.contains(&c))
                    .next()
                    .filter(|word| !word.is_empty())
                    .unwrap_or(rest);
                if self.depth < 2 {
                    return Err(refuse(word, "this is no row", "a row in brackets or quotes"));
                }
                length = word.len();
                line.push_cell(sorter, word, None)?;
            }
            rest = &rest[length..];
        }
    }

    fn end_row(&mut self, sorter: &mut Sorter) -> Result<()> {
        let width = *self.width.get_or_insert(sorter.at.col);
        if let Some(error) = wrong_length(sorter, width).filter(|_| !self.pads) {
            return Err(error.with_hint(Some(Hint::Pad)));
        }
        self.widest = self.widest.max(sorter.at.col);
        sorter.end_row();
        gridreach_core::Size::new(sorter.at.row, self.widest)?;
        Ok(())
    }
}
