//! Points with names, and points that only a name finds.

use std::fmt;
use std::str::FromStr;

use gridreach_parse::printable;

use crate::token::{Token, is_one_character};
use crate::{Point, PointError};

/// A [`Point`] or a Tiled object, with an optional name that reports repeat.
///
/// `FromStr` takes each form of a point, `object=spawn`, and any of those after a name, as in
/// `dock:10m,20m`.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    pub(crate) name: Option<String>,
    pub(crate) spot: Spot,
    pub(crate) line: Option<u64>,
    /// Whether a list gave it in columns named just `x` and `y`.
    pub(crate) has_bare_axes: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Spot {
    Point(Point),
    /// A character of several code points.
    Cluster(String),
    Object(String),
}

impl Waypoint {
    /// The same, with this name.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Its name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its line, counted from one, if it comes from a list.
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// What a report calls it beside its cell: its name, or else what was looked for.
    pub fn label(&self) -> Option<String> {
        match (&self.name, &self.spot) {
            (Some(name), _) => Some(printable(name)),
            (None, Spot::Point(Point::Cell(_) | Point::World { .. })) => None,
            (None, spot) => Some(spot.to_string()),
        }
    }

    pub(crate) fn token(&self) -> Option<Token> {
        match self.spot {
            Spot::Point(Point::Symbol(symbol)) => Some(Token::of_char(symbol)),
            Spot::Point(Point::Value(value)) => Some(Token::Number(value)),
            Spot::Point(Point::Colour(colour)) => Some(Token::Colour(colour)),
            Spot::Cluster(ref cluster) => Some(Token::of_cluster(cluster)),
            Spot::Point(Point::Cell(_) | Point::World { .. }) | Spot::Object(_) => None,
        }
    }

    const fn at(spot: Spot) -> Self {
        Self { name: None, spot, line: None, has_bare_axes: false }
    }
}

impl From<Point> for Waypoint {
    fn from(point: Point) -> Self {
        Self::at(Spot::Point(point))
    }
}

impl FromStr for Waypoint {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        let unnamed = |text: &str| match (text.parse(), text.strip_prefix("object=")) {
            (Err(_), Some(object)) => Ok(Self::at(Spot::Object(object.into()))),
            (Err(_), None) if is_one_character(text) => Ok(Self::at(Spot::Cluster(text.into()))),
            (point, _) => point.map(|point| Self::at(Spot::Point(point))),
        };
        unnamed(text).or_else(|error| {
            let (name, point) =
                text.split_once(':').filter(|(name, _)| !name.is_empty()).ok_or(error)?;
            Ok(unnamed(point)?.named(name))
        })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Cluster(cluster) => f.write_str(&printable(cluster)),
            Self::Object(name) => write!(f, "object={}", printable(name)),
        }
    }
}

impl fmt::Display for Waypoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.iter().try_for_each(|name| write!(f, "{}:", printable(name)))?;
        self.spot.fmt(f)
    }
}
