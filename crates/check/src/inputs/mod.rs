//! Random inputs for the three problems: from a fuzzer's bytes, and as proptest strategies.

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "proptest")]
mod strategies;

#[cfg(feature = "arbitrary")]
pub use self::arbitrary::{Sizes, arbitrary_cells, arbitrary_input, arbitrary_input_in};
use gridreach_core::Size;
#[cfg(feature = "proptest")]
pub use strategies::{any_size, input_strategy, noisy, shaped};

/// A size that is known to be within the limits.
pub fn sized(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("a size within the limits")
}
