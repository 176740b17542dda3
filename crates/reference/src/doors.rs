//! A level of rocks and doors, which may overlap and may be thinner than a cell. A walker goes from
//! the centre of one cell to the next, a pixel at a time. A cell has 16×16 pixels.

use crate::things::Rectangle;
use crate::{Moves, Pos};

/// A rock, or a door.
#[derive(Clone, Copy, Debug)]
pub struct Barrier {
    /// Where it is.
    pub area: Rectangle,
    /// For a door, the index of its key.
    pub key: Option<usize>,
}

/// Barriers and keys on open ground.
#[derive(Clone, Debug)]
pub struct DoorLevel {
    /// Every cell.
    pub cells: Vec<Pos>,
    /// The steps allowed: [`Moves::Four`] or [`Moves::Eight`].
    pub moves: Moves,
    /// The rocks and the doors.
    pub barriers: Vec<Barrier>,
    /// Where each key lies.
    pub keys: Vec<Pos>,
}

impl Barrier {
    /// Whether the straight line between the centres of `a` and `b` goes through it.
    fn is_between(&self, a: Pos, b: Pos) -> bool {
        let Rectangle { x, y, width, height } = self.area;
        let pixel =
            |from: usize, to: usize, step: i32| (16 - step) * from as i32 + step * to as i32 + 8;
        (0..=16).any(|step| {
            (x + 1..x + width).contains(&pixel(a.col, b.col, step))
                && (y + 1..y + height).contains(&pixel(a.row, b.row, step))
        })
    }
}

impl DoorLevel {
    /// Whether a walker from `start` gets to `target`. If the target `is_solid`, it is enough to
    /// get to a cell beside it, with no other barrier between them.
    pub fn reaches(&self, start: Pos, target: Pos, is_solid: bool) -> bool {
        let reached = self.reached(start);
        // A barrier that covers the target is the solid target itself, so it is not in the way.
        let is_beside = |&from: &Pos| {
            from.row.abs_diff(target.row) + from.col.abs_diff(target.col) == 1
                && self
                    .shut(&reached)
                    .all(|it| it.is_between(target, target) || !it.is_between(from, target))
        };
        reached.contains(&target) || is_solid && reached.iter().any(is_beside)
    }

    fn reached(&self, start: Pos) -> Vec<Pos> {
        let mut reached = Vec::new();
        if self.is_step(start, start, &reached) {
            reached.push(start);
        }
        while let Some(&next) = self.cells.iter().find(|&&to| {
            !reached.contains(&to) && reached.iter().any(|&from| self.is_step(from, to, &reached))
        }) {
            reached.push(next);
        }
        reached
    }

    fn is_step(&self, from: Pos, to: Pos, reached: &[Pos]) -> bool {
        let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let length = if self.moves == Moves::Eight { down.max(across) } else { down + across };
        length <= 1 && self.shut(reached).all(|barrier| !barrier.is_between(from, to))
    }

    /// The rocks, and the doors whose keys are not among the cells `reached`.
    fn shut(&self, reached: &[Pos]) -> impl Iterator<Item = &Barrier> {
        self.barriers
            .iter()
            .filter(|it| it.key.is_none_or(|key| !reached.contains(&self.keys[key])))
    }
}
