//! The map readers. One binary, so that it links once.

mod costs;
mod dressed;
mod formats;
mod images;
mod lists;
mod open;
mod tables;
mod text_maps;
mod tiled;
