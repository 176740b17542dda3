//! The answer to a judge's problem.

use std::fmt;
use std::io::Read;

use gridreach_parse::Wording;
use serde::Serialize;

use super::{Draw, Explanation, Scale};
use crate::engine::Solved;
use crate::problems::Parsed;
use crate::render::Picture;
use crate::{Ask, Engine, Error, Problem, Reply, Solver};

/// The answer to a judge's problem. `Display` gives the judge's line, and then any evidence.
///
/// ```
/// use gridreach::report::Solution;
/// use gridreach::{Ask, Engine, Problem};
///
/// let input = "1 3\n..t\n1 1\n".as_bytes();
/// let solution = Solution::read(Problem::Treasure, input, Ask::Nearest, Engine::default())?.value;
/// assert_eq!(solution.to_string(), "minimum distance: 2\n");
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    problem: &'static str,
    answer: String,
    reachable: bool,
    value: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Explanation>,
    #[serde(skip)]
    solved: Solved,
    #[serde(skip)]
    wording: Wording,
}

impl Solution {
    /// Reads an input as [`Problem::read`] does, and answers `ask`. Linear time.
    ///
    /// # Errors
    /// If the input is refused, or a cross-check finds a difference.
    pub fn read(
        problem: Problem,
        input: impl Read,
        ask: Ask,
        engine: Engine,
    ) -> Result<Parsed<Self>, Error> {
        Ok(engine.solve(problem, input, ask)?.map(|solved| Self {
            problem: problem.name(),
            answer: problem.judge_line(solved.reply),
            reachable: solved.reply.reachable,
            value: solved.reply.value,
            evidence: None,
            solved,
            wording: problem.statement().wording,
        }))
    }

    /// The answer.
    pub const fn reply(&self) -> Reply {
        self.solved.reply
    }

    /// Adds the evidence to the text and the JSON.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { evidence: Some(self.explain()), ..self }
    }

    fn explain(&self) -> Explanation {
        let Solved { question, reply } = &self.solved;
        Explanation::new(
            question.clone(),
            question.explain_reply(*reply),
            self.wording,
            Scale::default(),
        )
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.answer)?;
        let Some(evidence) = &self.evidence else { return Ok(()) };
        let Solved { question, reply } = &self.solved;
        if reply.ask != Ask::Any {
            let (reached, all) = (question.count(Solver::Auto), question.targets().count());
            writeln!(f, "  {}s reached: {reached} of {all}", self.wording.target)?;
        }
        evidence.fmt(f)
    }
}

impl Draw for Solution {
    fn picture(&self) -> Picture {
        self.evidence.as_ref().map_or_else(|| self.explain().picture(), Explanation::picture)
    }
}
