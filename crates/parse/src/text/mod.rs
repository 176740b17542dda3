//! What all the text formats share.

mod title;
mod tokens;
mod utf16;

pub(crate) use title::Title;
pub(crate) use tokens::{Number, is_separator};
pub(crate) use utf16::Utf16;
