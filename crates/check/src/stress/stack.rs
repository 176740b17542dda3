//! Telling a stack overflow from other crashes. Each language has its own way to a deeper stack.

use std::process::ExitStatus;

/// What the runtime of a language says when its stack overflows, in lower case, and what then
/// helps.
const REMEDIES: [(&str, &str); 3] = [
    ("stackoverflowerror", "run it as `java -Xss512m`"),
    ("recursionerror", "call `sys.setrecursionlimit(10**7)`"),
    ("maximum call stack size", "run `ulimit -s unlimited` and `node --stack-size=500000`"),
];

/// The cause and its remedy, if a crash on a large map looks like a stack overflow.
pub(super) fn overflow_advice(status: ExitStatus, stderr: &str) -> Option<String> {
    const CERTAIN: &str = "its recursion is too deep on large maps: use a queue or a stack";
    const LIKELY: &str = "it crashes only on large maps, which suggests recursion depth (use a queue or a \
        stack), or an array that is too small; judges such as Kattis lift the stack limit, \
        as `ulimit -s unlimited` does in your shell";

    let stderr = stderr.to_lowercase();
    if let Some((_, remedy)) = REMEDIES.iter().find(|(message, _)| stderr.contains(message)) {
        return Some(format!("{CERTAIN}, or {remedy}"));
    }
    // A compiled program mostly just gets a signal, as it does when it runs out of memory.
    let says = |words: &[&str]| words.iter().any(|word| stderr.contains(word));
    // A shell reports signal n as the status 128 + n.
    let was_killed = status.code().is_none_or(|code| !(0..128).contains(&code));
    let is_likely = says(&["stack overflow", "stack-overflow", "overflowed its stack"])
        || was_killed && !says(&["alloc", "memory"]);
    is_likely.then(|| LIKELY.into())
}
