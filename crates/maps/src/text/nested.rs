//! Nested lists, as programs write and print them: `[[0, 1], [1, 0]]`, `["..#", "#.."]`.

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, ReadError, Result, quoted};

use super::SourceSpans;
use super::builder::GridBuilder;
use super::dialect::Fill;
use super::line::{Fault, Line, read_line, wrong_length};
use super::sniff::alphabet::{Alphabet, LineKind};
use super::window::Window;
use super::{HEAD_BYTES, is_non_blank};
use crate::MapOptions;
use crate::read::loaded::Loaded;
use crate::read::refusal::PAD_HINT;
use crate::read::split::span_in;
use crate::select::legend::Reading;
use crate::select::token::{Token, is_number, is_one_character};
use gridreach_parse::text::Title;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// The most consecutive lines that may have no cell.
const MAX_LINES_WITHOUT_CELLS: usize = 1 << 20;

/// Where a list starts.
pub(super) struct Opening {
    pub line: usize,
    /// How many bytes of that line come before the opening bracket, such as those of
    /// `maze = np.array(`.
    prefix: usize,
}

/// The list in `head`, unless a row of a map comes before it.
pub(super) fn find(head: &Window, options: &MapOptions) -> Option<Opening> {
    let (text, lines) = (&head.text, head.lines());
    if options.layout.is_some() || options.lines.is_some() {
        return None;
    }
    let (alphabet, entries) = (Alphabet::new(options), options.legend_or_default().entries);
    for (line, content) in
        lines.iter().enumerate().filter(|(_, line)| is_non_blank(line)).take(Title::MAX_LINES)
    {
        let content = content.trim_start();
        let rest = &text[span_in(text, content).start..];
        let opens = |&at: &usize| {
            let before = &content[..at];
            // The text before the bracket is skipped by its length. So it must have no replacement
            // character, whose length here may differ from that in the file.
            let is_code = before.contains(|c: char| c.is_ascii_alphabetic())
                && !before.contains(char::REPLACEMENT_CHARACTER)
                && !before.starts_with(['#', '/']);
            // These open no list: the round bracket of a call or of a title, as in
            // `Level 9 ("Cellar")`, and a subscript, as in `levels["one"] = …`.
            let is_call =
                rest[at..].starts_with('(') && before.trim_end().ends_with(char::is_alphanumeric);
            let is_subscript = rest[at..].starts_with('[')
                && before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
            (at == 0 || is_code)
                && (!is_call && !is_subscript || before.trim_end().ends_with("return"))
                && starts_a_list(&rest[at..])
                && !rest[at..].starts_with(|c| entries.names(c))
        };
        if let Some(prefix) = content.match_indices(OPENERS).map(|(at, _)| at).find(opens) {
            return Some(Opening { line, prefix: span_in(lines[line], content).start + prefix });
        }
        if alphabet.kind_of(content) == LineKind::Row {
            break;
        }
    }
    None
}

/// Whether the bracket with which `text` starts is followed by a row.
fn starts_a_list(text: &str) -> bool {
    let mut inner = text[1..].trim_start();
    while inner.starts_with("# ") || inner.starts_with("//") {
        inner = inner.split_once('\n').map_or("", |(_comment, below)| below.trim_start());
    }
    let row =
        inner.strip_prefix("vec!").unwrap_or(inner).strip_prefix(OPENERS).map(str::trim_start);
    let starts_with_a_cell = |row: &str| {
        let mut words = row
            .trim_start_matches(OPENERS)
            .split(|c: char| c.is_whitespace() || c == ',' || CLOSERS.contains(&c));
        // A bare name, as in `[[W, F], …`, needs a comma after it. Otherwise this could be a
        // drawing that has brackets among its cells.
        let after_name = row.trim_start_matches(|c: char| c.is_alphanumeric() || "_.:".contains(c));
        let is_name = row.starts_with(char::is_alphabetic) && after_name.starts_with(',');
        row.starts_with(QUOTES) || is_name || words.next().is_some_and(is_number)
    };
    inner.starts_with(QUOTES) || row.is_some_and(starts_with_a_cell)
}

#[derive(Default)]
struct Parser {
    depth: usize,
    is_closed: bool,
    width: Option<usize>,
    pads_short_rows: bool,
}

