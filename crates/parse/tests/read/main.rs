//! The readers. One binary, so that it links once.

#[cfg(all(feature = "png", feature = "ros"))]
mod formats;
mod images;
mod lists;
mod refusals;
mod tables;
mod text_maps;
mod tiled;
mod untidy;
mod validation;
