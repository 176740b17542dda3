//! The parts that several reports share.

use std::borrow::Cow;
use std::path::Path;

use gridreach_parse::counted;
use serde::Serialize;

use super::list::{List, Source};
use super::scale::{Position, Scale};
use crate::{Bottleneck, Limit, Repair, Route};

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

/// A route with its ends, and a letter for each step.
#[derive(Clone, Debug, Serialize)]
pub(super) struct SpelledRoute {
    pub from: Position,
    pub to: Position,
    pub steps: usize,
    pub moves: String,
}

impl SpelledRoute {
    pub(super) fn of(route: &Route, scale: Scale) -> Self {
        let (from, to) = (scale.position(route.start()), scale.position(route.end()));
        Self { from, to, steps: route.len(), moves: letters(route) }
    }
}

pub(super) fn letters(route: &Route) -> String {
    route.steps().iter().map(|step| step.letter()).collect()
}

/// The walls to open, and whether it is certain that no fewer would do.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Opening {
    /// None, if no opening would help.
    pub walls: Option<List<Repair>>,
    exact: bool,
}

impl Opening {
    pub(super) fn of(repair: Option<Repair>, scale: Scale) -> Self {
        let exact = repair.as_ref().is_none_or(|repair| repair.exact);
        Self { walls: repair.map(|repair| scale.list(repair)), exact }
    }

    pub(super) fn repair(&self) -> Option<&Repair> {
        self.walls.as_ref().map(|walls| &walls.source)
    }
}

impl Source for Repair {
    type Entry<'a> = Position;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Position> {
        self.walls.iter().map(move |&wall| scale.position(wall))
    }
}

/// As in `open 2 walls (the fewest possible)`.
pub(super) fn repair_summary(repair: &Repair) -> String {
    let claim = if repair.exact { "the fewest possible" } else { "fewer may do" };
    format!("open {} ({claim})", counted(repair.walls.len(), "wall"))
}

/// The place that limits the size of a walker. On a map with no wall there is none, and each field is null.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Narrowest {
    radius: Option<f64>,
    metres: Option<f64>,
    pub bottleneck: Option<Position>,
    limit: Option<&'static str>,
    width: Option<f64>,
    width_metres: Option<f64>,
    /// The same in a sentence.
    #[serde(skip)]
    pub text: String,
}

impl Narrowest {
    pub(super) fn of(
        Bottleneck { cell, radius, limit, width, .. }: Bottleneck,
        scale: Scale,
    ) -> Self {
        let limit = match limit {
            Limit::Start => "start",
            Limit::End => "end",
            _ => "gap",
        };
        let (place, apart) = (scale.position(cell), scale.radius(radius));
        let text = match width.map(|width| scale.width(width)) {
            _ if limit != "gap" => {
                format!("the {limit} {place} is itself only {apart} from a wall")
            }
            Some(width) => {
                format!(
                    "the gap at {place} is {width} wide, and the centre of that cell is {apart} from a wall"
                )
            }
            None => format!("the way at {place} passes {apart} from a wall"),
        };
        Self {
            radius: Some(radius),
            metres: scale.radius_in_metres(radius),
            bottleneck: Some(place),
            limit: Some(limit),
            width,
            width_metres: width.and_then(|width| scale.metres(width)),
            text,
        }
    }
}