/// Reads the list that opens on the line at the cursor.
pub(super) fn read(
    source: &mut Source,
    opening: Opening,
    options: &MapOptions,
    spans: Option<&mut SourceSpans>,
) -> Result<Loaded> {
    source.skip(opening.prefix);
    // A trial run on the first MiB shows whether any cell has several characters, which decides how
    // the legend is read. Its errors are ignored, since the real run meets them again.
    let mut trial = GridBuilder::new(options.legend_or_default(), Reading::Lists, options, None)?;
    _ = read_cells(&mut Source::new(source.ahead(HEAD_BYTES)), &mut trial, options);
    let reading = if trial.has_values { Reading::Values } else { Reading::Lists };

    let mut builder = GridBuilder::new(options.legend_or_default(), reading, options, spans)?;
    let size = read_cells(source, &mut builder, options)?;
    builder.finish(size, Fill::Walls, "nested list", "")
}

fn read_cells(
    source: &mut Source,
    builder: &mut GridBuilder,
    options: &MapOptions,
) -> Result<Size> {
    let mut parser = Parser { pads_short_rows: options.pads, ..Parser::default() };
    let (start, mut without_cells) = (source.mark(), 0);
    while source.peek() != Next::End {
        let before = builder.at;
        read_line(source, |line| parser.line(&line, builder))?;
        without_cells = if builder.at == before { without_cells + 1 } else { 0 };
        if without_cells > MAX_LINES_WITHOUT_CELLS {
            return Err(source.refuse(
                ErrorKind::TooLarge,
                format!("the number of lines without cells is past the limit of {MAX_LINES_WITHOUT_CELLS}"),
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
    source.size(start, builder.at.row, builder.widest())
}

impl Parser {
    fn line(&mut self, line: &Line, builder: &mut GridBuilder) -> std::result::Result<(), Fault> {
        let (mut rest, is_below_list) = (line.text, self.is_closed);
        loop {
            // What ends a call, a statement or a Markdown code block may follow the list.
            let skipped = if self.is_closed { ",;)`~" } else { "," };
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || skipped.contains(c));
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
            // `#` starts a comment. On a line below the list, a blank must follow
            // it, since a line such as `#..#` could be a row of a map.
            let may_be_a_row = is_below_list && !rest.starts_with("# ");
            let is_comment = first == '#' && !may_be_a_row || rest.starts_with("//");
            if self.depth < 2 && is_comment || self.is_closed && rest.starts_with("dtype") {
                return Ok(());
            } else if self.is_closed {
                return Err(refuse(rest, "data is left over after the list", "its end"));
            } else if OPENERS.contains(&first) && self.depth < 2 {
                self.depth += 1;
            } else if OPENERS.contains(&first) {
                return Err(refuse(&rest[..1], "the list has more than two dimensions", "a cell"));
            } else if CLOSERS.contains(&first) && self.depth > 0 {
                self.depth -= 1;
                self.is_closed = self.depth == 0;
                if !self.is_closed {
                    self.end_row(builder).map_err(|error| line.fault(&rest[..1], error))?;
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
                let is_whole_row =
                    builder.at.col == 0 && rest[length..].trim_start().starts_with(CLOSERS);
                if self.depth == 2 && (is_one_character(text) || !is_whole_row) {
                    line.push_cell(builder, text, None)?;
                } else {
                    line.push_characters(builder, text, None)?;
                }
                if self.depth < 2 {
                    self.end_row(builder).map_err(|error| line.fault(text, error))?;
                }
            } else {
                let word = rest
                    .split(|c: char| c.is_whitespace() || c == ',' || CLOSERS.contains(&c))
                    .next()
                    .filter(|word| !word.is_empty())
                    .unwrap_or(rest);
                if self.depth < 2 {
                    return Err(refuse(word, "this is not a row", "a row in brackets or quotes"));
                }
                if Token::of_field(word).is_none() && word.starts_with(char::is_alphabetic) {
                    return Err(refuse(
                        word,
                        "this list has names for cells",
                        "one character or a whole number",
                    ));
                }
                length = word.len();
                line.push_cell(builder, word, None)?;
            }
            rest = &rest[length..];
        }
    }

    fn end_row(&mut self, builder: &mut GridBuilder) -> Result<()> {
        let width = *self.width.get_or_insert(builder.at.col);
        if let Some(error) = wrong_length(builder, width).filter(|_| !self.pads_short_rows) {
            return Err(error.with_hint(Some(PAD_HINT)));
        }
        Size::new(builder.at.row + 1, width.max(builder.at.col))?;
        builder.end_row();
        Ok(())
    }
}
