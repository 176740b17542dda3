//! The phrases that several reports share.

use gridreach_maps::WorldFrame;
use gridreach_parse::counted;

use crate::{Bottleneck, Cell, Limit, PreparedMap, Repair, Route};

/// A sentence lists this many cells. JSON has them all.
const CELLS_LISTED: usize = 12;

pub(super) fn letters(route: &Route) -> String {
    route.steps().iter().map(|step| step.letter()).collect()
}

/// The first few of `cells`, in metres if there is a `frame`.
pub(super) fn listed(mut cells: impl Iterator<Item = Cell>, frame: Option<WorldFrame>) -> String {
    let name =
        |cell: Cell| frame.map_or_else(|| cell.to_string(), |frame| frame.centre(cell).to_string());
    let mut names: Vec<String> = cells.by_ref().take(CELLS_LISTED).map(name).collect();
    let more = cells.count();
    if more > 0 {
        names.push(format!("and {more} more"));
    }
    names.join(" ")
}

pub(super) fn repair_summary(repair: &Repair) -> String {
    let claim = if repair.exact { "the fewest possible" } else { "fewer may do" };
    format!("open {} ({claim})", counted(repair.walls.len(), "wall"))
}

/// What limits a walker, in words.
pub(super) fn describe(
    map: &PreparedMap,
    Bottleneck { cell, radius, limit, width, .. }: Bottleneck,
) -> String {
    let (place, radius) = (map.place(cell, None), map.radius(radius));
    match (limit, width) {
        (Limit::Start, _) => format!("the start {place} is itself only {radius} from a wall"),
        (Limit::End, _) => format!("the end {place} is itself only {radius} from a wall"),
        (_, Some(width)) => {
            format!(
                "the gap at {place} is {} wide, and its middle is {radius} from a wall",
                map.width(width)
            )
        }
        (_, None) => format!("the way at {place} passes {radius} from a wall"),
    }
}
