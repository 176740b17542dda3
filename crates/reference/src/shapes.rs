//! The shapes of a Tiled map, tested against one point or one step at a time.

/// A place in pixels: x to the right, and y down.
pub type Pixel = [f64; 2];

/// A shape in its own coordinates, with its top left corner at the origin.
#[derive(Clone, Debug)]
pub enum Figure {
    /// A rectangle of this width and height.
    Rectangle(f64, f64),
    /// The ellipse that fits a rectangle of this width and height.
    Ellipse(f64, f64),
    /// A rectangle of this width and height, with its short sides rounded into half circles.
    Capsule(f64, f64),
    /// A polygon with these corners.
    Polygon(Vec<Pixel>),
    /// An open line through these points.
    Polyline(Vec<Pixel>),
}

/// A figure that is rotated clockwise about its origin, and then moved.
#[derive(Clone, Debug)]
pub struct PlacedFigure {
    /// The figure.
    pub figure: Figure,
    /// The clockwise rotation.
    pub degrees: f64,
    /// Where the figure's origin is on the map.
    pub origin: Pixel,
}

impl PlacedFigure {
    /// Whether `point` is inside it. A polyline has no inside.
    pub fn contains(&self, point: Pixel) -> bool {
        let [x, y] = self.own(point);
        match self.figure {
            Figure::Rectangle(width, height) => {
                (0.0..=width).contains(&x) && (0.0..=height).contains(&y)
            }
            Figure::Ellipse(width, height) => {
                (2.0 * x / width - 1.0).hypot(2.0 * y / height - 1.0) <= 1.0
            }
            Figure::Capsule(width, height) => {
                let radius = width.min(height) / 2.0;
                distance([x, y], [radius, radius], [width - radius, height - radius]) <= radius
            }
            Figure::Polygon(_) => {
                let is_passed = |&[[x0, y0], [x1, y1]]: &[Pixel; 2]| {
                    (y0 <= y) != (y1 <= y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
                };
                self.edges().into_iter().filter(is_passed).count() % 2 == 1
            }
            Figure::Polyline(_) => false,
        }
    }

    /// Whether its outline crosses the segment from `from` to `to`. Touching does not count.
    pub fn crosses(&self, from: Pixel, to: Pixel) -> bool {
        let (from, to) = (self.own(from), self.own(to));
        self.edges().into_iter().any(|[a, b]| parts(a, b, from, to) && parts(from, to, a, b))
    }

    /// Whether its outline comes within `margin` of the segment from `from` to `to`.
    pub fn is_near(&self, from: Pixel, to: Pixel, margin: f64) -> bool {
        let (start, end) = (self.own(from), self.own(to));
        let gaps = |[a, b]: [Pixel; 2]| {
            [
                distance(a, start, end),
                distance(b, start, end),
                distance(start, a, b),
                distance(end, a, b),
            ]
        };
        self.crosses(from, to) || self.edges().into_iter().flat_map(gaps).any(|gap| gap <= margin)
    }

    /// Converts a point on the map to the figure's own coordinates.
    fn own(&self, [x, y]: Pixel) -> Pixel {
        let (x, y, (sin, cos)) =
            (x - self.origin[0], y - self.origin[1], self.degrees.to_radians().sin_cos());
        [x * cos + y * sin, y * cos - x * sin]
    }

    /// The outline as straight segments. A curve becomes chords of two degrees, just inside it.
    fn edges(&self) -> Vec<[Pixel; 2]> {
        let turns = (0..180).map(|step| (f64::from(2 * step + 1)).to_radians().sin_cos());
        let mut points = match self.figure {
            Figure::Rectangle(width, height) => {
                vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
            }
            Figure::Ellipse(width, height) => turns
                .map(|(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0])
                .collect(),
            Figure::Capsule(width, height) => {
                let radius = width.min(height) / 2.0;
                let along = |share: f64, length: f64| {
                    radius * share + if share > 0.0 { length - radius } else { radius }
                };
                turns.map(|(sin, cos)| [along(cos, width), along(sin, height)]).collect()
            }
            Figure::Polygon(ref points) | Figure::Polyline(ref points) => points.clone(),
        };
        if !matches!(self.figure, Figure::Polyline(_)) {
            points.push(points[0]);
        }
        points.array_windows().copied().collect()
    }
}

/// Whether `p` and `q` lie clearly on opposite sides of the line through `a` and `b`.
fn parts(a: Pixel, b: Pixel, p: Pixel, q: Pixel) -> bool {
    let side = |[x, y]: Pixel| (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
    side(p).min(side(q)) < -1e-9 && side(p).max(side(q)) > 1e-9
}

/// The distance from `point` to the segment from `a` to `b`.
fn distance(point: Pixel, a: Pixel, b: Pixel) -> f64 {
    let ([x, y], [right, down]) = ([point[0] - a[0], point[1] - a[1]], [b[0] - a[0], b[1] - a[1]]);
    let share = ((x * right + y * down) / (right * right + down * down).max(1e-18)).clamp(0.0, 1.0);
    (x - share * right).hypot(y - share * down)
}
