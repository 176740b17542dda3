//! Shapes that lie over a map, such as a level editor's objects, and the cells that they cover.

mod figure;
mod outline;
mod places;
mod plane;

pub(crate) use figure::Figure;
pub(crate) use outline::{Bounds, Cut, Offset, Outline};
pub(crate) use places::{Locking, Places};
pub(crate) use plane::{Affine, Vector};
