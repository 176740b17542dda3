//! A level check with keys, overlapping doors, thin walls and solid targets, against the
//! reference's walker.
//!
//! gridreach closes a whole cell for a thin wall, so it may then say no where the walker gets
//! through. It must never say yes where the walker does not; and if every barrier fills whole
//! cells, the two must agree.

use arbitrary::{Result, Unstructured};
use gridreach::maps::KeyRule;
use gridreach::report::ReachOptions;
use gridreach::{Cell, Map, MapOptions, Moves, PreparedMap, Rules, Size, Waypoint};
use gridreach_check::compare::{Checked, expect, position, positions, reference_moves, require};
use gridreach_reference::doors::{Barrier, DoorLevel};
use gridreach_reference::things::Rectangle;

use super::node::{Node, Syntax};
use crate::sized;

const KEYS: [&str; 3] = ["red", "green", "blue"];

/// A level, and the rules of its check.
#[derive(Clone, Debug)]
pub struct LockedLevel {
    size: Size,
    level: DoorLevel,
    moves: Moves,
    has_thin_barriers: bool,
    /// Whether the legend matches the doors too.
    doors_are_walls: bool,
    /// Whether a target counts as reached from a cell beside it, as a solid one must be.
    is_beside: bool,
    /// Whether the barriers are named as targets too, which must not let anything through them.
    barriers_are_targets: bool,
}

impl LockedLevel {
    /// Any level of up to 3×5 cells.
    ///
    /// # Errors
    /// Never: defaults are used when the bytes run out.
    pub fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let size = sized(bytes.int_in_range(1..=3)?, bytes.int_in_range(2..=5)?);
        let [has_thin_barriers, doors_are_walls, is_beside, barriers_are_targets] =
            bytes.arbitrary()?;
        let moves = *bytes.choose(&[Moves::Four, Moves::Eight])?;
        let cells = positions(&Vec::from_iter(size.cells()));
        let keys = KEYS.iter().map(|_| bytes.choose(&cells).copied()).collect::<Result<_>>()?;
        let mut barriers = Vec::new();
        for _ in 0..bytes.int_in_range(1..=6)? {
            let at = *bytes.choose(&cells)?;
            let (x, y) = (16 * at.col as i32, 16 * at.row as i32);
            let mut area = Rectangle { x, y, width: 16, height: 16 * bytes.int_in_range(1..=3)? };
            if has_thin_barriers && bytes.ratio(2, 3)? {
                let inset = *bytes.choose(&[1, 3, 7, 11, 13])?;
                area = match bytes.arbitrary()? {
                    true => Rectangle { x: x + inset, width: 2, ..area },
                    false => Rectangle { y: y + inset, height: 2, width: area.height, x },
                };
            }
            barriers
                .push(Barrier { area, key: *bytes.choose(&[None, Some(0), Some(1), Some(2)])? });
        }
        let level = DoorLevel { cells, moves: reference_moves(moves), barriers, keys };
        Ok(Self {
            size,
            level,
            moves,
            has_thin_barriers,
            doors_are_walls,
            is_beside,
            barriers_are_targets,
        })
    }

    /// Checks every start with every target: all at once, as `--each` does, and one start at a
    /// time.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check(&self) -> Checked {
        let starts = Vec::from_iter(
            self.size.cells().map(|cell| Waypoint::from(gridreach::Point::Cell(cell))),
        );
        let beside =
            |point: &Waypoint| if self.is_beside { point.clone().beside() } else { point.clone() };
        let targets = Vec::from_iter(starts.iter().map(beside));
        let rule = |key| format!("name={key}-key:name={key}").parse().expect("a rule");
        let rules: Vec<KeyRule> = KEYS.map(rule).into();
        let mut options = MapOptions::default().with_walls("class=rock").with_missing_allowed();
        options =
            rules.iter().fold(options, |options, rule| options.with_key(&rule.key, &rule.door));
        if self.barriers_are_targets {
            let barriers = ["class=rock", "class=gate"].map(|term| term.parse().expect("a point"));
            options = options.with_targets(&barriers.map(Waypoint::beside));
        }
        let map = Map::read(self.file().as_bytes(), &options).expect("a valid level").value;
        let map = PreparedMap::new(map, Rules::default().moves(self.moves))
            .expect("there is no clearance");

        let options = ReachOptions::default().keys(rules);
        let outcomes = |from: &[Waypoint], options: ReachOptions| {
            let report = map.reach(from, &targets, options).expect("the points are on the map");
            Vec::from_iter(report.results().map(|result| result.outcome))
        };
        let together = outcomes(&starts, options.clone().each());
        for ((start, point), found) in
            self.size.cells().zip(starts.chunks(1)).zip(together.chunks(targets.len()))
        {
            expect(
                format_args!("{start} among all starts, in {self:?}"),
                found,
                &outcomes(point, options.clone()),
            )?;
            for (target, outcome) in self.size.cells().zip(found) {
                self.compare(start, target, outcome.is_ok())?;
            }
        }
        Ok(())
    }

    fn compare(&self, start: Cell, target: Cell, found: bool) -> Checked {
        let expected = self.level.reaches(position(start), position(target), self.is_beside);
        let is_right = found == expected || self.has_thin_barriers && !found;
        require(is_right, &format!("whether {start} reaches {target}"), (found, self), expected)
    }

    fn file(&self) -> String {
        let object = |properties, area| Node::new("object", "objects", &properties).at(area);
        let barriers = self.level.barriers.iter().map(|barrier| {
            let class = if barrier.key.is_none() || self.doors_are_walls { "rock" } else { "gate" };
            object(
                vec![("name", barrier.key.map_or("stone", |key| KEYS[key])), ("class", class)],
                barrier.area,
            )
        });
        let keys = ["red-key", "green-key", "blue-key"].into_iter().zip(&self.level.keys).map(
            |(name, at)| {
                let (x, y) = (16 * at.col as i32 + 8, 16 * at.row as i32 + 8);
                object(vec![("name", name)], Rectangle { x, y, width: 0, height: 0 })
            },
        );
        let layer = Node::new("objectgroup", "layers", &Vec::new()).holding(barriers.chain(keys));
        Node::map(self.size, [16.0; 2]).holding([layer]).text(Syntax::Xml)
    }
}
