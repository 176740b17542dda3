//! A Moving AI map with water, against the reference's walk from each start by itself.

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{
    Checked, expect, expect_grid, position, reference_moves, reference_reached, table,
};
use gridreach_core::{Cell, Closure, Grid, Moves, Obstacle, Size, Solver};
use gridreach_maps::{Grounds, Map, MapOptions, Rules};

use crate::sized;

/// Land, water and walls, with some starts.
#[derive(Clone, Debug)]
pub struct Coast {
    size: Size,
    /// `.`, `W` or `@` for each cell.
    cells: Vec<char>,
    moves: Moves,
    starts: Vec<Cell>,
}

impl Coast {
    /// Any map of up to 6×6 cells, with one to three starts.
    ///
    /// # Errors
    /// Never in practice: where the bytes run out, each choice is the first.
    pub fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let size = sized(bytes.int_in_range(1..=6)?, bytes.int_in_range(1..=6)?);
        let places: Vec<Cell> = size.cells().collect();
        let moves = *bytes.choose(Moves::ALL)?;
        let starts = (0..bytes.int_in_range(1..=3)?).map(|_| bytes.choose(&places).copied());
        let starts = starts.collect::<Result<_>>()?;
        let cells = places.iter().map(|_| bytes.choose(&['.', 'W', '.', 'W', '@']).copied());
        Ok(Self { size, cells: cells.collect::<Result<_>>()?, moves, starts })
    }

    /// Compares what is reached, the best route to each cell, and the reasons.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check(&self) -> Checked {
        let Self { size, moves, ref starts, .. } = *self;
        let symbol = |cell: Cell| self.cells[cell.row * size.cols() + cell.col];
        let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.rows(), size.cols());
        self.cells.chunks(size.cols()).for_each(|row| text.extend(row.iter().chain(&['\n'])));
        let map = Map::read(text.as_bytes(), &MapOptions::default()).expect("a valid map").value;
        let grounds =
            Grounds::of(&map, Rules::default().moves(moves)).expect("there is no clearance");

        let has_a_start_on = |kind| starts.iter().any(|&start| symbol(start) == kind);
        let is_mixed = has_a_start_on('.') && has_a_start_on('W');
        expect("whether the starts are refused", grounds.under(starts).is_none(), is_mixed)?;
        let Some(ground) = grounds.under(starts) else { return Ok(()) };

        let land = gridreach_reference::Map::new(
            table(size, |cell| symbol(cell) != '.'),
            table(size, |_| false),
            reference_moves(moves),
        );
        let water = table(size, |cell| symbol(cell) == 'W');
        let (mut reached, mut totals) = (Grid::empty(size), Vec::new());
        for &start in starts {
            let own = land.for_a_walk_from(position(start), &water);
            reached = reached.union(&reference_reached(&own, &[start]));
            totals.push(own.best_costs(&[position(start)]));
        }
        expect_grid("the reached set", &ground.reached(starts, Solver::Auto), &reached)?;
        let walls = ground.connect(starts).map_or(Vec::new(), |repair| repair.walls);
        expect("what a repair opens", walls.iter().find(|&&wall| symbol(wall) != '@'), None)?;

        let rounded = |cost: f64| (cost * 1e6).round() as u64;
        for cell in size.cells() {
            let target = Grid::from_cells(size, [cell]);
            let route = ground.route_to_any(starts, &target);
            let best = totals.iter().filter_map(|totals| totals[cell.row][cell.col]);
            expect(
                "the best route's cost",
                route.map(|route| rounded(ground.cost_of(&route))),
                best.map(|total| rounded(total.cost)).min(),
            )?;
            let closure = match symbol(cell) {
                'W' if !has_a_start_on('W') => Closure::Water,
                '.' if has_a_start_on('W') => Closure::Land,
                '@' => Closure::Wall,
                _ => continue,
            };
            expect("the reason", grounds.obstacle(starts, cell), Obstacle::Target(closure))?;
        }
        Ok(())
    }
}
