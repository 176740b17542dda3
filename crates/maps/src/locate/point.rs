//! Points, each written in a form that names its own convention.

use std::fmt;
use std::str::FromStr;

use gridreach_core::{Cell, Size};
use gridreach_parse::printable;

use crate::select::legend::range;
use crate::select::token::{Token, colour, is_one_character, single_char, whole_number};

/// A way to name cells of a map. `FromStr` and `Display` use the forms shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Point {
    /// `3,7`: a row and a column, counted from one.
    Cell(Cell),
    /// `x=6,y=2`: the same cell, counted from zero.
    Xy {
        /// Cells to the right.
        x: i64,
        /// Cells downward.
        y: i64,
    },
    /// `1.5m,-2m`: a place in the world of a ROS map.
    World {
        /// Metres to the right.
        x: f64,
        /// Metres upward.
        y: f64,
    },
    /// `G`: each cell that holds this character, which must be among
    /// [`MapOptions::with_symbols`](crate::MapOptions::with_symbols).
    Symbol(char),
    /// Each cell that holds this character of several code points, as many emoji are. It must be
    /// among [`MapOptions::with_points`](crate::MapOptions::with_points).
    Cluster(String),
    /// `value=12`: each cell that holds this number, or each pixel of this grey. It must be among
    /// [`MapOptions::with_points`](crate::MapOptions::with_points).
    Value(i64),
    /// `value=#ff8000`: each pixel with this red, green and blue. It must be among
    /// [`MapOptions::with_points`](crate::MapOptions::with_points).
    Colour([u8; 3]),
    /// `object=spawn`: each Tiled object with this name or class. With a `*` for any run of
    /// characters, it must be among [`MapOptions::with_points`](crate::MapOptions::with_points).
    Object(String),
    /// `class=coin`, `layer=chests` or `rocks:12`: each tile and object of a Tiled map that this
    /// selector matches. It must be among
    /// [`MapOptions::with_points`](crate::MapOptions::with_points).
    Term(String),
}

impl Point {
    /// The character, value or colour that the point's cells hold. `None` for a position or a Tiled
    /// selector.
    pub(crate) fn token(&self) -> Option<Token> {
        match *self {
            Self::Symbol(symbol) => Some(Token::of_char(symbol)),
            Self::Cluster(ref cluster) => Some(Token::of_cluster(cluster)),
            Self::Value(value) => Some(Token::Number(value)),
            Self::Colour(colour) => Some(Token::Colour(colour)),
            Self::Cell(_)
            | Self::Xy { .. }
            | Self::World { .. }
            | Self::Object(_)
            | Self::Term(_) => None,
        }
    }
}

/// A point that cannot be read, or is not on the map.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PointError {
    /// The text is in none of the forms.
    #[error(
        "a point is ROW,COL from 1, x=X,y=Y from 0, metres as in 1.5m,-2m, a single character, \
         value=12, value=#ff0000, or a Tiled term such as object=NAME"
    )]
    Syntax,
    /// A row or column is zero.
    #[error("ROW,COL counts from 1; to count from 0, write x=COL,y=ROW")]
    CountedFromZero,
    /// The point is off a map of this size.
    #[error("{point} is off the map, which has {} rows and {} columns", size.rows(), size.cols())]
    #[non_exhaustive]
    OffTheMap {
        /// The point.
        point: Point,
        /// The size of the map.
        size: Size,
    },
    /// The point is in metres, and outside the part of the world that the map shows.
    #[error("{point} is off the map, which runs from {bottom_left} to {top_right}")]
    #[non_exhaustive]
    OffTheWorld {
        /// The point.
        point: Point,
        /// The map's corner with the least x and y.
        bottom_left: Point,
        /// The opposite corner.
        top_right: Point,
    },
    /// The point is in metres, and the map has no scale.
    #[error("{0} is in metres, which only a ROS map's YAML file gives a meaning")]
    NoScale(Point),
    /// No cell holds the character, the value or the object.
    #[error("no cell of the map holds {0}")]
    NotFound(Point),
    /// A selector matches nothing on a Tiled map.
    #[error("{} matches nothing; {nearest}", printable(term))]
    #[non_exhaustive]
    NotPicked {
        /// The selector, as it was written.
        term: String,
        /// A phrase for the message, such as a list of the most similar selectors that would match.
        nearest: String,
    },
    /// The point was not among [`MapOptions::with_points`](crate::MapOptions::with_points) when the
    /// map was read, so nothing is known of it.
    #[error(
        "{0} was not looked for when the map was read; list it among the options' points or keys"
    )]
    NotAskedFor(Point),
    /// A list's columns are a bare `x` and `y`, which on a map with a scale could be cells or
    /// metres.
    #[error(
        "on a ROS map, the column names x and y could mean cells or metres; write x_m and y_m, or row and col"
    )]
    BareAxes,
}

