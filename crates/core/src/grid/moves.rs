//! The steps that a walker may take.

use crate::{Cell, Size};

crate::named_enum! {
    /// Which neighbours of a cell are one step away.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Moves {
        /// Up, down, left and right.
        #[default]
        Four = "4",
        /// The diagonals too, even between two walls that touch at a corner. Each counts as one
        /// step.
        Eight = "8",
        /// A diagonal is √2 long, and is allowed only if both cells beside it can be walked
        /// through. So it reaches exactly the cells that four moves do.
        Octile = "octile",
    }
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

/// Which cells are joined: those that share a side, or a corner too. It is all that the solvers
/// need to know of [`Moves`], which also say how a step is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connectivity {
    /// Cells that share a side.
    Four,
    /// Cells that share a side or a corner.
    Eight,
}

impl Connectivity {
    /// The moves that join these cells and count each step as one: four or eight, never octile.
    #[inline(always)]
    pub const fn moves(self) -> Moves {
        match self {
            Self::Four => Moves::Four,
            Self::Eight => Moves::Eight,
        }
    }

    #[inline(always)]
    pub(crate) const fn directions(self) -> &'static [Direction] {
        self.moves().directions()
    }
}

impl Moves {
    pub(crate) const fn connectivity(self) -> Connectivity {
        match self {
            Self::Four | Self::Octile => Connectivity::Four,
            Self::Eight => Connectivity::Eight,
        }
    }

    /// These moves, less the diagonal step between two walls that touch at a corner. Eight moves
    /// become octile, and the others never had that step.
    pub(crate) const fn without_squeezing(self) -> Self {
        match self {
            Self::Four => Self::Four,
            Self::Eight | Self::Octile => Self::Octile,
        }
    }
    /// The steps allowed: up, down, left and right, and then any diagonals.
    pub const fn directions(self) -> &'static [Direction] {
        use Direction::*;
        match self {
            Self::Four => &[Up, Down, Left, Right],
            Self::Eight | Self::Octile => {
                &[Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight]
            }
        }
    }
}

impl Cell {
    /// The cells one step from this one on a map of `size`, in the order of [`Moves::directions`].
    ///
    /// ```
    /// # use gridreach_core::{Cell, Moves, Size};
    /// let corner = Cell::new(0, 0).neighbours(Moves::Four, Size::new(5, 5)?);
    /// assert!(corner.eq([Cell::new(1, 0), Cell::new(0, 1)]));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn neighbours(self, moves: Moves, size: Size) -> impl Iterator<Item = Self> {
        let steps = moves.directions().iter().filter_map(move |direction| direction.step(self));
        steps.filter(move |&next| size.contains(next))
    }
}

impl Direction {
    /// The cell after this step, unless that is above the first row or left of the first column.
    #[inline]
    pub fn step(self, from: Cell) -> Option<Cell> {
        let row = from.row.checked_add_signed(self.down())?;
        Some(Cell::new(row, from.col.checked_add_signed(self.right())?))
    }

    /// The letter for this step in a written route: `U`, `D`, `L` or `R`, and for a diagonal the
    /// digit that lies that way from 5 on a keypad.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::UpLeft => '7',
            Self::UpRight => '9',
            Self::DownLeft => '1',
            Self::DownRight => '3',
        }
    }

    /// Whether it changes both the row and the column.
    pub const fn is_diagonal(self) -> bool {
        self.down() != 0 && self.right() != 0
    }

    /// The step that undoes it.
    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }

    /// The two steps at right angles to a straight one.
    #[inline(always)]
    pub(crate) const fn sides(self) -> [Self; 2] {
        if self.down() == 0 { [Self::Up, Self::Down] } else { [Self::Left, Self::Right] }
    }

    /// The vertical and the horizontal step of a diagonal one.
    #[inline(always)]
    pub(crate) const fn parts(self) -> [Self; 2] {
        [Self::towards(self.down(), 0), Self::towards(0, self.right())]
    }

    /// The diagonal step between this straight one and one at right angles to it.
    #[inline(always)]
    pub(crate) const fn and(self, side: Self) -> Self {
        Self::towards(self.down() + side.down(), self.right() + side.right())
    }

    /// The step with the signs of `down` and `right`.
    pub(crate) const fn towards(down: isize, right: isize) -> Self {
        match (down.signum(), right.signum()) {
            (-1, -1) => Self::UpLeft,
            (-1, 1) => Self::UpRight,
            (1, -1) => Self::DownLeft,
            (1, 1) => Self::DownRight,
            (-1, _) => Self::Up,
            (1, _) => Self::Down,
            (_, -1) => Self::Left,
            _ => Self::Right,
        }
    }

    /// The change in row (the y coordinate): -1, 0 or 1.
    #[inline]
    pub const fn down(self) -> isize {
        match self {
            Self::Up | Self::UpLeft | Self::UpRight => -1,
            Self::Left | Self::Right => 0,
            Self::Down | Self::DownLeft | Self::DownRight => 1,
        }
    }

    /// The change in column (the x coordinate): -1, 0 or 1.
    #[inline]
    pub const fn right(self) -> isize {
        match self {
            Self::Left | Self::UpLeft | Self::DownLeft => -1,
            Self::Up | Self::Down => 0,
            Self::Right | Self::UpRight | Self::DownRight => 1,
        }
    }

    /// The cell after this step. A step off the top or the left wraps to far off any map.
    pub(crate) const fn wrapping_step(self, from: Cell) -> Cell {
        let row = from.row.wrapping_add_signed(self.down());
        Cell::new(row, from.col.wrapping_add_signed(self.right()))
    }

    /// The cell from which this step leads to `from`. Off the top or the left, it wraps to far off
    /// any map.
    pub(crate) const fn step_back(self, from: Cell) -> Cell {
        let row = from.row.wrapping_sub_signed(self.down());
        Cell::new(row, from.col.wrapping_sub_signed(self.right()))
    }
}
