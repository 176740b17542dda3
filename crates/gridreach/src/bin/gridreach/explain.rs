//! Evidence as sentences, as JSON and as a picture.

use gridreach::{Cell, Direction, Evidence, Grid, Need, Problem, Question, Repair, Route, Terrain};
use gridreach_render::{Ink, Picture};
use serde_json::{Value, json};

use crate::console::counted;
use crate::output::{Position, point, positions};

/// A sentence lists this many cells, and spells out this many steps. JSON has them all.
const CELLS_LISTED: usize = 12;
const STEPS_SPELLED: usize = 200;

/// What things are called in a problem.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    pub target: &'static str,
    cut_off: &'static str,
    hazard: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Words {
    pub(crate) const MAP: Self = Self {
        target: "target",
        cut_off: "target cut off",
        hazard: "hazard",
        yes: "yes",
        no: "no",
    };

    pub(crate) const fn of(problem: Problem) -> Self {
        match problem {
            Problem::Treasure => {
                Self { target: "treasure", cut_off: "treasure cut off", ..Self::MAP }
            }
            Problem::Rats => {
                Self { target: "rat", cut_off: "rat cut off", yes: "Yes", no: "No", ..Self::MAP }
            }
            Problem::Gold => Self {
                target: "gold",
                cut_off: "gold cut off",
                hazard: "pit",
                yes: "gold",
                no: "no gold",
            },
            _ => Self::MAP,
        }
    }

    /// The walls, floor and hazards of `terrain`.
    pub(crate) fn base_picture(self, terrain: &Terrain) -> Picture {
        let picture = Picture::new(terrain.open());
        match terrain.hazards() {
            Some(hazards) => picture.with(Ink::Hazard, self.hazard, hazards.clone()),
            None => picture,
        }
    }
}

pub(crate) struct Explanation {
    pub question: Question,
    pub evidence: Evidence,
    words: Words,
}

impl Explanation {
    pub(crate) fn new(question: Question, words: Words) -> Self {
        Self { evidence: question.explain(), question, words }
    }

    /// Shows the route to a target that is `steps` away, in place of the nearest.
    pub(crate) fn aim_at_distance(&mut self, steps: u64) {
        let (terrain, starts) = (self.question.terrain(), self.question.starts());
        let ring = terrain.rings(starts).nth(steps as usize).unwrap_or_default();
        let targets = Grid::from_cells(terrain.size(), ring).intersection(self.question.targets());
        self.evidence.route = terrain.route_to_any(starts, &targets);
    }

