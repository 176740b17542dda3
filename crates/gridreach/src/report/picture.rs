//! The parts of a picture that all reports share.

use gridreach_parse::Wording;

use crate::render::{Ink, Picture};
use crate::{PreparedMap, Repair, Terrain};

/// What has a picture.
pub trait Draw {
    /// The map, with what is known drawn on it. For a report, that includes the evidence.
    fn picture(&self) -> Picture;
}

/// The walls, the floor, the hazards, and the cells that the clearance closes.
pub(super) fn base(terrain: &Terrain, wording: Wording) -> Picture {
    let mut picture = Picture::new(terrain.open());
    if let Some(masked) = terrain.masked() {
        // These may be the user's mask, or the water that a walk on land cannot enter.
        picture = picture.with(Ink::Masked, "off limits", masked.clone());
    }
    if terrain.clearance() > 0.0 {
        picture = picture.with(
            Ink::Margin,
            "too near a wall",
            terrain.floor().difference(terrain.open()),
        );
    }
    match terrain.hazards() {
        Some(hazards) => picture.with(Ink::Hazard, wording.hazard, hazards.clone()),
        None => picture,
    }
}

/// `picture` with the unknown cells, the masked floor and the scale of `map`.
pub(super) fn with_map(map: &PreparedMap, mut picture: Picture) -> Picture {
    if let Some(unknown) = &map.unknown {
        picture = picture.with(Ink::Unknown, "unknown", unknown.clone());
    }
    // Under a mask, a wall is still a wall.
    if let Some(floor) = &map.masked_floor {
        picture = picture.with(Ink::Masked, "masked", floor.clone());
    }
    match map.scale().0 {
        Some(frame) => picture.with_resolution(frame.resolution),
        None => picture,
    }
}

impl Draw for PreparedMap {
    fn picture(&self) -> Picture {
        with_map(self, self.terrain().picture())
    }
}

pub(super) fn with_repair(picture: Picture, repair: Option<&Repair>) -> Picture {
    picture.with_cells(Ink::Opening, "wall to open", repair.map_or(&[], |repair| &repair.walls))
}

impl Draw for Terrain {
    fn picture(&self) -> Picture {
        base(self, Wording::PLAIN)
    }
}

/// The question, without its answer.
#[cfg(feature = "generate")]
impl Draw for crate::generate::Input {
    fn picture(&self) -> Picture {
        let (question, wording) = (self.question(), self.problem.statement().wording);
        let picture = base(question.terrain(), wording).with(
            Ink::Target,
            wording.target,
            question.targets().clone(),
        );
        if question.need() == crate::Need::Together {
            return picture;
        }
        picture.with_cells(Ink::Start, "start", question.starts())
    }
}
