//! Any grid problem, as the user describes its input.

use std::fmt::Write;

use gridreach_core::{Cell, Grid};
use gridreach_parse::Problem;

use super::template::Piece;
use super::{Case, Check, LayoutError, Point, Role, Template};
use crate::inputs::sized;

/// The inputs of any grid problem. The default is the size on one line, and then rows of `#` and
/// `.`.
#[derive(Clone, Debug)]
pub struct GridProblem {
    /// The character of a wall.
    pub wall: char,
    /// The character of the floor.
    pub open: char,
    /// Marks on the floor, of which each map has exactly one.
    pub once: Vec<char>,
    /// Marks on the floor, of which a map has any number.
    pub some: Vec<char>,
    /// Whether every map has a ring of walls. The ring counts towards [`Self::size`].
    pub border: bool,
    /// How a case is written.
    pub input: Template,
    /// How one to three cases are written as one input, as in `{count}\n{cases}`. With `None`, each
    /// input is one case.
    pub batch: Option<Template>,
    /// The longest side of a map, up to [`Check::MAX_SIZE`].
    pub size: usize,
    /// The seed of the cases. The same seed gives the same cases.
    pub seed: u64,
}

impl Default for GridProblem {
    fn default() -> Self {
        Self {
            wall: '#',
            open: '.',
            once: Vec::new(),
            some: Vec::new(),
            border: false,
            input: r"{rows} {cols}\n{map}".parse().expect("a valid template"),
            batch: None,
            size: 50,
            seed: 1,
        }
    }
}

impl GridProblem {
    /// Checks that inputs can be written as this says.
    ///
    /// # Errors
    /// If a character has two meanings or does not show, a field is missing, or the marks have no
    /// room.
    pub fn validate(&self) -> Result<(), LayoutError> {
        let symbols = [&[self.wall, self.open][..], &self.once, &self.some].concat();
        for (index, &symbol) in symbols.iter().enumerate() {
            if symbol.is_whitespace() || symbol.is_control() {
                return Err(LayoutError::Invisible(symbol));
            } else if symbols[..index].contains(&symbol) {
                return Err(LayoutError::Twice(symbol));
            }
        }
        let count = |field| self.input.count(field);
        if count(Piece::Map) + count(Piece::Spaced) != 1
            || count(Piece::Cases) + count(Piece::Count) > 0
        {
            return Err(LayoutError::NotOneMap);
        }
        if let Some(batch) = &self.batch {
            let others = batch.0.iter().filter(|&&piece| piece.is_field() && piece != Piece::Count);
            if !others.eq(&[Piece::Cases]) {
                return Err(LayoutError::NotOneBatch);
            } else if self.input.0.last().is_some_and(|last| last.is_number()) {
                return Err(LayoutError::RunTogether);
            }
        }
        let points = self.required_roles().len();
        if points.max(1) > self.inner_side().pow(2) {
            return Err(LayoutError::NoRoom { points, side: self.size });
        }
        Ok(())
    }

    /// The longest side of a maze, which does not count the ring of walls.
    fn inner_side(&self) -> usize {
        self.size.saturating_sub(2 * usize::from(self.border))
    }

    /// `case` with any ring of walls. The ring is added last, so that no shrinking can break it.
    pub(super) fn framed(&self, case: &Case) -> Case {
        let (inner, ring) = (case.maze.size(), usize::from(self.border));
        let moved = |cell: Cell| Cell::new(cell.row + ring, cell.col + ring);
        let size = sized(inner.rows() + 2 * ring, inner.cols() + 2 * ring);
        let points = case.points.iter().map(|&point| Point { cell: moved(point.cell), ..point });
        Case {
            maze: Grid::from_cells(size, case.maze.cells().map(moved)),
            points: points.collect(),
        }
    }

    /// The built-in problem whose mazes are used: treasure, or rats if they must be square.
    pub(super) fn source(&self) -> Check {
        let is_square = self.input.count(Piece::Cols) == 0;
        let problem = if is_square { Problem::Rats } else { Problem::Treasure };
        Check::new(problem).size(self.inner_side()).seed(self.seed)
    }

    /// The points that every case has, each on a floor cell of its own.
    pub(super) fn required_roles(&self) -> Vec<Role> {
        let mut roles = vec![Role::Position; self.input.count(Piece::Cell)];
        roles.extend(self.once.iter().copied().map(Role::Once));
        roles
    }

    /// The text of an input.
    pub(super) fn text(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        for piece in self.batch.as_ref().map_or(&[Piece::Cases][..], |batch| &batch.0) {
            match piece {
                Piece::Literal(symbol) => text.push(*symbol),
                Piece::Count => _ = write!(text, "{}", cases.len()),
                _ => cases.iter().for_each(|case| self.write_case(&self.framed(case), &mut text)),
            }
        }
        text
    }

    fn write_case(&self, case: &Case, text: &mut String) {
        let size = case.maze.size();
        let with_role = |role| case.points.iter().filter(move |point| point.role == role);
        let (mut positions, mut any_cells) = (with_role(Role::Position), with_role(Role::AnyCell));
        for &piece in &self.input.0 {
            match piece {
                Piece::Literal(symbol) => text.push(symbol),
                Piece::Rows => _ = write!(text, "{}", size.rows()),
                Piece::Cols => _ = write!(text, "{}", size.cols()),
                Piece::Map => self.write_map(case, "", text),
                Piece::Spaced => self.write_map(case, " ", text),
                Piece::Cell | Piece::Any => {
                    let points = if piece == Piece::Cell { &mut positions } else { &mut any_cells };
                    let cell = points.next().expect("a case has a point for each field").cell;
                    _ = write!(text, "{} {}", cell.row + 1, cell.col + 1);
                }
                Piece::Cases | Piece::Count => unreachable!("these are only in a batch"),
            }
        }
    }

    fn write_map(&self, case: &Case, gap: &str, text: &mut String) {
        let size = case.maze.size();
        let plain = |cell| if case.maze.contains(cell) { self.open } else { self.wall };
        let mut symbols: Vec<char> = size.cells().map(plain).collect();
        for point in &case.points {
            if let Role::Once(mark) | Role::Optional(mark) = point.role {
                symbols[point.cell.row * size.cols() + point.cell.col] = mark;
            }
        }
        for (cell, symbol) in size.cells().zip(symbols) {
            text.push(symbol);
            text.push_str(if cell.col + 1 == size.cols() { "\n" } else { gap });
        }
    }
}
