//! What the reader of each format hands back.

use crate::Map;
use crate::select::validation::Validation;
use crate::walk::open::WallSource;

/// A map as its reader found it, with what was assumed. `Map::settle` has yet to decide whether its
/// marked and unknown cells are open.
pub(crate) struct Loaded {
    pub map: Map,
    pub walls: WallSource,
    pub validation: Validation,
    pub format: String,
    pub assumed: String,
}
