//! Grows a cave, and digs the fewest walls that join all of its chambers.
//!
//! `cargo run --example dungeon -- 7`

#![expect(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;

use gridreach::generate::Shape;
use gridreach::{CellKind, Region, Size, Terrain};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut cave = Terrain::new(Shape::CAVE.draw(Size::new(20, 72)?, seed));

    let chambers: Vec<_> = cave.regions().list().iter().map(Region::first).collect();
    let repair = cave.connect(&chambers).ok_or("the chambers cannot be joined")?;
    for &wall in &repair.walls {
        cave.set(wall, CellKind::Floor);
    }

    print!("{}", cave.open());
    println!(
        "dug {} walls: {} chambers are now {}",
        repair.walls.len(),
        chambers.len(),
        cave.regions().list().len()
    );
    Ok(())
}
