//! How Tiled levels, and the checks on them, grow.

use std::fs::{self, File};
use std::time::Instant;

use gridreach_generate::Rng;

use crate::common::BenchEnv;
use crate::{peak_bytes, table};

/// A command, and a level for it with `side` cells of 8 pixels each way.
struct Job {
    title: &'static str,
    arguments: &'static str,
    level: fn(usize) -> String,
}

const WARP_CHECK: &str =
    "reach --layer walls --from object=warp --to object=warp --each --any --expect yes --quiet";

const JOBS: &[Job] = &[
    Job {
        title: "Turned rectangles, 25 a row",
        arguments: "regions --layer things",
        level: rectangles,
    },
    Job { title: "Warps in rooms, 5 a row", arguments: WARP_CHECK, level: warps },
    Job {
        title: "The same with a key",
        arguments: "reach --layer walls --from object=warp --to object=warp --each --any \
            --expect yes --quiet --key object=key:object=door",
        level: warps,
    },
    Job { title: "Tiles in JSON", arguments: "regions", level: json },
    Job {
        title: "A target that covers the map",
        arguments: "reach --layer walls --from 1,1 --to object=all",
        level: large_object,
    },
    Job {
        title: "A comb with a tooth for each column",
        arguments: "regions --layer things",
        level: comb,
    },
];

pub(crate) fn run(bench_env: &BenchEnv) {
    table("Tiled levels at 1000², 2000² and 4000² cells", &["Level", "ms", "Peak bytes a cell"]);
    for Job { title, arguments, level } in JOBS {
        let (mut times, mut peaks) = (Vec::new(), Vec::new());
        for side in [1000, 2000, 4000] {
            let path = bench_env.path("level");
            fs::write(&path, level(side)).expect("the level can be written");
            let began = Instant::now();
            let peak = peak_bytes(bench_env, arguments, File::open(path).expect("the level"));
            times.push(began.elapsed().as_millis().to_string());
            peaks.push(format!("{:.1}", peak / (side * side) as f64));
        }
        println!("| {title} | {} | {} |", times.join(", "), peaks.join(", "));
    }
}

fn xml(side: usize, walls: &str, things: &str) -> String {
    let size = format!(r#"width="{side}" height="{side}" tilewidth="8" tileheight="8""#);
    let layers = format!(
        r#"<objectgroup name="walls">{walls}</objectgroup><objectgroup name="things">{things}</objectgroup>"#
    );
    format!(r#"<map orientation="orthogonal" {size}>{layers}</map>"#)
}

fn rectangles(side: usize) -> String {
    let rng = &mut Rng::new(1);
    let rectangle = |_| {
        let [x, y, turn] = [8 * side, 8 * side, 360].map(|bound| rng.below(bound));
        format!(r#"<object x="{x}.3" y="{y}.3" width="30" height="5" rotation="{turn}"/>"#)
    };
    xml(side, "", &(0..25 * side).map(rectangle).collect::<String>())
}

/// Every second row is a wall, and each other row has ten warps. The first has a key and a door too.
fn warps(side: usize) -> String {
    let wall =
        |row| format!(r#"<object x="0" y="{}" width="{}" height="8"/>"#, 16 * row + 8, 8 * side);
    let warp = |index| {
        format!(
            r#"<object class="warp" x="{}" y="{}"/>"#,
            80 * (index % 10) + 4,
            16 * (index / 10) + 4
        )
    };
    let lock = r#"<object name="key" x="12" y="4"/><object name="door" x="20" y="4"/>"#;
    xml(
        side,
        &(0..side / 2).map(wall).collect::<String>(),
        &((0..5 * side).map(warp).collect::<String>() + lock),
    )
}

fn json(side: usize) -> String {
    let ids = vec!["0, 0, 0, 12"; side * side / 4].join(", ");
    let size = format!(r#""width": {side}, "height": {side}, "tilewidth": 8, "tileheight": 8"#);
    format!(
        r#"{{"orientation": "orthogonal", {size}, "layers": [{{"type": "tilelayer", "data": [{ids}]}}]}}"#
    )
}

fn large_object(side: usize) -> String {
    xml(side, "", &format!(r#"<object name="all" width="{0}" height="{0}"/>"#, 8 * side))
}

fn comb(side: usize) -> String {
    let points: String =
        (0..side).map(|col| format!("{},{} ", 8 * col + 1, 8 * side * (col % 2))).collect();
    xml(side, "", &format!(r#"<object><polygon points="{points}"/></object>"#))
}