    /// Indented lines.
    pub(crate) fn text(&self) -> String {
        let Evidence { answer, reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        let Words { target, hazard, .. } = self.words;
        let region = extent(reached).map(|Extent { cells, top_left, bottom_right }| match cells {
            1 => format!("1 cell, at {}", point(top_left)),
            _ => format!("{cells} cells between {} and {}", point(top_left), point(bottom_right)),
        });
        let mut lines = vec![match (route, self.question.need(), region) {
            (Some(route), ..) => format!(
                "a shortest route from {} to the {target} at {} takes {}",
                point(route.start()),
                point(route.end()),
                spelled(route)
            ),
            (_, Need::Together, None) if *answer => format!("every {target} is on the same cell"),
            (_, Need::Together, None) => format!("every {target} is on a wall"),
            (_, Need::Together, Some(region)) if *answer => {
                format!("one region holds every {target}: {region}")
            }
            (_, Need::Together, Some(region)) => {
                format!("the region with the most {target}s has {region}")
            }
            (_, _, None) => "the start is closed, so nothing is reached".into(),
            (_, _, Some(region)) if *answer => format!("the start reaches {region}"),
            (_, _, Some(region)) => format!("the start reaches only {region}"),
        }];
        if self.question.targets().count() == 0 {
            lines.push(format!("there is no {target} on the map"));
        }
        lines.extend(
            listed(cut_off.cells()).map(|cells| format!("{}: {cells}", self.words.cut_off)),
        );
        lines.extend(
            listed(warnings.cells()).map(|cells| format!("stopped beside a {hazard} at: {cells}")),
        );
        lines.extend(repair.as_ref().map(|repair| {
            format!(
                "{}: {}",
                repair_summary(repair),
                listed(repair.walls.iter().copied()).unwrap_or_default()
            )
        }));
        lines.iter().map(|line| format!("  {line}\n")).collect()
    }

    pub(crate) fn json(&self) -> Value {
        let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        json!({
            "route": route.as_ref().map(|route| json!({
                "from": Position::from(route.start()),
                "to": Position::from(route.end()),
                "steps": route.steps().len(),
                "moves": letters(route),
            })),
            "region": extent(reached).map(|Extent { cells, top_left, bottom_right }| json!({
                "cells": cells,
                "top_left": Position::from(top_left),
                "bottom_right": Position::from(bottom_right),
            })),
            "cut_off": positions(cut_off.cells()),
            "warnings": positions(warnings.cells()),
            "repair": repair.as_ref().map(|repair| json!({ "walls": positions(repair.walls.iter().copied()), "exact": repair.exact })),
        })
    }

    pub(crate) fn picture(&self) -> Picture {
        let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        let mut picture = self.words.base_picture(self.question.terrain());
        picture = picture
            .with(Ink::Warning, "warning", warnings.clone())
            .with(
                Ink::Target,
                self.words.target,
                self.question.targets().clone().difference(cut_off),
            )
            .with(Ink::CutOff, self.words.cut_off, cut_off.clone())
            .with_cells(
                Ink::Opening,
                "wall to open",
                repair.as_ref().map_or(&[], |repair| &repair.walls),
            );
        if self.question.need() != Need::Together {
            picture = picture.with_cells(Ink::Start, "start", self.question.starts());
        }
        match route {
            Some(route) => picture.with_route(route),
            None => picture.with(Ink::Reached, "reached", reached.clone()),
        }
    }
}

/// A letter for each step. A diagonal is the digit that lies that way from 5 on a keypad.
pub(crate) fn letters(route: &Route) -> String {
    let letter = |step: &Direction| match step {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::UpLeft => '7',
        Direction::UpRight => '9',
        Direction::DownLeft => '1',
        Direction::DownRight => '3',
    };
    route.steps().iter().map(letter).collect()
}

pub(crate) fn repair_summary(repair: &Repair) -> String {
    let claim = if repair.exact { "the fewest possible" } else { "fewer may do" };
    format!("open {} ({claim})", counted(repair.walls.len(), "wall"))
}

fn spelled(route: &Route) -> String {
    let (steps, letters) = (counted(route.steps().len(), "step"), letters(route));
    match letters.len() {
        0 => steps,
        1..=STEPS_SPELLED => format!("{steps}: {letters}"),
        _ => format!("{steps}: {}...", &letters[..STEPS_SPELLED]),
    }
}

fn listed(mut cells: impl Iterator<Item = Cell>) -> Option<String> {
    let mut names: Vec<String> =
        cells.by_ref().take(CELLS_LISTED).map(|cell| point(cell).to_string()).collect();
    names.extend(
        Some(cells.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
    );
    (!names.is_empty()).then(|| names.join(" "))
}

struct Extent {
    cells: u64,
    top_left: Cell,
    bottom_right: Cell,
}

fn extent(cells: &Grid) -> Option<Extent> {
    let first = cells.cells().next()?;
    Some(cells.cells().fold(
        Extent { cells: 0, top_left: first, bottom_right: first },
        |extent, cell| Extent {
            cells: extent.cells + 1,
            top_left: Cell::new(first.row, extent.top_left.col.min(cell.col)),
            bottom_right: Cell::new(cell.row, extent.bottom_right.col.max(cell.col)),
        },
    ))
}
