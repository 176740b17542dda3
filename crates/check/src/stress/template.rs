//! A template for the text of a test input, such as `{rows} {cols}\n{map}`.

use std::str::FromStr;

use gridreach_parse::{counted, printable};

/// The layout of an input, with fields in braces. `\n`, `\t` and `\\` are escapes. There is no
/// escape for a brace.
///
/// | Field | Stands for |
/// |---|---|
/// | `{rows}`, `{cols}` | The size of the map. With no `{cols}`, every map is square. |
/// | `{map}` | The rows, each with its line break |
/// | `{spaced}` | The rows, each with its line break, and with a blank between the cells |
/// | `{cell}` | The row and column, from one, of a floor cell with no letter on it; no two are the same |
/// | `{any}` | The row and the column of any cell at all, which may be a wall or be given twice |
/// | `{cases}`, `{count}` | In a *batch*, an input with several cases: the cases, and their number |
#[derive(Clone, Debug)]
pub struct Template(pub(super) Vec<Piece>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Literal(char),
    Rows,
    Cols,
    Map,
    Spaced,
    Cell,
    Any,
    Cases,
    Count,
}

const SPELLINGS: &[(&str, Piece)] = &[
    ("{rows}", Piece::Rows),
    ("{cols}", Piece::Cols),
    ("{map}", Piece::Map),
    ("{spaced}", Piece::Spaced),
    ("{cell}", Piece::Cell),
    ("{any}", Piece::Any),
    ("{cases}", Piece::Cases),
    ("{count}", Piece::Count),
    (r"\n", Piece::Literal('\n')),
    (r"\t", Piece::Literal('\t')),
    (r"\\", Piece::Literal('\\')),
];

/// Why a template or its settings are invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// One character has two meanings.
    #[error("{0:?} stands for two kinds of cell; give each its own character")]
    Twice(char),
    /// A cell would be white space or a control character.
    #[error("{0:?} cannot stand for a cell, since it is invisible")]
    Invisible(char),
    /// A brace starts no field.
    #[error("`{}` is not a field; the fields are {{rows}}, {{cols}}, {{map}}, {{spaced}}, {{cell}} and {{any}}, and for a batch {{cases}} and {{count}}", printable(.0))]
    UnknownField(String),
    /// A backslash starts no escape.
    #[error("`{}` is not a known escape; the escapes are \\n, \\t and \\\\", printable(.0))]
    UnknownEscape(String),
    /// The map is missing, or there twice.
    #[error(
        "the layout of a case needs exactly one {{map}} or {{spaced}}, and no {{cases}} or {{count}}"
    )]
    NotOneMap,
    /// The layout of a batch lacks its cases, or has a field of a case.
    #[error(
        "the layout of a batch needs exactly one {{cases}}, and its only other field is {{count}}"
    )]
    NotOneBatch,
    /// Nothing stands between a number and what follows it.
    #[error("a number would run into the field or the case after it; put a blank or \\n after it")]
    RunTogether,
    /// The largest map is too small.
    #[error("a map of {side}x{side} has no room for {}", counted(*points.max(&1), "floor cell"))]
    NoRoom {
        /// How many different floor cells each input needs.
        points: usize,
        /// The longest side.
        side: usize,
    },
}

impl Piece {
    pub(super) const fn is_number(self) -> bool {
        matches!(self, Self::Rows | Self::Cols | Self::Cell | Self::Any | Self::Count)
    }

    pub(super) const fn is_field(self) -> bool {
        !matches!(self, Self::Literal(_))
    }
}

impl Template {
    pub(super) fn count(&self, field: Piece) -> usize {
        self.0.iter().filter(|&&piece| piece == field).count()
    }
}

impl FromStr for Template {
    type Err = LayoutError;

    fn from_str(mut text: &str) -> Result<Self, LayoutError> {
        let mut pieces = Vec::new();
        while let Some(first) = text.chars().next() {
            let (length, piece) = match SPELLINGS.iter().find(|(word, _)| text.starts_with(word)) {
                Some(&(word, piece)) => (word.len(), piece),
                None if first == '\\' => {
                    return Err(LayoutError::UnknownEscape(text.chars().take(2).collect()));
                }
                None if first == '{' || first == '}' => {
                    let field = text.split_inclusive('}').next().unwrap_or(text);
                    return Err(LayoutError::UnknownField(field.into()));
                }
                None => (first.len_utf8(), Piece::Literal(first)),
            };
            pieces.push(piece);
            text = &text[length..];
        }
        if pieces.array_windows().any(|[first, next]| first.is_number() && next.is_field()) {
            return Err(LayoutError::RunTogether);
        }
        Ok(Self(pieces))
    }
}
