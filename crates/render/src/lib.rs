//! Pictures of a map for the terminal, as PNG and as SVG.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "images"), expect(dead_code, reason = "only images use the colours"))]

#[cfg(feature = "images")]
mod image;
mod ink;
mod picture;
mod terminal;

pub use ink::Ink;
pub use picture::Picture;
pub use terminal::excerpt;
