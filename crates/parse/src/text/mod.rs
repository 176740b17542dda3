//! What all the text formats share.

mod title;
mod tokens;

pub use title::Title;
pub use tokens::{Number, is_separator};
