//! The steps that a walker may take.

use crate::{Cell, Size};

/// Which neighbours of a cell are one step away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// The diagonals too, even between two walls that touch at a corner.
    Eight,
}

/// One step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// Up and left at once.
    UpLeft,
    /// Up and right at once.
    UpRight,
    /// Down and left at once.
    DownLeft,
    /// Down and right at once.
    DownRight,
}

impl Moves {
    pub(crate) const fn directions(self) -> &'static [Direction] {
        use Direction::*;
        match self {
            Self::Four => &[Up, Down, Left, Right],
            Self::Eight => &[Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight],
        }
    }

    pub(crate) fn neighbours(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        let steps = self.directions().iter().map(move |direction| direction.step(cell));
        steps.filter(move |&next| size.contains(next))
    }
}

impl Direction {
    /// The change of row.
    pub(crate) const fn down(self) -> isize {
        match self {
            Self::Up | Self::UpLeft | Self::UpRight => -1,
            Self::Left | Self::Right => 0,
            Self::Down | Self::DownLeft | Self::DownRight => 1,
        }
    }

    /// The change of column.
    pub(crate) const fn right(self) -> isize {
        match self {
            Self::Left | Self::UpLeft | Self::DownLeft => -1,
            Self::Up | Self::Down => 0,
            Self::Right | Self::UpRight | Self::DownRight => 1,
        }
    }

    /// The cell after this step. A step off the top or the left wraps to far off any map.
    pub(crate) const fn step(self, from: Cell) -> Cell {
        let row = from.row.wrapping_add_signed(self.down());
        Cell::new(row, from.col.wrapping_add_signed(self.right()))
    }

    /// The cell before this step.
    pub(crate) const fn step_back(self, from: Cell) -> Cell {
        let row = from.row.wrapping_sub_signed(self.down());
        Cell::new(row, from.col.wrapping_sub_signed(self.right()))
    }
}
