//! Runs each peer on a series of maps, after checking its answers against ours.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use gridreach::Cell;
use gridreach_benches::{BenchEnv, Case, best_micros, run_quietly};
use imageproc::image::{ImageBuffer, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/suites/peers");

pub(crate) struct Timing {
    pub name: String,
    pub micros: f64,
}

pub(crate) struct Rivals<'w> {
    bench_env: &'w BenchEnv,
    python: PathBuf,
}

impl<'w> Rivals<'w> {
    /// Installs the Python peers in a virtual environment under `target/`.
    pub(crate) fn install(bench_env: &'w BenchEnv) -> Self {
        let environment = bench_env.path("peers-venv");
        run_quietly(Command::new("python3").args(["-m", "venv"]).arg(&environment));
        let python = environment.join("bin/python");
        run_quietly(
            Command::new(&python)
                .args(["-m", "pip", "install", "-r"])
                .arg(format!("{FOLDER}/requirements.txt")),
        );
        Self { bench_env, python }
    }

    pub(crate) fn versions(&self) -> String {
        self.script(|command| command.arg("--versions"))
    }

    pub(crate) fn time(&self, cases: &[Case]) -> Vec<Timing> {
        let mut timings = self.time_python(cases);
        timings.push(time_rust("imageproc", cases, imageproc_joined));
        timings.push(time_rust("pathfinding", cases, |case, to| {
            pathfinding_steps(case, to).is_some()
        }));
        timings
    }

    fn time_python(&self, cases: &[Case]) -> Vec<Timing> {
        let [maps, queries] = ["peer-maps", "peer-queries"].map(|name| self.bench_env.path(name));
        let lines = cases.iter().enumerate().flat_map(|(index, case)| {
            let Cell { row, col } = case.from;
            let line = move |to: Cell, joined: u8| {
                format!("{index} {row} {col} {} {} {joined}\n", to.row, to.col)
            };
            std::iter::once(line(case.to, 1)).chain(case.apart.map(|apart| line(apart, 0)))
        });
        fs::write(&queries, lines.collect::<String>()).expect("the queries can be written");
        fs::write(&maps, cases.iter().map(|case| &case.bytes[..]).collect::<Vec<_>>().concat())
            .expect("the maps too");
        let output = self.script(|command| {
            command.arg(cases[0].size.rows().to_string()).args([&maps, &queries])
        });
        let timing = |line: &str| {
            let (name, micros) = line.split_once('\t')?;
            Some(Timing { name: name.into(), micros: micros.parse().ok()? })
        };
        output.lines().map(|line| timing(line).expect("a name and a time")).collect()
    }

    fn script(&self, arguments: impl FnOnce(&mut Command) -> &mut Command) -> String {
        let mut command = Command::new(&self.python);
        let output =
            arguments(command.arg(format!("{FOLDER}/peers.py"))).stderr(Stdio::inherit()).output();
        let output =
            output.ok().filter(|output| output.status.success()).expect("peers.py succeeds");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

pub(crate) fn time_rust(
    name: &str,
    cases: &[Case],
    joined: impl Fn(&Case, Cell) -> bool,
) -> Timing {
    let Case { apart, .. } = cases[0];
    assert!(apart.is_none_or(|apart| !joined(&cases[0], apart)), "{name} disagrees with gridreach");
    Timing { name: name.into(), micros: best_micros(cases, |case| assert!(joined(case, case.to))) }
}

/// The library wants an image that owns its pixels, so this includes one copy.
fn imageproc_joined(case: &Case, to: Cell) -> bool {
    let (width, height) = (case.size.cols() as u32, case.size.rows() as u32);
    let image = ImageBuffer::<Luma<u8>, _>::from_raw(width, height, case.bytes.clone())
        .expect("a byte a pixel");
    let labels = connected_components(&image, Connectivity::Four, Luma([0]));
    let [from, to] = [case.from, to].map(|cell| labels[(cell.col as u32, cell.row as u32)]);
    from == to
}

/// The length of the route that `pathfinding::bfs` finds, with nodes as small as they can be.
pub(crate) fn pathfinding_steps(case: &Case, to: Cell) -> Option<usize> {
    let cols = case.size.cols() as u32;
    let [from, to] = [case.from, to].map(|cell| cell.row as u32 * cols + cell.col as u32);
    let successors = |&here: &u32| {
        let sideways =
            [(here % cols > 0).then(|| here - 1), (here % cols + 1 < cols).then(|| here + 1)];
        let around =
            sideways.into_iter().chain([here.checked_sub(cols), Some(here + cols)]).flatten();
        around.filter(|&next| case.bytes.get(next as usize) == Some(&1))
    };
    pathfinding::prelude::bfs(&from, successors, |&here| here == to).map(|route| route.len() - 1)
}
