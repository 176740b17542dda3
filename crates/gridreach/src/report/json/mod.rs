//! Every JSON field. Fields are only ever added. Lists are written as they are made, since they may
//! have millions of items.

mod maps;
mod problems;
mod questions;
#[cfg(feature = "stress")]
mod stress;

use std::borrow::Cow;
use std::path::Path;

use gridreach_maps::WorldFrame;
use serde::{Serialize, Serializer};

use super::Explanation;
use super::explanation::Extent;
use super::route::letters;
use crate::{Bottleneck, Cell, Evidence, Limit, Route};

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
struct Position {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<f64>,
}

/// Makes the positions of one map.
#[derive(Clone, Copy)]
struct Frame(Option<WorldFrame>);

impl Frame {
    fn position(self, cell: Cell) -> Position {
        let centre = self.0.map(|frame| frame.centre(cell));
        Position {
            row: cell.row + 1,
            col: cell.col + 1,
            x: centre.map(|centre| centre.x),
            y: centre.map(|centre| centre.y),
        }
    }

    fn positions<I: Iterator<Item = Cell>>(self, cells: impl Fn() -> I) -> impl Serialize {
        Streamed(move || cells().map(move |cell| self.position(cell)))
    }

    fn metres(self, cells: Option<f64>) -> Option<f64> {
        Some(self.0?.metres(cells?))
    }

    fn walk(self, route: &Route) -> Walk {
        Walk {
            from: self.position(route.start()),
            to: self.position(route.end()),
            steps: route.steps().len(),
            moves: letters(route),
        }
    }

    fn narrowest(self, bottleneck: Option<Bottleneck>) -> Narrowest {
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
struct Walk {
    from: Position,
    to: Position,
    steps: usize,
    moves: String,
}

#[derive(Serialize)]
struct Narrowest {
    radius: Option<f64>,
    metres: Option<f64>,
    bottleneck: Option<Position>,
    limit: Option<&'static str>,
    width: Option<f64>,
    width_metres: Option<f64>,
}

/// An array of the items that a closure gives.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<C, W, R> {
            route: Option<Walk>,
            region: Option<Reached>,
            cut_off: C,
            warnings: W,
            repair: Option<Walls<R>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            too_narrow: Option<Narrowest>,
        }
        #[derive(Serialize)]
        struct Reached {
            cells: u64,
            top_left: Position,
            bottom_right: Position,
        }

        let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        let frame = Frame(self.frame);
        Json {
            too_narrow: self
                .narrows
                .as_ref()
                .map(|narrows| frame.narrowest(Some(narrows.bottleneck))),
            route: route.as_ref().map(|route| frame.walk(route)),
            region: Extent::of(reached).map(|Extent { cells, top_left, bottom_right }| Reached {
                cells,
                top_left: frame.position(top_left),
                bottom_right: frame.position(bottom_right),
            }),
            cut_off: frame.positions(|| cut_off.cells()),
            warnings: frame.positions(|| warnings.cells()),
            repair: repair.as_ref().map(|repair| Walls {
                walls: frame.positions(|| repair.walls.iter().copied()),
                exact: repair.exact,
            }),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct Walls<L> {
    walls: L,
    exact: bool,
}