impl PointError {
    #[doc(hidden)]
    pub const fn off_the_map(point: Point, size: Size) -> Self {
        Self::OffTheMap { point, size }
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        if let Some(symbol) = text.parse().ok().or_else(|| single_char(text)) {
            return Ok(Self::Symbol(symbol));
        }
        if is_one_character(text) {
            return Ok(Self::Cluster(text.into()));
        }
        if let Some(name) = text.strip_prefix("object=") {
            return Ok(Self::Object(name.into()));
        }
        if let Some(value) = text.trim().strip_prefix("value=") {
            return whole_number(value)
                .map(Self::Value)
                .or(colour(value).map(Self::Colour))
                .ok_or(PointError::Syntax);
        }
        if is_a_term(text) {
            return Ok(Self::Term(text.into()));
        }
        let bare: String =
            text.chars().filter(|c| !c.is_whitespace()).collect::<String>().to_lowercase();
        let bare = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&bare);
        let (first, second) = bare.split_once(',').ok_or(PointError::Syntax)?;
        if text.split(',').any(|half| {
            half.split_whitespace().filter(|word| word.contains(char::is_numeric)).count() > 1
        }) {
            return Err(PointError::Syntax);
        }
        let labelled =
            |label| [first, second].into_iter().find_map(|half| half.strip_prefix(label));
        let (x, y) = labelled("x=").zip(labelled("y=")).unzip();
        let metres =
            |text: &str| text.strip_suffix('m')?.parse().ok().filter(|n: &f64| n.is_finite());
        if let Some((x, y)) = metres(x.unwrap_or(first)).zip(metres(y.unwrap_or(second))) {
            return Ok(Self::World { x, y });
        }
        let whole =
            |text: &str| text.parse::<u32>().map(|n| n as usize).map_err(|_| PointError::Syntax);
        if let Some((x, y)) = x.zip(y) {
            let signed = |text: &str| text.parse::<i64>().map_err(|_| PointError::Syntax);
            return Ok(Self::Xy { x: signed(x)?, y: signed(y)? });
        }
        let from_one = |text| whole(text)?.checked_sub(1).ok_or(PointError::CountedFromZero);
        Ok(Self::Cell(Cell::new(from_one(first)?, from_one(second)?)))
    }
}

/// Whether `text` is a Tiled selector, such as `class=coin` or `rocks:12`. `x=1,y=2` is not, and
/// nor is a named point such as `dock:3`.
fn is_a_term(text: &str) -> bool {
    match (text.split_once('='), text.rsplit_once(':')) {
        (Some((key, _)), _) => {
            let key = key.trim_start_matches(['(', ' ']).trim_end().to_lowercase();
            !["", "x", "y"].contains(&key.as_str()) && !key.contains([':', ','])
        }
        (None, Some((tileset, ids))) => {
            !tileset.is_empty()
                && !tileset.contains(':')
                && ids.len() > 1
                && (ids.parse::<u32>().is_ok() || range(ids).is_some())
        }
        (None, None) => false,
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Xy { x, y } => write!(f, "x={x},y={y}"),
            Self::World { x, y } => write!(f, "{x}m,{y}m"),
            Self::Cluster(ref text) | Self::Term(ref text) => f.write_str(&printable(text)),
            Self::Object(ref name) => write!(f, "object={}", printable(name)),
            Self::Symbol(symbol) => f.write_str(&printable(&symbol.to_string())),
            Self::Value(value) => write!(f, "value={value}"),
            Self::Colour([red, green, blue]) => write!(f, "value=#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}
