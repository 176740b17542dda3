//! The answer to a judge's problem.

use std::fmt;
use std::io::Read;

use super::Explanation;
use crate::engine::Solved;
use crate::problems::Parsed;
use crate::{Ask, Engine, Error, Problem, Question, Reply, Solver};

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
#[derive(Clone, Debug)]
pub struct Solution {
    problem: Problem,
    question: Question,
    reply: Reply,
    explanation: Option<Explanation>,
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
        let solved = engine.solve(problem, input, ask)?;
        Ok(solved.map(|Solved { question, reply }| Self {
            problem,
            question,
            reply,
            explanation: None,
        }))
    }

    /// The answer.
    pub const fn reply(&self) -> Reply {
        self.reply
    }

    /// The same, with the evidence in its text and its JSON.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: Some(self.explain()), ..self }
    }

    fn explain(&self) -> Explanation {
        let evidence = self.question.explain_reply(self.reply);
        Explanation {
            frame: None,
            narrows: None,
            question: self.question.clone(),
            evidence,
            wording: self.problem.statement().wording,
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.problem.judge_line(self.reply))?;
        let Some(explanation) = &self.explanation else { return Ok(()) };
        if self.reply.ask != Ask::Any {
            let (reached, all) =
                (self.question.count(Solver::Auto), self.question.targets().count());
            writeln!(f, "  {}s reached: {reached} of {all}", explanation.wording.target)?;
        }
        explanation.fmt(f)
    }
}

mod json {
    use super::Solution;
    use crate::report::Explanation;
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<'a> {
        problem: &'a str,
        answer: String,
        reachable: bool,
        value: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        evidence: Option<&'a Explanation>,
    }

    impl Serialize for Solution {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let reply = self.reply();
            Json {
                problem: self.problem.name(),
                answer: self.problem.judge_line(reply),
                reachable: reply.reachable,
                value: reply.value,
                evidence: self.explanation.as_ref(),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::Solution;
    use crate::render::Picture;
    use crate::report::Explanation;
    use crate::report::picture::Draw;

    impl Draw for Solution {
        fn picture(&self) -> Picture {
            self.explanation.as_ref().map_or_else(|| self.explain().picture(), Explanation::picture)
        }
    }
}
