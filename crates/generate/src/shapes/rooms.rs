//! A floor plan: square rooms, with a door in most of the walls between them.

use crate::{Cell, Dice, Maze, Size};

const DOOR_CHANCE: f64 = 0.7;

pub(super) fn draw(size: Size, dice: &mut Dice) -> Maze {
    let room = (size.rows.min(size.cols) / 4).clamp(2, 15);
    let pitch = room + 1;
    let mut maze = Maze::from_fn(size, |cell| cell.row % pitch < room && cell.col % pitch < room);
    for top in (0..size.rows).step_by(pitch) {
        for left in (0..size.cols).step_by(pitch) {
            let east = Cell { row: top + dice.below(room.min(size.rows - top)), col: left + room };
            let south =
                Cell { row: top + room, col: left + dice.below(room.min(size.cols - left)) };
            for door in [east, south] {
                if door.row < size.rows && door.col < size.cols && dice.chance(DOOR_CHANCE) {
                    maze.open(door);
                }
            }
        }
    }
    maze
}
