//! Pictures of a map for the terminal, as PNG and as SVG.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod canvas;
mod ink;
mod picture;
mod raster;
mod svg;
mod terminal;
mod viewport;

pub use ink::Ink;
pub use picture::Picture;
