//! How an input of any grid problem is written.

use std::fmt::Write;

use gridreach_parse::printable;

use super::Board;

/// The characters of a map, and the text round it.
#[derive(Clone, Debug)]
pub struct TextLayout {
    wall: char,
    open: char,
    once: Vec<char>,
    pub(super) some: Vec<char>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Piece {
    Symbol(char),
    Rows,
    Cols,
    Map,
    Spaced,
    Cell,
}

/// Why no input can be written in some layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// One character has two meanings.
    #[error("{0:?} stands for two kinds of cell; give each its own character")]
    Twice(char),
    /// A cell would be white space or a control character.
    #[error("{0:?} cannot stand for a cell, since it does not show")]
    Invisible(char),
    /// A brace starts no field.
    #[error("`{}` is no field; the fields are {{rows}}, {{cols}}, {{map}}, {{spaced}} and {{cell}}", printable(.0))]
    UnknownField(String),
    /// A backslash starts no escape.
    #[error("`{}` is no escape; the escapes are \\n, \\t and \\\\", printable(.0))]
    UnknownEscape(String),
    /// The map is missing, or there twice.
    #[error("the layout needs exactly one {{map}} or {{spaced}}")]
    NotOneMap,
    /// The largest map is too small.
    #[error("a map of {side}x{side} has no room for {points} marks and cells")]
    NoRoom {
        /// The points that each input needs.
        points: usize,
        /// The longest side.
        side: usize,
    },
}

impl TextLayout {
    /// The size on one line, and then the rows.
    pub const USUAL: &str = r"{rows} {cols}\n{map}";

    /// Maps of `wall` and `open`, with exactly one of each mark in `once`, and any number of each in `some`.
    ///
    /// In `text`, `{map}` is the rows, each with its line feed, and `{spaced}` is the same with blanks between the
    /// cells. `{cell}` is a plain floor cell, as a row and a column from one. With no `{cols}`, maps are square.
    ///
    /// # Errors
    /// If a character has two meanings or does not show, or `text` is no layout.
    pub fn new(
        text: &str,
        wall: char,
        open: char,
        once: &str,
        some: &str,
    ) -> Result<Self, LayoutError> {
        let symbols: Vec<char> =
            [wall, open].into_iter().chain(once.chars()).chain(some.chars()).collect();
        for (index, &symbol) in symbols.iter().enumerate() {
            if symbol.is_whitespace() || symbol.is_control() {
                return Err(LayoutError::Invisible(symbol));
            } else if symbols[..index].contains(&symbol) {
                return Err(LayoutError::Twice(symbol));
            }
        }
        let pieces = pieces(text)?;
        if pieces.iter().filter(|piece| matches!(piece, Piece::Map | Piece::Spaced)).count() != 1 {
            return Err(LayoutError::NotOneMap);
        }
        Ok(Self { wall, open, once: once.chars().collect(), some: some.chars().collect(), pieces })
    }

    pub(super) fn is_square(&self) -> bool {
        !self.pieces.contains(&Piece::Cols)
    }

    /// How many points each input has, at the least.
    pub(super) fn fixed_points(&self) -> usize {
        self.pieces.iter().filter(|&&piece| piece == Piece::Cell).count() + self.once.len()
    }

    pub(super) fn write(&self, board: &Board) -> String {
        let size = board.maze.size();
        let (positions, marked) = board.fixed.split_at(board.fixed.len() - self.once.len());
        let plain = |cell| if board.maze.contains(cell) { self.open } else { self.wall };
        let mut symbols: Vec<char> = size.cells().map(plain).collect();
        let once = marked.iter().copied().zip(self.once.iter().copied());
        for (cell, symbol) in once.chain(board.loose.iter().map(|mark| (mark.cell, mark.symbol))) {
            symbols[cell.row * size.cols() + cell.col] = symbol;
        }

        let (mut text, mut positions) = (String::new(), positions.iter());
        for &piece in &self.pieces {
            match piece {
                Piece::Symbol(symbol) => text.push(symbol),
                Piece::Rows => _ = write!(text, "{}", size.rows()),
                Piece::Cols => _ = write!(text, "{}", size.cols()),
                Piece::Cell => {
                    let cell = positions.next().expect("a board has a point for each field");
                    _ = write!(text, "{} {}", cell.row + 1, cell.col + 1);
                }
                Piece::Map | Piece::Spaced => {
                    for (cell, &symbol) in size.cells().zip(&symbols) {
                        text.push(symbol);
                        if cell.col + 1 == size.cols() {
                            text.push('\n');
                        } else if piece == Piece::Spaced {
                            text.push(' ');
                        }
                    }
                }
            }
        }
        text
    }
}

fn pieces(mut text: &str) -> Result<Vec<Piece>, LayoutError> {
    const WORDS: [(&str, Piece); 8] = [
        ("{rows}", Piece::Rows),
        ("{cols}", Piece::Cols),
        ("{map}", Piece::Map),
        ("{spaced}", Piece::Spaced),
        ("{cell}", Piece::Cell),
        (r"\n", Piece::Symbol('\n')),
        (r"\t", Piece::Symbol('\t')),
        (r"\\", Piece::Symbol('\\')),
    ];
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let (length, piece) = match WORDS.iter().find(|(word, _)| text.starts_with(word)) {
            Some(&(word, piece)) => (word.len(), piece),
            None if first == '\\' => {
                return Err(LayoutError::UnknownEscape(text.chars().take(2).collect()));
            }
            None if first == '{' || first == '}' => {
                let field = text.split_inclusive('}').next().unwrap_or(text);
                return Err(LayoutError::UnknownField(field.into()));
            }
            None => (first.len_utf8(), Piece::Symbol(first)),
        };
        pieces.push(piece);
        text = &text[length..];
    }
    Ok(pieces)
}
