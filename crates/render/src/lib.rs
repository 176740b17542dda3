//! Pictures of a map for the terminal, as PNG and as SVG.
//!
//! This is an inner crate of `gridreach`, with no stable API of its own.

#![forbid(unsafe_code)]

mod canvas;
mod ink;
mod picture;
mod raster;
mod sheet;
mod svg;
mod terminal;

pub use canvas::write_bitmap;
pub use ink::Ink;
pub use picture::Picture;
