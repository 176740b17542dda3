//! The native part of the Python package. `python/gridreach` checks the arguments, deals with
//! empty arrays and makes the outputs; each function here is one call to the library.

#![forbid(unsafe_code)]

mod convert;
mod files;
mod masks;
mod router;
mod run;
mod values;
mod walks;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::files::{generate_input, generate_map, read_map, solve};
    #[pymodule_export]
    use crate::masks::{clearance, fill_holes, flood, label, largest, regions, remove_small};
    #[pymodule_export]
    use crate::router::Router;
    #[pymodule_export]
    use crate::values::{flood_by_value, label_by_value, regions_by_value};
    #[pymodule_export]
    use crate::walks::{chokepoints, connect, distances, joined, route, widest};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
