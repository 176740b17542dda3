//! Points and linear maps of the plane. As in Tiled, x runs to the right and y downward.

use std::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0);
    pub(crate) const HALF: Self = Self::new(0.5, 0.5);
    pub(crate) const ONE: Self = Self::new(1.0, 1.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

macro_rules! by_component {
    ($($name:ident $method:ident $sign:tt),*) => {$(
        impl $name for Vector {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::new(self.x $sign other.x, self.y $sign other.y)
            }
        }
    )*};
}

by_component!(Add add +, Sub sub -, Mul mul *, Div div /);

/// An affine transform, given by the images of the two unit vectors and of the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Affine {
    pub x: Vector,
    pub y: Vector,
    pub origin: Vector,
}

impl Affine {
    pub(crate) const IDENTITY: Self = Self::scale(Vector::ONE);
    /// Swaps x and y.
    pub(crate) const TRANSPOSE: Self =
        Self { x: Self::IDENTITY.y, y: Self::IDENTITY.x, origin: Vector::ZERO };

    pub(crate) const fn scale(by: Vector) -> Self {
        Self { x: Vector::new(by.x, 0.0), y: Vector::new(0.0, by.y), origin: Vector::ZERO }
    }

    pub(crate) const fn shift(by: Vector) -> Self {
        Self { origin: by, ..Self::IDENTITY }
    }

    /// A clockwise rotation about the origin.
    pub(crate) fn turn(degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { x: Vector::new(cos, sin), y: Vector::new(-sin, cos), origin: Vector::ZERO }
    }

    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            x: next.direction(self.x),
            y: next.direction(self.y),
            origin: next.point(self.origin),
        }
    }

    pub(crate) fn direction(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(x * self.x.x + y * self.y.x, x * self.x.y + y * self.y.y)
    }

    pub(crate) fn point(self, point: Vector) -> Vector {
        self.origin + self.direction(point)
    }
}
