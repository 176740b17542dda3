//! Finds the step at which a search went wrong. One missed step can lose a whole room, so the first
//! differing cell in reading order may lie far from the fault.

use gridreach_core::{Grid, Moves, Terrain};

use super::{Checked, Difference, expect_each, expect_grid};

/// The cells by which a set differs from the reference's.
#[derive(Clone, Debug)]
pub struct WrongCells {
    pub(super) missed: Grid,
    pub(super) extra: Grid,
}

/// Requires that a walk over `terrain` reached the cells that the reference did.
///
/// # Errors
/// If the sets differ. The error names a step that was missed, or else one that was wrongly taken,
/// from a cell that is in both.
pub fn expect_reached(subject: &str, terrain: &Terrain, found: &Grid, expected: &Grid) -> Checked {
    let Err(mut difference) = expect_grid(subject, found, expected) else { return Ok(()) };
    if found.size() != expected.size() {
        return Err(difference);
    }
    let right = found.clone().intersection(expected);
    let (missed, extra) = (expected.clone().difference(found), found.clone().difference(expected));
    let step_missed = right.cells().find_map(|from| {
        let to = terrain.neighbours(from).find(|&to| missed.contains(to))?;
        Some(Difference::new(subject, format_args!("no step from {from} to {to}"), "one").at(to))
    });
    let step_taken = |moves| {
        right.cells().find_map(|from| {
            let to = from.neighbours(moves, found.size()).find(|&to| extra.contains(to))?;
            Some(
                Difference::new(subject, format_args!("a step from {from} to {to}"), "none").at(to),
            )
        })
    };
    if let Some(step) =
        step_missed.or_else(|| step_taken(Moves::Four)).or_else(|| step_taken(Moves::Eight))
    {
        difference = step;
    }
    difference.wrong_cells = Some(WrongCells { missed, extra });
    Err(difference)
}

/// Requires that each cell has the reference's label.
///
/// # Errors
/// Where a region was split, or joined to another.
pub(super) fn expect_labels(
    subject: &str,
    terrain: &Terrain,
    found: &[Option<usize>],
    expected: &[Option<usize>],
) -> Checked {
    let size = terrain.size();
    if let Some(wrong) = found.iter().zip(expected).position(|(a, b)| a != b)
        && let Some(first) =
            (0..wrong).find(|&at| found[at] == found[wrong] || expected[at] == expected[wrong])
        && expected[first].is_some()
        && found.len() == expected.len()
    {
        let region = |labels: &[Option<usize>]| {
            Grid::from_fn(size, |cell| {
                size.index_of(cell).is_some_and(|at| labels[at] == labels[first])
            })
        };
        expect_reached(subject, terrain, &region(found), &region(expected))?;
    }
    expect_each(subject, size, found, expected)
}

#[cfg(test)]
mod tests {
    use gridreach_core::Cell;

    use super::*;
    use crate::compare::Mismatch;
    use crate::inputs::sized;

    #[test]
    fn a_missed_step_is_found_far_from_the_first_missed_cell() {
        let terrain = Terrain::new(Grid::full(sized(2, 200)));
        let found = Grid::from_fn(terrain.size(), |cell| cell.col >= 64);
        let difference = expect_reached("cells", &terrain, &found, terrain.open()).unwrap_err();
        let report =
            Mismatch::from(difference.on(&terrain, &[], &Grid::empty(terrain.size()))).to_string();
        assert!(report.contains("no step from 1,65 to 1,64"), "{report}");
        assert!(report.contains(" ! ![!]. . "), "{report}");
    }

    #[test]
    fn an_extra_step_is_found_at_the_corner_that_it_cuts() {
        let walls = [Cell::new(0, 3), Cell::new(1, 2)];
        let terrain = Terrain::new(Grid::from_cells(sized(2, 6), walls).complement());
        let expected = Grid::from_fn(terrain.size(), |cell| cell.col + cell.row > 3);
        let difference = expect_reached("cells", &terrain, terrain.open(), &expected).unwrap_err();
        assert_eq!(difference.found, "a step from 2,4 to 1,3");
    }

    #[test]
    fn a_split_region_is_found_at_its_seam() {
        let terrain = Terrain::new(Grid::from_bytes(sized(2, 3), &[1, 0, 1, 1, 1, 1]));
        let expected = [Some(0), None, Some(0), Some(0), Some(0), Some(0)];
        let found = [Some(0), None, Some(1), Some(0), Some(1), Some(1)];
        let difference = expect_labels("labels", &terrain, &found, &expected).unwrap_err();
        assert_eq!(difference.found, "no step from 2,1 to 2,2");
    }
}
