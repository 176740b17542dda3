//! What gridreach's own tests and fuzz targets share. It is not published.

#![forbid(unsafe_code)]

mod chunked;
mod classes;
mod compare;
#[cfg(feature = "maps")]
mod forms;
mod inputs;
#[cfg(feature = "maps")]
mod level;
#[cfg(feature = "maps")]
mod maps;
#[cfg(feature = "proptest")]
mod property;
mod reformat;
mod rotation;
mod runner;
mod scene;
#[cfg(feature = "maps")]
mod shapes;
#[cfg(feature = "proptest")]
mod strategies;
#[cfg(feature = "maps")]
mod tiled;

pub use classes::Classes;
#[cfg(feature = "maps")]
pub use forms::{Form, Written, bmp, jpeg, written_form};
pub use gridreach_check::inputs::sized;
pub use inputs::{answer, check_bytes, check_input};
#[cfg(feature = "maps")]
pub use level::Level;
#[cfg(feature = "maps")]
pub use maps::{check_map, check_pairs};
#[cfg(feature = "proptest")]
pub use property::{property, try_property};
pub use reformat::{damaged, reformatted};
pub use rotation::rotation;
pub use runner::{OrFail, report};
pub use scene::{Edit, Scene, Topic};
#[cfg(feature = "maps")]
pub use shapes::{arbitrary_figure, check_figure};
#[cfg(feature = "proptest")]
pub use strategies::{any_input, any_scene};
#[cfg(feature = "maps")]
pub use tiled::{PickedLevel, doors::LockedLevel, node::tiled_data};
#[cfg(feature = "maps")]
mod water;
#[cfg(feature = "maps")]
pub use water::Coast;
