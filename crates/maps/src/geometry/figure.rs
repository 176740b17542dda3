//! The shape of an object in its own pixels, before it is turned and moved.

use std::sync::Arc;

use super::plane::Vector;

/// Each size is a width and a height, with the top left corner at zero.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A point, or the middle of a text. It covers nothing.
    Point(Vector),
    Rectangle(Vector),
    Ellipse(Vector),
    Capsule(Vector),
    /// The objects that are made from one template share these points.
    Polygon(Arc<[Vector]>),
    Polyline(Arc<[Vector]>),
}

impl Figure {
    /// The centre of the figure's bounding box.
    pub(crate) fn centre(&self) -> Vector {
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
