//! Rasterises shapes. Coordinates are in cells, so the centre of the first cell is at (0.5, 0.5).
//!
//! A scan line runs through the cell centres of each row, each column and each diagonal. A
//! *crossing* is the stretch of a scan line that lies in the shape. A crossing that contains a
//! cell's centre covers that cell. One that falls between two centres *cuts* the step between them:
//!
//! ```text
//!  centres    o     o     o     o     o
//!  crossings     =======     =
//!                 covered    a cut, nearer to the third cell
//! ```
//!
//! The scan lines are visited in order, so memory grows only with the number of a shape's corners.

use std::ops::Range;

use gridreach_core::{Cell, Size};

use super::figure::Figure;
use super::plane::{Affine, Vector};

/// In cells: more than the rounding error of a rotation, and far less than a pixel.
const TOLERANCE: f64 = 1e-7;

/// A figure, with the transform from its pixels to cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outline {
    pub figure: Figure,
    pub place: Affine,
}

/// A cell that may lie off the map, or a step from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Offset {
    pub row: i64,
    pub col: i64,
}

/// The rows and columns to which a shape is clipped.
pub(crate) struct Bounds {
    pub rows: Range<i64>,
    pub cols: Range<i64>,
}

/// A step between neighbours that a shape cuts.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub nearer: Offset,
    pub further: Offset,
    /// Whether the shape is a line that runs exactly along the border between the two cells.
    pub is_on_the_border: bool,
}

/// The stretch of one scan line that lies in a shape.
#[derive(Clone, Copy)]
struct Crossing {
    from: f64,
    to: f64,
    /// Whether an edge meets the line at a right angle.
    is_upright: bool,
    /// Whether the shape goes on at the far side, and does not only touch the line with a corner.
    passes: bool,
}

struct Edge {
    start: Vector,
    end: Vector,
    lines: Range<i64>,
}

impl Offset {
    /// The cell that is this far from `base`, if it is on the map.
    pub(crate) fn from(self, base: Self, size: Size) -> Option<Cell> {
        let cell = Cell::new(
            (base.row + self.row).try_into().ok()?,
            (base.col + self.col).try_into().ok()?,
        );
        size.contains(cell).then_some(cell)
    }
}

impl Bounds {
    pub(crate) fn of(size: Size) -> Self {
        Self { rows: 0..size.rows() as i64, cols: 0..size.cols() as i64 }
    }

    fn contains(&self, at: Offset) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }
}

impl Cut {
    pub(crate) const fn is_diagonal(self) -> bool {
        self.nearer.row != self.further.row && self.nearer.col != self.further.col
    }
}

impl Outline {
    pub(crate) fn centre(&self) -> Vector {
        self.place.point(self.figure.centre())
    }

    /// The cell under its centre. A point on the far edge of the map is in the last cell.
    pub(crate) fn centre_cell(&self, size: Size) -> Option<Cell> {
        let index = |at: f64, count: usize| {
            (0.0..=count as f64).contains(&at).then(|| (at as usize).min(count - 1))
        };
        let Vector { x, y } = self.centre();
        Some(Cell::new(index(y, size.rows())?, index(x, size.cols())?))
    }

    /// Calls `visit` with each run of cells whose centres the shape covers, edge included, as a row
    /// and a range of columns. The runs come in reading order.
    pub(crate) fn each_run(&self, bounds: &Bounds, mut visit: impl FnMut(i64, Range<i64>)) {
        self.each_line(Affine::IDENTITY, bounds.rows.clone(), |row, crossings| {
            for crossing in crossings {
                let cols = centres(crossing.from, crossing.to, &bounds.cols);
                if !cols.is_empty() {
                    visit(row, cols);
                }
            }
        });
    }

