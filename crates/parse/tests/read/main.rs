//! The readers. One binary, so that it links once.

#[cfg(all(feature = "png", feature = "ros"))]
mod images;
mod refusals;
mod text_maps;
mod untidy;
mod validation;
