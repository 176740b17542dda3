//! Points with names.

use std::fmt;
use std::str::FromStr;

use gridreach_parse::printable;

use crate::select::selector::{Mark, Pattern, Role, Selector};
use crate::{Point, PointError};

/// A [`Point`], with an optional name that reports repeat.
///
/// `FromStr` takes each form of a point, alone or after a name, as in `dock:10m,20m`.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    pub(crate) name: Option<String>,
    pub(crate) point: Point,
    pub(crate) line: Option<u64>,
    /// Whether a list gave it in columns named just `x` and `y`.
    pub(crate) has_bare_axes: bool,
    pub(crate) is_beside: bool,
}

impl Waypoint {
    /// Gives the waypoint this name.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Makes this target count as reached from any cell that shares a side with it, too. That suits
    /// a chest or a sign, which is solid.
    #[must_use]
    pub fn beside(self) -> Self {
        Self { is_beside: true, ..self }
    }

    /// Whether it is reached from [beside](Self::beside) it.
    pub const fn is_beside(&self) -> bool {
        self.is_beside
    }

    /// The selector that this waypoint stands for on a Tiled map. There, `rocks:3` is tile 3 of the
    /// tileset `rocks`, and not a point called `rocks`.
    pub(crate) fn term(&self) -> Option<String> {
        match (&self.point, &self.name) {
            (Point::Object(name), _) => Some(format!("object={name}")),
            (Point::Term(term), _) => Some(term.clone()),
            (Point::Value(id), _) => Some(id.to_string()),
            (Point::Symbol(id @ '0'..='9'), Some(tileset)) => Some(format!("{tileset}:{id}")),
            (Point::Symbol(id @ '0'..='9'), None) => Some(id.to_string()),
            _ => None,
        }
    }

    /// What to look for in the map to find this waypoint. `None` for a position.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let (token, term) = (self.point.token(), self.term());
        (token.is_some() || term.is_some()).then_some(Mark {
            token,
            term,
            is_solid: self.is_beside,
        })
    }

    pub(crate) fn selector(&self, role: &Role) -> Option<Selector> {
        Some(Selector { pattern: Pattern::Mark(self.mark()?), role: role.clone() })
    }

    /// Its name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The point, without its name.
    pub const fn point(&self) -> &Point {
        &self.point
    }

    /// Its line, counted from one, if it comes from a list.
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// The label that a report shows beside the cell: the name, or else the point as it is written.
    /// `None` for a position with no name.
    pub fn label(&self) -> Option<String> {
        match (&self.name, &self.point) {
            (Some(name), _) => Some(printable(name)),
            (None, Point::Cell(_) | Point::Xy { .. } | Point::World { .. }) => None,
            (None, point) => Some(point.to_string()),
        }
    }
}

impl From<Point> for Waypoint {
    fn from(point: Point) -> Self {
        Self { name: None, point, line: None, has_bare_axes: false, is_beside: false }
    }
}

impl FromStr for Waypoint {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        match (text.parse::<Point>(), text.split_once(':')) {
            (Ok(point), _) => Ok(point.into()),
            (Err(_), Some((name, point))) if !name.is_empty() => {
                Ok(Self::from(point.parse::<Point>()?).named(name))
            }
            (Err(error), _) => Err(error),
        }
    }
}

impl fmt::Display for Waypoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "{}:", printable(name))?;
        }
        self.point.fmt(f)
    }
}
