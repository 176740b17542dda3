//! Whose stack has overflowed, since each language has its own way to a deeper one.

use std::fmt;
use std::process::ExitStatus;

/// What runs a program, as far as its limit on recursion goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    /// The Java virtual machine.
    Java,
    /// CPython or PyPy.
    Python,
    /// Node.js.
    Node,
    /// The operating system's own.
    Native,
}

impl Stack {
    /// The stack that a crash points to, if any.
    pub(super) fn overflowed(status: ExitStatus, stderr: &str) -> Option<Self> {
        let stderr = stderr.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| stderr.contains(word));
        let was_killed = status.code().is_none_or(|code| !(0..128).contains(&code));
        if says(&["stackoverflowerror"]) {
            Some(Self::Java)
        } else if says(&["recursionerror"]) {
            Some(Self::Python)
        } else if says(&["maximum call stack size"]) {
            Some(Self::Node)
        } else if says(&["stack overflow", "stack-overflow", "overflowed its stack"])
            || was_killed && !says(&["alloc", "memory"])
        {
            Some(Self::Native)
        } else {
            None
        }
    }
}

/// The cause, and what to do about it.
impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CERTAIN: &str = "its recursion is too deep on large maps: use a queue or a stack";
        match self {
            Self::Java => write!(f, "{CERTAIN}, or run it as `java -Xss512m`"),
            Self::Python => write!(f, "{CERTAIN}, or call `sys.setrecursionlimit(10**7)`"),
            Self::Node => {
                write!(f, "{CERTAIN}, or run `ulimit -s unlimited` and `node --stack-size=500000`")
            }
            Self::Native => f.write_str(
                "it crashes only on large maps, which suggests recursion depth (use a queue or a \
                 stack), or an array that is too small; judges such as Kattis lift the stack limit, \
                 as `ulimit -s unlimited` does in your shell",
            ),
        }
    }
}