    /// Calls `visit` with each step that it cuts, straight or diagonal.
    pub(crate) fn each_cut(&self, bounds: &Bounds, mut visit: impl FnMut(Cut)) {
        let Bounds { rows, cols } = bounds;
        // Rows, columns and both kinds of diagonal each get a transform that makes them horizontal,
        // so that one scan serves all four.
        let sheared = |slope: f64| Affine {
            x: Vector::new(1.0, slope),
            ..Affine::shift(Vector::new(0.0, -slope / 2.0))
        };
        /// The cell at a place along one of the lines.
        type CellOnLine = fn(i64, i64) -> Offset;
        let families: [(Affine, Range<i64>, CellOnLine); 4] = [
            (Affine::IDENTITY, rows.clone(), |row, col| Offset { row, col }),
            (Affine::TRANSPOSE, cols.clone(), |col, row| Offset { row, col }),
            (sheared(1.0), rows.start + cols.start..rows.end + cols.end, |sum, col| Offset {
                row: sum - col,
                col,
            }),
            (sheared(-1.0), rows.start - cols.end..rows.end - cols.start, |lead, col| Offset {
                row: lead + col,
                col,
            }),
        ];
        let everywhere = -(1 << 40)..1 << 40;
        let before = |crossing: &Crossing| {
            ((crossing.from - 0.5).floor() as i64).clamp(everywhere.start, everywhere.end)
        };
        for (view, lines, cell) in families {
            self.each_line(view, lines, |line, crossings| {
                crossings
                    .retain(|crossing| centres(crossing.from, crossing.to, &everywhere).is_empty());
                for group in crossings.chunk_by(|a, b| before(a) == before(b)) {
                    let (first, from, to) =
                        (before(&group[0]), group[0].from, group[group.len() - 1].to);
                    let past_the_border = from.midpoint(to) - (first + 1) as f64;
                    let (mut nearer, mut further) = (cell(line, first), cell(line, first + 1));
                    if past_the_border >= TOLERANCE {
                        (nearer, further) = (further, nearer);
                    }
                    let (is_thin, mut cut) =
                        (to - from < TOLERANCE, Cut { nearer, further, is_on_the_border: false });
                    if !cut.is_diagonal() {
                        cut.is_on_the_border =
                            is_thin && past_the_border.abs() < TOLERANCE && group[0].is_upright;
                    } else if is_thin && !group[0].passes {
                        // Like two tiles, two shapes that touch at a corner leave the diagonal
                        // open.
                        continue;
                    }
                    if bounds.contains(nearer) && bounds.contains(further) {
                        visit(cut);
                    }
                }
            });
        }
    }

    /// Transforms the shape by `view`, and calls `visit` with each of the scan `lines` that it
    /// meets and the crossings on that line, from left to right.
    fn each_line(
        &self,
        view: Affine,
        lines: Range<i64>,
        mut visit: impl FnMut(i64, &mut Vec<Crossing>),
    ) {
        let place = self.place.then(view);
        let (mut edges, ellipses) = self.parts(place, &lines);
        edges.retain(|edge| !edge.lines.is_empty());
        edges.sort_unstable_by_key(|edge| edge.lines.start);
        let spans = || {
            edges
                .iter()
                .map(|edge| edge.lines.clone())
                .chain(ellipses.iter().map(|ellipse| ellipse.lines(&lines)))
        };
        let first = spans().map(|span| span.start).min().unwrap_or(0);
        let end = spans().map(|span| span.end).max().unwrap_or(0);

        let is_closed = !matches!(self.figure, Figure::Polyline(_));
        let (mut waiting, mut active) = (edges.iter().peekable(), Vec::new());
        let (mut crossings, mut sides) = (Vec::new(), Vec::new());
        for line in first..end {
            let y = line as f64 + 0.5;
            active.extend(std::iter::from_fn(|| waiting.next_if(|edge| edge.lines.start <= line)));
            active.retain(|edge| line < edge.lines.end);
            crossings.clear();
            sides.clear();
            for edge in &active {
                let crossing = edge.crossing(y);
                crossings.push(Crossing { passes: crossing.passes || !is_closed, ..crossing });
                if is_closed && (edge.start.y <= y) != (edge.end.y <= y) {
                    sides.push(edge.x_at(y));
                }
            }
            // The even-odd rule: the inside lies between the first and second side, the third and
            // fourth, and so on.
            sides.sort_unstable_by(f64::total_cmp);
            crossings
                .extend(sides.as_chunks().0.iter().map(|&[from, to]| Crossing::between(from, to)));
            let met = ellipses.iter().filter(|ellipse| ellipse.lines(&lines).contains(&line));
            crossings.extend(met.map(|ellipse| ellipse.crossing(y)));

            crossings.sort_unstable_by(|a, b| a.from.total_cmp(&b.from));
            crossings.dedup_by(|next, merged| {
                let touches = next.from <= merged.to + 2.0 * TOLERANCE;
                if touches {
                    merged.to = merged.to.max(next.to);
                    merged.is_upright |= next.is_upright;
                    merged.passes |= next.passes;
                }
                touches
            });
            visit(line, &mut crossings);
        }
    }

