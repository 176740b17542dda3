//! From shapes to cells. Coordinates are in cells, so that a cell's centre is at a half.
//!
//! A shape is crossed by the line through the centres of each row, and of each column. Where a
//! crossing holds a centre, that cell is covered. Where it falls between two, it cuts that step:
//!
//! ```text
//!  centres    o     o     o     o     o
//!  crossings     =======     =
//!                 covered    a cut, nearer to the third cell
//! ```
//!
//! So the time grows with the rows, the columns and the cells that a shape touches.

use std::ops::{Add, Div, Mul, Range};

use gridreach_core::{Cell, Size};

/// More than the rounding error of a turn, and far less than a pixel.
const TOLERANCE: f64 = 1e-7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Mul for Vector {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { x: self.x * other.x, y: self.y * other.y }
    }
}

impl Div for Vector {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self { x: self.x / other.x, y: self.y / other.y }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Polygon(Vec<Vector>),
    Polyline(Vec<Vector>),
    /// The points `centre + a cos t + b sin t`, and all inside them.
    Ellipse {
        centre: Vector,
        a: Vector,
        b: Vector,
    },
}

/// The union of some pieces. A point has none.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Outline {
    pub pieces: Vec<Piece>,
    pub centre: Vector,
}

/// A step between neighbours that a shape cuts.
pub(super) struct Cut {
    pub nearer: Cell,
    pub further: Cell,
    /// Whether a line runs along the very border between the two.
    pub is_on_the_border: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Rows,
    Columns,
}

/// Where a shape meets the line through the centres of one row, or column.
struct Crossing {
    line: usize,
    from: f64,
    to: f64,
    is_upright_edge: bool,
}

impl Outline {
    /// The cells whose centres it covers, edge included. One may come twice.
    pub(super) fn covered(&self, size: Size) -> impl Iterator<Item = Cell> {
        let cells = move |crossing: Crossing| {
            centres(crossing.from, crossing.to, size.cols())
                .map(move |col| Cell::new(crossing.line, col))
        };
        self.crossings(Axis::Rows, size.rows()).into_iter().flat_map(cells)
    }

    /// The steps that it cuts without covering the centre at either end.
    pub(super) fn cuts(&self, size: Size) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for (axis, lines, length) in
            [(Axis::Rows, size.rows(), size.cols()), (Axis::Columns, size.cols(), size.rows())]
        {
            let mut crossings = self.crossings(axis, lines);
            crossings.retain(|crossing| {
                centres(crossing.from, crossing.to, length).is_empty()
                    && (0.5..length as f64 - 0.5).contains(&crossing.from)
            });
            crossings.sort_by(|a, b| a.line.cmp(&b.line).then(a.from.total_cmp(&b.from)));
            let before = |crossing: &Crossing| (crossing.from - 0.5) as usize;
            for group in crossings.chunk_by(|a, b| a.line == b.line && before(a) == before(b)) {
                let (line, from, first) = (group[0].line, group[0].from, before(&group[0]));
                let to = group.iter().map(|crossing| crossing.to).fold(from, f64::max);
                let past_the_border = from.midpoint(to) - (first + 1) as f64;
                let cell =
                    |at| if axis == Axis::Rows { Cell::new(line, at) } else { Cell::new(at, line) };
                let (nearer, further) = if past_the_border < TOLERANCE {
                    (first, first + 1)
                } else {
                    (first + 1, first)
                };
                let is_a_line =
                    to - from < TOLERANCE && group.iter().any(|crossing| crossing.is_upright_edge);
                cuts.push(Cut {
                    nearer: cell(nearer),
                    further: cell(further),
                    is_on_the_border: is_a_line && past_the_border.abs() < TOLERANCE,
                });
            }
        }
        cuts
    }

    fn crossings(&self, axis: Axis, lines: usize) -> Vec<Crossing> {
        let turned = |point: Vector| {
            if axis == Axis::Rows { point } else { Vector { x: point.y, y: point.x } }
        };
        let mut crossings = Vec::new();
        for piece in &self.pieces {
            match piece {
                Piece::Polyline(points) => {
                    for &[start, end] in points.array_windows() {
                        cross_edge(turned(start), turned(end), lines, &mut crossings);
                    }
                }
                Piece::Polygon(points) => cross_polygon(
                    &points.iter().copied().map(turned).collect::<Vec<_>>(),
                    lines,
                    &mut crossings,
                ),
                &Piece::Ellipse { centre, a, b } => {
                    cross_ellipse(turned(centre), turned(a), turned(b), lines, &mut crossings)
                }
            }
        }
        crossings
    }
}

/// Which of `count` cells in a line have their centres from `from` to `to`.
fn centres(from: f64, to: f64, count: usize) -> Range<usize> {
    let first = (from - 0.5 - TOLERANCE).ceil().max(0.0) as usize;
    let end = ((to - 0.5 + TOLERANCE).floor() + 1.0).max(0.0) as usize;
    first..end.min(count)
}

fn x_at(start: Vector, end: Vector, line: usize) -> f64 {
    let share = (line as f64 + 0.5 - start.y) / (end.y - start.y);
    start.x + share.clamp(0.0, 1.0) * (end.x - start.x)
}

fn cross_edge(start: Vector, end: Vector, lines: usize, crossings: &mut Vec<Crossing>) {
    let is_upright_edge = (start.x - end.x).abs() < TOLERANCE;
    for line in centres(start.y.min(end.y), start.y.max(end.y), lines) {
        let is_level = (start.y - end.y).abs() < TOLERANCE;
        let (a, b) = if is_level {
            (start.x, end.x)
        } else {
            (x_at(start, end, line), x_at(start, end, line))
        };
        crossings.push(Crossing { line, from: a.min(b), to: a.max(b), is_upright_edge });
    }
}

/// Its edges, and what lies between each odd one and the next.
fn cross_polygon(points: &[Vector], lines: usize, crossings: &mut Vec<Crossing>) {
    let mut passes: Vec<(usize, f64)> = Vec::new();
    for (&start, &end) in points.iter().zip(points.iter().cycle().skip(1)) {
        cross_edge(start, end, lines, crossings);
        for line in centres(start.y.min(end.y), start.y.max(end.y), lines) {
            let y = line as f64 + 0.5;
            if (start.y <= y) != (end.y <= y) {
                passes.push((line, x_at(start, end, line)));
            }
        }
    }
    passes.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    for &[(line, from), (_, to)] in passes.as_chunks().0 {
        crossings.push(Crossing { line, from, to, is_upright_edge: false });
    }
}

fn cross_ellipse(
    centre: Vector,
    a: Vector,
    b: Vector,
    lines: usize,
    crossings: &mut Vec<Crossing>,
) {
    let reach_squared = a.y * a.y + b.y * b.y;
    let (shear, area) = (a.x * a.y + b.x * b.y, (a.x * b.y - a.y * b.x).abs());
    for line in centres(centre.y - reach_squared.sqrt(), centre.y + reach_squared.sqrt(), lines) {
        let down = line as f64 + 0.5 - centre.y;
        let middle = centre.x + down * shear / reach_squared;
        let half = area * (reach_squared - down * down).max(0.0).sqrt() / reach_squared;
        crossings.push(Crossing {
            line,
            from: middle - half,
            to: middle + half,
            is_upright_edge: false,
        });
    }
}
