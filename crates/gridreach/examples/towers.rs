//! Tower defence: towers are placed one by one, and tanks of 2×2 cells find their way round them.
//! A tower that would cut the spawn off from the base is refused.
//!
//! `cargo run --example towers`

#![expect(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;

use gridreach::{Cell, CellKind, Grid, Route, Router, Size, Terrain};

const SPAWN: Cell = Cell::new(0, 0);
const BASE: Cell = Cell::new(0, 12);

/// Builds a tower, unless the spawn or one of `tanks` would then have no way to the base.
fn build(router: &mut Router, tanks: &[Cell], tower: Cell) -> bool {
    router.set(tower, CellKind::Wall);
    let is_allowed = tanks.iter().chain([&SPAWN]).all(|&tank| router.reaches(tank, BASE));
    if !is_allowed {
        router.set(tower, CellKind::Floor);
    }
    is_allowed
}

fn draw(floor: &Grid, route: &Route) {
    let way = Grid::from_cells(floor.size(), route.cells());
    for row in 0..floor.size().rows() {
        let symbol = |col| match Cell::new(row, col) {
            cell if way.contains(cell) => 'o',
            cell if floor.contains(cell) => '.',
            _ => 'T',
        };
        println!("{}", (0..floor.size().cols()).map(symbol).collect::<String>());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let field = Terrain::new(Grid::full(Size::new(6, 14)?)).with_footprint(Size::new(2, 2)?);
    let mut router = field.router();
    let mut tanks = Vec::new();

    for row in 0..5 {
        // Each turn, every tank takes a step along its route as the map now is, and a new one appears.
        for tank in &mut tanks {
            let route = router.route(*tank, BASE).ok_or("a tank is shut in")?;
            *tank = route.cells().nth(1).unwrap_or(BASE);
        }
        tanks.push(SPAWN);

        let tower = Cell::new(row, 8);
        let verdict = if build(&mut router, &tanks, tower) { "built" } else { "refused" };
        let route = router.route(SPAWN, BASE).ok_or("the spawn is shut in")?;
        println!("The tower at {tower} is {verdict}. The way is {} steps long.", route.len());
    }

    let route = router.route(SPAWN, BASE).ok_or("the spawn is shut in")?;
    draw(&router.terrain().floor(), &route);
    Ok(())
}
