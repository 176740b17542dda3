//! A floor plan: square rooms, with a door in most of the walls between them.

use gridreach_core::{Cell, Grid, Size};

use crate::Rng;

const DOOR_CHANCE: f64 = 0.7;

pub(super) fn draw(size: Size, rng: &mut Rng) -> Grid {
    let room = (size.rows().min(size.cols()) / 4).clamp(2, 15);
    let pitch = room + 1;
    let mut maze = Grid::from_fn(size, |cell| cell.row % pitch < room && cell.col % pitch < room);
    for top in (0..size.rows()).step_by(pitch) {
        for left in (0..size.cols()).step_by(pitch) {
            let east = Cell { row: top + rng.below(room.min(size.rows() - top)), col: left + room };
            let south =
                Cell { row: top + room, col: left + rng.below(room.min(size.cols() - left)) };
            for door in [east, south] {
                if door.row < size.rows() && door.col < size.cols() && rng.chance(DOOR_CHANCE) {
                    maze.insert(door);
                }
            }
        }
    }
    maze
}
