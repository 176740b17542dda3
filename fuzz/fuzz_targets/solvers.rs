//! All solvers agree with the reference, on any input of the three problems.

#![no_main]

use gridreach_check::compare::{Oracle, compare_solvers, expect, settings};
use gridreach_check::inputs::arbitrary_input;
use gridreach_core::{Ask, Solver};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::OrFail;
use libfuzzer_sys::arbitrary::Unstructured;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bytes = &mut Unstructured::new(bytes);
    let problem = *bytes.choose(Problem::ALL).unwrap();
    let text = arbitrary_input(bytes, problem).unwrap().text(RowStyle::Spaced);

    // Each side reads the text for itself.
    let question = problem.read(text.as_bytes()).unwrap().value;
    let reference = Oracle::read_clean(problem, text.as_bytes()).unwrap();

    let (terrain, starts, targets) = (question.terrain(), question.starts(), question.targets());
    compare_solvers(terrain, &reference.input.map, starts, targets, &settings()[..1])
        .and(expect("the answer", question.answer(Solver::Auto), reference.solve(Ask::Any).yes))
        .map_err(|difference| difference.on(terrain, starts, targets))
        .or_fail();
});
