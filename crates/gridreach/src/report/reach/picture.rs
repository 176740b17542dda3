//! The picture of `reach`.

use super::ReachReport;
use crate::Cell;
use crate::render::{Ink, Picture};
use crate::report::Explanation;
use crate::report::picture::{Draw, with_map};

impl Draw for ReachReport<'_> {
    fn picture(&self) -> Picture {
        let known = self.explanation.as_ref().map(Explanation::picture);
        let mut picture = known
            .or_else(|| Some(self.explain()?.picture()))
            .unwrap_or_else(|| self.map.terrain().picture());
        if let Some(unlocked) = self.unlocked() {
            let keys: Vec<Cell> = self.keys_found().map(|(_, cell)| cell).collect();
            picture = picture.with_cells(Ink::Key, "key found", &keys).with(
                Ink::Chokepoint,
                "locked door",
                unlocked.locked.clone(),
            );
        }
        with_map(self.map, picture)
    }
}
