//! Judging a program on one input.

use std::ffi::OsString;

use super::Program;
use crate::stress::{Case, Comparison, RunError, Task, Trial};

/// The user's own reference may take this many times as long as the program.
const TIME_FACTOR: u32 = 10;
/// The exit status by which a reference says that an input is not allowed, as a Kattis validator does.
const NOT_ALLOWED: i32 = 43;

/// A program, with where its right answers come from and how its output is compared with them.
#[derive(Clone, Debug)]
pub struct ProgramTest {
    /// The program under test.
    pub program: Program,
    /// The user's own reference, as an executable and its arguments. The three problems need none.
    pub reference: Vec<OsString>,
    /// How outputs are compared.
    pub comparison: Comparison,
}

impl ProgramTest {
    /// Runs the reference and the program on an input. This is a [`Judge`](crate::stress::Judge).
    ///
    /// # Errors
    /// If either cannot be started, the reference gives no answer, or the run is interrupted.
    pub fn trial(&self, task: &Task, cases: Vec<Case>) -> Result<Option<Trial>, RunError> {
        let input = task.text(&cases);
        let expected = match task {
            Task::Preset(check) => check.expected(&cases[0].to_input(check.problem)).into(),
            Task::Grid(_) => {
                let answer = self.helper(&self.reference).run(&input)?;
                if answer.exit_status() == Some(NOT_ALLOWED) {
                    return Ok(None);
                } else if answer.ending.fault().is_some() {
                    return Err(RunError::of_reference(task.size(&cases), input, &answer));
                }
                answer.stdout
            }
        };
        Ok(Some(Trial::new(task, cases, expected, self.program.run(&input)?, self.comparison)))
    }

    /// A program of the user's that is not under test, and so has generous limits.
    fn helper(&self, command: &[OsString]) -> Program {
        Program {
            executable: command.first().cloned().unwrap_or_default(),
            arguments: command.iter().skip(1).cloned().collect(),
            time_limit: self.program.time_limit.saturating_mul(TIME_FACTOR),
            memory_limit: None,
            interrupted: self.program.interrupted.clone(),
        }
    }
}
