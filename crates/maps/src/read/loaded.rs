//! What the reader of each format hands back.

use crate::Map;
use crate::select::validation::Validation;
use crate::walk::open::WallSource;

/// A map, and what was assumed in reading it. Its marks and unknown cells are yet to be settled.
pub(crate) struct Loaded {
    pub map: Map,
    pub walls: WallSource,
    pub validation: Validation,
    pub format: String,
    pub assumed: String,
}
