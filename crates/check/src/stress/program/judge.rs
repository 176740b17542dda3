//! Judging a program on one input.

use std::ffi::OsString;
use std::io::{self, Write};

use tempfile::{NamedTempFile, TempPath};

use super::Program;
use crate::stress::{Case, Comparison, RunError, Task, Trial, Verdict, readable};

/// The user's own reference or checker may take this many times as long as the program.
const TIME_FACTOR: u32 = 10;
/// The exit status by which a reference says that an input is not allowed, as a Kattis validator
/// does.
const NOT_ALLOWED: i32 = 43;

/// A program under test, the reference that gives the right answers, and how the two are compared.
#[derive(Clone, Debug)]
pub struct ProgramTest {
    /// The program under test.
    pub program: Program,
    /// The user's own reference, as an executable and its arguments. It is unused for treasure,
    /// rats and gold, which have a built-in reference.
    pub reference: Vec<OsString>,
    /// How outputs are compared.
    pub comparison: Comparison,
    /// A program that takes the place of the comparison, as an executable and its arguments.
    pub checker: Option<Vec<OsString>>,
}

impl ProgramTest {
    /// Runs the reference and the program on an input. This is a [`Judge`](crate::stress::Judge).
    /// The result is `None` if the reference says that the input is not allowed.
    ///
    /// # Errors
    /// If a program cannot be started, the reference or the checker fails, or the run is
    /// interrupted.
    ///
    /// # Panics
    /// If `cases` is empty and `task` is one of the three problems.
    pub fn trial(&self, task: &Task, cases: Vec<Case>) -> Result<Option<Trial>, RunError> {
        let input = task.text(&cases);
        let expected = match task {
            Task::Preset(check) => check.expected(&cases[0].to_input(check.problem)).into(),
            Task::Grid(_) => {
                let answer = self.trusted(&self.reference).run(&input)?;
                if answer.exit_status() == Some(NOT_ALLOWED) {
                    return Ok(None);
                } else if answer.ending.fault().is_some() {
                    return Err(RunError::of_trusted(
                        "the reference failed",
                        task.size(&cases),
                        input,
                        &answer,
                    ));
                }
                answer.stdout
            }
        };
        let mut trial =
            Trial::new(task, cases, expected, self.program.run(&input)?, self.comparison);
        if let (Some(checker), None) = (&self.checker, trial.run.ending.fault()) {
            self.ask_checker(checker, task, &mut trial)?;
        }
        Ok(Some(trial))
    }

    /// Gives `trial` the checker's verdict.
    fn ask_checker(
        &self,
        command: &[OsString],
        task: &Task,
        trial: &mut Trial,
    ) -> Result<(), RunError> {
        let input = task.text(&trial.cases);
        let check = |output: &[u8]| {
            let mut checker = self.trusted(command);
            let files = [input.as_bytes(), output, &trial.expected].into_iter().map(temporary_file);
            let files = files.collect::<io::Result<Vec<_>>>();
            let files = files.map_err(|error| RunError::Io(checker.executable.clone(), error))?;
            checker.arguments.extend(files.iter().map(|path| path.as_os_str().into()));
            checker.run("")
        };
        let failed =
            |what, run| RunError::of_trusted(what, task.size(&trial.cases), input.clone(), run);

        let run = check(&trial.run.stdout)?;
        match run.exit_status() {
            Some(0) => trial.verdict = Verdict::Accepted,
            Some(1 | 2) => {
                // A checker that crashes, or whose script is missing, also exits with 1 or 2. It
                // would do so on any output, so it is tried on the right one as a control.
                let control = check(&trial.expected)?;
                if control.exit_status() != Some(0) {
                    return Err(failed(
                        "the checker rejected the reference's own output",
                        &control,
                    ));
                }
                trial.verdict = Verdict::WrongAnswer;
                trial.remark = Some(readable(&run.stdout) + &run.stderr);
            }
            _ => return Err(failed("the checker failed", &run)),
        }
        Ok(())
    }

    /// The reference or the checker. It is not under test, and so has generous limits.
    fn trusted(&self, command: &[OsString]) -> Program {
        Program {
            executable: command.first().cloned().unwrap_or_default(),
            arguments: command.iter().skip(1).cloned().collect(),
            time_limit: self.program.time_limit.saturating_mul(TIME_FACTOR),
            memory_limit: None,
            interrupted: self.program.interrupted.clone(),
        }
    }
}

/// A file that holds `contents`, and is removed when its path is dropped.
fn temporary_file(contents: &[u8]) -> io::Result<TempPath> {
    let mut file = NamedTempFile::new()?;
    file.write_all(contents)?;
    Ok(file.into_temp_path())
}
