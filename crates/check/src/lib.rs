//! The one harness behind the exhaustive tests, the property tests and the fuzz targets.
//! Each check panics at the first difference, with a picture and a way to replay it.

#![forbid(unsafe_code)]

mod dress;
mod inputs;
mod maps;
mod proofs;
mod rota;
mod scene;
mod splits;
mod steer;

pub use dress::{damaged, dressed};
pub use inputs::{check_bytes, check_bytes_in, check_input, reader_of};
pub use maps::{check_map, check_pairs};
pub use rota::settings_for;
pub use scene::Scene;
pub use steer::Steering;
