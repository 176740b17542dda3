//! The parts of the JSON that several reports share. Fields are only ever added. Lists are written
//! as they are made, since they may have millions of items.

use std::borrow::Cow;
use std::path::Path;

use gridreach_maps::WorldFrame;
use serde::{Serialize, Serializer};

use super::words::letters;
use crate::{Bottleneck, Cell, Limit, Route};

/// A report that serializes with a first field `file`: the name of its input, or null.
#[derive(Debug, Serialize)]
pub struct InFile<'a, R> {
    file: Option<Cow<'a, str>>,
    #[serde(flatten)]
    report: &'a R,
}

impl<'a, R> InFile<'a, R> {
    /// `report`, of the input at `path`.
    pub fn new(path: Option<&'a Path>, report: &'a R) -> Self {
        Self { file: path.map(Path::to_string_lossy), report }
    }
}

/// A cell, counted from one; and on a ROS map, its centre in metres.
#[derive(Serialize)]
pub(super) struct Position {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<f64>,
}

/// Makes the positions of one map.
#[derive(Clone, Copy)]
pub(super) struct JsonFrame(pub Option<WorldFrame>);

impl JsonFrame {
    pub(super) fn position(self, cell: Cell) -> Position {
        let centre = self.0.map(|frame| frame.centre(cell));
        Position {
            row: cell.row + 1,
            col: cell.col + 1,
            x: centre.map(|centre| centre.x),
            y: centre.map(|centre| centre.y),
        }
    }

    pub(super) fn positions<I: Iterator<Item = Cell>>(
        self,
        cells: impl Fn() -> I,
    ) -> impl Serialize {
        Streamed(move || cells().map(move |cell| self.position(cell)))
    }

    pub(super) fn metres(self, cells: Option<f64>) -> Option<f64> {
        Some(self.0?.metres(cells?))
    }

    pub(super) fn walk(self, route: &Route) -> RouteJson {
        RouteJson {
            from: self.position(route.start()),
            to: self.position(route.end()),
            steps: route.len(),
            moves: letters(route),
        }
    }

    pub(super) fn narrowest(self, bottleneck: Option<Bottleneck>) -> Narrowest {
        let (radius, width) =
            (bottleneck.map(|place| place.radius), bottleneck.and_then(|place| place.width));
        let limit = bottleneck.map(|place| match place.limit {
            Limit::Start => "start",
            Limit::End => "end",
            _ => "gap",
        });
        Narrowest {
            radius,
            metres: self.0.zip(radius).map(|(frame, radius)| frame.radius_in_metres(radius)),
            bottleneck: bottleneck.map(|place| self.position(place.cell)),
            limit,
            width,
            width_metres: self.metres(width),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RouteJson {
    from: Position,
    to: Position,
    steps: usize,
    moves: String,
}

#[derive(Serialize)]
pub(super) struct Narrowest {
    radius: Option<f64>,
    metres: Option<f64>,
    bottleneck: Option<Position>,
    limit: Option<&'static str>,
    width: Option<f64>,
    width_metres: Option<f64>,
}

/// An array of the items that a closure gives.
pub(super) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
pub(super) struct Walls<L> {
    pub walls: L,
    pub exact: bool,
}
