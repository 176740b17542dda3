//! Map files, and the judge problems.

use std::error::Error as _;
use std::io;
use std::path::PathBuf;

use gridreach::generate::{Answer, Request, Shape};
use gridreach::maps::{Layout, Tone, UnknownCells};
use gridreach::problems::{Notice, RowStyle, Severity};
use gridreach::{Ask, Map, MapOptions, Problem, Size, Solver};
use pyo3::prelude::*;

use crate::convert::{Bytes, Position, bytes, value_error};
use crate::run::detached;

/// The keyword arguments of `read_map`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    wall: Option<String>,
    open: Option<String>,
    layers: Vec<String>,
    layout: Option<String>,
    lines: Option<(u64, Option<u64>)>,
    pad: bool,
    threshold: Option<f64>,
    invert: bool,
    unknown: Option<String>,
}

impl TryFrom<Options> for MapOptions {
    type Error = PyErr;

    fn try_from(given: Options) -> PyResult<Self> {
        let mut options = Self::default();
        for layer in &given.layers {
            options = options.with_layer(layer);
        }
        if let Some(walls) = &given.wall {
            options = options.with_walls(walls);
        }
        if let Some(floor) = &given.open {
            options = options.with_open(floor);
        }
        options = match given.layout.as_deref() {
            None => options,
            Some("chars") => options.with_layout(Layout::Chars),
            Some("spaced") => options.with_layout(Layout::Spaced),
            Some("table") => options.with_layout(Layout::Table),
            Some(other) => {
                return Err(value_error(format!(
                    "layout must be 'chars', 'spaced' or 'table', not {other:?}"
                )));
            }
        };
        options = match given.unknown.as_deref() {
            None => options,
            Some("open") => options.with_unknown(UnknownCells::Open),
            Some("wall") => options.with_unknown(UnknownCells::Walls),
            Some(other) => {
                return Err(value_error(format!(
                    "unknown must be 'open' or 'wall', not {other:?}"
                )));
            }
        };
        options = match given.lines {
            None => options,
            Some((first, None)) => options.with_lines(first..),
            Some((first, Some(last))) => options.with_lines(first..=last),
        };
        if let Some(share) = given.threshold {
            options = options.with_threshold(share);
        }
        if given.invert {
            options = options.with_open_tone(Tone::Dark);
        }
        Ok(if given.pad { options.with_padding() } else { options })
    }
}

/// The side of a cell, and the x, y and yaw of the bottom left corner.
type RosFrame = (f64, [f64; 3]);

/// The open cells, any frame, and any warnings.
#[pyfunction]
pub(crate) fn read_map(
    py: Python,
    path: PathBuf,
    options: Options,
) -> PyResult<(Bytes, Option<RosFrame>, Vec<String>)> {
    let options = options.try_into()?;
    let parsed = detached(py, None, || Map::load(&path, &options))?.map_err(|error| {
        let message = format!(
            "{}: {error}{}",
            path.display(),
            error.hint().map(|hint| format!("; {hint}")).unwrap_or_default()
        );
        match error.source().and_then(|source| source.downcast_ref::<io::Error>()) {
            Some(cause) => io::Error::new(cause.kind(), message).into(),
            None => value_error(message),
        }
    })?;
    let frame = parsed.value.resolution().zip(parsed.value.origin());
    Ok((bytes(py, parsed.value.open())?, frame, warnings(&parsed.notices)))
}

fn warnings(notices: &[Notice]) -> Vec<String> {
    let warnings = notices.iter().filter(|notice| notice.severity() == Severity::Warning);
    warnings.map(ToString::to_string).collect()
}

/// The judge's line, and the warnings.
#[pyfunction]
pub(crate) fn solve(
    py: Python,
    problem: &str,
    text: &[u8],
    ask: &str,
) -> PyResult<(String, Vec<String>)> {
    let (problem, ask): (Problem, Ask) =
        (problem.parse().map_err(value_error)?, ask.parse().map_err(value_error)?);
    if !problem.asks().contains(&ask) {
        return Err(value_error(format!("{problem} has no sequel `{ask}`")));
    }
    let parsed = detached(py, None, || problem.read(text))?.map_err(value_error)?;
    let reply = detached(py, None, || parsed.value.ask(ask, Solver::Auto))?;
    Ok((problem.judge_line(reply), warnings(&parsed.notices)))
}

#[pyfunction]
pub(crate) fn generate_map<'py>(
    py: Python<'py>,
    shape: &str,
    size: Position,
    seed: u64,
) -> PyResult<Bytes<'py>> {
    let (shape, size) = plan(shape, size)?;
    bytes(py, &detached(py, Some(size), || shape.draw(size, seed))?)
}

#[pyfunction]
pub(crate) fn generate_input(
    py: Python,
    problem: &str,
    shape: &str,
    size: Position,
    seed: u64,
    answer: Option<bool>,
) -> PyResult<String> {
    let (shape, size) = plan(shape, size)?;
    let answer = answer.map(|yes| if yes { Answer::Yes } else { Answer::No });
    let request =
        Request::new(problem.parse().map_err(value_error)?, shape, size).seed(seed).answer(answer);
    detached(py, Some(size), || request.generate().map(|input| input.text(RowStyle::Spaced)))?
        .map_err(value_error)
}

fn plan(shape: &str, [rows, cols]: Position) -> PyResult<(Shape, Size)> {
    Ok((shape.parse().map_err(value_error)?, Size::new(rows, cols).map_err(value_error)?))
}
