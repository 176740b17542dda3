//! The JSON of `distances`, `chokepoints`, `widest` and `clean`.

use serde::{Serialize, Serializer};

use super::{Frame, Narrowest, Position, Streamed, Walk};
use crate::Chokepoint;
use crate::report::{ChokepointReport, CleanReport, DistanceReport, WidestReport};

impl Serialize for DistanceReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            reached: u64,
            steps: Option<u32>,
            furthest: Option<Position>,
        }

        let (distances, frame) = (self.distances(), Frame(self.map.frame()));
        let furthest = distances.furthest();
        Json {
            reached: distances.reached(),
            steps: furthest.and_then(|cell| distances.to(cell)),
            furthest: furthest.map(|cell| frame.position(cell)),
        }
        .serialize(serializer)
    }
}

impl Serialize for ChokepointReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<L> {
            #[serde(skip_serializing_if = "Option::is_none")]
            reachable: Option<bool>,
            cells: L,
        }
        #[derive(Serialize)]
        struct Entry {
            #[serde(flatten)]
            position: Position,
            cut_off: u64,
        }

        let entry = |point: &Chokepoint| Entry {
            position: Frame(self.map.frame()).position(point.cell),
            cut_off: point.cut_off,
        };
        let cells = Streamed(|| self.chokepoints().unwrap_or_default().iter().map(entry));
        Json { reachable: self.ends.map(|_| self.chokepoints().is_ok()), cells }
            .serialize(serializer)
    }
}

impl Serialize for WidestReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            reachable: bool,
            #[serde(flatten)]
            narrowest: Narrowest,
            gap: Option<Gap>,
            route: Option<Walk>,
            reason: Option<String>,
        }
        #[derive(Serialize)]
        struct Gap {
            #[serde(flatten)]
            position: Position,
            width: f64,
            width_metres: Option<f64>,
        }

        let (widest, frame) = (self.widest().ok(), Frame(self.map.frame()));
        Json {
            reachable: widest.is_some(),
            narrowest: frame.narrowest(widest.and_then(|widest| widest.bottleneck)),
            gap: self.gap().map(|gap| Gap {
                position: frame.position(gap.cell),
                width: gap.width,
                width_metres: frame.metres(Some(gap.width)),
            }),
            route: widest.map(|widest| frame.walk(&widest.route)),
            reason: self.widest().err().map(|obstacle| obstacle.to_string()),
        }
        .serialize(serializer)
    }
}

impl Serialize for CleanReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            opened: u64,
            closed: u64,
            regions_before: usize,
            regions: usize,
        }

        let [regions_before, regions] = self.regions;
        Json {
            opened: self.opened().count(),
            closed: self.closed().count(),
            regions_before,
            regions,
        }
        .serialize(serializer)
    }
}
