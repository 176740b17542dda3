//! `generate --suite`.

use std::fs;
use std::io;
use std::path::Path;

use gridreach::{RowStyle, cross_check};
use gridreach_generate::Spacing;
use gridreach_stress::{Case, Mistake, Suite, Task};
use rayon::prelude::*;

use crate::console::{self, counted, shown};
use crate::failure::{Failure, Outcome, Status};
use crate::save::{Overwrite, folder_of};
use crate::values::reader_of;

/// A judge's endings for file names.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub name: &'static str,
    input: &'static str,
    answer: &'static str,
}

impl Layout {
    pub(super) const ALL: [Self; 3] = [
        Self { name: "kattis", input: "in", answer: "ans" },
        Self { name: "oj", input: "in", answer: "out" },
        Self { name: "jutge", input: "inp", answer: "cor" },
    ];
}

pub(super) fn export(
    task: &Task,
    seed: u64,
    folder: &Path,
    layout: Layout,
    overwrite: Overwrite,
) -> Outcome {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
        && !overwrite.allowed()
    {
        return Err(Failure::new(format!(
            "{} is not empty; --force writes into it all the same",
            shown(folder)
        )));
    }
    let suite = Suite::new(task, seed);
    suite.cases.par_iter().try_for_each(|case| verify(task, case))?;
    write(task, &suite, folder, layout).map_err(|error| Failure::writing(shown(folder), &error))?;

    console::write_stdout(|out| {
        let (cases, yeses) = (
            suite.cases.len(),
            suite.cases.iter().filter(|case| case.name.ends_with("-yes")).count(),
        );
        writeln!(
            out,
            "wrote {} to {}: {yeses} yes and {} no, all valid and cross-checked",
            counted(cases, "case"),
            shown(folder),
            cases - yeses
        )?;
        for mistake in Mistake::of(task.problem) {
            match suite.catcher(task, &mistake) {
                Some(case) => writeln!(out, "catches {} with {}", mistake.name, case.name)?,
                None => writeln!(out, "misses {}", mistake.name)?,
            }
        }
        Ok(())
    })?;
    Ok(Status::Done)
}

fn verify(task: &Task, case: &Case) -> Outcome<()> {
    let (problem, text) = (reader_of(task.problem), case.input.text(task.spacing));
    let style = if task.spacing == Spacing::Packed { RowStyle::Packed } else { RowStyle::Spaced };
    let parsed =
        problem.validate(text.as_bytes(), style).and_then(|_| problem.read(text.as_bytes()));
    let question =
        parsed.map_err(|error| Failure::Refused { file: case.name.clone(), error })?.value;
    let compared =
        cross_check::compare(problem, text.as_bytes(), &question, &cross_check::settings());
    compared.map(drop).map_err(|difference| {
        Failure::finding(format!("{}: the solvers differ: {difference}", case.name))
    })
}

/// Writes all files to a draft folder first, so that a full disk leaves no part of a set.
fn write(task: &Task, suite: &Suite, folder: &Path, layout: Layout) -> io::Result<()> {
    let beside = if folder.is_dir() { folder } else { folder_of(folder) };
    fs::create_dir_all(beside)?;
    let draft = tempfile::Builder::new().prefix(".gridreach").tempdir_in(beside)?;
    for Case { name, input } in &suite.cases {
        fs::write(draft.path().join(name).with_extension(layout.input), input.text(task.spacing))?;
        fs::write(draft.path().join(name).with_extension(layout.answer), task.expected(input))?;
    }
    fs::create_dir_all(folder)?;
    let files = fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()?;
    files.iter().try_for_each(|file| fs::rename(file.path(), folder.join(file.file_name())))
}
