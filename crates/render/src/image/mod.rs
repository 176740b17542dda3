//! The picture as a PNG or an SVG image.

mod canvas;
mod raster;
mod svg;
mod viewport;
