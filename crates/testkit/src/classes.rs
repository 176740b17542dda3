//! An image of several classes, labelled by value, against the reference.

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{
    Checked, Setting, expect, expect_each, expect_grid, in_each, table,
};
use gridreach_core::{Cell, Grid, Moves, Size, ValueGrid, Wrap};
use gridreach_generate::Rng;
use gridreach_reference::label_by_value;

use crate::sized;

/// Values in reading order, with the rules for joining them.
#[derive(Clone, Debug)]
pub struct Classes {
    size: Size,
    values: Vec<u16>,
    moves: Moves,
    wrap: Wrap,
    start: Cell,
}

impl Classes {
    /// Any image of up to 9×140 cells, from noise to long runs.
    ///
    /// # Errors
    /// Never: defaults are used when the bytes run out.
    pub fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let (rows, any_width) = (bytes.int_in_range(1..=9)?, bytes.int_in_range(1..=140)?);
        let size = sized(rows, *bytes.choose(&[1, 2, 3, 63, 64, 65, 128, any_width, any_width])?);
        let (moves, wrap) = (
            *bytes.choose(Moves::ALL)?,
            Wrap { rows: bytes.arbitrary()?, cols: bytes.arbitrary()? },
        );
        let (classes, stretch) = (bytes.int_in_range(2..=5)?, *bytes.choose(&[1, 1, 2, 9, 70])?);
        let (rng, mut value) = (&mut Rng::new(bytes.arbitrary::<u16>()?.into()), 0);
        let mut next = |_| {
            if rng.below(stretch) == 0 {
                // 0 and 256 differ only in their high bytes, and so do 1 and 257.
                value = [0, 1, 257, 256, u16::MAX][rng.below(classes)];
            }
            value
        };
        let values = size.cells().map(&mut next).collect();
        Ok(Self {
            size,
            values,
            moves,
            wrap,
            start: Cell::new(rng.below(size.rows()), rng.below(size.cols())),
        })
    }

    /// Checks the labels, the regions and one flood, in each of `settings`.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check(&self, settings: &[Setting]) -> Checked {
        let Self { size, moves, wrap, start, .. } = *self;
        let value = |cell: Cell| self.values[cell.row * size.cols() + cell.col];
        // Zero is the background and gets no label. Raising every value by one gives its regions
        // labels too, which a flood that starts on a zero needs.
        let label = |raised: u64, wrap: Wrap| {
            label_by_value(
                &table(size, |cell| u64::from(value(cell)) + raised),
                moves == Moves::Eight,
                [wrap.rows, wrap.cols],
            )
        };
        let wrapped: Vec<u32> =
            label(0, wrap).concat().into_iter().map(|label| label as u32).collect();
        let (flat, with_background) = (label(0, Wrap::NONE), label(1, Wrap::NONE));
        let flooded = Grid::from_fn(size, |cell| {
            with_background[cell.row][cell.col] == with_background[start.row][start.col]
        });
        let mut regions = vec![Vec::new(); flat.concat().into_iter().max().unwrap_or(0) + 1];
        size.cells().for_each(|cell| regions[flat[cell.row][cell.col]].push(cell));

        let image = ValueGrid::new(size, &self.values);
        in_each(settings, || {
            let mut labels = vec![7; self.values.len()];
            let count = image.write_labels(moves, wrap, &mut labels);
            expect_each(&format!("the labels of {self:?}"), size, &labels, &wrapped)?;
            expect("the number of labels", Some(count as u32), wrapped.iter().copied().max())?;
            expect_grid("the flood by value", &image.flood(start, moves), &flooded)?;
            let found = image.regions(moves);
            expect("the number of regions", found.len(), regions.len() - 1)?;
            found.iter().zip(&regions[1..]).try_for_each(|(found, cells)| {
                let (rows, cols) =
                    (|| cells.iter().map(|cell| cell.row), || cells.iter().map(|cell| cell.col));
                let centroid = [rows().sum::<usize>(), cols().sum()]
                    .map(|sum| sum as f64 / cells.len() as f64);
                let (region, last) = (found.region, found.region.bottom_right());
                expect(
                    "a region of one value",
                    (
                        found.value,
                        region.area(),
                        region.first(),
                        [region.top_left().col, last.row, last.col].map(Some),
                        [found.centroid.row, found.centroid.col],
                    ),
                    (
                        value(cells[0]),
                        cells.len() as u64,
                        cells[0],
                        [cols().min(), rows().max(), cols().max()],
                        centroid,
                    ),
                )
            })
        })
    }
}