    fn parts(&self, place: Affine, lines: &Range<i64>) -> (Vec<Edge>, Vec<Ellipse>) {
        let edge = |start, end| {
            let (start, end) = (place.point(start), place.point(end));
            Edge { start, end, lines: centres(start.y.min(end.y), start.y.max(end.y), lines) }
        };
        let ring = |corners: &[Vector]| {
            corners
                .iter()
                .zip(corners.iter().cycle().skip(1))
                .map(|(&start, &end)| edge(start, end))
                .collect()
        };
        let rectangle =
            |a: Vector, b: Vector| ring(&[a, Vector::new(b.x, a.y), b, Vector::new(a.x, b.y)]);
        let ellipse = |centre, radii: Vector| Ellipse {
            centre: place.point(centre),
            a: place.direction(Vector::new(radii.x, 0.0)),
            b: place.direction(Vector::new(0.0, radii.y)),
        };
        match self.figure {
            Figure::Point(_) => (Vec::new(), Vec::new()),
            Figure::Rectangle(size) => (rectangle(Vector::ZERO, size), Vec::new()),
            Figure::Ellipse(size) => {
                (Vec::new(), vec![ellipse(size * Vector::HALF, size * Vector::HALF)])
            }
            Figure::Capsule(size) => {
                let radius = size.x.min(size.y) / 2.0;
                let radii = Vector::new(radius, radius);
                let inset = if size.x > size.y {
                    Vector::new(radius, 0.0)
                } else {
                    Vector::new(0.0, radius)
                };
                (
                    rectangle(inset, size - inset),
                    vec![ellipse(radii, radii), ellipse(size - radii, radii)],
                )
            }
            Figure::Polygon(ref corners) => (ring(corners), Vec::new()),
            Figure::Polyline(ref points) => {
                (points.array_windows().map(|&[start, end]| edge(start, end)).collect(), Vec::new())
            }
        }
    }
}

/// The cells of a scan line whose centres lie in `from..=to`, clipped to `within`.
fn centres(from: f64, to: f64, within: &Range<i64>) -> Range<i64> {
    let (first, end) = ((from - 0.5 - TOLERANCE).ceil(), (to - 0.5 + TOLERANCE).floor() + 1.0);
    (first as i64).clamp(within.start, within.end)..(end as i64).clamp(within.start, within.end)
}

impl Crossing {
    fn between(a: f64, b: f64) -> Self {
        Self { from: a.min(b), to: a.max(b), is_upright: false, passes: false }
    }
}

impl Edge {
    fn x_at(&self, y: f64) -> f64 {
        let Self { start, end, .. } = self;
        start.x + ((y - start.y) / (end.y - start.y)).clamp(0.0, 1.0) * (end.x - start.x)
    }

    fn crossing(&self, y: f64) -> Crossing {
        let Self { start, end, .. } = self;
        let is_level = (start.y - end.y).abs() < TOLERANCE;
        let crossing = if is_level {
            Crossing::between(start.x, end.x)
        } else {
            Crossing::between(self.x_at(y), self.x_at(y))
        };
        let passes = (start.y - y).abs() > TOLERANCE && (end.y - y).abs() > TOLERANCE;
        Crossing { is_upright: (start.x - end.x).abs() < TOLERANCE, passes, ..crossing }
    }
}

/// The points `centre + a cos t + b sin t`, and all inside them.
struct Ellipse {
    centre: Vector,
    a: Vector,
    b: Vector,
}

impl Ellipse {
    fn lines(&self, within: &Range<i64>) -> Range<i64> {
        let reach = self.a.y.hypot(self.b.y);
        centres(self.centre.y - reach, self.centre.y + reach, within)
    }

    fn crossing(&self, y: f64) -> Crossing {
        let Self { centre, a, b } = *self;
        let (reach_squared, down) = (a.y * a.y + b.y * b.y, y - centre.y);
        let middle = centre.x + down * (a.x * a.y + b.x * b.y) / reach_squared;
        let half = (a.x * b.y - a.y * b.x).abs() * (reach_squared - down * down).max(0.0).sqrt()
            / reach_squared;
        Crossing::between(middle - half, middle + half)
    }
}
