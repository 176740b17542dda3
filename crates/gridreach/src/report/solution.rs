//! The report on treasure, rats or gold.

use std::fmt;
use std::io::Read;

use gridreach_parse::Wording;
use serde::Serialize;

use super::{Draw, Explanation, Scale};
use crate::engine::Solved;
use crate::problems::Parsed;
use crate::render::Picture;
use crate::{Ask, Engine, Error, Problem, Reply, Solver};

/// The answer to one of the three contest problems. `Display` gives the line of output that the
/// contest expects, and then any evidence.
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
    /// The line of output that the contest expects.
    answer: String,
    reachable: bool,
    /// The distance or the count, if one was asked for.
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
    /// If the input is refused, or `engine` compares several solvers and they disagree.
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

    /// The answer as data: yes or no, and any distance or count.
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
