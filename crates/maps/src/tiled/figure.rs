//! The shape of an object in its own pixels, before it is turned and moved.

use std::sync::Arc;

use gridreach_parse::quoted;

use super::element::{Element, Result, damaged};
use super::plane::Vector;

/// Each size is a width and a height, with the top left corner at zero.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Figure {
    /// A point, or the middle of a text. It covers nothing.
    Point(Vector),
    Rectangle(Vector),
    Ellipse(Vector),
    Capsule(Vector),
    /// The objects that are made from one template share these points.
    Polygon(Arc<[Vector]>),
    Polyline(Arc<[Vector]>),
}

/// A figure, less the size that an object gives it.
#[derive(Clone)]
pub(super) enum Form {
    Sized(fn(Vector) -> Figure),
    Fixed(Figure),
}

impl Form {
    /// What `object` says of its form. If nothing, it has its template's, or is a rectangle.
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

impl Figure {
    pub(super) fn new(form: Option<Form>, size: Vector) -> Self {
        let figure = match form {
            Some(Form::Fixed(figure)) => return figure,
            _ if size == Vector::ZERO => return Self::Point(size),
            Some(Form::Sized(figure)) => figure(size),
            None => Self::Rectangle(size),
        };
        match figure {
            Self::Ellipse(_) | Self::Capsule(_) if size.x <= 0.0 || size.y <= 0.0 => {
                Self::Rectangle(size)
            }
            figure => figure,
        }
    }

    /// The middle of the box round it.
    pub(super) fn centre(&self) -> Vector {
        match self {
            Self::Point(point) => *point,
            Self::Rectangle(size) | Self::Ellipse(size) | Self::Capsule(size) => {
                *size * Vector::HALF
            }
            Self::Polygon(points) | Self::Polyline(points) => {
                let (mut least, mut most) = (points[0], points[0]);
                for point in points.iter() {
                    least = Vector::new(least.x.min(point.x), least.y.min(point.y));
                    most = Vector::new(most.x.max(point.x), most.y.max(point.y));
                }
                (least + most) * Vector::HALF
            }
        }
    }
}

/// As in `points="0,0 8,4"`: at least one.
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
