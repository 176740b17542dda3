//! How the time for a question grows with the map, and with the length of the answer.

use std::cell::RefCell;

use gridreach_core::{Cell, Grid, Moves, Terrain};
use gridreach_generate::{Rng, Shape};

use crate::common::{best_micros, square};
use crate::routes::{JOBS, Kind, any_of};

/// A short route or a small range should take no longer on a large map.
pub(crate) fn with_the_map() {
    println!("\n### Growth: time on 4096² over time on 256², through a terrain and a router\n");
    println!("| Job | open | cave | maze |\n|---|--:|--:|--:|");
    let maps = [Shape::OPEN, Shape::CAVE, Shape::MAZE]
        .map(|shape| [256, 4096].map(|side| shape.draw(square(side), 1)));
    for job in JOBS {
        if !matches!(job.kind, Kind::Near | Kind::Middling | Kind::Range) {
            continue;
        }
        print!("| {} |", job.title);
        for sizes in &maps {
            let [small, large] = sizes.each_ref().map(|open| job.on(open).time());
            let ratios: Vec<String> = large
                .iter()
                .zip(small)
                .map(|(large, small)| format!("{:.2}", large / small))
                .collect();
            print!(" {} |", ratios.join(", "));
        }
        println!();
    }
}

/// A route along a corridor should take time in proportion to its length.
pub(crate) fn along_a_corridor() {
    const SIDE: usize = 3000;
    println!("\n### Growth: a router's route round a bend of a {SIDE}² snake\n");
    println!("| Steps | µs |\n|--:|--:|");
    let terrain = Terrain::new(Shape::SNAKE.draw(square(SIDE), 1));
    let field = terrain.distances(&[Cell::default()]);
    let way = field.route_to(field.furthest().expect("an open cell")).expect("a route");
    let router = RefCell::new(terrain.router());
    for steps in [100, 222, 242, 1000, 10_000] {
        let [from, to] = [0, steps].map(|more| way.cells().nth(SIDE - 95 + more).expect("a cell"));
        let micros = best_micros(&[()], |()| router.borrow_mut().route(from, to));
        println!("| {steps} | {micros:.1} |");
    }
}

/// Jump point search scans the same ground again from each scattered wall, so this is its worst map.
pub(crate) fn round_a_long_wall() {
    println!("\n### Growth: octile moves round a long wall, on open ground with scattered walls\n");
    println!("| Side | Route, ns a cell | Field, ns a cell |\n|--:|--:|--:|");
    for side in [1000, 2000, 4000, 8000] {
        let (all, rng) = (Grid::full(square(side)), &mut Rng::new(1));
        let scattered = (0..side * side / 2000).map(|_| any_of(&all, rng));
        let long_wall = (1..side).map(|row| Cell::new(row, side / 2));
        let mut open = Grid::from_cells(all.size(), scattered.chain(long_wall)).complement();
        let [from, to] = [side / 2 - 5, side / 2 + 5].map(|col| Cell::new(side - 5, col));
        for cell in [from, to, Cell::new(0, side / 2)] {
            open.insert(cell);
        }
        let terrain = [Terrain::new(open).with_moves(Moves::Octile)];
        let route = best_micros(&terrain, |terrain| terrain.route(from, to).expect("a route"));
        let field = best_micros(&terrain, |terrain| terrain.distances(&[from]));
        let [route, field] = [route, field].map(|micros| 1e3 * micros / (side * side) as f64);
        println!("| {side} | {route:.1} | {field:.1} |");
    }
}
