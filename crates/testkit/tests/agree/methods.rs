//! Each method for routes and distances is forced, on every case to which it applies.

use gridreach_check::compare::{Checked, expect, require};
use gridreach_core::{Cell, Grid, Method, Moves, Terrain};
use gridreach_generate::{Rng, Shape, choose, sizes_of_area};
use gridreach_testkit::{Scene, rotation, sized};
use rayon::prelude::*;

/// The rules under which each map is tried, beside each kind of move.
const RULES: [fn(Scene, &mut Rng) -> Scene; 3] = [
    |scene, _| scene,
    |scene, rng| Scene { costs: (0..7).map(|_| rng.pick(&[1, 1, 2, 9, 255])).collect(), ..scene },
    |scene, rng| Scene { hazards: choose(&scene.maze, 1, rng), ..scene },
];

/// Says on how many cases `method` answered. It must on some of each family.
pub(crate) fn forced(method: Method) -> Checked<usize> {
    let mut total = 0;
    for (family, scenes) in [("small", every_small()), ("border", at_borders()), ("large", large())]
    {
        let check = |(case, scene): (usize, &Scene)| scene.check_method(method, &rotation(case));
        let answers: Vec<_> = scenes.par_iter().enumerate().map(check).collect();
        let answered =
            answers.into_iter().map(|answer| answer.map(usize::from)).sum::<Checked<usize>>()?;
        require(answered > 0, &format!("answers to {family} cases"), answered, "some")
            .map_err(|difference| difference.by(method))?;
        total += answered;
    }
    Ok(total)
}

/// A* with landmarks. In the corridors, their distances pass 16 bits.
pub(crate) fn with_landmarks() -> Checked<usize> {
    let scenes = [at_borders(), large()].concat();
    let check = |(case, scene): (usize, &Scene)| scene.check_landmarks(&rotation(case));
    scenes.par_iter().enumerate().try_for_each(check)?;
    Ok(scenes.len())
}

/// From one open cell to each of `ends` others, with every kind of move and of rules.
fn scenes(maze: &Grid, ends: usize, seed: usize) -> Vec<Scene> {
    let (rng, mut scenes) = (&mut Rng::new(seed as u64), Vec::new());
    for &moves in Moves::ALL {
        for with_rules in RULES {
            let start = choose(maze, 1, rng)[0];
            let targets = choose(maze, ends.min(maze.count() as usize), rng);
            scenes.push(with_rules(
                Scene { moves, targets, ..Scene::plain(maze.clone(), start) },
                rng,
            ));
        }
    }
    scenes
}

/// Every pattern of walls on 2×3, 3×2 and 3×3.
fn every_small() -> Vec<Scene> {
    let mut all = Vec::new();
    for size in
        [6, 9].into_iter().flat_map(sizes_of_area).filter(|size| size.rows().min(size.cols()) > 1)
    {
        for pattern in 1..1 << size.area() {
            let maze =
                Grid::from_fn(size, |cell| pattern >> (cell.row * size.cols() + cell.col) & 1 == 1);
            all.extend(scenes(&maze, 9, pattern));
        }
    }
    all
}

/// Sides round those of tiles and words.
fn at_borders() -> Vec<Scene> {
    let sizes = [[7, 9], [8, 17], [16, 15], [3, 63], [4, 64], [9, 65], [66, 5], [2, 129]];
    let mut all = Vec::new();
    for (seed, [rows, cols]) in sizes.into_iter().enumerate() {
        for shape in [Shape::OPEN, Shape::NOISE, Shape::MAZE] {
            all.extend(scenes(&shape.draw(sized(rows, cols), seed as u64), 6, seed));
        }
    }
    all
}

/// Many tiles, and corridors whose totals pass 16 bits at the last cell or long before it.
fn large() -> Vec<Scene> {
    let mut all = scenes(&Shape::CAVE.draw(sized(90, 200), 1), 6, 1);
    for length in [256, 257, 258, 259, 700] {
        let corridor = Scene::plain(Grid::full(sized(1, length)), Cell::default());
        let targets = vec![Cell::new(0, length - 1)];
        for moves in [Moves::Four, Moves::Eight] {
            all.push(Scene {
                moves,
                costs: vec![255],
                targets: targets.clone(),
                ..corridor.clone()
            });
        }
    }
    all
}

/// The reference would take a minute on this, but the total along one row is plain.
pub(crate) fn totals_past_32_bits() -> Checked<usize> {
    let length = (1 << 32) / 255 + 9;
    let row = Terrain::new(Grid::full(sized(1, length))).with_costs(vec![255; length]);
    let (first, last) = (Cell::default(), Cell::new(0, length - 1));
    let route = row.route(first, last).map(|route| row.cost_of(&route));
    let expected = Some(255.0 * (length - 1) as f64);
    expect("the totals", [row.distances(&[first]).cost_to(last), route], [expected; 2])?;
    Ok(1)
}
