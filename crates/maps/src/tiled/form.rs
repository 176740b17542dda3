//! The kind of shape that a Tiled object has, such as an ellipse or a polygon.

use std::sync::Arc;

use gridreach_parse::quoted;

use super::element::{Element, Result, damaged};
use crate::geometry::{Figure, Vector};

/// A shape before the object's width and height are applied. A polygon or a point ignores them.
#[derive(Clone)]
pub(super) enum Syntax {
    Sized(fn(Vector) -> Figure),
    Fixed(Figure),
}

impl Syntax {
    /// The form that `object` states. With `None`, it has its template's form, or is a rectangle.
    pub(super) fn of(object: &Element) -> Result<Option<Self>> {
        for child in &object.children {
            return Ok(Some(match child.tag.as_str() {
                "ellipse" => Self::Sized(Figure::Ellipse),
                "capsule" => Self::Sized(Figure::Capsule),
                "text" => Self::Sized(|size| Figure::Point(size * Vector::HALF)),
                "point" => Self::Fixed(Figure::Point(Vector::ZERO)),
                "polygon" => Self::Fixed(Figure::Polygon(points(child)?)),
                "polyline" => Self::Fixed(Figure::Polyline(points(child)?)),
                _ => continue,
            }));
        }
        Ok(None)
    }
}

/// The figure of an object with that form and size.
pub(super) fn figure(form: Option<Syntax>, size: Vector) -> Figure {
    let figure = match form {
        Some(Syntax::Fixed(figure)) => return figure,
        _ if size == Vector::ZERO => return Figure::Point(size),
        Some(Syntax::Sized(figure)) => figure(size),
        None => Figure::Rectangle(size),
    };
    match figure {
        Figure::Ellipse(_) | Figure::Capsule(_) if size.x <= 0.0 || size.y <= 0.0 => {
            Figure::Rectangle(size)
        }
        figure => figure,
    }
}

/// Parses an attribute such as `points="0,0 8,4"`, which must have at least one point.
fn points(form: &Element) -> Result<Arc<[Vector]>> {
    let text = form.get("points").unwrap_or_default();
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.abs() < 1e15);
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(Vector::new(number(x)?, number(y)?))
    };
    let points: Option<Arc<[Vector]>> = text.split_whitespace().map(point).collect();
    points.filter(|points| !points.is_empty()).ok_or_else(|| {
        form.fault(damaged("`points` is malformed").with_found_expected(quoted(text), "`x,y x,y`"))
    })
}
