//! What all the text formats share.

mod split;
mod title;
mod tokens;

pub(crate) use split::{FIELD_SEPARATORS, clusters, fields, span_in};
pub(crate) use title::Title;
pub(crate) use tokens::{Number, is_separator};
