//! How level checks grow with the number of files, rooms and pairs. Ten times as many should take ten times as long.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use crate::common::BenchEnv;
use crate::{peak_bytes, table};

/// A check of `count` things, and of ten times as many. `prepare` writes its files, and gives its arguments.
struct Job {
    title: &'static str,
    count: usize,
    prepare: fn(&Path, usize) -> String,
}

const JOBS: &[Job] = &[
    Job { title: "Tiled files in one folder", count: 400, prepare: many_files },
    Job {
        title: "`--each --quiet`, with as many starts as targets",
        count: 10_000,
        prepare: one_hall,
    },
    Job {
        title: "`--each --any --key`, with a key in each room",
        count: 1000,
        prepare: locked_rooms,
    },
    Job { title: "`path --pairs --beside`, all cut off", count: 1000, prepare: routes_beside },
    Job { title: "`reach --pairs`", count: 100_000, prepare: pairs },
];

pub(crate) fn run(bench_env: &BenchEnv) {
    table("Level checks", &["Check", "Count", "ms", "Peak MB"]);
    for Job { title, count, prepare } in JOBS {
        for count in [*count, 10 * count] {
            let folder = bench_env.path(&format!("checks-{count}"));
            fs::create_dir_all(&folder).expect("the folder can be made");
            let arguments = prepare(&folder, count);
            let began = Instant::now();
            let peak = peak_bytes(bench_env, &arguments, Stdio::null());
            println!("| {title} | {count} | {} | {:.0} |", began.elapsed().as_millis(), peak / 1e6);
            fs::remove_dir_all(folder).expect("the folder can be removed");
        }
    }
}

/// Writes a file, and gives its path.
fn write(folder: &Path, name: &str, text: &str) -> String {
    fs::write(folder.join(name), text).expect("the file can be written");
    folder.join(name).display().to_string()
}

fn many_files(folder: &Path, count: usize) -> String {
    let level = |index| {
        let frame = r#"orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8""#;
        let objects =
            format!(r#"<object class="spawn" name="spawn {index}"/><object class="rock" x="24"/>"#);
        write(
            folder,
            &format!("{index}.tmx"),
            &format!("<map {frame}><objectgroup>{objects}</objectgroup></map>"),
        )
    };
    let files = Vec::from_iter((0..count).map(level)).join(" ");
    format!("reach {files} --wall class=rock --from class=spawn --to 1,2 --expect yes --quiet")
}

fn one_hall(folder: &Path, count: usize) -> String {
    let map = write(folder, "hall", &("S.G.".repeat(100) + "\n").repeat(count / 100));
    format!("reach {map} --from S --to G --each --expect yes --quiet")
}

fn locked_rooms(folder: &Path, count: usize) -> String {
    let row = format!("{}\n{}\n", "S.k.D.G#".repeat(100), "#".repeat(800));
    let map = write(folder, "rooms", &row.repeat(count / 100));
    format!("reach {map} --from S --to G --key k:D --each --any --expect yes --quiet")
}

/// A map of 1000² cells with a wall down its middle, and pairs from one half to the other.
fn halves(folder: &Path, count: usize) -> String {
    let row = format!("{}#{}\n", ".".repeat(500), ".".repeat(499));
    let pair = |index| {
        format!("{},{} {},900\n", index % 1000 + 1, index / 1000 % 400 + 1, index % 997 + 1)
    };
    let list = write(folder, "pairs", &String::from_iter((0..count).map(pair)));
    format!("{} --pairs {list} --expect no --quiet", write(folder, "halves", &row.repeat(1000)))
}

fn routes_beside(folder: &Path, count: usize) -> String {
    format!("path {} --beside", halves(folder, count))
}

fn pairs(folder: &Path, count: usize) -> String {
    format!("reach {}", halves(folder, count))
}
