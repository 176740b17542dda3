//! The JSON of the judge problems.

use serde::{Serialize, Serializer};

use crate::report::{Explanation, Solution, Validation};

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            problem: &'a str,
            answer: String,
            reachable: bool,
            value: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }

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

impl Serialize for Validation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            valid: bool,
            error: Option<Violation<'a>>,
        }
        #[derive(Serialize)]
        struct Violation<'a> {
            line: Option<u64>,
            column: Option<u64>,
            cause: &'a str,
            found: Option<&'a str>,
            expected: Option<&'a str>,
        }

        let error = self.violation().map(|error| Violation {
            line: error.place().map(|place| place.line),
            column: error.place().map(|place| place.column),
            cause: error.cause(),
            found: error.found(),
            expected: error.expected(),
        });
        Json { valid: error.is_none(), error }.serialize(serializer)
    }
}
