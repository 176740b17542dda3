//! Nested lists, as programs write and print them: `[[0, 1], [1, 0]]`, `["..#", "#.."]`.

use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, Hint, ReadError, Result, quoted};

use super::line::{Fault, Line, read_line, wrong_length};
use super::sorter::{Fill, Sorted, Sorter};
use crate::MapOptions;
use crate::legend::Legend;
use crate::token::{is_number, is_one_character};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// The most lines in a row without a cell.
const MAX_IDLE_LINES: usize = 1 << 20;

/// If `text` starts with a list, the bytes before its bracket: `maze = `, `np.array(` or none.
pub(super) fn opening(text: &str, legend: &Legend) -> Option<usize> {
    let line = text.trim_start().split(['\n', '\r']).next()?;
    let name = line
        .split_once('=')
        .map(|(name, _)| name)
        .filter(|name| name.is_ascii() && name.starts_with(char::is_alphabetic));
    let value = text.trim_start()[name.map_or(0, |name| name.len() + 1)..].trim_start_matches(' ');
    let is_call = |c: char| c.is_ascii_alphabetic() || ".!&".contains(c);
    let after_call = value.trim_start_matches(is_call);
    let list = match after_call.strip_prefix('(') {
        Some(argument) if after_call.len() < value.len() => argument,
        _ if name.is_some() => after_call,
        _ => value,
    };
    if list.starts_with(|c| legend.entries.names(c)) {
        return None;
    }
    let inner = list.trim_start().strip_prefix(OPENERS)?.trim_start();
    let row =
        inner.strip_prefix("vec!").unwrap_or(inner).strip_prefix(OPENERS).map(str::trim_start);
    let first_cell = |row: &str| {
        row.split(|c: char| c.is_whitespace() || c == ',' || CLOSERS.contains(&c))
            .next()
            .is_some_and(is_number)
    };
    let is_list = inner.starts_with(QUOTES)
        || row.is_some_and(|row| {
            row.starts_with(QUOTES)
                || first_cell(row)
                || first_cell(row.trim_start_matches(OPENERS))
        });
    is_list.then_some(text.len() - list.len())
}

#[derive(Default)]
struct Parser {
    depth: usize,
    is_closed: bool,
    width: Option<usize>,
    widest: usize,
    pads: bool,
}

pub(super) fn read(
    source: &mut Source,
    mut sorter: Sorter,
    options: &MapOptions,
) -> Result<Sorted> {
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
            if self.depth < 2 && (first == '#' || rest.starts_with("//")) {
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
